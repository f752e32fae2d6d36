//! What the player deletes is gone, from the files too.

use std::{fs, path::Path, sync::atomic::Ordering};

use serde_json::{Value, json};

use crate::support::{App, copy_fixture, every_row, field, photo, to_and_fro};

/// Whether any file holds these bytes, as it lies on the disk.
pub fn is_anywhere_in(folder: &Path, bytes: &[u8]) -> bool {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).any(|path| match path.is_dir() {
        true => is_anywhere_in(&path, bytes),
        false => fs::read(path).unwrap().windows(bytes.len()).any(|window| window == bytes),
    })
}

fn middle_of(app: &App, picture: &Value) -> Vec<u8> {
    let jpeg = app.picture(&format!("picture-{}", picture.as_str().unwrap())).unwrap();
    jpeg[jpeg.len() * 3 / 4..][..32].to_vec()
}

fn challenges(app: &App) -> [Value; 2] {
    [app.call("history", json!({}))["games"][0].take(), app.call("home", json!({}))["unfinished"][1].take()]
}

#[test]
fn a_challenges_picture_name_and_note_go_with_its_last_game() {
    let folder = copy_fixture("version-2-app");
    let app = App::in_folder(folder.path());
    let games = challenges(&app);
    let mut traces = vec![b"Otter".to_vec(), b"Note 4".to_vec(), b"Note 5".to_vec()];
    traces.extend(games.iter().map(|game| middle_of(&app, &game["picture"])));
    assert!(traces.iter().all(|trace| is_anywhere_in(&app.folder, trace)));

    let again = app.play_again(&games[0]);
    let delete = |game: &Value| app.call("delete_game", json!({ "game": game["id"] }));
    assert_eq!([&games[0], &again, &games[1]].map(delete), [false, true, true]);
    assert!(!traces.iter().any(|trace| is_anywhere_in(&app.folder, trace)));
    assert!(app.phone.has_forgotten_shared.load(Ordering::Relaxed));
}

#[test]
fn a_sent_picture_can_be_found_and_deleted() {
    let folder = copy_fixture("version-2-app");
    let app = App::in_folder(folder.path());
    let [won, unfinished] = challenges(&app);
    let sent = crate::sets::sent(&app);
    assert_eq!(
        sent,
        json!([{ "id": unfinished["picture"], "veiled": true }, { "id": won["picture"], "veiled": false }])
    );
    let trace = middle_of(&app, &won["picture"]);
    app.call("delete_pictures", json!({ "pictures": [won["picture"]] }));
    assert_eq!(app.call("history", json!({}))["games"][0]["picture"], Value::Null);
    assert!(!is_anywhere_in(&app.folder, &trace) && app.picture(&format!("board-{}", won["id"])).is_none());
}

#[test]
fn the_last_deletion_of_a_game_can_be_undone() {
    let folder = copy_fixture("version-2-app");
    let app = App::in_folder(folder.path());
    let (games, before) = (challenges(&app), every_row(&app.folder));
    for game in &games {
        app.call("delete_game", json!({ "game": game["id"] }));
        app.call("undo_delete_game", json!({}));
        assert_eq!(app.read(game)["pictureMissing"], false);
        assert!(every_row(&app.folder) == before);
    }
    assert_eq!(app.try_call("undo_delete_game", json!({})).unwrap_err(), "missing");
    app.call("delete_game", json!({ "game": games[0]["id"] }));
    app.call("delete_pictures", json!({ "pictures": app.album() }));
    assert_eq!(app.try_call("undo_delete_game", json!({})).unwrap_err(), "missing");
}

#[test]
fn a_day_whose_photo_is_deleted_moves_to_another_picture_unless_it_was_won() {
    let app = App::new();
    app.add_all([photo(0), photo(200)]);
    let [won, begun] =
        ["2027-02-01", "2027-02-02"].map(|date| app.call("start_daily", json!({ "date": date })));
    app.win(&won);
    app.tap(&begun, to_and_fro(&begun).take(2));
    app.call("delete_pictures", json!({ "pictures": [won["picture"], begun["picture"]] }));

    for (game, status, is_missing) in [(won, "won", true), (begun, "playing", false)] {
        let now = app.read(&game);
        assert_eq!(json!([now["pictureMissing"], now["standing"]["status"]]), json!([is_missing, status]));
    }
    let day = app.call("calendar", json!({ "month": "2027-02" }))[0].take();
    assert_eq!(json!([day["status"], day["picture"]]), json!(["won", null]));
    let home = app.call("home", json!({}));
    assert_eq!(
        (field(&home["unfinished"], "moves"), field(&home["album"], "solved")),
        (vec![json!(2)], vec![json!(false); 12])
    );
}

#[test]
fn deleting_everything_leaves_what_a_first_launch_finds() {
    let folder = copy_fixture("version-2-app");
    fs::create_dir(folder.path().join("damaged-2")).unwrap();
    fs::write(folder.path().join("damaged-2/photoslide.db"), "Otter").unwrap();
    let (app, fresh) = (App::in_folder(folder.path()), App::new());
    let trace = middle_of(&app, &app.album()[0]);
    let settings = app.call("delete_everything", json!({}));
    assert_eq!(settings, fresh.call("launch", json!({}))["settings"]);
    assert!(every_row(&app.folder).len() == 1 && app.me() != fresh.me());
    for trace in [&trace, "Otter".as_bytes(), "수달".as_bytes(), b"2477c44fd86062dc"] {
        assert!(!is_anywhere_in(&app.folder, trace));
    }
    assert_eq!(app.win(&app.start(3, "gentle"))["status"], "won");
}

#[test]
fn an_old_name_is_gone_from_the_files() {
    let app = App::new();
    for name in ["Otter the Long-Named", "Fox"] {
        app.call("save_settings", json!({ "settings": { "name": name } }));
    }
    assert!(is_anywhere_in(&app.folder, b"Fox") && !is_anywhere_in(&app.folder, b"Otter"));
}
