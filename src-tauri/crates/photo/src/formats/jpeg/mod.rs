//! JPEG, at a reduced scale where that is sharp enough and fits in memory, and otherwise a stripe at a time.

mod last_scan;
mod markers;
mod structure;

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use structure::{Ending, Structure};
use zune_jpeg::{
    JpegDecoder, JpegScale, ScanlineReadStatus,
    errors::DecodeErrors,
    zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions},
};

use super::{Decoder, Opened};
use crate::{
    Job, PhotoError,
    colour::Colour,
    geometry::{Orientation, Region, View},
    limits::{self, MEGABYTE},
    pixels::{self, Pixel, Pixels},
    resample::{self, Request, Resampler},
};

/// Above a half, the full-size transform is the faster, because it alone has SIMD.
const SCALES: [JpegScale; 4] =
    [JpegScale::Eighth, JpegScale::Quarter, JpegScale::ThreeEighths, JpegScale::Half];
/// A reduced decode holds the whole picture, as 16-bit planes and again as pixels.
const REDUCED_BYTES_PER_PIXEL: u64 = 10;
const REDUCED_MEMORY: u64 = 64 * MEGABYTE;
const STRIPE_ROWS: usize = 36;

type Zune<'a> = JpegDecoder<ZCursor<&'a [u8]>>;

struct Jpeg {
    structure: Structure,
    output: ColorSpace,
}

pub fn open(file: &mut Vec<u8>) -> Result<Opened, PhotoError> {
    let structure = markers::read_and_mend(file)?;
    let (width, height) = (structure.width, structure.height);
    let least_memory = structure.coefficient_bytes() + reduced_bytes(&structure, JpegScale::Eighth);
    limits::check_memory(file, least_memory, width, height)?;

    let mut headers = zune(file, ColorSpace::RGB);
    headers.decode_headers().map_err(|_| PhotoError::Damaged)?;
    let output = match headers.input_colorspace() {
        Some(ColorSpace::YCbCr | ColorSpace::Luma) => ColorSpace::RGBA,
        Some(ColorSpace::CMYK | ColorSpace::YCCK) => ColorSpace::CMYK,
        Some(ColorSpace::RGB) => ColorSpace::RGB,
        _ => return Err(PhotoError::Damaged),
    };
    let jpeg = Jpeg { structure, output };
    if jpeg.structure.ending == Ending::Missing {
        // Only decoding tells a lost end marker from a lost half.
        let request = Request { region: Region::whole(width, height), width: 1, height: 1 };
        let _turn = limits::take_turn();
        jpeg.decode(file, request, &Job::default()).map_err(|_| PhotoError::Incomplete)?;
    }
    Ok(Opened {
        view: View::whole(width, height, Orientation::from_exif(headers.exif().map(Vec::as_slice))),
        colour: Colour { inks: output == ColorSpace::CMYK, icc: headers.icc_profile(), code_points: None },
        decoder: Box::new(jpeg),
    })
}

pub fn dimensions(file: &[u8]) -> Option<(u32, u32)> {
    let structure = markers::read_and_mend(&mut file.to_vec()).ok()?;
    (structure.ending != Ending::Missing).then_some((structure.width, structure.height))
}

fn zune(file: &[u8], output: ColorSpace) -> Zune<'_> {
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(u16::MAX.into())
        .set_max_height(u16::MAX.into())
        .jpeg_set_out_colorspace(output);
    JpegDecoder::new_with_options(ZCursor::new(file), options)
}

impl Decoder for Jpeg {
    fn is_light(&self) -> bool {
        self.structure.coefficient_bytes() == 0
    }

    fn decode(&self, file: &[u8], request: Request, job: &Job) -> Result<Pixels, PhotoError> {
        let rows_decoded = Arc::default();
        let error = match self.decode_strictly(file, request, job, &rows_decoded) {
            Err(error @ (PhotoError::Incomplete | PhotoError::Damaged)) => error,
            outcome => return outcome,
        };
        // Finishing the file holds its bits and a copy of it.
        let has_room =
            2 * file.len() as u64 + self.structure.coefficient_bytes() <= limits::spare_memory(file);
        if has_room
            && let Some(whole) =
                last_scan::finished(file, &self.structure, rows_decoded.load(Ordering::Relaxed))
        {
            return self.decode_strictly(&whole, request, job, &Arc::default());
        }
        // What looked like a trailer was a corrupt byte among the pixels.
        Err(if self.structure.ending == Ending::Trailer { PhotoError::Damaged } else { error })
    }
}

impl Jpeg {
    fn decode_strictly(
        &self,
        file: &[u8],
        request: Request,
        job: &Job,
        rows_decoded: &Arc<AtomicUsize>,
    ) -> Result<Pixels, PhotoError> {
        let mut decoder = zune(file, self.output);
        decoder.decode_headers().map_err(explain)?;
        // The decoder asks whether to stop at each row of blocks of each scan, so counting tells its progress.
        let (job, rows, total) = (job.share(), Arc::clone(rows_decoded), self.structure.rows_of_work());
        decoder.set_cancel_interval(1);
        decoder.set_cancel(move || job.advance(rows.fetch_add(1, Ordering::Relaxed), total).is_err());
        match self.scale_for(file, request) {
            Some(scale) => self.decode_reduced(decoder, scale, request),
            None => self.decode_stripes(decoder, request),
        }
    }

