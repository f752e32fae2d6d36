//! Photos on their way into the album.

pub mod batch;
mod companions;
mod gathering;
pub mod import;
pub mod opening;
pub mod tally;
mod tasks;
pub mod wishes;

use std::sync::Arc;

use batch::stop_adding;
use import::{Import, Opening};
use photoslide_store::PlayerId;
use tally::forget_adding;
use tasks::{CutOut, Decode, DecodeJpeg, Thumbnail};
use wishes::{WishId, Wishes, wish_failed};

use crate::{
    Control, Core, Fault, Offered, Reply,
    features::album::{cache::Cut, pictures},
    ground::{command::commands, work::Performer},
    play::types::Setup,
};

/// The named value that is set while the gallery is open. If a page finds it at launch, Android recreated
/// the app behind the gallery and the pick is lost (tauri-apps/plugins-workspace#2745).
const PICKING: &str = "picking";

/// Tells the page whether its web view decodes AVIF at all.
const AVIF_SAMPLE: &[u8] = include_bytes!("sample.avif");

commands! {
    cancel_photo() -> ();
    photo_opening() -> Option<Opening>;
    stop_adding() -> ();
    forget_adding() -> ();
    wish_failed(wish: WishId, fault: Fault) -> ();
}

pub const TASKS: &[Performer] = &[Performer::of::<DecodeJpeg>(), Performer::of::<CutOut>()];
pub const ANY_FORMAT_TASKS: &[Performer] = &[Performer::of::<Decode>(), Performer::of::<Thumbnail>()];

/// Shows the gallery, and gives what the player chose.
pub async fn from_gallery(core: &Core) -> Reply<Vec<Offered>> {
    let presses_of_cancel = core.part::<Import>().presses_of_cancel();
    mark_picking(core, true);
    let picked = core.device.pick_photos().await;
    mark_picking(core, false);
    let (files, is_cancelled) = (picked?, core.part::<Import>().presses_of_cancel() != presses_of_cancel);
    if is_cancelled && !files.is_empty() { Err(Fault::Cancelled) } else { Ok(files) }
}

/// Gives `None` when no photo is awaited.
async fn photo_opening(core: &Core) -> Reply<Option<Opening>> {
    Ok(core.part::<Import>().watched().map(|running| Opening {
        id: running.id,
        progress: running.control.progress(),
        has_thumbnail: running.thumbnail.lock().is_some(),
    }))
}

async fn cancel_photo(core: &Core) -> Reply<()> {
    core.part::<Import>().press_cancel();
    Ok(())
}

/// The JPEG of what is on the board, which is all of a photo that ever leaves the device.
pub async fn cropped_jpeg(
    core: &Core,
    player: PlayerId,
    setup: &Setup,
    control: &Arc<Control>,
) -> Reply<Vec<u8>> {
    let (size, jpeg) = (setup.size.checked()?, pictures::whole(core, player, &setup.picture).await?.into());
    Ok(core.run(CutOut(Cut { jpeg, crop: setup.crop, size }), control).await?.into_vec())
}

/// The camera's small copy of the photo that is awaited.
pub fn thumbnail(core: &Core, id: &str) -> Option<Vec<u8>> {
    core.part::<Import>().watched().filter(|running| id.parse() == Ok(running.id.0))?.thumbnail.lock().clone()
}

/// The file of a wish, or by the name `sample` a small AVIF.
pub fn wished_file(core: &Core, id: &str) -> Option<Vec<u8>> {
    if id == "sample" {
        Some(AVIF_SAMPLE.to_vec())
    } else {
        core.part::<Wishes>().file(WishId(id.parse().ok()?))
    }
}

/// The notice for a page that loads while the gallery is still marked open.
pub fn lost_pick(core: &Core) -> Reply<Option<Fault>> {
    if core.saves(|saves| Ok(saves.value(PICKING)?))? != Some(true) {
        return Ok(None);
    }
    mark_picking(core, false);
    Ok(Some(Fault::PickLost))
}

fn mark_picking(core: &Core, picking: bool) {
    core.log.tolerate("marking the gallery", core.transact(|tx| Ok(tx.set_value(PICKING, &picking)?)));
}
