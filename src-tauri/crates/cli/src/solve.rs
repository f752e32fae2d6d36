use std::{
    error::Error,
    io::{self, Read, Write},
    num::NonZeroUsize,
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use photoslide_puzzle::{Board, Moves, Path, SlideCount};
use photoslide_solver::{Budget, Goal, Options, coach, human, solve};

use crate::Outcome;

/// Of standard input: over a million 4x4 boards.
const MOST_MEGABYTES: u64 = 64;

#[derive(clap::Args)]
pub struct Arguments {
    /// Such as "1 2 3/4 5 6/0 7 8" [default: one board a line from standard input]
    board: Option<String>,
    /// Wall time for each board
    #[arg(long, default_value_t = 1000)]
    budget_ms: u64,
    /// The most threads to use [default: one a core, up to 4]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    /// What to have few of
    #[arg(long, value_enum, default_value_t = Metric::Moves)]
    metric: Metric,
    /// How to solve
    #[arg(long, value_enum, default_value_t = Method::Short)]
    method: Method,
    /// Print a line of JSON for each board
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Metric {
    /// Single tiles going one cell
    Moves,
    /// Taps, each of which may push several tiles
    Slides,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Method {
    /// The shortest solution found within the budget
    Short,
    /// The top row and the left column, repeated
    Human,
    /// Row by row, in the named steps that people are taught
    Coach,
}

#[derive(serde::Serialize)]
struct Answer {
    solution: Path,
    moves: Moves,
    slides: SlideCount,
    optimal: bool,
    ms: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Step>>,
}

#[derive(serde::Serialize)]
struct Step {
    kind: coach::Kind,
    stage: &'static str,
    tile: u8,
    cell: usize,
    solution: Path,
    keep: Vec<u8>,
    arrows: bool,
}

impl From<coach::Step> for Step {
    fn from(step: coach::Step) -> Self {
        let stage = match step.goal {
            Goal::Row(_) => "row",
            Goal::Column(_) => "lastTwoRows",
            Goal::Finish => "lastCorner",
        };
        let coach::Step { kind, tile, cell, keep, path: solution, .. } = step;
        Self { kind, stage, tile, cell, solution, keep, arrows: kind.needs_arrows() }
    }
}

pub fn run(arguments: &Arguments) -> Outcome {
    // Every line is read first, so that bad input leaves no partial output.
    let boards = match &arguments.board {
        Some(text) => vec![Board::read(text)?],
        None => read_boards(io::stdin().lock())?,
    };
    let options = Options {
        budget: Budget::Time(Duration::from_millis(arguments.budget_ms)),
        threads: arguments.threads.unwrap_or_else(|| Options::default().threads),
        metric: match arguments.metric {
            Metric::Moves => photoslide_solver::Metric::Moves,
            Metric::Slides => photoslide_solver::Metric::Slides,
        },
    };
    let mut out = io::stdout().lock();
    for board in &boards {
        let answer = answer(board, arguments.method, &options);
        let line = if arguments.json { serde_json::to_string(&answer)? } else { describe(&answer) };
        writeln!(out, "{line}")?;
    }
    Ok(())
}

fn read_boards(input: impl Read) -> Result<Vec<Board>, Box<dyn Error>> {
    let (mut bytes, limit) = (Vec::new(), MOST_MEGABYTES << 20);
    let read = input.take(limit + 1).read_to_end(&mut bytes);
    if read.map_err(|error| format!("cannot read standard input: {error}"))? as u64 > limit {
        return Err(format!("standard input is over the limit of {MOST_MEGABYTES} MB").into());
    }
    // A byte-order mark overrides UTF-8, which lets in the UTF-16 that Windows PowerShell's `>` writes.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let boards = Board::read_each(&text).map_err(|(line, error)| format!("line {line}: {error}"))?;
    if boards.is_empty() {
        return Err("no board on standard input: write one a line, like 1 2 3/4 5 6/7 8 0".into());
    }
    Ok(boards)
}

fn answer(board: &Board, method: Method, options: &Options) -> Answer {
    let started = Instant::now();
    let mut steps = None;
    let (solution, optimal) = match method {
        Method::Short => {
            let solution = solve(board, options, &AtomicBool::new(false));
            (solution.path, solution.optimal)
        }
        Method::Human => {
            (human(board).iter().flat_map(|stage| stage.path.slides()).copied().collect(), board.is_solved())
        }
        Method::Coach => {
            let steps = steps.insert(coach::steps(board).into_iter().map(Step::from).collect::<Vec<_>>());
            (steps.iter().flat_map(|step| step.solution.slides()).copied().collect(), board.is_solved())
        }
    };
    let ms = started.elapsed().as_micros() as f64 / 1000.0;
    Answer { moves: solution.moves(), slides: solution.slide_count(), solution, optimal, ms, steps }
}

fn describe(answer: &Answer) -> String {
    if answer.moves == Moves(0) {
        return "already solved".into();
    }
    let count = |count: u32, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let (moves, slides) = (count(answer.moves.0, "move"), count(answer.slides.0, "slide"));
    let proof = if answer.optimal { ", proven shortest" } else { "" };
    format!("{} ({moves} in {slides}{proof})", answer.solution)
}
