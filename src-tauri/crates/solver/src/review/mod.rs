//! Looks back at a game: how far from solved it was after each slide, and what each line of it cost.

mod distances;
mod line;
mod proofs;
mod stages;

use photoslide_puzzle::{Board, Game};

pub use distances::{Distance, distances};
pub use stages::{Stage, stages};

/// The start, and the board after each slide.
fn boards(game: &Game) -> Vec<Board> {
    let mut board = game.start().clone();
    let mut boards = vec![board.clone()];
    for &slide in game.played() {
        board.apply(slide).expect("a game's slides fit");
        boards.push(board.clone());
    }
    boards
}
