//! Time and peak memory for each photo: `cargo bench -p photoslide-photo -- [folder of photos]`.
//!
//! Peak memory is a process's, so each measurement runs in a copy of this program.

mod samples;

use std::{
    env,
    error::Error,
    fs::{self, File},
    hint::black_box,
    path::{Path, PathBuf},
    process::Command,
    time::Instant,
};

use photoslide_photo::{Crop, Job, Photo};
use photoslide_puzzle::Size;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const RUNS: usize = 3;
/// The long side of a photo in the album.
const PREVIEW_SIDE: u32 = 2560;

fn main() -> Outcome {
    let arguments: Vec<_> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    match arguments.as_slice() {
        [mode, photo] if mode == "--slice" => slice(photo),
        [mode, photo] if mode == "--crop" => preview_and_crop(photo),
        // Cargo runs this in the crate's folder, but the path was typed at the repository's root.
        [folder] => report(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..").join(folder)),
        [] => {
            let folder = tempfile::tempdir()?;
            samples::write(folder.path())?;
            report(folder.path())
        }
        _ => Err("give one folder of photos, or none".into()),
    }
}

fn report(folder: &Path) -> Outcome {
    let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut photos: Vec<PathBuf> = entries.map(|entry| Ok(entry?.path())).collect::<Outcome<_>>()?;
    photos.sort();
    println!("slice: file to 4x4 board and tiles, median of {RUNS}.");
    println!(
        "preview: file to a JPEG of {PREVIEW_SIDE} px. zoom 2: then a crop of that to board and tiles. One run."
    );
    println!(
        "{:28}{:>6}{:>9}{:>10}{:>9}{:>12}{:>11}{:>9}",
        "", "MP", "file MB", "slice ms", "peak MB", "preview ms", "zoom 2 ms", "peak MB"
    );
    for path in photos {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let (width, height) = match Photo::read(File::open(&path)?) {
            Ok(photo) => photo.dimensions(),
            Err(error) => {
                println!("{name:28}{error}");
                continue;
            }
        };
        let megapixels = f64::from(width) * f64::from(height) / 1e6;
        let megabytes = path.metadata()?.len() as f64 / f64::from(1 << 20);
        let mut slices = (0..RUNS).map(|_| measure("--slice", &path)).collect::<Outcome<Vec<_>>>()?;
        // The times lead, padded to one width, so the lines sort as the times do.
        slices.sort();
        println!("{name:28}{megapixels:6.1}{megabytes:9.1}{}{}", slices[RUNS / 2], measure("--crop", &path)?);
    }
    Ok(())
}

fn measure(mode: &str, photo: &Path) -> Outcome<String> {
    let output = Command::new(env::current_exe()?).arg(mode).arg(photo).output()?;
    if !output.status.success() {
        return Err(format!("{}: {}", photo.display(), String::from_utf8_lossy(&output.stderr).trim()).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

fn slice(path: &str) -> Outcome {
    let start = Instant::now();
    make_board(&Photo::read(File::open(path)?)?, Crop::default())?;
    print!("{:10}{:>9}", start.elapsed().as_millis(), peak_megabytes());
    Ok(())
}

/// As the app does it: the file is decoded once, and boards are cut from the JPEG of that.
fn preview_and_crop(path: &str) -> Outcome {
    let start = Instant::now();
    let jpeg = Photo::read(File::open(path)?)?.preview(PREVIEW_SIDE, &Job::default())?.jpeg();
    let previewed = start.elapsed();
    make_board(&Photo::from_bytes(jpeg)?, Crop { zoom: 2.0, ..Crop::default() })?;
    print!(
        "{:12}{:11}{:>9}",
        previewed.as_millis(),
        (start.elapsed() - previewed).as_millis(),
        peak_megabytes()
    );
    Ok(())
}

fn make_board(photo: &Photo, crop: Crop) -> Outcome {
    let size = Size::new(4, 4)?;
    let picture = photo.cut(crop, size, &Job::default())?;
    black_box((picture.jpeg_and_tiles(size), picture.has_lookalike_tiles(size)));
    Ok(())
}

/// Only Linux tells this without unsafe code.
fn peak_megabytes() -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kilobytes = line.and_then(|line| line.split_whitespace().next()?.parse::<u64>().ok());
    kilobytes.map_or("-".into(), |kilobytes| (kilobytes / 1024).to_string())
}
