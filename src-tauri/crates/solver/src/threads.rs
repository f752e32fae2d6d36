//! Runs a few jobs side by side.

use std::{panic, thread};

/// Calls `job` with each number under `count`, on up to `threads` threads, the caller's included.
pub fn map<T: Send>(count: usize, threads: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
    if threads <= 1 {
        return (0..count).map(job).collect();
    }
    let job = &job;
    thread::scope(|scope| {
        // If the system has no thread to give, that job runs here in its turn.
        let spawn = |number| thread::Builder::new().spawn_scoped(scope, move || job(number)).ok();
        let handles: Vec<_> = (0..count)
            .map(|number| if (1..threads).contains(&number) { spawn(number) } else { None })
            .collect();
        let results = handles.into_iter().enumerate().map(|(number, handle)| match handle {
            Some(handle) => handle.join().unwrap_or_else(|payload| panic::resume_unwind(payload)),
            None => job(number),
        });
        results.collect()
    })
}
