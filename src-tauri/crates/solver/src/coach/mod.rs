//! The method that people are taught, one named step at a time: each row from the top, the last two rows
//! a column at a time, and the last corner. Lines that are finished along the top or left stay so.
//!
//! A step is of one of two sorts. Either any way of getting its tile to its cell is progress, as long as the
//! tiles to keep stay where they are, or it is a short figure that must be followed exactly.
//!
//! ```
//! use photoslide_solver::coach::{self, Kind};
//!
//! let step = coach::step(&"1 0 2/4 5 3/7 8 6".parse()?).unwrap();
//! assert_eq!((step.kind, step.tile, step.cell), (Kind::Turn, 3, 2));
//! assert_eq!(step.path.to_string(), "LU");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod route;
mod technique;

use photoslide_puzzle::{Board, Moves, Path};
use serde::{Deserialize, Serialize};

use crate::{Goal, area::Area};

/// The last cell of a line has no room to be filled alone, so a line's last two tiles go in together.
/// Its end is called the corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "StepKind"))]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    /// Bring a tile home.
    Bring,
    /// Park the last tile but one in the corner.
    Park,
    /// Bring the last tile beside it.
    Beside,
    /// Turn the two in.
    Turn,
    /// Move the last tile out from where parking the other traps it, and park that one.
    Free,
    /// Circle the last three tiles home.
    Corner,
}

impl Kind {
    /// Whether only the exact moves will do.
    pub fn needs_arrows(self) -> bool {
        matches!(self, Self::Turn | Self::Free | Self::Corner)
    }
}

/// Once its slides are made, `tile` is in `cell`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub kind: Kind,
    /// The line that it works toward. A column is one of the last two rows' pairs.
    pub goal: Goal,
    pub tile: u8,
    pub cell: usize,
    /// The tiles to leave alone, in order.
    pub keep: Vec<u8>,
    /// Never empty.
    pub path: Path,
}

/// What to do next, or `None` if the board is solved.
pub fn step(board: &Board) -> Option<Step> {
    step_during(board, None)
}

/// What to do next for a player who is at work on a step of the kind `held`.
pub fn step_during(board: &Board, held: Option<Kind>) -> Option<Step> {
    let area = Area::unfinished(board);
    (!board.is_solved())
        .then(|| technique::next(board, area, area.edges().next().unwrap_or(Goal::Finish), held))
}

/// Every step from this board to the picture.
pub fn steps(board: &Board) -> Vec<Step> {
    let (mut board, mut steps) = (board.clone(), Vec::new());
    while let Some(step) = step(&board) {
        board.follow(&step.path).expect("a route makes only legal moves");
        steps.push(step);
    }
    steps
}

/// The moves that someone makes who follows the method perfectly.
pub fn moves(board: &Board) -> Moves {
    Moves(steps(board).iter().map(|step| step.path.moves().0).sum())
}

/// The method's way to finish one edge of an area.
pub(crate) fn finish_line(board: &Board, area: Area, line: Goal) -> Path {
    let (mut board, mut slides) = (board.clone(), Vec::new());
    while !area.is_finished(line, &board) {
        let step = technique::next(&board, area, line, None);
        board.follow(&step.path).expect("a route makes only legal moves");
        slides.extend(step.path.slides());
    }
    slides.into_iter().collect()
}
