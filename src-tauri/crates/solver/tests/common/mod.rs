//! Each test file uses some of these.
#![allow(dead_code)]

use std::{fs, num::NonZeroUsize, sync::atomic::AtomicBool};

use photoslide_puzzle::{Board, Size};
use photoslide_solver::{Budget, Metric, Options, Solution, solve};

pub fn shuffled(columns: usize, rows: usize, seed: u64) -> Board {
    Board::shuffled(Size::new(columns, rows).unwrap(), seed)
}

pub fn all_sizes() -> impl Iterator<Item = (usize, usize)> {
    (3..=10).flat_map(|columns| (3..=10).map(move |rows| (columns, rows)))
}

pub fn work(nodes: u64) -> Options {
    Options { budget: Budget::Work(nodes), threads: NonZeroUsize::MIN, metric: Metric::Moves }
}

/// Solves the board, and replays the answer by the rules.
pub fn solved(board: &Board, options: Options) -> Solution {
    let solution = solve(board, &options, &AtomicBool::new(false));
    assert!(board.is_solved_by(&solution.path), "{} does not solve {board}", solution.path);
    solution
}

/// Boards and their published lengths from `../shared/boards`.
pub fn published(name: &str) -> Vec<(Board, u32)> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../../shared/boards");
    let text = fs::read_to_string(format!("{folder}/{name}.tsv")).expect("this test needs ../shared/boards");
    let rows = text.lines().skip(1).map(|line| line.split_once('\t').unwrap());
    let boards: Vec<_> =
        rows.map(|(board, length)| (board.parse().unwrap(), length.parse().unwrap())).collect();
    assert!(!boards.is_empty(), "{name} has no boards");
    boards
}
