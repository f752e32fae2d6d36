//! The coach's steps, as the page shows them.

use photoslide_puzzle::Board;
use photoslide_solver::{
    Goal,
    coach::{self, Kind, Step},
};
use photoslide_store::GameId;

use super::attempt_to_help;
use crate::{Core, Fault, Reply, games::types::Size};

for_page! { Serialize:
    /// Once its taps are made, `tile` is in `cell`.
    pub struct CoachStep {
        kind: Kind,
        goal: Goal,
        tile: u8,
        cell: usize,
        taps: Vec<usize>,
    }
}

/// The next step in a game. It counts as help once `help_seen` says so.
pub async fn coach_hint(core: &Core, game: GameId) -> Reply<CoachStep> {
    let attempt = attempt_to_help(core, game)?;
    next_step(attempt.game().board()).ok_or(Fault::Cancelled)
}

/// The next step on a board that belongs to no game, or null if it is solved.
pub async fn coach_step(_: &Core, size: Size, tiles: Vec<u8>) -> Reply<Option<CoachStep>> {
    Ok(next_step(&Board::new(size.checked()?, &tiles)?))
}

fn next_step(board: &Board) -> Option<CoachStep> {
    coach::step(board).map(|step| CoachStep::of(&step, board))
}

impl CoachStep {
    /// `board` is the one that the step starts from.
    pub fn of(step: &Step, board: &Board) -> Self {
        let taps = board.taps(step.path.slides());
        Self { kind: step.kind, goal: step.goal, tile: step.tile, cell: step.cell, taps }
    }
}
