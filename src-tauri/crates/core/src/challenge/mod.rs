//! Puzzles that are sent as pictures, and the QR reader that comes with them.

pub mod cache;
pub mod receiving;
pub mod sending;
mod tasks;

use std::sync::Arc;

use cache::CardId;
use data_encoding::BASE64;
use photoslide_store::{ChallengeId, GameId};
use receiving::{ChallengeView, challenge_of, keep_challenge_photo, start_challenge};
use tasks::{DrawCard, ReadCode, Restore, ShootFilm};

use crate::{Core, Fault, Reply, command::commands, games::snapshot::Snapshot, work::Performer};

const MAX_FRAME_MEGABYTES: u32 = 2;

commands! {
    card_file(card: CardId) -> String;
    start_challenge(id: ChallengeId) -> Snapshot;
    challenge_of(game: GameId) -> ChallengeView;
    keep_challenge_photo(game: GameId) -> ();
    read_code(jpeg: String) -> Option<String>;
}

pub const TASKS: &[Performer] = &[
    Performer::of::<DrawCard>(),
    Performer::of::<ShootFilm>(),
    Performer::of::<Restore>(),
    Performer::of::<ReadCode>(),
];

/// A card's JPEG in base 64, for a page that keeps it over a reload.
async fn card_file(core: &Core, card: CardId) -> Reply<String> {
    Ok(BASE64.encode(&core.challenges.card(card).ok_or(Fault::Missing)?))
}

/// The text of a QR code in a camera's frame, which comes in base 64 because Android has no raw requests.
async fn read_code(core: &Core, jpeg: String) -> Reply<Option<String>> {
    if jpeg.len() > (MAX_FRAME_MEGABYTES as usize) << 20 {
        return Err(Fault::TooManyBytes { megabytes: MAX_FRAME_MEGABYTES });
    }
    let jpeg = BASE64.decode(jpeg.as_bytes()).map_err(|_| Fault::NotAPicture)?;
    core.run(ReadCode(jpeg.into()), &Arc::default()).await
}
