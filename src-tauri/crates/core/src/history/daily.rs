//! The daily puzzle. The page says which date it is, and a game keeps its date, so midnight and a change of
//! time zone only change which day is called today.

use photoslide_photo::Crop;
use photoslide_puzzle::{Daily, Date, Level, Status};
use photoslide_store::{Kept, Mode, PictureId, Puzzle, Store, Summary};

use crate::{
    Core, Reply, album,
    boundary::milliseconds,
    games::{self, score, snapshot::Snapshot, types::Size},
};

for_page! { Serialize:
    pub struct Day {
        date: String,
        size: Size,
        level: Level,
        picture: PictureId,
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
    core.saves(|saves| {
        let pictures = pictures_in_turn(&saves.store)?;
        dates.map(|date| Ok(Day::new(date, &pictures, saves.store.games_in(&mode(date))?))).collect()
    })
}

/// Gives the game that the calendar tells of for that date, or else a new one. Unlike other games it
/// starts even on a damaged picture, since the player has no other to choose.
pub async fn start_daily(core: &Core, date: String) -> Reply<Snapshot> {
    let date: Date = date.parse()?;
    let daily = Daily::of(date);
    games::begin(core, |store| {
        if let Some(game) = game_of_the_day(&store.games_in(&mode(date))?) {
            return Ok(game.id);
        }
        let puzzle = Puzzle {
            picture: picture_of(date, &pictures_in_turn(store)?),
            crop: Crop::default(),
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
            store.move_daily(game.id, &picture_of(date.parse()?, &pictures_in_turn(store)?))?;
        }
    }
    Ok(())
}

fn mode(date: Date) -> Mode {
    Mode::Daily { date: date.to_string() }
}

/// The player's own, oldest first, or the built-in ones until there are some.
fn pictures_in_turn(store: &Store) -> Reply<Vec<PictureId>> {
    let mut own = store.album()?;
    own.reverse();
    Ok(if own.is_empty() { album::built_in().collect() } else { own })
}

fn picture_of(date: Date, pictures: &[PictureId]) -> PictureId {
    pictures[date.days_since_1970().rem_euclid(pictures.len() as i64) as usize].clone()
}

impl Day {
    fn new(date: Date, pictures: &[PictureId], games: Vec<Summary>) -> Self {
        let game = game_of_the_day(&games);
        let (size, level) = Daily::size_and_level(date);
        Self {
            date: date.to_string(),
            size: size.into(),
            level,
            picture: game.map_or_else(|| picture_of(date, pictures), |game| game.puzzle.picture.clone()),
            status: game.map(|game| game.status),
            stars: game.and_then(score::stars),
            moves: game.map(|game| game.moves.0),
            time_ms: game.map(|game| milliseconds(game.elapsed)),
            assisted: game.is_some_and(|game| game.assisted),
        }
    }
}
