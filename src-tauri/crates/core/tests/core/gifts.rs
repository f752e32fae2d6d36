//! A single card as its recipient meets it, who may be new, and may stray.

use data_encoding::BASE64;
use photoslide_photo::{Job, Photo};
use serde_json::{Value, json};

use crate::support::{App, field, setup, to_and_fro};

pub const FULL: &[u8] = include_bytes!("../../../challenge/tests/fixtures/version-1.jpg");
const SENDER: &str = "수달";
const NOTE: &str = "생일 축하해! 🎂";

fn shrunk(side: u32) -> Vec<u8> {
    Photo::from_bytes(FULL.to_vec()).unwrap().preview(side, &Job::default()).unwrap().jpeg()
}

fn preview() -> Vec<u8> {
    shrunk(300)
}

/// The preview as a screenshot shows it, with more pixels than the full picture and no more detail.
fn enlarged_preview() -> Vec<u8> {
    let small = Photo::from_bytes(preview()).unwrap().preview(300, &Job::default()).unwrap();
    let (width, height) = small.dimensions();
    small.resized([0.0, 0.0, width.into(), height.into()], (width * 7 / 2, height * 7 / 2)).unwrap().jpeg()
}

fn play(app: &App, jpeg: Vec<u8>) -> Value {
    app.accept(&app.choose(jpeg).unwrap())
}

fn on(app: &App, command: &str, game: &Value) -> Value {
    app.call(command, json!({ "game": game["id"] }))
}

fn width(app: &App, picture: &Value) -> u32 {
    let jpeg = app.picture(&format!("picture-{}", picture.as_str().unwrap())).unwrap();
    Photo::from_bytes(jpeg).unwrap().dimensions().0
}

fn is_sharp(app: &App, game: &Value) -> bool {
    width(app, &app.read(game)["picture"]) > 600
}

/// Whether each of the album's own photos has its star.
fn stars(app: &App) -> Vec<Value> {
    field(&app.call("home", json!({}))["album"], "solved")[..app.album().len()].to_vec()
}

/// Returns the player who was playing before.
fn hand_to_another(app: &App) -> Value {
    let first = app.live()["player"].take();
    app.leave();
    app.call("save_player", json!({ "name": "Bo", "colour": 1, "isChild": false }));
    let other = field(&app.live()["players"], "id").into_iter().find(|id| *id != first);
    switch_to(app, &other.unwrap());
    first
}

fn switch_to(app: &App, player: &Value) {
    app.leave();
    app.call("switch_player", json!({ "player": player }));
}

fn link(app: &App) -> String {
    app.call("read_code", json!({ "jpeg": BASE64.encode(FULL) })).as_str().unwrap().to_owned()
}

fn open_link(app: &App, link: &str) -> Value {
    app.core.offer_link(link.to_owned());
    app.take().unwrap()
}

#[test]
fn a_link_greets_by_name_as_long_as_the_name_is_whole() {
    let app = App::new();
    let link = link(&app).replace("photoslide://", "https://example.org/#");
    let (site, data) = link.split_once("challenge/").unwrap();
    for (link, from) in [
        (link.clone(), SENDER),
        (format!("({link})."), SENDER),
        (format!("{}\r\n> {} Enjoy!", &link[..50], &link[50..]), SENDER),
        (format!("https://guard.example/?url={}&id=7", link.replace('#', "%23")), SENDER),
        (link[..link.len() - 9].to_owned(), SENDER),
        (format!("{site}challenge/{}", &data[..38]), ""),
        (format!("{site}challenge/7{}", &data[1..]), ""),
        (format!("{site}challenge/퍼즐"), ""),
        (format!("{site}challenge"), ""),
    ] {
        let arrival = open_link(&app, &link);
        assert_eq!(json!([arrival["kind"], arrival["from"]]), json!(["challengeLink", from]), "{link}");
    }
}

