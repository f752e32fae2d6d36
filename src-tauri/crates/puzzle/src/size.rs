use std::ops::RangeInclusive;

const SIDES: RangeInclusive<usize> = 3..=10;

/// A board's columns and rows, 3 to 10 each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size {
    columns: u8,
    rows: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    #[error("a board has 3 to 10 columns and 3 to 10 rows, not {columns}x{rows}")]
    OutOfRange { columns: usize, rows: usize },
    #[error("a size is one number or columns by rows, such as 4 or 4x5")]
    Unreadable,
}

impl Size {
    /// The cells of the largest board.
    pub const MAX_CELLS: usize = *SIDES.end() * *SIDES.end();

    pub fn new(columns: usize, rows: usize) -> Result<Self, SizeError> {
        if SIDES.contains(&columns) && SIDES.contains(&rows) {
            Ok(Self { columns: columns as u8, rows: rows as u8 })
        } else {
            Err(SizeError::OutOfRange { columns, rows })
        }
    }

    pub fn columns(self) -> usize {
        self.columns.into()
    }

    pub fn rows(self) -> usize {
        self.rows.into()
    }

    pub fn cells(self) -> usize {
        self.columns() * self.rows()
    }

    /// The row and column of a cell. Cells count from 0 in reading order.
    pub fn place(self, cell: usize) -> (usize, usize) {
        (cell / self.columns(), cell % self.columns())
    }

    /// The steps from one cell to another along rows and columns.
    pub(crate) fn steps_between(self, from: usize, to: usize) -> usize {
        let (from, to) = (self.place(from), self.place(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }
}
