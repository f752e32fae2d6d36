//! Exact 3x3 solutions, read from tables of every board's distance.

mod position;

use std::sync::LazyLock;

use photoslide_puzzle::{Board, Moves, Path};

use crate::{Metric, Solution};
use position::Position;

/// A browser works a table out in far less time than it would take to download.
macro_rules! table {
    ($file:literal, $reach:literal) => {
        LazyLock::new(|| {
            #[cfg(target_arch = "wasm32")]
            return position::distances($reach).leak();
            #[cfg(not(target_arch = "wasm32"))]
            include_bytes!(concat!(env!("OUT_DIR"), $file))
        })
    };
}

static MOVES: LazyLock<&[u8]> = table!("/three_moves", 1);
static SLIDES: LazyLock<&[u8]> = table!("/three_slides", 2);

/// The fewest moves that solve the board, or `None` for any other size.
pub fn distance(board: &Board) -> Option<Moves> {
    Some(Moves(MOVES[Position(board.tiles().try_into().ok()?).rank()].into()))
}

/// The best path by `metric` and then by the other count, or `None` for any other size.
pub fn solve(board: &Board, metric: Metric) -> Option<Solution> {
    // Only 3x3 has nine cells.
    let start = Position(board.tiles().try_into().ok()?);
    let (distances, reach) = match metric {
        Metric::Moves => (*MOVES, 1),
        Metric::Slides => (*SLIDES, 2),
    };
    let (mut walks, mut nodes) = (vec![(start, Vec::new())], 0);
    for left in (0..distances[start.rank()]).rev() {
        nodes += walks.len() as u64;
        let onward = walks.iter().flat_map(|(position, taps)| {
            let closer = position.taps(reach).filter(|(_, next)| distances[next.rank()] == left);
            closer.map(|(cell, next)| (next, [taps.as_slice(), &[cell]].concat()))
        });
        walks = onward.collect();
    }
    let paths = walks.into_iter().map(|(_, taps)| {
        let mut board = board.clone();
        taps.into_iter().filter_map(|cell| board.slide_from(cell)).collect::<Path>()
    });
    Some(Solution { path: paths.min_by_key(|path| metric.cost(path))?, optimal: true, nodes })
}
