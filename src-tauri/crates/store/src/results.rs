use std::time::Duration;

use photoslide_puzzle::{Level, Moves, Size};
use rusqlite::{Connection, Row};

use crate::{Result, Store, slides::duration};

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
    /// Among full shuffles.
    pub best: Option<Best>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelRecord {
    pub wins: u32,
    pub best: Option<Best>,
    /// The moves and time of the latest unassisted wins, oldest first.
    pub recent: Vec<(Moves, Duration)>,
}

/// The two columns of a [`Best`], among the results that meet `condition`.
fn best_where(condition: &str) -> String {
    let filter = format!("FILTER (WHERE NOT assisted AND {condition})");
    format!("min(moves) {filter}, min(elapsed_ms) {filter}")
}

impl Store {
    /// One record for each size that has been won, smallest first.
    pub fn records(&self) -> Result<Vec<Record>> {
        let best = best_where("level = 'full'");
        let mut query =
            self.database.prepare(&format!("SELECT {best}, size, count(*) FROM results GROUP BY size"))?;
        let rows = query.query_map([], |row| {
            let (best, wins) = (read_best(row)?, row.get(3)?);
            Ok(row.get::<_, String>(2)?.parse().ok().map(|size| Record { size, wins, best }))
        })?;
        let mut records = rows.filter_map(|row| row.transpose()).collect::<rusqlite::Result<Vec<_>>>()?;
        records.sort_by_key(|record| (record.size.cells(), record.size));
        Ok(records)
    }

    /// The record at one size and level, with up to `recent` of its latest wins.
    pub fn level_record(&self, size: Size, level: Level, recent: u32) -> Result<LevelRecord> {
        const KIND: &str = "FROM results WHERE size = ? AND level = ?";
        let (size, level) = (size.to_string(), level.to_string());
        let (best, wins) = self
            .database
            .prepare_cached(&format!("SELECT {}, count(*) {KIND}", best_where("true")))?
            .query_row((&size, &level), |row| Ok((read_best(row)?, row.get(2)?)))?;
        let mut recent = self
            .database
            .prepare_cached(&format!(
                "SELECT moves, elapsed_ms {KIND} AND NOT assisted ORDER BY id DESC LIMIT ?"
            ))?
            .query_map((&size, &level, recent), |row| Ok((Moves(row.get(0)?), duration(row.get(1)?))))?
            .collect::<rusqlite::Result<Vec<_>>>()?;
        recent.reverse();
        Ok(LevelRecord { wins, best, recent })
    }

    /// The best at this game's size and level as it stood before the game's latest win.
    pub fn best_before(&self, game: u32) -> Result<Option<Best>> {
        let query = format!(
            "WITH win AS (SELECT max(id) AS latest, size AS shape, level AS depth FROM results WHERE game = ?)
             SELECT {} FROM results, win WHERE size = shape AND level = depth",
            best_where("id < latest")
        );
        Ok(self.database.query_row(&query, [game], read_best)?)
    }
}

pub(crate) fn record(database: &Connection, id: u32, size: Size) -> Result<()> {
    database.execute(
        "INSERT INTO results (game, size, level, moves, elapsed_ms, par, assisted, won_at)
         SELECT id, ?, level, moves, elapsed_ms, par, assisted, played_at FROM games WHERE id = ?",
        (size.to_string(), id),
    )?;
    Ok(())
}

fn read_best(row: &Row) -> rusqlite::Result<Option<Best>> {
    let (moves, time): (Option<u32>, Option<i64>) = (row.get(0)?, row.get(1)?);
    Ok(moves.zip(time).map(|(moves, time)| Best { moves: Moves(moves), time: duration(time) }))
}
