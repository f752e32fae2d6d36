//! Scoped threads, so that no pool outlives the work.

use std::{num::NonZero, sync::Mutex, thread};

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Calls `work` on every item, on all cores.
pub fn for_each<I>(items: I, work: impl Fn(I::Item) + Sync)
where
    I: ExactSizeIterator + Send,
{
    let threads = cores().min(items.len());
    let items = Mutex::new(items);
    let next = || items.lock().ok()?.next();
    let drain = || std::iter::from_fn(next).for_each(&work);
    thread::scope(|scope| {
        for _ in 1..threads {
            scope.spawn(drain);
        }
        drain();
    });
}
