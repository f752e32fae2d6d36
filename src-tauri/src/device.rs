//! A [`Platform`], whose calls block, as the core's [`Device`], whose calls do not.

use std::{io, sync::Arc};

use photoslide_core::{BoxFuture, Device, Fault, Incoming, Reply, System};
use photoslide_photo::PhotoError;

use crate::{OpenPhoto, Platform};

pub struct PlatformDevice(pub Arc<dyn Platform>);

impl PlatformDevice {
    fn ask<T: Send + 'static>(
        &self,
        ask: impl FnOnce(&dyn Platform) -> Reply<T> + Send + 'static,
    ) -> BoxFuture<Reply<T>> {
        let platform = Arc::clone(&self.0);
        on_a_thread(move || ask(&*platform))
    }
}

impl Device for PlatformDevice {
    fn system(&self) -> System {
        if cfg!(target_os = "android") {
            System::Android
        } else if cfg!(target_os = "ios") {
            System::Ios
        } else {
            System::Desktop
        }
    }

    fn pick_photo(&self) -> BoxFuture<Reply<Option<Incoming>>> {
        self.ask(|platform| Ok(platform.choose_photo().map_err(PhotoError::Unreadable)?.map(incoming)))
    }

    fn share(&self, text: String) -> BoxFuture<Reply<bool>> {
        self.ask(move |platform| Ok(platform.share(&text)))
    }

    fn share_picture(&self, jpeg: Vec<u8>, file_name: String) -> BoxFuture<Reply<bool>> {
        self.ask(move |platform| platform.share_picture(&jpeg, &file_name).map_err(save_failed))
    }

    fn save_picture(&self, jpeg: Vec<u8>, file_name: String) -> BoxFuture<Reply<bool>> {
        self.ask(move |platform| platform.save_picture(&jpeg, &file_name).map_err(save_failed))
    }

    fn prepare_network(&self, is_local_room: bool) -> BoxFuture<Reply<bool>> {
        self.ask(move |platform| {
            let is_allowed = platform.allow_local_network();
            platform.use_wifi(is_local_room);
            Ok(is_allowed)
        })
    }

    fn keep_awake(&self, awake: bool) -> BoxFuture<Reply<()>> {
        self.ask(move |platform| {
            platform.keep_awake(awake);
            Ok(())
        })
    }
}

fn save_failed(error: io::Error) -> Fault {
    Fault::SaveFailed { detail: error.to_string() }
}

/// Nothing is opened until the core waits for it.
pub fn incoming(open: OpenPhoto) -> Incoming {
    on_a_thread(|| Ok(photoslide_photo::read_file(open().map_err(PhotoError::Unreadable)?)?))
}

/// Dropping the future abandons the thread, which may be waiting for a file that never comes.
fn on_a_thread<T: Send + 'static>(work: impl FnOnce() -> Reply<T> + Send + 'static) -> BoxFuture<Reply<T>> {
    Box::pin(async { tauri::async_runtime::spawn_blocking(work).await.map_err(Fault::unexpected)? })
}
