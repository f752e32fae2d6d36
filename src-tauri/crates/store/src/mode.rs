//! The kinds of puzzle, and the rules in which they differ.

use serde::{Deserialize, Serialize};

use crate::ChallengeId;

/// Where a puzzle came from. It is saved as JSON, and puzzles are found by that text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Mode {
    Free,
    /// Its steps count from 1.
    Journey {
        step: u32,
    },
    Daily {
        date: String,
    },
    Challenge {
        id: ChallengeId,
    },
    Race,
    SideBySide,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    /// Whether there are hints, and par.
    pub help: bool,
    /// Whether it can be restarted, and played again.
    pub restart: bool,
    /// The room keeps its time and opens it. It is not on the home screen, and not in the records.
    pub in_room: bool,
    /// Whether a win leads on to other shuffles of the same picture.
    pub reshuffle: bool,
    /// Whether the picture is a secret until the puzzle has been won.
    #[serde(skip)]
    pub secret: bool,
    /// It is one of two on a screen, and its match opens it. It is not on the home screen, and not in the records.
    #[serde(skip)]
    pub in_match: bool,
}

impl Rules {
    /// Whether a win counts in the records, and can be a personal best.
    pub fn is_recorded(self) -> bool {
        !self.in_room && !self.in_match
    }
}

impl Mode {
    pub fn rules(&self) -> Rules {
        let solo = Rules {
            help: true,
            restart: true,
            in_room: false,
            reshuffle: false,
            secret: false,
            in_match: false,
        };
        match self {
            Self::Free => Rules { reshuffle: true, ..solo },
            Self::Journey { .. } | Self::Daily { .. } => solo,
            Self::Challenge { .. } => Rules { secret: true, ..solo },
            Self::Race => Rules { help: false, restart: false, in_room: true, ..solo },
            Self::SideBySide => Rules { help: false, restart: false, in_match: true, ..solo },
        }
    }
}
