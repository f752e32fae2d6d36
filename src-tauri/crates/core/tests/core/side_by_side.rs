//! Two players on one screen.

use std::time::Duration;

use photoslide_solver::coach;
use serde_json::{Value, json};

use crate::{
    players,
    support::{App, board_of, field, photo, setup, to_and_fro},
};

const GUEST: u64 = 0;
const ME: u64 = 1;

fn add_player(app: &App, name: &str, is_child: bool) -> u64 {
    players::add(app, name, is_child).as_u64().unwrap()
}

fn try_start(app: &App, setup: Value, players: [u64; 2], second_gets: &str) -> Result<[Value; 2], String> {
    let entrants = json!([{ "player": players[0], "headStart": "none" }, { "player": players[1], "headStart": second_gets }]);
    let started =
        app.try_call("start_match", json!({ "setup": setup, "entrants": entrants, "facing": false }))?;
    Ok([0, 1].map(|seat| app.call("read_game", json!({ "game": started["seats"][seat]["game"] }))))
}

fn small(app: &App) -> Value {
    setup(app.pick(photo(0)).unwrap(), 3, "full")
}

/// It outranks the visits of `App::open`, so both games stay on screen while one is played.
fn show(app: &App, games: &[Value], visible: bool) {
    app.call("show", json!({ "games": field(&json!(games), "id"), "visible": visible, "visit": 1 << 30 }));
}

fn go(app: &App, games: &[Value; 2]) {
    show(app, games, true);
    app.call("start_clocks", json!({}));
}

/// A round whose countdown is over.
fn round(app: &App, players: [u64; 2]) -> [Value; 2] {
    let games = try_start(app, small(app), players, "none").unwrap();
    go(app, &games);
    games
}

fn the_match(app: &App) -> Value {
    app.call("read_match", json!({}))
}

fn tally(app: &App) -> Vec<Value> {
    field(&the_match(app)["seats"], "wins")
}

fn history_of(app: &App, player: u64) -> Vec<Value> {
    app.call("switch_player", json!({ "player": player }));
    let statuses = field(&app.call("history", json!({}))["games"], "status");
    app.call("switch_player", json!({ "player": ME }));
    statuses
}

fn pass(app: &App, seconds: u64) {
    *app.phone.clock_ahead.lock() += Duration::from_secs(seconds);
}

fn minutes(app: &App, games: &[Value; 2]) -> [u64; 2] {
    games.each_ref().map(|game| app.read(game)["standing"]["elapsedMs"].as_u64().unwrap() / 60_000)
}

#[test]
fn the_first_to_finish_wins_and_the_other_plays_on_into_their_own_history() {
    let app = App::new();
    let sam = add_player(&app, "Sam", false);
    let [mine, sams] = round(&app, [ME, sam]);
    assert_eq!(mine["tiles"], sams["tiles"]);
    assert_eq!(app.call("home", json!({}))["unfinished"], json!([]));

    app.win(&sams);
    assert_eq!((&the_match(&app)["winner"], &the_match(&app)["isUnfinished"]), (&json!(1), &json!(true)));
    let second = app.win(&mine);
    assert_eq!((&the_match(&app)["winner"], &the_match(&app)["isUnfinished"]), (&json!(1), &json!(false)));
    assert_eq!(tally(&app), [0, 1]);
    assert_eq!([history_of(&app, ME), history_of(&app, sam)], [["won"], ["won"]]);
    assert_eq!((app.rows("results"), &second["best"]), (0, &Value::Null));
    let placing = app.call("history", json!({}))["games"][0]["race"].take();
    assert_eq!(placing, json!({ "place": 2, "leader": "Sam", "decided": true, "unfinished": false }));
}

#[test]
fn nothing_slides_before_the_countdown_is_over() {
    let app = App::new();
    let games = try_start(&app, small(&app), [ME, GUEST], "none").unwrap();
    let slide =
        json!({ "game": games[1]["id"], "sequence": 0, "action": { "slide": to_and_fro(&games[1]).next() } });
    assert_eq!(app.try_call("act", slide.clone()), Err("outOfStep".to_owned()));
    go(&app, &games);
    assert_eq!(app.call("act", slide)["moves"], 1);
}

#[test]
fn both_clocks_run_from_the_start_stand_still_in_a_pause_and_agree_after_a_kill() {
    let app = App::new();
    let games = round(&app, [ME, GUEST]);
    pass(&app, 120);
    assert_eq!(minutes(&app, &games), [2, 2]);
    show(&app, &games, false);
    pass(&app, 7 * 24 * 3600);
    go(&app, &games);
    pass(&app, 60);
    app.tap(&games[0], to_and_fro(&games[0]).take(1));

    let app = app.relaunch(|_| {});
    let ids = json!([games[0]["id"], games[1]["id"]]);
    assert_eq!(app.call("launch", json!({}))["games"], ids);
    assert_eq!(app.read(&games[0])["matchGames"], ids);
    go(&app, &games);
    assert_eq!(minutes(&app, &games), [3, 3]);
    assert_eq!(app.read(&games[0])["standing"]["moves"], 1);
}

#[test]
fn a_finished_round_opens_whole_at_a_launch_and_game_by_game_from_history() {
    let app = App::new();
    let games = round(&app, [ME, GUEST]);
    games.iter().for_each(|game| drop(app.win(game)));
    let app = app.relaunch(|_| {});
    assert!(app.read(&games[0])["matchGames"].is_array());
    assert_eq!(tally(&app), [1, 0]);
    show(&app, &[], true);
    assert!(app.read(&games[0])["matchGames"].is_null());
}

