//! Shares the budget between finding a short solution and proving it shortest.

use photoslide_puzzle::{Board, Path};

use crate::{
    MOST_THREADS, Metric, Options, Solution,
    beam::{Beam, Outcome},
    human,
    meter::Meter,
    proof::Prover,
    task::Task,
    threads,
};

/// What all beams together may hold. With the tables, that stays under 128 MB.
const BEAM_BYTES: usize = 96_000_000;
const FIRST_WIDTH: usize = 16;
const WIDENING: usize = 8;
/// A wider beam runs first if a round of the proof would cost more than this many times the last beam.
const PROOF_PER_BEAM_NODE: u64 = 32;
/// About how much larger each round of the proof is than the one before.
const PROOF_GROWTH: u64 = 5;
/// A smaller round is over before another thread has started.
const THREADED_ROUND: u64 = 4_000;

pub fn solve(board: &Board, options: &Options, meter: Meter) -> Solution {
    let (best, prover) = (human::path(board), Prover::new(&Task::new(board)));
    let mut search = Search { board, options, best, prover, meter, is_exhausted: false };
    search.run();
    Solution { optimal: search.is_proven(), nodes: search.meter.nodes(), path: search.best }
}

struct Search<'a> {
    board: &'a Board,
    options: &'a Options,
    best: Path,
    prover: Prover,
    meter: Meter<'a>,
    /// A beam has had room for every board that could improve on `best`. That is no proof, because a beam
    /// trusts its hashes, but it makes wider ones pointless.
    is_exhausted: bool,
}

impl Search<'_> {
    /// Quick beams of growing width come first, each followed by as much proof as it is worth, so that easy
    /// boards end early. The widest beams then take all that is left.
    fn run(&mut self) {
        let (mut width, mut backward) = (FIRST_WIDTH, false);
        while !self.is_over() {
            let mut part = self.meter.part(95);
            let outcome = Beam { width, backward, ..self.beam(1) }.search(self.board, &mut part);
            let nodes = part.nodes() - self.meter.nodes();
            self.meter.absorb(&part);
            self.accept(outcome);
            self.prove(nodes * PROOF_PER_BEAM_NODE, nodes / 8);
            (width, backward) = (width * WIDENING, !backward);
            if nodes * WIDENING as u64 > self.meter.affordable() / 16 || width > BEAM_BYTES / 1000 {
                break;
            }
        }
        self.prove(u64::MAX, 0);
        if !self.is_over() {
            self.spend_on_beams();
            self.prove(u64::MAX, 0);
        }
    }

    /// A beam's width is set from the pace so far, and it can narrow on the way but not widen. The first
    /// beams may be far slower than the rest: they build the model, and a browser runs them before it has
    /// optimised the code. So if the widest beams leave time for twice their work, wider ones follow.
    fn spend_on_beams(&mut self) {
        loop {
            let (nodes, started) = (self.meter.affordable(), self.meter.now());
            self.meter.forget_pace();
            let was_near_full = self.widest_beams(nodes);
            let has_time = self.meter.is_timed() && self.meter.left() / 2 > self.meter.now() - started;
            let could_widen = !was_near_full && self.meter.affordable() > nodes;
            if self.is_over() || !has_time || !could_widen {
                return;
            }
        }
    }

    /// Returns whether they came near to filling their memory.
    fn widest_beams(&mut self, affordable: u64) -> bool {
        // Even on one thread, a beam from each end beats one twice as wide. Under a work budget the number
        // of beams must not depend on the machine.
        let (threads, is_timed) = (self.threads(), self.meter.is_timed());
        let count = if is_timed { threads.max(2) } else { 2 };
        let percent = |number| match is_timed {
            // The rest is for tracing the path and freeing the memory.
            true if threads > 1 || number > 0 => 98,
            _ => 50,
        };
        let nodes = affordable / 100 * percent(0);
        let width = usize::try_from(nodes / u64::from(self.best.moves().0.div_ceil(2))).unwrap_or(usize::MAX);
        let search = |number: usize| {
            let (backward, mut part) = (number % 2 == 1, self.meter.part(percent(number)));
            let share = (number as u64 / 2, (count + usize::from(!backward)) as u64 / 2);
            (Beam { width, backward, share, ..self.beam(count) }.search(self.board, &mut part), part)
        };
        let mut was_near_full = false;
        for (outcome, part) in threads::map(count, threads, search) {
            self.meter.absorb(&part);
            was_near_full |= outcome.was_near_full;
            self.accept(outcome);
        }
        was_near_full
    }

    /// One of `count` beams that run at once.
    fn beam(&self, count: usize) -> Beam {
        let (size, metric) = (self.board.size(), self.options.metric);
        let most_moves = match metric {
            Metric::Moves => self.best.moves().0,
            Metric::Slides => self.best.slide_count().0 * (size.columns().max(size.rows()) as u32 - 1),
        };
        Beam { metric, backward: false, share: (0, 1), width: 0, bytes: BEAM_BYTES / count, most_moves }
    }

    /// Runs rounds of the proof of up to `most` nodes while finishing looks possible, and rounds of up to
    /// `cheap` nodes regardless, because they sharpen that forecast.
    fn prove(&mut self, most: u64, cheap: u64) {
        while self.options.metric == Metric::Moves && !self.is_proven() && self.meter.left() > 0 {
            let (last, rounds) =
                (self.prover.last_nodes, (self.best.moves().0 - self.prover.lower_bound) / 2);
            let next = last.saturating_mul(PROOF_GROWTH);
            let whole = last.saturating_mul(PROOF_GROWTH.saturating_pow((rounds - 1).max(1)));
            if next > most || (next > cheap && whole > self.meter.affordable()) {
                return;
            }
            // A round may outgrow its forecast, so keep something back for the beams.
            let (mut part, bound) = (self.meter.part(80), self.prover.lower_bound);
            // Threads that race for subtrees would make a work budget's result vary.
            let threads = if part.is_timed() && next > THREADED_ROUND { self.threads() } else { 1 };
            let found = self.prover.deepen(&mut part, threads);
            self.meter.absorb(&part);
            match found {
                Some(path) => self.best = path,
                None if self.prover.lower_bound == bound => self.prover.last_nodes = u64::MAX,
                None => {}
            }
        }
    }

    fn accept(&mut self, outcome: Outcome) {
        let metric = self.options.metric;
        if let Some(path) = outcome.path.filter(|path| metric.cost(path) < metric.cost(&self.best)) {
            self.best = path;
        }
        self.is_exhausted |= !outcome.was_crowded;
    }

    fn threads(&self) -> usize {
        self.options.threads.min(MOST_THREADS).get()
    }

    fn is_proven(&self) -> bool {
        match self.options.metric {
            Metric::Moves => self.best.moves().0 == self.prover.lower_bound,
            Metric::Slides => self.best.slide_count().0 <= 1,
        }
    }

    fn is_over(&self) -> bool {
        self.is_proven() || self.is_exhausted || self.meter.left() == 0
    }
}

#[cfg(test)]
mod tests {
    use std::{num::NonZeroUsize, sync::atomic::AtomicBool};

    use super::*;

    #[test]
    fn a_slow_start_does_not_end_the_search_early() {
        let board = Board::shuffled("6".parse().unwrap(), 1);
        let options = Options { threads: NonZeroUsize::MIN, ..Options::default() };
        let (ticks, cancel) = (1_000_000, AtomicBool::new(false));
        let solution = solve(&board, &options, Meter::stalling(ticks / 10, ticks, &cancel));
        assert!(solution.nodes > ticks / 2, "{} nodes", solution.nodes);
    }
}
