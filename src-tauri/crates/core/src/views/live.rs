//! What changes without the page asking. It is read from memory alone, since a browser's hidden tab goes on watching.

use photoslide_store::{GameId, Player, PlayerId};

use crate::{
    Core,
    features::{
        arrivals::inbox::{self, Waiting},
        backup::BackupProgress,
        challenges::cards::CardsMade,
        photos::{tally::Adding, wishes::Wish},
        rooms::view::RoomView,
    },
    ground::{
        live::Versions,
        saves::{Notices, Overview},
    },
    play::table::Gone,
};

for_page! { Serialize:
    pub struct Live {
        version: u32,
        players: Vec<Player>,
        /// The current one. It is set once the saves are open.
        player: Option<PlayerId>,
        room: Option<RoomView>,
        /// What has come from outside and is not finished with, oldest first.
        waiting: Vec<Waiting>,
        /// The games that the page last said it shows, and that do not exist.
        gone: Vec<GameId>,
        /// Counts up when games or pictures are deleted, come back or are added, and when the players change.
        changes: u32,
        /// The photos that are going into the album.
        adding: Option<Adding>,
        /// How far `make_cards` has come.
        cards_made: usize,
        /// A file that the page is to give.
        wish: Option<Wish>,
        /// From 0 to 1, while a backup is being made or restored.
        backup_progress: Option<f32>,
        /// Whether `take_notices` has anything to tell.
        has_notices: bool,
    }
}

impl Live {
    pub fn of(core: &Core) -> Self {
        // The version comes first, so that whatever is published meanwhile has a later one.
        let (live, Versions { version, changes }) = (&core.live, *core.live.versions().borrow());
        let Overview { players, current, .. } = live.current();
        Self {
            version,
            players,
            player: current.map(|player| player.id),
            room: live.current(),
            waiting: inbox::waiting(core),
            gone: live.current::<Gone>().0,
            changes,
            adding: live.current(),
            cards_made: live.current::<CardsMade>().0,
            wish: live.current(),
            backup_progress: live.current::<BackupProgress>().0,
            has_notices: !live.current::<Notices>().0.is_empty(),
        }
    }
}
