//! Remembers how each node was reached, in four bits a node.

use crate::task::Way;

/// For each layer, a bit for each move from each node of the layer before: set if the move was kept.
/// Layers stay in their parents' order, so node `n` came by the layer's `n`th set bit.
#[derive(Default)]
pub struct Trail(Vec<Box<[u64]>>);

impl Trail {
    /// Adds a layer. Each kept move is four times its parent's index, plus its way.
    pub fn push(&mut self, parents: usize, kept: impl Iterator<Item = u32>) {
        let mut words = vec![0; parents.div_ceil(16)].into_boxed_slice();
        kept.for_each(|bit| words[bit as usize / 64] |= 1 << (bit % 64));
        self.0.push(words);
    }

    /// The moves from the start to a node of the layer at `depth`.
    pub fn ways_to(&self, depth: usize, mut node: usize) -> Vec<Way> {
        let mut ways = vec![0; depth];
        for (way, words) in ways.iter_mut().zip(&self.0).rev() {
            let bit = nth_set_bit(words, node);
            (node, *way) = (bit / 4, bit % 4);
        }
        ways
    }
}

fn nth_set_bit(words: &[u64], mut skip: usize) -> usize {
    let mut index = 0;
    while skip >= words[index].count_ones() as usize {
        skip -= words[index].count_ones() as usize;
        index += 1;
    }
    index * 64 + (0..skip).fold(words[index], |word, _| word & (word - 1)).trailing_zeros() as usize
}
