use std::fmt;

use data_encoding::HEXLOWER;
use photoslide_puzzle::{Board, Level};
use serde::{Deserialize, Serialize};

use crate::ChallengeError;

// In UTF-16 code units, as a text field's `maxlength` counts. They keep the code coarse enough to survive.
pub const MAX_NAME_LENGTH: usize = 32;
pub const MAX_NOTE_LENGTH: usize = 80;
pub const MAX_PARTS: u8 = 30;

/// What a challenge's code says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub board: Board,
    /// `None` for a board that was given rather than shuffled.
    pub level: Option<Level>,
    /// The sender's name, which may be empty.
    pub from: String,
    pub note: String,
    /// `None` for a gift.
    pub to_beat: Option<Score>,
    pub set: Option<InSet>,
}

/// A card's place among those that were sent together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InSet {
    pub id: SetTag,
    /// May be empty.
    pub name: String,
    /// From 1.
    pub part: u8,
    pub parts: u8,
}

/// The same on every card of a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SetTag(pub [u8; 8]);

impl SetTag {
    /// The same bytes always give the same tag, which tells nothing of them.
    pub fn of(bytes: &[u8]) -> Self {
        let hash = blake3::hash(bytes);
        Self(std::array::from_fn(|index| hash.as_bytes()[index]))
    }
}

impl fmt::Display for SetTag {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&HEXLOWER.encode(&self.0))
    }
}

/// How someone solved a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Score {
    pub moves: u32,
    pub time_ms: u32,
    pub assisted: bool,
}

impl Challenge {
    /// Holds for what is made and for what is read.
    pub fn check(&self) -> Result<(), ChallengeError> {
        if !is_one_line(&self.from, MAX_NAME_LENGTH) {
            Err(ChallengeError::BadName)
        } else if !is_one_line(&self.note, MAX_NOTE_LENGTH) {
            Err(ChallengeError::BadNote)
        } else if self.board.is_solved() {
            Err(ChallengeError::Solved)
        } else {
            self.set.as_ref().map_or(Ok(()), InSet::check)
        }
    }
}

impl InSet {
    fn check(&self) -> Result<(), ChallengeError> {
        if !is_one_line(&self.name, MAX_NAME_LENGTH) {
            Err(ChallengeError::BadSetName)
        } else if self.parts > MAX_PARTS || !(1..=self.parts).contains(&self.part) {
            Err(ChallengeError::BadPart)
        } else {
            Ok(())
        }
    }
}

/// Also refuses the overrides and isolates that could turn the text around it back to front.
pub(crate) fn is_one_line(text: &str, longest: usize) -> bool {
    let breaks_out = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.encode_utf16().count() <= longest && !text.contains(breaks_out)
}
