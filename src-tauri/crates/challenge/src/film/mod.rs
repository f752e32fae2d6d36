//! A win as a short GIF: the tiles slide into the picture as the player solved it, and then the stars or a heart come.

mod award;
mod palette;
mod reel;
mod scene;

pub use award::Award;
use photoslide_photo::{PhotoError, Picture};
use photoslide_puzzle::{Board, Size};
use reel::Reel;
use scene::Scene;
use serde::{Deserialize, Serialize};

use crate::Caption;

const MAX_BYTES: usize = 2_900_000;

// Times are in hundredths of a second, as a GIF counts them. Together they come to at most six seconds.
const FRAME: usize = 4;
const OPENING: usize = 50;
const LONGEST_SLIDE: usize = 32;
const LONGEST_SOLVE: usize = 340;
const BEFORE_AWARD: usize = 20;
const ENDING: usize = 130;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Win {
    pub start: Board,
    /// The cell that was tapped for each slide.
    pub taps: Vec<usize>,
    pub award: Award,
}

/// Makes the GIF from a picture that is cut to the board's shape. Without one, the tiles sort into a rainbow.
pub fn film(win: &Win, picture: Option<&Picture>, caption: Option<&Caption>) -> Result<Vec<u8>, PhotoError> {
    let size = win.start.size();
    let scene = match picture {
        Some(picture) => Scene::new(size, picture, win.award, caption)?,
        None => Scene::new(size, &rainbow(size)?, win.award, caption)?,
    };
    let time = (win.taps.len() * LONGEST_SLIDE).min(LONGEST_SOLVE);
    // What a frame costs depends on the photo and on how many tiles have moved, so a film that turns out too
    // large is shot again with fewer. A handful of whole frames always fits.
    let mut frames = time / FRAME;
    loop {
        let gif = shoot(win, &scene, time, frames)?;
        if gif.len() <= MAX_BYTES || frames == 0 {
            return Ok(gif);
        }
        frames = frames * (MAX_BYTES / 1000) / (gif.len() / 1000) * 7 / 8;
    }
}

/// The slides take `time`, over this many frames.
fn shoot(win: &Win, scene: &Scene, time: usize, frames: usize) -> Result<Vec<u8>, PhotoError> {
    let mut reel = Reel::new(scene.dimensions(), scene.palette());
    let arrival = win.award.arrival();
    // An app that does not play a GIF shows its first frame, so that is the ending. In a loop it goes unseen.
    reel.add(scene.finished(arrival.last().map_or(&[], Vec::as_slice))?, FRAME);
    reel.add(scene.sliding(&win.start, None), OPENING);

    let (mut board, mut made, slides) = (win.start.clone(), 0, win.taps.len());
    for frame in 1..=frames {
        let (due, part) = (slides * frame / frames, slides * frame % frames);
        for &cell in &win.taps[made..due] {
            board.slide_from(cell);
        }
        made = due;
        // Where slides outnumber frames, a tile that is caught halfway only flickers.
        let moving = win.taps.get(due).filter(|_| slides < frames);
        let moving = moving.map(|&cell| (cell, eased(part as f64 / frames as f64)));
        reel.add(scene.sliding(&board, moving), time * frame / frames - time * (frame - 1) / frames);
    }

    reel.add(scene.finished(&[])?, BEFORE_AWARD);
    for sizes in &arrival {
        reel.add(scene.finished(sizes)?, FRAME);
    }
    Ok(reel.finish(ENDING))
}

fn eased(share: f64) -> f64 {
    share * share * (3.0 - 2.0 * share)
}

/// Each tile has a colour of its own, which changes across the columns and down the rows.
fn rainbow(size: Size) -> Result<Picture, PhotoError> {
    const SIDE: usize = 64;
    let (width, height) = (size.columns() * SIDE, size.rows() * SIDE);
    let pixels = (0..width * height).map(|index| {
        let across = index % width / SIDE * 180 / (size.columns() - 1);
        let down = index / width / SIDE * 180 / (size.rows() - 1);
        [245 - down as u8, 60 + across as u8, 50 + down as u8, 255]
    });
    Picture::from_pixels(width as u32, height as u32, pixels.collect())
}
