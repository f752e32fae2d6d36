use photoslide_puzzle::Size;

use super::*;
use crate::{
    heads::Head,
    regions::{area, overlap},
};

const WALL: [u8; 4] = [220, 215, 205, 0];

fn patchwork(x: u32, y: u32) -> [u8; 4] {
    (x / 24 * 7919 + y / 24 * 104_729).wrapping_mul(2_654_435_761).to_be_bytes()
}

fn picture(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Picture {
    let pixels = (0..width * height).map(|at| pixel(at % width, at / width));
    Picture::from_pixels(width, height, pixels.collect()).unwrap()
}

fn head(left: f64, top: f64) -> Head {
    Head { face: Region { left, top, width: 50.0, height: 50.0 }, weight: 1.0 }
}

fn holds(frame: Region, region: Region) -> bool {
    area(overlap(frame, region)) > area(region) - 1e-3
}

/// What a board shows of a picture that frames itself.
fn board(picture: &Picture, heads: &[Head], (columns, rows): (usize, usize)) -> Region {
    let (photo, size) = (picture.dimensions(), Size::new(columns, rows).unwrap());
    let (crop, at) = Scene::new(picture, heads.to_vec()).frame(shape_of(photo));
    let frame = Frame { focus: Some(Focus { photo, at }), ..Frame::moved(crop, shape_of(photo), None) };
    frame.crop_for(size).frame(photo, size)
}

#[test]
fn heads_are_whole_in_every_shape_wherever_they_are() {
    for (width, height, heads) in [
        (360, 640, vec![head(150.0, 30.0)]),
        (360, 640, vec![head(60.0, 450.0), head(220.0, 560.0)]),
        (640, 400, vec![head(15.0, 100.0), head(180.0, 160.0)]),
    ] {
        for size in [(3, 3), (3, 4), (4, 3), (5, 6), (9, 8)] {
            let board = board(&picture(width, height, patchwork), &heads, size);
            assert!(heads.iter().all(|head| holds(board, head.outline(0.0))), "{board:?}");
        }
    }
}

#[test]
fn a_face_is_kept_from_under_the_gap() {
    let board = board(&picture(640, 400, patchwork), &[head(410.0, 330.0)], (4, 4));
    assert!(board.left + board.width * 0.75 >= 455.0, "{board:?}");
}

#[test]
fn the_top_of_a_tall_figure_is_kept_though_no_face_is_found() {
    let figure =
        picture(296, 640, |x, y| if (100..200).contains(&x) && y >= 24 { patchwork(x, y) } else { WALL });
    assert!(board(&figure, &[], (4, 4)).top <= 24.0);
}

#[test]
fn a_pet_against_a_wall_is_brought_closer_though_there_is_a_skirting_board_and_a_full_picture_is_not() {
    let room = picture(640, 480, |x, y| match (x, y) {
        (400..560, 260..420) => patchwork(x, y),
        (_, 376..392) => [90, 60, 40, 0],
        (_, 392..) => [170, 140, 100, 0],
        _ => WALL,
    });
    let pet = Region { left: 400.0, top: 260.0, width: 160.0, height: 160.0 };
    for size in [(4, 3), (4, 4)] {
        let board = board(&room, &[], size);
        assert!(board.height < 300.0 && holds(board, pet), "{board:?}");
    }
    assert_eq!(board(&picture(640, 480, patchwork), &[], (4, 3)).width, 640.0);
}

#[test]
#[ignore = "needs ../shared"]
fn a_face_is_found_in_the_same_place_whatever_the_pictures_size() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../../shared/people/1000.jpg");
    let photo = Photo::read(std::fs::File::open(path).unwrap()).unwrap();
    let small = photo.preview(LOOK_SIDE, &Default::default()).unwrap();
    let (width, height) = small.dimensions();
    let large = small.resized([0.0, 0.0, width.into(), height.into()], (2 * width, 2 * height)).unwrap();
    let [small, large] = [small, large].map(|picture| faces(&picture, FACE_MODEL).unwrap());
    assert!(
        small.iter().any(|&face| large.iter().any(|&other| area(overlap(face, other)) > area(face) / 2.0))
    );
}

#[test]
fn any_picture_gets_a_frame_however_small_or_blank() {
    for (width, height) in [(1, 1), (640, 1), (7, 640), (9, 9), (80, 80), (640, 81)] {
        let photo = Photo::from_jpeg(picture(width, height, |_, _| WALL).jpeg()).unwrap();
        let frame = choose(&photo, None, FACE_MODEL, &Job::default()).unwrap();
        assert_eq!(frame.crop.zoom, 1.0);
        let moved = Frame::moved(Crop { zoom: 8.0, ..frame.crop }, Shape::Portrait, Some(9));
        assert!(choose(&photo, Some(moved), FACE_MODEL, &Job::default()).unwrap().focus.is_some());
    }
}
