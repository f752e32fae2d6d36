//! Walks a JPEG's markers, and leaves of the file only what the decoder needs.
//!
//! The flaws that libjpeg, and so every gallery, reads past are mended on the way. That lets the decoder be
//! strict: a lenient one paints damage grey.

use super::structure::{Ending, START_OF_SCAN, Structure};
use crate::{PhotoError, formats::bytes_at};

const TEMPORARY: u8 = 0x01;
const START_OF_IMAGE: u8 = 0xd8;
pub const END_OF_IMAGE: u8 = 0xd9;

/// Leaves in `file` only the first picture, with its end marker and no stray bytes.
pub fn read_and_mend(file: &mut Vec<u8>) -> Result<Structure, PhotoError> {
    let mut structure = Structure::default();
    // What is kept moves down over what is dropped.
    let mut read = 2;
    let mut kept = 2;
    while let Some(start) = next_marker(file, read) {
        let marker = file[start + 1];
        if marker == END_OF_IMAGE {
            structure.ending = Ending::Marker;
            break;
        }
        if structure.has_every_scan() {
            structure.ending = Ending::Trailer;
            break;
        }
        if marker == START_OF_IMAGE && start > read && kept > 2 {
            // Not a doubled marker, but a thumbnail inside a segment whose length is wrong.
            return Err(PhotoError::Damaged);
        }
        if marker == START_OF_IMAGE || marker == TEMPORARY {
            // These have no length and no content.
            read = start + 2;
            continue;
        }
        // The length counts its own two bytes, but some writers give an empty segment 0.
        read = start + 2 + usize::from(u16::from_be_bytes(bytes_at(file, start + 2)?)).max(2);
        let content = file.get_mut(start + 4..read).ok_or(PhotoError::Incomplete)?;
        structure.read_segment(marker, content)?;
        if !is_needed(marker, content) {
            continue;
        }
        if marker == START_OF_SCAN {
            let header_bytes = read - start;
            read = next_marker(file, read).unwrap_or(file.len());
            structure.last_scan.start = kept;
            structure.last_scan.data = kept + header_bytes..kept + (read - start);
        }
        file.copy_within(start..read, kept);
        kept += read - start;
    }
    match structure.ending {
        Ending::Marker if structure.scans == 0 => return Err(PhotoError::Damaged),
        Ending::Missing if !structure.has_every_scan() => return Err(PhotoError::Incomplete),
        _ => {}
    }
    file.truncate(structure.last_scan.data.end);
    if structure.ending != Ending::Marker {
        // A download that reserved its space ends in zeros, which would decode as pixels. A few may be real.
        let written = file.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        file.truncate(written + 16);
        structure.last_scan.data.end = file.len();
        // No Huffman code is all ones: a finished scan skips these bytes, and an unfinished one fails on them.
        file.extend([0xff, 0].repeat(256));
    }
    file.extend([0xff, END_OF_IMAGE]);
    Ok(structure)
}

/// The next marker that is not a stuffed byte, a fill byte or a restart.
fn next_marker(file: &[u8], from: usize) -> Option<usize> {
    let mut candidates = memchr::memchr_iter(0xff, file.get(from..)?).map(|offset| from + offset);
    candidates.find(|at| !matches!(file.get(at + 1), None | Some(0 | 0xff | 0xd0..=0xd7)))
}

/// A fault in any other segment, such as XMP or a line count, would make the decoder refuse a good picture.
fn is_needed(marker: u8, content: &[u8]) -> bool {
    match marker {
        // Frames, Huffman tables, scans, quantisation tables and the restart interval.
        0xc0..=0xc2 | 0xc4 | START_OF_SCAN | 0xdb | 0xdd => true,
        0xe1 => content.starts_with(b"Exif\0"),
        0xe2 => content.starts_with(b"ICC_PROFILE\0"),
        // These two say how colour is coded.
        0xe0 => content.starts_with(b"JFIF\0") || content.starts_with(b"AVI1\0"),
        0xee => content.starts_with(b"Adobe") && content.len() >= 12,
        _ => false,
    }
}
