//! Each test file uses some of these.
#![allow(dead_code)]

use std::{
    collections::{HashMap, VecDeque},
    fs,
    num::NonZeroUsize,
    sync::atomic::AtomicBool,
};

use photoslide_puzzle::{Board, Direction, Size, Slide};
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

/// Every 3x3 board and the moves that it needs, by breadth-first search.
pub fn distances_3x3() -> HashMap<Board, u32> {
    let goal = Board::solved(Size::new(3, 3).unwrap());
    let (mut distances, mut queue) = (HashMap::from([(goal.clone(), 0)]), VecDeque::from([(goal, 0)]));
    while let Some((board, distance)) = queue.pop_front() {
        for direction in Direction::ALL {
            let mut next = board.clone();
            if next.apply(Slide { direction, tiles: 1 }).is_ok() && !distances.contains_key(&next) {
                distances.insert(next.clone(), distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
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
