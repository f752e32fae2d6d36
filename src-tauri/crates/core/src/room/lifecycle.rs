//! Entering a room, following it, coming back to it and leaving it.

use std::{sync::Arc, time::Duration};

use photoslide_photo::{Crop, Job, Photo, is_jpeg};
use photoslide_puzzle::Size;
use photoslide_room::{Config, Invitation, Room};
use photoslide_store::PictureId;

use super::{past_rooms, saved::SavedRoom, session::RoomSession, silence};
use crate::{Control, Core, Fault, Reply, System, album};

/// How often a room in which nothing happens is checked against the clock.
const TICK: Duration = Duration::from_secs(2);

pub fn config(core: &Core, name: &str) -> Config {
    // In a browser the check runs on the core's own thread, where a decode would hold up the room.
    let check_photo = if core.device.system() == System::Web { is_jpeg } else { is_whole_jpeg };
    Config {
        name: name.to_owned(),
        // For tests, and compiled out of release builds.
        loopback_only: cfg!(debug_assertions) && std::env::var_os("PHOTOSLIDE_LOOPBACK").is_some(),
        check_photo: Arc::new(check_photo),
    }
}

/// Only JPEG is taken from a peer, so that their bytes reach no other decoder.
fn is_whole_jpeg(bytes: &[u8]) -> bool {
    is_jpeg(bytes)
        && Photo::from_bytes(bytes.to_vec()).and_then(|photo| photo.preview(64, &Job::default())).is_ok()
}

/// Leaves the present room only once the new one has let the player in.
pub async fn enter(
    core: &Arc<Core>,
    attempt: &Control,
    is_local: bool,
    opening: impl Future<Output = Reply<Room>>,
    session: impl FnOnce(Arc<Room>) -> RoomSession,
) -> Reply<()> {
    let _turn = core.room_entry.turn.lock().await;
    let opening = async {
        // A refusal does not stop a room over the internet, which can go through its relay.
        if !core.device.prepare_network(is_local).await? && is_local {
            return Err(Fault::LocalNetworkRefused);
        }
        opening.await
    };
    match attempt.unless_cancelled(Box::pin(opening)).await {
        Ok(room) => {
            forget(core).await?;
            follow(core, session(Arc::new(room)))
        }
        Err(fault) => {
            // The player stays where they were, and that room may need the other network.
            let present = core.saves(|saves| Ok(saves.room.as_ref().map(|session| session.room.ticket())))?;
            if present.is_some_and(|ticket| ticket.is_over_internet() == is_local) {
                core.log.tolerate(
                    "going back to the room's network",
                    core.device.prepare_network(!is_local).await,
                );
            }
            Err(fault)
        }
    }
}

/// Joins as the same player as before, if this device has been in that room.
pub async fn join(core: &Core, name: &str, invitation: &Invitation) -> Reply<Room> {
    let has_ended = core.saves(|saves| {
        Ok(saves.room.as_ref().filter(|session| session.is_for(invitation)).map(RoomSession::has_ended))
    })?;
    match has_ended {
        Some(false) => return Err(Fault::AlreadyInRoom),
        Some(true) => forget(core).await?,
        None => {}
    }
    // Two endpoints cannot have one key.
    let earlier_visit = core.room_entry.last_left.lock().take_if(|room| room.ticket().is_for(invitation));
    if let Some(room) = earlier_visit {
        room.close().await;
    }
    let earlier = core.saves(|saves| past_rooms::find(&saves.store, invitation))?;
    Ok(Room::join(config(core, name), invitation, earlier.as_ref()).await?)
}

/// Goes back to the saved room after a killed app. With none saved, or one that has long been
/// silent, no socket is opened.
pub async fn rejoin(core: &Arc<Core>) -> Reply<()> {
    let _turn = core.room_entry.turn.lock().await;
    let saved = core.saves(|saves| {
        let saved = SavedRoom::load(&saves.store)?.filter(|_| saves.room.is_none());
        Ok(saved.map(|saved| {
            (saved.photo.as_ref().and_then(|photo| saves.store.picture(&photo.picture).ok()), saved)
        }))
    })?;
    let Some((photo, saved)) = saved else { return Ok(()) };
    if saved.lively_at.is_some_and(|at| silence::is_too_long(at, core.clock.wall())) {
        keep_unfinished_race(core, &saved);
        return forget(core).await.and(Err(Fault::RoomSilent));
    }
    let is_local = !saved.ticket.is_over_internet();
    core.log.tolerate("readying the network", core.device.prepare_network(is_local).await);
    match Room::rejoin(config(core, &saved.name), saved.ticket.clone(), photo).await {
        Ok(room) => {
            let session = core
                .saves(|saves| Ok(RoomSession::resume(Arc::new(room), saved, &saves.store, &*core.clock)))?;
            follow(core, session)
        }
        Err(error) => forget(core).await.and(Err(error.into())),
    }
}

