//! How invitations, tickets, records and messages become bytes.

use serde::{Serialize, de::DeserializeOwned};

/// Of invitations, tickets and messages alike. Raise it with any change to what they hold.
pub(crate) const VERSION: u8 = 1;

/// A peer broke the protocol, fell silent or went away. Each of these ends only that peer's link.
#[derive(Debug, PartialEq)]
pub(crate) struct Violation;

pub(crate) fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).expect("plain data can be written to memory")
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Violation> {
    match postcard::take_from_bytes(bytes) {
        Ok((message, [])) => Ok(message),
        _ => Err(Violation),
    }
}
