//! Everything that a player keeps: games, results and settings in SQLite, and pictures as files beside it.

mod error;
mod games;
mod open;
mod pictures;
mod results;
mod values;

use std::{
    path::PathBuf,
    time::{SystemTime, UNIX_EPOCH},
};

pub use error::StoreError;
pub use games::SavedGame;
pub use results::{Best, Record};

type Result<T> = std::result::Result<T, StoreError>;

/// One folder of saved data. Each method that writes is one transaction, on disk when it returns.
pub struct Store {
    database: rusqlite::Connection,
    pictures: PathBuf,
}

/// Milliseconds since 1970.
fn timestamp() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}
