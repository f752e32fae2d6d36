//! What is cut from saved pictures, and the memory of it.

use std::{num::NonZeroUsize, sync::Arc};

use lru::LruCache;
use photoslide_photo::{Crop, Photo, Picture, Region};
use photoslide_puzzle::Size;
use photoslide_store::PictureId;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tokio::sync::{Mutex, Semaphore};

use crate::{Control, Lane, Reply, ground::work::Task};

const THUMBNAILS_KEPT: NonZeroUsize = NonZeroUsize::new(200).unwrap();

/// What a board shows: a picture's id, its crop and the board's size.
pub type View = (PictureId, Crop, Size);

pub struct PictureCache {
    /// It is held while its entry is made, so a board is cut once for all its tiles.
    pub sliced: Mutex<Option<(View, Arc<Sliced>)>>,
    pub thumbnails: parking_lot::Mutex<LruCache<PictureId, (Option<Crop>, ByteBuf)>>,
    /// A screenful of thumbnails is made two at a time.
    pub making: Semaphore,
}

impl Default for PictureCache {
    fn default() -> Self {
        Self {
            sliced: Mutex::default(),
            thumbnails: LruCache::new(THUMBNAILS_KEPT).into(),
            making: Semaphore::new(2),
        }
    }
}

/// A game's picture as JPEGs.
#[derive(Serialize, Deserialize)]
pub struct Sliced {
    pub board: ByteBuf,
    /// The board with the pattern that its tiles have, if they need one.
    pub guide: Option<ByteBuf>,
    pub tiles: Vec<ByteBuf>,
}

/// A whole picture, and the part of it that a board shows.
#[derive(Clone, Serialize, Deserialize)]
pub struct Cut {
    pub jpeg: ByteBuf,
    pub crop: Crop,
    pub size: Size,
}

impl Cut {
    pub fn picture(self, control: &Control) -> Reply<Picture> {
        Ok(Photo::from_own_jpeg(self.jpeg.into_vec())?.cut(self.crop, self.size, control.job())?)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Slice {
    pub cut: Cut,
    /// A pattern keeps off faces. Their model is a download in a browser, and most pictures need no pattern.
    pub may_have_faces: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Slicing {
    Done(Sliced),
    NeedsFaces(Unsliced),
}

/// A board's pixels, so that it need not be cut again.
#[derive(Serialize, Deserialize)]
pub struct Unsliced {
    dimensions: (u32, u32),
    pixels: ByteBuf,
    size: Size,
}

impl Task for Slice {
    type Output = Slicing;

    fn lane(&self) -> Lane {
        Lane::Quick
    }

    fn run(self, control: &Control) -> Reply<Slicing> {
        let size = self.cut.size;
        let picture = self.cut.picture(control)?;
        let needs_pattern = picture.has_lookalike_tiles(size);
        if needs_pattern && self.may_have_faces {
            let (dimensions, pixels) =
                (picture.dimensions(), picture.pixels().as_flattened().to_vec().into());
            return Ok(Slicing::NeedsFaces(Unsliced { dimensions, pixels, size }));
        }
        Sliced::of(&picture, size, needs_pattern.then(Vec::new)).map(Slicing::Done)
    }
}

/// If the face model cannot be had, the tiles go without a pattern.
#[derive(Serialize, Deserialize)]
pub struct LayPattern {
    pub board: Unsliced,
    pub face_model: Option<ByteBuf>,
}

impl Task for LayPattern {
    type Output = Sliced;

    fn lane(&self) -> Lane {
        Lane::Quick
    }

    fn run(self, _: &Control) -> Reply<Sliced> {
        let Unsliced { dimensions: (width, height), pixels, size } = self.board;
        let picture = Picture::from_pixels(width, height, pixels.as_chunks().0.to_vec())?;
        drop(pixels);
        let faces = self.face_model.map(|model| photoslide_frame::faces(&picture, &model)).transpose()?;
        Sliced::of(&picture, size, faces)
    }
}

impl Sliced {
    /// With a pattern if the faces that it must keep off are given.
    fn of(picture: &Picture, size: Size, faces: Option<Vec<Region>>) -> Reply<Self> {
        let patterned = faces.map(|faces| picture.with_pattern(size, &faces)).transpose()?;
        let (whole, tiles) = patterned.as_ref().unwrap_or(picture).jpeg_and_tiles(size);
        let (board, guide) =
            if patterned.is_some() { (picture.jpeg(), Some(whole.into())) } else { (whole, None) };
        Ok(Self { board: board.into(), guide, tiles: tiles.into_iter().map(ByteBuf::from).collect() })
    }
}

#[derive(Serialize, Deserialize)]
pub struct MakeThumbnail {
    pub jpeg: ByteBuf,
    /// With none, the whole picture is shown.
    pub part: Option<(Crop, Size)>,
    pub side: u32,
}

impl Task for MakeThumbnail {
    type Output = ByteBuf;

    fn lane(&self) -> Lane {
        Lane::Quick
    }

    fn run(self, control: &Control) -> Reply<ByteBuf> {
        let (photo, job) = (Photo::from_own_jpeg(self.jpeg.into_vec())?, control.job());
        let small = self.part.map_or_else(
            || photo.preview(self.side, job),
            |(crop, size)| photo.framed(crop, size, self.side, job),
        );
        Ok(small?.jpeg().into())
    }
}
