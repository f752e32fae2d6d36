//! Photoslide as an application, for any shell to run: the album, games, help, history and a
//! player's time in a room.
//!
//! A shell makes one [`Core`] from what differs between platforms (a [`Shell`]), and passes the page's
//! commands to [`Core::call`] and its requests for pixels to [`Core::picture`].
//!
//! Each folder here is one part of the game. Its `mod.rs` holds its commands, which use `app`; its other
//! files hold the state and types that `app` is made of. `dispatch` knows every part.

#[macro_use]
mod boundary;

mod album;
mod app;
mod arrival;
mod backup;
mod challenge;
mod command;
mod deleting;
mod device;
mod dispatch;
mod edition;
mod fault;
mod games;
mod handover;
mod help;
mod history;
mod journey;
mod launch;
mod live;
mod log;
#[cfg(not(target_family = "wasm"))]
pub mod native;
mod photos;
mod players;
mod room;
mod saves;
mod settings;
mod shell;
mod side_by_side;
#[cfg(feature = "typescript")]
mod typescript;
mod work;

pub use app::Core;
pub use device::{Device, Incoming, NewFile, Offered, PickedFile, System, is_film};
pub use dispatch::perform;
#[cfg(feature = "typescript")]
pub use dispatch::typescript;
pub use edition::Edition;
pub use fault::{Fault, Reply};
pub use n0_future::boxed::BoxFuture;
pub use shell::{Clock, Shell, Storage, SystemClock, Workers};
pub use work::{Control, Lane};
