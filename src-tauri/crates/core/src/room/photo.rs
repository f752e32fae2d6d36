//! The room's photo on this device: a borrowed copy, which the player may have in their album too.

use photoslide_photo::Crop;
use photoslide_store::{Origin, PictureId, Store};
use serde::{Deserialize, Serialize};

use crate::{Reply, album};

/// One of the album's pictures, and the part of it that the room has.
#[derive(Clone, Serialize, Deserialize)]
pub struct Original {
    pub picture: PictureId,
    pub crop: Crop,
}

impl Original {
    /// Tells guests which built-in picture the photo is. Nothing is said of any other.
    pub fn label(&self) -> Option<String> {
        serde_json::to_string(self).ok().filter(|_| self.is_built_in())
    }

    pub fn from_label(label: &str) -> Option<Self> {
        serde_json::from_str(label).ok().filter(Self::is_built_in)
    }

    fn is_built_in(&self) -> bool {
        album::built_in().any(|picture| picture == self.picture)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct RoomPhoto {
    pub hash: String,
    /// Its id in the store, outside the album.
    pub picture: PictureId,
    /// Version 1 saved that the player had it, but not as which picture.
    #[serde(default)]
    kept: bool,
    /// Set if this player gave it to the room, or if it is a built-in picture.
    #[serde(default)]
    pub original: Option<Original>,
}

impl RoomPhoto {
    pub fn borrow(store: &mut Store, hash: String, jpeg: &[u8]) -> Reply<Self> {
        Ok(Self { hash, picture: store.add_picture(jpeg, Origin::Room)?, kept: false, original: None })
    }

    /// Asked of the store each time, since the player can delete a picture at any moment.
    pub fn in_album(&self, store: &Store) -> Option<Original> {
        let copy = Original { picture: PictureId::from_hash(&self.hash, Origin::Own), crop: Crop::default() };
        let exists = |candidate: &Original| album::exists(store, &candidate.picture).unwrap_or(false);
        self.original.clone().into_iter().chain([copy]).find(exists)
    }

    pub fn is_kept(&self, store: &Store) -> bool {
        self.kept || self.in_album(store).is_some()
    }

    pub fn keep(&self, store: &mut Store) -> Reply<()> {
        if !self.is_kept(store) {
            store.add_picture(&store.picture(&self.picture)?, Origin::Own)?;
        }
        Ok(())
    }

    /// Before the borrowed copy goes: its puzzles then show the album's, if there is one.
    pub fn hand_over(&self, store: &mut Store) -> Reply<()> {
        if let Some(Original { picture, crop }) = self.in_album(store) {
            store.move_puzzles(&self.picture, &picture, crop)?;
        }
        Ok(())
    }
}
