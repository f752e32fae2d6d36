use std::{
    fs::{self, File},
    io,
    path::PathBuf,
};

use tauri::{Builder, Wry};
use tauri_plugin_dialog::{DialogExt, FilePath};

use super::Native;
use crate::Platform;

pub fn with_device(builder: Builder<Wry>) -> Builder<Wry> {
    builder.plugin(tauri_plugin_dialog::init())
}

impl Platform for Native {
    fn pick_photo(&self) -> io::Result<Option<File>> {
        let pick = self.app.dialog().file().blocking_pick_file();
        pick.map(|pick| File::open(path_of(pick)?)).transpose()
    }

    fn share(&self, _text: &str) -> bool {
        false
    }

    fn allow_local_network(&self) -> bool {
        true
    }

    fn share_picture(&self, jpeg: &[u8], file_name: &str) -> io::Result<bool> {
        let dialog = self.app.dialog().file().set_file_name(file_name).add_filter("JPEG", &["jpg", "jpeg"]);
        let Some(place) = dialog.blocking_save_file() else { return Ok(false) };
        fs::write(path_of(place)?, jpeg)?;
        Ok(true)
    }
}

fn path_of(choice: FilePath) -> io::Result<PathBuf> {
    choice.into_path().map_err(io::Error::other)
}
