//! The coach's steps, as the page shows them.

use photoslide_puzzle::Board;
use photoslide_solver::coach::{self, Kind, Step};

use super::{attempt_to_help, types::StageGoal};
use crate::{Core, Fault, Reply, games::types::Size};

for_page! { Serialize:
    pub enum StepKind {
        Bring,
        Park,
        Beside,
        Turn,
        Near,
        Free,
        Corner,
    }

    /// Once its taps are made, `tile` is in `cell`.
    pub struct CoachStep {
        kind: StepKind,
        goal: StageGoal,
        tile: u8,
        cell: usize,
        taps: Vec<usize>,
    }
}

/// The next step in the game on screen. It counts as help once `hint_shown` says so.
pub async fn coach_hint(core: &Core, game: u32) -> Reply<CoachStep> {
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
        let kind = match step.kind {
            Kind::Bring => StepKind::Bring,
            Kind::Park => StepKind::Park,
            Kind::Beside => StepKind::Beside,
            Kind::Turn => StepKind::Turn,
            Kind::Near => StepKind::Near,
            Kind::Free => StepKind::Free,
            Kind::Corner => StepKind::Corner,
        };
        let taps = board.taps(step.path.slides());
        Self { kind, goal: step.goal.into(), tile: step.tile, cell: step.cell, taps }
    }
}
