//! Saves that would take too long to play.

use serde_json::Value;

use crate::support::{App, database, to_and_fro};

fn edit(app: App, statements: &str) -> App {
    app.relaunch(|folder| {
        database(folder).execute_batch(statements).unwrap();
    })
}

/// A game whose first two slides, which undo each other, are repeated up to `slides`.
pub fn long_game(slides: u32) -> (App, Value) {
    let app = App::new();
    let game = app.start(4, "full");
    app.tap(&game, to_and_fro(&game).take(2));
    let repeat = format!(
        "WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < {slides})
         INSERT INTO slides SELECT game, n, slide, n FROM numbers, slides WHERE position = n % 2;
         UPDATE games SET played = {slides}, moves = {slides};"
    );
    (edit(app, &repeat), game)
}

/// An app with this many won games beside one that goes on, each of 100 slides.
pub fn with_ended_games(ended: u32) -> App {
    let copy = format!(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {ended})
         INSERT INTO puzzles (id, picture, crop, start, mode) SELECT n, picture, crop, start, mode FROM numbers, puzzles;
         INSERT INTO games (id, puzzle, kept, played, moves, status, played_at, ended_at)
         SELECT id, id, 1, 100, 100, 'won', id, id FROM puzzles WHERE id <= {ended};
         INSERT INTO slides SELECT id, position, slide, position FROM games, slides WHERE id <= {ended};
         INSERT INTO results (game, size, level, moves, elapsed_ms, assisted, won_at)
         SELECT id, '4x4', 'full', moves, id, 0, ended_at FROM games WHERE id <= {ended};"
    );
    edit(long_game(100).0, &copy)
}
