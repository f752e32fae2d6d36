//! Lists of games, read without their slides.

use std::time::Duration;

use photoslide_puzzle::{Board, Level, Moves, Size, Status};
use rusqlite::{Params, Row};
use serde::{Serialize, de::DeserializeOwned};

use crate::{Result, Store, StoreError, slides::duration, values::to_json};

/// What is known of a game apart from its slides. `Mode` is kept without being read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Summary<Mode> {
    pub id: u32,
    pub picture: String,
    pub size: Size,
    pub race: bool,
    /// `None` for a game that was added without one.
    pub mode: Option<Mode>,
    pub level: Option<Level>,
    pub status: Status,
    pub moves: Moves,
    pub method_moves: Option<Moves>,
    pub elapsed: Duration,
    pub assisted: bool,
    /// Milliseconds since 1970.
    pub ended_at: Option<i64>,
}

impl Store {
    pub fn summary<Mode: DeserializeOwned>(&self, id: u32) -> Result<Summary<Mode>> {
        let mut query = self.database.prepare_cached("SELECT * FROM games WHERE id = ?")?;
        query.query_row([id], |row| Ok(read_summary(row)))?.ok_or(StoreError::Damaged)
    }

    /// Up to `count` ended games, newest first, from after the game with this `ended_at` and id.
    pub fn history<Mode: DeserializeOwned>(
        &self,
        after: Option<(i64, u32)>,
        count: u32,
    ) -> Result<Vec<Summary<Mode>>> {
        let (ended_at, id) = after.unwrap_or((i64::MAX, 0));
        self.summaries(
            "ended_at IS NOT NULL AND (ended_at, id) < (?, ?) ORDER BY ended_at DESC, id DESC LIMIT ?",
            (ended_at, id, count),
        )
    }

    /// The games that were added with this mode, last played first.
    pub fn games_in<Mode: Serialize + DeserializeOwned>(&self, mode: &Mode) -> Result<Vec<Summary<Mode>>> {
        self.summaries("mode = ? ORDER BY played_at DESC, id DESC", [to_json(mode)?])
    }

    /// A damaged game does not hide the others.
    fn summaries<Mode: DeserializeOwned>(
        &self,
        condition: &str,
        parameters: impl Params,
    ) -> Result<Vec<Summary<Mode>>> {
        let mut query = self.database.prepare_cached(&format!("SELECT * FROM games WHERE {condition}"))?;
        let rows = query.query_map(parameters, |row| Ok(read_summary(row)))?;
        Ok(rows.filter_map(|row| row.transpose()).collect::<rusqlite::Result<_>>()?)
    }
}

pub fn status_name(status: Status) -> &'static str {
    match status {
        Status::Playing => "playing",
        Status::Won => "won",
        Status::GaveUp => "gave up",
    }
}

fn read_summary<Mode: DeserializeOwned>(row: &Row) -> Option<Summary<Mode>> {
    let text = |column| row.get::<_, String>(column).ok();
    let status = text("status")?;
    Some(Summary {
        id: row.get("id").ok()?,
        picture: text("picture")?,
        size: text("start")?.parse::<Board>().ok()?.size(),
        race: row.get("race").ok()?,
        mode: text("mode").and_then(|json| serde_json::from_str(&json).ok()),
        level: text("level").and_then(|name| name.parse().ok()),
        status: [Status::Won, Status::GaveUp]
            .into_iter()
            .find(|&ending| status_name(ending) == status)
            .unwrap_or(Status::Playing),
        moves: Moves(row.get("moves").ok()?),
        method_moves: row.get("method_moves").ok().map(Moves),
        elapsed: duration(row.get("elapsed_ms").ok()?),
        assisted: row.get("assisted").ok()?,
        ended_at: row.get("ended_at").ok(),
    })
}
