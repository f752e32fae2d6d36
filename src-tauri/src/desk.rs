//! What the one writer holds: the store, the game on screen, and the player's seat in a room.

use std::{path::Path, time::Instant};

use photoslide_puzzle::{Attempt, Status};
use photoslide_store::Store;

use crate::{
    seat::Seat,
    wire::{Crop, Fault, Reply, Standing},
};

pub type SavedGame = photoslide_store::SavedGame<Crop>;

/// The named value that holds the id of the game on screen.
const OPEN_GAME: &str = "open game";

pub struct Desk {
    pub store: Store,
    pub seat: Option<Seat>,
    /// To tell the player at the next launch of the page.
    pub notices: Vec<Fault>,
    open: Option<SavedGame>,
    /// Counts the actions taken, so that one sent for an older board is refused.
    sequence: u32,
    /// When the open game last changed. Answers give its time as of then, which is the time that is saved.
    as_of: Instant,
}

impl Desk {
    pub fn open(folder: &Path) -> Reply<Self> {
        let (store, aside) = Store::open(folder)?;
        let notices =
            Vec::from_iter(aside.map(|folder| Fault::SetAside { folder: folder.display().to_string() }));
        Ok(Self { store, seat: None, notices, open: None, sequence: 0, as_of: Instant::now() })
    }

    /// The game that was on screen when the page last went away.
    pub fn last_open_game(&self) -> Reply<Option<u32>> {
        let id = self.store.value(OPEN_GAME)?;
        Ok(id.filter(|&id| self.game(id).is_ok_and(|game| !game.race)))
    }

    pub fn game(&self, id: u32) -> Reply<SavedGame> {
        self.on_screen(id).cloned().or_else(|_| Ok(self.store.game(id)?))
    }

    pub fn on_screen(&self, id: u32) -> Reply<&SavedGame> {
        self.open.as_ref().filter(|game| game.id == id).ok_or(Fault::OutOfStep)
    }

    /// Puts a game on screen. This works on a full disk too, so that the page can always redraw.
    pub fn open_game(&mut self, id: u32) -> Reply<()> {
        if self.on_screen(id).is_err() {
            let game = self.store.game(id)?;
            self.close_game();
            self.open = Some(game);
            _ = self.store.set_value(OPEN_GAME, &id);
        }
        self.set_attended(true);
        Ok(())
    }

    pub fn close_game(&mut self) {
        self.set_attended(false);
        self.open = None;
        _ = self.store.clear_value(OPEN_GAME);
    }

    /// Stops or restarts the clock. If saving fails, only the time since the last slide is at stake.
    pub fn set_attended(&mut self, attended: bool) {
        let now = Instant::now();
        let Some(game) = &mut self.open else { return };
        self.as_of = now;
        match self.seat.as_ref().and_then(|seat| seat.race_time(game.id)) {
            Some(time) => game.attempt.catch_up(time, now),
            None => game.attempt.set_attended(attended, now),
        }
        if !attended {
            _ = self.store.save_game(game, now);
        }
    }

    /// Changes the game on screen and saves it. If either fails, the game stays as it was.
    pub fn change<T>(
        &mut self,
        id: u32,
        change: impl FnOnce(&mut SavedGame, Instant) -> Reply<T>,
    ) -> Reply<T> {
        let (mut game, now) = (self.on_screen(id)?.clone(), Instant::now());
        let seat = self.seat.as_ref().filter(|_| game.race);
        if let Some(time) = seat.and_then(|seat| seat.race_time(id)) {
            game.attempt.catch_up(time, now);
        }
        let outcome = change(&mut game, now)?;
        self.store.save_game(&game, now)?;
        if let Some(seat) = seat {
            seat.report(&game);
        }
        (self.open, self.as_of) = (Some(game), now);
        Ok(outcome)
    }

    /// Like [`Self::change`] for what moves tiles: it must be the next action that the desk expects.
    pub fn advance(
        &mut self,
        id: u32,
        sequence: u32,
        step: impl FnOnce(&mut Attempt, Instant) -> bool,
    ) -> Reply<()> {
        let in_order = sequence == self.sequence;
        self.change(id, |game, now| {
            (in_order && step(&mut game.attempt, now)).then_some(()).ok_or(Fault::OutOfStep)
        })?;
        self.sequence += 1;
        Ok(())
    }

    pub fn sequence(&self) -> u32 {
        self.sequence
    }

    pub fn standing(&self, id: u32) -> Reply<Standing> {
        let game = self.on_screen(id)?;
        let solo_win = game.attempt.status() == Status::Won && !game.race;
        let best_before = if solo_win { self.store.best_before(id)? } else { None };
        Ok(Standing::new(&game.attempt, self.as_of, self.sequence, best_before))
    }
}
