//! How photos are framed and dated, and which picture comes next.

use std::collections::HashSet;

use photoslide_photo::Photo;
use serde_json::{Value, json};

use crate::support::{App, centre, copy_fixture, field, photo, setup, to_and_fro};

fn framing(app: &App, picture: &Value) -> Value {
    app.call("read_framing", json!({ "picture": picture }))
}

/// Turns a photo and closes in on a corner of it.
fn reframe(app: &App, picture: &Value) -> Value {
    let framing =
        json!({ "crop": { "quarterTurns": 1, "x": 0.25, "y": 0.2, "zoom": 2.0 }, "shape": "portrait" });
    app.call("set_framing", json!({ "picture": picture, "framing": framing }));
    framing
}

/// A JPEG whose EXIF block holds only the time at which it was taken.
pub fn taken_at(time: &str) -> Vec<u8> {
    let directory = |tag: u16, kind: u16, count: u32, value: u32| {
        [
            &[0, 1][..],
            &tag.to_be_bytes(),
            &kind.to_be_bytes(),
            &count.to_be_bytes(),
            &value.to_be_bytes(),
            &[0; 4],
        ]
        .concat()
    };
    let tiff = [
        b"MM\0\x2a\0\0\0\x08",
        &directory(0x8769, 4, 1, 26)[..],
        &directory(0x9003, 2, 20, 44),
        time.as_bytes(),
        b"\0",
    ]
    .concat();
    [&[0xff, 0xd8, 0xff, 0xe1, 0, tiff.len() as u8 + 8][..], b"Exif\0\0", &tiff, &photo(0)[2..]].concat()
}

#[test]
fn what_the_player_changes_is_remembered_and_used_but_a_game_keeps_its_own() {
    let app = App::new();
    let picture = app.pick(photo(0)).unwrap();
    let thumbnail = |app: &App| app.picture(&format!("thumbnail-{}", picture.as_str().unwrap())).unwrap();
    assert_eq!(framing(&app, &picture)["shape"], "landscape");
    let (before, chosen) = (thumbnail(&app), reframe(&app, &picture));
    assert_eq!(Photo::from_bytes(before).unwrap().dimensions(), (64, 64));
    assert_eq!(Photo::from_bytes(thumbnail(&app)).unwrap().dimensions(), (32, 32));

    let app = app.relaunch(|_| {});
    assert_eq!(framing(&app, &picture), chosen);
    let daily = app.call("start_daily", json!({ "date": "2027-02-01" }));
    assert_eq!((&daily["picture"], &daily["crop"]), (&picture, &chosen["crop"]));
    app.call(
        "set_framing",
        json!({ "picture": picture, "framing": { "crop": centre(), "shape": "square" } }),
    );
    assert_eq!(app.read(&daily)["crop"], chosen["crop"]);
}

#[test]
fn photos_of_an_earlier_release_get_their_frames() {
    let folder = copy_fixture("version-2-app");
    let app = App::in_folder(folder.path());
    let frames: Vec<_> = app.album().iter().map(|picture| framing(&app, picture)["crop"].take()).collect();
    assert!(!frames.is_empty() && frames.iter().all(|crop| crop["zoom"].as_f64() >= Some(1.0)));
    assert_eq!(framing(&app, &json!("reef")), Value::Null);
}

#[test]
fn a_backup_brings_a_chosen_frame_and_never_takes_one_away() {
    let (phone, tablet) = (App::new(), App::new());
    let picture = phone.pick(photo(0)).unwrap();
    framing(&phone, &picture);
    let early = phone.back_up();
    tablet.restore(early.clone()).unwrap();
    let chosen = reframe(&phone, &picture);
    tablet.restore(phone.back_up()).unwrap();
    tablet.restore(early).unwrap();
    assert_eq!(framing(&tablet, &picture), chosen);
}

#[test]
fn the_day_a_photo_was_taken_is_kept_beside_it_and_goes_only_into_a_backup() {
    let (app, restored) = (App::new(), App::new());
    let picture = app.pick(taken_at("2023:12:29 10:11:12")).unwrap();
    let game = app.call("start_game", json!({ "setup": setup(picture.clone(), 3, "full"), "chosen": true }));
    assert_eq!(game["takenOn"], "2023-12-29");
    let kept = app.picture(&format!("picture-{}", picture.as_str().unwrap())).unwrap();
    assert!(!kept.windows(7).any(|bytes| bytes == b"2023:12"));
    restored.restore(app.back_up()).unwrap();
    assert_eq!(restored.read(&game)["takenOn"], "2023-12-29");

    let unset = App::new();
    let start = setup(unset.pick(taken_at("0000:00:00 00:00:00")).unwrap(), 3, "full");
    assert_eq!(unset.call("start_game", json!({ "setup": start, "chosen": true }))["takenOn"], Value::Null);
}

#[test]
fn no_daily_picture_comes_twice_in_a_week_and_each_is_a_surprise() {
    let app = App::new();
    let own = app.pick(photo(0)).unwrap();
    let days = app.call("calendar", json!({ "month": "2027-02" }));
    assert!(field(&days, "picture").iter().all(Value::is_null));
    let open = |day: u32| {
        let game = app.open(&app.call("start_daily", json!({ "date": format!("2027-02-{day:02}") })));
        app.leave();
        game["picture"].to_string()
    };
    let pictures: Vec<_> = (1..=9).map(open).collect();
    assert_eq!((&pictures[0], &pictures[7]), (&own.to_string(), &own.to_string()));
    assert!(pictures.windows(7).all(|week| week.iter().collect::<HashSet<_>>().len() == 7));
    assert_eq!(open(3), pictures[2]);
}

#[test]
fn play_takes_the_unsolved_photos_first_and_then_the_built_in_pictures() {
    let app = App::new();
    app.add_all([photo(0), photo(200)]);
    let mut played = Vec::new();
    for _ in 0..3 {
        let featured = app.call("home", json!({}))["next"]["picture"].take();
        let game =
            app.call("start_game", json!({ "setup": setup(featured.clone(), 3, "full"), "chosen": false }));
        app.tap(&game, to_and_fro(&game).take(1));
        played.push(featured);
    }
    assert_eq!(played, [app.album(), vec![json!("harbour")]].concat());
    assert_eq!(app.call("next_picture", json!({ "after": "balloons" })), "reef");
}
