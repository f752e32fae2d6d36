use std::{
    num::NonZeroUsize,
    sync::atomic::{AtomicBool, Ordering},
};

use photoslide_puzzle::{Board, Game, Moves, Slide};

use super::proofs::prove;
use crate::{MOST_THREADS, Options, par, solve, tables, three};

/// Boards in one batch of proofs.
const PROOFS_AT_ONCE: usize = 64;
const ESTIMATE_WORK: u64 = 50_000;
/// However long the game, about this many of its boards are searched for an estimate.
const ESTIMATES: usize = 96;
/// A search can go badly, so its result is set beside this many on either side.
const NEIGHBOURS: usize = 2;

/// The moves from a board to the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Distance {
    pub moves: Moves,
    /// Proven at 3x3 and 4x4. Any other size has an estimate.
    pub exact: bool,
}

/// The distances after `from` slides and after some or all of those that follow. Ask again from where they
/// end, until none is left. Returns `None` if cancelled.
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
        _ => estimate(&all, game.played(), cancel).split_off(from),
    };
    if cancel.load(Ordering::Relaxed) { None } else { Some(found) }
}

pub(super) fn quick_solution(board: &Board, cancel: &AtomicBool) -> Moves {
    solve(board, &Options::for_work(ESTIMATE_WORK), cancel).path.moves()
}

/// A board's distance is its Manhattan distance and an excess, which changes slowly and so needs few searches.
/// The result is then held to what is certain: it starts no higher than par, changes by no more than the tiles
/// that moved, and in a won game is no more than the moves that the player still took.
fn estimate(boards: &[Board], slides: &[Slide], cancel: &AtomicBool) -> Vec<Distance> {
    let manhattan = |index: usize| i64::from(boards[index].distance().0);
    let (last, stride) = (slides.len(), boards.len().div_ceil(ESTIMATES));
    let searched: Vec<_> = (0..last).step_by(stride).chain([last]).collect();
    let mut excesses = excesses(searched.iter().map(|&index| &boards[index]), cancel);
    // A quick search runs high by a share that shrinks as the board gets easier. Par shows that share.
    let par = par(&boards[0], cancel).map_or(i64::MAX, |par| par.path.moves().0.into());
    let over_par = (manhattan(0) + excesses[0] - par).max(0);
    for (excess, &index) in excesses.iter_mut().zip(&searched) {
        *excess = (*excess - over_par * manhattan(index).pow(2) / manhattan(0).pow(2).max(1)).max(0);
    }

    let moves = |slide: &Slide| i64::from(slide.tiles);
    let mut most = if boards[last].is_solved() { slides.iter().map(moves).sum() } else { i64::MAX };
    let mut found: Vec<i64> = Vec::new();
    for index in 0..=last {
        let (before, offset) = (index / stride, index % stride);
        let after = (before + 1).min(searched.len() - 1);
        let span = (searched[after] - searched[before]).max(1) as i64;
        let excess = excesses[before] + (excesses[after] - excesses[before]) * offset as i64 / span;
        // Every way to the picture has the Manhattan distance's parity.
        let mut distance = manhattan(index) + excess / 2 * 2;
        if let Some(&earlier) = found.last() {
            let moved = moves(&slides[index - 1]);
            distance = distance.clamp(earlier - moved, earlier + moved);
            most -= moved;
        }
        found.push(distance.min(most));
    }
    found.into_iter().map(|moves| Distance { moves: Moves(moves as u32), exact: false }).collect()
}

/// What each board's solution has over its Manhattan distance: as proven, or else the median of those around it.
fn excesses<'a>(boards: impl Iterator<Item = &'a Board>, cancel: &AtomicBool) -> Vec<i64> {
    let search = |board: &Board| {
        let solution = solve(board, &Options::for_work(ESTIMATE_WORK), cancel);
        (i64::from(solution.path.moves().0 - board.distance().0), solution.optimal)
    };
    let (found, proven): (Vec<_>, Vec<_>) = boards.map(search).unzip();
    let steadied = |index: usize| {
        let mut near =
            found[index.saturating_sub(NEIGHBOURS)..found.len().min(index + NEIGHBOURS + 1)].to_vec();
        near.sort_unstable();
        if proven[index] { found[index] } else { near[(near.len() - 1) / 2] }
    };
    (0..found.len()).map(steadied).collect()
}
