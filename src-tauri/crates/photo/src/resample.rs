//! Crops and resizes rows as a decoder yields them, so that the full-size picture is never held.

use std::{ops::Range, sync::OnceLock};

use fast_image_resize::{
    FilterType, PixelType, ResizeAlg, ResizeOptions, Resizer,
    images::{Image, ImageRef},
};

use crate::{
    PhotoError,
    geometry::Region,
    parallel,
    pixels::{Pixel, Pixels},
};

/// How far the Lanczos filter reads on each side, in pixels of the coarser picture.
const FILTER_REACH: f64 = 3.0;
/// A picture this wide is larger than any board. It is shrunk again before it is played, which takes off the finest
/// detail anyway, so a filter that costs half as much will do.
const CUBIC_FROM: usize = 1800;
/// Source rows resized at a time. Fewer would repeat the filter's set-up more often.
const BAND_ROWS: f64 = 128.0;
/// The rows that the filter reads grow with the shrinking, so anything beyond this takes a second pass.
const MAX_SHRINK: f64 = 16.0;

/// A region of the stored pixels, and the dimensions to give it.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub region: Region,
    pub width: usize,
    pub height: usize,
}

impl Request {
    /// Whether the source, reduced to `scale` of its size, still has the pixels for this.
    pub fn is_sharp_at(&self, scale: f64) -> bool {
        // Half of a 4000 x 3000 photo is 1500 pixels, and enlarging that to 1536 does not show.
        const SHARP_ENOUGH: f64 = 0.97;
        let needed = (self.width as f64 / self.region.width).max(self.height as f64 / self.region.height);
        scale >= needed * SHARP_ENOUGH
    }
}

/// Takes [`Self::columns`] of each of [`Self::rows`], from the top down.
pub struct Resampler {
    request: Request,
    columns: Range<usize>,
    rows: Range<usize>,
    /// The source rows from `window_top` on that are still needed.
    window: Vec<Pixel>,
    window_top: usize,
    output: Pixels,
    finished_rows: usize,
    resizer: Resizer,
}

impl Resampler {
    pub fn new(source_width: usize, source_height: usize, request: Request) -> Self {
        let Region { left, top, width, height } = request.region;
        let first_pass = |wanted: usize, length: f64| wanted.max((length / MAX_SHRINK) as usize);
        let output = Pixels::new(first_pass(request.width, width), first_pass(request.height, height));
        let rows = reach(top, height, height / output.height as f64, source_height);
        Self {
            request,
            columns: reach(left, width, width / output.width as f64, source_width),
            window: Vec::new(),
            window_top: rows.start,
            rows,
            output,
            finished_rows: 0,
            resizer: Resizer::new(),
        }
    }

    pub fn columns(&self) -> Range<usize> {
        self.columns.clone()
    }

    pub fn rows(&self) -> Range<usize> {
        self.rows.clone()
    }

    /// Takes the next row, which `fill` writes.
    pub fn push(&mut self, fill: impl FnOnce(&mut [Pixel])) -> Result<(), PhotoError> {
        let start = self.window.len();
        self.window.resize(start + self.columns.len(), [0; 4]);
        fill(&mut self.window[start..]);
        while self.resize_band()? {}
        Ok(())
    }

    pub fn finish(self) -> Result<Pixels, PhotoError> {
        if self.finished_rows < self.output.height {
            return Err(PhotoError::Incomplete);
        }
        let Request { width, height, .. } = self.request;
        if (width, height) == (self.output.width, self.output.height) {
            return Ok(self.output);
        }
        let region = Region::whole(self.output.width as u32, self.output.height as u32);
        resample_whole(&self.output, Request { region, ..self.request })
    }

    /// Makes the next band of output if every row that it reads has arrived.
    fn resize_band(&mut self) -> Result<bool, PhotoError> {
        let region = self.request.region;
        let shrink = region.height / self.output.height as f64;
        let count = ((BAND_ROWS / shrink).ceil() as usize).min(self.output.height - self.finished_rows);
        let (top, height) = (region.top + self.finished_rows as f64 * shrink, count as f64 * shrink);
        let arrived = self.window_top + self.window.len() / self.columns.len();
        if count == 0 || arrived < reach(top, height, shrink, self.rows.end).end {
            return Ok(false);
        }
        let (left, top_in_window) = (region.left - self.columns.start as f64, top - self.window_top as f64);
        let band = Region { left, top: top_in_window, width: region.width, height };
        let width = self.output.width;
        let output = &mut self.output.data[self.finished_rows * width..][..count * width];
        resize(&mut self.resizer, (&self.window, self.columns.len()), band, (output, width))?;
        self.finished_rows += count;

        let still_needed = reach(top + height, 0.0, shrink, arrived).start.max(self.window_top);
        self.window.drain(..(still_needed - self.window_top) * self.columns.len());
        self.window_top = still_needed;
        Ok(true)
    }
}

/// For a source that is in memory already, so that bands can be resized on all cores.
pub fn resample_whole(
    source: &Pixels,
    Request { region, width, height }: Request,
) -> Result<Pixels, PhotoError> {
    let mut output = Pixels::new(width, height);
    let shrink = region.height / height as f64;
    let band_rows = (BAND_ROWS / shrink).ceil().min(height as f64) as usize;
    let failure = OnceLock::new();
    parallel::for_each(output.data.chunks_mut(band_rows * width).enumerate(), |(number, rows)| {
        let top = region.top + (number * band_rows) as f64 * shrink;
        let band = Region { top, height: (rows.len() / width) as f64 * shrink, ..region };
        if let Err(error) = resize(&mut Resizer::new(), (&source.data, source.width), band, (rows, width)) {
            failure.get_or_init(|| error);
        }
    });
    failure.into_inner().map_or(Ok(output), Err)
}

/// The whole pixels that the filter reads for a span.
fn reach(start: f64, length: f64, shrink: f64, limit: usize) -> Range<usize> {
    let margin = FILTER_REACH * shrink.max(1.0);
    ((start - margin) as usize).min(limit)..((start + length + margin).ceil() as usize).min(limit)
}

/// Each picture is its pixels and its width.
fn resize(
    resizer: &mut Resizer,
    (source, source_width): (&[Pixel], usize),
    region: Region,
    (output, output_width): (&mut [Pixel], usize),
) -> Result<(), PhotoError> {
    let (width, height) = (source_width as u32, (source.len() / source_width) as u32);
    let output_height = (output.len() / output_width) as u32;
    // Rounding can push an edge a hair outside the source, which the resizer refuses.
    let (left, top) = (region.left.max(0.0), region.top.max(0.0));
    let filter = if output_width >= CUBIC_FROM { FilterType::CatmullRom } else { FilterType::Lanczos3 };
    let options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(filter)).use_alpha(false).crop(
        left,
        top,
        region.width.min(f64::from(width) - left),
        region.height.min(f64::from(height) - top),
    );
    let source = ImageRef::new(width, height, source.as_flattened(), PixelType::U8x4);
    let output =
        Image::from_slice_u8(output_width as u32, output_height, output.as_flattened_mut(), PixelType::U8x4);
    let (Ok(source), Ok(mut output)) = (source, output) else { return Err(PhotoError::Damaged) };
    resizer.resize(&source, &mut output, &options).map_err(|_| PhotoError::Damaged)
}
