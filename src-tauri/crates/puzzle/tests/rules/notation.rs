use photoslide_puzzle::{Board, Moves, Path, Size, SlideCount};
use proptest::prelude::*;

use crate::{any_board, any_taps, board, seeded};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_is_written_reads_back(mut board in any_board(), taps in any_taps()) {
        let log = Path::from(taps.into_iter().filter_map(|cell| board.slide_from(cell)).collect::<Vec<_>>());
        prop_assert_eq!(log.to_string().parse(), Ok(log));
        prop_assert_eq!(board.size().to_string().parse(), Ok(board.size()));
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }
}

#[test]
fn boards_are_read_as_people_type_them() {
    let typed = [
        "1,2,3/4,5,6/0,7,8",
        "1 2 3 4 5 6 0 7 8",
        "\u{feff} 1  2\t3 / 4 5 6 / _ 7 8 \r\n",
        "1 2 3\n4 5 6\n0 7 8",
    ];
    for text in typed {
        assert_eq!(board(text).tiles(), [1, 2, 3, 4, 5, 6, 0, 7, 8]);
    }
}

#[test]
fn a_bad_board_is_refused_with_its_cause() {
    for (text, cause) in [
        (" ", "empty"),
        ("cat", "\"cat\" is not a tile"),
        ("2 1 3/4 5 6/7 8 0", "unsolvable"),
        ("1 1 3/4 5 6/7 8 0", "tile 1 appears twice and tile 2 is missing"),
        ("1 2 3/4 5/6 7 8 0", "row 2 has 2 tiles"),
        ("1 2 3/4 5 6/7 8 9", "tile 9 is too high"),
        ("1 2 3/4 5 6/7 8 256", "tile 256 is too high"),
        ("1 2/3 0", "not 2x2"),
        ("1 2 3 4 5 6 7 8 9 0", "10 tiles do not make a square"),
    ] {
        let message = text.parse::<Board>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn a_path_counts_moves_and_slides() {
    let path: Path = "R2D3L".parse().unwrap();
    assert_eq!((path.moves(), path.slide_count()), (Moves(6), SlideCount(3)));
    assert!(["R0", "2", "R12", "X"].iter().all(|text| text.parse::<Path>().is_err()));
}

#[test]
fn sizes_are_columns_by_rows() {
    let size: Size = "4x5".parse().unwrap();
    assert_eq!((size.columns(), size.rows()), (4, 5));
    assert!(["2", "11", "4x", "x", "4x5x6", "-4"].iter().all(|text| text.parse::<Size>().is_err()));
}
