//! Which pictures a player may be shown.

use photoslide_journey::Feat;
use photoslide_store::{Belongings, PictureId, Summary};

use crate::{Reply, play::score::step_of};

/// Whether a game's picture is still a secret.
pub fn is_veiled(game: &Summary, mine: Belongings) -> Reply<bool> {
    let is_hidden = step_of(&game.puzzle.mode).is_some_and(|step| step.feat == Some(Feat::Hidden));
    Ok((is_hidden || game.puzzle.mode.rules().secret) && !mine.has_solved(game)?)
}

/// The first of these pictures that the player can be shown.
pub fn if_seen(mine: Belongings, pictures: impl IntoIterator<Item = PictureId>) -> Reply<Option<PictureId>> {
    for picture in pictures {
        if mine.sees(&picture)? {
            return Ok(Some(picture));
        }
    }
    Ok(None)
}
