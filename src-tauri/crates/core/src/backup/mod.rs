//! Backing everything up to one file, and restoring it. The work goes a piece at a time, so that memory stays
//! small, the page hears of its progress, and Cancel gets its turn.

mod archive;

use std::sync::Arc;

use archive::{Reader, Writer};
use parking_lot::Mutex;
use photoslide_puzzle::Date;
use photoslide_store::{Merged, StoreError};
use web_time::{Duration, UNIX_EPOCH};

use crate::{Control, Core, Fault, PickedFile, Reply, command::commands, settings::Settings};

/// The named value that holds when the last backup was made, in milliseconds since 1970.
const LAST_BACKUP: &str = "last backup";
const GAMES_IN_A_PART: usize = 200;

commands! {
    make_backup(date: String) -> bool;
    restore_backup() -> Option<Restored>;
    cancel_backup() -> ();
}

/// What the settings ask in passing, and so every edition has.
pub mod status {
    use super::last_backup;

    crate::command::commands! {
        last_backup() -> Option<f64>;
    }
}

for_page! { Serialize:
    /// What a backup added.
    pub struct Restored {
        games: u32,
        photos: u32,
        settings: Settings,
    }
}

/// The backup that is being made or restored.
#[derive(Default)]
pub struct BackupWork {
    control: Mutex<Arc<Control>>,
    turn: tokio::sync::Mutex<()>,
}

impl BackupWork {
    pub fn cancel(&self) {
        std::mem::take(&mut *self.control.lock()).cancel();
    }
}

/// Runs `work` in place of any other backup or restore. Cancelling drops it at its next step.
async fn run<T>(core: &Core, work: impl Future<Output = Reply<T>>) -> Reply<T> {
    core.backup.cancel();
    let control = Arc::clone(&core.backup.control.lock());
    let _turn = core.backup.turn.lock().await;
    let outcome = control.unless_cancelled(Box::pin(work)).await;
    core.log
        .tolerate("dropping a restore's files", core.saves(|saves| Ok(saves.store.drop_staged_pictures()?)));
    core.live.publish(|live| live.backup_progress = None);
    outcome
}

async fn step(core: &Core, done: usize, all: usize) {
    core.live.publish(|live| live.backup_progress = Some(done as f32 / all.max(1) as f32));
    // A browser's worker hears nothing until it returns to its event loop, which a timer makes it do.
    n0_future::time::sleep(Duration::from_millis(1)).await;
}

/// `date` is the player's, for the file's name. Gives `false` if they cancelled at the system's question.
async fn make_backup(core: &Core, date: String) -> Reply<bool> {
    let date: Date = date.parse()?;
    run(core, async {
        let Some(file) = core.device.create_backup(format!("photoslide-backup-{date}.zip")).await? else {
            return Ok(false);
        };
        let made_at = core.clock.wall().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64;
        let (mut rest, games) =
            core.saves(|saves| Ok((saves.store.rows_beside_games()?, saves.store.kept_games()?)))?;
        let (pictures, parts): (Vec<_>, _) =
            (rest.pictures().cloned().collect(), games.chunks(GAMES_IN_A_PART));
        let steps = pictures.len() + parts.len();
        let mut writer = Writer::begin(file, 1 + parts.len())?;
        for (done, id) in pictures.iter().enumerate() {
            step(core, done, steps).await;
            match core.saves(|saves| Ok(saves.store.picture(id)))? {
                Err(StoreError::Missing | StoreError::Damaged) => rest.leave_out(id),
                jpeg => writer.add_picture(id, &jpeg?)?,
            }
        }
        writer.add_part(&rest)?;
        for (done, ids) in parts.enumerate() {
            step(core, pictures.len() + done, steps).await;
            writer.add_part(&core.saves(|saves| Ok(saves.store.rows_of_games(ids)?))?)?;
        }
        step(core, 1, 1).await;
        let is_saved = writer.end()?.finish().await?;
        if is_saved {
            // A backup must be possible on a full disk, where it is needed most.
            core.log.tolerate(
                "noting a backup",
                core.saves(|saves| Ok(saves.store.set_value(LAST_BACKUP, &made_at)?)),
            );
        }
        Ok(is_saved)
    })
    .await
}

/// Gives `None` if the player chose no file.
async fn restore_backup(core: &Core) -> Reply<Option<Restored>> {
    run(core, async {
        let Some(file) = core.device.pick_backup().await? else { return Ok(None) };
        let Merged { games, pictures: photos } = restore(core, file).await?;
        core.saves(|saves| Ok(Some(Restored { games, photos, settings: Settings::load(&saves.store)? })))
    })
    .await
}

/// Reads every part once to see that it is sound, before anything is written, and again to merge it.
async fn restore(core: &Core, file: Box<dyn PickedFile>) -> Reply<Merged> {
    let mut reader = Reader::open(file)?;
    let (parts, mut pictures) = (reader.parts(), Vec::new());
    // Merging is the last step, and is given a fifth of the meter.
    let steps = reader.entries() * 5 / 4;
    for part in 0..parts {
        step(core, part, steps).await;
        pictures.extend(reader.part(part)?.pictures().cloned());
    }
    for (done, id) in pictures.iter().enumerate() {
        step(core, parts + done, steps).await;
        let jpeg = reader.picture(id)?;
        core.saves(|saves| Ok(saves.store.stage_picture(id, &jpeg)?))?;
    }
    step(core, parts + pictures.len(), steps).await;
    core.saves(|saves| {
        saves.rearrange(|store| store.merge::<Fault>((0..parts).map(|part| reader.part(part))))
    })
}

async fn cancel_backup(core: &Core) -> Reply<()> {
    core.backup.cancel();
    Ok(())
}

/// In milliseconds since 1970.
async fn last_backup(core: &Core) -> Reply<Option<f64>> {
    core.saves(|saves| Ok(saves.store.value(LAST_BACKUP)?))
}
