use std::sync::Arc;

use parking_lot::Mutex;

use crate::Control;

/// The way into and out of rooms.
#[derive(Default)]
pub struct Entering {
    /// Held while a room is being entered or left.
    pub turn: tokio::sync::Mutex<()>,
    attempt: Mutex<Arc<Control>>,
}

impl Entering {
    /// What every step of entering a room must run under.
    pub fn attempt(&self) -> Arc<Control> {
        Arc::clone(&self.attempt.lock())
    }

    pub fn cancel(&self) {
        std::mem::take(&mut *self.attempt.lock()).cancel();
    }
}