#[test]
fn the_tally_follows_the_same_two_over_rematches_and_changes_of_seat() {
    let app = App::new();
    let sam = add_player(&app, "Sam", false);
    app.win(&round(&app, [ME, sam])[1]);
    round(&app, [ME, sam]);
    app.win(&round(&app, [ME, sam])[1]);
    round(&app, [sam, ME]);
    assert_eq!(tally(&app), [2, 0]);
    // The round that nobody touched has left nothing.
    assert_eq!([history_of(&app, ME), history_of(&app, sam)], [["gaveUp", "gaveUp"], ["won", "won"]]);
    round(&app, [sam, GUEST]);
    assert_eq!(tally(&app), [0, 0]);
}

#[test]
fn ending_a_match_keeps_what_a_player_played_and_nothing_of_a_guest() {
    let app = App::new();
    app.win(&round(&app, [ME, GUEST])[1]);
    for game in round(&app, [ME, GUEST]) {
        app.tap(&game, to_and_fro(&game).take(1));
    }
    for _twice in 0..2 {
        app.call("end_match", json!({}));
        assert_eq!((the_match(&app), app.rows("games")), (Value::Null, 2));
    }
    assert_eq!(history_of(&app, ME), ["gaveUp", "gaveUp"]);
}

#[test]
fn a_match_goes_with_its_photo_a_game_or_a_player_and_the_next_starts_afresh() {
    for deletion in ["delete_pictures", "delete_game", "delete_player"] {
        let app = App::new();
        let sam = add_player(&app, "Sam", false);
        let [mine, _] = round(&app, [ME, sam]);
        app.win(&mine);
        show(&app, &[], true);
        app.call(deletion, json!({ "pictures": [mine["picture"]], "game": mine["id"], "player": sam }));
        assert_eq!(the_match(&app), Value::Null, "{deletion}");
        assert!(app.read(&round(&app, [ME, GUEST])[0])["matchGames"].is_array());
        assert_eq!(tally(&app), [0, 0]);
        assert_eq!(app.rows("games"), if deletion == "delete_game" { 2 } else { 3 }, "{deletion}");
    }
}

#[test]
fn undoing_the_deletion_of_a_game_brings_its_match_back() {
    let app = App::new();
    let [mine, _] = round(&app, [ME, GUEST]);
    app.win(&mine);
    app.call("delete_game", json!({ "game": mine["id"] }));
    app.call("undo_delete_game", json!({}));
    assert_eq!(tally(&app), [1, 0]);
}

#[test]
fn a_match_that_cannot_start_leaves_the_last_one_alone() {
    let app = App::new();
    round(&app, [ME, GUEST]);
    let before = the_match(&app);
    assert_eq!(try_start(&app, small(&app), [ME, ME], "none").unwrap_err(), "outOfStep");
    assert_eq!(try_start(&app, small(&app), [ME, 99], "none").unwrap_err(), "missing");
    assert_eq!(try_start(&app, setup(json!("gone"), 3, "full"), [ME, GUEST], "none").unwrap_err(), "missing");
    assert_eq!(the_match(&app), before);
}

#[test]
fn a_backup_made_in_mid_match_restores_without_a_stray_game_on_home() {
    let app = App::new();
    let [mine, guests] = round(&app, [ME, GUEST]);
    app.tap(&mine, to_and_fro(&mine).take(1));
    app.win(&guests);
    let other = App::new();
    other.restore(app.back_up()).unwrap();
    assert_eq!(other.call("home", json!({}))["unfinished"], json!([]));
    round(&other, [ME, GUEST]);
    assert_eq!((history_of(&other, ME), other.rows("games")), (vec![json!("gaveUp")], 3));
}

#[test]
fn every_head_start_is_nearer_to_the_picture_and_never_on_it() {
    let app = App::new();
    let picture = app.pick(photo(0)).unwrap();
    for (side, level) in [(3, "gentle"), (3, "full"), (4, "medium"), (5, "full"), (10, "gentle")] {
        for (head_start, most_left) in [("small", 0.85), ("medium", 0.6), ("large", 0.35)] {
            let games = try_start(&app, setup(picture.clone(), side, level), [ME, GUEST], head_start);
            let [whole, ahead] = games.unwrap().each_ref().map(board_of);
            assert!((1..whole.distance().0).contains(&ahead.distance().0), "{whole} and {ahead}");
            if side == 5 {
                let left = f64::from(coach::moves(&ahead).0) / f64::from(coach::moves(&whole).0);
                assert!(left < most_left, "{head_start} leaves {left} of {whole}");
            }
        }
    }
}

#[test]
fn a_head_start_is_suggested_for_the_slower_player_or_else_for_a_child() {
    let app = App::new();
    let kit = add_player(&app, "Kit", true);
    let suggestion = |players: [u64; 2]| app.call("suggest_head_starts", json!({ "players": players }));
    assert_eq!(suggestion([ME, GUEST]), json!(["none", "none"]));
    assert_eq!(suggestion([kit, ME]), json!(["large", "none"]));

    let [mine, kits] = round(&app, [ME, kit]);
    pass(&app, 600);
    app.win(&kits);
    pass(&app, 700);
    app.win(&mine);
    assert_eq!(suggestion([kit, ME]), json!(["none", "medium"]));
}
