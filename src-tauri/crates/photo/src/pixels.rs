use crate::{geometry::Orientation, parallel};

/// Red, green, blue and a spare byte that makes SIMD easy; or four inks, until colour conversion.
pub type Pixel = [u8; 4];

#[derive(Clone)]
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    pub data: Vec<Pixel>,
}

/// Turning in squares of this side keeps the columns being read in the cache.
const BLOCK: usize = 32;

impl Pixels {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, data: vec![[0; 4]; width * height] }
    }

    pub fn row(&self, y: usize) -> &[Pixel] {
        &self.data[y * self.width..][..self.width]
    }

    /// Turns the picture and passes every pixel to `convert`, a band at a time while it is in the cache.
    pub fn oriented(mut self, orientation: Orientation, convert: impl Fn(&mut [Pixel]) + Sync) -> Self {
        if orientation.transposed {
            return self.transposed(orientation, convert);
        }
        if orientation.flip_y {
            // Reversing everything flips both ways.
            self.data.reverse();
        }
        parallel::for_each(self.data.chunks_mut(BLOCK * self.width), |rows| {
            if orientation.flip_x != orientation.flip_y {
                rows.chunks_exact_mut(self.width).for_each(<[Pixel]>::reverse);
            }
            convert(rows);
        });
        self
    }

    fn transposed(&self, orientation: Orientation, convert: impl Fn(&mut [Pixel]) + Sync) -> Self {
        let mut result = Self::new(self.height, self.width);
        parallel::for_each(result.data.chunks_mut(BLOCK * self.height).enumerate(), |(band, rows)| {
            for top in (0..self.height).step_by(BLOCK) {
                for (y, row) in (band * BLOCK..).zip(rows.chunks_exact_mut(self.height)) {
                    let x = if orientation.flip_y { self.width - 1 - y } else { y };
                    let column = self.data[top * self.width + x..].iter().step_by(self.width);
                    row[top..].iter_mut().take(BLOCK).zip(column).for_each(|(to, from)| *to = *from);
                }
            }
            if orientation.flip_x {
                rows.chunks_exact_mut(self.height).for_each(<[Pixel]>::reverse);
            }
            convert(rows);
        });
        result
    }
}

/// Fills `row` from 8-bit grey, grey and alpha, RGB or RGBA samples, with transparency over white.
pub fn unpack(samples: &[u8], channels: usize, row: &mut [Pixel]) {
    fn fill<const CHANNELS: usize>(
        samples: &[u8],
        row: &mut [Pixel],
        read: impl Fn([u8; CHANNELS]) -> Pixel,
    ) {
        row.iter_mut().zip(samples.as_chunks().0).for_each(|(pixel, samples)| *pixel = read(*samples));
    }
    match channels {
        1 => fill(samples, row, |[grey]| [grey, grey, grey, 255]),
        2 => fill(samples, row, |[grey, alpha]| over_white([grey, grey, grey, alpha])),
        3 => fill(samples, row, |[red, green, blue]| [red, green, blue, 255]),
        _ => fill(samples, row, over_white),
    }
}

pub fn over_white([red, green, blue, alpha]: Pixel) -> Pixel {
    let blend = |value: u8| 255 - ((u16::from(255 - value) * u16::from(alpha) + 127) / 255) as u8;
    [blend(red), blend(green), blend(blue), 255]
}
