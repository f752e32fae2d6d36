//! Going to the background and coming back. Every slide is saved already, so only clocks and sockets care.

use std::sync::Arc;

use tauri::{Manager, Runtime, Window, WindowEvent};

use crate::Backend;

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
    backend.core.set_attended(attended);
}
