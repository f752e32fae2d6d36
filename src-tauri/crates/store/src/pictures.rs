//! The library. The files are the truth: each change goes to the file first and to its row second, and
//! opening the store finishes whatever a crash left half done.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
};

use rusqlite::Connection;

use crate::{Result, Store, StoreError, timestamp};

const PICTURE: &str = "jpg";
const UNFINISHED: &str = "part";
/// Begins the id of a picture that came with a room, so that no rebuilt library takes one in unasked.
const BORROWED: &str = "r";

impl Store {
    /// Saves a JPEG and returns its id. One that is not `kept` stays out of the library.
    pub fn add_picture(&mut self, jpeg: &[u8], kept: bool) -> Result<String> {
        let random: String =
            self.database.query_row("SELECT lower(hex(randomblob(8)))", [], |row| row.get(0))?;
        let id = if kept { random } else { format!("{BORROWED}{random}") };
        let path = self.picture_path(&id)?;
        let unfinished = path.with_extension(UNFINISHED);
        let save = || -> Result<()> {
            let mut file = File::create(&unfinished)?;
            file.write_all(jpeg)?;
            file.sync_all()?;
            fs::rename(&unfinished, &path)?;
            insert(&self.database, &id)
        };
        save().inspect_err(|_| {
            for leftover in [&unfinished, &path] {
                _ = fs::remove_file(leftover);
            }
        })?;
        Ok(id)
    }

    pub fn picture(&self, id: &str) -> Result<Vec<u8>> {
        Ok(fs::read(self.picture_path(id)?)?)
    }

    /// The ids of the kept pictures, newest first.
    pub fn library(&self) -> Result<Vec<String>> {
        self.ids("SELECT id FROM pictures WHERE kept ORDER BY added_at DESC, rowid DESC")
    }

    /// Deletes the file, and the games that are played on it. Results stay.
    pub fn delete_picture(&mut self, id: &str) -> Result<()> {
        match fs::remove_file(self.picture_path(id)?) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
            _ => {}
        }
        let transaction = self.database.transaction()?;
        let query = "DELETE FROM games WHERE picture IN (SELECT id FROM pictures WHERE id = ?)";
        transaction.execute(query, [id])?;
        transaction.execute("DELETE FROM pictures WHERE id = ?", [id])?;
        Ok(transaction.commit()?)
    }

    /// Deletes the pictures outside the library, and their games, apart from one that is still in use.
    pub fn delete_borrowed_pictures(&mut self, in_use: Option<&str>) -> Result<()> {
        let borrowed = self.ids("SELECT id FROM pictures WHERE NOT kept")?;
        borrowed.iter().filter(|id| Some(id.as_str()) != in_use).try_for_each(|id| self.delete_picture(id))
    }

    pub(crate) fn match_pictures_to_files(&mut self) -> Result<()> {
        let mut without_file: HashSet<String> = self.ids("SELECT id FROM pictures")?.into_iter().collect();
        let transaction = self.database.unchecked_transaction()?;
        for entry in fs::read_dir(&self.pictures)? {
            let path = entry?.path();
            match path.file_name().and_then(|name| name.to_str()?.split_once('.')) {
                Some((id, PICTURE)) if is_id(id) && !without_file.remove(id) => insert(&transaction, id)?,
                Some((_, UNFINISHED)) => fs::remove_file(&path)?,
                _ => {}
            }
        }
        transaction.commit()?;
        without_file.iter().try_for_each(|id| self.delete_picture(id))
    }

    fn ids(&self, query: &str) -> Result<Vec<String>> {
        Ok(self.database.prepare(query)?.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    }

    fn picture_path(&self, id: &str) -> Result<PathBuf> {
        is_id(id).then(|| self.pictures.join(id).with_extension(PICTURE)).ok_or(StoreError::Missing)
    }
}

/// Ids come back from the page, so one must never be able to name a path.
fn is_id(id: &str) -> bool {
    !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

fn insert(database: &Connection, id: &str) -> Result<()> {
    database
        .execute("INSERT INTO pictures VALUES (?, ?, ?)", (id, !id.starts_with(BORROWED), timestamp()))?;
    Ok(())
}
