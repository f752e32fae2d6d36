//! What is kept in memory between one command and the next.

use std::{collections::VecDeque, sync::Arc};

use parking_lot::Mutex;
use photoslide_challenge::Challenge;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// The card on show must outlast the making of the next ones.
const CARDS_KEPT: usize = 4;

/// A challenge that was read. Nothing of it is saved until it is played.
#[derive(Serialize, Deserialize)]
pub struct Restored {
    pub id: String,
    pub challenge: Challenge,
    pub jpeg: ByteBuf,
}

#[derive(Default)]
pub struct Held {
    pub restored: Mutex<Option<Arc<Restored>>>,
    /// The latest pictures that were made or received, which the page shows as `card-ID`.
    cards: Mutex<VecDeque<(u32, Vec<u8>)>>,
}

impl Held {
    pub fn add_card(&self, jpeg: Vec<u8>) -> u32 {
        let (id, mut cards) = (rand::random(), self.cards.lock());
        cards.push_front((id, jpeg));
        cards.truncate(CARDS_KEPT);
        id
    }

    pub fn card(&self, id: u32) -> Option<Vec<u8>> {
        self.cards.lock().iter().find(|(known, _)| *known == id).map(|(_, jpeg)| jpeg.clone())
    }
}
