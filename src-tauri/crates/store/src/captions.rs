//! The words that go with a photo.

use crate::{
    PictureId, Result, Store, StoreError, Tx,
    columns::{Moment, Queries, Words},
    rows::{PictureRow, Row},
};

impl Store {
    /// Empty if it has none.
    pub fn caption(&self, id: &PictureId) -> Result<String> {
        Ok(self.database.first("SELECT caption FROM pictures WHERE id = ?", [id])?.unwrap_or_default())
    }

    /// Empty unless it came from someone who gave their name, which goes with the last game of their challenge.
    pub fn sender(&self, id: &PictureId) -> Result<String> {
        let query = "SELECT sender FROM puzzles WHERE picture = ? AND sender != ''";
        Ok(self.database.first(query, [id])?.unwrap_or_default())
    }
}

impl Tx<'_> {
    /// Only a photo of the album takes one.
    pub fn set_caption(&mut self, id: &PictureId, caption: String) -> Result<()> {
        if !self.is_in_album(id)? {
            return Err(StoreError::Missing);
        }
        let row = PictureRow::get(&self.database, id)?;
        self.changes.lists = true;
        self.has_erased |= !row.caption.0.is_empty();
        let captioned_at = Some(Moment::after(row.captioned_at));
        PictureRow { caption: Words(caption), captioned_at, ..row }.save(&self.database)
    }
}
