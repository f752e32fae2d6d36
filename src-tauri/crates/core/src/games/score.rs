//! Judging a win: its stars, and whether it is a personal best.

use photoslide_puzzle::{Board, Moves, Status};
use photoslide_solver as solver;
use photoslide_store::{self as store, Summary};
use serde::{Deserialize, Serialize};

use crate::{Control, Lane, Reply, boundary::milliseconds, work::Task};

for_page! { Serialize:
    /// What a win took, or the best of several.
    pub struct Score {
        pub moves: u32,
        pub time_ms: u32,
    }

    /// Which personal bests a win has beaten.
    pub struct NewBest {
        moves: bool,
        time: bool,
    }
}

impl From<store::Score> for Score {
    fn from(score: store::Score) -> Self {
        Self { moves: score.moves.0, time_ms: milliseconds(score.time) }
    }
}

impl Score {
    /// The best after this unassisted win, and what in it is new, if anything. A first win is a best.
    pub fn against(self, before: Option<&Self>) -> (Self, Option<NewBest>) {
        let before = before.unwrap_or(&Self { moves: u32::MAX, time_ms: u32::MAX });
        let new = NewBest { moves: self.moves < before.moves, time: self.time_ms < before.time_ms };
        let best = Self { moves: self.moves.min(before.moves), time_ms: self.time_ms.min(before.time_ms) };
        (best, Some(new).filter(|new| new.moves || new.time))
    }
}

/// One to three for a win. Par is a machine's score, so stars measure against the method that people are
/// taught: three for doing about as well as it does, and two for up to two and a half times its moves. The
/// few moves on top keep one slip from costing a star on a short shuffle. Help costs the third star.
pub fn stars(game: &Summary) -> Option<u8> {
    let (moves, method) = (game.moves.0, game.method_moves?.0);
    if game.status != Status::Won {
        None
    } else if moves <= method + method / 4 + 4 && !game.assisted {
        Some(3)
    } else if moves <= method * 5 / 2 + 20 {
        Some(2)
    } else {
        Some(1)
    }
}

/// Counts the moves that the taught method needs for this board.
#[derive(Serialize, Deserialize)]
pub struct CountMethodMoves(pub Board);

impl Task for CountMethodMoves {
    type Output = Moves;

    fn lane(&self) -> Lane {
        Lane::Quick
    }

    fn run(self, _: &Control) -> Reply<Moves> {
        // Whoever follows either of our two methods has done well.
        let by_lines = Moves(solver::human(&self.0).iter().map(|stage| stage.path.moves().0).sum());
        Ok(solver::coach::moves(&self.0).max(by_lines))
    }
}
