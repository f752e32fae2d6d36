//! What the core asks of the device. The page asks for vibration and Back itself, in `ui/src/backend`.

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

    /// Offers a JPEG to other apps, or saves it. Returns `false` if the player is known to have cancelled.
    fn share_picture(&self, _jpeg: &[u8], _file_name: &str) -> io::Result<bool> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Keeps the screen on, or lets it sleep again.
    fn keep_awake(&self, _awake: bool) {}
}
