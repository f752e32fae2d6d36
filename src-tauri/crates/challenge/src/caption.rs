//! Words as a picture. Whoever has the fonts and the language sets them, so this crate needs neither.

use std::io::Cursor;

use photoslide_photo::PhotoError;
use png::{ColorType, Decoder, Transformations};

use crate::{canvas::Canvas, shape::Rect};

/// No caption has a longer side, so a larger picture is refused before it is decoded.
const MAX_SIDE: u32 = 1024;

/// Lettering on a clear ground.
pub struct Caption {
    width: usize,
    /// Red, green, blue and opacity, row after row.
    pixels: Vec<[u8; 4]>,
}

impl Caption {
    /// The width and height of the place beside a challenge's code, which is vermilion.
    pub const ON_CARD: (usize, usize) = (712, 440);

    pub fn blank((width, height): (usize, usize)) -> Self {
        Self { width, pixels: vec![[0; 4]; width * height] }
    }

    pub fn from_png(png: &[u8]) -> Result<Self, PhotoError> {
        let mut decoder = Decoder::new(Cursor::new(png));
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        let mut reader = decoder.read_info().map_err(|_| PhotoError::Damaged)?;
        let (width, height) = reader.info().size();
        let fits = width.max(height) <= MAX_SIDE;
        let mut bytes = vec![0; reader.output_buffer_size().filter(|_| fits).ok_or(PhotoError::Damaged)?];
        let pixels = match reader.next_frame(&mut bytes).map_err(|_| PhotoError::Damaged)?.color_type {
            ColorType::GrayscaleAlpha => {
                bytes.as_chunks().0.iter().map(|&[grey, opacity]| [grey, grey, grey, opacity]).collect()
            }
            _ => bytes.as_chunks().0.to_vec(),
        };
        Ok(Self { width: width as usize, pixels })
    }

    /// Sets a pixel, unless it lies outside or an overlapping letter has covered more of it.
    pub fn put(&mut self, x: usize, y: usize, pixel: [u8; 4]) {
        if x < self.width
            && let Some(old) = self.pixels.get_mut(y * self.width + x)
            && old[3] < pixel[3]
        {
            *old = pixel;
        }
    }

    pub(crate) fn dimensions(&self) -> (usize, usize) {
        (self.width, self.pixels.len() / self.width.max(1))
    }

    pub(crate) fn opaque_pixels(&self) -> impl Iterator<Item = &[u8; 4]> {
        self.pixels.iter().filter(|pixel| pixel[3] == u8::MAX)
    }

    /// Whatever reaches beyond `place` is left out.
    pub(crate) fn draw(&self, canvas: &mut Canvas, place: Rect) {
        for (y, row) in self.pixels.chunks(self.width.max(1)).take(place.height as usize).enumerate() {
            for (x, &[red, green, blue, opacity]) in row.iter().take(place.width as usize).enumerate() {
                let (x, y) = (place.left as usize + x, place.top as usize + y);
                canvas.blend(x, y, [red, green, blue], f32::from(opacity) / 255.0);
            }
        }
    }
}
