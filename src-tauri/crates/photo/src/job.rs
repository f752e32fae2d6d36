use std::{
    fmt,
    panic::AssertUnwindSafe,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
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
    watcher: Option<Watcher>,
}

/// The wrapper lets a `Job` cross `catch_unwind`, whatever its watcher holds.
struct Watcher(AssertUnwindSafe<Box<dyn Fn(f32) + Send + Sync>>);

impl fmt::Debug for Watcher {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Watcher")
    }
}

/// The share of the work that is decoding. Colour conversion and turning are the rest.
const DECODING: f32 = 0.95;

impl Job {
    /// A job that reports its own progress, for where no other thread can ask for it.
    ///
    /// The work calls `on_progress` at most once for each whole percent, and with 1 when it succeeds.
    pub fn watched(on_progress: impl Fn(f32) + Send + Sync + 'static) -> Self {
        let watcher = Watcher(AssertUnwindSafe(Box::new(on_progress)));
        Self(Arc::new(State { watcher: Some(watcher), ..State::default() }))
    }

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
        self.rise_to(fraction * DECODING);
        self.check()
    }

    pub(crate) fn finish(&self) {
        self.rise_to(1.0);
    }

    fn rise_to(&self, progress: f32) {
        let before = f32::from_bits(self.0.progress.fetch_max(progress.to_bits(), Relaxed));
        let percent = |fraction: f32| (fraction * 100.0) as u8;
        if let Some(Watcher(on_progress)) = &self.0.watcher
            && percent(progress) > percent(before)
        {
            (on_progress.0)(progress);
        }
    }
}
