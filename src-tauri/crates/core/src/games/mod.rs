//! Starting a game, and playing it.

pub mod mode;
pub mod open_game;
pub mod score;
pub mod snapshot;
pub mod types;

use std::sync::{Arc, Weak};

use mode::Mode;
use open_game::Beginning;
use photoslide_puzzle::Board;
use score::CountMethodMoves;
use snapshot::{Snapshot, Standing};
use types::{Action, Crop, Setup, Source};
use web_time::Duration;

use crate::{Core, Fault, Reply, command::commands, library, photos, work::Performer};

/// A killed app loses no more of its clock than this.
const CLOCK_SAVING_PERIOD: Duration = Duration::from_secs(3);

commands! {
    start_game(setup: Setup) -> Snapshot;
    start_board(picture: String, crop: Crop, board: String, assisted: bool) -> Snapshot;
    open_game(game: u32) -> Snapshot;
    close_game(game: u32) -> ();
    delete_game(game: u32) -> ();
    act(game: u32, sequence: u32, action: Action) -> Standing;
    restart(game: u32, sequence: u32) -> ();
    give_up(game: u32) -> Standing;
}

pub const TASKS: &[Performer] = &[Performer::of::<CountMethodMoves>()];

async fn start_game(core: &Core, setup: Setup) -> Reply<Snapshot> {
    let level = setup.level();
    let board = Board::shuffled_at(setup.size.checked()?, level, rand::random());
    let picture = photos::keep(core, &setup.source)?;
    let beginning =
        Beginning { picture, crop: setup.crop, board, mode: Mode::Free, level: Some(level), assisted: false };
    let snapshot = start(core, beginning).await?;
    // Only now, so that a Start that failed can be tried again.
    if let Source::Pick(pick) = setup.source {
        core.import.discard_if(pick);
    }
    Ok(snapshot)
}

/// Starts from a board in the usual notation.
async fn start_board(
    core: &Core,
    picture: String,
    crop: Crop,
    board: String,
    assisted: bool,
) -> Reply<Snapshot> {
    let board: Board = board.parse()?;
    if board.is_solved() {
        return Err(Fault::BadBoard { detail: "the board is solved already".to_owned() });
    }
    start(core, Beginning { picture, crop, board, mode: Mode::Free, level: None, assisted }).await
}

/// Adds a game and puts it on screen, unless its picture cannot be shown.
pub async fn start(core: &Core, beginning: Beginning) -> Reply<Snapshot> {
    library::slice(core, &beginning.picture, beginning.crop, beginning.board.size()).await?;
    let game = core.saves(|saves| beginning.add_to(&mut saves.store))?;
    open_game(core, game).await
}

/// Puts a game on screen, or says again how it stands. A game outlives its picture.
pub async fn open_game(core: &Core, game: u32) -> Reply<Snapshot> {
    core.log.tolerate("measuring a shuffle", measure(core, game).await);
    let sliced = core.log.tolerate("cutting a game's tiles", library::sliced(core, game).await);
    core.saves(|saves| {
        saves.open_game(game)?;
        Snapshot::of(saves, game, sliced.as_deref())
    })
}

/// Saves what stars will measure the player against, if it is not saved yet.
async fn measure(core: &Core, game: u32) -> Reply<()> {
    let unmeasured = core.saves(|saves| match saves.store.summary::<Mode>(game)?.method_moves {
        Some(_) => Ok(None),
        None => Ok(Some(saves.game(game)?.attempt.game().start().clone())),
    })?;
    let Some(start) = unmeasured else { return Ok(()) };
    let moves = core.run(CountMethodMoves(start), &Arc::default()).await?;
    core.saves(|saves| Ok(saves.store.set_method_moves(game, moves)?))
}

async fn close_game(core: &Core, game: u32) -> Reply<()> {
    core.saves(|saves| {
        if saves.on_screen(game).is_ok() {
            saves.close_game();
        }
        Ok(())
    })
}

async fn delete_game(core: &Core, game: u32) -> Reply<()> {
    core.saves(|saves| saves.delete(|store| Ok(store.delete_game(game)?)))
}

/// An answer means that the action is on disk.
async fn act(core: &Core, game: u32, sequence: u32, action: Action) -> Reply<Standing> {
    core.saves(|saves| {
        saves.advance(game, sequence, |attempt, now| attempt.act(action.into(), now))?;
        Standing::of(saves, game)
    })
}

async fn restart(core: &Core, game: u32, sequence: u32) -> Reply<()> {
    core.saves(|saves| {
        if !saves.on_screen(game)?.mode.rules().restart {
            return Err(Fault::OutOfStep);
        }
        saves.advance(game, sequence, |attempt, _| {
            attempt.restart();
            true
        })
    })
}

async fn give_up(core: &Core, game: u32) -> Reply<Standing> {
    core.saves(|saves| {
        saves.change(game, |saved, now| {
            saved.attempt.give_up(now);
            Ok(())
        })?;
        Standing::of(saves, game)
    })
}

/// Runs for as long as the core does.
pub async fn keep_saving_the_clock(core: Weak<Core>) {
    loop {
        n0_future::time::sleep(CLOCK_SAVING_PERIOD).await;
        let Some(core) = core.upgrade() else { return };
        core.if_saves_are_open(|saves| saves.save_clock());
    }
}
