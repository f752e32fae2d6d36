use photoslide_store::{GameId, Player, PlayerId};
use tokio::sync::watch;

use crate::{
    arrival::inbox::Waiting,
    photos::{batch::Adding, wishes::Wish},
    room::view::RoomView,
};

for_page! { Serialize:
    /// What changes without the page asking.
    #[derive(Default)]
    pub struct Live {
        pub version: u32,
        pub players: Vec<Player>,
        /// The current one. It is set once the saves are open.
        pub player: Option<PlayerId>,
        pub room: Option<RoomView>,
        /// What has come from outside, and will be handed over next.
        pub waiting: Option<Waiting>,
        /// The games that the page last said it shows, and that do not exist.
        pub gone: Vec<GameId>,
        /// Counts up when games or pictures are deleted, come back, or are added behind the player, and when
        /// the players change.
        pub changes: u32,
        /// The photos that are going into the album.
        pub adding: Option<Adding>,
        /// A file that the page is to give.
        pub wish: Option<Wish>,
        /// From 0 to 1, while a backup is being made or restored.
        pub backup_progress: Option<f32>,
    }
}

#[derive(Clone, Default)]
pub struct Publisher(watch::Sender<Live>);

impl Publisher {
    pub fn publish(&self, change: impl FnOnce(&mut Live)) {
        self.0.send_modify(|live| {
            change(live);
            live.version += 1;
        });
    }

    pub fn subscribe(&self) -> watch::Receiver<Live> {
        self.0.subscribe()
    }

    pub fn current(&self) -> watch::Ref<'_, Live> {
        self.0.borrow()
    }
}
