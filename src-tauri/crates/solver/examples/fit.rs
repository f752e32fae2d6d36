//! Fits the beam's weights on seeded shuffles, and prints `src/beam/weights.bin`.
//!
//! Each lesson is one layer of a beam that reached the goal. Logistic regression moves the weights so that
//! the board which led there scores lower than its rivals, and the next beams run with the new weights.

use std::{error::Error, io::Write};

use photoslide_puzzle::{Board, Size};
use photoslide_solver::fitting::{self, Recipe, TERMS, UNIT};

/// Far from the seeds that the tests and the benchmark use.
const FIRST_SEED: u64 = 1 << 40;

/// The columns and rows of the boards of one step. The batches take turns.
const BATCHES: [&[(usize, usize)]; 4] = [
    &[(10, 10), (7, 7), (6, 6), (5, 5), (4, 4)],
    &[(8, 8), (7, 7), (7, 7), (6, 6), (5, 5), (4, 6)],
    &[(10, 10), (8, 8), (6, 6), (5, 5), (4, 5)],
    &[(9, 9), (7, 7), (5, 9), (6, 6), (5, 5), (7, 3)],
];

struct Course {
    steps: usize,
    width: usize,
    /// At the first step and after the last.
    rates: [f32; 2],
}

/// Narrow beams teach quickly, and wide ones look further ahead.
const COURSES: [Course; 2] = [
    Course { steps: 1200, width: 64, rates: [0.004, 0.0015] },
    Course { steps: 1000, width: 256, rates: [0.0015, 0.0] },
];

fn main() -> Result<(), Box<dyn Error>> {
    let (mut fit, mut seed) = (Fit::new(), FIRST_SEED);
    for Course { steps, width, rates: [first, last] } in COURSES {
        let (mut solved, mut tiles, mut excess) = (0, 0, 0);
        for (step, batch) in (0..steps).zip(BATCHES.iter().cycle()) {
            let (weights, backward) = (fit.weights(), step / BATCHES.len() % 2 == 1);
            let mut gradient = vec![0.0; weights.len()];
            for &(columns, rows) in *batch {
                seed += 1;
                let board = Board::shuffled(Size::new(columns, rows)?, seed);
                if let Some(moves) = fitting::learn(&board, backward, &weights, width, &mut gradient) {
                    (solved, tiles) = (solved + 1, tiles + columns * rows - 1);
                    excess += moves - board.distance().0 as usize;
                }
            }
            fit.step(&gradient, first + (last - first) * step as f32 / steps as f32);
        }
        eprintln!(
            "Width {width}: {solved} solved, with {:.2} extra moves a tile",
            excess as f32 / tiles as f32
        );
    }
    let bytes: Vec<u8> = fit.weights().into_iter().flat_map(i16::to_le_bytes).collect();
    Ok(std::io::stdout().write_all(&bytes)?)
}

#[derive(Clone, Default)]
struct Term {
    value: f32,
    slope: f32,
    mean_square: f32,
}

struct Fit {
    recipes: Vec<Recipe>,
    terms: Vec<Term>,
    steps: usize,
}

impl Fit {
    fn new() -> Self {
        let recipes = fitting::recipes();
        Self { terms: vec![Term::default(); TERMS * recipes.len()], recipes, steps: 0 }
    }

    fn weights(&self) -> Vec<i16> {
        let weight = |recipe: &Recipe| {
            recipe.first_guess
                + recipe.pace * recipe.terms.iter().map(|&term| self.terms[term].value).sum::<f32>()
        };
        self.recipes.iter().map(|recipe| (weight(recipe) * UNIT as f32).round() as i16).collect()
    }

    /// One step of RMSProp.
    fn step(&mut self, gradient: &[f32], rate: f32) {
        self.steps += 1;
        let decay = 1.0 / self.steps.min(200) as f32;
        for (recipe, slope) in self.recipes.iter().zip(gradient).filter(|(_, slope)| **slope != 0.0) {
            recipe.terms.iter().for_each(|&term| self.terms[term].slope += slope);
        }
        for Term { value, slope, mean_square } in &mut self.terms {
            *mean_square += (*slope * *slope - *mean_square) * decay;
            // The constant holds back features that are seldom seen.
            *value -= rate * std::mem::take(slope) / (mean_square.sqrt() + 1.0);
        }
    }
}
