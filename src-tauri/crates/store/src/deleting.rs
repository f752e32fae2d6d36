//! How long things live.
//!
//! - A game that is kept stays until the player deletes it. Any other lasts while it is in use.
//! - A puzzle goes with its last game.
//! - A picture in the album stays until the player deletes it. Any other lasts while it is in use, or while
//!   there is a puzzle on it that is not a race.
//! - Results and help stay.

use rusqlite::Connection;

use crate::{GameId, Mode, PictureId, Result, Store, values::to_json};

/// What is on screen, about to be, or needed by the player's room.
#[derive(Debug, Default)]
pub struct InUse {
    pub games: Vec<GameId>,
    pub picture: Option<PictureId>,
}

impl Store {
    pub fn delete_game(&mut self, id: GameId) -> Result<()> {
        self.database.execute("DELETE FROM games WHERE id = ?", [id])?;
        Ok(())
    }

    /// Deletes all of the pictures or none, with the unfinished games on them. Ended games stay.
    pub fn delete_pictures(&mut self, ids: &[PictureId]) -> Result<()> {
        let transaction = self.database.transaction()?;
        ids.iter().try_for_each(|id| delete_picture(&transaction, id))?;
        transaction.commit()?;
        self.remove_discarded_files()
    }

    /// Deletes whatever has no reason left to stay, and returns whether there was any.
    pub fn delete_unused(&mut self, in_use: &InUse) -> Result<bool> {
        let games = self.database.execute(
            "DELETE FROM games WHERE status = 'playing' AND NOT kept AND id NOT IN (SELECT value FROM json_each(?))",
            [to_json(&in_use.games)?],
        )?;
        let pictures = self.picture_ids(
            "SELECT id FROM pictures WHERE origin != 'own' AND id IS NOT ?
                 AND NOT EXISTS (SELECT 1 FROM puzzles WHERE picture = pictures.id AND mode != ?)",
            (&in_use.picture, to_json(&Mode::Race)?),
        )?;
        self.delete_pictures(&pictures)?;
        Ok(games > 0 || !pictures.is_empty())
    }

    /// A file cannot be deleted in a transaction. So its id is noted in one, and forgotten once it has gone.
    pub(crate) fn remove_discarded_files(&mut self) -> Result<()> {
        let ids = self.picture_ids("SELECT id FROM discarded_files", [])?;
        if !ids.is_empty() {
            ids.iter().try_for_each(|id| self.files.remove(id.file_name()?))?;
            self.database.execute("DELETE FROM discarded_files", [])?;
        }
        Ok(())
    }
}

fn delete_picture(database: &Connection, id: &PictureId) -> Result<()> {
    if database.execute("DELETE FROM pictures WHERE id = ?", [id])? > 0 {
        database.execute("INSERT OR IGNORE INTO discarded_files VALUES (?)", [id])?;
        database.execute(
            "DELETE FROM games WHERE status = 'playing' AND puzzle IN (SELECT id FROM puzzles WHERE picture = ?)",
            [id],
        )?;
    }
    Ok(())
}
