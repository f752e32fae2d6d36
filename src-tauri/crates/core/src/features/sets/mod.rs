//! Arranging the album: its sets and its captions.

pub mod playing;

use photoslide_challenge::{MAX_NAME_LENGTH, MAX_NOTE_LENGTH};
use photoslide_puzzle::plain;
use photoslide_store::{PictureId, SetId, StoreError, Tx};

use crate::{Core, Fault, Reply, ground::command::commands};

commands! {
    make_set(pictures: Vec<PictureId>, name: String) -> SetId;
    rename_set(set: SetId, name: String) -> ();
    add_to_set(set: SetId, pictures: Vec<PictureId>) -> ();
    remove_from_set(set: SetId, pictures: Vec<PictureId>) -> ();
    move_in_set(set: SetId, pictures: Vec<PictureId>, before: Option<PictureId>) -> ();
    move_sets(sets: Vec<SetId>, before: Option<SetId>) -> ();
    dissolve_set(set: SetId) -> ();
    set_caption(picture: PictureId, caption: String) -> ();
}

async fn make_set(core: &Core, pictures: Vec<PictureId>, name: String) -> Reply<SetId> {
    let name = one_line(&name, MAX_NAME_LENGTH)?;
    pictures.first().ok_or(Fault::Missing)?;
    core.transact(|tx| {
        let set = tx.add_set()?;
        tx.rename_set(set, name)?;
        tx.add_to_set(set, &pictures)?;
        Ok(set)
    })
}

async fn rename_set(core: &Core, set: SetId, name: String) -> Reply<()> {
    let name = one_line(&name, MAX_NAME_LENGTH)?;
    arrange(core, &|tx| tx.rename_set(set, name.clone()))
}

async fn add_to_set(core: &Core, set: SetId, pictures: Vec<PictureId>) -> Reply<()> {
    arrange(core, &|tx| tx.add_to_set(set, &pictures))
}

async fn remove_from_set(core: &Core, set: SetId, pictures: Vec<PictureId>) -> Reply<()> {
    arrange(core, &|tx| tx.remove_from_set(set, &pictures))
}

async fn move_in_set(
    core: &Core,
    set: SetId,
    pictures: Vec<PictureId>,
    before: Option<PictureId>,
) -> Reply<()> {
    arrange(core, &|tx| tx.move_in_set(set, &pictures, before.as_ref()))
}

async fn move_sets(core: &Core, sets: Vec<SetId>, before: Option<SetId>) -> Reply<()> {
    arrange(core, &|tx| tx.move_sets(&sets, before))
}

async fn dissolve_set(core: &Core, set: SetId) -> Reply<()> {
    arrange(core, &|tx| tx.dissolve_set(set))
}

async fn set_caption(core: &Core, picture: PictureId, caption: String) -> Reply<()> {
    let caption = one_line(&caption, MAX_NOTE_LENGTH)?;
    arrange(core, &|tx| tx.set_caption(&picture, caption.clone()))
}

/// It is not generic, so that a browser downloads one transaction for all of these.
fn arrange(core: &Core, change: &dyn Fn(&mut Tx) -> Result<(), StoreError>) -> Reply<()> {
    core.transact(|tx| Ok(change(tx)?))
}

/// A name or a caption has to fit on a card.
fn one_line(text: &str, limit: usize) -> Reply<String> {
    let breaks = |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
    let line = plain(&text.replace(breaks, " "));
    if line.encode_utf16().count() > limit { Err(Fault::TextTooLong { limit }) } else { Ok(line) }
}
