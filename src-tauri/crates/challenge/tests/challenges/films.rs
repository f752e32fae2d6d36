use gif::{ColorOutput, DecodeOptions};
use photoslide_challenge::{Award, Caption, Win, film};
use photoslide_photo::Picture;
use photoslide_puzzle::Board;

use crate::support::*;

/// What a viewer shows, and for how many hundredths of a second.
fn played(gif: &[u8]) -> Vec<(Picture, u32)> {
    let mut options = DecodeOptions::new();
    options.set_color_output(ColorOutput::RGBA);
    let decoder = options.read_info(gif).unwrap();
    let (width, height) = (u32::from(decoder.width()), u32::from(decoder.height()));
    let mut screen = vec![[0; 4]; (width * height) as usize];
    let frames = decoder.into_iter().map(Result::unwrap).map(|frame| {
        let band = screen.iter_mut().skip(usize::from(frame.top) * width as usize);
        band.zip(frame.buffer.as_chunks().0).filter(|(_, new)| new[3] > 0).for_each(|(old, new)| *old = *new);
        (Picture::from_pixels(width, height, screen.clone()).unwrap(), frame.delay.into())
    });
    frames.collect()
}

/// A win that retraces a random walk away from the solved board.
fn win(size: &str, slides: usize, award: Award) -> Win {
    let (mut start, mut taps, mut random) = (Board::solved(size.parse().unwrap()), Vec::new(), noise());
    while taps.len() < slides {
        let gap = start.gap();
        if start.slide_from(usize::from(random()) % start.size().cells()).is_some() {
            taps.push(gap);
        }
    }
    taps.reverse();
    Win { start, taps, award }
}

fn noise() -> impl FnMut() -> u8 {
    let mut state = 1u32;
    move || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 24) as u8
    }
}

#[test]
fn a_film_shows_every_board_of_the_win_in_turn_and_then_its_stars() {
    let win = win("3x3", 6, Award::Stars(2));
    let greys = drawn(300, 300, |x, y| [(80 + 20 * (y / 100 * 3 + x / 100)) as u8; 4]);
    let frames = played(&film(&win, Some(&greys), None).unwrap());
    // The tray is darker than any tile.
    let board_in = |frame: &Picture| -> Vec<u8> {
        let grey = |cell: u32| pixel(frame, 96 + cell % 3 * 144, 94 + cell / 3 * 144).unwrap()[1];
        (0..9).map(|cell| grey(cell).saturating_sub(50) / 20).collect()
    };
    let mut shown = frames[1..].iter().map(|(frame, _)| board_in(frame));
    let mut board = win.start.clone();
    assert_eq!(shown.next().unwrap(), board.tiles());
    for &cell in &win.taps {
        board.slide_from(cell);
        assert!(shown.any(|tiles| tiles == board.tiles()), "{board}");
    }

    let gold = |frame: &Picture| [171, 240, 309].map(|x| pixel(frame, x, 508).unwrap()[2] < 100);
    let ending = &frames.last().unwrap().0;
    assert_eq!(board_in(ending), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    assert_eq!((gold(&frames[1].0), gold(ending)), ([false; 3], [true, true, false]));
    assert!(frames[0].0.pixels() == ending.pixels(), "a still of the film shows its ending");
}

#[test]
fn an_answer_ends_with_a_heart_over_all_of_its_words_and_never_shows_a_star() {
    let mut caption = Caption::blank((448, 151));
    caption.put(0, 150, [42, 36, 32, 255]);
    let frames = played(&film(&win("3x3", 6, Award::Heart), None, Some(&caption)).unwrap());
    let below = |frame: &Picture| [171, 240, 309].map(|x| pixel(frame, x, 508).unwrap());
    let (cream, red) = ([247, 243, 238, 255], [217, 72, 43, 255]);
    let ending = &frames.last().unwrap().0;
    assert_eq!((below(&frames[1].0), below(ending)), ([cream; 3], [cream, red, cream]));
    assert_eq!(pixel(ending, 16, 544 + 150), Some([42, 36, 32, 255]));
    assert_eq!(ending.dimensions().1 % 2, 0);
    assert!(frames[0].0.pixels() == ending.pixels(), "a still of the film shows its ending");
}

#[test]
fn an_emoji_keeps_a_colour_that_the_photo_lacks() {
    let (mut caption, yellow) = (Caption::blank((448, 40)), [255, 204, 50, 255]);
    (0..24 * 24).for_each(|at| caption.put(at % 24, at / 24, yellow));
    let sea = drawn(300, 300, |x, y| [0, (x / 2) as u8, (100 + y / 2) as u8, 255]);
    let frames = played(&film(&win("3x3", 1, Award::Heart), Some(&sea), Some(&caption)).unwrap());
    let shown = pixel(&frames[0].0, 16 + 12, 544 + 12).unwrap();
    assert!(shown.iter().zip(yellow).all(|(shown, true_value)| shown.abs_diff(true_value) < 40), "{shown:?}");
}

#[test]
fn any_win_lasts_at_most_six_seconds_in_under_three_megabytes() {
    for (size, slides) in
        [("3x3", 1), ("4x4", 80), ("3x4", 400), ("10x3", 0), ("3x10", 30), ("10x10", 20_000)]
    {
        let win = win(size, slides, if slides > 100 { Award::Heart } else { Award::Stars(3) });
        // Nothing packs worse than noise.
        let mut random = noise();
        let pixels = (0..430 * 430).map(|_| [random(), random(), random(), 255]).collect();
        let picture = Picture::from_pixels(430, 430, pixels).unwrap();
        for picture in [Some(&picture), None] {
            let gif = film(&win, picture, None).unwrap();
            let times: Vec<_> = played(&gif).into_iter().map(|(_, time)| time).collect();
            assert!(gif.len() < 3_000_000, "{size}: {} bytes", gif.len());
            assert!(times.iter().sum::<u32>() <= 600, "{size}: {times:?}");
            // Browsers stretch a shorter frame to a tenth of a second.
            assert!(times.iter().all(|&time| time >= 2), "{size}: {times:?}");
        }
    }
}
