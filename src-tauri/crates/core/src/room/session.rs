//! The player's time in one room: it keeps the store in step with the room, so that a killed app comes
//! back to the same race.

use std::sync::Arc;

use photoslide_photo::Crop;
use photoslide_puzzle::{Board, Status};
use photoslide_room::{Invitation, Phase, Room, RoomError, RoomState, Ticket};
use photoslide_store::{GameId, InUse, Kept, Mode, Puzzle, SavedGame, Store};
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;
use web_time::{Duration, Instant, SystemTime};

use super::{
    photo::{Original, RoomPhoto},
    view::{Holdings, RaceView, RoomView},
};
use crate::{Clock, Reply};

/// The named value that holds the [`SavedRoom`].
const ROOM: &str = "room";

/// What is saved of it.
#[derive(Clone, Serialize, Deserialize)]
pub struct SavedRoom {
    pub ticket: Ticket,
    pub name: String,
    /// The link that a guest came in by.
    invitation: Option<String>,
    pub photo: Option<RoomPhoto>,
    race: Option<Race>,
    /// The round whose coming cost the player an unfinished board.
    #[serde(default)]
    board_lost_to: Option<u32>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Race {
    round: u32,
    /// When a split room heals, a round can keep its number and change its board.
    board: Board,
    game: GameId,
    /// By the wall clock, which runs on while a phone sleeps and across restarts.
    start: SystemTime,
}

impl SavedRoom {
    pub fn load(store: &Store) -> Reply<Option<Self>> {
        Ok(store.value(ROOM)?)
    }

    pub fn in_use(&self) -> InUse {
        in_use(self.photo.as_ref(), self.race.as_ref())
    }

    /// What the saved room uses, if there is one. Reading its ticket too would link the network's code.
    pub fn in_use_in(store: &Store) -> Reply<Option<InUse>> {
        #[derive(Deserialize)]
        struct Uses {
            photo: Option<RoomPhoto>,
            race: Option<Race>,
        }
        Ok(store.value(ROOM)?.map(|Uses { photo, race }| in_use(photo.as_ref(), race.as_ref())))
    }

    /// Leaves only what outlasts the room: the games that the player ended in it or began from it.
    pub fn forget(&self, store: &mut Store) -> Reply<()> {
        if let Some(race) = &self.race {
            delete_if_unfinished(store, race.game)?;
        }
        if let Some(photo) = &self.photo {
            photo.hand_over(store)?;
        }
        Ok(store.clear_value(ROOM)?)
    }
}

fn in_use(photo: Option<&RoomPhoto>, race: Option<&Race>) -> InUse {
    let picture = photo.map(|photo| photo.picture.clone());
    InUse { games: race.iter().map(|race| race.game).collect(), picture }
}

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
    unsaved: bool,
}

impl RoomSession {
    pub fn new(room: Arc<Room>, name: String, invitation: Option<String>) -> Self {
        let saved = SavedRoom {
            ticket: room.ticket(),
            name,
            invitation,
            photo: None,
            race: None,
            board_lost_to: None,
        };
        Self { room, stale: Arc::default(), saved, own_round: None, unsaved: true }
    }

    /// Goes on from what was saved, and repeats a result that the room may have missed.
    pub fn resume(room: Arc<Room>, saved: SavedRoom, store: &Store, clock: &dyn Clock) -> Self {
        let session = Self { room, stale: Arc::default(), saved, own_round: None, unsaved: false };
        if let Some(Ok(game)) = session.saved.race.as_ref().map(|race| store.game(race.game))
            && let Some(reporter) = session.reporter(game.id)
        {
            reporter.report(&game, clock.now());
        }
        session
    }

    pub fn saved(&self) -> &SavedRoom {
        &self.saved
    }

    pub fn came_in_by(&self, invitation: &Invitation) -> bool {
        self.saved.invitation.as_ref().is_some_and(|link| Invitation::find(link).as_ref() == Ok(invitation))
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
        if let Some(photo) = &mut self.saved.photo {
            photo.original = Some(original);
            self.unsaved = true;
        }
    }

