//! A board as the searches see it.

use photoslide_puzzle::{Board, Direction, Path, Slide};

/// One move, as an index into [`Direction::ALL`]: the way the tile travels. `way ^ 1` takes it back.
pub type Way = usize;

/// The rows and columns that a tile crosses in each way.
pub const TRAVEL: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

#[derive(Clone, Copy)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
}

impl Grid {
    pub fn cells(self) -> usize {
        self.columns * self.rows
    }

    pub fn place(self, cell: usize) -> (i32, i32) {
        ((cell / self.columns) as i32, (cell % self.columns) as i32)
    }

    pub fn steps(self, from: usize, to: usize) -> u32 {
        let (from, to) = (self.place(from), self.place(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    /// The cell whose tile would travel `way` to reach `cell`.
    pub fn source(self, cell: usize, way: Way) -> Option<usize> {
        let (row, column) = self.place(cell);
        let row = usize::try_from(row - TRAVEL[way].0).ok().filter(|&row| row < self.rows)?;
        let column = usize::try_from(column - TRAVEL[way].1).ok().filter(|&column| column < self.columns)?;
        Some(row * self.columns + column)
    }
}

/// Tiles are named by the cell that they belong in. The gap may belong anywhere, which lets a search
/// run backward, from the picture to the shuffle.
#[derive(Clone)]
pub struct Task {
    pub grid: Grid,
    pub homes: Vec<u8>,
    pub gap: usize,
    /// Each cell's row and column, to spare inner loops a division.
    pub places: Vec<[u8; 2]>,
    backward: bool,
}

impl Task {
    pub fn new(board: &Board) -> Self {
        let grid = Grid { columns: board.size().columns(), rows: board.size().rows() };
        let last = grid.cells() as u8 - 1;
        let homes = board.tiles().iter().map(|tile| tile.checked_sub(1).unwrap_or(last)).collect();
        let places =
            (0..grid.cells()).map(|cell| <[i32; 2]>::from(grid.place(cell)).map(|at| at as u8)).collect();
        Self { grid, homes, gap: board.gap(), places, backward: false }
    }

    /// The same journey from the other end. It has the same solutions, but a beam finds different ones.
    pub fn reversed(&self) -> Self {
        let mut homes = self.homes.clone();
        for (cell, &home) in self.homes.iter().enumerate() {
            homes[usize::from(home)] = cell as u8;
        }
        Self { homes, gap: self.gap_home(), backward: !self.backward, ..self.clone() }
    }

    pub fn gap_home(&self) -> usize {
        self.homes[self.gap].into()
    }

    /// Moves the tile in `from` into the gap.
    pub fn slide(&mut self, from: usize) {
        self.homes.swap(self.gap, from);
        self.gap = from;
    }

    /// Whether travelling `way` takes the tile in `cell` further from home.
    pub fn is_detour(&self, cell: usize, way: Way) -> bool {
        let [at, home] =
            [cell, self.homes[cell].into()].map(|cell| i32::from(self.places[cell][way / 2 % 2]));
        (home - at) * (way as i32 % 2 * 2 - 1) <= 0
    }

    /// The Manhattan distance.
    pub fn distance(&self) -> u32 {
        let tiles = self.homes.iter().enumerate().filter(|&(cell, _)| cell != self.gap);
        tiles.map(|(cell, &home)| self.grid.steps(cell, home.into())).sum()
    }

    /// Turns moves that solve this task into a path that solves its board.
    pub fn path(&self, ways: &[Way]) -> Path {
        let path: Path = ways.iter().map(|&way| Slide { direction: Direction::ALL[way], tiles: 1 }).collect();
        if self.backward { path.inverse() } else { path }
    }
}
