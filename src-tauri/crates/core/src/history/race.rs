//! How a race went, as history keeps it in the details of the race's puzzle.

use photoslide_store::{GameId, SavedGame, Store};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::Reply;

for_page! { Serialize, Deserialize:
    #[derive(Default, PartialEq)]
    pub struct RaceResult {
        /// From 1, if the player finished.
        pub place: Option<u32>,
        /// The name of whoever was first, unless that was the player.
        pub leader: Option<String>,
        /// Whether the leader won. If not, the player left before that was certain.
        pub decided: bool,
        /// The room or the round ended under the player, who did not give up.
        pub unfinished: bool,
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RaceDetails {
    /// The room's id for the race, or 0 side by side.
    pub race: u64,
    pub result: RaceResult,
}

impl RaceDetails {
    /// `None` for a game that is gone, is no race, or was saved by a release that kept none.
    pub fn read(store: &Store, game: GameId) -> Option<Self> {
        store.details(game).ok().flatten()
    }

    pub fn save(&self, store: &mut Store, game: GameId) -> Reply<()> {
        if Self::read(store, game).as_ref() != Some(self) {
            store.set_details(game, self)?;
        }
        Ok(())
    }
}

/// Ends a game that its player did not give up, so that it stays in history.
pub fn keep_unfinished(store: &mut Store, game: &mut SavedGame, now: Instant) -> Reply<()> {
    let mut details = RaceDetails::read(store, game.id).unwrap_or_default();
    details.result.unfinished = true;
    details.save(store, game.id)?;
    game.attempt.give_up(now);
    Ok(store.save_game(game, now)?)
}
