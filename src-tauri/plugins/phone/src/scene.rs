//! iOS may discard a background app's scene and keep its process. Tauri destroys the window with the
//! scene and makes no other, so the player would come back to a black screen.

use tauri::{AppHandle, Manager, RunEvent, WebviewWindowBuilder};

/// Opens the window again when iOS connects a new scene to an app that has none.
pub fn refill(app: &AppHandle, event: &RunEvent) {
    if !matches!(event, RunEvent::SceneRequested { .. }) {
        return;
    }
    let app = app.clone();
    // Tauri holds its plugin lock during this call, and building a window takes the same lock.
    tauri::async_runtime::spawn_blocking(move || {
        for window in &app.config().app.windows {
            if app.get_webview_window(&window.label).is_none()
                && let Err(error) =
                    WebviewWindowBuilder::from_config(&app, window).and_then(WebviewWindowBuilder::build)
            {
                eprintln!("could not open the window again: {error}");
            }
        }
    });
}
