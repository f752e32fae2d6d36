use std::{path::PathBuf, sync::Arc};

use photoslide_core::{
    Core, Shell, SystemClock,
    native::{Folder, Threads},
};

use crate::{
    OpenPhoto, Platform,
    device::{PlatformDevice, incoming},
};

/// The game behind the commands.
pub struct Backend {
    pub(crate) core: Arc<Core>,
}

impl Backend {
    /// Keeps the player's data in `folder`.
    pub fn new(folder: PathBuf, platform: impl Platform) -> Arc<Self> {
        let core = Core::new(Shell {
            device: Arc::new(PlatformDevice(Arc::new(platform))),
            storage: Arc::new(Folder(folder)),
            workers: Arc::new(Threads::new(tauri::async_runtime::handle().inner().clone())),
            clock: Arc::new(SystemClock),
        });
        Arc::new(Self { core })
    }

    /// Shows the player a link that opened the app.
    pub fn offer_link(&self, link: String) {
        self.core.offer_link(link);
    }

    /// Shows the player a picture that another app shared.
    pub fn offer_photo(&self, open: OpenPhoto) {
        self.core.offer_photo(incoming(open));
    }
}
