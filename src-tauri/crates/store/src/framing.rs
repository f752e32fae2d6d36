//! What is known of a photo besides its pixels: how it is framed, and the day on which it was taken.

use photoslide_puzzle::Date;
use rusqlite::{Connection, OptionalExtension};
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    PictureId, Result, Store,
    rows::PictureRow,
    timestamp,
    values::{from_json, to_json},
};

impl Store {
    pub fn framing<T: DeserializeOwned>(&self, id: &PictureId) -> Result<Option<T>> {
        Ok(from_json(self.of_picture(id, "framing")?))
    }

    /// Saves the player's choice with its time, by which a backup's is weighed against it.
    pub fn set_framing(&mut self, id: &PictureId, framing: &impl Serialize) -> Result<()> {
        let query =
            "UPDATE pictures SET framing = json_set(?, '$.chosenAt', ?) WHERE id = ? AND origin = 'own'";
        self.database.execute(query, (to_json(framing)?, timestamp(), id))?;
        Ok(())
    }

    /// Saves the game's choice, unless the player has made one.
    pub fn suggest_framing(&mut self, id: &PictureId, framing: &impl Serialize) -> Result<()> {
        let query = format!("UPDATE pictures SET framing = ? WHERE id = ? AND {} <= 0", chosen_at("framing"));
        self.database.execute(&query, (to_json(framing)?, id))?;
        Ok(())
    }

    pub fn taken_on(&self, id: &PictureId) -> Result<Option<Date>> {
        Ok(self.of_picture(id, "taken_on")?.and_then(|date| date.parse().ok()))
    }

    pub fn set_taken_on(&mut self, id: &PictureId, date: Date) -> Result<()> {
        self.database.execute("UPDATE pictures SET taken_on = ? WHERE id = ?", (date.to_string(), id))?;
        Ok(())
    }

    fn of_picture(&self, id: &PictureId, column: &str) -> Result<Option<String>> {
        let mut query =
            self.database.prepare_cached(&format!("SELECT {column} FROM pictures WHERE id = ?"))?;
        Ok(query.query_row([id], |row| row.get(0)).optional()?.flatten())
    }
}

/// SQL for when the player chose a framing: 0 if the game did, and -1 if there is none.
fn chosen_at(framing: &str) -> String {
    format!("iif(json_valid({framing}), coalesce(json_extract({framing}, '$.chosenAt'), 0), -1)")
}

/// Takes the later framing from another device's row for the same picture, and a date that is missing here.
pub(crate) fn merge(database: &Connection, other: &PictureRow) -> Result<()> {
    let query = format!(
        "UPDATE pictures SET taken_on = coalesce(taken_on, ?1), framing = iif({} > {}, ?2, framing) WHERE id = ?3",
        chosen_at("?2"),
        chosen_at("framing"),
    );
    database.prepare_cached(&query)?.execute((&other.taken_on, &other.framing, &other.id))?;
    Ok(())
}
