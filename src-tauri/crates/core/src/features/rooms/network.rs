//! Every way from the rest of the core into the network's code, which a browser loads only when it is needed.

use std::sync::{Arc, OnceLock};

use photoslide_store::PlayerId;

use crate::{BoxFuture, Core, Reply};

pub struct Network {
    pub rejoin: fn(Arc<Core>, PlayerId) -> BoxFuture<Reply<()>>,
    pub leave: fn(Arc<Core>) -> BoxFuture<Reply<()>>,
    pub resume: fn(&Core),
    /// Whether a link leads to the room that the player is in.
    pub is_present: fn(&Core, &str) -> bool,
}

pub fn install(core: &Core, network: &'static Network) {
    core.part::<OnceLock<&Network>>().get_or_init(|| network);
}

pub fn of(core: &Core) -> Option<&'static Network> {
    core.part::<OnceLock<&Network>>().get().copied()
}
