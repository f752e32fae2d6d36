use std::{
    fs::{self, File},
    path::Path,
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
