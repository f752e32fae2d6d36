//! Entering a room, following it, coming back to it and leaving it.

use std::sync::Arc;

use photoslide_room::{Config, Room, RoomError};

use super::session::{ROOM, RoomSession, SavedRoom};
use crate::{Control, Core, Reply};

pub fn config(name: &str) -> Config {
    Config {
        name: name.to_owned(),
        // For tests, and compiled out of release builds.
        loopback_only: cfg!(debug_assertions) && std::env::var_os("PHOTOSLIDE_LOOPBACK").is_some(),
        check_photo: Arc::new(photoslide_photo::is_jpeg),
    }
}

/// Leaves the present room only once the new one has let the player in.
pub async fn enter(
    core: &Arc<Core>,
    attempt: &Control,
    opening: impl Future<Output = Result<Room, RoomError>>,
    session: impl FnOnce(Arc<Room>) -> RoomSession,
) -> Reply<()> {
    let _turn = core.entering.turn.lock().await;
    let room = attempt.unless_cancelled(async { Ok(opening.await?) }).await?;
    forget(core).await?;
    follow(core, session(Arc::new(room)))
}

/// Goes back to the saved room after a killed app. With none saved, no socket is opened.
pub async fn rejoin(core: &Arc<Core>) -> Reply<()> {
    let _turn = core.entering.turn.lock().await;
    let saved = core.saves(|saves| {
        let saved = saves.store.value::<SavedRoom>(ROOM)?.filter(|_| saves.room.is_none());
        Ok(saved.map(|saved| {
            (saved.photo.as_ref().and_then(|photo| saves.store.picture(&photo.picture).ok()), saved)
        }))
    })?;
    let Some((photo, saved)) = saved else { return Ok(()) };
    match Room::rejoin(config(&saved.name), saved.ticket.clone(), photo).await {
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
    let _turn = core.entering.turn.lock().await;
    forget(core).await
}

/// Brings the store and the page up to date with the room.
pub fn show(core: &Core) -> Reply<()> {
    core.saves(|saves| {
        let room = saves.room.as_mut().map(|session| session.follow(&mut saves.store, &*core.clock));
        core.publish(|live| live.room = room);
        Ok(())
    })
}

fn follow(core: &Arc<Core>, session: RoomSession) -> Reply<()> {
    let mut changes = session.room.state();
    core.saves(|saves| {
        saves.room = Some(session);
        Ok(())
    })?;
    let follower = Arc::downgrade(core);
    core.workers.spawn(Box::pin(async move {
        while changes.changed().await.is_ok() {
            let Some(core) = follower.upgrade() else { return };
            core.log.tolerate("following a room", show(&core));
        }
    }));
    show(core)
}

async fn forget(core: &Core) -> Reply<()> {
    if let Some(session) = core.saves(|saves| Ok(saves.room.take()))? {
        show(core)?;
        session.room.leave().await;
    }
    core.saves(|saves| {
        saves.store.clear_value(ROOM)?;
        saves.delete(|store| Ok(store.delete_borrowed_pictures(None)?))
    })
}
