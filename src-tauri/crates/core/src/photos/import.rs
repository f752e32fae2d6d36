//! The photo that a player picked, on its way from the gallery to a game.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering::Relaxed},
};

use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::{Control, Fault, Incoming, Reply};

for_page! { Serialize:
    /// A photo that is being opened.
    pub struct Opening {
        /// What its pick will be called.
        pub pick: u32,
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
    pub id: u32,
    /// The whole photo as the album would keep it: upright, in sRGB and with no metadata.
    pub jpeg: Vec<u8>,
    /// It has the coloured frame of a challenge.
    pub framed: bool,
    /// The picked file, kept only for a challenge, whose tiles should not be compressed once more.
    pub file: Option<Vec<u8>>,
}

impl Pick {
    pub fn original(&self) -> &[u8] {
        self.file.as_deref().unwrap_or(&self.jpeg)
    }
}

/// One import that is under way.
#[derive(Default)]
pub struct Running {
    pub id: u32,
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
        let running = Arc::new(Running { id: rand::random(), ..Running::default() });
        if let Some(earlier) = self.running.lock().replace(Arc::clone(&running)) {
            earlier.control.cancel();
        }
        running
    }

    /// Ends that import, and returns the id of its pick.
    pub fn finish(&self, running: &Arc<Running>, pick: Reply<Pick>) -> Reply<u32> {
        self.running.lock().take_if(|latest| Arc::ptr_eq(latest, running)).ok_or(Fault::Cancelled)?;
        let pick = Arc::new(pick?);
        Ok(self.pick.lock().insert(pick).id)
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
