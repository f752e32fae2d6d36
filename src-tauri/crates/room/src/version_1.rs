//! The card of the first protocol, which lives on in saved tickets.

use std::{net::SocketAddrV4, time::Duration};

use photoslide_puzzle::{Level, Size};
use serde::{Deserialize, Serialize};

use crate::{
    membership::Membership,
    name::Name,
    record::{self, Claim, PhotoId, Race, Round},
};

pub(crate) const VERSION: u8 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct Card {
    membership: Membership,
    sequence: u64,
    name: Name,
    addresses: Vec<SocketAddrV4>,
    round: (u32, Option<Race>, PhotoId, Size),
    has_photo: bool,
    claim: Option<Claim>,
    has_left: bool,
}

impl From<Card> for record::Card {
    fn from(old: Card) -> Self {
        let (number, race, photo, size) = old.round;
        let round = Round { number, race, photo, size, level: Level::Full };
        Self {
            sequence: old.sequence,
            addresses: old.addresses,
            has_photo: old.has_photo,
            claim: old.claim,
            has_left: old.has_left,
            delay: race.map(|_| Duration::ZERO),
            ..Self::new(old.membership, old.name, round)
        }
    }
}
