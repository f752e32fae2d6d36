//! Who is in a room and in what order, as proofs that any device can check.

use std::fmt::{self, Debug, Display, Formatter};

use data_encoding::HEXLOWER;
use iroh::{PublicKey, SecretKey, Signature};
use serde::{Deserialize, Serialize};

use crate::wire;

pub const MAX_PLAYERS: usize = 16;
/// Guests of guests of guests: enough for a room that outlives many hosts.
const MAX_ADMISSIONS: usize = 32;

/// A player's public key, which is also their iroh endpoint's id. It is kept as bytes because
/// parsing a key costs curve arithmetic and most ids are only compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct PlayerId([u8; 32]);

impl PlayerId {
    pub fn key(self) -> Option<PublicKey> {
        PublicKey::from_bytes(&self.0).ok()
    }
}

impl From<PublicKey> for PlayerId {
    fn from(key: PublicKey) -> Self {
        Self(*key.as_bytes())
    }
}

impl Display for PlayerId {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&HEXLOWER.encode(&self.0))
    }
}

/// What an invitation grants. Every signature covers it, so none is valid in another room.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Secret([u8; 16]);

impl Secret {
    pub fn generate() -> Self {
        Self(rand::random())
    }

    pub fn sign(&self, key: &SecretKey, purpose: &str, body: &impl Serialize) -> Signature {
        key.sign(self.digest(purpose, body).as_bytes())
    }

    pub fn verifies(
        &self,
        by: PlayerId,
        purpose: &str,
        body: &impl Serialize,
        signature: &Signature,
    ) -> bool {
        by.key().is_some_and(|key| key.verify(self.digest(purpose, body).as_bytes(), signature).is_ok())
    }

    fn digest(&self, purpose: &str, body: &impl Serialize) -> blake3::Hash {
        blake3::hash(&wire::encode(&(purpose, self, body)))
    }
}

impl PartialEq for Secret {
    /// BLAKE3 hashes compare in constant time, so a guess learns nothing from how long it took.
    fn eq(&self, other: &Self) -> bool {
        blake3::hash(&self.0) == blake3::hash(&other.0)
    }
}

impl Debug for Secret {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

/// A chain of admissions from the room's founder to one player.
///
/// Ranks never fall along a chain, so no player can put anyone, themselves included, ahead of a
/// player who is ahead of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seat {
    founder: PlayerId,
    admissions: Vec<Admission>,
}

/// Signed by the previous player in the chain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Admission {
    player: PlayerId,
    rank: u32,
    signature: Signature,
}

impl Seat {
    pub fn founding(founder: PlayerId) -> Self {
        Self { founder, admissions: Vec::new() }
    }

    /// The seat that this one's holder, who owns `key`, gives to a newcomer.
    pub fn admit(&self, secret: &Secret, key: &SecretKey, player: PlayerId, rank: u32) -> Option<Self> {
        let mut seat = self.clone();
        let signature = secret.sign(key, "admission", &(player, rank));
        seat.admissions.push(Admission { player, rank, signature });
        (seat.admissions.len() <= MAX_ADMISSIONS).then_some(seat)
    }

    pub fn founder(&self) -> PlayerId {
        self.founder
    }

    pub fn player(&self) -> PlayerId {
        self.admissions.last().map_or(self.founder, |admission| admission.player)
    }

    pub fn rank(&self) -> u32 {
        self.admissions.last().map_or(0, |admission| admission.rank)
    }

    /// Sorts the longest-present player first.
    pub fn seniority(&self) -> (u32, usize, PlayerId) {
        (self.rank(), self.admissions.len(), self.player())
    }

    pub fn is_valid(&self, secret: &Secret) -> bool {
        let follow = |(by, by_rank), &Admission { player, rank, ref signature }| {
            let holds = rank >= by_rank && secret.verifies(by, "admission", &(player, rank), signature);
            holds.then_some((player, rank))
        };
        self.admissions.len() <= MAX_ADMISSIONS
            && self.admissions.iter().try_fold((self.founder, 0), follow).is_some()
    }
}