#[test]
fn a_link_that_holds_only_the_name_keeps_its_spelling_or_gives_none() {
    let app = App::new();
    let greeted = |link: &str| open_link(&app, link)["from"].take();
    for (name, from) in [
        ("Aunt%20Mo%2E", "Aunt Mo."),
        ("Aunt%20Mo). Enjoy!", "Aunt Mo"),
        ("%EC%88%98%EB%8B%AC", SENDER),
        ("수달", SENDER),
        ("100%2525", "100%25"),
        ("", ""),
        ("%EC%88%98%EB", ""),
        ("Mo%2", ""),
        ("Mo%E2%80%AEam", ""),
        ("Mo%0Aam", ""),
        (&"n".repeat(33), ""),
    ] {
        assert_eq!(greeted(&format!("https://example.org/#challenge/from/{name}")), from, "{name}");
    }
    let guarded =
        "https://guard.example/?url=https%3A%2F%2Fexample.org%2F%23challenge%2Ffrom%2FA%2520%2526%2520B&id=7";
    assert_eq!(greeted(guarded), "A & B");
}

#[test]
fn only_someone_who_has_never_slid_a_tile_is_shown_the_first_slide() {
    let app = App::new();
    let other_game = app.start(3, "gentle");
    let game = play(&app, FULL.to_vec());
    assert_eq!(json!([game["showsFirstSlide"], other_game["showsFirstSlide"]]), json!([true, false]));
    app.tap(&other_game, to_and_fro(&other_game).take(1));
    on(&app, "delete_game", &other_game);
    assert_eq!(app.read(&game)["showsFirstSlide"], false);
    hand_to_another(&app);
    assert_eq!(play(&app, FULL.to_vec())["showsFirstSlide"], true);
}

#[test]
fn someone_who_gave_up_may_read_the_note_and_nobody_else_for_that() {
    let app = App::new();
    let game = app.open(&play(&app, FULL.to_vec()));
    on(&app, "give_up", &game);
    assert_eq!(on(&app, "challenge_of", &game)["note"], NOTE);
    hand_to_another(&app);
    assert_eq!(on(&app, "challenge_of", &play(&app, FULL.to_vec()))["note"], Value::Null);
}

#[test]
fn picking_the_full_picture_sharpens_everyones_game_and_no_lesser_copy_blurs_it() {
    let app = App::new();
    let game = play(&app, preview());
    app.tap(&game, to_and_fro(&game).take(2));
    assert!(!is_sharp(&app, &game));
    let first = hand_to_another(&app);
    app.choose(FULL.to_vec()).unwrap();
    switch_to(&app, &first);
    assert!(is_sharp(&app, &game));

    let sharp = app.read(&game)["picture"].take();
    for lesser in [preview(), shrunk(800), enlarged_preview()] {
        let resumed = play(&app, lesser);
        assert_eq!(json!([resumed["picture"], resumed["standing"]["moves"]]), json!([sharp, 2]));
    }
    assert_eq!(app.rows("pictures"), 1);
}

#[test]
fn a_second_player_with_only_the_preview_plays_on_the_full_picture() {
    let app = App::new();
    play(&app, FULL.to_vec());
    hand_to_another(&app);
    assert!(is_sharp(&app, &play(&app, preview())));
}

#[test]
fn a_kept_preview_is_sharpened_in_its_place_with_its_star_its_frame_and_its_other_games() {
    let app = App::new();
    let game = play(&app, preview());
    app.win(&game);
    on(&app, "keep_challenge_photo", &game);
    let blurred = app.album().remove(0);
    let crop = json!({ "quarterTurns": 1, "x": 0.25, "y": 0.5, "zoom": 2.0 });
    let framing = json!({ "crop": crop, "shape": "portrait" });
    app.call("set_framing", json!({ "picture": blurred, "framing": framing }));
    let mut own_setup = setup(blurred, 3, "full");
    own_setup["crop"] = crop.clone();
    let own_game = app.call("start_game", json!({ "setup": own_setup, "chosen": true }));
    app.start(3, "gentle");

    app.choose(FULL.to_vec()).unwrap();
    on(&app, "keep_challenge_photo", &game);
    let app = app.relaunch(|_| ());
    let sharp = app.album().remove(1);
    assert!(width(&app, &sharp) > 600);
    assert_eq!((stars(&app), app.rows("pictures")), (vec![json!(false), json!(true)], 2));
    assert_eq!(app.call("read_framing", json!({ "picture": sharp })), framing);
    let own_game = app.read(&own_game);
    assert_eq!(json!([own_game["picture"], own_game["crop"]]), json!([sharp, crop]));
}