/// Android does not tell native code that the network changed during a sleep.
pub fn resume(core: &Core) {
    core.if_saves_are_open(|saves| {
        if let Some(room) = saves.room.as_ref().map(|session| Arc::clone(&session.room)) {
            core.workers.spawn(Box::pin(async move { room.network_changed().await }));
        }
    });
}

pub async fn leave(core: &Core) -> Reply<()> {
    let _turn = core.room_entry.turn.lock().await;
    forget(core).await
}

/// Brings the store and the page up to date with the room.
pub fn refresh(core: &Core) -> Reply<()> {
    core.saves(|saves| {
        saves.follow_room();
        Ok(())
    })
}

fn follow(core: &Arc<Core>, session: RoomSession) -> Reply<()> {
    let (mut changes, stale) = (session.room.state(), Arc::clone(&session.stale));
    // The first round of the loop below then cuts the tiles.
    changes.mark_changed();
    core.saves(|saves| {
        saves.room = Some(session);
        Ok(())
    })?;
    let follower = Arc::downgrade(core);
    core.workers.spawn(Box::pin(async move {
        let mut cut = None;
        loop {
            let is_on = changes.borrow().ended.is_none();
            let has_changed = tokio::select! {
                changed = changes.changed() => if changed.is_err() { return } else { true },
                () = stale.notified() => true,
                () = n0_future::time::sleep(TICK), if is_on => false,
            };
            let Some(core) = follower.upgrade() else { return };
            if !(look_at_clock(&core) || has_changed) {
                continue;
            }
            core.log.tolerate("following a room", refresh(&core));
            core.log.tolerate("cutting a race's tiles", prepare_tiles(&core, &mut cut));
        }
    }));
    refresh(core)
}

/// Ends a room that has long been silent, and otherwise returns whether time has changed anything. It opens no
/// saves, which a browser's sleeping tab has let go of.
fn look_at_clock(core: &Core) -> bool {
    let (mut has_changed, mut silent) = (false, None);
    core.if_saves_are_open(|saves| {
        if let Some(session) = &mut saves.room {
            has_changed = session.look_at_clock(&*core.clock);
            silent =
                session.has_fallen_silent().then(|| (Arc::clone(&session.room), session.saved().clone()));
        }
    });
    if let Some((room, saved)) = silent {
        keep_unfinished_race(core, &saved);
        room.end_in_silence();
    }
    has_changed
}

fn keep_unfinished_race(core: &Core, saved: &SavedRoom) {
    let keeping =
        core.saves(|saves| saves.rearrange(|store| saved.keep_unfinished_race(store, core.clock.now())));
    core.log.tolerate("keeping a race", keeping);
}

/// Cuts a new photo in the lobby, so that the countdown need not wait for it.
fn prepare_tiles(core: &Arc<Core>, cut: &mut Option<(PictureId, Size)>) -> Reply<()> {
    let wanted = core.saves(|saves| {
        let session = saves.room.as_ref();
        Ok(session
            .and_then(|session| Some((session.photo()?.picture.clone(), session.room.state().borrow().size))))
    })?;
    if wanted == *cut {
        return Ok(());
    }
    cut.clone_from(&wanted);
    if let Some((picture, size)) = wanted {
        let cutter = Arc::clone(core);
        core.workers.spawn(Box::pin(async move {
            let cutting = album::slice(&cutter, &picture, Crop::default(), size).await;
            cutter.log.tolerate("cutting a race's tiles", cutting);
        }));
    }
    Ok(())
}

async fn forget(core: &Core) -> Reply<()> {
    let session = core.saves(|saves| {
        if saves.room.is_some() {
            // History gets the race as it stands now.
            saves.follow_room();
        }
        Ok(saves.room.take())
    })?;
    if let Some(RoomSession { room, .. }) = &session {
        refresh(core)?;
        room.leave().await;
        let before_last = core.room_entry.last_left.lock().replace(Arc::clone(room));
        if let Some(room) = before_last {
            core.workers.spawn(Box::pin(async move { room.close().await }));
        }
    }
    core.saves(|saves| {
        let (ticket, saved) = match (&session, SavedRoom::load(&saves.store)?) {
            (Some(session), _) => (session.room.ticket(), session.saved().clone()),
            (None, Some(saved)) => (saved.ticket.clone(), saved),
            (None, None) => return Ok(()),
        };
        // A full disk must not keep the player in the room.
        core.log.tolerate("remembering a room", past_rooms::remember(&mut saves.store, ticket));
        saves.rearrange(|store| saved.forget(store))
    })
}
