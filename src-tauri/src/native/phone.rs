use std::{
    fs::{self, File},
    io,
    path::PathBuf,
    time::UNIX_EPOCH,
};

use tauri::{
    Builder, Manager, Wry,
    webview::{PermissionKind, PermissionResponse},
};
use tauri_plugin_phone::{Phone, Photo};

use super::Native;
use crate::{OpenPhoto, Platform};

pub fn with_device(builder: Builder<Wry>) -> Builder<Wry> {
    builder
        .plugin(tauri_plugin_haptics::init())
        .plugin(tauri_plugin_phone::init())
        // The system still asks the player once. Without this, iOS's web view would also ask, at each launch.
        .on_permission_request(|_, kind| match kind {
            PermissionKind::Camera => PermissionResponse::Allow,
            _ => PermissionResponse::Default,
        })
}

impl Native {
    fn phone(&self) -> &Phone {
        self.app.state::<Phone>().inner()
    }

    /// Another app reads the file when it likes, so it stays until the next one. Each gets a folder of its
    /// own, because apps remember a picture by its address.
    fn put_in_cache(&self, jpeg: &[u8], file_name: &str) -> io::Result<PathBuf> {
        let shared = self.app.path().app_cache_dir().map_err(io::Error::other)?.join("shared");
        _ = fs::remove_dir_all(&shared);
        let folder = shared.join(UNIX_EPOCH.elapsed().unwrap_or_default().as_millis().to_string());
        let file = folder.join(file_name);
        fs::create_dir_all(folder)?;
        fs::write(&file, jpeg)?;
        Ok(file)
    }
}

impl Platform for Native {
    fn pick_photo(&self) -> io::Result<Option<File>> {
        self.phone().choose_photo()?.map(Photo::open).transpose()
    }

    fn choose_photo(&self) -> io::Result<Option<OpenPhoto>> {
        Ok(self.phone().choose_photo()?.map(|photo| Box::new(|| photo.open()) as OpenPhoto))
    }

    fn share(&self, text: &str) -> bool {
        self.phone().share(text)
    }

    #[cfg(target_os = "android")]
    fn allow_local_network(&self) -> bool {
        self.phone().allow_local_network()
    }

    /// iOS asks by itself when a room opens its sockets, and has no call that tells the answer.
    #[cfg(target_os = "ios")]
    fn allow_local_network(&self) -> bool {
        true
    }

    #[cfg(target_os = "android")]
    fn use_wifi(&self, wanted: bool) {
        self.phone().use_wifi(wanted);
    }

    fn share_picture(&self, jpeg: &[u8], file_name: &str) -> io::Result<bool> {
        self.phone().share_picture(&self.put_in_cache(jpeg, file_name)?)?;
        Ok(true)
    }

    #[cfg(target_os = "android")]
    fn save_picture(&self, jpeg: &[u8], file_name: &str) -> io::Result<bool> {
        self.phone().save_picture(&self.put_in_cache(jpeg, file_name)?)
    }

    fn keep_awake(&self, awake: bool) {
        self.phone().keep_awake(awake);
    }
}
