//! A player's identity, and the secret that a room's players share.

use std::fmt::{self, Debug, Display, Formatter};

use data_encoding::HEXLOWER;
use iroh::{PublicKey, SecretKey, Signature};
use serde::{Deserialize, Serialize};

use crate::encoding;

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
        blake3::hash(&encoding::encode(&(purpose, self, body)))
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
