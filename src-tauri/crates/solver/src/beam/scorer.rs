//! Scores a move from the few features that it changes.

use super::{
    features::{self, GAP_LOOK, GAP_SHAPE, Layout, ORDERS, Table, WALL_LOOK},
    model::Model,
};
use crate::task::{Grid, Task, Way};

/// Stands for the move before the first.
pub const START: Way = 4;

/// The most rows and columns together.
const LINES: usize = 20;

/// Four times a look, plus the tile's urge to move: its distance, up to 3.
type Mark = u8;
const GAP_MARK: Mark = GAP_LOOK as Mark * 4;

/// A board of up to `N` cells, which are up to `P` with a frame of walls. The frame spares the edges any
/// special case.
#[derive(Clone, Copy)]
pub struct Tiles<const N: usize, const P: usize> {
    pub homes: [u8; N],
    /// Of the tile that lies in each framed cell.
    marks: [Mark; P],
    /// Of the tile that belongs in each.
    home_marks: [Mark; P],
    /// How many tiles must cross from each line to the next, or back.
    crossings: [u8; LINES],
    /// The distances of the tiles that belong in each line, summed.
    loads: [u8; LINES],
}

/// One wall serves as the right of a row and the left of the next.
pub fn framed_cells(grid: Grid) -> usize {
    (grid.rows + 2) * (grid.columns + 1) + 1
}

/// What there is to know about one tile in one cell.
#[derive(Clone, Copy, Default)]
struct Placing {
    cost: i16,
    distance: u8,
    mark: Mark,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    framed: u8,
    lines: [u8; 2],
    depths: [u8; 2],
}

/// One move on the grid, whichever tile makes it. A move along a row is handled as its transpose, so the
/// two cells are always an upper and a lower one.
#[derive(Clone, Copy, Default)]
pub struct Step {
    pub way: Way,
    pub from: usize,
    to: usize,
    /// The entries for the gap's cell, before and after.
    gap: [u16; 2],
    /// The ten framed cells around the two, in reading order.
    ring: [u8; 10],
    /// The line that the tile leaves and the one that it joins, and the lesser of their depths.
    lines: [u8; 2],
    depth: u8,
    /// The other cells of those lines, and what their side of the tile adds to an entry of [`Table::Line`].
    others: [([u8; 2], u16); 9],
    other_count: u8,
}

pub struct Change {
    pub lasting: i32,
    /// What the next move takes away again.
    pub passing: i32,
    pub distance: i32,
}

/// Takes each entry that a move changes, with how many more times it counts.
pub trait Tally {
    fn add(&mut self, entry: usize, times: i32);

    #[inline(always)]
    fn swap(&mut self, table: Table, before: features::Digits, after: features::Digits, times: i32) {
        self.add(table.entry(before), -times);
        self.add(table.entry(after), times);
    }
}

impl<F: FnMut(usize, i32)> Tally for F {
    #[inline(always)]
    fn add(&mut self, entry: usize, times: i32) {
        self(entry, times);
    }
}

pub struct Scorer<'a, const N: usize, const P: usize> {
    layout: Layout,
    model: &'a Model,
    /// By cell, then home.
    placings: Vec<[Placing; N]>,
    /// By the gap's cell, then framed cell.
    pulls: Vec<[i16; P]>,
    cells: [Cell; N],
    /// By line, then home: the last two digits of [`Table::Line`].
    line_codes: Vec<[u8; 256]>,
    /// By whether the board is transposed, then mark.
    shapes: [[u8; 256]; 2],
    levels: [u8; 256],
    /// By the gap's cell, then the way of the move before, or [`START`]: the moves that do not undo it.
    steps: Vec<[Vec<Step>; 5]>,
}

