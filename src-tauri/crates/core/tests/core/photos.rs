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
use photoslide_photo::Photo;
use serde_json::{Value, json, to_value};
use tokio::task::JoinHandle;

use crate::support::*;

const AVIF: &[u8] = include_bytes!("../../../photo/tests/fixtures/quadrants.avif");

/// Chooses the file, and returns once its import is under way.
fn start_picking(app: &App, file: Incoming) -> JoinHandle<Reply<Value>> {
    *app.phone.pick.lock() = Some(file);
    let picking = RUNTIME.spawn(Arc::clone(&app.core).call("pick_photo", json!({})));
    wait_until(|| !opening(app).is_null());
    picking
}

/// Chooses an AVIF, and returns once the page is asked to decode it.
fn start_avif(app: &App) -> (JoinHandle<Reply<Value>>, Value) {
    let picking = start_picking(app, Box::pin(ready(Ok(AVIF.to_vec()))));
    wait_until(|| opening(app)["decodeTo"] == 2560);
    (picking, opening(app)["pick"].take())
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
fn discarding_an_earlier_pick_leaves_the_later_one() {
    let app = App::new();
    let (earlier, later) = (app.pick(photo(0)).unwrap(), app.pick(photo(99)).unwrap());
    app.call("discard_pick", json!({ "pick": earlier }));
    assert!(app.picture(&format!("pick-{later}")).is_some());
    app.call("discard_pick", json!({ "pick": later }));
    assert!(app.picture(&format!("pick-{later}")).is_none());
}

#[test]
fn an_avif_goes_to_the_page_and_its_answer_becomes_the_pick() {
    let app = App::new();
    let (picking, pick) = start_avif(&app);
    assert!(app.picture(&format!("pick-avif-{pick}")).unwrap() == AVIF);
    app.core.offer_photo(Box::pin(ready(Ok(photo(0)))));
    wait_until(|| picking.is_finished());
    assert_eq!(RUNTIME.block_on(picking).unwrap().unwrap(), json!({ "kind": "photo", "pick": pick }));
    let kept = Photo::from_bytes(app.picture(&format!("pick-{pick}")).unwrap()).unwrap();
    assert_eq!(kept.dimensions(), (96, 64));
    assert!(app.picture(&format!("pick-avif-{pick}")).is_none());
}

#[test]
fn an_avif_that_cannot_be_shown_gets_its_cause() {
    let app = App::new();
    assert_eq!(app.pick(AVIF[..AVIF.len() - 9].to_vec()).unwrap_err(), "photoIncomplete");
    for (supported, fault) in [(true, "photoDamaged"), (false, "photoUnsupported")] {
        let (picking, pick) = start_avif(&app);
        app.call("avif_failed", json!({ "pick": pick, "supported": supported }));
        assert_eq!(fault_of(picking), fault);
    }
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
    let name = format!("pick-thumbnail-{}", opening(&app)["pick"]);
    assert_eq!(Photo::from_bytes(app.picture(&name).unwrap()).unwrap().dimensions(), (64, 96));
    app.call("cancel_photo", json!({}));
    assert_eq!(fault_of(picking), "cancelled");
    assert!(app.picture(&name).is_none());
}
