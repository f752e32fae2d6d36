//! The saves in the site's private file system: the app's database, and a second one for the pictures.

use std::cell::OnceCell;

use photoslide_core::{BoxFuture, Fault, Reply, Storage};
use photoslide_store::{PictureFiles, Store, StoreError};
use rusqlite::Connection;
use sqlite_wasm_rs::{WasmOsCallback, vfs::VfsFilesManager};
use sqlite_wasm_vfs::sahpool::{self, OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil};
use wasm_bindgen::prelude::*;

use crate::host::{self, Browser};

/// The files that may be made before the next start: each database and its log, and the same again if
/// one is set aside.
const SPARE_FILES: usize = 6;
const GAMES: &str = "photoslide";
const PICTURES: &str = "pictures";

#[wasm_bindgen(js_namespace = photoslideHost)]
extern "C" {
    #[wasm_bindgen(catch, js_name = builtIn)]
    async fn built_in(name: String) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = writeLog)]
    fn write_log(line: &str);

    #[wasm_bindgen(js_name = readLog)]
    fn read_log() -> String;
}

thread_local! {
    static POOL: OnceCell<OpfsSAHPoolUtil> = const { OnceCell::new() };
}

/// Has SQLite keep its files in `folder`. The browser lets only one worker at a time open them.
#[wasm_bindgen]
pub async fn install_storage(folder: String) -> Result<(), JsError> {
    let settings = OpfsSAHPoolCfgBuilder::new().directory(&folder).build();
    let pool = sahpool::install::<WasmOsCallback>(&settings, true).await?;
    // With no space for more, what is saved can still be opened.
    if let Err(error) = pool.ensure_capacity(pool.len()? + SPARE_FILES).await {
        write_log(&format!("making spare files: {error}"));
    }
    POOL.with(|slot| _ = slot.set(pool));
    Ok(())
}

impl Storage for Browser {
    fn open(&self) -> Reply<(Store, Option<Fault>)> {
        let Some(pool) = POOL.with(|slot| slot.get().cloned()) else {
            return Ok((open_in_memory()?, Some(Fault::StorageTemporary)));
        };
        let names = pool.names().map_err(|error| Fault::StorageFailed { detail: error.to_string() })?;
        // Only to learn which of its files is sound.
        let (pictures, pictures_aside) = open_latest(&names, PICTURES, |name| {
            Pictures::on(Connection::open(name)?)?.ids()?;
            Ok(name.to_owned())
        })?;
        let (store, games_aside) = open_latest(&names, GAMES, |name| {
            let database = Connection::open(name)?;
            // A write-ahead log needs shared memory, which a browser lacks, unless there is one connection.
            database.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
            Store::on(database, Box::new(Pictures::on(Connection::open(&pictures)?)?))
        })?;
        Ok((store, games_aside.or(pictures_aside).map(|folder| Fault::SetAside { folder })))
    }

    fn built_in(&self, name: &'static str) -> BoxFuture<Reply<Vec<u8>>> {
        Box::pin(async {
            built_in(name.to_owned()).await.map(host::bytes).map_err(|_| Fault::DownloadFailed)
        })
    }

    fn write_log(&self, line: &str) {
        write_log(line);
    }

    fn read_log(&self) -> String {
        read_log()
    }
}

fn open_in_memory() -> Result<Store, StoreError> {
    Store::on(Connection::open_in_memory()?, Box::new(Pictures::on(Connection::open_in_memory()?)?))
}

/// Opens the last of `STEM-1.db`, `STEM-2.db` and so on. A damaged one is left as it was found and its name
/// is returned, and the next takes its place.
fn open_latest<T>(
    names: &[String],
    stem: &str,
    open: impl Fn(&str) -> Result<T, StoreError>,
) -> Result<(T, Option<String>), StoreError> {
    let name = |number: u32| format!("{stem}-{number}.db");
    let mut latest = 1;
    while names.contains(&name(latest + 1)) {
        latest += 1;
    }
    match open(&name(latest)) {
        Err(StoreError::Damaged) => Ok((open(&name(latest + 1))?, Some(name(latest)))),
        opened => Ok((opened?, None)),
    }
}

/// The store reads a picture without waiting, and a browser opens a file only after a wait. So the pictures
/// share one file, which is always open.
struct Pictures(Connection);

impl Pictures {
    fn on(database: Connection) -> Result<Self, StoreError> {
        database.execute_batch(
            "PRAGMA auto_vacuum = FULL;
             CREATE TABLE IF NOT EXISTS files (id TEXT PRIMARY KEY, jpeg BLOB NOT NULL);",
        )?;
        Ok(Self(database))
    }
}

impl PictureFiles for Pictures {
    fn write(&mut self, id: &str, jpeg: &[u8]) -> Result<(), StoreError> {
        self.0.execute("REPLACE INTO files VALUES (?, ?)", (id, jpeg))?;
        Ok(())
    }

    fn read(&self, id: &str) -> Result<Vec<u8>, StoreError> {
        Ok(self.0.query_row("SELECT jpeg FROM files WHERE id = ?", [id], |row| row.get(0))?)
    }

    fn remove(&mut self, id: &str) -> Result<(), StoreError> {
        self.0.execute("DELETE FROM files WHERE id = ?", [id])?;
        Ok(())
    }

    fn ids(&self) -> Result<Vec<String>, StoreError> {
        let mut statement = self.0.prepare("SELECT id FROM files")?;
        Ok(statement.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
    }
}
