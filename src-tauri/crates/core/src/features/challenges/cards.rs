//! The latest pictures that were made to be sent, which the page shows as `card-ID`.

use std::collections::VecDeque;

use parking_lot::Mutex;
use photoslide_store::{PictureId, PlayerId};

use crate::{Outgoing, is_film};

/// What is on show must outlast the making of the next ones.
const SINGLES_KEPT: usize = 4;

random_id!(CardId, "number & { readonly id: \"card\" }");

#[derive(Clone)]
pub struct Card {
    id: CardId,
    player: PlayerId,
    pub file: Outgoing,
    /// The picture that it sends. A film sends none.
    pub picture: Option<PictureId>,
}

#[derive(Default)]
pub struct Cards {
    singles: Mutex<VecDeque<Card>>,
    set: Mutex<Vec<Card>>,
}

/// How many cards of a set have been drawn.
#[derive(Clone, Default)]
pub struct CardsMade(pub usize);

impl Cards {
    /// Each has a name of its own, so that saving one does not replace another.
    pub fn add(&self, player: PlayerId, bytes: Vec<u8>, picture: Option<PictureId>) -> CardId {
        let (id, mut singles) = (CardId::random(), self.singles.lock());
        let name = format!("photoslide-{:08x}.{}", id.0, if is_film(&bytes) { "gif" } else { "jpg" });
        singles.push_front(Card { id, player, file: Outgoing { name, bytes }, picture });
        singles.truncate(SINGLES_KEPT);
        id
    }

    /// It takes the place of the last set. Its names sort in its order.
    pub fn add_set(&self, player: PlayerId, cards: Vec<(Vec<u8>, PictureId)>) -> Vec<CardId> {
        let (stem, mut set) = (CardId::random().0, self.set.lock());
        set.clear();
        for ((bytes, picture), part) in cards.into_iter().zip(1..) {
            let file = Outgoing { name: format!("photoslide-{stem:08x}-{part:02}.jpg"), bytes };
            set.push(Card { id: CardId::random(), player, file, picture: Some(picture) });
        }
        set.iter().map(|card| card.id).collect()
    }

    pub fn clear(&self) {
        self.singles.lock().clear();
        self.set.lock().clear();
    }

    pub fn get(&self, player: PlayerId, id: CardId) -> Option<Card> {
        let (singles, set) = (self.singles.lock(), self.set.lock());
        singles.iter().chain(&*set).find(|card| (card.player, card.id) == (player, id)).cloned()
    }
}
