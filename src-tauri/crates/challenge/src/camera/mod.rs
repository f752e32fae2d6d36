//! Finds any QR code in a camera's frame, and leaves the decoding to rqrr.
//!
//! rqrr's own search misses many frames of a code as dense as an invitation, and panics on some shapes, which
//! a browser cannot catch.

mod corners;

use photoslide_photo::Picture;

use crate::{
    canvas::View,
    code::{brightness, read_grid},
    shape::Point,
};
use corners::{Corner, distance};

const CORNERS_TRIED: usize = 5;
/// How far perspective may have moved the fourth corner, as a share of the code's side.
const REACH: f64 = 0.2;
const SMALL_SQUARES_TRIED: usize = 6;

/// The text of a QR code in a picture, however it is tilted.
pub fn read_code(picture: &Picture) -> Option<String> {
    let view = View::of(picture);
    let mut corners = corners::find(view);
    corners.truncate(CORNERS_TRIED);
    for (last, &below) in corners.iter().enumerate() {
        for &right in &corners[..last] {
            // Which is right and which is below does not matter, since a mirrored code is read too.
            let mut between = corners.iter().filter(|&&corner| is_square(corner, right, below));
            if let Some(text) = between.find_map(|&corner| read_from(view, corner, right, below)) {
                return Some(text);
            }
        }
    }
    None
}

/// Whether three corners are near enough to two sides of a square.
fn is_square(corner: Corner, right: Corner, below: Corner) -> bool {
    let (width, height) = (distance(corner.middle, right.middle), distance(corner.middle, below.middle));
    let diagonal = distance(right.middle, below.middle);
    let is_near = |one: f64, other: f64, ratio: f64| one < other * ratio && other < one * ratio;
    is_near(width, height, 1.4)
        && is_near(diagonal, width.hypot(height), 1.15)
        && is_near(corner.module, right.module, 1.6)
        && is_near(corner.module, below.module, 1.6)
}

fn read_from(view: View, corner: Corner, right: Corner, below: Corner) -> Option<String> {
    let modules_to = |other: Corner| {
        let (across, down) = (other.middle.0 - corner.middle.0, other.middle.1 - corner.middle.1);
        let length = across.hypot(down);
        let module = corner.module.midpoint(other.module) * across.abs().max(down.abs()) / length;
        length / module
    };
    // The corners' middles are 10 modules apart and 4 more for each version.
    let version = ((modules_to(right).midpoint(modules_to(below)) - 10.0) / 4.0).round().min(41.0) as i32;
    let (corner, right, below) = (corner.middle, right.middle, below.middle);
    let flat = Quad([corner, right, (right.0 + below.0 - corner.0, right.1 + below.1 - corner.1), below]);
    let small_squares = small_squares(view, flat, f64::from(10 + 4 * version));

    let mut versions =
        [version, version + 1, version - 1].into_iter().filter(|version| (1..=40).contains(version));
    versions.find_map(|version| {
        let between = f64::from(10 + 4 * version);
        let share = |module: usize| (module as f64 - 3.0) / between;
        // Version 1 has no small square. The others' is 3 modules short of the fourth corner.
        let leaning = small_squares.iter().map(|&square| flat.bent_to(square, 1.0 - 3.0 / between));
        leaning.chain([flat]).find_map(|quad| {
            read_grid(view, 17 + 4 * version as usize, |column, row| quad.at(share(column), share(row)))
        })
    })
}

/// The places near a quad's fourth corner that look most like a dark dot in a light ring in a dark ring.
fn small_squares(view: View, quad: Quad, modules: f64) -> Vec<Point> {
    let steps = (REACH * modules * 3.0) as i32;
    let near = |column: f64, row: f64| quad.at(1.0 + (column - 3.0) / modules, 1.0 + (row - 3.0) / modules);
    let mut scored = Vec::new();
    for (across, down) in (-steps..=steps).flat_map(|across| (-steps..=steps).map(move |down| (across, down)))
    {
        let (column, row) = (f64::from(across) / 3.0, f64::from(down) / 3.0);
        let likeness = (0..25).map(|index: i32| {
            let (x, y) = (index % 5 - 2, index / 5 - 2);
            let weight = [-4.0, 2.5, -1.0][x.abs().max(y.abs()) as usize];
            weight * brightness(view, near(column + f64::from(x), row + f64::from(y)))
        });
        scored.push((likeness.sum::<f64>(), near(column, row)));
    }
    scored.sort_by(|one, other| other.0.total_cmp(&one.0));
    scored.into_iter().take(SMALL_SQUARES_TRIED).map(|(_, point)| point).collect()
}

/// A square seen in perspective: its corners, clockwise from the top left.
#[derive(Clone, Copy)]
struct Quad([Point; 4]);

impl Quad {
    /// Moves the fourth corner until the point so far along the diagonal appears at `target`.
    fn bent_to(mut self, target: Point, along: f64) -> Self {
        for _ in 0..8 {
            let (x, y) = self.at(along, along);
            self.0[2].0 += target.0 - x;
            self.0[2].1 += target.1 - y;
        }
        self
    }

    /// Where a point of the unit square appears.
    fn at(self, across: f64, down: f64) -> Point {
        let [(x0, y0), (x1, y1), (x2, y2), (x3, y3)] = self.0;
        let (skew_x, skew_y) = (x0 - x1 + x2 - x3, y0 - y1 + y2 - y3);
        let area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
        let depth_across = (skew_x * (y3 - y2) - (x3 - x2) * skew_y) / area;
        let depth_down = ((x1 - x2) * skew_y - skew_x * (y1 - y2)) / area;
        let depth = depth_across * across + depth_down * down + 1.0;
        let project = |origin: f64, right: f64, below: f64| {
            (origin
                + (right - origin + depth_across * right) * across
                + (below - origin + depth_down * below) * down)
                / depth
        };
        (project(x0, x1, x3), project(y0, y1, y3))
    }
}
