use std::{
    cmp::Reverse,
    iter,
    num::NonZeroUsize,
    sync::atomic::{AtomicBool, Ordering},
};

use photoslide_puzzle::{Board, Game, Moves, Path, Slide};

use crate::{MOST_THREADS, Options, human, meter::Meter, schedule, solve, tables, threads, three};

/// Boards in one batch of proofs.
const PROOFS_AT_ONCE: usize = 48;
/// Enough to prove all but the very hardest 4x4 boards, which no shuffle comes near.
const PROOF_WORK: u64 = 30_000_000;
const ESTIMATE_WORK: u64 = 50_000;
/// However long the game, about this many of its boards are searched for an estimate.
const ESTIMATES: usize = 128;
const ESTIMATES_AT_ONCE: usize = 12;

/// The moves from a board to the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
            let (boards, threads) =
                (&boards[..boards.len().min(PROOFS_AT_ONCE)], threads.min(MOST_THREADS).get());
            let length = boards.len().div_ceil(threads);
            let runs: Vec<_> = boards.chunks(length).collect();
            let prove_run = |run: usize| prove(runs[run], &game.played()[from + run * length..], cancel);
            threads::map(runs.len(), threads, prove_run).concat()
        }
        _ => estimate(boards, all.len().div_ceil(ESTIMATES), cancel),
    };
    if cancel.load(Ordering::Relaxed) { None } else { Some(found) }
}

/// What is known of one board: a solution, and that none has fewer moves than `least`.
struct Bounds {
    best: Path,
    least: u32,
}

impl Bounds {
    fn is_exact(&self) -> bool {
        self.best.moves().0 == self.least
    }

    /// A board that is one slide from another is no more than that slide nearer or further.
    fn learn(&mut self, slide: Slide, neighbour: &Self) {
        let through: Path = iter::once(slide).chain(neighbour.best.slides().iter().copied()).collect();
        if through.moves() < self.best.moves() {
            self.best = through;
        }
        self.least = self.least.max(neighbour.least.saturating_sub(slide.tiles.into()));
    }
}

/// The furthest boards go first, since a proof for one also settles every board on a straight way down
/// from it.
fn prove(boards: &[Board], slides: &[Slide], cancel: &AtomicBool) -> Vec<Distance> {
    let mut known: Vec<_> =
        boards.iter().map(|board| Bounds { best: human::path(board), least: 0 }).collect();
    let mut order: Vec<_> = (0..boards.len()).collect();
    order.sort_by_key(|&index| Reverse(boards[index].distance()));
    let mut work = PROOF_WORK;
    for index in order {
        let Bounds { best, least } = &known[index];
        let options = Options::for_work(work);
        let meter = Meter::new(options.budget, cancel);
        let found = schedule::improve(&boards[index], best.clone(), *least, &options, meter);
        if !found.optimal {
            // Its neighbours would be as hard.
            work = ESTIMATE_WORK;
        }
        let least = if found.optimal { found.path.moves().0 } else { *least };
        known[index] = Bounds { best: found.path, least };
        for earlier in (0..index).rev() {
            let (before, after) = known.split_at_mut(earlier + 1);
            before[earlier].learn(slides[earlier], &after[0]);
        }
        for later in index + 1..boards.len() {
            let (before, after) = known.split_at_mut(later);
            after[0].learn(slides[later - 1].inverse(), &before[later - 1]);
        }
    }
    known.iter().map(|bounds| Distance { moves: bounds.best.moves(), exact: bounds.is_exact() }).collect()
}

/// Searches one board in every `stride`. What their solutions have over the Manhattan distance changes
/// slowly, so the boards between them take their own Manhattan distance and a blend of that excess.
fn estimate(boards: &[Board], stride: usize, cancel: &AtomicBool) -> Vec<Distance> {
    let excess = |board: &Board| {
        let found = solve(board, &Options::for_work(ESTIMATE_WORK), cancel);
        (found.path.moves().0 - board.distance().0) as usize
    };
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
