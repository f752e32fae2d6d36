//! A set that is given as cards, from the sender's album to the recipient's answer.

use std::future::ready;

use photoslide_photo::{Job, Photo, Picture};
use serde_json::{Value, json};

use crate::{
    challenges::film,
    gifts::FULL,
    players::{add, switch},
    support::{App, database, field, photo, to_and_fro, wait_until},
};

/// A set of photos, each with its number as its caption.
pub fn set_of(app: &App, count: u8) -> Value {
    let add = |number: u8| {
        let bars = (0..96 * 64).map(|at| [(number >> (at % 96 / 24) & 1) * 200, (at / 96 * 4) as u8, 90, 0]);
        let picture = app.pick(Picture::from_pixels(96, 64, bars.collect()).unwrap().jpeg()).unwrap();
        app.call("set_caption", json!({ "picture": picture, "caption": format!("Day {number}") }));
        picture
    };
    app.call("make_set", json!({ "pictures": (1..=count).map(add).collect::<Vec<_>>(), "name": "Wales" }))
}

pub fn giving(set: &Value, pictures: &Value, side: u8) -> Value {
    let difficulty = json!({ "side": side, "level": "gentle" });
    json!({
        "set": set, "pictures": pictures, "name": "Wales", "from": "Mo", "note": "", "difficulty": difficulty,
        "captions": [],
    })
}

fn read(app: &App, set: &Value) -> Value {
    app.call("read_set", json!({ "set": set }))
}

fn make(app: &App, set: &Value, side: u8) -> Value {
    let pictures = json!(field(&read(app, set)["pictures"], "id"));
    app.call("make_cards", json!({ "giving": giving(set, &pictures, side) }))
}

pub fn cards_of(app: &App, set: &Value, side: u8) -> Vec<Vec<u8>> {
    app.call("share_cards", json!({ "cards": make(app, set, side) }));
    app.phone.shared.lock().0.iter().map(|file| file.bytes.clone()).collect()
}

fn three_cards() -> Vec<Vec<u8>> {
    let sender = App::new();
    cards_of(&sender, &set_of(&sender, 3), 3)
}

fn shrunk(card: &[u8], side: u32) -> Vec<u8> {
    Photo::from_bytes(card.to_vec()).unwrap().preview(side, &Job::default()).unwrap().jpeg()
}

fn gifts(app: &App) -> Value {
    app.call("home", json!({}))["gifts"].take()
}

/// The parts that the player has of their one received set, and those that are missing.
fn parts(app: &App) -> Value {
    let mut sets = app.call("sets", json!({})).as_array().unwrap().clone();
    sets.retain(|set| set["kind"] == "received");
    assert!(sets.len() <= 1, "{sets:?}");
    let parts = |set: Value| json!([field(&read(app, &set["id"])["pictures"], "number"), set["missing"]]);
    sets.pop().map(parts).unwrap_or_default()
}

fn play(app: &App, set: &Value, picture: &Value) -> Value {
    app.call("play_set", json!({ "set": set["id"], "picture": picture }))
}

/// Wins one after another, and gives the last game and the numbers of all.
fn play_through(app: &App) -> (Value, Vec<Value>) {
    let (gift, mut numbers) = (gifts(app)[0].take(), Vec::new());
    let mut game = play(app, &gift["set"], &gift["next"]);
    loop {
        assert_eq!(app.win(&game)["stars"], Value::Null);
        numbers.push(game["set"]["number"].clone());
        if game["set"]["next"].is_null() {
            return (game, numbers);
        }
        game = play(app, &gift["set"], &game["set"]["next"]);
    }
}

fn share(app: &App, card: &[u8]) {
    let before = app.rows("arrivals");
    app.core.offer_photo(Box::pin(ready(Ok(card.to_vec()))));
    wait_until(|| app.rows("arrivals") > before);
}

