use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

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
    assert!(folder.path().join("got/board.jpg").is_file());
}

#[test]
fn a_card_in_any_language_can_be_read() {
    let folder = tempfile::tempdir().unwrap();
    let words: Value = serde_json::from_str(include_str!("../src/card-words.json")).unwrap();
    assert!(words["ko"].is_object());
    for language in words.as_object().unwrap().keys() {
        let words = ["--language", language, "--from", "ليلى 🦊", "--out", "sent.jpg"];
        let made = run(folder.path(), &[&["challenge", "make", PICTURE, "--size", "3"][..], &words].concat());
        assert!(made.status.success(), "{language}: {made:?}");
        assert!(run(folder.path(), &["challenge", "read", "sent.jpg", "--out", "got"]).status.success());
    }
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
