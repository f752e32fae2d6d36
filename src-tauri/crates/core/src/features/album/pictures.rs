//! A picture's pixels, for a player who may see them.

use std::sync::Arc;

use photoslide_photo::Crop;
use photoslide_puzzle::Size;
use photoslide_store::{GameId, PictureId, PlayerId, StoreError, built_in};

use super::cache::{Cut, LayPattern, PictureCache, Slice, Sliced, Slicing};
use crate::{Core, Fault, Reply};

/// Comes before any answer from memory, so that nothing is shown of a picture that is deleted or is another's.
pub fn require(core: &Core, player: PlayerId, id: &PictureId) -> Reply<()> {
    if core.read(player, |mine| mine.sees(id))? { Ok(()) } else { Err(Fault::Missing) }
}

/// A picture's JPEG, as it is saved.
pub async fn whole(core: &Core, player: PlayerId, id: &PictureId) -> Reply<Vec<u8>> {
    if let Some(name) = built_in::NAMES.iter().find(|&&name| name == id.0) {
        return core.storage.built_in(name).await;
    }
    core.read(player, |mine| match mine.picture(id) {
        Err(StoreError::Missing) if mine.sees(id)? => Err(Fault::PictureMissing),
        jpeg => Ok(jpeg?),
    })
}

/// The board and tiles of a game.
pub async fn sliced(core: &Core, player: PlayerId, game: GameId) -> Reply<Arc<Sliced>> {
    let puzzle = core.read(player, |mine| mine.summary(game))?.puzzle;
    slice(core, player, &puzzle.picture, puzzle.crop, puzzle.start.size()).await
}

pub async fn slice(
    core: &Core,
    player: PlayerId,
    picture: &PictureId,
    crop: Crop,
    size: Size,
) -> Reply<Arc<Sliced>> {
    require(core, player, picture)?;
    let (view, cache) = ((picture.clone(), crop, size), core.part::<PictureCache>());
    let mut cached = cache.sliced.lock().await;
    if let Some((_, sliced)) = cached.as_ref().filter(|(known, _)| *known == view) {
        return Ok(Arc::clone(sliced));
    }
    let cut = Cut { jpeg: whole(core, player, picture).await?.into(), crop, size };
    let task = Slice { cut, may_have_faces: !built_in::NAMES.contains(&&*picture.0) };
    let sliced = Arc::new(match core.run(task, &Arc::default()).await.map_err(as_saved)? {
        Slicing::Done(sliced) => sliced,
        Slicing::NeedsFaces(board) => {
            let model = core.log.tolerate("fetching the face model", core.storage.face_model().await);
            core.run(LayPattern { board, face_model: model.map(Into::into) }, &Arc::default()).await?
        }
    });
    *cached = Some((view, Arc::clone(&sliced)));
    Ok(sliced)
}

/// The advice for a gallery photo that does not decode is wrong for one that was saved whole.
pub fn as_saved(fault: Fault) -> Fault {
    match fault {
        Fault::PhotoEmpty | Fault::NotAPicture | Fault::PhotoIncomplete | Fault::PhotoDamaged => {
            Fault::PictureMissing
        }
        fault => fault,
    }
}
