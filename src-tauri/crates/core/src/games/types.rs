//! What a player chooses and does, as it crosses to and from the page.

use photoslide_puzzle as puzzle;

use crate::Reply;

for_page! { Serialize, Deserialize:
    #[derive(Copy)]
    pub struct Size {
        pub columns: usize,
        pub rows: usize,
    }

    /// The picture is turned clockwise and a frame of the board's shape is laid on it. `x` and `y` are the
    /// frame's centre as fractions, and zoom 1 is the largest frame that fits. Saved games hold this.
    #[derive(Copy, PartialEq)]
    pub struct Crop {
        pub quarter_turns: u8,
        pub x: f64,
        pub y: f64,
        pub zoom: f64,
    }

    #[derive(Copy)]
    pub enum Level {
        Gentle,
        Medium,
        Full,
    }
}

for_page! { Deserialize:
    pub enum Source {
        Pick(u32),
        Picture(String),
    }

    /// All that a player chooses before a game or a race.
    pub struct Setup {
        pub source: Source,
        pub crop: Crop,
        pub size: Size,
        /// Full if it is left out.
        #[cfg_attr(feature = "typescript", ts(optional))]
        level: Option<Level>,
    }

    pub enum Action {
        Slide(usize),
        Undo,
        Redo,
    }
}

for_page! { Serialize:
    pub enum Status {
        Playing,
        Won,
        GaveUp,
    }
}

impl Setup {
    pub fn level(&self) -> puzzle::Level {
        self.level.map_or(puzzle::Level::Full, Into::into)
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

impl From<Level> for puzzle::Level {
    fn from(level: Level) -> Self {
        match level {
            Level::Gentle => Self::Gentle,
            Level::Medium => Self::Medium,
            Level::Full => Self::Full,
        }
    }
}

impl From<puzzle::Level> for Level {
    fn from(level: puzzle::Level) -> Self {
        match level {
            puzzle::Level::Gentle => Self::Gentle,
            puzzle::Level::Medium => Self::Medium,
            puzzle::Level::Full => Self::Full,
        }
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

impl From<puzzle::Status> for Status {
    fn from(status: puzzle::Status) -> Self {
        match status {
            puzzle::Status::Playing => Self::Playing,
            puzzle::Status::Won => Self::Won,
            puzzle::Status::GaveUp => Self::GaveUp,
        }
    }
}
