//! What is saved of the player's time in a room.

use photoslide_puzzle::{Board, Status};
use photoslide_room::Ticket;
use photoslide_store::{GameId, InUse, Store};
use serde::{Deserialize, Serialize};
use web_time::{Instant, SystemTime};

use super::{outcome, photo::RoomPhoto};
use crate::Reply;

/// The named value that holds the [`SavedRoom`].
const ROOM: &str = "room";

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedRoom {
    pub ticket: Ticket,
    pub name: String,
    pub photo: Option<RoomPhoto>,
    pub race: Option<Race>,
    /// The round whose coming cost the player an unfinished board.
    #[serde(default)]
    pub board_lost_to: Option<u32>,
    /// The player's game in the race before, whose result may yet change.
    #[serde(default)]
    pub previous_game: Option<GameId>,
    /// The room's last sign of life. Where a release saved none, the silence counts from the next launch.
    #[serde(default)]
    pub lively_at: Option<SystemTime>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Race {
    pub round: u32,
    /// When a split room heals, a round can keep its number and change its board.
    pub board: Board,
    pub game: GameId,
    /// By the wall clock, which runs on while a phone sleeps and across restarts.
    pub start: SystemTime,
}

impl SavedRoom {
    pub fn new(ticket: Ticket, name: String) -> Self {
        Self {
            ticket,
            name,
            photo: None,
            race: None,
            board_lost_to: None,
            previous_game: None,
            lively_at: None,
        }
    }

    pub fn save(&self, store: &mut Store) -> Reply<()> {
        Ok(store.set_value(ROOM, self)?)
    }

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

    /// For a room that ends by itself: the player did not choose to lose their board.
    pub fn keep_unfinished_race(&self, store: &mut Store, now: Instant) -> Reply<()> {
        self.race.as_ref().map_or(Ok(()), |race| outcome::keep_unfinished(store, race.game, now))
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

/// Returns whether it was.
pub fn delete_if_unfinished(store: &mut Store, game: GameId) -> Reply<bool> {
    let is_unfinished = store.summary(game).is_ok_and(|game| game.status == Status::Playing);
    if is_unfinished {
        store.delete_game(game)?;
    }
    Ok(is_unfinished)
}
