//! Built-in and saved pictures, and the boards, tiles and thumbnails that are cut from them.

pub mod cache;
mod home;

use std::sync::Arc;

use cache::{Cut, MakeThumbnail, Slice, Sliced};
use home::Home;
use photoslide_photo::Crop;
use photoslide_puzzle::Size;
use photoslide_store::{GameId, PictureId, Store, StoreError};

use crate::{Core, Fault, Reply, command::commands, work::Performer};

/// Saved games name these, so a name stays for good.
const BUILT_IN: [&str; 3] = ["harbour", "balloons", "reef"];

commands! {
    home() -> Home;
}

pub const TASKS: &[Performer] = &[Performer::of::<Slice>(), Performer::of::<MakeThumbnail>()];

async fn home(core: &Core) -> Reply<Home> {
    core.saves(|saves| Home::read(&saves.store, saves.in_use()?.picture))
}

pub fn built_in() -> impl Iterator<Item = PictureId> {
    BUILT_IN.into_iter().map(|name| PictureId(name.to_owned()))
}

/// Whether a picture is built in or saved.
pub fn exists(store: &Store, id: &PictureId) -> Reply<bool> {
    Ok(BUILT_IN.contains(&id.0.as_str()) || store.has_picture(id)?)
}

/// Comes before any answer from memory, so that nothing is shown of a deleted picture.
fn require(core: &Core, id: &PictureId) -> Reply<()> {
    if core.saves(|saves| exists(&saves.store, id))? { Ok(()) } else { Err(Fault::Missing) }
}

/// A picture's JPEG, as it is saved.
pub async fn whole(core: &Core, id: &PictureId) -> Reply<Vec<u8>> {
    if let Some(name) = BUILT_IN.into_iter().find(|&name| name == id.0) {
        return core.storage.built_in(name).await;
    }
    require(core, id)?;
    core.saves(|saves| match saves.store.picture(id) {
        Err(StoreError::Missing) => Err(Fault::PictureMissing),
        jpeg => Ok(jpeg?),
    })
}

/// The board and tiles of a game.
pub async fn sliced(core: &Core, game: GameId) -> Reply<Arc<Sliced>> {
    let puzzle = core.saves(|saves| Ok(saves.store.summary(game)?))?.puzzle;
    slice(core, &puzzle.picture, puzzle.crop, puzzle.start.size()).await
}

pub async fn slice(core: &Core, picture: &PictureId, crop: Crop, size: Size) -> Reply<Arc<Sliced>> {
    require(core, picture)?;
    let framing = (picture.clone(), crop, size);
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

pub async fn thumbnail(core: &Core, id: &PictureId) -> Reply<Vec<u8>> {
    require(core, id)?;
    let mut thumbnails = core.pictures.thumbnails.lock().await;
    if let Some(jpeg) = thumbnails.get(id) {
        return Ok(jpeg.to_vec());
    }
    let jpeg = core.run(MakeThumbnail(whole(core, id).await?.into()), &Arc::default()).await?;
    thumbnails.put(id.clone(), jpeg.clone());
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
