//! Games and lists of games, read without their slides.

use std::time::Duration;

use photoslide_puzzle::{Moves, Status};
use rusqlite::{Params, Row};

use crate::{
    GameId, Mode, PictureId, PlayerId, Puzzle, Result, Store, StoreError, deleting::IS_DAILY, puzzles,
    slides::duration, values::to_json,
};

/// Help that is seen while a game goes on counts against it, in whichever game it was seen. On the journey it counts
/// only in its own game, since a step's board never changes and can be played again for its stars.
const SELECT: &str = "
    SELECT games.id, player, sequence, played, moves, elapsed_ms, status, played_at, ended_at,
        assisted OR status = 'playing' AND mode NOT GLOB '{\"kind\":\"journey\"*' AND EXISTS (
            SELECT 1 FROM help WHERE help.player = games.player AND help.start = puzzles.start
        ) AS assisted,
        picture, crop, start, mode, level, par, method_moves
    FROM games JOIN puzzles ON puzzles.id = puzzle WHERE";
const LAST_PLAYED_FIRST: &str = "ORDER BY played_at DESC, games.id DESC";

/// What is known of a game apart from its slides.
#[derive(Clone, Debug)]
pub struct Summary {
    pub id: GameId,
    pub player: PlayerId,
    pub puzzle: Puzzle,
    pub par: Option<Moves>,
    pub method_moves: Option<Moves>,
    pub status: Status,
    pub moves: Moves,
    pub elapsed: Duration,
    pub assisted: bool,
    /// This and the next are in milliseconds since 1970.
    pub played_at: i64,
    pub ended_at: Option<i64>,
    pub(crate) sequence: u32,
    pub(crate) played: u32,
}

impl Store {
    pub fn summary(&self, id: GameId) -> Result<Summary> {
        let mut query = self.database.prepare_cached(&format!("{SELECT} games.id = ?"))?;
        query.query_row([id], |row| Ok(read(row)))?
    }

    pub fn has_game(&self, id: GameId) -> Result<bool> {
        Ok(self.database.prepare_cached("SELECT 1 FROM games WHERE id = ?")?.exists([id])?)
    }

    /// The games that wait to go on, last played first.
    pub fn unfinished_games(&self) -> Result<Vec<Summary>> {
        self.summaries(
            &format!("status = 'playing' AND kept AND +player = ? {LAST_PLAYED_FIRST}"),
            [self.player],
            usize::MAX,
        )
    }

    /// Up to `count` ended games, newest first, from after the game with this `ended_at` and id.
    pub fn history(&self, after: Option<(i64, GameId)>, count: usize) -> Result<Vec<Summary>> {
        let (ended_at, id) = after.unwrap_or((i64::MAX, GameId(0)));
        self.summaries(
            "player = ? AND ended_at IS NOT NULL AND (ended_at, games.id) < (?, ?)
             ORDER BY ended_at DESC, games.id DESC",
            (self.player, ended_at, id),
            count,
        )
    }

    /// The games on puzzles of this mode, last played first.
    pub fn games_in(&self, mode: &Mode) -> Result<Vec<Summary>> {
        self.summaries(
            &format!("mode = ? AND player = ? {LAST_PLAYED_FIRST}"),
            (to_json(mode)?, self.player),
            usize::MAX,
        )
    }

    /// Everyone's daily games whose pictures are neither saved nor among `built_in`.
    pub fn dailies_without_picture(&self, built_in: &[PictureId]) -> Result<Vec<Summary>> {
        let condition = format!(
            "{IS_DAILY} AND picture NOT IN (SELECT id FROM pictures UNION ALL SELECT value FROM json_each(?))"
        );
        self.summaries(&condition, [to_json(&built_in)?], usize::MAX)
    }

    /// A damaged game is passed over, and takes no other's place among the `count`.
    fn summaries(&self, condition: &str, parameters: impl Params, count: usize) -> Result<Vec<Summary>> {
        let mut query = self.database.prepare_cached(&format!("{SELECT} {condition}"))?;
        let rows = query.query_map(parameters, |row| Ok(read(row).ok()))?;
        Ok(rows.filter_map(|row| row.transpose()).take(count).collect::<rusqlite::Result<_>>()?)
    }
}

pub fn status_name(status: Status) -> &'static str {
    match status {
        Status::Playing => "playing",
        Status::Won => "won",
        Status::GaveUp => "gave up",
    }
}

fn read(row: &Row) -> Result<Summary> {
    let status: String = row.get("status")?;
    let moves = |column| Ok::<_, StoreError>(row.get::<_, Option<u32>>(column)?.map(Moves));
    Ok(Summary {
        id: row.get("id")?,
        player: row.get("player")?,
        puzzle: puzzles::read(row)?,
        par: moves("par")?,
        method_moves: moves("method_moves")?,
        status: [Status::Won, Status::GaveUp]
            .into_iter()
            .find(|&ending| status_name(ending) == status)
            .unwrap_or(Status::Playing),
        moves: Moves(row.get("moves")?),
        elapsed: duration(row.get("elapsed_ms")?),
        assisted: row.get("assisted")?,
        played_at: row.get("played_at")?,
        ended_at: row.get("ended_at")?,
        sequence: row.get("sequence")?,
        played: row.get("played")?,
    })
}
