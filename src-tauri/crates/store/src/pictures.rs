//! Saved pictures. A new one goes to its file first and to its row second, and opening the store takes in
//! files that have no row. A row outlives its file, which may only have been moved away for a while.
//!
//! `CROSS JOIN` fixes the order of the tables, or SQLite would go through every game for the home screen.

use std::{collections::HashSet, time::Duration};

use rusqlite::{Connection, Params};

use crate::{
    GameId, Mode, PictureId, Result, Store, StoreError,
    deleting::{STAYS, delete_picture},
    puzzles::MOVED,
    timestamp,
    values::to_json,
};

/// The hexadecimal digits of a picture's hash that name it.
const ID_DIGITS: usize = 16;

/// Where a picture came from. Only the player's own are in the album.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Own,
    Challenge,
    Room,
}

impl Origin {
    /// An id tells its origin, so that an album that is rebuilt from the files takes in nothing that the player
    /// did not keep.
    fn prefix(self) -> &'static str {
        match self {
            Self::Own => "",
            Self::Challenge => "s",
            Self::Room => "r",
        }
    }

    pub(crate) fn of(id: &PictureId) -> Self {
        [Self::Challenge, Self::Room]
            .into_iter()
            .find(|origin| id.0.starts_with(origin.prefix()))
            .unwrap_or(Self::Own)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Own => "own",
            Self::Challenge => "challenge",
            Self::Room => "room",
        }
    }
}

impl PictureId {
    /// The id of a JPEG with this BLAKE3 hash, in hexadecimal.
    pub fn from_hash(hash: &str, origin: Origin) -> Self {
        Self(format!("{}{hash:.ID_DIGITS$}", origin.prefix()))
    }

    /// Ids come back from the page, so one must never be able to name a path.
    pub(crate) fn file_name(&self) -> Result<&str> {
        let is_plain = !self.0.is_empty() && self.0.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if is_plain { Ok(&self.0) } else { Err(StoreError::Missing) }
    }
}

impl Store {
    /// Saves a JPEG. The same bytes have the same id, and so are saved once.
    pub fn add_picture(&mut self, jpeg: &[u8], origin: Origin) -> Result<PictureId> {
        let id = PictureId::from_hash(&blake3::hash(jpeg).to_hex(), origin);
        self.database.execute("DELETE FROM discarded_files WHERE id = ?", [&id])?;
        let is_new = !self.has_picture(&id)?;
        // Written even if it is known, which mends a file that is missing or damaged.
        self.files.write(&id.0, jpeg)?;
        if is_new && let Err(error) = insert(&self.database, &id) {
            self.files.remove(&id.0)?;
            return Err(error);
        }
        Ok(id)
    }

    /// Puts a copy of the same photo wherever `old` is, with its place in the album and its framing, and deletes
    /// `old`. If that was deleted before, only its puzzles move.
    pub fn replace_picture(&mut self, old: &PictureId, new: &PictureId) -> Result<()> {
        if old == new {
            return Ok(());
        }
        let is_saved = self.has_picture(old)?;
        let transaction = self.database.transaction()?;
        transaction.execute("UPDATE puzzles SET picture = ?2 WHERE picture = ?1", (old, new))?;
        if is_saved {
            for query in [
                "UPDATE steps SET picture = ?2 WHERE picture = ?1",
                r#"UPDATE named_values SET json = replace(json, '"' || ?1 || '"', '"' || ?2 || '"')"#,
                "UPDATE pictures SET (added_at, framing) = (SELECT added_at, framing FROM pictures WHERE id = ?1)
                 WHERE id = ?2 AND (SELECT origin FROM pictures WHERE id = ?1) = 'own'",
            ] {
                transaction.execute(query, (old, new))?;
            }
            delete_picture(&transaction, old)?;
        }
        transaction.commit()?;
        self.remove_discarded_files()
    }

    /// The pictures of everyone's puzzles of this mode, deleted ones included.
    pub fn pictures_in(&self, mode: &Mode) -> Result<Vec<PictureId>> {
        self.picture_ids("SELECT DISTINCT picture FROM puzzles WHERE mode = ?", [to_json(mode)?])
    }

    pub fn picture(&self, id: &PictureId) -> Result<Vec<u8>> {
        self.files.read(id.file_name()?)
    }

