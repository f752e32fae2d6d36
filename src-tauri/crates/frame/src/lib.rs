//! Chooses the part of a photo that makes a good board: heads whole, no face under the gap, and tiles that can
//! be told apart.

mod detail;
mod heads;
mod patches;
mod regions;
mod scene;
mod subject;

use photoslide_photo::{Crop, Focus, Frame, Job, Photo, PhotoError, Picture, Region, Shape};
use scene::Scene;

/// SeetaFace's model, as rustface ships it. A browser fetches it when it is first needed.
pub static FACE_MODEL: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/faces"));

/// The long side of the copy that is looked at.
const LOOK_SIDE: u32 = 640;
/// A photo that is longer than this one way gets an oblong board.
const OBLONG: f64 = 1.15;

/// A photo's frame, with its focus. Of one that is `known` the turn and the shape are kept, and also its place if the
/// player has moved it. With an empty `face_model` it goes by the detail alone.
pub fn choose(
    photo: &Photo,
    known: Option<Frame>,
    face_model: &[u8],
    job: &Job,
) -> Result<Frame, PhotoError> {
    let quarter_turns = known.map_or(0, |frame| frame.crop.quarter_turns);
    let dimensions = photo.turned_dimensions(quarter_turns);
    // Short decimals come through JSON unchanged.
    let focus = |x: f64, y: f64| Some(Focus { photo: dimensions, at: (rounded(x), rounded(y)) });
    if let Some(frame) = known.filter(|frame| !frame.is_automatic) {
        let picture = photo.framed(frame.crop, frame.size(), LOOK_SIDE, job)?;
        let (x, y) = Scene::new(&picture, heads::find(&picture, face_model)).focus();
        let Region { left, top, width, height } = frame.crop.frame(dimensions, frame.size());
        let (x, y) =
            ((left + x * width) / f64::from(dimensions.0), (top + y * height) / f64::from(dimensions.1));
        return Ok(Frame { focus: focus(x, y), ..frame });
    }
    let shape = known.map_or_else(|| shape_of(dimensions), |frame| frame.shape);
    let picture = photo.turned_preview(quarter_turns, LOOK_SIDE, job)?;
    let (crop, (x, y)) = Scene::new(&picture, heads::find(&picture, face_model)).frame(shape);
    let crop = Crop { quarter_turns, x: rounded(crop.x), y: rounded(crop.y), zoom: crop.zoom };
    Ok(Frame { crop, shape, side: None, played_as: None, is_automatic: true, focus: focus(x, y) })
}

/// Where the faces are in a picture of any size, in shares of its width and height.
pub fn faces(picture: &Picture, face_model: &[u8]) -> Result<Vec<Region>, PhotoError> {
    let (width, height) = picture.dimensions();
    let [across, down] =
        [width, height].map(|side| (side * LOOK_SIDE / width.max(height).max(LOOK_SIDE)).max(1));
    let small = picture.resized([0.0, 0.0, width.into(), height.into()], (across, down))?;
    let (across, down) = (f64::from(across), f64::from(down));
    let in_shares = |Region { left, top, width, height }| Region {
        left: left / across,
        top: top / down,
        width: width / across,
        height: height / down,
    };
    Ok(heads::find(&small, face_model).into_iter().map(|head| in_shares(head.outline(0.0))).collect())
}

fn shape_of((width, height): (u32, u32)) -> Shape {
    match f64::from(width) / f64::from(height) {
        ratio if ratio > OBLONG => Shape::Landscape,
        ratio if ratio < 1.0 / OBLONG => Shape::Portrait,
        _ => Shape::Square,
    }
}

fn rounded(share: f64) -> f64 {
    (share * 1e4).round() / 1e4
}

#[cfg(test)]
mod tests;
