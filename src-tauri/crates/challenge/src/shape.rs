//! Outlines to fill.

use std::f64::consts::PI;

use ab_glyph_rasterizer::{Rasterizer, point};

pub type Point = (f64, f64);

#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn square(left: f64, top: f64, side: f64) -> Self {
        Self { left, top, width: side, height: side }
    }

    pub fn whole_pixels(left: usize, top: usize, width: usize, height: usize) -> Self {
        Self { left: left as f64, top: top as f64, width: width as f64, height: height as f64 }
    }

    pub fn right(self) -> f64 {
        self.left + self.width
    }

    pub fn bottom(self) -> f64 {
        self.top + self.height
    }

    pub fn grown(self, by: f64) -> Self {
        Self {
            left: self.left - by,
            top: self.top - by,
            width: self.width + 2.0 * by,
            height: self.height + 2.0 * by,
        }
    }
}

/// Closed polygons. One that runs the other way round is a hole.
#[derive(Default)]
pub struct Shape(pub Vec<Vec<Point>>);

impl Shape {
    pub fn rounded(rect: Rect, radius: f64) -> Self {
        const STEPS: u8 = 8;
        let inner = rect.grown(-radius);
        let centres = [
            (inner.right(), inner.bottom()),
            (inner.left, inner.bottom()),
            (inner.left, inner.top),
            (inner.right(), inner.top),
        ];
        let mut outline = Vec::new();
        for (corner, centre) in (0u8..).zip(centres) {
            let angle = |step: u8| f64::from(corner * STEPS + step) / f64::from(STEPS) * PI / 2.0;
            outline.extend((0..=STEPS).map(|step| around(centre, radius, angle(step))));
        }
        Self(vec![outline])
    }

    pub fn star(centre: Point, radius: f64) -> Self {
        let corner = |index: u8| {
            let reach = if index.is_multiple_of(2) { radius } else { radius * 0.5 };
            around(centre, reach, f64::from(index) * PI / 5.0 - PI / 2.0)
        };
        Self(vec![(0..10).map(corner).collect()])
    }

    /// It reaches `radius` to each side.
    pub fn heart((x, y): Point, radius: f64) -> Self {
        const STEPS: u8 = 96;
        let corner = |step: u8| {
            let angle = f64::from(step) / f64::from(STEPS) * 2.0 * PI;
            let wave = |times: f64| (times * angle).cos();
            let up = 13.0 * wave(1.0) - 5.0 * wave(2.0) - 2.0 * wave(3.0) - wave(4.0) + 2.5;
            (x + radius * angle.sin().powi(3), y - radius * up / 16.0)
        };
        Self(vec![(0..STEPS).map(corner).collect()])
    }

    pub fn add_square(&mut self, rect: Rect) {
        let (Rect { left, top, .. }, right, bottom) = (rect, rect.right(), rect.bottom());
        self.0.push(vec![(left, top), (right, top), (right, bottom), (left, bottom)]);
    }

    /// Calls `cover` with each pixel that the shape touches, and how much of it is covered, up to 1.
    pub fn rasterise(&self, mut cover: impl FnMut(usize, usize, f32)) {
        let points = || self.0.iter().flatten();
        let Some(&first) = points().next() else { return };
        let (left, top) = points().fold(first, |(left, top), &(x, y)| (left.min(x), top.min(y)));
        let (right, bottom) = points().fold(first, |(right, bottom), &(x, y)| (right.max(x), bottom.max(y)));
        let (left, top) = (left.floor(), top.floor());
        let mut rasterizer = Rasterizer::new((right - left) as usize + 2, (bottom - top) as usize + 2);
        let local = |&(x, y): &Point| point((x - left) as f32, (y - top) as f32);
        for polygon in &self.0 {
            for (from, to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
                rasterizer.draw_line(local(from), local(to));
            }
        }
        rasterizer.for_each_pixel_2d(|x, y, coverage| {
            if coverage > 0.01 {
                cover(left as usize + x as usize, top as usize + y as usize, coverage.min(1.0));
            }
        });
    }
}

fn around((x, y): Point, radius: f64, angle: f64) -> Point {
    (x + radius * angle.cos(), y + radius * angle.sin())
}
