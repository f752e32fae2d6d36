//! The daily puzzle. The page says which date it is, and a game keeps its date, so midnight and a change of
//! time zone only change which day is called today.

use photoslide_puzzle::{Daily, Date, Level, Status};
use photoslide_store::{Kept, Mode, PictureId, Puzzle, Store, Summary};

use crate::{
    Core, Reply,
    album::{self, choice, framing},
    boundary::milliseconds,
    games::{self, score, snapshot::Snapshot, types::Size},
};

/// The named value that holds the latest dates that were opened, with their pictures. A day that is opened and
/// not played leaves no game, and must still keep its picture from the days around it.
const DRAWN: &str = "daily pictures";
const DRAWS_KEPT: usize = 31;

for_page! { Serialize:
    pub struct Day {
        date: String,
        size: Size,
        level: Level,
        /// A surprise until the day has a game.
        picture: Option<PictureId>,
        /// This and the rest tell of the day's first win, or else of its latest game.
        status: Option<Status>,
        stars: Option<u8>,
        moves: Option<u32>,
        time_ms: Option<u32>,
        assisted: bool,
    }
}

/// Every day of a month such as `2027-01`.
pub async fn calendar(core: &Core, month: String) -> Reply<Vec<Day>> {
    let first: Date = format!("{month}-01").parse()?;
    let dates = (1..).map_while(|day| Date::new(first.year(), first.month(), day));
    core.saves(|saves| dates.map(|date| Ok(Day::new(date, saves.store.games_in(&mode(date))?))).collect())
}

/// Gives the game that the calendar tells of for that date, or else a new one. Unlike other games it
/// starts even on a damaged picture, since the player has no other to choose.
pub async fn start_daily(core: &Core, date: String) -> Reply<Snapshot> {
    let date: Date = date.parse()?;
    let daily = Daily::of(date);
    if let Some(game) =
        core.saves(|saves| Ok(game_of_the_day(&saves.store.games_in(&mode(date))?).cloned()))?
    {
        return games::begin(core, |_| Ok(game.id)).await;
    }
    let picture = core.saves(|saves| {
        let (picture, draws) = draw(&saves.store, date)?;
        saves.store.set_value(DRAWN, &draws)?;
        Ok(picture)
    })?;
    let framing = core.log.tolerate("framing a daily", framing::of(core, &picture).await).flatten();
    games::begin(core, |store| {
        // A second tap may have come first.
        if let Some(game) = game_of_the_day(&store.games_in(&mode(date))?) {
            return Ok(game.id);
        }
        let puzzle = Puzzle {
            picture,
            crop: framing.map(|framing| framing.crop).unwrap_or_default(),
            start: daily.board().clone(),
            mode: mode(date),
            level: Some(daily.level()),
        };
        Ok(store.add_game(&puzzle, Kept::OncePlayed)?)
    })
    .await
}

/// The first win, or else the game that goes on, or else the latest.
fn game_of_the_day(games: &[Summary]) -> Option<&Summary> {
    let with = |status| games.iter().filter(move |game| game.status == status);
    with(Status::Won).min_by_key(|game| game.ended_at).or(with(Status::Playing).next()).or(games.first())
}

/// Every day has a picture, so a day whose photo has been deleted moves to another.
pub fn replace_deleted_pictures(store: &mut Store) -> Reply<()> {
    for game in store.dailies_without_picture(&Vec::from_iter(album::built_in()))? {
        if let Mode::Daily { date } = &game.puzzle.mode {
            let (picture, _) = draw(store, date.parse()?)?;
            store.move_daily(game.id, &picture, framing::known_crop(store, &picture)?)?;
        }
    }
    Ok(())
}

fn mode(date: Date) -> Mode {
    Mode::Daily { date: date.to_string() }
}

/// A date's picture, and the latest draws with this one among them.
fn draw(store: &Store, date: Date) -> Reply<(PictureId, Vec<(Date, PictureId)>)> {
    let (album, day) = (album::home::entries(store)?, date.days_since_1970());
    let mut draws: Vec<(Date, PictureId)> = store.value(DRAWN)?.unwrap_or_default();
    draws.retain(|(_, picture)| album.iter().any(|entry| entry.id == *picture));
    if let Some((_, picture)) = draws.iter().find(|(drawn, _)| *drawn == date) {
        return Ok((picture.clone(), draws));
    }
    let is_near = |drawn: Date| drawn.days_since_1970().abs_diff(day) < choice::DAYS_BETWEEN.into();
    let near = draws.iter().filter(|(drawn, _)| is_near(*drawn)).map(|(_, picture)| picture.clone());
    let picture = choice::next(store, &album, near.collect(), day)?;
    draws.insert(0, (date, picture.clone()));
    draws.truncate(DRAWS_KEPT);
    Ok((picture, draws))
}

impl Day {
    fn new(date: Date, games: Vec<Summary>) -> Self {
        let game = game_of_the_day(&games);
        let (size, level) = Daily::size_and_level(date);
        Self {
            date: date.to_string(),
            size: size.into(),
            level,
            picture: game.map(|game| game.puzzle.picture.clone()),
            status: game.map(|game| game.status),
            stars: game.and_then(score::stars),
            moves: game.map(|game| game.moves.0),
            time_ms: game.map(|game| milliseconds(game.elapsed)),
            assisted: game.is_some_and(|game| game.assisted),
        }
    }
}
