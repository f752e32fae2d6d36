//! What is known of a photo besides its pixels: how it is framed, and the day on which it was taken.

use photoslide_photo::{Frame, is_true_day};
use photoslide_puzzle::Date;

use crate::{
    PictureId, Result, Store, Tx,
    columns::{Json, Moment, Queries, Text},
    rows::{PictureRow, Row},
};

impl Store {
    pub fn frame(&self, id: &PictureId) -> Result<Option<Frame>> {
        Ok(PictureRow::find(&self.database, id)?.and_then(|row| {
            let frame = row.framing?.0;
            Some(Frame { is_automatic: frame.is_automatic || row.framed_at.is_none(), ..frame })
        }))
    }

    pub fn taken_on(&self, id: &PictureId) -> Result<Option<Date>> {
        Ok(PictureRow::find(&self.database, id)?.and_then(|row| row.day()))
    }
}

impl Tx<'_> {
    /// Saves a player's choice for a photo of the album.
    pub fn set_frame(&mut self, id: &PictureId, frame: Frame) -> Result<()> {
        let Some(row) = PictureRow::find(&self.database, id)?.filter(|row| row.in_album) else {
            return Ok(());
        };
        let framed_at = Some(Moment::after(row.framed_at));
        PictureRow { framing: Some(Json(frame)), framed_at, ..row }.save(&self.database)
    }

    /// Saves what the game has worked out, which gives the frame no more weight against a backup's.
    pub fn complete_frame(&mut self, id: &PictureId, frame: Frame) -> Result<()> {
        self.database.run("UPDATE pictures SET framing = ? WHERE id = ?", (Json(frame), id)).map(drop)
    }

    pub fn set_taken_on(&mut self, id: &PictureId, date: Date) -> Result<()> {
        self.database.run("UPDATE pictures SET taken_on = ? WHERE id = ?", (Text(date), id)).map(drop)
    }
}

impl PictureRow {
    /// Earlier releases believed any clock.
    pub(crate) fn day(&self) -> Option<Date> {
        self.taken_on.map(|day| day.0).filter(|&day| is_true_day(day))
    }

    /// Takes the later framing from another row for the same photo, and whatever else is missing here.
    pub(crate) fn learn_from(&mut self, other: &Self) {
        if (other.framed_at, other.framing.is_some()) > (self.framed_at, self.framing.is_some()) {
            (self.framing, self.framed_at) = (other.framing, other.framed_at);
        }
        self.taken_on = self.taken_on.or(other.taken_on);
        self.source = self.source.take().or_else(|| other.source.clone());
        if self.in_album == other.in_album {
            self.added_at = self.added_at.min(other.added_at);
        }
        if (other.captioned_at, &other.caption.0) > (self.captioned_at, &self.caption.0) {
            (self.caption, self.captioned_at) = (other.caption.clone(), other.captioned_at);
        }
        self.sent_at = self.sent_at.max(other.sent_at);
    }
}
