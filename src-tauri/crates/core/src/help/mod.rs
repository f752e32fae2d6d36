//! Par, hints and solutions. No search holds the saves, so slides go on being saved meanwhile.

pub mod searches;
mod types;

use photoslide_puzzle::{Attempt, Board, Game, Moves, Plan, Status};
use photoslide_solver as solver;
use searches::Search;
use types::{Hint, Method, Proof, Solution, Stage};

use crate::{Core, Fault, Reply, command::commands, work::Performer};

commands! {
    par(game: u32) -> u32;
    hint(game: u32) -> Hint;
    solve(game: u32, method: Method) -> Solution;
    cancel_searches(game: u32) -> ();
}

pub const TASKS: &[Performer] = &[Performer::of::<Search>()];

/// The solver's length for the shuffle under a fixed amount of work, worked out once and then stored.
async fn par(core: &Core, game: u32) -> Reply<u32> {
    let saved = core.saves(|saves| saves.game(game))?;
    if let Some(par) = saved.par {
        return Ok(par.0);
    }
    let fresh = Game::new(saved.attempt.game().start().clone());
    let found = core.run(Search::Par(fresh.start().clone()), &core.searches.of(game)).await?;
    core.saves(|saves| {
        saves.change(game, |saved, _| {
            saved.attempt.offer(&fresh, Plan::new(&found.path, found.is_proven));
            Ok(saved.par.insert(found.path.moves()).0)
        })
    })
}

async fn hint(core: &Core, game: u32) -> Reply<Hint> {
    let asked = core.saves(|saves| match saves.on_screen(game)? {
        open if open.mode.rules().help => Ok(open.saved.attempt.clone()),
        _ => Err(Fault::OutOfStep),
    })?;
    let mut found = None;
    if !asked.plan().is_some_and(Plan::is_shortest) {
        found = Some(core.run(Search::Hint(asked.game().board().clone()), &core.searches.of(game)).await?);
    }
    core.saves(|saves| {
        let sequence = saves.sequence();
        saves.change(game, |saved, _| {
            if let Some(found) = found {
                saved.attempt.offer(asked.game(), Plan::new(&found.path, found.is_proven));
            }
            let board = saved.attempt.game().board().clone();
            let plan = saved.attempt.take_hint().ok_or(Fault::Cancelled)?;
            let cell = board.taps(plan.next_slide().as_slice()).pop().ok_or(Fault::Cancelled)?;
            Ok(Hint { sequence, cell, moves_left: plan.moves_left().0, shortest: plan.is_shortest() })
        })
    })
}

/// The solution from the current board of a game that was given up.
async fn solve(core: &Core, game: u32, method: Method) -> Reply<Solution> {
    let attempt = core.saves(|saves| saves.game(game))?.attempt;
    match method {
        _ if attempt.status() != Status::GaveUp => Err(Fault::OutOfStep),
        Method::Short => short(core, game, &attempt).await,
        Method::Human => Ok(human(attempt.game().board())),
    }
}

/// Called on leaving a game's screen.
async fn cancel_searches(core: &Core, game: u32) -> Reply<()> {
    core.searches.cancel(game);
    Ok(())
}

async fn short(core: &Core, game: u32, attempt: &Attempt) -> Reply<Solution> {
    let board = attempt.game().board();
    // Only at 3x3 can the fewest taps be proven, and taps are what a player steps through.
    let by_taps = board.size().cells() == 9;
    let (search, proof) = if by_taps {
        (Search::FewestTaps(board.clone()), Proof::FewestTaps)
    } else {
        (Search::FewestMoves(board.clone()), Proof::FewestMoves)
    };
    let found = core.run(search, &core.searches.of(game)).await?;
    // The solution must not be longer than a hint has already promised.
    let promised = attempt.plan().filter(|plan| !by_taps && plan.moves_left() < found.path.moves());
    let path = promised.map_or(found.path, Plan::path);
    let (taps, moves) = (board.taps(path.slides()), path.moves().0);
    Ok(Solution { taps, moves, proof: found.is_proven.then_some(proof), stages: Vec::new() })
}

fn human(board: &Board) -> Solution {
    let (mut slides, mut stages, mut moves) = (Vec::new(), Vec::new(), Moves(0));
    for stage in solver::human(board) {
        stages.push(Stage { goal: stage.goal.into(), start: slides.len() });
        slides.extend(stage.path.slides());
        moves.0 += stage.path.moves().0;
    }
    Solution { taps: board.taps(&slides), moves: moves.0, proof: None, stages }
}
