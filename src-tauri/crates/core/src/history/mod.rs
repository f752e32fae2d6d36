//! Games that have ended: the list of them, their replays, records, and the daily puzzle's calendar.

mod daily;
mod records;

use daily::{Day, calendar, start_daily};
use photoslide_store::{Store, Summary};
use records::{SizeRecord, records};

use crate::{
    Core, Fault, Reply,
    boundary::milliseconds,
    command::commands,
    games::{
        mode::Mode,
        score,
        snapshot::Snapshot,
        types::{Crop, Level, Size, Status},
    },
    library,
};

const PAGE: u32 = 40;

commands! {
    history(before: Option<String>) -> History;
    replay(game: u32) -> Replay;
    records() -> Vec<SizeRecord>;
    calendar(month: String) -> Vec<Day>;
    start_daily(date: String) -> Snapshot;
}

for_page! { Serialize:
    pub struct Ended {
        id: u32,
        /// Null if it has been deleted.
        picture: Option<String>,
        size: Size,
        mode: Mode,
        level: Option<Level>,
        status: Status,
        moves: u32,
        time_ms: u32,
        stars: Option<u8>,
        assisted: bool,
        /// Milliseconds since 1970.
        ended_at: f64,
    }

    pub struct History {
        /// Newest first.
        games: Vec<Ended>,
        /// What to pass as `before` for older games, if there are any.
        next: Option<String>,
    }

    pub struct Replay {
        id: u32,
        picture: String,
        picture_missing: bool,
        has_lookalikes: bool,
        crop: Crop,
        size: Size,
        mode: Mode,
        level: Option<Level>,
        status: Status,
        moves: u32,
        time_ms: u32,
        start: Vec<u8>,
        /// The cell that was tapped for each slide that was not undone.
        taps: Vec<usize>,
        /// The game's clock at each tap.
        times_ms: Vec<u32>,
        /// False if some of those times were not saved, and are spread evenly.
        timed: bool,
    }
}

async fn history(core: &Core, before: Option<String>) -> Reply<History> {
    let after = match before {
        Some(text) => Some(serde_json::from_str(&text).map_err(Fault::unexpected)?),
        None => None,
    };
    core.saves(|saves| {
        let mut games = saves.store.history(after, PAGE + 1)?;
        let has_more = games.len() > PAGE as usize;
        games.truncate(PAGE as usize);
        let last = games.last().filter(|_| has_more);
        let next = last.map(|game| format!("[{},{}]", game.ended_at.unwrap_or_default(), game.id));
        let games = games.iter().map(|game| Ended::of(game, &saves.store)).collect::<Reply<_>>()?;
        Ok(History { games, next })
    })
}

/// Any game's slides, without putting it on screen.
async fn replay(core: &Core, game: u32) -> Reply<Replay> {
    let (saved, summary, mut times) = core
        .saves(|saves| Ok((saves.game(game)?, saves.store.summary(game)?, saves.store.slide_times(game)?)))?;
    let sliced = library::sliced(core, game).await.ok();
    let (start, slides) = (saved.attempt.game().start(), saved.attempt.game().played());
    times.resize(slides.len(), None);
    // Version 1 saved no times, so those that are missing come first.
    let untimed = times.iter().take_while(|time| time.is_none()).count() as u32;
    let until = times.iter().flatten().next().copied().unwrap_or(summary.elapsed);
    let times_ms = times.iter().zip(1..).map(|(time, number)| {
        milliseconds(time.unwrap_or_else(|| until * number.min(untimed) / untimed.max(1)))
    });
    Ok(Replay {
        id: game,
        picture_missing: sliced.is_none(),
        has_lookalikes: sliced.is_some_and(|sliced| sliced.has_lookalikes),
        crop: saved.crop,
        size: summary.size.into(),
        mode: Mode::of(&summary),
        level: summary.level.map(Level::from),
        status: summary.status.into(),
        moves: saved.attempt.game().moves().0,
        time_ms: milliseconds(summary.elapsed),
        start: start.tiles().to_vec(),
        taps: start.taps(slides),
        times_ms: times_ms.collect(),
        timed: untimed == 0,
        picture: summary.picture,
    })
}

impl Ended {
    fn of(game: &Summary<Mode>, store: &Store) -> Reply<Self> {
        Ok(Self {
            id: game.id,
            picture: library::exists(store, &game.picture)?.then(|| game.picture.clone()),
            size: game.size.into(),
            mode: Mode::of(game),
            level: game.level.map(Level::from),
            status: game.status.into(),
            moves: game.moves.0,
            time_ms: milliseconds(game.elapsed),
            stars: score::stars(game),
            assisted: game.assisted,
            ended_at: game.ended_at.unwrap_or_default() as f64,
        })
    }
}
