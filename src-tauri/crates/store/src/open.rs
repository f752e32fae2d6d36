//! Making a database ready, wherever its files are: checking it, mending it and migrating it.

use rusqlite::{Connection, config::DbConfig};

use crate::{
    Loss, PictureFiles, Remains, Result, Scrutiny, Store, StoreError,
    columns::Queries,
    health::examine,
    salvage,
    schema::{self, LATEST},
    sifting::sift,
};

/// More than one command uses.
const STATEMENTS_KEPT: usize = 100;

/// Where the database is kept: a folder in the app, and the site's storage in a browser.
pub trait DatabaseFiles {
    /// Makes a new one if there is none. Nobody else may have it open.
    fn connect(&mut self) -> Result<Connection>;

    /// Keeps the database and its log as they are, out of the way of a new one.
    fn set_aside(&mut self) -> Result<()>;

    /// The latest that was set aside with anything in it.
    fn remains(&mut self) -> Result<Option<Remains>>;
}

impl Store {
    /// A damaged database is set aside. A new one is filled with what is sound of the last that was, in the
    /// transaction that makes it, so a kill at any point only has the next opening go on from there.
    pub fn open_in(
        place: &mut impl DatabaseFiles,
        files: Box<dyn PictureFiles>,
        scrutiny: Scrutiny,
    ) -> Result<(Self, Option<Loss>)> {
        let database = match place.connect().and_then(|database| prepared(database, scrutiny)) {
            Err(StoreError::Damaged) => {
                place.set_aside().and_then(|()| prepared(place.connect()?, scrutiny))?
            }
            database => database?,
        };
        let remains = if schema::version(&database)? == 0 { place.remains()? } else { None };
        Self::assemble(database, files, remains)
    }

    /// A store on a database that the caller has opened, and that nobody will mend.
    pub fn on(database: Connection, files: Box<dyn PictureFiles>) -> Result<Self> {
        Ok(Self::assemble(prepared(database, Scrutiny::Usual)?, files, None)?.0)
    }

    fn assemble(
        mut database: Connection,
        files: Box<dyn PictureFiles>,
        remains: Option<Remains>,
    ) -> Result<(Self, Option<Loss>)> {
        // Empty tables are made without the log, which would write each page three times in a first visit's wait.
        if remains.is_some() || schema::version(&database)? > 0 {
            database.execute_batch("PRAGMA journal_mode = WAL")?;
        }
        let loss = migrate(&mut database, remains)?;
        database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON")?;
        database.set_prepared_statement_cache_capacity(STATEMENTS_KEPT);
        let mut store = Self { database, files };
        store.transact(|tx| {
            tx.see_to_a_grown_up()?;
            tx.adopt_picture_files()
        })?;
        // A full disk is no reason not to open. Damage, or an earlier release, may have left a round without its match.
        if store.database.exists("SELECT 1 FROM games WHERE status = 'playing' AND +round IS NOT NULL", [])? {
            _ = store.transact(|tx| tx.settle_rounds());
        }
        _ = store.remove_discarded_files();
        Ok((store, loss))
    }
}

fn prepared(database: Connection, scrutiny: Scrutiny) -> Result<Connection> {
    // Closing would otherwise write the log into a file that may turn out to be damaged.
    database.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    examine(&database, scrutiny)?;
    database.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    // Android has no folder for temporary files that SQLite would find.
    database.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = OFF; PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON",
    )?;
    Ok(database)
}

/// Brings it to the latest schema in one transaction.
fn migrate(database: &mut Connection, remains: Option<Remains>) -> Result<Option<Loss>> {
    let version = schema::version(database)?;
    if version == LATEST {
        return Ok(None);
    }
    let mut transaction = database.transaction()?;
    let loss = remains.map(|remains| salvage::fill(&mut transaction, remains)).transpose()?;
    if loss.is_none() {
        schema::upgrade(&transaction, LATEST)?;
        // An earlier release may have taken unsound rows from a backup.
        sift(&transaction)?;
    }
    transaction.commit()?;
    // Earlier releases left what was deleted in the file's free space. Both steps need space, and can wait.
    if version > 0 {
        _ = database.execute_batch("VACUUM");
    }
    _ = database.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
    Ok(loss)
}
