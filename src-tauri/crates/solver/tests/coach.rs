//! The coach, held to its promises by replaying its steps.

mod common;

use std::collections::HashSet;

use common::{all_sizes, distances_3x3, shuffled};
use photoslide_puzzle::{Board, Level, Slide};
use photoslide_solver::{
    Goal,
    coach::{self, Kind, Step},
    human,
};

/// The cells of the finished lines along the top and left, while more than two rows or columns are left.
fn finished_cells(board: &Board) -> Vec<usize> {
    let (size, mut top, mut left) = (board.size(), 0, 0);
    let is_home = |row, column| {
        let cell: usize = row * size.columns() + column;
        usize::from(board.tiles()[cell]) == cell + 1
    };
    while top + 2 < size.rows() && (0..size.columns()).all(|column| is_home(top, column)) {
        top += 1;
    }
    while left + 2 < size.columns() && (0..size.rows()).all(|row| is_home(row, left)) {
        left += 1;
    }
    (0..size.cells()).filter(|&cell| size.place(cell).0 < top || size.place(cell).1 < left).collect()
}

/// Makes the coach's first move, and checks that it then gives the rest of the same step.
fn make_one_move(board: &mut Board, step: &Step) {
    let (start, finished) = (board.clone(), finished_cells(board));
    let slide = Slide { tiles: 1, ..step.path.slides()[0] };
    board.apply(slide).unwrap();
    assert!(!finished.contains(&board.gap()), "a finished line is disturbed: {start}");
    if step.path.moves().0 == 1 {
        assert_eq!(board.tiles()[step.cell], step.tile, "the aim is missed: {start}");
        return;
    }
    let mut rest = step.clone();
    rest.path = [slide.inverse()].iter().chain(step.path.slides()).copied().collect();
    assert_eq!(coach::step(board), Some(rest), "the coach changes its mind: {start}");
}

#[test]
fn every_3x3_board_is_finished_by_asking_again_after_each_move() {
    let (mut finishes, mut kinds) = (HashSet::new(), HashSet::new());
    for mut board in distances_3x3().into_keys() {
        let mut passed = Vec::new();
        while !finishes.contains(&board) && !board.is_solved() {
            assert!(passed.len() < 100, "the coach goes in circles: {board}");
            passed.push(board.clone());
            let step = coach::step(&board).unwrap();
            kinds.insert(step.kind);
            make_one_move(&mut board, &step);
        }
        finishes.extend(passed);
    }
    assert_eq!((finishes.len(), kinds.len()), (181_439, 7));
}

#[test]
fn every_size_and_level_is_finished_by_asking_again_after_each_move() {
    for (columns, rows) in all_sizes() {
        for (level, seed) in Level::ALL.into_iter().zip(0..) {
            let mut board = Board::shuffled_at(shuffled(columns, rows, 0).size(), level, seed);
            for _ in 0..coach::moves(&board).0 {
                let step = coach::step(&board).unwrap();
                make_one_move(&mut board, &step);
            }
            assert_eq!(coach::step(&board), None);
        }
    }
}

#[test]
fn it_takes_little_more_than_the_human_method() {
    for (columns, rows) in [(3, 3), (4, 4), (3, 8), (8, 3), (7, 7)] {
        let boards = || (0..20).map(|seed| shuffled(columns, rows, seed));
        let taught: u32 = boards().map(|board| coach::moves(&board).0).sum();
        let other: u32 = boards().flat_map(|board| human(&board)).map(|stage| stage.path.moves().0).sum();
        assert!(taught * 100 <= other * 130, "{columns}x{rows}: {taught} moves against {other}");
    }
}

#[test]
fn a_row_that_lacks_only_its_last_tile_is_finished_by_the_named_techniques() {
    let aims = |board: &str| -> Vec<_> {
        let steps = coach::steps(&board.parse().unwrap()).into_iter();
        steps.filter(|step| step.goal == Goal::Row(0)).map(|step| (step.kind, step.tile)).collect()
    };
    let swapped = aims("1 2 4 3/5 6 7 8/9 10 11 12/13 15 14 0");
    assert_eq!(swapped[0], (Kind::Free, 4));
    assert_eq!(swapped[swapped.len() - 1], (Kind::Turn, 4));
    let under_its_corner = aims("1 2 3 8/5 6 7 4/9 10 11 12/13 15 14 0");
    assert_eq!(under_its_corner, [(Kind::Park, 3), (Kind::Beside, 4), (Kind::Turn, 4)]);
}
