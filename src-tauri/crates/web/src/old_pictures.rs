//! The migration from `pictures-N.db`, where saves up to schema 5 could hold pictures, to a file for each.

use photoslide_store::StoreError;
use rusqlite::Connection;
use wasm_bindgen::prelude::*;

/// Where damage hides the last row's number, they are tried from this one down.
const MOST_ROWS: i64 = 20_000;

#[wasm_bindgen(js_namespace = ["photoslideHost", "pictures"])]
extern "C" {
    /// Gives `false` if there is no space for its file, and then holds it for this visit.
    async fn adopt(id: String, jpeg: Vec<u8>) -> JsValue;
}

/// Moves every picture that can be read. It fails with [`StoreError::Damaged`] if the others never will be, and
/// otherwise if one must wait for another try.
pub async fn move_out(name: &str) -> Result<(), StoreError> {
    let database = Connection::open(name)?;
    let last = database.query_row("SELECT ifnull(max(rowid), 0) FROM files", [], |row| row.get(0));
    let (mut outcome, mut is_damaged) = (Ok(()), false);
    // The last row is the quickest for the database to give its space back.
    for number in (1..=last.unwrap_or(MOST_ROWS)).rev() {
        let query = "SELECT id, jpeg FROM files WHERE rowid = ?";
        match database
            .query_row(query, [number], |row| Ok((row.get(0)?, row.get(1)?)))
            .map_err(StoreError::from)
        {
            Ok((id, jpeg)) => match adopt(id, jpeg).await.is_truthy() {
                // This only makes space for the next.
                true => _ = database.execute("DELETE FROM files WHERE rowid = ?", [number]),
                false => outcome = Err(StoreError::Full),
            },
            Err(StoreError::Missing) => {}
            Err(StoreError::Damaged) => is_damaged = true,
            // A damaged schema can have lost the table.
            Err(StoreError::Failed(cause)) if cause.contains("no such") => return Err(StoreError::Damaged),
            Err(error) => return Err(error),
        }
    }
    outcome.and(if is_damaged { Err(StoreError::Damaged) } else { Ok(()) })
}
