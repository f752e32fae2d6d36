use crate::limits::{MAX_NAME_CHARACTERS, MAX_PLAYERS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RoomError {
    #[error("the invitation is damaged or not for this room: ask for it again")]
    BadInvitation,
    #[error("a name is 1 to {MAX_NAME_CHARACTERS} characters of plain text")]
    BadName,
    #[error("a relay is an address such as https://relay.example.org")]
    BadRelay,
    #[error("the room's photo cannot be used: pick another")]
    BadPhoto,
    #[error("the room has {MAX_PLAYERS} players already: try again when one has left")]
    Full,
    #[error("the room has ended, or whoever invited you has left it: ask for a new invitation")]
    Ended,
    #[error("the room uses another version of Photoslide: update the app on both devices")]
    OtherVersion,
    #[error("the other device does not answer: check that its app is open and on the same network")]
    Unreachable,
    #[error("the relay does not answer: check the internet connection and the relay's address")]
    RelayUnreachable,
    #[error("this device is not on a local network: join a Wi-Fi network or start a hotspot")]
    NoNetwork,
    #[error("this network has no private IPv4 addresses: open the room over the internet")]
    UnsuitableNetwork,
    #[error("only the host can do that")]
    NotHost,
    #[error("the room has a new invitation: ask a player for it")]
    InvitationReplaced,
    #[error("the host has removed this player from the room")]
    Removed,
    #[error("nobody has been heard in the room for a long time, so it has ended")]
    Silent,
}
