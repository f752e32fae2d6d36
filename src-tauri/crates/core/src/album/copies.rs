//! A challenge may come many times, as a preview, whole, or in a screenshot, and to several players. The device
//! holds one copy of its photo, the sharpest, so that a win on it is also a win on the album's.

use photoslide_photo::Photo;
use photoslide_store::{ChallengeId, Mode, Origin, PictureId, Store};

use crate::Reply;

/// The named value that leads from a challenge to its photo in the album, which outlives its games.
fn kept_as(id: &ChallengeId) -> String {
    format!("photo of {id}")
}

/// Every picture that has stood for the challenge's photo, deleted or not.
fn all(store: &Store, id: &ChallengeId) -> Reply<Vec<PictureId>> {
    let mut pictures = store.pictures_in(&Mode::Challenge { id: id.clone() })?;
    let kept = store.value(&kept_as(id))?.filter(|kept| !pictures.contains(kept));
    pictures.extend(kept);
    Ok(pictures)
}

fn any(store: &Store, id: &ChallengeId, holds: fn(&Store, &PictureId) -> Reply<bool>) -> Reply<bool> {
    all(store, id)?.iter().try_fold(false, |found, picture| Ok(found || holds(store, picture)?))
}

pub fn is_saved(store: &Store, id: &ChallengeId) -> Reply<bool> {
    any(store, id, |store, picture| Ok(store.has_picture(picture)?))
}

pub fn is_kept(store: &Store, id: &ChallengeId) -> Reply<bool> {
    any(store, id, |store, picture| Ok(store.is_in_album(picture)?))
}

/// Weighs a copy that has come against those that are saved, and returns the one that stays.
pub fn offer(store: &mut Store, id: &ChallengeId, jpeg: &[u8]) -> Reply<PictureId> {
    let origin = if is_kept(store, id)? { Origin::Own } else { Origin::Challenge };
    unite(store, id, jpeg, origin)
}

/// Moves the photo into the album. `picture` is one of its copies.
pub fn keep(store: &mut Store, id: &ChallengeId, picture: &PictureId) -> Reply<()> {
    let jpeg = store.picture(picture)?;
    unite(store, id, &jpeg, Origin::Own).map(drop)
}

fn unite(store: &mut Store, id: &ChallengeId, offered: &[u8], origin: Origin) -> Reply<PictureId> {
    let pictures = all(store, id)?;
    let saved: Vec<_> = pictures.iter().filter_map(|picture| store.picture(picture).ok()).collect();
    let copies = saved.iter().map(Vec::as_slice).chain([offered]);
    let sharpest = copies.reduce(|best, copy| if is_sharper(copy, best) { copy } else { best });
    let staying = store.add_picture(sharpest.unwrap_or(offered), origin)?;
    for picture in &pictures {
        store.replace_picture(picture, &staying)?;
    }
    match origin {
        Origin::Own => store.set_value(&kept_as(id), &staying)?,
        _ => store.clear_value(&kept_as(id))?,
    }
    Ok(staying)
}

/// Pixels alone do not tell, since a screenshot of a preview has as many as the full picture. But every copy
/// is encoded alike here, so one with more detail takes clearly more bytes.
fn is_sharper(copy: &[u8], other: &[u8]) -> bool {
    let width = |jpeg: &[u8]| Photo::from_jpeg(jpeg.to_vec()).ok().map(|photo| photo.dimensions().0);
    match (width(copy), width(other)) {
        (Some(width), Some(other_width)) => width >= other_width && copy.len() > other.len() / 10 * 11,
        (width, _) => width.is_some(),
    }
}
