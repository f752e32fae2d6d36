use photoslide_photo::{Job, Photo, PhotoError, Picture};
use photoslide_puzzle::Board;

use crate::{
    Challenge, ChallengeError,
    canvas::{Canvas, View},
    code,
    frame::{self, Frame},
    layout::{BORDER, CODE_DROP, CODE_SIDE, Layout, MAT, MAT_MIDDLE, MAT_SPAN, TRAY},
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

pub fn read(photo: &Photo, job: &Job) -> Result<Received, ChallengeError> {
    let picture = photo.preview(READING_SIDE, job)?;
    let found = frame::find(View::of(&picture));
    let mut failure = None;
    for frame in found.frames.iter().take(FRAMES_TRIED) {
        match read_frame(&picture, frame) {
            Ok(received) => return Ok(received),
            Err(ChallengeError::CutOff | ChallengeError::Unreadable) if !frame.is_sure => {}
            Err(error) => failure = failure.or(Some(error)),
        }
    }
    Err(failure.unwrap_or(if found.has_corner {
        ChallengeError::CutOff
    } else {
        ChallengeError::NotAChallenge
    }))
}

fn read_frame(picture: &Picture, &Frame { middle, .. }: &Frame) -> Result<Received, ChallengeError> {
    let view = View::of(picture);
    let scale = middle.width / MAT_SPAN;
    let code_left = middle.left + (BORDER as f64 - MAT_MIDDLE) * scale;
    let code = Rect::square(code_left, middle.bottom() + CODE_DROP * scale, CODE_SIDE as f64 * scale);
    let Some(link) = code::read_at(view, code) else {
        let is_whole = code.bottom() <= view.height as f64;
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
