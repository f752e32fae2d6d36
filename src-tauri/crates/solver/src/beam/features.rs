//! What the beam's score looks at: small patterns of tiles, each an entry in a table of weights.
//!
//! A board is seen twice. In one view each cell shows the offset of the tile that lies there, and in the
//! other that of the tile which belongs there. No pattern names a cell, so the tables serve every size.

use crate::task::Grid;

/// The rows and columns from a tile to its home.
pub type Offset = (i32, i32);

/// A look tells offsets apart up to this many cells.
const REACH: i32 = 3;
const SPAN: usize = 2 * REACH as usize + 1;
pub const GAP_LOOK: usize = SPAN * SPAN;
pub const WALL_LOOK: usize = GAP_LOOK + 1;
const LOOKS: usize = WALL_LOOK + 1;

/// Nine offsets within a cell of home, the eight directions of those beyond with the gap amid them, and a wall.
const SHAPES: usize = 19;
pub const GAP_SHAPE: usize = 13;
const WALL_SHAPE: usize = 18;

/// How far along a line one home can lie beyond another, either way.
pub const ORDERS: usize = 19;
const LEVELS: usize = 20;

/// Four digits name an entry of a table.
pub type Digits = [usize; 4];

#[derive(Clone, Copy, PartialEq)]
pub enum Table {
    /// A tile's offset, by its longer and its shorter side.
    Offset,
    /// How far a tile must go along one axis, and the room behind it and beyond its home.
    Axis,
    /// A tile's distance, and the walls beside it and beside its home.
    Walls,
    /// How far a tile's home is from where the gap ends, and its distance.
    Late,
    /// How far a tile is from where the gap ends, and its distance.
    Stray,
    /// How far the gap is from where it ends, and the walls beside it.
    Gap,
    /// How far the gap is from a tile that is out of place, and how far out of its way home that is.
    Pull,
    /// One more tile having to cross between two lines: their depth, and the level of those that must already.
    Crossing,
    /// One more step for the tiles that belong in a line: its depth, and the level of their steps so far.
    Load,
    /// The way and the look of the tile that has just moved, and so will not go back.
    Moved,
    /// The looks of the tile that lies in a cell and of the one that belongs there.
    Cell,
    /// The axis and the looks of two tiles side by side.
    Neighbours,
    HomeNeighbours,
    /// Two tiles in one line: which comes first, how far each must go across it, and the order of their
    /// homes along it. This includes linear conflicts.
    Line,
    /// The shapes in a 2x2 square, in reading order. Tiles that want to circle a square are cheap to move.
    Square,
    HomeSquare,
}

impl Table {
    pub const ALL: [Self; 16] = [
        Self::Offset,
        Self::Axis,
        Self::Walls,
        Self::Late,
        Self::Stray,
        Self::Gap,
        Self::Pull,
        Self::Crossing,
        Self::Load,
        Self::Moved,
        Self::Cell,
        Self::Neighbours,
        Self::HomeNeighbours,
        Self::Line,
        Self::Square,
        Self::HomeSquare,
    ];

    /// The tables lie end to end.
    const STARTS: [usize; Self::ALL.len() + 1] = {
        let (mut starts, mut table) = ([0; _], 0);
        while table < Self::ALL.len() {
            let [a, b, c, d] = Self::ALL[table].bases();
            starts[table + 1] = starts[table] + a * b * c * d;
            table += 1;
        }
        starts
    };
    pub const ENTRIES: usize = Self::STARTS[Self::ALL.len()];

    #[inline(always)]
    const fn bases(self) -> Digits {
        match self {
            Self::Offset => [1, 1, 10, 10],
            Self::Axis => [1, 10, 3, 3],
            Self::Walls => [1, 5, 3, 3],
            Self::Late | Self::Stray => [1, 1, 19, 10],
            Self::Gap => [1, 1, 19, 3],
            Self::Pull => [1, 1, 13, 7],
            Self::Crossing | Self::Load => [1, 1, 6, LEVELS],
            Self::Moved => [1, 1, 4, LOOKS],
            Self::Cell => [1, 1, LOOKS, LOOKS],
            Self::Neighbours | Self::HomeNeighbours => [1, 2, LOOKS, LOOKS],
            Self::Line => [2, SPAN, SPAN, ORDERS],
            Self::Square | Self::HomeSquare => [SHAPES; 4],
        }
    }

