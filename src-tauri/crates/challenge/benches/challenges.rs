//! `cargo bench -p photoslide-challenge`: what challenges add to opening a photo, to make or read one
//! or a set of them, and to make the film of a win.

use std::{error::Error, hint::black_box, thread, time::Instant};

use photoslide_challenge::{Award, Challenge, InSet, SetTag, Win, film, has_frame, make, read, read_code};
use photoslide_photo::{Crop, Job, Photo, Picture};
use photoslide_puzzle::{Board, Size};

type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

const RUNS: usize = 9;
const PARTS: u8 = 12;
const PREVIEW_SIDE: u32 = 1600;

fn main() -> Outcome {
    let job = Job::default();
    let photo = Photo::from_bytes(twelve_megapixels()?.jpeg())?;
    println!("Median of {RUNS}, in ms.");
    let preview = photo.preview(PREVIEW_SIDE, &job)?;
    time("Open a 12 MP photo", || Ok(photo.preview(PREVIEW_SIDE, &job)?))?;
    time("  and look for a challenge in it", || Ok(has_frame(&preview)))?;

    for size in [Size::new(3, 3)?, Size::new(4, 5)?, Size::new(10, 10)?] {
        let board = Board::shuffled(size, 1);
        let challenge = Challenge {
            board,
            level: None,
            from: "수달".into(),
            note: "생일 축하해!".into(),
            to_beat: None,
            set: None,
        };
        let made = || -> Outcome<Vec<u8>> {
            Ok(make(&challenge, &photo.cut(Crop::default(), size, &job)?, None, None)?.jpeg())
        };
        let jpeg = made()?;
        time(&format!("Make {size}: 12 MP photo to {} KB JPEG", jpeg.len() >> 10), made)?;
        time(&format!("Read {size}: JPEG to JPEG"), || {
            Ok(read(&Photo::from_bytes(jpeg.clone())?, &job)?.picture.jpeg())
        })?;
    }
    time_a_set(&photo)?;
    for (size, slides) in [(Size::new(3, 3)?, 30), (Size::new(4, 5)?, 200), (Size::new(10, 10)?, 5000)] {
        let win = retraced_walk(size, slides);
        let made =
            || -> Outcome<Vec<u8>> { Ok(film(&win, Some(&photo.cut(Crop::default(), size, &job)?), None)?) };
        time(&format!("Film {size}: {slides} slides to {} KB GIF", made()?.len() >> 10), made)?;
    }
    let frame = photo.preview(720, &job)?;
    time("Search a camera's frame of 720 px", || Ok(read_code(&frame)))
}

/// Each card is cut from the 12 MP original.
fn time_a_set(photo: &Photo) -> Outcome {
    let (size, job) = (Size::new(4, 5)?, Job::default());
    let make_part = |part: u8| {
        let set = Some(InSet { id: SetTag::of(b"summer"), name: "Summer".into(), part, parts: PARTS });
        let (board, from, note) = (Board::shuffled(size, part.into()), "수달".into(), "생일 축하해!".into());
        let challenge = Challenge { board, level: None, from, note, to_beat: None, set };
        Ok(make(&challenge, &photo.cut(Crop::default(), size, &job)?, None, None)?.jpeg())
    };
    time(&format!("Make {PARTS} cards, two at a time (floor 3000)"), || two_at_a_time(make_part))?;
    let cards = two_at_a_time(make_part)?;
    let read_part =
        |part: u8| Ok(read(&Photo::from_bytes(cards[usize::from(part) - 1].clone())?, &job)?.picture.jpeg());
    time(&format!("Read {PARTS} cards, two at a time (floor 2000)"), || two_at_a_time(read_part))
}

fn two_at_a_time(work: impl Fn(u8) -> Outcome<Vec<u8>> + Sync) -> Outcome<Vec<Vec<u8>>> {
    thread::scope(|scope| {
        let second_half = scope.spawn(|| (PARTS / 2 + 1..=PARTS).map(&work).collect::<Vec<_>>());
        let first_half: Vec<_> = (1..=PARTS / 2).map(&work).collect();
        first_half.into_iter().chain(second_half.join().map_err(|_| "a thread panicked")?).collect()
    })
}

/// Its slides are all over the board, so its film costs more than a player's does.
fn retraced_walk(size: Size, slides: usize) -> Win {
    let (mut start, mut taps, mut noise) = (Board::solved(size), Vec::new(), 1u32);
    while taps.len() < slides {
        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let gap = start.gap();
        if start.slide_from((noise >> 16) as usize % size.cells()).is_some() {
            taps.push(gap);
        }
    }
    taps.reverse();
    Win { start, taps, award: Award::Stars(3) }
}

/// A built-in picture, enlarged and given a camera's grain.
fn twelve_megapixels() -> Outcome<Picture> {
    let harbour = Photo::from_bytes(include_bytes!("../../../pictures/harbour.jpg").to_vec())?;
    let small = harbour.cut(Crop::default(), Size::new(4, 3)?, &Job::default())?;
    let (width, height) = small.dimensions();
    let large = small.resized([0.0, 0.0, width.into(), height.into()], (4000, 3000))?;
    let mut noise = 1u32;
    let grainy = large.pixels().iter().map(|pixel| {
        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        pixel.map(|channel| channel.saturating_add((noise >> 28) as u8))
    });
    Ok(Picture::from_pixels(4000, 3000, grainy.collect())?)
}

fn time<T>(name: &str, work: impl Fn() -> Outcome<T>) -> Outcome {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        black_box(work()?);
        times.push(start.elapsed());
    }
    times.sort();
    println!("{name:44}{:8.1}", times[RUNS / 2].as_secs_f64() * 1000.0);
    Ok(())
}
