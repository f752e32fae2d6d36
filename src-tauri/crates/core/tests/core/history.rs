use std::time::Duration;

use photoslide_photo::Photo;
use photoslide_puzzle::Daily;
use serde_json::{Value, json};

use crate::support::{App, board_of, centre, photo, setup, to_and_fro};

fn ended(app: &App) -> Vec<Value> {
    app.call("history", json!({}))["games"].as_array().unwrap().clone()
}

fn field(list: &[Value], name: &str) -> Vec<Value> {
    list.iter().map(|entry| entry[name].clone()).collect()
}

fn restart(app: &App, game: &Value) {
    app.call("restart", json!({ "game": game["id"], "sequence": app.open(game)["standing"]["sequence"] }));
}

#[test]
fn ended_games_outlive_new_games_restarts_and_their_picture() {
    let app = App::new();
    let won = app.start(3, "gentle");
    let moves = app.win(&won)["moves"].clone();
    restart(&app, &won);
    let given_up = app.start(4, "full");
    app.call("give_up", json!({ "game": given_up["id"] }));
    app.start(3, "full");
    app.call("delete_pictures", json!({ "pictures": [won["picture"]] }));

    let games = ended(&app);
    assert_eq!(field(&games, "status"), ["gaveUp", "won"]);
    assert_eq!((&games[1]["moves"], &games[1]["picture"]), (&moves, &Value::Null));
    let replay = app.call("replay", json!({ "game": games[1]["id"] }));
    let mut board = board_of(&won);
    for tap in replay["taps"].as_array().unwrap() {
        board.slide_from(tap.as_u64().unwrap() as usize).unwrap();
    }
    assert!(board.is_solved());
}

#[test]
fn a_replay_has_the_time_of_each_slide() {
    let app = App::new();
    let game = app.start(4, "full");
    for (cell, minutes) in to_and_fro(&game).zip([0, 10, 30]) {
        *app.phone.clock_ahead.lock() = Duration::from_secs(minutes * 60);
        app.tap(&game, [cell]);
    }
    *app.phone.clock_ahead.lock() = Duration::from_secs(3600);
    app.call("give_up", json!({ "game": game["id"] }));
    let replay = app.call("replay", json!({ "game": game["id"] }));
    let minutes = replay["timesMs"].as_array().unwrap().iter().map(|time| time.as_u64().unwrap() / 60_000);
    assert_eq!((minutes.collect(), &replay["timed"]), (vec![0, 10, 30], &json!(true)));
}

#[test]
fn history_comes_in_pages_that_miss_nothing() {
    let app = App::new();
    let game = app.start(3, "gentle");
    for _ in 0..45 {
        app.call("give_up", json!({ "game": game["id"] }));
        restart(&app, &game);
    }
    let first = app.call("history", json!({}));
    let second = app.call("history", json!({ "before": first["next"] }));
    let ids = [&first, &second].map(|page| field(page["games"].as_array().unwrap(), "id")).concat();
    assert_eq!(ids, (2..=46).rev().collect::<Vec<_>>());
    assert_eq!(second["next"], Value::Null);
}

#[test]
fn the_taught_method_earns_three_stars_and_wandering_fewer() {
    let app = App::new();
    let game = app.start(4, "full");
    let perfect = app.win(&game);
    assert_eq!((&perfect["stars"], &perfect["newBest"]["moves"]), (&json!(3), &json!(true)));
    let method = perfect["methodMoves"].as_u64().unwrap() as usize;
    for (wasted, stars) in [(method, 2), (method * 3, 1)] {
        restart(&app, &game);
        app.tap(&game, to_and_fro(&game).take(wasted / 2 * 2));
        let standing = app.win(&game);
        assert_eq!((&standing["stars"], &standing["best"]["moves"]), (&json!(stars), &perfect["moves"]));
        assert_ne!(standing["newBest"]["moves"], true);
    }
}

#[test]
fn bests_and_averages_are_kept_by_level() {
    let app = App::new();
    let gentle: Vec<_> =
        (0..6).map(|_| app.win(&app.start(3, "gentle"))["moves"].as_u64().unwrap()).collect();
    let full = app.win(&app.start(3, "full"));
    assert_eq!(full["bestBefore"], Value::Null);

    let record = &app.call("records", json!({}))[0];
    assert_eq!((&record["wins"], &record["best"]["moves"]), (&json!(7), &full["moves"]));
    let levels = record["levels"].as_array().unwrap();
    assert_eq!(field(levels, "level"), ["gentle", "full"]);
    assert_eq!(field(levels[0]["recent"].as_array().unwrap(), "moves"), gentle);
    assert_eq!(levels[0]["average"]["moves"], (gentle[1..].iter().sum::<u64>() as f64 / 5.0).round());
}

#[test]
fn a_given_board_is_played_and_sets_no_best() {
    let app = App::new();
    let start = |board| {
        app.try_call(
            "start_board",
            json!({ "picture": "reef", "crop": centre(), "board": board, "assisted": false }),
        )
    };
    for bad in ["2 1 3/4 5 6/7 8 0", "1 2 3/4 5 6/7 8 0", "cat"] {
        assert_eq!(start(bad).unwrap_err(), "badBoard");
    }
    let standing = app.tap(&start("1 2 3/4 5 6/0 7 8").unwrap(), [8]);
    assert_eq!((&standing["status"], &standing["newBest"]), (&json!("won"), &Value::Null));
    assert_eq!(app.call("records", json!({}))[0]["best"], Value::Null);
}

#[test]
fn the_album_keeps_a_whole_photo_once_and_marks_it_solved() {
    let app = App::new();
    let game = app.start(3, "gentle");
    app.start(4, "full");
    let album = || app.call("home", json!({}))["album"].as_array().unwrap().clone();
    assert_eq!(field(&album(), "id"), [game["picture"].as_str().unwrap(), "harbour", "balloons", "reef"]);
    assert_eq!(album()[0]["solved"], false);
    app.win(&game);
    assert_eq!(field(&album(), "solved"), [true, false, false, false]);
    let kept = app.picture(&format!("picture-{}", game["picture"].as_str().unwrap())).unwrap();
    assert_eq!(Photo::from_bytes(kept).unwrap().dimensions(), (96, 64));
}

#[test]
fn each_date_has_one_game_on_the_players_pictures_in_turn() {
    let app = App::new();
    for shade in [0, 200] {
        let source = json!({ "pick": app.pick(photo(shade)).unwrap() });
        app.call("start_game", json!({ "setup": setup(source, 3, "full") }));
    }
    let start = |date| app.call("start_daily", json!({ "date": date }));
    let (monday, tuesday) = (start("2027-02-01"), start("2027-02-02"));
    assert_eq!(&board_of(&monday), Daily::of("2027-02-01".parse().unwrap()).board());
    assert_ne!(monday["picture"], tuesday["picture"]);
    assert_eq!(start("2027-02-03")["picture"], monday["picture"]);
    assert_eq!(start("2027-02-01")["id"], monday["id"]);

    let moves = app.win(&monday)["moves"].clone();
    restart(&app, &monday);
    let days = app.call("calendar", json!({ "month": "2027-02" })).as_array().unwrap().clone();
    assert_eq!((days.len(), &days[0]["moves"]), (28, &moves));
    assert_eq!(field(&days[..4], "status"), [json!("won"), json!("playing"), json!("playing"), Value::Null]);
    assert_eq!(app.try_call("start_daily", json!({ "date": "2027-02-29" })).unwrap_err(), "badDate");
}
