//! One module for each way of decoding, behind one trait.

pub mod avif;
#[cfg(feature = "heic")]
mod heic;
pub mod jpeg;
mod png;
mod signature;
mod watched;
mod webp;
mod whole;

use image::ImageFormat;
pub use signature::{SIGNATURE_BYTES, recognise};

use crate::{Foreign, Job, PhotoError, colour::Colour, geometry::View, pixels::Pixels, resample::Request};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Jpeg,
    #[cfg(feature = "heic")]
    Heic,
    Png,
    WebP,
    Gif,
    Bmp,
    Avif,
}

/// What a file's headers say, and the decoder for its pixels.
pub struct Opened {
    pub view: View,
    pub colour: Colour,
    pub decoder: Box<dyn Decoder>,
}

pub trait Decoder: Send + Sync {
    /// The requested pixels: opaque, the way up they are stored, and in the file's colour space.
    fn decode(&self, file: &[u8], request: Request, job: &Job) -> Result<Pixels, PhotoError>;

    /// Whether it needs so little memory that other decodes may run beside it.
    fn is_light(&self) -> bool {
        false
    }

    /// A small copy inside the file, from a format that is slow enough to want one.
    fn thumbnail(&self, _file: &[u8]) -> Option<Opened> {
        None
    }
}

impl Format {
    /// Checks the file, and may trim from it what is no part of the picture.
    pub fn open(self, file: &mut Vec<u8>) -> Result<Opened, PhotoError> {
        match self {
            Self::Jpeg => jpeg::open(file),
            #[cfg(feature = "heic")]
            Self::Heic => heic::open(file),
            Self::Png => png::open(file),
            Self::WebP => whole::open(file, ImageFormat::WebP),
            Self::Gif => whole::open(file, ImageFormat::Gif),
            Self::Bmp => whole::open(file, ImageFormat::Bmp),
            Self::Avif => Err(PhotoError::Unsupported { format: Foreign::Avif }),
        }
    }
}

/// The `N` bytes at `offset`, which a whole file would have.
fn bytes_at<const N: usize>(file: &[u8], offset: usize) -> Result<[u8; N], PhotoError> {
    file.get(offset..).and_then(<[u8]>::first_chunk).copied().ok_or(PhotoError::Incomplete)
}

#[cfg(test)]
mod tests {
    use image::{ExtendedColorType, codecs::bmp::BmpEncoder};
    use jpeg_encoder::ColorType;

    use super::*;

    const SIDE: u16 = 512;

    fn files() -> Vec<Vec<u8>> {
        let grey: Vec<_> =
            (0..u32::from(SIDE).pow(2)).map(|index| (index.wrapping_mul(index) >> 7) as u8).collect();
        let [mut baseline, mut progressive, mut png, mut bmp] = [const { Vec::new() }; 4];
        for (file, is_progressive) in [(&mut baseline, false), (&mut progressive, true)] {
            let mut encoder = jpeg_encoder::Encoder::new(file, 80);
            encoder.set_progressive(is_progressive);
            encoder.encode(&grey.repeat(3), SIDE, SIDE, ColorType::Rgb).unwrap();
        }
        let side = SIDE.into();
        ::png::Encoder::new(&mut png, side, side).write_header().unwrap().write_image_data(&grey).unwrap();
        BmpEncoder::new(&mut bmp).encode(&grey, side, side, ExtendedColorType::L8).unwrap();
        let heic = cfg!(feature = "heic").then(|| include_bytes!("../../tests/fixtures/grid.heic").to_vec());
        [baseline, progressive, png, bmp].into_iter().chain(heic).collect()
    }

    /// Beneath `Photo`, whose own checks before and after would hide a decoder that does neither.
    #[test]
    fn every_decoder_reports_progress_and_stops_when_cancelled() {
        for (number, mut file) in files().into_iter().enumerate() {
            let opened = recognise(&file).unwrap().open(&mut file).unwrap();
            for side in [64, SIDE.into()] {
                let request = Request { region: opened.view.window, width: side, height: side };
                let (finished, cancelled) = (Job::default(), Job::default());
                opened.decoder.decode(&file, request, &finished).unwrap();
                assert!(finished.progress() > 0.8, "file {number}: {}", finished.progress());
                cancelled.cancel();
                assert!(opened.decoder.decode(&file, request, &cancelled).is_err());
                assert!(cancelled.progress() < 0.2, "file {number}: {}", cancelled.progress());
            }
        }
    }
}
