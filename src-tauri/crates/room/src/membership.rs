//! Who is in a room and in what order, as proofs that any device can check.

use iroh::{SecretKey, Signature};
use serde::{Deserialize, Serialize};

use crate::{
    encoding::encode,
    keys::{PlayerId, Secret},
};

/// Guests of guests of guests: enough for a room that outlives many hosts.
const MAX_ADMISSIONS: usize = 32;

/// A chain of admissions from the room's founder to one player.
///
/// Ranks never fall along a chain, so no player can put anyone, themselves included, ahead of a
/// player who is ahead of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Membership {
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

impl Membership {
    pub fn founding(founder: PlayerId) -> Self {
        Self { founder, admissions: Vec::new() }
    }

    /// The membership that this one's holder, who owns `key`, gives to a newcomer.
    pub fn admit(&self, secret: &Secret, key: &SecretKey, player: PlayerId, rank: u32) -> Option<Self> {
        let mut membership = self.clone();
        let signature = secret.sign(key, "admission", &encode(&(player, rank)));
        membership.admissions.push(Admission { player, rank, signature });
        (membership.admissions.len() <= MAX_ADMISSIONS).then_some(membership)
    }

    pub fn founder(&self) -> PlayerId {
        self.founder
    }

    pub fn player(&self) -> PlayerId {
        self.admissions.last().map_or(self.founder, |admission| admission.player)
    }

    /// From the founder to this player.
    pub fn chain(&self) -> impl Iterator<Item = PlayerId> {
        [self.founder].into_iter().chain(self.admissions.iter().map(|admission| admission.player))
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
            let holds =
                rank >= by_rank && secret.verifies(by, "admission", &encode(&(player, rank)), signature);
            holds.then_some((player, rank))
        };
        self.admissions.len() <= MAX_ADMISSIONS
            && self.admissions.iter().try_fold((self.founder, 0), follow).is_some()
    }
}

/// Shuts a player out, and with them any new key that they might admit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Removal {
    pub player: PlayerId,
    /// Those who had come in through that player already, and stay.
    pub spared: Vec<PlayerId>,
}

impl Removal {
    pub fn bars(&self, membership: &Membership) -> bool {
        membership
            .chain()
            .fold(false, |is_barred, link| link == self.player || (is_barred && !self.spared.contains(&link)))
    }
}
