//! A player's time in a room.

pub mod entry;
mod lifecycle;
mod outcome;
pub mod past_rooms;
mod photo;
mod race_clock;
pub mod saved;
pub mod session;
mod silence;
pub mod view;

use std::sync::Arc;

use lifecycle::config;
pub use lifecycle::{leave, rejoin, resume};
use photo::Original;
use photoslide_room::{Invitation, Reach, Room};
use saved::SavedRoom;
use session::RoomSession;
use view::InvitationView;

use crate::{
    Core, Fault, Reply, System, command::commands, games::types::Setup, photos, saves::Saves,
    settings::Settings,
};

commands! {
    read_invitation(text: String) -> InvitationView;
    host_room(setup: Setup, name: String, over_internet: bool) -> ();
    join_room(text: String, name: String) -> ();
    cancel_room_entry() -> ();
    leave_room() -> ();
    start_race() -> ();
    rematch(setup: Option<Setup>) -> ();
    keep_room_photo() -> ();
    remove_player(player: String) -> ();
    replace_invitation() -> ();
    check_relay(relay: String) -> ();
}

pub fn leads_to_present_room(core: &Core, link: &str) -> Reply<bool> {
    let Ok(invitation) = Invitation::find(link) else { return Ok(false) };
    core.saves(|saves| {
        Ok(saves.room.as_ref().is_some_and(|session| session.is_for(&invitation) && !session.has_ended()))
    })
}

/// Whether the saves hold a room, present or past. Saves that do not open hold none.
pub fn has_been_in_one(core: &Core) -> bool {
    core.saves(|saves| Ok(SavedRoom::in_use_in(&saves.store)?.is_some() || past_rooms::exist(&saves.store)?))
        .unwrap_or(false)
}

async fn read_invitation(core: &Core, text: String) -> Reply<InvitationView> {
    let invitation = Invitation::find(&text)?;
    let is_present_room = leads_to_present_room(core, &text)?;
    Ok(InvitationView { relay: invitation.relay(), is_present_room, app_link: invitation.to_string() })
}

/// An empty address stands for the public relays.
async fn check_relay(_: &Core, relay: String) -> Reply<()> {
    if !relay.trim().is_empty() {
        Reach::check_relay(&relay)?;
    }
    Ok(())
}

async fn host_room(core: &Arc<Core>, setup: Setup, name: String, over_internet: bool) -> Reply<()> {
    let attempt = core.room_entry.attempt();
    check_reach(core, over_internet)?;
    let settings = core.saves(|saves| Settings::load(&saves.store))?;
    let relay = Some(settings.relay.trim().to_owned()).filter(|relay| !relay.is_empty());
    let reach = if over_internet { Reach::Internet { relay } } else { Reach::Local };
    let (photo, size) = (photos::cropped_jpeg(core, &setup, &attempt).await?, setup.size.checked()?);
    let hosting = Room::host(config(core, &name), reach, photo, size, setup.level);
    let session = |room| RoomSession::new(room, name);
    lifecycle::enter(core, &attempt, !over_internet, async { Ok(hosting.await?) }, session).await?;
    note_original(core, &setup)
}

async fn join_room(core: &Arc<Core>, text: String, name: String) -> Reply<()> {
    let attempt = core.room_entry.attempt();
    let invitation = Invitation::find(&text)?;
    let over_internet = invitation.relay().is_some();
    check_reach(core, over_internet)?;
    let session = |room| RoomSession::new(room, name.clone());
    lifecycle::enter(core, &attempt, !over_internet, lifecycle::join(core, &name, &invitation), session).await
}

/// Gives up on a room that is still being entered.
async fn cancel_room_entry(core: &Core) -> Reply<()> {
    core.room_entry.cancel();
    Ok(())
}

async fn leave_room(core: &Core) -> Reply<()> {
    lifecycle::leave(core).await
}

async fn start_race(core: &Core) -> Reply<()> {
    core.saves(|saves| Ok(session(saves)?.room.start()?))
}

/// With no setup, the rematch is on the same photo and level.
async fn rematch(core: &Core, setup: Option<Setup>) -> Reply<()> {
    let new = match &setup {
        Some(setup) => Some((
            photos::cropped_jpeg(core, setup, &core.room_entry.attempt()).await?,
            setup.size.checked()?,
            setup.level,
        )),
        None => None,
    };
    core.saves(|saves| {
        let session = session(saves)?;
        session.room.rematch(new)?;
        session.note_own_round();
        Ok(())
    })?;
    lifecycle::refresh(core)?;
    setup.map_or(Ok(()), |setup| note_original(core, &setup))
}

async fn remove_player(core: &Core, player: String) -> Reply<()> {
    if !core.saves(|saves| Ok(session(saves)?.room.remove(&player)?))? {
        return Err(Fault::unexpected("that player came first, or too many have been removed"));
    }
    lifecycle::refresh(core)
}

async fn replace_invitation(core: &Core) -> Reply<()> {
    if !core.saves(|saves| Ok(session(saves)?.room.replace_invitations()?))? {
        return Err(Fault::unexpected("the link has been replaced too often"));
    }
    lifecycle::refresh(core)
}

async fn keep_room_photo(core: &Core) -> Reply<()> {
    lifecycle::refresh(core)?;
    core.saves(|saves| {
        let session = session(saves)?;
        let (photo, is_in_touch) = (session.photo().cloned(), session.is_in_touch());
        match photo {
            Some(photo) if is_in_touch => photo.keep(&mut saves.store),
            Some(_) => Err(Fault::OutOfTouch),
            None => Ok(()),
        }
    })?;
    lifecycle::refresh(core)
}

/// A browser has no sockets, so it reaches other devices only through a relay.
fn check_reach(core: &Core, over_internet: bool) -> Reply<()> {
    if over_internet || core.device.system() != System::Web { Ok(()) } else { Err(Fault::NeedsApp) }
}

fn note_original(core: &Core, setup: &Setup) -> Reply<()> {
    core.saves(|saves| {
        session(saves)?.note_original(Original { picture: setup.picture.clone(), crop: setup.crop });
        Ok(())
    })?;
    lifecycle::refresh(core)
}

fn session(saves: &mut Saves) -> Reply<&mut RoomSession> {
    saves.room.as_mut().ok_or(Fault::RoomEnded)
}
