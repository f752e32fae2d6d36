//! Cards that have been read. A gift goes straight to its player where the game can tell who that is, and only word
//! of it waits. Any other card waits whole.

use photoslide_store::{ArrivalFiles, ArrivalId, PlayerId, SavedArrival, Store, Tx};

use super::queue::{self, What};
use crate::{
    Fault, Reply,
    features::{
        album::copies,
        challenges::{receiving, tasks::Restored},
    },
};

pub struct Saved {
    /// It is that of the same card or set, if that waits already.
    pub id: ArrivalId,
    pub what: What,
    /// False for a double.
    pub is_new: bool,
}

/// `card` is its picture as it came. What a player `picked` is theirs.
pub fn save(
    tx: &mut Tx,
    arrival: ArrivalId,
    Restored { id, challenge, jpeg }: Restored,
    card: Vec<u8>,
    picked: Option<PlayerId>,
) -> Reply<Saved> {
    copies::sharpen(tx, &id, &jpeg)?;
    let group = receiving::part_of(&challenge).map(|part| part.origin);
    if challenge.to_beat.is_none()
        && let Some(player) = picked.map_or_else(|| evident_owner(tx, group.as_deref()), |id| Ok(Some(id)))?
    {
        let (game, is_new) = receiving::take(tx, player, id, challenge, &jpeg)?;
        let what = What::Gift { game, group };
        let word = SavedArrival { id: arrival, taken_by: Some(player), what: what.clone() };
        return Ok(Saved { id: queue::add(tx, word, ArrivalFiles::default())?, what, is_new });
    }
    let (what, photo) = (What::Challenge { id, challenge, group }, Some(jpeg.into_vec()));
    let waiting = SavedArrival { id: arrival, taken_by: picked, what: what.clone() };
    let id = queue::add(tx, waiting, ArrivalFiles { card: Some(card), photo })?;
    Ok(Saved { id, what, is_new: id == arrival })
}

/// The only grown-up, or the current player if they alone have begun to receive this set.
pub fn evident_owner(store: &Store, group: Option<&str>) -> Reply<Option<PlayerId>> {
    let (mut grown_ups, current) = (store.players()?, store.current_player()?.id);
    grown_ups.retain(|player| !player.is_child);
    Ok(match (&grown_ups[..], group) {
        ([only], _) => Some(only.id),
        (_, Some(origin)) if store.recipients_of(origin)? == [current] => Some(current),
        _ => None,
    })
}

/// The cards that wait with this gift, which is nobody's yet, itself among them. It is empty for any other arrival.
pub fn unclaimed(store: &Store, player: PlayerId, id: ArrivalId) -> Reply<Vec<SavedArrival<What>>> {
    let group_of = |what: &What| if let What::Challenge { group, .. } = what { group.clone() } else { None };
    let mut cards: Vec<_> =
        queue::open_to(store, player)?.filter(|saved| saved.what.is_unclaimed_gift()).collect();
    let group = cards.iter().find(|saved| saved.id == id).and_then(|saved| group_of(&saved.what));
    cards.retain(|saved| saved.id == id || group.is_some() && group_of(&saved.what) == group);
    Ok(cards)
}

/// Gives them all to the player, and leaves word of that under the same id.
pub fn claim(tx: &mut Tx, player: PlayerId, arrival: ArrivalId) -> Reply<()> {
    for saved in unclaimed(tx, player, arrival)? {
        let What::Challenge { id, challenge, group } = saved.what else { continue };
        let jpeg = tx.arrival_files(saved.id)?.photo.ok_or(Fault::PickLost)?;
        let (game, _) = receiving::take(tx, player, id, challenge, &jpeg)?;
        tx.delete_arrival(saved.id)?;
        if saved.id == arrival {
            let word = SavedArrival { id: arrival, taken_by: Some(player), what: What::Gift { game, group } };
            tx.save_arrival(&word, &ArrivalFiles::default())?;
        }
    }
    Ok(())
}
