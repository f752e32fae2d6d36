use crate::{Moves, Path, Slide};

/// The way from the current board to the goal that hints follow.
///
/// Solving afresh for each hint could lead a player in circles, since a rushed search may undo the last
/// hint. A plan only gives way to a shorter one, so following it always finishes.
#[derive(Clone, Debug)]
pub struct Plan {
    /// From the goal to the current board, so that the next slide is at the cheap end.
    way_back: Path,
    shortest: bool,
}

impl Plan {
    /// `shortest` says whether the solution is proven to take the fewest moves.
    pub fn new(solution: &Path, shortest: bool) -> Self {
        Self { way_back: solution.inverse(), shortest }
    }

    pub fn next_slide(&self) -> Option<Slide> {
        self.way_back.slides().last().map(|slide| slide.inverse())
    }

    pub fn path(&self) -> Path {
        self.way_back.inverse()
    }

    pub fn moves_left(&self) -> Moves {
        self.way_back.moves()
    }

    pub fn is_shortest(&self) -> bool {
        self.shortest
    }

    /// Follows the board through a slide: one on the plan is used up, any other must first be taken back.
    pub(crate) fn follow(&mut self, slide: Slide) {
        self.shortest &= self
            .next_slide()
            .is_some_and(|next| next.direction == slide.direction && next.tiles >= slide.tiles);
        self.way_back.push(slide);
    }

    /// Takes another plan for the same board if it is shorter, or its proof if it is as short.
    pub(crate) fn offer(&mut self, other: Self) {
        if other.moves_left() < self.moves_left() {
            *self = other;
        } else if other.moves_left() == self.moves_left() {
            self.shortest |= other.shortest;
        }
    }
}
