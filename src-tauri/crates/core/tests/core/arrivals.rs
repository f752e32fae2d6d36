//! The queue of what comes from outside.

use std::future::{pending, ready};

use serde_json::{Value, json};

use crate::{
    gifts::FULL,
    players::{add, switch},
    support::{App, field, photo, wait_until},
};

fn share(app: &App, file: Vec<u8>) {
    app.core.offer_photo(Box::pin(ready(Ok(file))));
}

fn with_a_score() -> Vec<u8> {
    let sender = App::new();
    let game = sender.start(3, "gentle");
    sender.win(&game);
    let card =
        sender.call("make_challenge", json!({ "puzzle": { "game": game["id"] }, "from": "", "note": "" }));
    sender.picture(&format!("card-{card}")).unwrap()
}

fn waiting(app: &App) -> Vec<Value> {
    field(&app.live()["waiting"], "kind")
}

#[test]
fn none_replaces_another_and_each_outlasts_a_kill_until_it_is_finished_with() {
    let app = App::new();
    app.call("launch", json!({}));
    let links = ["photoslide://join/one", "photoslide://join/two", "photoslide://challenge/from/Mo"];
    for (link, count) in links.into_iter().zip(1..) {
        app.core.offer_link(link.to_owned());
        wait_until(|| app.rows("arrivals") == count);
    }
    for (file, count) in [photo(1), photo(200), FULL.to_vec()].into_iter().zip(4..) {
        share(&app, file);
        wait_until(|| app.rows("arrivals") == count);
    }
    let first = json!({ "id": app.live()["waiting"][0]["id"] });
    let taken = app.call("take_arrival", first.clone());

    let app = app.relaunch(|_| ());
    assert_eq!(app.call("take_arrival", first), taken);
    assert_eq!(waiting(&app), ["invitation", "invitation", "challengeLink", "picture", "picture", "picture"]);
    let all = json!([(); 6].map(|()| app.take().unwrap()));
    assert_eq!(field(&all, "link")[..2], links[..2]);
    assert_eq!(field(&all, "kind")[2..], ["challengeLink", "photo", "photo", "gift"]);
    assert!(waiting(&app).is_empty() && app.album().len() == 2);
}

#[test]
fn the_same_thing_twice_waits_once() {
    let app = App::new();
    let picked = app.choose(FULL.to_vec()).unwrap();
    assert_eq!(app.choose(FULL.to_vec()).unwrap(), picked);
    share(&app, FULL.to_vec());
    (0..2).for_each(|_| app.core.offer_link("photoslide://join/one".to_owned()));
    wait_until(|| waiting(&app) == ["picture", "invitation"]);
}

#[test]
fn a_bad_file_is_told_once_and_one_that_never_comes_can_be_cancelled() {
    let app = App::new();
    share(&app, b"words, not a picture".to_vec());
    assert_eq!((app.take(), app.take()), (Err("notAPicture".into()), Ok(Value::Null)));

    app.core.offer_photo(Box::pin(pending()));
    app.call("launch", json!({}));
    share(&app, photo(1));
    std::thread::scope(|scope| {
        let taking = scope.spawn(|| app.take());
        wait_until(|| app.call("photo_opening", json!({})).is_object());
        app.call("cancel_photo", json!({}));
        assert_eq!(taking.join().unwrap(), Err("cancelled".into()));
    });
    assert_eq!(app.take().unwrap()["kind"], "photo");
}

#[test]
fn what_one_player_has_taken_waits_for_them_alone() {
    let app = App::new();
    let (first, arrival) = (app.me(), app.choose(with_a_score()).unwrap());
    let card = || app.picture(&format!("arrival-{}", arrival["id"]));
    assert!(card().is_some());
    switch(&app, &add(&app, "Bo", false));
    assert!(waiting(&app).is_empty() && card().is_none());
    assert_eq!(app.call("take_arrival", json!({ "id": arrival["id"] })), Value::Null);
    app.call("finish_arrival", json!({ "id": arrival["id"] }));
    switch(&app, &first);
    assert_eq!((app.take().unwrap(), card()), (arrival.clone(), None));
}
