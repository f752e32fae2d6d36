//! The daily puzzle. The page says which date it is, and a game keeps its date, so midnight and a change of
//! time zone only change which day is called today.

use photoslide_puzzle::{self as puzzle, Daily, Date};
use photoslide_store::{Store, Summary};

use crate::{
    Core, Reply,
    boundary::milliseconds,
    games::{
        self,
        mode::Mode,
        open_game::Beginning,
        score,
        snapshot::Snapshot,
        types::{Crop, Level, Size, Status},
    },
    library::home::BUILT_IN,
};

for_page! { Serialize:
    pub struct Day {
        date: String,
        size: Size,
        level: Level,
        picture: String,
        /// This and the rest tell of the day's first win, or else of its latest game.
        game: Option<u32>,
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
    core.saves(|saves| {
        let pictures = pictures_in_turn(&saves.store)?;
        dates.map(|date| Ok(Day::new(date, &pictures, saves.store.games_in(&mode(date))?))).collect()
    })
}

/// Opens that date's game: the one that goes on, or else the latest, or else a new one.
pub async fn start_daily(core: &Core, date: String) -> Reply<Snapshot> {
    let date: Date = date.parse()?;
    let (played, pictures) =
        core.saves(|saves| Ok((saves.store.games_in(&mode(date))?, pictures_in_turn(&saves.store)?)))?;
    let unfinished = played.iter().find(|game| game.status == puzzle::Status::Playing);
    if let Some(game) = unfinished.or(played.first()) {
        return games::open_game(core, game.id).await;
    }
    let daily = Daily::of(date);
    let beginning = Beginning {
        picture: picture_of(date, &pictures),
        crop: Crop::default(),
        board: daily.board().clone(),
        mode: mode(date),
        level: Some(daily.level()),
        assisted: false,
    };
    // Unlike other games it starts even on a damaged picture, since the player has no other to choose.
    let game = core.saves(|saves| match saves.store.games_in(&beginning.mode)?.first() {
        Some(started_meanwhile) => Ok(started_meanwhile.id),
        None => beginning.add_to(&mut saves.store),
    })?;
    games::open_game(core, game).await
}

fn mode(date: Date) -> Mode {
    Mode::Daily { date: date.to_string() }
}

/// The player's own, oldest first, or the built-in ones until there are some.
fn pictures_in_turn(store: &Store) -> Reply<Vec<String>> {
    let mut own = store.library()?;
    own.reverse();
    Ok(if own.is_empty() { BUILT_IN.map(str::to_owned).to_vec() } else { own })
}

fn picture_of(date: Date, pictures: &[String]) -> String {
    pictures[date.days_since_1970().rem_euclid(pictures.len() as i64) as usize].clone()
}

impl Day {
    fn new(date: Date, pictures: &[String], games: Vec<Summary<Mode>>) -> Self {
        let wins = games.iter().filter(|game| game.status == puzzle::Status::Won);
        let game = wins.min_by_key(|game| game.ended_at).or(games.first());
        let (size, level) = Daily::size_and_level(date);
        Self {
            date: date.to_string(),
            size: size.into(),
            level: level.into(),
            picture: game.map_or_else(|| picture_of(date, pictures), |game| game.picture.clone()),
            game: game.map(|game| game.id),
            status: game.map(|game| game.status.into()),
            stars: game.and_then(score::stars),
            moves: game.map(|game| game.moves.0),
            time_ms: game.map(|game| milliseconds(game.elapsed)),
            assisted: game.is_some_and(|game| game.assisted),
        }
    }
}
