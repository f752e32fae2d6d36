//! The game on screen, and adding a game to the store.

use photoslide_puzzle::{Board, Level, Status};
use photoslide_store::{NewGame, Store, StoreError};
use web_time::{Duration, Instant};

use super::{mode::Mode, types::Crop};
use crate::Reply;

pub type SavedGame = photoslide_store::SavedGame<Crop>;

/// All that a game starts from.
pub struct Beginning {
    pub picture: String,
    pub crop: Crop,
    pub board: Board,
    pub mode: Mode,
    /// `None` for a board that was given, which sets no best.
    pub level: Option<Level>,
    pub assisted: bool,
}

impl Beginning {
    /// Returns the new game's id.
    pub fn add_to(&self, store: &mut Store) -> Reply<u32> {
        Ok(store.add(NewGame {
            picture: &self.picture,
            crop: &self.crop,
            start: &self.board,
            mode: Some(&self.mode),
            race: self.mode.rules().in_room,
            level: self.level,
            assisted: self.assisted,
        })?)
    }
}

pub struct OpenGame {
    pub saved: SavedGame,
    pub mode: Mode,
    pub level: Option<Level>,
    /// Whether the log ended early, at a damaged slide.
    pub slides_lost: bool,
    /// When it last changed. Answers give its time as of then, which is the time that is saved.
    pub as_of: Instant,
    saved_time: Duration,
}

impl OpenGame {
    pub fn load(store: &Store, id: u32, now: Instant) -> Reply<Self> {
        let (saved, summary): (SavedGame, _) = (store.game(id)?, store.summary(id)?);
        Ok(Self {
            slides_lost: saved.attempt.game().moves() != summary.moves,
            saved,
            mode: Mode::of(&summary),
            level: summary.level,
            as_of: now,
            saved_time: summary.elapsed,
        })
    }

    pub fn is_deleted(&self, store: &Store) -> bool {
        matches!(store.summary::<Mode>(self.saved.id), Err(StoreError::Missing))
    }

    pub fn set_attended(&mut self, attended: bool, now: Instant) {
        self.as_of = now;
        if !self.mode.rules().in_room {
            self.saved.attempt.set_attended(attended, now);
        }
    }

    pub fn save(&mut self, store: &mut Store, now: Instant) -> Reply<()> {
        store.save_game(&self.saved, now)?;
        self.as_of = now;
        self.saved_time = self.saved.attempt.elapsed(now);
        Ok(())
    }

    pub fn save_clock(&mut self, store: &mut Store, now: Instant) -> Reply<()> {
        let attempt = &self.saved.attempt;
        if attempt.status() == Status::Playing && attempt.elapsed(now) != self.saved_time {
            self.save(store, now)?;
        }
        Ok(())
    }
}
