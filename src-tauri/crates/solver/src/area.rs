//! The part of a board that is left to solve, once finished lines are taken off its top and left.

use photoslide_puzzle::{Board, Size};

use crate::Goal;

/// The cells from row `top` down and from column `left` on. It is never smaller than 2x2.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Area {
    pub size: Size,
    pub top: usize,
    pub left: usize,
}

impl Area {
    pub fn unfinished(board: &Board) -> Self {
        let mut area = Self { size: board.size(), top: 0, left: 0 };
        while let Some(line) = area.edges().find(|&line| area.is_finished(line, board)) {
            area = area.without(line);
        }
        area
    }

    /// The lines that can be finished next: the top row, then the left column. Of two rows, neither can
    /// be finished before the other, and likewise of two columns.
    pub fn edges(self) -> impl Iterator<Item = Goal> {
        let row = (self.size.rows() - self.top > 2).then_some(Goal::Row(self.top));
        let column = (self.size.columns() - self.left > 2).then_some(Goal::Column(self.left));
        row.into_iter().chain(column)
    }

    pub fn without(self, line: Goal) -> Self {
        match line {
            Goal::Row(row) => Self { top: row + 1, ..self },
            Goal::Column(column) => Self { left: column + 1, ..self },
            Goal::Finish => self,
        }
    }

    /// The cells that a goal fills, in reading order. The finish fills all but the gap's.
    pub fn cells(self, goal: Goal) -> Vec<usize> {
        let is_part = |cell: usize| match goal {
            Goal::Row(row) => self.size.place(cell).0 == row,
            Goal::Column(column) => self.size.place(cell).1 == column,
            Goal::Finish => true,
        };
        (0..self.size.cells() - 1).filter(|&cell| self.contains(cell) && is_part(cell)).collect()
    }

    /// The tiles of the lines that have been taken off.
    pub fn finished_tiles(self) -> Vec<u8> {
        (0..self.size.cells()).filter(|&cell| !self.contains(cell)).map(|cell| cell as u8 + 1).collect()
    }

    pub fn is_finished(self, goal: Goal, board: &Board) -> bool {
        self.cells(goal).into_iter().all(|cell| is_home(board, cell))
    }

    /// For each cell of the board, the cells of the area that are next to it.
    pub fn neighbours(self) -> Vec<Vec<usize>> {
        let columns = self.size.columns();
        let beside = |cell: usize| {
            let column = cell % columns;
            let left = (column > 0).then(|| cell - 1);
            let right = (column + 1 < columns).then_some(cell + 1);
            let near = [left, right, cell.checked_sub(columns), Some(cell + columns)];
            near.into_iter().flatten().filter(|&next| self.contains(next)).collect()
        };
        (0..self.size.cells()).map(beside).collect()
    }

    fn contains(self, cell: usize) -> bool {
        let (row, column) = self.size.place(cell);
        (self.top..self.size.rows()).contains(&row) && column >= self.left
    }
}

pub fn is_home(board: &Board, cell: usize) -> bool {
    usize::from(board.tiles()[cell]) == cell + 1
}

/// The cell that now holds the tile that belongs in `home`.
pub fn find(board: &Board, home: usize) -> usize {
    board.tiles().iter().take_while(|&&tile| usize::from(tile) != home + 1).count()
}
