//! A film's frames as palette indices: the board in its tray, over the award and the caption.

use photoslide_photo::{PhotoError, Picture};
use photoslide_puzzle::{Board, Size};

use super::{Award, palette::Palette};
use crate::{
    Caption,
    canvas::{Canvas, stretched},
    layout::{CREAM, TRAY},
    shape::{Rect, Shape},
};

const WIDTH: usize = 480;
const MARGIN: usize = 16;
const TRAY_PADDING: usize = 6;
const TOP: usize = MARGIN + TRAY_PADDING;
const MAX_BOARD: (usize, usize) = (WIDTH - 2 * TOP, 580);
/// The tray that shows on each side of a tile.
const GROUT: usize = 1;

pub struct Scene<'a> {
    size: Size,
    /// From one cell to the next.
    pitch: usize,
    palette: Palette,
    photo: Vec<u8>,
    award: Award,
    caption: Option<&'a Caption>,
    /// An empty tray, and no award yet.
    backdrop: Vec<u8>,
}

impl<'a> Scene<'a> {
    pub fn new(
        size: Size,
        picture: &Picture,
        award: Award,
        caption: Option<&'a Caption>,
    ) -> Result<Self, PhotoError> {
        // Even, because a chat app may turn the film into a video, whose sides must be.
        let pitch = (MAX_BOARD.0 / size.columns()).min(MAX_BOARD.1 / size.rows()) / 2 * 2;
        let picture = stretched(picture, pitch * size.columns(), pitch * size.rows())?;
        let palette = Palette::of(&picture, award, caption);
        let photo = palette.index_photo(&picture);
        let scene = Self { size, pitch, palette, photo, award, caption, backdrop: Vec::new() };
        Ok(Self { backdrop: scene.surroundings(&[])?, ..scene })
    }

    pub fn dimensions(&self) -> (usize, usize) {
        let caption = self.caption.map_or(0, |caption| caption.dimensions().1.next_multiple_of(2));
        (WIDTH, self.tray().bottom() as usize + Award::HEIGHT + caption + MARGIN / 2)
    }

    pub fn palette(&self) -> Vec<u8> {
        self.palette.bytes()
    }

    /// `moving` is the cell that was tapped, and the share of the way that its slide has gone.
    pub fn sliding(&self, board: &Board, moving: Option<(usize, f64)>) -> Vec<u8> {
        let (mut frame, mut after) = (self.backdrop.clone(), board.clone());
        let share =
            moving.and_then(|(cell, share)| after.slide_from(cell).map(|_| share)).unwrap_or_default();
        let between =
            |from: usize, to: usize| (from as f64 + (to as f64 - from as f64) * share).round() as usize;
        for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            let goal = after.tiles().iter().position(|&other| other == tile).unwrap_or(cell);
            let (from, to) = (self.corner(cell), self.corner(goal));
            self.draw_tile(
                &mut frame,
                usize::from(tile) - 1,
                (between(from.0, to.0), between(from.1, to.1)),
                GROUT,
            );
        }
        frame
    }

    /// The whole picture, over a frame of the award's arrival.
    pub fn finished(&self, sizes: &[f64]) -> Result<Vec<u8>, PhotoError> {
        let mut frame = self.surroundings(sizes)?;
        (0..self.size.cells()).for_each(|cell| self.draw_tile(&mut frame, cell, self.corner(cell), 0));
        Ok(frame)
    }

    fn left(&self) -> usize {
        (WIDTH - self.pitch * self.size.columns()) / 2
    }

    fn tray(&self) -> Rect {
        Rect::whole_pixels(self.left(), TOP, self.pitch * self.size.columns(), self.pitch * self.size.rows())
            .grown(TRAY_PADDING as f64)
    }

    /// A cell's left and top, from the board's.
    fn corner(&self, cell: usize) -> (usize, usize) {
        let (row, column) = self.size.place(cell);
        (column * self.pitch, row * self.pitch)
    }

    /// Copies the photo's part at `home`, less `inset` on each side.
    fn draw_tile(&self, frame: &mut [u8], home: usize, (left, top): (usize, usize), inset: usize) {
        let ((home_left, home_top), side) = (self.corner(home), self.pitch - 2 * inset);
        for y in inset..self.pitch - inset {
            let source = (home_top + y) * self.pitch * self.size.columns() + home_left + inset;
            let target = (TOP + top + y) * WIDTH + self.left() + left + inset;
            frame[target..][..side].copy_from_slice(&self.photo[source..][..side]);
        }
    }

    fn surroundings(&self, sizes: &[f64]) -> Result<Vec<u8>, PhotoError> {
        let mut canvas = Canvas::new(WIDTH, self.dimensions().1, CREAM);
        let tray = self.tray();
        canvas.fill(&Shape::rounded(tray, 10.0), TRAY);
        self.award.draw(&mut canvas, (WIDTH as f64 / 2.0, tray.bottom()), sizes);
        if let Some(caption) = self.caption {
            let ((width, height), top) = (caption.dimensions(), tray.bottom() as usize + Award::HEIGHT);
            caption
                .draw(&mut canvas, Rect::whole_pixels(WIDTH.saturating_sub(width) / 2, top, width, height));
        }
        Ok(self.palette.index_drawing(&canvas.finish()?))
    }
}
