//! The people who share a device. One of them is the current player, whose games, records and settings the
//! store's lists tell of. The album is everyone's.

use rusqlite::Row;
use serde::{Deserialize, Serialize};

use crate::{PlayerId, Result, Store, StoreError, ids};

/// The named value that holds the current player's id.
const CURRENT: &str = "player";
/// The tables with a row for each thing that a player has, apart from `players` itself.
pub const BELONGINGS: [&str; 5] = ["games", "results", "help", "steps", "sittings"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Profile"))]
#[serde(rename_all = "camelCase")]
pub struct Player {
    pub id: PlayerId,
    /// Empty for someone who has always been alone on the device.
    pub name: String,
    pub colour: u8,
    pub is_child: bool,
}

impl PlayerId {
    /// Every device starts with this one.
    pub const FIRST: Self = Self(1);
    /// Someone with no name, whose games are in nobody's lists.
    pub const GUEST: Self = Self(0);
}

impl Store {
    pub fn player(&self) -> PlayerId {
        self.player
    }

    /// In the order in which they were added.
    pub fn players(&self) -> Result<Vec<Player>> {
        let read = |row: &Row| {
            Ok(Player { id: row.get(0)?, name: row.get(1)?, colour: row.get(2)?, is_child: row.get(3)? })
        };
        let query = "SELECT id, name, colour & 255, is_child FROM players ORDER BY id";
        Ok(self.database.prepare_cached(query)?.query_map([], read)?.collect::<rusqlite::Result<_>>()?)
    }

    pub fn switch_player(&mut self, id: PlayerId) -> Result<()> {
        if self.players()?.iter().all(|player| player.id != id) {
            return Err(StoreError::Missing);
        }
        self.set_value(CURRENT, &id)?;
        self.player = id;
        Ok(())
    }

    /// Runs `work` with another as the current player.
    pub fn as_player<T>(&mut self, id: PlayerId, work: impl FnOnce(&mut Self) -> T) -> T {
        let current = std::mem::replace(&mut self.player, id);
        let outcome = work(self);
        self.player = current;
        outcome
    }

    /// An id for [`Self::save_player`] to add a player under.
    pub fn new_player_id(&self) -> Result<PlayerId> {
        Ok(PlayerId(ids::unused(&self.database, "players")?))
    }

    /// Adds a player, or changes the one with that id.
    pub fn save_player(&mut self, Player { id, name, colour, is_child }: &Player) -> Result<()> {
        self.database.execute(
            "INSERT INTO players (id, name, colour, is_child) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT DO UPDATE SET name = ?2, colour = ?3, is_child = ?4",
            (id, name, colour, is_child),
        )?;
        Ok(())
    }

    /// Deletes someone other than the current player, with all that is theirs.
    pub fn delete_player(&mut self, id: PlayerId) -> Result<()> {
        let transaction = self.database.transaction()?;
        for table in BELONGINGS {
            transaction.execute(&format!("DELETE FROM {table} WHERE player = ?"), [id])?;
        }
        transaction.execute("DELETE FROM players WHERE id = ?", [id])?;
        Ok(transaction.commit()?)
    }

    /// Whoever was playing when the store was last open.
    pub(crate) fn recall_player(&mut self) -> Result<()> {
        let (last, players) = (self.value(CURRENT)?, self.players()?);
        let player = players.iter().find(|player| Some(player.id) == last).or(players.first());
        self.player = player.map_or(PlayerId::FIRST, |player| player.id);
        Ok(())
    }
}
