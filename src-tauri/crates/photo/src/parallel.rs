//! Scoped threads, so that no pool outlives the work.

use std::{
    num::NonZero,
    sync::{Arc, Mutex, mpsc},
    thread,
};

/// One in a browser, where no thread can be started.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Calls `work` on every item, on all cores.
pub fn for_each<I>(items: I, work: impl Fn(I::Item) + Sync)
where
    I: ExactSizeIterator + Send,
{
    let threads = cores().min(items.len());
    if threads <= 1 {
        return items.for_each(work);
    }
    let items = Mutex::new(items);
    let next = || items.lock().ok()?.next();
    let drain = || std::iter::from_fn(next).for_each(&work);
    // The caller only waits. A new thread may start on its parent's core, and stay there for as long as that works.
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(drain);
        }
    });
}

/// Lends `take` the results of `work` on each item, in the items' order, while `threads` threads work ahead.
///
/// They may be `lead` results ahead for each thread. One thread is the caller's own, so that none is started.
#[cfg_attr(not(feature = "heic"), allow(dead_code, reason = "only HEIC has tiles"))]
pub fn in_order<T: Sync, U: Send, R>(
    items: &[T],
    threads: usize,
    lead: usize,
    work: impl Fn(&T) -> U + Sync,
    take: impl FnOnce(&mut dyn Iterator<Item = U>) -> R,
) -> R {
    let threads = threads.min(items.len());
    if threads <= 1 {
        return take(&mut items.iter().map(work));
    }
    // Whichever thread is free takes the next item, and at once queues a channel for its result.
    let (queue, queued) = mpsc::sync_channel(threads * lead);
    let remaining = Arc::new(Mutex::new((items.iter(), queue)));
    thread::scope(|scope| {
        for remaining in vec![remaining; threads] {
            let next = move || {
                let (items, queue) = &mut *remaining.lock().ok()?;
                let (item, (sender, receiver)) = (items.next()?, mpsc::channel());
                // This fails, and so the thread ends, once `take` has returned.
                queue.send(receiver).ok()?;
                Some((item, sender))
            };
            scope.spawn(|| std::iter::from_fn(next).for_each(|(item, sender)| _ = sender.send(work(item))));
        }
        take(&mut queued.into_iter().map_while(|receiver| receiver.recv().ok()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_and_one_thread_means_the_callers_own() {
        let items: Vec<_> = (0..20).collect();
        for threads in [1, 3] {
            let work = |&item: &i32| (item, thread::current().id());
            let (results, workers): (Vec<_>, Vec<_>) = in_order(&items, threads, 2, work, |all| all.unzip());
            assert_eq!(results, items);
            assert!(workers.iter().all(|&id| (id == thread::current().id()) == (threads == 1)));
        }
    }

    #[test]
    fn the_threads_stop_soon_after_the_results_are_no_longer_taken() {
        let (items, done) = ([(); 1000], Mutex::new(0));
        in_order(&items, 3, 2, |()| *done.lock().unwrap() += 1, |all| all.next());
        assert!(done.into_inner().unwrap() <= 1 + 3 * 2);
    }
}
