use photoslide_photo::{PhotoError, Picture};
use photoslide_puzzle::Board;

use crate::{
    Caption, Challenge, ChallengeError,
    canvas::{Canvas, View, stretched},
    code,
    layout::{BLEED, BORDER, CREAM, Layout, MAT, TRAY, VERMILION, WHITE, WIDTH},
    payload::{Payload, PictureTag},
    shape::{Rect, Shape},
};

/// Draws a challenge from a picture that is cut to its board's shape.
///
/// With `site`, the address of the browser version, the code is a link to it. With no caption, the app's mark
/// stands in its place.
pub fn make(
    challenge: &Challenge,
    picture: &Picture,
    caption: Option<&Caption>,
    site: Option<&str>,
) -> Result<Picture, ChallengeError> {
    let site = site.filter(|site| !site.is_empty());
    let link = Payload { challenge: challenge.clone(), tag: tag(picture) }.link(site)?;
    let layout = Layout::new(challenge.board.size());
    let mut canvas = Canvas::new(WIDTH, layout.height(), VERMILION);
    canvas.fill(&Shape::rounded(layout.mat(), 40.0), CREAM);
    canvas.fill(&Shape::rounded(layout.mat().grown(-(MAT as f64)), 20.0), TRAY);
    draw_tiles(&mut canvas, layout, &challenge.board, picture)?;
    code::draw(&mut canvas, layout.code(), &link)?;
    let (width, height) = Caption::ON_CARD;
    let place = Rect::whole_pixels(WIDTH - BORDER - width, layout.code().top as usize, width, height);
    match caption {
        Some(caption) => caption.draw(&mut canvas, place),
        None => draw_mark(&mut canvas, place),
    }
    Ok(canvas.finish()?)
}

fn tag(picture: &Picture) -> PictureTag {
    let colours: Vec<u8> =
        picture.pixels().iter().step_by(61).flat_map(|pixel| &pixel[..3]).copied().collect();
    let hash = blake3::hash(&colours);
    std::array::from_fn(|index| hash.as_bytes()[index])
}

fn draw_tiles(
    canvas: &mut Canvas,
    layout: Layout,
    board: &Board,
    picture: &Picture,
) -> Result<(), PhotoError> {
    let (size, side) = (board.size(), layout.tile_side());
    let whole = stretched(picture, side * size.columns(), side * size.rows())?;
    let whole = View::of(&whole);
    for (cell, &tile) in board.tiles().iter().enumerate() {
        let (place, (row, column)) = (layout.tile(cell), layout.home(tile));
        canvas.paint(&Shape::rounded(place.grown(BLEED as f64), 10.0), |x, y| {
            let x = mirrored(column * side + x, place.left as usize, whole.width);
            let y = mirrored(row * side + y, place.top as usize, whole.height);
            whole.at(x, y)
        });
    }
    Ok(())
}

/// `position - origin`, reflected into `0..length`: an outer tile has no neighbour to bleed from.
fn mirrored(position: usize, origin: usize, length: usize) -> usize {
    let distance = position.abs_diff(origin);
    distance.min((2 * length - 1).saturating_sub(distance))
}

/// Eight tiles, the last of them on its way across.
fn draw_mark(canvas: &mut Canvas, place: Rect) {
    const PITCH: f64 = 110.0;
    const SIDE: f64 = 94.0;
    let margin = |room: f64| (room - 2.0 * PITCH - SIDE) / 2.0;
    let (left, top) = (place.left + margin(place.width), place.top + margin(place.height));
    for cell in 0..8u8 {
        let column = if cell == 7 { 1.4 } else { f64::from(cell % 3) };
        let tile = Rect::square(left + PITCH * column, top + PITCH * f64::from(cell / 3), SIDE);
        canvas.fill(&Shape::rounded(tile, 20.0), WHITE);
    }
}
