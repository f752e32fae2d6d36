//! Word that something has changed without the page asking.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::watch;

use super::parts::{Parts, Shared};

#[derive(Clone, Copy, Default)]
pub struct Versions {
    /// Counts up with everything that is published.
    pub version: u32,
    /// Counts up when games or pictures are deleted, come back or are added, and when the players change.
    pub changes: u32,
}

/// Each part of the game publishes values of its own types.
#[derive(Clone, Default)]
pub struct Publisher {
    versions: watch::Sender<Versions>,
    values: Arc<Parts>,
}

impl Publisher {
    pub fn publish<T: Default, R>(&self, change: impl FnOnce(&mut T) -> R) -> R
    where
        Mutex<T>: Shared,
    {
        let outcome = change(&mut self.values.get::<Mutex<T>>().lock());
        self.count(|_| ());
        outcome
    }

    pub fn current<T: Default + Clone>(&self) -> T
    where
        Mutex<T>: Shared,
    {
        self.values.get::<Mutex<T>>().lock().clone()
    }

    pub fn count(&self, change: impl FnOnce(&mut Versions)) {
        self.versions.send_modify(|versions| {
            change(versions);
            versions.version += 1;
        });
    }

    pub fn versions(&self) -> watch::Receiver<Versions> {
        self.versions.subscribe()
    }
}
