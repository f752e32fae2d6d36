//! What a player says about themselves: a `Card` that changes rarely and a `Pulse` that changes often.

use std::{net::SocketAddrV4, ops::Deref, sync::Arc, time::Duration};

use iroh::{SecretKey, Signature};
use photoslide_puzzle::{Board, Moves, Path, Size};
use serde::{Deserialize, Serialize};

use crate::{
    RoomError,
    keys::{PlayerId, Secret},
    limits::MAX_ADDRESSES,
    membership::Membership,
    name::Name,
};

pub(crate) const MAX_PHOTO_BYTES: u32 = 8 << 20;
/// More than a day of one slide a second, and small enough for a card to fit in a frame.
pub(crate) const MAX_SLIDES: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct PhotoId {
    pub hash: [u8; 32],
    pub length: u32,
}

impl PhotoId {
    pub fn of(photo: &[u8]) -> Result<Self, RoomError> {
        let length = u32::try_from(photo.len()).map_err(|_| RoomError::BadPhoto)?;
        let id = Self { hash: blake3::hash(photo).into(), length };
        if id.is_valid() { Ok(id) } else { Err(RoomError::BadPhoto) }
    }

    pub fn is_valid(self) -> bool {
        (1..=MAX_PHOTO_BYTES).contains(&self.length)
    }
}

/// A lobby and then its race. Rounds only ever advance in the derived order, so the order of the
/// fields matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Round {
    pub number: u32,
    pub race: Option<Race>,
    pub photo: PhotoId,
    pub size: Size,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Race {
    /// If a cut-off host and their stand-in both start a round, the stand-in's race is the one
    /// with the players in it, so the higher rank wins.
    pub starter_rank: u32,
    pub seed: u64,
}

impl Round {
    pub fn board(&self) -> Option<Board> {
        self.race.map(|race| Board::shuffled(self.size, race.seed))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Claim {
    Finished { path: Path, time: Duration },
    GaveUp,
}

impl Claim {
    pub fn holds_in(&self, round: &Round) -> bool {
        match self {
            Self::Finished { path, .. } => {
                path.slides().len() <= MAX_SLIDES
                    && round.board().is_some_and(|board| board.is_solved_by(path))
            }
            Self::GaveUp => round.race.is_some(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Card {
    pub membership: Membership,
    pub sequence: u64,
    pub name: Name,
    pub addresses: Vec<SocketAddrV4>,
    pub round: Round,
    pub has_photo: bool,
    pub claim: Option<Claim>,
    pub has_left: bool,
}

pub(crate) type CardVersion = (bool, Round, u8, u64);

impl Card {
    pub fn new(membership: Membership, name: Name, round: Round) -> Self {
        let addresses = Vec::new();
        Self {
            membership,
            sequence: 0,
            name,
            addresses,
            round,
            has_photo: false,
            claim: None,
            has_left: false,
        }
    }

    /// The higher version wins. The sequence counts last, so that a device restored from an old
    /// ticket cannot wipe its own result, and giving up, which shows the solution, is final.
    pub fn version(&self) -> CardVersion {
        let claim = match self.claim {
            None => 0,
            Some(Claim::Finished { .. }) => 1,
            Some(Claim::GaveUp) => 2,
        };
        (self.has_left, self.round, claim, self.sequence)
    }
}

/// Live progress, and a sign of life that nobody else can give for this player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pulse {
    pub player: PlayerId,
    pub sequence: u64,
    pub race: Option<Race>,
    pub moves: Moves,
    pub placed: u8,
}

pub(crate) trait Record: Serialize {
    const PURPOSE: &str;

    fn author(&self) -> PlayerId;
}

impl Record for Card {
    const PURPOSE: &str = "card";

    fn author(&self) -> PlayerId {
        self.membership.player()
    }
}

impl Record for Pulse {
    const PURPOSE: &str = "pulse";

    fn author(&self) -> PlayerId {
        self.player
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Signed<T> {
    body: Arc<T>,
    signature: Signature,
}

impl<T: Record> Signed<T> {
    pub fn new(body: T, secret: &Secret, key: &SecretKey) -> Self {
        Self { signature: secret.sign(key, T::PURPOSE, &body), body: Arc::new(body) }
    }

    pub fn is_authentic(&self, secret: &Secret) -> bool {
        secret.verifies(self.author(), T::PURPOSE, &*self.body, &self.signature)
    }
}

impl Signed<Card> {
    pub fn is_valid(&self, secret: &Secret, founder: PlayerId) -> bool {
        self.membership.founder() == founder
            && self.addresses.len() <= MAX_ADDRESSES
            && self.round.photo.is_valid()
            && self.is_authentic(secret)
            && self.membership.is_valid(secret)
            && self.claim.as_ref().is_none_or(|claim| claim.holds_in(&self.round))
    }
}

impl<T> Deref for Signed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.body
    }
}
