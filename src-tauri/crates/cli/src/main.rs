//! The `photoslide` command.

mod caption;
mod card;
mod challenge;
mod daily;
mod files;
mod frame;
mod journey;
mod set;
mod shuffle;
mod slice;
mod solve;

use std::{error::Error, io, process::ExitCode};

use clap::Parser;

/// What a subcommand returns. The error's text is the one line that the user reads.
type Outcome = Result<(), Box<dyn Error>>;

const BAD_INPUT: u8 = 2;

/// Shuffles, solves and slices sliding photo puzzles.
#[derive(Parser)]
#[command(name = "photoslide", version)]
enum Command {
    /// Make or read a picture that carries a puzzle
    #[command(subcommand)]
    Challenge(challenge::Command),
    /// Print the daily puzzle
    Daily(daily::Arguments),
    /// Print the part of a photo that the game would choose for a board
    Frame(frame::Arguments),
    /// Print every step of the journey, in order
    Journey,
    /// Make cards that carry a set of photos
    #[command(subcommand)]
    Set(set::Command),
    /// Print shuffled, solvable boards
    Shuffle(shuffle::Arguments),
    /// Cut the centre of a photo into a board and its tiles
    Slice(slice::Arguments),
    /// Print a solution for each board
    Solve(solve::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Command::try_parse() {
        Ok(Command::Challenge(command)) => challenge::run(&command),
        Ok(Command::Daily(arguments)) => daily::run(&arguments),
        Ok(Command::Frame(arguments)) => frame::run(&arguments),
        Ok(Command::Journey) => journey::run(),
        Ok(Command::Set(command)) => set::run(&command),
        Ok(Command::Shuffle(arguments)) => shuffle::run(&arguments),
        Ok(Command::Slice(arguments)) => slice::run(&arguments),
        Ok(Command::Solve(arguments)) => solve::run(&arguments),
        Err(error) if is_help(&error) => error.exit(),
        Err(error) => Err(cause(&error).into()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if reader_left(error.as_ref()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("photoslide: {}", error.to_string().replace(char::is_control, " "));
            ExitCode::from(BAD_INPUT)
        }
    }
}

fn is_help(error: &clap::Error) -> bool {
    !error.use_stderr() || error.kind() == clap::error::ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
}

/// Clap's first paragraph on one line, without the usage text that follows it.
fn cause(error: &clap::Error) -> String {
    let text = error.to_string();
    let paragraph = text.split("\n\n").next().unwrap_or_default();
    paragraph.trim_start_matches("error:").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// As in `photoslide shuffle --count 1000 | head -1`, which is no failure.
fn reader_left(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
