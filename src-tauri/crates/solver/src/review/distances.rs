use std::{
    num::NonZeroUsize,
    sync::atomic::{AtomicBool, Ordering},
};

use photoslide_puzzle::{Board, Game, Moves};

use super::proofs::prove;
use crate::{MOST_THREADS, Options, solve, tables, three};

/// Boards in one batch of proofs.
const PROOFS_AT_ONCE: usize = 64;
const ESTIMATE_WORK: u64 = 50_000;
/// However long the game, about this many of its boards are searched for an estimate.
const ESTIMATES: usize = 128;
const ESTIMATES_AT_ONCE: usize = 12;

/// The moves from a board to the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Distance {
    pub moves: Moves,
    /// Proven at 3x3 and 4x4. Any other size has an estimate.
    pub exact: bool,
}

/// The distances after `from` slides and after some of those that follow: a moment's work. Ask again from
/// where they end, until none is left. Returns `None` if cancelled.
pub fn distances(
    game: &Game,
    from: usize,
    threads: NonZeroUsize,
    cancel: &AtomicBool,
) -> Option<Vec<Distance>> {
    let all = super::boards(game);
    let (boards, size) = (all.get(from..).unwrap_or_default(), game.start().size());
    let found = match (size.columns(), size.rows()) {
        _ if boards.is_empty() => Vec::new(),
        (3, 3) => {
            boards.iter().filter_map(three::distance).map(|moves| Distance { moves, exact: true }).collect()
        }
        (4, 4) if !tables::are_missing_for(size) => {
            let run = &boards[..boards.len().min(PROOFS_AT_ONCE)];
            prove(run, &game.played()[from..], threads.min(MOST_THREADS).get(), cancel)
        }
        _ => estimate(boards, all.len().div_ceil(ESTIMATES), cancel),
    };
    if cancel.load(Ordering::Relaxed) { None } else { Some(found) }
}

pub(super) fn quick_solution(board: &Board, cancel: &AtomicBool) -> Moves {
    solve(board, &Options::for_work(ESTIMATE_WORK), cancel).path.moves()
}

/// Searches one board in every `stride`. What their solutions have over the Manhattan distance changes
/// slowly, so the boards between them take their own Manhattan distance and a blend of that excess.
fn estimate(boards: &[Board], stride: usize, cancel: &AtomicBool) -> Vec<Distance> {
    let excess = |board: &Board| (quick_solution(board, cancel).0 - board.distance().0) as usize;
    let guess = |board: &Board, excess: usize| Distance {
        moves: Moves(board.distance().0 + excess as u32),
        exact: false,
    };
    let last = boards.len() - 1;
    let (mut found, mut before) = (Vec::new(), excess(&boards[0]));
    for first in (0..last).step_by(stride).take(ESTIMATES_AT_ONCE) {
        let span = stride.min(last - first);
        let after = excess(&boards[first + span]);
        for offset in 0..span {
            found.push(guess(&boards[first + offset], (before * (span - offset) + after * offset) / span));
        }
        before = after;
    }
    found.push(guess(&boards[found.len()], before));
    found
}
