//! From a file that has come to what it is: a photo, a challenge, or one that cannot be played.

use photoslide_store::{ArrivalFiles, ArrivalId, PlayerId, SavedArrival};

use super::{
    cards,
    queue::{self, What},
};
use crate::{
    Core, Fault, Incoming, Reply,
    features::{
        challenges::tasks::restore,
        photos::{import::Running, opening},
    },
};

/// Waits for a file, decodes it and saves it, and can be cancelled throughout. What a player `picked` is theirs at
/// once, and if it is only a photo it need not wait in the queue.
pub async fn open(
    core: &Core,
    id: ArrivalId,
    file: Incoming,
    running: &Running,
    picked: Option<PlayerId>,
) -> Reply<(ArrivalId, What)> {
    let control = &running.control;
    let bytes = control.unless_cancelled(file).await?;
    let mut photo = opening::open(core, bytes, control, Some(&running.thumbnail)).await?;
    let challenge = match photo.possible_challenge.take() {
        Some(file) => restore(core, file, control).await,
        None => Ok(None),
    };
    control.unless_cancelled(async { Ok(()) }).await?;
    core.transact(|tx| {
        let mut files = ArrivalFiles::default();
        let what = match challenge {
            Ok(None) => What::Photo { picture: photo.keep(tx)? },
            Ok(Some(card)) => {
                return cards::save(tx, id, card, photo.jpeg, picked).map(|saved| (saved.id, saved.what));
            }
            Err(fault @ (Fault::ChallengeCutOff | Fault::ChallengeUnreadable | Fault::ChallengeNewer)) => {
                files.card = Some(photo.jpeg);
                What::BrokenChallenge { fault }
            }
            Err(fault) => return Err(fault),
        };
        if picked.is_some() && matches!(what, What::Photo { .. }) {
            return Ok((id, what));
        }
        Ok((queue::add(tx, SavedArrival { id, taken_by: picked, what: what.clone() }, files)?, what))
    })
}