#[test]
fn twelve_cards_out_of_order_with_one_doubled_and_one_late_are_played_to_the_ending() {
    let (sender, gran) = (App::new(), App::new());
    let cards = cards_of(&sender, &set_of(&sender, 12), 3);
    let adding =
        gran.add_all([9, 2, 12, 5, 1, 11, 2, 4, 10, 3, 8, 6].map(|part| shrunk(&cards[part - 1], 1280)));
    assert_eq!(
        json!(["cards", "doubles", "added", "skipped"].map(|key| &adding[key])),
        json!([11, 1, 0, []])
    );

    let gran = gran.relaunch(|_| ());
    gran.call("launch", json!({}));
    let gift = gran.take().unwrap()["gift"].take();
    assert_eq!((gran.take().unwrap(), gifts(&gran)), (Value::Null, json!([gift])));
    let set = &gift["set"];
    assert_eq!(
        json!([gift["from"], set["name"], set["total"], set["missing"]]),
        json!(["Mo", "Wales", 12, [7]])
    );
    assert_eq!(field(&read(&gran, &set["id"])["pictures"], "caption"), [""; 11]);
    assert_eq!(gran.call("home", json!({}))["unfinished"], json!([]));
    let (last, numbers) = play_through(&gran);
    assert_eq!(
        json!([numbers, last["set"]["set"]["missing"]]),
        json!([[1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12], [7]])
    );
    assert_eq!(gifts(&gran)[0]["next"], Value::Null);

    let gran = gran.relaunch(|_| ());
    assert_eq!(gran.choose(shrunk(&cards[6], 1280)).unwrap()["gift"]["number"], 7);
    let (last, numbers) = play_through(&gran);
    assert_eq!(json!([numbers, last["set"]["set"]["missing"], gifts(&gran)]), json!([[7], [], []]));
    let keepsakes = read(&gran, &set["id"])["pictures"].take();
    assert_eq!(field(&keepsakes, "caption"), (1..=12).map(|day| format!("Day {day}")).collect::<Vec<_>>());
    assert!(field(&keepsakes, "cameAt").iter().all(Value::is_number) && gran.album().is_empty());
    assert_eq!(
        json!([gran.call("records", json!({})), gran.call("home", json!({}))["inHand"]]),
        json!([[], null])
    );
    assert_eq!(gran.call("history", json!({}))["games"][0]["mode"]["kind"], "gift");
    assert!(film(&gran, &last).unwrap().starts_with(b"GIF"));
    assert_eq!(play(&gran, set, &Value::Null)["set"]["number"], 1);
}

#[test]
fn the_album_knows_what_was_shared_and_a_set_that_is_sent_again_is_known() {
    let (sender, gran) = (App::new(), App::new());
    let set = set_of(&sender, 3);
    let ids = make(&sender, &set, 3);
    assert_eq!(read(&sender, &set)["set"]["sent"], 0);
    sender.call("share_cards", json!({ "cards": [ids[0], ids[1]] }));
    let sent = field(&read(&sender, &set)["pictures"], "sentAt");
    assert_eq!(sent.iter().map(Value::is_number).collect::<Vec<_>>(), [true, true, false]);
    let files = sender.phone.shared.lock().0.clone();
    assert!(files[0].name < files[1].name);
    gran.add_all(files.iter().map(|file| shrunk(&file.bytes, 900)));

    let width = || {
        let jpeg = gran.picture(&format!("picture-{}", gifts(&gran)[0]["picture"].as_str().unwrap()));
        Photo::from_bytes(jpeg.unwrap()).unwrap().dimensions().0
    };
    let (blurred, adding) = (width(), gran.add_all(cards_of(&sender, &set, 4)));
    assert_eq!(json!([adding["cards"], adding["doubles"], parts(&gran)]), json!([1, 2, [[1, 2, 3], []]]));
    assert_eq!(gran.add_all(cards_of(&sender, &set, 3))["doubles"], 3);
    assert!(width() > blurred && gran.rows("pictures") == 3);

    let too_many = json!({ "giving": giving(&set, &json!(vec!["reef"; 31]), 3) });
    assert_eq!(sender.try_call("make_cards", too_many).unwrap_err(), "tooManyPhotos");
}

#[test]
fn making_cards_can_be_stopped() {
    let app = App::new();
    let arguments = json!({ "giving": giving(&Value::Null, &json!(vec!["reef"; 30]), 3) });
    std::thread::scope(|scope| {
        let making = scope.spawn(|| app.try_call("make_cards", arguments));
        wait_until(|| app.live()["cardsMade"] != 0);
        app.call("stop_cards", json!({}));
        assert_eq!(making.join().unwrap(), Err("cancelled".into()));
    });
}

#[test]
fn cards_among_photos_are_sorted_and_one_that_cannot_be_played_is_told() {
    let (cards, app) = (three_cards(), App::new());
    let adding =
        app.add_all([cards[2].clone(), photo(1), shrunk(&cards[1], 140), FULL.to_vec(), cards[0].clone()]);
    assert_eq!(
        json!([adding["cards"], adding["added"], adding["skipped"][0]["fault"]["code"], parts(&app)]),
        json!([3, 1, "challengeUnreadable", [[1, 3], [2]]])
    );
    assert_eq!(app.live()["waiting"].as_array().unwrap().len(), 2);
}

