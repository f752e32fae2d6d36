//! What comes from outside the game: by a link, a share, a paste or the gallery.

pub mod inbox;

use inbox::{Inbox, Unopened};
use photoslide_room::{Invitation, unwrap_links};

use crate::{
    Core, Fault, Incoming, Reply,
    challenge::{
        cache::CardId,
        receiving::{self, ChallengeView},
    },
    command::commands,
    photos::{
        self,
        import::{PickId, Running},
    },
};

commands! {
    pick_photo() -> Option<Arrival>;
    take_arrival() -> Option<Arrival>;
}

for_page! { Serialize:
    #[serde(tag = "kind")]
    pub enum Arrival {
        Invitation { link: String },
        Photo { pick: PickId },
        /// `card` is the picture as it came.
        Challenge { challenge: ChallengeView, card: CardId },
        /// It cannot be played, but it can still be used as a photo.
        BrokenChallenge { pick: PickId, fault: Fault },
        /// A challenge's code without its picture, as a camera reads it.
        ChallengeLink,
    }
}

impl Core {
    /// Shows the player a link that opened the app, if it is one of the game's.
    pub fn offer_link(&self, link: String) {
        if photoslide_challenge::is_link(&unwrap_links(&link)) {
            self.in_inbox(|inbox| inbox.picture = Some(Unopened::ChallengeLink));
        } else if Invitation::is_meant_by(&link) {
            self.in_inbox(|inbox| inbox.invitation = Some(link));
        }
    }

    /// Shows the player a file that was shared, dropped or pasted into the app.
    pub fn offer_photo(&self, file: Incoming) {
        let Some(file) = self.import.claim(file) else { return };
        self.in_inbox(|inbox| inbox.picture = Some(Unopened::File(file)));
    }

    fn in_inbox<T>(&self, change: impl FnOnce(&mut Inbox) -> T) -> T {
        let mut inbox = self.inbox.lock();
        let outcome = change(&mut inbox);
        self.live.publish(|live| live.waiting = inbox.waiting());
        outcome
    }
}

/// Shows the gallery, and gives `None` if the player chose nothing.
async fn pick_photo(core: &Core) -> Reply<Option<Arrival>> {
    let Some(file) = photos::from_gallery(core).await? else { return Ok(None) };
    open_file(core, file).await.map(Some)
}

/// Hands over one thing that waits. A file is decoded only now, with the progress and the Cancel of a photo
/// from the gallery.
async fn take_arrival(core: &Core) -> Reply<Option<Arrival>> {
    if let Some(link) = core.in_inbox(|inbox| inbox.invitation.take()) {
        return Ok((!is_used(core, &link)?).then_some(Arrival::Invitation { link }));
    }
    match core.in_inbox(|inbox| inbox.picture.take()) {
        Some(Unopened::File(file)) => open_file(core, file).await.map(Some),
        Some(Unopened::ChallengeLink) => Ok(Some(Arrival::ChallengeLink)),
        None => Ok(None),
    }
}

/// Whether the player is in the room that they entered by this link. Android delivers a link again when it
/// restarts a process that the link began.
fn is_used(core: &Core, link: &str) -> Reply<bool> {
    core.edition.rooms.as_ref().map_or(Ok(false), |rooms| (rooms.came_in_by)(core, link))
}

/// Waits for a file, decodes it and says what it is. It can be cancelled throughout.
async fn open_file(core: &Core, file: Incoming) -> Reply<Arrival> {
    let running = core.import.begin();
    let opened = recognise(core, &running, file).await;
    core.import.finish(&running)?;
    let (arrival, pick) = opened?;
    if let Some(jpeg) = pick {
        core.import.set_pick(running.id, jpeg);
    }
    Ok(arrival)
}

/// What a file is, with the JPEG that waits for set-up if it can be played as a photo.
async fn recognise(core: &Core, running: &Running, file: Incoming) -> Reply<(Arrival, Option<Vec<u8>>)> {
    let (photo, pick) = (photos::opening::open(core, running, file).await?, running.id);
    let challenge = match photo.possible_challenge {
        Some(file) => receiving::restore(core, file, &running.control).await,
        None => Ok(None),
    };
    match challenge {
        Ok(Some(challenge)) => {
            Ok((Arrival::Challenge { challenge, card: core.challenges.add_card(photo.jpeg) }, None))
        }
        Ok(None) => Ok((Arrival::Photo { pick }, Some(photo.jpeg))),
        Err(fault @ (Fault::ChallengeCutOff | Fault::ChallengeUnreadable | Fault::ChallengeNewer)) => {
            Ok((Arrival::BrokenChallenge { pick, fault }, Some(photo.jpeg)))
        }
        Err(fault) => Err(fault),
    }
}
