use std::time::Instant;

use photoslide_puzzle::{self as puzzle, Attempt};
use photoslide_solver::Goal;
use photoslide_store as store;

use super::{Reply, milliseconds};
use crate::desk::SavedGame;

wire! { Serialize, Deserialize:
    #[derive(Copy)]
    pub struct Size {
        pub columns: usize,
        pub rows: usize,
    }

    /// The picture is turned clockwise and a frame of the board's shape is laid on it. `x` and `y` are the
    /// frame's centre as fractions, and zoom 1 is the largest frame that fits. Saved games hold this.
    #[derive(Copy)]
    pub struct Crop {
        pub quarter_turns: u8,
        pub x: f64,
        pub y: f64,
        pub zoom: f64,
    }
}

wire! { Deserialize:
    pub enum Source {
        Pick(u32),
        Picture(String),
    }

    /// All that a player chooses before a game or a race.
    pub struct Setup {
        pub source: Source,
        pub crop: Crop,
        pub size: Size,
    }

    pub enum Action {
        Slide(usize),
        Undo,
        Redo,
    }

    pub enum Method {
        Short,
        Human,
    }
}

wire! { Serialize:
    pub enum Status {
        Playing,
        Won,
        GaveUp,
    }

    pub struct Best {
        moves: u32,
        time_ms: u32,
    }

    /// How a game stands, which is also the answer to each action.
    pub struct Standing {
        /// The number that the next action must carry.
        sequence: u32,
        status: Status,
        moves: u32,
        elapsed_ms: u32,
        clock_running: bool,
        assisted: bool,
        /// After a win: the personal best that it had to beat.
        best_before: Option<Best>,
    }

    /// All that is needed to draw a game.
    pub struct Snapshot {
        id: u32,
        picture: String,
        crop: Crop,
        size: Size,
        tiles: Vec<u8>,
        /// The gap's cell at the start and after each slide, undone ones included.
        trail: Vec<usize>,
        /// How many slides of the trail are played.
        played: usize,
        race: bool,
        par: Option<u32>,
        has_lookalikes: bool,
        standing: Standing,
    }

    pub struct Hint {
        /// The sequence number of the board that the hint is for.
        pub sequence: u32,
        pub cell: usize,
        pub moves_left: u32,
        pub shortest: bool,
    }

    pub enum Proof {
        FewestMoves,
        FewestTaps,
    }

    pub enum StageGoal {
        Row(usize),
        Column(usize),
        Finish,
    }

    pub struct Stage {
        pub goal: StageGoal,
        /// The index of its first tap.
        pub start: usize,
    }

    pub struct Solution {
        /// The cell to tap at each step.
        pub taps: Vec<usize>,
        pub moves: u32,
        pub proof: Option<Proof>,
        pub stages: Vec<Stage>,
    }
}

impl Size {
    pub fn checked(self) -> Reply<puzzle::Size> {
        Ok(puzzle::Size::new(self.columns, self.rows)?)
    }
}

impl From<puzzle::Size> for Size {
    fn from(size: puzzle::Size) -> Self {
        Self { columns: size.columns(), rows: size.rows() }
    }
}

impl Default for Crop {
    fn default() -> Self {
        Self { quarter_turns: 0, x: 0.5, y: 0.5, zoom: 1.0 }
    }
}

impl From<Crop> for photoslide_photo::Crop {
    fn from(Crop { quarter_turns, x, y, zoom }: Crop) -> Self {
        Self { quarter_turns, x, y, zoom }
    }
}

impl From<Action> for puzzle::Action {
    fn from(action: Action) -> Self {
        match action {
            Action::Slide(cell) => Self::Slide(cell),
            Action::Undo => Self::Undo,
            Action::Redo => Self::Redo,
        }
    }
}

impl From<store::Best> for Best {
    fn from(best: store::Best) -> Self {
        Self { moves: best.moves.0, time_ms: milliseconds(best.time) }
    }
}

impl From<Goal> for StageGoal {
    fn from(goal: Goal) -> Self {
        match goal {
            Goal::Row(row) => Self::Row(row),
            Goal::Column(column) => Self::Column(column),
            Goal::Finish => Self::Finish,
        }
    }
}

impl Standing {
    pub fn new(attempt: &Attempt, as_of: Instant, sequence: u32, best_before: Option<store::Best>) -> Self {
        Self {
            sequence,
            status: match attempt.status() {
                puzzle::Status::Playing => Status::Playing,
                puzzle::Status::Won => Status::Won,
                puzzle::Status::GaveUp => Status::GaveUp,
            },
            moves: attempt.game().moves().0,
            elapsed_ms: milliseconds(attempt.elapsed(as_of)),
            clock_running: attempt.is_clock_running(),
            assisted: attempt.is_assisted(),
            best_before: best_before.map(Best::from),
        }
    }
}

impl Snapshot {
    pub fn new(saved: &SavedGame, standing: Standing, has_lookalikes: bool) -> Self {
        let game = saved.attempt.game();
        let taps = game.start().taps(&[game.played(), game.undone()].concat());
        Self {
            id: saved.id,
            picture: saved.picture.clone(),
            crop: saved.crop,
            size: game.board().size().into(),
            tiles: game.board().tiles().to_vec(),
            trail: [game.start().gap()].into_iter().chain(taps).collect(),
            played: game.played().len(),
            race: saved.race,
            par: saved.par.map(|par| par.0),
            has_lookalikes,
            standing,
        }
    }
}
