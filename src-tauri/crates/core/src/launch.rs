//! A page's life: loading, saying what it shows, keeping up to date, and its settings.

use std::sync::Arc;

use photoslide_store::GameId;

use crate::{
    Core, Fault, Reply, System, arrival,
    command::commands,
    games::snapshot::Standing,
    help::searches::Purpose,
    live::Live,
    photos,
    settings::{Settings, SettingsChange},
};

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// A new page counts its visits from this far ahead, past any that the last page still has on their way.
const VISITS_SKIPPED: u32 = 1000;

commands! {
    launch() -> Launch;
    watch(seen: u32) -> Live;
    show(games: Vec<GameId>, visible: bool, visit: u32) -> Vec<Standing>;
    keep_awake(awake: bool) -> ();
    save_settings(settings: SettingsChange) -> ();
    share(text: String) -> bool;
    details() -> String;
}

for_page! { Serialize:
    /// What a page that has just loaded needs in order to show what was there before.
    pub struct Launch {
        system: System,
        settings: Settings,
        /// The games that were on screen.
        games: Vec<GameId>,
        /// Set if the player went to fetch a challenge's picture. The name may be empty.
        awaited_sender: Option<String>,
        /// What the first `show` carries.
        visit: u32,
        live: Live,
        notices: Vec<Fault>,
    }
}

/// Called by every page as it loads: after a cold start, a reload or a recreated activity.
async fn launch(core: &Arc<Core>) -> Reply<Launch> {
    core.log.note(&format!("launch of {VERSION}"));
    core.searches.cancel_all();
    core.import.cancel();
    core.backup.cancel();
    core.log.tolerate("letting the screen sleep", core.device.keep_awake(false).await);
    let rejoined = match &core.edition.rooms {
        Some(rooms) => (rooms.rejoin)(Arc::clone(core)).await,
        None => Ok(()),
    };
    let rejoined = rejoined.inspect_err(|fault| core.log.fault("rejoining a room", fault));
    let pick_notice = photos::lost_pick(core)?;
    core.saves(|saves| {
        let mut games = saves.begin_page();
        if rejoined.is_err() {
            // The race of a room that has ended is for history to open.
            games.retain(|&id| !saves.store.summary(id).is_ok_and(|game| game.puzzle.mode.rules().in_room));
        }
        saves.notices.extend(pick_notice.into_iter().chain(rejoined.err()));
        Ok(Launch {
            system: core.device.system(),
            settings: Settings::load(&saves.store)?,
            games,
            awaited_sender: arrival::link::awaited_sender(&saves.store)?,
            visit: saves.visit() + VISITS_SKIPPED,
            live: core.live.current().clone(),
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

/// The page's word on what is on screen. It alone starts and stops clocks, and decides where the next launch
/// returns. The highest `visit` wins, so the order of arrival does not matter.
async fn show(core: &Core, games: Vec<GameId>, visible: bool, visit: u32) -> Reply<Vec<Standing>> {
    let (left, returns, standings) = core.saves(|saves| {
        let returns = visible && !saves.is_visible();
        Ok((saves.show(games, visible, visit), returns, saves.standings()))
    })?;
    left.into_iter().for_each(|game| core.searches.cancel(game, Purpose::Play));
    if returns {
        resume_room(core);
    }
    Ok(standings)
}

fn resume_room(core: &Core) {
    if let Some(rooms) = &core.edition.rooms {
        (rooms.resume)(core);
    }
}

async fn keep_awake(core: &Core, awake: bool) -> Reply<()> {
    core.device.keep_awake(awake).await
}

async fn save_settings(core: &Core, settings: SettingsChange) -> Reply<()> {
    core.saves(|saves| {
        let is_renamed = settings.has_name();
        settings.save(&mut saves.store)?;
        if is_renamed {
            if let Some(rooms) = &core.edition.rooms {
                core.log.tolerate("renaming", (rooms.drop_past_names)(&mut saves.store));
            }
            core.log.tolerate("checkpoint", saves.store.checkpoint());
        }
        Ok(())
    })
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
    /// Says for the page that the app has gone to the background or come back, since a phone may freeze the page
    /// before it can. All is saved when this returns.
    pub fn set_attended(&self, attended: bool) {
        self.if_saves_are_open(|saves| saves.set_visible(attended));
        if attended {
            resume_room(self);
        }
    }
}
