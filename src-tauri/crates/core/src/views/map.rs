//! The journey's map, and the days on which a player has played.

use photoslide_journey::{STEPS_IN_A_CHAPTER, Step, steps};
use photoslide_store::{PictureId, PlayerId};

use super::{secrets::if_seen, snapshot::StepView};
use crate::{Core, Reply, features::journey::Progress};

for_page! { Serialize:
    /// A step on the player's map.
    pub struct Stop {
        step: StepView,
        is_next: bool,
        /// None until it has been won.
        stars: u8,
        at_par: bool,
        /// The first that it was won on, of those that have not been deleted.
        picture: Option<PictureId>,
    }
}

/// The chapters, each with its steps.
pub async fn journey(core: &Core, player: PlayerId) -> Reply<Vec<Vec<Stop>>> {
    core.read(player, |mine| {
        let progress = Progress::of(mine)?;
        let next = progress.next();
        let stop = |step: &Step| -> Reply<_> {
            Ok(Stop {
                step: step.into(),
                is_next: step.number == next.number,
                stars: progress.stars(step),
                at_par: progress.is_at_par(step),
                picture: if_seen(mine, progress.wins_at(step).filter_map(|win| win.picture.clone()))?,
            })
        };
        steps()
            .chunks(STEPS_IN_A_CHAPTER)
            .map(|chapter| chapter.iter().map(stop).collect())
            .collect::<Reply<_>>()
    })
}

/// A moment, in milliseconds since 1970, in each quarter of an hour in which the player has played. Only the page
/// knows which days those are.
pub async fn sittings(core: &Core, player: PlayerId) -> Reply<Vec<f64>> {
    Ok(core.read(player, |mine| mine.sittings())?.into_iter().map(|moment| moment as f64).collect())
}
