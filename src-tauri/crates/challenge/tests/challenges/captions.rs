use photoslide_challenge::{Caption, make};

use crate::support::*;

fn png(side: u32, colour: png::ColorType, pixel: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(colour);
    encoder.write_header().unwrap().write_image_data(&pixel.repeat((side * side) as usize)).unwrap();
    file
}

#[test]
fn a_caption_stays_in_its_place_beside_the_code() {
    let sent = challenge("4x4");
    let picture = cut(HARBOUR, sent.board.size());
    for (colour, black) in [(png::ColorType::Rgba, &[0, 0, 0, 255][..]), (png::ColorType::Grayscale, &[0])] {
        let caption = Caption::from_png(&png(1000, colour, black)).unwrap();
        let card = make(&sent, &picture, Some(&caption), None).unwrap();
        let bottom = card.dimensions().1 - 40;
        let reds =
            [(528, bottom - 440), (1239, bottom - 1), (527, bottom - 1), (1240, bottom - 1), (1239, bottom)]
                .map(|(x, y)| pixel(&card, x, y).unwrap()[0]);
        assert_eq!(reds, [0, 0, 217, 217, 217]);
        assert_eq!(read(squeezed(card.jpeg(), 960, 70)).unwrap().challenge, sent);
    }
}

#[test]
fn only_a_small_png_is_a_caption() {
    assert!(Caption::from_png(HARBOUR).is_err());
    assert!(Caption::from_png(&png(1025, png::ColorType::Grayscale, &[0])).is_err());
}
