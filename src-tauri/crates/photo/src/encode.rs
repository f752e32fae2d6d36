//! Writes pixels as a JPEG with no metadata.
//!
//! The encoder's own conversion to luma and chroma goes pixel by pixel, and works out four times the chroma
//! that it keeps. These loops are ones that the compiler vectorises, for phones and browsers too.

use jpeg_encoder::{ChromaSubsamplingMethod, Encoder, ImageBuffer, JpegColorType, SamplingFactor};

use crate::pixels::{Pixel, Pixels};

const QUALITY: u8 = 88;

/// JFIF's weights for red, green and blue, times 2¹⁴.
const LUMA: [i32; 3] = [4899, 9617, 1868];
const BLUENESS: [i32; 3] = [-2765, -5427, 8192];
const REDNESS: [i32; 3] = [8192, -6860, -1332];

pub fn jpeg(pixels: &Pixels, halves_chroma: bool) -> Vec<u8> {
    let mut jpeg = Vec::new();
    let mut encoder = Encoder::new(&mut jpeg, QUALITY);
    encoder.set_sampling_factor(if halves_chroma {
        SamplingFactor::R_4_2_0
    } else {
        SamplingFactor::R_4_4_4
    });
    // The encoder takes the top left of each square of four, where `Rows` has put their mean.
    encoder.set_chroma_subsampling_method(ChromaSubsamplingMethod::Nearest);
    encoder
        .encode_image(Rows { pixels, halves_chroma })
        .expect("a picture has 1 to 65,535 pixels a side, and writing to memory cannot fail");
    jpeg
}

struct Rows<'a> {
    pixels: &'a Pixels,
    halves_chroma: bool,
}

impl ImageBuffer for Rows<'_> {
    fn get_jpeg_color_type(&self) -> JpegColorType {
        JpegColorType::Ycbcr
    }

    fn width(&self) -> u16 {
        self.pixels.width as u16
    }

    fn height(&self) -> u16 {
        self.pixels.height as u16
    }

    fn fill_buffers(&self, y: u16, [luma, blueness, redness, _]: &mut [Vec<u8>; 4]) {
        let (y, last) = (usize::from(y), self.pixels.height - 1);
        let row = self.pixels.row(y);
        luma.extend(row.iter().map(|&pixel| ((weigh(channels(pixel), LUMA) + (1 << 13)) >> 14) as u8));
        blueness.resize(luma.len(), 0);
        redness.resize(luma.len(), 0);
        let start = luma.len() - row.len();
        let (blueness, redness) = (&mut blueness[start..], &mut redness[start..]);
        if !self.halves_chroma {
            for ((&pixel, blueness), redness) in row.iter().zip(blueness).zip(redness) {
                [*blueness, *redness] = chroma([pixel; 4]);
            }
        } else if y % 2 == 0 || y == last {
            // The last row is also the padding below the picture.
            fill_halved([row, self.pixels.row((y + 1).min(last))], blueness, redness);
        }
    }
}

fn fill_halved([upper, lower]: [&[Pixel]; 2], blueness: &mut [u8], redness: &mut [u8]) {
    // An odd width leaves the last column without a partner.
    let last = upper.len() - 1;
    [blueness[last], redness[last]] = chroma([upper[last], upper[last], lower[last], lower[last]]);
    let squares = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
    let outputs = blueness.as_chunks_mut::<2>().0.iter_mut().zip(redness.as_chunks_mut::<2>().0);
    for ((upper, lower), (blueness, redness)) in squares.zip(outputs) {
        let [blue, red] = chroma([upper[0], upper[1], lower[0], lower[1]]);
        *blueness = [blue; 2];
        *redness = [red; 2];
    }
}

/// The mean blueness and redness of four pixels.
#[inline(always)]
fn chroma([first, second, third, fourth]: [Pixel; 4]) -> [u8; 2] {
    let [a, b, c, d] = [channels(first), channels(second), channels(third), channels(fourth)];
    let sums = [a[0] + b[0] + c[0] + d[0], a[1] + b[1] + c[1] + d[1], a[2] + b[2] + c[2] + d[2]];
    // Just under a half is added to round, so that pure blue gives 255 and not 256.
    let level = |weights| ((weigh(sums, weights) + (128 << 16) + 0x7fff) >> 16) as u8;
    [level(BLUENESS), level(REDNESS)]
}

#[inline(always)]
fn channels(pixel: Pixel) -> [i32; 3] {
    let word = i32::from_le_bytes(pixel);
    [word & 255, word >> 8 & 255, word >> 16 & 255]
}

#[inline(always)]
fn weigh(values: [i32; 3], weights: [i32; 3]) -> i32 {
    values[0] * weights[0] + values[1] * weights[1] + values[2] * weights[2]
}
