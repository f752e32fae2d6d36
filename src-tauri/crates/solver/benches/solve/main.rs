//! `cargo bench -p photoslide-solver -- [FOLDER]` prints the solver's figures at its default budget.
//!
//! FOLDER holds `.tsv` files of a header and then a board and its published length on each line.
//! Seeded shuffles stand in for them when there is no folder, and always cover the large sizes.
//! With `--coach`, it measures only the coach and the review.

mod help;

use std::{
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
    process::ExitCode,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use photoslide_puzzle::{Board, Size};
use photoslide_solver::{Options, par, solve};

/// Columns, rows and how many boards.
const SMALL_SHUFFLES: [(usize, usize, u64); 4] = [(4, 4, 200), (4, 5, 10), (5, 5, 20), (6, 6, 20)];
const OTHER_SHUFFLES: [(usize, usize, u64); 4] = [(3, 3, 1000), (7, 7, 20), (8, 8, 20), (10, 10, 20)];

struct Set {
    name: String,
    boards: Vec<Board>,
    /// The sum of the published lengths.
    published: Option<u32>,
}

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("solver benchmark: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run() -> Result<(), Box<dyn Error>> {
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if !env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    if env::args().any(|argument| argument == "--coach") {
        return help::measure();
    }
    let mut sets = match env::args().skip(1).find(|argument| !argument.starts_with("--")) {
        Some(folder) => read_folder(&folder).map_err(|error| format!("{folder}: {error}"))?,
        None => SMALL_SHUFFLES.into_iter().map(shuffles).collect::<Result<_, _>>()?,
    };
    sets.extend(OTHER_SHUFFLES.into_iter().map(shuffles).collect::<Result<Vec<_>, _>>()?);
    sets.sort_by_key(|set| set.boards[0].size().cells());
    let options = Options::default();
    println!("Solver: {:?}, {} threads\n", options.budget, options.threads);
    println!(
        "| Boards | Count | Proven | Mean moves | Extra a tile | x published | Median ms | Worst ms | M nodes/s | Peak MB |"
    );
    println!("| --- | --: | --: | --: | --: | --: | --: | --: | --: | --: |");
    sets.iter().try_for_each(|set| measure(set, &options))?;
    let board = Board::shuffled(Size::new(10, 10)?, 0);
    let started = Instant::now();
    par(&board, &AtomicBool::new(false));
    println!("\nPar at 10x10: {:.0?}", started.elapsed());
    println!("From a late cancel to the answer at 10x10: {:.1?}", cancel_delay(&board, &options));
    help::measure()
}

/// Late in the budget there is the most to trace back and to free.
fn cancel_delay(board: &Board, options: &Options) -> Duration {
    let cancel = AtomicBool::new(false);
    let cancelled = thread::scope(|scope| {
        scope.spawn(|| solve(board, options, &cancel));
        thread::sleep(Duration::from_millis(800));
        cancel.store(true, Ordering::Relaxed);
        Instant::now()
    });
    cancelled.elapsed()
}

fn shuffles((columns, rows, count): (usize, usize, u64)) -> Result<Set, Box<dyn Error>> {
    let size = Size::new(columns, rows)?;
    let boards = (0..count).map(|seed| Board::shuffled(size, seed)).collect();
    Ok(Set { name: format!("shuffled-{size}"), boards, published: None })
}

fn read_folder(folder: &str) -> Result<Vec<Set>, Box<dyn Error>> {
    // Cargo starts benchmarks in the crate's folder, but paths are typed from the repository's root.
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..").join(folder);
    let mut files: Vec<PathBuf> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<_>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "tsv"));
    files.sort();
    if files.is_empty() {
        return Err("no .tsv files".into());
    }
    files.iter().map(|file| read_set(file)).collect()
}

fn read_set(file: &Path) -> Result<Set, Box<dyn Error>> {
    let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let read_line = |line: &str| -> Result<(Board, u32), Box<dyn Error>> {
        let (board, length) = line.split_once('\t').ok_or("expected a board, a tab and a length")?;
        Ok((board.parse()?, length.trim().parse()?))
    };
    let (mut boards, mut published) = (Vec::new(), 0);
    for (index, line) in
        fs::read_to_string(file)?.lines().enumerate().skip(1).filter(|(_, line)| !line.is_empty())
    {
        let (board, length) =
            read_line(line).map_err(|error| format!("{name}, line {}: {error}", index + 1))?;
        boards.push(board);
        published += length;
    }
    if boards.is_empty() {
        return Err(format!("{name} has no boards").into());
    }
    Ok(Set { name, boards, published: Some(published) })
}

fn measure(set: &Set, options: &Options) -> Result<(), Box<dyn Error>> {
    let is_peak_reset = reset_peak();
    let (mut times, mut moves, mut proven, mut nodes) = (Vec::new(), 0, 0, 0);
    for board in &set.boards {
        let started = Instant::now();
        let solution = solve(board, options, &AtomicBool::new(false));
        times.push(started.elapsed().as_secs_f64() * 1000.0);
        if !board.is_solved_by(&solution.path) {
            return Err(format!("{} does not solve {board}", solution.path).into());
        }
        moves += solution.path.moves().0;
        proven += u32::from(solution.optimal);
        nodes += solution.nodes;
    }
    times.sort_by(f64::total_cmp);
    let count = times.len();
    // Moves beyond the Manhattan distance, for each tile, vary far less between boards than the length does.
    let distance: u32 = set.boards.iter().map(|board| board.distance().0).sum();
    let tiles: usize = set.boards.iter().map(|board| board.size().cells() - 1).sum();
    let ratio = set.published.map(|published| format!("{:.3}", f64::from(moves) / f64::from(published)));
    let peak = peak_megabytes().filter(|_| is_peak_reset).map(|peak| peak.to_string());
    println!(
        "| {} | {count} | {proven} | {:.1} | {:.2} | {} | {:.2} | {:.2} | {:.1} | {} |",
        set.name,
        f64::from(moves) / count as f64,
        f64::from(moves - distance) / tiles as f64,
        ratio.as_deref().unwrap_or("-"),
        times[(count - 1) / 2].midpoint(times[count / 2]),
        times[count - 1],
        nodes as f64 / times.iter().sum::<f64>() / 1000.0,
        peak.as_deref().unwrap_or("-"),
    );
    Ok(())
}

fn reset_peak() -> bool {
    fs::write("/proc/self/clear_refs", "5").is_ok()
}

/// The whole process's peak resident memory, tables included. Only Linux reports it.
fn peak_megabytes() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<u64>().ok()? * 1024 / 1_000_000)
}
