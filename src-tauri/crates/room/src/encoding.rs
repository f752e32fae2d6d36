//! How invitations, tickets, records and messages become bytes.

use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};

/// Of invitations, tickets and messages alike. A field added at the end of a message or a record needs no new
/// version: [`decode`] ignores it, and records are passed on as the bytes that were signed.
pub(crate) const VERSION: u8 = 2;

/// A peer broke the protocol, fell silent or went away. Each of these ends only that peer's link.
#[derive(Debug, PartialEq)]
pub(crate) struct Violation;

pub(crate) fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).expect("plain data can be written to memory")
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Violation> {
    postcard::from_bytes(bytes).map_err(|_| Violation)
}

/// Reads a field that was added at the end, and so is missing from what an earlier release wrote.
pub(crate) fn added<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    from: D,
) -> Result<T, D::Error> {
    Ok(T::deserialize(from).unwrap_or_default())
}
