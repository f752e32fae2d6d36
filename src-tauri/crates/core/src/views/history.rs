//! Games that have ended: the list of them, and their slides' times.

use photoslide_puzzle::{Level, Status};
use photoslide_store::{Belongings, GameId, Mode, PictureId, Placing, PlayerId, Summary};

use super::secrets::{if_seen, is_veiled};
use crate::{
    Core, Fault, Reply,
    ground::boundary::milliseconds,
    play::{score, types::Size},
};

const PAGE: usize = 40;

for_page! { Serialize:
    pub struct Ended {
        id: GameId,
        /// Null if it has been deleted.
        picture: Option<PictureId>,
        /// The picture is still a secret.
        veiled: bool,
        size: Size,
        mode: Mode,
        level: Option<Level>,
        status: Status,
        moves: u32,
        time_ms: u32,
        stars: Option<u8>,
        assisted: bool,
        race: Option<Placing>,
        /// Milliseconds since 1970.
        ended_at: f64,
    }

    pub struct History {
        /// Newest first.
        games: Vec<Ended>,
        /// What to pass as `before` for older games, if there are any.
        next: Option<String>,
    }
}

pub async fn history(core: &Core, player: PlayerId, before: Option<String>) -> Reply<History> {
    let after = before.map(|text| serde_json::from_str(&text)).transpose().map_err(Fault::unexpected)?;
    core.read(player, |mine| -> Reply<_> {
        let mut games = mine.history(after, PAGE + 1)?;
        let has_more = games.len() > PAGE;
        games.truncate(PAGE);
        let last = games.last().filter(|_| has_more);
        let next = last.map(|game| format!("[{},{}]", game.ended_at.unwrap_or_default(), game.id));
        let games = games.into_iter().map(|game| Ended::of(game, mine)).collect::<Reply<_>>()?;
        Ok(History { games, next })
    })
}

/// The game's clock, in milliseconds, at each slide that was not undone.
pub async fn slide_times(core: &Core, player: PlayerId, game: GameId) -> Reply<Vec<u32>> {
    let (attempt, mut times) =
        core.play(player, |play| Ok((play.game(game)?.attempt, play.mine().slide_times(game)?)))?;
    times.resize(attempt.game().played().len(), None);
    // Version 1 saved no times, so those that are missing come first. They are spread evenly.
    let untimed = times.iter().take_while(|time| time.is_none()).count() as u32;
    let until = times.iter().flatten().next().copied().unwrap_or(attempt.elapsed(core.clock.now()));
    let spread = |number: u32| until * number.min(untimed) / untimed.max(1);
    Ok(times
        .iter()
        .zip(1..)
        .map(|(time, number)| milliseconds(time.unwrap_or_else(|| spread(number))))
        .collect())
}

impl Ended {
    fn of(game: Summary, mine: Belongings) -> Reply<Self> {
        Ok(Self {
            id: game.id,
            veiled: is_veiled(&game, mine)?,
            size: game.puzzle.start.size().into(),
            level: game.puzzle.level,
            status: game.status,
            moves: game.moves.0,
            time_ms: milliseconds(game.elapsed),
            stars: score::stars(&game),
            assisted: game.assisted,
            race: mine.placing(&game)?,
            ended_at: game.ended_at.unwrap_or_default() as f64,
            picture: if_seen(mine, [game.puzzle.picture])?,
            mode: game.puzzle.mode,
        })
    }
}
