use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Board, Size};

impl Board {
    /// A board drawn uniformly from the solvable ones that are not nearly solved, which means a
    /// Manhattan distance under the board's columns plus rows.
    ///
    /// A seed gives the same board on every platform and in every release. That is why this uses only
    /// the raw ChaCha8 stream: `rand` may change its own shuffle and ranges between versions.
    pub fn shuffled(size: Size, seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut rng = ChaCha8Rng::from_seed(key);
        loop {
            let board = draw(size, &mut rng);
            if board.distance().0 as usize >= size.columns() + size.rows() {
                return board;
            }
        }
    }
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
