use std::{collections::HashSet, sync::atomic::AtomicBool};

use photoslide_journey::{Feat, Lesson, STEPS_IN_A_CHAPTER, steps};
use photoslide_solver::{
    self as solver, Goal,
    coach::{self, Kind},
};

fn lesson_for(step: &coach::Step) -> Lesson {
    match (step.kind, step.goal) {
        (Kind::Free, _) => Lesson::Free,
        (Kind::Bring, _) => Lesson::Bring,
        (_, Goal::Column(_)) => Lesson::LastRows,
        (Kind::Park, _) => Lesson::Park,
        (Kind::Beside, _) => Lesson::Beside,
        (Kind::Turn, _) => Lesson::Turn,
        (Kind::Corner, _) => Lesson::Corner,
    }
}

#[test]
fn it_climbs_from_one_move_to_over_200_with_no_cliff() {
    let boards: HashSet<_> = steps().iter().map(|step| &step.board).collect();
    assert_eq!((steps().len(), boards.len()), (9 * STEPS_IN_A_CHAPTER, steps().len()));
    assert_eq!(steps()[0].par.0, 1);
    assert!(steps().last().unwrap().par.0 > 200);
    for pair in steps().windows(2) {
        assert!(pair[1].par.0 <= pair[0].par.0 * 13 / 10 + 3, "step {}", pair[1].number);
    }
}

/// A step keeps the par that it was released with, whatever today's solver makes of it.
#[test]
fn each_par_is_near_the_solvers_and_a_shortest_way_is_proven() {
    for step in steps() {
        let solution = solver::par(&step.board, &AtomicBool::new(false)).unwrap();
        let slack = if solution.optimal { 0 } else { step.par.0 / 25 };
        assert!(step.par.0.abs_diff(solution.path.moves().0) <= slack, "step {}", step.number);
        assert!(solution.optimal || step.feat != Some(Feat::Shortest), "step {}", step.number);
    }
}

#[test]
fn whoever_follows_the_coach_is_within_the_methods_moves() {
    for step in steps() {
        assert!(coach::moves(&step.board) <= step.method_moves, "step {}", step.number);
    }
}

#[test]
fn each_technique_is_taught_where_it_is_first_needed() {
    let mut taught = HashSet::new();
    // The first few take two taps at most, and need no technique.
    for step in steps().iter().skip_while(|step| step.par.0 < 4) {
        let needed: Vec<_> = coach::steps(&step.board).iter().map(lesson_for).collect();
        if let Some(lesson) = step.lesson {
            assert!(taught.insert(lesson) && needed[0] == lesson, "step {}", step.number);
        }
        assert!(needed.iter().all(|lesson| taught.contains(lesson)), "step {}", step.number);
    }
    assert_eq!(taught.len(), 7);
}

#[test]
fn the_released_boards_and_pars_never_change() {
    assert_eq!(steps().iter().map(|step| step.par.0).sum::<u32>(), 3288);
    let tiles = steps().iter().flat_map(|step| step.board.tiles());
    assert_eq!(tiles.fold(0_u32, |sum, &tile| sum.wrapping_mul(31).wrapping_add(tile.into())), 1_902_690_948);
}
