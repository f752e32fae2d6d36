//! Reading a board that a player has typed or pasted.

use photoslide_puzzle::{Board, BoardError, Path};

use crate::{Core, Reply};

for_page! { Serialize:
    pub enum BoardProblem {
        Empty,
        NotATile(String),
        /// The row, counted from 1, that is not as long as the first.
        Ragged(usize),
        Size,
        TooHigh(usize),
        Repeated { tile: u8, missing: u8 },
        Unsolvable,
        Solved,
    }

    pub enum ReadBoard {
        /// In the usual notation.
        Board(String),
        Problem(BoardProblem),
    }
}

/// A review's Copy has the moves on a line after the board. That line is passed over.
pub async fn read_board(_: &Core, text: String) -> Reply<ReadBoard> {
    let lines: Vec<_> = text.lines().filter(|line| line.trim().parse::<Path>().is_err()).collect();
    let problem = match lines.join("\n").parse::<Board>() {
        Ok(board) if board.is_solved() => BoardProblem::Solved,
        Ok(board) => return Ok(ReadBoard::Board(board.to_string())),
        Err(BoardError::Empty) => BoardProblem::Empty,
        Err(BoardError::NotATile(word)) => BoardProblem::NotATile(word),
        Err(BoardError::Ragged { row, .. }) => BoardProblem::Ragged(row),
        Err(BoardError::NotSquare(_) | BoardError::Size(_) | BoardError::WrongCount { .. }) => {
            BoardProblem::Size
        }
        Err(BoardError::TooHigh { tile, .. }) => BoardProblem::TooHigh(tile),
        Err(BoardError::Repeated { tile, missing }) => BoardProblem::Repeated { tile, missing },
        Err(BoardError::Unsolvable) => BoardProblem::Unsolvable,
    };
    Ok(ReadBoard::Problem(problem))
}
