//! A challenge is an ordinary picture of shuffled tiles, with a QR code that says how to play it.
//!
//! [`make`] draws one, and [`read`] restores the puzzle after a chat app has shrunk and recompressed it.
//! docs/challenges.md describes the format.

mod camera;
mod canvas;
mod challenge;
mod code;
mod error;
mod frame;
mod layout;
mod lettering;
mod make;
mod payload;
mod read;
mod result;
mod shape;
mod words;

pub use camera::read_code;
pub use challenge::{Challenge, Score};
pub use error::ChallengeError;
pub use frame::has_frame;
pub use make::make;
pub use payload::is_link;
pub use read::{Received, read};
pub use result::{Win, result_card};
pub use words::Language;
