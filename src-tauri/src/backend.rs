use std::{
    collections::HashMap,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use parking_lot::Mutex;
use tokio::sync::{Notify, watch};

use crate::{
    Platform,
    desk::Desk,
    import::Import,
    pictures::Pictures,
    wire::{Fault, Live, Reply},
};

/// The state behind every command.
pub struct Backend {
    folder: PathBuf,
    /// Opened on first use and again after a failure, so that a retry needs no restart.
    desk: Mutex<Option<Desk>>,
    search_cancels: Mutex<HashMap<u32, Arc<AtomicBool>>>,
    pub(crate) platform: Box<dyn Platform>,
    pub(crate) import: Import,
    pub(crate) pictures: Pictures,
    pub(crate) live: watch::Sender<Live>,
    /// Held while a room is being entered or left.
    pub(crate) doorway: tokio::sync::Mutex<()>,
    pub(crate) turn_back: Notify,
}

impl Backend {
    /// Keeps the player's data in `folder`.
    pub fn new(folder: PathBuf, platform: impl Platform) -> Arc<Self> {
        Arc::new(Self {
            folder,
            desk: Mutex::default(),
            search_cancels: Mutex::default(),
            platform: Box::new(platform),
            import: Import::default(),
            pictures: Pictures::default(),
            live: watch::Sender::default(),
            doorway: tokio::sync::Mutex::default(),
            turn_back: Notify::new(),
        })
    }

    /// Shows the player a link that opened the app.
    pub fn offer_link(&self, link: String) {
        self.publish(|live| live.link = Some(link));
    }

    pub(crate) fn publish(&self, change: impl FnOnce(&mut Live)) {
        self.live.send_modify(|live| {
            change(live);
            live.version += 1;
        });
    }

    /// Runs blocking work on a worker thread.
    pub(crate) async fn work<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Self) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        let backend = Arc::clone(self);
        let done = tauri::async_runtime::spawn_blocking(move || work(&backend)).await;
        done.map_err(Fault::unexpected)?
    }

    /// Runs `work` as the one writer, on a worker thread.
    pub(crate) async fn write<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut Desk) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        self.work(|backend| backend.at_desk(work)).await
    }

    /// Runs `work` as the one writer, on this thread.
    pub(crate) fn at_desk<T>(&self, work: impl FnOnce(&mut Desk) -> Reply<T>) -> Reply<T> {
        let mut slot = self.desk.lock();
        let desk = match &mut *slot {
            Some(desk) => desk,
            None => slot.insert(Desk::open(&self.folder)?),
        };
        work(desk)
    }

    /// The flag that a search of this game must watch.
    pub(crate) fn search_cancel(&self, game: u32) -> Arc<AtomicBool> {
        Arc::clone(self.search_cancels.lock().entry(game).or_default())
    }

    pub(crate) fn cancel_searches(&self, of_game: impl Fn(u32) -> bool) {
        let mut cancels = self.search_cancels.lock();
        cancels
            .extract_if(|&game, _| of_game(game))
            .for_each(|(_, flag)| flag.store(true, Ordering::Relaxed));
    }
}
