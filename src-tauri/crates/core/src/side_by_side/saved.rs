//! The one match that a device keeps. Its winner is never saved: it follows from the two games, so no kill can
//! come between a winning slide and its point.

use photoslide_puzzle::Status;
use photoslide_store::{GameId, PlayerId, Store, StoreError};
use serde::{Deserialize, Serialize};
use web_time::Duration;

use super::head_start::HeadStart;
use crate::{Fault, Reply, games::types::Setup, saves::Saves};

/// The named value that holds it.
const NAME: &str = "side by side";
/// A clock does not start from zero, and whoever finishes second must have the longer time.
const MOMENT: Duration = Duration::from_millis(1);

for_page! { Serialize, Deserialize:
    #[derive(Copy)]
    pub struct Seat {
        pub player: PlayerId,
        pub head_start: HeadStart,
        pub game: GameId,
        pub wins: u32,
    }
}

for_page! { Serialize:
    /// Two players' latest round, and their tally with that round counted.
    pub struct Match {
        setup: Setup,
        /// Whether they would rather sit across from each other.
        facing: bool,
        pub seats: [Seat; 2],
        /// The seat that finished first.
        pub winner: Option<usize>,
        /// Whether either is still playing.
        pub is_unfinished: bool,
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedMatch {
    pub setup: Setup,
    pub facing: bool,
    /// With the wins before this round.
    pub seats: [Seat; 2],
    /// Whether its first countdown is over.
    pub has_begun: bool,
}

impl SavedMatch {
    pub fn load(store: &Store) -> Reply<Option<Self>> {
        Ok(store.value(NAME)?)
    }

    pub fn save(&self, store: &mut Store) -> Reply<()> {
        Ok(store.set_value(NAME, self)?)
    }

    pub fn clear(store: &mut Store) -> Reply<()> {
        Ok(store.clear_value(NAME)?)
    }

    pub fn games(&self) -> [GameId; 2] {
        self.seats.map(|seat| seat.game)
    }

    /// `None` while either game is gone, as it is with its player or its picture. Undo can bring one back.
    pub fn standing(self, store: &Store) -> Reply<Option<Match>> {
        let games = match self.games().map(|game| store.summary(game)) {
            [Ok(first), Ok(second)] => [first, second],
            [Err(StoreError::Missing), _] | [_, Err(StoreError::Missing)] => return Ok(None),
            [Err(error), _] | [_, Err(error)] => return Err(error.into()),
        };
        let Self { setup, facing, mut seats, .. } = self;
        let finishers = (0..2).filter(|&seat| games[seat].status == Status::Won);
        let winner = finishers.min_by_key(|&seat| games[seat].elapsed);
        winner.into_iter().for_each(|seat| seats[seat].wins += 1);
        let is_unfinished = games.iter().any(|game| game.status == Status::Playing);
        Ok(Some(Match { setup, facing, seats, winner, is_unfinished }))
    }

    /// The time that both clocks should show. One may lag after a kill, or since its player has yet to slide.
    pub fn time(&self, saves: &mut Saves) -> Duration {
        let elapsed = |id| saves.with_game(id, |game, _, now| Ok(game.attempt.elapsed(now))).ok();
        self.games().into_iter().filter_map(elapsed).max().unwrap_or_default() + MOMENT
    }
}

impl Match {
    pub fn read(store: &Store) -> Reply<Option<Self>> {
        SavedMatch::load(store)?.map_or(Ok(None), |saved| saved.standing(store))
    }
}

fn match_of(store: &Store, game: GameId) -> Reply<Option<SavedMatch>> {
    Ok(SavedMatch::load(store)?.filter(|saved| saved.games().contains(&game)))
}

/// The match's time for an action in `game`, if that is one of its games. Refuses one that comes too early.
pub fn time_of_action(saves: &mut Saves, game: GameId) -> Reply<Option<Duration>> {
    match match_of(&saves.store, game)? {
        Some(saved) if !saved.has_begun => Err(Fault::OutOfStep),
        saved => Ok(saved.map(|saved| saved.time(saves))),
    }
}

/// Both games of the match that `game` is in, while the round goes on or is still on screen.
pub fn games_beside(saves: &mut Saves, game: GameId) -> Reply<Option<[GameId; 2]>> {
    let Some(saved) = match_of(&saves.store, game)? else { return Ok(None) };
    let (games, is_on_screen) = (saved.games(), saves.standings().len() > 1);
    Ok(saved.standing(&saves.store)?.filter(|round| round.is_unfinished || is_on_screen).map(|_| games))
}
