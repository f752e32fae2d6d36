//! Arranging the album in sets, and playing one through.

use std::fs;

use photoslide_photo::Picture;
use serde_json::{Value, json};

use crate::{
    deleting::is_anywhere_in,
    framing::taken_at,
    players::{add, switch},
    support::{App, FIXTURES, copy_fixture, database, every_row, field, photo, setup, to_and_fro},
};

const LOOSE: u8 = 1;
const SENT: u8 = 2;
const BUILT_IN: u8 = 3;

pub fn sets(app: &App) -> Value {
    app.call("sets", json!({}))
}

pub fn read(app: &App, set: &Value) -> Value {
    app.call("read_set", json!({ "set": set }))
}

pub fn pictures(app: &App, set: &Value) -> Vec<Value> {
    field(&read(app, set)["pictures"], "id")
}

/// What was sent to the current player.
pub fn sent(app: &App) -> Value {
    let pictures = read(app, &json!(SENT))["pictures"].as_array().cloned().unwrap_or_default();
    pictures.iter().map(|picture| json!({ "id": picture["id"], "veiled": picture["veiled"] })).collect()
}

/// A photo of a day like `2024:01:31`, whose bars spell `number`.
fn dated(day: &str, number: u16) -> Vec<u8> {
    let exif = taken_at(&format!("{day} 12:00:00"));
    let bars = (0..96 * 64)
        .map(|at| [(number >> (at % 96 / 8) & 1) as u8 * 200, (at / 96 * 4) as u8, at as u8 % 32, 0]);
    let jpeg = Picture::from_pixels(96, 64, bars.collect()).unwrap().jpeg();
    [&exif[..exif.len() - photo(0).len() + 2], &jpeg[2..]].concat()
}

/// Adds photos together, and returns their set and its pictures.
fn trip<const PHOTOS: usize>(app: &App, first_shade: u8) -> (Value, [Value; PHOTOS]) {
    let set = app.add_all((0..PHOTOS as u8).map(|number| photo(first_shade + number * 10)))["set"].take();
    let pictures = pictures(app, &set).try_into().unwrap();
    (set, pictures)
}

fn play(app: &App, set: &Value, picture: &Value) -> Value {
    app.call("play_set", json!({ "set": set, "picture": picture }))
}

fn go_on(app: &App, set: &Value) -> Value {
    play(app, set, &Value::Null)
}

fn in_hand(app: &App) -> Value {
    app.call("home", json!({}))["inHand"].take()
}

/// Every set with all that is in it, and the one in hand.
fn whole_album(app: &App) -> Value {
    json!([field(&sets(app), "id").iter().map(|set| read(app, set)).collect::<Value>(), in_hand(app)])
}

#[test]
fn from_300_photos_one_trip_is_played_through_in_order() {
    let app = App::new();
    // A gallery gives the newest first.
    let day = |month: u16, number: u16| format!("2024:{:02}:{:02}", month + number / 25, number % 25 + 1);
    let trips = [1, 4, 7, 10].map(|month| {
        let files = (0..75).rev().map(|number| dated(&day(month, number), month * 100 + number));
        app.add_all(files)["set"].take()
    });
    let album = sets(&app);
    assert_eq!(field(&album, "total"), [75, 75, 75, 75, 12]);
    assert_eq!(
        json!([album[3]["id"], album[3]["firstDay"], album[3]["lastDay"]]),
        json!([trips[0], "2024-01-01", "2024-03-25"])
    );

    let difficulty = json!({ "side": 3, "level": "medium" });
    let mut game = app.call("play_set", json!({ "set": trips[0], "difficulty": difficulty }));
    for number in 0..75 {
        assert_eq!(game["takenOn"], day(1, number).replace(':', "-"));
        assert_eq!(
            json!([game["set"]["number"], game["size"], game["level"], game["set"]["next"].is_null()]),
            json!([number + 1, { "columns": 4, "rows": 3 }, "medium", number == 74])
        );
        assert_eq!(in_hand(&app)["picture"], game["picture"]);
        app.win(&game);
        if number < 74 {
            game = play(&app, &trips[0], &game["set"]["next"]);
        }
    }
    assert_eq!(field(&sets(&app), "solved"), [0, 0, 0, 75, 0]);
    assert!(in_hand(&app).is_null() && read(&app, &trips[0])["next"].is_null());
}

