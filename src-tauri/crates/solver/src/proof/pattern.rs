//! The layout of the 4x4 pattern database. The build script shares this file.
//!
//! For every placing of seven tiles, the database holds the moves that they need beyond their Manhattan
//! distance, halved, in two bits. A placing is a set of occupied cells and the tiles' order along them.

/// Where the pattern's tiles belong: the bottom two rows.
pub const HOMES: [u8; TILES] = [8, 9, 10, 11, 12, 13, 14];
pub const TILES: usize = 7;
/// The ways to choose 7 cells of 16, and to order 7 tiles.
pub const SETS: usize = 11_440;
pub const ORDERS: usize = 5_040;

/// A move along a row keeps the order and hardly changes the set's rank, so its entry lies close by.
pub const fn entry(set: usize, order: usize) -> usize {
    order * SETS + set
}

/// Indexes the table of the orders that follow when the tile in place `from` passes to place `to`.
pub const fn reordering(order: usize, from: usize, to: usize) -> usize {
    (from * TILES + to) * ORDERS + order
}

/// The lexicographic rank of a permutation.
pub fn order(tiles: &[u8]) -> usize {
    let smaller_after = |at: usize| tiles[at..].iter().filter(|&&tile| tile < tiles[at]).count();
    (0..tiles.len()).fold(0, |rank, at| rank * (tiles.len() - at) + smaller_after(at))
}
