//! The work on pixels.

use std::sync::Arc;

use photoslide_challenge::{self as challenge, Caption, Challenge, ChallengeError, Win};
use photoslide_photo::{Photo, is_jpeg};
use photoslide_store::ChallengeId;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::{Control, Core, Fault, Lane, Reply, features::album::cache::Cut, ground::work::Task};

/// A camera's frame is searched at no more than this many pixels a side.
const CAMERA_SIDE: u32 = 1280;

/// Draws a challenge, as a JPEG.
#[derive(Serialize, Deserialize)]
pub struct DrawCard {
    pub challenge: Challenge,
    pub photo: Cut,
    /// A PNG.
    pub caption: Option<ByteBuf>,
    pub site: Option<String>,
}

impl Task for DrawCard {
    type Output = ByteBuf;

    fn lane(&self) -> Lane {
        Lane::Quick
    }

    fn run(self, control: &Control) -> Reply<ByteBuf> {
        let (picture, caption) = (self.photo.picture(control)?, decoded(self.caption)?);
        Ok(challenge::make(&self.challenge, &picture, caption.as_ref(), self.site.as_deref())?.jpeg().into())
    }
}

/// Makes the film of a win, as a GIF.
#[derive(Serialize, Deserialize)]
pub struct ShootFilm {
    pub win: Win,
    pub photo: Option<Cut>,
    /// A PNG.
    pub caption: Option<ByteBuf>,
}

impl Task for ShootFilm {
    type Output = ByteBuf;

    fn lane(&self) -> Lane {
        Lane::Quick
    }

    fn run(self, control: &Control) -> Reply<ByteBuf> {
        // A damaged picture is no reason to lose the film, as it is none to lose the game.
        let picture = self.photo.and_then(|photo| photo.picture(control).ok());
        Ok(challenge::film(&self.win, picture.as_ref(), decoded(self.caption)?.as_ref())?.into())
    }
}

fn decoded(caption: Option<ByteBuf>) -> Reply<Option<Caption>> {
    Ok(caption.map(|png| Caption::from_png(&png)).transpose()?)
}

#[derive(Serialize, Deserialize)]
pub struct Restored {
    pub id: ChallengeId,
    pub challenge: Challenge,
    /// Its photo, put in order.
    pub jpeg: ByteBuf,
}

/// Reads a file as a challenge, and gives `None` for any other picture.
pub async fn restore(core: &Core, file: Vec<u8>, control: &Arc<Control>) -> Reply<Option<Restored>> {
    if is_jpeg(&file) {
        core.run(RestoreJpeg(file.into()), control).await
    } else {
        core.run(Restore(file.into()), control).await
    }
}

#[derive(Serialize, Deserialize)]
pub struct Restore(ByteBuf);

impl Task for Restore {
    type Output = Option<Restored>;

    fn lane(&self) -> Lane {
        Lane::Photo
    }

    fn run(self, control: &Control) -> Reply<Option<Restored>> {
        Restored::of(&Photo::from_bytes(self.0.into_vec())?, control)
    }
}

/// Needs no other decoder to have been downloaded.
#[derive(Serialize, Deserialize)]
pub struct RestoreJpeg(ByteBuf);

impl Task for RestoreJpeg {
    type Output = Option<Restored>;

    fn lane(&self) -> Lane {
        Lane::Photo
    }

    fn run(self, control: &Control) -> Reply<Option<Restored>> {
        Restored::of(&Photo::from_jpeg(self.0.into_vec())?, control)
    }
}

impl Restored {
    fn of(photo: &Photo, control: &Control) -> Reply<Option<Self>> {
        match challenge::read(photo, control.job()) {
            Ok(read) => Ok(Some(Self {
                id: ChallengeId(read.id),
                challenge: read.challenge,
                jpeg: read.picture.jpeg().into(),
            })),
            Err(ChallengeError::NotAChallenge) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }
}

/// Looks for a QR code in a camera's frame, which is a JPEG.
#[derive(Serialize, Deserialize)]
pub struct ReadCode(pub ByteBuf);

impl Task for ReadCode {
    type Output = Option<String>;

    fn lane(&self) -> Lane {
        Lane::Quick
    }

    fn run(self, control: &Control) -> Reply<Option<String>> {
        Ok(challenge::read_code(&Photo::from_jpeg(self.0.into_vec())?.preview(CAMERA_SIDE, control.job())?))
    }
}

impl From<ChallengeError> for Fault {
    fn from(error: ChallengeError) -> Self {
        match error {
            ChallengeError::BadName | ChallengeError::BadNote | ChallengeError::BadSetName => {
                Self::BadChallengeText
            }
            ChallengeError::CutOff => Self::ChallengeCutOff,
            ChallengeError::Unreadable | ChallengeError::NotAChallenge => Self::ChallengeUnreadable,
            ChallengeError::Newer => Self::ChallengeNewer,
            ChallengeError::Photo(error) => error.into(),
            ChallengeError::Solved | ChallengeError::BadPart | ChallengeError::LongSite => {
                Self::unexpected(error)
            }
        }
    }
}
