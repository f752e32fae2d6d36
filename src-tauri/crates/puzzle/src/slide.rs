use serde::{Deserialize, Serialize};

/// The way the tiles travel. The gap goes the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// One gesture, which pushes a line of tiles one cell toward the gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slide {
    pub direction: Direction,
    pub tiles: u8,
}

impl Slide {
    /// The slide that takes this one back.
    pub fn inverse(self) -> Self {
        Self { direction: self.direction.opposite(), ..self }
    }
}

/// A count of single tiles going one cell: the score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moves(pub u32);

impl Moves {
    pub(crate) fn of(slides: &[Slide]) -> Self {
        Self(slides.iter().map(|slide| u32::from(slide.tiles)).sum())
    }
}

/// A count of gestures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SlideCount(pub u32);
