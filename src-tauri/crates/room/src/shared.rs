//! The state behind one lock that is never held across an await, and the way to wait for it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{Notify, watch};

use crate::{Config, RoomState, state::State};

pub(crate) struct Shared {
    pub config: Config,
    pub view: watch::Sender<RoomState>,
    pub network_changed: Notify,
    state: Mutex<State>,
    changes: watch::Sender<()>,
}

impl Shared {
    pub fn new(config: Config, mut state: State) -> Arc<Self> {
        state.settle();
        Arc::new(Self {
            config,
            view: watch::Sender::new(RoomState::of(&state)),
            network_changed: Notify::new(),
            state: Mutex::new(state),
            changes: watch::Sender::new(()),
        })
    }

    pub fn read<T>(&self, read: impl FnOnce(&State) -> T) -> T {
        read(&self.lock())
    }

    /// The one way to change the state: it tells the caller's screen and wakes the room's tasks.
    pub fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.lock();
        let result = change(&mut state);
        state.settle();
        let view = RoomState::of(&state);
        if *self.view.borrow() != view {
            self.view.send_replace(view);
        }
        self.changes.send_replace(());
        result
    }

    /// Waits until `find` finds something, trying now and after each change.
    pub async fn until<T>(&self, mut find: impl FnMut(&State) -> Option<T>) -> T {
        let mut changes = self.changes.subscribe();
        loop {
            if let Some(found) = self.read(&mut find) {
                return found;
            }
            // The sender is in `self`, so the channel cannot close.
            let _ = changes.changed().await;
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
