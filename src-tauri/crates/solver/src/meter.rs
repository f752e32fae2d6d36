//! Keeps a search within its budget.

use std::sync::atomic::{AtomicBool, Ordering};

use web_time::Instant;

use crate::Budget;

#[derive(Clone, Copy)]
enum Clock {
    Wall {
        started: Instant,
    },
    Work,
    /// Stands in for wall time: a tick a node, and a stall at the first node.
    #[cfg(test)]
    Stalling {
        ticks: u64,
    },
}

/// Counts in ticks: nanoseconds under a time budget, nodes under a work budget. Searches plan in
/// ticks alone, so one code path serves both, and under a work budget it never sees a clock.
#[derive(Clone)]
pub struct Meter<'a> {
    cancel: &'a AtomicBool,
    clock: Clock,
    end: u64,
    nodes: u64,
    /// The tick and the count of nodes at which this part of the search began.
    first_tick: u64,
    first_node: u64,
}

impl<'a> Meter<'a> {
    pub fn new(budget: Budget, cancel: &'a AtomicBool) -> Self {
        let (clock, end) = match budget {
            Budget::Time(time) => {
                (Clock::Wall { started: Instant::now() }, time.as_nanos().try_into().unwrap_or(u64::MAX))
            }
            Budget::Work(nodes) => (Clock::Work, nodes),
        };
        Self { cancel, clock, end, nodes: 0, first_tick: 0, first_node: 0 }
    }

    #[cfg(test)]
    pub fn stalling(ticks: u64, end: u64, cancel: &'a AtomicBool) -> Self {
        Self { clock: Clock::Stalling { ticks }, ..Self::new(Budget::Work(end), cancel) }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn now(&self) -> u64 {
        match self.clock {
            Clock::Wall { started } => started.elapsed().as_nanos() as u64,
            Clock::Work => self.nodes,
            #[cfg(test)]
            Clock::Stalling { ticks } => self.nodes + self.nodes.min(1) * ticks,
        }
    }

    /// The ticks that are left: none after a cancel.
    pub fn left(&self) -> u64 {
        if self.cancel.load(Ordering::Relaxed) { 0 } else { self.end.saturating_sub(self.now()) }
    }

    pub fn is_timed(&self) -> bool {
        !matches!(self.clock, Clock::Work)
    }

    /// How many more nodes fit, at this meter's pace so far.
    pub fn affordable(&self) -> u64 {
        let (nodes, ticks) = (self.nodes - self.first_node, self.now() - self.first_tick);
        (u128::from(self.left()) * u128::from(nodes.max(1)) / u128::from(ticks.max(1)))
            .try_into()
            .unwrap_or(u64::MAX)
    }

    /// A meter for a part of the search, which may use `percent` of what is left.
    pub fn part(&self, percent: u64) -> Self {
        let first_tick = self.now();
        Self {
            end: first_tick + (u128::from(self.left()) * u128::from(percent) / 100) as u64,
            first_tick,
            first_node: self.nodes,
            ..*self
        }
    }

    /// Measures the pace afresh from here. Not for a part, whose work would then go uncounted.
    /// The pace of a work budget never varies.
    pub fn forget_pace(&mut self) {
        if !self.is_timed() {
            return;
        }
        self.first_tick = self.now();
        self.first_node = self.nodes;
    }

    /// Adds the work that a part did.
    pub fn absorb(&mut self, part: &Self) {
        self.nodes += part.nodes - part.first_node;
    }

    /// Records work done, or returns `None` if the search must stop.
    pub fn spend(&mut self, nodes: usize) -> Option<()> {
        self.nodes += nodes as u64;
        (self.left() > 0).then_some(())
    }
}
