//! Walks a JPEG's markers, for what the decoder does not tell: its kind, its cost and where it ends.
//!
//! Harmless faults are mended on the way, so that the decoder can be strict: a lenient one paints damage grey.

use crate::{PhotoError, formats::bytes_at, limits};

const COMMENT: u8 = 0xfe;
const END_OF_IMAGE: u8 = 0xd9;
const START_OF_SCAN: u8 = 0xda;
const PROGRESSIVE_FRAME: u8 = 0xc2;
/// Enough for a writer's quirk in every segment. More is damage, and slow to mend.
const MAX_STRAYS: usize = 32;

#[derive(Debug, Default)]
pub struct Structure {
    pub width: u32,
    pub height: u32,
    components: Vec<Component>,
    progressive: bool,
    scans: usize,
    /// The rows of blocks or of minimum coded units in all scans together.
    scanned_rows: usize,
    /// Coefficients whose last bit some scan holds, over all components.
    finished_coefficients: usize,
    pub had_end_marker: bool,
}

#[derive(Clone, Copy, Debug)]
struct Component {
    id: u8,
    /// Its blocks in a minimum coded unit.
    across: u32,
    down: u32,
}

impl Structure {
    /// Leaves in `file` only the first picture, with its end marker and no stray bytes.
    pub fn read_and_mend(file: &mut Vec<u8>) -> Result<Self, PhotoError> {
        let mut structure = Self::default();
        let (mut position, mut in_scan, mut strays) = (2, false, 0);
        while let Some(start) = next_marker(file, position) {
            if start > position && !in_scan {
                // Some writers leave bytes between segments, and viewers skip them.
                strays += 1;
                if strays > MAX_STRAYS {
                    return Err(PhotoError::Damaged);
                }
                file.drain(position..start);
                continue;
            }
            let marker = file[start + 1];
            if marker == END_OF_IMAGE {
                file.truncate(start + 2);
                structure.had_end_marker = true;
                return if structure.scans > 0 { Ok(structure) } else { Err(PhotoError::Damaged) };
            }
            position = start + 2 + usize::from(u16::from_be_bytes(bytes_at(file, start + 2)?));
            let segment = file.get(start + 2..position).ok_or(PhotoError::Incomplete)?;
            let content = segment.get(2..).ok_or(PhotoError::Damaged)?;
            structure.read_segment(marker, content)?;
            if is_unused_metadata(marker, content) {
                file[start + 1] = COMMENT;
            }
            in_scan = marker == START_OF_SCAN;
        }
        if structure.scans == 0 || !structure.has_every_scan() {
            return Err(PhotoError::Incomplete);
        }
        add_end_marker(file);
        Ok(structure)
    }

    /// How many rows the decoder works through, counting those of every pass.
    pub fn rows_of_work(&self) -> usize {
        self.scanned_rows + if self.coefficient_bytes() > 0 { self.unit_rows() } else { 0 }
    }

    fn unit_rows(&self) -> usize {
        self.height.div_ceil(self.unit().1) as usize
    }

    /// The width and height of a minimum coded unit, in pixels.
    fn unit(&self) -> (u32, u32) {
        let side = |blocks: fn(&Component) -> u32| 8 * self.components.iter().map(blocks).fold(1, u32::max);
        (side(|component| component.across), side(|component| component.down))
    }

    /// A JPEG of several scans has no finished row before the last, so all its coefficients are held.
    pub fn coefficient_bytes(&self) -> u64 {
        if self.scans == 1 && !self.progressive && self.has_every_scan() {
            return 0;
        }
        let (unit_width, unit_height) = self.unit();
        let blocks: u64 =
            self.components.iter().map(|component| u64::from(component.across * component.down)).sum();
        limits::area(self.width.div_ceil(unit_width), self.height.div_ceil(unit_height)) * blocks * 64 * 2
    }

    fn has_every_scan(&self) -> bool {
        self.finished_coefficients >= 64 * self.components.len()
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
            8 if self.components.is_empty() => {}
            12 if self.scans == 0 => return Err(PhotoError::Unsupported { format: "12-bit JPEG" }),
            _ => return Err(PhotoError::Damaged),
        }
        self.width = u16::from_be_bytes([width_high, width_low]).into();
        self.height = u16::from_be_bytes([height_high, height_low]).into();
        self.progressive = marker == PROGRESSIVE_FRAME;
        let component = |&[id, factors, _]: &[u8; 3]| Component {
            id,
            across: (factors >> 4).into(),
            down: (factors & 15).into(),
        };
        self.components = components.as_chunks().0.iter().take(4).map(component).collect();
        limits::check_dimensions(self.width, self.height)
    }

    fn read_scan(&mut self, content: &[u8]) -> Result<(), PhotoError> {
        let [components, id, .., first, last, approximation] = *content else {
            return Err(PhotoError::Damaged);
        };
        let coefficients = match (self.progressive, approximation & 15) {
            (false, _) => 64,
            (true, 0) => (first..=last).len(),
            (true, _) => 0,
        };
        let lone = self.components.iter().find(|component| components == 1 && component.id == id);
        self.scanned_rows += self.unit_rows() * lone.map_or(1, |component| component.down as usize);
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

/// XMP, gain map indexes and makers' notes, where a fault would make the decoder refuse a good picture.
fn is_unused_metadata(marker: u8, content: &[u8]) -> bool {
    match marker {
        0xe1 => !content.starts_with(b"Exif\0"),
        0xe2 => !content.starts_with(b"ICC_PROFILE\0"),
        // APP0 and APP14 say how colour is coded.
        _ => matches!(marker, 0xe3..=0xed | 0xef),
    }
}

/// Ends the file so that it decodes only if the marker was all that it lacked.
fn add_end_marker(file: &mut Vec<u8>) {
    // A download that reserved its space ends in zeros, which would decode as pixels. A few may be real.
    let written = file.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    file.truncate(written + 16);
    // No Huffman code is all ones: a finished scan skips these bytes, and an unfinished one fails on them.
    file.extend([0xff, 0].repeat(256));
    file.extend([0xff, END_OF_IMAGE]);
}
