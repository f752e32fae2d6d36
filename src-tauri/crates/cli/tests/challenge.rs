use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use photoslide_photo::{Job, Photo, Picture};
use serde_json::{Value, json};

const PICTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../pictures/reef.jpg");

fn run(folder: &Path, words: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_photoslide")).current_dir(folder).args(words).output().unwrap()
}

#[test]
fn reads_back_the_seeds_board_and_the_words() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words: &[&str]| String::from_utf8(run(folder.path(), words).stdout).unwrap();
    let board = run(&["shuffle", "--size", "4x5", "--seed", "7"]);
    let words = ["--from", "수달 <b>", "--note", "-_- 🎂", "--out", "sent.jpg"];
    run(&[&["challenge", "make", PICTURE, "--size", "4x5", "--seed", "7"][..], &words].concat());

    assert_eq!(run(&["challenge", "read", "sent.jpg", "--out", "plain"]), board);
    let report: Value =
        serde_json::from_str(&run(&["challenge", "read", "sent.jpg", "--out", "got", "--json"])).unwrap();
    let carried = ["board", "from", "note", "level"].map(|key| &report[key]);
    assert_eq!(json!(carried), json!([board.trim(), "수달 <b>", "-_- 🎂", "full"]));
    assert_eq!(report.get("set"), Some(&Value::Null));
    assert!(folder.path().join("got/board.jpg").is_file());
}

#[test]
fn a_card_in_any_language_can_be_read() {
    let folder = tempfile::tempdir().unwrap();
    let words: Value = serde_json::from_str(include_str!("../src/card-words.json")).unwrap();
    let words = &words["words"];
    assert!(words["ko"].is_object());
    for language in words.as_object().unwrap().keys() {
        let words = ["--language", language, "--from", "ليلى 🦊", "--out", "sent.jpg"];
        let made = run(folder.path(), &[&["challenge", "make", PICTURE, "--size", "3"][..], &words].concat());
        assert!(made.status.success(), "{language}: {made:?}");
        assert!(run(folder.path(), &["challenge", "read", "sent.jpg", "--out", "got"]).status.success());
    }
}

#[test]
fn the_pages_layout_fills_the_place_beside_the_code() {
    let card: Value = serde_json::from_str(include_str!("../src/card-words.json")).unwrap();
    assert_eq!(json!([card["width"], card["height"]]), json!(photoslide_challenge::Caption::ON_CARD));
}

#[test]
#[cfg(target_os = "linux")]
fn a_machine_with_no_fonts_makes_a_card_without_words() {
    let folder = tempfile::tempdir().unwrap();
    let config = folder.path().join("fonts.conf");
    fs::write(&config, format!("<fontconfig><dir>{}</dir></fontconfig>", folder.path().display())).unwrap();
    let cards = ["en", "ko"].map(|language| {
        let mut make = Command::new(env!("CARGO_BIN_EXE_photoslide"));
        make.current_dir(folder.path()).env("FONTCONFIG_FILE", &config);
        make.args(["challenge", "make", PICTURE, "--size", "3", "--seed", "1", "--out", "sent.jpg"]);
        assert!(make.args(["--language", language]).status().unwrap().success());
        fs::read(folder.path().join("sent.jpg")).unwrap()
    });
    assert!(cards[0] == cards[1]);
    assert!(run(folder.path(), &["challenge", "read", "sent.jpg", "--out", "got"]).status.success());
}

#[test]
fn bad_input_gets_one_line_with_the_cause_and_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(PICTURE, folder.path().join("photo.jpg")).unwrap();
    let long = "n".repeat(81);
    let cases: [(&[&str], &str); 6] = [
        (&["read", "photo.jpg", "--out", "got"], "not a challenge"),
        (&["read", "absent.jpg", "--out", "got"], "absent.jpg"),
        (&["make", "photo.jpg", "--size", "3", "--note", &long, "--out", "a.jpg"], "note must be"),
        (&["make", "photo.jpg", "--size", "3", "--from", "two\nlines", "--out", "a.jpg"], "name must be"),
        (&["make", "photo.jpg", "--size", "11", "--out", "a.jpg"], "3 to 10"),
        (&["make", "photo.jpg", "--size", "3", "--out", "./photo.jpg"], "would be overwritten"),
    ];
    for (words, cause) in cases {
        let output = run(folder.path(), &[&["challenge"], words].concat());
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), message.lines().count()), (Some(2), 1), "{message}");
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert!(fs::read(folder.path().join("photo.jpg")).unwrap() == fs::read(PICTURE).unwrap());
}

