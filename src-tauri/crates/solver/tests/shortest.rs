//! Claims of `optimal`, held against searches that share no code with the solver and against published lengths.

mod common;

use std::{
    collections::{BTreeMap, HashMap},
    num::NonZeroUsize,
    time::Duration,
};

use common::{published, shuffled, solved, work};
use photoslide_puzzle::{Board, Direction, Size, Slide};
use photoslide_solver::{Budget, Metric, Options};

/// Dijkstra's search from the goal, where `cost` prices a slide of so many tiles.
fn exhaustive_3x3(cost: fn(u32) -> (u32, u32)) -> HashMap<Board, (u32, u32)> {
    let (mut costs, goal) = (HashMap::new(), Board::solved(Size::new(3, 3).unwrap()));
    let mut queue = BTreeMap::from([((0, 0), vec![goal])]);
    while let Some((so_far, boards)) = queue.pop_first() {
        for board in boards {
            if costs.contains_key(&board) {
                continue;
            }
            let (row, column) = (board.gap() / 3, board.gap() % 3);
            for cell in
                [1, 2].into_iter().flat_map(|n| [(row + n) % 3 * 3 + column, row * 3 + (column + n) % 3])
            {
                let mut next = board.clone();
                let step = cost(next.slide_from(cell).unwrap().tiles.into());
                queue.entry((so_far.0 + step.0, so_far.1 + step.1)).or_default().push(next);
            }
            costs.insert(board, so_far);
        }
    }
    assert_eq!(costs.len(), 181_440);
    costs
}

#[test]
fn a_3x3_takes_the_fewest_moves_and_then_the_fewest_slides() {
    let costs = exhaustive_3x3(|tiles| (tiles, 1));
    for board in (0..3000).map(|seed| shuffled(3, 3, seed)) {
        let solution = solved(&board, work(0));
        assert_eq!((solution.path.moves().0, solution.path.slide_count().0), costs[&board], "{board}");
        assert!(solution.optimal);
    }
}

#[test]
fn a_3x3_takes_the_fewest_slides_and_then_the_fewest_moves() {
    let costs = exhaustive_3x3(|tiles| (1, tiles));
    for board in (0..3000).map(|seed| shuffled(3, 3, seed)) {
        let solution = solved(&board, Options { metric: Metric::Slides, ..work(0) });
        assert_eq!((solution.path.slide_count().0, solution.path.moves().0), costs[&board], "{board}");
        assert!(solution.optimal);
    }
}

/// Depth-first search with no more than the Manhattan distance to guide it.
fn is_solvable_in(board: &mut Board, moves: u32, last: Option<Slide>) -> bool {
    let distance = board.distance().0;
    if distance == 0 || distance > moves {
        return distance == 0;
    }
    Direction::ALL.into_iter().map(|direction| Slide { direction, tiles: 1 }).any(|slide| {
        last != Some(slide.inverse()) && board.apply(slide).is_ok() && {
            let found = is_solvable_in(board, moves - 1, Some(slide));
            board.apply(slide.inverse()).unwrap();
            found
        }
    })
}

/// The board that lies `moves` from the end of the human method.
fn nearly_solved(columns: usize, rows: usize, seed: u64, moves: usize) -> Board {
    let mut board = Board::solved(Size::new(columns, rows).unwrap());
    let back = solved(&shuffled(columns, rows, seed), work(0)).path.inverse();
    let steps = back.slides().iter().flat_map(|&slide| vec![Slide { tiles: 1, ..slide }; slide.tiles.into()]);
    steps.take(moves).for_each(|step| board.apply(step).unwrap());
    board
}

#[test]
fn nearly_solved_boards_of_any_shape_are_proven_and_plain_search_finds_nothing_shorter() {
    for (columns, rows) in [(4, 4), (3, 4), (5, 3), (5, 5), (4, 7), (10, 10)] {
        for seed in 0..12 {
            let mut board = nearly_solved(columns, rows, seed, 2 * seed as usize + 3);
            let solution = solved(&board, work(5_000_000));
            assert!(solution.optimal && solution.nodes < 500_000, "{board}: {solution:?}");
            assert!(!is_solvable_in(&mut board, solution.path.moves().0 - 1, None), "{board}");
        }
    }
}

#[test]
fn a_board_and_its_transpose_are_proven_to_the_same_length_on_any_number_of_threads() {
    let threaded =
        Options { budget: Budget::Time(Duration::MAX), threads: NonZeroUsize::new(3).unwrap(), ..work(0) };
    for (columns, rows, seed) in (0..10).flat_map(|seed| [(4, 4, seed), (3, 4, seed)]) {
        let board = shuffled(columns, rows, seed);
        let mirror = |cell: usize| cell % columns * rows + cell / columns;
        let mut tiles = vec![0; columns * rows];
        for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            tiles[mirror(cell)] = mirror(usize::from(tile) - 1) as u8 + 1;
        }
        let transpose = Board::new(Size::new(rows, columns).unwrap(), &tiles).unwrap();
        let (first, second) = (solved(&board, work(50_000_000)), solved(&transpose, threaded));
        assert!(first.optimal && second.optimal, "{board}");
        assert_eq!(first.path.moves(), second.path.moves(), "{board}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn korfs_hundred_boards_are_proven_at_their_published_lengths() {
    for (board, length) in published("korf-4x4") {
        let solution = solved(&board, work(10_000_000));
        assert_eq!((solution.path.moves().0, solution.optimal), (length, true), "{board}");
    }
}

#[test]
fn a_search_cut_short_claims_nothing_false() {
    let mut unproven = 0;
    for board in (0..12).map(|seed| shuffled(4, 4, seed)) {
        let shortest = solved(&board, work(50_000_000)).path.moves();
        for solution in [0, 300, 3_000, 10_000, 30_000].map(|nodes| solved(&board, work(nodes))) {
            assert!(solution.path.moves() >= shortest, "{board}");
            assert!(!solution.optimal || solution.path.moves() == shortest, "{board}");
            unproven += u32::from(solution.path.moves() > shortest);
        }
    }
    assert!(unproven > 12, "these budgets no longer cut the search short");
}
