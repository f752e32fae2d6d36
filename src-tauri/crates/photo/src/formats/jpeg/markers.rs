//! Walks a JPEG's markers, for what the decoder does not tell: its kind, its cost and where it ends.

use std::ops::Range;

use crate::{PhotoError, formats::bytes_at, limits};

pub const END_OF_IMAGE: u8 = 0xd9;
const START_OF_SCAN: u8 = 0xda;
const PROGRESSIVE_FRAME: u8 = 0xc2;

#[derive(Debug, Default)]
pub struct Structure {
    pub width: u32,
    pub height: u32,
    /// Each component's blocks across and down in a minimum coded unit.
    pub sampling: Vec<(u8, u8)>,
    pub progressive: bool,
    pub scans: usize,
    /// Coefficients whose last bit some scan holds, over all components.
    finished_coefficients: usize,
    /// Where the end marker stops, if there is one.
    pub end: Option<usize>,
    /// Bytes between segments, which some writers leave and viewers skip.
    pub stray: Vec<Range<usize>>,
}

impl Structure {
    pub fn of(file: &[u8]) -> Result<Self, PhotoError> {
        let mut structure = Self::default();
        let (mut position, mut in_scan) = (2, false);
        while let Some(start) = next_marker(file, position) {
            if start > position && !in_scan {
                structure.note_stray(position..start)?;
            }
            let marker = file[start + 1];
            if marker == END_OF_IMAGE {
                structure.end = Some(start + 2);
                break;
            }
            let length = usize::from(u16::from_be_bytes(bytes_at(file, start + 2)?));
            position = start + 2 + length;
            let segment = file.get(start + 2..position).ok_or(PhotoError::Incomplete)?;
            structure.read_segment(marker, segment.get(2..).ok_or(PhotoError::Damaged)?)?;
            in_scan = marker == START_OF_SCAN;
        }
        match structure.end {
            Some(_) if structure.scans == 0 || structure.sampling.is_empty() => Err(PhotoError::Damaged),
            None if structure.scans == 0 || !structure.has_every_scan() => Err(PhotoError::Incomplete),
            _ => Ok(structure),
        }
    }

    /// The width and height of a minimum coded unit, in pixels.
    pub fn unit(&self) -> (u32, u32) {
        let largest = |(across, down): (u8, u8), other: &(u8, u8)| (across.max(other.0), down.max(other.1));
        let (across, down) = self.sampling.iter().fold((1, 1), largest);
        (8 * u32::from(across), 8 * u32::from(down))
    }

    /// A JPEG of several scans has no finished row before the last, so all its coefficients are held.
    pub fn coefficient_bytes(&self) -> u64 {
        if self.scans == 1 && !self.progressive && self.has_every_scan() {
            return 0;
        }
        let (unit_width, unit_height) = self.unit();
        let blocks: u64 = self.sampling.iter().map(|&(across, down)| u64::from(across * down)).sum();
        limits::area(self.width.div_ceil(unit_width), self.height.div_ceil(unit_height)) * blocks * 64 * 2
    }

    fn has_every_scan(&self) -> bool {
        self.finished_coefficients >= 64 * self.sampling.len()
    }

    fn note_stray(&mut self, bytes: Range<usize>) -> Result<(), PhotoError> {
        const MORE_THAN_A_QUIRK: usize = 64;
        self.stray.push(bytes);
        if self.stray.len() < MORE_THAN_A_QUIRK { Ok(()) } else { Err(PhotoError::Damaged) }
    }

    fn read_segment(&mut self, marker: u8, content: &[u8]) -> Result<(), PhotoError> {
        let format = match marker {
            0xc0..=PROGRESSIVE_FRAME => return self.read_frame(marker, content),
            START_OF_SCAN => return self.read_scan(content),
            0xc3 => "lossless JPEG",
            0xc5..=0xc7 => "hierarchical JPEG",
            0xc9..=0xcb | 0xcd..=0xcf => "arithmetic-coded JPEG",
            0xf7 => "JPEG-LS",
            _ => return Ok(()),
        };
        // Once pixels have begun, such a marker is a corrupt byte.
        Err(if self.scans == 0 { PhotoError::Unsupported { format } } else { PhotoError::Damaged })
    }

    fn read_frame(&mut self, marker: u8, content: &[u8]) -> Result<(), PhotoError> {
        let [precision, height_high, height_low, width_high, width_low, _, ref components @ ..] = *content
        else {
            return Err(PhotoError::Damaged);
        };
        match precision {
            8 if self.sampling.is_empty() => {}
            12 if self.scans == 0 => return Err(PhotoError::Unsupported { format: "12-bit JPEG" }),
            _ => return Err(PhotoError::Damaged),
        }
        self.width = u16::from_be_bytes([width_high, width_low]).into();
        self.height = u16::from_be_bytes([height_high, height_low]).into();
        self.progressive = marker == PROGRESSIVE_FRAME;
        self.sampling =
            components.as_chunks().0.iter().map(|[_, factors, _]| (factors >> 4, factors & 15)).collect();
        limits::check_dimensions(self.width, self.height)
    }

    fn read_scan(&mut self, content: &[u8]) -> Result<(), PhotoError> {
        let [components, .., first, last, approximation] = *content else { return Err(PhotoError::Damaged) };
        let coefficients = match (self.progressive, approximation & 15) {
            (false, _) => 64,
            (true, 0) => (first..=last).len(),
            (true, _) => 0,
        };
        self.scans += 1;
        self.finished_coefficients += usize::from(components) * coefficients;
        Ok(())
    }
}

/// The next marker that is not a stuffed byte, a fill byte or a restart.
fn next_marker(file: &[u8], from: usize) -> Option<usize> {
    let mut candidates = memchr::memchr_iter(0xff, file.get(from..)?).map(|offset| from + offset);
    candidates.find(|at| !matches!(file.get(at + 1), None | Some(0 | 0xff | 0xd0..=0xd7)))
}
