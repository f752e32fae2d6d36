//! The saves in the site's private file system.

use std::cell::RefCell;

use photoslide_core::{BoxFuture, Fault, Reply, Storage};
use photoslide_store::{Store, StoreError};
use rusqlite::Connection;
use sqlite_wasm_rs::{WasmOsCallback, vfs::VfsFilesManager};
use sqlite_wasm_vfs::sahpool::{self, OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil};
use wasm_bindgen::prelude::*;

use crate::{
    host::{self, Browser},
    pictures::{INBOXES, Pictures},
};

/// The files that may be made before the next opening: each database and its log, and the same again if
/// one is set aside.
const SPARE_FILES: usize = 6;
const DATABASES: Numbered = Numbered("photoslide");

#[wasm_bindgen(js_namespace = photoslideHost)]
extern "C" {
    #[wasm_bindgen(catch, js_name = builtIn)]
    async fn built_in(name: String) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = faceModel)]
    async fn face_model() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = writeLog)]
    pub fn note(line: &str);

    #[wasm_bindgen(js_name = readLog)]
    fn read_log() -> String;

    #[wasm_bindgen(js_name = clearLog)]
    fn clear_log();
}

thread_local! {
    static POOL: RefCell<Option<OpfsSAHPoolUtil>> = const { RefCell::new(None) };
}

/// Has SQLite keep its files in `folder`. The browser lets only one worker at a time open them.
#[wasm_bindgen]
pub async fn install_storage(folder: String) -> Result<(), JsError> {
    let settings = OpfsSAHPoolCfgBuilder::new().directory(&folder).build();
    let pool = sahpool::install::<WasmOsCallback>(&settings, true).await?;
    // With no space for more, what is saved can still be opened.
    if let Err(error) = pool.ensure_capacity(pool.len()? + SPARE_FILES).await {
        note(&format!("making spare files: {error}"));
    }
    POOL.set(Some(pool));
    Ok(())
}

/// Closes the files. Pausing the pool would keep its handles to the folder, which Safari can invalidate too.
/// The saves must have been closed.
pub fn uninstall() -> Result<(), JsError> {
    if let Some(pool) = POOL.take() {
        #[allow(unsafe_code)]
        // SAFETY: the only connections are the store's and its pictures', which close with the saves.
        unsafe { pool.uninstall() }?;
    }
    Ok(())
}

impl Storage for Browser {
    fn open(&self) -> Reply<(Store, Option<Fault>)> {
        if POOL.with_borrow(Option::is_none) {
            let store = Store::on(
                Connection::open_in_memory().map_err(StoreError::from)?,
                Box::new(Pictures::in_memory()?),
            )?;
            return Ok((store, Some(Fault::StorageTemporary)));
        }
        let mut damaged_inbox = None;
        let mut open = |name: &str| {
            let database = Connection::open(name)?;
            // A write-ahead log needs shared memory, which a browser lacks, unless there is one connection.
            // A short one is soon written over again, so that slides seldom need more space.
            database.execute_batch("PRAGMA locking_mode = EXCLUSIVE; PRAGMA wal_autocheckpoint = 64")?;
            let (pictures, damaged) = Pictures::open()?;
            damaged_inbox = damaged_inbox.take().or(damaged);
            Store::on(database, Box::new(pictures))
        };
        let latest = DATABASES.latest()?;
        let (store, notice) = match open(&latest) {
            Err(StoreError::Damaged) => (open(&DATABASES.next()?)?, Some(Fault::SetAside { folder: latest })),
            store => (store?, None),
        };
        match damaged_inbox {
            Some(_) if store.lacks_picture_files()? => Ok((store, Some(Fault::PicturesLost))),
            Some(name) => Ok(remove(&name).map(|()| (store, notice))?),
            None => Ok((store, notice)),
        }
    }

    fn built_in(&self, name: &'static str) -> BoxFuture<Reply<Vec<u8>>> {
        Box::pin(async {
            built_in(name.to_owned()).await.map(host::bytes).map_err(|_| Fault::DownloadFailed)
        })
    }

    fn face_model(&self) -> BoxFuture<Reply<Vec<u8>>> {
        Box::pin(async { face_model().await.map(host::bytes).map_err(|_| Fault::DownloadFailed) })
    }

    fn write_log(&self, line: &str) {
        note(line);
    }

    fn read_log(&self) -> String {
        read_log()
    }

    fn delete_leftovers(&self) -> Reply<()> {
        clear_log();
        let present = [DATABASES.latest()?, INBOXES.latest()?];
        let mut set_aside =
            names()?.into_iter().filter(|name| !present.iter().any(|present| name.starts_with(present)));
        Ok(set_aside.try_for_each(|name| remove(&name))?)
    }
}

/// Databases named `STEM-1.db`, `STEM-2.db` and so on. The next takes the place of one that is damaged.
pub struct Numbered(pub &'static str);

impl Numbered {
    pub fn latest(&self) -> Result<String, StoreError> {
        self.after(0)
    }

    pub fn next(&self) -> Result<String, StoreError> {
        self.after(1)
    }

    fn after(&self, steps: u32) -> Result<String, StoreError> {
        let number =
            |name: &String| name.strip_prefix(self.0)?.strip_prefix('-')?.strip_suffix(".db")?.parse().ok();
        let latest: u32 = names()?.iter().filter_map(number).max().unwrap_or(1);
        Ok(format!("{}-{}.db", self.0, latest + steps))
    }
}

fn names() -> Result<Vec<String>, StoreError> {
    POOL.with_borrow(|pool| pool.as_ref().map_or(Ok(Vec::new()), |pool| pool.names()).map_err(failed))
}

pub fn remove(name: &str) -> Result<(), StoreError> {
    POOL.with_borrow(|pool| pool.iter().try_for_each(|pool| pool.remove(name).map(drop)).map_err(failed))
}

fn failed(error: impl ToString) -> StoreError {
    StoreError::Failed(error.to_string())
}
