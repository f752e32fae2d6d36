use photoslide_puzzle::Level;
use photoslide_store::Store;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::{Fault, Reply};

for_page! { Serialize, Deserialize:
    pub enum Shape {
        Square,
        Portrait,
        Landscape,
    }

    pub enum HintKind {
        Coach,
        Shortest,
    }

    /// Only what the player has chosen is saved, so that a backup can fill in the rest.
    #[serde(default)]
    pub struct Settings {
        pub numbers: bool,
        pub haptics: bool,
        pub sounds: bool,
        /// Hides the clock, the moves and par until the end.
        pub calm: bool,
        pub mark_home: bool,
        pub hints: HintKind,
        /// A language tag, or "system".
        pub language: String,
        /// The short side of the last board that was chosen.
        pub side: usize,
        pub shape: Shape,
        pub level: Level,
        /// The name last used in a room or a challenge.
        pub name: String,
        /// The relay for rooms over the internet. Empty means iroh's public ones.
        pub relay: String,
    }
}

for_page! { Deserialize:
    /// Settings that are left out stay as they are.
    pub struct SettingsChange(#[cfg_attr(feature = "typescript", ts(type = "Partial<Settings>"))] Map<String, Value>);
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            numbers: false,
            haptics: true,
            sounds: true,
            calm: false,
            mark_home: false,
            hints: HintKind::Coach,
            language: "system".to_owned(),
            side: 3,
            shape: Shape::Square,
            level: Level::Gentle,
            name: String::new(),
            relay: String::new(),
        }
    }
}

impl Settings {
    pub fn load(store: &Store) -> Reply<Self> {
        Ok(store.settings()?.unwrap_or_default())
    }
}

impl SettingsChange {
    /// A new player reads the language, and uses the relay, of whoever added them.
    pub fn for_new_player(store: &Store, name: &str) -> Reply<Self> {
        let mut chosen: Map<String, Value> = store.settings()?.unwrap_or_default();
        chosen.retain(|setting, _| ["language", "relay"].contains(&setting.as_str()));
        chosen.insert("name".to_owned(), name.into());
        Ok(Self(chosen))
    }

    pub fn has_name(&self) -> bool {
        self.0.contains_key("name")
    }

    pub fn save(self, store: &mut Store) -> Reply<()> {
        let is_sound = |fields: &Map<String, Value>| Settings::deserialize(fields).map(drop);
        let mut chosen = store.settings()?.filter(|chosen| is_sound(chosen).is_ok()).unwrap_or_default();
        chosen.extend(self.0);
        is_sound(&chosen).map_err(Fault::unexpected)?;
        Ok(store.set_settings(&chosen)?)
    }
}
