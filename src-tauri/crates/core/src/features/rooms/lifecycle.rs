//! Entering a room, following it, coming back to it and leaving it.

use std::{sync::Arc, time::Duration};

use photoslide_photo::{Crop, Job, Photo, is_jpeg};
use photoslide_puzzle::Size;
use photoslide_room::{Config, Invitation, Room};
use photoslide_store::{PictureId, PlayerId};

use super::{
    entry::{RoomEntry, in_room},
    saved::{Visit, past_ticket},
    session::RoomSession,
    silence,
    view::RoomView,
};
use crate::{Control, Core, Fault, Reply, System, features::album::pictures};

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
    Photo::from_own_jpeg(bytes.to_vec()).and_then(|photo| photo.preview(64, &Job::default())).is_ok()
}

/// Leaves the present room only once the new one has let the player in.
pub async fn enter(
    core: &Arc<Core>,
    (player, name): (PlayerId, &str),
    attempt: &Control,
    is_local: bool,
    opening: impl Future<Output = Reply<Room>>,
) -> Reply<()> {
    let entry = core.part::<RoomEntry>();
    let _turn = entry.turn.lock().await;
    let opening = async {
        // A refusal does not stop a room over the internet, which can go through its relay.
        if !core.device.prepare_network(is_local).await? && is_local {
            return Err(Fault::LocalNetworkRefused);
        }
        opening.await
    };
    match attempt.unless_cancelled(Box::pin(opening)).await {
        // The device has been handed on meanwhile.
        Ok(room) if core.player()? != player => {
            room.leave().await;
            Err(Fault::Cancelled)
        }
        Ok(room) => {
            forget(core).await?;
            let visit = Visit::new(player, room.ticket(), name.to_owned(), core.clock.wall());
            follow(core, RoomSession::new(room, visit))
        }
        Err(fault) => {
            // The player stays where they were, and that room may need the other network.
            if in_room(core, |session| session.room.ticket().is_over_internet() == is_local).unwrap_or(false)
            {
                core.log.tolerate(
                    "going back to the room's network",
                    core.device.prepare_network(!is_local).await,
                );
            }
            Err(fault)
        }
    }
}

/// Joins as the same member as before, if this player has been in that room.
pub async fn join(core: &Core, player: PlayerId, name: &str, invitation: &Invitation) -> Reply<Room> {
    match in_room(core, |session| session.is_for(invitation).then(|| session.has_ended())) {
        Ok(Some(false)) => return Err(Fault::AlreadyInRoom),
        Ok(Some(true)) => forget(core).await?,
        _ => {}
    }
    // Two endpoints cannot have one key. Another player's must stay, since the room may not have heard their result.
    let earlier = core.read(player, |mine| past_ticket(mine, invitation))?;
    let earlier_visit = core
        .part::<RoomEntry>()
        .last_left
        .lock()
        .take_if(|room| earlier.is_some() && room.ticket().is_for(invitation));
    if let Some(room) = earlier_visit {
        room.close().await;
    }
    Ok(Room::join(config(core, name), invitation, earlier.as_ref()).await?)
}

/// Goes back to the player's room after a killed app. With none saved, or one that has long been
/// silent, no socket is opened.
pub async fn rejoin(core: &Arc<Core>, player: PlayerId) -> Reply<()> {
    let entry = core.part::<RoomEntry>();
    let _turn = entry.turn.lock().await;
    let visit: Option<Visit> = core.read(player, |mine| mine.room_visit())?;
    let Some(visit) = visit.filter(|_| entry.session.lock().is_none()) else { return Ok(()) };
    let rejoined = if silence::is_too_long(visit.lively_at, core.clock.wall()) {
        Err(Fault::RoomSilent)
    } else {
        let is_local = !visit.ticket.is_over_internet();
        core.log.tolerate("readying the network", core.device.prepare_network(is_local).await);
        let photo = visit
            .photo
            .as_ref()
            .and_then(|photo| core.read(player, |mine| mine.picture(&photo.picture)).ok());
        Room::rejoin(config(core, &visit.name), visit.ticket.clone(), photo).await.map_err(Fault::from)
    };
    match rejoined {
        Ok(room) => follow(core, RoomSession::new(room, visit)),
        Err(fault) => {
            core.play(player, |play| {
                play.rearrange(|tx| visit.keep_unfinished_race(tx).and_then(|()| visit.end(tx)))
            })?;
            Err(fault)
        }
    }
}

