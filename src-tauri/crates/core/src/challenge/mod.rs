//! Puzzles that are sent as pictures.

use crate::{Core, command::commands, work::Performer};

commands! {}

pub const TASKS: &[Performer] = &[];

pub async fn picture(_core: &Core, _kind: &str, _id: &str) -> Option<Vec<u8>> {
    None
}
