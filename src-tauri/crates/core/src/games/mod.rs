//! Starting a game, and playing it.

pub mod score;
pub mod snapshot;
pub mod types;

use std::sync::{Arc, Weak};

use photoslide_photo::Crop;
use photoslide_puzzle::{Action, Board, Status};
use photoslide_store::{GameId, Kept, Mode, PictureId, Puzzle, Store};
use score::CountMethodMoves;
use snapshot::{Snapshot, Standing};
use types::Setup;
use web_time::Duration;

use crate::{Core, Fault, Reply, album, command::commands, side_by_side, work::Performer};

/// A killed app loses no more of its clock than this.
const CLOCK_SAVING_PERIOD: Duration = Duration::from_secs(3);
/// There are only a few hundred gentle 3x3 boards, so a new shuffle may be one that the player has had help
/// with. It is drawn again up to this many times.
const REDRAWS: usize = 20;

commands! {
    start_game(setup: Setup, chosen: bool) -> Snapshot;
    start_board(picture: PictureId, crop: Crop, board: String, assisted: bool) -> Snapshot;
    play_again(game: GameId) -> Snapshot;
    read_game(game: GameId) -> Snapshot;
    act(game: GameId, sequence: u32, action: Action) -> Standing;
    restart(game: GameId, sequence: u32) -> Standing;
    give_up(game: GameId) -> Standing;
}

pub const TASKS: &[Performer] = &[Performer::of::<CountMethodMoves>()];

/// A game that was not `chosen` came with one tap, and is kept only if it is played.
async fn start_game(core: &Core, setup: Setup, chosen: bool) -> Reply<Snapshot> {
    let size = setup.size.checked()?;
    let shuffle = || Board::shuffled_at(size, setup.level, rand::random());
    let mut start = shuffle();
    for _ in 0..REDRAWS {
        if !core.saves(|saves| Ok(saves.store.has_help(&start)?))? {
            break;
        }
        start = shuffle();
    }
    let Setup { picture, crop, level, .. } = setup;
    let puzzle = Puzzle { picture, crop, start, mode: Mode::Free, level: Some(level) };
    start_free(core, puzzle, if chosen { Kept::AtOnce } else { Kept::OncePlayed }).await
}

/// Starts from a board in the usual notation. It is `assisted` if it came from a solution or a review.
async fn start_board(
    core: &Core,
    picture: PictureId,
    crop: Crop,
    board: String,
    assisted: bool,
) -> Reply<Snapshot> {
    let start: Board = board.parse()?;
    if start.is_solved() {
        return Err(Fault::BadBoard { detail: "the board is solved already".to_owned() });
    }
    if assisted {
        core.saves(|saves| Ok(saves.store.add_help(&start)?))?;
    }
    start_free(core, Puzzle { picture, crop, start, mode: Mode::Free, level: None }, Kept::AtOnce).await
}

/// Adds no game if the picture cannot be shown.
async fn start_free(core: &Core, puzzle: Puzzle, kept: Kept) -> Reply<Snapshot> {
    album::slice(core, &puzzle.picture, puzzle.crop, puzzle.start.size()).await?;
    begin(core, |store| Ok(store.add_game(&puzzle, kept)?)).await
}

/// A new game on the same puzzle.
async fn play_again(core: &Core, game: GameId) -> Reply<Snapshot> {
    begin(core, |store| {
        if !store.summary(game)?.puzzle.mode.rules().restart {
            return Err(Fault::OutOfStep);
        }
        Ok(store.add_attempt(game)?)
    })
    .await
}

/// Hands the page the game that `find_or_add` gives, for it to show.
pub async fn begin(core: &Core, find_or_add: impl FnOnce(&mut Store) -> Reply<GameId>) -> Reply<Snapshot> {
    let game = core.saves(|saves| find_or_add(&mut saves.store).inspect(|&game| saves.hold(game)))?;
    read_game(core, game).await
}

/// A game outlives its picture.
async fn read_game(core: &Core, game: GameId) -> Reply<Snapshot> {
    core.log.tolerate("measuring a shuffle", measure(core, game).await);
    let sliced = core.log.tolerate("cutting a game's tiles", album::sliced(core, game).await);
    core.saves(|saves| {
        let mut snapshot =
            saves.with_game(game, |game, store, now| Snapshot::of(game, store, now, sliced.as_deref()))?;
        snapshot.match_games = side_by_side::saved::games_beside(saves, game)?;
        Ok(snapshot)
    })
}

/// Saves what stars will measure the player against, if it is not saved yet.
async fn measure(core: &Core, game: GameId) -> Reply<()> {
    let summary = core.saves(|saves| Ok(saves.store.summary(game)?))?;
    if summary.method_moves.is_some() {
        return Ok(());
    }
    let moves = core.run(CountMethodMoves(summary.puzzle.start), &Arc::default()).await?;
    core.saves(|saves| Ok(saves.store.set_method_moves(game, moves)?))
}

/// An answer means that the action is on disk.
async fn act(core: &Core, game: GameId, sequence: u32, action: Action) -> Reply<Standing> {
    core.saves(|saves| {
        let match_time = side_by_side::saved::time_of_action(saves, game)?;
        let standing = saves.advance(game, sequence, |attempt, now| {
            if let Some(time) = match_time {
                attempt.catch_up(time, now);
            }
            attempt.act(action, now)
        })?;
        if match_time.is_some() && standing.status == Status::Won {
            core.log.tolerate("noting a match's places", side_by_side::note_places(&mut saves.store));
        }
        Ok(standing)
    })
}

/// Takes a game that goes on back to its start.
async fn restart(core: &Core, game: GameId, sequence: u32) -> Reply<Standing> {
    core.saves(|saves| {
        let is_allowed = saves.store.summary(game)?.puzzle.mode.rules().restart;
        saves.advance(game, sequence, |attempt, _| {
            let restarts = is_allowed && attempt.status() == Status::Playing;
            if restarts {
                attempt.restart();
            }
            restarts
        })
    })
}

async fn give_up(core: &Core, game: GameId) -> Reply<Standing> {
    core.saves(|saves| {
        saves.change(game, |saved, now| {
            saved.attempt.give_up(now);
            Ok(())
        })
    })
}

/// Runs for as long as the core does.
pub async fn keep_saving_the_clock(core: Weak<Core>) {
    loop {
        n0_future::time::sleep(CLOCK_SAVING_PERIOD).await;
        let Some(core) = core.upgrade() else { return };
        core.if_saves_are_open(|saves| saves.save_clocks());
    }
}
