use std::{
    fs::File,
    path::{Path, PathBuf},
};

use photoslide_photo::{Crop, Job, Photo, PhotoError, Picture};
use photoslide_puzzle::Size;

use crate::{
    Outcome,
    files::{keep_source, warn_of_stale, write_all_or_none},
};

/// Those of a 10x10 board.
const MOST_TILES: usize = 100;

#[derive(clap::Args)]
pub struct Arguments {
    /// A JPEG, HEIC, PNG, WebP, GIF or BMP file
    photo: PathBuf,
    /// Columns by rows, 3 to 10 each: 4 or 4x5
    #[arg(long)]
    size: Size,
    /// The folder for board.jpg and tile-1.jpg onwards, made if missing
    #[arg(long)]
    out: PathBuf,
}

pub fn run(Arguments { photo, size, out }: &Arguments) -> Outcome {
    let picture = centre_crop(photo, *size).map_err(|error| format!("{}: {error}", photo.display()))?;
    let (board, tiles) = picture.jpeg_and_tiles(*size);
    let mut files = vec![(out.join("board.jpg"), board)];
    files.extend((1..).zip(tiles).map(|(number, tile)| (out.join(tile_name(number)), tile)));
    keep_source(photo, &files)?;
    write_all_or_none(out, &files).map_err(|error| format!("cannot write to {}: {error}", out.display()))?;
    warn_of_stale(out, (size.cells() + 1..=MOST_TILES).map(tile_name), "board");
    Ok(())
}

fn tile_name(number: usize) -> String {
    format!("tile-{number}.jpg")
}

pub fn centre_crop(photo: &Path, size: Size) -> Result<Picture, PhotoError> {
    Photo::read(File::open(photo)?)?.cut(Crop::default(), size, &Job::default())
}
