//! A challenge may come many times, as a preview, whole, or in a screenshot, and to several players. The device
//! holds one copy of its photo, the sharpest, so that a win on it is also a win on the album's.

use photoslide_photo::jpeg_dimensions;
use photoslide_store::{ChallengeId, Origin, PictureId, Store, Tx};

use crate::Reply;

fn any(store: &Store, id: &ChallengeId, holds: fn(&Store, &PictureId) -> Reply<bool>) -> Reply<bool> {
    store.copies_of(id)?.iter().try_fold(false, |found, picture| Ok(found || holds(store, picture)?))
}

pub fn is_kept(store: &Store, id: &ChallengeId) -> Reply<bool> {
    any(store, id, |store, picture| Ok(store.is_in_album(picture)?))
}

/// Weighs a copy that has come against those that are saved, and returns the one that stays.
pub fn offer(tx: &mut Tx, id: &ChallengeId, jpeg: &[u8]) -> Reply<PictureId> {
    let origin = if is_kept(tx, id)? { Origin::Own } else { Origin::Challenge };
    unite(tx, id, jpeg, origin)
}

/// Like [`offer`], but saves nothing of a challenge whose photo is not saved.
pub fn sharpen(tx: &mut Tx, id: &ChallengeId, jpeg: &[u8]) -> Reply<()> {
    if any(tx, id, |store, picture| Ok(store.has_picture(picture)?))? {
        offer(tx, id, jpeg).map(drop)
    } else {
        Ok(())
    }
}

/// Moves the photo into the album. `jpeg` is one of its copies.
pub fn keep(tx: &mut Tx, id: &ChallengeId, jpeg: &[u8]) -> Reply<()> {
    unite(tx, id, jpeg, Origin::Own).map(drop)
}

fn unite(tx: &mut Tx, id: &ChallengeId, offered: &[u8], origin: Origin) -> Reply<PictureId> {
    let pictures = tx.copies_of(id)?;
    let saved: Vec<_> = pictures.iter().filter_map(|picture| tx.picture_file(picture).ok()).collect();
    let copies = saved.iter().map(Vec::as_slice).chain([offered]);
    let sharpest = copies.reduce(|best, copy| if is_sharper(copy, best) { copy } else { best });
    let staying = tx.add_picture(sharpest.unwrap_or(offered), origin)?;
    tx.set_challenge(&staying, id)?;
    pictures.iter().try_for_each(|picture| tx.replace_picture(picture, &staying))?;
    Ok(staying)
}

/// Pixels alone do not tell, since a screenshot of a preview has as many as the full picture. But every copy
/// is encoded alike here, so one with more detail takes clearly more bytes.
pub fn is_sharper(copy: &[u8], other: &[u8]) -> bool {
    let width = |jpeg| jpeg_dimensions(jpeg).map(|(width, _)| width);
    match (width(copy), width(other)) {
        (Some(width), Some(other_width)) => width >= other_width && copy.len() > other.len() / 10 * 11,
        (width, _) => width.is_some(),
    }
}
