//! Fits the beam's weights on seeded shuffles, and prints `src/beam/weights.tsv`.
//!
//! Each lesson is one layer of a beam that reached the goal. Logistic regression moves the weights so that
//! the board which led there scores lower than its rivals, and the next beam runs with the new weights.

use std::error::Error;

use photoslide_puzzle::{Board, Size};
use photoslide_solver::fitting::{self, FEATURES, Features, KINDS, LONGEST_SIDES, SLOTS, UNIT};

/// Far from the seeds that the tests and the benchmark use.
const FIRST_SEED: u64 = 1 << 40;
const RIVALS: usize = 12;

/// The fitting of one column, which starts from the column before.
struct Course {
    /// Columns and rows, taken in turn.
    sizes: &'static [(usize, usize)],
    boards: u64,
    width: usize,
    /// Layers between lessons.
    every: usize,
}

const COURSES: [Course; LONGEST_SIDES.len()] = [
    Course { sizes: &[(4, 4)], boards: 8000, width: 100, every: 2 },
    Course { sizes: &[(5, 5), (5, 5), (5, 5), (5, 5), (4, 5)], boards: 7000, width: 500, every: 2 },
    Course { sizes: &[(6, 6), (6, 6), (6, 6), (6, 6), (4, 6)], boards: 4000, width: 500, every: 2 },
    Course { sizes: &[(8, 8), (8, 8), (7, 7), (8, 8), (5, 8)], boards: 1500, width: 400, every: 4 },
    Course { sizes: &[(10, 10), (10, 10), (9, 9), (10, 10), (5, 10)], boards: 700, width: 400, every: 6 },
];

fn main() -> Result<(), Box<dyn Error>> {
    let (mut weights, mut columns, mut seed) = (first_guess(), Vec::new(), FIRST_SEED);
    for course in &COURSES {
        fit(&mut weights, course, seed)?;
        columns.push(rounded(&weights));
        seed += course.boards;
    }
    println!("kind\tdigits\t{}", LONGEST_SIDES.map(|side| side.to_string()).join("\t"));
    for feature in (0..FEATURES).filter(|&feature| columns.iter().any(|column| column[feature] != 0)) {
        let weights: Vec<_> = columns.iter().map(|column| column[feature].to_string()).collect();
        println!("{}\t{}\t{}", KINDS[feature / SLOTS], feature % SLOTS, weights.join("\t"));
    }
    Ok(())
}

/// A cost that grows faster than the distance, so that the first beams reach the goal.
fn first_guess() -> Vec<f32> {
    let cost = |steps: usize| 0.35 * steps as f32 * (steps as f32).sqrt();
    let mut weights = vec![0.0; FEATURES];
    // The first kind is the offset, by its longer and shorter side.
    for longer in 0..10 {
        (0..=longer).for_each(|shorter| weights[longer * 10 + shorter] = cost(longer) + cost(shorter));
    }
    weights
}

fn rounded(weights: &[f32]) -> Vec<i16> {
    weights.iter().map(|weight| (weight * UNIT as f32) as i16).collect()
}

/// One step of RMSProp a board, at a rate that falls to nothing.
fn fit(weights: &mut [f32], course: &Course, first_seed: u64) -> Result<(), Box<dyn Error>> {
    const RATE: f32 = 0.01;
    let (mut gradient, mut mean_squares) = (vec![0.0; FEATURES], vec![0.0_f32; FEATURES]);
    let (mut solved, mut moves) = (0_u32, 0);
    for (index, &(columns, rows)) in (0..course.boards).zip(course.sizes.iter().cycle()) {
        let board = Board::shuffled(Size::new(columns, rows)?, first_seed + index);
        let learn = |boards: &[Features]| add_gradient(&mut gradient, weights, boards);
        let (backward, sampling) = (index % 2 == 1, (course.every, RIVALS));
        let Some(length) =
            fitting::lessons(&board, backward, rounded(weights), course.width, sampling, learn)
        else {
            continue;
        };
        (solved, moves) = (solved + 1, moves + length);
        let (rate, decay) =
            (RATE * (1.0 - index as f32 / course.boards as f32), 1.0 / solved.min(200) as f32);
        for ((weight, slope), mean_square) in weights.iter_mut().zip(&mut gradient).zip(&mut mean_squares) {
            *mean_square += (*slope * *slope - *mean_square) * decay;
            // The constant holds back features that are seldom seen.
            *weight -= rate * std::mem::take(slope) / (mean_square.sqrt() + 0.3);
        }
    }
    let mean = moves as f32 / solved as f32;
    eprintln!("{:?}: {solved} of {} solved, in {mean:.1} moves", course.sizes[0], course.boards);
    Ok(())
}

/// Adds the gradient of the loss of picking the first board, when a board's odds fall with its score.
fn add_gradient(gradient: &mut [f32], weights: &[f32], boards: &[Features]) {
    let score =
        |board: &Features| board.iter().map(|&(feature, times)| weights[feature] * times as f32).sum();
    let scores: Vec<f32> = boards.iter().map(score).collect();
    let lowest = scores.iter().copied().fold(f32::MAX, f32::min);
    let odds: Vec<f32> = scores.iter().map(|score| (lowest - score).exp()).collect();
    let total: f32 = odds.iter().sum();
    for (index, (board, odds)) in boards.iter().zip(odds).enumerate() {
        let error = f32::from(index == 0) - odds / total;
        board.iter().for_each(|&(feature, times)| gradient[feature] += error * times as f32);
    }
}
