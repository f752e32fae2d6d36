use photoslide_photo::{Job, Photo, PhotoError, Picture};
use photoslide_puzzle::Board;

use crate::{
    Challenge, ChallengeError,
    canvas::{Canvas, View},
    code,
    frame::{self, Frame},
    layout::{BORDER, CODE_DROP, CODE_SIDE, Layout, MAT, MAT_MIDDLE, MAT_SPAN, TRAY, WIDTH},
    payload::Payload,
    shape::Rect,
};

/// The longest side that a picture is read at. It leaves a screenshot nearly as it is.
const READING_SIDE: u32 = 2560;
/// Frames tried, in a screenshot of a chat with many challenges.
const FRAMES_TRIED: usize = 4;
/// How far, in the challenge's own pixels, a tile's bleed fades into its neighbour.
const OVERLAP: f64 = 3.0;

/// A challenge that was read, with its picture put back in order.
#[derive(Debug)]
pub struct Received {
    /// The same for every copy of the challenge.
    pub id: String,
    pub challenge: Challenge,
    pub picture: Picture,
}

/// Reads a challenge that is upright, on either side or upside down. Any other picture is looked at only once.
pub fn read(photo: &Photo, job: &Job) -> Result<Received, ChallengeError> {
    let mut picture = photo.preview(READING_SIDE, job)?;
    let mut found = frame::find(View::of(&picture));
    if !found.is_any() {
        return Err(ChallengeError::NotAChallenge);
    }
    let mut failure = if found.has_remnant { ChallengeError::CutOff } else { ChallengeError::NotAChallenge };
    for turns in 0..4 {
        if turns > 0 {
            picture = turned(&picture)?;
            found = frame::find(View::of(&picture));
        }
        for frame in found.frames.iter().take(FRAMES_TRIED) {
            match read_frame(&picture, frame) {
                Ok(received) => return Ok(received),
                Err(ChallengeError::CutOff | ChallengeError::Unreadable) if !frame.is_sure => {}
                Err(error) if progress(&error) > progress(&failure) => failure = error,
                Err(_) => {}
            }
        }
    }
    Err(failure)
}

/// How far a reading came before it failed. At the wrong turn a challenge seems cut off, so the furthest is true.
fn progress(error: &ChallengeError) -> u8 {
    match error {
        ChallengeError::NotAChallenge => 0,
        ChallengeError::CutOff => 1,
        ChallengeError::Unreadable => 2,
        _ => 3,
    }
}

/// By a quarter, clockwise.
fn turned(picture: &Picture) -> Result<Picture, PhotoError> {
    let (width, height) = picture.dimensions();
    let rows = picture.pixels().chunks_exact(width as usize).rev();
    let pixels = (0..width as usize).flat_map(|x| rows.clone().map(move |row| row[x]));
    Picture::from_pixels(height, width, pixels.collect())
}

fn read_frame(picture: &Picture, &Frame { middle, .. }: &Frame) -> Result<Received, ChallengeError> {
    let view = View::of(picture);
    let scale = middle.width / MAT_SPAN;
    let code_left = middle.left + (BORDER as f64 - MAT_MIDDLE) * scale;
    let code = Rect::square(code_left, middle.bottom() + CODE_DROP * scale, CODE_SIDE as f64 * scale);
    let Some(link) = code::read_at(view, code) else {
        // In a screenshot there may be room below the mat at any turn, but the card goes on there at only one.
        let card_goes_on = [BORDER / 2, WIDTH - BORDER / 2].into_iter().any(|x| {
            let x = middle.left + (x as f64 - MAT_MIDDLE) * scale;
            frame::is_reddish(view.at(x as usize, (code.top + BORDER as f64 * scale) as usize))
        });
        let is_whole = card_goes_on && code.bottom() <= view.height as f64;
        return Err(if is_whole { ChallengeError::Unreadable } else { ChallengeError::CutOff });
    };
    let payload = Payload::from_link(&link)?;
    let layout = Layout::new(payload.challenge.board.size());
    // A chat app rounds the width and the height apart, so each has a scale of its own.
    let upright_scale = middle.height / (layout.mat().height - MAT as f64);
    if (upright_scale / scale - 1.0).abs() > 0.02 {
        return Err(ChallengeError::Unreadable);
    }
    let in_picture = |rect: Rect| {
        let left = middle.left + (rect.left - MAT_MIDDLE) * scale;
        let top = middle.top + (rect.top - MAT_MIDDLE) * upright_scale;
        [left, top, rect.width * scale, rect.height * upright_scale]
    };
    let restored = restore(picture, &payload.challenge.board, scale.min(1.0), in_picture)?;
    Ok(Received { id: payload.id(), challenge: payload.challenge, picture: restored })
}

/// Puts each tile back in its home.
///
/// Two neighbours were compressed apart, so they never quite agree along their cut. Each carries a little of
/// the other in its bleed, and fading across that hides the difference.
fn restore(
    picture: &Picture,
    board: &Board,
    scale: f64,
    in_picture: impl Fn(Rect) -> [f64; 4],
) -> Result<Picture, PhotoError> {
    let (size, layout) = (board.size(), Layout::new(board.size()));
    let side = (layout.tile_side() as f64 * scale).ceil() as usize;
    let overlap = (OVERLAP * scale).ceil() as usize;
    let padded = side + 2 * overlap;
    let growth = (overlap * layout.tile_side()) as f64 / side as f64;

    let mut canvas = Canvas::new(side * size.columns(), side * size.rows(), TRAY);
    // In reading order, so that each tile fades in over those above it and to its left.
    let mut cells: Vec<_> =
        board.tiles().iter().enumerate().map(|(cell, &tile)| (layout.home(tile), cell)).collect();
    cells.sort_unstable();
    for ((row, column), cell) in cells {
        let tile =
            picture.resized(in_picture(layout.tile(cell).grown(growth)), (padded as u32, padded as u32))?;
        let tile = View::of(&tile);
        // For each of the tile's pixels along one axis: where it goes, and how far it has faded in.
        let placed = |index: usize| {
            (0..padded).filter_map(move |offset| {
                let share = if index == 0 { 1.0 } else { (offset as f32 + 0.5) / (2 * overlap) as f32 };
                Some((offset, (index * side + offset).checked_sub(overlap)?, share.min(1.0)))
            })
        };
        for (tile_y, y, share_down) in placed(row) {
            for (tile_x, x, share_across) in placed(column) {
                canvas.blend(x, y, tile.at(tile_x, tile_y), share_down * share_across);
            }
        }
    }
    canvas.finish()
}
