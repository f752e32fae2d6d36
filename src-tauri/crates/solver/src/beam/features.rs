//! What the beam's score looks at. A board's score is the sum of the fitted weights of its features.
//!
//! Most features concern a few tiles close together, so a move changes few of them. None names a cell, so
//! one set of weights serves many sizes. Mirror images share a feature.

use std::sync::LazyLock;

use crate::task::{Grid, TRAVEL, Way};

/// The rows and columns from a tile to its home.
pub type Offset = (i32, i32);

/// Pairs tell offsets apart up to this many cells.
pub const REACH: i32 = 2;

/// A kind's features are numbered by up to four decimal digits, which keeps the weights file legible.
pub const SLOTS: usize = 10_000;

/// The names of [`Kind`], in its order.
pub const KINDS: [&str; 15] = [
    "offset",
    "axis",
    "walls",
    "late-misplaced",
    "late-distance",
    "stray-misplaced",
    "stray-distance",
    "gap-walls",
    "gap-distance",
    "beside-gap",
    "just-moved",
    "neighbours",
    "line",
    "square",
    "pull",
];

enum Kind {
    Offset,
    Axis,
    Walls,
    LateMisplaced,
    LateDistance,
    StrayMisplaced,
    StrayDistance,
    GapWalls,
    GapDistance,
    BesideGap,
    JustMoved,
    Neighbours,
    Line,
    Square,
    Pull,
}

impl Kind {
    fn feature<const DIGITS: usize>(self, digits: [i32; DIGITS]) -> usize {
        self as usize * SLOTS + digits.iter().fold(0, |slot, digit| slot * 10 + digit) as usize
    }
}

/// Where a cell lies, worked out once for all the tiles that may visit it.
#[derive(Clone, Copy)]
pub struct Spot {
    pub row: i32,
    pub column: i32,
    /// How many walls it touches.
    walls: i32,
    /// The steps to where the gap ends. Distant cells are best finished first.
    remoteness: i32,
}

pub struct Layout {
    pub grid: Grid,
    pub gap_home: usize,
    pub spots: Vec<Spot>,
}

impl Layout {
    pub fn new(grid: Grid, gap_home: usize) -> Self {
        let spot = |cell| Spot {
            row: grid.place(cell).0,
            column: grid.place(cell).1,
            walls: (0..4).filter(|&way| grid.source(cell, way).is_none()).count() as i32,
            remoteness: grid.steps(cell, gap_home) as i32,
        };
        Self { grid, gap_home, spots: (0..grid.cells()).map(spot).collect() }
    }

    pub fn offset(&self, cell: usize, home: usize) -> Offset {
        (self.spots[home].row - self.spots[cell].row, self.spots[home].column - self.spots[cell].column)
    }

    /// Reports each feature of one tile, or of the gap, with how many times it counts.
    pub fn tile(&self, cell: usize, home: usize, mut report: impl FnMut(usize, i32)) {
        let (at, to) = (self.spots[cell], self.spots[home]);
        if home == self.gap_home {
            report(Kind::GapWalls.feature([at.walls]), 1);
            return report(Kind::GapDistance.feature([at.remoteness]), 1);
        }
        let (rows, columns) = ((to.row - at.row).abs(), (to.column - at.column).abs());
        let distance = rows + columns;
        if distance == 0 {
            return;
        }
        report(Kind::Offset.feature([rows.max(columns), rows.min(columns)]), 1);
        for (at, to, side) in [(at.row, to.row, self.grid.rows), (at.column, to.column, self.grid.columns)] {
            let room = [at.min(to).min(2), (side as i32 - 1 - at.max(to)).min(2)];
            let flipped = to < at || (to == at && room[0] > room[1]);
            let [behind, beyond] = if flipped { [room[1], room[0]] } else { room };
            report(Kind::Axis.feature([(to - at).abs(), behind, beyond]), 1);
        }
        report(Kind::Walls.feature([distance.min(4), at.walls, to.walls]), 1);
        report(Kind::LateMisplaced.feature([to.remoteness]), 1);
        report(Kind::LateDistance.feature([to.remoteness]), distance);
        report(Kind::StrayMisplaced.feature([at.remoteness]), 1);
        report(Kind::StrayDistance.feature([at.remoteness]), distance);
    }

    /// Counts [`urge`] times for a tile that is not beside the gap: it draws the gap toward work to be done.
    pub fn pull(&self, gap: usize, cell: usize) -> Option<usize> {
        let (rows, columns) = self.offset(gap, cell);
        let steps = rows.abs() + columns.abs();
        (steps > 1).then(|| Kind::Pull.feature([steps.min(12)]))
    }

