use crate::{Direction, Moves, Path, Size, SizeError, Slide};

/// An arrangement that can be slid back into the picture.
///
/// Cells count from 0 in reading order. Tile `t` belongs in cell `t - 1`; the gap is 0 and belongs last.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    tiles: Box<[u8]>,
    gap: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("the board is empty: write it like 1 2 3/4 5 6/7 8 0")]
    Empty,
    #[error("the text is over the limit of 1 MB for one board")]
    TooLong,
    #[error("these are only moves: the board that they are for is missing")]
    OnlyMoves,
    #[error("the tiles have no spaces between them: write it like 1 2 3/4 5 6/7 8 0")]
    NoSpaces,
    #[error("the board has no gap: write it as 0 or _")]
    NoGap,
    #[error("a row is missing from the board")]
    MissingRow,
    #[error("{0:?} is not a tile: write numbers, with 0 or _ for the gap and / between rows")]
    NotATile(String),
    #[error("row {row} has {found} tiles but row 1 has {expected}")]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("{0} tiles do not make a square board of 3x3 to 10x10: put / between the rows")]
    NotSquare(usize),
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("a {size} board has {} cells, not {found}", size.cells())]
    WrongCount { size: Size, found: usize },
    #[error("tile {tile} is too high: a {size} board has tiles 1 to {} and 0 for the gap", size.cells() - 1)]
    TooHigh { tile: usize, size: Size },
    #[error("tile {tile} appears twice and tile {missing} is missing")]
    Repeated { tile: u8, missing: u8 },
    #[error("the board is unsolvable: no slides can mend it unless two tiles are swapped")]
    Unsolvable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the slide {0} does not fit the board")]
pub struct IllegalSlide(pub Slide);

impl Board {
    pub fn solved(size: Size) -> Self {
        let tiles = (1..size.cells() as u8).chain([0]).collect();
        Self { size, tiles, gap: size.cells() - 1 }
    }

    /// Takes the tiles in reading order.
    pub fn new(size: Size, tiles: &[u8]) -> Result<Self, BoardError> {
        if tiles.len() != size.cells() {
            return Err(BoardError::WrongCount { size, found: tiles.len() });
        }
        if let Some(&tile) = tiles.iter().find(|&&tile| usize::from(tile) >= size.cells()) {
            return Err(BoardError::TooHigh { tile: tile.into(), size });
        }
        let mut counts = [0; Size::MAX_CELLS];
        tiles.iter().for_each(|&tile| counts[usize::from(tile)] += 1);
        let first = |wanted: fn(u8) -> bool| counts.iter().position(|&count| wanted(count));
        if let (Some(tile), Some(missing)) = (first(|count| count > 1), first(|count| count == 0)) {
            return Err(BoardError::Repeated { tile: tile as u8, missing: missing as u8 });
        }
        let gap = tiles.iter().position(|&tile| tile == 0).expect("every tile is there once");
        let board = Self { size, tiles: tiles.into(), gap };
        if board.has_solvable_parity() { Ok(board) } else { Err(BoardError::Unsolvable) }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    pub fn gap(&self) -> usize {
        self.gap
    }

    pub fn is_solved(&self) -> bool {
        self.tiles.iter().enumerate().all(|(cell, &tile)| self.home(tile) == cell)
    }

    /// How many tiles are in their own cell.
    pub fn placed(&self) -> u8 {
        self.tiles.iter().enumerate().filter(|&(cell, &tile)| usize::from(tile) == cell + 1).count() as u8
    }

    /// The Manhattan distance: a lower bound on the moves that are left.
    pub fn distance(&self) -> Moves {
        let tiles = self.tiles.iter().enumerate().filter(|&(_, &tile)| tile != 0);
        Moves(tiles.map(|(cell, &tile)| self.size.steps_between(cell, self.home(tile)) as u32).sum())
    }

    /// Pushes every tile between `cell` and the gap, or returns `None` if they share no line.
    pub fn slide_from(&mut self, cell: usize) -> Option<Slide> {
        if cell >= self.size.cells() {
            return None;
        }
        let ((row, column), (gap_row, gap_column)) = (self.size.place(cell), self.size.place(self.gap));
        let direction = match (row == gap_row, column == gap_column) {
            (true, false) if column > gap_column => Direction::Left,
            (true, false) => Direction::Right,
            (false, true) if row > gap_row => Direction::Up,
            (false, true) => Direction::Down,
            _ => return None,
        };
        let slide = Slide { direction, tiles: self.size.steps_between(cell, self.gap) as u8 };
        self.apply(slide).ok().map(|()| slide)
    }

    /// Makes the slide. The gap ends in the cell that a player would have tapped.
    pub fn apply(&mut self, slide: Slide) -> Result<(), IllegalSlide> {
        let ((row, column), columns) = (self.size.place(self.gap), self.size.columns());
        let (room, step) = match slide.direction {
            Direction::Up => (self.size.rows() - 1 - row, columns as isize),
            Direction::Down => (row, -(columns as isize)),
            Direction::Left => (columns - 1 - column, 1),
            Direction::Right => (column, -1),
        };
        if !(1..=room).contains(&slide.tiles.into()) {
            return Err(IllegalSlide(slide));
        }
        for _ in 0..slide.tiles {
            let next = self.gap.wrapping_add_signed(step);
            self.tiles.swap(self.gap, next);
            self.gap = next;
        }
        Ok(())
    }

    /// Makes each slide in turn, and stops at the first that does not fit.
    pub fn follow(&mut self, path: &Path) -> Result<(), IllegalSlide> {
        path.slides().iter().try_for_each(|&slide| self.apply(slide))
    }

    /// The cell to tap for each of these slides, as far as they fit.
    pub fn taps(&self, slides: &[Slide]) -> Vec<usize> {
        let mut board = self.clone();
        slides.iter().map_while(|&slide| board.apply(slide).ok().map(|()| board.gap)).collect()
    }

    pub fn is_solved_by(&self, path: &Path) -> bool {
        let mut board = self.clone();
        board.follow(path).is_ok() && board.is_solved()
    }

    fn home(&self, tile: u8) -> usize {
        usize::from(tile).checked_sub(1).unwrap_or(self.size.cells() - 1)
    }

    /// Each move is one swap and one step of the gap, so the two counts share their parity.
    fn has_solvable_parity(&self) -> bool {
        let mut homes: Vec<usize> = self.tiles.iter().map(|&tile| self.home(tile)).collect();
        let mut swaps = 0;
        for cell in 0..homes.len() {
            while homes[cell] != cell {
                let home = homes[cell];
                homes.swap(cell, home);
                swaps += 1;
            }
        }
        (swaps + self.size.steps_between(self.gap, self.home(0))).is_multiple_of(2)
    }
}
