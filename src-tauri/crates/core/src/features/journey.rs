//! A player's way along the journey. Nothing is locked: any step can be played at any time.

use std::collections::HashSet;

use photoslide_journey::{self as journey, Step};
use photoslide_puzzle::Status;
use photoslide_store::{Belongings, GameId, Kept, Mode, PlayerId, Puzzle, Summary, Win};

use super::album::{choice, framing};
use crate::{Core, Fault, Reply, play::score::StarLimits};

pub struct Progress {
    wins: Vec<Win>,
    /// A small child who slides the tiles, and does not usually find them.
    is_learning: bool,
}

impl Progress {
    pub fn of(mine: Belongings) -> Reply<Self> {
        let is_learning = mine.profile()?.is_child && !mine.settings()?.finds_pieces;
        Ok(Self { wins: mine.step_wins()?, is_learning })
    }

    /// The earliest first.
    pub fn wins_at(&self, step: &Step) -> impl Iterator<Item = &Win> {
        self.wins.iter().filter(move |win| win.step == Some(step.number))
    }

    pub fn stars(&self, step: &Step) -> u8 {
        self.wins_at(step)
            .map(|win| StarLimits::at(step).stars(win.score.moves, win.assisted))
            .max()
            .unwrap_or(0)
    }

    pub fn is_at_par(&self, step: &Step) -> bool {
        self.wins_at(step).any(|win| !win.assisted && win.score.moves <= step.par)
    }

    /// A child stays at a step, on one picture after another, until they win it unaided and without wandering.
    pub fn next(&self) -> &'static Step {
        let is_passed = |step: &Step| {
            let limits = StarLimits::for_method(step.method_moves);
            self.wins_at(step).any(|win| limits.stars(win.score.moves, win.assisted) == 3)
        };
        journey::steps()
            .iter()
            .find(|step| self.is_learning && !is_passed(step))
            .unwrap_or_else(|| self.onward())
    }

    /// The first step to be won after the one that was last won for the first time, so that it follows a jump in
    /// either direction and not a replay. At the end it is the first that has a star or its par to give.
    fn onward(&self) -> &'static Step {
        let (steps, mut won) = (journey::steps(), HashSet::new());
        let latest = self
            .wins
            .iter()
            .filter_map(|win| win.step)
            .fold(0, |latest, step| if won.insert(step) { step } else { latest });
        let mut onward = steps.iter().cycle().skip(latest as usize % steps.len()).take(steps.len());
        (onward.find(|step| !won.contains(&step.number)))
            .or_else(|| steps.iter().find(|step| self.stars(step) < 3))
            .or_else(|| steps.iter().find(|step| !self.is_at_par(step)))
            .unwrap_or(&steps[steps.len() - 1])
    }
}

pub fn unfinished_game(mine: Belongings, step: &Step) -> Reply<Option<Summary>> {
    let games = mine.games_in(&Mode::Journey { step: step.number })?;
    Ok(games.into_iter().find(|game| game.status == Status::Playing))
}

/// Goes on with a step's game, or begins one on the picture that is next. With no `step` it is the player's next.
/// It starts even on a damaged picture, since the player has no other to choose.
pub async fn start_step(core: &Core, player: PlayerId, step: Option<u32>) -> Reply<GameId> {
    let step = match step {
        Some(number) => journey::step(number).ok_or(Fault::Missing)?,
        None => core.read(player, Progress::of)?.next(),
    };
    let picture = core.read(player, |mine| choice::next(mine, Vec::new()))?;
    let crop = framing::crop_for_play(core, &picture, step.board.size()).await;
    let mode = Mode::Journey { step: step.number };
    let puzzle = Puzzle {
        par: Some(step.par),
        method_moves: Some(step.method_moves),
        ..Puzzle::new(picture, crop, step.board.clone(), mode, None)
    };
    core.play(player, |play| {
        play.begin(|tx| match unfinished_game(tx.of(player), step)? {
            Some(game) => Ok(game.id),
            None => Ok(tx.add_game(player, &puzzle, Kept::OncePlayed)?),
        })
    })
}
