//! Where things lie on a challenge, in its own pixels. Pictures in people's chats depend on these numbers.
//!
//! From the outside in come a vermilion border, a cream mat and a dark tray with the tiles. Below them is a
//! strip with the code and the words. Every later version must keep the border, the mat and the code's place,
//! so that this one can tell that it needs an update.

use photoslide_puzzle::Size;

use crate::{canvas::Colour, shape::Rect};

pub const VERMILION: Colour = [217, 72, 43];
pub const CREAM: Colour = [247, 243, 238];
pub const TRAY: Colour = [42, 36, 32];
pub const WHITE: Colour = [255; 3];

pub const WIDTH: usize = 1280;
pub const BORDER: usize = 40;
pub const MAT: usize = 24;
/// The middle of the mat's left and top sides. A reader measures everything from these lines.
pub const MAT_MIDDLE: f64 = (BORDER + MAT / 2) as f64;
/// From the middle of the mat's left side to the middle of its right.
pub const MAT_SPAN: f64 = WIDTH as f64 - 2.0 * MAT_MIDDLE;

const TRAY_PADDING: usize = 12;
const TILES_START: usize = BORDER + MAT + TRAY_PADDING;
const TILES_WIDTH: usize = WIDTH - 2 * TILES_START;
/// A taller picture would be shrunk further by a chat app, and its code with it.
const MAX_TILES_HEIGHT: usize = TILES_WIDTH * 4 / 3;
/// The tray that shows on each side of a tile.
const GROUT: usize = 2;
/// Each tile is drawn with this much of its true neighbours around it. Compression smears a tile's edge
/// with whatever lies beside it, and the reader throws the smeared part away.
pub const BLEED: usize = 10;

/// The side of the code's white square, which includes its quiet zone.
pub const CODE_SIDE: usize = 440;
/// From the middle of the mat's bottom side down to the code.
pub const CODE_DROP: f64 = (MAT / 2 + BORDER) as f64;

#[derive(Clone, Copy)]
pub struct Layout {
    size: Size,
    /// From one cell to the next.
    pitch: usize,
}

impl Layout {
    pub fn new(size: Size) -> Self {
        Self { size, pitch: (TILES_WIDTH / size.columns()).min(MAX_TILES_HEIGHT / size.rows()) }
    }

    pub fn height(self) -> usize {
        self.code().bottom() as usize + BORDER
    }

    pub fn mat(self) -> Rect {
        let height = self.pitch * self.size.rows() + 2 * (MAT + TRAY_PADDING);
        Rect::whole_pixels(BORDER, BORDER, WIDTH - 2 * BORDER, height)
    }

    pub fn code(self) -> Rect {
        Rect::whole_pixels(BORDER, self.mat().bottom() as usize + BORDER, CODE_SIDE, CODE_SIDE)
    }

    pub fn tile_side(self) -> usize {
        self.pitch - 2 * (GROUT + BLEED)
    }

    /// The tile in a cell, without its bleed.
    pub fn tile(self, cell: usize) -> Rect {
        let (row, column) = self.size.place(cell);
        let left = (WIDTH - self.pitch * self.size.columns()) / 2 + column * self.pitch;
        let top = TILES_START + row * self.pitch;
        Rect::whole_pixels(left + GROUT + BLEED, top + GROUT + BLEED, self.tile_side(), self.tile_side())
    }

    /// The row and column where a tile belongs. The gap's cell shows the picture's last corner.
    pub fn home(self, tile: u8) -> (usize, usize) {
        self.size.place(usize::from(tile).checked_sub(1).unwrap_or(self.size.cells() - 1))
    }
}
