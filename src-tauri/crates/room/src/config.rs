use std::sync::Arc;

use crate::{RoomError, network::Relay};

/// Who can reach a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reach {
    /// The same Wi-Fi or hotspot. No outside host is contacted.
    Local,
    /// Anyone with the invitation, through this relay or else the nearest of iroh's public ones.
    Internet { relay: Option<String> },
}

impl Reach {
    /// The address as a room would show it, if it can be a relay's. Nothing is contacted.
    pub fn check_relay(address: &str) -> Result<String, RoomError> {
        Relay::try_from(address.to_owned()).map(String::from)
    }
}

type PhotoCheck = dyn Fn(&[u8]) -> bool + Send + Sync;

#[derive(Clone)]
pub struct Config {
    pub name: String,
    /// For tests: bind, advertise and contact 127.0.0.1 only. Any other relay is refused.
    pub loopback_only: bool,
    /// Runs on a blocking thread once a received photo matches its hash, before it counts as held.
    /// In a browser it runs in line, so it must be quick there.
    pub check_photo: Arc<PhotoCheck>,
}
