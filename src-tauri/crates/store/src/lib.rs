//! Everything that a player keeps: games, results and settings in SQLite, and pictures as files beside it.

mod error;
mod files;
mod folder;
mod games;
mod open;
mod pictures;
mod results;
mod slides;
mod summary;
mod values;

pub use error::StoreError;
pub use files::PictureFiles;
pub use games::{NewGame, SavedGame};
pub use pictures::Keeping;
pub use results::{Best, LevelRecord, Record};
pub use summary::Summary;
use web_time::{SystemTime, UNIX_EPOCH};

type Result<T> = std::result::Result<T, StoreError>;

/// A player's saved data. Each method that writes is one transaction, on disk when it returns.
pub struct Store {
    database: rusqlite::Connection,
    /// Comes after the database, since in a folder it holds the lock that must be released last.
    files: Box<dyn PictureFiles>,
}

/// Milliseconds since 1970.
fn timestamp() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}
