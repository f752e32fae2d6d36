//! Copies to look at: of a photo in the album from inside its frame, and of any other picture whole.

use std::sync::Arc;

use photoslide_photo::{Crop, Frame, Shape};
use photoslide_puzzle::Size;
use photoslide_store::{PictureId, PlayerId};

use super::{
    cache::{MakeThumbnail, PictureCache},
    framing,
    pictures::{require, whole},
};
use crate::{Core, Reply};

const THUMBNAIL_SIDE: u32 = 384;
const COVER_SIDE: u32 = 1280;

pub async fn thumbnail(core: &Core, player: PlayerId, id: &PictureId) -> Reply<Vec<u8>> {
    require(core, player, id)?;
    let cache = core.part::<PictureCache>();
    let known = |frame: Option<Frame>| {
        let crop = frame.map(|frame| square(frame).0);
        cache.thumbnails.lock().get(id).filter(|(known, _)| *known == crop).map(|(_, jpeg)| jpeg.to_vec())
    };
    if let Some(jpeg) = known(core.saves(|saves| Ok(saves.frame(id)?))?) {
        return Ok(jpeg);
    }
    let _turn = cache.making.acquire().await;
    let frame = framing::of(core, id).await?;
    if let Some(jpeg) = known(frame) {
        return Ok(jpeg);
    }
    let part = frame.map(square);
    let task = MakeThumbnail { jpeg: whole(core, player, id).await?.into(), part, side: THUMBNAIL_SIDE };
    let jpeg = core.run(task, &Arc::default()).await?;
    cache.thumbnails.lock().put(id.clone(), (part.map(|(crop, _)| crop), jpeg.clone()));
    Ok(jpeg.into_vec())
}

/// What the thumbnail shows, at a size for half a screen.
pub async fn cover(core: &Core, player: PlayerId, id: &PictureId) -> Reply<Vec<u8>> {
    large(core, player, id, square, COVER_SIDE).await
}

/// The whole frame, as sharp as it is saved.
pub async fn framed(core: &Core, player: PlayerId, id: &PictureId) -> Reply<Vec<u8>> {
    large(core, player, id, |frame| (frame.crop, frame.size()), u32::MAX).await
}

async fn large(
    core: &Core,
    player: PlayerId,
    id: &PictureId,
    part_of: fn(Frame) -> (Crop, Size),
    side: u32,
) -> Reply<Vec<u8>> {
    let (part, jpeg) = (framing::of(core, id).await?.map(part_of), whole(core, player, id).await?);
    if part.is_none() {
        return Ok(jpeg);
    }
    Ok(core.run(MakeThumbnail { jpeg: jpeg.into(), part, side }, &Arc::default()).await?.into_vec())
}

fn square(frame: Frame) -> (Crop, Size) {
    let size = Shape::Square.smallest();
    (frame.crop_for(size), size)
}
