//! A player's time in a room.

pub mod entering;
mod lifecycle;
pub mod session;
pub mod view;

use std::sync::Arc;

use lifecycle::config;
pub use lifecycle::{rejoin, resume};
use photoslide_room::{Invitation, Reach, Room};
use session::RoomSession;
use view::InvitationView;

use crate::{
    Core, Fault, Reply,
    command::commands,
    games::types::{Setup, Source},
    photos,
    saves::Saves,
    settings::Settings,
    work::Performer,
};

commands! {
    read_invitation(text: String) -> InvitationView;
    host_room(setup: Setup, name: String, over_internet: bool) -> ();
    join_room(text: String, name: String) -> ();
    turn_back() -> ();
    leave_room() -> ();
    start_race() -> ();
    rematch(setup: Option<Setup>) -> ();
    keep_room_photo() -> ();
}

pub const TASKS: &[Performer] = &[];

async fn read_invitation(_: &Core, text: String) -> Reply<InvitationView> {
    Ok(InvitationView { relay: Invitation::find(&text)?.relay() })
}

async fn host_room(core: &Arc<Core>, setup: Setup, name: String, over_internet: bool) -> Reply<()> {
    let attempt = core.entering.attempt();
    let settings = core.saves(|saves| Settings::load(&saves.store))?;
    let relay = Some(settings.relay.trim().to_owned()).filter(|relay| !relay.is_empty());
    let reach = if over_internet { Reach::Internet { relay } } else { Reach::Local };
    ask_for_network(core, over_internet).await?;
    let (photo, size) = (photos::framed(core, &setup, &attempt).await?, setup.size.checked()?);
    let hosting = Room::host(config(&name), reach, photo, size);
    lifecycle::enter(core, &attempt, hosting, |room| {
        let mut session = RoomSession::new(room, name, None);
        session.claim_photo();
        session
    })
    .await?;
    keep_if_picked(core, &setup)
}

async fn join_room(core: &Arc<Core>, text: String, name: String) -> Reply<()> {
    let attempt = core.entering.attempt();
    let invitation = Invitation::find(&text)?;
    ask_for_network(core, invitation.relay().is_some()).await?;
    let joining = Room::join(config(&name), &invitation);
    let link = Some(invitation.to_string());
    lifecycle::enter(core, &attempt, joining, |room| RoomSession::new(room, name, link)).await
}

/// Gives up on a room that is still being entered.
async fn turn_back(core: &Core) -> Reply<()> {
    core.entering.cancel();
    Ok(())
}

async fn leave_room(core: &Core) -> Reply<()> {
    lifecycle::leave(core).await
}

async fn start_race(core: &Core) -> Reply<()> {
    core.saves(|saves| Ok(session(saves)?.room.start()?))
}

/// With no setup, the rematch is on the same photo.
async fn rematch(core: &Core, setup: Option<Setup>) -> Reply<()> {
    let Some(setup) = setup else {
        return core.saves(|saves| Ok(session(saves)?.room.rematch(None)?));
    };
    let (photo, size) =
        (photos::framed(core, &setup, &core.entering.attempt()).await?, setup.size.checked()?);
    core.saves(|saves| {
        let session = session(saves)?;
        session.room.rematch(Some((photo, size)))?;
        session.claim_photo();
        Ok(())
    })?;
    keep_if_picked(core, &setup)
}

async fn keep_room_photo(core: &Core) -> Reply<()> {
    core.saves(|saves| saves.room.as_mut().ok_or(Fault::RoomEnded)?.keep_photo(&mut saves.store))?;
    lifecycle::show(core)
}

/// A refusal does not stop a room over the internet, which can go through its relay.
async fn ask_for_network(core: &Core, over_internet: bool) -> Reply<()> {
    let allowed = core.device.prepare_network(!over_internet).await?;
    if allowed || over_internet { Ok(()) } else { Err(Fault::LocalNetworkRefused) }
}

/// Comes last, so that a pick stays as it is if the room fails to open.
fn keep_if_picked(core: &Core, setup: &Setup) -> Reply<()> {
    if let Source::Pick(pick) = setup.source {
        photos::keep(core, &setup.source)?;
        core.import.discard_if(pick);
    }
    Ok(())
}

fn session(saves: &mut Saves) -> Reply<&mut RoomSession> {
    saves.room.as_mut().ok_or(Fault::RoomEnded)
}
