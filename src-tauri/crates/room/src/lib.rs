//! Rooms: a photo goes from device to device over iroh, and everyone races on it.
//!
//! There is no server, and the host's device is not one either. Each player signs two records about
//! themselves (`record`), every device links to every other (`mesh`, `link`) and merges what it hears
//! (`ledger`), and the host, the round and the results all follow from those records.

mod config;
mod error;
mod handshake;
mod invitation;
mod ledger;
mod link;
mod mesh;
mod name;
mod network;
mod record;
mod room;
mod seat;
mod state;
mod subnet;
#[cfg(test)]
mod tests;
mod ticket;
mod transfer;
mod view;
mod wire;

pub use config::{Config, Reach};
pub use error::RoomError;
pub use invitation::Invitation;
pub use name::MAX_NAME_CHARACTERS;
pub use room::Room;
pub use seat::MAX_PLAYERS;
pub use ticket::Ticket;
pub use view::{Outcome, Phase, Player, RoomState};
