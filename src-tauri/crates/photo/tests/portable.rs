//! Quick enough to run under emulation, and between them they reach each library's SIMD code.

mod support;

use photoslide_photo::{Crop, Job, PhotoError};
use support::*;

#[test]
fn every_format_shows_the_same_picture_whole_and_shrunk() {
    for (name, file) in every_format() {
        assert_quadrants(&preview(&file), QUADRANTS, name);
        assert_quadrants(&pixels(&open(&file).preview(44, &Job::default()).unwrap()), QUADRANTS, name);
    }
}

#[test]
fn display_p3_becomes_srgb() {
    let profile = moxcms::ColorProfile::new_display_p3().encode().unwrap();
    let file = jpeg_with(&flat(P3_ORANGE), |encoder| encoder.add_icc_profile(&profile).unwrap());
    assert_quadrants(&preview(&file), [SRGB_ORANGE; 4], "JPEG");
}

#[test]
fn tiles_come_in_reading_order() {
    let (_, tiles) =
        cut(&open(&png(&quadrants(128, 128))), Crop::default(), size(4, 4)).jpeg_and_tiles(size(4, 4));
    assert_eq!(tiles.len(), 16);
    for (cell, tile) in tiles.iter().enumerate() {
        assert_quadrants(&decode(tile), [QUADRANTS[cell % 4 / 2 + cell / 8 * 2]; 4], &format!("tile {cell}"));
    }
}

#[test]
fn half_a_jpeg_is_incomplete() {
    let file = jpeg(&mosaic(128, 128, 2));
    assert!(matches!(try_preview(&file[..file.len() / 2]), Err(PhotoError::Incomplete)));
}
