//! What a card says of races, besides its author's own claim: finishes that no claim shows any longer.

use std::time::Duration;

use photoslide_puzzle::Moves;
use serde::{Deserialize, Serialize};

use crate::{keys::PlayerId, limits::MAX_PLAYERS, name::Name, record::Race};

const MAX_REMOVED: usize = 4;
const MAX_COUNTS: usize = 3;
const MAX_LATE: usize = 8;

/// A result without its slides, which were replayed by the device that first wrote it down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Finish {
    pub player: PlayerId,
    /// After the race's start.
    pub began: Duration,
    pub time: Duration,
    pub moves: Moves,
}

impl Finish {
    /// After the race's start.
    pub fn moment(&self) -> Duration {
        self.began.saturating_add(self.time)
    }
}

/// All that is kept of a player who finished and was then removed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RemovedFinisher {
    pub race: Race,
    pub name: Name,
    pub first_rank: u32,
    pub finish: Finish,
}

/// The finishes that a host had heard of when they called the rematch. The first got the win.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Count {
    pub race: Race,
    pub finishes: Vec<Finish>,
}

/// A finish of the card's author that a [`Count`] missed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LateFinish {
    pub race: Race,
    pub finish: Finish,
    /// Repeated here because counts are soon forgotten, and the tally has to stay corrected.
    pub counted_winner: Option<Finish>,
}

/// Each list has its newest entry first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Results {
    /// Set once nobody can beat this player in this race.
    pub winner: Option<(Race, PlayerId)>,
    pub removed: Vec<RemovedFinisher>,
    pub counts: Vec<Count>,
    pub late: Vec<LateFinish>,
}

impl Results {
    pub fn add_removed(&mut self, finisher: RemovedFinisher) {
        self.removed.insert(0, finisher);
        self.removed.truncate(MAX_REMOVED);
    }

    pub fn add_count(&mut self, mut count: Count) {
        count.finishes.truncate(MAX_PLAYERS);
        self.counts.insert(0, count);
        self.counts.truncate(MAX_COUNTS);
    }

    pub fn add_late(&mut self, late: LateFinish) {
        self.late.insert(0, late);
        self.late.truncate(MAX_LATE);
    }

    /// For a step back into a race that had been counted.
    pub fn reopen(&mut self, race: Option<Race>) {
        self.counts.retain(|count| Some(count.race) != race);
        self.late.retain(|late| Some(late.race) != race);
    }

    pub fn is_within_limits(&self) -> bool {
        self.removed.len() <= MAX_REMOVED
            && self.late.len() <= MAX_LATE
            && self.counts.len() <= MAX_COUNTS
            && self.counts.iter().all(|count| count.finishes.len() <= MAX_PLAYERS)
    }
}
