//! AVIF is only checked here. The web view decodes it, and would do so with half a file or a bomb too.

use super::bytes_at;
use crate::{PhotoError, limits};

/// The decoder's planes and the pixels that it makes of them.
const BYTES_PER_PIXEL: u64 = 6;

pub fn check(file: &[u8]) -> Result<(), PhotoError> {
    let mut rest = file;
    while let (Ok(length), Ok(name)) = (bytes_at(rest, 0), bytes_at::<4>(rest, 4)) {
        let length = match u32::from_be_bytes(length) {
            0 => rest.len() as u64,
            1 => u64::from_be_bytes(bytes_at(rest, 8)?),
            length => length.into(),
        };
        let parts = usize::try_from(length).ok().and_then(|length| rest.split_at_checked(length));
        match (parts, &name) {
            (Some((content, after)), _) if content.len() >= 8 => {
                if name == *b"meta" {
                    check_sizes(file, content)?;
                }
                rest = after;
            }
            (_, b"meta" | b"mdat" | b"moov") => return Err(PhotoError::Incomplete),
            // A maker's trailer.
            _ => break,
        }
    }
    Ok(())
}

/// Each picture in the index has a box of 20 bytes that ends with its width and height.
fn check_sizes(file: &[u8], index: &[u8]) -> Result<(), PhotoError> {
    for at in memchr::memmem::find_iter(index, b"\0\0\0\x14ispe") {
        let width = u32::from_be_bytes(bytes_at(index, at + 12)?);
        let height = u32::from_be_bytes(bytes_at(index, at + 16)?);
        limits::check_dimensions(width, height)?;
        limits::check_memory(file, limits::area(width, height) * BYTES_PER_PIXEL, width, height)?;
    }
    Ok(())
}
