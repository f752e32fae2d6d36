//! Decodes the tiles that a region touches on several threads, and joins them into rows.

use std::ops::Range;

use heifer::color::ColorParams;
use heifer_isobmff::ItemId;

use super::tile::{self, CHANNELS};
use crate::{PhotoError, limits, panics, parallel};

/// How many tiles a fast thread may finish before a slow one's are taken.
const LEAD: usize = 4;

#[derive(Clone)]
pub struct Grid {
    pub width: u32,
    pub height: u32,
    pub tile_width: u32,
    pub tile_height: u32,
    pub columns: usize,
    /// In reading order.
    pub tiles: Vec<ItemId>,
    /// The bytes of the largest tile, still encoded.
    pub longest_stream: usize,
    /// HEVC's number: 0 is grey, and 1 to 3 are 4:2:0, 4:2:2 and 4:4:4.
    pub chroma_format: u8,
    /// How to get RGB, if the container overrides the tiles' streams.
    pub matrix: Option<ColorParams>,
}

impl Grid {
    /// The grid that [`tile::decode_halved`] fills, if its tiles can be halved.
    pub fn halved(&self) -> Option<Self> {
        if self.chroma_format == 0
            || !self.tile_width.is_multiple_of(2)
            || !self.tile_height.is_multiple_of(2)
        {
            return None;
        }
        Some(Self {
            width: self.width.div_ceil(2),
            height: self.height.div_ceil(2),
            tile_width: self.tile_width / 2,
            tile_height: self.tile_height / 2,
            ..self.clone()
        })
    }

    pub fn memory_per_thread(&self) -> u64 {
        // A thread that runs ahead has finished tiles waiting too.
        let waiting = if self.tiles.len() > 1 { LEAD as u64 * self.tile_bytes() } else { 0 };
        tile::working_memory(self) + waiting
    }

    /// A row of tiles is held until its last one is ready.
    pub fn memory_for_assembly(&self) -> u64 {
        self.tile_bytes() * (self.columns as u64 - 1)
    }

    fn tile_bytes(&self) -> u64 {
        limits::area(self.tile_width, self.tile_height) * CHANNELS as u64
    }

    /// Gives `take_row` the samples in `columns` of each of `rows`, from the top down.
    pub fn stream(
        &self,
        columns: Range<usize>,
        rows: Range<usize>,
        max_threads: usize,
        decode: impl Fn(usize) -> Result<Vec<u8>, PhotoError> + Sync,
        progress: impl Fn(usize, usize) -> Result<(), PhotoError>,
        mut take_row: impl FnMut(&[u8]) -> Result<(), PhotoError>,
    ) -> Result<(), PhotoError> {
        let (tile_width, tile_height) = (self.tile_width as usize, self.tile_height as usize);
        let (across, down) = (touched(&columns, tile_width), touched(&rows, tile_height));
        let wanted: Vec<_> = down
            .clone()
            .flat_map(|row| across.clone().map(move |column| row * self.columns + column))
            .collect();
        let threads = parallel::cores().min(max_threads);
        let decode = |&index: &usize| panics::contain(|| decode(index));
        parallel::in_order(&wanted, threads, LEAD, decode, |decoded| {
            let (mut received, mut line) = (0, Vec::new());
            for tile_row in down {
                let mut tiles = Vec::new();
                for _ in across.clone() {
                    tiles.push(decoded.next().ok_or(PhotoError::Damaged)??);
                    received += 1;
                    progress(received, wanted.len())?;
                }
                for y in within(&rows, tile_row, tile_height) {
                    line.clear();
                    for (tile_column, samples) in across.clone().zip(&tiles) {
                        let part = within(&columns, tile_column, tile_width);
                        line.extend_from_slice(
                            &samples[(y * tile_width + part.start) * CHANNELS..][..part.len() * CHANNELS],
                        );
                    }
                    take_row(&line)?;
                }
            }
            Ok(())
        })
    }
}

/// The tiles that a span of pixels touches.
fn touched(span: &Range<usize>, tile_side: usize) -> Range<usize> {
    span.start / tile_side..span.end.div_ceil(tile_side)
}

/// The part of a span that lies in one tile, counted from that tile's edge.
fn within(span: &Range<usize>, tile: usize, tile_side: usize) -> Range<usize> {
    let edge = tile * tile_side;
    span.start.saturating_sub(edge)..(span.end - edge).min(tile_side)
}