impl<'a, const N: usize, const P: usize> Scorer<'a, N, P> {
    pub fn new(task: &Task, model: &'a Model) -> Self {
        let (layout, grid, cells) = (Layout::new(task.grid, task.gap_home()), task.grid, task.grid.cells());
        let cell = |cell: usize| Cell {
            framed: (cell + cell / grid.columns + grid.columns + 2) as u8,
            lines: layout.lines(cell).map(|line| line as u8),
            depths: layout.lines(cell).map(|line| layout.depth(line) as u8),
        };
        let placings =
            (0..cells).map(|cell| padded((0..cells).map(|home| placing(&layout, model, cell, home))));
        let spots = || layout.spots.iter();
        let code = |across: i32, along: i32| (features::digit(across) * ORDERS) as u8 + along as u8;
        let row = |row| padded(spots().map(|home| code(home.row - row, home.column)));
        let column = |column| padded(spots().map(|home| code(home.column - column, home.row)));
        let mut scorer = Self {
            model,
            placings: placings.collect(),
            pulls: vec![[0; P]; cells],
            cells: padded((0..cells).map(cell)),
            line_codes: (0..grid.rows as i32).map(row).chain((0..grid.columns as i32).map(column)).collect(),
            shapes: [false, true]
                .map(|turned| std::array::from_fn(|mark| features::shape(mark / 4, turned) as u8)),
            levels: std::array::from_fn(|count| features::level(count) as u8),
            steps: Vec::new(),
            layout,
        };
        let onward = |gap| {
            let steps = [0, 1, 2, 3].map(|way| scorer.step(gap, way));
            std::array::from_fn(|last| {
                steps.into_iter().flatten().filter(|step| step.way != last ^ 1).collect()
            })
        };
        scorer.steps = (0..cells).map(onward).collect();
        for (gap, cell) in (0..cells).flat_map(|gap| (0..cells).map(move |cell| (gap, cell))) {
            let framed = scorer.framed(cell);
            scorer.pulls[gap][framed] = scorer.layout.pull(gap, cell).map_or(0, |entry| model.weight(entry));
        }
        scorer
    }

    pub fn tiles(&self, homes: &[u8]) -> Tiles<N, P> {
        let (walls, none) = ([WALL_LOOK as Mark * 4; P], [0; LINES]);
        let mut tiles = Tiles {
            homes: padded(homes.iter().copied()),
            marks: walls,
            home_marks: walls,
            crossings: none,
            loads: none,
        };
        for (cell, home) in homes.iter().map(|&home| usize::from(home)).enumerate() {
            let Placing { mark, distance, .. } = self.placings[cell][home];
            (tiles.marks[self.framed(cell)], tiles.home_marks[self.framed(home)]) = (mark, mark);
            if home != self.layout.gap_home {
                for (at, to) in self.layout.lines(cell).into_iter().zip(self.layout.lines(home)) {
                    tiles.loads[to] += distance;
                    tiles.crossings[at.min(to)..at.max(to)].iter_mut().for_each(|count| *count += 1);
                }
            }
        }
        tiles
    }

    pub fn steps(&self, gap: usize, last: Way) -> &[Step] {
        &self.steps[gap][last]
    }

    /// Makes a move on `tiles`, a copy of `parent`, and returns what that adds to the Manhattan distance.
    /// Reading the parent spares the processor a wait for the copy.
    #[inline(always)]
    pub fn slide(&self, parent: &Tiles<N, P>, tiles: &mut Tiles<N, P>, from: usize, to: usize) -> i16 {
        let home = usize::from(parent.homes[from]);
        let (before, after) = (self.placings[from][home], self.placings[to][home]);
        let further = after.distance.wrapping_sub(before.distance);
        (tiles.homes[to], tiles.homes[from]) = (home as u8, self.layout.gap_home as u8);
        (tiles.marks[self.framed(to)], tiles.marks[self.framed(from)]) = (after.mark, GAP_MARK);
        tiles.home_marks[self.framed(home)] = after.mark;
        let crossed = self.cells[from.min(to)].lines[usize::from(from.abs_diff(to) == 1)].into();
        let [row, column] = self.cells[home].lines.map(usize::from);
        let add = |counts: &[u8; LINES], line: usize| counts[line].wrapping_add(further);
        tiles.crossings[crossed] = add(&parent.crossings, crossed);
        (tiles.loads[row], tiles.loads[column]) = (add(&parent.loads, row), add(&parent.loads, column));
        further.cast_signed().into()
    }

