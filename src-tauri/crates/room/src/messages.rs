//! What devices say to each other.

use std::net::SocketAddrV4;

use serde::{Deserialize, Serialize};

use crate::{
    keys::{Pass, PlayerId, Secret},
    membership::Membership,
    record::{Card, Pulse, Race, Round},
    signed::Signed,
};

/// The dialler's first frame. In every version its first byte is the version.
#[derive(Serialize, Deserialize)]
pub(crate) struct Hello {
    pub version: u8,
    pub secret: Secret,
    /// Set by a newcomer, who is to be admitted.
    pub pass: Option<Pass>,
}

/// To a newcomer's `Hello`.
#[derive(Serialize, Deserialize)]
pub(crate) enum Answer {
    Welcome(Welcome),
    /// From an inviter who has left a room that goes on.
    AskInstead(PlayerId, Vec<SocketAddrV4>),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Welcome {
    pub membership: Membership,
    pub round: Round,
}

/// Every later frame, in both directions: what the receiver may not know yet.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Update {
    pub cards: Vec<Signed<Card>>,
    /// Each with whether the sender still hears its author.
    pub pulses: Vec<(Signed<Pulse>, bool)>,
    /// The players whom the sender hears directly, whose records it needs from nobody else.
    pub links: Option<Vec<PlayerId>>,
    /// Milliseconds since the race started, negative in the countdown. Devices' clocks disagree, so
    /// a time of day would not do.
    pub race_clock: Option<(Race, i64)>,
    /// The sender holds the receiver's result in this race.
    pub heard_result: Option<Race>,
}
