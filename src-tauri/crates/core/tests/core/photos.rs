use std::{
    future::{pending, ready},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use photoslide_core::{
    BoxFuture, Control, Core, Incoming, Lane, Reply, Shell, Workers,
    native::{Folder, Threads},
};
use photoslide_photo::{Photo, Picture};
use photoslide_puzzle::Size;
use serde_json::{Value, json, to_value};
use tokio::task::JoinHandle;

use crate::support::*;

const AVIF: &[u8] = include_bytes!("../../../photo/tests/fixtures/quadrants.avif");

/// Chooses the file, and returns once its import is under way.
fn start_picking(app: &App, file: Incoming) -> JoinHandle<Reply<Value>> {
    app.phone.will_give(file);
    let picking = RUNTIME.spawn(Arc::clone(&app.core).call("pick_photos", json!({})));
    wait_until(|| !opening(app).is_null());
    picking
}

/// Chooses an AVIF, and returns once the page is asked to decode it.
fn start_avif(app: &App) -> (JoinHandle<Reply<Value>>, Value) {
    let picking = start_picking(app, Box::pin(ready(Ok(AVIF.to_vec()))));
    wait_until(|| app.live()["wish"]["wanted"]["longSide"] == 2560);
    (picking, app.live()["wish"]["id"].take())
}

fn grant(app: &App, file: Vec<u8>) {
    app.core.grant_wish(app.live()["wish"]["id"].as_u64().unwrap() as u32, Box::pin(ready(Ok(file))));
}

fn opening(app: &App) -> Value {
    app.call("photo_opening", json!({}))
}

fn fault_of(picking: JoinHandle<Reply<Value>>) -> Value {
    to_value(RUNTIME.block_on(picking).unwrap().unwrap_err()).unwrap()["code"].take()
}

#[test]
fn a_file_that_never_comes_shows_progress_and_can_be_cancelled() {
    let app = App::new();
    let picking = start_picking(&app, Box::pin(pending()));
    assert_eq!(opening(&app)["progress"], 0.0);
    app.call("cancel_photo", json!({}));
    assert_eq!(fault_of(picking), "cancelled");
    assert!(opening(&app).is_null());
    assert!(app.pick(photo(0)).is_ok());
}

#[test]
fn a_photo_is_in_the_album_as_soon_as_it_is_picked() {
    let app = App::new();
    let picture = app.pick(photo(0)).unwrap();
    assert_eq!(app.relaunch(|_| {}).album(), [picture]);
}

#[test]
fn an_avif_goes_to_the_page_and_its_answer_becomes_the_photo() {
    let app = App::new();
    let (picking, wish) = start_avif(&app);
    assert!(app.picture(&format!("wish-{wish}")).unwrap() == AVIF);
    grant(&app, photo(0));
    let arrival = RUNTIME.block_on(picking).unwrap().unwrap();
    let kept = app.picture(&format!("picture-{}", arrival["picture"].as_str().unwrap())).unwrap();
    assert_eq!(Photo::from_bytes(kept).unwrap().dimensions(), (96, 64));
    assert!(app.picture(&format!("wish-{wish}")).is_none() && app.live()["wish"].is_null());
}

#[test]
fn dropped_files_are_asked_for_one_at_a_time() {
    let app = App::new();
    app.call(
        "add_dropped",
        json!({ "files": [{ "key": 7, "name": "a.jpg" }, { "key": 8, "name": "b.jpg" }] }),
    );
    wait_until(|| app.live()["wish"]["wanted"]["key"] == 7);
    app.core.offer_photo(Box::pin(ready(Ok(photo(200)))));
    assert_eq!(app.take().unwrap()["kind"], "photo", "a file that is pasted meanwhile is no answer");
    assert_eq!(app.live()["wish"]["wanted"]["key"], 7);
    grant(&app, photo(0));
    wait_until(|| app.live()["wish"]["wanted"]["key"] == 8);
    app.call("wish_failed", json!({ "wish": app.live()["wish"]["id"], "fault": { "code": "photoEmpty" } }));
    assert_eq!((field(&app.when_added()["skipped"], "name"), app.album().len()), (vec![json!("b.jpg")], 2));
}

#[test]
fn an_avif_that_cannot_be_shown_gets_its_cause() {
    let app = App::new();
    assert_eq!(app.pick(AVIF[..AVIF.len() - 9].to_vec()).unwrap_err(), "photoIncomplete");
    let (picking, wish) = start_avif(&app);
    app.call("wish_failed", json!({ "wish": wish, "fault": { "code": "photoDamaged" } }));
    assert_eq!(fault_of(picking), "photoDamaged");
}

/// Does the first task, and never ends a later one.
struct Stalling {
    threads: Threads,
    has_worked: AtomicBool,
}

impl Workers for Stalling {
    fn run(&self, lane: Lane, request: Vec<u8>, control: Arc<Control>) -> BoxFuture<Reply<Vec<u8>>> {
        if self.has_worked.swap(true, Ordering::Relaxed) {
            return Box::pin(pending());
        }
        self.threads.run(lane, request, control)
    }

    fn spawn(&self, future: BoxFuture<()>) {
        self.threads.spawn(future);
    }
}

#[test]
fn a_heics_thumbnail_is_there_before_the_photo_is_decoded() {
    let mut app = App::new();
    let threads = Threads::new(RUNTIME.handle().clone());
    app.core = Core::new(Shell {
        device: app.phone.clone(),
        storage: Arc::new(Folder(app.folder.clone())),
        workers: Arc::new(Stalling { threads, has_worked: AtomicBool::new(false) }),
        clock: app.phone.clone(),
    });
    let heic = include_bytes!("../../../photo/tests/fixtures/thumbnail.heic");
    let picking = start_picking(&app, Box::pin(ready(Ok(heic.to_vec()))));
    wait_until(|| opening(&app)["hasThumbnail"] == true);
    let name = format!("opening-{}", opening(&app)["id"]);
    assert_eq!(Photo::from_bytes(app.picture(&name).unwrap()).unwrap().dimensions(), (64, 96));
    app.call("cancel_photo", json!({}));
    assert_eq!(fault_of(picking), "cancelled");
    assert!(app.picture(&name).is_none());
}

#[test]
fn a_plain_photos_tiles_have_a_pattern_and_the_picture_that_is_won_has_none() {
    let app = App::new();
    let wall = Picture::from_pixels(300, 300, vec![[200; 4]; 300 * 300]).unwrap().jpeg();
    let has_twins = |name: &str, picture: Value| {
        let game = app.call("start_game", json!({ "setup": setup(picture, 4, "full"), "chosen": true }));
        let jpeg = app.picture(&format!("{name}-{}", game["id"])).unwrap();
        let shown = Photo::from_jpeg(jpeg).unwrap().preview(300, &Default::default()).unwrap();
        shown.has_twin_tiles(Size::new(4, 4).unwrap())
    };
    let wall = app.pick(wall).unwrap();
    assert_eq!([has_twins("board", wall.clone()), has_twins("guide", wall)], [true, false]);
}
