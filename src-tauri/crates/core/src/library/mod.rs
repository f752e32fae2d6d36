//! Built-in and saved pictures, and the boards, tiles and thumbnails that are cut from them.

pub mod cache;
pub mod home;

use std::sync::Arc;

use cache::{Cut, MakeThumbnail, Slice, Sliced};
use home::{BUILT_IN, Home};
use photoslide_puzzle::Size;
use photoslide_store::{Store, StoreError};

use crate::{Core, Fault, Reply, command::commands, games::types::Crop, work::Performer};

const THUMBNAILS_KEPT: usize = 200;

commands! {
    home() -> Home;
    delete_picture(picture: String) -> ();
    delete_pictures(pictures: Vec<String>) -> ();
}

pub const TASKS: &[Performer] = &[Performer::of::<Slice>(), Performer::of::<MakeThumbnail>()];

async fn home(core: &Core) -> Reply<Home> {
    core.saves(|saves| Home::read(&saves.store, core.clock.now()))
}

/// Its unfinished games go with it. Ended ones stay in history, on numbers.
async fn delete_picture(core: &Core, picture: String) -> Reply<()> {
    core.saves(|saves| saves.delete(|store| Ok(store.delete_picture(&picture)?)))?;
    core.pictures.forget(&picture).await;
    Ok(())
}

async fn delete_pictures(core: &Core, pictures: Vec<String>) -> Reply<()> {
    for picture in pictures {
        delete_picture(core, picture).await?;
    }
    Ok(())
}

/// Whether a picture is built in or saved.
pub fn exists(store: &Store, id: &str) -> Reply<bool> {
    Ok(BUILT_IN.contains(&id) || store.has_picture(id)?)
}

/// A picture's JPEG, as it is saved.
pub async fn whole(core: &Core, id: &str) -> Reply<Vec<u8>> {
    if let Some(name) = BUILT_IN.into_iter().find(|&name| name == id) {
        return core.storage.built_in(name).await;
    }
    core.saves(|saves| match saves.store.picture(id) {
        Err(StoreError::Missing) if saves.store.has_picture(id)? => Err(Fault::PictureMissing),
        jpeg => Ok(jpeg?),
    })
}

/// The board and tiles of a game.
pub async fn sliced(core: &Core, game: u32) -> Reply<Arc<Sliced>> {
    let known = core.pictures.game.lock().clone().filter(|&(id, _)| id == game);
    let (picture, crop, size) = match known {
        Some((_, framing)) => framing,
        None => {
            let saved = core.saves(|saves| saves.game(game))?;
            let framing = (saved.picture, saved.crop, saved.attempt.game().start().size());
            *core.pictures.game.lock() = Some((game, framing.clone()));
            framing
        }
    };
    slice(core, &picture, crop, size).await
}

pub async fn slice(core: &Core, picture: &str, crop: Crop, size: Size) -> Reply<Arc<Sliced>> {
    let framing = (picture.to_owned(), crop, size);
    let mut cached = core.pictures.sliced.lock().await;
    if let Some((_, sliced)) = cached.as_ref().filter(|(known, _)| *known == framing) {
        return Ok(Arc::clone(sliced));
    }
    let jpeg = whole(core, picture).await?.into();
    let sliced =
        Arc::new(core.run(Slice(Cut { jpeg, crop, size }), &Arc::default()).await.map_err(as_saved)?);
    *cached = Some((framing, Arc::clone(&sliced)));
    Ok(sliced)
}

pub async fn thumbnail(core: &Core, id: &str) -> Reply<Vec<u8>> {
    let mut thumbnails = core.pictures.thumbnails.lock().await;
    if let Some(jpeg) = thumbnails.get(id) {
        return Ok(jpeg.to_vec());
    }
    let jpeg = core.run(MakeThumbnail(whole(core, id).await?.into()), &Arc::default()).await?;
    if thumbnails.len() >= THUMBNAILS_KEPT {
        thumbnails.clear();
    }
    thumbnails.insert(id.to_owned(), jpeg.clone());
    Ok(jpeg.into_vec())
}

/// The advice for a gallery photo that does not decode is wrong for one that was saved whole.
fn as_saved(fault: Fault) -> Fault {
    match fault {
        Fault::PhotoEmpty | Fault::NotAPicture | Fault::PhotoIncomplete | Fault::PhotoDamaged => {
            Fault::PictureMissing
        }
        fault => fault,
    }
}
