//! The work on pixels.

use photoslide_challenge::{self as challenge, Challenge, ChallengeError, Language, Win};
use photoslide_photo::{Crop, Photo};
use photoslide_store::ChallengeId;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::cache::Restored;
use crate::{Control, Fault, Lane, Reply, album::cache::Cut, work::Task};

/// A camera's frame is searched at no more than this many pixels a side.
const CAMERA_SIDE: u32 = 1280;

#[derive(Serialize, Deserialize)]
pub enum Card {
    Challenge { challenge: Challenge, site: Option<String> },
    Result(Win),
}

/// Draws a card from the framed part of a picture.
#[derive(Serialize, Deserialize)]
pub struct DrawCard {
    pub card: Card,
    pub jpeg: ByteBuf,
    pub crop: Crop,
    pub language: Language,
}

impl Task for DrawCard {
    type Output = ByteBuf;

    fn lane(&self) -> Lane {
        Lane::Quick
    }

    fn run(self, control: &Control) -> Reply<ByteBuf> {
        let framed = |size| Cut { jpeg: self.jpeg, crop: self.crop, size }.picture(control);
        let card = match &self.card {
            Card::Challenge { challenge: sent, site } => {
                challenge::make(sent, &framed(sent.board.size())?, self.language, site.as_deref())?
            }
            Card::Result(win) => challenge::result_card(win, &framed(win.size)?, self.language)?,
        };
        Ok(card.jpeg().into())
    }
}

/// Reads a file as a challenge, and gives `None` for any other picture.
#[derive(Serialize, Deserialize)]
pub struct Restore(pub ByteBuf);

impl Task for Restore {
    type Output = Option<Restored>;

    fn lane(&self) -> Lane {
        Lane::Photo
    }

    fn run(self, control: &Control) -> Reply<Option<Restored>> {
        match challenge::read(&Photo::from_bytes(self.0.into_vec())?, control.job()) {
            Ok(read) => Ok(Some(Restored {
                id: ChallengeId(read.id),
                challenge: read.challenge,
                jpeg: read.picture.jpeg().into(),
            })),
            Err(ChallengeError::NotAChallenge) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }
}

/// Looks for a QR code in a camera's frame.
#[derive(Serialize, Deserialize)]
pub struct ReadCode(pub ByteBuf);

impl Task for ReadCode {
    type Output = Option<String>;

    fn lane(&self) -> Lane {
        Lane::Quick
    }

    fn run(self, control: &Control) -> Reply<Option<String>> {
        Ok(challenge::read_code(&Photo::from_bytes(self.0.into_vec())?.preview(CAMERA_SIDE, control.job())?))
    }
}

impl From<ChallengeError> for Fault {
    fn from(error: ChallengeError) -> Self {
        match error {
            ChallengeError::BadName | ChallengeError::BadNote => Self::BadChallengeText,
            ChallengeError::CutOff => Self::ChallengeCutOff,
            ChallengeError::Unreadable | ChallengeError::NotAChallenge => Self::ChallengeUnreadable,
            ChallengeError::Newer => Self::ChallengeNewer,
            ChallengeError::Photo(error) => error.into(),
            ChallengeError::Solved | ChallengeError::LongSite => Self::unexpected(error),
        }
    }
}
