//! Small values that are kept as JSON: the settings, and others by name.

use rusqlite::OptionalExtension;
use serde::{Serialize, de::DeserializeOwned};

use crate::{Result, Store, StoreError};

impl Store {
    /// `None` if the value was never set, or cannot be read as a `T`.
    pub fn value<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        let query = "SELECT json FROM named_values WHERE name = ?";
        Ok(from_json(self.database.query_row(query, [name], |row| row.get(0)).optional()?))
    }

    pub fn set_value(&mut self, name: &str, value: &impl Serialize) -> Result<()> {
        self.database
            .execute("INSERT OR REPLACE INTO named_values VALUES (?, ?)", (name, to_json(value)?))?;
        Ok(())
    }

    pub fn clear_value(&mut self, name: &str) -> Result<()> {
        self.database.execute("DELETE FROM named_values WHERE name = ?", [name])?;
        Ok(())
    }

    pub fn settings<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        Ok(from_json(self.database.query_row(
            "SELECT settings FROM players WHERE id = ?",
            [self.player],
            |row| row.get(0),
        )?))
    }

    pub fn set_settings(&mut self, settings: &impl Serialize) -> Result<()> {
        self.database
            .execute("UPDATE players SET settings = ? WHERE id = ?", (to_json(settings)?, self.player))?;
        Ok(())
    }
}

pub(crate) fn from_json<T: DeserializeOwned>(json: Option<String>) -> Option<T> {
    serde_json::from_str(&json?).ok()
}

pub(crate) fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| StoreError::Failed(error.to_string()))
}
