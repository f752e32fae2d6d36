use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    process,
};

use photoslide_photo::{Crop, Job, Photo, PhotoError, Picture};
use photoslide_puzzle::Size;

use crate::Outcome;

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
    warn_of_stale_tiles(out, *size);
    Ok(())
}

fn tile_name(number: usize) -> String {
    format!("tile-{number}.jpg")
}

/// Refuses to go on if one of `files` would take the place of `source`.
pub fn keep_source(source: &Path, files: &[(PathBuf, Vec<u8>)]) -> Outcome {
    // A pipe has no such name, and cannot be overwritten.
    let Ok(real_source) = source.canonicalize() else { return Ok(()) };
    if files.iter().any(|(path, _)| path.canonicalize().is_ok_and(|path| path == real_source)) {
        return Err(format!("{} would be overwritten: choose another --out", source.display()).into());
    }
    Ok(())
}

/// They are left alone, since nothing proves that this program made them.
fn warn_of_stale_tiles(folder: &Path, size: Size) {
    let names = (size.cells() + 1..=MOST_TILES).map(tile_name);
    let stale: Vec<_> = names.filter(|name| folder.join(name).exists()).collect();
    let named = match stale.as_slice() {
        [] => return,
        [only] => only.clone(),
        [first, .., last] => format!("{first} to {last}"),
    };
    eprintln!("warning: {} still holds {named}, which this board does not use", folder.display());
}

pub fn centre_crop(photo: &Path, size: Size) -> Result<Picture, PhotoError> {
    Photo::read(File::open(photo)?)?.cut(Crop::default(), size, &Job::default())
}

/// Writes the files into a scratch folder inside `folder`, and only then moves them into place.
/// After a failure, `folder` holds what it held before.
pub fn write_all_or_none(folder: &Path, files: &[(PathBuf, Vec<u8>)]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let scratch = folder.join(format!(".slice-{}", process::id()));
    fs::create_dir(&scratch)?;
    let mut moves = Vec::new();
    let outcome = write_and_move(&scratch, files, &mut moves);
    if outcome.is_err() {
        for (from, to) in moves.iter().rev() {
            // If this fails too, the scratch folder stays, because it holds the earlier files.
            fs::rename(to, from)?;
        }
    }
    // The outcome matters more than a scratch folder that will not go.
    let _ = fs::remove_dir_all(&scratch);
    outcome
}

/// Records each move that it makes in `moves`.
fn write_and_move(
    scratch: &Path,
    files: &[(PathBuf, Vec<u8>)],
    moves: &mut Vec<(PathBuf, PathBuf)>,
) -> io::Result<()> {
    let in_scratch = |kind: &str, index: usize| scratch.join(format!("{kind}-{index}"));
    for (index, (_, content)) in files.iter().enumerate() {
        fs::write(in_scratch("new", index), content)?;
    }
    let mut make_move = |from: PathBuf, to: PathBuf| fs::rename(&from, &to).map(|()| moves.push((from, to)));
    for (index, (path, _)) in files.iter().enumerate() {
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(io::Error::other(format!("{} is not a plain file", path.display())));
        }
        if path.symlink_metadata().is_ok() {
            make_move(path.clone(), in_scratch("earlier", index))?;
        }
        make_move(in_scratch("new", index), path.clone())?;
    }
    Ok(())
}
