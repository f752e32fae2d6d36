//! The card that shows off a win. It has no mat and no code, so it is never taken for a challenge.

use photoslide_photo::{PhotoError, Picture};
use photoslide_puzzle::Size;
use serde::{Deserialize, Serialize};

use crate::{
    Language, Score,
    canvas::{Canvas, Colour, View, stretched},
    layout::{CREAM, TRAY, VERMILION, WIDTH},
    lettering::{BRAND_WIDTH, Line, draw_brand},
    shape::{Rect, Shape},
    words,
};

const MARGIN: usize = 56;
const MAX_PICTURE_HEIGHT: usize = 1560;
const CAPTION_HEIGHT: usize = 340;
const STAR_RADIUS: f64 = 54.0;
const GOLD: Colour = [249, 174, 31];
const UNEARNED: Colour = [221, 213, 204];
const MUTED: Colour = [93, 84, 76];

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Win {
    pub size: Size,
    /// Out of three.
    pub stars: Option<u8>,
    pub score: Score,
    /// The sender's score, if the game was a challenge that had one.
    pub to_beat: Option<Score>,
}

/// Draws the finished picture over its stars, moves and time.
pub fn result_card(win: &Win, picture: &Picture, language: Language) -> Result<Picture, PhotoError> {
    let (columns, rows) = (win.size.columns(), win.size.rows());
    let width = (WIDTH - 2 * MARGIN).min(MAX_PICTURE_HEIGHT * columns / rows);
    let (height, left) = (width * rows / columns, (WIDTH - width) / 2);
    let mut canvas = Canvas::new(WIDTH, MARGIN + height + CAPTION_HEIGHT, CREAM);
    let picture = stretched(picture, width, height)?;
    let view = View::of(&picture);
    let place = Rect::whole_pixels(left, MARGIN, width, height);
    canvas.paint(&Shape::rounded(place, 36.0), |x, y| {
        view.at(x.saturating_sub(left), y.saturating_sub(MARGIN))
    });
    draw_caption(&mut canvas, place.bottom(), win, language);
    canvas.finish()
}

fn draw_caption(canvas: &mut Canvas, top: f64, win: &Win, language: Language) {
    let words = language.words();
    let (left, right) = (MARGIN as f64 + 8.0, (WIDTH - MARGIN) as f64 - 8.0);
    let room = right - left - BRAND_WIDTH - 80.0;
    let size = words::size(win.size);
    let footnote = match win.to_beat {
        Some(score) => format!("{size} · {} {}", words.to_beat, words.score(score)),
        None => size,
    };
    Line { text: words.solved, size: 92.0, room, colour: TRAY }.draw(canvas, (left, top + 124.0));
    Line { text: &words.score(win.score), size: 62.0, room: right - left, colour: TRAY }
        .draw(canvas, (left, top + 212.0));
    Line { text: &footnote, size: 40.0, room, colour: MUTED }.draw(canvas, (left, top + 284.0));
    draw_brand(canvas, (right - BRAND_WIDTH, top + 284.0), VERMILION);
    if let Some(stars) = win.stars {
        for star in 0..3u8 {
            let centre = (right - STAR_RADIUS * (1.0 + 2.1 * f64::from(2 - star)), top + 94.0);
            canvas.fill(&Shape::star(centre, STAR_RADIUS), if star < stars { GOLD } else { UNEARNED });
        }
    }
}
