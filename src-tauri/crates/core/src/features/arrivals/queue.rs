//! The saved queue. Each arrival has an id, none replaces another, and each stays until the page has finished with it.

use photoslide_challenge::Challenge;
use photoslide_store::{
    ArrivalFiles, ArrivalId, ChallengeId, GameId, PictureId, PlayerId, SavedArrival, Store, Tx,
};
use serde::{Deserialize, Serialize};

use crate::{Fault, Reply, features::album::copies};

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum What {
    Invitation {
        link: String,
    },
    ChallengeLink {
        from: String,
    },
    Photo {
        picture: PictureId,
    },
    /// A card with a score, or a gift that is nobody's yet.
    Challenge {
        id: ChallengeId,
        challenge: Challenge,
        /// The set that it is a part of.
        group: Option<String>,
    },
    /// Word of a gift that is its taker's already. It may be one of a set.
    Gift {
        game: GameId,
        group: Option<String>,
    },
    BrokenChallenge {
        fault: Fault,
    },
    /// The store adds these, after damage.
    FoundGift,
}

impl What {
    fn is_same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Invitation { link: one }, Self::Invitation { link: other })
            | (Self::ChallengeLink { from: one }, Self::ChallengeLink { from: other }) => one == other,
            (Self::Photo { picture: one }, Self::Photo { picture: other }) => one == other,
            (Self::Challenge { id: one, .. }, Self::Challenge { id: other, .. }) => one == other,
            (Self::Gift { game: one, group }, Self::Gift { game: other, group: other_group }) => {
                one == other || group.is_some() && group == other_group
            }
            _ => false,
        }
    }

    pub fn is_unclaimed_gift(&self) -> bool {
        matches!(self, Self::Challenge { challenge, .. } if challenge.to_beat.is_none())
    }
}

pub fn open_to(store: &Store, player: PlayerId) -> Reply<impl Iterator<Item = SavedArrival<What>> + use<>> {
    Ok(store
        .arrivals()?
        .into_iter()
        .filter(move |saved: &SavedArrival<What>| saved.taken_by.is_none_or(|taker| taker == player)))
}

/// `None` if it is gone, or another player has taken it.
pub fn find(store: &Store, player: PlayerId, id: ArrivalId) -> Reply<Option<What>> {
    Ok(open_to(store, player)?.find(|saved| saved.id == id).map(|saved| saved.what))
}

/// Returns its id, which is that of the same thing if that waits already. Of two copies the sharper stays.
pub fn add(tx: &mut Tx, mut arrival: SavedArrival<What>, files: ArrivalFiles) -> Reply<ArrivalId> {
    let player = arrival.taken_by.unwrap_or(tx.current_player()?.id);
    if let Some(same) = open_to(tx, player)?.find(|saved| saved.what.is_same_as(&arrival.what)) {
        arrival.id = same.id;
        let copies = files.photo.as_ref().zip(tx.arrival_files(same.id)?.photo);
        let is_word = matches!(arrival.what, What::Gift { .. });
        if !is_word && !copies.is_some_and(|(new, known)| copies::is_sharper(new, &known)) {
            return Ok(same.id);
        }
    }
    tx.save_arrival(&arrival, &files)?;
    Ok(arrival.id)
}
