//! What the core asks of the device. The page asks for vibration and Back itself, in `ui/src/backend`.

use std::{fs::File, io};

/// Opens a photo. It blocks while one that is in the cloud is downloaded.
pub type OpenPhoto = Box<dyn FnOnce() -> io::Result<File> + Send>;

/// What the game asks of the device. Every method may block until the player answers, so none is called
/// on the main thread.
pub trait Platform: Send + Sync + 'static {
    /// Shows the gallery and opens the chosen photo, or returns `None` if the player chose nothing.
    ///
    /// The file has no name, and on Android it may be a pipe with no length. If Android recreates the
    /// activity meanwhile, this may never return.
    fn pick_photo(&self) -> io::Result<Option<File>>;

    /// As [`Self::pick_photo`], but returns as the gallery closes, so that a download can be cancelled.
    fn choose_photo(&self) -> io::Result<Option<OpenPhoto>> {
        Ok(self.pick_photo()?.map(|file| Box::new(|| Ok(file)) as OpenPhoto))
    }

    /// Offers text to other apps. Returns `false` where the system has no share sheet.
    fn share(&self, text: &str) -> bool;

    /// Asks for the local network where the system wants that, and returns `false` if it is refused.
    fn allow_local_network(&self) -> bool;

    /// Makes later sockets use Wi-Fi even if it has no internet, or lets the system choose again.
    fn use_wifi(&self, _wanted: bool) {}

    /// Offers a JPEG to other apps, or saves it. Returns `false` if the player is known to have cancelled.
    fn share_picture(&self, _jpeg: &[u8], _file_name: &str) -> io::Result<bool> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Saves a JPEG where the player likes. Most systems do that from [`Self::share_picture`].
    fn save_picture(&self, jpeg: &[u8], file_name: &str) -> io::Result<bool> {
        self.share_picture(jpeg, file_name)
    }

    /// Keeps the screen on, or lets it sleep again.
    fn keep_awake(&self, _awake: bool) {}
}
