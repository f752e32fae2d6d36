//! Which picture comes next, for the journey, Next picture and the daily puzzle.

use photoslide_store::{PictureId, Store};
use web_time::Duration;

use super::home::AlbumEntry;
use crate::Reply;

pub const DAYS_BETWEEN: u32 = 7;

/// Unsolved pictures come before solved ones, and the player's own before the built-in ones. But one that was
/// played within a week, or is among `shown`, comes after all the others. `turn` picks among equals.
pub fn next(store: &Store, album: &[AlbumEntry], shown: Vec<PictureId>, turn: i64) -> Reply<PictureId> {
    let mut recent = shown;
    recent.extend(store.pictures_played_within(Duration::from_hours(24) * DAYS_BETWEEN)?);
    let rank = |entry: &AlbumEntry| {
        let lateness = recent.iter().position(|id| *id == entry.id).map(|place| recent.len() - place);
        (lateness, entry.solved, !entry.own)
    };
    let best = album.iter().map(rank).min();
    let equals: Vec<_> = album.iter().filter(|entry| Some(rank(entry)) == best).collect();
    // The built-in pictures are always there.
    Ok(equals[turn.rem_euclid(equals.len() as i64) as usize].id.clone())
}
