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
    /// An id that no player has.
    pub fn nobody() -> Self {
        Self(rand::random())
    }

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

    pub fn sign(&self, key: &SecretKey, purpose: &str, body: &[u8]) -> Signature {
        key.sign(self.digest(purpose, body).as_bytes())
    }

    pub fn verifies(&self, by: PlayerId, purpose: &str, body: &[u8], signature: &Signature) -> bool {
        by.key().is_some_and(|key| key.verify(self.digest(purpose, body).as_bytes(), signature).is_ok())
    }

    fn digest(&self, purpose: &str, body: &[u8]) -> blake3::Hash {
        blake3::Hasher::new().update(&encoding::encode(&(purpose, self))).update(body).finalize()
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

/// What a newcomer shows besides the secret once a player has been removed, since that player knows the
/// secret. Each inviter has their own. It can be guessed only one connection at a time, so it is short.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pass(pub [u8; 4]);

impl Pass {
    pub fn after(removals: usize, inviter: &SecretKey) -> Self {
        let mut pass = Self::default();
        if removals > 0 {
            let mut hasher = blake3::Hasher::new_derive_key("photoslide room pass");
            hasher.update(&inviter.to_bytes()).update(&encoding::encode(&removals));
            hasher.finalize_xof().fill(&mut pass.0);
        }
        pass
    }
}
