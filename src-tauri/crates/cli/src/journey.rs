use std::io::{self, Write};

use crate::Outcome;

pub fn run() -> Outcome {
    let mut out = io::stdout().lock();
    Ok(photoslide_journey::steps().iter().try_for_each(|step| writeln!(out, "{}", step.board))?)
}