    /// The reduced scale to decode at, or `None` for stripes of full size.
    fn scale_for(&self, file: &[u8], request: Request) -> Option<JpegScale> {
        let coefficients = self.structure.coefficient_bytes();
        let spare = limits::spare_memory(file).saturating_sub(coefficients);
        let fits =
            |scale: JpegScale, allowed: u64| reduced_bytes(&self.structure, scale) <= allowed.min(spare);
        // To yield stripes from several scans, the decoder keeps a second copy of their coefficients.
        let for_stripes = coefficients;
        match SCALES.into_iter().find(|&scale| request.is_sharp_at(factor(scale))) {
            Some(scale) if fits(scale, REDUCED_MEMORY.max(for_stripes)) => Some(scale),
            _ if for_stripes <= spare => None,
            _ => SCALES.into_iter().rfind(|&scale| fits(scale, spare)).or(Some(JpegScale::Eighth)),
        }
    }

    fn decode_reduced(
        &self,
        mut decoder: Zune,
        scale: JpegScale,
        request: Request,
    ) -> Result<Pixels, PhotoError> {
        let (width, height) = decoder.scaled_dimensions(scale).ok_or(PhotoError::Damaged)?;
        let mut reduced = Pixels::new(width, height);
        decoder.decode_scaled_into(scale, reduced.data.as_flattened_mut()).map_err(explain)?;
        drop(decoder);
        if self.output != ColorSpace::RGBA {
            let samples = reduced.data.as_flattened().to_vec();
            self.unpack(&samples, &mut reduced.data);
        }
        resample::resample_whole(
            &reduced,
            Request { region: request.region.scaled(factor(scale)), ..request },
        )
    }

    fn decode_stripes(&self, mut decoder: Zune, request: Request) -> Result<Pixels, PhotoError> {
        let (width, height) = (self.structure.width as usize, self.structure.height as usize);
        let mut resampler = Resampler::new(width, height, request);
        let channels = self.output.num_components();
        let (stride, skipped, wanted) =
            (width * channels, resampler.columns().start * channels, resampler.rows());
        let mut stripe = vec![0; stride * STRIPE_ROWS];
        let mut session = decoder.scanline_output();
        while session.output_scanline() < wanted.end {
            let top = session.output_scanline();
            let ScanlineReadStatus::RowsProcessed { rows: count @ 1.. } =
                session.read_scanlines(&mut stripe, stride).map_err(explain)?
            else {
                return Err(PhotoError::Incomplete);
            };
            for (_, samples) in
                (top..top + count).zip(stripe.chunks_exact(stride)).filter(|(y, _)| wanted.contains(y))
            {
                resampler.push(|row| self.unpack(&samples[skipped..], row))?;
            }
        }
        resampler.finish()
    }

    fn unpack(&self, samples: &[u8], row: &mut [Pixel]) {
        let row_bytes = row.len() * 4;
        match self.output {
            ColorSpace::RGB => pixels::unpack(samples, 3, row),
            // JPEG stores the absence of each ink.
            ColorSpace::CMYK => {
                row.as_flattened_mut().iter_mut().zip(samples).for_each(|(ink, stored)| *ink = !stored)
            }
            _ => row.as_flattened_mut().copy_from_slice(&samples[..row_bytes]),
        }
    }
}

fn reduced_bytes(structure: &Structure, scale: JpegScale) -> u64 {
    (limits::area(structure.width, structure.height) as f64 * factor(scale).powi(2)) as u64
        * REDUCED_BYTES_PER_PIXEL
}

fn factor(scale: JpegScale) -> f64 {
    scale.numerator() as f64 / scale.denominator() as f64
}

fn explain(error: DecodeErrors) -> PhotoError {
    match error {
        DecodeErrors::Cancelled => PhotoError::Cancelled,
        _ if error.is_recoverable_eof() => PhotoError::Incomplete,
        _ => PhotoError::Damaged,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The scale for a board cut at `zoom` from a square 4:2:0 photo.
    fn scale(side: u16, progressive: bool, zoom: f64) -> Option<JpegScale> {
        let mut file = Vec::new();
        let mut encoder = jpeg_encoder::Encoder::new(&mut file, 80);
        encoder.set_progressive(progressive);
        encoder.encode(&[0; 3], 1, 1, jpeg_encoder::ColorType::Rgb).unwrap();
        let mut structure = markers::read_and_mend(&mut file).unwrap();
        (structure.width, structure.height) = (side.into(), side.into());
        let region = Region::whole(side.into(), side.into()).scaled(1.0 / zoom);
        Jpeg { structure, output: ColorSpace::RGBA }
            .scale_for(&file, Request { region, width: 1536, height: 1536 })
    }

    #[test]
    fn the_scale_is_the_least_that_is_sharp_or_else_the_most_that_fits() {
        assert_eq!(scale(3000, false, 1.0), Some(JpegScale::Half));
        assert_eq!(scale(14_000, false, 1.0), Some(JpegScale::Eighth));
        assert_eq!(scale(14_000, false, 2.0), None);
        assert_eq!(scale(7000, true, 4.0), None);
        assert_eq!(scale(9000, true, 4.0), Some(JpegScale::Quarter));
    }
}
