//! Examples for fitting the weights. Only `examples/fit.rs` uses this.

use std::sync::atomic::AtomicBool;

use photoslide_puzzle::Board;

pub use super::{
    features::{KINDS, SLOTS},
    model::{FEATURES, LONGEST_SIDES, UNIT},
};
use super::{layers::Layers, model::Model, scorer::Scorer};
use crate::{Budget, meter::Meter, task::Task};

/// Each feature of a board, with how many times it counts.
pub type Features = Vec<(usize, i32)>;

/// Runs a beam and returns the length that it found. For some of its layers, `learn` gets the board that
/// led to the goal, followed by `rivals` of the boards that did not.
pub fn lessons(
    board: &Board,
    backward: bool,
    weights: Vec<i16>,
    width: usize,
    (every, rivals): (usize, usize),
    learn: impl FnMut(&[Features]),
) -> Option<usize> {
    let task = if backward { Task::new(board).reversed() } else { Task::new(board) };
    super::with_capacity!(task.grid, run, (&task, &Model::new(weights), width, every, rivals, learn))
}

fn run<const N: usize, const P: usize>(
    task: &Task,
    model: &Model,
    width: usize,
    every: usize,
    rivals: usize,
    mut learn: impl FnMut(&[Features]),
) -> Option<usize> {
    let (scorer, cancel) = (Scorer::new(task, model), AtomicBool::new(false));
    let mut meter = Meter::new(Budget::Work(u64::MAX), &cancel);
    let mut layers = Layers::<N, P>::new(task, &scorer, 0, width);
    let mut samples = Vec::new();
    let goal = loop {
        layers.advance(width, u32::MAX, &mut meter)?;
        if let Some(goal) = layers.nodes.iter().position(|node| node.distance == 0) {
            break goal;
        }
        if layers.nodes.is_empty() || layers.trail.layers() > 2 * task.distance() as usize + 60 {
            return None;
        }
        let spread = layers.nodes.iter().step_by(layers.nodes.len().div_ceil(rivals));
        samples.push(spread.copied().collect::<Vec<_>>());
    };
    let ways = layers.trail.ways_to(layers.trail.layers(), goal);
    let (mut walked, mut boards) = (task.clone(), vec![Features::new(); rivals + 1]);
    for (depth, (&way, sample)) in ways.iter().zip(&samples).enumerate() {
        walked.slide(task.grid.source(walked.gap, way)?);
        if (ways.len() - depth).is_multiple_of(every) {
            let rivals = sample.iter().map(|node| (&node.tiles.homes[..], node.last.into()));
            for (features, (homes, last)) in
                boards.iter_mut().zip([(&walked.homes[..], way)].into_iter().chain(rivals))
            {
                features.clear();
                scorer.layout.board(homes, Some(last), |feature, times| features.push((feature, times)));
            }
            learn(&boards[..=sample.len()]);
        }
    }
    Some(ways.len())
}
