//! Builds the automaton that steers depth-first search away from boards that it reaches by other moves too.

use std::collections::{HashMap, HashSet, VecDeque};

/// The longest sequence that is examined.
const LONGEST: usize = 12;

/// The gap's step for each way that a tile travels: up, down, left, right.
const GAP_STEPS: [(i8, i8); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

type Cell = (i8, i8);

/// For each state, the state after each of the four ways, or 0 if that move is redundant. State 0 starts.
pub fn transitions() -> Vec<u16> {
    let redundant = redundant_sequences();
    let prefixes = redundant.iter().flat_map(|ways| (0..ways.len()).map(|length| &ways[..length]));
    let mut states: Vec<&[u8]> = prefixes.collect();
    states.sort_unstable();
    states.dedup();
    let next = |state: &[u8], way: u8| {
        let ways = [state, &[way]].concat();
        if suffixes(&ways).any(|suffix| redundant.contains(suffix)) {
            return 0;
        }
        let found = suffixes(&ways).find_map(|suffix| states.binary_search(&suffix).ok());
        found.and_then(|state| u16::try_from(state).ok()).expect("every single move is a state")
    };
    states.iter().flat_map(|state| (0..4).map(|way| next(state, way))).collect()
}

/// The sequences whose effect an earlier one has too, shorter ones being earlier and ties alphabetical.
/// The earlier one must stay within the later one's bounds, so that it fits wherever that does. The
/// earliest shortest solution of a board then contains none of these.
fn redundant_sequences() -> HashSet<Vec<u8>> {
    let (mut redundant, mut bounds_by_effect) = (HashSet::new(), HashMap::<_, Vec<[i8; 4]>>::new());
    let mut queue = VecDeque::from([Vec::new()]);
    while let Some(ways) = queue.pop_front() {
        if suffixes(&ways).any(|suffix| redundant.contains(suffix)) {
            continue;
        }
        let (effect, bounds) = play(&ways);
        let earlier = bounds_by_effect.entry(effect).or_default();
        if earlier.iter().any(|earlier| earlier.iter().zip(&bounds).all(|(earlier, own)| earlier <= own)) {
            redundant.insert(ways);
            continue;
        }
        earlier.push(bounds);
        if ways.len() < LONGEST {
            queue.extend((0..4).map(|way| [ways.as_slice(), &[way]].concat()));
        }
    }
    redundant
}

/// On an endless board: where each disturbed cell's content came from, and how far the gap went each way.
fn play(ways: &[u8]) -> (Vec<(Cell, Cell)>, [i8; 4]) {
    let (mut origins, mut gap, mut bounds) = (Vec::with_capacity(ways.len() + 1), (0, 0), [0; 4]);
    for &way in ways {
        let next = (gap.0 + GAP_STEPS[usize::from(way)].0, gap.1 + GAP_STEPS[usize::from(way)].1);
        let known = origins.iter().position(|&(cell, _)| cell == next);
        let origin = known.map_or(next, |index| origins.swap_remove(index).1);
        origins.push((gap, origin));
        gap = next;
        bounds = [bounds[0].max(gap.0), bounds[1].max(-gap.0), bounds[2].max(gap.1), bounds[3].max(-gap.1)];
    }
    origins.push((gap, (0, 0)));
    origins.retain(|(cell, origin)| cell != origin);
    origins.sort_unstable();
    (origins, bounds)
}

/// Longest first.
fn suffixes(ways: &[u8]) -> impl Iterator<Item = &[u8]> {
    (0..ways.len()).map(|start| &ways[start..])
}
