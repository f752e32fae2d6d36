use photoslide_puzzle::{Board, Level, Size};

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

#[test]
fn a_seed_gives_the_same_board_at_each_level_on_every_platform_and_release() {
    let shuffled = |size: &str, level| Board::shuffled_at(size.parse().unwrap(), level, 1).to_string();
    assert_eq!(
        [
            shuffled("3", Level::Gentle),
            shuffled("3", Level::Medium),
            shuffled("4x5", Level::Gentle),
            shuffled("4x5", Level::Medium)
        ],
        [
            "1 0 6/4 3 8/7 2 5",
            "1 6 8/4 3 5/7 0 2",
            "1 2 3 4/9 5 7 8/13 6 10 12/0 17 11 16/18 14 15 19",
            "9 1 8 5/4 0 7 3/2 13 6 12/18 17 10 19/14 15 16 11"
        ]
    );
    assert_eq!(shuffled("4x5", Level::Full), Board::shuffled("4x5".parse().unwrap(), 1).to_string());
}

#[test]
fn every_size_has_gentle_shuffles_that_are_near_and_medium_ones_that_are_further() {
    for (columns, rows) in (3..=10).flat_map(|columns| (3..=10).map(move |rows| (columns, rows))) {
        let (size, side) = (Size::new(columns, rows).unwrap(), columns.min(rows) as u32);
        for seed in 0..20 {
            let distance = |level| Board::shuffled_at(size, level, seed).distance().0;
            assert!((4..=3 * side).contains(&distance(Level::Gentle)), "{size} {seed}");
            assert!(distance(Level::Medium) > 3 * side, "{size} {seed}");
        }
    }
}

#[test]
fn levels_are_read_by_name() {
    assert_eq!(["gentle", "medium", "full"].map(|name| name.parse::<Level>().unwrap()), Level::ALL);
    assert!("hard".parse::<Level>().is_err());
}
