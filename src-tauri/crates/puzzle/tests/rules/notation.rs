use photoslide_puzzle::{Moves, Path, Size, SlideCount};
use proptest::prelude::*;

use crate::{any_board, any_taps, seeded};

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
