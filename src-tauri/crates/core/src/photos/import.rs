//! The photo that a player picked, on its way from the gallery to a game.

use std::sync::Arc;

use parking_lot::Mutex;
use photoslide_photo::Photo;
use photoslide_puzzle::Size;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::{Control, Fault, Lane, Reply, games::types::Crop, work::Task};

/// The long side of a photo in the album.
const KEPT_SIDE: u32 = 2560;

/// A picked photo that waits on the crop screen. It is not on disk yet.
pub struct Pick {
    pub id: u32,
    /// The whole photo as the album would keep it: upright, in sRGB and with no metadata.
    pub jpeg: Vec<u8>,
}

#[derive(Default)]
pub struct Import {
    /// The latest import, until it ends or is cancelled.
    running: Mutex<Option<Arc<Control>>>,
    pick: Mutex<Option<Arc<Pick>>>,
}

impl Import {
    /// Starts an import in place of any other.
    pub fn begin(&self) -> Arc<Control> {
        let control = Arc::new(Control::default());
        if let Some(earlier) = self.running.lock().replace(Arc::clone(&control)) {
            earlier.cancel();
        }
        control
    }

    /// Ends that import, and returns the id of its pick.
    pub fn finish(&self, control: &Arc<Control>, jpeg: Reply<Vec<u8>>) -> Reply<u32> {
        self.running.lock().take_if(|latest| Arc::ptr_eq(latest, control)).ok_or(Fault::Cancelled)?;
        let pick = Pick { id: rand::random(), jpeg: jpeg? };
        Ok(self.pick.lock().insert(Arc::new(pick)).id)
    }

    pub fn cancel(&self) {
        if let Some(control) = self.running.lock().take() {
            control.cancel();
        }
    }

    /// From 0 to 1, or `None` when nothing is being imported.
    pub fn progress(&self) -> Option<f32> {
        self.running.lock().as_ref().map(|control| control.progress())
    }

    pub fn waiting(&self) -> Option<Arc<Pick>> {
        self.pick.lock().clone()
    }

    pub fn pick(&self, id: u32) -> Reply<Arc<Pick>> {
        self.waiting().filter(|pick| pick.id == id).ok_or(Fault::PickLost)
    }

    pub fn discard(&self) {
        self.pick.lock().take();
    }

    pub fn discard_if(&self, id: u32) {
        self.pick.lock().take_if(|pick| pick.id == id);
    }
}

/// Turns a gallery's file into a [`Pick`]'s JPEG.
#[derive(Serialize, Deserialize)]
pub struct Decode(pub ByteBuf);

impl Task for Decode {
    type Output = ByteBuf;

    fn lane(&self) -> Lane {
        Lane::Photo
    }

    fn run(self, control: &Control) -> Reply<ByteBuf> {
        Ok(Photo::from_bytes(self.0.into_vec())?.preview(KEPT_SIDE, control.job())?.jpeg().into())
    }
}

/// Cuts out what a board shows.
#[derive(Serialize, Deserialize)]
pub struct Frame {
    pub jpeg: ByteBuf,
    pub crop: Crop,
    pub size: Size,
}

impl Task for Frame {
    type Output = ByteBuf;

    fn lane(&self) -> Lane {
        Lane::Quick
    }

    fn run(self, control: &Control) -> Reply<ByteBuf> {
        let photo = Photo::from_bytes(self.jpeg.into_vec())?;
        Ok(photo.cut(self.crop.into(), self.size, control.job())?.jpeg().into())
    }
}