#[test]
fn a_set_goes_on_from_where_it_was_begun_and_comes_round_to_what_was_skipped() {
    let app = App::new();
    let (set, [first, second, third, fourth]) = trip(&app, 0);
    app.win(&app.call("start_game", json!({ "setup": setup(third, 3, "gentle"), "chosen": true })));
    assert_eq!(app.call("next_picture", json!({ "after": second })), fourth);
    app.win(&play(&app, &set, &second));
    let game = go_on(&app, &set);
    assert_eq!((&game["picture"], &game["set"]["next"]), (&fourth, &first));
    app.tap(&game, to_and_fro(&game).take(1));

    let app = app.relaunch(|_| ());
    assert_eq!((&in_hand(&app)["game"], &go_on(&app, &set)["id"]), (&game["id"], &game["id"]));
    app.call("delete_pictures", json!({ "pictures": [fourth] }));
    let last = go_on(&app, &set);
    assert_eq!((&last["picture"], &last["set"]["next"]), (&first, &Value::Null));
    app.call("dissolve_set", json!({ "set": set }));
    assert!(app.read(&last)["set"].is_null() && in_hand(&app).is_null());
    assert_eq!(app.try_call("play_set", json!({ "set": set })).unwrap_err(), "missing");
}

#[test]
fn a_set_that_was_played_through_is_played_whole_again_even_if_the_clock_was_set_back() {
    let app = App::new();
    let (set, [first, second]) = trip(&app, 0);
    [(); 2].iter().for_each(|()| _ = app.win(&go_on(&app, &set)));
    database(&app.folder).execute("UPDATE wins SET won_at = won_at + 86400000", []).unwrap();
    let again = app.call("play_set", json!({ "set": set, "difficulty": { "side": 3, "level": "medium" } }));
    assert_eq!((&again["picture"], &again["set"]["next"]), (&first, &second));
    app.win(&again);
    assert_eq!(in_hand(&app)["picture"], second);
    app.win(&go_on(&app, &set));
    assert!(in_hand(&app).is_null());
}

#[test]
fn each_player_has_a_set_in_hand_and_progress_of_their_own() {
    let app = App::new();
    let ((set, [first, second]), me, other) = (trip(&app, 0), app.me(), add(&app, "Heron", false));
    app.win(&go_on(&app, &set));
    switch(&app, &other);
    assert!(in_hand(&app).is_null() && read(&app, &set)["next"] == first);
    assert_eq!(go_on(&app, &json!(BUILT_IN))["picture"], "harbour");
    switch(&app, &me);
    assert_eq!((&in_hand(&app)["picture"], &in_hand(&app)["isLatest"]), (&second, &json!(true)));
    app.win(&app.call("start_game", json!({ "setup": setup(json!("reef"), 3, "gentle"), "chosen": true })));
    assert_eq!(in_hand(&app)["isLatest"], false);
    app.call("delete_player", json!({ "player": other }));
    assert_eq!(app.rows("hands"), 1);
}

#[test]
fn the_largest_boards_are_square_and_no_larger_one_is_begun() {
    let app = App::new();
    let (set, [_, _]) = trip(&app, 0);
    let at = |side| {
        app.try_call("play_set", json!({ "set": set, "difficulty": { "side": side, "level": "gentle" } }))
    };
    assert_eq!(at(10).unwrap()["size"], json!({ "columns": 10, "rows": 10 }));
    assert_eq!(
        (at(11).unwrap_err(), &read(&app, &set)["difficulty"]["side"]),
        ("badSize".to_owned(), &json!(10))
    );
}

#[test]
fn sets_are_made_changed_ordered_and_dissolved_and_every_photo_stays_in_one() {
    let app = App::new();
    let ((trip, [a, b, c]), single) = (trip(&app, 0), app.pick(photo(200)).unwrap());
    assert_eq!(pictures(&app, &json!(LOOSE)), std::slice::from_ref(&single));
    let best = app.call("make_set", json!({ "pictures": [single, b, b], "name": " Our\nbest " }));
    assert_eq!(field(&sets(&app), "name"), ["Our best", "", ""]);
    app.call("add_to_set", json!({ "set": best, "pictures": [c, single] }));
    assert_eq!(json!(pictures(&app, &best)), json!([single, b, c]));
    app.call("move_in_set", json!({ "set": best, "pictures": [c], "before": single }));
    app.call("move_in_set", json!({ "set": trip, "pictures": [b, a], "before": null }));
    app.call("move_sets", json!({ "sets": [best], "before": null }));
    assert_eq!(json!([pictures(&app, &best), pictures(&app, &trip)]), json!([[c, single, b], [c, b, a]]));
    assert_eq!(json!(field(&sets(&app), "id")), json!([trip, best, BUILT_IN]));
    assert_eq!(app.call("set_with", json!({ "picture": b })), trip);

    app.call("remove_from_set", json!({ "set": trip, "pictures": [a, b] }));
    app.call("dissolve_set", json!({ "set": best }));
    assert_eq!(json!(pictures(&app, &json!(LOOSE))), json!([single, b, a]));
    app.call("delete_pictures", json!({ "pictures": [c] }));
    assert!(read(&app, &trip).is_null());
    assert_eq!((app.rows("sets"), app.rows("members")), (0, 0));
}

