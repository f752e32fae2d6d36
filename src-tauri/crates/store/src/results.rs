use std::time::Duration;

use photoslide_puzzle::{Game, Moves, Size};
use rusqlite::{Connection, Row};

use crate::{Result, Store};

/// The fewest moves and the least time among unassisted wins, which may come from different games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub moves: Moves,
    pub time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub size: Size,
    pub wins: u32,
    pub best: Option<Best>,
}

const BEST: &str = "min(moves) FILTER (WHERE NOT assisted), min(elapsed_ms) FILTER (WHERE NOT assisted)";

impl Store {
    /// One record for each size that has been won, smallest first.
    pub fn records(&self) -> Result<Vec<Record>> {
        let mut query =
            self.database.prepare(&format!("SELECT {BEST}, size, count(*) FROM results GROUP BY size"))?;
        let rows = query.query_map([], |row| {
            let (best, wins) = (read_best(row)?, row.get(3)?);
            Ok(row.get::<_, String>(2)?.parse().ok().map(|size| Record { size, wins, best }))
        })?;
        let mut records = rows.filter_map(|row| row.transpose()).collect::<rusqlite::Result<Vec<_>>>()?;
        records.sort_by_key(|record| (record.size.cells(), record.size));
        Ok(records)
    }

    /// The best at this game's size as it stood before the game's latest win.
    pub fn best_before(&self, game: u32) -> Result<Option<Best>> {
        let query = format!(
            "WITH win AS (SELECT max(id) AS latest, size AS shape FROM results WHERE game = ?)
             SELECT {BEST} FROM results, win WHERE id < latest AND size = shape"
        );
        Ok(self.database.query_row(&query, [game], read_best)?)
    }
}

pub(crate) fn record(database: &Connection, id: u32, game: &Game) -> Result<()> {
    database.execute(
        "INSERT INTO results (game, size, moves, elapsed_ms, par, assisted, won_at)
         SELECT id, ?, ?, elapsed_ms, par, assisted, played_at FROM games WHERE id = ?",
        (game.start().size().to_string(), game.moves().0, id),
    )?;
    Ok(())
}

fn read_best(row: &Row) -> rusqlite::Result<Option<Best>> {
    let (moves, time): (Option<u32>, Option<i64>) = (row.get(0)?, row.get(1)?);
    Ok(moves
        .zip(time)
        .map(|(moves, time)| Best { moves: Moves(moves), time: Duration::from_millis(time as u64) }))
}
