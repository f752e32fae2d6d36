//! Real kills. Each test starts itself again as the victim, which is told its part by a variable.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use photoslide_puzzle::Game;
use photoslide_store::Store;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::support::{App, copy_fixture};

const VICTIM: &str = "PHOTOSLIDE_VICTIM";
const SAYS: &str = "victim: ";

/// Runs this test as the victim, kills it `delay` after its first word, and returns all that it said.
fn kill_victim(part: &str, delay: Duration) -> Vec<String> {
    let mut victim = Command::new(env::current_exe().unwrap())
        .args([thread::current().name().unwrap(), "--exact", "--nocapture"])
        .env(VICTIM, part)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut words = lines.filter_map(|line| Some(line.split_once(SAYS)?.1.to_owned()));
    let first = words.next().expect("the victim starts");
    // Not a wait for anything: this is what spreads the kills over every moment of the work.
    thread::sleep(delay);
    victim.kill().unwrap();
    victim.wait().unwrap();
    [first].into_iter().chain(words).collect()
}

/// Makes the action that has this number, and returns it as the page would send it.
fn step(game: &mut Game, number: u64) -> Value {
    let mut random = StdRng::seed_from_u64(number);
    loop {
        match random.random_range(0..24) {
            16..22 if game.undo().is_some() => return json!("undo"),
            22.. if game.redo().is_some() => return json!("redo"),
            cell if game.slide_from(cell).is_some() => return json!({ "slide": cell }),
            _ => {}
        }
    }
}

fn saved_game(folder: &Path) -> Game {
    let (store, aside) = Store::open(folder).unwrap();
    assert_eq!(aside, None);
    store.game::<Value>(1).unwrap().attempt.game().clone()
}

#[test]
fn a_thousand_random_kills_lose_no_answered_action() {
    if let Ok(part) = env::var(VICTIM) {
        let (first, folder) = part.split_once(' ').unwrap();
        let (mut game, app) = (saved_game(folder.as_ref()), App::in_folder(folder.as_ref()));
        app.open(&json!({ "id": 1 }));
        for (number, sequence) in (first.parse::<u64>().unwrap()..).zip(0..) {
            app.call("act", json!({ "game": 1, "sequence": sequence, "action": step(&mut game, number) }));
            println!("{SAYS}answered");
        }
    }
    let app = App::new();
    app.start(4, "full");
    app.relaunch(|folder| {
        let (mut game, mut steps, mut random) = (saved_game(folder), 0, StdRng::seed_from_u64(1));
        for _ in 0..1000 {
            let delay = Duration::from_micros(random.random_range(0..4000));
            for _answered in kill_victim(&format!("{steps} {}", folder.display()), delay) {
                step(&mut game, steps);
                steps += 1;
            }
            let saved = saved_game(folder);
            if saved != game {
                // One more may have been saved and not yet answered.
                step(&mut game, steps);
                steps += 1;
            }
            assert_eq!(saved, game);
        }
    });
}

#[test]
fn a_kill_during_the_migration_loses_nothing() {
    if let Ok(folder) = env::var(VICTIM) {
        println!("{SAYS}opening");
        let _store = Store::open(folder.as_ref()).unwrap();
        println!("{SAYS}opened");
        loop {
            thread::park();
        }
    }
    const CONTENTS: &str = "SELECT json_array(
        (SELECT json_group_array(json_array(id, picture, crop, start, race, par, played, elapsed_ms, status,
            assisted, played_at)) FROM games),
        (SELECT group_concat(game || slide || position) FROM slides),
        (SELECT json_group_array(json_array(game, size, moves, elapsed_ms, par, assisted, won_at)) FROM results),
        (SELECT json_group_object(id, kept) FROM pictures),
        (SELECT json_group_object(name, json) FROM named_values))";
    let connect = |folder: &Path| Connection::open(folder.join("photoslide.db")).unwrap();
    let contents =
        |folder: &Path| connect(folder).query_row(CONTENTS, [], |row| row.get::<_, String>(0)).unwrap();
    let old = copy_fixture("version-1");
    connect(old.path())
        .execute_batch(
            "WITH RECURSIVE copies (id) AS (SELECT 10 UNION ALL SELECT id + 1 FROM copies WHERE id < 2000)
             INSERT INTO games SELECT copies.id, picture, crop, start, race, par, played, elapsed_ms, status,
                 assisted, played_at FROM copies, games WHERE games.id = 3;
             INSERT INTO slides SELECT id, position, slide FROM games, slides WHERE id >= 10 AND game = 3;",
        )
        .unwrap();
    let expected = contents(old.path());
    let fresh_copy = || {
        let folder = copy_fixture("version-1");
        fs::copy(old.path().join("photoslide.db"), folder.path().join("photoslide.db")).unwrap();
        folder
    };
    let (folder, start) = (fresh_copy(), Instant::now());
    Store::open(folder.path()).unwrap();
    let migration = start.elapsed();

    let mut interrupted = 0;
    for part in 0..20 {
        let folder = fresh_copy();
        interrupted +=
            usize::from(kill_victim(folder.path().to_str().unwrap(), migration * part / 16).len() == 1);
        let (store, aside) = Store::open(folder.path()).unwrap();
        assert_eq!((aside, store.summary::<Value>(2000).unwrap().moves.0), (None, 6));
        drop(store);
        assert!(contents(folder.path()) == expected);
    }
    assert!(interrupted > 0);
}
