//! What things are called. An id means the same thing on every device.

use std::fmt::{self, Display, Formatter};

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use crate::{
    Result, built_in,
    columns::{Moment, Queries, checked},
};

/// The start of 2026, in milliseconds since 1970.
const EPOCH: i64 = 1_767_225_600_000;
const TIME_BITS: u32 = 40;
const RANDOM_BITS: u32 = 12;
/// The hexadecimal digits of a picture's hash that name it.
const HASH_DIGITS: usize = 16;

macro_rules! id {
    ($(#[$attribute:meta])* $name:ident($inner:ty), $typescript:literal, $is_sound:ident) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = $typescript))]
        pub struct $name(pub $inner);

        impl Display for $name {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        checked!($name, |id| $is_sound(id));
    };
}

id!(
    #[derive(Copy)]
    GameId(i64),
    "number & { readonly id: \"game\" }",
    fits_the_page
);
id!(
    #[derive(Copy)]
    PlayerId(i64),
    "number & { readonly id: \"player\" }",
    fits_the_page
);
id!(
    #[derive(Copy)]
    MatchId(i64),
    "number & { readonly id: \"match\" }",
    fits_the_page
);
id!(
    #[derive(Copy)]
    SetId(i64),
    "number & { readonly id: \"set\" }",
    fits_the_page
);
id!(
    #[derive(Copy)]
    ArrivalId(i64),
    "number & { readonly id: \"arrival\" }",
    fits_the_page
);

id! {
    /// The hash of a saved picture, or the name of a built-in one.
    PictureId(String), "string & { readonly id: \"picture\" }", is_plain
}

id! {
    /// The hash of what a challenge's code says.
    ChallengeId(String), "string & { readonly id: \"challenge\" }", is_plain
}

/// JavaScript's numbers hold no larger one exactly.
fn fits_the_page(id: &i64) -> bool {
    (0..1 << 53).contains(id)
}

fn is_plain(id: &str) -> bool {
    (1..=64).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// Where a picture came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It is the album's.
    Own,
    Challenge,
    Room,
}

impl Origin {
    /// An id tells its origin, so that an album that is rebuilt from the files takes in nothing that no player kept.
    fn prefix(self) -> &'static str {
        match self {
            Self::Own => "",
            Self::Challenge => "s",
            Self::Room => "r",
        }
    }
}

impl PictureId {
    /// The id of a JPEG with this BLAKE3 hash, in hexadecimal.
    pub fn from_hash(hash: &str, origin: Origin) -> Self {
        Self(format!("{}{hash:.HASH_DIGITS$}", origin.prefix()))
    }

    pub(crate) fn of(jpeg: &[u8], origin: Origin) -> Self {
        Self::from_hash(&blake3::hash(jpeg).to_hex(), origin)
    }

    pub fn is_built_in(&self) -> bool {
        built_in::NAMES.contains(&self.0.as_str())
    }

    /// `None` unless it is the id of a file. Ids come back from the page, so one must never be able to name a path.
    pub(crate) fn origin(&self) -> Option<Origin> {
        let is_hash = |hash: &str| {
            hash.len() == HASH_DIGITS && hash.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
        };
        let origins = [Origin::Own, Origin::Challenge, Origin::Room];
        origins.into_iter().find(|origin| self.0.strip_prefix(origin.prefix()).is_some_and(is_hash))
    }
}

pub fn random(database: &Connection) -> Result<i64> {
    let random: Option<i64> = database.first("SELECT random()", [])?;
    Ok(random.unwrap_or_default().rem_euclid(1 << (TIME_BITS + RANDOM_BITS)))
}

/// An id that no row of `table` has. It is the time followed by random bits, so two devices agree on one only
/// by a chance of 1 in 4,096 in the same millisecond.
pub fn unused(database: &Connection, table: &str) -> Result<i64> {
    let time = (Moment::now().0 - EPOCH).rem_euclid(1 << TIME_BITS);
    let mut id = time << RANDOM_BITS | random(database)?.rem_euclid(1 << RANDOM_BITS);
    while database.exists(&format!("SELECT 1 FROM {table} WHERE id = ?"), [id])? {
        id += 1;
    }
    Ok(id)
}

/// An id that follows from this text alone.
pub fn hashed(text: &str) -> i64 {
    let hash = blake3::hash(text.as_bytes());
    let bytes = hash.as_bytes().first_chunk().expect("a hash is longer than an id");
    i64::from_le_bytes(*bytes).rem_euclid(1 << (TIME_BITS + RANDOM_BITS))
}