    /// A host who calls a rematch needs no telling why their board has gone.
    pub fn note_own_round(&mut self) {
        self.own_round = Some(self.room.state().borrow().round);
    }

    /// The time since this device's start, if `game` is the race.
    pub fn race_time(&self, game: GameId, now: SystemTime) -> Option<Duration> {
        let race = self.saved.race.as_ref().filter(|race| race.game == game)?;
        Some(now.duration_since(race.start).unwrap_or_default())
    }

    pub fn is_counting_down(&self, game: GameId, now: SystemTime) -> bool {
        // The page is told the start in whole milliseconds.
        self.race_time(game, now + Duration::from_millis(1)) == Some(Duration::ZERO)
    }

    /// `None` unless `game` is the race.
    pub fn reporter(&self, game: GameId) -> Option<Reporter> {
        let race = self.saved.race.as_ref().filter(|race| race.game == game)?;
        Some(Reporter { room: Arc::clone(&self.room), round: race.round })
    }

    /// Saves what is new in the room, and returns what the page should show of it.
    pub fn follow(&mut self, store: &mut Store) -> RoomView {
        let room = self.room.state().borrow().clone();
        let trouble = self.save(&room, store).err();
        let photo = self.saved.photo.as_ref();
        let holdings = Holdings {
            picture: photo.map(|photo| photo.picture.clone()),
            is_photo_kept: photo.is_some_and(|photo| photo.is_kept(store)),
            album_picture: photo.and_then(|photo| photo.in_album(store)).map(|original| original.picture),
            race: self.saved.race.as_ref().map(|&Race { game, start, .. }| RaceView::new(game, start)),
            is_board_lost: self.saved.board_lost_to == Some(room.round),
            trouble,
        };
        RoomView::new(&room, holdings)
    }

    /// Each step changes `saved` only once it has succeeded, so after a full disk the next call goes on from there.
    fn save(&mut self, room: &RoomState, store: &mut Store) -> Reply<()> {
        let is_photo_current = self.photo().is_none_or(|photo| photo.hash == room.photo_hash)
            && room.ended != Some(RoomError::Removed);
        self.end_past_race(room, is_photo_current, store)?;
        if let Some(photo) = self.photo().filter(|_| !is_photo_current) {
            photo.hand_over(store)?;
            self.saved.photo = None;
            self.unsaved = true;
        }
        self.borrow_photo(room, store)?;
        self.begin_race(room, store)?;
        let ticket = self.room.ticket();
        if self.unsaved || ticket != self.saved.ticket {
            self.saved.ticket = ticket;
            self.unsaved = true;
            store.set_value(ROOM, &self.saved)?;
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
        if delete_if_unfinished(store, game)?
            && self.own_round != Some(room.round)
            && room.ended != Some(RoomError::Removed)
        {
            self.saved.board_lost_to = Some(room.round);
        }
        self.saved.race = None;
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
        Ok(())
    }

    /// A player who comes back to a race in which they have a result gets no second board.
    fn begin_race(&mut self, room: &RoomState, store: &mut Store) -> Reply<()> {
        let has_result = room.players.iter().any(|player| player.is_me && player.outcome.is_some());
        if let (None, Some(photo), Phase::Race { board }, Some(start)) =
            (&self.saved.race, self.photo(), &room.phase, room.began)
            && !has_result
        {
            let puzzle = Puzzle {
                picture: photo.picture.clone(),
                crop: Crop::default(),
                start: board.clone(),
                mode: Mode::Race,
                level: Some(room.level),
            };
            let game = store.add_game(&puzzle, Kept::OncePlayed)?;
            self.saved.race = Some(Race { round: room.round, board: board.clone(), game, start });
            self.unsaved = true;
        }
        Ok(())
    }
}

/// Returns whether it was.
fn delete_if_unfinished(store: &mut Store, game: GameId) -> Reply<bool> {
    let is_unfinished = store.summary(game).is_ok_and(|game| game.status == Status::Playing);
    if is_unfinished {
        store.delete_game(game)?;
    }
    Ok(is_unfinished)
}
