//! What the home screen lists.

use std::collections::HashSet;

use photoslide_store::Store;
use web_time::Instant;

use crate::{
    Reply,
    boundary::milliseconds,
    games::{
        mode::Mode,
        open_game::SavedGame,
        types::{Level, Size},
    },
};

/// Saved games name these, so a name stays for good.
pub const BUILT_IN: [&str; 3] = ["harbour", "balloons", "reef"];

for_page! { Serialize:
    pub struct Unfinished {
        id: u32,
        picture: String,
        picture_missing: bool,
        size: Size,
        mode: Mode,
        level: Option<Level>,
        /// Whether its first slide has been made.
        begun: bool,
        moves: u32,
        placed: u8,
        elapsed_ms: u32,
    }

    pub struct AlbumEntry {
        id: String,
        solved: bool,
    }

    pub struct Home {
        /// Last played first.
        unfinished: Vec<Unfinished>,
        built_in: Vec<String>,
        /// The player's own pictures, newest first.
        library: Vec<String>,
        /// The library, then the built-in pictures.
        album: Vec<AlbumEntry>,
    }
}

impl Home {
    pub fn read(store: &Store, now: Instant) -> Reply<Self> {
        let (library, built_in) = (store.library()?, BUILT_IN.map(str::to_owned).to_vec());
        let mut album = Vec::new();
        for id in library.iter().chain(&built_in) {
            album.push(AlbumEntry { id: id.clone(), solved: store.is_picture_solved(id)? });
        }
        let in_album: HashSet<_> = library.iter().chain(&built_in).collect();
        let mut unfinished = Vec::new();
        for saved in store.unfinished_games()? {
            let SavedGame { id, picture, attempt, .. } = saved;
            let (summary, game) = (store.summary(id)?, attempt.game());
            unfinished.push(Unfinished {
                id,
                picture_missing: !in_album.contains(&picture) && store.picture(&picture).is_err(),
                picture,
                size: summary.size.into(),
                mode: Mode::of(&summary),
                level: summary.level.map(Level::from),
                begun: !(game.played().is_empty() && game.undone().is_empty()),
                moves: game.moves().0,
                placed: game.board().placed(),
                elapsed_ms: milliseconds(attempt.elapsed(now)),
            });
        }
        Ok(Self { unfinished, built_in, library, album })
    }
}
