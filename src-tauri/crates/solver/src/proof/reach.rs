//! Decides whether a 4x4 board can be solved in so many moves, without saying how.
//!
//! A plain depth-first search spends its time waiting: for one table entry after another, and after each branch
//! that the processor guessed wrongly. With no path to keep, this one takes a whole batch of boards off its
//! stack and puts them through one short loop after another. The waits overlap, and a loop that drops some
//! boards does so by not counting them, which needs no branch.

use std::{
    collections::HashMap,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering},
};

use super::{
    Detours,
    database::{Halves, Pending, Shift},
    next_states,
};
use crate::{
    meter::Meter,
    task::{Grid, Task},
    threads,
};

const GRID: Grid = Grid { columns: 4, rows: 4 };
const BATCH: usize = 128;
const MOST_CHILDREN: usize = 4 * BATCH;
/// A smaller search is over before another thread has started.
const NODES_ALONE: u64 = 4_000;
/// A board with this many detours to spare has so large a search below it that it is worth remembering.
const SPARE_TO_REMEMBER: i32 = 3;
/// Keeps the memory to a few megabytes.
const MOST_REMEMBERED: usize = 200_000;

/// Remembers what its failed searches have shown, which shortens those from boards nearby.
pub struct Reach {
    /// By a board's key: no solution has fewer moves.
    least: HashMap<u64, u8>,
    /// By the gap's cell and the way.
    steps: Box<[[Step; 4]; 16]>,
    threads: usize,
}

/// A tile's entering the gap. Sets of homes have a bit for each.
struct Step {
    from: u8,
    /// Every home, or none where the board's edge leaves no tile to move.
    possible_for: u16,
    detour_for: u16,
    /// By the tile's home.
    shifts: [Shift; 16],
}

#[derive(Clone, Copy)]
struct Node {
    /// Four bits a cell, the first cell lowest. The gap's are zero.
    homes: u64,
    halves: Halves,
    state: u16,
    gap: u8,
    moves_left: u8,
    /// How many more detours the moves that are left allow.
    slack: i8,
}

/// One thread's part of a search.
struct Searcher<'a> {
    reach: &'a Reach,
    stack: Vec<Node>,
    children: [(Node, Pending); MOST_CHILDREN],
    /// The keys of the boards that are worth remembering, each with the moves that it had left.
    met: Vec<(u64, u8)>,
}

impl Reach {
    pub fn new(threads: usize) -> Self {
        let steps = std::array::from_fn(|gap| std::array::from_fn(|way| Step::new(gap, way)));
        Self { least: HashMap::new(), steps: Box::new(steps), threads }
    }

    /// Needs the tables. No solution may be shorter than `moves`, which must be even or odd as the solutions
    /// are. Returns `None` if the meter runs out.
    pub fn is_solved_in(&mut self, task: &Task, moves: u32, meter: &mut Meter) -> Option<bool> {
        let root = Node::root(task, moves);
        let mut first = Searcher::new(self, root);
        first.stack.push(root);
        let alone_until = meter.nodes() + NODES_ALONE;
        while !first.stack.is_empty() && (self.threads == 1 || meter.nodes() < alone_until) {
            if first.advance(meter)? {
                return Some(true);
            }
        }
        let mut met = first.met;
        if !first.stack.is_empty() && self.share(first.stack, &mut met, meter)? {
            return Some(true);
        }
        // Had any of these a solution in its moves, the root would have one too.
        for (key, moves_left) in met.into_iter().take(MOST_REMEMBERED.saturating_sub(self.least.len())) {
            let least = self.least.entry(key).or_default();
            *least = (moves_left + 2).max(*least);
        }
        Some(false)
    }

    /// Whether any of the boards has a solution. Each thread takes another whenever it runs short.
    fn share(&self, boards: Vec<Node>, met: &mut Vec<(u64, u8)>, meter: &mut Meter) -> Option<bool> {
        let (taken, is_solved) = (AtomicUsize::new(0), AtomicBool::new(false));
        let search = |searcher: &mut Searcher, meter: &mut Meter| {
            while !is_solved.load(Ordering::Relaxed) {
                if searcher.stack.len() < BATCH {
                    searcher.stack.extend(boards.iter().rev().nth(taken.fetch_add(1, Ordering::Relaxed)));
                }
                if searcher.stack.is_empty() {
                    break;
                }
                if searcher.advance(meter)? {
                    is_solved.store(true, Ordering::Relaxed);
                }
            }
            Some(())
        };
        let parts = threads::map(self.threads, self.threads, |_| {
            let (mut searcher, mut part) = (Searcher::new(self, boards[0]), meter.part(100));
            (search(&mut searcher, &mut part).is_some(), searcher.met, part)
        });
        let mut is_finished = true;
        for (finished, also_met, part) in parts {
            is_finished &= finished;
            met.extend(also_met);
            meter.absorb(&part);
        }
        let is_solved = is_solved.into_inner();
        if is_solved || is_finished { Some(is_solved) } else { None }
    }
}

