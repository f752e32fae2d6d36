//! Challenges to send, and imitations of what chat apps do to them.

use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use photoslide_challenge::{Challenge, ChallengeError, InSet, Received, SetTag};
use photoslide_photo::{Crop, Job, Photo, Picture};
use photoslide_puzzle::{Board, Level, Size};

pub const HARBOUR: &[u8] = include_bytes!("../../../../pictures/harbour.jpg");
pub const BALLOONS: &[u8] = include_bytes!("../../../../pictures/balloons.jpg");

pub fn cut(jpeg: &[u8], size: Size) -> Picture {
    Photo::from_bytes(jpeg.to_vec()).unwrap().cut(Crop::default(), size, &Job::default()).unwrap()
}

pub fn challenge(size: &str) -> Challenge {
    let board = Board::shuffled(size.parse().unwrap(), 15);
    Challenge {
        board,
        level: Some(Level::Full),
        from: "수달".into(),
        note: "Happy birthday! 🎂".into(),
        to_beat: None,
        set: None,
    }
}

pub fn in_set(name: &str, part: u8, parts: u8) -> InSet {
    InSet { id: SetTag::of(name.as_bytes()), name: name.into(), part, parts }
}

pub fn card(challenge: &Challenge, jpeg: &[u8]) -> Picture {
    photoslide_challenge::make(challenge, &cut(jpeg, challenge.board.size()), None, None).unwrap()
}

pub fn read(jpeg: Vec<u8>) -> Result<Received, ChallengeError> {
    photoslide_challenge::read(&Photo::from_bytes(jpeg)?, &Job::default())
}

pub fn decoded(jpeg: Vec<u8>, long_side: u32) -> Picture {
    Photo::from_bytes(jpeg).unwrap().preview(long_side, &Job::default()).unwrap()
}

pub fn squeezed(jpeg: Vec<u8>, long_side: u32, quality: u8) -> Vec<u8> {
    let picture = decoded(jpeg, long_side);
    let (width, height) = picture.dimensions();
    let mut jpeg = Vec::new();
    let mut encoder = Encoder::new(&mut jpeg, quality);
    encoder.set_sampling_factor(SamplingFactor::R_4_2_0);
    encoder.encode(picture.pixels().as_flattened(), width as u16, height as u16, ColorType::Rgba).unwrap();
    jpeg
}

pub fn drawn(width: u32, height: u32, colour_at: impl Fn(u32, u32) -> [u8; 4]) -> Picture {
    let pixels = (0..width * height).map(|index| colour_at(index % width, index / width)).collect();
    Picture::from_pixels(width, height, pixels).unwrap()
}

pub fn pixel(picture: &Picture, x: u32, y: u32) -> Option<[u8; 4]> {
    let (width, height) = picture.dimensions();
    (x < width && y < height).then(|| picture.pixels()[(y * width + x) as usize])
}

/// The mean difference in green, out of 255: over all pixels, and over those beside a cut.
pub fn errors(restored: &Picture, original: &Picture, size: Size) -> (f64, f64) {
    let ((width, height), (full_width, full_height)) = (restored.dimensions(), original.dimensions());
    let truth = original.resized([0.0, 0.0, full_width.into(), full_height.into()], (width, height)).unwrap();
    let side = width / size.columns() as u32;
    let is_on_cut = |at: u32, length: u32| (at + 1) % side < 2 && at > 0 && at < length - 1;
    let (mut everywhere, mut on_cuts) = (Vec::new(), Vec::new());
    for (index, (got, wanted)) in (0..).zip(restored.pixels().iter().zip(truth.pixels())) {
        let error = f64::from(got[1].abs_diff(wanted[1]));
        everywhere.push(error);
        if is_on_cut(index % width, width) || is_on_cut(index / width, height) {
            on_cuts.push(error);
        }
    }
    let mean = |errors: Vec<f64>| errors.iter().sum::<f64>() / errors.len() as f64;
    (mean(everywhere), mean(on_cuts))
}
