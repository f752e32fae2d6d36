use photoslide_puzzle::{Board, Size};

fn shuffles(size: &str, count: u64) -> impl Iterator<Item = Board> {
    let size: Size = size.parse().unwrap();
    (0..count).map(move |seed| Board::shuffled(size, seed))
}

#[test]
fn a_seed_gives_the_same_board_on_every_platform_and_release() {
    let shuffled = |size: &str, seed| Board::shuffled(size.parse().unwrap(), seed).to_string();
    assert_eq!(shuffled("3", 0), "5 6 8/3 0 4/7 2 1");
    assert_eq!(shuffled("4x5", 1), "18 8 15 6/4 9 16 12/10 17 7 14/5 13 2 19/1 11 3 0");
    assert_eq!(shuffled("4x5", 2), "3 4 8 15/13 16 6 7/12 5 11 19/17 0 1 14/2 10 9 18");
}

#[test]
fn every_tile_is_as_likely_in_every_cell() {
    let (cells, count) = (12, 24_000);
    let mut seen = vec![0.0; cells * cells];
    for board in shuffles("3x4", count) {
        board
            .tiles()
            .iter()
            .enumerate()
            .for_each(|(cell, &tile)| seen[cell * cells + usize::from(tile)] += 1.0);
    }
    let expected = count as f64 / cells as f64;
    let chi_squared: f64 = seen.iter().map(|seen: &f64| (seen - expected).powi(2) / expected).sum();
    // Uniform draws give 132 with a standard deviation of 17.
    assert!(chi_squared < 190.0, "{chi_squared}");
}

#[test]
fn tiles_at_6x6_are_as_far_from_home_as_in_a_random_permutation() {
    let mean = shuffles("6", 2000).map(|board| f64::from(board.distance().0)).sum::<f64>() / 2000.0;
    assert!((mean - 135.0).abs() < 1.0, "{mean}");
}

#[test]
fn no_shuffle_is_nearly_solved() {
    assert!(shuffles("3", 20_000).all(|board| board.distance().0 >= 6));
}
