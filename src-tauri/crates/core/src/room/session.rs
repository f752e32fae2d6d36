//! The player's time in one room: it keeps the store in step with the room, so that a killed app comes
//! back to the same race.

use std::sync::Arc;

use photoslide_puzzle::{Board, Level, Status};
use photoslide_room::{Invitation, Phase, Room, RoomState, Ticket};
use photoslide_store::{Keeping, Store};
use serde::{Deserialize, Serialize};
use web_time::{Duration, Instant, SystemTime};

use super::view::{RaceView, RoomView};
use crate::{
    Clock, Reply,
    games::{
        mode::Mode,
        open_game::{Beginning, SavedGame},
        types::Crop,
    },
};

/// The named value that holds the [`SavedRoom`].
pub const ROOM: &str = "room";

/// What is saved of it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedRoom {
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

pub struct RoomSession {
    pub room: Arc<Room>,
    saved: SavedRoom,
    /// The hash of a photo that this player gave the room.
    own_photo: Option<String>,
    unsaved: bool,
}

impl RoomSession {
    pub fn new(room: Arc<Room>, name: String, invitation: Option<String>) -> Self {
        Self {
            saved: SavedRoom { ticket: room.ticket(), name, invitation, photo: None, race: None },
            room,
            own_photo: None,
            unsaved: true,
        }
    }

    /// Goes on from what was saved, and repeats a result that the room may have missed.
    pub fn resume(room: Arc<Room>, saved: SavedRoom, store: &Store, clock: &dyn Clock) -> Self {
        let session = Self { room, saved, own_photo: None, unsaved: false };
        if let Some(Ok(game)) = session.saved.race.as_ref().map(|race| store.game(race.game)) {
            session.report(&game, clock.now());
        }
        session
    }

    pub fn came_in_by(&self, invitation: &Invitation) -> bool {
        self.saved.invitation == Some(invitation.to_string())
    }

    /// Notes that the room's present photo is the player's own, so that there is nothing to keep.
    pub fn claim_photo(&mut self) {
        self.own_photo = Some(self.room.state().borrow().photo_hash.clone());
    }

    pub fn keep_photo(&mut self, store: &mut Store) -> Reply<()> {
        if let Some(photo) = self.saved.photo.as_mut().filter(|photo| !photo.kept) {
            store.put_picture(&store.picture(&photo.picture)?, Keeping::InLibrary)?;
            photo.kept = true;
            store.set_value(ROOM, &self.saved)?;
        }
        Ok(())
    }

    /// The time since this device's start, if `game` is the race.
    pub fn race_time(&self, game: u32, now: SystemTime) -> Option<Duration> {
        let race = self.saved.race.as_ref().filter(|race| race.game == game)?;
        Some(now.duration_since(race.start).unwrap_or_default())
    }

    pub fn is_counting_down(&self, game: u32, now: SystemTime) -> bool {
        // The page is told the start in whole milliseconds.
        self.race_time(game, now + Duration::from_millis(1)) == Some(Duration::ZERO)
    }

    /// Tells the room how the race game stands.
    pub fn report(&self, game: &SavedGame, now: Instant) {
        let Some(&Race { round, .. }) = self.saved.race.as_ref().filter(|race| race.game == game.id) else {
            return;
        };
        let (attempt, game) = (&game.attempt, game.attempt.game());
        self.room.report(round, game.moves(), game.board().placed());
        match attempt.status() {
            Status::Playing => {}
            Status::Won => self.room.finish(round, game.played().to_vec().into(), attempt.elapsed(now)),
            Status::GaveUp => self.room.give_up(round),
        }
    }

    /// Saves what is new in the room, and returns what the page should show of it.
    pub fn follow(&mut self, store: &mut Store, clock: &dyn Clock) -> RoomView {
        let state = self.room.state().borrow().clone();
        let trouble = self.save(&state, store, clock).err();
        let race = self.saved.race.as_ref().map(|&Race { game, start, .. }| RaceView::new(game, start));
        let photo = self.saved.photo.as_ref().map(|photo| (photo.picture.clone(), photo.kept));
        RoomView::new(&state, photo, race, trouble)
    }

    fn save(&mut self, state: &RoomState, store: &mut Store, clock: &dyn Clock) -> Reply<()> {
        let mut saved = SavedRoom { ticket: self.room.ticket(), ..self.saved.clone() };
        saved.photo.take_if(|photo| photo.hash != state.photo_hash);
        let is_on = |race: &Race| {
            race.round == state.round
                && matches!(&state.phase, Phase::Race { board, .. } if *board == race.board)
        };
        let past_race = saved.race.take_if(|race| !is_on(race) || saved.photo.is_none());
        if saved.photo.is_none() {
            saved.photo = self.save_photo(state, store)?;
        }
        if let (None, Some(photo), Phase::Race { board, starts_at }) =
            (&saved.race, &saved.photo, &state.phase)
        {
            let beginning = Beginning {
                picture: photo.picture.clone(),
                crop: Crop::default(),
                board: board.clone(),
                mode: Mode::Race,
                level: Some(Level::Full),
                assisted: false,
            };
            let game = beginning.add_to(store)?;
            let start = clock.wall() + starts_at.saturating_duration_since(clock.now());
            saved.race = Some(Race { round: state.round, board: board.clone(), game, start });
        }
        if saved != self.saved || self.unsaved {
            store.set_value(ROOM, &saved)?;
            (self.saved, self.unsaved) = (saved, false);
            // A race that this player ended stays, in history.
            if let Some(Race { game, .. }) = past_race
                && store.summary::<Mode>(game).is_ok_and(|game| game.status == Status::Playing)
            {
                store.delete_game(game)?;
            }
            store.delete_borrowed_pictures(self.saved.photo.as_ref().map(|photo| photo.picture.as_str()))?;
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
