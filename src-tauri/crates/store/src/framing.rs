//! What is known of a photo besides its pixels: how it is framed, and the day on which it was taken.

use photoslide_photo::Crop;
use photoslide_puzzle::Date;
use serde::{Deserialize, Serialize};

use crate::{
    PictureId, Result, Store, Tx,
    columns::{Json, Moment, Queries, Text},
    rows::{PictureRow, Row},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Shape {
    Square,
    Portrait,
    Landscape,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Framing {
    pub crop: Crop,
    pub shape: Shape,
}

impl Store {
    pub fn framing(&self, id: &PictureId) -> Result<Option<Framing>> {
        Ok(PictureRow::find(&self.database, id)?.and_then(|row| Some(row.framing?.0)))
    }

    pub fn taken_on(&self, id: &PictureId) -> Result<Option<Date>> {
        Ok(PictureRow::find(&self.database, id)?.and_then(|row| Some(row.taken_on?.0)))
    }
}

impl Tx<'_> {
    /// Saves a player's choice for a photo of the album.
    pub fn set_framing(&mut self, id: &PictureId, framing: Framing) -> Result<()> {
        let Some(row) = PictureRow::find(&self.database, id)?.filter(|row| row.in_album) else {
            return Ok(());
        };
        let framed_at = Some(Moment::after(row.framed_at));
        PictureRow { framing: Some(Json(framing)), framed_at, ..row }.save(&self.database)
    }

    /// Saves the game's choice, unless a player has made one.
    pub fn suggest_framing(&mut self, id: &PictureId, framing: Framing) -> Result<()> {
        let statement = "UPDATE pictures SET framing = ? WHERE id = ? AND framed_at IS NULL";
        self.database.run(statement, (Json(framing), id)).map(drop)
    }

    pub fn set_taken_on(&mut self, id: &PictureId, date: Date) -> Result<()> {
        self.database.run("UPDATE pictures SET taken_on = ? WHERE id = ?", (Text(date), id)).map(drop)
    }
}

impl PictureRow {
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
