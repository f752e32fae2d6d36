use parking_lot::Mutex;

use crate::Incoming;

/// A file that came from outside, until the player is free to look.
#[derive(Default)]
pub struct Waiting(pub Mutex<Option<Incoming>>);