#[test]
fn a_set_is_a_card_for_each_photo_in_order_framed_as_the_game_would() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words: &[&str]| run(folder.path(), words);
    // A blank photo with a detailed square at one end, which its centre misses.
    let photo = |name: &str, colour: [u8; 4]| {
        let is_drawn = |at: u32| at % 900 < 300 && (at % 900 / 20 + at / 900 / 30).is_multiple_of(2);
        let pixels = (0..900 * 300).map(|at| if is_drawn(at) { colour } else { [0, 0, 0, 255] }).collect();
        fs::write(folder.path().join(name), Picture::from_pixels(900, 300, pixels).unwrap().jpeg()).unwrap();
    };
    photo("red.jpg", [255, 80, 80, 255]);
    photo("green.jpg", [80, 255, 80, 255]);
    photo("blue.jpg", [80, 80, 255, 255]);
    let options =
        ["--name", " 여름 {name} ", "--size", "3", "--level", "gentle", "--note", "Hi", "--out", "cards"];
    let made = run(&[&["set", "make", "red.jpg", "green.jpg", "blue.jpg"][..], &options].concat());
    assert!(made.status.success() && made.stderr.is_empty(), "{made:?}");
    let report = |part: usize| -> Value {
        let card = format!("cards/0{part}.jpg");
        serde_json::from_slice(&run(&["challenge", "read", &card, "--out", "got", "--json"]).stdout).unwrap()
    };
    let id = report(1)["set"]["id"].clone();
    for part in 1..=3 {
        let report = report(part);
        assert_eq!(report["set"], json!({ "id": id, "name": "여름 {name}", "part": part, "parts": 3 }));
        assert_eq!(json!([report["level"], report["note"]]), json!(["gentle", "Hi"]));
        let board = Photo::from_bytes(fs::read(folder.path().join("got/board.jpg")).unwrap()).unwrap();
        let pixels = board.preview(1, &Job::default()).unwrap().pixels()[0];
        assert!((0..3).all(|channel| (pixels[channel] > 70) == (channel == part - 1)), "{part}: {pixels:?}");
    }

    let again = run(&[&["set", "make", "red.jpg"][..], &options].concat());
    assert!(String::from_utf8_lossy(&again.stderr).contains("still holds 02.jpg to 03.jpg"));
    assert_ne!(report(1)["set"]["id"], id);
}

#[test]
fn a_bad_set_gets_one_line_with_the_cause_and_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["photo.jpg", "01.jpg"] {
        fs::copy(PICTURE, folder.path().join(name)).unwrap();
    }
    fs::write(folder.path().join("words.jpg"), "words").unwrap();
    fs::create_dir(folder.path().join("03.jpg")).unwrap();
    let long = "n".repeat(33);
    let cases: [(&[&str], &str, &str, &str); 8] = [
        (&[], "May", "new", "PHOTO"),
        (&["photo.jpg"; 31], "May", "new", "1 to 30 photos, not 31"),
        (&["photo.jpg", "words.jpg", "absent.jpg"], "May", "new", "words.jpg"),
        (&["photo.jpg"], " ", "new", "is empty"),
        (&["photo.jpg"], &long, "new", "set's name must be"),
        (&["photo.jpg", "01.jpg"], "May", ".", "01.jpg would be overwritten"),
        (&["photo.jpg"; 3], "May", ".", "03.jpg is not a plain file"),
        (&["photo.jpg"], "May", "words.jpg", "cannot write to words.jpg"),
    ];
    for (photos, name, out, cause) in cases {
        let output = run(
            folder.path(),
            &[&["set", "make", "--size", "3", "--name", name, "--out", out], photos].concat(),
        );
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), message.lines().count()), (Some(2), 1), "{message}");
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
    assert!(fs::read(folder.path().join("01.jpg")).unwrap() == fs::read(PICTURE).unwrap());
}
