//! What a beam teaches about its weights. Only `examples/fit.rs` uses this.

use std::sync::atomic::AtomicBool;

use photoslide_puzzle::Board;

pub use super::model::UNIT;
use super::{
    features::Table,
    layers::{Child, Layers},
    model::{self, LONGEST_SIDES, Model, SHARING},
    scorer::{START, Scorer},
};
use crate::{Budget, meter::Meter, task::Task};

/// How many boards of a layer the one that led to the goal is compared with.
const RIVALS: usize = 16;

/// A weight is fitted as the sum of terms that it shares with others, so that what is seldom seen learns from
/// what is like it. There are this many kinds of term, and room for as many of each as there are weights.
pub const TERMS: usize = 3;

/// What a fitting needs to know of one weight.
#[derive(Clone, Default)]
pub struct Recipe {
    pub terms: [usize; TERMS],
    /// A cost that grows faster than the distance, so that the first beams reach the goal.
    pub first_guess: f32,
    /// How fast it may change. A pull counts many times on one board.
    pub pace: f32,
}

/// One for each weight, in the order of the file.
pub fn recipes() -> Vec<Recipe> {
    let count = SHARING.count * LONGEST_SIDES.len();
    let mut recipes = vec![Recipe::default(); count];
    let cost = |steps: usize| 0.35 * steps as f32 * (steps as f32).sqrt();
    for (table, digits) in
        Table::ALL.into_iter().flat_map(|table| table.entries().map(move |digits| (table, digits)))
    {
        let [own, coarse] =
            [digits, table.coarse(digits)].map(|digits| usize::from(SHARING.numbers[table.entry(digits)]));
        for set in 0..LONGEST_SIDES.len() {
            // Only the last is this set's own. The small boards, whose goal is in sight, keep the large ones true.
            let terms = [own, coarse, set * SHARING.count + coarse];
            recipes[set * SHARING.count + own] = Recipe {
                terms: std::array::from_fn(|kind| kind * count + terms[kind]),
                first_guess: if table == Table::Offset { cost(digits[2]) + cost(digits[3]) } else { 0.0 },
                pace: if table == Table::Pull { 0.03 } else { 1.0 },
            };
        }
    }
    recipes
}

/// Runs a beam and, if it reaches the goal, returns the length that it found. In each layer a board's odds
/// fall with its score, and the loss is that of picking the one that led to the goal. This adds its gradient.
pub fn learn(
    board: &Board,
    backward: bool,
    weights: &[i16],
    width: usize,
    gradient: &mut [f32],
) -> Option<usize> {
    let task = if backward { Task::new(board).reversed() } else { Task::new(board) };
    let first = model::set_for(task.grid) * SHARING.count;
    let model = Model::new(|number| weights[first + number]);
    super::with_capacity!(task.grid, run, (&task, &model, width, &mut gradient[first..]))
}

fn run<const N: usize, const P: usize>(
    task: &Task,
    model: &Model,
    width: usize,
    gradient: &mut [f32],
) -> Option<usize> {
    let (scorer, cancel) = (Scorer::new(task, model), AtomicBool::new(false));
    let mut meter = Meter::new(Budget::Work(u64::MAX), &cancel);
    let (mut layers, mut history) = (Layers::<N, P>::new(task, &scorer, 0, width), Vec::new());
    let mut winner = loop {
        layers.advance(width, u32::MAX, &mut meter)?;
        history.push(layers.kept().to_vec());
        match layers.closest()? {
            (0, goal) => break goal,
            _ if history.len() > 2 * task.distance() as usize + 60 => return None,
            _ => {}
        }
    };
    // A score is the sum of the changes on the way to its board, so each error flows back through its ancestors.
    let (mut lessons, mut flows) = (Vec::new(), vec![None; width]);
    for children in history.iter().rev() {
        let (mut parents, mut layer) = (vec![None; width], Vec::new());
        for (node, (child, error)) in children.iter().zip(errors(children, winner)).enumerate() {
            if let Some(flow) = [flows[node], error].into_iter().flatten().reduce(|a: f32, b| a + b) {
                *parents[child.origin as usize / 4].get_or_insert(0.0) += flow;
                layer.push(Lesson { node, origin: child.origin as usize, flow, error });
            }
        }
        (winner, flows) = (children[winner].origin as usize / 4, parents);
        lessons.push(layer);
    }
    lessons.reverse();
    replay(&scorer, task, &lessons, width, gradient);
    Some(history.len())
}

/// One move of the beam, with the slope of the loss in the score of its board and of all that descend from it.
struct Lesson {
    node: usize,
    origin: usize,
    flow: f32,
    /// The board's own part of the flow.
    error: Option<f32>,
}

/// The slope of the loss in the scores of the winner and its rivals.
fn errors(children: &[Child], winner: usize) -> Vec<Option<f32>> {
    let stride = children.len().div_ceil(RIVALS);
    let compared = || (winner % stride..children.len()).step_by(stride);
    let lowest = compared().map(|node| children[node].score).min().unwrap_or_default();
    let odds = |node: usize| ((lowest - children[node].score) as f32 / UNIT as f32).exp();
    let (total, mut errors) = (compared().map(odds).sum::<f32>(), vec![None; children.len()]);
    compared().for_each(|node| errors[node] = Some(f32::from(node == winner) - odds(node) / total));
    errors
}

/// Makes the lessons' moves again, to see their features.
fn replay<const N: usize, const P: usize>(
    scorer: &Scorer<N, P>,
    task: &Task,
    lessons: &[Vec<Lesson>],
    width: usize,
    gradient: &mut [f32],
) {
    let mut parents = vec![(scorer.tiles(&task.homes), task.gap); width];
    let mut boards = parents.clone();
    let numbers = &SHARING.numbers[..];
    for layer in lessons {
        for lesson in layer {
            let (tiles, gap) = &parents[lesson.origin / 4];
            let step = scorer.steps(*gap, START).iter().find(|step| step.way == lesson.origin % 4);
            let step = step.expect("the beam made this move");
            let mut add = |entry: usize, times, slope: f32| {
                gradient[usize::from(numbers[entry])] += slope * times as f32
            };
            scorer.lasting_features(tiles, step, &mut |entry, times| add(entry, times, lesson.flow));
            if let Some(error) = lesson.error {
                scorer.passing_features(tiles, step, &mut |entry, times| add(entry, times, error));
            }
            boards[lesson.node] = (*tiles, step.from);
            scorer.slide(tiles, &mut boards[lesson.node].0, step.from, *gap);
        }
        std::mem::swap(&mut parents, &mut boards);
    }
}
