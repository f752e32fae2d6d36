//! The game on screen, as the page draws it.

use photoslide_puzzle as puzzle;

use super::{
    mode::{Mode, Rules},
    score::{self, Best, NewBest},
    types::{Crop, Level, Size, Status},
};
use crate::{Reply, boundary::milliseconds, library::cache::Sliced, saves::Saves};

for_page! { Serialize:
    /// How a game stands, which is also the answer to each action.
    pub struct Standing {
        /// The number that the next action must carry.
        sequence: u32,
        status: Status,
        moves: u32,
        elapsed_ms: u32,
        clock_running: bool,
        assisted: bool,
        /// This and the rest are set after a win. The personal best that it had to beat.
        best_before: Option<Best>,
        /// The personal best at this size and level, with this win counted.
        best: Option<Best>,
        new_best: Option<NewBest>,
        stars: Option<u8>,
        /// What the taught method needs for the same shuffle.
        method_moves: Option<u32>,
    }

    /// All that is needed to draw a game.
    pub struct Snapshot {
        id: u32,
        picture: String,
        /// The picture's file is missing or damaged, so there are no tiles to show.
        picture_missing: bool,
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
        rules: Rules,
        /// Whether the mode is a race.
        race: bool,
        /// Null for a board that was given.
        level: Option<Level>,
        par: Option<u32>,
        has_lookalikes: bool,
        standing: Standing,
    }
}

impl Standing {
    pub fn of(saves: &Saves, id: u32) -> Reply<Self> {
        let game = saves.on_screen(id)?;
        let attempt = &game.saved.attempt;
        let mut standing = Self {
            sequence: saves.sequence(),
            status: attempt.status().into(),
            moves: attempt.game().moves().0,
            elapsed_ms: milliseconds(attempt.elapsed(game.as_of)),
            clock_running: attempt.is_clock_running(),
            assisted: attempt.is_assisted(),
            best_before: None,
            best: None,
            new_best: None,
            stars: None,
            method_moves: None,
        };
        if attempt.status() == puzzle::Status::Won {
            let summary = saves.store.summary(id)?;
            standing.stars = score::stars(&summary);
            standing.method_moves = summary.method_moves.map(|moves| moves.0);
            standing.best_before = saves.store.best_before(id)?.map(Best::from);
            standing.best = standing.best_before.clone();
            if game.level.is_some() && !game.mode.rules().in_room && !standing.assisted {
                let win = Best { moves: standing.moves, time_ms: standing.elapsed_ms };
                let (best, new) = Best::after(win, standing.best_before.as_ref());
                standing.best = Some(best);
                standing.new_best = new;
            }
        }
        Ok(standing)
    }
}

impl Snapshot {
    pub fn of(saves: &Saves, id: u32, sliced: Option<&Sliced>) -> Reply<Self> {
        let open = saves.on_screen(id)?;
        let (saved, game) = (&open.saved, open.saved.attempt.game());
        let taps = game.start().taps(&[game.played(), game.undone()].concat());
        Ok(Self {
            id,
            picture: saved.picture.clone(),
            picture_missing: sliced.is_none(),
            crop: saved.crop,
            size: game.board().size().into(),
            start: game.start().tiles().to_vec(),
            tiles: game.board().tiles().to_vec(),
            trail: [game.start().gap()].into_iter().chain(taps).collect(),
            played: game.played().len(),
            slides_lost: open.slides_lost,
            mode: open.mode.clone(),
            rules: open.mode.rules(),
            race: open.mode == Mode::Race,
            level: open.level.map(Level::from),
            par: saved.par.map(|par| par.0),
            has_lookalikes: sliced.is_some_and(|sliced| sliced.has_lookalikes),
            standing: Standing::of(saves, id)?,
        })
    }
}
