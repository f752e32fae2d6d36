//! Walks a WebP's chunks, for what the decoder does not tell: whether it is whole, and its cost.

use super::bytes_at;
use crate::PhotoError;

const RIFF_HEADER: usize = 12;
const CHUNK_HEADER: usize = 8;
const FRAME_HEADER: usize = 16;

pub fn check_complete(file: &[u8]) -> Result<(), PhotoError> {
    let length = u32::from_le_bytes(bytes_at(file, 4)?) as usize;
    if length > file.len() - CHUNK_HEADER { Err(PhotoError::Incomplete) } else { Ok(()) }
}

/// What the decoder holds beside its result, for each pixel of a canvas of these dimensions.
pub fn working_bytes_per_pixel(file: &[u8], width: u32, height: u32) -> Result<u64, PhotoError> {
    let (mut position, mut bytes) = (RIFF_HEADER, 0);
    while let (Ok(name), Ok(length)) = (bytes_at(file, position), bytes_at(file, position + 4)) {
        let content = position + CHUNK_HEADER;
        let length = (u32::from_le_bytes(length) as usize).min(file.len());
        position = content + length.next_multiple_of(2);
        match &name {
            // A canvas and a frame. The frame's own chunks come next.
            b"ANMF" => (position, bytes) = (content + FRAME_HEADER, bytes + 8),
            b"ALPH" => bytes += 5,
            b"VP8L" => return Ok(bytes + 5),
            b"VP8 " => {
                // The decoder compares this size with the canvas only after allocating for it.
                let side =
                    |offset| bytes_at(file, content + offset).map(|side| u16::from_le_bytes(side) & 0x3fff);
                let fits = u32::from(side(6)?) <= width && u32::from(side(8)?) <= height;
                return if fits { Ok(bytes + 2) } else { Err(PhotoError::Damaged) };
            }
            _ => {}
        }
    }
    Err(PhotoError::Damaged)
}
