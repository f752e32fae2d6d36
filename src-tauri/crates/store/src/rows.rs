//! Rows as they travel outside the database: in a backup, or in memory so that a deletion can be undone.
//! Their JSON is part of the backup's format, so a new field needs a default.

use std::collections::HashMap;

use photoslide_photo::Crop;
use photoslide_puzzle::{Board, Game, Level, Path, Size};
use rusqlite::{Connection, Params, Row, ToSql};
use serde::{Deserialize, Serialize};

use crate::{GameId, Mode, PictureId, PlayerId, Result, Store, StoreError, deleting::STAYS, slides};

/// The page's numbers hold no larger id.
const IDS: std::ops::Range<i64> = 0..1 << 53;

macro_rules! rows {
    ($($name:ident in $table:literal { $($(#[$attribute:meta])* $field:ident: $type:ty),+ $(,)? })+) => {$(
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub(crate) struct $name { $($(#[$attribute])* pub $field: $type),+ }

        impl $name {
            const COLUMNS: &[&str] = &[$(stringify!($field)),+];

            /// A row that is damaged is passed over.
            pub fn select(database: &Connection, condition: &str, parameters: impl Params) -> Result<Vec<Self>> {
                let read = |row: &Row| Some(Self { $($field: row.get(stringify!($field)).ok()?),+ });
                let mut query = database.prepare_cached(&format!("SELECT * FROM {} WHERE {condition}", $table))?;
                let rows = query.query_map(parameters, |row| Ok(read(row)))?;
                Ok(rows.filter_map(|row| row.transpose()).collect::<rusqlite::Result<_>>()?)
            }

            /// Returns whether a row was added or changed. `on_conflict` is SQLite's, such as `NOTHING`.
            pub fn insert(&self, database: &Connection, on_conflict: &str) -> Result<bool> {
                let (columns, marks) = (Self::COLUMNS.join(", "), vec!["?"; Self::COLUMNS.len()].join(", "));
                let query = format!("INSERT INTO {} ({columns}) VALUES ({marks}) ON CONFLICT DO {on_conflict}", $table);
                Ok(database.prepare_cached(&query)?.execute([$(&self.$field as &dyn ToSql),+].as_slice())? > 0)
            }
        }
    )+};
}

rows! {
    PlayerRow in "players" {
        id: PlayerId, settings: Option<String>,
        #[serde(default)] name: String, #[serde(default)] colour: u8, #[serde(default)] is_child: bool,
    }
    PictureRow in "pictures" {
        id: PictureId, origin: String, added_at: i64, framing: Option<String>, taken_on: Option<String>,
    }
    PuzzleRow in "puzzles" {
        id: i64, picture: PictureId, crop: String, start: String, mode: String, level: Option<String>,
        par: Option<u32>, method_moves: Option<u32>, details: Option<String>,
    }
    GameRow in "games" {
        id: GameId, puzzle: i64, player: PlayerId, kept: bool, sequence: u32, played: u32, moves: u32, elapsed_ms: i64,
        status: String, assisted: bool, played_at: i64, ended_at: Option<i64>, bookmark: Option<String>,
    }
    ResultRow in "results" {
        id: i64, player: PlayerId, game: Option<GameId>, size: String, level: Option<String>, moves: u32,
        elapsed_ms: i64, par: Option<u32>, assisted: bool, won_at: i64,
    }
    HelpRow in "help" { player: PlayerId, start: String }
    StepRow in "steps" { player: PlayerId, step: u32, assisted: bool, moves: u32, picture: PictureId, won_at: i64 }
    SittingRow in "sittings" { player: PlayerId, quarter: u32 }
}

/// A game with its puzzle and its slides.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct WholeGame {
    pub puzzle: PuzzleRow,
    pub game: GameRow,
    pub slides: Path,
    /// The game's clock at each slide.
    pub times: Vec<Option<i64>>,
}

/// Some of a device's data, without the pictures' files.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Rows {
    pub(crate) players: Vec<PlayerRow>,
    pub(crate) pictures: Vec<PictureRow>,
    pub(crate) games: Vec<WholeGame>,
    pub(crate) results: Vec<ResultRow>,
    pub(crate) help: Vec<HelpRow>,
    pub(crate) steps: Vec<StepRow>,
    pub(crate) sittings: Vec<SittingRow>,
}

impl Rows {
    /// The pictures whose files belong with these rows.
    pub fn pictures(&self) -> impl Iterator<Item = &PictureId> {
        self.pictures.iter().map(|picture| &picture.id)
    }

    pub fn leave_out(&mut self, picture: &PictureId) {
        self.pictures.retain(|row| row.id != *picture);
    }

    /// Gives all that is each key's to its value.
    pub(crate) fn hand_over(&mut self, heirs: &HashMap<PlayerId, PlayerId>) {
        let owners = (self.players.iter_mut().map(|row| &mut row.id))
            .chain(self.games.iter_mut().map(|row| &mut row.game.player))
            .chain(self.results.iter_mut().map(|row| &mut row.player))
            .chain(self.help.iter_mut().map(|row| &mut row.player))
            .chain(self.steps.iter_mut().map(|row| &mut row.player))
            .chain(self.sittings.iter_mut().map(|row| &mut row.player));
        owners.for_each(|owner| *owner = *heirs.get(owner).unwrap_or(owner));
    }

    /// Whether a store could have written them.
    pub fn are_sound(&self) -> bool {
        let is_object = |json: &str| serde_json::from_str::<serde_json::Map<_, _>>(json).is_ok();
        self.players
            .iter()
            .all(|player| IDS.contains(&player.id.0) && player.settings.as_deref().is_none_or(is_object))
            && self.pictures.iter().all(|picture| picture.id.file_name().is_ok())
            && self.games.iter().all(WholeGame::is_sound)
            && self.results.iter().all(ResultRow::is_sound)
    }
}

impl ResultRow {
    fn is_sound(&self) -> bool {
        self.size.parse::<Size>().is_ok()
            && self.level.as_ref().is_none_or(|level| level.parse::<Level>().is_ok())
    }
}

impl WholeGame {
    fn is_sound(&self) -> bool {
        let Self { puzzle, game, slides, times } = self;
        let has_ended = ["won", "gave up"].contains(&game.status.as_str());
        IDS.contains(&game.id.0)
            && game.puzzle == puzzle.id
            && times.len() == slides.slides().len()
            && (has_ended || game.status == "playing")
            && has_ended == game.ended_at.is_some()
            && serde_json::from_str::<Crop>(&puzzle.crop).is_ok()
            && serde_json::from_str::<Mode>(&puzzle.mode).is_ok()
            && puzzle.start.parse::<Board>().is_ok_and(|start| Game::resume(start, slides, 0).is_ok())
    }
}

impl Store {
    /// The games that outlast the screen and the room.
    pub fn kept_games(&self) -> Result<Vec<GameId>> {
        let mut query = self.database.prepare("SELECT id FROM games WHERE kept")?;
        Ok(query.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    }

    /// Everything that the players keep apart from games. A room's keys and its photo are not among it.
    pub fn rows_beside_games(&self) -> Result<Rows> {
        let database = &self.database;
        let mut rows = Rows {
            players: PlayerRow::select(database, "true", [])?,
            pictures: PictureRow::select(database, &format!("{STAYS} ORDER BY rowid"), [])?,
            results: ResultRow::select(database, "true", [])?,
            help: HelpRow::select(database, "true", [])?,
            steps: StepRow::select(database, "true", [])?,
            sittings: SittingRow::select(database, "true", [])?,
            games: Vec::new(),
        };
        rows.results.retain(ResultRow::is_sound);
        for player in &mut rows.players {
            player.settings.take_if(|json| serde_json::from_str::<serde_json::Map<_, _>>(json).is_err());
        }
        Ok(rows)
    }

    /// A game that is gone or damaged is passed over.
    pub fn rows_of_games(&self, ids: &[GameId]) -> Result<Rows> {
        let mut games = Vec::new();
        for &id in ids {
            games.extend(self.whole_game(id)?.filter(WholeGame::is_sound));
        }
        Ok(Rows { games, ..Rows::default() })
    }

    /// All that deleting a game may take with it.
    pub fn rows_lost_with(&self, game: GameId) -> Result<Rows> {
        let mut rows = self.rows_of_games(&[game])?;
        let picture = &rows.games.first().ok_or(StoreError::Missing)?.puzzle.picture;
        rows.pictures = PictureRow::select(&self.database, "id = ? AND origin != 'own'", [picture])?;
        Ok(rows)
    }

    fn whole_game(&self, id: GameId) -> Result<Option<WholeGame>> {
        let Some(game) = GameRow::select(&self.database, "id = ?", [id])?.pop() else { return Ok(None) };
        let Some(puzzle) = PuzzleRow::select(&self.database, "id = ?", [game.puzzle])?.pop() else {
            return Ok(None);
        };
        let Ok(start) = puzzle.start.parse() else { return Ok(None) };
        let slides = slides::read(&self.database, id, &start)?;
        let times = self.slide_times(id)?.into_iter().take(slides.slides().len());
        let times = times.map(|time| time.map(|time| time.as_millis() as i64)).collect();
        Ok(Some(WholeGame { puzzle, game, slides, times }))
    }
}
