//! Built-in and saved pictures, and the boards, tiles and thumbnails that are cut from them.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;
use photoslide_photo::{Job, Photo};
use photoslide_puzzle::Size;

use crate::{
    Backend,
    wire::{Crop, Reply},
};

/// Saved games name these, so a name stays for good.
pub const BUILT_IN: [(&str, &[u8]); 3] = [
    ("harbour", include_bytes!("../pictures/harbour.jpg")),
    ("balloons", include_bytes!("../pictures/balloons.jpg")),
    ("reef", include_bytes!("../pictures/reef.jpg")),
];

const THUMBNAIL_SIDE: u32 = 384;
const THUMBNAILS_KEPT: usize = 200;

/// A game's picture as JPEGs.
pub struct Sliced {
    game: u32,
    pub board: Vec<u8>,
    pub tiles: Vec<Vec<u8>>,
    pub has_lookalikes: bool,
}

/// Caches. Each lock is held while its entry is made, so a screenful of requests decodes in turn.
#[derive(Default)]
pub struct Pictures {
    sliced: Mutex<Option<Arc<Sliced>>>,
    thumbnails: Mutex<HashMap<String, Vec<u8>>>,
}

impl Backend {
    pub(crate) fn picture(&self, id: &str) -> Reply<Vec<u8>> {
        match BUILT_IN.iter().find(|(name, _)| *name == id) {
            Some((_, jpeg)) => Ok(jpeg.to_vec()),
            None => self.at_desk(|desk| Ok(desk.store.picture(id)?)),
        }
    }

    pub(crate) fn cut_picture(&self, id: &str, crop: Crop, size: Size) -> Reply<photoslide_photo::Picture> {
        Ok(Photo::from_bytes(self.picture(id)?)?.cut(crop.into(), size, &Job::default())?)
    }

    pub(crate) fn sliced(&self, game: u32) -> Reply<Arc<Sliced>> {
        let mut cached = self.pictures.sliced.lock();
        if let Some(sliced) = cached.as_ref().filter(|sliced| sliced.game == game) {
            return Ok(Arc::clone(sliced));
        }
        let saved = self.at_desk(|desk| desk.game(game))?;
        let size = saved.attempt.game().start().size();
        let picture = self.cut_picture(&saved.picture, saved.crop, size)?;
        let has_lookalikes = picture.has_lookalike_tiles(size);
        let sliced = Sliced { game, board: picture.jpeg(), tiles: picture.tiles(size), has_lookalikes };
        Ok(Arc::clone(cached.insert(Arc::new(sliced))))
    }

    pub(crate) fn thumbnail(&self, id: &str) -> Reply<Vec<u8>> {
        let mut thumbnails = self.pictures.thumbnails.lock();
        if let Some(jpeg) = thumbnails.get(id) {
            return Ok(jpeg.clone());
        }
        let jpeg = Photo::from_bytes(self.picture(id)?)?.preview(THUMBNAIL_SIDE, &Job::default())?.jpeg();
        if thumbnails.len() >= THUMBNAILS_KEPT {
            thumbnails.clear();
        }
        thumbnails.insert(id.to_owned(), jpeg.clone());
        Ok(jpeg)
    }

    /// Adds what was cut from the pick to the library, and forgets the original.
    pub(crate) fn keep_pick(&self, jpeg: &[u8]) -> Reply<String> {
        let id = self.at_desk(|desk| Ok(desk.store.add_picture(jpeg, true)?))?;
        self.import.discard();
        Ok(id)
    }

    pub(crate) fn delete_picture(&self, id: &str) -> Reply<()> {
        self.at_desk(|desk| Ok(desk.store.delete_picture(id)?))?;
        self.pictures.thumbnails.lock().remove(id);
        self.pictures.sliced.lock().take();
        Ok(())
    }
}
