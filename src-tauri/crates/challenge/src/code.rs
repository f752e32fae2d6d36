//! QR codes: drawing one, and reading one whose place is known.

use qrcode::{Color, EcLevel, QrCode};
use rqrr::{Grid, SimpleGrid};

use crate::{
    ChallengeError,
    canvas::{Canvas, View, luma},
    layout::{TRAY, WHITE},
    shape::{Point, Rect, Shape},
};

/// The blank modules on each side of a code.
const QUIET_ZONE: usize = 4;
/// The row and column whose modules are dark and light by turns, between the corner squares.
const TIMING_LINE: usize = 6;
const CORNER_MODULES: usize = 8;

/// Fills a square with a code and its quiet zone.
pub fn draw(canvas: &mut Canvas, place: Rect, text: &str) -> Result<(), ChallengeError> {
    // The only failure is too much text, and all but the site's address has a small limit.
    let code = QrCode::with_error_correction_level(text, EcLevel::M).map_err(|_| ChallengeError::LongSite)?;
    let modules = code.width();
    let mut dark = Shape::default();
    for (index, colour) in code.into_colors().into_iter().enumerate() {
        if colour == Color::Dark {
            dark.add_square(module(place, modules, index % modules, index / modules));
        }
    }
    canvas.fill(&Shape::rounded(place, 24.0), WHITE);
    canvas.fill(&dark, TRAY);
    Ok(())
}

/// Reads what [`draw`] put in a place. With no need to search, two pixels to a module are enough.
pub fn read_at(view: View, place: Rect) -> Option<String> {
    (1..=40).map(|version| 17 + 4 * version).find_map(|modules| {
        read_grid(view, modules, |column, row| {
            let module = module(place, modules, column, row);
            (module.left + module.width / 2.0, module.top + module.height / 2.0)
        })
    })
}

/// Reads a code of so many modules a side, given where the middle of each one is.
pub fn read_grid(view: View, modules: usize, middle: impl Fn(usize, usize) -> Point) -> Option<String> {
    let values =
        (0..modules * modules).map(|index| brightness(view, middle(index % modules, index / modules)));
    let samples = Samples { modules, values: values.collect() };
    // Shrinking bleeds each module into its neighbours, which the second try takes back.
    [0.0, 0.6].into_iter().find_map(|sharpening| samples.decode(sharpening))
}

fn module(place: Rect, modules: usize, column: usize, row: usize) -> Rect {
    let across = (modules + 2 * QUIET_ZONE) as f64;
    let (width, height) = (place.width / across, place.height / across);
    let left = place.left + (column + QUIET_ZONE) as f64 * width;
    Rect { left, top: place.top + (row + QUIET_ZONE) as f64 * height, width, height }
}

/// The brightness in the middle of each module, supposing that the code has so many a side.
struct Samples {
    modules: usize,
    values: Vec<f64>,
}

impl Samples {
    fn at(&self, column: usize, row: usize) -> f64 {
        self.values[row.min(self.modules - 1) * self.modules + column.min(self.modules - 1)]
    }

    /// What parts dark from light near a module, since light may fall unevenly.
    fn threshold(&self, column: usize, row: usize) -> f64 {
        let (left, top) = (column.saturating_sub(4), row.saturating_sub(4));
        let nearby = (0..81).map(|index| self.at(left + index % 9, top + index / 9));
        let (darkest, lightest) =
            nearby.fold((255.0, 0.0), |(low, high), value| (value.min(low), value.max(high)));
        (darkest + lightest) / 2.0
    }

    fn decode(&self, sharpening: f64) -> Option<String> {
        let is_dark = |x: usize, y: usize| {
            let around = self.at(x.saturating_sub(1), y)
                + self.at(x + 1, y)
                + self.at(x, y.saturating_sub(1))
                + self.at(x, y + 1);
            self.at(x, y) + sharpening * (self.at(x, y) - around / 4.0) < self.threshold(x, y)
        };
        // With the wrong count of modules, about half of the timing lines' are wrong.
        let timing = CORNER_MODULES..self.modules - CORNER_MODULES;
        let both_lines = timing.clone().flat_map(|index| {
            [is_dark(index, TIMING_LINE), is_dark(TIMING_LINE, index)]
                .map(|dark| dark == index.is_multiple_of(2))
        });
        if both_lines.filter(|&is_right| !is_right).count() > timing.len() / 2 {
            return None;
        }
        Some(Grid::new(SimpleGrid::from_func(self.modules, is_dark)).decode().ok()?.1)
    }
}

/// Interpolates between the four pixels around a point. A pixel's own value lies at its centre.
pub fn brightness(view: View, (x, y): Point) -> f64 {
    let (x, y) = ((x - 0.5).clamp(0.0, view.width as f64), (y - 0.5).clamp(0.0, view.height as f64));
    let (column, row) = (x as usize, y as usize);
    let along = |row: usize| {
        let [left, right] = [column, column + 1].map(|column| f64::from(luma(view.at(column, row))));
        left + (right - left) * (x - column as f64)
    };
    let (upper, lower) = (along(row), along(row + 1));
    upper + (lower - upper) * (y - row as f64)
}
