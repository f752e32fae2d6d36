use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
};

use crate::PhotoError;

/// Lets other threads watch or cancel one preview or cut.
#[derive(Debug, Default)]
pub struct Job(Arc<State>);

#[derive(Debug, Default)]
struct State {
    cancelled: AtomicBool,
    /// The bits of an `f32`, which order as the numbers do when none is negative.
    progress: AtomicU32,
}

/// The share of the work that is decoding. Colour conversion and turning are the rest.
const DECODING: f32 = 0.95;

impl Job {
    /// Makes the work return [`PhotoError::Cancelled`] soon, or at once if it has not started.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// Rises from 0 to 1 and never falls.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.0.progress.load(Relaxed))
    }

    /// The same job, for a decoder's callback that cannot borrow.
    pub(crate) fn share(&self) -> Self {
        Self(Arc::clone(&self.0))
    }

    pub(crate) fn check(&self) -> Result<(), PhotoError> {
        if self.0.cancelled.load(Relaxed) { Err(PhotoError::Cancelled) } else { Ok(()) }
    }

    /// Records that `done` of `total` parts are decoded, and fails if the job is cancelled.
    pub(crate) fn advance(&self, done: usize, total: usize) -> Result<(), PhotoError> {
        let fraction = done.min(total) as f32 / total.max(1) as f32;
        self.0.progress.fetch_max((fraction * DECODING).to_bits(), Relaxed);
        self.check()
    }

    pub(crate) fn finish(&self) {
        self.0.progress.store(1f32.to_bits(), Relaxed);
    }
}
