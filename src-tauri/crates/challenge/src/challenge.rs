use photoslide_puzzle::{Board, Level};
use serde::{Deserialize, Serialize};

use crate::ChallengeError;

// In UTF-16 code units, as a text field's `maxlength` counts. They keep the code coarse enough to survive.
pub const MAX_NAME_LENGTH: usize = 32;
pub const MAX_NOTE_LENGTH: usize = 80;

/// What a challenge's code says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub board: Board,
    /// `None` for a board that was given rather than shuffled.
    pub level: Option<Level>,
    /// The sender's name, which may be empty.
    pub from: String,
    pub note: String,
    pub to_beat: Option<Score>,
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
    pub(crate) fn check(&self) -> Result<(), ChallengeError> {
        if !is_one_line(&self.from, MAX_NAME_LENGTH) {
            Err(ChallengeError::BadName)
        } else if !is_one_line(&self.note, MAX_NOTE_LENGTH) {
            Err(ChallengeError::BadNote)
        } else if self.board.is_solved() {
            Err(ChallengeError::Solved)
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
