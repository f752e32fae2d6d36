use std::sync::Arc;

use parking_lot::Mutex;
use photoslide_room::Room;

use crate::Control;

/// The way into and out of rooms.
#[derive(Default)]
pub struct RoomEntry {
    /// Held while a room is being entered or left.
    pub turn: tokio::sync::Mutex<()>,
    /// A room that was left stays online for a while, with its sockets and their buffers. Only the last one may,
    /// or memory would grow with every room.
    pub last_left: Mutex<Option<Arc<Room>>>,
    attempt: Mutex<Arc<Control>>,
}

impl RoomEntry {
    /// What every step of entering a room must run under.
    pub fn attempt(&self) -> Arc<Control> {
        Arc::clone(&self.attempt.lock())
    }

    pub fn cancel(&self) {
        std::mem::take(&mut *self.attempt.lock()).cancel();
    }
}
