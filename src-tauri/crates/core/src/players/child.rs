//! What a small child may do. It is a list of what is allowed, so that a new command is not theirs by oversight.

use photoslide_store::Store;

use crate::{Core, Fault, Reply};

const ALLOWED: [&str; 14] = [
    "act",
    "details",
    "help_seen",
    "home",
    "journey",
    "keep_awake",
    "launch",
    "read_game",
    "shortest_hint",
    "show",
    "start_step",
    // The page asks for a grown-up first.
    "switch_player",
    "watch",
    // Photos that a grown-up chose may still be on their way.
    "wish_failed",
];

/// Refuses a command that the current player may not give.
pub fn admit(core: &Core, command: &str) -> Reply<()> {
    let live = core.live.current();
    let is_child = live.players.iter().any(|player| Some(player.id) == live.player && player.is_child);
    if is_child && !ALLOWED.contains(&command) { Err(Fault::NotForChildren) } else { Ok(()) }
}

pub fn is_playing(store: &Store) -> Reply<bool> {
    Ok(store.players()?.iter().any(|player| player.id == store.player() && player.is_child))
}