/// Android does not tell native code that the network changed during a sleep.
pub fn resume(core: &Core) {
    if let Ok(room) = in_room(core, |session| Arc::clone(&session.room)) {
        core.workers.spawn(Box::pin(async move { room.network_changed().await }));
    }
}

pub async fn leave(core: &Core) -> Reply<()> {
    let entry = core.part::<RoomEntry>();
    let _turn = entry.turn.lock().await;
    forget(core).await
}

/// Brings the saves and the page up to date with the room.
pub fn refresh(core: &Core) -> Reply<()> {
    let refreshing = in_room(core, |session| {
        let view = core.play(session.visit.player, |play| Ok(session.follow(play, &*core.clock)))?;
        core.live.publish(|room| *room = Some(view));
        Ok(())
    });
    refreshing.unwrap_or(Ok(()))
}

fn follow(core: &Arc<Core>, session: RoomSession) -> Reply<()> {
    let (mut changes, mut versions) = (session.room.state(), core.live.versions());
    // The first round of the loop below then cuts the tiles.
    changes.mark_changed();
    *core.part::<RoomEntry>().session.lock() = Some(session);
    let follower = Arc::downgrade(core);
    core.workers.spawn(Box::pin(async move {
        let mut cut = None;
        loop {
            let (is_on, seen) = (changes.borrow().ended.is_none(), versions.borrow().changes);
            // The room's photo may have been kept in the album, or deleted from it.
            let album_changes =
                async { versions.wait_for(|versions| versions.changes != seen).await.is_ok() };
            let has_changed = tokio::select! {
                changed = changes.changed() => if changed.is_err() { return } else { true },
                changed = album_changes => changed,
                () = n0_future::time::sleep(TICK), if is_on => false,
            };
            let Some(core) = follower.upgrade() else { return };
            if !(look_at_clock(&core) || has_changed) {
                continue;
            }
            core.log.tolerate("following a room", refresh(&core));
            prepare_tiles(&core, &mut cut);
        }
    }));
    refresh(core)
}

/// Ends a room that has long been silent, and otherwise returns whether time has changed anything. It opens no
/// saves, which a browser's sleeping tab has let go of.
fn look_at_clock(core: &Core) -> bool {
    let look = |session: &mut RoomSession| {
        let has_changed = session.look_at_clock(&*core.clock);
        if session.has_fallen_silent() {
            let keeping = core.play(session.visit.player, |play| {
                play.rearrange(|tx| session.visit.keep_unfinished_race(tx))
            });
            core.log.tolerate("keeping a race", keeping);
            session.room.end_in_silence();
        }
        has_changed
    };
    core.are_saves_open() && in_room(core, look).unwrap_or(false)
}

/// Cuts a new photo in the lobby, so that the countdown need not wait for it.
fn prepare_tiles(core: &Arc<Core>, cut: &mut Option<(PlayerId, PictureId, Size)>) {
    let wanted = in_room(core, |session| {
        Some((session.visit.player, session.photo()?.picture.clone(), session.room.state().borrow().size))
    });
    let wanted = wanted.ok().flatten();
    if let Some((player, picture, size)) = wanted.clone().filter(|_| wanted != *cut) {
        let cutter = Arc::clone(core);
        core.workers.spawn(Box::pin(async move {
            let cutting = pictures::slice(&cutter, player, &picture, Crop::default(), size).await;
            cutter.log.tolerate("cutting a race's tiles", cutting);
        }));
    }
    *cut = wanted;
}

async fn forget(core: &Core) -> Reply<()> {
    // History gets the race as it stands now.
    refresh(core)?;
    let entry = core.part::<RoomEntry>();
    let Some(RoomSession { room, mut visit, .. }) = entry.session.lock().take() else { return Ok(()) };
    core.live.publish(|room: &mut Option<RoomView>| *room = None);
    room.leave().await;
    visit.ticket = room.ticket();
    if let Some(before_last) = entry.last_left.lock().replace(room) {
        core.workers.spawn(Box::pin(async move { before_last.close().await }));
    }
    core.play(visit.player, |play| {
        play.set_race(None);
        play.rearrange(|tx| visit.end(tx))
    })
}
