//! What games are attempts at. A puzzle is reached through any of its games, and goes with the last of them.

use photoslide_photo::Crop;
use photoslide_puzzle::{Board, Level, Moves};
use rusqlite::{Connection, Row, ToSql, params};
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    GameId, Mode, PictureId, Result, Store, StoreError, ids,
    values::{from_json, to_json},
};

const OF_GAME: &str = "id = (SELECT puzzle FROM games WHERE id = ?)";
/// The details of a puzzle that was solved on a picture that has been deleted, and now stands on another.
pub const MOVED: &str = "\"moved\"";

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub picture: PictureId,
    pub crop: Crop,
    pub start: Board,
    pub mode: Mode,
    /// `None` for a board that was given, which sets no best.
    pub level: Option<Level>,
}

impl Store {
    pub fn set_par(&mut self, game: GameId, par: Moves) -> Result<()> {
        self.set_in_puzzle(game, "par", par.0)
    }

    /// Notes the moves that the taught method needs from the game's start.
    pub fn set_method_moves(&mut self, game: GameId, moves: Moves) -> Result<()> {
        self.set_in_puzzle(game, "method_moves", moves.0)
    }

    /// Puts a day's puzzle on another picture, which does not count as solved for that.
    pub fn move_daily(&mut self, game: GameId, picture: &PictureId, crop: Crop) -> Result<()> {
        let details = self.is_puzzle_solved(game)?.then_some(MOVED);
        let query = format!("UPDATE puzzles SET picture = ?, crop = ?, details = ? WHERE {OF_GAME}");
        self.database.execute(&query, (picture, to_json(&crop)?, details, game))?;
        Ok(())
    }

    /// What was added with the game's puzzle, if it can be read as a `T`.
    pub fn details<T: DeserializeOwned>(&self, game: GameId) -> Result<Option<T>> {
        let query = format!("SELECT details FROM puzzles WHERE {OF_GAME}");
        Ok(from_json(self.database.query_row(&query, [game], |row| row.get(0))?))
    }

    pub fn set_details(&mut self, game: GameId, details: &impl Serialize) -> Result<()> {
        self.set_in_puzzle(game, "details", to_json(details)?)
    }

    /// Whether any attempt at the game's puzzle has been won.
    pub fn is_puzzle_solved(&self, game: GameId) -> Result<bool> {
        let query =
            "SELECT 1 FROM games WHERE puzzle = (SELECT puzzle FROM games WHERE id = ?) AND status = 'won'";
        Ok(self.database.prepare_cached(query)?.exists([game])?)
    }

    /// Lets the puzzles on one picture show the same view from another.
    pub fn move_puzzles(&mut self, from: &PictureId, to: &PictureId, crop: Crop) -> Result<()> {
        let query = "UPDATE puzzles SET picture = ?, crop = ? WHERE picture = ?";
        self.database.execute(query, (to, to_json(&crop)?, from))?;
        Ok(())
    }

    fn set_in_puzzle(&mut self, game: GameId, column: &str, value: impl ToSql) -> Result<()> {
        self.database.execute(&format!("UPDATE puzzles SET {column} = ? WHERE {OF_GAME}"), (value, game))?;
        Ok(())
    }
}

/// Returns its id.
pub fn insert(database: &Connection, puzzle: &Puzzle, details: Option<&impl Serialize>) -> Result<i64> {
    let id = ids::unused(database, "puzzles")?;
    database.execute(
        "INSERT INTO puzzles (id, picture, crop, start, mode, level, details) VALUES (?, ?, ?, ?, ?, ?, ?)",
        params![
            id,
            puzzle.picture,
            to_json(&puzzle.crop)?,
            puzzle.start.to_string(),
            to_json(&puzzle.mode)?,
            puzzle.level.map(|level| level.to_string()),
            details.map(to_json).transpose()?,
        ],
    )?;
    Ok(id)
}

pub fn read(row: &Row) -> Result<Puzzle> {
    Ok(Puzzle {
        picture: row.get("picture")?,
        crop: from_json(row.get("crop")?).ok_or(StoreError::Damaged)?,
        start: row.get::<_, String>("start")?.parse().map_err(|_| StoreError::Damaged)?,
        mode: from_json(row.get("mode")?).unwrap_or(Mode::Free),
        level: row.get::<_, Option<String>>("level")?.and_then(|name| name.parse().ok()),
    })
}
