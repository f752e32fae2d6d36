use std::time::Duration;

use photoslide_puzzle::{Level, Moves, Size};
use rusqlite::{Connection, Row};

use crate::{GameId, PlayerId, Result, Store, Summary, ids, slides::duration};

/// A board that was given has no level, and so matches nothing here.
const COUNTED: &str = "FROM results WHERE player = ? AND size = ? AND level = ? AND NOT assisted";

/// What a win took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub moves: Moves,
    pub time: Duration,
}

/// The wins at one size and level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub size: Size,
    /// `None` for boards that were given, which have only their count.
    pub level: Option<Level>,
    pub wins: u32,
    /// The fewest moves and the least time among unassisted wins, which may come from different games.
    pub best: Option<Score>,
    /// The latest unassisted wins, oldest first.
    pub recent: Vec<Score>,
}

impl Store {
    /// The smallest size first, each with up to `recent` of its latest wins.
    pub fn records(&self, recent: u32) -> Result<Vec<Record>> {
        let mut kinds = self
            .database
            .prepare("SELECT size, level, count(*) FROM results WHERE player = ? GROUP BY size, level")?;
        let mut latest = self
            .database
            .prepare(&format!("SELECT moves, elapsed_ms {COUNTED} ORDER BY won_at DESC LIMIT ?"))?;
        let mut records = Vec::new();
        for kind in kinds.query_map([self.player], |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)))? {
            let (size_name, level_name, wins): (String, Option<String>, u32) = kind?;
            let Ok(size) = size_name.parse() else { continue };
            let scores = latest.query_map((self.player, &size_name, &level_name, recent), read_score)?;
            let mut recent: Vec<_> =
                scores.filter_map(|score| score.transpose()).collect::<rusqlite::Result<_>>()?;
            recent.reverse();
            let level = level_name.and_then(|name| name.parse().ok());
            records.push(Record {
                size,
                level,
                wins,
                best: self.best(self.player, size, level, i64::MAX)?,
                recent,
            });
        }
        records
            .sort_by_key(|record| (record.size.cells(), record.size, record.level.is_none(), record.level));
        Ok(records)
    }

    /// The best at a game's size and level as it stood before the game ended.
    pub fn best_before(&self, game: &Summary) -> Result<Option<Score>> {
        let mut query = self.database.prepare_cached("SELECT max(won_at) FROM results WHERE game = ?")?;
        let won_at: Option<i64> = query.query_row([game.id], |row| row.get(0))?;
        self.best(
            game.player,
            game.puzzle.start.size(),
            game.puzzle.level,
            won_at.or(game.ended_at).unwrap_or(i64::MAX),
        )
    }

    fn best(&self, player: PlayerId, size: Size, level: Option<Level>, before: i64) -> Result<Option<Score>> {
        let query = format!("SELECT min(moves), min(elapsed_ms) {COUNTED} AND won_at < ?");
        let kind = (player, size.to_string(), level.map(|level| level.to_string()), before);
        Ok(self.database.prepare_cached(&query)?.query_row(kind, read_score)?)
    }
}

/// A win comes after those that it competes with, even if the clock was set back between them.
pub(crate) fn record(database: &Connection, game: GameId, size: Size) -> Result<()> {
    database.execute(
        "INSERT INTO results (id, player, game, size, level, moves, elapsed_ms, par, assisted, won_at)
         SELECT ?1, player, games.id, ?2, level, moves, elapsed_ms, par, assisted, max(ended_at, (
             SELECT coalesce(max(won_at), 0) + 1 FROM results WHERE size = ?2 AND level = puzzles.level
         ))
         FROM games JOIN puzzles ON puzzles.id = puzzle WHERE games.id = ?3",
        (ids::unused(database, "results")?, size.to_string(), game),
    )?;
    Ok(())
}

fn read_score(row: &Row) -> rusqlite::Result<Option<Score>> {
    let (moves, time): (Option<u32>, Option<i64>) = (row.get(0)?, row.get(1)?);
    Ok(moves.zip(time).map(|(moves, time)| Score { moves: Moves(moves), time: duration(time) }))
}
