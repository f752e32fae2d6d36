use std::{collections::HashSet, sync::LazyLock};

use crate::{Board, Date, Direction, Level, Size, Slide};

/// The side and the level of each day, from Monday.
const WEEK: [(usize, Level); 7] = [
    (3, Level::Medium),
    (4, Level::Medium),
    (4, Level::Full),
    (4, Level::Full),
    (5, Level::Medium),
    (5, Level::Medium),
    (5, Level::Full),
];

/// Keeps the daily boards apart from those of the small seeds that people type.
const FIRST_SEED: u64 = 0xDA11 << 48;

/// The one shuffle that everyone gets on a date, on every platform and in every release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    board: Board,
    level: Level,
}

impl Daily {
    /// Easy on Monday, and harder by Sunday.
    pub fn of(date: Date) -> Self {
        let (days, (size, level)) = (days_since_a_monday(date), Self::size_and_level(date));
        let board = match days.rem_euclid(7) {
            0 => monday(days.div_euclid(7)),
            _ => Board::shuffled_at(size, level, FIRST_SEED.wrapping_add_signed(days)),
        };
        Self { board, level }
    }

    /// Those of [`Self::of`], without the work of shuffling.
    pub fn size_and_level(date: Date) -> (Size, Level) {
        let (side, level) = WEEK[days_since_a_monday(date).rem_euclid(7) as usize];
        (square(side), level)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn level(&self) -> Level {
        self.level
    }
}

fn days_since_a_monday(date: Date) -> i64 {
    // 1970 began on a Thursday.
    date.days_since_1970() + 3
}

/// Easy 3x3 boards are so few that random draws would repeat within a year. Mondays therefore go through
/// all 2,168 that are 11 to 13 moves from solved, which takes 41 years. The stride is a prime, so it visits
/// each once, and it keeps one week's board unlike the next.
fn monday(week: i64) -> Board {
    const STRIDE: i64 = 829;
    static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(|| boards_by_distance(13)[11..].concat());
    BOARDS[(week * STRIDE).rem_euclid(BOARDS.len() as i64) as usize].clone()
}

/// For each number of moves up to `most`, the 3x3 boards that need that many.
fn boards_by_distance(most: usize) -> Vec<Vec<Board>> {
    let solved = Board::solved(square(3));
    let mut seen = HashSet::from([solved.clone()]);
    let mut layers = vec![vec![solved]];
    for distance in 0..most {
        let mut further = Vec::new();
        for board in &layers[distance] {
            for direction in Direction::ALL {
                let mut next = board.clone();
                if next.apply(Slide { direction, tiles: 1 }).is_ok() && seen.insert(next.clone()) {
                    further.push(next);
                }
            }
        }
        layers.push(further);
    }
    layers
}

fn square(side: usize) -> Size {
    Size::new(side, side).expect("the week's sides are in range")
}
