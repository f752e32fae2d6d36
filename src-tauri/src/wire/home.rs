use std::time::Instant;

use photoslide_store as store;

use super::{Best, Fault, Live, Size, milliseconds};
use crate::desk::SavedGame;

wire! { Serialize, Deserialize:
    pub enum Language {
        System,
        En,
        Ko,
    }

    /// Saved as it is, so a new field needs a default.
    #[serde(default)]
    pub struct Settings {
        pub numbers: bool,
        pub haptics: bool,
        pub language: Language,
        /// The short side of the last board that was chosen.
        pub side: usize,
        /// The name last used in a room.
        pub name: String,
        /// The relay for rooms over the internet. Empty means iroh's public ones.
        pub relay: String,
    }
}

wire! { Serialize:
    pub enum System {
        Android,
        Ios,
        Desktop,
    }

    /// What a page that has just loaded needs in order to show what was there before.
    pub struct Launch {
        pub system: System,
        pub settings: Settings,
        pub game: Option<u32>,
        pub pick: Option<u32>,
        pub live: Live,
        pub notices: Vec<Fault>,
    }

    pub struct Unfinished {
        id: u32,
        picture: String,
        size: Size,
        moves: u32,
        placed: u8,
        elapsed_ms: u32,
    }

    pub struct Home {
        pub unfinished: Vec<Unfinished>,
        pub built_in: Vec<String>,
        pub library: Vec<String>,
    }

    pub struct SizeRecord {
        size: Size,
        wins: u32,
        best: Option<Best>,
    }
}

impl Default for Settings {
    fn default() -> Self {
        let (name, relay) = Default::default();
        Self { numbers: false, haptics: true, language: Language::System, side: 3, name, relay }
    }
}

impl System {
    pub const THIS: Self = if cfg!(target_os = "android") {
        Self::Android
    } else if cfg!(target_os = "ios") {
        Self::Ios
    } else {
        Self::Desktop
    };
}

impl From<SavedGame> for Unfinished {
    fn from(SavedGame { id, picture, attempt, .. }: SavedGame) -> Self {
        let (game, elapsed_ms) = (attempt.game(), milliseconds(attempt.elapsed(Instant::now())));
        let (size, placed) = (game.board().size().into(), game.board().placed());
        Self { id, picture, size, moves: game.moves().0, placed, elapsed_ms }
    }
}

impl From<store::Record> for SizeRecord {
    fn from(record: store::Record) -> Self {
        Self { size: record.size.into(), wins: record.wins, best: record.best.map(Best::from) }
    }
}
