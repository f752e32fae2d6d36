//! The real device behind [`Platform`], and the plugins that reach it.

use std::{fs::File, io};

use tauri::{AppHandle, Builder, Wry};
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
    let builder = builder.plugin(tauri_plugin_barcode_scanner::init()).plugin(tauri_plugin_haptics::init());
    builder
}

/// Reports the link that started the app, if any, and every later one. Call it from `setup`.
///
/// `opened` may run on the main thread, so it must not block.
pub fn on_link(app: &AppHandle, opened: impl Fn(String) + Send + Sync + 'static) {
    for link in app.deep_link().get_current().into_iter().flatten().flatten() {
        opened(link.into());
    }
    app.deep_link().on_open_url(move |event| {
        for link in event.urls() {
            opened(link.into());
        }
    });
}

/// The device that the app is running on.
pub struct Native {
    app: AppHandle,
}

impl Native {
    pub fn new(app: &AppHandle) -> Native {
        Native { app: app.clone() }
    }

    fn open(&self, pick: FilePath) -> io::Result<File> {
        let mut options = OpenOptions::new();
        options.read(true);
        self.app.fs().open(pick, options)
    }
}

impl Platform for Native {
    fn pick_photo(&self) -> io::Result<Option<File>> {
        let picker = self.app.dialog().file().set_picker_mode(PickerMode::Image);
        picker.blocking_pick_file().map(|pick| self.open(pick)).transpose()
    }

    fn share(&self, _text: &str) -> bool {
        false
    }

    fn allow_local_network(&self) -> bool {
        true
    }
}
