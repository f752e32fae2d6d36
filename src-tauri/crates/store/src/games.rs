use photoslide_puzzle::{Attempt, Board, Game, Level, Moves, Status};
use rusqlite::{Connection, OptionalExtension, Row, named_params, params};
use serde::{Serialize, de::DeserializeOwned};
use web_time::Instant;

use crate::{Result, Store, StoreError, results, slides, summary::status_name, timestamp, values::to_json};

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

/// A game to add. `Crop` and `Mode` are kept without being read.
pub struct NewGame<'a, Crop, Mode> {
    pub picture: &'a str,
    pub crop: &'a Crop,
    pub start: &'a Board,
    pub mode: Option<&'a Mode>,
    /// A race is never among the unfinished games, and its win is no result.
    pub race: bool,
    /// `None` for a board that was given, which sets no best.
    pub level: Option<Level>,
    pub assisted: bool,
}

impl Store {
    /// Adds a game on a full shuffle and returns its id.
    pub fn add_game(
        &mut self,
        picture: &str,
        crop: &impl Serialize,
        start: &Board,
        race: bool,
    ) -> Result<u32> {
        let level = Some(Level::Full);
        self.add(NewGame { picture, crop, start, mode: None::<&()>, race, level, assisted: false })
    }

    /// Adds a game and returns its id.
    pub fn add(&mut self, game: NewGame<impl Serialize, impl Serialize>) -> Result<u32> {
        self.database.execute(
            "INSERT INTO games (picture, crop, start, mode, race, level, assisted, played_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                game.picture,
                to_json(game.crop)?,
                game.start.to_string(),
                game.mode.map(to_json).transpose()?,
                game.race,
                game.level.map(|level| level.to_string()),
                game.assisted,
                timestamp()
            ],
        )?;
        self.database.last_insert_rowid().try_into().map_err(|_| StoreError::Full)
    }

    /// If a slide's row is damaged, this is the game as it stood before that slide.
    pub fn game<Crop: DeserializeOwned>(&self, id: u32) -> Result<SavedGame<Crop>> {
        let mut query = self.database.prepare_cached("SELECT * FROM games WHERE id = ?")?;
        query.query_row([id], |row| Ok(read_game(&self.database, row)))?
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
    /// The slide that wins a solo game also records the result. An ended game that is restarted leaves a
    /// copy behind.
    pub fn save_game<Crop>(&mut self, saved: &SavedGame<Crop>, now: Instant) -> Result<()> {
        let (id, attempt, game) = (saved.id, &saved.attempt, saved.attempt.game());
        let (status, played) = (attempt.status(), game.played().len() as i64);
        let elapsed_ms = attempt.elapsed(now).as_millis() as i64;
        let transaction = self.database.transaction()?;
        let (was, played_before): (String, i64) = transaction
            .prepare_cached("SELECT status, played FROM games WHERE id = ?")?
            .query_row([id], |row| Ok((row.get(0)?, row.get(1)?)))?;
        let has_new_status = was != status_name(status);
        if has_new_status && status == Status::Playing {
            copy(&transaction, id)?;
        }
        transaction
            .prepare_cached(
                "UPDATE games SET par = :par, played = :played, moves = :moves, elapsed_ms = :elapsed_ms,
                     status = :status, assisted = :assisted, played_at = :now,
                     ended_at = iif(:status = 'playing', NULL, coalesce(ended_at, :now))
                 WHERE id = :id",
            )?
            .execute(named_params! {
                ":par": saved.par.map(|par| par.0),
                ":played": played,
                ":moves": game.moves().0,
                ":elapsed_ms": elapsed_ms,
                ":status": status_name(status),
                ":assisted": attempt.is_assisted(),
                ":now": timestamp(),
                ":id": id,
            })?;
        slides::write(&transaction, id, game, elapsed_ms, played > played_before)?;
        if has_new_status && status == Status::Won && !saved.race {
            results::record(&transaction, id, game.start().size())?;
        }
        Ok(transaction.commit()?)
    }

    /// Notes the moves that the taught method needs from the game's start.
    pub fn set_method_moves(&mut self, id: u32, moves: Moves) -> Result<()> {
        self.database.execute("UPDATE games SET method_moves = ? WHERE id = ?", (moves.0, id))?;
        Ok(())
    }

    pub fn delete_game(&mut self, id: u32) -> Result<()> {
        let picture: Option<String> = self
            .database
            .query_row("SELECT picture FROM games WHERE id = ?", [id], |row| row.get(0))
            .optional()?;
        self.database.execute("DELETE FROM games WHERE id = ?", [id])?;
        picture.map_or(Ok(()), |picture| self.delete_if_unused(&picture))
    }
}

fn copy(database: &Connection, id: u32) -> Result<()> {
    const COLUMNS: &str = "picture, crop, start, race, par, played, elapsed_ms, status, assisted, played_at,
        mode, level, moves, method_moves, ended_at";
    database
        .execute(&format!("INSERT INTO games ({COLUMNS}) SELECT {COLUMNS} FROM games WHERE id = ?"), [id])?;
    database.execute(
        "INSERT INTO slides SELECT ?, position, slide, elapsed_ms FROM slides WHERE game = ?",
        (database.last_insert_rowid(), id),
    )?;
    Ok(())
}

fn read_game<Crop: DeserializeOwned>(database: &Connection, row: &Row) -> Result<SavedGame<Crop>> {
    let text = |column| row.get::<_, String>(column);
    let id = row.get("id")?;
    let start: Board = text("start")?.parse().map_err(|_| StoreError::Damaged)?;
    let log = slides::read(database, id, &start)?;
    let played: u32 = row.get("played")?;
    let game = Game::resume(start, &log, played as usize).map_err(|_| StoreError::Damaged)?;
    let elapsed = slides::duration(row.get("elapsed_ms")?);
    let gave_up = text("status")? == status_name(Status::GaveUp);
    Ok(SavedGame {
        id,
        picture: text("picture")?,
        crop: serde_json::from_str(&text("crop")?).map_err(|_| StoreError::Damaged)?,
        race: row.get("race")?,
        par: row.get::<_, Option<u32>>("par")?.map(Moves),
        attempt: Attempt::resume(game, elapsed, gave_up, row.get("assisted")?),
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