    #[inline(always)]
    pub fn entry(self, [a, b, c, d]: Digits) -> usize {
        let bases = self.bases();
        Self::STARTS[self as usize] + ((a * bases[1] + b) * bases[2] + c) * bases[3] + d
    }

    /// The digits of every entry, in order.
    pub fn entries(self) -> impl Iterator<Item = Digits> {
        let [a, b, c, d] = self.bases();
        let pairs = |a, b| (0..a).flat_map(move |a| (0..b).map(move |b| (a, b)));
        pairs(a, b).flat_map(move |(a, b)| pairs(c, d).map(move |(c, d)| [a, b, c, d]))
    }

    /// The entry's eight mirror images, which share its weight.
    pub fn images(self, digits: Digits) -> [Digits; 8] {
        let mut images = [digits; 8];
        for turn in 1..8 {
            images[turn] = self.mirrored(images[turn - 1], turn);
        }
        images
    }

    /// Odd turns transpose the board, and even ones turn it upside down.
    fn mirrored(self, [a, b, c, d]: Digits, turn: usize) -> Digits {
        let transposes = turn % 2 == 1;
        let mirror = |code: usize, side: usize| {
            let (row, column) = (code / side, code % side);
            if transposes { column * side + row } else { (side - 1 - row) * side + column }
        };
        let look = |look| if look < GAP_LOOK { mirror(look, SPAN) } else { look };
        let shape = |shape| if shape < WALL_SHAPE { shape / 9 * 9 + mirror(shape % 9, 3) } else { shape };
        let back = |digit| SPAN - 1 - digit;
        match self {
            Self::Moved => [a, b, c ^ if transposes { 2 } else { usize::from(c < 2) }, look(d)],
            Self::Cell => [a, b, look(c), look(d)],
            Self::Neighbours | Self::HomeNeighbours if !transposes && b == 0 => [a, b, look(d), look(c)],
            Self::Neighbours | Self::HomeNeighbours => [a, b ^ usize::from(transposes), look(c), look(d)],
            // Rows and columns share this table. Its images flip across the line, flip along it, or swap the pair.
            Self::Line if transposes => [a, back(b), back(c), d],
            Self::Line if turn == 4 => [1 - a, c, b, ORDERS - 1 - d],
            Self::Line => [1 - a, b, c, ORDERS - 1 - d],
            Self::Square | Self::HomeSquare => {
                if transposes { [a, c, b, d] } else { [c, d, a, b] }.map(shape)
            }
            _ => [a, b, c, d],
        }
    }

    /// One entry that stands for all those like this one, so that a fitting can learn from them together.
    pub fn coarse(self, [a, b, c, d]: Digits) -> Digits {
        let near = |digit: usize| digit.clamp(1, SPAN - 2);
        let look = |look| if look < GAP_LOOK { near(look / SPAN) * SPAN + near(look % SPAN) } else { look };
        let heading = |shape| if shape == GAP_SHAPE || shape == WALL_SHAPE { shape } else { shape % 9 };
        match self {
            Self::Late | Self::Stray => [a, b, c, d.min(1)],
            Self::Pull => [a, b, c, 0],
            Self::Crossing | Self::Load => [a, b, c, d / 3],
            Self::Moved => [a, b, c, look(d)],
            Self::Cell | Self::Neighbours | Self::HomeNeighbours => [a, b, look(c), look(d)],
            Self::Line => [a, near(b), near(c), d.clamp(ORDERS / 2 - 2, ORDERS / 2 + 2)],
            Self::Square | Self::HomeSquare => [a, b, c, d].map(heading),
            _ => [a, b, c, d],
        }
    }
}

/// A number of steps either way, as far as a look tells them apart.
pub fn digit(steps: i32) -> usize {
    (steps.clamp(-REACH, REACH) + REACH) as usize
}

/// All that a neighbour sees of a tile.
pub fn look((rows, columns): Offset) -> usize {
    digit(rows) * SPAN + digit(columns)
}