impl<'a> Searcher<'a> {
    /// `filler` is any node, to stand in the places that have yet to be written.
    fn new(reach: &'a Reach, filler: Node) -> Self {
        let children = [(filler, Pending::default()); MOST_CHILDREN];
        Self { reach, stack: Vec::new(), children, met: Vec::new() }
    }

    /// Replaces the top of the stack by its children, or returns that a board there is solved.
    fn advance(&mut self, meter: &mut Meter) -> Option<bool> {
        let first = self.stack.len().saturating_sub(BATCH);
        meter.spend(self.stack.len() - first)?;
        // The slack is never overdrawn, so with no moves left the Manhattan distance is zero.
        if self.stack[first..].iter().any(|node| node.moves_left == 0) {
            return Some(true);
        }
        let count = self.expand(first);
        self.stack.resize(first + count, self.children[0].0);
        let children = &mut self.children[..count];
        children.iter_mut().for_each(|(child, pending)| pending.reorder(&mut child.halves));
        children.iter_mut().for_each(|(child, pending)| pending.finish(&mut child.halves));
        let mut end = first;
        for (child, _) in children {
            self.stack[end] = *child;
            end += usize::from(child.spare() >= 0);
        }
        self.stack.truncate(end);
        Some(false)
    }

    /// Writes the children of the stack's boards from `first` on, and returns how many.
    fn expand(&mut self, first: usize) -> usize {
        let (parents, Reach { least, steps, .. }) = (&self.stack[first..], self.reach);
        let (mut chosen, mut count) = ([(0_u8, 0_u8); MOST_CHILDREN], 0);
        for (index, parent) in parents.iter().enumerate() {
            if parent.spare() >= SPARE_TO_REMEMBER {
                if least.get(&parent.key()).is_some_and(|&least| least > parent.moves_left) {
                    continue;
                }
                if self.met.len() < MOST_REMEMBERED {
                    self.met.push((parent.key(), parent.moves_left));
                }
            }
            let states = next_states(parent.state.into());
            for (way, step) in steps[usize::from(parent.gap) % 16].iter().enumerate() {
                let allowed = step.possible_for & !(step.detour_for * u16::from(parent.slack == 0));
                chosen[count % MOST_CHILDREN] = (index as u8, way as u8);
                count += usize::from((states[way] != 0) & (allowed >> parent.home_in(step.from) & 1 == 1));
            }
        }
        for (&(index, way), (child, pending)) in chosen[..count].iter().zip(&mut self.children) {
            let (parent, way) = (&parents[usize::from(index)], usize::from(way) % 4);
            let step = &steps[usize::from(parent.gap) % 16][way];
            let home = parent.home_in(step.from);
            *child = Node {
                homes: parent.homes ^ (home << (4 * step.from)) ^ (home << (4 * parent.gap)),
                halves: parent.halves,
                state: next_states(parent.state.into())[way],
                gap: step.from,
                moves_left: parent.moves_left - 1,
                slack: parent.slack - (step.detour_for >> home & 1) as i8,
            };
            *pending = step.shifts[home as usize].begin(&mut child.halves);
        }
        count
    }
}

impl Step {
    fn new(gap: usize, way: usize) -> Self {
        let source = GRID.source(gap, way);
        let from = source.unwrap_or(gap);
        let further = (0..16).filter(|&home| GRID.steps(gap, home) > GRID.steps(from, home));
        Self {
            from: from as u8,
            possible_for: if source.is_some() { u16::MAX } else { 0 },
            detour_for: further.map(|home| 1 << home).sum(),
            shifts: std::array::from_fn(|home| Shift::new(home, from, gap)),
        }
    }
}

impl Node {
    fn root(task: &Task, moves: u32) -> Self {
        let tiles = task.homes.iter().enumerate().filter(|&(cell, _)| cell != task.gap);
        Self {
            homes: tiles.map(|(cell, &home)| u64::from(home) << (4 * cell)).sum(),
            halves: Halves::new(task),
            state: 0,
            gap: task.gap as u8,
            moves_left: moves as u8,
            slack: ((moves - task.distance()) / 2) as i8,
        }
    }

    fn home_in(&self, cell: u8) -> u64 {
        self.homes >> (4 * cell) & 15
    }

    /// The detours that are allowed beyond those that the database knows to be needed.
    fn spare(&self) -> i32 {
        i32::from(self.slack) - self.halves.count()
    }

    fn key(&self) -> u64 {
        self.homes | 15 << (4 * self.gap)
    }
}
