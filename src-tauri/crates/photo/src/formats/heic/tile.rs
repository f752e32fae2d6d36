//! Decodes one HEVC picture to 8-bit RGB.

use heifer::{
    color::{ColorParams, frame_to_rgba_sized},
    heifer_hevc_dec::{
        Error,
        decoder::{DecodeOptions, decode_picture},
        nal::{NalUnit, split_annex_b},
        params::ParameterSets,
        recon::Frame,
    },
    heifer_isobmff::HeifFile,
};

use super::grid::Grid;
use crate::{PhotoError, limits};

pub const CHANNELS: usize = 3;
/// Converting in strips spares a photo that is one huge tile a whole RGBA copy.
const STRIP_ROWS: usize = 64;
/// HEVC allows a picture 600 slices, and the decoder allocates for each unit.
const MAX_UNITS: usize = 4096;

/// The most that [`decode`] holds at once.
pub fn working_memory(grid: &Grid) -> u64 {
    // The planes, and beside them either the loop filter's copy or the result.
    let plane_bytes = [2, 3, 4, 6][usize::from(grid.chroma_format.min(3))];
    coded_pixels(grid) * (plane_bytes + plane_bytes.max(CHANNELS as u64)) + 2 * grid.longest_stream as u64
}

/// A stream is padded to whole coding blocks, and some encoders pad further.
fn coded_pixels(grid: &Grid) -> u64 {
    limits::area(grid.tile_width + 64, grid.tile_height + 64)
}

pub fn decode(file: &HeifFile, grid: &Grid, index: usize) -> Result<Vec<u8>, PhotoError> {
    let stream = file.hevc_bitstream(grid.tiles[index]).map_err(|_| PhotoError::Damaged)?;
    check_stream(&stream, grid).ok_or(PhotoError::Damaged)?;
    // The limit holds the stream to the size that the container declared and that was budgeted for.
    let options = DecodeOptions { max_pixels: coded_pixels(grid), ..DecodeOptions::default() };
    let frame = decode_picture(&stream, options).map_err(|error| match error {
        Error::Unimplemented(_) => PhotoError::Unsupported { format: "extended HEVC" },
        _ => PhotoError::Damaged,
    })?;
    drop(stream);
    if frame.widths[0] < grid.tile_width || frame.heights[0] < grid.tile_height {
        return Err(PhotoError::Damaged);
    }
    let matrix = grid.matrix.unwrap_or_else(|| ColorParams::from_frame(&frame));
    let (width, height) = (grid.tile_width as usize, grid.tile_height as usize);
    let mut samples = vec![0; width * height * CHANNELS];
    for (number, output) in samples.chunks_mut(width * STRIP_ROWS * CHANNELS).enumerate() {
        let top = number * STRIP_ROWS;
        // Two more rows, because chroma is interpolated towards the row below.
        let rows = (STRIP_ROWS + 2).min(height - top);
        let rgba = frame_to_rgba_sized::<u8>(&strip(&frame, top, rows), matrix, grid.tile_width, rows as u32);
        for (rgb, &[red, green, blue, _]) in output.as_chunks_mut().0.iter_mut().zip(rgba.data.as_chunks().0)
        {
            *rgb = [red, green, blue];
        }
    }
    Ok(samples)
}

/// A stream may describe itself anew, and so need more memory than the container's description did.
fn check_stream(stream: &[u8], grid: &Grid) -> Option<()> {
    let mut sets = ParameterSets::default();
    let units = split_annex_b(stream).map_while(|unit| NalUnit::parse(unit).ok());
    for unit in units.take(MAX_UNITS).take_while(|unit| !unit.header.unit_type.is_slice()) {
        sets.add(&unit).ok()?;
    }
    let as_declared = sets.sps.iter().flatten().all(|set| set.chroma_format_idc <= grid.chroma_format);
    (as_declared && split_annex_b(stream).nth(MAX_UNITS).is_none()).then_some(())
}

fn strip(frame: &Frame, top: usize, rows: usize) -> Frame {
    let bottom = (top + rows.next_multiple_of(2)).min(frame.heights[0] as usize);
    let spans = frame.heights.map(|height| {
        let in_plane = |y: usize| y * height as usize / frame.heights[0] as usize;
        in_plane(top)..in_plane(bottom)
    });
    let planes = [0, 1, 2].map(|plane| {
        let width = frame.widths[plane] as usize;
        frame.planes[plane][spans[plane].start * width..spans[plane].end * width].to_vec()
    });
    Frame { planes, heights: spans.map(|span| span.len() as u32), ..*frame }
}
