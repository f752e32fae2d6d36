//! The photo that a player picked, on its way from the gallery to a game.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering::Relaxed},
};

use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::{Control, Fault, Incoming, Reply, games::types::Source};

random_id!(PickId, "number & { readonly id: \"pick\" }");

for_page! { Serialize:
    /// A photo that is being opened.
    pub struct Opening {
        /// What its pick will be called.
        pub pick: PickId,
        /// From 0 to 1.
        pub progress: f32,
        /// Whether the picture `pick-thumbnail-PICK` is there.
        pub has_thumbnail: bool,
        /// Set if the page is to decode `pick-avif-PICK` and hand it back as a file: the long side to give it.
        pub decode_to: Option<u32>,
    }
}

/// A picked photo that waits on the crop screen. It is not on disk yet.
pub struct Pick {
    pub id: PickId,
    /// The whole photo as the album would keep it: upright, in sRGB and with no metadata.
    pub jpeg: Vec<u8>,
}

/// One import that is under way.
pub struct Running {
    pub id: PickId,
    pub control: Arc<Control>,
    pub thumbnail: Mutex<Option<Vec<u8>>>,
    pub for_page: Mutex<Option<ForPage>>,
}

/// A file that only the web view can decode, and where its answer goes.
pub struct ForPage {
    pub file: Vec<u8>,
    pub answer: oneshot::Sender<Reply<Incoming>>,
}

#[derive(Default)]
pub struct Import {
    /// The latest import, until it ends or is cancelled.
    running: Mutex<Option<Arc<Running>>>,
    pick: Mutex<Option<Arc<Pick>>>,
    /// How often the player has pressed Cancel, which also counts against a gallery that has yet to answer.
    presses_of_cancel: AtomicU32,
}

impl Import {
    /// Starts an import in place of any other.
    pub fn begin(&self) -> Arc<Running> {
        let running = Arc::new(Running {
            id: PickId::random(),
            control: Arc::default(),
            thumbnail: Mutex::default(),
            for_page: Mutex::default(),
        });
        if let Some(earlier) = self.running.lock().replace(Arc::clone(&running)) {
            earlier.control.cancel();
        }
        running
    }

    /// Ends that import, and fails if it was cancelled or another has taken its place.
    pub fn finish(&self, running: &Arc<Running>) -> Reply<()> {
        self.running.lock().take_if(|latest| Arc::ptr_eq(latest, running)).map(drop).ok_or(Fault::Cancelled)
    }

    pub fn cancel(&self) {
        if let Some(running) = self.running.lock().take() {
            running.control.cancel();
        }
    }

    pub fn press_cancel(&self) {
        self.presses_of_cancel.fetch_add(1, Relaxed);
        self.cancel();
    }

    pub fn presses_of_cancel(&self) -> u32 {
        self.presses_of_cancel.load(Relaxed)
    }

    pub fn running(&self) -> Option<Arc<Running>> {
        self.running.lock().clone()
    }

    /// Takes a file from the page as its decoding of the running import, or gives it back if none is awaited.
    pub fn claim(&self, file: Incoming) -> Option<Incoming> {
        match self.running().and_then(|running| running.for_page.lock().take()) {
            Some(awaited) => awaited.answer.send(Ok(file)).err()?.ok(),
            None => Some(file),
        }
    }

    pub fn set_pick(&self, id: PickId, jpeg: Vec<u8>) {
        *self.pick.lock() = Some(Arc::new(Pick { id, jpeg }));
    }

    pub fn waiting(&self) -> Option<Arc<Pick>> {
        self.pick.lock().clone()
    }

    pub fn pick(&self, id: PickId) -> Reply<Arc<Pick>> {
        self.waiting().filter(|pick| pick.id == id).ok_or(Fault::PickLost)
    }

    pub fn discard(&self, id: PickId) {
        self.pick.lock().take_if(|pick| pick.id == id);
    }

    /// Lets go of the pick that a game or a room was begun on.
    pub fn discard_source(&self, source: &Source) {
        if let Source::Pick(id) = source {
            self.discard(*id);
        }
    }
}
