//! Par, hints, solutions and reviews. No search holds the saves, so slides go on being saved meanwhile.

mod coach;
pub mod paste;
mod review;
pub mod searches;
mod solution;

use coach::{CoachStep, coach_hint};
use photoslide_puzzle::{Attempt, Game, Plan, Status};
use photoslide_solver::coach::Kind;
use photoslide_store::GameId;
use review::{
    Distance, MeasureDistances, SplitIntoStages, Stages, cancel_review, review_distances, review_stages,
};
use searches::{Purpose, Search};
use solution::{Method, SolutionPlace, Walkthrough, keep_solution_place, solution_place, walkthrough};

use crate::{Core, Fault, Reply, command::commands, games::snapshot::Standing, work::Performer};

commands! {
    par(game: GameId) -> u32;
    shortest_hint(game: GameId) -> Hint;
    coach_hint(game: GameId, held: Option<Kind>) -> CoachStep;
    help_seen(game: GameId) -> Standing;
    walkthrough(game: GameId, method: Method) -> Walkthrough;
    solution_place(game: GameId) -> SolutionPlace;
    keep_solution_place(game: GameId, place: SolutionPlace) -> ();
    review_stages(game: GameId) -> Stages;
    review_distances(game: GameId, from: usize) -> Vec<Distance>;
    cancel_review(game: GameId) -> ();
}

pub const TASKS: &[Performer] = &[Performer::of::<Search>()];
pub const REVIEW_TASKS: &[Performer] =
    &[Performer::of::<SplitIntoStages>(), Performer::of::<MeasureDistances>()];

for_page! { Serialize:
    pub struct Hint {
        /// The sequence number of the board that the hint is for.
        sequence: u32,
        cell: usize,
        moves_left: u32,
        shortest: bool,
    }
}

/// The solver's length for the shuffle under a fixed amount of work, worked out once and then stored.
async fn par(core: &Core, game: GameId) -> Reply<u32> {
    let summary = core.saves(|saves| Ok(saves.store.summary(game)?))?;
    if let Some(par) = summary.par {
        return Ok(par.0);
    }
    let fresh = Game::new(summary.puzzle.start);
    let found = core.run(Search::Par(fresh.start().clone()), &core.searches.of(game, Purpose::Play)).await?;
    core.saves(|saves| {
        saves.with_game(game, |saved, store, _| {
            saved.attempt.offer(&fresh, Plan::new(&found.path, found.is_proven));
            store.set_par(game, found.path.moves())?;
            Ok(found.path.moves().0)
        })
    })
}

/// The next slide of the shortest way that is known. It counts as help once `help_seen` says so.
async fn shortest_hint(core: &Core, game: GameId) -> Reply<Hint> {
    let asked = attempt_to_help(core, game)?;
    let mut found = None;
    if !asked.plan().is_some_and(Plan::is_shortest) {
        let search = Search::Hint(asked.game().board().clone());
        found = Some(core.run(search, &core.searches.of(game, Purpose::Play)).await?);
    }
    core.saves(|saves| {
        saves.with_game(game, |saved, _, _| {
            let (attempt, sequence) = (&mut saved.attempt, saved.sequence);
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

/// From now on, games on this one's start board are assisted. Only the page knows whether a hint came in time
/// to be seen.
async fn help_seen(core: &Core, game: GameId) -> Reply<Standing> {
    core.saves(|saves| saves.add_help(game))
}

/// A game whose mode allows help, and that has not ended.
fn attempt_to_help(core: &Core, game: GameId) -> Reply<Attempt> {
    match core.saves(|saves| saves.game(game))? {
        game if !game.puzzle.mode.rules().help => Err(Fault::OutOfStep),
        game if game.attempt.status() != Status::Playing => Err(Fault::Cancelled),
        game => Ok(game.attempt),
    }
}
