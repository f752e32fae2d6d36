//! The method that people are taught, one named step at a time: each row from the top, the last two rows
//! a column at a time, and the last corner. Lines that are finished along the top or left stay so.
//!
//! A step follows from the board alone. Asked again after any move of a step, the coach gives the rest of
//! that same step.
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

use std::iter;

use photoslide_puzzle::{Board, Moves, Path, Slide};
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
    /// Bring the last tile but one near the corner, where it will help to free the last.
    Near,
    /// Move the last tile out from where parking the other traps it.
    Free,
    /// Circle the last three tiles home.
    Corner,
}

/// Once its slides are made, `tile` is in `cell`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub kind: Kind,
    /// The line that it works toward. A column is one of the last two rows' pairs.
    pub goal: Goal,
    pub tile: u8,
    pub cell: usize,
    /// Never empty.
    pub path: Path,
}

/// What to do next, or `None` if the board is solved.
pub fn step(board: &Board) -> Option<Step> {
    if board.is_solved() {
        return None;
    }
    let area = Area::unfinished(board);
    let planned = technique::next(board, area, area.edges().next().unwrap_or(Goal::Finish));
    // The left column may come right by chance on the way. From then on it must be left alone.
    let (mut board, mut made) = (board.clone(), Vec::new());
    for slide in single_moves(&planned.path) {
        if Area::unfinished(&board) != area {
            let rest = step(&board)?;
            made.extend(rest.path.slides());
            return Some(Step { path: made.into_iter().collect(), ..rest });
        }
        board.apply(slide).expect("a route makes only legal moves");
        made.push(slide);
    }
    Some(planned)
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
        let step = technique::next(&board, area, line);
        board.follow(&step.path).expect("a route makes only legal moves");
        slides.extend(step.path.slides());
    }
    slides.into_iter().collect()
}

fn single_moves(path: &Path) -> impl Iterator<Item = Slide> {
    path.slides().iter().flat_map(|&slide| iter::repeat_n(Slide { tiles: 1, ..slide }, slide.tiles.into()))
}
