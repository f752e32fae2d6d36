//! Finds a challenge's mat in a picture, which may be a screenshot with much else in it.
//!
//! The mat comes first and the code second. That keeps an ordinary photo quick to rule out, gives the tiles'
//! places to a fraction of a pixel, and lets a challenge be named as one when its code is gone.

mod sides;

use photoslide_photo::Picture;

use crate::{
    canvas::View,
    layout::{MAT, MAT_SPAN},
    shape::Rect,
};
use sides::Side;
pub use sides::is_reddish;

/// A mat thinner than this many pixels has no true colours left.
const THUMBNAIL_MAT: f64 = 8.0;

/// Whether a picture may hold a challenge or part of one, and so is worth giving to [`read`](crate::read).
pub fn has_frame(picture: &Picture) -> bool {
    find(View::of(picture)).is_any()
}

pub struct Found {
    /// Those that may be upright or upside down, widest first.
    pub frames: Vec<Frame>,
    /// Whether there is one that may lie on its side.
    has_sideways_frame: bool,
    /// Whether there is what remains of a mat when the rest is cut off: a corner, or its whole top or bottom.
    pub has_remnant: bool,
}

impl Found {
    pub fn is_any(&self) -> bool {
        !self.frames.is_empty() || self.has_sideways_frame || self.has_remnant
    }
}

pub struct Frame {
    /// Through the middle of the mat's four sides.
    pub middle: Rect,
    /// Whether it is a challenge even if no code can be read.
    pub is_sure: bool,
}

pub fn find(view: View) -> Found {
    let (upright, level) = sides::find(view);
    let mut frames = frames_of(&upright, &level, view.width);
    let has_sideways_frame = !frames_of(&level, &upright, view.height).is_empty();
    frames.sort_by(|one, other| other.middle.width.total_cmp(&one.middle.width));
    let true_sides =
        |sides: &[Side]| sides.iter().copied().filter(Side::has_true_colours).collect::<Vec<_>>();
    let (upright, level) = (true_sides(&upright), true_sides(&level));
    let has_remnant = upright.iter().any(|one| level.iter().any(|other| meet(one, other)))
        || upright.iter().chain(&level).any(Side::is_as_long_as_a_top);
    Found { frames, has_sideways_frame, has_remnant }
}

fn frames_of(upright: &[Side], level: &[Side], picture_width: usize) -> Vec<Frame> {
    let mut frames = Vec::new();
    for left in upright.iter().filter(|side| side.is_leading) {
        for right in upright.iter().filter(|side| !side.is_leading) {
            frames.extend(close(left, right, level, picture_width));
        }
    }
    frames
}

/// The frame that a left and a right side make with a top and a bottom, if it has a mat's proportions.
fn close(left: &Side, right: &Side, level: &[Side], picture_width: usize) -> Option<Frame> {
    let width = right.position - left.position;
    let thickness = width * MAT as f64 / MAT_SPAN;
    // Each end needs only one good corner, since a chat may lay a button over the other.
    let closing = |is_leading: bool| {
        level.iter().find(|side| side.is_leading == is_leading && (meet(left, side) || meet(right, side)))
    };
    let (top, bottom) = (closing(true)?, closing(false)?);
    let sides = [left, right, top, bottom];
    let are_beside_each_other = left.start < right.end && right.start < left.end;
    let are_in_proportion =
        sides.iter().all(|side| (side.thickness - thickness).abs() <= 0.5 + 0.15 * thickness);
    if !are_beside_each_other || !are_in_proportion || bottom.position <= top.position {
        return None;
    }
    // Two opposite corners may be one of a mat that was cut and one of the white round its code.
    let corners = [left, right].into_iter().flat_map(|side| [meet(side, top), meet(side, bottom)]);
    let is_one_mat = corners.filter(|&is_there| is_there).count() >= 3;
    let is_thumbnail = thickness < THUMBNAIL_MAT && width > 0.85 * picture_width as f64;
    Some(Frame {
        middle: Rect {
            left: left.position,
            top: top.position,
            width,
            height: bottom.position - top.position,
        },
        is_sure: is_one_mat && (is_thumbnail || sides.iter().all(|side| side.has_true_colours())),
    })
}

/// Whether an upright side and a level one make a corner round the same tray.
fn meet(upright: &Side, level: &Side) -> bool {
    let reaches = |side: &Side, other: &Side| {
        let end = if other.is_leading { side.start } else { side.end };
        (end - other.position).abs() <= side.slack()
    };
    reaches(upright, level) && reaches(level, upright)
}
