use data_encoding::BASE64;
use photoslide_photo::{Job, Photo};
use serde_json::{Value, json};

use crate::support::{App, board_of, copy_fixture, photo, setup, to_and_fro};

fn shared(app: &App, card: Value) -> Vec<u8> {
    app.call("share_cards", json!({ "cards": [card] }));
    app.phone.shared.lock().0[0].bytes.clone()
}

fn send(app: &App, puzzle: Value, note: &str) -> Result<Vec<u8>, String> {
    let arguments = json!({ "puzzle": puzzle, "from": " 수달 ", "note": note });
    Ok(shared(app, app.try_call("make_challenge", arguments)?))
}

fn shuffle(app: &App) -> Value {
    let picture = app.pick(photo(9)).unwrap();
    json!({ "shuffle": { "setup": setup(picture, 3, "gentle"), "seed": 5 } })
}

fn shrunk(jpeg: Vec<u8>, side: u32) -> Vec<u8> {
    Photo::from_bytes(jpeg).unwrap().preview(side, &Job::default()).unwrap().jpeg()
}

fn choose(app: &App, jpeg: Vec<u8>) -> Value {
    app.choose(jpeg).unwrap()
}

fn play(app: &App, arrival: &Value) -> Value {
    app.accept(arrival)
}

fn album(app: &App) -> usize {
    app.album().len()
}

#[test]
fn a_challenge_keeps_its_note_until_the_win_and_its_photo_out_of_the_album_until_kept() {
    let (sender, friend) = (App::new(), App::new());
    let jpeg = send(&sender, shuffle(&sender), "생일 축하해!").unwrap();

    let arrival = choose(&friend, jpeg.clone());
    assert_eq!(json!([arrival["gift"]["from"], arrival["gift"]["state"]]), json!(["수달", "new"]));
    let game = play(&friend, &arrival);
    friend.tap(&game, to_and_fro(&game).take(2));
    let id = json!({ "game": game["id"] });
    assert_eq!(friend.call("challenge_of", id.clone())["note"], Value::Null);

    let friend = friend.relaunch(|_| ());
    let again = choose(&friend, shrunk(jpeg, 960));
    assert_eq!(again["gift"]["state"], "begun");
    let resumed = play(&friend, &again);
    assert_eq!((&resumed["id"], &resumed["standing"]["moves"]), (&game["id"], &json!(2)));

    friend.win(&game);
    assert_eq!(friend.call("challenge_of", id.clone())["note"], "생일 축하해!");
    assert_eq!(album(&friend), 0);
    friend.call("keep_challenge_photo", id.clone());
    friend.call("keep_challenge_photo", id.clone());
    assert_eq!((album(&friend), &friend.call("challenge_of", id)["kept"]), (1, &json!(true)));
}

#[test]
fn a_challenge_is_listed_from_its_start_and_takes_its_picture_and_note_with_it() {
    let (sender, friend) = (App::new(), App::new());
    let game =
        friend.open(&play(&friend, &choose(&friend, send(&sender, shuffle(&sender), "Hello").unwrap())));
    friend.leave();
    let listed = friend.call("home", json!({}))["gifts"][0].take();
    assert_eq!(json!([listed["game"], listed["set"]["cover"]]), json!([game["id"], null]));
    friend.call("delete_game", json!({ "game": game["id"] }));
    assert_eq!(["puzzles", "pictures"].map(|table| friend.rows(table)), [0, 0]);
}

#[test]
fn a_challenge_that_was_won_is_no_secret_when_it_is_played_again_or_comes_again() {
    let (sender, friend) = (App::new(), App::new());
    let jpeg = send(&sender, shuffle(&sender), "Hello").unwrap();
    let game = play(&friend, &choose(&friend, jpeg.clone()));
    friend.win(&game);
    let again = friend.open(&friend.play_again(&game));
    let id = json!({ "game": again["id"] });
    assert_eq!(
        json!([again["veiled"], friend.call("challenge_of", id.clone())["note"]]),
        json!([false, "Hello"])
    );

    friend.call("keep_challenge_photo", id);
    assert_eq!(
        (friend.rows("pictures"), &friend.call("home", json!({}))["album"][0]["solved"]),
        (1, &json!(true))
    );
    friend.call("delete_pictures", json!({ "pictures": friend.album() }));
    assert_eq!(friend.read(&game)["pictureMissing"], true);
    let mended = play(&friend, &choose(&friend, jpeg));
    assert_eq!(json!([mended["veiled"], friend.read(&game)["pictureMissing"]]), json!([false, false]));
}

#[test]
fn a_result_is_sent_with_its_board_and_its_score() {
    let (sender, friend) = (App::new(), App::new());
    let game = sender.start(3, "medium");
    let won = sender.win(&game);

    let arrival = choose(&friend, send(&sender, json!({ "game": game["id"] }), "").unwrap());
    let to_beat = json!({ "moves": won["moves"], "timeMs": won["elapsedMs"], "assisted": false });
    assert_eq!(arrival["challenge"]["toBeat"], to_beat);
    assert_eq!(board_of(&play(&friend, &arrival)), board_of(&game));

    let gift = choose(&friend, send(&sender, json!({ "gift": game["id"] }), "").unwrap());
    assert_eq!(gift["kind"], "gift");
    assert_eq!(board_of(&play(&friend, &gift)), board_of(&game));
}

#[test]
fn a_card_is_shared_with_its_text_and_a_caption_must_be_a_picture() {
    let app = App::new();
    let mut arguments = json!({ "puzzle": shuffle(&app), "from": "", "note": "" });
    app.call(
        "share_cards",
        json!({ "cards": [app.call("make_challenge", arguments.clone())], "text": "Tap" }),
    );
    let (files, text) = app.phone.shared.lock().clone();
    assert_eq!((files[0].name.ends_with(".jpg"), text.as_deref()), (true, Some("Tap")));
    arguments["caption"] = json!("not base 64");
    assert_eq!(app.try_call("make_challenge", arguments).unwrap_err(), "notAPicture");
}

