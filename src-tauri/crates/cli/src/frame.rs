use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
};

use photoslide_frame::{FACE_MODEL, choose};
use photoslide_photo::{Crop, Job, Photo, PhotoError, Region};
use photoslide_puzzle::Size;

use crate::Outcome;

#[derive(clap::Args)]
pub struct Arguments {
    /// A JPEG, HEIC, PNG, WebP, GIF or BMP file
    photo: PathBuf,
    /// Columns by rows, 3 to 10 each: 4 or 4x5
    #[arg(long)]
    size: Size,
}

pub fn run(Arguments { photo, size }: &Arguments) -> Outcome {
    let frame = frame(photo, *size).map_err(|error| format!("{}: {error}", photo.display()))?;
    // Rounding the corner down keeps the frame inside the photo.
    let [x, y] = [frame.left, frame.top].map(|pixels| (pixels + 1e-6) as u32);
    let [width, height] = [frame.width, frame.height].map(|pixels| (pixels.round() as u32).max(1));
    Ok(writeln!(io::stdout(), r#"{{"x":{x},"y":{y},"width":{width},"height":{height}}}"#)?)
}

fn frame(photo: &Path, size: Size) -> Result<Region, PhotoError> {
    let (photo, crop) = framed(photo, size)?;
    Ok(crop.frame(photo.dimensions(), size))
}

/// A photo, and the part of it that the game would choose.
pub fn framed(photo: &Path, size: Size) -> Result<(Photo, Crop), PhotoError> {
    let photo = Photo::read(File::open(photo)?)?;
    let crop = choose(&photo, None, FACE_MODEL, &Job::default())?.crop_for(size);
    Ok((photo, crop))
}
