//! Chooses the technique that a board calls for, and works out its moves.

use photoslide_puzzle::{Board, Path};

use super::{
    Kind, Step,
    route::{Position, Router},
};
use crate::{
    Goal,
    area::{Area, find, is_home},
};

/// The next step toward a goal that is not yet reached. `held` is the kind of step that the player is at.
pub fn next(board: &Board, area: Area, goal: Goal, held: Option<Kind>) -> Step {
    let mut hand = Hand { board, goal, router: Router::new(area), keep: area.finished_tiles() };
    let mut line = area.cells(goal);
    let inward = match goal {
        Goal::Row(_) => area.size.columns(),
        Goal::Column(_) => 1,
        Goal::Finish => return hand.last_corner([line[0], line[1]]),
    };
    // In the last two rows it is the lower tile that people park, in the upper one's place.
    if inward == 1 && line.len() == 2 {
        line.reverse();
    }
    let (singles, &[inner, corner]) = line.split_last_chunk().expect("an area is at least 2x2");
    for &home in singles {
        if !is_home(board, home) {
            return hand.carry(Kind::Bring, home, home);
        }
        hand.leave_alone(home);
    }
    LineEnd { inner, corner, inward }.next(hand, held)
}

/// A board, and what may be moved on it.
struct Hand<'a> {
    board: &'a Board,
    goal: Goal,
    router: Router,
    keep: Vec<u8>,
}

impl Hand<'_> {
    fn leave_alone(&mut self, cell: usize) {
        self.router.lock(cell);
        self.keep.push(self.board.tiles()[cell]);
    }

    /// Where the gap and the tiles that belong in `homes` are.
    fn position(&self, homes: [usize; 2]) -> Position<2> {
        Position { gap: self.board.gap(), tiles: homes.map(|home| find(self.board, home)) }
    }

    /// The step that takes the tile that belongs in `home` to `cell`.
    fn carry(self, kind: Kind, home: usize, cell: usize) -> Step {
        let route = self.router.carry(self.board.gap(), find(self.board, home), cell);
        self.step(kind, home, cell, &route)
    }

    /// Two tiles and the gap fix the third.
    fn last_corner(self, homes: [usize; 2]) -> Step {
        let last = self.board.size().cells() - 1;
        let route =
            self.router.route(self.position(homes), |_| true, |at| at.tiles == homes && at.gap == last);
        // The step is named for the tile that goes home last.
        let home = route[route.len() - 2].gap;
        self.step(Kind::Corner, home, home, &route)
    }

    fn step<const N: usize>(mut self, kind: Kind, home: usize, cell: usize, route: &[Position<N>]) -> Step {
        let mut board = self.board.clone();
        let path: Path = route[1..].iter().filter_map(|at| board.slide_from(at.gap)).collect();
        self.keep.sort_unstable();
        Step { kind, goal: self.goal, tile: home as u8 + 1, cell, keep: self.keep, path }
    }
}

/// The end of a line. Its last tile but one belongs in `inner`, and its last in `corner`. Adding `inward`
/// to a cell gives its neighbour in the next line.
#[derive(Clone, Copy)]
struct LineEnd {
    inner: usize,
    corner: usize,
    inward: usize,
}

impl LineEnd {
    fn next(self, mut hand: Hand, held: Option<Kind>) -> Step {
        let Self { inner, corner, inward } = self;
        let (start, beside) = (hand.position([inner, corner]), corner + inward);
        let is_turning =
            |at: Position<2>| at.tiles == [corner, beside] || at.tiles == [inner, beside] && at.gap == corner;
        if start.tiles == [inner + inward, corner] && start.gap == inner {
            hand.leave_alone(corner);
            hand.carry(Kind::Bring, inner, inner)
        } else if is_turning(start) {
            let is_done = |at: Position<2>| at.tiles == [inner, corner];
            let route = hand.router.route(start, |at| is_turning(at) || is_done(at), is_done);
            hand.step(Kind::Turn, corner, corner, &route)
        } else if self.is_parked(start) {
            hand.leave_alone(corner);
            hand.carry(Kind::Beside, corner, beside)
        } else {
            self.park(hand, start, held == Some(Kind::Park))
        }
    }

    /// With the corner filled, `inner` is a dead end. The last tile is stuck if it is in there, or if the
    /// gap is and can only get out by pulling that tile in.
    fn is_parked(self, at: Position<2>) -> bool {
        let [first, last] = at.tiles;
        let is_stuck = last == self.inner || (at.gap == self.inner && last == self.inner + self.inward);
        first == self.corner && !is_stuck
    }

    /// Freeing a stuck tile takes the parked one out of the corner again. If that were a step of its own, it
    /// and parking could undo each other for ever. So the figure goes on until the tile is parked once more.
    /// It is also taken where parking would end with the last tile stuck, once both are in the 2x3 cells by
    /// the corner. A player who is parking already is left to go on, and only the arrows go round.
    fn park(self, hand: Hand, start: Position<2>, is_parking: bool) -> Step {
        let Self { inner, corner, inward } = self;
        let is_near =
            |cell: &usize| (0..3).any(|depth| [inner, corner].contains(&cell.wrapping_sub(depth * inward)));
        let are_near = |at: Position<2>| at.tiles.iter().all(is_near);
        let plain = hand.router.carry(start.gap, start.tiles[0], corner);
        if !are_near(start) || self.is_parked(plain[1..].iter().fold(start, |at, next| at.after(next.gap))) {
            return hand.step(Kind::Park, inner, corner, &plain);
        }
        let figure = hand.router.route(start, are_near, |at| self.is_parked(at));
        if is_parking && start.tiles[0] != corner {
            hand.step(Kind::Park, inner, corner, &figure)
        } else {
            hand.step(Kind::Free, corner, figure[figure.len() - 1].tiles[1], &figure)
        }
    }
}