#[test]
fn shared_cards_wait_until_a_grown_up_says_whose_they_are() {
    let (cards, app) = (three_cards(), App::new());
    let (first, bo) = (app.me(), add(&app, "Bo", false));
    cards[..2].iter().for_each(|card| share(&app, card));
    let asked = app.take().unwrap();
    assert_eq!(
        asked,
        json!({ "kind": "whose", "id": asked["id"], "from": "Mo", "name": "Wales", "cards": 2 })
    );

    let app = app.relaunch(|_| ());
    switch(&app, &bo);
    assert_eq!(field(&app.live()["waiting"], "id"), [asked["id"].clone()]);
    let gift = app.call("accept_gift", json!({ "arrival": asked["id"] }))["gift"].take();
    assert_eq!((app.take().unwrap()["kind"].take(), parts(&app)), (json!("gift"), json!([[1, 2], [3]])));

    switch(&app, &first);
    assert_eq!(json!([gifts(&app), parts(&app), read(&app, &gift["set"]["id"])]), json!([[], null, null]));
    assert!(app.try_call("play_set", json!({ "set": gift["set"]["id"] })).is_err());
    share(&app, &cards[2]);
    app.call("refuse_gift", json!({ "arrival": app.take().unwrap()["id"] }));
    assert_eq!(app.rows("arrivals"), 0);

    switch(&app, &bo);
    share(&app, &cards[2]);
    assert_eq!(parts(&app), json!([[1, 2, 3], []]));
}

#[test]
fn a_gift_that_was_given_up_is_played_again_and_being_helped_through_it_is_no_sliding() {
    let (sender, app) = (App::new(), App::new());
    let gift = app.choose(cards_of(&sender, &set_of(&sender, 1), 3).remove(0)).unwrap()["gift"].take();
    let game = play(&app, &gift["set"], &gift["picture"]);
    assert_eq!(json!([gift["set"]["kind"], game["set"], game["starLimits"]]), json!(["sent", null, null]));
    app.call("help_seen", json!({ "game": game["id"] }));
    app.tap(&game, to_and_fro(&game).take(1));
    app.call("give_up", json!({ "game": game["id"] }));
    assert_eq!(json!([gifts(&app)[0]["state"], app.read(&game)["hasSlid"]]), json!(["gaveUp", false]));
    let again = play(&app, &gift["set"], &gift["picture"]);
    assert_eq!(app.win(&again)["status"], "won");
    assert_eq!(gifts(&app), json!([]));
}

#[test]
fn a_part_that_is_kept_stays_in_its_set_and_one_that_is_deleted_is_not_missing() {
    let (cards, app) = (three_cards(), App::new());
    app.add_all(cards.clone());
    let set = gifts(&app)[0]["set"]["id"].take();
    let pictures = read(&app, &set)["pictures"].take();
    app.call("keep_challenge_photo", json!({ "game": pictures[0]["game"] }));
    app.call("delete_pictures", json!({ "pictures": [pictures[1]["id"]] }));
    assert_eq!(parts(&app), json!([[1, 3], []]));
    app.choose(cards[1].clone()).unwrap();
    assert_eq!(parts(&app), json!([[1, 2, 3], []]));

    app.call("delete_pictures", json!({ "pictures": field(&read(&app, &set)["pictures"], "id")[..2] }));
    app.call("delete_game", json!({ "game": pictures[2]["game"] }));
    assert_eq!(["sets", "members", "puzzles", "pictures"].map(|table| app.rows(table)), [0; 4]);
    app.call("undo_delete_game", json!({}));
    assert_eq!(parts(&app), json!([[3], []]));
}

#[test]
fn parts_that_came_to_two_devices_are_one_set_after_a_backup_and_after_damage() {
    let (cards, phone, tablet) = (three_cards(), App::new(), App::new());
    phone.add_all(cards[..2].to_vec());
    tablet.choose(cards[2].clone()).unwrap();
    play_through(&tablet);
    phone.restore(tablet.back_up()).unwrap();
    tablet.restore(phone.back_up()).unwrap();
    assert_eq!((parts(&phone), gifts(&phone)), (json!([[1, 2, 3], []]), gifts(&tablet)));
    assert_eq!(gifts(&phone)[0]["set"]["solved"], 1);

    let phone =
        phone.relaunch(|folder| _ = database(folder).execute("UPDATE sets SET parts = -1", []).unwrap());
    assert_eq!((parts(&phone), gifts(&phone)[0]["from"].take()), (json!([[1, 2, 3], []]), json!("Mo")));
}
