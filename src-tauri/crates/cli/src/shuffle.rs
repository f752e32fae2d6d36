use std::io::{self, BufWriter, Write};

use photoslide_puzzle::{Board, Level, Size};

use crate::Outcome;

#[derive(clap::Args)]
pub struct Arguments {
    /// Columns by rows, 3 to 10 each: 4 or 4x5
    #[arg(long)]
    size: Size,
    /// How far from solved: gentle, medium or full
    #[arg(long, default_value_t = Level::Full)]
    level: Level,
    /// Gives the same boards everywhere; later boards take the following seeds [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// How many boards to print, one a line
    #[arg(long, default_value_t = 1)]
    count: u64,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let first_seed = arguments.seed.unwrap_or_else(rand::random);
    let mut out = BufWriter::new(io::stdout().lock());
    for index in 0..arguments.count {
        let seed = first_seed.wrapping_add(index);
        writeln!(out, "{}", Board::shuffled_at(arguments.size, arguments.level, seed))?;
    }
    Ok(out.flush()?)
}
