//! Drawn pictures, small files made from them, and a reading of our output that shares no code with it.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::{io::Cursor, path::PathBuf};

use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use jpeg_encoder::{ColorType, Encoder};
use photoslide_photo::{Crop, Job, Photo, PhotoError, Picture};
use photoslide_puzzle::Size;
use zune_jpeg::{JpegDecoder, zune_core::bytestream::ZCursor};

pub const RED: [u8; 3] = [255, 0, 0];
pub const GREEN: [u8; 3] = [0, 255, 0];
pub const BLUE: [u8; 3] = [0, 0, 255];
pub const YELLOW: [u8; 3] = [255, 255, 0];
pub const WHITE: [u8; 3] = [255; 3];
pub const QUADRANTS: [[u8; 3]; 4] = [RED, GREEN, BLUE, YELLOW];

/// How `quadrants` shows under EXIF orientations 1 to 8, worked out from the standard's table.
pub const ORIENTED: [[[u8; 3]; 4]; 8] = [
    [RED, GREEN, BLUE, YELLOW],
    [GREEN, RED, YELLOW, BLUE],
    [YELLOW, BLUE, GREEN, RED],
    [BLUE, YELLOW, RED, GREEN],
    [RED, BLUE, GREEN, YELLOW],
    [BLUE, RED, YELLOW, GREEN],
    [YELLOW, GREEN, BLUE, RED],
    [GREEN, YELLOW, RED, BLUE],
];

/// One colour in Display P3, and the same in sRGB by the two standards' matrices.
pub const P3_ORANGE: [u8; 3] = [200, 100, 50];
pub const SRGB_ORANGE: [u8; 3] = [215, 93, 31];

pub fn size(columns: usize, rows: usize) -> Size {
    Size::new(columns, rows).unwrap()
}

pub fn quadrants(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| Rgb(QUADRANTS[(2 * x / width + 2 * (2 * y / height)) as usize]))
}

pub fn flat(colour: [u8; 3]) -> RgbImage {
    RgbImage::from_pixel(64, 64, Rgb(colour))
}

/// The same number for the same seed.
pub fn random(seed: u64) -> u64 {
    let mixed = (seed + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ (mixed >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32
}

/// Grey squares of random brightness, so that no part resembles another.
pub fn mosaic(width: u32, height: u32, square: u32) -> RgbImage {
    RgbImage::from_fn(
        width,
        height,
        |x, y| Rgb([random(u64::from(y / square * width + x / square)) as u8; 3]),
    )
}

pub fn jpeg(image: &RgbImage) -> Vec<u8> {
    jpeg_with(image, |_| {})
}

pub fn jpeg_with(image: &RgbImage, configure: impl FnOnce(&mut Encoder<&mut Vec<u8>>)) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, 89);
    configure(&mut encoder);
    encoder.encode(image, image.width() as u16, image.height() as u16, ColorType::Rgb).unwrap();
    file
}

pub fn png(image: &RgbImage) -> Vec<u8> {
    png_with(image.dimensions(), image, |_| {})
}

pub fn png_with(
    (width, height): (u32, u32),
    samples: &[u8],
    configure: impl FnOnce(&mut png::Info),
) -> Vec<u8> {
    let mut info = png::Info::with_size(width, height);
    info.color_type = png::ColorType::Rgb;
    configure(&mut info);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::with_info(&mut file, info).unwrap();
    encoder.set_compression(png::Compression::Fastest);
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    file
}

pub fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// `quadrants` in every format and coding that has its own path through the decoders.
pub fn every_format() -> Vec<(&'static str, Vec<u8>)> {
    let image = quadrants(96, 64);
    vec![
        ("JPEG", jpeg(&image)),
        ("progressive JPEG", jpeg_with(&image, |encoder| encoder.set_progressive(true))),
        ("JPEG with restarts", jpeg_with(&image, |encoder| encoder.set_restart_interval(2))),
        ("JPEG of three scans", jpeg_with(&image, |encoder| encoder.set_optimized_huffman_tables(true))),
        ("PNG", png(&image)),
        ("WebP", encoded(image.clone(), ImageFormat::WebP)),
        ("GIF", encoded(image.clone(), ImageFormat::Gif)),
        ("BMP", encoded(image, ImageFormat::Bmp)),
        #[cfg(feature = "heic")]
        ("HEIC", fixture("quadrants.heic")),
        #[cfg(feature = "heic")]
        ("HEIC grid", fixture("grid.heic")),
    ]
}

/// A TIFF block whose one entry is the orientation.
pub fn exif(orientation: u8) -> Vec<u8> {
    [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0".as_slice(), &[orientation], &[0; 7]].concat()
}

pub fn in_repository(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../..").join(path)
}

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)).unwrap()
}

pub fn find(file: &[u8], text: &[u8]) -> usize {
    memchr::memmem::find(file, text).unwrap()
}

pub fn open(file: &[u8]) -> Photo {
    Photo::from_bytes(file.to_vec()).unwrap()
}

pub fn try_preview(file: &[u8]) -> Result<Picture, PhotoError> {
    Photo::from_bytes(file.to_vec())?.preview(2000, &Job::default())
}

pub fn preview(file: &[u8]) -> RgbImage {
    pixels(&try_preview(file).unwrap())
}

pub fn cut(photo: &Photo, crop: Crop, size: Size) -> Picture {
    photo.cut(crop, size, &Job::default()).unwrap()
}

pub fn pixels(picture: &Picture) -> RgbImage {
    decode(&picture.jpeg())
}

pub fn decode(jpeg: &[u8]) -> RgbImage {
    let mut decoder = JpegDecoder::new(ZCursor::new(jpeg));
    let samples = decoder.decode().unwrap();
    let (width, height) = decoder.dimensions().unwrap();
    RgbImage::from_raw(width as u32, height as u32, samples).unwrap()
}

pub fn mean_difference(first: &RgbImage, second: &RgbImage) -> f64 {
    assert_eq!(first.dimensions(), second.dimensions());
    first.iter().zip(second.iter()).map(|(first, second)| f64::from(first.abs_diff(*second))).sum::<f64>()
        / first.len() as f64
}

/// Checks the middle of each quadrant, allowing for lossy coding.
#[track_caller]
pub fn assert_quadrants(image: &RgbImage, expected: [[u8; 3]; 4], case: &str) {
    let found = [(1, 1), (3, 1), (1, 3), (3, 3)]
        .map(|(x, y)| image[(image.width() * x / 4, image.height() * y / 4)].0);
    let close = found
        .as_flattened()
        .iter()
        .zip(expected.as_flattened())
        .all(|(found, expected)| found.abs_diff(*expected) <= 5);
    assert!(close, "{case}: found {found:?}, expected {expected:?}");
}
