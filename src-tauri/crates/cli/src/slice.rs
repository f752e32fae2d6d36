use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    thread,
};

use photoslide_photo::{Crop, Job, Photo, PhotoError, Picture};
use photoslide_puzzle::Size;

use crate::Outcome;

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
    let mut board = Vec::new();
    let tiles = thread::scope(|scope| {
        scope.spawn(|| board = picture.jpeg());
        picture.tiles(*size)
    });
    let mut files = vec![(out.join("board.jpg"), board)];
    files.extend((1..).zip(tiles).map(|(number, tile)| (out.join(format!("tile-{number}.jpg")), tile)));
    Ok(write_all_or_none(out, &files)
        .map_err(|error| format!("cannot write to {}: {error}", out.display()))?)
}

fn centre_crop(photo: &Path, size: Size) -> Result<Picture, PhotoError> {
    Photo::read(File::open(photo)?)?.cut(Crop::default(), size, &Job::default())
}

fn write_all_or_none(folder: &Path, files: &[(PathBuf, Vec<u8>)]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    for (index, (path, content)) in files.iter().enumerate() {
        if let Err(error) = fs::write(path, content) {
            for (path, _) in &files[..=index] {
                // The error to report is the first one.
                let _ = fs::remove_file(path);
            }
            return Err(error);
        }
    }
    Ok(())
}