#[test]
fn what_cannot_be_arranged_is_refused_and_changes_nothing() {
    let app = App::new();
    let (set, [photo, _]) = trip(&app, 0);
    let before = every_row(&app.folder);
    for (command, arguments, code) in [
        ("make_set", json!({ "pictures": [photo, "reef"], "name": "" }), "missing"),
        ("make_set", json!({ "pictures": [], "name": "" }), "missing"),
        ("rename_set", json!({ "set": BUILT_IN, "name": "Ours" }), "missing"),
        ("rename_set", json!({ "set": set, "name": "수".repeat(33) }), "textTooLong"),
        ("move_in_set", json!({ "set": set, "pictures": [photo], "before": "reef" }), "missing"),
        ("move_sets", json!({ "sets": [set], "before": LOOSE }), "missing"),
        ("set_caption", json!({ "picture": "reef", "caption": "Fish" }), "missing"),
        ("set_caption", json!({ "picture": photo, "caption": "a".repeat(81) }), "textTooLong"),
        ("play_set", json!({ "set": set, "picture": "reef" }), "missing"),
    ] {
        assert_eq!(app.try_call(command, arguments.clone()).unwrap_err(), code, "{arguments}");
    }
    assert_eq!(every_row(&app.folder), before);
}

#[test]
fn a_caption_is_told_with_its_game_and_old_words_leave_the_disk() {
    let app = App::new();
    let (set, [photo, _]) = trip(&app, 0);
    app.call("rename_set", json!({ "set": set, "name": "Secret place" }));
    app.call("set_caption", json!({ "picture": photo, "caption": "Secret words" }));
    app.call("set_caption", json!({ "picture": photo, "caption": "<b>수달</b>" }));
    assert_eq!(go_on(&app, &set)["caption"], "<b>수달</b>");
    assert!(!is_anywhere_in(&app.folder, b"Secret words"));
    app.call("dissolve_set", json!({ "set": set }));
    assert!(!is_anywhere_in(&app.folder, b"Secret place"));
}

/// Two sets that were named, ordered and begun, and a caption.
fn arranged() -> (App, Value, [Value; 4]) {
    let app = App::new();
    let ((set, [a, b, c, d]), (later, [_, _])) = (trip(&app, 0), trip(&app, 100));
    app.call("rename_set", json!({ "set": set, "name": "Wales" }));
    app.call("move_sets", json!({ "sets": [set], "before": later }));
    app.call("move_in_set", json!({ "set": set, "pictures": [a], "before": null }));
    app.call("set_caption", json!({ "picture": b, "caption": "On top" }));
    app.win(&go_on(&app, &set));
    app.leave();
    (app, set, [b, c, d, a])
}

#[test]
fn sets_captions_and_the_set_in_hand_are_whole_after_a_backup() {
    let ((old, set, _), new) = (arranged(), App::new());
    let backup = old.back_up();
    for _ in 0..2 {
        new.restore(backup.clone()).unwrap();
        assert_eq!(whole_album(&new), whole_album(&old));
    }
    assert_eq!(read(&new, &set)["pictures"][0]["caption"], "On top");
    assert_eq!((&in_hand(&new)["set"]["name"], &in_hand(&new)["number"]), (&json!("Wales"), &json!(2)));
}

#[test]
fn an_older_backup_undoes_no_later_change_and_brings_a_deleted_photo_back_to_its_place() {
    let (app, set, [a, b, c, d]) = arranged();
    let backup = app.back_up();
    app.call("rename_set", json!({ "set": set, "name": "" }));
    app.call("set_caption", json!({ "picture": a, "caption": "" }));
    app.call("remove_from_set", json!({ "set": set, "pictures": [d] }));
    app.call("move_sets", json!({ "sets": [set], "before": null }));
    go_on(&app, &json!(BUILT_IN));
    let changed = whole_album(&app);
    app.call("delete_pictures", json!({ "pictures": [b] }));
    app.restore(backup).unwrap();
    assert_eq!(json!(pictures(&app, &set)), json!([a, b, c]));
    assert_eq!(whole_album(&app)[0], changed[0]);
    assert_eq!(in_hand(&app)["set"]["kind"], "builtIn");
}

#[test]
fn two_devices_that_changed_one_set_keep_both_changes() {
    let ((phone, set, [a, b, c, d]), tablet) = (arranged(), App::new());
    tablet.restore(phone.back_up()).unwrap();
    let new = tablet.pick(photo(250)).unwrap();
    tablet.call("add_to_set", json!({ "set": set, "pictures": [new] }));
    phone.call("remove_from_set", json!({ "set": set, "pictures": [b] }));
    phone.call("rename_set", json!({ "set": set, "name": "Cymru" }));
    phone.restore(tablet.back_up()).unwrap();
    tablet.restore(phone.back_up()).unwrap();
    assert_eq!(
        json!([read(&tablet, &set)["set"]["name"], pictures(&tablet, &set)]),
        json!(["Cymru", [a, c, d, new]])
    );
    assert_eq!(whole_album(&phone), whole_album(&tablet));
}

