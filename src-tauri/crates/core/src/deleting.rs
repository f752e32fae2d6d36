//! What the player deletes. How long other things live is the store's to say.

use std::sync::Arc;

use photoslide_store::{GameId, PictureId, Rows, Store, StoreError};

use crate::{Core, Fault, Reply, command::commands, photos, settings::Settings};

commands! {
    delete_game(game: GameId) -> bool;
    undo_delete_game() -> ();
    delete_pictures(pictures: Vec<PictureId>) -> ();
    delete_everything() -> Settings;
}

/// The game that was last deleted. It is only in memory, and only until something else is deleted.
pub struct Undo {
    rows: Rows,
    /// Set if its picture was a sent one.
    picture: Option<(PictureId, Vec<u8>)>,
}

/// Returns whether its picture went too, as one that was sent does with its last game.
async fn delete_game(core: &Core, game: GameId) -> Reply<bool> {
    // A second tap must not cost the first its Undo.
    if !core.saves(|saves| Ok(saves.store.has_game(game)?))? {
        return Err(Fault::Cancelled);
    }
    let undo = delete(core, |store| {
        let undo = store.rows_lost_with(game).ok().map(|rows| {
            let picture = rows.pictures().find_map(|id| Some((id.clone(), store.picture(id).ok()?)));
            Undo { rows, picture }
        });
        store.delete_game(game)?;
        Ok(undo)
    })?;
    let sent = undo.as_ref().and_then(|undo| Some(undo.picture.as_ref()?.0.clone()));
    *core.undo.lock() = undo;
    core.saves(|saves| Ok(sent.map_or(Ok(true), |id| saves.store.has_picture(&id))?)).map(|stays| !stays)
}

async fn undo_delete_game(core: &Core) -> Reply<()> {
    let mut undo = core.undo.lock();
    let Undo { rows, picture } = undo.as_ref().ok_or(Fault::Missing)?;
    core.saves(|saves| {
        saves.rearrange(|store| {
            picture.iter().try_for_each(|(id, jpeg)| store.stage_picture(id, jpeg))?;
            Ok(store.merge([Ok::<_, StoreError>(rows.clone())])?)
        })
    })?;
    *undo = None;
    Ok(())
}

/// Their unfinished games go with them. Ended ones stay in history, on numbers.
async fn delete_pictures(core: &Core, pictures: Vec<PictureId>) -> Reply<()> {
    delete(core, |store| Ok(store.delete_pictures(&pictures)?))
}

/// Answers with the settings that a first launch has.
async fn delete_everything(core: &Arc<Core>) -> Reply<Settings> {
    core.backup.cancel();
    photos::batch::stop_adding(core).await?;
    if let Some(rooms) = &core.edition.rooms {
        (rooms.leave)(Arc::clone(core)).await?;
    }
    delete(core, |store| Ok(store.delete_everything()?))?;
    core.challenges.clear();
    core.storage.delete_leftovers()?;
    Ok(Settings::default())
}

pub fn delete<T>(core: &Core, work: impl FnOnce(&mut Store) -> Reply<T>) -> Reply<T> {
    let outcome = core.saves(|saves| saves.rearrange(work))?;
    core.undo.lock().take();
    core.device.forget_shared();
    Ok(outcome)
}
