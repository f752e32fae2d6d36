//! What comes from outside the game: by a link, a share, a paste or the gallery.

pub mod inbox;
pub mod link;

use std::sync::Arc;

use inbox::{Inbox, Unopened};
use link::forget_challenge_link;
use photoslide_room::Invitation;
use photoslide_store::PictureId;

use crate::{
    Core, Fault, Incoming, Offered, Reply,
    challenge::{
        cache::CardId,
        receiving::{self, ChallengeView},
    },
    command::commands,
    photos::{
        self, batch,
        import::Running,
        opening::{self, Opened},
    },
};

commands! {
    pick_photos() -> Option<Arrival>;
    keep_card(card: CardId) -> PictureId;
    take_arrival() -> Option<Arrival>;
    forget_challenge_link() -> ();
}

for_page! { Serialize:
    #[serde(tag = "kind")]
    pub enum Arrival {
        Invitation { link: String },
        /// It is in the album now.
        Photo { picture: PictureId },
        /// `card` is the picture as it came.
        Challenge { challenge: ChallengeView, card: CardId },
        /// It cannot be played, but it can still be used as a photo.
        BrokenChallenge { card: CardId, fault: Fault },
        /// A challenge's link or code, without its picture. The name may be empty.
        ChallengeLink { from: String },
    }
}

impl Core {
    /// Shows the player a link that opened the app, if it is one of the game's.
    pub fn offer_link(&self, link: String) {
        if let Some(from) = link::sender_in(&link) {
            self.in_inbox(|inbox| inbox.picture = Some(Unopened::ChallengeLink { from }));
        } else if Invitation::is_meant_by(&link) {
            self.in_inbox(|inbox| inbox.invitation = Some(link));
        }
    }

    /// Shows the player a file that was shared, dropped or pasted into the app.
    pub fn offer_photo(&self, file: Incoming) {
        let Some(file) = self.wishes.claim(file) else { return };
        self.in_inbox(|inbox| inbox.picture = Some(Unopened::File(file)));
    }

    /// Takes the files that were shared into the app together. Several go straight into the album.
    pub fn offer_photos(self: &Arc<Self>, files: Vec<Offered>) {
        if let Some(file) = only_one(self, files) {
            self.in_inbox(|inbox| inbox.picture = Some(Unopened::File(file)));
        }
    }

    fn in_inbox<T>(&self, change: impl FnOnce(&mut Inbox) -> T) -> T {
        let mut inbox = self.inbox.lock();
        let outcome = change(&mut inbox);
        self.live.publish(|live| live.waiting = inbox.waiting());
        outcome
    }
}

/// Shows the gallery, and gives `None` unless the player chose just one file.
async fn pick_photos(core: &Arc<Core>) -> Reply<Option<Arrival>> {
    let Some(file) = only_one(core, photos::from_gallery(core).await?) else { return Ok(None) };
    open_file(core, file).await.map(Some)
}

/// The file, if there is just one. If there are more, they start on their way into the album.
fn only_one(core: &Arc<Core>, mut files: Vec<Offered>) -> Option<Incoming> {
    if files.len() > 1 {
        batch::add(core, files);
        return None;
    }
    files.pop().map(|file| file.bytes)
}

/// Puts the picture of a challenge that cannot be played in the album.
async fn keep_card(core: &Core, card: CardId) -> Reply<PictureId> {
    opening::keep(core, &core.challenges.card(card).ok_or(Fault::PickLost)?, None)
}

/// Hands over one thing that waits. A file is decoded only now, with the progress and the Cancel of a photo
/// from the gallery.
async fn take_arrival(core: &Core) -> Reply<Option<Arrival>> {
    if let Some(link) = core.in_inbox(|inbox| inbox.invitation.take()) {
        return Ok((!is_used(core, &link)?).then_some(Arrival::Invitation { link }));
    }
    match core.in_inbox(|inbox| inbox.picture.take()) {
        Some(Unopened::File(file)) => open_file(core, file).await.map(Some),
        Some(Unopened::ChallengeLink { from }) => {
            link::remember(core, &from);
            Ok(Some(Arrival::ChallengeLink { from }))
        }
        None => Ok(None),
    }
}

/// Whether the link leads to the room that the player is in. They tap it to come back, and Android delivers it
/// again when it restarts a process that the link began.
fn is_used(core: &Core, link: &str) -> Reply<bool> {
    core.edition.rooms.as_ref().map_or(Ok(false), |rooms| (rooms.leads_to_present_room)(core, link))
}

/// Waits for a file, decodes it and says what it is. It can be cancelled throughout.
async fn open_file(core: &Core, file: Incoming) -> Reply<Arrival> {
    let running = core.import.begin();
    let opened = recognise(core, &running, file).await;
    core.import.finish(&running)?;
    let (Opened { jpeg, taken_on, .. }, challenge) = opened?;
    match challenge {
        Ok(Some(challenge)) => Ok(Arrival::Challenge { challenge, card: core.challenges.add_card(jpeg) }),
        Ok(None) => Ok(Arrival::Photo { picture: opening::keep(core, &jpeg, taken_on)? }),
        Err(fault @ (Fault::ChallengeCutOff | Fault::ChallengeUnreadable | Fault::ChallengeNewer)) => {
            Ok(Arrival::BrokenChallenge { card: core.challenges.add_card(jpeg), fault })
        }
        Err(fault) => Err(fault),
    }
}

/// A file as a photo, and as a challenge if it is one.
async fn recognise(
    core: &Core,
    running: &Running,
    file: Incoming,
) -> Reply<(Opened, Reply<Option<ChallengeView>>)> {
    let control = &running.control;
    let bytes = control.unless_cancelled(file).await?;
    let mut photo = opening::open(core, bytes, control, Some(&running.thumbnail)).await?;
    let challenge = match photo.possible_challenge.take() {
        Some(file) => receiving::restore(core, file, control).await,
        None => Ok(None),
    };
    Ok((photo, challenge))
}
