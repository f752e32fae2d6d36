//! What each released schema saved opens whole.

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::support::{App, copy_fixture};

fn parts(list: &Value, names: &[&str]) -> Value {
    let entries = list.as_array().unwrap().iter();
    entries.map(|entry| names.iter().map(|name| entry[name].clone()).collect::<Value>()).collect()
}

#[test]
fn version_1_gains_modes_levels_and_a_history() {
    let folder = copy_fixture("version-1");
    let database = Connection::open(folder.path().join("photoslide.db")).unwrap();
    database.execute("UPDATE games SET status = 'gave up' WHERE id = 3", []).unwrap();
    drop(database);

    let app = App::in_folder(folder.path());
    let history = app.call("history", json!({}));
    assert_eq!(
        parts(&history["games"], &["id", "status", "moves", "timeMs", "level", "mode"]),
        json!([[3, "gaveUp", 6, 4010, "full", { "kind": "free" }]])
    );
    let replay = app.call("replay", json!({ "game": 3 }));
    assert_eq!(
        parts(&json!([replay]), &["taps", "timesMs", "timed"]),
        json!([[[8, 6, 9, 11], [1002, 2005, 3007, 4010], false]])
    );
    let games = json!([4, 5].map(|id| app.open(&json!({ "id": id }))));
    assert_eq!(
        parts(&games, &["mode", "race", "played", "slidesLost"]),
        json!([[{ "kind": "race" }, true, 4, false], [{ "kind": "free" }, false, 4, false]])
    );
    assert_eq!(
        parts(&app.call("records", json!({}))[0]["levels"], &["level", "wins", "best"]),
        json!([["full", 2, { "moves": 19, "timeMs": 127 }]])
    );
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
fn version_2_answers_as_it_did_when_it_was_saved() {
    let folder = copy_fixture("version-2");
    let app = App::in_folder(folder.path());
    let calls = std::fs::read(format!("{}/version-2.json", crate::support::FIXTURES)).unwrap();
    let calls: Vec<Value> = serde_json::from_slice(&calls).unwrap();
    assert!(!calls.is_empty());
    for call in calls {
        let answer = app.call(call["command"].as_str().unwrap(), call["arguments"].clone());
        assert!(holds(&answer, &call["answer"]), "{call}\ngave {answer}");
    }
}
