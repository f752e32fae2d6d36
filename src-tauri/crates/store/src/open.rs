//! Opening the folder: the health check, migrations, and setting a damaged database aside.

use std::{
    fs,
    path::{Path, PathBuf},
};

use rusqlite::{Connection, config::DbConfig};

use crate::{Result, Store, StoreError};

const DATABASE: &str = "photoslide.db";

/// Entry `n` takes the schema from version `n` to `n + 1`. A released entry never changes.
const MIGRATIONS: [&str; 1] = [include_str!("schema/1.sql")];

impl Store {
    /// Opens or creates the store in `folder`. A damaged database is moved to the folder that is returned
    /// beside the store, and the library is rebuilt from the picture files.
    pub fn open(folder: &Path) -> Result<(Self, Option<PathBuf>)> {
        let pictures = folder.join("pictures");
        fs::create_dir_all(&pictures)?;
        let (database, aside) = match connect(folder) {
            Err(StoreError::Damaged) => {
                let aside = set_aside(folder)?;
                (connect(folder)?, Some(aside))
            }
            connected => (connected?, None),
        };
        let mut store = Self { database, pictures };
        store.match_pictures_to_files()?;
        Ok((store, aside))
    }
}

fn connect(folder: &Path) -> Result<Connection> {
    let mut database = Connection::open(folder.join(DATABASE))?;
    // Closing would otherwise write the log into a file that may turn out to be damaged.
    database.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    let health: String = database.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if health != "ok" {
        return Err(StoreError::Damaged);
    }
    let version: u32 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let pending = MIGRATIONS.get(version as usize..).ok_or(StoreError::Newer)?;
    database.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;

    // Android has no folder for temporary files that SQLite would find.
    database.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
         PRAGMA temp_store = MEMORY;",
    )?;
    for (migration, version) in pending.iter().zip(version + 1..) {
        let transaction = database.transaction()?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", version)?;
        transaction.commit()?;
    }
    Ok(database)
}

fn set_aside(folder: &Path) -> Result<PathBuf> {
    let mut names = (1..).map(|number| folder.join(format!("damaged-{number}")));
    let aside = names.find(|path| !path.exists()).expect("the numbers do not end");
    fs::create_dir(&aside)?;
    // The database goes last, so that a new one never meets the old one's log.
    for name in ["-shm", "-wal", ""].map(|suffix| format!("{DATABASE}{suffix}")) {
        if folder.join(&name).exists() {
            fs::rename(folder.join(&name), aside.join(&name))?;
        }
    }
    Ok(aside)
}
