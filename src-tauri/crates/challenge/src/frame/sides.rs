//! Finds the straight stretches of a challenge's mat: a light band with vermilion on one side and the dark
//! tray on the other.

use crate::{
    canvas::{Colour, View, luma},
    layout::{CREAM, TRAY, VERMILION},
};

/// About this many lines are scanned across a picture's shorter side, whatever its size.
const SCAN_LINES: usize = 128;
const MIN_CROSSINGS: usize = 6;
/// The shortest side, on a board of 10 by 3, is 15 times as long as it is thick.
const MIN_SLENDERNESS: f64 = 8.0;
/// Bounds the work of pairing sides, in a picture full of stripes.
const SIDES_KEPT: usize = 24;

// Halfway from the mat's brightness to its neighbours'.
const OUTER_EDGE: u8 = 178;
const INNER_EDGE: u8 = 140;
/// How far a channel may be from its true value in a colour that counts as the same.
const COLOUR_TOLERANCE: u8 = 26;

#[derive(Clone, Copy, Debug)]
pub struct Side {
    /// Whether the tray lies after it: true of a left or top side.
    pub is_leading: bool,
    /// The band's middle, to a fraction of a pixel.
    pub position: f64,
    pub thickness: f64,
    /// The first and last lines that crossed it.
    pub start: f64,
    pub end: f64,
    crossings: usize,
    true_crossings: usize,
}

impl Side {
    /// Whether it has a challenge's very colours, which a white window in a brick wall has not.
    pub fn has_true_colours(&self) -> bool {
        self.true_crossings * 4 >= self.crossings * 3
    }

    /// A mat's top and bottom are 47 times as long as they are thick, on a board of any shape.
    pub fn is_as_long_as_a_top(&self) -> bool {
        (40.0..54.0).contains(&((self.end - self.start) / self.thickness))
    }

    /// How far its ends may fall short of a corner, which is rounded and may lie between scanned lines.
    pub fn slack(&self) -> f64 {
        3.0 * self.thickness + 2.0 * (self.end - self.start) / self.crossings as f64
    }

    fn is_long(&self) -> bool {
        self.crossings >= MIN_CROSSINGS && self.end - self.start >= MIN_SLENDERNESS * self.thickness
    }

    fn goes_on_in(&self, crossing: &Self) -> bool {
        self.is_leading == crossing.is_leading && (self.position - crossing.position).abs() <= 1.0
    }

    fn extend(&mut self, crossing: &Self) {
        self.crossings += 1;
        self.true_crossings += crossing.true_crossings;
        self.position += (crossing.position - self.position) / self.crossings as f64;
        self.thickness += (crossing.thickness - self.thickness) / self.crossings as f64;
        self.end = crossing.end;
    }
}

/// The upright sides and the level ones, longest first.
pub fn find(view: View) -> (Vec<Side>, Vec<Side>) {
    let step = (view.width.min(view.height) / SCAN_LINES).max(1);
    let upright = scan(view.height, step, |y| (0..view.width).map(|x| view.at(x, y)).collect());
    let level = scan(view.width, step, |x| (0..view.height).map(|y| view.at(x, y)).collect());
    (upright, level)
}

fn scan(lines: usize, step: usize, line_at: impl Fn(usize) -> Vec<Colour>) -> Vec<Side> {
    let mut open: Vec<Side> = Vec::new();
    let mut sides = Vec::new();
    for number in (0..lines).step_by(step) {
        for crossing in crossings(&line_at(number), number as f64) {
            match open.iter_mut().find(|side| side.goes_on_in(&crossing)) {
                Some(side) => side.extend(&crossing),
                None => open.push(crossing),
            }
        }
        let has_ended = |side: &mut Side| number as f64 - side.end > side.thickness + 2.0 * step as f64;
        sides.extend(open.extract_if(.., has_ended).filter(Side::is_long));
    }
    sides.extend(open.into_iter().filter(Side::is_long));
    sides.sort_by_key(|side| std::cmp::Reverse(side.crossings));
    sides.truncate(SIDES_KEPT);
    sides
}

/// Each place where a line crosses something like the mat, as a side with no length yet.
fn crossings(line: &[Colour], number: f64) -> Vec<Side> {
    let mut found = Vec::new();
    let mut first = 0;
    for run in line.chunk_by(|&one, &next| (luma(one) >= OUTER_EDGE) == (luma(next) >= OUTER_EDGE)) {
        if luma(run[0]) >= OUTER_EDGE {
            let last = first + run.len() - 1;
            found.extend(crossing(line, first, last, 1, number));
            found.extend(crossing(line, last, first, -1, number));
        }
        first += run.len();
    }
    found
}

/// Tries a run of light pixels as the mat, with the tray `inward` of it.
fn crossing(line: &[Colour], outer: usize, inner: usize, inward: isize, number: f64) -> Option<Side> {
    let length = outer.abs_diff(inner) as isize + 1;
    let at = |from: usize, steps: isize| line.get(from.checked_add_signed(steps * inward)?).copied();
    let border = at(outer, -1 - length / 2).filter(|&colour| is_reddish(colour))?;
    let tray =
        (1..=1 + length / 3).filter_map(|steps| at(inner, steps)).min_by_key(|&colour| luma(colour))?;

    // Where the brightness falls through a level, between the centres of two pixels.
    let edge = |from: usize, way: isize, level: u8| {
        (0..=1 + length / 3).find_map(|steps| {
            let (bright, dim) = (luma(at(from, steps * way)?), luma(at(from, (steps + 1) * way)?));
            if bright < level || dim >= level {
                return None;
            }
            let distance = steps as f64 + f64::from(bright - level) / f64::from(bright - dim);
            Some(from as f64 + 0.5 + distance * (way * inward) as f64)
        })
    };
    let (outer_edge, inner_edge) = (edge(outer, -1, OUTER_EDGE)?, edge(inner, 1, INNER_EDGE)?);
    let is_true = is_like(border, VERMILION) && is_like(at(outer, length / 2)?, CREAM) && is_like(tray, TRAY);
    Some(Side {
        is_leading: inward > 0,
        position: (outer_edge + inner_edge) / 2.0,
        thickness: (outer_edge - inner_edge).abs(),
        start: number,
        end: number,
        crossings: 1,
        true_crossings: is_true.into(),
    })
}

/// Loose, because a thumbnail's colours run into each other.
pub fn is_reddish([red, green, blue]: Colour) -> bool {
    red > 140 && red.saturating_sub(green.max(blue)) > 60
}

fn is_like(colour: Colour, other: Colour) -> bool {
    colour.iter().zip(other).all(|(channel, other)| channel.abs_diff(other) <= COLOUR_TOLERANCE)
}
