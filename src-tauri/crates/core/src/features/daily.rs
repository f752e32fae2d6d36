//! The daily puzzle. The page says which date it is, and a game keeps its date, so midnight and a change of
//! time zone only change which day is called today.

use std::collections::{HashMap, hash_map::Entry};

use photoslide_puzzle::{Daily, Date, Status};
use photoslide_store::{Belongings, GameId, Kept, Mode, PictureId, PlayerId, Puzzle, Store, Summary, Tx};

use super::album::{
    choice::{Choice, DAYS_BETWEEN},
    framing,
};
use crate::{Core, Reply, play::score::method_moves};

/// The named value that holds the latest dates that were opened, with their pictures. A day that is opened and
/// not played leaves no game, and must still keep its picture from the days around it.
const DRAWN: &str = "daily pictures";
const DRAWS_KEPT: usize = 31;

type Draws = Vec<(Date, PictureId)>;

/// Gives the game that the calendar tells of for that date, or else a new one. Unlike other games it
/// starts even on a damaged picture, since the player has no other to choose.
pub async fn start_daily(core: &Core, player: PlayerId, date: String) -> Reply<GameId> {
    let date: Date = date.parse()?;
    if let Some(game) = core.read(player, |mine| game_of_the_day(mine, date))? {
        return core.play(player, |play| play.begin(|_| Ok(game.id)));
    }
    let (daily, (picture, draws)) = (Daily::of(date), core.saves(|saves| draw(saves, player, date))?);
    let crop = framing::crop_for_play(core, &picture, daily.board().size()).await;
    let mut puzzle =
        Puzzle::new(picture, crop, daily.board().clone(), Mode::Daily { date }, Some(daily.level()));
    puzzle.method_moves = Some(method_moves(core, &puzzle.start).await?);
    core.play(player, |play| {
        play.begin(|tx| {
            // A second tap may have come first.
            if let Some(game) = game_of_the_day(tx.of(player), date)? {
                return Ok(game.id);
            }
            tx.set_value(DRAWN, &draws)?;
            Ok(tx.add_game(player, &puzzle, Kept::OncePlayed)?)
        })
    })
}

/// The first win, or else the game that goes on, or else the latest.
pub fn game_of_the_day(mine: Belongings, date: Date) -> Reply<Option<Summary>> {
    let games = mine.games_in(&Mode::Daily { date })?;
    let with = |status| games.iter().filter(move |game| game.status == status);
    let first_win = with(Status::Won).min_by_key(|game| game.ended_at);
    Ok(first_win.or(with(Status::Playing).next()).or(games.first()).cloned())
}

/// A day that is still being played moves to another picture when its photo is deleted.
pub fn replace_deleted_pictures(tx: &mut Tx) -> Reply<()> {
    let mut choices = HashMap::new();
    for game in tx.dailies_without_picture()? {
        let (Some(player), Mode::Daily { date }) = (game.player, &game.puzzle.mode) else { continue };
        let choice = match choices.entry(player) {
            Entry::Occupied(choice) => choice.into_mut(),
            Entry::Vacant(place) => {
                place.insert(Choice::among(&tx.of(player).album()?, tx.of(player), Vec::new())?)
            }
        };
        let picture = choice.take(date.days_since_1970());
        let crop = framing::saved_crop(tx, &picture, game.puzzle.start.size())?;
        tx.move_game(&game, picture, crop)?;
    }
    Ok(())
}

/// A date's picture, and the latest draws with this one among them. A day that was won keeps the picture of its win,
/// and any other prefers a photo that was taken on that day of an earlier year.
fn draw(store: &Store, player: PlayerId, date: Date) -> Reply<(PictureId, Draws)> {
    let (mine, day) = (store.of(player), date.days_since_1970());
    let (album, mut draws) = (mine.album()?, store.value::<Draws>(DRAWN)?.unwrap_or_default());
    let is_there = |picture: &PictureId| album.iter().any(|entry| entry.id == *picture);
    draws.retain(|(_, picture)| is_there(picture));
    let won_on = mine.first_win_on(date)?.and_then(|win| win.picture).filter(is_there);
    if let Some(picture) =
        won_on.or(draws.iter().find(|(drawn, _)| *drawn == date).map(|(_, picture)| picture.clone()))
    {
        return Ok((picture, draws));
    }
    let is_near = |drawn: Date| drawn.days_since_1970().abs_diff(day) < DAYS_BETWEEN.into();
    let near = draws.iter().filter(|(drawn, _)| is_near(*drawn)).map(|(_, picture)| picture.clone());
    let anniversaries = store.anniversaries(date)?;
    let of_the_day: Vec<_> =
        album.iter().filter(|entry| anniversaries.contains(&entry.id)).cloned().collect();
    let picture =
        Choice::among(if of_the_day.is_empty() { &album } else { &of_the_day }, mine, near.collect())?
            .take(day);
    draws.insert(0, (date, picture.clone()));
    draws.truncate(DRAWS_KEPT);
    Ok((picture, draws))
}
