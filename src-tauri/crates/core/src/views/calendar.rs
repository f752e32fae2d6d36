//! A month of daily puzzles.

use photoslide_puzzle::{Daily, Date, Level, Status};
use photoslide_store::{Belongings, PictureId, PlayerId};

use super::secrets::if_seen;
use crate::{
    Core, Reply,
    features::daily::game_of_the_day,
    ground::boundary::milliseconds,
    play::{score::StarLimits, types::Size},
};

for_page! { Serialize:
    pub struct Day {
        date: String,
        size: Size,
        level: Level,
        /// A surprise until the day has a game, and null again once it is deleted.
        picture: Option<PictureId>,
        /// This and the rest tell of the day's first win, or else of its latest game.
        status: Option<Status>,
        stars: Option<u8>,
        moves: Option<u32>,
        time_ms: Option<u32>,
        assisted: bool,
        /// A win outlives its game.
        has_game: bool,
    }
}

/// Every day of a month such as `2027-01`.
pub async fn calendar(core: &Core, player: PlayerId, month: String) -> Reply<Vec<Day>> {
    let first: Date = format!("{month}-01").parse()?;
    let dates = (1..).map_while(|day| Date::new(first.year(), first.month(), day));
    core.read(player, |mine| dates.map(|date| Day::of(mine, date)).collect())
}

impl Day {
    fn of(mine: Belongings, date: Date) -> Reply<Self> {
        let (size, level) = Daily::size_and_level(date);
        let game = game_of_the_day(mine, date)?;
        let has_game = game.is_some();
        let (picture, status, stars, score, assisted) = match (mine.first_win_on(date)?, game) {
            (Some(win), _) => {
                let stars = win
                    .method_moves
                    .map(|moves| StarLimits::for_method(moves).stars(win.score.moves, win.assisted));
                (win.picture, Some(Status::Won), stars, Some((win.score.moves, win.score.time)), win.assisted)
            }
            (None, Some(game)) => (
                Some(game.puzzle.picture),
                Some(game.status),
                None,
                Some((game.moves, game.elapsed)),
                game.assisted,
            ),
            (None, None) => (None, None, None, None, false),
        };
        Ok(Self {
            date: date.to_string(),
            size: size.into(),
            level,
            picture: if_seen(mine, picture)?,
            status,
            stars,
            moves: score.map(|(moves, _)| moves.0),
            time_ms: score.map(|(_, time)| milliseconds(time)),
            assisted,
            has_game,
        })
    }
}
