//! What comes from outside the game: by a link, a share, a paste or the gallery.

pub mod waiting;

use photoslide_room::Invitation;
use waiting::Unopened;

use crate::{
    Core, Fault, Incoming, Reply,
    challenge::receiving::{self, ChallengeView},
    command::commands,
    photos,
};

commands! {
    take_arrival() -> Option<Arrival>;
    recognise_pick(pick: u32) -> Arrival;
    take_link() -> Option<String>;
}

for_page! { Serialize:
    #[serde(tag = "kind")]
    pub enum Arrival {
        Invitation { link: String },
        Photo { pick: u32 },
        /// `card` is the picture as it came.
        Challenge { challenge: ChallengeView, card: u32 },
        /// It cannot be played, but it can still be used as a photo.
        BrokenChallenge { pick: u32, fault: Fault },
        /// A challenge's code without its picture, as a camera reads it.
        ChallengeLink,
    }
}

impl Core {
    /// Shows the player a link that opened the app.
    pub fn offer_link(&self, link: String) {
        if photoslide_challenge::is_link(&link) {
            self.offer(Unopened::ChallengeLink);
        } else {
            self.publish(|live| {
                live.link = Some(link);
                live.arrived = true;
            });
        }
    }

    /// Shows the player a file that was shared, dropped or pasted into the app.
    pub fn offer_photo(&self, file: Incoming) {
        let Some(file) = self.import.claim(file) else { return };
        self.offer(Unopened::File(file));
    }

    fn offer(&self, unopened: Unopened) {
        self.publish(|live| {
            *self.waiting.lock() = Some(unopened);
            live.arrived = true;
        });
    }
}

/// Hands over one thing that waits, an invitation before anything else. A file is decoded only now, with
/// the progress and the Cancel of a photo from the gallery.
async fn take_arrival(core: &Core) -> Reply<Option<Arrival>> {
    if core.live.borrow().link.is_some() {
        return Ok(take_link(core).await?.map(|link| Arrival::Invitation { link }));
    }
    let mut unopened = None;
    core.publish(|live| {
        unopened = core.waiting.lock().take();
        live.arrived = live.link.is_some();
    });
    match unopened {
        Some(Unopened::File(file)) => recognise_pick(core, photos::import(core, file).await?).await.map(Some),
        Some(Unopened::ChallengeLink) => Ok(Some(Arrival::ChallengeLink)),
        None => Ok(None),
    }
}

/// Says what a picked picture is. A challenge is a pick no longer.
async fn recognise_pick(core: &Core, pick: u32) -> Reply<Arrival> {
    let picked = core.import.pick(pick)?;
    if !picked.framed {
        return Ok(Arrival::Photo { pick });
    }
    match receiving::restore(core, picked.original().to_vec()).await {
        Ok(Some(challenge)) => {
            let card = core.challenges.add_card(picked.jpeg.clone());
            core.import.discard_if(pick);
            Ok(Arrival::Challenge { challenge, card })
        }
        Ok(None) => Ok(Arrival::Photo { pick }),
        Err(fault @ (Fault::ChallengeCutOff | Fault::ChallengeUnreadable | Fault::ChallengeNewer)) => {
            Ok(Arrival::BrokenChallenge { pick, fault })
        }
        Err(fault) => Err(fault),
    }
}

/// Hands over the link that opened the app, unless the player is in its room already: Android delivers
/// a link again when it restarts a process that the link began.
async fn take_link(core: &Core) -> Reply<Option<String>> {
    let mut link = None;
    core.publish(|live| {
        link = live.link.take();
        live.arrived = core.waiting.lock().is_some();
    });
    let invitation = link.as_deref().and_then(|link| Invitation::find(link).ok());
    let is_used = core.saves(|saves| {
        Ok(saves.room.as_ref().zip(invitation).is_some_and(|(room, invitation)| room.came_in_by(&invitation)))
    })?;
    Ok(if is_used { None } else { link })
}
