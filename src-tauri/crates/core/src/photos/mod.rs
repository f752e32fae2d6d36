//! Picking a photo from the gallery.

pub mod import;
pub mod opening;
mod tasks;

use std::sync::Arc;

use import::{Opening, PickId};
use photoslide_store::{Origin, PictureId};
use tasks::{CutOut, Decode, DecodeJpeg, KEPT_SIDE, Thumbnail};

use crate::{
    Control, Core, Fault, Incoming, Reply,
    album::{self, cache::Cut},
    command::commands,
    games::types::{Setup, Source},
    work::Performer,
};

/// The named value that is set while the gallery is open. If a page finds it at launch, Android recreated
/// the app behind the gallery and the pick is lost (tauri-apps/plugins-workspace#2745).
const PICKING: &str = "picking";

/// Tells the page whether its web view decodes AVIF at all.
const AVIF_SAMPLE: &[u8] = include_bytes!("sample.avif");

commands! {
    cancel_photo() -> ();
    discard_pick(pick: PickId) -> ();
    photo_opening() -> Option<Opening>;
    avif_failed(pick: PickId, supported: bool) -> ();
}

pub const TASKS: &[Performer] = &[Performer::of::<DecodeJpeg>(), Performer::of::<CutOut>()];
pub const ANY_FORMAT_TASKS: &[Performer] = &[Performer::of::<Decode>(), Performer::of::<Thumbnail>()];

/// Shows the gallery, and gives `None` if the player chose nothing.
pub async fn from_gallery(core: &Core) -> Reply<Option<Incoming>> {
    let presses_of_cancel = core.import.presses_of_cancel();
    mark_picking(core, true);
    let picked = core.device.pick_photo().await;
    mark_picking(core, false);
    match picked? {
        Some(_) if core.import.presses_of_cancel() != presses_of_cancel => Err(Fault::Cancelled),
        file => Ok(file),
    }
}

/// Gives `None` when nothing is being imported.
async fn photo_opening(core: &Core) -> Reply<Option<Opening>> {
    Ok(core.import.running().map(|running| Opening {
        pick: running.id,
        progress: running.control.progress(),
        has_thumbnail: running.thumbnail.lock().is_some(),
        decode_to: running.for_page.lock().as_ref().map(|_| KEPT_SIDE),
    }))
}

/// Ends an import that the page could not decode, in a web view that decodes other AVIFs or none.
async fn avif_failed(core: &Core, pick: PickId, supported: bool) -> Reply<()> {
    let running = core.import.running().filter(|running| running.id == pick);
    if let Some(awaited) = running.and_then(|running| running.for_page.lock().take()) {
        let fault = if supported {
            Fault::PhotoDamaged
        } else {
            Fault::PhotoUnsupported { format: "AVIF".to_owned() }
        };
        // The import may have been cancelled just now.
        _ = awaited.answer.send(Err(fault));
    }
    Ok(())
}

async fn cancel_photo(core: &Core) -> Reply<()> {
    core.import.press_cancel();
    Ok(())
}

async fn discard_pick(core: &Core, pick: PickId) -> Reply<()> {
    core.import.discard(pick);
    Ok(())
}

/// The id of the source's picture. A pick joins the album, where the same photo is only ever one entry.
pub fn keep(core: &Core, source: &Source) -> Reply<PictureId> {
    match source {
        Source::Picture(picture) => Ok(picture.clone()),
        Source::Pick(pick) => {
            let pick = core.import.pick(*pick)?;
            core.saves(|saves| Ok(saves.store.add_picture(&pick.jpeg, Origin::Own)?))
        }
    }
}

/// The JPEG of what is on the board, which is all of a photo that ever leaves the device.
pub async fn cropped_jpeg(core: &Core, setup: &Setup, control: &Arc<Control>) -> Reply<Vec<u8>> {
    let size = setup.size.checked()?;
    let jpeg = match &setup.source {
        Source::Pick(pick) => core.import.pick(*pick)?.jpeg.clone(),
        Source::Picture(picture) => album::whole(core, picture).await?,
    };
    Ok(core.run(CutOut(Cut { jpeg: jpeg.into(), crop: setup.crop, size }), control).await?.into_vec())
}

/// `name` is a pick's id, `thumbnail-ID` or `avif-ID` of the running import, or `avif-sample`.
pub fn picture(core: &Core, name: &str) -> Option<Vec<u8>> {
    let running = |id: &str| core.import.running().filter(|running| id.parse() == Ok(running.id.0));
    match name.split_once('-') {
        None => Some(core.import.pick(PickId(name.parse().ok()?)).ok()?.jpeg.clone()),
        Some(("thumbnail", id)) => running(id)?.thumbnail.lock().clone(),
        Some(("avif", "sample")) => Some(AVIF_SAMPLE.to_vec()),
        Some(("avif", id)) => running(id)?.for_page.lock().as_ref().map(|awaited| awaited.file.clone()),
        Some(_) => None,
    }
}

/// The notice for a page that loads while the gallery is still marked open.
pub fn lost_pick(core: &Core) -> Reply<Option<Fault>> {
    if core.saves(|saves| Ok(saves.store.value(PICKING)?))? != Some(true) {
        return Ok(None);
    }
    mark_picking(core, false);
    Ok(Some(Fault::PickLost))
}

fn mark_picking(core: &Core, picking: bool) {
    core.log
        .tolerate("marking the gallery", core.saves(|saves| Ok(saves.store.set_value(PICKING, &picking)?)));
}