    /// Reports every feature of a board that was reached by the move `last`.
    pub fn board(&self, homes: &[u8], last: Option<Way>, mut report: impl FnMut(usize, i32)) {
        let is_gap = |cell: usize| usize::from(homes[cell]) == self.gap_home;
        let offset = |cell: usize| self.offset(cell, homes[cell].into());
        let Grid { columns, rows } = self.grid;
        let heading = |cell: usize| if is_gap(cell) { GAP_HEADING } else { heading(offset(cell)) };
        let gap = (0..self.spots.len()).take_while(|&cell| !is_gap(cell)).count();
        for (cell, spot) in self.spots.iter().enumerate() {
            if spot.row > 0 && spot.column > 0 {
                report(square([cell - columns - 1, cell - columns, cell - 1, cell].map(heading)), 1);
            }
            if let Some(feature) = self.pull(gap, cell) {
                report(feature, urge(offset(cell)).into());
            }
            self.tile(cell, homes[cell].into(), &mut report);
            if is_gap(cell) {
                for (way, source) in (0..4).filter_map(|way| Some((way, self.grid.source(cell, way)?))) {
                    report(beside_gap(offset(source), way), 1);
                    if last == Some(way ^ 1) {
                        report(just_moved(offset(source), way ^ 1), 1);
                    }
                }
                continue;
            }
            let below = (1, columns, rows - spot.row as usize);
            let right = (3, 1, columns - spot.column as usize);
            for (way, stride, length) in [below, right] {
                for apart in (1..length).filter(|apart| !is_gap(cell + apart * stride)) {
                    let (first, second) = (offset(cell), offset(cell + apart * stride));
                    if apart == 1 {
                        report(neighbours(first, second, way), 1);
                    }
                    let (first, second) = (turned(first, way), turned(second, way));
                    report(line(first.1, second.1, apart as i32 + second.0 - first.0), 1);
                }
            }
        }
    }
}

/// An offset as the steps along `way` and across it.
fn turned((rows, columns): Offset, way: Way) -> (i32, i32) {
    let along = rows * TRAVEL[way].0 + columns * TRAVEL[way].1;
    (along, if way < 2 { columns } else { rows })
}

fn digit(steps: i32) -> i32 {
    steps.clamp(-REACH, REACH) + REACH
}

/// How much a tile wants to move, from 0 to 3.
pub fn urge((rows, columns): Offset) -> u8 {
    (rows.abs() + columns.abs()).min(3) as u8
}

/// Which of the eight directions a tile's home lies in, or none, as a number under [`GAP_HEADING`].
pub fn heading((rows, columns): Offset) -> usize {
    (rows.signum() * 3 + columns.signum() + 4) as usize
}

pub const GAP_HEADING: usize = 9;

/// The headings in a 2x2 square, in reading order. Tiles that want to circle a square are cheap to move.
pub fn square(headings: [usize; 4]) -> usize {
    static FEATURES: LazyLock<Vec<usize>> = LazyLock::new(|| {
        let transposed =
            |[a, b, c, d]: [i32; 4]| [a, c, b, d].map(|at| [0, 3, 6, 1, 4, 7, 2, 5, 8, 9][at as usize]);
        let flipped =
            |[a, b, c, d]: [i32; 4]| [c, d, a, b].map(|at| [6, 7, 8, 3, 4, 5, 0, 1, 2, 9][at as usize]);
        let least_image = |slot: i32| {
            let mut image = [1000, 100, 10, 1].map(|place| slot / place % 10);
            (0..8).fold(usize::MAX, |least, turn| {
                image = if turn % 2 == 0 { transposed(image) } else { flipped(image) };
                least.min(Kind::Square.feature(image))
            })
        };
        (0..SLOTS as i32).map(least_image).collect()
    });
    FEATURES[headings.iter().fold(0, |slot, heading| slot * 10 + heading)]
}

/// A tile that could travel `way` into the gap.
pub fn beside_gap(offset: Offset, way: Way) -> usize {
    let (along, across) = turned(offset, way);
    Kind::BesideGap.feature([digit(along), digit(across.abs())])
}

/// The tile that has just travelled `way`, and so will not go back.
pub fn just_moved(offset: Offset, way: Way) -> usize {
    let (along, across) = turned(offset, way);
    Kind::JustMoved.feature([digit(along), digit(across.abs())])
}

/// Two tiles side by side, where `way` leads from the first to the second.
pub fn neighbours(first: Offset, second: Offset, way: Way) -> usize {
    let (a, b) = (turned(first, way), turned(second, way));
    let image = |digits: [i32; 4]| Kind::Neighbours.feature(digits.map(digit));
    let ends = |flip: i32| {
        image([a.0, flip * a.1, b.0, flip * b.1]).min(image([-b.0, flip * b.1, -a.0, flip * a.1]))
    };
    ends(1).min(ends(-1))
}

/// Two tiles anywhere in one line: how far each must go across it, and how far along it the second's
/// home lies beyond the first's. The classic linear conflict is `line(0, 0, negative)`.
pub fn line(first: i32, second: i32, order: i32) -> usize {
    let image = |a: i32, b: i32| Kind::Line.feature([a, b, order].map(digit));
    image(first, second).min(image(second, first)).min(image(-first, -second)).min(image(-second, -first))
}
