//! The lower bound for any size: linear conflicts.

use super::Detours;
use crate::task::Task;

/// How many tiles must leave their home row or column to let others by.
#[derive(Clone, Copy)]
pub struct Conflicts(i32);

impl Detours for Conflicts {
    fn new(task: &Task) -> Self {
        let homes = |cell: usize| (cell != task.gap).then(|| task.homes[cell]);
        let rows = (0..task.grid.rows).map(|row| conflicts(task, 0, row as u8, homes));
        Self(rows.chain((0..task.grid.columns).map(|column| conflicts(task, 1, column as u8, homes))).sum())
    }

    fn count(&self) -> i32 {
        self.0
    }

    #[inline(always)]
    fn advance(&mut self, task: &Task, from: usize) {
        let tile = task.homes[from];
        let [home, left, joined] = [tile.into(), from, task.gap].map(|cell| task.places[cell]);
        let axis = usize::from(left[0] == joined[0]);
        // Only the tile's home line can change, and only if the tile leaves it or joins it.
        if home[axis] == left[axis] || home[axis] == joined[axis] {
            let others = |cell: usize| (cell != task.gap && cell != from).then(|| task.homes[cell]);
            let with_tile_in = |at: usize| {
                conflicts(task, axis, home[axis], |cell| if cell == at { Some(tile) } else { others(cell) })
            };
            self.0 += with_tile_in(task.gap) - with_tile_in(from);
        }
    }
}

/// The tiles at home in a row (axis 0) or column, less the most of them that are in order.
fn conflicts(task: &Task, axis: usize, line: u8, homes: impl Fn(usize) -> Option<u8>) -> i32 {
    let columns = task.grid.columns;
    let (first, stride, length) = match axis {
        0 => (usize::from(line) * columns, 1, columns),
        _ => (usize::from(line), columns, task.grid.rows),
    };
    // Patience sorting, with a bit for the top of each pile: a tile that starts no pile is a conflict.
    let (mut tops, mut conflicts) = (0_u32, 0);
    for home in (0..length).filter_map(|index| homes(first + index * stride)) {
        let place = task.places[usize::from(home)];
        let bit = u32::from(place[axis] == line) << place[1 - axis];
        let higher = tops & bit.wrapping_neg();
        conflicts += i32::from(higher != 0);
        tops = (tops ^ (higher & higher.wrapping_neg())) | bit;
    }
    conflicts
}
