use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
};

use photoslide_challenge::{Challenge, ChallengeError, Received};
use photoslide_photo::{Job, Photo};
use photoslide_puzzle::{Board, Level};
use serde::Serialize;

use crate::{
    Outcome,
    caption::Letterer,
    card::{Options, SITE},
    files::{keep_source, write_all_or_none},
    slice::centre_crop,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a picture of shuffled tiles that any chat app can carry
    Make(Make),
    /// Restore the puzzle from a challenge picture
    Read(Read),
}

#[derive(clap::Args)]
pub struct Make {
    /// The photo, whose centre is used
    photo: PathBuf,
    #[command(flatten)]
    card: Options,
    /// Gives the board that `shuffle` gives [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// The JPEG file to write
    #[arg(long)]
    out: PathBuf,
}

#[derive(clap::Args)]
pub struct Read {
    /// A challenge, or a screenshot of one
    picture: PathBuf,
    /// The folder for board.jpg, made if missing
    #[arg(long)]
    out: PathBuf,
    /// Print all that the challenge carries as JSON, not just its board
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    board: &'a Board,
    from: &'a str,
    note: &'a str,
    id: &'a str,
    level: Option<Level>,
    moves: Option<u32>,
    time_ms: Option<u32>,
    assisted: Option<bool>,
    set: Option<SetReport<'a>>,
}

#[derive(Serialize)]
struct SetReport<'a> {
    id: String,
    name: &'a str,
    part: u8,
    parts: u8,
}

pub fn run(command: &Command) -> Outcome {
    match command {
        Command::Make(arguments) => make(arguments),
        Command::Read(arguments) => read(arguments),
    }
}

fn make(Make { photo, card, seed, out }: &Make) -> Outcome {
    let picture = centre_crop(photo, card.size).map_err(|error| format!("{}: {error}", photo.display()))?;
    let challenge = card.challenge(seed.unwrap_or_else(rand::random), None)?;
    let caption = Letterer::new(&card.language).and_then(|mut letterer| letterer.caption(&challenge));
    write(out, photoslide_challenge::make(&challenge, &picture, caption.as_ref(), SITE)?.jpeg(), photo)
}

fn read(Read { picture, out, json }: &Read) -> Outcome {
    let received = restore(picture).map_err(|error| format!("{}: {error}", picture.display()))?;
    write(&out.join("board.jpg"), received.picture.jpeg(), picture)?;
    let Challenge { board, level, from, note, to_beat, set } = &received.challenge;
    let report = Report {
        board,
        from,
        note,
        id: &received.id,
        level: *level,
        moves: to_beat.map(|score| score.moves),
        time_ms: to_beat.map(|score| score.time_ms),
        assisted: to_beat.map(|score| score.assisted),
        set: set.as_ref().map(|set| SetReport {
            id: set.id.to_string(),
            name: &set.name,
            part: set.part,
            parts: set.parts,
        }),
    };
    let line = if *json { serde_json::to_string(&report)? } else { board.to_string() };
    Ok(writeln!(io::stdout(), "{line}")?)
}

fn restore(picture: &Path) -> Result<Received, ChallengeError> {
    let file = File::open(picture).map_err(photoslide_photo::PhotoError::from)?;
    photoslide_challenge::read(&Photo::read(file)?, &Job::default())
}

fn write(path: &Path, jpeg: Vec<u8>, source: &Path) -> Outcome {
    let files = [(path.to_owned(), jpeg)];
    keep_source(source, &files)?;
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    write_all_or_none(folder, &files)
        .map_err(|error| format!("cannot write to {}: {error}", path.display()).into())
}
