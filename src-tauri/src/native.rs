//! The real device behind [`Platform`], and the plugins that reach it.

use std::{
    fs::{self, File},
    io,
    sync::Arc,
};

use tauri::{AppHandle, Builder, Url, Wry};
use tauri_plugin_deep_link::DeepLinkExt;
use tauri_plugin_dialog::{DialogExt, FilePath, PickerMode};
use tauri_plugin_fs::{FsExt, OpenOptions};

use crate::platform::Platform;

/// Registers every plugin that [`Native`], [`on_link`] and the page rely on.
pub fn with_plugins(builder: Builder<Wry>) -> Builder<Wry> {
    let builder = builder
        .plugin(tauri_plugin_deep_link::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init());
    #[cfg(mobile)]
    let builder = builder
        .plugin(tauri_plugin_barcode_scanner::init())
        .plugin(tauri_plugin_haptics::init())
        .plugin(tauri_plugin_phone::init());
    builder
}

/// Reports the link that started the app, if any, and every later one. Call it from `setup`.
///
/// `opened` may run on the main thread, so it must not block. On Android it may get the first link twice.
pub fn on_link(app: &AppHandle, opened: impl Fn(String) + Send + Sync + 'static) {
    let report = Arc::new(move |links: Vec<Url>| links.into_iter().for_each(|link| opened(link.into())));
    // Listen before asking: Android reads the first link on another thread, at any moment from now.
    app.deep_link().on_open_url({
        let report = Arc::clone(&report);
        move |event| report(event.urls())
    });
    if let Ok(Some(links)) = app.deep_link().get_current() {
        report(links);
    }
}

/// The device that the app is running on.
pub struct Native {
    app: AppHandle,
}

impl Native {
    pub fn new(app: &AppHandle) -> Native {
        Native { app: app.clone() }
    }

    /// Goes through the fs plugin, because Android's pick is a `content://` URI with no path.
    fn open(&self, pick: FilePath) -> io::Result<File> {
        let mut options = OpenOptions::new();
        options.read(true);
        let file = self.app.fs().open(pick.clone(), options);
        // iOS hands over a copy, which stays readable while open. One left behind is only in Caches.
        if cfg!(target_os = "ios")
            && let Ok(copy) = pick.into_path()
        {
            let _ = fs::remove_file(copy);
        }
        file
    }

    #[cfg(mobile)]
    fn phone(&self) -> &tauri_plugin_phone::Phone {
        tauri::Manager::state::<tauri_plugin_phone::Phone>(&self.app).inner()
    }
}

impl Platform for Native {
    fn pick_photo(&self) -> io::Result<Option<File>> {
        let picker = self.app.dialog().file().set_picker_mode(PickerMode::Image);
        picker.blocking_pick_file().map(|pick| self.open(pick)).transpose()
    }

    #[cfg(mobile)]
    fn share(&self, text: &str) -> bool {
        self.phone().share(text)
    }

    #[cfg(desktop)]
    fn share(&self, _text: &str) -> bool {
        false
    }

    #[cfg(target_os = "android")]
    fn allow_local_network(&self) -> bool {
        self.phone().allow_local_network()
    }

    /// iOS asks by itself at the first packet, and has no call that tells the answer.
    #[cfg(not(target_os = "android"))]
    fn allow_local_network(&self) -> bool {
        true
    }
}
