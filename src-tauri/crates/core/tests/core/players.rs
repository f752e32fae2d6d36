use serde_json::{Value, json};

use crate::{
    journey::{next, start, win_at_par},
    support::{App, every_row, field, photo, setup, to_and_fro},
};

const FIRST: i64 = 1;

fn save(app: &App, player: Value, name: &str, is_child: bool) -> Result<Value, String> {
    app.try_call("save_player", json!({ "player": player, "name": name, "colour": 2, "isChild": is_child }))
}

pub fn add(app: &App, name: &str, is_child: bool) -> Value {
    save(app, Value::Null, name, is_child).unwrap()
}

/// Returns their settings.
pub fn switch(app: &App, player: &Value) -> Value {
    app.call("switch_player", json!({ "player": player }))
}

/// How many unfinished games, ended games, records and solved pictures the current player has, and their next step.
fn belongings(app: &App) -> Value {
    let (home, count) = (app.call("home", json!({})), |list: &Value| list.as_array().unwrap().len());
    let solved = field(&home["album"], "solved").into_iter().filter(|solved| *solved == true).count();
    let (ended, records) = (app.call("history", json!({})), app.call("records", json!({})));
    json!([count(&home["unfinished"]), count(&ended["games"]), count(&records), solved, next(app)])
}

/// Leaves the current player with [`PLAYED`].
fn play(app: &App) {
    app.win(&app.start(3, "full"));
    win_at_par(app, &start(app, None));
    app.start(4, "full");
    app.leave();
}

const PLAYED: [u32; 5] = [1, 2, 1, 2, 2];
const NEW: [u32; 5] = [0, 0, 0, 0, 1];

/// Dad, who has played, and Ana, who is the current player.
fn family() -> (App, Value) {
    let app = App::new();
    app.call("save_settings", json!({ "settings": { "numbers": true, "language": "ko" } }));
    play(&app);
    save(&app, json!(FIRST), "Dad", false).unwrap();
    let ana = add(&app, "Ana", false);
    switch(&app, &ana);
    (app, ana)
}

#[test]
fn each_player_has_their_own_games_and_settings_and_they_share_the_album() {
    let (app, ana) = family();
    let app = app.relaunch(|_| ());
    let launch = app.call("launch", json!({}));
    let settings = ["numbers", "language", "name"].map(|name| launch["settings"][name].clone());
    assert_eq!((json!(settings), &launch["live"]["player"]), (json!([false, "ko", "Ana"]), &ana));
    assert_eq!((belongings(&app), app.album().len()), (json!(NEW), 1));

    assert_eq!(switch(&app, &json!(FIRST))["numbers"], true);
    assert_eq!(belongings(&app), json!(PLAYED));
}

#[test]
fn one_players_daily_help_and_best_are_not_anothers() {
    let (app, ana) = family();
    let daily = || app.call("start_daily", json!({ "date": "2027-01-04" }));
    let anas = app.open(&daily());
    app.call("help_seen", json!({ "game": anas["id"] }));
    app.win(&anas);
    assert_eq!(app.win(&app.start(3, "full"))["newBest"], Value::Null);

    switch(&app, &json!(FIRST));
    let dads = daily();
    assert_eq!(
        (&dads["standing"]["status"], &dads["standing"]["assisted"]),
        (&json!("playing"), &json!(false))
    );
    switch(&app, &ana);
    assert_eq!(daily()["id"], anas["id"]);
}

#[test]
fn deleting_a_player_takes_only_what_is_theirs() {
    let (app, ana) = family();
    play(&app);
    assert_eq!(app.try_call("delete_player", json!({ "player": ana })), Err("outOfStep".into()));
    app.call("delete_player", json!({ "player": FIRST }));
    assert_eq!((belongings(&app), app.album().len()), (json!(PLAYED), 1));
    assert_eq!(["players", "games", "results", "steps"].map(|table| app.rows(table)), [1, 3, 1, 1]);
    assert_eq!(app.try_call("switch_player", json!({ "player": FIRST })), Err("missing".into()));

    app.call("delete_everything", json!({}));
    assert_eq!((&app.live()["player"], &app.live()["players"][0]["name"]), (&json!(FIRST), &json!("")));
    assert_eq!((belongings(&app), app.rows("sittings")), (json!(NEW), 0));
}

#[test]
fn a_player_needs_a_name_of_their_own_and_a_device_a_grown_up() {
    let (app, ana) = family();
    assert_eq!(save(&app, Value::Null, " \u{200b}", false), Err("badName".into()));
    assert_eq!(save(&app, Value::Null, " dad ", false), Err("nameTaken".into()));
    assert_eq!(save(&app, ana, "Ana", true), Err("outOfStep".into()));
    (3..=8).for_each(|number| _ = add(&app, &format!("<b>{number}"), false));
    assert_eq!(save(&app, Value::Null, "Ninth", false), Err("tooManyPlayers".into()));
}

#[test]
fn a_child_can_play_and_nothing_else() {
    let (app, ana) = family();
    let picture = app.pick(photo(0)).unwrap();
    switch(&app, &add(&app, "Mia", true));
    let app = app.relaunch(|_| ());
    app.call("launch", json!({}));
    let game = start(&app, Some(5));
    app.tap(&game, to_and_fro(&game).take(1));
    app.leave();
    let before = every_row(&app.folder);
    for (command, arguments) in [
        ("delete_pictures", json!({ "pictures": [picture] })),
        ("delete_game", json!({ "game": game["id"] })),
        ("delete_player", json!({ "player": ana })),
        ("delete_everything", json!({})),
        ("save_settings", json!({ "settings": { "sounds": false } })),
        ("share", json!({ "text": "hello" })),
        ("make_backup", json!({ "date": "2027-01-01" })),
        ("take_arrival", json!({})),
        ("start_game", json!({ "setup": setup(picture, 5, "full"), "chosen": true })),
    ] {
        assert_eq!(app.try_call(command, arguments), Err("notForChildren".into()), "{command}");
    }
    assert_eq!(every_row(&app.folder), before);
}

#[test]
fn a_backup_carries_every_player() {
    let (app, _) = family();
    play(&app);
    add(&app, "Mia", true);
    let (backup, other) = (app.back_up(), App::new());
    for _ in 0..2 {
        other.restore(backup.clone()).unwrap();
        assert_eq!(every_row(&other.folder), every_row(&app.folder));
    }
    assert_eq!(field(&other.live()["players"], "isChild"), [false, false, true]);
}

#[test]
fn two_devices_first_players_stay_two_people_and_namesakes_become_one() {
    let ((tablet, _), phone) = (family(), App::new());
    play(&tablet);
    save(&phone, json!(FIRST), "Mum", false).unwrap();
    let ana = add(&phone, "Ana", false);
    for _ in 0..2 {
        phone.restore(tablet.back_up()).unwrap();
    }
    let players = phone.live()["players"].take();
    let dad = players.as_array().unwrap().iter().find(|player| player["name"] == "Dad").unwrap();
    assert_eq!((field(&players, "id").len(), belongings(&phone)), (3, json!(NEW)));
    for player in [&dad["id"], &ana] {
        switch(&phone, player);
        assert_eq!(belongings(&phone), json!(PLAYED));
    }
}

#[test]
fn a_player_who_was_renamed_since_a_backup_is_not_doubled() {
    let (app, _) = family();
    let backup = app.back_up();
    save(&app, json!(FIRST), "Sam", false).unwrap();
    app.restore(backup).unwrap();
    assert_eq!(field(&app.live()["players"], "name"), ["Sam", "Ana"]);
}
