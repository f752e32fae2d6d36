use std::time::{Duration, Instant};

use photoslide_puzzle::{Action, Attempt, Board, Game, Moves, Path, Plan, Status};
use proptest::prelude::*;

use crate::{any_board, any_taps, board, seeded};

fn action(number: usize) -> Action {
    match number {
        0..100 => Action::Slide(number),
        100..106 => Action::Undo,
        _ => Action::Redo,
    }
}

fn plan(path: &str, shortest: bool) -> Plan {
    Plan::new(&path.parse().unwrap(), shortest)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn undoing_everything_takes_every_move_back(start in any_board(), taps in any_taps()) {
        let mut game = Game::new(start.clone());
        taps.into_iter().for_each(|cell| _ = game.slide_from(cell));
        let end = game.clone();
        while game.undo().is_some() {}
        prop_assert_eq!((game.board(), game.moves()), (&start, Moves(0)));
        prop_assert_eq!(&Game::resume(start, &end.played().to_vec().into(), 0).unwrap(), &game);
        while game.redo().is_some() {}
        prop_assert_eq!(game, end);
    }

    #[test]
    fn hints_finish_after_any_detour(
        shape in any_board(), scramble in any_taps(), before in any_taps(), during in any_taps(), after in any_taps()
    ) {
        let mut start = Board::solved(shape.size());
        let scramble: Path = scramble.into_iter().filter_map(|cell| start.slide_from(cell)).collect();
        let (mut attempt, now) = (Attempt::new(start), Instant::now());
        let wander = |attempt: &mut Attempt, taps: Vec<usize>| {
            taps.into_iter().for_each(|number| _ = attempt.act(action(number), now));
        };

        // The player goes on sliding while the plan is being made.
        wander(&mut attempt, before);
        let made_for = attempt.game().clone();
        let way_here: Path = scramble.slides().iter().chain(made_for.played()).copied().collect();
        wander(&mut attempt, during);
        attempt.offer(&made_for, Plan::new(&way_here.inverse(), false));
        wander(&mut attempt, after);

        while let Some(plan) = attempt.plan().filter(|_| attempt.status() == Status::Playing).cloned() {
            let cell = attempt.game().board().taps(&[plan.next_slide().unwrap()])[0];
            prop_assert!(attempt.act(Action::Slide(cell), now));
            prop_assert!(attempt.plan().unwrap().moves_left() < plan.moves_left());
        }
        prop_assert_eq!(attempt.status(), Status::Won);
    }
}

#[test]
fn a_plan_gives_way_only_to_a_shorter_one_and_is_shortest_only_while_proven() {
    let (mut attempt, now) = (Attempt::new(board("1 2 3/4 5 6/0 7 8")), Instant::now());
    let game = attempt.game().clone();
    let left = |attempt: &Attempt| attempt.plan().map(|plan| (plan.moves_left().0, plan.is_shortest()));
    let roundabout = "L2DRULDRULDRUL";
    attempt.offer(&game, plan(roundabout, false));
    assert_eq!(left(&attempt), Some((14, false)));
    attempt.offer(&game, plan("L2", true));
    attempt.offer(&game, plan(roundabout, false));
    assert_eq!(left(&attempt), Some((2, true)));
    assert!(attempt.act(Action::Slide(7), now));
    assert_eq!(left(&attempt), Some((1, true)));
    assert!(attempt.act(Action::Slide(4), now));
    assert_eq!(left(&attempt), Some((2, false)));
}

#[test]
fn the_clock_runs_from_the_first_slide_to_the_win_while_the_player_is_there() {
    let (mut attempt, start) = (Attempt::new(board("1 2 3/4 5 6/0 7 8")), Instant::now());
    let at = |seconds| start + Duration::from_secs(seconds);
    attempt.set_attended(true, at(0));
    assert!(attempt.act(Action::Slide(7), at(10)));
    attempt.set_attended(false, at(13));
    attempt.set_attended(true, at(100));
    assert!(attempt.act(Action::Slide(8), at(104)));
    attempt.set_attended(true, at(200));
    assert_eq!((attempt.status(), attempt.elapsed(at(999))), (Status::Won, Duration::from_secs(7)));
    assert!(!attempt.act(Action::Undo, at(999)));
}

#[test]
fn giving_up_is_no_win_and_marks_the_shuffle_across_a_restart() {
    let (mut attempt, now) = (Attempt::new(board("1 2 3/4 5 6/0 7 8")), Instant::now());
    attempt.give_up(now);
    assert!(!attempt.act(Action::Slide(8), now));
    assert_eq!(attempt.status(), Status::GaveUp);
    attempt.restart();
    assert_eq!((attempt.status(), attempt.is_assisted()), (Status::Playing, true));
}
