//! Finds the big squares at three of a QR code's corners. Any line through the middle of one crosses dark,
//! light, dark, light and dark in the ratio 1:1:3:1:1.

use crate::{
    canvas::{View, luma},
    shape::Point,
};

const RATIO: [f64; 5] = [1.0, 1.0, 3.0, 1.0, 1.0];
/// The side of the blocks whose neighbourhoods decide what is dark.
const BLOCK: usize = 16;
/// Bounds the work in a frame full of patterns.
const MOST_CORNERS: usize = 200;

#[derive(Clone, Copy)]
pub struct Corner {
    pub middle: Point,
    /// A module's width along a row of pixels, which grows as the code turns.
    pub module: f64,
    rows: usize,
}

/// Those that most rows agree on come first.
pub fn find(view: View) -> Vec<Corner> {
    let ink = Ink::of(view);
    let mut corners: Vec<Corner> = Vec::new();
    for (y, row) in ink.is_dark.chunks(view.width).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|one, next| one == next) {
            if run.len() >= 3
                && let Some(found) = ink.corner_at(x + run.len() / 2, y)
            {
                let is_same = |known: &Corner| distance(known.middle, found.middle) < 2.0 * known.module;
                match corners.iter().position(is_same) {
                    Some(index) => corners[index].add(found),
                    None if corners.len() < MOST_CORNERS => corners.push(found),
                    None => {}
                }
            }
            x += run.len();
        }
    }
    corners.sort_by_key(|corner| std::cmp::Reverse(corner.rows));
    corners
}

pub fn distance(from: Point, to: Point) -> f64 {
    (to.0 - from.0).hypot(to.1 - from.1)
}

impl Corner {
    fn add(&mut self, other: Self) {
        self.rows += 1;
        self.middle.0 += (other.middle.0 - self.middle.0) / self.rows as f64;
        self.middle.1 += (other.middle.1 - self.middle.1) / self.rows as f64;
        self.module += (other.module - self.module) / self.rows as f64;
    }
}

/// Which pixels are darker than their surroundings.
struct Ink {
    width: usize,
    is_dark: Vec<bool>,
}

impl Ink {
    fn of(view: View) -> Self {
        let grey: Vec<u8> =
            (0..view.height).flat_map(|y| (0..view.width).map(move |x| luma(view.at(x, y)))).collect();
        let (across, down) = (view.width.div_ceil(BLOCK), view.height.div_ceil(BLOCK));
        let block_of = |index: usize| index / view.width / BLOCK * across + index % view.width / BLOCK;
        let mut ranges = vec![(u8::MAX, u8::MIN); across * down];
        for (index, &value) in grey.iter().enumerate() {
            let (darkest, lightest) = &mut ranges[block_of(index)];
            *darkest = value.min(*darkest);
            *lightest = value.max(*lightest);
        }
        let threshold = |block: usize| {
            let near = |at: usize, count: usize| at.saturating_sub(2)..(at + 3).min(count);
            let nearby = near(block / across, down)
                .flat_map(|row| near(block % across, across).map(move |column| row * across + column));
            let widen =
                |(low, high): (u8, u8), block: usize| (low.min(ranges[block].0), high.max(ranges[block].1));
            let (darkest, lightest) = nearby.fold(ranges[block], widen);
            darkest.midpoint(lightest)
        };
        let thresholds: Vec<u8> = (0..ranges.len()).map(threshold).collect();
        let is_dark = grey.iter().enumerate().map(|(index, &value)| value < thresholds[block_of(index)]);
        Self { width: view.width, is_dark: is_dark.collect() }
    }

    fn corner_at(&self, x: usize, y: usize) -> Option<Corner> {
        let (across, width) = self.crossing(x, y, (1, 0))?;
        let (down, height) = self.crossing(x, y, (0, 1))?;
        let middle = (x as f64 + 0.5 + across, y as f64 + 0.5 + down);
        self.crossing(middle.0 as usize, middle.1 as usize, (1, 1))?;
        Some(Corner { middle, module: (width + height) / 14.0, rows: 1 })
    }

    /// If a line through a pixel shows the ratio: the steps from there to its middle, and its length.
    fn crossing(&self, x: usize, y: usize, (step_x, step_y): (isize, isize)) -> Option<(f64, f64)> {
        let at = |steps: isize| {
            let x = x.checked_add_signed(steps * step_x).filter(|&x| x < self.width)?;
            self.is_dark.get(y.checked_add_signed(steps * step_y)? * self.width + x).copied()
        };
        // The lengths of the dark, light and dark runs from `start` on.
        let runs = |mut start: isize, way: isize| {
            [true, false, true].map(|is_dark| {
                let length = (0..).take_while(|steps| at(start + steps * way) == Some(is_dark)).count();
                start += length as isize * way;
                length as f64
            })
        };
        at(0).filter(|&is_dark| is_dark)?;
        let (before, after) = (runs(-1, -1), runs(0, 1));
        let lengths = [before[2], before[1], before[0] + after[0], after[1], after[2]];
        let total: f64 = lengths.iter().sum();
        let module = total / 7.0;
        let fits =
            lengths.iter().zip(RATIO).all(|(length, share)| (length - share * module).abs() < 0.6 * module);
        fits.then(|| (after.iter().sum::<f64>() - total / 2.0 - 0.5, total))
    }
}
