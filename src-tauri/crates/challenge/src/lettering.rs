//! Draws the cards' own words from a few outlines, since a font with all of Korean takes megabytes.
//! A player's name and note are never drawn, so no other letters are needed.

use crate::{
    canvas::{Canvas, Colour},
    shape::{Point, Rect, Shape},
};

/// A line for each letter, as glyphs/extract.py describes.
const OUTLINES: &str = include_str!("../glyphs/outlines.txt");
const UNITS_PER_EM: f64 = 1000.0;
const CURVE_STEPS: u8 = 6;
pub const BRAND_WIDTH: f64 = 280.0;

/// One line of text.
pub struct Line<'a> {
    pub text: &'a str,
    /// The height of an em. The text is set smaller if it would be wider than `room`.
    pub size: f64,
    pub room: f64,
    pub colour: Colour,
}

impl Line<'_> {
    /// Draws from the left end of the baseline.
    pub fn draw(&self, canvas: &mut Canvas, (mut left, baseline): Point) {
        let scale = self.scale();
        let mut shape = Shape::default();
        for (advance, path) in self.text.chars().filter_map(glyph) {
            trace(path, |x, y| (left + x * scale, baseline - y * scale), &mut shape);
            left += advance * scale;
        }
        canvas.fill(&shape, self.colour);
    }

    fn advance(&self) -> f64 {
        self.text.chars().filter_map(glyph).map(|(advance, _)| advance).sum()
    }

    fn scale(&self) -> f64 {
        (self.size / UNITS_PER_EM).min(self.room / self.advance())
    }
}

/// The app's mark and name, 44 pixels high.
pub fn draw_brand(canvas: &mut Canvas, (left, baseline): Point, colour: Colour) {
    for cell in 0..8u8 {
        let column = if cell == 7 { 1.4 } else { f64::from(cell % 3) };
        let tile = Rect::square(left + 16.0 * column, baseline - 38.0 + 16.0 * f64::from(cell / 3), 13.0);
        canvas.fill(&Shape::rounded(tile, 3.0), colour);
    }
    Line { text: "Photoslide", size: 42.0, room: BRAND_WIDTH - 60.0, colour }
        .draw(canvas, (left + 60.0, baseline));
}

/// A letter's advance and path.
pub fn glyph(letter: char) -> Option<(f64, &'static str)> {
    let line = OUTLINES.lines().find_map(|line| line.strip_prefix(letter))?;
    let (advance, path) = line.split_once(';')?;
    Some((advance.parse().ok()?, path))
}

fn trace(path: &str, place: impl Fn(f64, f64) -> Point, shape: &mut Shape) {
    for contour in path.split(';') {
        let mut polygon: Vec<Point> = Vec::new();
        for segment in contour.split(',') {
            let numbers: Vec<f64> = segment.split(' ').filter_map(|number| number.parse().ok()).collect();
            let points: Vec<Point> = numbers.as_chunks().0.iter().map(|&[x, y]| place(x, y)).collect();
            match (polygon.last(), points.as_slice()) {
                (Some(&start), &[first, second, end]) => {
                    let along = |step: u8| f64::from(step) / f64::from(CURVE_STEPS);
                    polygon.extend(
                        (1..=CURVE_STEPS).map(|step| cubic([start, first, second, end], along(step))),
                    );
                }
                _ => polygon.extend(points),
            }
        }
        shape.0.push(polygon);
    }
}

fn cubic(points: [Point; 4], along: f64) -> Point {
    let rest = 1.0 - along;
    let weights =
        [rest * rest * rest, 3.0 * rest * rest * along, 3.0 * rest * along * along, along * along * along];
    points
        .iter()
        .zip(weights)
        .fold((0.0, 0.0), |(x, y), (point, weight)| (x + point.0 * weight, y + point.1 * weight))
}
