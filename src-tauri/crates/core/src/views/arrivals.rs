//! What has come from outside, as the player is shown it.

use photoslide_store::{ArrivalId, PictureId, PlayerId, Store};

use super::gifts::Gift;
use crate::{
    Fault, Reply,
    features::{
        arrivals::{cards, picture_of_gift, queue::What},
        challenges::receiving::ChallengeView,
    },
};

for_page! { Serialize:
    /// The picture that a card came as is `arrival-ID`, until it is a gift.
    #[serde(tag = "kind")]
    pub enum Arrival {
        Invitation { id: ArrivalId, link: String },
        /// It is in the album now.
        Photo { id: ArrivalId, picture: PictureId },
        /// A card with a score.
        Challenge { id: ArrivalId, challenge: ChallengeView },
        /// It is the player's now, and waits on home.
        Gift { id: ArrivalId, gift: Box<Gift> },
        /// A gift that could be for any of the grown-ups. The sender and the set's name may be empty.
        Whose { id: ArrivalId, from: String, name: String, cards: usize },
        /// It cannot be played, but it can still be used as a photo.
        BrokenChallenge { id: ArrivalId, fault: Fault },
        /// A card's link or code, without its picture. The name may be empty.
        ChallengeLink { id: ArrivalId, from: String },
    }
}

impl Arrival {
    pub fn of(id: ArrivalId, what: What, store: &Store, player: PlayerId) -> Reply<Self> {
        Ok(match what {
            What::Invitation { link } => Self::Invitation { id, link },
            What::ChallengeLink { from } => Self::ChallengeLink { id, from },
            What::Photo { picture } => Self::Photo { id, picture },
            What::BrokenChallenge { fault } => Self::BrokenChallenge { id, fault },
            What::FoundGift => Self::BrokenChallenge { id, fault: Fault::GiftFound },
            What::Gift { game, .. } => {
                let (mine, picture) = (store.of(player), picture_of_gift(store, player, game));
                let gift = Gift::of(mine, &mine.gift_with(&picture.ok_or(Fault::PickLost)?)?)?;
                Self::Gift { id, gift: Box::new(gift.ok_or(Fault::PickLost)?) }
            }
            What::Challenge { challenge, .. } if challenge.to_beat.is_none() => Self::Whose {
                id,
                from: challenge.from,
                name: challenge.set.map(|set| set.name).unwrap_or_default(),
                cards: cards::unclaimed(store, player, id)?.len(),
            },
            What::Challenge { id: challenge_id, challenge, .. } => Self::Challenge {
                id,
                challenge: ChallengeView::before_play(store, player, challenge_id, challenge)?,
            },
        })
    }
}
