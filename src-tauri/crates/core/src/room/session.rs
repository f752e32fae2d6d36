//! The player's time in one room: it keeps the store in step with the room, so that a killed app comes
//! back to the same race.

use std::sync::Arc;

use photoslide_photo::Crop;
use photoslide_puzzle::Status;
use photoslide_room::{Invitation, Phase, Room, RoomError, RoomState};
use photoslide_store::{GameId, Kept, Mode, Puzzle, SavedGame, Store};
use tokio::sync::Notify;
use web_time::{Duration, Instant, SystemTime};

use super::{
    outcome,
    photo::{Original, RoomPhoto},
    race_clock::RaceClock,
    saved::{Race, SavedRoom, delete_if_unfinished},
    silence::Silence,
    view::{Holdings, RaceView, RoomView},
};
use crate::{Clock, Reply};

/// Tells the room how this player's race stands.
pub struct Reporter {
    room: Arc<Room>,
    round: u32,
}

impl Reporter {
    pub fn report(&self, game: &SavedGame, now: Instant) {
        let (attempt, game) = (&game.attempt, game.attempt.game());
        self.room.report(self.round, game.moves(), game.board());
        match attempt.status() {
            Status::Playing => {}
            Status::Won => self.room.finish(self.round, game.played().to_vec().into(), attempt.elapsed(now)),
            Status::GaveUp => self.room.give_up(self.round),
        }
    }
}

pub struct RoomSession {
    pub room: Arc<Room>,
    /// Asks for the page to be brought up to date although the room has not changed.
    pub stale: Arc<Notify>,
    saved: SavedRoom,
    /// The round that this player called as host.
    own_round: Option<u32>,
    /// The round in which the player has a result and has deleted its game.
    round_without_game: Option<u32>,
    /// Set with `saved.race`.
    race_clock: Option<RaceClock>,
    silence: Silence,
    unsaved: bool,
}

impl RoomSession {
    pub fn new(room: Arc<Room>, name: String) -> Self {
        let saved = SavedRoom::new(room.ticket(), name);
        Self::with(room, saved)
    }

    /// Goes on from what was saved, and repeats a result that the room may have missed.
    pub fn resume(room: Arc<Room>, saved: SavedRoom, store: &Store, clock: &dyn Clock) -> Self {
        let mut session = Self::with(room, saved);
        if let Some(race) = &session.saved.race
            && let (Ok(game), Some(reporter)) = (store.game(race.game), session.reporter(race.game))
        {
            reporter.report(&game, clock.now());
            session.race_clock = Some(RaceClock::new(race.start, game.attempt.elapsed(clock.now()), clock));
        }
        session
    }

    fn with(room: Arc<Room>, saved: SavedRoom) -> Self {
        Self {
            room,
            stale: Arc::default(),
            saved,
            own_round: None,
            round_without_game: None,
            race_clock: None,
            silence: Silence::default(),
            unsaved: false,
        }
    }

    pub fn saved(&self) -> &SavedRoom {
        &self.saved
    }

    /// Whether the invitation leads to this room, through whichever player.
    pub fn is_for(&self, invitation: &Invitation) -> bool {
        self.saved.ticket.is_for(invitation)
    }

    pub fn has_ended(&self) -> bool {
        self.room.state().borrow().ended.is_some()
    }

    pub fn photo(&self) -> Option<&RoomPhoto> {
        self.saved.photo.as_ref()
    }

    /// Notes which of the player's pictures the room's photo was cut from.
    pub fn note_original(&mut self, original: Original) {
        if let Some(label) = original.label() {
            self.room.label_photo(label);
        }
        if let Some(photo) = &mut self.saved.photo {
            photo.original = Some(original);
            self.unsaved = true;
        }
    }

    /// A host who calls a rematch needs no telling why their board has gone.
    pub fn note_own_round(&mut self) {
        self.own_round = Some(self.room.state().borrow().round);
    }

    pub fn is_in_touch(&self) -> bool {
        self.silence.is_in_touch()
    }

    /// Whether the room has been silent for so long that it is to end.
    pub fn has_fallen_silent(&self) -> bool {
        self.silence.is_over && !self.has_ended()
    }

    /// Notes what the passing of time changes, and returns whether there is anything to save or show.
    pub fn look_at_clock(&mut self, clock: &dyn Clock) -> bool {
        let (lively_at, was_in_touch) = (self.saved.lively_at, self.is_in_touch());
        self.saved.lively_at = Some(self.silence.observe(&self.room.state().borrow(), lively_at, clock));
        self.unsaved |= self.saved.lively_at != lively_at;
        if let (Some(race), Some(race_clock)) = (&mut self.saved.race, self.race_clock) {
            let start = race_clock.corrected(race.start, clock);
            self.unsaved |= start != std::mem::replace(&mut race.start, start);
        }
        self.unsaved || was_in_touch != self.is_in_touch()
    }

    /// The time of day of this device's start, if `game` is the race.
    fn start_of(&self, game: GameId, clock: &dyn Clock) -> Option<SystemTime> {
        let race = self.saved.race.as_ref().filter(|race| race.game == game)?;
        Some(self.race_clock.map_or(race.start, |race_clock| race_clock.corrected(race.start, clock)))
    }

    /// The time since this device's start, if `game` is the race.
    pub fn race_time(&self, game: GameId, clock: &dyn Clock) -> Option<Duration> {
        Some(clock.wall().duration_since(self.start_of(game, clock)?).unwrap_or_default())
    }

    pub fn is_counting_down(&self, game: GameId, clock: &dyn Clock) -> bool {
        // The page is told the start in whole milliseconds.
        self.start_of(game, clock).is_some_and(|start| clock.wall() + Duration::from_millis(1) <= start)
    }