    #[inline(always)]
    pub fn change(&self, tiles: &Tiles<N, P>, step: &Step) -> Change {
        let home = usize::from(tiles.homes[step.from]);
        let (before, after) = (self.placings[step.from][home], self.placings[step.to][home]);
        let mut lasting = i32::from(after.cost) - i32::from(before.cost);
        self.patterns(tiles, step, &mut |entry, times| {
            lasting += times * i32::from(self.model.weight(entry))
        });
        // The moving tile pulls neither before nor after, so the board before the move gives the pull after it.
        let pulls = tiles.marks.iter().zip(&self.pulls[step.from]);
        let pull =
            pulls.fold(0_i16, |sum, (mark, pull)| sum.wrapping_add(pull.wrapping_mul((mark % 4).into())));
        let passing = i32::from(pull) + i32::from(self.model.weight(moved(step, after.mark)));
        Change { lasting, passing, distance: i32::from(after.distance) - i32::from(before.distance) }
    }

    /// The features whose weights make up [`Change::lasting`].
    pub fn lasting_features(&self, tiles: &Tiles<N, P>, step: &Step, tally: &mut impl Tally) {
        for (cell, times) in [(step.from, -1), (step.to, 1)] {
            for entry in self.layout.tile(cell, tiles.homes[step.from].into()) {
                tally.add(entry, times);
            }
        }
        self.patterns(tiles, step, tally);
    }

    /// The features whose weights make up [`Change::passing`].
    pub fn passing_features(&self, tiles: &Tiles<N, P>, step: &Step, tally: &mut impl Tally) {
        for cell in 0..self.layout.grid.cells() {
            if let Some(entry) = self.layout.pull(step.from, cell) {
                tally.add(entry, (tiles.marks[self.framed(cell)] % 4).into());
            }
        }
        let after = self.placings[step.to][usize::from(tiles.homes[step.from])];
        tally.add(moved(step, after.mark), 1);
    }

    /// The changes in all that concerns more than the one tile.
    #[inline(always)]
    fn patterns(&self, tiles: &Tiles<N, P>, step: &Step, tally: &mut impl Tally) {
        let home = usize::from(tiles.homes[step.from]);
        let (before, after) = (self.placings[step.from][home], self.placings[step.to][home]);
        tally.add(step.gap[0].into(), -1);
        tally.add(step.gap[1].into(), 1);
        self.around_step(tiles, step, before.mark, after.mark, tally);
        self.around_home(tiles, home, before.mark, after.mark, tally);
        self.in_cells(tiles, step, home, look(before.mark), look(after.mark), tally);
        self.in_lines(tiles, step, home, tally);
        self.in_counts(tiles, step, home, after.distance < before.distance, tally);
    }

