//! Starting a game of the player's own choosing, or another attempt at a puzzle.

use photoslide_puzzle::{Board, Level, Size};
use photoslide_store::{GameId, Kept, Mode, PictureId, PlayerId, Puzzle};

use super::album::{framing, pictures};
use crate::{
    Core, Fault, Reply,
    play::{score::method_moves, types::Setup},
};

/// There are only a few hundred gentle 3x3 boards, so a new shuffle may be one that the player has had help
/// with. It is drawn again up to this many times.
const REDRAWS: usize = 20;

/// A game that was not `chosen` came with one tap, and is kept only if it is played.
pub async fn start_game(core: &Core, player: PlayerId, setup: Setup, chosen: bool) -> Reply<GameId> {
    let start = shuffle(core, player, setup.size.checked()?, setup.level)?;
    let puzzle = Puzzle::new(setup.picture, setup.crop, start, Mode::Free, Some(setup.level));
    start_free(core, player, puzzle, if chosen { Kept::AtOnce } else { Kept::OncePlayed }).await
}

pub fn shuffle(core: &Core, player: PlayerId, size: Size, level: Level) -> Reply<Board> {
    let draw = || Board::shuffled_at(size, level, rand::random());
    let mut start = draw();
    for _ in 0..REDRAWS {
        if !core.read(player, |mine| mine.has_help(&start))? {
            break;
        }
        start = draw();
    }
    Ok(start)
}

/// Starts from a board in the usual notation.
pub async fn start_board(core: &Core, player: PlayerId, picture: PictureId, board: String) -> Reply<GameId> {
    let board = unsolved(&board)?;
    let crop = framing::crop_for_play(core, &picture, board.size()).await;
    start_free(core, player, Puzzle::new(picture, crop, board, Mode::Free, None), Kept::AtOnce).await
}

/// Adds no game if the picture cannot be shown.
async fn start_free(core: &Core, player: PlayerId, mut puzzle: Puzzle, kept: Kept) -> Reply<GameId> {
    pictures::slice(core, player, &puzzle.picture, puzzle.crop, puzzle.start.size()).await?;
    puzzle.method_moves = Some(method_moves(core, &puzzle.start).await?);
    core.play(player, |play| play.begin(|tx| Ok(tx.add_game(player, &puzzle, kept)?)))
}

/// A new game on the whole of the same puzzle.
pub async fn play_again(core: &Core, player: PlayerId, game: GameId) -> Reply<GameId> {
    core.play(player, |play| {
        play.begin(|tx| match tx.of(player).summary(game)? {
            game if game.puzzle.mode.rules().restart => Ok(tx.add_attempt(player, &game)?),
            _ => Err(Fault::OutOfStep),
        })
    })
}

/// A new game on the same puzzle, from a board that its solution or its review has shown.
pub async fn play_from(core: &Core, player: PlayerId, game: GameId, board: String) -> Reply<GameId> {
    let board = unsolved(&board)?;
    let moves = method_moves(core, &board).await?;
    core.play(player, |play| {
        play.begin(|tx| match tx.of(player).summary(game)? {
            game if game.ended_at.is_none() => Err(Fault::OutOfStep),
            game if game.puzzle.start.size() != board.size() => Err(Fault::BadSize),
            game => Ok(tx.add_attempt_from(player, &game, (board, moves))?),
        })
    })
}

fn unsolved(board: &str) -> Reply<Board> {
    let board: Board = board.parse()?;
    if board.is_solved() {
        Err(Fault::BadBoard { detail: "the board is solved already".to_owned() })
    } else {
        Ok(board)
    }
}
