use std::{
    panic::resume_unwind,
    path::{Path, PathBuf},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
};

use photoslide_challenge::{Caption, Challenge, ChallengeError, InSet, MAX_PARTS, SetTag};
use photoslide_photo::Job;
use photoslide_puzzle::plain;

use crate::{
    Outcome,
    caption::Letterer,
    card::{Options, SITE},
    files::{keep_source, warn_of_stale, write_all_or_none},
    frame::framed,
};

/// Each holds a decoded photo.
const MOST_THREADS: usize = 4;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a card for each photo, which sort themselves into the set when they are opened
    Make(Make),
}

#[derive(clap::Args)]
pub struct Make {
    /// Up to 30 photos in order, each framed as the game would frame it
    #[arg(required = true, value_name = "PHOTO")]
    photos: Vec<PathBuf>,
    /// The set's name
    #[arg(long, allow_hyphen_values = true)]
    name: String,
    #[command(flatten)]
    card: Options,
    /// The folder for 01.jpg onwards, made if missing
    #[arg(long)]
    out: PathBuf,
}

pub fn run(Command::Make(Make { photos, name, card, out }): &Command) -> Outcome {
    let parts = u8::try_from(photos.len()).ok().filter(|&parts| parts <= MAX_PARTS);
    let parts = parts.ok_or_else(|| format!("{}, not {}", ChallengeError::BadPart, photos.len()))?;
    let (id, name) = (SetTag(rand::random()), plain(name));
    if name.is_empty() {
        return Err("the set's name (--name) is empty".into());
    }
    let mut letterer = Letterer::new(&card.language);
    let mut plans = Vec::new();
    for (part, photo) in (1..).zip(photos) {
        let challenge =
            card.challenge(rand::random(), Some(InSet { id, name: name.clone(), part, parts }))?;
        let caption = letterer.as_mut().and_then(|letterer| letterer.caption(&challenge));
        plans.push((photo, challenge, caption));
    }
    let cards = in_parallel(&plans, |(photo, challenge, caption)| {
        draw(photo, challenge, caption.as_ref()).map_err(|error| format!("{}: {error}", photo.display()))
    })?;
    let files: Vec<_> = (1..).map(|part| out.join(card_name(part))).zip(cards).collect();
    photos.iter().try_for_each(|photo| keep_source(photo, &files))?;
    write_all_or_none(out, &files).map_err(|error| format!("cannot write to {}: {error}", out.display()))?;
    warn_of_stale(out, (parts + 1..=MAX_PARTS).map(card_name), "set");
    Ok(())
}

fn card_name(part: u8) -> String {
    format!("{part:02}.jpg")
}

fn draw(photo: &Path, challenge: &Challenge, caption: Option<&Caption>) -> Result<Vec<u8>, ChallengeError> {
    let size = challenge.board.size();
    let (photo, crop) = framed(photo, size)?;
    Ok(photoslide_challenge::make(challenge, &photo.cut(crop, size, &Job::default())?, caption, SITE)?.jpeg())
}

/// Gives the results in the items' order, or the first item's error. Nothing is begun after a failure.
fn in_parallel<Item: Sync, Made: Send>(
    items: &[Item],
    work: impl Fn(&Item) -> Result<Made, String> + Sync,
) -> Result<Vec<Made>, String> {
    let next = AtomicUsize::new(0);
    let take_one = || {
        let index = next.fetch_add(1, Relaxed);
        Some((index, work(items.get(index)?).inspect_err(|_| next.store(items.len(), Relaxed))))
    };
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    let mut results: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> =
            (0..threads).map(|_| scope.spawn(|| Vec::from_iter(std::iter::from_fn(take_one)))).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().unwrap_or_else(|panic| resume_unwind(panic)))
            .collect()
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
