//! Small named values, such as the settings, kept as JSON.

use rusqlite::OptionalExtension;
use serde::{Serialize, de::DeserializeOwned};

use crate::{Result, Store, StoreError};

impl Store {
    /// `None` if the value was never set, or cannot be read as a `T`.
    pub fn value<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        let query = "SELECT json FROM named_values WHERE name = ?";
        let json: Option<String> = self.database.query_row(query, [name], |row| row.get(0)).optional()?;
        Ok(json.and_then(|json| serde_json::from_str(&json).ok()))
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
}

pub(crate) fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| StoreError::Failed(error.to_string()))
}
