//! A picked file's bytes, before any decoder sees them.

use std::{fs::File, io::Read};

use crate::{
    PhotoError,
    formats::{self, Format},
    limits::{self, MAX_BYTES},
};

/// Reads a file or a pipe for [`Photo::from_bytes`](crate::Photo::from_bytes).
///
/// What is too large, or by its first bytes no picture that the game shows, is refused without being read.
pub fn read_file(file: File) -> Result<Vec<u8>, PhotoError> {
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    let mut bytes = Vec::new();
    // A video should be named as one, however large.
    (&file).take(formats::SIGNATURE_BYTES).read_to_end(&mut bytes)?;
    formats::recognise(&bytes)?;
    limits::check_length(length)?;
    bytes.reserve_exact(length as usize);
    // A pipe has no length, so the limit also holds while reading.
    file.take(MAX_BYTES + 1 - bytes.len() as u64).read_to_end(&mut bytes)?;
    limits::check_length(bytes.len() as u64)?;
    Ok(bytes)
}

/// Whether the bytes start as a JPEG does. The rest is not checked.
pub fn is_jpeg(bytes: &[u8]) -> bool {
    matches!(formats::recognise(bytes), Ok(Format::Jpeg))
}

/// The stored width and height of a JPEG whose structure is sound. A program that calls only this holds no decoder.
pub fn jpeg_dimensions(bytes: &[u8]) -> Option<(u32, u32)> {
    is_jpeg(bytes).then(|| formats::jpeg::dimensions(bytes))?
}

/// Whether the format is one for which [`Photo::thumbnail`](crate::Photo::thumbnail) looks.
pub fn may_have_thumbnail(bytes: &[u8]) -> bool {
    match formats::recognise(bytes) {
        #[cfg(feature = "heic")]
        Ok(Format::Heic) => true,
        _ => false,
    }
}

/// Whether the bytes start as an AVIF does, which this crate does not decode but a web view may.
pub fn is_avif(bytes: &[u8]) -> bool {
    matches!(formats::recognise(bytes), Ok(Format::Avif))
}

/// Refuses an AVIF that is cut short, or too large to hand to another decoder.
pub fn check_avif(bytes: &[u8]) -> Result<(), PhotoError> {
    limits::check_length(bytes.len() as u64)?;
    formats::avif::check(bytes)
}
