use std::time::{Duration, Instant};

use photoslide_puzzle::{Attempt, Board, Game, Moves, Status};
use rusqlite::{Row, params};
use serde::{Serialize, de::DeserializeOwned};

use crate::{Result, Store, StoreError, results, timestamp, values::to_json};

/// A game as it is stored. `Crop` is how its picture is framed, which the store keeps without reading.
#[derive(Clone, Debug)]
pub struct SavedGame<Crop> {
    pub id: u32,
    pub picture: String,
    pub crop: Crop,
    pub race: bool,
    pub par: Option<Moves>,
    pub attempt: Attempt,
}

impl Store {
    /// Adds a game and returns its id. Ended solo games make way for it; unfinished ones stay.
    pub fn add_game(
        &mut self,
        picture: &str,
        crop: &impl Serialize,
        start: &Board,
        race: bool,
    ) -> Result<u32> {
        let transaction = self.database.transaction()?;
        transaction.execute("DELETE FROM games WHERE status != 'playing' AND NOT race", [])?;
        let id = transaction.query_row(
            "INSERT INTO games (picture, crop, start, race, played_at) VALUES (?, ?, ?, ?, ?) RETURNING id",
            params![picture, to_json(crop)?, start.to_string(), race, timestamp()],
            |row| row.get(0),
        )?;
        transaction.commit()?;
        Ok(id)
    }

    pub fn game<Crop: DeserializeOwned>(&self, id: u32) -> Result<SavedGame<Crop>> {
        let mut query = self.database.prepare_cached(
            "SELECT *, (SELECT group_concat(slide, '' ORDER BY position) FROM slides WHERE game = id) AS log
             FROM games WHERE id = ?",
        )?;
        query.query_row([id], |row| Ok(read_game(row)))?.ok_or(StoreError::Damaged)
    }

    /// The solo games that can go on, last played first. A damaged one does not hide the others.
    pub fn unfinished_games<Crop: DeserializeOwned>(&self) -> Result<Vec<SavedGame<Crop>>> {
        let mut query = self.database.prepare(
            "SELECT id FROM games WHERE status = 'playing' AND NOT race ORDER BY played_at DESC, id DESC",
        )?;
        let games = query.query_map([], |row| row.get(0))?.map(|id| self.game(id?));
        games.filter(|game| !matches!(game, Err(StoreError::Damaged))).collect()
    }

    /// Saves a game after one action, hint, restart or pause, so at most its newest slide is unsaved.
    /// The slide that wins a solo game also records the result.
    pub fn save_game<Crop>(&mut self, saved: &SavedGame<Crop>, now: Instant) -> Result<()> {
        let (id, attempt, game) = (saved.id, &saved.attempt, saved.attempt.game());
        let played = game.played().len() as i64;
        let transaction = self.database.transaction()?;
        let was: String =
            transaction.query_row("SELECT status FROM games WHERE id = ?", [id], |row| row.get(0))?;
        transaction.execute(
            "UPDATE games SET par = ?, played = ?, elapsed_ms = ?, status = ?, assisted = ?, played_at = ?
             WHERE id = ?",
            params![
                saved.par.map(|par| par.0),
                played,
                attempt.elapsed(now).as_millis() as i64,
                status_name(attempt.status()),
                attempt.is_assisted(),
                timestamp(),
                id
            ],
        )?;
        let length = played + game.undone().len() as i64;
        transaction.execute("DELETE FROM slides WHERE game = ? AND position >= ?", (id, length))?;
        if let Some(slide) = game.played().last() {
            let row = (id, played - 1, slide.to_string());
            transaction.execute("INSERT OR REPLACE INTO slides VALUES (?, ?, ?)", row)?;
        }
        if attempt.status() == Status::Won && was != status_name(Status::Won) && !saved.race {
            results::record(&transaction, id, game)?;
        }
        Ok(transaction.commit()?)
    }

    pub fn delete_game(&mut self, id: u32) -> Result<()> {
        self.database.execute("DELETE FROM games WHERE id = ?", [id])?;
        Ok(())
    }
}

fn status_name(status: Status) -> &'static str {
    match status {
        Status::Playing => "playing",
        Status::Won => "won",
        Status::GaveUp => "gave up",
    }
}

fn read_game<Crop: DeserializeOwned>(row: &Row) -> Option<SavedGame<Crop>> {
    let text = |column| row.get::<_, Option<String>>(column).ok().map(Option::unwrap_or_default);
    let played: u32 = row.get("played").ok()?;
    let game =
        Game::resume(text("start")?.parse().ok()?, &text("log")?.parse().ok()?, played as usize).ok()?;
    let elapsed = Duration::from_millis(row.get::<_, i64>("elapsed_ms").ok()?.try_into().ok()?);
    let gave_up = text("status")? == status_name(Status::GaveUp);
    Some(SavedGame {
        id: row.get("id").ok()?,
        picture: text("picture")?,
        crop: serde_json::from_str(&text("crop")?).ok()?,
        race: row.get("race").ok()?,
        par: row.get::<_, Option<u32>>("par").ok()?.map(Moves),
        attempt: Attempt::resume(game, elapsed, gave_up, row.get("assisted").ok()?),
    })
}

#[cfg(test)]
mod tests {
    use photoslide_puzzle::Action;

    use super::*;

    #[test]
    fn a_full_disk_is_named_and_loses_no_saved_slide() {
        let folder = tempfile::tempdir().unwrap();
        let (mut store, _) = Store::open(folder.path()).unwrap();
        let id = store.add_game("reef", &(), &"5 6 8/3 0 4/7 2 1".parse().unwrap(), false).unwrap();
        let mut saved = store.game::<()>(id).unwrap();
        store.database.pragma_update(None, "max_page_count", 1).unwrap();

        let refusal = (0..10_000).find_map(|count| {
            assert!(saved.attempt.act(Action::Slide([3, 4][count % 2]), Instant::now()));
            store.save_game(&saved, Instant::now()).err().map(|error| (count, error))
        });

        let (count, error) = refusal.unwrap();
        assert!(matches!(error, StoreError::Full), "{error}");
        assert_eq!(store.game::<()>(id).unwrap().attempt.game().played().len(), count);
    }
}
