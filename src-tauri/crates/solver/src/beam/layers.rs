//! The beam's inner loop: from one layer of boards to the best of their children.

use super::{
    scorer::{Change, START, Scorer, Tiles},
    trail::Trail,
};
use crate::{
    meter::Meter,
    task::{Task, Way},
};

/// Nodes handled between looks at the meter, and few enough to stay in the first cache.
const BLOCK: usize = 256;
const SEEN_PER_NODE: usize = 4;

#[derive(Clone, Copy)]
struct Node<const N: usize, const P: usize> {
    tiles: Tiles<N, P>,
    hash: u64,
    /// Relative to the start's, and without the passing part.
    score: i32,
    distance: u16,
    gap: u8,
    last: u8,
}

#[derive(Clone, Copy, Default)]
pub struct Child {
    pub score: i32,
    /// The part of the score that its own children do not inherit.
    passing: i32,
    /// Four times the parent's index, plus the way.
    pub origin: u32,
}

pub struct Layers<'a, const N: usize, const P: usize> {
    scorer: &'a Scorer<'a, N, P>,
    turn_cost: i32,
    /// From a cell to the one whose tile travels each way to reach it.
    strides: [isize; 4],
    /// A board's hash is the sum of each tile's key times its cell's.
    keys: [[u64; N]; 2],
    nodes: Vec<Node<N, P>>,
    spare: Vec<Node<N, P>>,
    children: Vec<Child>,
    counts: Vec<u32>,
    /// Part of the hash of recent boards. A collision only drops a board: the goal is known by its distance.
    seen: Vec<u16>,
    /// The least distance in the layer, above the index of its node.
    closest: u64,
    pub trail: Trail,
    /// Whether any child has been dropped for want of width.
    pub was_crowded: bool,
}

impl<'a, const N: usize, const P: usize> Layers<'a, N, P> {
    /// The most memory that each unit of width takes in a search `depth` layers deep.
    pub fn bytes_per_node(depth: usize) -> usize {
        2 * size_of::<Node<N, P>>()
            + 3 * size_of::<Child>()
            + 2 * SEEN_PER_NODE * size_of::<u16>()
            + depth / 2
    }

    /// No layer may be wider than `widest`.
    pub fn new(task: &Task, scorer: &'a Scorer<'a, N, P>, turn_cost: i32, widest: usize) -> Self {
        let (distance, gap) = (task.distance() as u16, task.gap as u8);
        let columns = task.grid.columns as isize;
        let mut nodes = Vec::with_capacity(widest);
        nodes.push(Node {
            tiles: scorer.tiles(&task.homes),
            hash: 0,
            score: 0,
            distance,
            gap,
            last: START as u8,
        });
        Self {
            scorer,
            turn_cost,
            strides: [columns, -columns, 1, -1],
            keys: [0, N].map(|first| std::array::from_fn(|index| scramble((first + index + 1) as u64))),
            nodes,
            spare: Vec::with_capacity(widest),
            children: Vec::with_capacity(3 * widest + 4 * BLOCK),
            counts: Vec::new(),
            seen: vec![0; (widest * SEEN_PER_NODE).max(1 << 13).next_power_of_two()],
            closest: u64::from(distance) << 32,
            trail: Trail::default(),
            was_crowded: false,
        }
    }

    /// Keeps the best `width` children that are within `reach` of the goal, less any seen before.
    /// Returns `None` if the meter runs out, after which only the trail is of use.
    pub fn advance(&mut self, width: usize, reach: u32, meter: &mut Meter) -> Option<()> {
        let (count, lowest, highest) = self.expand(reach.min(i16::MAX as u32) as i32, meter)?;
        let kept = if count > width { self.select(count, width, lowest, highest) } else { count };
        let fresh = self.build(kept, meter)?;
        self.trail.push(self.nodes.len(), self.children[..fresh].iter().map(|child| child.origin));
        std::mem::swap(&mut self.nodes, &mut self.spare);
        self.was_crowded |= count > width;
        Some(())
    }

    /// How each node came from the layer before.
    pub fn kept(&self) -> &[Child] {
        &self.children[..self.nodes.len()]
    }

    /// The distance and index of the node nearest the goal.
    pub fn closest(&self) -> Option<(u32, usize)> {
        (!self.nodes.is_empty()).then_some(((self.closest >> 32) as u32, self.closest as u32 as usize))
    }

    /// Ends every line but those of one share in `shares`, by putting them out of any reach.
    pub fn keep_share(&mut self, share: u64, shares: u64) {
        let others = self.nodes.iter_mut().filter(|node| (node.hash >> 40) % shares != share);
        others.for_each(|node| node.distance = u16::MAX);
    }

