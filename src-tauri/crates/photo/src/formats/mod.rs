//! One module for each way of decoding, behind one trait.

#[cfg(feature = "heic")]
mod heic;
mod jpeg;
mod png;
mod signature;
mod webp;
mod whole;

use image::ImageFormat;
pub use signature::{SIGNATURE_BYTES, recognise};

use crate::{Job, PhotoError, colour::Colour, geometry::View, pixels::Pixels, resample::Request};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Jpeg,
    #[cfg(feature = "heic")]
    Heic,
    Png,
    WebP,
    Gif,
    Bmp,
}

/// What a file's headers say, and the decoder for its pixels.
pub struct Opened {
    pub view: View,
    pub colour: Colour,
    pub decoder: Box<dyn Decoder>,
}

/// A cut follows a preview, so a slow decoder keeps what it decodes for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Preview,
    Cut,
}

pub trait Decoder: Send + Sync {
    /// The requested pixels: opaque, the way up they are stored, and in the file's colour space.
    fn decode(
        &self,
        file: &[u8],
        request: Request,
        purpose: Purpose,
        job: &Job,
    ) -> Result<Pixels, PhotoError>;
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
        }
    }
}

/// The `N` bytes at `offset`, which a whole file would have.
fn bytes_at<const N: usize>(file: &[u8], offset: usize) -> Result<[u8; N], PhotoError> {
    file.get(offset..).and_then(<[u8]>::first_chunk).copied().ok_or(PhotoError::Incomplete)
}