/// All that a square sees of a look, on the board as it is or transposed.
pub fn shape(look: usize, transposed: bool) -> usize {
    let [rows, columns] = [look / SPAN, look % SPAN].map(|digit| digit as i32 - REACH);
    let (rows, columns) = if transposed { (columns, rows) } else { (rows, columns) };
    match look {
        GAP_LOOK => GAP_SHAPE,
        WALL_LOOK.. => WALL_SHAPE,
        _ => {
            (rows.signum() * 3 + columns.signum() + 4) as usize
                + 9 * usize::from(rows.abs().max(columns.abs()) > 1)
        }
    }
}

/// Tells small counts apart more finely than large ones.
pub fn level(count: usize) -> usize {
    (3 * count).isqrt().min(LEVELS - 1)
}

/// Where a cell lies, worked out once for all the tiles that may visit it.
#[derive(Clone, Copy)]
pub struct Spot {
    pub row: i32,
    pub column: i32,
    /// How many walls it touches.
    walls: usize,
    /// The steps to where the gap ends. Distant cells are best finished first.
    remoteness: usize,
}

pub struct Layout {
    pub grid: Grid,
    pub gap_home: usize,
    pub spots: Vec<Spot>,
}

impl Layout {
    pub fn new(grid: Grid, gap_home: usize) -> Self {
        let spot = |cell| Spot {
            row: grid.place(cell).0,
            column: grid.place(cell).1,
            walls: (0..4).filter(|&way| grid.source(cell, way).is_none()).count(),
            remoteness: grid.steps(cell, gap_home) as usize,
        };
        Self { grid, gap_home, spots: (0..grid.cells()).map(spot).collect() }
    }

    pub fn offset(&self, cell: usize, home: usize) -> Offset {
        (self.spots[home].row - self.spots[cell].row, self.spots[home].column - self.spots[cell].column)
    }

    /// The row and the column of a cell, as lines: the rows come first.
    pub fn lines(&self, cell: usize) -> [usize; 2] {
        [self.spots[cell].row as usize, self.grid.rows + self.spots[cell].column as usize]
    }

    /// How many lines lie behind one, as seen from where the gap ends, up to 4. The gap's own count as 5.
    pub fn depth(&self, line: usize) -> usize {
        let (Grid { columns, rows }, [row, column]) = (self.grid, self.lines(self.gap_home));
        let (first, own, last) =
            if line < rows { (0, row, rows - 1) } else { (rows, column, rows + columns - 1) };
        if line == own { 5 } else { line.abs_diff(if line < own { first } else { last }).min(4) }
    }

    /// The entries that concern one tile alone.
    pub fn tile(&self, cell: usize, home: usize) -> [usize; 6] {
        let (at, to) = (self.spots[cell], self.spots[home]);
        let [rows, columns] = [to.row.abs_diff(at.row) as usize, to.column.abs_diff(at.column) as usize];
        let axis = |at: i32, to: i32, side: usize| {
            let room = [at.min(to).min(2) as usize, (side - 1 - at.max(to) as usize).min(2)];
            let flipped = to < at || (to == at && room[0] > room[1]);
            let [behind, beyond] = if flipped { [room[1], room[0]] } else { room };
            Table::Axis.entry([0, to.abs_diff(at) as usize, behind, beyond])
        };
        [
            Table::Offset.entry([0, 0, rows.max(columns), rows.min(columns)]),
            axis(at.row, to.row, self.grid.rows),
            axis(at.column, to.column, self.grid.columns),
            Table::Walls.entry([0, (rows + columns).min(4), at.walls, to.walls]),
            Table::Late.entry([0, 0, to.remoteness, (rows + columns).min(9)]),
            Table::Stray.entry([0, 0, at.remoteness, (rows + columns).min(9)]),
        ]
    }

    pub fn gap(&self, cell: usize) -> usize {
        Table::Gap.entry([0, 0, self.spots[cell].remoteness, self.spots[cell].walls])
    }

    /// Draws the gap toward work to be done. A tile beside the gap has no pull.
    pub fn pull(&self, gap: usize, cell: usize) -> Option<usize> {
        let (rows, columns) = self.offset(gap, cell);
        let steps = (rows.abs() + columns.abs()) as usize;
        let detour = (steps + self.spots[cell].remoteness - self.spots[gap].remoteness) / 2;
        (steps > 1).then(|| Table::Pull.entry([0, 0, steps.min(12), detour.min(6)]))
    }
}
