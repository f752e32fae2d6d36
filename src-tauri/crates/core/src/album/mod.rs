//! Built-in and saved pictures, and the boards, tiles and thumbnails that are cut from them.

pub mod built_in;
pub mod cache;
pub mod choice;
pub mod copies;
pub mod framing;
pub mod home;

use std::sync::Arc;

use cache::{Cut, MakeThumbnail, Slice, Sliced};
use framing::{ChooseFraming, Framing, read_framing, set_framing};
use home::Home;
use photoslide_photo::Crop;
use photoslide_puzzle::Size;
use photoslide_store::{GameId, PictureId, Store, StoreError};

use crate::{Core, Fault, Reply, command::commands, work::Performer};

const THUMBNAIL_SIDE: u32 = 384;
const COVER_SIDE: u32 = 1280;

commands! {
    home() -> Home;
    next_picture(after: PictureId) -> PictureId;
    read_framing(picture: PictureId) -> Option<Framing>;
    set_framing(picture: PictureId, framing: Framing) -> ();
}

pub const TASKS: &[Performer] =
    &[Performer::of::<Slice>(), Performer::of::<MakeThumbnail>(), Performer::of::<ChooseFraming>()];

async fn home(core: &Core) -> Reply<Home> {
    core.saves(|saves| Home::read(&saves.store, saves.in_use()?.picture))
}

async fn next_picture(core: &Core, after: PictureId) -> Reply<PictureId> {
    core.saves(|saves| choice::next(&saves.store, &home::entries(&saves.store)?, vec![after], 0))
}

pub fn built_in() -> impl Iterator<Item = PictureId> {
    built_in::NAMES.iter().map(|&name| PictureId(name.to_owned()))
}

/// Whether a picture is built in or saved.
pub fn exists(store: &Store, id: &PictureId) -> Reply<bool> {
    Ok(built_in::NAMES.contains(&id.0.as_str()) || store.has_picture(id)?)
}

/// Comes before any answer from memory, so that nothing is shown of a deleted picture.
fn require(core: &Core, id: &PictureId) -> Reply<()> {
    if core.saves(|saves| exists(&saves.store, id))? { Ok(()) } else { Err(Fault::Missing) }
}

/// A picture's JPEG, as it is saved.
pub async fn whole(core: &Core, id: &PictureId) -> Reply<Vec<u8>> {
    if let Some(name) = built_in::NAMES.iter().find(|&&name| name == id.0) {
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
    let view = (picture.clone(), crop, size);
    let mut cached = core.pictures.sliced.lock().await;
    if let Some((_, sliced)) = cached.as_ref().filter(|(known, _)| *known == view) {
        return Ok(Arc::clone(sliced));
    }
    let jpeg = whole(core, picture).await?.into();
    let sliced =
        Arc::new(core.run(Slice(Cut { jpeg, crop, size }), &Arc::default()).await.map_err(as_saved)?);
    *cached = Some((view, Arc::clone(&sliced)));
    Ok(sliced)
}

/// A small copy: of the player's own photo as it is framed, and of any other picture whole.
pub async fn thumbnail(core: &Core, id: &PictureId) -> Reply<Vec<u8>> {
    require(core, id)?;
    let mut thumbnails = core.pictures.thumbnails.lock().await;
    let crop = framing::of(core, id).await?.map(|framing| framing.crop);
    if let Some((_, jpeg)) = thumbnails.get(id).filter(|(known, _)| *known == crop) {
        return Ok(jpeg.to_vec());
    }
    let task = MakeThumbnail { jpeg: whole(core, id).await?.into(), crop, side: THUMBNAIL_SIDE };
    let jpeg = core.run(task, &Arc::default()).await?;
    thumbnails.put(id.clone(), (crop, jpeg.clone()));
    Ok(jpeg.into_vec())
}

/// What the thumbnail shows, at a size for half a screen.
pub async fn cover(core: &Core, id: &PictureId) -> Reply<Vec<u8>> {
    let (framing, jpeg) = (framing::of(core, id).await?, whole(core, id).await?);
    let Some(Framing { crop, .. }) = framing else { return Ok(jpeg) };
    let task = MakeThumbnail { jpeg: jpeg.into(), crop: Some(crop), side: COVER_SIDE };
    Ok(core.run(task, &Arc::default()).await?.into_vec())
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
