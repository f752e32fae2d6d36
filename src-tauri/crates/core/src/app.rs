//! The state behind every command.

use std::sync::Arc;

use parking_lot::Mutex;

use crate::{
    Clock, Control, Device, Edition, Fault, Reply, Shell, Storage, Workers,
    album::cache::PictureCache,
    arrival::inbox::Inbox,
    backup::BackupWork,
    challenge::cache::ChallengeCache,
    deleting::Undo,
    help::searches::Searches,
    live::Publisher,
    log::Log,
    photos::{batch::Batches, import::Import, wishes::Wishes},
    room::entry::RoomEntry,
    saves::{Saves, Unsaved},
    work::{self, Task},
};

pub struct Core {
    pub(crate) edition: &'static Edition,
    pub(crate) device: Arc<dyn Device>,
    pub(crate) storage: Arc<dyn Storage>,
    pub(crate) workers: Arc<dyn Workers>,
    pub(crate) clock: Arc<dyn Clock>,
    pub(crate) log: Log,
    /// Opened on first use and again after a failure, so that a retry needs no restart.
    saves: Mutex<Option<Saves>>,
    /// What the saves held in memory when they were last closed.
    unsaved: Mutex<Unsaved>,
    pub(crate) live: Publisher,
    pub(crate) searches: Searches,
    pub(crate) import: Import,
    pub(crate) batches: Batches,
    pub(crate) wishes: Wishes,
    pub(crate) pictures: PictureCache,
    pub(crate) room_entry: RoomEntry,
    pub(crate) inbox: Mutex<Inbox>,
    pub(crate) challenges: ChallengeCache,
    pub(crate) backup: BackupWork,
    pub(crate) undo: Mutex<Option<Undo>>,
}

impl Core {
    pub(crate) fn on(Shell { device, storage, workers, clock }: Shell, edition: &'static Edition) -> Self {
        Self {
            log: Log { storage: Arc::clone(&storage), clock: Arc::clone(&clock) },
            edition,
            device,
            storage,
            workers,
            clock,
            saves: Mutex::default(),
            unsaved: Mutex::default(),
            backup: BackupWork::default(),
            undo: Mutex::default(),
            live: Publisher::default(),
            searches: Searches::default(),
            import: Import::default(),
            batches: Batches::default(),
            wishes: Wishes::default(),
            pictures: PictureCache::default(),
            room_entry: RoomEntry::default(),
            inbox: Mutex::default(),
            challenges: ChallengeCache::default(),
        }
    }

    /// Opens the saves now, which makes this process their owner.
    pub fn open_saves(&self) -> Reply<()> {
        self.saves(|_| Ok(()))
    }

    /// Lets go of the saves' files. The next command that needs them opens them again, and goes on where this
    /// left off, whatever has been saved there meanwhile.
    pub fn close_saves(&self) {
        let mut slot = self.saves.lock();
        if let Some(saves) = slot.take() {
            *self.unsaved.lock() = saves.close();
        }
    }

    /// Adds a shell's own words to the log. They must hold nothing of the player's.
    pub fn note(&self, text: &str) {
        self.log.note(text);
    }

    /// Runs `work` as the one writer. It must be short, since every slide waits for it.
    pub(crate) fn saves<T>(&self, work: impl FnOnce(&mut Saves) -> Reply<T>) -> Reply<T> {
        let mut slot = self.saves.lock();
        let saves = match &mut *slot {
            Some(saves) => saves,
            None => slot.insert(Saves::open(
                &*self.storage,
                self.live.clone(),
                Arc::clone(&self.clock),
                self.log.clone(),
                &mut self.unsaved.lock(),
            )?),
        };
        let outcome = work(saves);
        if let Err(Fault::StorageDamaged) = outcome {
            self.log.tolerate("asking for a check of the saves", saves.store.request_integrity_check());
        }
        outcome
    }

    /// Like [`Self::saves`] for what only matters once they are open.
    pub(crate) fn if_saves_are_open(&self, work: impl FnOnce(&mut Saves)) {
        if let Some(saves) = &mut *self.saves.lock() {
            work(saves);
        }
    }

    /// Has a worker do `task`.
    pub(crate) async fn run<T: Task>(&self, task: T, control: &Arc<Control>) -> Reply<T::Output> {
        work::run(&*self.workers, task, control).await
    }
}
