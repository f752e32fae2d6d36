mod attempts;
mod boards;
mod daily;
mod notation;
mod shuffles;
mod typed;

use photoslide_puzzle::{Board, Size};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

fn seeded() -> Config {
    Config { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn any_board() -> impl Strategy<Value = Board> {
    (3..=10usize, 3..=10usize, any::<u64>())
        .prop_map(|(columns, rows, seed)| Board::shuffled(Size::new(columns, rows).unwrap(), seed))
}

fn any_taps() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..110usize, 0..300)
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}
