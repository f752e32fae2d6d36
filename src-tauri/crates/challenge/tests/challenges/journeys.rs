use photoslide_challenge::{Challenge, InSet, Received, Score, SetTag, has_frame};
use photoslide_puzzle::Level;

use crate::support::*;

#[track_caller]
fn assert_shows(received: &Received, jpeg: &[u8]) {
    let size = received.challenge.board.size();
    let (everywhere, on_cuts) = errors(&received.picture, &cut(jpeg, size), size);
    assert!(
        everywhere < 9.0 && on_cuts + 1.0 < 1.5 * (everywhere + 1.0),
        "{size}: {everywhere}, {on_cuts} on cuts"
    );
}

#[test]
fn every_shape_comes_back_without_seams_after_two_chats() {
    for size in ["3x3", "4x5", "8x6", "10x10", "3x10", "10x3"] {
        let sent = challenge(size);
        let received = read(squeezed(squeezed(card(&sent, HARBOUR).jpeg(), 1440, 75), 960, 60)).unwrap();
        assert_eq!(received.challenge, sent);
        assert_shows(&received, HARBOUR);
    }
}

#[test]
fn the_densest_code_on_the_tallest_picture_survives_960_pixels() {
    let to_beat = Some(Score { moves: 1234, time_ms: 4_000_000, assisted: true });
    let sent = Challenge { from: "뷁".repeat(32), note: "🎂".repeat(40), to_beat, ..challenge("7x10") };
    let site = format!("https://example.org/{}", "p".repeat(80));
    let picture = cut(HARBOUR, sent.board.size());
    let card = photoslide_challenge::make(&sent, &picture, None, Some(&site)).unwrap();
    assert_eq!(read(squeezed(squeezed(card.jpeg(), 1440, 75), 960, 60)).unwrap().challenge, sent);
}

#[test]
fn a_sets_card_with_the_longest_words_in_any_script_survives_1280_pixels() {
    let site = format!("https://example.org/{}", "p".repeat(80));
    for (size, letter) in
        [("7x10", "뷁"), ("10x10", "語"), ("3x10", "ش"), ("3x4", "🎂"), ("8x10", "क"), ("9x10", "W")]
    {
        let longest = |units: usize| letter.repeat(units / letter.encode_utf16().count());
        let set = Some(in_set(&longest(32), 30, 30));
        let sent = Challenge { from: longest(32), note: longest(80), set, ..challenge(size) };
        let card = photoslide_challenge::make(&sent, &cut(HARBOUR, sent.board.size()), None, Some(&site));
        assert_eq!(read(squeezed(card.unwrap().jpeg(), 1280, 70)).unwrap().challenge, sent, "{size}");
    }
}

#[test]
fn a_screenshot_is_read_whatever_is_behind_the_challenge() {
    let sent = challenge("4x4");
    let bubble = decoded(card(&sent, BALLOONS).jpeg(), 1000);
    let wallpaper = decoded(HARBOUR.to_vec(), 1600);
    let plain = [[0, 0, 0, 255], [255; 4], [217, 72, 43, 255]].map(|colour| drawn(1080, 2400, |_, _| colour));
    for behind in plain.iter().chain([&wallpaper]) {
        let screen = drawn(1080, 2400, |x, y| {
            let in_bubble = pixel(&bubble, x.wrapping_sub(301), y.wrapping_sub(777));
            in_bubble.or(pixel(behind, x, y)).unwrap_or([90; 4])
        });
        assert!(has_frame(&decoded(screen.jpeg(), 1600)));
        let received = read(screen.jpeg()).unwrap();
        assert_eq!(received.challenge, sent);
        assert_shows(&received, BALLOONS);
    }
}

#[test]
fn copies_share_an_id_that_another_photo_with_the_same_board_does_not() {
    let sent = challenge("3x3");
    let id = |jpeg: Vec<u8>| read(jpeg).unwrap().id;
    let made = card(&sent, HARBOUR).jpeg();
    assert_eq!(id(made.clone()), id(squeezed(made.clone(), 960, 60)));
    assert_ne!(id(made), id(card(&sent, BALLOONS).jpeg()));
}

/// The fixture is never made again: pictures like it are in people's chats.
#[test]
fn a_picture_of_version_1_opens() {
    let received = read(include_bytes!("../fixtures/version-1.jpg").to_vec()).unwrap();
    let expected = Challenge {
        board: "5 6 7 9/2 0 4 10/1 11 3 8".parse().unwrap(),
        level: Some(Level::Full),
        from: "수달".into(),
        note: "생일 축하해! 🎂".into(),
        to_beat: None,
        set: None,
    };
    assert_eq!(received.challenge, expected);
    assert_eq!(received.id, "64b0413ef65867f04cf44c44");
    assert_shows(&received, HARBOUR);
}

/// Nor is this one, which has been through a chat.
#[test]
fn a_picture_of_version_2_opens() {
    let received = read(include_bytes!("../fixtures/version-2.jpg").to_vec()).unwrap();
    let id = SetTag(0x0bdf_f66b_1361_288f_u64.to_be_bytes());
    let expected = Challenge {
        board: "2 5 3/0 7 6/1 4 8".parse().unwrap(),
        level: Some(Level::Gentle),
        from: "수달".into(),
        note: "See you soon! 🎂".into(),
        to_beat: None,
        set: Some(InSet { id, name: "여름 휴가 🌊".into(), part: 2, parts: 3 }),
    };
    assert_eq!(received.challenge, expected);
    assert_eq!(received.id, "b9b1cc1b28af5fc17a1600d2");
}
