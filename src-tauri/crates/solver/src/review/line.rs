//! A short way to finish one row or column: a beam search over its tiles alone.

use std::{
    collections::HashSet,
    sync::atomic::{AtomicBool, Ordering},
};

use photoslide_puzzle::{Board, Path};

use crate::{
    Goal,
    area::{Area, find},
    coach,
    task::Grid,
};

const WIDTH: usize = 1500;
const LONGEST_LINE: usize = 10;
/// About what it costs to take a tile one cell further, in moves.
const MOVES_PER_CELL: u32 = 3;

/// The cells of the gap and of the line's tiles. Places beyond the line's length hold no cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Position {
    gap: u8,
    tiles: [u8; LONGEST_LINE],
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Node {
    score: u32,
    position: Position,
    /// Its place in the layer before.
    parent: u32,
}

/// Finishes an edge of the area without leaving the area, in no more moves than the coach.
pub fn short_way(board: &Board, area: Area, line: Goal, cancel: &AtomicBool) -> Path {
    let taught = coach::finish_line(board, area, line);
    let (homes, neighbours) = (area.cells(line), area.neighbours());
    let grid = Grid { columns: area.size.columns(), rows: area.size.rows() };
    let steps: Vec<Vec<u32>> =
        (0..grid.cells()).map(|from| (0..grid.cells()).map(|to| grid.steps(from, to)).collect()).collect();
    // Zero only when the line is finished.
    let score = |at: Position| {
        let (mut away, mut nearest) = (0, None::<u32>);
        for (&cell, &home) in at.tiles.iter().zip(&homes).filter(|&(&cell, &home)| usize::from(cell) != home)
        {
            let steps = &steps[usize::from(cell)];
            away += steps[home];
            let from_gap = steps[usize::from(at.gap)];
            nearest = Some(nearest.map_or(from_gap, |nearest| nearest.min(from_gap)));
        }
        MOVES_PER_CELL * away + nearest.unwrap_or(0)
    };

    let mut start = Position { gap: board.gap() as u8, tiles: [u8::MAX; LONGEST_LINE] };
    for (cell, &home) in start.tiles.iter_mut().zip(&homes) {
        *cell = find(board, home) as u8;
    }
    let mut seen = HashSet::from([start]);
    let mut layers = vec![vec![Node { score: score(start), position: start, parent: 0 }]];
    for depth in 0..taught.moves().0 as usize {
        match layers[depth].first() {
            Some(best) if best.score == 0 => return trace(board, &layers),
            Some(_) if !cancel.load(Ordering::Relaxed) => {}
            _ => break,
        }
        let mut children = Vec::new();
        for (parent, Node { position: at, .. }) in (0..).zip(&layers[depth]) {
            for gap in neighbours[usize::from(at.gap)].iter().map(|&cell| cell as u8) {
                let position =
                    Position { gap, tiles: at.tiles.map(|cell| if cell == gap { at.gap } else { cell }) };
                if !seen.contains(&position) {
                    children.push(Node { score: score(position), position, parent });
                }
            }
        }
        children.sort_unstable();
        layers.push(children.into_iter().filter(|child| seen.insert(child.position)).take(WIDTH).collect());
    }
    taught
}

/// The path to the best node of the last layer.
fn trace(board: &Board, layers: &[Vec<Node>]) -> Path {
    let (mut gaps, mut index) = (Vec::new(), 0);
    for layer in layers[1..].iter().rev() {
        gaps.push(usize::from(layer[index].position.gap));
        index = layer[index].parent as usize;
    }
    let mut board = board.clone();
    gaps.into_iter().rev().filter_map(|cell| board.slide_from(cell)).collect()
}
