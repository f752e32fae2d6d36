//! Keeps a search within its budget.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Instant,
};

use crate::Budget;

/// Counts in ticks: nanoseconds under a time budget, nodes under a work budget. Searches plan in
/// ticks alone, so one code path serves both, and under a work budget it never sees a clock.
#[derive(Clone)]
pub struct Meter<'a> {
    cancel: &'a AtomicBool,
    started: Option<Instant>,
    end: u64,
    nodes: u64,
}

impl<'a> Meter<'a> {
    pub fn new(budget: Budget, cancel: &'a AtomicBool) -> Self {
        let (started, end) = match budget {
            Budget::Time(time) => (Some(Instant::now()), time.as_nanos().try_into().unwrap_or(u64::MAX)),
            Budget::Work(nodes) => (None, nodes),
        };
        Self { cancel, started, end, nodes: 0 }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn now(&self) -> u64 {
        self.started.map_or(self.nodes, |started| started.elapsed().as_nanos() as u64)
    }

    /// The ticks that are left: none after a cancel.
    pub fn left(&self) -> u64 {
        if self.cancel.load(Ordering::Relaxed) { 0 } else { self.end.saturating_sub(self.now()) }
    }

    /// Records work done, or returns `None` if the search must stop.
    pub fn spend(&mut self, nodes: usize) -> Option<()> {
        self.nodes += nodes as u64;
        (self.left() > 0).then_some(())
    }
}