    /// The six squares that hold either cell, and the tile's neighbours but for the gap.
    #[inline(always)]
    fn around_step(
        &self,
        tiles: &Tiles<N, P>,
        step: &Step,
        before: Mark,
        after: Mark,
        tally: &mut impl Tally,
    ) {
        let (axis, rising) = (step.way / 2 % 2, step.way.is_multiple_of(2));
        let (upper, lower, times) = if rising { (after, before, 1) } else { (before, after, -1) };
        let mark = |index: usize| tiles.marks[usize::from(step.ring[index])];
        let shape = |mark: Mark| usize::from(self.shapes[axis][usize::from(mark)]);
        let (ring, gap) = (|index| shape(mark(index)), GAP_SHAPE);
        let (a, b, c, d, e) = (ring(0), ring(1), ring(2), ring(3), ring(4));
        let (f, g, h, i, j) = (ring(5), ring(6), ring(7), ring(8), ring(9));
        let (up, low) = (shape(upper), shape(lower));
        tally.swap(Table::Square, [a, b, d, gap], [a, b, d, up], times);
        tally.swap(Table::Square, [b, c, gap, e], [b, c, up, e], times);
        tally.swap(Table::Square, [d, gap, f, low], [d, up, f, gap], times);
        tally.swap(Table::Square, [gap, e, low, g], [up, e, gap, g], times);
        tally.swap(Table::Square, [f, low, h, i], [f, gap, h, i], times);
        tally.swap(Table::Square, [low, g, i, j], [gap, g, i, j], times);
        let (ring, up, low, across) = (|index| look(mark(index)), look(upper), look(lower), 1 - axis);
        tally.swap(Table::Neighbours, [0, axis, low, ring(8)], [0, axis, ring(1), up], times);
        tally.swap(Table::Neighbours, [0, across, ring(5), low], [0, across, ring(3), up], times);
        tally.swap(Table::Neighbours, [0, across, low, ring(6)], [0, across, up, ring(4)], times);
    }

    /// The four squares that hold the tile's home, and the tiles that belong beside it.
    #[inline(always)]
    fn around_home(
        &self,
        tiles: &Tiles<N, P>,
        home: usize,
        before: Mark,
        after: Mark,
        tally: &mut impl Tally,
    ) {
        let (centre, down) = (self.framed(home), self.layout.grid.columns + 1);
        let row = |middle: usize| &tiles.home_marks[middle - 1..middle + 2];
        let (above, beside, below) = (row(centre - down), row(centre), row(centre + down));
        let shape = |mark: Mark| usize::from(self.shapes[0][usize::from(mark)]);
        let (a, b, c, d) = (shape(above[0]), shape(above[1]), shape(above[2]), shape(beside[0]));
        let (e, f, g, h) = (shape(beside[2]), shape(below[0]), shape(below[1]), shape(below[2]));
        let (old, new) = (shape(before), shape(after));
        tally.swap(Table::HomeSquare, [a, b, d, old], [a, b, d, new], 1);
        tally.swap(Table::HomeSquare, [b, c, old, e], [b, c, new, e], 1);
        tally.swap(Table::HomeSquare, [d, old, f, g], [d, new, f, g], 1);
        tally.swap(Table::HomeSquare, [old, e, g, h], [new, e, g, h], 1);
        let (old, new) = (look(before), look(after));
        for (axis, first, second) in
            [(0, look(above[1]), look(below[1])), (1, look(beside[0]), look(beside[2]))]
        {
            tally.swap(Table::HomeNeighbours, [0, axis, first, old], [0, axis, first, new], 1);
            tally.swap(Table::HomeNeighbours, [0, axis, old, second], [0, axis, new, second], 1);
        }
    }

    /// The two cells of the move and then the tile's home, which may be one of them.
    #[inline(always)]
    fn in_cells(
        &self,
        tiles: &Tiles<N, P>,
        step: &Step,
        home: usize,
        old: usize,
        new: usize,
        tally: &mut impl Tally,
    ) {
        let owner = |cell: usize| look(tiles.home_marks[self.framed(cell)]);
        tally.swap(Table::Cell, [0, 0, old, owner(step.from)], [0, 0, GAP_LOOK, owner(step.from)], 1);
        tally.swap(Table::Cell, [0, 0, GAP_LOOK, owner(step.to)], [0, 0, new, owner(step.to)], 1);
        let lodger = look(tiles.marks[self.framed(home)]);
        let lodger = std::hint::select_unpredictable(home == step.from, GAP_LOOK, lodger);
        let lodger = std::hint::select_unpredictable(home == step.to, new, lodger);
        tally.swap(Table::Cell, [0, 0, lodger, old], [0, 0, lodger, new], 1);
    }

