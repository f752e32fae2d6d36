//! The commands that search. None holds the desk meanwhile, so slides go on being saved.

use std::{
    num::NonZeroUsize,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use photoslide_puzzle::{Board, Game, Moves, Plan, Status};
use photoslide_solver::{self as solver, Budget, Metric, Options};

use super::State;
use crate::wire::{Fault, Hint, Method, Proof, Reply, Solution, Stage};

/// Leaves room for saving and drawing within the 150 ms that feel immediate.
const HINT_BUDGET: Duration = Duration::from_millis(50);

/// The solver's length for the shuffle under a fixed amount of work, worked out once and then stored.
#[tauri::command]
pub async fn par(backend: State<'_>, game: u32) -> Reply<u32> {
    let cancel = backend.search_cancel(game);
    backend
        .work(move |backend| {
            let saved = backend.at_desk(|desk| desk.game(game))?;
            if let Some(par) = saved.par {
                return Ok(par.0);
            }
            let fresh = Game::new(saved.attempt.game().start().clone());
            let solution = solver::par(fresh.start(), &cancel).ok_or(Fault::Cancelled)?;
            backend.at_desk(|desk| {
                desk.change(game, |saved, _| {
                    saved.attempt.offer(&fresh, Plan::new(&solution.path, solution.optimal));
                    Ok(saved.par.insert(solution.path.moves()).0)
                })
            })
        })
        .await
}

#[tauri::command]
pub async fn hint(backend: State<'_>, game: u32) -> Reply<Hint> {
    let cancel = backend.search_cancel(game);
    backend
        .work(move |backend| {
            let asked = backend.at_desk(|desk| desk.game(game))?;
            if asked.race {
                return Err(Fault::OutOfStep);
            }
            let options = Options { budget: Budget::Time(HINT_BUDGET), ..options() };
            let proven = asked.attempt.plan().is_some_and(Plan::is_shortest);
            let found = (!proven).then(|| solver::solve(asked.attempt.game().board(), &options, &cancel));
            backend.at_desk(|desk| {
                let sequence = desk.sequence();
                desk.change(game, |saved, _| {
                    if let Some(found) = found {
                        saved.attempt.offer(asked.attempt.game(), Plan::new(&found.path, found.optimal));
                    }
                    let board = saved.attempt.game().board().clone();
                    let plan = saved.attempt.take_hint().ok_or(Fault::Cancelled)?;
                    let cell = board.taps(plan.next_slide().as_slice()).pop().ok_or(Fault::Cancelled)?;
                    Ok(Hint { sequence, cell, moves_left: plan.moves_left().0, shortest: plan.is_shortest() })
                })
            })
        })
        .await
}

/// The solution from the current board of a game that was given up.
#[tauri::command]
pub async fn solve(backend: State<'_>, game: u32, method: Method) -> Reply<Solution> {
    let cancel = backend.search_cancel(game);
    backend
        .work(move |backend| {
            let attempt = backend.at_desk(|desk| desk.game(game))?.attempt;
            match method {
                _ if attempt.status() != Status::GaveUp => Err(Fault::OutOfStep),
                Method::Short => short(attempt.game().board(), attempt.plan(), &cancel),
                Method::Human => Ok(human(attempt.game().board())),
            }
        })
        .await
}

/// Called on leaving a game's screen.
#[tauri::command]
pub async fn cancel_searches(backend: State<'_>, game: u32) -> Reply<()> {
    backend.cancel_searches(|searched| searched == game);
    Ok(())
}

/// Leaves a core to the page, which would otherwise stutter on a device with few.
fn options() -> Options {
    let others = thread::available_parallelism().ok().and_then(|cores| NonZeroUsize::new(cores.get() - 1));
    Options { threads: others.unwrap_or(NonZeroUsize::MIN), ..Options::default() }
}

fn short(board: &Board, plan: Option<&Plan>, cancel: &AtomicBool) -> Reply<Solution> {
    // Only at 3x3 can the fewest taps be proven, and taps are what a player steps through.
    let by_taps = board.size().cells() == 9;
    let (metric, proof) =
        if by_taps { (Metric::Slides, Proof::FewestTaps) } else { (Metric::Moves, Proof::FewestMoves) };
    let found = solver::solve(board, &Options { metric, ..options() }, cancel);
    if cancel.load(Ordering::Relaxed) {
        return Err(Fault::Cancelled);
    }
    // The solution must not be longer than a hint has already promised.
    let promised = plan.filter(|plan| !by_taps && plan.moves_left() < found.path.moves());
    let path = promised.map_or(found.path, Plan::path);
    let (taps, moves) = (board.taps(path.slides()), path.moves().0);
    Ok(Solution { taps, moves, proof: found.optimal.then_some(proof), stages: Vec::new() })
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
