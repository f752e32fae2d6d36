//! What the one writer holds: the store, the game on screen, and the player's time in a room.

use std::sync::Arc;

use photoslide_puzzle::Attempt;
use photoslide_store::Store;
use web_time::Instant;

use crate::{
    Clock, Fault, Reply, Storage,
    games::open_game::{OpenGame, SavedGame},
    log::Log,
    room::session::RoomSession,
};

/// The named value that holds the id of the game on screen.
const OPEN_GAME: &str = "open game";

pub struct Saves {
    pub store: Store,
    pub room: Option<RoomSession>,
    /// To tell the player at the next launch of the page.
    pub notices: Vec<Fault>,
    game: Option<OpenGame>,
    /// Counts the actions taken, so that one sent for an older board is refused.
    sequence: u32,
    clock: Arc<dyn Clock>,
    log: Log,
}

impl Saves {
    pub fn open(storage: &dyn Storage, clock: Arc<dyn Clock>, log: Log) -> Reply<Self> {
        let (store, notice) = storage.open()?;
        if let Some(notice) = &notice {
            log.fault("opening the saves", notice);
        }
        Ok(Self { store, room: None, notices: Vec::from_iter(notice), game: None, sequence: 0, clock, log })
    }

    /// The game to go back to, which was on screen when the page last went away.
    pub fn last_open_game(&self) -> Reply<Option<u32>> {
        let id = self.store.value(OPEN_GAME)?;
        let loads = |id| OpenGame::load(&self.store, id, self.clock.now());
        Ok(id.filter(|&id| loads(id).is_ok_and(|game| !game.mode.rules().in_room)))
    }

    /// A copy of any game.
    pub fn game(&self, id: u32) -> Reply<SavedGame> {
        match self.on_screen(id) {
            Ok(game) => Ok(game.saved.clone()),
            Err(_) => Ok(self.store.game(id)?),
        }
    }

    pub fn on_screen(&self, id: u32) -> Reply<&OpenGame> {
        self.game.as_ref().filter(|game| game.saved.id == id).ok_or(Fault::OutOfStep)
    }

    /// The number that the next action must carry.
    pub fn sequence(&self) -> u32 {
        self.sequence
    }

    /// Puts a game on screen. This works on a full disk too, so that the page can always redraw.
    pub fn open_game(&mut self, id: u32) -> Reply<()> {
        if self.on_screen(id).is_err() {
            let game = OpenGame::load(&self.store, id, self.clock.now())?;
            if game.slides_lost {
                self.log.note("a game was opened without its damaged slides");
            }
            self.close_game();
            self.game = Some(game);
            self.log.tolerate("noting the open game", self.store.set_value(OPEN_GAME, &id));
        }
        self.set_attended(true);
        Ok(())
    }

    pub fn close_game(&mut self) {
        self.set_attended(false);
        self.game = None;
        self.log.tolerate("forgetting the open game", self.store.clear_value(OPEN_GAME));
    }

    /// Runs something that may delete games, and lets go of the one on screen if it is among them.
    pub fn delete<T>(&mut self, delete: impl FnOnce(&mut Store) -> Reply<T>) -> Reply<T> {
        let outcome = delete(&mut self.store);
        if self.game.take_if(|game| game.is_deleted(&self.store)).is_some() {
            self.close_game();
        }
        if let Some(room) = &self.room {
            room.stale.notify_one();
        }
        outcome
    }

    /// Stops or restarts the clock.
    pub fn set_attended(&mut self, attended: bool) {
        let now = self.catch_up();
        if let Some(game) = &mut self.game {
            game.set_attended(attended, now);
        }
        if !attended {
            self.save_clock();
        }
    }

    /// Saves the time on a game that goes on. If this fails, only the time since the last slide is at stake.
    pub fn save_clock(&mut self) {
        let now = self.catch_up();
        if let Some(game) = &mut self.game {
            self.log.tolerate("saving the clock", game.save_clock(&mut self.store, now));
        }
    }

    /// Changes the game on screen and saves it. `change` must leave the game alone if it fails. If saving
    /// fails, the game goes back to what is saved.
    pub fn change<T>(
        &mut self,
        id: u32,
        change: impl FnOnce(&mut SavedGame, Instant) -> Reply<T>,
    ) -> Reply<T> {
        let now = self.catch_up();
        let game = self.game.as_mut().filter(|game| game.saved.id == id).ok_or(Fault::OutOfStep)?;
        let outcome = change(&mut game.saved, now)?;
        if let Err(fault) = game.save(&mut self.store, now) {
            self.game = None;
            let reopened = self.open_game(id);
            self.log.tolerate("going back to the saved game", reopened);
            return Err(fault);
        }
        if let Some(room) = &self.room {
            room.report(&game.saved, now);
        }
        Ok(outcome)
    }

    /// Like [`Self::change`] for what moves tiles: it must be the next action that is expected, and in a race
    /// the countdown must be over.
    pub fn advance(
        &mut self,
        id: u32,
        sequence: u32,
        step: impl FnOnce(&mut Attempt, Instant) -> bool,
    ) -> Reply<()> {
        let is_early = self.room.as_ref().is_some_and(|room| room.is_counting_down(id, self.clock.wall()));
        if sequence != self.sequence || is_early {
            return Err(Fault::OutOfStep);
        }
        self.change(
            id,
            |game, now| if step(&mut game.attempt, now) { Ok(()) } else { Err(Fault::OutOfStep) },
        )?;
        self.sequence += 1;
        Ok(())
    }

    /// Brings a race's clock up to the room's, and returns the time at which it did.
    fn catch_up(&mut self) -> Instant {
        let now = self.clock.now();
        if let (Some(game), Some(room)) = (&mut self.game, &self.room)
            && let Some(time) = room.race_time(game.saved.id, self.clock.wall())
        {
            game.saved.attempt.catch_up(time, now);
        }
        now
    }
}
