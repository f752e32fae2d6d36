//! The fewest moves that take one or two tiles somewhere, whatever becomes of the others.

use crate::area::Area;

/// The cells of the gap and of the tiles that matter.
#[derive(Clone, Copy)]
pub struct Position<const N: usize> {
    pub gap: usize,
    pub tiles: [usize; N],
}

impl<const N: usize> Position<N> {
    /// The position once the gap has moved to a cell next to it.
    pub fn after(self, gap: usize) -> Self {
        Self { gap, tiles: self.tiles.map(|cell| if cell == gap { self.gap } else { cell }) }
    }
}

/// Where the gap may go.
pub struct Router {
    neighbours: Vec<Vec<usize>>,
}

impl Router {
    pub fn new(area: Area) -> Self {
        Self { neighbours: area.neighbours() }
    }

    /// Keeps the gap out of a cell, and so its tile in it.
    pub fn lock(&mut self, cell: usize) {
        self.neighbours.iter_mut().for_each(|cells| cells.retain(|&next| next != cell));
    }

    /// The positions from `start` to the nearest goal, both included, through allowed ones only.
    ///
    /// Breadth-first search that tries moves in a fixed order finds, of all the shortest routes, the first
    /// in that order. The rest of such a route is also the first from wherever it has got to, which is
    /// why the coach never changes its mind.
    pub fn route<const N: usize>(
        &self,
        start: Position<N>,
        is_allowed: impl Fn(Position<N>) -> bool,
        is_goal: impl Fn(Position<N>) -> bool,
    ) -> Vec<Position<N>> {
        let cells = self.neighbours.len();
        let mut gaps_seen = vec![0_u128; cells.pow(N as u32)];
        let mut is_new = |at: Position<N>| {
            let gaps = &mut gaps_seen[at.tiles.iter().fold(0, |key, cell| key * cells + cell)];
            let is_new = *gaps >> at.gap & 1 == 0;
            *gaps |= 1 << at.gap;
            is_new
        };
        is_new(start);
        // Each position, with the index of the one before it.
        let mut queue = vec![(start, 0)];
        let mut index = 0;
        loop {
            let (at, _) = *queue.get(index).expect("the method leaves room for every step");
            if is_goal(at) {
                break;
            }
            for &gap in &self.neighbours[at.gap] {
                let next = at.after(gap);
                if is_allowed(next) && is_new(next) {
                    queue.push((next, index));
                }
            }
            index += 1;
        }
        let mut route = vec![queue[index].0];
        while index != 0 {
            index = queue[index].1;
            route.push(queue[index].0);
        }
        route.reverse();
        route
    }

    /// The route that takes the tile in `from` to `to`.
    pub fn carry(&self, gap: usize, from: usize, to: usize) -> Vec<Position<1>> {
        self.route(Position { gap, tiles: [from] }, |_| true, |at| at.tiles == [to])
    }
}
