//! Each picture is a file of its own, so damage to one costs no other, and deleting it leaves no scrap.
//!
//! The store writes without waiting, and a browser makes a file only after a wait. So a new picture goes into
//! an inbox, a database that is always open, and moves to its file soon after. Earlier releases kept all their
//! pictures in that database, and those move in the same way.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeSet,
};

use photoslide_store::{PictureFiles, StoreError};
use rusqlite::{Connection, OptionalExtension};
use wasm_bindgen::prelude::*;

use crate::{
    files::with_files,
    host::{bytes, describe},
    storage::{self, Numbered},
};

pub const INBOXES: Numbered = Numbered("pictures");
/// Rows of a damaged inbox are tried by number, until this many in a row are absent or unreadable.
const LONGEST_GAP: u32 = 2000;

type Result<T> = std::result::Result<T, StoreError>;

#[wasm_bindgen(js_namespace = ["photoslideHost", "pictures"])]
extern "C" {
    #[wasm_bindgen(js_name = ids)]
    fn file_ids() -> Vec<String>;

    #[wasm_bindgen(catch, js_name = read)]
    fn read_file(id: &str) -> std::result::Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = write)]
    async fn write_file(id: String, jpeg: Vec<u8>) -> std::result::Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = remove)]
    fn remove_file(id: &str);
}

thread_local! {
    static INBOX: RefCell<Option<Connection>> = const { RefCell::new(None) };
    static IS_MOVING: Cell<bool> = const { Cell::new(false) };
}

/// The inbox is open for as long as this lives.
pub struct Pictures {
    has_files: bool,
}

impl Pictures {
    /// With the name of the last inbox, if that was damaged.
    pub fn open() -> Result<(Self, Option<String>)> {
        let name = INBOXES.latest()?;
        let (inbox, damaged) = match connect(&name) {
            Err(StoreError::Damaged) => (salvage(&name)?, Some(name)),
            inbox => (inbox?, None),
        };
        let is_empty = inbox_ids(&inbox)?.is_empty();
        INBOX.set(Some(inbox));
        if !is_empty {
            start_moving();
        }
        Ok((Self { has_files: true }, damaged))
    }

    pub fn in_memory() -> Result<Self> {
        INBOX.set(Some(connect(":memory:")?));
        Ok(Self { has_files: false })
    }
}

impl Drop for Pictures {
    fn drop(&mut self) {
        INBOX.set(None);
    }
}

impl PictureFiles for Pictures {
    fn write(&mut self, id: &str, jpeg: &[u8]) -> Result<()> {
        in_inbox(|inbox| Ok(inbox.execute("REPLACE INTO files VALUES (?, ?)", (id, jpeg))?))?;
        if self.has_files {
            start_moving();
        }
        Ok(())
    }

    fn read(&self, id: &str) -> Result<Vec<u8>> {
        let query = "SELECT jpeg FROM files WHERE id = ?";
        if let Some(jpeg) =
            in_inbox(|inbox| Ok(inbox.query_row(query, [id], |row| row.get(0)).optional()?))?
        {
            return Ok(jpeg);
        }
        let file = read_file(id).map_err(|error| StoreError::Failed(describe(error)))?;
        if file.is_undefined() { Err(StoreError::Missing) } else { Ok(bytes(file)) }
    }

    fn remove(&mut self, id: &str) -> Result<()> {
        remove_file(id);
        if in_inbox(|inbox| Ok(inbox.execute("DELETE FROM files WHERE id = ?", [id])?))? > 0 && self.has_files
        {
            start_moving();
        }
        Ok(())
    }

    fn ids(&self) -> Result<Vec<String>> {
        let ids: BTreeSet<_> = in_inbox(inbox_ids)?.into_iter().chain(file_ids()).collect();
        Ok(ids.into_iter().collect())
    }
}

fn in_inbox<T>(work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
    INBOX.with_borrow(|inbox| work(inbox.as_ref().ok_or(StoreError::InUse)?))
}

