use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Board, Direction, Level, Size, Slide};

impl Board {
    /// A board drawn uniformly from the solvable ones that are not nearly solved, which means a
    /// Manhattan distance under the board's columns plus rows.
    ///
    /// A seed gives the same board on every platform and in every release. That is why this uses only
    /// the raw ChaCha8 stream: `rand` may change its own shuffle and ranges between versions.
    pub fn shuffled(size: Size, seed: u64) -> Self {
        let mut rng = stream(seed);
        loop {
            let board = draw(size, &mut rng);
            if board.distance().0 as usize >= size.columns() + size.rows() {
                return board;
            }
        }
    }

    /// A shuffle of the given level. As with [`Board::shuffled`], a seed gives the same board for ever.
    pub fn shuffled_at(size: Size, level: Level, seed: u64) -> Self {
        let mut rng = stream(seed);
        let (columns, rows) = (size.columns() as u32, size.rows() as u32);
        match level {
            Level::Gentle => {
                // Every move adds to the Manhattan distance, so the way back is exactly as long.
                let side = columns.min(rows);
                let moves = 2 * side + below(side + 1, &mut rng);
                walk_away(size, moves, moves, &mut rng)
            }
            Level::Medium => {
                // A full shuffle needs about 4/9 of this product. The walk is a little over half of
                // that, because the way back has short cuts.
                let moves = (columns + rows) * (columns * rows - 1) / 4 + below(2, &mut rng);
                walk_away(size, moves, moves / 2 + 4, &mut rng)
            }
            Level::Full => Self::shuffled(size, seed),
        }
    }
}

fn stream(seed: u64) -> ChaCha8Rng {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    ChaCha8Rng::from_seed(key)
}

/// Walks from the picture, again and again until a walk ends at a Manhattan distance of `least` or more.
fn walk_away(size: Size, moves: u32, least: u32, rng: &mut impl Rng) -> Board {
    loop {
        let mut board = Board::solved(size);
        let mut way_back = None;
        for _ in 0..moves {
            let mut choices = onward(&board, way_back);
            let (slide, next) = choices.swap_remove(below(choices.len() as u32, rng) as usize);
            board = next;
            way_back = Some(slide.inverse());
        }
        if board.distance().0 >= least {
            return board;
        }
    }
}

/// The moves that take a tile further from home, or if there is none, all but the way back.
fn onward(board: &Board, way_back: Option<Slide>) -> Vec<(Slide, Board)> {
    let mut choices = Vec::new();
    for slide in Direction::ALL.map(|direction| Slide { direction, tiles: 1 }) {
        let mut next = board.clone();
        if Some(slide) != way_back && next.apply(slide).is_ok() {
            choices.push((slide, next));
        }
    }
    let furthest = choices.iter().map(|(_, next)| next.distance()).max();
    choices.retain(|(_, next)| Some(next.distance()) == furthest);
    choices
}

fn draw(size: Size, rng: &mut impl Rng) -> Board {
    let mut tiles = Board::solved(size).tiles().to_vec();
    for last in (1..tiles.len()).rev() {
        tiles.swap(last, below(last as u32 + 1, rng) as usize);
    }
    Board::new(size, &tiles).unwrap_or_else(|_| {
        // This swap pairs each unsolvable board with one solvable board, so the draw stays uniform.
        let first = if tiles[..2].contains(&0) { 2 } else { 0 };
        tiles.swap(first, first + 1);
        Board::new(size, &tiles).expect("one swap mends the parity")
    })
}

/// A number under `bound`, with no bias toward the low ones.
fn below(bound: u32, rng: &mut impl Rng) -> u32 {
    loop {
        let number = rng.next_u32();
        if number < u32::MAX - u32::MAX % bound {
            return number % bound;
        }
    }
}
