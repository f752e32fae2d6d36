//! The `picture` scheme, by which the page gets pixels. A name holds ids only, never a path:
//! `pick-ID`, `picture-ID`, `thumbnail-ID`, `board-GAME` or `tile-GAME-NUMBER`.

use std::sync::Arc;

use tauri::{
    Manager, Runtime, UriSchemeContext, UriSchemeResponder,
    http::{Request, Response, StatusCode, header},
};

use crate::Backend;

pub const SCHEME: &str = "picture";

pub fn respond<R: Runtime>(
    context: UriSchemeContext<'_, R>,
    request: Request<Vec<u8>>,
    responder: UriSchemeResponder,
) {
    let backend = context.app_handle().try_state::<Arc<Backend>>().map(|state| Arc::clone(&state));
    tauri::async_runtime::spawn_blocking(move || {
        let name = request.uri().path().trim_start_matches('/');
        let jpeg = backend.and_then(|backend| serve_picture(&backend, name));
        let response = Response::builder()
            .status(if jpeg.is_some() { StatusCode::OK } else { StatusCode::NOT_FOUND })
            .header(header::CONTENT_TYPE, "image/jpeg")
            // A deleted photo must not live on in the web view's cache.
            .header(header::CACHE_CONTROL, "no-store")
            .body(jpeg.unwrap_or_default());
        responder.respond(response.expect("the status and headers are valid"));
    });
}

/// The JPEG that a name stands for. This blocks while it is cut.
pub fn serve_picture(backend: &Backend, name: &str) -> Option<Vec<u8>> {
    let sliced = |game: &str| backend.sliced(game.parse().ok()?).ok();
    match name.split_once('-')? {
        ("pick", id) => Some(backend.import.pick(id.parse().ok()?).ok()?.preview.clone()),
        ("picture", id) => backend.picture(id).ok(),
        ("thumbnail", id) => backend.thumbnail(id).ok(),
        ("board", game) => Some(sliced(game)?.board.clone()),
        ("tile", rest) => {
            let (game, number) = rest.split_once('-')?;
            sliced(game)?.tiles.get(number.parse::<usize>().ok()?.checked_sub(1)?).cloned()
        }
        _ => None,
    }
}
