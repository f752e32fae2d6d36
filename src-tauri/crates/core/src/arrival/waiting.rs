use parking_lot::Mutex;

use crate::Incoming;

/// What came from outside, until the player is free to look. Only the latest is kept.
/// An invitation waits beside it, in `Live::link`.
pub type Waiting = Mutex<Option<Unopened>>;

pub enum Unopened {
    File(Incoming),
    ChallengeLink,
}