    /// The player's own pictures whose files are there, newest first.
    pub fn album(&self) -> Result<Vec<PictureId>> {
        let files: HashSet<String> = self.files.ids()?.into_iter().collect();
        let query = "SELECT id FROM pictures WHERE origin = 'own' ORDER BY added_at DESC, rowid DESC";
        let mut ids = self.picture_ids(query, [])?;
        ids.retain(|id| files.contains(&id.0));
        Ok(ids)
    }

    /// Whether a picture was saved and has not been deleted. Its file may be missing all the same.
    pub fn has_picture(&self, id: &PictureId) -> Result<bool> {
        Ok(self.database.prepare_cached("SELECT 1 FROM pictures WHERE id = ?")?.exists([id])?)
    }

    /// The pictures that came from others, and stay for a puzzle that is on them, each with one of its games.
    pub fn sent_pictures(&self) -> Result<Vec<(PictureId, GameId)>> {
        let mut query = self.database.prepare_cached(&format!(
            "SELECT pictures.id, min(games.id) FROM pictures
             CROSS JOIN puzzles ON picture = pictures.id CROSS JOIN games ON puzzle = puzzles.id
             WHERE origin != 'own' AND {STAYS} GROUP BY pictures.id ORDER BY added_at DESC"
        ))?;
        Ok(query.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?.collect::<rusqlite::Result<_>>()?)
    }

    /// Whether any saved picture has no file.
    pub fn lacks_picture_files(&self) -> Result<bool> {
        let files: HashSet<String> = self.files.ids()?.into_iter().collect();
        Ok(self.picture_ids("SELECT id FROM pictures", [])?.iter().any(|id| !files.contains(&id.0)))
    }

    pub fn is_in_album(&self, id: &PictureId) -> Result<bool> {
        Ok(Origin::of(id) == Origin::Own && self.has_picture(id)?)
    }

    /// Whether the player has won a game on this picture.
    pub fn is_picture_solved(&self, id: &PictureId) -> Result<bool> {
        let query =
            "SELECT 1 FROM puzzles JOIN games ON puzzle = puzzles.id WHERE picture = ? AND status = 'won'
            AND details IS NOT ? AND player = ?";
        Ok(self.database.prepare_cached(query)?.exists((id, MOVED, self.player))?)
    }

    /// The pictures of the player's last hundred or so games that were played within `time`, the latest first.
    pub fn pictures_played_within(&self, time: Duration) -> Result<Vec<PictureId>> {
        let query = "SELECT picture FROM (
                SELECT * FROM (SELECT puzzle, played_at AS at FROM games
                    WHERE status = 'playing' AND played_at > ?1 AND player = ?2 ORDER BY played_at DESC LIMIT 100)
                UNION ALL SELECT * FROM (SELECT puzzle, ended_at FROM games
                    WHERE ended_at > ?1 AND player = ?2 ORDER BY ended_at DESC LIMIT 100)
            ) CROSS JOIN puzzles ON puzzle = puzzles.id GROUP BY picture ORDER BY max(at) DESC";
        self.picture_ids(query, (timestamp() - time.as_millis() as i64, self.player))
    }

    pub(crate) fn adopt_picture_files(&mut self) -> Result<()> {
        let query =
            "SELECT id FROM pictures UNION SELECT id FROM discarded_files UNION SELECT id FROM staged_files";
        let known: HashSet<_> = self.picture_ids(query, [])?.into_iter().collect();
        let transaction = self.database.transaction()?;
        for id in self.files.ids()?.into_iter().map(PictureId) {
            if id.file_name().is_ok() && !known.contains(&id) {
                insert(&transaction, &id)?;
            }
        }
        Ok(transaction.commit()?)
    }

    pub(crate) fn picture_ids(&self, query: &str, parameters: impl Params) -> Result<Vec<PictureId>> {
        let mut query = self.database.prepare_cached(query)?;
        Ok(query.query_map(parameters, |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    }
}

fn insert(database: &Connection, id: &PictureId) -> Result<()> {
    let query = "INSERT INTO pictures (id, origin, added_at) VALUES (?, ?, ?)";
    database.execute(query, (id, Origin::of(id).name(), timestamp()))?;
    Ok(())
}
