//! What the game asks of the device that it runs on.

use crate::{BoxFuture, Reply};

for_page! { Serialize:
    #[derive(Copy, PartialEq, Eq)]
    pub enum System {
        Android,
        Ios,
        Desktop,
        Web,
    }
}

/// A file's bytes, which may take minutes to come from the cloud. Dropping it gives up on them.
pub type Incoming = BoxFuture<Reply<Vec<u8>>>;

pub trait Device: Send + Sync {
    fn system(&self) -> System;

    /// Shows the gallery, and answers as soon as it closes: with `None` if the player chose nothing.
    fn pick_photo(&self) -> BoxFuture<Reply<Option<Incoming>>>;

    /// Offers text to other apps. Gives `false` where the system has no share sheet.
    fn share(&self, text: String) -> BoxFuture<Reply<bool>>;

    /// Offers a JPEG to other apps, or saves it where there is no share sheet. Gives `false` if the player
    /// is known to have cancelled.
    fn share_picture(&self, jpeg: Vec<u8>, file_name: String) -> BoxFuture<Reply<bool>>;

    /// Saves a JPEG where the player likes. Most systems do that from [`Self::share_picture`].
    fn save_picture(&self, jpeg: Vec<u8>, file_name: String) -> BoxFuture<Reply<bool>> {
        self.share_picture(jpeg, file_name)
    }

    /// Readies the network before a room is entered, and gives `false` if the local one is refused.
    fn prepare_network(&self, is_local_room: bool) -> BoxFuture<Reply<bool>>;

    /// Keeps the screen on, or lets it sleep again.
    fn keep_awake(&self, awake: bool) -> BoxFuture<Reply<()>>;
}
