//! Many photos at once. They go into the album behind whatever the player is doing, two at a time and in their
//! order, so that few are in memory and a kill keeps those that were done.

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    vec,
};

use parking_lot::Mutex;

use super::{
    companions,
    gathering::Gathering,
    opening::{self, Opened},
    tally,
};
use crate::{
    Control, Core, Fault, Incoming, Offered, Reply,
    features::{album::framing, challenges::tasks::restore},
};

const MOST_PHOTOS: usize = 100;

#[derive(Default)]
struct Batches {
    control: Mutex<Arc<Control>>,
    turn: tokio::sync::Mutex<()>,
}

struct Batch<'a> {
    core: &'a Core,
    control: &'a Arc<Control>,
    files: Mutex<vec::IntoIter<Offered>>,
    /// Each file queues for this as it is taken up, so they are saved in their order.
    gathering: tokio::sync::Mutex<Gathering>,
}

/// Starts on the files, after any that are being added already. If they are just one photo, it is given back instead.
pub fn add_unless_single(core: &Arc<Core>, mut files: Vec<Offered>) -> Option<Incoming> {
    let companions = companions::set_aside(&mut files);
    if files.len() <= 1 {
        return files.pop().map(|file| file.bytes);
    }
    if files.len() > MOST_PHOTOS {
        tally::refuse(core, Fault::TooManyPhotos { limit: MOST_PHOTOS });
        return None;
    }
    tally::begin(core, files.len(), companions);
    let (owner, control) = (Arc::clone(core), Arc::clone(&core.part::<Batches>().control.lock()));
    core.workers.spawn(Box::pin(async move {
        tally::save(&owner);
        let batches = owner.part::<Batches>();
        let _turn = batches.turn.lock().await;
        let outcome = control.unless_cancelled(add_all(&owner, &control, files)).await;
        tally::end(&owner, outcome.err().filter(|fault| !matches!(fault, Fault::Cancelled)));
    }));
    None
}

async fn add_all(core: &Core, control: &Arc<Control>, files: Vec<Offered>) -> Reply<()> {
    let gathering = core.saves(|saves| Gathering::new(saves))?.into();
    let batch = Batch { core, control, files: Mutex::new(files.into_iter()), gathering };
    tokio::try_join!(batch.work(), batch.work())?;
    let gathering = batch.gathering.into_inner();
    core.log.tolerate("closing a set", core.transact(|tx| gathering.finish(tx)));
    Ok(())
}

impl Batch<'_> {
    /// Takes one file after another. Only Cancel or full storage stops it.
    async fn work(&self) -> Reply<()> {
        let core = self.core;
        loop {
            let Some(Offered { name, bytes }) = self.files.lock().next() else { return Ok(()) };
            let (photo, mut gathering) = tokio::join!(self.open(bytes), self.gathering.lock());
            let saved = photo.and_then(|photo| {
                let (picture, is_new, after) = core.transact(|tx| {
                    let (picture, mut after) = (photo.keep(tx)?, gathering.clone());
                    let is_new = tx.has_just_added(&picture);
                    after.take(tx, &picture, is_new)?;
                    tally::save_with(core, tx, |adding| adding.count(is_new, after.set()))?;
                    Ok((picture, is_new, after))
                })?;
                *gathering = after;
                tally::change(core, |adding| adding.count(is_new, gathering.set()));
                Ok(picture)
            });
            drop(gathering);
            match saved.inspect_err(|fault| core.log.fault("adding a photo", fault)) {
                Ok(picture) => _ = core.log.tolerate("framing a photo", framing::of(core, &picture).await),
                Err(Fault::StorageFull) => return Err(Fault::StorageFull),
                Err(_) if self.control.flag().load(Relaxed) => return Err(Fault::Cancelled),
                Err(fault) => tally::skip(core, name, fault),
            }
        }
    }

    async fn open(&self, file: Incoming) -> Reply<Opened> {
        let mut photo = opening::open(self.core, file.await?, self.control, None).await?;
        if let Some(file) = photo.possible_challenge.take()
            && matches!(restore(self.core, file, self.control).await, Ok(Some(_)))
        {
            return Err(Fault::ChallengeAmongPhotos);
        }
        Ok(photo)
    }
}

/// Cancels what is left. A photo that is being saved just now is saved before this answers.
pub async fn stop_adding(core: &Core) -> Reply<()> {
    std::mem::take(&mut *core.part::<Batches>().control.lock()).cancel();
    finish(core).await;
    Ok(())
}

/// Waits for the photos that are being added.
pub async fn finish(core: &Core) {
    drop(core.part::<Batches>().turn.lock().await);
}
