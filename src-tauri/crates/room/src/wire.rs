//! The messages, and the frames that carry them: a 32-bit big-endian length, then postcard.

use iroh::endpoint::{Connection, ConnectionError, RecvStream, SendStream};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tokio::time::timeout;

use crate::{
    RoomError,
    ledger::SILENCE,
    record::{Card, Pulse, Race, Round, Signed},
    seat::{PlayerId, Seat, Secret},
};

/// Of invitations, tickets and messages alike. Raise it with any change to what they hold.
pub(crate) const VERSION: u8 = 1;
/// The same in every version, so that two versions get far enough to say that they differ.
pub(crate) const ALPN: &[u8] = b"photoslide/room";
/// All that is read from a peer before it has shown the secret.
pub(crate) const MAX_HELLO_BYTES: usize = 256;
pub(crate) const MAX_FRAME_BYTES: usize = 256 << 10;

/// The dialler's first frame. In every version its first byte is the version.
#[derive(Serialize, Deserialize)]
pub(crate) struct Hello {
    pub version: u8,
    pub secret: Secret,
    pub wants_seat: bool,
}

/// The answer to a newcomer's `Hello`.
#[derive(Serialize, Deserialize)]
pub(crate) struct Welcome {
    pub seat: Seat,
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
}

/// A peer broke the protocol, fell silent or went away. Each of these ends only that peer's link.
#[derive(Debug, PartialEq)]
pub(crate) struct Violation;

/// Refusals travel as QUIC close codes, which mean the same in every version.
const REFUSALS: [(u32, RoomError); 4] = [
    (1, RoomError::OtherVersion),
    (2, RoomError::BadInvitation),
    (3, RoomError::Full),
    (4, RoomError::Ended),
];

pub(crate) fn refuse(connection: &Connection, reason: RoomError) {
    let code = REFUSALS.iter().find(|(_, error)| *error == reason).map_or(0, |(code, _)| *code);
    connection.close(code.into(), b"");
}

pub(crate) fn refusal(connection: &Connection) -> Option<RoomError> {
    let ConnectionError::ApplicationClosed(close) = connection.close_reason()? else { return None };
    REFUSALS.iter().find(|(code, _)| close.error_code == (*code).into()).map(|(_, error)| *error)
}

pub(crate) fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).expect("plain data can be written to memory")
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Violation> {
    match postcard::take_from_bytes(bytes) {
        Ok((message, [])) => Ok(message),
        _ => Err(Violation),
    }
}

pub(crate) async fn write(stream: &mut SendStream, message: &impl Serialize) -> Result<(), Violation> {
    let body = encode(message);
    let frame = [&(body.len() as u32).to_be_bytes()[..], &body].concat();
    stream.write_all(&frame).await.map_err(|_| Violation)
}

pub(crate) async fn read_frame(stream: &mut RecvStream, limit: usize) -> Result<Vec<u8>, Violation> {
    let mut length = [0; 4];
    fill(stream, &mut length).await?;
    let length = u32::from_be_bytes(length) as usize;
    if length > limit {
        return Err(Violation);
    }
    let mut frame = vec![0; length];
    fill(stream, &mut frame).await?;
    Ok(frame)
}

/// Waits as long as bytes keep coming, so a slow network is not taken for a stalled peer.
pub(crate) async fn fill(stream: &mut RecvStream, mut buffer: &mut [u8]) -> Result<(), Violation> {
    while !buffer.is_empty() {
        let Ok(Ok(Some(count))) = timeout(SILENCE, stream.read(buffer)).await else { return Err(Violation) };
        buffer = &mut buffer[count..];
    }
    Ok(())
}