pub fn film(app: &App, game: &Value) -> Result<Vec<u8>, String> {
    Ok(shared(app, app.try_call("make_film", json!({ "game": game["id"] }))?))
}

#[test]
fn only_a_win_has_a_film_and_it_outlasts_the_photo() {
    let app = App::new();
    let setup = setup(app.pick(photo(9)).unwrap(), 3, "gentle");
    let game = app.open(&app.call("start_game", json!({ "setup": setup, "chosen": true })));
    assert_eq!(film(&app, &game).unwrap_err(), "outOfStep");
    app.win(&game);
    let with_photo = film(&app, &game).unwrap();
    assert!(app.phone.shared.lock().0[0].name.ends_with(".gif"));
    app.call("delete_pictures", json!({ "pictures": app.album() }));
    let without = film(&app, &game).unwrap();
    assert!(with_photo.starts_with(b"GIF89a") && without.starts_with(b"GIF89a") && with_photo != without);
}

#[test]
fn every_win_of_an_earlier_release_has_a_film() {
    let mut films = 0;
    for fixture in ["version-1", "version-2", "version-2-app", "version-3", "version-4", "version-4-app"] {
        let folder = copy_fixture(fixture);
        let app = App::in_folder(folder.path());
        let history = app.call("history", json!({}));
        for game in history["games"].as_array().unwrap().iter().filter(|game| game["status"] == "won") {
            assert!(film(&app, game).unwrap().starts_with(b"GIF89a"), "{fixture}: {game}");
            films += 1;
        }
    }
    assert!(films >= 4, "{films}");
}

#[test]
fn a_thumbnail_of_a_challenge_is_named_and_can_still_be_a_photo() {
    let app = App::new();
    assert_eq!(send(&app, shuffle(&app), &"n".repeat(81)).unwrap_err(), "badChallengeText");
    let arrival = choose(&app, shrunk(send(&app, shuffle(&app), "").unwrap(), 140));
    assert_eq!(
        (&arrival["kind"], &arrival["fault"]["code"]),
        (&json!("brokenChallenge"), &json!("challengeUnreadable"))
    );
    let before = album(&app);
    app.call("keep_card", json!({ "arrival": arrival["id"] }));
    assert_eq!(album(&app), before + 1);
}

#[test]
fn fewer_moves_beat_a_score_but_not_with_help_or_from_part_of_the_way() {
    let sender = App::new();
    let game = sender.start(3, "full");
    sender.tap(&game, to_and_fro(&game).take(4));
    sender.win(&game);
    let card = send(&sender, json!({ "game": game["id"] }), "").unwrap();
    let has_beaten = |wasted: usize, is_helped: bool| {
        let friend = App::new();
        let game = play(&friend, &choose(&friend, card.clone()));
        friend.tap(&game, to_and_fro(&game).take(wasted));
        if is_helped {
            friend.call("help_seen", json!({ "game": game["id"] }));
        }
        friend.win(&game);
        let near = friend.call("play_from", json!({ "game": game["id"], "board": "1 2 3/4 5 6/7 0 8" }));
        friend.win(&near);
        [game, near]
            .map(|game| friend.call("challenge_of", json!({ "game": game["id"] }))["hasBeaten"].take())
    };
    assert_eq!(
        [(0, false), (6, false), (0, true)].map(|(wasted, help)| has_beaten(wasted, help)),
        [[true, false], [false; 2], [false; 2]]
    );
}

#[test]
fn a_code_that_a_camera_read_asks_for_the_picture() {
    let app = App::new();
    let scan = |jpeg: &[u8]| app.try_call("read_code", json!({ "jpeg": BASE64.encode(jpeg) }));
    assert_eq!(scan(&photo(0)), Ok(Value::Null));
    assert_eq!(scan(&vec![0; 2 << 20]).unwrap_err(), "tooManyBytes");
    let link = scan(&send(&app, shuffle(&app), "").unwrap()).unwrap();
    app.core.offer_link(link.as_str().unwrap().to_owned());
    let arrival = app.take().unwrap();
    assert_eq!(json!([arrival["kind"], arrival["from"]]), json!(["challengeLink", "수달"]));
}

#[test]
fn a_link_is_known_however_it_was_encoded_and_any_other_address_is_ignored() {
    let app = App::new();
    for (link, kind) in [
        ("https://example.org/#challenge%2FAE", json!("challengeLink")),
        ("https://guard.example/?url=https%3A%2F%2Fexample.org%2F%23challenge%2FAE", json!("challengeLink")),
        ("<PHOTOSLIDE://chall\r\n> enge/AE>", json!("challengeLink")),
        ("https://example.org/#join%2Fdamaged", json!("invitation")),
        ("https://example.org/#top", Value::Null),
        ("https://example.org/", Value::Null),
    ] {
        app.core.offer_link(link.to_owned());
        assert_eq!(app.take().unwrap()["kind"], kind, "{link}");
    }
}

#[test]
fn a_pasted_name_and_note_lose_their_direction_marks() {
    let app = App::new();
    let [pasted, typed] =
        [["\u{202a}Ann\u{202c}", " \u{2067}مرحبا\u{2069}\u{200f}"], ["Ann", "مرحبا"]].map(|[from, note]| {
            shared(
                &app,
                app.call("make_challenge", json!({ "puzzle": shuffle(&app), "from": from, "note": note })),
            )
        });
    assert!(pasted == typed);
}
