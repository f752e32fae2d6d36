//! Who this player was in the rooms that they last left, so that going back to one is no fresh start.

use photoslide_room::{Invitation, Ticket};
use photoslide_store::Store;

use crate::Reply;

/// The named value that holds the tickets, the newest first.
const PAST_ROOMS: &str = "past rooms";
const ROOMS_KEPT: usize = 10;

pub fn remember(store: &mut Store, ticket: Ticket) -> Reply<()> {
    let mut tickets = all(store)?;
    tickets.retain(|past| !past.is_for_same_room_as(&ticket));
    tickets.insert(0, ticket.without_name());
    tickets.truncate(ROOMS_KEPT);
    Ok(store.set_value(PAST_ROOMS, &tickets)?)
}

/// Earlier releases remembered the player's name with each room.
pub fn drop_names(store: &mut Store) -> Reply<()> {
    let tickets: Vec<_> = all(store)?.iter().map(Ticket::without_name).collect();
    if !tickets.is_empty() {
        store.set_value(PAST_ROOMS, &tickets)?;
    }
    Ok(())
}

pub fn find(store: &Store, invitation: &Invitation) -> Reply<Option<Ticket>> {
    Ok(all(store)?.into_iter().find(|ticket| ticket.is_for(invitation)))
}

pub fn exist(store: &Store) -> Reply<bool> {
    Ok(!all(store)?.is_empty())
}

fn all(store: &Store) -> Reply<Vec<Ticket>> {
    Ok(store.value(PAST_ROOMS)?.unwrap_or_default())
}
