//! A gallery, a chat app or a careless thumb may turn a challenge.

use photoslide_challenge::{ChallengeError, Received, has_frame};
use photoslide_photo::{Job, Photo, Picture};

const UPRIGHT: &[u8] = include_bytes!("fixtures/version-1.jpg");
const WHITE: [u8; 4] = [255; 4];

fn decoded(jpeg: &[u8], long_side: u32) -> Picture {
    Photo::from_bytes(jpeg.to_vec()).unwrap().preview(long_side, &Job::default()).unwrap()
}

fn read(picture: &Picture) -> Result<Received, ChallengeError> {
    photoslide_challenge::read(&Photo::from_bytes(picture.jpeg())?, &Job::default())
}

fn drawn(width: u32, height: u32, colour_at: impl Fn(u32, u32) -> [u8; 4]) -> Picture {
    let pixels = (0..width * height).map(|index| colour_at(index % width, index / width)).collect();
    Picture::from_pixels(width, height, pixels).unwrap()
}

fn pixel(picture: &Picture, x: u32, y: u32) -> Option<[u8; 4]> {
    let (width, height) = picture.dimensions();
    (x < width && y < height).then(|| picture.pixels()[(y * width + x) as usize])
}

fn every_turn(picture: Picture) -> impl Iterator<Item = (usize, Picture)> {
    let turn = |picture: &Picture| {
        let (width, height) = picture.dimensions();
        Some(drawn(height, width, |x, y| pixel(picture, width - 1 - y, x).unwrap()))
    };
    std::iter::successors(Some(picture), turn).take(4).enumerate()
}

fn in_screenshot(picture: &Picture) -> Picture {
    drawn(1080, 2000, |x, y| pixel(picture, x.wrapping_sub(61), y.wrapping_sub(503)).unwrap_or(WHITE))
}

/// The mean difference in green, out of 255, between small copies.
fn difference(one: &Picture, other: &Picture) -> f64 {
    let [one, other] = [one, other].map(|picture| decoded(&picture.jpeg(), 128));
    assert_eq!(one.dimensions(), other.dimensions());
    let pairs = one.pixels().iter().zip(other.pixels());
    pairs.map(|(one, other)| f64::from(one[1].abs_diff(other[1]))).sum::<f64>() / one.pixels().len() as f64
}

#[test]
fn every_turn_gives_the_same_upright_puzzle_alone_and_in_a_screenshot() {
    let card = decoded(UPRIGHT, 960);
    let upright = read(&card).unwrap();
    for (turns, alone) in every_turn(card) {
        for picture in [in_screenshot(&alone), alone] {
            assert!(has_frame(&picture), "{turns} turns");
            let received = read(&picture).unwrap_or_else(|error| panic!("{turns} turns: {error:?}"));
            assert_eq!(received.id, upright.id);
            assert!(difference(&received.picture, &upright.picture) < 3.0, "{turns} turns");
        }
    }
}

#[test]
fn a_square_board_that_arrived_on_its_side_is_read() {
    let ids: Vec<_> = every_turn(decoded(include_bytes!("fixtures/turned.jpg"), 960))
        .map(|(turns, picture)| read(&picture).unwrap_or_else(|error| panic!("{turns} turns: {error:?}")).id)
        .collect();
    assert!(ids.iter().all(|id| *id == ids[0]));
}

#[test]
fn a_thumbnail_is_unreadable_at_every_turn() {
    for (turns, picture) in every_turn(decoded(UPRIGHT, 110)) {
        let outcome = read(&picture);
        assert!(matches!(outcome, Err(ChallengeError::Unreadable)), "{turns} turns: {outcome:?}");
    }
}

/// There is room for a code on another side of the mat, which must not make it merely unreadable.
#[test]
fn a_screenshot_that_ends_in_the_code_is_cut_off_at_every_turn() {
    let screen = in_screenshot(&decoded(UPRIGHT, 960));
    for (turns, picture) in every_turn(drawn(1080, 1300, |x, y| pixel(&screen, x, y).unwrap())) {
        let outcome = read(&picture);
        assert!(matches!(outcome, Err(ChallengeError::CutOff)), "{turns} turns: {outcome:?}");
    }
}