#[test]
fn a_kept_preview_is_sharpened_after_its_game_was_deleted() {
    let app = App::new();
    let game = play(&app, preview());
    on(&app, "keep_challenge_photo", &game);
    on(&app, "delete_game", &game);
    assert_eq!(on(&app, "challenge_of", &play(&app, FULL.to_vec()))["kept"], true);
    let album = app.album();
    assert!(album.len() == 1 && width(&app, &album[0]) > 600);
}

#[test]
fn a_deleted_picture_comes_back_with_its_card_and_not_into_the_album() {
    let app = App::new();
    let game = play(&app, preview());
    app.win(&game);
    on(&app, "keep_challenge_photo", &game);
    app.call("delete_pictures", json!({ "pictures": app.album() }));
    assert_eq!(app.rows("pictures"), 0);
    assert!(is_sharp(&app, &play(&app, FULL.to_vec())));
    assert!(app.album().is_empty());
}

#[test]
fn a_kept_photo_has_its_star_whether_it_is_kept_before_or_after_the_win() {
    for is_kept_first in [true, false] {
        let app = App::new();
        let game = app.open(&play(&app, FULL.to_vec()));
        if is_kept_first {
            on(&app, "keep_challenge_photo", &game);
            assert_eq!(stars(&app), [false]);
        }
        app.win(&game);
        on(&app, "keep_challenge_photo", &game);
        assert_eq!(stars(&app), [true]);
    }
}

#[test]
fn a_photo_that_another_player_kept_has_a_star_for_each_who_wins_it() {
    let app = App::new();
    let game = play(&app, FULL.to_vec());
    app.win(&game);
    on(&app, "keep_challenge_photo", &game);
    hand_to_another(&app);
    let second = play(&app, shrunk(800));
    assert_eq!(stars(&app), [false]);
    app.win(&second);
    assert_eq!(stars(&app), [true]);
}

#[test]
fn a_gift_is_seen_and_deleted_only_by_those_it_was_sent_to() {
    let app = App::new();
    let game = play(&app, FULL.to_vec());
    let (picture, sent) = (game["picture"].as_str().unwrap(), || crate::sets::sent(&app));
    let first = hand_to_another(&app);
    assert_eq!(sent(), json!([]));
    for name in
        [format!("picture-{picture}"), format!("thumbnail-{picture}"), format!("board-{}", game["id"])]
    {
        assert!(app.picture(&name).is_none(), "{name}");
    }
    for command in
        ["read_game", "give_up", "challenge_of", "keep_challenge_photo", "play_again", "delete_game"]
    {
        assert!(app.try_call(command, json!({ "game": game["id"] })).is_err(), "{command}");
    }
    app.call("delete_pictures", json!({ "pictures": [picture] }));
    app.win(&play(&app, FULL.to_vec()));
    assert_eq!(sent(), json!([{ "id": picture, "veiled": false }]));
    app.call("delete_pictures", json!({ "pictures": [picture] }));
    assert_eq!((sent(), &app.call("history", json!({}))["games"][0]["picture"]), (json!([]), &Value::Null));

    switch_to(&app, &first);
    assert_eq!(sent(), json!([{ "id": picture, "veiled": true }]));
    assert_eq!(app.read(&game)["pictureMissing"], false);
}

#[test]
fn a_backup_from_before_a_kept_gift_was_sharpened_brings_no_second_copy() {
    let app = App::new();
    let game = play(&app, preview());
    on(&app, "keep_challenge_photo", &game);
    let (backup, other) = (app.back_up(), App::new());
    other.restore(backup.clone()).unwrap();
    app.choose(FULL.to_vec()).unwrap();
    assert_eq!(app.restore(backup).unwrap()["photos"], 0);
    other.restore(app.back_up()).unwrap();
    for app in [app, other] {
        assert!(app.album().len() == 1 && is_sharp(&app, &game));
    }
}
