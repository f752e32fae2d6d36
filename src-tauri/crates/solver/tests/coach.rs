//! The coach, held to its promises by replaying its steps.

mod common;

use std::collections::{HashSet, VecDeque};

use common::{all_sizes, distances_3x3, shuffled};
use photoslide_puzzle::{Board, Direction, Level, Slide};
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

/// Makes the coach's first move, and checks what a step promises.
fn make_one_move(board: &mut Board, step: &Step) {
    let (start, mut end) = (board.clone(), board.clone());
    assert!(finished_cells(board).iter().all(|&cell| step.keep.contains(&board.tiles()[cell])), "{start}");
    assert!(step.kind.needs_arrows() || board.tiles()[step.cell] != step.tile, "nothing to do: {start}");
    end.follow(&step.path).unwrap();
    assert_eq!(end.tiles()[step.cell], step.tile, "the aim is missed: {start}");
    board.apply(Slide { tiles: 1, ..step.path.slides()[0] }).unwrap();
    assert!(!step.keep.contains(&start.tiles()[board.gap()]), "a kept tile is moved: {start}");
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
    assert_eq!((finishes.len(), kinds.len()), (181_439, 6));
}

#[test]
fn every_size_and_level_is_finished_by_asking_again_after_each_move() {
    for (columns, rows) in all_sizes() {
        for (level, seed) in Level::ALL.into_iter().zip(0..) {
            let mut board = Board::shuffled_at(shuffled(columns, rows, 0).size(), level, seed);
            let mut passed = HashSet::new();
            while let Some(step) = coach::step(&board) {
                assert!(passed.insert(board.clone()), "the coach goes in circles: {board}");
                make_one_move(&mut board, &step);
            }
        }
    }
}

/// A few taps at random, and then any shortest way of taking the step's tile to its cell. No kept tile moves.
fn go_own_way(board: &mut Board, step: &Step, random: &mut impl FnMut() -> usize) {
    let mut moves_from = |board: &Board| -> Vec<Board> {
        let mut directions = Direction::ALL;
        directions.rotate_left(random() % 4);
        let moved = directions.into_iter().filter_map(|direction| {
            let mut next = board.clone();
            next.apply(Slide { direction, tiles: 1 }).ok().map(|()| next)
        });
        moved.filter(|next| !step.keep.contains(&board.tiles()[next.gap()])).collect()
    };
    for _ in 0..5 {
        *board = moves_from(board).remove(0);
    }
    let (mut queue, mut seen) = (VecDeque::from([board.clone()]), HashSet::new());
    while board.tiles()[step.cell] != step.tile {
        *board = queue.pop_front().expect("the tile can get past the kept ones");
        let key = |board: &Board| (board.gap(), board.tiles().iter().position(|&tile| tile == step.tile));
        queue.extend(moves_from(board).into_iter().filter(|next| seen.insert(key(next))));
    }
}

#[test]
fn a_player_who_goes_by_the_words_and_takes_other_routes_finishes_at_every_size() {
    let circled = ["1 2 3 4/5 6 7 11/14 13 0 8/12 15 10 9", "1 2 11 4/12 0 3 13/15 14 9 6/7 8 5 10"];
    let boards = all_sizes().map(|(columns, rows)| shuffled(columns, rows, 1));
    let boards = boards.chain((0..300).map(|seed| shuffled(4, 4, seed)));
    let mut state = 1_u32;
    let mut random = || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        state as usize >> 16
    };
    for start in boards.chain(circled.map(|board| board.parse().unwrap())) {
        let (mut board, mut steps) = (start.clone(), 0);
        while let Some(step) = coach::step(&board) {
            steps += 1;
            assert!(steps <= 2 * start.size().cells(), "the coach goes in circles from {start}");
            if step.kind.needs_arrows() {
                board.follow(&step.path).unwrap();
            } else {
                go_own_way(&mut board, &step, &mut random);
            }
        }
    }
}

#[test]
fn a_player_who_is_parking_is_left_to_it_until_a_tile_is_really_stuck() {
    let aim = |board: &str, held| {
        coach::step_during(&board.parse().unwrap(), held).map(|step| (step.kind, step.tile))
    };
    let would_stick = "1 2 3 4/5 6 7 11/14 13 0 8/12 15 10 9";
    assert_eq!(aim(would_stick, None), Some((Kind::Free, 8)));
    assert_eq!(aim(would_stick, Some(Kind::Park)), Some((Kind::Park, 7)));
    assert_eq!(aim("1 2 3 4/5 6 7 8/9 14 12 11/13 0 10 15", Some(Kind::Park)), Some((Kind::Free, 10)));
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
