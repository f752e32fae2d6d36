//! A photo has one frame, and a day on which it was taken.

use std::fs;

use photoslide_photo::{Crop, Job, Photo, Picture, Region};
use photoslide_puzzle::Size;
use serde_json::{Value, json};

use crate::support::{App, centre, copy_fixture, database, photo, setup};

const SIZES: [(usize, usize); 7] = [(3, 3), (3, 4), (4, 3), (4, 5), (6, 5), (10, 3), (3, 10)];

fn framing(app: &App, picture: &Value) -> Value {
    on(app, "read_framing", picture)
}

fn on(app: &App, command: &str, picture: &Value) -> Value {
    app.call(command, json!({ "picture": picture }))
}

fn move_to(app: &App, picture: &Value, (x, y, zoom): (f64, f64, f64), shape: &str, side: u8) -> Value {
    let framing = json!({ "crop": { "quarterTurns": 0, "x": x, "y": y, "zoom": zoom }, "shape": shape });
    app.call("set_framing", json!({ "picture": picture, "framing": framing, "side": side }));
    framing
}

fn crop_for(app: &App, picture: &Value, (columns, rows): (usize, usize)) -> Value {
    app.call("crop_for", json!({ "picture": picture, "size": { "columns": columns, "rows": rows } }))
}

fn region(crop: &Value, photo: (u32, u32), (columns, rows): (usize, usize)) -> Region {
    serde_json::from_value::<Crop>(crop.clone()).unwrap().frame(photo, Size::new(columns, rows).unwrap())
}

fn holds(frame: Region, [left, top, right, bottom]: [f64; 4]) -> bool {
    let margins = [
        left - frame.left,
        top - frame.top,
        frame.left + frame.width - right,
        frame.top + frame.height - bottom,
    ];
    margins.iter().all(|&margin| margin > -0.01)
}

fn edges(Region { left, top, width, height }: Region) -> [f64; 4] {
    [left, top, left + width, top + height]
}

fn shown(app: &App, kind: &str, id: &Value) -> Picture {
    let jpeg = app.picture(&format!("{kind}-{}", id.to_string().trim_matches('"'))).unwrap();
    Photo::from_bytes(jpeg).unwrap().preview(u32::MAX, &Job::default()).unwrap()
}

fn has_red(picture: &Picture) -> bool {
    picture.pixels().iter().any(|&[red, green, ..]| red > 200 && green < 80)
}

