//! A player's way along the journey. Nothing is locked: any step can be played at any time.

use photoslide_journey::{self as journey, Feat, Lesson, STEPS_IN_A_CHAPTER, Step};
use photoslide_puzzle::Status;
use photoslide_store::{GameId, Kept, Mode, PictureId, Puzzle, StepWin, Store, Summary};

use crate::{
    Core, Fault, Reply,
    album::{self, choice, framing},
    command::commands,
    games::{self, score::StarLimits, snapshot::Snapshot, types::Size},
    players::child,
};

commands! {
    journey() -> Vec<Vec<Stop>>;
    start_step(step: Option<u32>) -> Snapshot;
    sittings() -> Vec<f64>;
}

for_page! { Serialize:
    /// What is the same about a step for everyone.
    pub struct StepView {
        number: u32,
        size: Size,
        lesson: Option<Lesson>,
        feat: Option<Feat>,
    }

    /// A step on the player's map.
    pub struct Stop {
        step: StepView,
        is_next: bool,
        /// None until it has been won.
        stars: u8,
        at_par: bool,
        /// The one that it was first won on, unless that has been deleted.
        picture: Option<PictureId>,
    }

    /// The step that Play starts.
    pub struct NextStep {
        step: StepView,
        picture: PictureId,
        /// Its unfinished game, if it has one.
        game: Option<GameId>,
    }
}

impl From<&Step> for StepView {
    fn from(step: &Step) -> Self {
        Self { number: step.number, size: step.board.size().into(), lesson: step.lesson, feat: step.feat }
    }
}

pub fn step_of(mode: &Mode) -> Option<&'static Step> {
    match mode {
        Mode::Journey { step } => journey::step(*step),
        _ => None,
    }
}

struct Wins(Vec<StepWin>);

impl Wins {
    fn at(&self, step: &Step) -> impl Iterator<Item = &StepWin> {
        self.0.iter().filter(move |win| win.step == step.number)
    }

    fn stars(&self, step: &Step) -> u8 {
        self.at(step).map(|win| StarLimits::at(step).stars(win.moves, win.assisted)).max().unwrap_or(0)
    }

    fn is_at_par(&self, step: &Step) -> bool {
        self.at(step).any(|win| !win.assisted && win.moves <= step.par)
    }

    /// The first step to be won after the one that was last won for the first time, so that it follows a jump in
    /// either direction and not a replay. At the end it is the first that has a star or its par to give.
    fn next(&self) -> &'static Step {
        let steps = journey::steps();
        let is_first = |at: &usize| self.0[..*at].iter().all(|earlier| earlier.step != self.0[*at].step);
        let latest = (0..self.0.len()).rfind(is_first).map_or(0, |at| self.0[at].step as usize);
        let mut onward = steps.iter().cycle().skip(latest % steps.len()).take(steps.len());
        (onward.find(|step| self.stars(step) == 0))
            .or_else(|| steps.iter().find(|step| self.stars(step) < 3))
            .or_else(|| steps.iter().find(|step| !self.is_at_par(step)))
            .unwrap_or(&steps[steps.len() - 1])
    }

    /// A child stays at a step, on one picture after another, until they win it unaided and without wandering.
    fn next_for_child(&self) -> &'static Step {
        let is_passed = |step: &Step| {
            self.at(step)
                .any(|win| StarLimits::for_method(step.method_moves).stars(win.moves, win.assisted) == 3)
        };
        journey::steps().iter().find(|step| !is_passed(step)).unwrap_or_else(|| self.next())
    }
}

fn next_step(store: &Store) -> Reply<&'static Step> {
    let wins = Wins(store.step_wins()?);
    Ok(if child::is_playing(store)? { wins.next_for_child() } else { wins.next() })
}

fn unfinished_game(store: &Store, step: &Step) -> Reply<Option<Summary>> {
    let games = store.games_in(&Mode::Journey { step: step.number })?;
    Ok(games.into_iter().find(|game| game.status == Status::Playing))
}

impl NextStep {
    /// `featured` is the picture that a new game would be on.
    pub fn read(store: &Store, featured: PictureId) -> Reply<Self> {
        let step = next_step(store)?;
        let game = unfinished_game(store, step)?;
        let picture = game.as_ref().map_or(featured, |game| game.puzzle.picture.clone());
        Ok(Self { step: step.into(), picture, game: game.map(|game| game.id) })
    }
}

/// The chapters, each with its steps.
async fn journey(core: &Core) -> Reply<Vec<Vec<Stop>>> {
    core.saves(|saves| {
        let (wins, next) = (Wins(saves.store.step_wins()?), next_step(&saves.store)?);
        let stop = |step: &Step| {
            let picture = wins.at(step).next().map(|win| win.picture.clone());
            let exists = picture.as_ref().map_or(Ok(false), |id| album::exists(&saves.store, id))?;
            Ok(Stop {
                step: step.into(),
                is_next: step.number == next.number,
                stars: wins.stars(step),
                at_par: wins.is_at_par(step),
                picture: picture.filter(|_| exists),
            })
        };
        journey::steps()
            .chunks(STEPS_IN_A_CHAPTER)
            .map(|chapter| chapter.iter().map(stop).collect())
            .collect()
    })
}

/// Goes on with a step's game, or begins one on the picture that is next. With no `step` it is the player's next.
/// It starts even on a damaged picture, since the player has no other to choose.
async fn start_step(core: &Core, step: Option<u32>) -> Reply<Snapshot> {
    let (step, picture) = core.saves(|saves| {
        let store = &saves.store;
        let step =
            step.map_or_else(|| next_step(store), |number| journey::step(number).ok_or(Fault::Missing))?;
        Ok((step, choice::next(store, &album::home::entries(store)?, Vec::new(), 0)?))
    })?;
    let framing = core.log.tolerate("framing a step", framing::of(core, &picture).await).flatten();
    games::begin(core, |store| {
        if let Some(game) = unfinished_game(store, step)? {
            return Ok(game.id);
        }
        let (crop, mode) =
            (framing.map(|framing| framing.crop).unwrap_or_default(), Mode::Journey { step: step.number });
        let puzzle = Puzzle { picture, crop, start: step.board.clone(), mode, level: None };
        let game = store.add_game(&puzzle, Kept::OncePlayed)?;
        store.set_par(game, step.par)?;
        store.set_method_moves(game, step.method_moves)?;
        Ok(game)
    })
    .await
}

/// A moment, in milliseconds since 1970, in each quarter of an hour in which the player has played. Only the page
/// knows which days those are.
async fn sittings(core: &Core) -> Reply<Vec<f64>> {
    core.saves(|saves| Ok(saves.store.sittings()?.into_iter().map(|moment| moment as f64).collect()))
}
