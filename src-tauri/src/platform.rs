//! The one seam between the game and the device that it runs on.

use std::{fs::File, io};

/// What the game asks of the device. Every method may block until the player answers, so none is called
/// on the main thread.
pub trait Platform: Send + Sync + 'static {
    /// Shows the gallery and opens the chosen photo, or returns `None` if the player chose nothing.
    ///
    /// The file has no name, and on Android it may be a pipe with no length. If Android recreates the
    /// activity meanwhile, this may never return.
    fn pick_photo(&self) -> io::Result<Option<File>>;

    /// Offers text to other apps. Returns `false` where the system has no share sheet.
    fn share(&self, text: &str) -> bool;

    /// Asks for the local network where the system wants that, and returns `false` if it is refused.
    fn allow_local_network(&self) -> bool;
}
