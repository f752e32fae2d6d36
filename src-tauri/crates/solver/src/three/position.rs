//! A 3x3 board and its place in the tables. The build script shares this file.

use std::collections::VecDeque;

/// The tiles in reading order, with 0 for the gap.
#[derive(Clone, Copy)]
pub struct Position(pub [u8; 9]);

impl Position {
    /// Numbers the solvable boards from 0 without holes.
    pub fn rank(self) -> usize {
        let (mut rank, mut unseen) = (self.gap(), 0b1_1111_1110_u32);
        // Solvability fixes the order of the last two tiles.
        for tile in self.0.into_iter().filter(|&tile| tile != 0).take(6) {
            rank = rank * unseen.count_ones() as usize + (unseen & ((1 << tile) - 1)).count_ones() as usize;
            unseen ^= 1 << tile;
        }
        rank
    }

    /// Each cell whose tap pushes at most `reach` tiles, with the board that follows.
    pub fn taps(self, reach: usize) -> impl Iterator<Item = (usize, Self)> {
        let gap = self.gap();
        (0..9_usize).filter_map(move |cell| {
            let (pushed, stride) = match ((cell / 3).abs_diff(gap / 3), (cell % 3).abs_diff(gap % 3)) {
                (0, columns) => (columns, 1),
                (rows, 0) => (rows, 3),
                _ => return None,
            };
            (1..=reach).contains(&pushed).then(|| {
                let (mut tiles, mut gap) = (self.0, gap);
                while gap != cell {
                    let next = if cell > gap { gap + stride } else { gap - stride };
                    tiles.swap(gap, next);
                    gap = next;
                }
                (cell, Self(tiles))
            })
        })
    }

    fn gap(self) -> usize {
        self.0.iter().take_while(|&&tile| tile != 0).count()
    }
}

/// The steps that each 3x3 board is from the goal, where one step pushes up to `reach` tiles.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "the build script has run it"))]
pub fn distances(reach: usize) -> Vec<u8> {
    const SOLVABLE_BOARDS: usize = 181_440;
    let goal = Position([1, 2, 3, 4, 5, 6, 7, 8, 0]);
    let mut distances = vec![u8::MAX; SOLVABLE_BOARDS];
    distances[goal.rank()] = 0;
    let mut queue = VecDeque::from([(goal, 0)]);
    while let Some((position, distance)) = queue.pop_front() {
        for (_, next) in position.taps(reach) {
            let known = &mut distances[next.rank()];
            if *known == u8::MAX {
                *known = distance + 1;
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}
