//! What the solver makes of a budget.

mod common;

use std::{
    num::NonZeroUsize,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use common::{all_sizes, published, shuffled, solved, work};
use photoslide_puzzle::Board;
use photoslide_solver::{Budget, Metric, Options, par, solve};

#[test]
fn every_size_is_solved_within_any_budget_and_more_work_is_never_worse_than_none() {
    for (columns, rows) in all_sizes().skip(1) {
        let board = shuffled(columns, rows, 1);
        let unaided = solved(&board, work(0)).path.moves();
        for nodes in [1, 700, 30_000] {
            let solution = solved(&board, work(nodes));
            assert!(solution.path.moves() <= unaided, "{board}");
            assert!(solution.nodes <= nodes + 1000, "{} nodes for {nodes}: {board}", solution.nodes);
        }
    }
}

#[test]
fn a_solved_board_takes_no_moves_in_either_metric() {
    for ((columns, rows), metric) in all_sizes().zip([Metric::Moves, Metric::Slides].into_iter().cycle()) {
        let solution =
            solved(&Board::solved(shuffled(columns, rows, 0).size()), Options { metric, ..work(1000) });
        assert_eq!((solution.path.moves().0, solution.optimal, solution.nodes), (0, true, 0));
    }
}

#[test]
fn a_work_budget_gives_the_same_solution_on_any_number_of_threads() {
    for board in [shuffled(4, 4, 3), shuffled(5, 5, 3), shuffled(7, 6, 3)] {
        let on = |threads| {
            solved(&board, Options { threads: NonZeroUsize::new(threads).unwrap(), ..work(100_000) })
        };
        assert_eq!([on(2), on(9)], [on(1), on(1)]);
    }
}

#[test]
fn a_cancel_ends_an_endless_search_with_a_valid_solution() {
    let options = Options { budget: Budget::Time(Duration::MAX), threads: NonZeroUsize::MAX, ..work(0) };
    for pause in [0, 5, 200].map(Duration::from_millis) {
        let (board, cancel) = (shuffled(9, 9, 1), AtomicBool::new(false));
        let solution = thread::scope(|scope| {
            let search = scope.spawn(|| solve(&board, &options, &cancel));
            // Any moment will do: the pauses only vary it.
            thread::sleep(pause);
            cancel.store(true, Ordering::Relaxed);
            search.join().unwrap()
        });
        assert!(board.is_solved_by(&solution.path) && !solution.optimal);
    }
}

#[test]
fn a_cancelled_search_does_no_work_and_sets_no_par() {
    let (board, cancel) = (shuffled(6, 6, 1), AtomicBool::new(true));
    assert_eq!(solve(&board, &work(u64::MAX), &cancel).nodes, 0);
    assert_eq!(par(&board, &cancel), None);
}

#[test]
fn asking_for_slides_gives_fewer_slides() {
    let slides = |metric| -> u32 {
        let solutions = (0..6).map(|seed| solved(&shuffled(5, 5, seed), Options { metric, ..work(100_000) }));
        solutions.map(|solution| solution.path.slide_count().0).sum()
    };
    assert!(slides(Metric::Slides) * 100 < slides(Metric::Moves) * 90);
}

/// The Manhattan distance is a lower bound, so these hold the beam to something outside itself.
#[test]
fn little_work_comes_close_to_the_manhattan_distance() {
    for (columns, rows, percent) in [(5, 5, 145), (6, 6, 145), (8, 8, 155), (10, 10, 165), (4, 9, 155)] {
        let boards: Vec<_> = (0..5).map(|seed| shuffled(columns, rows, seed)).collect();
        let moves: u32 = boards.iter().map(|board| solved(board, work(200_000)).path.moves().0).sum();
        let distance: u32 = boards.iter().map(|board| board.distance().0).sum();
        assert!(
            moves * 100 <= distance * percent,
            "{columns}x{rows}: {moves} moves for a distance of {distance}"
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn little_work_comes_close_to_published_lengths() {
    for (name, percent) in [("hardest-4x4", 103), ("korf-felner-5x5", 103), ("deepcubea-6x6", 103)] {
        let (mut moves, mut lengths) = (0, 0);
        for (board, length) in published(name).into_iter().take(12) {
            let solution = solved(&board, work(400_000));
            assert!(!solution.optimal || solution.path.moves().0 <= length, "{board}");
            (moves, lengths) = (moves + solution.path.moves().0, lengths + length);
        }
        assert!(moves * 100 <= lengths * percent, "{name}: {moves} moves against {lengths}");
    }
}
