use std::sync::Arc;

use photoslide_photo::{Job, Photo};
use photoslide_puzzle::Size;
use photoslide_room::{Config, Invitation, Reach, Room};

use super::{State, home::SETTINGS};
use crate::{
    Backend,
    desk::Desk,
    seat::{PLACE, Place, Seat},
    wire::{Fault, InvitationView, Reply, Settings, Setup, Source},
};

#[tauri::command]
pub async fn read_invitation(text: String) -> Reply<InvitationView> {
    Ok(InvitationView { relay: Invitation::find(&text)?.relay() })
}

/// Hands over the link that opened the app, unless the player is in its room already: Android delivers
/// a link again when it restarts a process that the link began.
#[tauri::command]
pub async fn take_link(backend: State<'_>) -> Reply<Option<String>> {
    let mut link = None;
    backend.publish(|live| link = live.link.take());
    let invitation = link.as_deref().and_then(|link| Invitation::find(link).ok());
    let is_used = backend.write(|desk| {
        Ok(desk.seat.as_ref().zip(invitation).is_some_and(|(seat, invitation)| seat.came_in_by(&invitation)))
    });
    Ok(if is_used.await? { None } else { link })
}

#[tauri::command]
pub async fn host_room(backend: State<'_>, setup: Setup, name: String, over_internet: bool) -> Reply<()> {
    let settings =
        backend.write(|desk| Ok(desk.store.value::<Settings>(SETTINGS)?.unwrap_or_default())).await?;
    let relay = Some(settings.relay.trim().to_owned()).filter(|relay| !relay.is_empty());
    let reach = if over_internet { Reach::Internet { relay } } else { Reach::Local };
    ask_for_network(&backend, over_internet).await?;
    let (photo, size) = board_photo(&backend, &setup).await?;
    let hosting = Room::host(config(&name), reach, photo.clone(), size);
    enter(&backend, name, hosting, None).await?;
    backend.work(move |backend| keep_if_picked(backend, &setup, &photo)).await
}

#[tauri::command]
pub async fn join_room(backend: State<'_>, text: String, name: String) -> Reply<()> {
    let invitation = Invitation::find(&text)?;
    ask_for_network(&backend, invitation.relay().is_some()).await?;
    let joining = Room::join(config(&name), &invitation);
    enter(&backend, name, joining, Some(invitation.to_string())).await
}

/// Gives up on a room that is still being entered.
#[tauri::command]
pub async fn turn_back(backend: State<'_>) -> Reply<()> {
    backend.import.cancel();
    backend.turn_back.notify_waiters();
    Ok(())
}

#[tauri::command]
pub async fn leave_room(backend: State<'_>) -> Reply<()> {
    let _doorway = backend.doorway.lock().await;
    vacate(&backend).await
}

#[tauri::command]
pub async fn start_race(backend: State<'_>) -> Reply<()> {
    backend.write(|desk| Ok(seat(desk)?.room.start()?)).await
}

/// With no setup, the rematch is on the same photo.
#[tauri::command]
pub async fn rematch(backend: State<'_>, setup: Option<Setup>) -> Reply<()> {
    let Some(setup) = setup else {
        return backend.write(|desk| Ok(seat(desk)?.room.rematch(None)?)).await;
    };
    let (photo, size) = board_photo(&backend, &setup).await?;
    backend
        .work(move |backend| {
            backend.at_desk(|desk| {
                let seat = seat(desk)?;
                seat.room.rematch(Some((photo.clone(), size)))?;
                seat.claim_photo();
                Ok(())
            })?;
            keep_if_picked(backend, &setup, &photo)
        })
        .await
}

#[tauri::command]
pub async fn keep_room_photo(backend: State<'_>) -> Reply<()> {
    backend.write(|desk| desk.seat.as_mut().ok_or(Fault::RoomEnded)?.keep_photo(&mut desk.store)).await?;
    show(&backend).await
}

/// Returns `false` where there is no share sheet.
#[tauri::command]
pub async fn share(backend: State<'_>, text: String) -> Reply<bool> {
    backend.work(move |backend| Ok(backend.platform.share(&text))).await
}

