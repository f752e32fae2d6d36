//! What a core does with a host that is not a core. The rest is in the room crate and the end-to-end tests.

use std::{env, process::Command, sync::Arc};

use photoslide_puzzle::{Level, Size};
use photoslide_room::{Config, Reach, Room};
use serde_json::json;

use crate::support::{App, RUNTIME, photo, wait_until};

const LOOPBACK: &str = "PHOTOSLIDE_LOOPBACK";

#[test]
fn only_a_whole_jpeg_is_taken_from_a_peer() {
    // A test cannot safely set a variable for its own process, so it runs itself again.
    if env::var_os(LOOPBACK).is_none() {
        let mut again = Command::new(env::current_exe().unwrap());
        let run = again
            .env(LOOPBACK, "1")
            .args(["--exact", "rooms::only_a_whole_jpeg_is_taken_from_a_peer"])
            .output()
            .unwrap();
        let report = String::from_utf8_lossy(&run.stdout);
        assert!(report.contains("1 passed"), "{report}");
        return;
    }
    let heic = include_bytes!("../../../photo/tests/fixtures/quadrants.heic").to_vec();
    for (bytes, is_taken) in [(heic, false), (photo(0)[..200].to_vec(), false), (photo(0), true)] {
        let config = Config { name: "Fox".into(), loopback_only: true, check_photo: Arc::new(|_| true) };
        let host = RUNTIME
            .block_on(Room::host(config, Reach::Local, bytes, Size::new(3, 3).unwrap(), Level::Full))
            .unwrap();
        let link = host.state().borrow().invitation.as_ref().unwrap().to_string();
        let guest = App::new();
        guest.call("join_room", json!({ "text": link, "name": "Otter" }));
        let room = || guest.call("watch", json!({ "seen": 0 }))["room"].take();
        wait_until(|| !room()["picture"].is_null() || !room()["trouble"].is_null());
        assert_eq!(room()["picture"].is_string(), is_taken);
        assert_eq!(room()["trouble"]["code"] == "badRoomPhoto", !is_taken);
    }
}
