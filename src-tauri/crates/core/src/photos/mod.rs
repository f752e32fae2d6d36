//! Picking a photo from the gallery.

pub mod import;

use std::sync::Arc;

use import::{Decode, Frame};
use photoslide_store::Keeping;

use crate::{
    Control, Core, Fault, Incoming, Reply,
    command::commands,
    games::types::{Setup, Source},
    library,
    work::Performer,
};

/// The named value that is set while the gallery is open. If a page finds it at launch, Android recreated
/// the app behind the gallery and the pick is lost (tauri-apps/plugins-workspace#2745).
const PICKING: &str = "picking";

commands! {
    pick_photo() -> Option<u32>;
    photo_progress() -> Option<f32>;
    cancel_photo() -> ();
    discard_pick() -> ();
}

pub const TASKS: &[Performer] = &[Performer::of::<Decode>(), Performer::of::<Frame>()];

/// Shows the gallery and returns the id of the pick, or `None` if the player chose nothing.
async fn pick_photo(core: &Core) -> Reply<Option<u32>> {
    mark_picking(core, true);
    let picked = core.device.pick_photo().await;
    mark_picking(core, false);
    match picked? {
        Some(file) => import(core, file).await.map(Some),
        None => Ok(None),
    }
}

async fn photo_progress(core: &Core) -> Reply<Option<f32>> {
    Ok(core.import.progress())
}

async fn cancel_photo(core: &Core) -> Reply<()> {
    core.import.cancel();
    Ok(())
}

async fn discard_pick(core: &Core) -> Reply<()> {
    core.import.discard();
    Ok(())
}

/// Waits for a file, decodes it, and returns the id of its pick. It can be cancelled throughout.
pub async fn import(core: &Core, file: Incoming) -> Reply<u32> {
    let control = core.import.begin();
    let decode = async {
        let bytes = control.unless_cancelled(file).await?;
        Ok(core.run(Decode(bytes.into()), &control).await?.into_vec())
    };
    core.import.finish(&control, decode.await)
}

/// The id of the source's picture. A pick joins the album, where the same photo is only ever one entry.
pub fn keep(core: &Core, source: &Source) -> Reply<String> {
    match source {
        Source::Picture(picture) => Ok(picture.clone()),
        Source::Pick(pick) => {
            let pick = core.import.pick(*pick)?;
            core.saves(|saves| Ok(saves.store.put_picture(&pick.jpeg, Keeping::InLibrary)?))
        }
    }
}

/// The JPEG of what is on the board, which is all of a photo that ever leaves the device.
pub async fn framed(core: &Core, setup: &Setup, control: &Arc<Control>) -> Reply<Vec<u8>> {
    let size = setup.size.checked()?;
    let jpeg = match &setup.source {
        Source::Pick(pick) => core.import.pick(*pick)?.jpeg.clone(),
        Source::Picture(picture) => library::whole(core, picture).await?,
    };
    Ok(core.run(Frame { jpeg: jpeg.into(), crop: setup.crop, size }, control).await?.into_vec())
}

pub fn picture(core: &Core, pick: &str) -> Option<Vec<u8>> {
    Some(core.import.pick(pick.parse().ok()?).ok()?.jpeg.clone())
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
