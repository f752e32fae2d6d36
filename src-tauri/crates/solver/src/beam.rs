//! A beam search on squared distances.

use std::collections::HashSet;

use photoslide_puzzle::{Board, Direction, Path, Slide};

use crate::meter::Meter;

pub fn search(board: &Board, width: usize, depth: u32, meter: &mut Meter) -> Option<Path> {
    let (mut beam, mut seen) = (vec![(0, board.clone(), Path::default())], HashSet::new());
    for _ in 0..depth {
        let mut next = Vec::new();
        for (_, board, path) in &beam {
            meter.spend(1)?;
            for slide in Direction::ALL.map(|direction| Slide { direction, tiles: 1 }) {
                let mut board = board.clone();
                if board.apply(slide).is_ok() && !seen.contains(&board) {
                    let mut path = path.clone();
                    path.push(slide);
                    if board.is_solved() {
                        return Some(path);
                    }
                    next.push((score(&board), board, path));
                }
            }
        }
        next.sort_by_key(|node| node.0);
        beam = next.into_iter().filter(|node| seen.insert(node.1.clone())).take(width).collect();
    }
    None
}

fn score(board: &Board) -> usize {
    let tiles = board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0);
    let places =
        tiles.map(|(cell, &tile)| [cell, usize::from(tile) - 1].map(|cell| board.size().place(cell)));
    places.map(|[at, home]| at.0.abs_diff(home.0).pow(2) + at.1.abs_diff(home.1).pow(2)).sum()
}
