//! The built-in pictures, and real phone photos where `../shared/photos` lies beside the repository.

mod support;

use std::fs::{self, File};

use image::imageops::{self, FilterType};
use photoslide_photo::{Crop, Job, Photo, PhotoError};
use support::*;

fn shared(name: &str) -> Option<Photo> {
    let file = File::open(in_repository("../shared/photos").join(name)).ok()?;
    (cfg!(feature = "heic") || !name.ends_with(".heic")).then(|| Photo::read(file).unwrap())
}

#[test]
fn the_built_in_pictures_have_no_lookalike_tiles() {
    let files = fs::read_dir(in_repository("src-tauri/pictures")).unwrap().map(|entry| entry.unwrap().path());
    let pictures: Vec<_> = files.filter(|path| path.extension().is_some_and(|name| name == "jpg")).collect();
    assert!(!pictures.is_empty());
    for path in pictures {
        let photo = Photo::read(File::open(&path).unwrap()).unwrap();
        for shape in (3..=6).flat_map(|side| [size(side, side), size(side, side + 1), size(side + 1, side)]) {
            assert!(!cut(&photo, Crop::default(), shape).has_lookalike_tiles(shape), "{path:?} at {shape:?}");
        }
    }
}

#[test]
fn every_real_photo_gives_a_board_or_is_refused_by_name() {
    for path in fs::read_dir(in_repository("../shared/photos"))
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path())
    {
        let board = Photo::read(File::open(&path).unwrap())
            .and_then(|photo| photo.cut(Crop::default(), size(4, 4), &Job::default()));
        match (path.extension().unwrap().to_str().unwrap(), board) {
            ("tsv", Err(PhotoError::NotAPicture))
            | ("avif", Err(PhotoError::Unsupported { format: "AVIF" })) => {}
            (_, Err(PhotoError::Unsupported { format: "HEIC" })) if !cfg!(feature = "heic") => {}
            (_, Ok(board)) => assert_eq!(board.dimensions().0, board.dimensions().1),
            (_, Err(error)) => panic!("{path:?}: {error}"),
        }
    }
}

#[test]
fn one_scene_saved_in_eight_orientations_shows_the_same() {
    let thumbnail = |tag: u8| {
        let shown =
            pixels(&shared(&format!("orientation_{tag}.jpg"))?.preview(200, &Job::default()).unwrap());
        Some(imageops::resize(&shown, 60, 40, FilterType::Triangle))
    };
    let thumbnails: Vec<_> = (1..=8).filter_map(thumbnail).collect();
    for pair in thumbnails.windows(2) {
        assert!(mean_difference(&pair[0], &pair[1]) < 2.0);
    }
}

#[test]
fn walls_paper_and_sky_have_lookalike_tiles_and_busy_scenes_have_none() {
    let model_labelled = [
        ("apple_gainmap.jpg", "a wall", 4, true),
        ("arrow.heic", "ruled paper", 4, true),
        ("cmyk.jpg", "a clear sky", 5, true),
        ("iphone13promax.heic", "a kitchen", 6, false),
        ("orientation_1.jpg", "a waterfall", 6, false),
    ];
    for (name, scene, side, expected) in model_labelled {
        let Some(photo) = shared(name) else { continue };
        let shape = size(side, side);
        assert_eq!(cut(&photo, Crop::default(), shape).has_lookalike_tiles(shape), expected, "{scene}");
    }
}
