//! Par, hints, solutions and reviews. No search holds the saves, so slides go on being saved meanwhile.

mod coach;
mod paste;
mod review;
pub mod searches;
mod solution;
mod types;

use coach::{CoachStep, coach_hint, coach_step};
use paste::{ReadBoard, read_board};
use photoslide_puzzle::{Attempt, Game, Plan, Status};
use review::{
    Distance, MeasureDistances, SplitIntoStages, Stages, cancel_review, review_distances, review_stages,
};
use searches::{Purpose, Search};
use solution::{SolutionPlace, Walkthrough, keep_solution_place, solution_place, solve, walkthrough};
use types::{Hint, Method, Solution};

use crate::{
    Core, Fault, Reply,
    command::commands,
    games::{snapshot::Standing, types::Size},
    work::Performer,
};

commands! {
    par(game: u32) -> u32;
    hint(game: u32) -> Hint;
    shortest_hint(game: u32) -> Hint;
    coach_hint(game: u32) -> CoachStep;
    hint_shown(game: u32) -> Standing;
    coach_step(size: Size, tiles: Vec<u8>) -> Option<CoachStep>;
    solve(game: u32, method: Method) -> Solution;
    walkthrough(game: u32, method: Method) -> Walkthrough;
    solution_place(game: u32) -> SolutionPlace;
    keep_solution_place(game: u32, place: SolutionPlace) -> ();
    cancel_searches(game: u32) -> ();
    review_stages(game: u32) -> Stages;
    review_distances(game: u32, from: usize) -> Vec<Distance>;
    cancel_review(game: u32) -> ();
    read_board(text: String) -> ReadBoard;
}

pub const TASKS: &[Performer] =
    &[Performer::of::<Search>(), Performer::of::<SplitIntoStages>(), Performer::of::<MeasureDistances>()];

/// The solver's length for the shuffle under a fixed amount of work, worked out once and then stored.
async fn par(core: &Core, game: u32) -> Reply<u32> {
    let saved = core.saves(|saves| saves.game(game))?;
    if let Some(par) = saved.par {
        return Ok(par.0);
    }
    let fresh = Game::new(saved.attempt.game().start().clone());
    let found = core.run(Search::Par(fresh.start().clone()), &core.searches.of(game, Purpose::Play)).await?;
    core.saves(|saves| {
        saves.change(game, |saved, _| {
            saved.attempt.offer(&fresh, Plan::new(&found.path, found.is_proven));
            Ok(saved.par.insert(found.path.moves()).0)
        })
    })
}

/// `shortest_hint` and `hint_shown` in one.
async fn hint(core: &Core, game: u32) -> Reply<Hint> {
    let hint = shortest_hint(core, game).await?;
    hint_shown(core, game).await?;
    Ok(hint)
}

/// The next slide of the shortest way that is known. It counts as help once `hint_shown` says so.
async fn shortest_hint(core: &Core, game: u32) -> Reply<Hint> {
    let asked = attempt_to_help(core, game)?;
    let mut found = None;
    if !asked.plan().is_some_and(Plan::is_shortest) {
        let search = Search::Hint(asked.game().board().clone());
        found = Some(core.run(search, &core.searches.of(game, Purpose::Play)).await?);
    }
    core.saves(|saves| {
        let sequence = saves.sequence();
        saves.change(game, |saved, _| {
            let attempt = &mut saved.attempt;
            if let Some(found) = found {
                attempt.offer(asked.game(), Plan::new(&found.path, found.is_proven));
            }
            let plan =
                attempt.plan().filter(|_| attempt.status() == Status::Playing).ok_or(Fault::Cancelled)?;
            let cell =
                attempt.game().board().taps(plan.next_slide().as_slice()).pop().ok_or(Fault::Cancelled)?;
            Ok(Hint { sequence, cell, moves_left: plan.moves_left().0, shortest: plan.is_shortest() })
        })
    })
}

/// Makes the game an assisted one. Only the page knows whether a hint came in time to be seen.
async fn hint_shown(core: &Core, game: u32) -> Reply<Standing> {
    attempt_to_help(core, game)?;
    core.saves(|saves| {
        saves.change(game, |saved, _| {
            saved.attempt.mark_assisted();
            Ok(())
        })?;
        Standing::of(saves, game)
    })
}

/// Called on leaving a game's screen.
async fn cancel_searches(core: &Core, game: u32) -> Reply<()> {
    core.searches.cancel(game, Purpose::Play);
    Ok(())
}

/// The game on screen, if its mode allows help and it has not ended.
fn attempt_to_help(core: &Core, game: u32) -> Reply<Attempt> {
    core.saves(|saves| match saves.on_screen(game)? {
        open if !open.mode.rules().help => Err(Fault::OutOfStep),
        open if open.saved.attempt.status() != Status::Playing => Err(Fault::Cancelled),
        open => Ok(open.saved.attempt.clone()),
    })
}
