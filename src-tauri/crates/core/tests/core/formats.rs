//! What each released schema saved opens whole.

use std::fs;

use serde_json::{Value, json};

use crate::support::{App, FIXTURES, copy_fixture, database, field, to_and_fro};

fn parts(list: &Value, names: &[&str]) -> Value {
    let entries = list.as_array().unwrap().iter();
    entries.map(|entry| names.iter().map(|name| entry[name].clone()).collect::<Value>()).collect()
}

fn expected(name: &str) -> Value {
    serde_json::from_slice(&fs::read(format!("{FIXTURES}/{name}.json")).unwrap()).unwrap()
}

/// Later versions may add fields, but not change these.
fn holds(answer: &Value, expected: &Value) -> bool {
    match (answer, expected) {
        (_, Value::Object(fields)) => fields.iter().all(|(name, field)| holds(&answer[name], field)),
        (Value::Array(answers), Value::Array(items)) => {
            answers.len() == items.len()
                && answers.iter().zip(items).all(|(answer, item)| holds(answer, item))
        }
        (Value::Number(answer), Value::Number(expected)) => answer.as_f64() == expected.as_f64(),
        _ => answer == expected,
    }
}

#[test]
fn version_1_gains_modes_levels_and_a_history() {
    let folder = copy_fixture("version-1");
    database(folder.path()).execute("UPDATE games SET status = 'gave up' WHERE id = 3", []).unwrap();

    let app = App::in_folder(folder.path());
    let history = app.call("history", json!({}))["games"].take();
    assert_eq!(
        parts(&history, &["status", "moves", "timeMs", "level", "mode"]),
        json!([["gaveUp", 6, 4010, "full", { "kind": "free" }]])
    );
    assert_eq!(
        parts(&json!([app.read(&history[0])]), &["trail", "par"]),
        json!([[[5, 8, 6, 9, 11, 2, 0], 38]])
    );
    assert_eq!(app.call("slide_times", json!({ "game": history[0]["id"] })), json!([1002, 2005, 3007, 4010]));

    let query = "SELECT json_extract(json, '$.race.game') FROM named_values WHERE name = 'room'";
    let race: i64 = database(folder.path()).query_row(query, [], |row| row.get(0)).unwrap();
    // Leaving the screen deletes what is unused, which the room's race and picture are not.
    app.leave();
    let games = json!(
        [json!({ "id": race }), app.call("home", json!({}))["unfinished"][0].take()]
            .map(|game| app.read(&game))
    );
    assert_eq!(
        parts(&games, &["mode", "played", "slidesLost", "pictureMissing"]),
        json!([[{ "kind": "race" }, 4, false, false], [{ "kind": "free" }, 4, false, false]])
    );
    assert_eq!(
        parts(&app.call("records", json!({})), &["level", "wins", "best"]),
        json!([["full", 2, { "moves": 19, "timeMs": 127 }]])
    );
}

#[test]
fn each_later_version_answers_as_it_did_when_it_was_saved() {
    for fixture in ["version-2", "version-2-app", "version-3", "version-4"] {
        let folder = copy_fixture(fixture);
        let app = App::in_folder(folder.path());
        let calls = expected(fixture);
        assert!(calls.as_array().unwrap().len() > 5);
        for call in calls.as_array().unwrap() {
            let answer = app.call(call["command"].as_str().unwrap(), call["arguments"].clone());
            assert!(holds(&answer, &call["answer"]), "{fixture}: {call}\ngave {answer}");
        }
    }
}

/// Version 2 played again under the same id, and left the ended game behind as a copy.
#[test]
fn version_2s_results_and_solutions_find_the_games_that_it_copied() {
    let folder = copy_fixture("version-2");
    let bookmark = json!([{
        "game": 2,
        "board": "1 0 3/4 5 6/2 7 8",
        "short": null,
        "place": { "method": "human", "short": 2, "human": 5 },
    }]);
    database(folder.path())
        .execute_batch(&format!(
            "INSERT INTO games SELECT id + 10, picture, crop, start, race, par, played, elapsed_ms, status, assisted,
                 played_at, mode, level, moves, method_moves, ended_at FROM games WHERE id < 3;
             INSERT INTO slides SELECT game + 10, position, slide, elapsed_ms FROM slides WHERE game < 3;
             DELETE FROM slides WHERE game < 3;
             UPDATE games SET status = 'playing', played = 0, moves = 0, ended_at = NULL WHERE id < 3;
             INSERT INTO named_values VALUES ('solution bookmarks', '{bookmark}');"
        ))
        .unwrap();

    let app = App::in_folder(folder.path());
    let history = app.call("history", json!({}))["games"].take();
    let place = app.call("solution_place", json!({ "game": history[0]["id"] }));
    assert_eq!(place, json!({ "method": "coach", "short": 2, "coach": 5 }));
    assert_eq!(app.read(&history[1])["standing"]["best"]["moves"], history[1]["moves"]);
    assert_eq!(field(&app.call("home", json!({}))["unfinished"], "moves"), [1, 0, 0]);
    assert_eq!((app.rows("games"), app.rows("puzzles"), app.rows("help")), (5, 3, 2));
}

#[test]
fn version_2s_two_copies_of_a_kept_challenge_become_one() {
    let folder = copy_fixture("version-2-app");
    let keep = "UPDATE named_values SET json = json_set(json, '$.kept', '1546bf3ff2522e95') WHERE name GLOB 'challenge a9*'";
    database(folder.path()).execute(keep, []).unwrap();
    let app = App::in_folder(folder.path());
    app.call("launch", json!({}));
    let won = app.call("history", json!({}))["games"][0].take();
    assert_eq!(won["picture"], "1546bf3ff2522e95");
    assert_eq!(app.call("challenge_of", json!({ "game": won["id"] }))["kept"], true);
    assert!(!folder.path().join("pictures/s7e60649e6366bf3c.jpg").exists());
}

#[test]
fn values_that_version_2_could_not_read_do_not_stop_the_migration() {
    for damage in ["{", "[1, \"two\", {}]", "\"three\"", "null"] {
        let folder = copy_fixture("version-2-app");
        let old = database(folder.path());
        old.execute_batch("INSERT INTO named_values VALUES ('room', ''), ('solution bookmarks', '')")
            .unwrap();
        old.execute("UPDATE named_values SET json = ?", [damage]).unwrap();
        drop(old);
        let app = App::in_folder(folder.path());
        assert_eq!(app.call("launch", json!({}))["notices"], json!([]), "{damage}");
        let game = app.read(&app.call("home", json!({}))["unfinished"][0]);
        assert_eq!((app.rows("games"), &app.tap(&game, to_and_fro(&game).take(1))["moves"]), (10, &json!(9)));
    }
}
