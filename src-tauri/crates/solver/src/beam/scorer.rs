//! Scores a move from the few features that it changes.

use super::{
    features::{self, GAP_HEADING, Layout},
    model::{self, GAP_SHAPE, HEADINGS, LINE_CODES, Model, SHAPES, SQUARES, WALL_SHAPE},
};
use crate::task::{Grid, Task, Way};

/// Stands for the move before the first.
pub const START: Way = 4;

/// A board of up to `N` cells, which are up to `P` with a frame of walls.
#[derive(Clone, Copy)]
pub struct Tiles<const N: usize, const P: usize> {
    pub homes: [u8; N],
    /// Four times each cell's shape, plus its urge. The frame spares the edges any special case.
    looks: [u8; P],
}

/// One wall serves as the right of a row and the left of the next.
pub fn framed_cells(grid: Grid) -> usize {
    (grid.rows + 2) * (grid.columns + 1) + 1
}

/// What there is to know about one tile in one cell.
#[derive(Clone, Copy, Default)]
struct Entry {
    cost: i16,
    distance: u8,
    look: u8,
}

/// One move on the grid, whichever tile makes it. A move along a row is handled as its transpose, so the
/// two cells are always an upper and a lower one.
pub struct Step {
    pub way: Way,
    from: usize,
    to: usize,
    /// The change in the cost of the gap's own cell.
    gap_cost: i32,
    /// The ten framed cells around the two, in reading order.
    ring: [u8; 10],
    /// The line that the tile leaves and the one that it joins, as indices of `line_codes`.
    lines: [usize; 2],
    /// The other cells of those lines, and whether they come after the tile.
    others: Vec<([u8; 2], bool)>,
}

pub struct Change {
    pub lasting: i32,
    /// What the next move takes away again.
    pub passing: i32,
    pub distance: i32,
}

pub struct Scorer<'a, const N: usize, const P: usize> {
    pub layout: Layout,
    model: &'a Model,
    /// By cell, then home.
    entries: Vec<[Entry; N]>,
    /// By line, rows first, then home.
    line_codes: Vec<[u8; 256]>,
    /// By the gap's cell, then framed cell.
    pulls: Vec<[i16; P]>,
    framed: [u8; N],
    /// By the gap's cell, then the way of the move before, or [`START`]: the moves that do not undo it.
    steps: Vec<[Vec<Step>; 5]>,
}

impl<'a, const N: usize, const P: usize> Scorer<'a, N, P> {
    pub fn new(task: &Task, model: &'a Model) -> Self {
        let (layout, grid, cells) = (Layout::new(task.grid, task.gap_home()), task.grid, task.grid.cells());
        let framed = padded((0..cells).map(|cell| (cell + cell / grid.columns + grid.columns + 2) as u8));
        let entries = (0..cells).map(|cell| padded((0..cells).map(|home| entry(&layout, model, cell, home))));
        let spots = || layout.spots.iter();
        let row = |row| padded(spots().map(|home| model::line_code(home.row - row, home.column)));
        let column = |column| padded(spots().map(|home| model::line_code(home.column - column, home.row)));
        let line_codes = (0..grid.rows as i32).map(row).chain((0..grid.columns as i32).map(column)).collect();
        let mut pulls = vec![[0; P]; cells];
        for (gap, cell) in (0..cells).flat_map(|gap| (0..cells).map(move |cell| (gap, cell))) {
            pulls[gap][usize::from(framed[cell])] =
                layout.pull(gap, cell).map_or(0, |pull| model.weights[pull]);
        }
        let mut scorer =
            Self { entries: entries.collect(), layout, model, line_codes, pulls, framed, steps: Vec::new() };
        let onward = |gap, last: Way| {
            (0..4).filter(|&way| way != last ^ 1).filter_map(|way| scorer.step(gap, way)).collect()
        };
        scorer.steps = (0..cells).map(|gap| std::array::from_fn(|last| onward(gap, last))).collect();
        scorer
    }

    pub fn tiles(&self, homes: &[u8]) -> Tiles<N, P> {
        let mut looks = [WALL_SHAPE * 4; P];
        for (cell, &home) in homes.iter().enumerate() {
            looks[usize::from(self.framed[cell])] = self.entries[cell][usize::from(home)].look;
        }
        Tiles { homes: padded(homes.iter().copied()), looks }
    }

    pub fn steps(&self, gap: usize, last: Way) -> &[Step] {
        &self.steps[gap][last]
    }

    /// Moves the tile that belongs in `home`, and returns what that adds to the Manhattan distance.
    #[inline(always)]
    pub fn slide(&self, tiles: &mut Tiles<N, P>, home: u8, from: usize, to: usize) -> i16 {
        let [before, after] = [from, to].map(|cell| self.entries[cell][usize::from(home)]);
        (tiles.homes[to], tiles.homes[from]) = (home, self.layout.gap_home as u8);
        tiles.looks[usize::from(self.framed[to])] = after.look;
        tiles.looks[usize::from(self.framed[from])] = GAP_SHAPE * 4;
        i16::from(after.distance) - i16::from(before.distance)
    }

    #[inline(always)]
    pub fn change(&self, tiles: &Tiles<N, P>, step: &Step) -> Change {
        let home = usize::from(tiles.homes[step.from]);
        let (before, after) = (self.entries[step.from][home], self.entries[step.to][home]);
        let mut lasting = step.gap_cost + i32::from(after.cost) - i32::from(before.cost);
        lasting += self.nearby_change(tiles, step, shape(before.look), shape(after.look));
        lasting += self.line_change(tiles, step, home);
        // The moving tile pulls neither before nor after, so the board before the move gives the pull after it.
        let pulls = tiles.looks.iter().zip(&self.pulls[step.from]);
        let pull =
            pulls.fold(0_i16, |sum, (look, pull)| sum.wrapping_add(pull.wrapping_mul((look % 4).into())));
        let passing = i32::from(pull) + i32::from(self.model.moved[shape(after.look)][step.way % 4]);
        Change { lasting, passing, distance: i32::from(after.distance) - i32::from(before.distance) }
    }

