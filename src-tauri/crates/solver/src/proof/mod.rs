//! Proves a length shortest by iterative deepening (IDA*).

mod conflicts;
mod database;
mod pattern;
mod reach;
pub mod tables;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use photoslide_puzzle::Path;

use crate::{
    meter::Meter,
    task::{Task, Way},
    threads,
};
use conflicts::Conflicts;
use database::Halves;
pub use reach::Reach;

/// By state and way, the next state, or 0 where other moves reach the same board no later.
static AUTOMATON: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/automaton"));

/// Nodes between looks at the meter.
const BATCH: u64 = 256;
/// Every thread walks the tree down to here, and takes the subtrees that no other has claimed.
const SHARING_DEPTH: usize = 10;

/// A lower bound on the moves that take a tile away from its home. Each costs two over the Manhattan distance.
trait Detours: Copy {
    fn new(task: &Task) -> Self;
    fn count(&self) -> i32;
    /// Accounts for the tile in `from` entering the gap. `task` is the board before that move.
    fn advance(&mut self, task: &Task, from: usize);
}

pub struct Prover {
    task: Task,
    /// No solution has fewer moves.
    pub lower_bound: u32,
    /// The size of the last round that was finished.
    pub last_nodes: u64,
}

impl Prover {
    pub fn new(task: &Task) -> Self {
        let detours =
            if has_database(task) { Halves::new(task).count() } else { Conflicts::new(task).count() };
        Self { task: task.clone(), lower_bound: task.distance() + 2 * detours as u32, last_nodes: 1 }
    }

    /// Looks for a solution as short as the lower bound, and raises the bound if there is none.
    /// If the meter runs out first, it neither finds nor raises anything.
    pub fn deepen(&mut self, meter: &mut Meter, threads: usize) -> Option<Path> {
        let (task, grid) = (&self.task, self.task.grid);
        let moves = |gap| (0..4).filter_map(|way| Some((way, grid.source(gap, way)?))).collect();
        let shared = Shared {
            moves: (0..grid.cells()).map(moves).collect(),
            next_subtree: AtomicUsize::new(0),
            is_solved: AtomicBool::new(false),
        };
        let slack = (self.lower_bound - task.distance()) as i32 / 2;
        let results = threads::map(threads, threads, |_| {
            let mut round = Round {
                shared: &shared,
                task: task.clone(),
                ways: vec![0; self.lower_bound as usize],
                best: None,
                nodes: 0,
                last_node: u64::MAX,
                subtree: 0,
                claimed: shared.claim(),
                meter: meter.part(100),
            };
            let finished = if has_database(task) {
                round.visit(&Halves::new(task), 0, 0, slack)
            } else {
                round.visit(&Conflicts::new(task), 0, 0, slack)
            };
            round.meter.spend((round.nodes % BATCH) as usize);
            (finished.is_some() && round.best.is_none(), round.best, round.meter)
        });
        let nodes_before = meter.nodes();
        results.iter().for_each(|(_, _, part)| meter.absorb(part));
        if results.iter().all(|&(is_refuted, ..)| is_refuted) {
            (self.lower_bound, self.last_nodes) = (self.lower_bound + 2, meter.nodes() - nodes_before);
        }
        results.into_iter().filter_map(|(_, best, _)| best).min_by_key(Path::slide_count)
    }
}

#[inline(always)]
fn next_states(state: usize) -> [u16; 4] {
    let row = AUTOMATON.as_chunks::<8>().0[state];
    std::array::from_fn(|way| u16::from_le_bytes(row.as_chunks().0[way]))
}

fn has_database(task: &Task) -> bool {
    (task.grid.columns, task.grid.rows, task.gap_home()) == (4, 4, 15) && tables::get().is_some()
}

struct Shared {
    /// By the gap's cell: each way, and the cell whose tile goes that way.
    moves: Vec<Vec<(Way, usize)>>,
    next_subtree: AtomicUsize,
    is_solved: AtomicBool,
}

impl Shared {
    fn claim(&self) -> usize {
        self.next_subtree.fetch_add(1, Ordering::Relaxed)
    }
}

#[derive(Clone, Copy)]
struct Child<D> {
    detours: D,
    way: u8,
    from: u8,
    state: u16,
    slack: i32,
}

/// One thread's depth-first search for solutions of exactly as many moves as `ways` holds.
struct Round<'a, 'b> {
    shared: &'a Shared,
    task: Task,
    ways: Vec<Way>,
    best: Option<Path>,
    nodes: u64,
    last_node: u64,
    /// The subtrees met so far, and the next that is this thread's.
    subtree: usize,
    claimed: usize,
    meter: Meter<'b>,
}

impl Round<'_, '_> {
    /// `slack` is how many more detours the length allows. Returns `None` to end the round early.
    fn visit<D: Detours>(&mut self, detours: &D, state: usize, depth: usize, slack: i32) -> Option<()> {
        if depth == self.ways.len() {
            self.record();
            return Some(());
        }
        if depth == SHARING_DEPTH {
            self.subtree += 1;
            if self.subtree - 1 != self.claimed {
                return Some(());
            }
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(BATCH) {
            let is_beaten = self.best.is_none() && self.shared.is_solved.load(Ordering::Relaxed);
            self.meter.spend(BATCH as usize).filter(|()| self.nodes < self.last_node && !is_beaten)?;
        }
        let gap = self.task.gap;
        let next_states = next_states(state);
        // Every child is looked up before any is judged, so that their cache misses overlap.
        let (mut children, mut count) =
            ([Child { detours: *detours, way: 0, from: 0, state: 0, slack }; 4], 0);
        for &(way, from) in &self.shared.moves[gap] {
            let state = next_states[way % 4];
            let slack = slack - i32::from(self.task.is_detour(from, way));
            if (state != 0) & (slack >= 0) {
                let child = &mut children[count % 4];
                child.detours.advance(&self.task, from);
                (child.way, child.from, child.state, child.slack) = (way as u8, from as u8, state, slack);
                count += 1;
            }
        }
        for child in children[..count].iter().filter(|child| child.detours.count() <= child.slack) {
            self.ways[depth] = child.way.into();
            self.task.slide(child.from.into());
            self.visit(&child.detours, child.state.into(), depth + 1, child.slack)?;
            self.task.slide(gap);
        }
        if depth == SHARING_DEPTH {
            self.claimed = self.shared.claim();
        }
        Some(())
    }

    /// The moves are used up and the slack is not overdrawn, so the Manhattan distance is zero.
    fn record(&mut self) {
        let path = self.task.path(&self.ways);
        if self.best.as_ref().is_none_or(|best| path.slide_count() < best.slide_count()) {
            self.best = Some(path);
        }
        self.shared.is_solved.store(true, Ordering::Relaxed);
        // Equally short solutions tend to lie close by, so look a little further for fewer slides.
        self.last_node = self.last_node.min(self.nodes + self.nodes / 8 + 2 * BATCH);
    }
}