    fn expand(&mut self, reach: i32, meter: &mut Meter) -> Option<(usize, i32, i32)> {
        let (mut count, mut lowest, mut highest) = (0, i32::MAX, i32::MIN);
        for (block, nodes) in self.nodes.chunks(BLOCK).enumerate() {
            meter.spend(nodes.len())?;
            if self.children.len() < count + 4 * nodes.len() {
                self.children.resize(count + 4 * nodes.len(), Child::default());
            }
            for (index, node) in (block * BLOCK..).zip(nodes) {
                let (gap, last) = (usize::from(node.gap), Way::from(node.last));
                for step in self.scorer.steps(gap, last) {
                    let Change { lasting, passing, distance } = self.scorer.change(&node.tiles, step);
                    let score = node.score + lasting + passing + self.turn_cost * i32::from(step.way != last);
                    (lowest, highest) = (lowest.min(score), highest.max(score));
                    self.children[count] = Child { score, passing, origin: (index * 4 + step.way) as u32 };
                    count += usize::from(i32::from(node.distance) + distance <= reach);
                }
            }
        }
        Some((count, lowest, highest))
    }

    /// Moves the best children to the front, in their order. Counting them into buckets finds the cut in
    /// two passes with no branch to mispredict.
    fn select(&mut self, count: usize, width: usize, lowest: i32, highest: i32) -> usize {
        let buckets = count.clamp(64, 2048) as u32;
        let shift = (highest.abs_diff(lowest) / buckets + 1).next_power_of_two().ilog2();
        let bucket = |child: &Child| ((child.score - lowest) >> shift) as usize;
        let children = &mut self.children[..count];
        self.counts.clear();
        self.counts.resize(buckets as usize, 0);
        children.iter().for_each(|child| self.counts[bucket(child)] += 1);
        let (mut cut, mut room) = (0, width as u32);
        while self.counts[cut] < room {
            room -= self.counts[cut];
            cut += 1;
        }
        let mut kept = 0;
        for index in 0..count {
            let child = children[index];
            let squeezed_in = (bucket(&child) == cut) & (room > 0);
            room -= u32::from(squeezed_in);
            children[kept] = child;
            kept += usize::from((bucket(&child) < cut) | squeezed_in);
        }
        kept
    }

    /// Makes nodes of the first `kept` children, and moves those not seen before to the front.
    fn build(&mut self, kept: usize, meter: &mut Meter) -> Option<usize> {
        let (shift, mut hashes) = (64 - self.seen.len().ilog2(), [0; BLOCK]);
        self.spare.clear();
        self.closest = u64::MAX;
        for first in (0..kept).step_by(BLOCK) {
            meter.spend(0)?;
            let block = first..kept.min(first + BLOCK);
            for (hash, child) in hashes.iter_mut().zip(&self.children[block.clone()]) {
                let (parent, gap, from) = origin(&self.nodes, &self.strides, child);
                let [tile_keys, cell_keys] = &self.keys;
                let travel = cell_keys[gap].wrapping_sub(cell_keys[from]);
                *hash = parent
                    .hash
                    .wrapping_add(tile_keys[usize::from(parent.tiles.homes[from])].wrapping_mul(travel));
            }
            // A loop of its own, so that the cache misses overlap.
            let mut is_fresh = [false; BLOCK];
            for (is_fresh, hash) in is_fresh.iter_mut().zip(&hashes[..block.len()]) {
                let mark = (hash >> 24) as u16 | 1;
                *is_fresh = std::mem::replace(&mut self.seen[(hash >> shift) as usize], mark) != mark;
            }
            for index in block.filter(|index| is_fresh[index % BLOCK]) {
                let child = self.children[index];
                let (parent, gap, from) = origin(&self.nodes, &self.strides, &child);
                let place = self.spare.len();
                self.children[place] = child;
                self.spare.extend_from_slice(std::slice::from_ref(parent));
                let node = &mut self.spare[place];
                let further = self.scorer.slide(&parent.tiles, &mut node.tiles, from, gap);
                node.distance = parent.distance.wrapping_add_signed(further);
                self.closest = self.closest.min(u64::from(node.distance) << 32 | place as u64);
                (node.hash, node.score) = (hashes[index % BLOCK], child.score - child.passing);
                (node.gap, node.last) = (from as u8, child.origin as u8 % 4);
            }
        }
        Some(self.spare.len())
    }
}

/// A child's parent, the parent's gap, and the cell of the tile that moves.
fn origin<'a, const N: usize, const P: usize>(
    nodes: &'a [Node<N, P>],
    strides: &[isize; 4],
    child: &Child,
) -> (&'a Node<N, P>, usize, usize) {
    let parent = &nodes[child.origin as usize / 4];
    let gap = usize::from(parent.gap);
    (parent, gap, gap.wrapping_add_signed(strides[child.origin as usize % 4]))
}

/// Spreads small numbers over all 64 bits.
fn scramble(number: u64) -> u64 {
    (0..3).fold(number, |bits, _| (bits ^ bits >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15)) | 1
}
