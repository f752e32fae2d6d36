//! Who each player is in rooms. What a visit and a ticket hold is the core's to say.

use serde::{Serialize, de::DeserializeOwned};

use crate::{
    Belongings, GameId, PictureId, PlayerId, Result, Store, Tx,
    columns::{Json, Queries, from_json},
};

/// What stays for as long as a player is in a room.
#[derive(Clone, Debug, Default)]
pub struct RoomUses {
    pub picture: Option<PictureId>,
    pub game: Option<GameId>,
}

impl Store {
    /// Whether any player is in a room, or has been.
    pub fn has_room_visit(&self) -> Result<bool> {
        self.database.exists("SELECT 1 FROM rooms WHERE visit IS NOT NULL", [])
    }
}

impl Belongings<'_> {
    /// `None` unless the player is in a room.
    pub fn room_visit<T: DeserializeOwned>(self) -> Result<Option<T>> {
        Ok(from_json(self.database.first("SELECT visit FROM rooms WHERE player = ?", [self.player])?))
    }

    pub fn past_rooms<T: DeserializeOwned>(self) -> Result<Vec<T>> {
        let past = self.database.first("SELECT past FROM rooms WHERE player = ?", [self.player])?;
        Ok(from_json(past).unwrap_or_default())
    }
}

impl Tx<'_> {
    pub fn save_room_visit(
        &mut self,
        player: PlayerId,
        visit: &impl Serialize,
        uses: RoomUses,
    ) -> Result<()> {
        let statement = "INSERT INTO rooms (player, visit, picture, game) VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT DO UPDATE SET visit = ?2, picture = ?3, game = ?4";
        self.database.run(statement, (player, Json(visit), uses.picture, uses.game)).map(drop)
    }

    /// Ends the player's visit. `past` are the rooms that they can go back to.
    pub fn leave_room(&mut self, player: PlayerId, past: &[impl Serialize]) -> Result<()> {
        self.note_deletion();
        self.database.run("REPLACE INTO rooms (player, past) VALUES (?, ?)", (player, Json(past))).map(drop)
    }
}
