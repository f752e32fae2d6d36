//! What is kept in memory between one command and the next.

use std::{collections::VecDeque, sync::Arc};

use parking_lot::Mutex;
use photoslide_challenge::Challenge;
use photoslide_store::ChallengeId;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// The card on show must outlast the making of the next ones.
const CARDS_KEPT: usize = 4;

random_id!(CardId, "number & { readonly id: \"card\" }");

/// A challenge that was read. Nothing of it is saved until it is played.
#[derive(Serialize, Deserialize)]
pub struct Restored {
    pub id: ChallengeId,
    pub challenge: Challenge,
    pub jpeg: ByteBuf,
}

#[derive(Default)]
pub struct ChallengeCache {
    pub restored: Mutex<Option<Arc<Restored>>>,
    /// The latest pictures that were made or received, which the page shows as `card-ID`.
    pub cards: Mutex<VecDeque<(CardId, Vec<u8>)>>,
}

impl ChallengeCache {
    pub fn add_card(&self, jpeg: Vec<u8>) -> CardId {
        let (id, mut cards) = (CardId::random(), self.cards.lock());
        cards.push_front((id, jpeg));
        cards.truncate(CARDS_KEPT);
        id
    }

    pub fn clear(&self) {
        self.restored.lock().take();
        self.cards.lock().clear();
    }

    pub fn card(&self, id: CardId) -> Option<Vec<u8>> {
        self.cards.lock().iter().find(|(known, _)| *known == id).map(|(_, jpeg)| jpeg.clone())
    }
}
