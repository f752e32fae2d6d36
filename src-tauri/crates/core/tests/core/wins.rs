//! What was won stays won, and stays with the picture that it was won on.

use serde_json::{Value, json};

use crate::{
    gifts::FULL,
    journey::{next, start, win_at_par},
    support::{App, photo},
};

fn on(app: &App, command: &str, game: &Value) -> Value {
    app.call(command, json!({ "game": game["id"] }))
}

/// Play from here, one move from the picture.
fn play_from_near(app: &App, game: &Value) -> Value {
    let cells = game["tiles"].as_array().unwrap().len();
    let mut tiles: Vec<_> = (1..cells).chain([0]).map(|tile| tile.to_string()).collect();
    tiles.swap(cells - 2, cells - 1);
    let rows = tiles.chunks(game["size"]["columns"].as_u64().unwrap() as usize).map(|row| row.join(" "));
    app.open(
        &app.call("play_from", json!({ "game": game["id"], "board": rows.collect::<Vec<_>>().join("/") })),
    )
}

#[test]
fn deleting_a_won_game_leaves_its_photo_and_its_day_solved() {
    let app = App::new();
    let picture = app.pick(photo(1)).unwrap();
    let daily = || app.call("start_daily", json!({ "date": "2027-02-01" }));
    let day = || app.call("calendar", json!({ "month": "2027-02" }))[0].take();
    let game = daily();
    app.win(&game);
    let mut before = day();
    assert_eq!(std::mem::replace(&mut before["hasGame"], false.into()), true);
    on(&app, "delete_game", &game);
    assert_eq!((&before["status"], day()), (&json!("won"), before.clone()));
    assert_eq!(
        app.call("home", json!({}))["album"][0],
        json!({ "id": picture, "own": true, "solved": true })
    );
    assert_eq!(daily()["picture"], picture);
}

#[test]
fn a_step_whose_photo_was_deleted_shows_the_next_that_it_is_won_on() {
    let app = App::new();
    let picture = app.pick(photo(1)).unwrap();
    win_at_par(&app, &start(&app, Some(1)));
    app.call("delete_pictures", json!({ "pictures": [picture] }));
    let again = start(&app, Some(1));
    win_at_par(&app, &again);
    assert_eq!(app.call("journey", json!({}))[0][0]["picture"], again["picture"]);
}

#[test]
fn play_from_here_is_still_an_attempt_at_the_gift_or_the_step() {
    let app = App::new();
    let [gift, step] = [app.accept(&app.choose(FULL.to_vec()).unwrap()), start(&app, Some(20))].map(|game| {
        on(&app, "give_up", &game);
        let near = play_from_near(&app, &game);
        assert_eq!(json!([near["mode"], near["standing"]["assisted"]]), json!([game["mode"], true]));
        app.win(&near);
        near
    });
    assert!(on(&app, "challenge_of", &gift)["note"].is_string() && app.read(&gift)["veiled"] == false);
    assert_eq!((next(&app), &app.read(&step)["standing"]["stars"]), (json!(21), &json!(2)));
    assert_eq!(app.call("records", json!({})), json!([]));
}

#[test]
fn play_from_here_leaves_no_game_that_was_not_touched() {
    let app = App::new();
    let game = app.start(4, "full");
    on(&app, "give_up", &game);
    (0..3).for_each(|_| _ = play_from_near(&app, &game));
    app.leave();
    assert_eq!((&app.call("home", json!({}))["unfinished"], app.rows("games")), (&json!([]), 1));
}

#[test]
fn a_look_at_a_hidden_goal_still_counts_after_leaving() {
    let app = App::new();
    on(&app, "help_seen", &app.open(&start(&app, Some(49))));
    app.leave();
    assert_eq!(start(&app, Some(49))["standing"]["assisted"], true);
}