fn person(name: &str) -> Vec<u8> {
    fs::read(format!("{}/../../../../shared/people/{name}.jpg", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A JPEG whose EXIF block holds one time, under `tag`. A flawed one has a field that points outside the block first.
fn with_time(tag: u16, time: &str, is_flawed: bool) -> Vec<u8> {
    let field = |tag: u16, kind: u16, count: u32, value: u32| {
        [&tag.to_be_bytes()[..], &kind.to_be_bytes(), &count.to_be_bytes(), &value.to_be_bytes()].concat()
    };
    let tiff = [
        &b"MM\0\x2a\0\0\0\x08\0\x02"[..],
        &field(0x010f, 2, 8, if is_flawed { 60_000 } else { 56 }),
        &field(0x8769, 4, 1, 38),
        b"\0\0\0\0\0\x01",
        &field(tag, 2, time.len() as u32 + 1, 56),
        &[0; 4],
        time.as_bytes(),
        b"\0",
    ]
    .concat();
    [&[0xff, 0xd8, 0xff, 0xe1, 0, tiff.len() as u8 + 8][..], b"Exif\0\0", &tiff, &photo(0)[2..]].concat()
}

pub fn taken_at(time: &str) -> Vec<u8> {
    with_time(0x9003, time, false)
}

fn start_on(app: &App, picture: &Value) -> Value {
    app.call("start_game", json!({ "setup": setup(picture.clone(), 3, "full"), "chosen": true }))
}

#[test]
fn a_moved_frame_is_remembered_and_every_board_lies_inside_it() {
    let app = App::new();
    let picture = app.pick(photo(0)).unwrap();
    for (place, shape, size) in [
        ((0.3, 0.6, 1.5), "portrait", (5, 6)),
        ((0.9, 0.1, 1.0), "portrait", (3, 4)),
        ((0.0, 1.0, 2.5), "landscape", (5, 4)),
        ((0.7, 0.4, 1.2), "square", (4, 4)),
    ] {
        let chosen = move_to(&app, &picture, place, shape, size.0.min(size.1) as u8);
        assert_eq!(crop_for(&app, &picture, size), chosen["crop"]);
        let frame = region(&chosen["crop"], (96, 64), size);
        for other in SIZES {
            let board = region(&crop_for(&app, &picture, other), (96, 64), other);
            let is_largest = (frame.width - board.width).min(frame.height - board.height) < 0.01;
            assert!(holds(frame, edges(board)) && is_largest, "{board:?} in {frame:?}");
        }
    }
    let last = framing(&app, &picture);
    assert_eq!(framing(&app.relaunch(|_| {}), &picture), last);
}

#[test]
fn whoever_is_framed_out_is_shown_nowhere_but_a_game_keeps_its_own_crop() {
    let pixel =
        |at: u32| if at % 400 >= 235 { [255, 0, 0, 0] } else { [0, (at % 251) as u8, (at / 500) as u8, 0] };
    let file = Picture::from_pixels(400, 300, (0..400 * 300).map(pixel).collect()).unwrap().jpeg();
    for command in ["start_daily", "start_step", "start_board"] {
        let app = App::new();
        let picture = app.pick(file.clone()).unwrap();
        assert!(has_red(&shown(&app, "thumbnail", &picture)));
        move_to(&app, &picture, (0.0, 0.5, 1.0), "portrait", 3);
        assert!(["thumbnail", "cover", "framed"].iter().all(|kind| !has_red(&shown(&app, kind, &picture))));
        assert_eq!(shown(&app, "framed", &picture).dimensions(), (225, 300));

        let board = "1 2 3 4/5 6 7 8/9 10 0 11";
        let game = app.call(command, json!({ "date": "2027-02-01", "picture": picture, "board": board }));
        move_to(&app, &picture, (1.0, 0.5, 1.0), "portrait", 3);
        assert_eq!(game["picture"], picture, "{command}");
        assert!(!has_red(&shown(&app, "board", &game["id"])), "{command}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn a_portrait_that_is_dragged_a_little_keeps_its_head_in_every_shape() {
    let app = App::new();
    for (name, photo, head) in
        [("459", (516, 640), [125.0, 80.0, 250.0, 255.0]), ("1296", (427, 640), [131.0, 40.0, 309.0, 301.0])]
    {
        let picture = app.pick(person(name)).unwrap();
        move_to(&app, &picture, (0.5, 0.48, 1.0), "portrait", 3);
        for size in [(3, 3), (4, 3)] {
            assert!(holds(region(&crop_for(&app, &picture, size), photo, size), head), "{name} at {size:?}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn a_photo_on_its_side_is_framed_again_when_it_is_rotated() {
    let app = App::new();
    let on_its_side =
        Photo::from_bytes(person("431")).unwrap().turned_preview(3, 640, &Job::default()).unwrap();
    let picture = app.pick(on_its_side.jpeg()).unwrap();
    assert_eq!(framing(&app, &picture)["shape"], "portrait");
    assert_eq!(on(&app, "turn_framing", &picture)["shape"], "landscape");
    for size in [(3, 3), (4, 3), (3, 4)] {
        assert!(holds(
            region(&crop_for(&app, &picture, size), (640, 389), size),
            [211.0, 76.0, 234.0, 108.0]
        ));
    }
}

#[test]
fn rotating_and_reshaping_keep_the_part_that_the_player_chose() {
    let app = App::new();
    let picture = app.pick(photo(0)).unwrap();
    let chosen = move_to(&app, &picture, (0.25, 0.375, 2.0), "portrait", 4);
    let turned =
        json!({ "crop": { "quarterTurns": 1, "x": 0.625, "y": 0.25, "zoom": 2.0 }, "shape": "landscape" });
    assert_eq!(on(&app, "turn_framing", &picture), turned);
    let reshape = |shape| app.call("shape_framing", json!({ "picture": picture, "shape": shape }));
    assert_eq!(reshape("portrait")["shape"], "portrait");
    assert_eq!(reshape("landscape"), turned);
    assert_eq!([(); 3].map(|()| on(&app, "turn_framing", &picture))[2], chosen);
}

#[test]
fn a_frame_that_was_never_moved_takes_each_shape_at_its_widest() {
    let app = App::new();
    let picture = app.pick(photo(0)).unwrap();
    assert_eq!(on(&app, "turn_framing", &picture)["shape"], "portrait");
    for shape in ["landscape", "square", "portrait"] {
        let framing = app.call("shape_framing", json!({ "picture": picture, "shape": shape }));
        let found = json!([framing["shape"], framing["crop"]["quarterTurns"], framing["crop"]["zoom"]]);
        assert_eq!(found, json!([shape, 1, 1.0]));
    }
    assert_eq!(on(&app, "turn_framing", &json!("reef")), Value::Null);
    assert_eq!(crop_for(&app, &json!("reef"), (4, 5)), centre());
}

#[test]
fn photos_of_an_earlier_release_get_their_frames_and_keep_one_that_was_chosen() {
    let folder = copy_fixture("version-2-app");
    let app = App::in_folder(folder.path());
    let frames: Vec<_> = app.album().iter().map(|picture| framing(&app, picture)["crop"].take()).collect();
    assert!(!frames.is_empty() && frames.iter().all(|crop| crop["zoom"].as_f64() >= Some(1.0)));
    assert_eq!(framing(&app, &json!("reef")), Value::Null);

    let chosen =
        json!({ "crop": { "quarterTurns": 2, "x": 0.25, "y": 0.5, "zoom": 2.0 }, "shape": "portrait" });
    let app = app.relaunch(|folder| {
        database(folder)
            .execute("UPDATE pictures SET framing = ?, framed_at = 1", [chosen.to_string()])
            .unwrap();
    });
    assert_eq!(framing(&app, &app.album()[0]), chosen);
}

#[test]
fn a_backup_brings_a_chosen_frame_with_its_thumbnail_and_never_takes_one_away() {
    let (phone, tablet) = (App::new(), App::new());
    let picture = phone.pick(photo(0)).unwrap();
    framing(&phone, &picture);
    let early = phone.back_up();
    tablet.restore(early.clone()).unwrap();
    assert_eq!(shown(&tablet, "thumbnail", &picture).dimensions(), (64, 64));
    let chosen = move_to(&phone, &picture, (0.25, 0.2, 2.0), "portrait", 3);
    tablet.restore(phone.back_up()).unwrap();
    tablet.restore(early).unwrap();
    assert_eq!(framing(&tablet, &picture), chosen);
    assert_eq!(shown(&tablet, "thumbnail", &picture).dimensions(), (24, 24));
}

#[test]
fn the_day_a_photo_was_taken_is_kept_beside_it_and_goes_only_into_a_backup() {
    let (app, restored) = (App::new(), App::new());
    let picture = app.pick(taken_at("2023:12:29 10:11:12")).unwrap();
    let game = start_on(&app, &picture);
    assert_eq!(game["takenOn"], "2023-12-29");
    let kept = app.picture(&format!("picture-{}", picture.as_str().unwrap())).unwrap();
    assert!(!kept.windows(7).any(|bytes| bytes == b"2023:12"));
    restored.restore(app.back_up()).unwrap();
    assert_eq!(restored.read(&game)["takenOn"], "2023-12-29");

    let app = app.relaunch(|folder| {
        database(folder).execute("UPDATE pictures SET taken_on = '1970-01-01'", []).unwrap();
    });
    assert_eq!(app.read(&game)["takenOn"], Value::Null);
}

#[test]
fn a_day_is_found_however_it_is_written_and_an_unset_clock_gives_none() {
    let day = |tag, time, is_flawed| {
        photoslide_photo::taken_on(&with_time(tag, time, is_flawed)).map(|day| day.to_string())
    };
    for (tag, time, is_flawed, expected) in [
        (0x9004, "2021:06:15 10:00:00", false, "2021-06-15"),
        (0x9003, "2021-06-15T10:00:00", false, "2021-06-15"),
        (0x9003, "2021/06/15", false, "2021-06-15"),
        (0x9003, "2021:06:15 10:00:00", true, "2021-06-15"),
        (0x9003, "1975:08:09 12:00:00", false, "1975-08-09"),
        (0x9003, "2020:01:01 00:00:30", false, "2020-01-01"),
    ] {
        assert_eq!(day(tag, time, is_flawed).as_deref(), Some(expected), "{time}");
    }
    for time in [
        "0000:00:00 00:00:00",
        "0001:01:01 00:00:05",
        "1904:01:01 00:00:05",
        "1969:12:31 19:00:00",
        "1970:01:03 08:15:00",
        "1980:01:01 00:10:00",
        "2000:01:01 00:00:07",
        "2012:01:01 00:00:00",
        "2106:02:07 06:28:15",
    ] {
        assert_eq!(day(0x9003, time, false), None, "{time}");
    }
}
