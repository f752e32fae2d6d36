//! Puzzles that are sent as pictures, and the QR reader that comes with them.

pub mod cards;
pub mod giving;
pub mod receiving;
pub mod sending;
pub mod tasks;

use std::sync::Arc;

use data_encoding::BASE64;
use photoslide_store::GameId;
use receiving::{ChallengeView, challenge_of, keep_challenge_photo};
use tasks::{ReadCode, Restore, RestoreJpeg};

use crate::{
    Core, Fault, Reply,
    ground::{command::commands, work::Performer},
};

const MAX_FRAME_MEGABYTES: u32 = 2;

commands! {
    challenge_of[player](game: GameId) -> ChallengeView;
    keep_challenge_photo[player](game: GameId) -> ();
    read_code(jpeg: String) -> Option<String>;
}

pub const TASKS: &[Performer] = &[Performer::of::<RestoreJpeg>(), Performer::of::<ReadCode>()];
pub const ANY_FORMAT_TASKS: &[Performer] = &[Performer::of::<Restore>()];

/// The text of a QR code in a camera's frame, which comes in base 64 because Android has no raw requests.
async fn read_code(core: &Core, jpeg: String) -> Reply<Option<String>> {
    if jpeg.len() > (MAX_FRAME_MEGABYTES as usize) << 20 {
        return Err(Fault::TooManyBytes { megabytes: MAX_FRAME_MEGABYTES });
    }
    let jpeg = BASE64.decode(jpeg.as_bytes()).map_err(|_| Fault::NotAPicture)?;
    core.run(ReadCode(jpeg.into()), &Arc::default()).await
}