/// Takes the saved place again after a killed app. With none saved, no socket is opened.
pub async fn rejoin(backend: &Arc<Backend>) -> Reply<()> {
    let _doorway = backend.doorway.lock().await;
    let saved = backend.write(|desk| {
        let place = desk.store.value::<Place>(PLACE)?.filter(|_| desk.seat.is_none());
        Ok(place.map(|place| {
            (place.photo.as_ref().and_then(|photo| desk.store.picture(&photo.picture).ok()), place)
        }))
    });
    let Some((photo, place)) = saved.await? else { return Ok(()) };
    match Room::rejoin(config(&place.name), place.ticket.clone(), photo).await {
        Ok(room) => sit(backend, room, |room, desk| Seat::resume(room, place, &desk.store)).await,
        Err(error) => vacate(backend).await.and(Err(error.into())),
    }
}

fn config(name: &str) -> Config {
    let decodes =
        |bytes: &[u8]| Photo::from_bytes(bytes.to_vec()).and_then(|photo| photo.preview(64, &Job::default()));
    Config {
        name: name.to_owned(),
        // For tests, and compiled out of release builds.
        loopback_only: cfg!(debug_assertions) && std::env::var_os("PHOTOSLIDE_LOOPBACK").is_some(),
        check_photo: Arc::new(move |bytes| decodes(bytes).is_ok()),
    }
}

/// A refusal does not stop a room over the internet, which can go through its relay.
async fn ask_for_network(backend: &Arc<Backend>, over_internet: bool) -> Reply<()> {
    let allowed = backend.work(|backend| Ok(backend.platform.allow_local_network())).await?;
    if allowed || over_internet { Ok(()) } else { Err(Fault::LocalNetworkRefused) }
}

/// Only what is on the board leaves the device. A pick stays as it is, in case the room fails to open.
async fn board_photo(backend: &Arc<Backend>, setup: &Setup) -> Reply<(Vec<u8>, Size)> {
    let (setup, size) = (setup.clone(), setup.size.checked()?);
    let cut = backend.work(move |backend| match setup.source {
        Source::Pick(pick) => backend.import.cut(pick, setup.crop, size),
        Source::Picture(picture) => Ok(backend.cut_picture(&picture, setup.crop, size)?.jpeg()),
    });
    Ok((cut.await?, size))
}

fn keep_if_picked(backend: &Backend, setup: &Setup, jpeg: &[u8]) -> Reply<()> {
    if matches!(setup.source, Source::Pick(_)) {
        backend.keep_pick(jpeg)?;
    }
    Ok(())
}

/// Leaves the present room only once the new one has let the player in.
async fn enter(
    backend: &Arc<Backend>,
    name: String,
    opening: impl Future<Output = Result<Room, photoslide_room::RoomError>>,
    invitation: Option<String>,
) -> Reply<()> {
    let turned_back = backend.turn_back.notified();
    let _doorway = backend.doorway.lock().await;
    let room = tokio::select! {
        room = opening => room?,
        () = turned_back => return Err(Fault::Cancelled),
    };
    vacate(backend).await?;
    sit(backend, room, move |room, _| {
        let is_host = invitation.is_none();
        let mut seat = Seat::new(room, name, invitation);
        if is_host {
            seat.claim_photo();
        }
        seat
    })
    .await
}

async fn sit(
    backend: &Arc<Backend>,
    room: Room,
    seat: impl FnOnce(Arc<Room>, &Desk) -> Seat + Send + 'static,
) -> Reply<()> {
    let mut changes = room.state();
    backend
        .write(|desk| {
            desk.seat = Some(seat(Arc::new(room), desk));
            Ok(())
        })
        .await?;
    let follower = Arc::clone(backend);
    tauri::async_runtime::spawn(async move {
        while changes.changed().await.is_ok() {
            _ = show(&follower).await;
        }
    });
    show(backend).await
}

/// Brings the store and the page up to date with the room.
async fn show(backend: &Arc<Backend>) -> Reply<()> {
    backend
        .work(|backend| {
            backend.at_desk(|desk| {
                let room = desk.seat.as_mut().map(|seat| seat.follow(&mut desk.store));
                backend.publish(|live| live.room = room);
                Ok(())
            })
        })
        .await
}

async fn vacate(backend: &Arc<Backend>) -> Reply<()> {
    if let Some(seat) = backend.write(|desk| Ok(desk.seat.take())).await? {
        show(backend).await?;
        seat.room.leave().await;
    }
    backend
        .write(|desk| {
            desk.store.clear_value(PLACE)?;
            Ok(desk.store.delete_borrowed_pictures(None)?)
        })
        .await
}

fn seat(desk: &mut Desk) -> Reply<&mut Seat> {
    desk.seat.as_mut().ok_or(Fault::RoomEnded)
}
