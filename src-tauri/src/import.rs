//! Decoding the photo that a player picked: one at a time, with progress and a way to cancel.

use std::{fs::File, sync::Arc};

use parking_lot::Mutex;
use photoslide_photo::{Job, Photo, PhotoError};
use photoslide_puzzle::Size;

use crate::wire::{Crop, Fault, Reply};

const PREVIEW_SIDE: u32 = 1600;

/// A picked photo that waits on the crop screen. It is never written to disk.
pub struct Pick {
    pub id: u32,
    pub preview: Vec<u8>,
    photo: Photo,
}

#[derive(Default)]
pub struct Import {
    /// The latest decode, until it ends or is cancelled.
    job: Mutex<Option<Arc<Job>>>,
    /// Held during a decode, since two large ones could exhaust a phone's memory.
    turn: Mutex<()>,
    pick: Mutex<Option<Arc<Pick>>>,
}

impl Import {
    /// Reads a picked file and returns the id of its pick.
    pub fn read(&self, file: File) -> Reply<u32> {
        self.discard();
        let pick = self.decode(|job| {
            // Outside the turn, since a photo from the cloud may never finish arriving.
            let photo = Photo::read(file)?;
            let _turn = self.turn.lock();
            Ok(Pick { id: rand::random(), preview: photo.preview(PREVIEW_SIDE, job)?.jpeg(), photo })
        })?;
        Ok(self.pick.lock().insert(Arc::new(pick)).id)
    }

    pub fn waiting(&self) -> Option<Arc<Pick>> {
        self.pick.lock().clone()
    }

    pub fn pick(&self, id: u32) -> Reply<Arc<Pick>> {
        self.waiting().filter(|pick| pick.id == id).ok_or(Fault::PickLost)
    }

    /// Cuts the board's JPEG from the original.
    pub fn cut(&self, id: u32, crop: Crop, size: Size) -> Reply<Vec<u8>> {
        let pick = self.pick(id)?;
        self.decode(|job| {
            let _turn = self.turn.lock();
            Ok(pick.photo.cut(crop.into(), size, job)?.jpeg())
        })
    }

    pub fn discard(&self) {
        self.pick.lock().take();
    }

    /// From 0 to 1, or `None` when nothing is being decoded.
    pub fn progress(&self) -> Option<f32> {
        self.job.lock().as_ref().map(|job| job.progress())
    }

    pub fn cancel(&self) {
        if let Some(job) = self.job.lock().take() {
            job.cancel();
        }
    }

    /// Starts a decode in place of any other.
    fn decode<T>(&self, decode: impl FnOnce(&Job) -> Result<T, PhotoError>) -> Reply<T> {
        let job = Arc::new(Job::default());
        if let Some(earlier) = self.job.lock().replace(Arc::clone(&job)) {
            earlier.cancel();
        }
        let decoded = decode(&job);
        self.job.lock().take_if(|latest| Arc::ptr_eq(latest, &job)).ok_or(Fault::Cancelled)?;
        Ok(decoded?)
    }
}
