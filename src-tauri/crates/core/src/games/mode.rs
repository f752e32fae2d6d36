//! The kinds of game, and the rules in which they differ.

use photoslide_store::Summary;

for_page! { Serialize, Deserialize:
    /// Saved games hold this as JSON, and are found by it.
    #[derive(PartialEq)]
    #[serde(tag = "kind")]
    pub enum Mode {
        Free,
        Daily { date: String },
        Challenge { id: String },
        Race,
    }
}

for_page! { Serialize:
    #[derive(Copy)]
    pub struct Rules {
        /// Whether there are hints, and par.
        pub help: bool,
        pub restart: bool,
        /// The room keeps its time and opens it. It is not on the home screen, and not in the records.
        pub in_room: bool,
    }
}

impl Mode {
    pub fn of(summary: &Summary<Self>) -> Self {
        // Version 1 saved only the flag.
        summary.mode.clone().unwrap_or(if summary.race { Self::Race } else { Self::Free })
    }

    pub fn rules(&self) -> Rules {
        match self {
            Self::Free | Self::Daily { .. } | Self::Challenge { .. } => {
                Rules { help: true, restart: true, in_room: false }
            }
            Self::Race => Rules { help: false, restart: false, in_room: true },
        }
    }
}
