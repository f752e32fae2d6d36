use super::{State, photo::PICKING, room};
use crate::{
    pictures::BUILT_IN,
    wire::{Fault, Home, Launch, Live, Reply, Settings, SizeRecord, System},
};

pub const SETTINGS: &str = "settings";

/// Called by every page as it loads: after a cold start, a reload or a recreated activity.
#[tauri::command]
pub async fn launch(backend: State<'_>) -> Reply<Launch> {
    backend.cancel_searches(|_| true);
    backend.import.cancel();
    let rejoined = room::rejoin(&backend).await;
    let (pick, live) = (backend.import.waiting().map(|pick| pick.id), backend.live.borrow().clone());
    backend
        .write(move |desk| {
            if desk.store.value(PICKING)? == Some(true) {
                desk.notices.push(Fault::PickLost);
                _ = desk.store.clear_value(PICKING);
            }
            desk.notices.extend(rejoined.err());
            let (settings, game) = (desk.store.value(SETTINGS)?.unwrap_or_default(), desk.last_open_game()?);
            Ok(Launch {
                system: System::THIS,
                settings,
                game,
                pick,
                live,
                notices: desk.notices.split_off(0),
            })
        })
        .await
}

/// Answers once there is something newer than version `seen`. Unlike events, a page that reloads or
/// sleeps misses nothing this way, and it needs no permission.
#[tauri::command]
pub async fn watch(backend: State<'_>, seen: u32) -> Reply<Live> {
    let mut live = backend.live.subscribe();
    Ok(live.wait_for(|live| live.version != seen).await.map_err(Fault::unexpected)?.clone())
}

#[tauri::command]
pub async fn set_attended(backend: State<'_>, attended: bool) -> Reply<()> {
    backend.work(move |backend| backend.set_attended(attended)).await
}

#[tauri::command]
pub async fn home(backend: State<'_>) -> Reply<Home> {
    backend
        .write(|desk| {
            Ok(Home {
                unfinished: desk.store.unfinished_games()?.into_iter().map(Into::into).collect(),
                built_in: BUILT_IN.iter().map(|&(name, _)| name.to_owned()).collect(),
                library: desk.store.library()?,
            })
        })
        .await
}

#[tauri::command]
pub async fn records(backend: State<'_>) -> Reply<Vec<SizeRecord>> {
    backend.write(|desk| Ok(desk.store.records()?.into_iter().map(Into::into).collect())).await
}

#[tauri::command]
pub async fn save_settings(backend: State<'_>, settings: Settings) -> Reply<()> {
    backend.write(move |desk| Ok(desk.store.set_value(SETTINGS, &settings)?)).await
}
