//! Pixels to draw on, and to look at.

use photoslide_photo::{PhotoError, Picture};

use crate::shape::Shape;

pub type Colour = [u8; 3];

pub fn luma([red, green, blue]: Colour) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
}

/// A picture's pixels by column and row.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub width: usize,
    pub height: usize,
    pixels: &'a [[u8; 4]],
}

impl<'a> View<'a> {
    pub fn of(picture: &'a Picture) -> Self {
        let (width, height) = picture.dimensions();
        Self { width: width as usize, height: height as usize, pixels: picture.pixels() }
    }

    /// Beyond an edge, the edge goes on.
    pub fn at(self, x: usize, y: usize) -> Colour {
        let [red, green, blue, _] = self.pixels[y.min(self.height - 1) * self.width + x.min(self.width - 1)];
        [red, green, blue]
    }
}

pub struct Canvas {
    width: usize,
    height: usize,
    pixels: Vec<[u8; 4]>,
}

impl Canvas {
    pub fn new(width: usize, height: usize, [red, green, blue]: Colour) -> Self {
        Self { width, height, pixels: vec![[red, green, blue, 255]; width * height] }
    }

    pub fn fill(&mut self, shape: &Shape, colour: Colour) {
        self.paint(shape, |_, _| colour);
    }

    /// Fills a shape with a colour for each pixel.
    pub fn paint(&mut self, shape: &Shape, colour_at: impl Fn(usize, usize) -> Colour) {
        shape.rasterise(|x, y, coverage| self.blend(x, y, colour_at(x, y), coverage));
    }

    pub fn blend(&mut self, x: usize, y: usize, colour: Colour, share: f32) {
        if x < self.width && y < self.height {
            for (old, new) in self.pixels[y * self.width + x].iter_mut().zip(colour) {
                *old = (f32::from(*old) * (1.0 - share) + f32::from(new) * share + 0.5) as u8;
            }
        }
    }

    pub fn finish(self) -> Result<Picture, PhotoError> {
        Picture::from_pixels(self.width as u32, self.height as u32, self.pixels)
    }
}

/// The whole picture at another size.
pub fn stretched(picture: &Picture, width: usize, height: usize) -> Result<Picture, PhotoError> {
    let (old_width, old_height) = picture.dimensions();
    picture.resized([0.0, 0.0, old_width.into(), old_height.into()], (width as u32, height as u32))
}
