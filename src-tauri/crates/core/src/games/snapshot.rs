//! A game, as the page draws it.

use photoslide_journey::Feat;
use photoslide_photo::Crop;
use photoslide_puzzle::{Level, Status};
use photoslide_store::{GameId, Mode, PictureId, Rules, SavedGame, Store, Summary};
use web_time::Instant;

use super::{
    score::{self, NewBest, Score, StarLimits},
    types::Size,
};
use crate::{
    Reply,
    album::cache::Sliced,
    boundary::milliseconds,
    journey::{StepView, step_of},
};

for_page! { Serialize:
    /// How a game stands, which is also the answer to each action.
    pub struct Standing {
        game: GameId,
        /// The number that the next action must carry.
        sequence: u32,
        pub status: Status,
        moves: u32,
        elapsed_ms: u32,
        clock_running: bool,
        assisted: bool,
        /// This and the rest are set after a win. The personal best at this size and level, with this win counted.
        best: Option<Score>,
        new_best: Option<NewBest>,
        stars: Option<u8>,
    }

    /// All that is needed to draw a game.
    pub struct Snapshot {
        id: GameId,
        picture: PictureId,
        /// The picture's file is missing or damaged, so there are no tiles to show.
        picture_missing: bool,
        /// The picture is still a secret.
        veiled: bool,
        /// It is a challenge, and its player has never slid a tile.
        shows_first_slide: bool,
        /// The day on which the photo was taken, if that is known.
        taken_on: Option<String>,
        crop: Crop,
        size: Size,
        start: Vec<u8>,
        tiles: Vec<u8>,
        /// The gap's cell at the start and after each slide, undone ones included.
        trail: Vec<usize>,
        /// How many slides of the trail are played.
        played: usize,
        /// The saved slides were damaged from some point on, and the game goes on from there.
        slides_lost: bool,
        mode: Mode,
        /// Set on the journey.
        step: Option<StepView>,
        rules: Rules,
        /// Null for a board that was given.
        level: Option<Level>,
        par: Option<u32>,
        star_limits: Option<StarLimits>,
        has_lookalikes: bool,
        standing: Standing,
        /// Both games of its match, if it is to be shown beside the other.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        pub match_games: Option<[GameId; 2]>,
    }
}

impl Standing {
    pub fn of(game: &SavedGame, store: &Store, now: Instant) -> Reply<Self> {
        let attempt = &game.attempt;
        let mut standing = Self {
            game: game.id,
            sequence: game.sequence,
            status: attempt.status(),
            moves: attempt.game().moves().0,
            elapsed_ms: milliseconds(attempt.elapsed(now)),
            clock_running: attempt.is_clock_running(),
            assisted: attempt.is_assisted(),
            best: None,
            new_best: None,
            stars: None,
        };
        if attempt.status() == Status::Won {
            let summary = store.summary(game.id)?;
            standing.moves = summary.moves.0;
            standing.stars = score::stars(&summary);
            standing.best = store.best_before(&summary)?.map(Score::from);
            if game.puzzle.level.is_some() && game.puzzle.mode.rules().is_recorded() && !standing.assisted {
                let win = Score { moves: standing.moves, time_ms: standing.elapsed_ms };
                let (best, new) = win.against(standing.best.as_ref());
                standing.best = Some(best);
                standing.new_best = new;
            }
        }
        Ok(standing)
    }
}

impl Snapshot {
    pub fn of(saved: &SavedGame, store: &Store, now: Instant, sliced: Option<&Sliced>) -> Reply<Self> {
        let (summary, game) = (store.summary(saved.id)?, saved.attempt.game());
        let taps = game.start().taps(&[game.played(), game.undone()].concat());
        Ok(Self {
            id: saved.id,
            star_limits: StarLimits::of(&summary),
            picture_missing: sliced.is_none(),
            veiled: is_veiled(&summary, store)?,
            shows_first_slide: matches!(summary.puzzle.mode, Mode::Challenge { .. }) && !store.has_slid()?,
            taken_on: store.taken_on(&summary.puzzle.picture)?.map(|date| date.to_string()),
            crop: summary.puzzle.crop,
            size: game.board().size().into(),
            start: game.start().tiles().to_vec(),
            tiles: game.board().tiles().to_vec(),
            trail: [game.start().gap()].into_iter().chain(taps).collect(),
            played: game.played().len(),
            slides_lost: saved.slides_lost,
            step: step_of(&summary.puzzle.mode).map(StepView::from),
            rules: summary.puzzle.mode.rules(),
            level: summary.puzzle.level,
            par: summary.par.map(|par| par.0),
            has_lookalikes: sliced.is_some_and(|sliced| sliced.has_lookalikes),
            standing: Standing::of(saved, store, now)?,
            match_games: None,
            picture: summary.puzzle.picture,
            mode: summary.puzzle.mode,
        })
    }
}

/// Whether a game's picture is still a secret.
pub fn is_veiled(game: &Summary, store: &Store) -> Reply<bool> {
    let is_hidden = step_of(&game.puzzle.mode).is_some_and(|step| step.feat == Some(Feat::Hidden));
    Ok((is_hidden || game.puzzle.mode.rules().secret) && !store.is_puzzle_solved(game.id)?)
}
