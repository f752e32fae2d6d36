//! What games are attempts at. A puzzle is reached through any of its games, and goes with the last of them.

use photoslide_photo::Crop;
use photoslide_puzzle::{Board, Level, Moves};
use serde::Serialize;

use crate::{
    Mode, PictureId, Result, SetId, Store, StoreError, Summary, Tx,
    columns::{Json, Queries, Text, Words},
    ids,
    rows::{GameRow, PuzzleRow, Row},
};

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub picture: PictureId,
    pub crop: Crop,
    pub start: Board,
    pub mode: Mode,
    /// `None` for a board that was given, which sets no best.
    pub level: Option<Level>,
    pub par: Option<Moves>,
    /// What the taught method needs from the start.
    pub method_moves: Option<Moves>,
    pub message: Message,
    /// The set that it was begun in, which may be gone.
    pub in_set: Option<SetId>,
}

/// What a challenge says besides its board. Any other puzzle has an empty one.
#[derive(Clone, Debug, Default)]
pub struct Message {
    pub from: String,
    pub note: String,
    pub to_beat: Option<ScoreToBeat>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ScoreToBeat {
    pub moves: u32,
    pub time_ms: u32,
    pub assisted: bool,
}

impl Puzzle {
    pub fn new(picture: PictureId, crop: Crop, start: Board, mode: Mode, level: Option<Level>) -> Self {
        Self {
            picture,
            crop,
            start,
            mode,
            level,
            par: None,
            method_moves: None,
            message: Message::default(),
            in_set: None,
        }
    }

    pub(crate) fn of(row: PuzzleRow) -> Result<Self> {
        let to_beat = row.sender_moves.zip(row.sender_ms);
        let to_beat =
            to_beat.map(|(moves, time_ms)| ScoreToBeat { moves, time_ms, assisted: row.sender_assisted });
        Ok(Self {
            mode: row.mode().ok_or(StoreError::Damaged)?,
            picture: row.picture,
            crop: row.crop.0,
            start: row.start.0,
            level: row.level.map(|level| level.0),
            par: row.par.map(Moves),
            method_moves: row.method_moves.map(|moves| Moves(moves.into())),
            message: Message { from: row.sender.0, note: row.note.0, to_beat },
            in_set: row.in_set,
        })
    }
}

/// The method takes a few thousand moves on the largest board.
pub fn method_column(Moves(moves): Moves) -> u16 {
    moves.try_into().unwrap_or(u16::MAX)
}

impl Store {
    /// Everyone's unfinished dailies whose photos have been deleted.
    pub fn dailies_without_picture(&self) -> Result<Vec<Summary>> {
        let condition =
            "status = 'playing' AND +day IS NOT NULL AND picture NOT IN (SELECT id FROM pictures)";
        let mut games = self.summaries(condition, [], usize::MAX)?;
        games.retain(|game| !game.puzzle.picture.is_built_in());
        Ok(games)
    }
}

impl Tx<'_> {
    /// Returns its id.
    pub(crate) fn add_puzzle(&mut self, puzzle: &Puzzle) -> Result<i64> {
        let Message { from, note, to_beat } = puzzle.message.clone();
        let row = PuzzleRow {
            id: ids::unused(&self.database, "puzzles")?,
            kind: puzzle.mode.kind(),
            step: puzzle.mode.step(),
            day: puzzle.mode.day().map(Text),
            challenge: puzzle.mode.challenge(),
            picture: puzzle.picture.clone(),
            crop: Json(puzzle.crop),
            start: Text(puzzle.start.clone()),
            level: puzzle.level.map(Text),
            par: puzzle.par.map(|par| par.0),
            method_moves: puzzle.method_moves.map(method_column),
            sender: Words(from),
            note: Words(note),
            sender_moves: to_beat.map(|score| score.moves),
            sender_ms: to_beat.map(|score| score.time_ms),
            sender_assisted: to_beat.is_some_and(|score| score.assisted),
            in_set: puzzle.in_set,
        };
        row.add(&self.database)?;
        Ok(row.id)
    }

    pub fn set_par(&mut self, game: &Summary, par: Moves) -> Result<()> {
        self.set_for_start(game, "par", par.0)
    }

    pub fn set_method_moves(&mut self, game: &Summary, moves: Moves) -> Result<()> {
        self.set_for_start(game, "method_moves", method_column(moves).into())
    }

    fn set_for_start(&mut self, game: &Summary, column: &str, moves: u32) -> Result<()> {
        let (table, id) =
            if game.is_from_later_board { ("games", game.id.0) } else { ("puzzles", game.puzzle_id) };
        self.database.run(&format!("UPDATE {table} SET {column} = ? WHERE id = ?"), (moves, id)).map(drop)
    }

    /// Has one game go on with another picture. The other attempts at its puzzle stay as they were played.
    pub fn move_game(&mut self, game: &Summary, picture: PictureId, crop: Crop) -> Result<()> {
        let (row, id) = (GameRow::get(&self.database, game.id)?, ids::unused(&self.database, "puzzles")?);
        PuzzleRow { id, picture, crop: Json(crop), ..PuzzleRow::get(&self.database, row.puzzle)? }
            .add(&self.database)?;
        self.changes.lists = true;
        GameRow { puzzle: id, played_at: row.played_at.next(), ..row }.save(&self.database)
    }

    /// Lets the puzzles and wins on a room's picture show the same view from the photo that it was cut from.
    pub fn move_puzzles(&mut self, from: &PictureId, to: &PictureId, crop: Crop) -> Result<()> {
        self.database
            .run("UPDATE puzzles SET picture = ?, crop = ? WHERE picture = ?", (to, Json(crop), from))?;
        self.database.run("UPDATE wins SET picture = ? WHERE picture = ?", (to, from)).map(drop)
    }
}
