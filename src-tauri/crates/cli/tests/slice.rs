use std::{
    collections::BTreeMap,
    fs::{self, File},
    path::{Path, PathBuf},
    process::{Command, Output},
};

use photoslide_photo::Photo;

const PICTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../pictures/harbour.jpg");

fn slice(photo: impl AsRef<Path>, size: &str, out: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_photoslide"));
    command.arg("slice").arg(photo.as_ref()).args(["--size", size, "--out"]).arg(out).output().unwrap()
}

#[track_caller]
fn assert_refused(output: &Output, cause: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{message}");
    assert!(message.contains(cause) && message.lines().count() == 1, "{message}");
}

#[test]
fn writes_the_board_and_a_square_tile_for_every_cell() {
    let folder = tempfile::tempdir().unwrap();
    let (photo, out) = (folder.path().join("제주 (1) 100%.png"), folder.path().join("new/folder"));
    fs::copy(PICTURE, &photo).unwrap();
    assert!(slice(photo, "4x5", &out).status.success());
    let dimensions = |name: &str| Photo::read(File::open(out.join(name)).unwrap()).unwrap().dimensions();
    let (width, height) = dimensions("board.jpg");
    assert_eq!(width * 5, height * 4);
    for number in 1..=20 {
        assert_eq!(dimensions(&format!("tile-{number}.jpg")), (width / 4, width / 4));
    }
    assert_eq!(fs::read_dir(out).unwrap().count(), 21);
}

#[test]
fn bad_input_gets_one_line_with_the_cause_and_no_files() {
    let folder = tempfile::tempdir().unwrap();
    let (photo, out) = (folder.path().join("photo.jpg"), folder.path().join("out"));
    assert_refused(&slice(&photo, "4", &out), "cannot be read");
    assert_refused(&slice(folder.path(), "4", &out), "cannot be read");
    assert_refused(&slice(PICTURE, "2", &out), "3 to 10");
    let whole = fs::read(PICTURE).unwrap();
    let files: [(&[u8], _); 4] = [
        (b"", "empty"),
        (b"notes", "not a picture"),
        (b"%PDF-1.7", "PDF"),
        (&whole[..whole.len() / 2], "incomplete"),
    ];
    for (content, cause) in files {
        fs::write(&photo, content).unwrap();
        assert_refused(&slice(&photo, "4", &out), cause);
    }
    assert!(!out.exists());
}

#[test]
fn a_failed_write_leaves_no_part_of_the_board() {
    let out = tempfile::tempdir().unwrap();
    fs::create_dir(out.path().join("tile-5.jpg")).unwrap();
    assert_refused(&slice(PICTURE, "3", out.path()), "cannot write");
    assert_eq!(fs::read_dir(out.path()).unwrap().count(), 1);
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
}

#[test]
fn a_failed_write_keeps_the_files_that_were_there() {
    let out = tempfile::tempdir().unwrap();
    for name in ["board.jpg", "tile-2.jpg", "tile-7.jpg", "notes.txt"] {
        fs::write(out.path().join(name), name).unwrap();
    }
    fs::create_dir(out.path().join("tile-5.jpg")).unwrap();
    let before = contents(out.path());
    assert_refused(&slice(PICTURE, "3", out.path()), "tile-5.jpg is not a plain file");
    assert!(contents(out.path()) == before);
}

#[test]
fn the_photo_is_never_overwritten_under_any_of_its_names() {
    let out = tempfile::tempdir().unwrap();
    let photo = out.path().join("tile-3.jpg");
    fs::copy(PICTURE, &photo).unwrap();
    let before = contents(out.path());
    let roundabout = out.path().join("..").join(out.path().file_name().unwrap());
    assert_refused(&slice(&photo, "3", &roundabout), "would be overwritten");
    assert!(contents(out.path()) == before);

    let second_name = out.path().join("photo.jpg");
    fs::hard_link(&photo, &second_name).unwrap();
    assert!(slice(&second_name, "3", out.path()).status.success());
    assert!(fs::read(second_name).unwrap() == fs::read(PICTURE).unwrap());
}

#[test]
fn tiles_left_from_a_larger_board_are_named() {
    let out = tempfile::tempdir().unwrap();
    let warning = |size: &str| {
        let output = slice(PICTURE, size, out.path());
        assert!(output.status.success());
        String::from_utf8(output.stderr).unwrap()
    };
    assert_eq!(warning("5"), "");
    assert!(warning("3").contains("tile-10.jpg to tile-25.jpg"));
    assert_eq!(warning("5"), "");
}
