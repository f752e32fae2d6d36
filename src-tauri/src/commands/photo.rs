use photoslide_photo::PhotoError;

use super::State;
use crate::wire::Reply;

/// The named value that is set while the gallery is open. If a page finds it at launch, Android recreated
/// the app behind the gallery and the pick is lost (tauri-apps/plugins-workspace#2745).
pub const PICKING: &str = "picking";

/// Shows the gallery and returns the id of the pick, or `None` if the player chose nothing.
#[tauri::command]
pub async fn pick_photo(backend: State<'_>) -> Reply<Option<u32>> {
    backend
        .work(|backend| {
            let mark =
                |picking: bool| _ = backend.at_desk(|desk| Ok(desk.store.set_value(PICKING, &picking)?));
            let pick = || {
                let file = backend.platform.pick_photo().map_err(PhotoError::Unreadable)?;
                file.map(|file| backend.import.read(file)).transpose()
            };
            mark(true);
            let picked = pick();
            mark(false);
            picked
        })
        .await
}

#[tauri::command]
pub async fn photo_progress(backend: State<'_>) -> Reply<Option<f32>> {
    Ok(backend.import.progress())
}

#[tauri::command]
pub async fn cancel_photo(backend: State<'_>) -> Reply<()> {
    backend.import.cancel();
    Ok(())
}

#[tauri::command]
pub async fn discard_pick(backend: State<'_>) -> Reply<()> {
    backend.import.discard();
    Ok(())
}

#[tauri::command]
pub async fn delete_picture(backend: State<'_>, picture: String) -> Reply<()> {
    backend.work(move |backend| backend.delete_picture(&picture)).await
}
