//! The player's seat in a room: it keeps the store in step with the room, so that a killed app comes
//! back to the same race.

use std::{
    sync::Arc,
    time::{Duration, Instant, SystemTime},
};

use photoslide_puzzle::{Board, Status};
use photoslide_room::{Invitation, Phase, Room, RoomState, Ticket};
use photoslide_store::Store;
use serde::{Deserialize, Serialize};

use crate::{
    desk::SavedGame,
    wire::{Crop, RaceView, Reply, RoomView},
};

/// The named value that holds the [`Place`].
pub const PLACE: &str = "room";

/// What is saved of a seat.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub ticket: Ticket,
    pub name: String,
    /// The link that a guest came in by.
    invitation: Option<String>,
    pub photo: Option<RoomPhoto>,
    race: Option<Race>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RoomPhoto {
    hash: String,
    /// Its id in the store, outside the library.
    pub picture: String,
    /// Whether the player has it among their own pictures too.
    pub kept: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Race {
    round: u32,
    /// When a split room heals, a round can keep its number and change its board.
    board: Board,
    game: u32,
    /// By the wall clock, which runs on while a phone sleeps and across restarts.
    start: SystemTime,
}

pub struct Seat {
    pub room: Arc<Room>,
    place: Place,
    /// The hash of a photo that this player gave the room.
    own_photo: Option<String>,
    unsaved: bool,
}

impl Seat {
    pub fn new(room: Arc<Room>, name: String, invitation: Option<String>) -> Self {
        Self {
            place: Place { ticket: room.ticket(), name, invitation, photo: None, race: None },
            room,
            own_photo: None,
            unsaved: true,
        }
    }

    /// Takes a saved place again, and repeats a result that the room may have missed.
    pub fn resume(room: Arc<Room>, place: Place, store: &Store) -> Self {
        let seat = Self { room, place, own_photo: None, unsaved: false };
        if let Some(Ok(game)) = seat.place.race.as_ref().map(|race| store.game(race.game)) {
            seat.report(&game);
        }
        seat
    }

    pub fn came_in_by(&self, invitation: &Invitation) -> bool {
        self.place.invitation == Some(invitation.to_string())
    }

    /// Notes that the room's present photo is the player's own, so that there is nothing to keep.
    pub fn claim_photo(&mut self) {
        self.own_photo = Some(self.room.state().borrow().photo_hash.clone());
    }

    pub fn keep_photo(&mut self, store: &mut Store) -> Reply<()> {
        if let Some(photo) = self.place.photo.as_mut().filter(|photo| !photo.kept) {
            store.add_picture(&store.picture(&photo.picture)?, true)?;
            photo.kept = true;
            store.set_value(PLACE, &self.place)?;
        }
        Ok(())
    }

    /// The time since this device's start, if `game` is the race.
    pub fn race_time(&self, game: u32) -> Option<Duration> {
        let race = self.place.race.as_ref().filter(|race| race.game == game)?;
        Some(race.start.elapsed().unwrap_or_default())
    }

    /// Tells the room how the race game stands.
    pub fn report(&self, saved: &SavedGame) {
        let Some(&Race { round, .. }) = self.place.race.as_ref().filter(|race| race.game == saved.id) else {
            return;
        };
        let (attempt, game) = (&saved.attempt, saved.attempt.game());
        self.room.report(round, game.moves(), game.board().placed());
        match attempt.status() {
            Status::Playing => {}
            Status::Won => {
                self.room.finish(round, game.played().to_vec().into(), attempt.elapsed(Instant::now()))
            }
            Status::GaveUp => self.room.give_up(round),
        }
    }

    /// Saves what is new in the room, and returns what the page should show of it.
    pub fn follow(&mut self, store: &mut Store) -> RoomView {
        let state = self.room.state().borrow().clone();
        let trouble = self.save(&state, store).err();
        let race = self.place.race.as_ref().map(|&Race { game, start, .. }| RaceView::new(game, start));
        RoomView::new(&state, self.place.photo.as_ref(), race, trouble)
    }

    fn save(&mut self, state: &RoomState, store: &mut Store) -> Reply<()> {
        let mut place = Place { ticket: self.room.ticket(), ..self.place.clone() };
        place.photo.take_if(|photo| photo.hash != state.photo_hash);
        let is_on = |race: &Race| {
            race.round == state.round
                && matches!(&state.phase, Phase::Race { board, .. } if *board == race.board)
        };
        let past_race = place.race.take_if(|race| !is_on(race) || place.photo.is_none());
        if place.photo.is_none() {
            place.photo = self.save_photo(state, store)?;
        }
        if let (None, Some(photo), Phase::Race { board, starts_at }) =
            (&place.race, &place.photo, &state.phase)
        {
            let game = store.add_game(&photo.picture, &Crop::default(), board, true)?;
            let start = SystemTime::now() + starts_at.saturating_duration_since(Instant::now());
            place.race = Some(Race { round: state.round, board: board.clone(), game, start });
        }
        if place != self.place || self.unsaved {
            store.set_value(PLACE, &place)?;
            (self.place, self.unsaved) = (place, false);
            past_race.map_or(Ok(()), |race| store.delete_game(race.game))?;
            store.delete_borrowed_pictures(self.place.photo.as_ref().map(|photo| photo.picture.as_str()))?;
        }
        Ok(())
    }

    fn save_photo(&self, state: &RoomState, store: &mut Store) -> Reply<Option<RoomPhoto>> {
        let Some(jpeg) = self.room.photo().filter(|_| state.has_photo) else { return Ok(None) };
        // The room may have moved on to another photo since `state` was read.
        if self.room.state().borrow().photo_hash != state.photo_hash {
            return Ok(None);
        }
        let (hash, picture) = (state.photo_hash.clone(), store.add_picture(&jpeg, false)?);
        Ok(Some(RoomPhoto { kept: self.own_photo.as_ref() == Some(&hash), hash, picture }))
    }
}
