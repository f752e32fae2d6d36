//! What came from outside, until the player is free to look.

use crate::Incoming;

for_page! { Serialize:
    pub enum Waiting {
        Invitation,
        Picture,
    }
}

/// Only the latest of each kind is kept.
#[derive(Default)]
pub struct Inbox {
    pub invitation: Option<String>,
    pub picture: Option<Unopened>,
}

pub enum Unopened {
    File(Incoming),
    ChallengeLink { from: String },
}

impl Inbox {
    /// An invitation comes before a picture.
    pub fn waiting(&self) -> Option<Waiting> {
        let invitation = self.invitation.as_ref().map(|_| Waiting::Invitation);
        invitation.or(self.picture.as_ref().map(|_| Waiting::Picture))
    }
}