fn inbox_ids(inbox: &Connection) -> Result<Vec<String>> {
    Ok(inbox
        .prepare("SELECT id FROM files")?
        .query_map([], |row| row.get(0))?
        .collect::<rusqlite::Result<_>>()?)
}

/// Writes nothing to an inbox that exists, so that it opens with no space left.
fn connect(name: &str) -> Result<Connection> {
    let inbox = Connection::open(name)?;
    inbox.execute_batch("PRAGMA temp_store = MEMORY")?;
    if !inbox.prepare("SELECT 1 FROM sqlite_schema")?.exists([])? {
        inbox.execute_batch(
            "PRAGMA auto_vacuum = FULL; CREATE TABLE files (id TEXT PRIMARY KEY, jpeg BLOB NOT NULL)",
        )?;
    }
    inbox_ids(&inbox).map_err(|error| match error {
        // A damaged schema can have lost the table.
        StoreError::Failed(cause) if cause.contains("no such") => StoreError::Damaged,
        error => error,
    })?;
    Ok(inbox)
}

/// Begins the next inbox with every picture that can still be read from this one.
fn salvage(damaged: &str) -> Result<Connection> {
    let (old, name) = (Connection::open(damaged)?, INBOXES.next()?);
    let copy = || -> Result<Connection> {
        let (new, mut gap) = (connect(&name)?, 0);
        let transaction = new.unchecked_transaction()?;
        for number in 1_i64.. {
            let query = "SELECT id, jpeg FROM files WHERE rowid = ?";
            match old
                .query_row(query, [number], |row| Ok((row.get::<_, String>(0)?, row.get::<_, Vec<u8>>(1)?)))
            {
                Ok(row) => gap = transaction.execute("REPLACE INTO files VALUES (?, ?)", row).map(|_| 0)?,
                Err(_) if gap < LONGEST_GAP => gap += 1,
                Err(_) => break,
            }
        }
        transaction.commit()?;
        Ok(new)
    };
    copy().inspect_err(|_| _ = storage::remove(&name))
}

fn start_moving() {
    if !IS_MOVING.replace(true) {
        wasm_bindgen_futures::spawn_local(async {
            // What cannot move now, as for want of space, is safe where it is until the next try.
            if let Ok(Err(error)) = with_files(false, move_all()).await {
                storage::note(&format!("moving pictures to their files: {error}"));
            }
            IS_MOVING.set(false);
        });
    }
}

async fn move_all() -> Result<()> {
    loop {
        match move_one().await {
            Ok(true) => {}
            // What was deleted from it would otherwise stay in the few pages that are left.
            Ok(false) => return in_inbox(|inbox| Ok(inbox.execute_batch("VACUUM")?)),
            Err(StoreError::Damaged) => {
                INBOX.set(None);
                let damaged = INBOXES.latest()?;
                INBOX.set(Some(salvage(&damaged).or_else(|_| Connection::open(&damaged))?));
                if INBOXES.latest()? == damaged {
                    return Err(StoreError::Damaged);
                }
                storage::remove(&damaged)?;
            }
            Err(error) => return Err(error),
        }
    }
}

/// Returns whether there was one. The last row is the quickest for the inbox to give its space back.
async fn move_one() -> Result<bool> {
    let query = "SELECT id, jpeg FROM files ORDER BY rowid DESC LIMIT 1";
    let last =
        in_inbox(|inbox| Ok(inbox.query_row(query, [], |row| Ok((row.get(0)?, row.get(1)?))).optional()?))?;
    let Some((id, jpeg)): Option<(String, Vec<u8>)> = last else { return Ok(false) };
    write_file(id.clone(), jpeg).await.map_err(|error| StoreError::Failed(describe(error)))?;
    in_inbox(|inbox| Ok(inbox.execute("DELETE FROM files WHERE id = ?", [id])?))?;
    Ok(true)
}
