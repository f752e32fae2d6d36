//! A record with the very bytes that its author signed, so that it can be passed on whole even if it
//! holds fields from a later release.

use std::{ops::Deref, sync::Arc};

use iroh::{SecretKey, Signature};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    encoding::{self, VERSION, Violation},
    keys::{PlayerId, Secret},
    limits::{MAX_ADDRESSES, MAX_CARD_BYTES, MAX_LABEL_BYTES, MAX_MEMBERS, MAX_PULSE_BYTES, MAX_REMOVALS},
    record::{Card, Pulse},
    version_1,
};

pub(crate) trait Record: Serialize + Sized {
    fn author(&self) -> PlayerId;

    /// Signed with the bytes, so that they cannot pass for another kind's or another version's.
    fn purpose(version: u8) -> &'static str;

    fn read(version: u8, bytes: &[u8]) -> Result<Self, Violation>;
}

impl Record for Card {
    fn author(&self) -> PlayerId {
        self.membership.player()
    }

    fn purpose(version: u8) -> &'static str {
        if version == version_1::VERSION { "card" } else { "card 2" }
    }

    fn read(version: u8, bytes: &[u8]) -> Result<Self, Violation> {
        match version {
            version_1::VERSION => encoding::decode::<version_1::Card>(bytes).map(Self::from),
            VERSION => encoding::decode(bytes),
            _ => Err(Violation),
        }
    }
}

impl Record for Pulse {
    fn author(&self) -> PlayerId {
        self.player
    }

    fn purpose(_version: u8) -> &'static str {
        "pulse 2"
    }

    fn read(version: u8, bytes: &[u8]) -> Result<Self, Violation> {
        if version == VERSION && bytes.len() <= MAX_PULSE_BYTES {
            encoding::decode(bytes)
        } else {
            Err(Violation)
        }
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Envelope {
    pub version: u8,
    pub bytes: Vec<u8>,
    pub signature: Signature,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Signed<T> {
    body: Arc<T>,
    envelope: Arc<Envelope>,
}

impl<T: Record> Signed<T> {
    pub fn new(body: T, secret: &Secret, key: &SecretKey) -> Self {
        let bytes = encoding::encode(&body);
        let signature = secret.sign(key, T::purpose(VERSION), &bytes);
        Self { body: Arc::new(body), envelope: Arc::new(Envelope { version: VERSION, bytes, signature }) }
    }

    /// The signature is not checked yet.
    pub fn open(envelope: Envelope) -> Result<Self, Violation> {
        Ok(Self { body: Arc::new(T::read(envelope.version, &envelope.bytes)?), envelope: Arc::new(envelope) })
    }

    /// At least the bytes that it takes in a frame.
    pub fn encoded_length(&self) -> usize {
        self.envelope.bytes.len() + Signature::LENGTH + 8
    }

    pub fn is_authentic(&self, secret: &Secret) -> bool {
        let Envelope { version, bytes, signature } = &*self.envelope;
        secret.verifies(self.author(), T::purpose(*version), bytes, signature)
    }
}

impl Signed<Card> {
    pub fn is_valid(&self, secret: &Secret, founder: PlayerId) -> bool {
        self.membership.founder() == founder
            && self.encoded_length() <= MAX_CARD_BYTES
            && self.addresses.len() <= MAX_ADDRESSES
            && self.removals.len() <= MAX_REMOVALS
            && self.removals.iter().all(|removal| removal.spared.len() <= MAX_MEMBERS / 2)
            && self.photo_label.as_ref().is_none_or(|(_, label)| label.len() <= MAX_LABEL_BYTES)
            && self.results.is_within_limits()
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

impl<T> Serialize for Signed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Envelope::serialize(&self.envelope, serializer)
    }
}

impl<'de, T: Record> Deserialize<'de> for Signed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::open(Envelope::deserialize(deserializer)?).map_err(|_| D::Error::custom("not a record"))
    }
}
