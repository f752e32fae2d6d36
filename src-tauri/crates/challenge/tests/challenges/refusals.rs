use photoslide_challenge::{Challenge, ChallengeError, has_frame};
use photoslide_photo::Picture;
use photoslide_puzzle::Board;

use crate::support::*;

/// A cut may take only what the card can spare. It never makes a sharp card seem blurred.
#[test]
fn a_challenge_of_any_shape_that_lost_any_side_is_named_as_cut_off() {
    let mut wrong = Vec::new();
    // With a long note, the white round the code is as thick as the mat.
    for (size, letters) in [("3x3", 0), ("4x3", 40), ("3x4", 20), ("5x3", 80), ("10x3", 60), ("3x10", 80)] {
        let sent = Challenge { note: "수".repeat(letters), ..challenge(size) };
        let card = decoded(card(&sent, HARBOUR).jpeg(), 1000);
        let (width, height) = card.dimensions();
        for (percent, side) in
            [4, 12, 40].into_iter().flat_map(|percent| (0..4).map(move |side| (percent, side)))
        {
            let lost = |at: u32, length: u32| if at == side { length * percent / 100 } else { 0 };
            let (left, top, right, bottom) =
                (lost(0, width), lost(1, height), lost(2, width), lost(3, height));
            let part = drawn(width - left - right, height - top - bottom, |x, y| {
                pixel(&card, x + left, y + top).unwrap()
            });
            match read(part.jpeg()) {
                Err(ChallengeError::CutOff) => assert!(has_frame(&part)),
                Ok(received) if percent < 40 => assert_eq!(received.challenge, sent),
                other => {
                    wrong.push(format!("{size}, {letters}, {percent}% off side {side}: {:?}", other.err()))
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_thumbnail_or_a_painted_over_code_is_named_as_unreadable() {
    let card = card(&challenge("4x4"), HARBOUR);
    let (width, height) = card.dimensions();
    let painted =
        drawn(width, height, |x, y| if y > height - 300 { [0; 4] } else { pixel(&card, x, y).unwrap() });
    for jpeg in [squeezed(card.jpeg(), 160, 60), squeezed(card.jpeg(), 200, 60), painted.jpeg()] {
        let outcome = read(jpeg);
        assert!(matches!(outcome, Err(ChallengeError::Unreadable)), "{outcome:?}");
    }
}

/// Dark glass in white frames in a red wall: the everyday thing most like a challenge's mat.
fn windows() -> Picture {
    drawn(1200, 900, |x, y| match (x % 400).abs_diff(200).max((y % 450).abs_diff(200)) {
        0..140 => [40, 40, 45, 255],
        140..150 => [245, 245, 240, 255],
        _ => [165, 75, 55, 255],
    })
}

#[test]
fn other_pictures_are_not_taken_for_challenges() {
    let size = "4x4".parse().unwrap();
    let colours = [[217, 72, 43, 255], [247, 243, 238, 255], [42, 36, 32, 255]];
    let stripes = drawn(900, 900, |x, _| colours[x as usize / 10 % 3]);
    for picture in [cut(HARBOUR, size), cut(BALLOONS, size), windows(), stripes, drawn(1, 1, |_, _| [255; 4])]
    {
        assert!(!has_frame(&picture));
        assert!(matches!(read(picture.jpeg()), Err(ChallengeError::NotAChallenge)));
    }
}

#[test]
fn what_could_not_be_played_or_shown_is_not_made() {
    let sound = challenge("3x3");
    let picture = cut(HARBOUR, sound.board.size());
    let failure = |challenge: Challenge, site: &str| {
        photoslide_challenge::make(&challenge, &picture, None, Some(site)).unwrap_err()
    };
    assert!(matches!(
        failure(Challenge { from: "n".repeat(33), ..sound.clone() }, ""),
        ChallengeError::BadName
    ));
    assert!(matches!(
        failure(Challenge { note: "a\u{202e}b".into(), ..sound.clone() }, ""),
        ChallengeError::BadNote
    ));
    let in_set =
        |name: &str, part, parts| Challenge { set: Some(in_set(name, part, parts)), ..sound.clone() };
    assert!(matches!(failure(in_set(&"n".repeat(33), 1, 2), ""), ChallengeError::BadSetName));
    assert!(matches!(failure(in_set("", 1, 31), ""), ChallengeError::BadPart));
    let solved = Board::solved(sound.board.size());
    assert!(matches!(failure(Challenge { board: solved, ..sound.clone() }, ""), ChallengeError::Solved));
    assert!(matches!(failure(sound, &"s".repeat(101)), ChallengeError::LongSite));
}