    /// `None` unless `game` is the race.
    pub fn reporter(&self, game: GameId) -> Option<Reporter> {
        let race = self.saved.race.as_ref().filter(|race| race.game == game)?;
        Some(Reporter { room: Arc::clone(&self.room), round: race.round })
    }

    /// Saves what is new in the room, and returns what the page should show of it.
    pub fn follow(&mut self, store: &mut Store, clock: &dyn Clock) -> RoomView {
        let room = self.room.state().borrow().clone();
        let trouble = self.save(&room, store, clock).err();
        let photo = self.saved.photo.as_ref();
        let is_photo_kept = photo.is_some_and(|photo| photo.is_kept(store));
        let holdings = Holdings {
            picture: photo.map(|photo| photo.picture.clone()),
            is_photo_kept,
            is_photo_withheld: photo.is_some() && !is_photo_kept && !self.is_in_touch(),
            album_picture: photo.and_then(|photo| photo.in_album(store)).map(|original| original.picture),
            race: self.saved.race.as_ref().map(|&Race { game, start, .. }| RaceView::new(game, start)),
            is_board_lost: self.saved.board_lost_to == Some(room.round),
            trouble,
        };
        RoomView::new(&room, holdings)
    }

    /// Each step changes `saved` only once it has succeeded, so after a full disk the next call goes on from there.
    fn save(&mut self, room: &RoomState, store: &mut Store, clock: &dyn Clock) -> Reply<()> {
        self.look_at_clock(clock);
        let is_photo_current =
            self.photo().is_none_or(|photo| photo.hash == room.photo_hash) && !takes_photo(room);
        self.end_past_race(room, is_photo_current, store)?;
        if let Some(photo) = self.photo().filter(|_| !is_photo_current) {
            photo.hand_over(store)?;
            self.saved.photo = None;
            self.unsaved = true;
        }
        self.borrow_photo(room, store)?;
        self.begin_race(room, store, clock)?;
        self.note_results(room, store)?;
        let ticket = self.room.ticket();
        if self.unsaved || ticket != self.saved.ticket {
            self.saved.ticket = ticket;
            self.unsaved = true;
            self.saved.save(store)?;
            self.unsaved = false;
        }
        Ok(())
    }

    /// A race that this player ended stays, in history.
    fn end_past_race(&mut self, room: &RoomState, is_photo_current: bool, store: &mut Store) -> Reply<()> {
        let is_on = |race: &Race| {
            is_photo_current
                && race.round == room.round
                && matches!(&room.phase, Phase::Race { board } if *board == race.board)
        };
        let Some(&Race { game, .. }) = self.saved.race.as_ref().filter(|race| !is_on(race)) else {
            return Ok(());
        };
        if delete_if_unfinished(store, game)? && self.own_round != Some(room.round) && !takes_photo(room) {
            self.saved.board_lost_to = Some(room.round);
        }
        (self.saved.race, self.saved.previous_game) = (None, Some(game));
        self.unsaved = true;
        Ok(())
    }

    fn borrow_photo(&mut self, room: &RoomState, store: &mut Store) -> Reply<()> {
        let hash = &room.photo_hash;
        let jpeg = self.room.photo().filter(|_| self.saved.photo.is_none() && room.has_photo);
        // The room may have moved on to another photo since `room` was read.
        if let Some(jpeg) = jpeg.filter(|_| self.room.state().borrow().photo_hash == *hash) {
            self.saved.photo = Some(RoomPhoto::borrow(store, hash.clone(), &jpeg)?);
            self.unsaved = true;
        }
        if let Some(photo) = self.saved.photo.as_mut().filter(|photo| photo.original.is_none()) {
            photo.original = room.photo_label.as_deref().and_then(Original::from_label);
            self.unsaved |= photo.original.is_some();
        }
        Ok(())
    }

    /// A player who comes back to a race in which they have a result gets that game, and no second board.
    fn begin_race(&mut self, room: &RoomState, store: &mut Store, clock: &dyn Clock) -> Reply<()> {
        let (None, Some(photo), Phase::Race { board }, Some(id), Some(start)) =
            (&self.saved.race, self.photo(), &room.phase, room.race_id, room.began)
        else {
            return Ok(());
        };
        let game = if self.round_without_game == Some(room.round) {
            None
        } else if room.players.iter().any(|player| player.is_me && player.outcome.is_some()) {
            outcome::find(store, id, board)?
        } else {
            let puzzle = Puzzle {
                picture: photo.picture.clone(),
                crop: Crop::default(),
                start: board.clone(),
                mode: Mode::Race,
                level: Some(room.level),
            };
            Some(store.add_game(&puzzle, Kept::OncePlayed)?)
        };
        self.round_without_game = game.is_none().then_some(room.round);
        self.saved.race = game.map(|game| Race { round: room.round, board: board.clone(), game, start });
        self.race_clock = Some(RaceClock::new(start, Duration::ZERO, clock));
        self.unsaved |= game.is_some();
        Ok(())
    }

    fn note_results(&self, room: &RoomState, store: &mut Store) -> Reply<()> {
        if let Some(race) = &self.saved.race {
            outcome::note_present(store, race.game, room)?;
        }
        match (self.saved.previous_game, &room.previous_race) {
            (Some(game), Some(previous)) => outcome::note_previous(store, game, previous),
            _ => Ok(()),
        }
    }
}

/// Whether the room has ended in a way that leaves the player neither its photo nor its board.
fn takes_photo(room: &RoomState) -> bool {
    matches!(room.ended, Some(RoomError::Removed | RoomError::Silent))
}
