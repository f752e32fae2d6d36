//! The share sheet, Android's local-network permission, and repairs to the window that Tauri makes.

#![cfg(mobile)]

#[cfg(target_os = "ios")]
mod scene;

use serde_json::json;
use tauri::{
    Manager, Wry,
    plugin::{Builder, PluginHandle, TauriPlugin},
};

#[cfg(target_os = "ios")]
tauri::ios_plugin_binding!(init_plugin_phone);

/// Makes the plugin, which puts a [`Phone`] in the app's state.
pub fn init() -> TauriPlugin<Wry> {
    let builder = Builder::new("phone").setup(|app, api| {
        #[cfg(target_os = "android")]
        let handle = api.register_android_plugin("app.photoslide.phone", "PhonePlugin")?;
        #[cfg(target_os = "ios")]
        let handle = api.register_ios_plugin(init_plugin_phone)?;
        app.manage(Phone(handle));
        Ok(())
    });
    #[cfg(target_os = "ios")]
    let builder = builder.on_event(scene::refill);
    builder.build()
}

/// The Kotlin or Swift half. Its methods wait for the system's main thread, so never call them there.
pub struct Phone(PluginHandle<Wry>);

impl Phone {
    /// Opens the share sheet, and returns whether it opened.
    pub fn share(&self, text: &str) -> bool {
        self.0.run_mobile_plugin::<()>("share", json!({ "text": text })).is_ok()
    }

    /// Asks for the local network if that is needed, and returns whether it may be used.
    #[cfg(target_os = "android")]
    pub fn allow_local_network(&self) -> bool {
        self.0.run_mobile_plugin::<()>("allowLocalNetwork", json!({})).is_ok()
    }
}
