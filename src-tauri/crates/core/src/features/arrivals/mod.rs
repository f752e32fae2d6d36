//! What comes from outside the game: by a link, a share, a paste or the gallery.

mod files;
pub mod inbox;
pub mod queue;

use std::sync::Arc;

use inbox::{Turn, WaitingKind};
use photoslide_challenge::{Challenge, is_link};
use photoslide_room::{Invitation, unwrap_links};
use photoslide_store::{ArrivalFiles, ArrivalId, GameId, Origin, PictureId, PlayerId, SavedArrival, Store};
use queue::What;

use super::{
    challenges::receiving::{self, ChallengeView},
    photos::{
        self, batch,
        import::{Import, Running},
        wishes::Dropped,
    },
    rooms::network,
};
use crate::{Core, Fault, Incoming, Offered, Reply, ground::command::commands};

commands! {
    pick_photos[player]() -> Option<Arrival>;
    add_dropped(files: Vec<Dropped>) -> ();
    take_arrival[player](id: ArrivalId) -> Option<Arrival>;
    finish_arrival[player](id: ArrivalId) -> ();
    keep_card[player](arrival: ArrivalId) -> PictureId;
}

for_page! { Serialize:
    /// A challenge's picture as it came is `arrival-ID`.
    #[serde(tag = "kind")]
    pub enum Arrival {
        Invitation { id: ArrivalId, link: String },
        /// It is in the album now.
        Photo { id: ArrivalId, picture: PictureId },
        Challenge { id: ArrivalId, challenge: ChallengeView },
        /// It cannot be played, but it can still be used as a photo.
        BrokenChallenge { id: ArrivalId, fault: Fault },
        /// A challenge's link or code, without its picture. The name may be empty.
        ChallengeLink { id: ArrivalId, from: String },
    }
}

impl Arrival {
    fn of(id: ArrivalId, what: What, store: &Store, player: PlayerId) -> Reply<Self> {
        Ok(match what {
            What::Invitation { link } => Self::Invitation { id, link },
            What::ChallengeLink { from } => Self::ChallengeLink { id, from },
            What::Photo { picture } => Self::Photo { id, picture },
            What::BrokenChallenge { fault } => Self::BrokenChallenge { id, fault },
            What::FoundGift => Self::BrokenChallenge { id, fault: Fault::GiftFound },
            What::Challenge { id: challenge_id, challenge } => Self::Challenge {
                id,
                challenge: ChallengeView::before_play(store, player, challenge_id, challenge)?,
            },
        })
    }
}

impl Core {
    /// Shows the player a link that opened the app, if it is one of the game's.
    pub fn offer_link(self: &Arc<Self>, link: String) {
        let (kind, what) = match sender_in(&link) {
            Some(from) => (WaitingKind::ChallengeLink, What::ChallengeLink { from }),
            None if Invitation::is_meant_by(&link) => (WaitingKind::Invitation, What::Invitation { link }),
            None => return,
        };
        inbox::receive(self, kind, |core, id, _| async move {
            let arrival = SavedArrival { id, taken_by: None, what };
            core.transact(|tx| queue::add(tx, arrival, ArrivalFiles::default()).map(drop))
        });
    }

    /// Shows the player a file that was shared, dropped or pasted into the app.
    pub fn offer_photo(self: &Arc<Self>, file: Incoming) {
        inbox::receive(self, WaitingKind::Picture, |core, id, running| async move {
            let turn = core.part::<Turn>();
            let _turn = turn.0.lock().await;
            files::open(&core, id, file, &running, None).await.map(drop)
        });
    }

    /// Takes the files that were shared into the app together. Several go straight into the album.
    pub fn offer_photos(self: &Arc<Self>, files: Vec<Offered>) {
        if let Some(file) = batch::add_unless_single(self, files) {
            self.offer_photo(file);
        }
    }
}

/// `None` if it is no challenge's link, and empty if it names nobody, is damaged or is from a newer version.
fn sender_in(link: &str) -> Option<String> {
    let unwrapped = unwrap_links(link);
    let sender = || Challenge::sender_in_short_link(link).or_else(|| Challenge::sender_in_code(&unwrapped));
    is_link(&unwrapped).then(|| sender().unwrap_or_default())
}

async fn add_dropped(core: &Arc<Core>, files: Vec<Dropped>) -> Reply<()> {
    core.offer_photos(files.into_iter().map(|file| file.offered(core)).collect());
    Ok(())
}

/// Shows the gallery, and gives `None` unless the player chose just one file.
async fn pick_photos(core: &Arc<Core>, player: PlayerId) -> Reply<Option<Arrival>> {
    let Some(file) = batch::add_unless_single(core, photos::from_gallery(core).await?) else {
        return Ok(None);
    };
    let (import, running) = (core.part::<Import>(), Running::new());
    let _watch = import.begin_pick(&running);
    let (id, what) = files::open(core, inbox::new_id(), file, &running, Some(player)).await?;
    core.saves(|saves| Arrival::of(id, what, saves, player)).map(Some)
}

/// Makes an arrival the player's. One that is still being opened has the progress and the Cancel of a photo
/// from the gallery.
async fn take_arrival(core: &Core, player: PlayerId, id: ArrivalId) -> Reply<Option<Arrival>> {
    if let Some(coming) = inbox::coming(core, id) {
        let import = core.part::<Import>();
        let _watch = import.watch(&coming.running);
        coming.outcome(core).await?;
    }
    let Some(what) = core.saves(|saves| queue::find(saves, player, id))? else { return Ok(None) };
    // They tap a room's link to come back to it, and Android delivers it again when it restarts a process.
    let is_present_room = matches!(&what, What::Invitation { link } if network::of(core).is_some_and(|rooms| (rooms.is_present)(core, link)));
    core.transact(|tx| {
        if is_present_room || matches!(&what, What::Photo { picture } if !tx.is_in_album(picture)?) {
            tx.delete_arrival(id)?;
            return Ok(None);
        }
        tx.take_arrival(id, player)?;
        Arrival::of(id, what, tx, player).map(Some)
    })
}

async fn finish_arrival(core: &Core, player: PlayerId, id: ArrivalId) -> Reply<()> {
    core.transact(|tx| Ok(queue::find(tx, player, id)?.map_or(Ok(()), |_| tx.delete_arrival(id))?))
}

/// The picture that a challenge came as.
pub fn card(store: &Store, player: PlayerId, id: ArrivalId) -> Reply<Vec<u8>> {
    queue::find(store, player, id)?.ok_or(Fault::PickLost)?;
    store.arrival_files(id)?.card.ok_or(Fault::PickLost)
}

/// Puts the picture of a challenge that cannot be played in the album.
async fn keep_card(core: &Core, player: PlayerId, arrival: ArrivalId) -> Reply<PictureId> {
    core.transact(|tx| Ok(tx.add_picture(&card(tx, player, arrival)?, Origin::Own)?))
}

/// Gives the player's game at a challenge that has arrived, or begins it.
pub async fn start_challenge(core: &Core, player: PlayerId, arrival: ArrivalId) -> Reply<GameId> {
    let found = core.saves(|saves| match queue::find(saves, player, arrival)? {
        Some(What::Challenge { id, challenge }) => {
            Ok(saves.arrival_files(arrival)?.photo.map(|jpeg| (id, challenge, jpeg)))
        }
        _ => Ok(None),
    })?;
    let (id, challenge, jpeg) = found.ok_or(Fault::PickLost)?;
    receiving::start(core, player, id, challenge, &jpeg).await
}
