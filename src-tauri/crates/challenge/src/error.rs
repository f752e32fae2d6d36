use photoslide_photo::PhotoError;

use crate::{
    challenge::{MAX_NAME_LENGTH, MAX_NOTE_LENGTH, MAX_PARTS},
    payload::MAX_SITE_BYTES,
};

/// Why a challenge was not made or not read.
#[derive(Debug, thiserror::Error)]
pub enum ChallengeError {
    #[error("the name must be one line of at most {MAX_NAME_LENGTH} characters")]
    BadName,
    #[error("the note must be one line of at most {MAX_NOTE_LENGTH} characters")]
    BadNote,
    #[error("the set's name must be one line of at most {MAX_NAME_LENGTH} characters")]
    BadSetName,
    #[error("a set has 1 to {MAX_PARTS} photos")]
    BadPart,
    #[error("the board is solved already")]
    Solved,
    #[error("the site's address (PHOTOSLIDE_SITE) is longer than {MAX_SITE_BYTES} bytes")]
    LongSite,
    #[error("the picture is not a challenge")]
    NotAChallenge,
    #[error("part of the challenge is cut off")]
    CutOff,
    #[error("the challenge is too small, too blurred or too changed to read")]
    Unreadable,
    #[error("the challenge was made by a newer Photoslide: update to read it")]
    Newer,
    #[error(transparent)]
    Photo(#[from] PhotoError),
}
