//! What things are called. An id means the same thing on every device.

use std::fmt::{self, Display, Formatter};

use rusqlite::{
    Connection, ToSql,
    types::{Assign, FromSql, FromSqlResult, ValueRef},
};
use serde::{Deserialize, Serialize};

use crate::{Result, timestamp};

/// The start of 2026, in milliseconds since 1970.
const EPOCH: i64 = 1_767_225_600_000;
const TIME_BITS: u32 = 40;
const RANDOM_BITS: u32 = 12;

macro_rules! id {
    ($(#[$attribute:meta])* $name:ident($inner:ty), $typescript:literal) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = $typescript))]
        pub struct $name(pub $inner);

        impl Display for $name {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl ToSql for $name {
            fn to_sql(&self, assign: Assign) -> rusqlite::Result<()> {
                self.0.to_sql(assign)
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                FromSql::column_result(value).map(Self)
            }
        }
    };
}

id! {
    #[derive(Copy)]
    GameId(i64), "number & { readonly id: \"game\" }"
}

id! {
    #[derive(Copy)]
    PlayerId(i64), "number & { readonly id: \"player\" }"
}

id! {
    /// The hash of a saved picture, or the name of a built-in one.
    PictureId(String), "string & { readonly id: \"picture\" }"
}

id! {
    /// The hash of what a challenge's code says.
    ChallengeId(String), "string & { readonly id: \"challenge\" }"
}

/// An id that no row of `table` has. It is the time followed by random bits, so two devices agree on one only
/// by a chance of 1 in 4,096 in the same millisecond. JavaScript's numbers hold it exactly.
pub fn unused(database: &Connection, table: &str) -> Result<i64> {
    let time = (timestamp() - EPOCH).rem_euclid(1 << TIME_BITS);
    let random: i64 = database.query_row("SELECT random()", [], |row| row.get(0))?;
    let mut id = time << RANDOM_BITS | random.rem_euclid(1 << RANDOM_BITS);
    let mut taken = database.prepare_cached(&format!("SELECT 1 FROM {table} WHERE id = ?"))?;
    while taken.exists([id])? {
        id += 1;
    }
    Ok(id)
}

/// The id for a copy of a game that went another way on another device. Every device gives it the same one.
pub fn branch(id: GameId) -> GameId {
    GameId(hashed(&id.0.to_le_bytes()))
}

/// An id that follows from these bytes alone.
pub fn hashed(bytes: &[u8]) -> i64 {
    let hash = blake3::hash(bytes);
    let bytes = hash.as_bytes().first_chunk().expect("a hash is longer than an id");
    i64::from_le_bytes(*bytes).rem_euclid(1 << (TIME_BITS + RANDOM_BITS))
}
