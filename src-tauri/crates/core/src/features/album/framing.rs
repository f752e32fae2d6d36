//! How each of the player's photos is framed: as they last set it, or else as the game chose.

use std::sync::Arc;

use photoslide_photo::{Crop, Frame, Photo, Shape};
use photoslide_puzzle::Size;
use photoslide_store::{PictureId, PlayerId, Store, StoreError};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::pictures::{as_saved, require};
use crate::{Control, Core, Fault, Lane, Reply, ground::work::Task, play::types};

for_page! { Serialize, Deserialize:
    /// A photo's shape, and its crop on a board of that shape.
    pub struct Framing {
        crop: Crop,
        shape: Shape,
    }
}

impl From<Frame> for Framing {
    fn from(frame: Frame) -> Self {
        let shape = frame.board_shape();
        Self { crop: if shape == frame.shape { frame.crop } else { frame.crop_for(shape.smallest()) }, shape }
    }
}

/// `None` for a picture that is built in or was sent, which is framed already.
pub async fn of(core: &Core, picture: &PictureId) -> Reply<Option<Frame>> {
    loop {
        let (is_own, known) = core.saves(|saves| Ok((saves.is_in_album(picture)?, saves.frame(picture)?)))?;
        if !is_own || known.is_some_and(|frame| frame.focus.is_some()) {
            return Ok(known);
        }
        let face_model = core.log.tolerate("fetching the face model", core.storage.face_model().await);
        let saw_faces = face_model.is_some();
        let jpeg = core.saves(|saves| match saves.picture_file(picture) {
            Err(StoreError::Missing) => Err(Fault::PictureMissing),
            jpeg => Ok(jpeg?),
        })?;
        let task =
            ChooseFraming { jpeg: jpeg.into(), known, face_model: face_model.unwrap_or_default().into() };
        let frame = core.run(task, &Arc::default()).await.map_err(as_saved)?;
        let saving = core.transact(|tx| {
            let is_current = tx.frame(picture)? == known;
            // Without the model this will do for now. Unsaved, it is only worked out again.
            if is_current && saw_faces {
                tx.complete_frame(picture, frame)?;
            }
            Ok(is_current)
        });
        if core.log.tolerate("saving a frame", saving) != Some(false) {
            return Ok(Some(frame));
        }
    }
}

/// For a game that must start whatever is wrong with its picture.
pub async fn for_play(core: &Core, picture: &PictureId) -> Option<Frame> {
    let frame = core.log.tolerate("framing a photo", of(core, picture).await);
    frame.or_else(|| core.saves(|saves| Ok(saves.frame(picture)?)).ok()).flatten()
}

/// The board with this shorter side whose shape follows the photo's frame, and what it shows.
pub async fn board_for(core: &Core, picture: &PictureId, side: u8) -> Reply<(Size, Crop)> {
    let (side, frame) = (side.into(), for_play(core, picture).await);
    let size = frame.and_then(|frame| frame.board_shape().size(side)).map_or(Size::new(side, side), Ok)?;
    Ok((size, crop_in(frame, size)))
}

pub async fn crop_for_play(core: &Core, picture: &PictureId, size: Size) -> Crop {
    crop_in(for_play(core, picture).await, size)
}

/// For where there is no time to look at the photo.
pub fn saved_crop(store: &Store, picture: &PictureId, size: Size) -> Reply<Crop> {
    Ok(crop_in(store.frame(picture)?, size))
}

pub fn crop_in(frame: Option<Frame>, size: Size) -> Crop {
    frame.map(|frame| frame.crop_for(size)).unwrap_or_default()
}

pub async fn crop_for(core: &Core, player: PlayerId, picture: PictureId, size: types::Size) -> Reply<Crop> {
    require(core, player, &picture)?;
    Ok(crop_in(of(core, &picture).await?, size.checked()?))
}

pub async fn read_framing(core: &Core, player: PlayerId, picture: PictureId) -> Reply<Option<Framing>> {
    require(core, player, &picture)?;
    Ok(of(core, &picture).await?.map(Framing::from))
}

/// The player has moved the frame, on a board whose shorter side is `side`. Games that have begun keep their own.
pub async fn set_framing(core: &Core, picture: PictureId, framing: Framing, side: Option<u8>) -> Reply<()> {
    core.transact(|tx| Ok(tx.set_frame(&picture, Frame::moved(framing.crop, framing.shape, side))?))
}

pub async fn turn_framing(core: &Core, player: PlayerId, picture: PictureId) -> Reply<Option<Framing>> {
    change(core, player, picture, Frame::turned).await
}

pub async fn shape_framing(
    core: &Core,
    player: PlayerId,
    picture: PictureId,
    shape: Shape,
) -> Reply<Option<Framing>> {
    change(core, player, picture, move |frame| frame.reshaped(shape)).await
}

async fn change(
    core: &Core,
    player: PlayerId,
    picture: PictureId,
    changed: impl FnOnce(Frame) -> Frame,
) -> Reply<Option<Framing>> {
    require(core, player, &picture)?;
    let Some(frame) = of(core, &picture).await? else { return Ok(None) };
    core.transact(|tx| {
        let latest = tx.frame(&picture)?.unwrap_or(frame);
        Ok(tx.set_frame(&picture, changed(latest))?)
    })?;
    read_framing(core, player, picture).await
}

#[derive(Serialize, Deserialize)]
pub struct ChooseFraming {
    jpeg: ByteBuf,
    known: Option<Frame>,
    face_model: ByteBuf,
}

impl Task for ChooseFraming {
    type Output = Frame;

    fn lane(&self) -> Lane {
        Lane::Quick
    }

    fn run(self, control: &Control) -> Reply<Frame> {
        let photo = Photo::from_own_jpeg(self.jpeg.into_vec())?;
        Ok(photoslide_frame::choose(&photo, self.known, &self.face_model, control.job())?)
    }
}
