//! Beam search: breadth first, keeping only the most promising boards of each layer.

mod features;
pub mod fitting;
mod layers;
mod model;
mod scorer;
mod trail;

use photoslide_puzzle::{Board, Path};

use crate::{Metric, human, meter::Meter, task::Task};
use layers::Layers;
use model::{Model, UNIT};
use scorer::Scorer;

/// Calls a function that is generic over the capacity of its boards, with the least that holds the grid.
macro_rules! with_capacity {
    ($grid:expr, $($function:ident)::+, $arguments:tt) => {
        match ($grid.cells(), $crate::beam::scorer::framed_cells($grid)) {
            (..=32, ..=48) => $($function)::+::<32, 48> $arguments,
            (..=40, ..=64) => $($function)::+::<40, 64> $arguments,
            (..=64, ..=96) => $($function)::+::<64, 96> $arguments,
            _ => $($function)::+::<104, 144> $arguments,
        }
    };
}
use with_capacity;

/// However short the budget, a narrower beam would only get lost.
const NARROWEST: usize = 16;
/// By this depth there are thousands of boards to share between beams.
const SHARING_DEPTH: usize = 10;
/// A beam is lost when this many layers bring it no closer.
const PATIENCE: usize = 48;

#[derive(Clone, Copy)]
pub struct Beam {
    pub metric: Metric,
    /// Search from the picture to the shuffle.
    pub backward: bool,
    /// This beam's number, and how many split the boards between them.
    pub share: (u64, u64),
    /// The beam narrows below this to fit its meter and its memory.
    pub width: usize,
    pub bytes: usize,
    /// Longer solutions are of no use.
    pub most_moves: u32,
}

pub struct Outcome {
    pub path: Option<Path>,
    /// Whether a wider beam could do better.
    pub was_crowded: bool,
    /// Whether the memory has no room for a beam twice as wide.
    pub was_near_full: bool,
}

/// The moves to the goal, or else to the board that came closest.
struct Leg {
    path: Path,
    arrived: bool,
    was_crowded: bool,
    was_near_full: bool,
}

impl Beam {
    pub fn search(mut self, board: &Board, meter: &mut Meter) -> Outcome {
        let (mut board, mut slides, mut was_crowded) = (board.clone(), Vec::new(), false);
        let mut was_near_full = false;
        // The human method could finish in this many stages, so a beam that needs more help is in a rut.
        for _ in 0..board.size().columns() + board.size().rows() {
            let task = if self.backward { Task::new(&board).reversed() } else { Task::new(&board) };
            let leg = with_capacity!(task.grid, Self::leg, (&self, &task, meter));
            was_crowded |= leg.was_crowded;
            was_near_full |= leg.was_near_full;
            if !leg.arrived && (self.backward || !leg.was_crowded) {
                return Outcome { path: None, was_crowded: was_crowded || meter.left() == 0, was_near_full };
            }
            let mut follow = |path: &Path, board: &mut Board| {
                board.follow(path).expect("searches make only legal moves");
                slides.extend(path.slides());
                self.most_moves = self.most_moves.saturating_sub(path.moves().0);
            };
            follow(&leg.path, &mut board);
            // A beam gets lost when a few stray tiles are left far from the gap. One stage by hand fetches them.
            if let Some(stage) = human::stages(&board).next() {
                follow(&stage.path, &mut board);
            }
            if board.is_solved() || meter.left() == 0 || board.distance().0 > self.most_moves {
                break;
            }
            self.share = (0, 1);
        }
        let path = slides.iter().chain(human::path(&board).slides()).copied().collect();
        Outcome { path: Some(path), was_crowded, was_near_full }
    }

    fn leg<const N: usize, const P: usize>(&self, task: &Task, meter: &mut Meter) -> Leg {
        let expected = self.most_moves.min(task.distance() * 3 / 2 + 16) as usize;
        let room = self.bytes / Layers::<N, P>::bytes_per_node(expected);
        let widest = self.width.min(room).max(NARROWEST);
        // For moves, a turn costs only enough to break ties toward fewer slides.
        let turn_cost = if self.metric == Metric::Moves { 2 } else { 2 * UNIT };
        let scorer = Scorer::new(task, Model::fitted(task.grid));
        let mut layers = Layers::<N, P>::new(task, &scorer, turn_cost, widest);
        let (mut pace, mut closest) = (meter.part(100), (task.distance(), 0, 0));
        for depth in 1..=self.most_moves as usize {
            // This errs low near the goal, which tapers the beam where few boards are needed to find the way.
            let layers_left = u64::from(closest.0) * 5 / 4 + 2;
            let reserve = (NARROWEST * (4 * closest.0 as usize + 2 * PATIENCE)) as u64;
            let affordable = pace.affordable().saturating_sub(reserve) / layers_left;
            // The first layers are too small to show the pace.
            let width =
                if depth < 8 { widest } else { affordable.min(widest as u64) as usize }.max(NARROWEST);
            if layers.advance(width, self.most_moves - depth as u32, &mut pace).is_none() {
                break;
            }
            let Some((distance, node)) = layers.closest() else { break };
            if distance < closest.0 {
                closest = (distance, depth, node);
            }
            if distance == 0 || depth > closest.1 + PATIENCE {
                break;
            }
            if depth == SHARING_DEPTH {
                layers.keep_share(self.share.0, self.share.1);
            }
        }
        meter.absorb(&pace);
        let path = task.path(&layers.trail.ways_to(closest.1, closest.2));
        Leg {
            path,
            arrived: closest.0 == 0,
            was_crowded: layers.was_crowded,
            was_near_full: widest > room / 2,
        }
    }
}

#[cfg(test)]
mod tests {
    use photoslide_puzzle::Size;

    use super::{scorer::START, *};

    /// The fitting sums a board's features and the search adds up changes. Nothing else would show them
    /// drifting apart, because any score leads to a valid solution.
    #[test]
    fn the_running_score_is_the_sum_of_the_boards_features() {
        for (columns, rows) in [(4, 4), (5, 5), (3, 10), (7, 4), (8, 8), (10, 10)] {
            let forward = Task::new(&Board::shuffled(Size::new(columns, rows).unwrap(), 1));
            for task in [forward.reversed(), forward] {
                with_capacity!(task.grid, wander, (&task));
            }
        }
    }

    fn wander<const N: usize, const P: usize>(task: &Task) {
        let model = Model::fitted(task.grid);
        let scorer = Scorer::<N, P>::new(task, model);
        let sum = |homes: &[u8], last| {
            let mut sum = 0;
            scorer
                .layout
                .board(homes, last, |feature, times| sum += times * i32::from(model.weights[feature]));
            sum
        };
        let (mut tiles, mut gap, mut last, mut offset) = (scorer.tiles(&task.homes), task.gap, START, None);
        let mut score = 0;
        for turn in 0..500_usize {
            let steps = scorer.steps(gap, last);
            let step = &steps[turn.pow(3) % 1009 % steps.len()];
            let (change, from) = (scorer.change(&tiles, step), task.grid.source(gap, step.way).unwrap());
            let home = tiles.homes[from];
            scorer.slide(&mut tiles, home, from, gap);
            (gap, last, score) = (from, step.way, score + change.lasting);
            let difference = sum(&tiles.homes, Some(last)) - score - change.passing;
            assert_eq!(difference, *offset.get_or_insert(difference), "after {turn} moves");
        }
    }
}
