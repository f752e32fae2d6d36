//! The Tauri shell: commands, the picture protocol and the lifecycle. The rules live in the crates.

mod backend;
mod commands;
mod desk;
mod import;
mod lifecycle;
mod native;
mod pictures;
mod platform;
mod protocol;
mod seat;
mod wire;

use std::sync::Arc;

pub use backend::Backend;
pub use commands::with_commands;
pub use platform::Platform;
pub use protocol::serve_picture;
use tauri::Manager;

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    with_commands(native::with_plugins(tauri::Builder::default()))
        .register_asynchronous_uri_scheme_protocol(protocol::SCHEME, protocol::respond)
        .on_window_event(lifecycle::on_window_event)
        .setup(|app| {
            let backend = Backend::new(app.path().app_data_dir()?, native::Native::new(app.handle()));
            app.manage(Arc::clone(&backend));
            native::on_link(app.handle(), move |link| backend.offer_link(link));
            Ok(())
        })
        .run(tauri::generate_context!())
        .expect("the app could not start");
}
