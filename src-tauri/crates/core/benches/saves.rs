//! Shows that a slide and the home screen cost the same however much has been played.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/core/support.rs"]
mod support;

mod histories;

use std::{
    process::ExitCode,
    time::{Duration, Instant},
};

use histories::{long_game, with_ended_games};
use serde_json::json;
use support::to_and_fro;

/// How much dearer the larger case may be, since no two timings agree.
const TOLERANCE: f64 = 1.25;

fn main() -> ExitCode {
    let slides = compare("A slide, after 2,000 and 20,000", 500, [2000, 20_000].map(slide_after));
    let home = compare("Launch and home, with 100 and 10,000 ended games", 100, [100, 10_000].map(home_with));
    if slides && home { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Takes the samples in turn, so that both cases meet the same machine.
fn compare(name: &str, samples: usize, mut cases: [impl FnMut() -> Duration; 2]) -> bool {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..samples {
        times.iter_mut().zip(&mut cases).for_each(|(times, case)| times.push(case()));
    }
    let [small, large] = times.map(|mut times| {
        times.sort();
        times[samples / 2].as_secs_f64() * 1000.0
    });
    let holds = large <= small * TOLERANCE;
    println!(
        "{name}: medians {small:.2} and {large:.2} ms of {samples}: {}",
        if holds { "met" } else { "MISSED" }
    );
    holds
}

fn slide_after(slides: u32) -> impl FnMut() -> Duration {
    let (app, game) = long_game(slides);
    assert_eq!(app.open(&game)["played"], slides);
    let mut taps = to_and_fro(&game).zip(2..);
    move || {
        let ((cell, sequence), start) = (taps.next().unwrap(), Instant::now());
        app.call("act", json!({ "game": game["id"], "sequence": sequence, "action": { "slide": cell } }));
        start.elapsed()
    }
}

fn home_with(ended: u32) -> impl FnMut() -> Duration {
    let mut app = Some(with_ended_games(ended));
    move || {
        let (fresh, start) = (app.take().unwrap().relaunch(|_| {}), Instant::now());
        fresh.call("launch", json!({}));
        assert_eq!(fresh.call("home", json!({}))["album"][0]["solved"], true);
        let time = start.elapsed();
        app = Some(fresh);
        time
    }
}
