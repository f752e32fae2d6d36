//! The fitted weights, and the tables that follow from them.

use std::sync::OnceLock;

use super::features::{self, GAP_HEADING, KINDS, Offset, REACH, SLOTS};
use crate::task::Grid;

/// A feature a row, and a column for each of [`LONGEST_SIDES`]. `examples/fit.rs` writes it.
const WEIGHTS: &str = include_str!("weights.tsv");

/// A board takes the first model whose side is at least its own longest.
pub const LONGEST_SIDES: [usize; 5] = [4, 5, 6, 8, 10];
pub const FEATURES: usize = KINDS.len() * SLOTS;

/// A weight of this much makes a board `e` times less likely to lie on the best path.
pub const UNIT: i32 = 256;

const SPAN: i32 = 2 * REACH + 1;
const LONGEST_LINE: i32 = 10;

/// Table sides are powers of two, so that a mask can stand in for a bounds check.
pub const SHAPES: usize = 32;
pub const LINE_CODES: usize = 64;
pub const GAP_SHAPE: u8 = (SPAN * SPAN) as u8;
pub const WALL_SHAPE: u8 = GAP_SHAPE + 1;

/// Those of tiles, the gap's and a wall's.
pub const HEADINGS: usize = GAP_HEADING + 2;
pub const SQUARES: usize = HEADINGS.pow(4).next_power_of_two();

/// All that a neighbour sees of a tile.
pub fn shape((rows, columns): Offset) -> u8 {
    ((rows.clamp(-REACH, REACH) + REACH) * SPAN + columns.clamp(-REACH, REACH) + REACH) as u8
}

/// All that the others in its line see of a tile.
pub fn line_code(across: i32, home_along: i32) -> u8 {
    ((across.clamp(-REACH, REACH) + REACH) * LONGEST_LINE + home_along) as u8
}

pub struct Model {
    pub weights: Vec<i16>,
    /// By the shape of a tile, the way to its neighbour, and that neighbour's shape: the cost of the tile
    /// being there, less the cost of the gap being there.
    pub near: Box<[[[i16; SHAPES]; 4]; SHAPES]>,
    /// By the shape of the tile that has just moved, and its way.
    pub moved: [[i16; 4]; SHAPES],
    /// By the code of a tile, whether the other comes after it, and the other's code.
    pub line: Box<[[[i16; LINE_CODES]; 2]; LINE_CODES]>,
    /// By shape: the heading, and the heading on a transposed board.
    pub headings: [[u8; SHAPES]; 2],
    /// By four headings as digits in base [`HEADINGS`].
    pub squares: Box<[i16; SQUARES]>,
}

impl Model {
    pub fn fitted(grid: Grid) -> &'static Self {
        static MODELS: [OnceLock<Model>; LONGEST_SIDES.len()] = [const { OnceLock::new() }; _];
        let column = LONGEST_SIDES.partition_point(|&side| side < grid.columns.max(grid.rows));
        MODELS[column].get_or_init(|| Self::new(read(column).expect("the weights file is well formed")))
    }

    pub fn new(weights: Vec<i16>) -> Self {
        let (mut near, mut moved) = (Box::new([[[0; SHAPES]; 4]; SHAPES]), [[0; 4]; SHAPES]);
        let offsets =
            || (-REACH..=REACH).flat_map(|rows| (-REACH..=REACH).map(move |columns| (rows, columns)));
        for (offset, way) in offsets().flat_map(|offset| (0..4).map(move |way| (offset, way))) {
            let costs = &mut near[usize::from(shape(offset))][way];
            for other in offsets() {
                costs[usize::from(shape(other))] = weights[features::neighbours(offset, other, way)]
                    - weights[features::beside_gap(other, way ^ 1)];
            }
            costs[usize::from(GAP_SHAPE)] = weights[features::beside_gap(offset, way)];
            moved[usize::from(shape(offset))][way] = weights[features::just_moved(offset, way)];
        }
        let mut line = Box::new([[[0; LINE_CODES]; 2]; LINE_CODES]);
        let tiles = || (-REACH..=REACH).flat_map(|across| (0..LONGEST_LINE).map(move |home| (across, home)));
        for (first, second) in tiles().flat_map(|first| tiles().map(move |second| (first, second))) {
            let cost = weights[features::line(first.0, second.0, second.1 - first.1)];
            let [first, second] = [first, second].map(|(across, home)| usize::from(line_code(across, home)));
            (line[first][1][second], line[second][0][first]) = (cost, cost);
        }
        let mut headings = [[GAP_HEADING as u8 + 1; SHAPES]; 2];
        headings.iter_mut().for_each(|headings| headings[usize::from(GAP_SHAPE)] = GAP_HEADING as u8);
        for (rows, columns) in offsets() {
            let shape = usize::from(shape((rows, columns)));
            headings[0][shape] = features::heading((rows, columns)) as u8;
            headings[1][shape] = features::heading((columns, rows)) as u8;
        }
        let mut squares = Box::new([0; SQUARES]);
        for slot in 0..SLOTS {
            let square = [1000, 100, 10, 1].map(|place| slot / place % 10);
            let index = square.iter().fold(0, |index, heading| index * HEADINGS + heading);
            squares[index] = weights[features::square(square)];
        }
        Self { weights, near, moved, line, headings, squares }
    }
}

fn read(column: usize) -> Option<Vec<i16>> {
    let mut weights = vec![0; FEATURES];
    for row in WEIGHTS.lines().skip(1) {
        let mut fields = row.split('\t');
        let (name, slot) = (fields.next()?, fields.next()?.parse::<usize>().ok()?);
        let kind = KINDS.iter().position(|&kind| kind == name)?;
        weights[kind * SLOTS + slot] = fields.nth(column)?.parse().ok()?;
    }
    Some(weights)
}
