//! Adding many photos at once, and what is told of it.

use std::future::{pending, ready};

use photoslide_core::{Incoming, Offered};
use serde_json::{Value, json};
use tokio::sync::oneshot;

use crate::{
    sets::{pictures, sets},
    support::{App, field, photo, to_and_fro, wait_until},
};

fn file(bytes: Vec<u8>) -> Incoming {
    Box::pin(ready(Ok(bytes)))
}

fn counts(adding: &Value) -> Value {
    ["added", "known", "companions", "left"].map(|name| adding[name].clone()).into()
}

/// Picks three photos, one that never comes and two more, and returns once the three are added.
fn start_stalling(app: &App) {
    let files =
        [0, 40, 80].map(|shade| file(photo(shade))).into_iter().chain([Box::pin(pending()) as Incoming]);
    files.chain([file(photo(160)), file(photo(200))]).for_each(|file| app.phone.will_give(file));
    app.call("pick_photos", json!({}));
    wait_until(|| app.live()["adding"]["done"] == 3);
}

#[test]
fn only_new_photos_are_counted_and_those_alone_make_no_set() {
    let app = App::new();
    assert_eq!(counts(&app.add_all([0, 50, 100, 50].map(photo))), json!([3, 1, 0, 0]));
    let again = app.add_all([0, 50, 100].map(photo));
    assert_eq!((counts(&again), &again["set"]), (json!([0, 3, 0, 0]), &Value::Null));
    assert_eq!(counts(&app.add_all([0, 200].map(photo))), json!([1, 1, 0, 0]));
    assert_eq!(field(&sets(&app), "total"), [2, 3, 12]);
    assert!(app.relaunch(|_| ()).call("launch", json!({}))["live"]["adding"].is_null());
}

#[test]
fn bad_files_are_summed_up_by_cause_and_stop_no_other() {
    let app = App::new();
    let words = || b"words, not a picture".to_vec();
    let adding = app.add_all([Vec::new(), photo(1), words(), photo(100), words()]);
    let skipped = json!([
        { "fault": { "code": "notAPicture" }, "count": 2, "name": "IMG_3" },
        { "fault": { "code": "photoEmpty" }, "count": 1, "name": "IMG_1" },
    ]);
    assert_eq!((counts(&adding), &adding["skipped"]), (json!([2, 0, 0, 0]), &skipped));

    let refused = app.add_all(vec![photo(50); 101]);
    assert_eq!((&refused["stopped"]["code"], app.album().len()), (&json!("tooManyPhotos"), 2));
}

#[test]
fn live_photos_companions_neither_fail_nor_count() {
    let app = App::new();
    let offer = |name: String, bytes| Offered { name, bytes: file(bytes) };
    let live_photo = |number: u8| {
        [("JPG", photo(number * 6)), ("MOV", Vec::new()), ("aae", Vec::new())]
            .map(|(ending, bytes)| offer(format!("IMG_{number}.{ending}"), bytes))
    };
    app.core
        .offer_photos((0..40).flat_map(live_photo).chain([offer("Party.MOV".into(), Vec::new())]).collect());
    let adding = app.when_added();
    assert_eq!(
        (counts(&adding), field(&adding["skipped"], "name")),
        (json!([40, 0, 80, 0]), vec![json!("Party.MOV")])
    );

    app.core.offer_photos(live_photo(41).into());
    assert_eq!(app.take().unwrap()["kind"], "photo");
}

#[test]
fn two_photos_are_under_way_at_once_and_no_more_and_keep_their_order() {
    let (app, (release, released)) = (App::new(), oneshot::channel());
    let [(second, mut second_asked), (third, mut third_asked)] = [(); 2].map(|()| oneshot::channel());
    app.phone.will_give(Box::pin(async { Ok(released.await.unwrap()) }));
    for (asked, shade) in [(second, 100), (third, 200)] {
        app.phone.will_give(Box::pin(async move { Ok(asked.send(()).map(|()| photo(shade)).unwrap()) }));
    }
    app.call("pick_photos", json!({}));
    wait_until(|| second_asked.try_recv().is_ok());
    app.core.offer_photo(file(photo(250)));
    assert_eq!(app.take().unwrap()["kind"], "photo", "a share does not wait for them");
    assert!(third_asked.try_recv().is_err() && app.live()["adding"]["done"] == 0);
    release.send(photo(0)).unwrap();
    assert_eq!(
        pictures(&app, &app.when_added()["set"]),
        [0, 100, 200].map(|shade| app.pick(photo(shade)).unwrap())
    );
}

#[test]
fn play_goes_on_meanwhile_and_cancel_keeps_those_that_are_done_and_tells_the_rest() {
    let app = App::new();
    let game = app.start(4, "full");
    start_stalling(&app);
    assert_eq!(app.tap(&game, to_and_fro(&game).take(2))["moves"], 2);
    app.call("forget_adding", json!({}));
    app.call("stop_adding", json!({}));
    assert_eq!(counts(&app.when_added()), json!([2, 1, 0, 3]));
    app.call("forget_adding", json!({}));
    let app = app.relaunch(|_| ());
    assert!(app.call("launch", json!({}))["live"]["adding"].is_null());
    assert_eq!(app.album().len(), 3);
}

#[test]
fn after_a_kill_it_is_told_how_many_were_left_and_the_same_photos_complete_the_set() {
    let killed = App::new();
    start_stalling(&killed);
    let (folder, set) = (crate::support::copy_folder(&killed.folder), killed.live()["adding"]["set"].take());
    killed.call("stop_adding", json!({}));

    let app = App::in_folder(folder.path());
    let adding = app.call("launch", json!({}))["live"]["adding"].take();
    assert_eq!(
        (counts(&adding), &adding["isOver"], &adding["set"]),
        (json!([3, 0, 0, 3]), &json!(true), &set)
    );
    app.call("rename_set", json!({ "set": set, "name": "Wales" }));
    assert_eq!(counts(&app.add_all([200, 160, 120, 80, 40, 0].map(photo))), json!([3, 3, 0, 0]));
    assert_eq!(
        json!([field(&sets(&app), "name"), field(&sets(&app), "total")]),
        json!([["Wales", ""], [6, 12]])
    );
}

#[test]
fn photos_still_come_when_their_set_is_deleted_under_them() {
    let (app, (release, released)) = (App::new(), oneshot::channel());
    [0, 50].into_iter().for_each(|shade| app.phone.will_give(file(photo(shade))));
    app.phone.will_give(Box::pin(async { Ok(released.await.unwrap()) }));
    app.phone.will_give(file(photo(150)));
    app.call("pick_photos", json!({}));
    wait_until(|| app.live()["adding"]["done"] == 2);
    app.call("delete_pictures", json!({ "pictures": app.album() }));
    release.send(photo(100)).unwrap();
    assert_eq!(pictures(&app, &app.when_added()["set"]).len(), 2);
}
