//! How long things live.
//!
//! - A game that is kept stays until the player deletes it. Any other lasts while it is in use.
//! - A puzzle goes with its last game.
//! - A picture in the album stays until the player deletes it. Any other lasts while it is in use, or while
//!   there is a puzzle on it that is not a race.
//! - Results, help and progress stay until their player is deleted.
//!
//! SQLite overwrites what is deleted, and a checkpoint then takes it out of the log.

use rusqlite::Connection;

use crate::{GameId, PictureId, PlayerId, Result, Store, players::BELONGINGS, values::to_json};

/// Holds for a row of `pictures` that stays even when it is not in use.
pub const STAYS: &str = r#"(origin = 'own' OR EXISTS (
    SELECT 1 FROM puzzles WHERE picture = pictures.id AND mode != '{"kind":"race"}'
))"#;
pub const IS_DAILY: &str = r#"mode GLOB '{"kind":"daily"*'"#;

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

    /// Deletes all of the pictures or none, with the unfinished games on them. Ended games stay, and
    /// so do the dailies', which can go on with any picture.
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
        let unused = format!("SELECT id FROM pictures WHERE id IS NOT ? AND NOT {STAYS}");
        let pictures = self.picture_ids(&unused, [&in_use.picture])?;
        self.delete_pictures(&pictures)?;
        Ok(games > 0 || !pictures.is_empty())
    }

    /// Leaves the store as it was before anything was saved.
    pub fn delete_everything(&mut self) -> Result<()> {
        let transaction = self.database.transaction()?;
        for id in self.files.ids()?.into_iter().map(PictureId).filter(|id| id.file_name().is_ok()) {
            transaction.execute("INSERT OR IGNORE INTO discarded_files VALUES (?)", [id])?;
        }
        for table in
            BELONGINGS.iter().chain(&["puzzles", "pictures", "staged_files", "named_values", "players"])
        {
            transaction.execute(&format!("DELETE FROM {table}"), [])?;
        }
        transaction.execute("INSERT INTO players (id) VALUES (?)", [PlayerId::FIRST])?;
        transaction.commit()?;
        self.player = PlayerId::FIRST;
        self.remove_discarded_files()?;
        Ok(self.database.execute_batch("VACUUM")?)
    }

    /// A file cannot be deleted in a transaction. So its id is noted in one, and forgotten once it has gone.
    pub(crate) fn remove_discarded_files(&mut self) -> Result<()> {
        let ids = self.picture_ids("SELECT id FROM discarded_files", [])?;
        if !ids.is_empty() {
            ids.iter().try_for_each(|id| self.files.remove(id.file_name()?))?;
            // A browser's files go a moment later.
            let query = "DELETE FROM discarded_files WHERE id NOT IN (SELECT value FROM json_each(?))";
            self.database.execute(query, [to_json(&self.files.ids()?)?])?;
        }
        Ok(())
    }
}

pub fn delete_picture(database: &Connection, id: &PictureId) -> Result<()> {
    if database.execute("DELETE FROM pictures WHERE id = ?", [id])? > 0 {
        database.execute("INSERT OR IGNORE INTO discarded_files VALUES (?)", [id])?;
        database.execute(
            &format!(
                "DELETE FROM games WHERE status = 'playing'
                     AND puzzle IN (SELECT id FROM puzzles WHERE picture = ? AND NOT {IS_DAILY})"
            ),
            [id],
        )?;
    }
    Ok(())
}
