//! WebP, GIF and BMP, whose decoders yield the whole picture at once. An animation gives its first frame.

use std::io;

use image::{ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::{Decoder, Opened, watched::Watched, webp};
use crate::{
    Job, PhotoError,
    colour::Colour,
    geometry::{Orientation, View},
    limits,
    pixels::{self, Pixels},
    resample::{Request, Resampler},
};

/// The end of the last block, and the trailer.
const GIF_END: &[u8] = b"\0;";

struct Whole(ImageFormat);

pub fn open(file: &[u8], format: ImageFormat) -> Result<Opened, PhotoError> {
    if format == ImageFormat::WebP {
        webp::check_complete(file)?;
    }
    let job = Job::default();
    let mut decoder = decoder(file, format, &job)?;
    let (width, height) = decoder.dimensions();
    limits::check_dimensions(width, height)?;
    let working = match format {
        ImageFormat::WebP => webp::working_bytes_per_pixel(file, width, height)?,
        // A frame apart from its canvas, as palette numbers and as pixels.
        ImageFormat::Gif => 5,
        _ => 0,
    };
    limits::check_memory(file, decoder.total_bytes() + limits::area(width, height) * working, width, height)?;
    let exif = decoder.exif_metadata().ok().flatten();
    Ok(Opened {
        view: View::whole(width, height, Orientation::from_exif(exif.as_deref())),
        colour: Colour { icc: decoder.icc_profile().ok().flatten(), ..Colour::default() },
        decoder: Box::new(Whole(format)),
    })
}

fn decoder<'a>(
    file: &'a [u8],
    format: ImageFormat,
    job: &'a Job,
) -> Result<impl ImageDecoder + 'a, PhotoError> {
    let mut reader = ImageReader::with_format(Watched::new(file, job), format);
    let mut allowance = image::Limits::default();
    allowance.max_alloc = Some(limits::spare_memory(file) / 2);
    reader.limits(allowance);
    reader.into_decoder().map_err(|error| explain(&error, file, format))
}

impl Decoder for Whole {
    fn decode(&self, file: &[u8], request: Request, job: &Job) -> Result<Pixels, PhotoError> {
        let decoder = decoder(file, self.0, job)?;
        let ((width, height), channels) =
            (decoder.dimensions(), usize::from(decoder.color_type().channel_count()));
        let mut samples = vec![0; decoder.total_bytes() as usize];
        decoder.read_image(&mut samples).map_err(|error| explain(&error, file, self.0))?;

        let mut resampler = Resampler::new(width as usize, height as usize, request);
        let left = resampler.columns().start;
        for y in resampler.rows() {
            resampler.push(|row| {
                pixels::unpack(&samples[(y * width as usize + left) * channels..], channels, row)
            })?;
            job.check()?;
        }
        resampler.finish()
    }
}

fn explain(error: &ImageError, file: &[u8], format: ImageFormat) -> PhotoError {
    match error {
        ImageError::IoError(error) if error.kind() == io::ErrorKind::UnexpectedEof => PhotoError::Incomplete,
        _ if format == ImageFormat::Gif && !file.ends_with(GIF_END) => PhotoError::Incomplete,
        _ => PhotoError::Damaged,
    }
}
