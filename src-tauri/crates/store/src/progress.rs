//! How far a player has come: their wins on the journey, and when they have played.

use photoslide_puzzle::Moves;
use rusqlite::{Connection, Row};

use crate::{GameId, PictureId, PlayerId, Result, Store, timestamp};

const QUARTER_OF_AN_HOUR_MS: i64 = 900_000;

/// The fewest moves in which a step has been won, either with help or without.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepWin {
    pub step: u32,
    pub assisted: bool,
    pub moves: Moves,
    /// That of the first such win. It may have been deleted.
    pub picture: PictureId,
}

impl Store {
    /// In the order in which they were first won.
    pub fn step_wins(&self) -> Result<Vec<StepWin>> {
        let read = |row: &Row| {
            let moves = Moves(row.get(2)?);
            Ok(StepWin { step: row.get(0)?, assisted: row.get(1)?, moves, picture: row.get(3)? })
        };
        let query = "SELECT step, assisted, moves, picture FROM steps WHERE player = ? ORDER BY won_at";
        let mut query = self.database.prepare_cached(query)?;
        Ok(query.query_map([self.player], read)?.collect::<rusqlite::Result<_>>()?)
    }

    /// Whether the player has ever slid a tile, even in a game that has been deleted.
    pub fn has_slid(&self) -> Result<bool> {
        Ok(self.database.prepare_cached("SELECT 1 FROM sittings WHERE player = ?")?.exists([self.player])?)
    }

    /// A moment, in milliseconds since 1970, for each quarter of an hour in which the player slid a tile.
    pub fn sittings(&self) -> Result<Vec<i64>> {
        let mut query = self.database.prepare_cached("SELECT quarter * ? FROM sittings WHERE player = ?")?;
        let moments = query.query_map((QUARTER_OF_AN_HOUR_MS, self.player), |row| row.get(0))?;
        Ok(moments.collect::<rusqlite::Result<_>>()?)
    }
}

/// A win comes after the earlier ones, even if the clock was set back between them.
pub fn record_step(database: &Connection, game: GameId, step: u32) -> Result<()> {
    database.execute(
        "INSERT INTO steps
         SELECT player, ?, assisted, moves, picture,
             max(ended_at, (SELECT coalesce(max(won_at), 0) + 1 FROM steps))
         FROM games JOIN puzzles ON puzzles.id = puzzle WHERE games.id = ?
         ON CONFLICT DO UPDATE SET moves = min(moves, excluded.moves)",
        (step, game),
    )?;
    Ok(())
}

pub fn record_sitting(database: &Connection, player: PlayerId) -> Result<()> {
    let mut insert = database.prepare_cached("INSERT OR IGNORE INTO sittings VALUES (?, ?)")?;
    insert.execute((player, timestamp() / QUARTER_OF_AN_HOUR_MS))?;
    Ok(())
}
