//! The library. Each change goes to the file first and to its row second, and opening the store takes in
//! files that have no row. A row outlives its file, which may only have been moved away for a while.

use std::collections::HashSet;

use rusqlite::Connection;
use serde::Serialize;

use crate::{Result, Store, StoreError, timestamp, values::to_json};

// An id is hexadecimal, after one of these letters if the picture is outside the library. So a library
// that is rebuilt from the files takes in nothing that the player did not keep.
const BORROWED: char = 'r';
const WITH_GAMES: char = 's';

/// How long a picture stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeping {
    /// In the library, until the player deletes it.
    InLibrary,
    /// Outside the library, until the last game on it is deleted.
    WithGames,
}

impl Store {
    /// Saves a JPEG and returns its id. One that is not `kept` stays out of the library.
    pub fn add_picture(&mut self, jpeg: &[u8], kept: bool) -> Result<String> {
        let random: String =
            self.database.query_row("SELECT lower(hex(randomblob(8)))", [], |row| row.get(0))?;
        self.write_picture(if kept { random } else { format!("{BORROWED}{random}") }, jpeg)
    }

    /// Like [`Self::add_picture`], but the same bytes have the same id, and so are saved once.
    pub fn put_picture(&mut self, jpeg: &[u8], keeping: Keeping) -> Result<String> {
        let hash = blake3::hash(jpeg).to_hex()[..16].to_owned();
        match keeping {
            Keeping::InLibrary => self.write_picture(hash, jpeg),
            Keeping::WithGames => self.write_picture(format!("{WITH_GAMES}{hash}"), jpeg),
        }
    }

    pub fn picture(&self, id: &str) -> Result<Vec<u8>> {
        self.files.read(checked(id)?)
    }

    /// The ids of the kept pictures whose files are there, newest first.
    pub fn library(&self) -> Result<Vec<String>> {
        let files: HashSet<String> = self.files.ids()?.into_iter().collect();
        let mut ids = self.ids("SELECT id FROM pictures WHERE kept ORDER BY added_at DESC, rowid DESC")?;
        ids.retain(|id| files.contains(id));
        Ok(ids)
    }

    /// Whether a picture was saved and has not been deleted. Its file may be missing all the same.
    pub fn has_picture(&self, id: &str) -> Result<bool> {
        Ok(self.database.prepare_cached("SELECT 1 FROM pictures WHERE id = ?")?.exists([id])?)
    }

    /// Whether a game on this picture has been won.
    pub fn is_picture_solved(&self, id: &str) -> Result<bool> {
        let query = "SELECT 1 FROM games WHERE picture = ? AND status = 'won'";
        Ok(self.database.prepare_cached(query)?.exists([id])?)
    }

    /// Deletes the file, and the unfinished games on it. Ended games and results stay.
    pub fn delete_picture(&mut self, id: &str) -> Result<()> {
        self.files.remove(checked(id)?)?;
        let transaction = self.database.transaction()?;
        transaction.execute(
            "DELETE FROM games WHERE status = 'playing' AND picture IN (SELECT id FROM pictures WHERE id = ?)",
            [id],
        )?;
        transaction.execute("DELETE FROM pictures WHERE id = ?", [id])?;
        Ok(transaction.commit()?)
    }

    /// Deletes the pictures that [`Self::add_picture`] did not keep, apart from one that is still in use.
    pub fn delete_borrowed_pictures(&mut self, in_use: Option<&str>) -> Result<()> {
        let borrowed = self.ids(&format!("SELECT id FROM pictures WHERE id GLOB '{BORROWED}*'"))?;
        borrowed.iter().filter(|id| Some(id.as_str()) != in_use).try_for_each(|id| self.delete_picture(id))
    }

    /// Lets the ended games of one picture show the same view from another, which will outlast it.
    pub fn move_ended_games(&mut self, from: &str, to: &str, crop: &impl Serialize) -> Result<()> {
        let query = "UPDATE games SET picture = ?, crop = ? WHERE picture = ? AND status != 'playing'";
        self.database.execute(query, (to, to_json(crop)?, from))?;
        Ok(())
    }

    pub(crate) fn delete_if_unused(&mut self, id: &str) -> Result<()> {
        let query = "SELECT 1 FROM games WHERE picture = ?";
        if id.starts_with(WITH_GAMES) && !self.database.prepare(query)?.exists([id])? {
            self.delete_picture(id)?;
        }
        Ok(())
    }

    pub(crate) fn adopt_picture_files(&mut self) -> Result<()> {
        let known: HashSet<String> = self.ids("SELECT id FROM pictures")?.into_iter().collect();
        let transaction = self.database.transaction()?;
        for id in self.files.ids()? {
            if checked(&id).is_ok() && !known.contains(&id) {
                insert(&transaction, &id)?;
            }
        }
        Ok(transaction.commit()?)
    }

    fn write_picture(&mut self, id: String, jpeg: &[u8]) -> Result<String> {
        let is_new = !self.has_picture(&id)?;
        // Written even if it is known, which mends a file that is missing or damaged.
        self.files.write(&id, jpeg)?;
        if is_new && let Err(error) = insert(&self.database, &id) {
            self.files.remove(&id)?;
            return Err(error);
        }
        Ok(id)
    }

    fn ids(&self, query: &str) -> Result<Vec<String>> {
        Ok(self.database.prepare(query)?.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    }
}

/// Ids come back from the page, so one must never be able to name a path.
fn checked(id: &str) -> Result<&str> {
    if !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        Ok(id)
    } else {
        Err(StoreError::Missing)
    }
}

fn insert(database: &Connection, id: &str) -> Result<()> {
    let kept = !id.starts_with([BORROWED, WITH_GAMES]);
    database.execute("INSERT INTO pictures VALUES (?, ?, ?)", (id, kept, timestamp()))?;
    Ok(())
}
