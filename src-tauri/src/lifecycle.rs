//! Going to the background and coming back. Every slide is saved already, so only clocks and sockets care.

use std::sync::Arc;

use tauri::{Manager, Runtime, Window, WindowEvent};

use crate::{Backend, wire::Reply};

pub fn on_window_event<R: Runtime>(window: &Window<R>, event: &WindowEvent) {
    let Some(backend) = window.try_state::<Arc<Backend>>() else { return };
    // The page reports its visibility too, but a phone may freeze it before it can.
    let attended = match event {
        #[cfg(mobile)]
        WindowEvent::Suspended => false,
        // iOS suspends the app under its control centre and sends no `Resumed` after it, only this.
        #[cfg(mobile)]
        WindowEvent::Resumed | WindowEvent::Focused(true) => true,
        WindowEvent::CloseRequested { .. } => false,
        _ => return,
    };
    // On this thread, because no other is sure to run again.
    _ = backend.set_attended(attended);
}

impl Backend {
    pub(crate) fn set_attended(&self, attended: bool) -> Reply<()> {
        self.at_desk(|desk| {
            desk.set_attended(attended);
            if let Some(room) = desk.seat.as_ref().filter(|_| attended).map(|seat| Arc::clone(&seat.room)) {
                // Android does not tell native code that the network changed during a sleep.
                tauri::async_runtime::spawn(async move { room.network_changed().await });
            }
            Ok(())
        })
    }
}
