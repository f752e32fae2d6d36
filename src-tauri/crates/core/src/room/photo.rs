//! The room's photo on this device: a borrowed copy, which the player may have in their album too.

use photoslide_store::{Keeping, Store};
use serde::{Deserialize, Serialize};

use crate::{Reply, games::types::Crop, library};

/// The album names a picture by this much of its BLAKE3 hash.
const ID_DIGITS: usize = 16;

/// One of the player's pictures, and the part of it that the room has.
#[derive(Clone, Serialize, Deserialize)]
pub struct Original {
    pub picture: String,
    pub crop: Crop,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct RoomPhoto {
    pub hash: String,
    /// Its id in the store, outside the library.
    pub picture: String,
    /// Version 1 saved that the player had it, but not as which picture.
    #[serde(default)]
    kept: bool,
    /// Set if this player gave it to the room.
    #[serde(default)]
    pub original: Option<Original>,
}

impl RoomPhoto {
    pub fn borrow(store: &mut Store, hash: String, jpeg: &[u8]) -> Reply<Self> {
        Ok(Self { hash, picture: store.add_picture(jpeg, false)?, kept: false, original: None })
    }

    /// Asked of the store each time, since the player can delete a picture at any moment.
    pub fn in_album(&self, store: &Store) -> Option<Original> {
        let copy =
            self.hash.get(..ID_DIGITS).map(|id| Original { picture: id.to_owned(), crop: Crop::default() });
        let exists = |candidate: &Original| library::exists(store, &candidate.picture).unwrap_or(false);
        self.original.clone().into_iter().chain(copy).find(exists)
    }

    pub fn is_kept(&self, store: &Store) -> bool {
        self.kept || self.in_album(store).is_some()
    }

    pub fn keep(&self, store: &mut Store) -> Reply<()> {
        if !self.is_kept(store) {
            store.put_picture(&store.picture(&self.picture)?, Keeping::InLibrary)?;
        }
        Ok(())
    }

    /// Before the borrowed copy goes: its races in history then show the album's, if there is one.
    pub fn hand_over_races(&self, store: &mut Store) -> Reply<()> {
        if let Some(Original { picture, crop }) = self.in_album(store) {
            store.move_ended_games(&self.picture, &picture, &crop)?;
        }
        Ok(())
    }
}
