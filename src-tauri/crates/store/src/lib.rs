//! Everything that a player keeps: games, results and settings in SQLite, and pictures as files beside it.

mod deleting;
mod error;
mod files;
mod folder;
mod framing;
mod games;
mod ids;
mod merging;
mod mode;
mod open;
mod pictures;
mod players;
mod progress;
mod puzzles;
mod results;
mod rows;
mod slides;
mod summary;
mod values;

pub use deleting::InUse;
pub use error::StoreError;
pub use files::PictureFiles;
pub use folder::delete_set_aside;
pub use games::{Kept, SavedGame};
pub use ids::{ChallengeId, GameId, PictureId, PlayerId};
pub use merging::Merged;
pub use mode::{Mode, Rules};
pub use pictures::Origin;
pub use players::Player;
pub use progress::StepWin;
pub use puzzles::Puzzle;
pub use results::{Record, Score};
pub use rows::Rows;
pub use summary::Summary;
use web_time::{SystemTime, UNIX_EPOCH};

type Result<T> = std::result::Result<T, StoreError>;

/// A device's saved data. Each method that writes is one transaction, on disk when it returns.
pub struct Store {
    database: rusqlite::Connection,
    /// Comes after the database, since in a folder it holds the lock that must be released last.
    files: Box<dyn PictureFiles>,
    player: PlayerId,
}

/// Milliseconds since 1970.
fn timestamp() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}
