use photoslide_photo::{PhotoError, Picture};
use photoslide_puzzle::Board;

use crate::{
    Challenge, ChallengeError, Language,
    canvas::{Canvas, View, stretched},
    code,
    layout::{BLEED, BORDER, CREAM, Layout, MAT, TRAY, VERMILION, WHITE, WIDTH},
    lettering::{Line, draw_brand},
    payload::{Payload, PictureTag},
    shape::{Rect, Shape},
    words,
};

/// Draws a challenge from a picture that is cut to its board's shape.
///
/// With `site`, the address of the browser version, the code is a link to it.
pub fn make(
    challenge: &Challenge,
    picture: &Picture,
    language: Language,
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
    draw_words(&mut canvas, layout.code(), challenge, language, site);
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

fn draw_words(
    canvas: &mut Canvas,
    code: Rect,
    challenge: &Challenge,
    language: Language,
    site: Option<&str>,
) {
    let words = language.words();
    let left = code.right() + 48.0;
    let room = (WIDTH - BORDER) as f64 - left;
    let size = words::size(challenge.board.size());
    let (title, facts) = match challenge.to_beat {
        Some(score) => (words.beat_me, format!("{size} · {}", words.score(score))),
        None => (words.solve_it, size),
    };
    let mut write = |text: &str, size: f64, baseline: f64| {
        Line { text, size, room, colour: WHITE }.draw(canvas, (left, code.top + baseline));
    };
    write(title, 78.0, 72.0);
    write(&facts, 46.0, 140.0);
    write(words.how_to_play[0], 41.0, 238.0);
    write(words.how_to_play[1], 41.0, 292.0);
    match site {
        Some(site) => {
            write(words.no_app, 34.0, 382.0);
            write(site.trim_start_matches("https://").trim_end_matches('/'), 34.0, 428.0);
        }
        None => draw_brand(canvas, (left, code.bottom() - 14.0), WHITE),
    }
}
