//! A photo from the gallery or from another app, which may still be in the cloud.

use std::{fs::File, io};

use serde_json::json;
use tauri::{Wry, plugin::PluginHandle};

/// Opening it can take minutes. Until then it costs nothing, so the caller can offer Cancel first.
pub struct Photo {
    plugin: PluginHandle<Wry>,
    /// A `content://` URI on Android. On iOS, a key that the gallery gave, or the path of a shared copy.
    address: String,
    /// Empty where the system gives none.
    pub name: String,
}

impl Photo {
    pub(crate) fn new(plugin: PluginHandle<Wry>, address: String, name: String) -> Photo {
        Photo { plugin, address, name }
    }

    #[cfg(target_os = "android")]
    #[expect(unsafe_code, reason = "a descriptor is the only way to a file that has no path")]
    pub fn open(self) -> io::Result<File> {
        let opened = self.plugin.run_mobile_plugin("openPhoto", json!({ "photo": self.address }));
        let descriptor = opened.map_err(io::Error::other)?;
        // SAFETY: Kotlin has just detached this open descriptor, so nothing else owns it.
        Ok(unsafe { std::os::fd::FromRawFd::from_raw_fd(descriptor) })
    }

    #[cfg(target_os = "ios")]
    pub fn open(self) -> io::Result<File> {
        if self.address.starts_with('/') {
            return open_copy(&self.address);
        }
        let opened = self.plugin.run_mobile_plugin("openPhoto", json!({ "photo": self.address }));
        let copy: String = opened.map_err(io::Error::other)?;
        open_copy(&copy)
    }
}

/// Opens a copy that was made for us, which stays readable while it is open. One left behind is only a
/// temporary file.
#[cfg(target_os = "ios")]
pub fn open_copy(path: &str) -> io::Result<File> {
    let file = File::open(path);
    _ = std::fs::remove_file(path);
    file
}
