//! The community's notation for sizes (`4x5`), boards (`1 2 3/4 5 6/7 8 0`) and paths (`R2D3L`),
//! and the names of levels and dates.
//! Serde uses it too, so that whatever is read from a file or a peer is checked here.

use std::{
    fmt::{self, Display, Formatter},
    str::FromStr,
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Board, BoardError, Date, DateError, Direction, Level, LevelError, Path, Size, SizeError, Slide};

impl Display for Size {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns(), self.rows())
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (columns, rows) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |text: &str| text.trim().parse().map_err(|_| SizeError::Unreadable);
        Self::new(side(columns)?, side(rows)?)
    }
}

impl Display for Board {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.tiles().iter().enumerate().try_for_each(|(cell, tile)| match self.size().place(cell) {
            (0, 0) => write!(f, "{tile}"),
            (_, 0) => write!(f, "/{tile}"),
            _ => write!(f, " {tile}"),
        })
    }
}

impl FromStr for Board {
    type Err = BoardError;

    /// Takes the notation exactly. [`Board::read`] is for what a person wrote.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        let tile = |word: &str| word.parse().map_err(|_| BoardError::NotATile(word.to_owned()));
        let rows = text.split('/').map(|row| row.split_whitespace().map(tile).collect());
        Self::from_rows(&rows.collect::<Result<Vec<_>, _>>()?)
    }
}

impl Board {
    /// A single row stands for a square board.
    pub(crate) fn from_rows(rows: &[Vec<usize>]) -> Result<Self, BoardError> {
        let size = size_of(rows)?;
        let narrow = |&tile: &usize| u8::try_from(tile).map_err(|_| BoardError::TooHigh { tile, size });
        Self::new(size, &rows.iter().flatten().map(narrow).collect::<Result<Vec<_>, _>>()?)
    }
}

fn size_of(rows: &[Vec<usize>]) -> Result<Size, BoardError> {
    let expected = rows.first().ok_or(BoardError::Empty)?.len();
    if rows.len() == 1 {
        let square = Size::new(expected.isqrt(), expected.isqrt()).ok();
        return square.filter(|size| size.cells() == expected).ok_or(BoardError::NotSquare(expected));
    }
    match rows.iter().position(|row| row.len() != expected) {
        Some(index) => Err(BoardError::Ragged { row: index + 1, found: rows[index].len(), expected }),
        None => Ok(Size::new(expected, rows.len())?),
    }
}

fn letter(direction: Direction) -> char {
    match direction {
        Direction::Up => 'U',
        Direction::Down => 'D',
        Direction::Left => 'L',
        Direction::Right => 'R',
    }
}

impl Display for Slide {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.tiles {
            1 => write!(f, "{}", letter(self.direction)),
            tiles => write!(f, "{}{tiles}", letter(self.direction)),
        }
    }
}

impl Display for Path {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.slides().iter().try_for_each(|slide| slide.fmt(f))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unexpected {0:?}: a slide is U, D, L or R, then 1 to 9 tiles")]
pub struct PathError(char);

impl FromStr for Path {
    type Err = PathError;

    fn from_str(text: &str) -> Result<Self, PathError> {
        let (mut characters, mut slides) = (text.chars().peekable(), Vec::new());
        while let Some(character) = characters.next() {
            let direction = Direction::ALL.into_iter().find(|&direction| letter(direction) == character);
            let count = characters.next_if(|digit| ('1'..='9').contains(digit));
            let tiles = count.map_or(1, |digit| digit as u8 - b'0');
            slides.push(Slide { direction: direction.ok_or(PathError(character))?, tiles });
        }
        Ok(slides.into())
    }
}

impl Display for Level {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Gentle => "gentle",
            Self::Medium => "medium",
            Self::Full => "full",
        })
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        Self::ALL.into_iter().find(|level| level.to_string() == text).ok_or(LevelError)
    }
}

impl Display for Date {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year(), self.month(), self.day())
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let number = |part: &str, digits: usize| match part.parse::<u16>() {
            Ok(number) if part.len() == digits && !part.starts_with('+') => Ok(number),
            _ => Err(DateError::Unreadable),
        };
        let [year, month, day] = text.split('-').collect::<Vec<_>>()[..] else {
            return Err(DateError::Unreadable);
        };
        Self::new(number(year, 4)?.into(), number(month, 2)?.into(), number(day, 2)?.into())
            .ok_or(DateError::NoSuchDay)
    }
}

macro_rules! serde_as_notation {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }
    )*};
}

serde_as_notation!(Size, Board, Path, Level, Date);
