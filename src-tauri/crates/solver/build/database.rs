//! Builds the 4x4 pattern database by breadth-first search from the goal.
//!
//! Moves of other tiles are free, so a state is a placing and the region of free cells that the gap is in.
//! A block is all the states of one set and region, held as a bit for each order.

use crate::pattern::{self, HOMES, ORDERS, SETS, TILES};

const CELLS: usize = 16;
const UNREACHED: u8 = u8::MAX;

type Orders = [u64; ORDERS.div_ceil(64)];

pub struct Tables {
    /// The rank of each mask of seven cells.
    pub sets: Vec<u16>,
    /// See [`pattern::reordering`].
    pub reorderings: Vec<u16>,
    /// Four entries a byte: see [`pattern::entry`].
    pub database: Vec<u8>,
}

struct Block {
    set: usize,
    /// Each block that one move leads to, and the moving tile's place before and after.
    moves: Vec<(usize, usize, usize)>,
}

pub fn tables() -> Tables {
    let masks: Vec<u16> = (0..=u16::MAX).filter(|mask| mask.count_ones() as usize == TILES).collect();
    let mut sets = vec![0; 1 << CELLS];
    (0..).zip(&masks).for_each(|(set, &mask)| sets[usize::from(mask)] = set);

    let permutations = permutations();
    let mut reorderings = vec![0; ORDERS * TILES * TILES];
    for (order, permutation) in permutations.iter().enumerate() {
        for (from, to) in (0..TILES).flat_map(|from| (0..TILES).map(move |to| (from, to))) {
            let mut next = permutation.clone();
            let tile = next.remove(from);
            next.insert(to, tile);
            reorderings[pattern::reordering(order, from, to)] = pattern::order(&next) as u16;
        }
    }

    let (blocks, goals) = blocks(&masks);
    let distances = distances(&blocks, goals, &reorderings);
    let mut database = vec![0; SETS * ORDERS / 4];
    for (set, &mask) in masks.iter().enumerate() {
        let steps: Vec<_> =
            bits(mask.into()).map(|cell| HOMES.map(|home| steps(cell, home.into()))).collect();
        for (order, permutation) in permutations.iter().enumerate() {
            let manhattan: u8 =
                steps.iter().zip(permutation).map(|(steps, &tile)| steps[usize::from(tile)]).sum();
            let (entry, detours) = (pattern::entry(set, order), (distances[set][order] - manhattan) / 2);
            database[entry / 4] |= detours.min(3) << (entry % 4 * 2);
        }
    }
    Tables { sets, reorderings, database }
}

/// All the blocks, and those of the goal. The gap ends in the corner beside the bottom half, but outside
/// the top half, and the one database serves both.
fn blocks(masks: &[u16]) -> (Vec<Block>, [usize; 2]) {
    let mut regions = Vec::new();
    for (set, &occupied) in masks.iter().enumerate() {
        let mut free = !occupied;
        while free != 0 {
            let region = flood(free & free.wrapping_neg(), free);
            regions.push((occupied, region, set));
            free ^= region;
        }
    }
    let find = |occupied: u16, gap: usize| {
        let first = regions.partition_point(|block| block.0 < occupied);
        first + regions[first..].iter().take_while(|block| block.1 >> gap & 1 == 0).count()
    };
    let place = |mask: u16, cell: usize| (mask & ((1 << cell) - 1)).count_ones() as usize;
    let block = |&(occupied, region, set): &(u16, u16, usize)| {
        let moves = bits(region.into()).flat_map(|to| {
            bits((spread(1 << to) & occupied).into()).map(move |from| {
                let next = occupied ^ (1 << from) ^ (1 << to);
                (find(next, from), place(occupied, from), place(next, to))
            })
        });
        Block { set, moves: moves.collect() }
    };
    (
        regions.iter().map(block).collect(),
        [0, CELLS - 1].map(|gap| find(HOMES.iter().map(|home| 1 << home).sum(), gap)),
    )
}

/// By set and order, the fewest moves from any region.
fn distances(blocks: &[Block], goals: [usize; 2], reorderings: &[u16]) -> Vec<[u8; ORDERS]> {
    const NONE: Orders = [0; _];
    let mut distances = vec![[UNREACHED; ORDERS]; SETS];
    let [mut seen, mut reached, mut next] = [(); 3].map(|()| vec![NONE; blocks.len()]);
    goals.into_iter().for_each(|goal| reached[goal][0] = 1);
    let (mut orders, mut depth) = (Vec::new(), 0);
    while reached.iter().any(|orders| *orders != NONE) {
        for ((block, reached), seen) in blocks.iter().zip(&mut reached).zip(&mut seen) {
            let mut fresh = std::mem::replace(reached, NONE);
            orders.clear();
            for (index, (fresh, seen)) in fresh.iter_mut().zip(seen).enumerate() {
                *fresh &= !*seen;
                *seen |= *fresh;
                orders.extend(bits(*fresh).map(|bit| index * 64 + bit));
            }
            let distances = &mut distances[block.set];
            orders.iter().for_each(|&order| distances[order] = distances[order].min(depth));
            for &(target, from, to) in block.moves.iter().filter(|_| !orders.is_empty()) {
                let target = &mut next[target];
                if from == to {
                    target.iter_mut().zip(&fresh).for_each(|(target, fresh)| *target |= fresh);
                    continue;
                }
                for &order in &orders {
                    let order = usize::from(reorderings[pattern::reordering(order, from, to)]);
                    target[order / 64] |= 1 << (order % 64);
                }
            }
        }
        std::mem::swap(&mut reached, &mut next);
        depth += 1;
    }
    distances
}

/// In lexicographic order.
fn permutations() -> Vec<Vec<u8>> {
    (0..TILES).fold(vec![Vec::new()], |starts, _| {
        let extend = |start: &Vec<u8>| {
            let unused = (0..TILES as u8).filter(|tile| !start.contains(tile));
            unused.map(|tile| [start.as_slice(), &[tile]].concat()).collect::<Vec<_>>()
        };
        starts.iter().flat_map(extend).collect()
    })
}

fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then_some(word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

fn steps(from: usize, to: usize) -> u8 {
    ((from / 4).abs_diff(to / 4) + (from % 4).abs_diff(to % 4)) as u8
}

/// The cells of a mask and their neighbours.
fn spread(mask: u16) -> u16 {
    mask | mask << 4 | mask >> 4 | (mask & 0x7777) << 1 | (mask & 0xEEEE) >> 1
}

fn flood(region: u16, free: u16) -> u16 {
    let grown = spread(region) & free;
    if grown == region { region } else { flood(grown, free) }
}
