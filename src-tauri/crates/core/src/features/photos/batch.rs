//! Many photos at once. They go into the album behind whatever the player is doing, two at a time and in their
//! order, so that few are in memory and a kill keeps those that were done. Cards among them go to their player.

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    vec,
};

use parking_lot::Mutex;
use photoslide_store::{PictureId, PlayerId};

use super::{
    companions,
    gathering::Gathering,
    opening::{self, Opened},
    tally,
};
use crate::{
    Control, Core, Fault, Incoming, Offered, Reply,
    features::{
        album::framing,
        arrivals::{cards, inbox},
        challenges::tasks::{Restored, restore},
    },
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
    picked: Option<PlayerId>,
    files: Mutex<vec::IntoIter<Offered>>,
    /// Each file queues for this as it is taken up, so they are saved in their order.
    gathering: tokio::sync::Mutex<Gathering>,
}

/// Starts on the files, after any that are being added already. If they are just one photo, it is given back instead.
/// The cards that a player `picked` are theirs.
pub fn add_unless_single(
    core: &Arc<Core>,
    mut files: Vec<Offered>,
    picked: Option<PlayerId>,
) -> Option<Incoming> {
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
        let outcome = control.unless_cancelled(add_all(&owner, &control, files, picked)).await;
        tally::end(&owner, outcome.err().filter(|fault| !matches!(fault, Fault::Cancelled)));
    }));
    None
}

async fn add_all(
    core: &Core,
    control: &Arc<Control>,
    files: Vec<Offered>,
    picked: Option<PlayerId>,
) -> Reply<()> {
    let gathering = core.saves(|saves| Gathering::new(saves))?.into();
    let batch = Batch { core, control, picked, files: Mutex::new(files.into_iter()), gathering };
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
            let saved = photo.and_then(|(photo, card)| match card {
                Some(card) => self.save_card(card, photo).map(|()| None),
                None => self.save_photo(&photo, &mut gathering).map(Some),
            });
            drop(gathering);
            match saved.inspect_err(|fault| core.log.fault("adding a photo", fault)) {
                Ok(None) => {}
                Ok(Some(picture)) => {
                    _ = core.log.tolerate("framing a photo", framing::of(core, &picture).await)
                }
                Err(Fault::StorageFull) => return Err(Fault::StorageFull),
                Err(_) if self.control.flag().load(Relaxed) => return Err(Fault::Cancelled),
                Err(fault) => tally::skip(core, name, fault),
            }
        }
    }

    async fn open(&self, file: Incoming) -> Reply<(Opened, Option<Restored>)> {
        let mut photo = opening::open(self.core, file.await?, self.control, None).await?;
        let card = match photo.possible_challenge.take() {
            Some(file) => restore(self.core, file, self.control).await?,
            None => None,
        };
        Ok((photo, card))
    }

    fn save_photo(&self, photo: &Opened, gathering: &mut Gathering) -> Reply<PictureId> {
        let core = self.core;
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
    }

    fn save_card(&self, card: Restored, photo: Opened) -> Reply<()> {
        let is_new = self.core.transact(|tx| {
            let is_new = cards::save(tx, inbox::new_id(), card, photo.jpeg, self.picked)?.is_new;
            tally::save_with(self.core, tx, |adding| adding.count_card(is_new)).map(|()| is_new)
        })?;
        tally::change(self.core, |adding| adding.count_card(is_new));
        Ok(())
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
