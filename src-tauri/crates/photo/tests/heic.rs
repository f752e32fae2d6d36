//! The fixtures come from libheif; `fixtures/make.py` says how.
#![cfg(feature = "heic")]

mod support;

use heifer_isobmff::HeifFile;
use photoslide_photo::{Crop, PhotoError};
use support::*;

/// A PNG of what heifer's own decoding of the whole file gives.
fn decoded_whole(file: &[u8]) -> Vec<u8> {
    let whole = heifer::decode_rgba8(file, &heifer::Options::default()).unwrap();
    png(&image::RgbImage::from_raw(whole.width, whole.height, whole.into_rgb8()).unwrap())
}

#[test]
fn rotation_mirror_and_crop_properties_are_applied_once() {
    for tag in [2, 4, 6, 7] {
        let file = fixture(&format!("orientation-{tag}.heic"));
        assert_eq!(open(&file).dimensions(), if tag < 5 { (97, 65) } else { (65, 97) });
        assert_quadrants(&preview(&file), ORIENTED[tag - 1], &format!("orientation {tag}"));
    }
}

#[test]
fn ten_bit_display_p3_becomes_srgb() {
    assert_quadrants(&preview(&fixture("display-p3.heic")), [SRGB_ORANGE; 4], "nclx");
}

#[test]
fn a_high_dynamic_range_photo_is_not_left_dark() {
    // The card is 26 nits where paper is 203, and that share of white is 100 in sRGB.
    assert_quadrants(&preview(&fixture("pq-grey-card.heic")), [[100; 3]; 4], "PQ");
}

#[test]
fn transparency_goes_over_white() {
    assert_quadrants(&preview(&fixture("half-clear.heic")), [BLUE, WHITE, BLUE, WHITE], "alpha");
}

#[test]
fn a_grid_joins_as_a_decode_of_the_whole_does() {
    let file = fixture("grid.heic");
    let crop = Crop { x: 0.6, y: 0.4, zoom: 1.7, ..Crop::default() };
    let board = |file: &[u8]| cut(&open(file), crop, size(4, 3)).jpeg();
    assert!(board(&file) == board(&decoded_whole(&file)));
}

#[test]
fn a_cut_decodes_only_the_tiles_that_it_needs() {
    let mut file = fixture("grid.heic");
    let container = HeifFile::parse(&file).unwrap();
    let last_tile = *container.referenced_items(container.primary_id, b"dimg").last().unwrap();
    let stream = container.item_data(last_tile).unwrap().as_ptr().addr() - file.as_ptr().addr();
    file[stream..stream + 6].fill(0xff);
    assert!(matches!(try_preview(&file), Err(PhotoError::Damaged)));
    let top_left = Crop { x: 0.0, y: 0.0, zoom: 3.0, ..Crop::default() };
    assert_quadrants(&pixels(&cut(&open(&file), top_left, size(3, 3))), [RED; 4], "far from the damage");
}

#[test]
fn a_makers_trailer_is_ignored() {
    let file = [fixture("grid.heic"), b"a trailer that is no box".to_vec()].concat();
    assert_quadrants(&preview(&file), QUADRANTS, "trailer");
}

#[test]
fn a_bomb_is_refused_by_its_dimensions() {
    let mut file = fixture("quadrants.heic");
    let dimensions = find(&file, b"ispe") + 8;
    // Within the limit on pixels, but as one tile it cannot be decoded in parts.
    file[dimensions..dimensions + 8].copy_from_slice([12_000u32.to_be_bytes(); 2].as_flattened());
    assert!(matches!(try_preview(&file), Err(PhotoError::TooManyPixels { width: 12_000, height: 12_000 })));
}

#[test]
fn video_primaries_are_taken_as_srgb() {
    for primaries in [5, 6] {
        let mut file = fixture("display-p3.heic");
        let tag = find(&file, b"nclx") + 5;
        file[tag] = primaries;
        assert_quadrants(&preview(&file), [P3_ORANGE; 4], &format!("primaries {primaries}"));
    }
}

#[test]
fn a_cut_from_halved_tiles_looks_like_one_from_whole_tiles() {
    for chroma in [420, 422, 444] {
        let file = fixture(&format!("large-{chroma}.heic"));
        let from_halved = cut(&open(&file), Crop::default(), size(10, 3));
        let from_whole = cut(&open(&decoded_whole(&file)), Crop::default(), size(10, 3));
        assert!(from_halved.pixels() != from_whole.pixels(), "{chroma}: no tile was halved");
        assert!(mean_difference(&pixels(&from_halved), &pixels(&from_whole)) < 1.0, "{chroma}");
    }
}

#[test]
fn the_thumbnail_is_upright_and_only_where_the_file_has_one() {
    let thumbnail = open(&fixture("thumbnail.heic")).thumbnail().unwrap();
    assert_eq!(thumbnail.dimensions(), (64, 96));
    assert_quadrants(&pixels(&thumbnail), ORIENTED[5], "thumbnail");
    assert!(open(&fixture("grid.heic")).thumbnail().is_none());
}