    #[inline(always)]
    fn in_lines(&self, tiles: &Tiles<N, P>, step: &Step, home: usize, tally: &mut impl Tally) {
        let codes =
            [&self.line_codes[usize::from(step.lines[0])], &self.line_codes[usize::from(step.lines[1])]];
        let own = |line: usize| {
            let code = usize::from(codes[line][home]);
            Table::Line.entry([0, code / ORDERS, 0, ORDERS / 2 - code % ORDERS])
        };
        let own = [own(0), own(1)];
        for &(cells, side) in &step.others[..step.other_count.into()] {
            let other =
                |line: usize| usize::from(codes[line][usize::from(tiles.homes[usize::from(cells[line])])]);
            tally.add(usize::from(side) + own[0] + other(0), -1);
            tally.add(usize::from(side) + own[1] + other(1), 1);
        }
    }

    #[inline(always)]
    fn in_counts(&self, tiles: &Tiles<N, P>, step: &Step, home: usize, nearer: bool, tally: &mut impl Tally) {
        let mut count = |table: Table, depth: u8, count: u8| {
            let level = self.levels[usize::from(count - u8::from(nearer))];
            tally.add(table.entry([0, 0, depth.into(), level.into()]), 1 - 2 * i32::from(nearer));
        };
        let Cell { lines, depths, .. } = self.cells[home];
        count(Table::Crossing, step.depth, tiles.crossings[usize::from(step.lines[0].min(step.lines[1]))]);
        count(Table::Load, depths[0], tiles.loads[usize::from(lines[0])]);
        count(Table::Load, depths[1], tiles.loads[usize::from(lines[1])]);
    }

    #[inline(always)]
    fn framed(&self, cell: usize) -> usize {
        self.cells[cell].framed.into()
    }

    fn step(&self, to: usize, way: Way) -> Option<Step> {
        let (Grid { columns, rows }, axis) = (self.layout.grid, way / 2);
        let from = self.layout.grid.source(to, way)?;
        let (down, right) = if axis == 0 { (columns + 1, 1) } else { (1, columns + 1) };
        let corner = self.framed(from.min(to)) - down - right;
        let ring = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 2), (3, 0), (3, 1), (3, 2)];
        let (own, length, stride) =
            if axis == 0 { (to % columns, columns, 1) } else { (to / columns, rows, columns) };
        let other = |index: usize| {
            let side = Table::Line.entry([usize::from(index > own), 0, 0, 0]);
            let cells = [from, to].map(|cell| (cell - own * stride + index * stride) as u8);
            (cells, (side - Table::Line.entry([0; 4])) as u16)
        };
        Some(Step {
            way,
            from,
            to,
            gap: [to, from].map(|cell| self.layout.gap(cell) as u16),
            ring: ring.map(|(row, column)| (corner + row * down + column * right) as u8),
            lines: [from, to].map(|cell| self.cells[cell].lines[axis]),
            depth: self.cells[from].depths[axis].min(self.cells[to].depths[axis]),
            others: padded((0..length).filter(|&index| index != own).map(other)),
            other_count: length as u8 - 1,
        })
    }
}

#[inline(always)]
fn look(mark: Mark) -> usize {
    usize::from(mark / 4)
}

#[inline(always)]
fn moved(step: &Step, mark: Mark) -> usize {
    Table::Moved.entry([0, 0, step.way, look(mark)])
}

fn placing(layout: &Layout, model: &Model, cell: usize, home: usize) -> Placing {
    let offset = layout.offset(cell, home);
    let distance = (offset.0.abs() + offset.1.abs()) as u8;
    let mark =
        if home == layout.gap_home { GAP_MARK } else { features::look(offset) as Mark * 4 + distance.min(3) };
    let cost =
        layout.tile(cell, home).into_iter().map(|entry| model.weight(entry)).fold(0, i16::saturating_add);
    Placing { cost, distance, mark }
}

fn padded<T: Default, const LENGTH: usize>(mut items: impl Iterator<Item = T>) -> [T; LENGTH] {
    std::array::from_fn(|_| items.next().unwrap_or_default())
}