    /// The change in the neighbours and in the six squares that hold either cell.
    #[inline(always)]
    fn nearby_change(&self, tiles: &Tiles<N, P>, step: &Step, before: usize, after: usize) -> i32 {
        let (axis, rising) = (step.way / 2 % 2, step.way.is_multiple_of(2));
        let (upper, lower) = if rising { (after, before) } else { (before, after) };
        let (mut shapes, mut headings) = ([0; 10], [0; 10]);
        for (index, &cell) in step.ring.iter().enumerate() {
            shapes[index] = shape(tiles.looks[usize::from(cell)]);
            headings[index] = usize::from(self.model.headings[axis][shapes[index]]);
        }
        let (up, left, gap) = (axis * 2, 2 - axis * 2, usize::from(GAP_SHAPE));
        let heading = |shape: usize| usize::from(self.model.headings[axis][shape]);
        let as_upper = self
            .near(upper, [(up, shapes[1]), (left, shapes[3]), (left + 1, shapes[4]), (up + 1, gap)])
            + self.squares(&headings, heading(upper), GAP_HEADING);
        let as_lower = self
            .near(lower, [(up, gap), (left, shapes[5]), (left + 1, shapes[6]), (up + 1, shapes[8])])
            + self.squares(&headings, GAP_HEADING, heading(lower));
        (as_upper - as_lower) * (2 * i32::from(rising) - 1)
    }

    #[inline(always)]
    fn near(&self, tile: usize, [a, b, c, d]: [(Way, usize); 4]) -> i32 {
        let cost = |(way, other): (Way, usize)| i32::from(self.model.near[tile][way][other]);
        cost(a) + cost(b) + cost(c) + cost(d)
    }

    #[inline(always)]
    fn squares(&self, ring: &[usize; 10], upper: usize, lower: usize) -> i32 {
        let pair = |first: usize, second: usize| first * HEADINGS + second;
        let left =
            [pair(ring[0], ring[1]), pair(ring[3], upper), pair(ring[5], lower), pair(ring[7], ring[8])];
        let right =
            [pair(ring[1], ring[2]), pair(upper, ring[4]), pair(lower, ring[6]), pair(ring[8], ring[9])];
        let mut cost = 0;
        for pairs in [left, right] {
            for row in 0..3 {
                cost += i32::from(self.model.squares[pair(pairs[row] * HEADINGS, pairs[row + 1]) % SQUARES]);
            }
        }
        cost
    }

    #[inline(always)]
    fn line_change(&self, tiles: &Tiles<N, P>, step: &Step, home: usize) -> i32 {
        let codes = [&self.line_codes[step.lines[0]], &self.line_codes[step.lines[1]]];
        let code = |line: usize, home: usize| usize::from(codes[line][home]) % LINE_CODES;
        let costs = [&self.model.line[code(0, home)], &self.model.line[code(1, home)]];
        let mut change = 0;
        for &(cells, later) in &step.others {
            let other = |line: usize| code(line, tiles.homes[usize::from(cells[line])].into());
            let cost = |line: usize| i32::from(costs[line][usize::from(later)][other(line)]);
            change += cost(1) - cost(0);
        }
        change
    }

    fn step(&self, to: usize, way: Way) -> Option<Step> {
        let Grid { columns, rows } = self.layout.grid;
        let from = self.layout.grid.source(to, way)?;
        let (down, right) = if way < 2 { (columns + 1, 1) } else { (1, columns + 1) };
        let corner = usize::from(self.framed[from.min(to)]) - down - right;
        let ring = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 2), (3, 0), (3, 1), (3, 2)];
        let (own, length, stride) =
            if way < 2 { (to % columns, columns, 1) } else { (to / columns, rows, columns) };
        let other =
            |index: usize| ([from, to].map(|cell| (cell - own * stride + index * stride) as u8), index > own);
        let gap_cost = |cell: usize| i32::from(self.entries[cell][self.layout.gap_home].cost);
        Some(Step {
            way,
            from,
            to,
            gap_cost: gap_cost(from) - gap_cost(to),
            ring: ring.map(|(row, column)| (corner + row * down + column * right) as u8),
            lines: [from, to].map(|cell| if way < 2 { cell / columns } else { rows + cell % columns }),
            others: (0..length).filter(|&index| index != own).map(other).collect(),
        })
    }
}

#[inline(always)]
fn shape(look: u8) -> usize {
    usize::from(look / 4) % SHAPES
}

fn entry(layout: &Layout, model: &Model, cell: usize, home: usize) -> Entry {
    let mut cost = 0;
    layout.tile(cell, home, |feature, times| cost += times * i32::from(model.weights[feature]));
    let offset = layout.offset(cell, home);
    Entry {
        cost: cost.clamp(i16::MIN.into(), i16::MAX.into()) as i16,
        distance: (offset.0.abs() + offset.1.abs()) as u8,
        look: if home == layout.gap_home {
            GAP_SHAPE * 4
        } else {
            model::shape(offset) * 4 + features::urge(offset)
        },
    }
}

fn padded<T: Default, const LENGTH: usize>(mut items: impl Iterator<Item = T>) -> [T; LENGTH] {
    std::array::from_fn(|_| items.next().unwrap_or_default())
}
