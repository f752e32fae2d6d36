//! Quick tests that also run as ARM64. Players compare themselves with par, so it must not depend on the
//! device. A change to the search or its weights may change these figures; a change of machine may not.

mod common;

use std::sync::atomic::AtomicBool;

use common::{shuffled, solved, work};
use photoslide_solver::{Solution, par};

fn figures(solution: &Solution) -> (u32, u32, bool, u64) {
    (solution.path.moves().0, solution.path.slide_count().0, solution.optimal, solution.nodes)
}

#[test]
fn par_is_the_same_on_every_machine() {
    let found = [(3, 3), (3, 4), (4, 4), (5, 5)].map(|(columns, rows)| {
        let board = shuffled(columns, rows, 1);
        let solution = par(&board, &AtomicBool::new(false)).unwrap();
        assert!(board.is_solved_by(&solution.path));
        figures(&solution)
    });
    assert_eq!(
        found,
        [(24, 17, true, 43), (38, 31, true, 46_418), (52, 38, true, 13_305), (99, 68, false, 1_275_001)]
    );
}

#[test]
fn a_work_budget_gives_the_same_solution_on_every_machine() {
    let found = [(6, 6), (7, 8), (10, 10)]
        .map(|(columns, rows)| figures(&solved(&shuffled(columns, rows, 1), work(80_000))));
    assert_eq!(found, [(187, 114, false, 74_483), (354, 234, false, 76_353), (1082, 690, false, 80_012)]);
}

/// Exhaustive search shows that these two, and no others, need 31 moves.
#[test]
fn the_hardest_3x3_boards_take_31_moves() {
    for board in ["6 4 7/8 5 0/3 2 1", "8 6 7/2 5 4/3 0 1"] {
        assert_eq!(solved(&board.parse().unwrap(), work(0)).path.moves().0, 31);
    }
}
