//! The saves in the site's private file system.

use std::cell::{Cell, RefCell};

use js_sys::Promise;
use photoslide_core::{BoxFuture, Fault, Reply, Storage};
use photoslide_store::{DatabaseFiles, Remains, Scrutiny, Store, StoreError};
use rusqlite::Connection;
use sqlite_wasm_rs::{
    WasmOsCallback,
    vfs::{VfsFilesManager, transfer::DbTransfer},
};
use sqlite_wasm_vfs::sahpool::{self, OpfsSAHError, OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::{
    host::{self, Browser},
    old_pictures,
    pictures::Pictures,
};

/// The files that may be made before the next opening: the database and its log, and the same again if
/// it is set aside, with a copy of its log.
const SPARE_FILES: usize = 5;
const DATABASES: Numbered = Numbered("photoslide");
const OLD_PICTURES: Numbered = Numbered("pictures");

#[wasm_bindgen(js_namespace = photoslideHost)]
extern "C" {
    #[wasm_bindgen(catch, js_name = builtIn)]
    async fn built_in(name: String) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = faceModel)]
    async fn face_model() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = writeLog)]
    fn note(line: &str);

    #[wasm_bindgen(js_name = readLog)]
    fn read_log() -> String;

    #[wasm_bindgen(js_name = clearLog)]
    fn clear_log();

    /// Lets go of the files once the caller has returned, and deletes them all before they are taken up again.
    #[wasm_bindgen(js_name = eraseFiles)]
    fn erase_files() -> Promise;
}

thread_local! {
    static POOL: RefCell<Option<OpfsSAHPoolUtil>> = const { RefCell::new(None) };
    static WERE_PICTURES_DAMAGED: Cell<bool> = const { Cell::new(false) };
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
    for name in OLD_PICTURES.numbers()?.into_iter().map(|number| OLD_PICTURES.name(number)) {
        match old_pictures::move_out(&name).await {
            Ok(()) => {}
            Err(StoreError::Damaged) => WERE_PICTURES_DAMAGED.set(true),
            Err(error) => {
                note(&format!("moving pictures to their files: {error}"));
                continue;
            }
        }
        remove(&format!("{name}-journal")).and_then(|()| remove(&name))?;
    }
    Ok(())
}

/// Closes the files. Pausing the pool would keep its handles to the folder, which Safari can invalidate too.
/// The saves must have been closed.
pub fn uninstall() -> Result<(), JsError> {
    if let Some(pool) = POOL.take() {
        #[allow(unsafe_code)]
        // SAFETY: the only connection is the store's, which closes with the saves.
        unsafe { pool.uninstall() }?;
    }
    Ok(())
}

/// A damaged database stays under its name, and the next number is the new one's.
struct InPool(String);

impl DatabaseFiles for InPool {
    fn connect(&mut self) -> Result<Connection, StoreError> {
        let database = Connection::open(&self.0)?;
        // A write-ahead log needs shared memory, which a browser lacks, unless there is one connection.
        database.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
        // A short log is soon written over again, so that slides seldom need more space. If this fails, the
        // check that comes next says why.
        _ = database.execute_batch("PRAGMA wal_autocheckpoint = 64");
        Ok(database)
    }

    fn set_aside(&mut self) -> Result<(), StoreError> {
        self.0 = DATABASES.next()?;
        Ok(())
    }

    /// The pool gives out no database that has a log, so that moves to a name of its own first.
    fn remains(&mut self) -> Result<Option<Remains>, StoreError> {
        let mut remains = None;
        for name in DATABASES.earlier()? {
            let (log, moved) = (format!("{name}-wal"), format!("{name}-log"));
            if !names()?.contains(&moved) {
                let log = read(&log)?;
                in_pool(|pool| pool.import_db_unchecked(&moved, &log))?;
            }
            remove(&log).and_then(|()| remove(&format!("{name}-journal")))?;
            if !remains.insert(Remains { database: read(&name)?, log: read(&moved)? }).is_empty() {
                break;
            }
        }
        Ok(remains)
    }
}

impl Storage for Browser {
    fn open(&self, scrutiny: Scrutiny) -> Reply<(Store, Option<Fault>)> {
        if POOL.with_borrow(Option::is_none) {
            let store =
                Store::on(Connection::open_in_memory().map_err(StoreError::from)?, Box::new(Pictures))?;
            return Ok((store, Some(Fault::StorageTemporary)));
        }
        let (store, loss) = Store::open_in(&mut InPool(DATABASES.latest()?), Box::new(Pictures), scrutiny)?;
        let are_pictures_lost = WERE_PICTURES_DAMAGED.take() && store.lacks_picture_files()?;
        Ok((store, loss.map(Fault::from).or(are_pictures_lost.then_some(Fault::PicturesLost))))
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

    fn erase(&self) -> BoxFuture<Reply<()>> {
        clear_log();
        let erasing = JsFuture::from(erase_files());
        Box::pin(async {
            erasing.await.map(drop).map_err(|error| Fault::StorageFailed { detail: host::describe(error) })
        })
    }

    fn delete_set_aside(&self) -> Reply<()> {
        let present = [&DATABASES.latest()?, OLD_PICTURES.0];
        let mut set_aside =
            names()?.into_iter().filter(|name| !present.iter().any(|present| name.starts_with(present)));
        Ok(set_aside.try_for_each(|name| remove(&name))?)
    }
}

/// Databases named `STEM-1.db`, `STEM-2.db` and so on. The next takes the place of one that is damaged.
struct Numbered(&'static str);

impl Numbered {
    fn latest(&self) -> Result<String, StoreError> {
        Ok(self.name(self.numbers()?.pop().unwrap_or(1)))
    }

    fn next(&self) -> Result<String, StoreError> {
        Ok(self.name(self.numbers()?.pop().unwrap_or(1) + 1))
    }

    /// Those that were set aside, the latest first.
    fn earlier(&self) -> Result<Vec<String>, StoreError> {
        Ok(self.numbers()?.into_iter().rev().skip(1).map(|number| self.name(number)).collect())
    }

    fn name(&self, number: u32) -> String {
        format!("{}-{number}.db", self.0)
    }

    fn numbers(&self) -> Result<Vec<u32>, StoreError> {
        let number =
            |name: &String| name.strip_prefix(self.0)?.strip_prefix('-')?.strip_suffix(".db")?.parse().ok();
        let mut numbers: Vec<u32> = names()?.iter().filter_map(number).collect();
        numbers.sort();
        Ok(numbers)
    }
}

/// Where the game is played from memory there is no pool, and nothing in it.
fn in_pool<T: Default>(
    work: impl FnOnce(&OpfsSAHPoolUtil) -> Result<T, OpfsSAHError>,
) -> Result<T, StoreError> {
    POOL.with_borrow(|pool| pool.as_ref().map_or(Ok(T::default()), work))
        .map_err(|error| StoreError::Failed(error.to_string()))
}

fn names() -> Result<Vec<String>, StoreError> {
    in_pool(|pool| pool.names())
}

fn read(name: &str) -> Result<Vec<u8>, StoreError> {
    in_pool(|pool| if pool.contains(name)? { pool.export_db(name) } else { Ok(Vec::new()) })
}

fn remove(name: &str) -> Result<(), StoreError> {
    in_pool(|pool| pool.remove(name).map(drop))
}
