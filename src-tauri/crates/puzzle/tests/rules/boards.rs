use std::collections::HashSet;

use photoslide_puzzle::{Board, Moves, Path, Size};
use proptest::prelude::*;

use crate::{any_board, any_taps, board, seeded};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_slide_and_its_inverse_change_nothing(mut board in any_board(), taps in any_taps()) {
        for cell in taps {
            let before = board.clone();
            let slide = board.slide_from(cell);
            let mut back = board.clone();
            if let Some(slide) = slide {
                prop_assert_eq!(board.gap(), cell);
                back.apply(slide.inverse()).unwrap();
            }
            prop_assert_eq!(back, before);
        }
    }

    #[test]
    fn moves_add_up_to_the_tiles_that_changed_cell(start in any_board(), taps in any_taps()) {
        let (mut board, mut slides, mut changed) = (start.clone(), Vec::new(), 0);
        for cell in taps {
            let before = board.clone();
            slides.extend(board.slide_from(cell));
            changed += board.tiles().iter().zip(before.tiles()).filter(|&(a, b)| a != b && *a != 0).count();
        }
        prop_assert_eq!(Path::from(slides).moves(), Moves(changed as u32));
    }

    #[test]
    fn joining_slides_keeps_the_destination(start in any_board(), taps in any_taps()) {
        let mut end = start.clone();
        let joined: Path = taps.into_iter().filter_map(|cell| end.slide_from(cell)).collect();
        let mut board = start;
        board.follow(&joined).unwrap();
        prop_assert_eq!(board, end);
        for pair in joined.slides().windows(2) {
            prop_assert!(![pair[1].direction, pair[1].direction.opposite()].contains(&pair[0].direction));
        }
    }
}

#[test]
fn a_tap_pushes_the_whole_line() {
    let mut board = board("1 2 3/4 5 6/7 8 0");
    assert_eq!(board.slide_from(0), None);
    assert_eq!(board.slide_from(2).unwrap().to_string(), "D2");
    assert_eq!(board.to_string(), "1 2 0/4 5 3/7 8 6");
    assert_eq!((board.placed(), board.distance()), (6, Moves(2)));
    assert!(board.follow(&"D".parse().unwrap()).is_err());
}

#[test]
fn solvability_agrees_with_exhaustive_search_at_3x3() {
    let goal = [1u8, 2, 3, 4, 5, 6, 7, 8, 0];
    let (mut reached, mut open) = (HashSet::from([goal]), vec![goal]);
    while let Some(tiles) = open.pop() {
        let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
        for cell in
            (0..9usize).filter(|cell| (cell / 3).abs_diff(gap / 3) + (cell % 3).abs_diff(gap % 3) == 1)
        {
            let mut next = tiles;
            next.swap(cell, gap);
            if reached.insert(next) {
                open.push(next);
            }
        }
    }
    assert_eq!(reached.len(), 181_440);

    // One swap of two tiles maps the reachable half of all arrangements onto the other half.
    let size = Size::new(3, 3).unwrap();
    for tiles in reached {
        assert!(Board::new(size, &tiles).is_ok());
        let swapped = tiles.map(|tile| [0, 2, 1, 3, 4, 5, 6, 7, 8][usize::from(tile)]);
        assert!(Board::new(size, &swapped).is_err());
    }
}
