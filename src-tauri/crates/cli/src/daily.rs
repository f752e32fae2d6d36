use std::io::{self, Write};

use chrono::{Datelike, Local};
use photoslide_puzzle::{Daily, Date};

use crate::Outcome;

#[derive(clap::Args)]
pub struct Arguments {
    /// Such as 2027-01-31 [default: today, in this computer's time zone]
    #[arg(long)]
    date: Option<Date>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let date = arguments.date.or_else(today).ok_or("this computer's clock is outside the years 1 to 9999")?;
    Ok(writeln!(io::stdout(), "{}", Daily::of(date).board())?)
}

fn today() -> Option<Date> {
    let now = Local::now();
    Date::new(now.year(), now.month(), now.day())
}
