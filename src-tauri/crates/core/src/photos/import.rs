//! The one photo that the player is waiting for.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering::Relaxed},
};

use parking_lot::Mutex;

use crate::{Control, Fault, Reply};

random_id!(ImportId, "number & { readonly id: \"import\" }");

for_page! { Serialize:
    /// A photo that is being opened.
    pub struct Opening {
        pub id: ImportId,
        /// From 0 to 1.
        pub progress: f32,
        /// Whether the picture `opening-ID` is there.
        pub has_thumbnail: bool,
    }
}

/// One import that is under way.
pub struct Running {
    pub id: ImportId,
    pub control: Arc<Control>,
    pub thumbnail: Mutex<Option<Vec<u8>>>,
}

#[derive(Default)]
pub struct Import {
    /// The latest import, until it ends or is cancelled.
    running: Mutex<Option<Arc<Running>>>,
    /// How often the player has pressed Cancel, which also counts against a gallery that has yet to answer.
    presses_of_cancel: AtomicU32,
}

impl Import {
    /// Starts an import in place of any other.
    pub fn begin(&self) -> Arc<Running> {
        let running = Arc::new(Running {
            id: ImportId::random(),
            control: Arc::default(),
            thumbnail: Mutex::default(),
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
}
