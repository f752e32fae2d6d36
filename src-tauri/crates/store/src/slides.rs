//! A game's log, as a row for each slide.

use std::time::Duration;

use photoslide_puzzle::{Board, Game, Path};
use rusqlite::{Connection, params};

use crate::{GameId, Result, Store};

impl Store {
    /// The game's clock at each slide of its log. Version 1 did not save it.
    pub fn slide_times(&self, game: GameId) -> Result<Vec<Option<Duration>>> {
        let query = "SELECT elapsed_ms FROM slides WHERE game = ? ORDER BY position";
        let mut query = self.database.prepare_cached(query)?;
        let times = query.query_map([game], |row| Ok(row.get(0).ok().map(duration)))?;
        Ok(times.collect::<rusqlite::Result<_>>()?)
    }
}

pub fn duration(milliseconds: i64) -> Duration {
    Duration::from_millis(milliseconds.try_into().unwrap_or(0))
}

/// The log up to the first row that is missing, unreadable or does not fit the board.
pub fn read(database: &Connection, game: GameId, start: &Board) -> Result<Path> {
    let query = "SELECT position, slide FROM slides WHERE game = ? AND position >= 0 ORDER BY position";
    let mut query = database.prepare_cached(query)?;
    let mut rows = query.query([game])?;
    let (mut board, mut log) = (start.clone(), Vec::new());
    while let Some(row) = rows.next()? {
        let is_next = row.get::<_, u32>(0).is_ok_and(|position| position as usize == log.len());
        let path = row.get::<_, String>(1).ok().and_then(|text| text.parse::<Path>().ok());
        match path.as_ref().map(Path::slides) {
            Some(&[slide]) if is_next && board.apply(slide).is_ok() => log.push(slide),
            _ => break,
        }
    }
    Ok(log.into())
}

/// Writes the newest slide, and drops the undone ones that it replaced. A slide that is there already
/// keeps its time unless it `is_redone`.
pub fn write(database: &Connection, id: GameId, game: &Game, elapsed_ms: i64, is_redone: bool) -> Result<()> {
    let played = game.played().len() as i64;
    let length = played + game.undone().len() as i64;
    database.prepare_cached("DELETE FROM slides WHERE game = ? AND position >= ?")?.execute((id, length))?;
    if let Some(slide) = game.played().last() {
        let mut insert = database.prepare_cached(
            "INSERT INTO slides VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
             SET slide = excluded.slide, elapsed_ms = excluded.elapsed_ms WHERE ? OR slide != excluded.slide",
        )?;
        insert.execute(params![id, played - 1, slide.to_string(), elapsed_ms, is_redone])?;
    }
    Ok(())
}
