//! A page's life: loading, keeping up to date, going to the background, and its settings.

use std::sync::Arc;

use crate::{
    Core, Fault, Reply, System,
    app::site,
    command::commands,
    live::Live,
    photos, room,
    settings::{Settings, SettingsChange},
};

const VERSION: &str = env!("CARGO_PKG_VERSION");

commands! {
    launch() -> Launch;
    watch(seen: u32) -> Live;
    set_attended(attended: bool) -> ();
    keep_awake(awake: bool) -> ();
    save_settings(settings: SettingsChange) -> ();
    share(text: String) -> bool;
    details() -> String;
}

for_page! { Serialize:
    /// What a page that has just loaded needs in order to show what was there before.
    pub struct Launch {
        system: System,
        /// The address of the browser version, if the build names one.
        site: Option<String>,
        settings: Settings,
        game: Option<u32>,
        pick: Option<u32>,
        live: Live,
        notices: Vec<Fault>,
    }
}

/// Called by every page as it loads: after a cold start, a reload or a recreated activity.
async fn launch(core: &Arc<Core>) -> Reply<Launch> {
    core.log.note(&format!("launch of {VERSION}"));
    core.searches.cancel_all();
    core.import.cancel();
    core.log.tolerate("letting the screen sleep", core.device.keep_awake(false).await);
    let rejoined = room::rejoin(core).await.inspect_err(|fault| core.log.fault("rejoining a room", fault));
    let pick_notice = photos::lost_pick(core)?;
    let (pick, live) = (core.import.waiting().map(|pick| pick.id), core.live.borrow().clone());
    core.saves(|saves| {
        saves.notices.extend(pick_notice.into_iter().chain(rejoined.err()));
        Ok(Launch {
            system: core.device.system(),
            site: site().map(str::to_owned),
            settings: Settings::load(&saves.store)?,
            game: saves.last_open_game()?,
            pick,
            live,
            notices: saves.notices.split_off(0),
        })
    })
}

/// Answers once there is something newer than version `seen`. Unlike events, a page that reloads or
/// sleeps misses nothing this way, and it needs no permission.
async fn watch(core: &Core, seen: u32) -> Reply<Live> {
    let mut live = core.live.subscribe();
    Ok(live.wait_for(|live| live.version != seen).await.map_err(Fault::unexpected)?.clone())
}

async fn set_attended(core: &Core, attended: bool) -> Reply<()> {
    core.set_attended(attended);
    Ok(())
}

async fn keep_awake(core: &Core, awake: bool) -> Reply<()> {
    core.device.keep_awake(awake).await
}

async fn save_settings(core: &Core, settings: SettingsChange) -> Reply<()> {
    core.saves(|saves| settings.save(&mut saves.store))
}

/// Returns `false` where there is no share sheet.
async fn share(core: &Core, text: String) -> Reply<bool> {
    core.device.share(text).await
}

/// What a report needs. It works even if the saves do not open.
async fn details(core: &Core) -> Reply<String> {
    let (system, processor) = (core.device.system(), std::env::consts::ARCH);
    let (now, log) = (core.log.seconds_since_1970(), core.storage.read_log());
    Ok(format!("Photoslide {VERSION} on {system:?}, {processor}, at {now} s since 1970\n{log}"))
}

impl Core {
    /// Tells the game that the app has gone to the background or come back. All is saved when it returns.
    pub fn set_attended(&self, attended: bool) {
        self.if_saves_are_open(|saves| {
            saves.set_attended(attended);
            if !attended {
                self.log.tolerate("checkpoint", saves.store.checkpoint());
            }
        });
        if attended {
            room::resume(self);
        }
    }
}
