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
    use photoslide_puzzle::{Direction, Size};

    use super::{scorer::START, *};

    #[test]
    fn the_weights_are_those_of_these_features() {
        assert_eq!(
            model::WEIGHTS.len(),
            size_of::<i16>() * model::SHARING.count * model::LONGEST_SIDES.len()
        );
    }

    /// Any score leads to a valid solution, so nothing else would show the search drifting from the fitting,
    /// or a board's score depending on the way to it.
    #[test]
    fn a_boards_score_is_the_sum_of_its_features_whichever_way_it_is_reached() {
        let model = Model::new(|number| (number * 7919 % 101) as i16 - 50);
        for (columns, rows) in [(4, 4), (5, 5), (3, 10), (7, 4), (8, 8), (10, 10)] {
            let board = Board::shuffled(Size::new(columns, rows).unwrap(), 1);
            let coached =
                crate::coach::steps(&board).iter().flat_map(|step| step.path.slides().to_vec()).collect();
            let (task, paths) = (Task::new(&board), [human::path(&board), coached]);
            assert_ne!(paths[0], paths[1]);
            for (task, paths) in [(task.reversed(), paths.each_ref().map(Path::inverse)), (task, paths)] {
                let [one, other] = paths.map(|path| with_capacity!(task.grid, score, (&task, &model, &path)));
                assert_eq!(one, other, "{board}");
            }
        }
    }

    fn score<const N: usize, const P: usize>(task: &Task, model: &Model, path: &Path) -> i32 {
        let scorer = Scorer::<N, P>::new(task, model);
        let weight = |entry| i32::from(model.weight(entry));
        let (mut tiles, mut gap, mut score) = (scorer.tiles(&task.homes), task.gap, 0);
        for slide in path.slides().iter().flat_map(|slide| std::iter::repeat_n(slide, slide.tiles.into())) {
            let step = scorer
                .steps(gap, START)
                .iter()
                .find(|step| Direction::ALL[step.way] == slide.direction)
                .unwrap();
            let (change, mut lasting, mut passing) = (scorer.change(&tiles, step), 0, 0);
            scorer.lasting_features(&tiles, step, &mut |entry, times| lasting += times * weight(entry));
            scorer.passing_features(&tiles, step, &mut |entry, times| passing += times * weight(entry));
            assert_eq!((change.lasting, change.passing), (lasting, passing));
            scorer.slide(&tiles.clone(), &mut tiles, step.from, gap);
            (gap, score) = (step.from, score + lasting);
        }
        score
    }
}
