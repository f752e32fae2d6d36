//! Puzzles that are sent as pictures, and the QR reader that comes with them.

pub mod held;
pub mod receiving;
mod sending;
mod tasks;

use std::sync::Arc;

use data_encoding::BASE64;
use receiving::{ChallengeView, challenge_of, keep_challenge_photo, start_challenge};
use sending::{Puzzle, make_challenge, make_result_card, save_card, share_card};
use tasks::{DrawCard, ReadCode, Restore};

use crate::{Core, Fault, Reply, command::commands, games::snapshot::Snapshot, work::Performer};

const MAX_FRAME_MEGABYTES: u32 = 2;

commands! {
    make_challenge(puzzle: Puzzle, from: String, note: String, language: String) -> u32;
    make_result_card(game: u32, language: String) -> u32;
    share_card(card: u32) -> bool;
    save_card(card: u32) -> bool;
    start_challenge(id: String) -> Snapshot;
    challenge_of(game: u32) -> ChallengeView;
    keep_challenge_photo(game: u32) -> ();
    read_code(jpeg: String) -> Option<String>;
}

pub const TASKS: &[Performer] =
    &[Performer::of::<DrawCard>(), Performer::of::<Restore>(), Performer::of::<ReadCode>()];

/// The text of a QR code in a camera's frame, which comes in base 64 because Android has no raw requests.
async fn read_code(core: &Core, jpeg: String) -> Reply<Option<String>> {
    if jpeg.len() > (MAX_FRAME_MEGABYTES as usize) << 20 {
        return Err(Fault::TooManyBytes { megabytes: MAX_FRAME_MEGABYTES });
    }
    let jpeg = BASE64.decode(jpeg.as_bytes()).map_err(|_| Fault::NotAPicture)?;
    core.run(ReadCode(jpeg.into()), &Arc::default()).await
}

pub async fn picture(core: &Core, kind: &str, id: &str) -> Option<Vec<u8>> {
    if kind == "card" { core.challenges.card(id.parse().ok()?) } else { None }
}
