//! What comes from outside the game: by a link, a share, a paste or the gallery.

pub mod cards;
mod files;
pub mod inbox;
pub mod queue;

use std::sync::Arc;

use inbox::{Turn, WaitingKind};
use photoslide_challenge::{Challenge, is_link};
use photoslide_room::{Invitation, unwrap_links};
use photoslide_store::{
    ArrivalFiles, ArrivalId, GameId, Origin, PictureId, PlayerId, SavedArrival, SetKind, Store,
};
use queue::What;

use super::{
    challenges::receiving,
    photos::{
        self, batch,
        import::{Import, Running},
        wishes::Dropped,
    },
    rooms::network,
    sets::playing::play_set,
};
use crate::{Core, Fault, Incoming, Offered, Reply, ground::command::commands};

commands! {
    add_dropped(files: Vec<Dropped>) -> ();
    finish_arrival[player](id: ArrivalId) -> ();
    refuse_gift[player](arrival: ArrivalId) -> ();
    keep_card[player](arrival: ArrivalId) -> PictureId;
}

/// What the player is to be shown now, if anything.
pub type Taken = Option<(ArrivalId, What)>;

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

    /// Takes the files that were shared into the app together. Several go straight into the album, or are sorted as cards.
    pub fn offer_photos(self: &Arc<Self>, files: Vec<Offered>) {
        if let Some(file) = batch::add_unless_single(self, files, None) {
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
pub async fn pick_photos(core: &Arc<Core>, player: PlayerId) -> Reply<Taken> {
    let Some(file) = batch::add_unless_single(core, photos::from_gallery(core).await?, Some(player)) else {
        return Ok(None);
    };
    let (import, running) = (core.part::<Import>(), Running::new());
    let _watch = import.begin_pick(&running);
    files::open(core, inbox::new_id(), file, &running, Some(player)).await.map(Some)
}

/// Makes an arrival the player's, unless it is a gift that may be another's. One that is still being opened has the progress and the Cancel of a photo
/// from the gallery.
pub async fn take_arrival(core: &Core, player: PlayerId, id: ArrivalId) -> Reply<Taken> {
    if let Some(coming) = inbox::coming(core, id) {
        let import = core.part::<Import>();
        let _watch = import.watch(&coming.running);
        coming.outcome(core).await?;
    }
    let Some(what) = core.saves(|saves| queue::find(saves, player, id))? else { return Ok(None) };
    // They tap a room's link to come back to it, and Android delivers it again when it restarts a process.
    let is_present_room = matches!(&what, What::Invitation { link } if network::of(core).is_some_and(|rooms| (rooms.is_present)(core, link)));
    core.transact(|tx| {
        let is_gone = match &what {
            What::Photo { picture } => !tx.is_in_album(picture)?,
            What::Gift { game, .. } => picture_of_gift(tx, player, *game).is_none(),
            _ => is_present_room,
        };
        match &what {
            _ if is_gone => tx.delete_arrival(id)?,
            What::Challenge { group, .. } if what.is_unclaimed_gift() => {
                if cards::evident_owner(tx, group.as_deref())? == Some(player) {
                    cards::claim(tx, player, id)?;
                }
            }
            _ => tx.take_arrival(id, player)?,
        }
        Ok(queue::find(tx, player, id)?.map(|what| (id, what)))
    })
}

/// The player says that a gift is theirs.
pub async fn accept_gift(core: &Core, player: PlayerId, arrival: ArrivalId) -> Reply<Taken> {
    if core.saves(|saves| cards::unclaimed(saves, player, arrival))?.is_empty() {
        return take_arrival(core, player, arrival).await;
    }
    core.transact(|tx| {
        cards::claim(tx, player, arrival)?;
        Ok(queue::find(tx, player, arrival)?.map(|what| (arrival, what)))
    })
}

async fn refuse_gift(core: &Core, player: PlayerId, arrival: ArrivalId) -> Reply<()> {
    core.transact(|tx| {
        Ok(cards::unclaimed(tx, player, arrival)?.iter().try_for_each(|card| tx.delete_arrival(card.id))?)
    })
}

/// A gift that is nobody's yet stays.
async fn finish_arrival(core: &Core, player: PlayerId, id: ArrivalId) -> Reply<()> {
    core.transact(|tx| {
        let finished = queue::find(tx, player, id)?.filter(|what| !what.is_unclaimed_gift());
        Ok(finished.map_or(Ok(()), |_| tx.delete_arrival(id))?)
    })
}

/// `None` once the player has deleted the game or its picture.
pub fn picture_of_gift(store: &Store, player: PlayerId, game: GameId) -> Option<PictureId> {
    let picture = store.of(player).summary(game).ok()?.puzzle.picture;
    store.of(player).sees(&picture).ok()?.then_some(picture)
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

/// Gives the player's game at a challenge that has arrived, or begins it. Of a set it is the next.
pub async fn start_challenge(core: &Core, player: PlayerId, arrival: ArrivalId) -> Reply<GameId> {
    match core.saves(|saves| queue::find(saves, player, arrival))? {
        Some(What::Gift { game, .. }) => {
            let (set, picture) = core.saves(|saves| {
                let picture = picture_of_gift(saves, player, game).ok_or(Fault::PickLost)?;
                Ok((saves.of(player).gift_with(&picture)?, picture))
            })?;
            play_set(core, player, set.id, (set.kind == SetKind::Sent).then_some(picture), None).await
        }
        Some(What::Challenge { id, challenge, .. }) => core.play(player, |play| {
            play.begin(|tx| {
                let jpeg = tx.arrival_files(arrival)?.photo.ok_or(Fault::PickLost)?;
                Ok(receiving::take(tx, player, id, challenge, &jpeg)?.0)
            })
        }),
        _ => Err(Fault::PickLost),
    }
}