#[test]
fn damage_costs_a_set_only_what_it_touches() {
    let (app, set, members) = arranged();
    let (before, damage) = (whole_album(&app), |sql| {
        move |folder: &std::path::Path| database(folder).execute_batch(sql).unwrap()
    });
    let app =
        app.relaunch(damage("UPDATE settings SET json = '{'; INSERT INTO help SELECT id, 'x' FROM players"));
    assert_eq!(app.call("launch", json!({}))["notices"][0]["code"], "mended");
    assert_eq!(whole_album(&app), before);
    let app = app.relaunch(damage("UPDATE sets SET named_at = -1; UPDATE pictures SET added_at = -1"));
    assert_eq!((field(&sets(&app), "total").len(), pictures(&app, &set)), (3, members.to_vec()));
    assert_eq!(in_hand(&app)["picture"], members[1]);
}

#[test]
fn photos_that_an_earlier_release_added_together_become_a_set() {
    let folder = copy_fixture("version-5");
    let spread = "UPDATE pictures SET added_at = 1800000000000 + CASE substr(id, 1, 1)
            WHEN '7' THEN 0 WHEN '6' THEN 9000 WHEN '3' THEN 18000 WHEN '9' THEN 600000 ELSE 900000 END,
        taken_on = CASE substr(id, 1, 1) WHEN '7' THEN NULL WHEN '6' THEN '2024-05-02' ELSE '2024-05-01' END";
    database(folder.path()).execute(spread, []).unwrap();
    let app = App::in_folder(folder.path());
    let album = sets(&app);
    assert_eq!(json!(field(&album, "kind")[..2]), json!(["own", "loose"]));
    assert_eq!(pictures(&app, &album[0]["id"]), ["38764e8c5e86a75e", "6188686e3c8dc7b6", "76efa17bd0172ff8"]);
}

#[test]
fn a_backup_from_before_sets_places_only_the_photos_that_are_new() {
    let (folder, backup) = (copy_fixture("version-5"), fs::read(format!("{FIXTURES}/backup-3.zip")).unwrap());
    // The device's older set then begins with another photo than the backup's.
    let first = "(SELECT id FROM pictures WHERE in_album ORDER BY added_at LIMIT 1)";
    database(folder.path())
        .execute(&format!("INSERT INTO discarded_files SELECT * FROM {first}"), [])
        .unwrap();
    database(folder.path()).execute(&format!("DELETE FROM pictures WHERE id IN {first}"), []).unwrap();
    let app = App::in_folder(folder.path());
    let set = sets(&app)[1]["id"].take();
    let before = pictures(&app, &set).len();
    app.restore(backup.clone()).unwrap();
    assert_eq!((app.rows("sets"), pictures(&app, &set).len()), (2, before + 1));
    app.call("dissolve_set", json!({ "set": set }));
    app.restore(backup).unwrap();
    assert_eq!(app.rows("sets"), 1);
}

#[test]
fn the_daily_prefers_a_photo_of_that_day_in_an_earlier_year() {
    let app = App::new();
    let days = ["2019:02:01", "2027:02:01", "2019:02:02", "2019:03:01", "2020:07:07"];
    app.add_all(days.iter().zip(0..).map(|(day, number)| dated(day, number)));
    let taken_on = |date| app.call("start_daily", json!({ "date": date }))["takenOn"].take();
    assert_eq!(
        ["2027-02-01", "2027-02-02", "2027-03-01"].map(taken_on),
        ["2019-02-01", "2019-02-02", "2019-03-01"]
    );
}

#[test]
fn homes_picture_can_be_served_when_another_player_deleted_the_steps_photo() {
    let app = App::new();
    let (picture, me, other) = (app.pick(photo(0)).unwrap(), app.me(), add(&app, "Heron", false));
    let step = app.call("start_step", json!({ "step": 5 }));
    app.win(&app.call("start_step", json!({ "step": 4 })));
    app.tap(&step, to_and_fro(&step).take(1));
    switch(&app, &other);
    app.call("delete_pictures", json!({ "pictures": [picture] }));
    switch(&app, &me);
    let next = app.call("home", json!({}))["next"].take();
    assert_eq!((&next["game"], &step["picture"]), (&step["id"], &picture));
    assert!(app.picture(&format!("cover-{}", next["picture"].as_str().unwrap())).is_some());
}
