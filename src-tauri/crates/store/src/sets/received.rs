//! Sets that were sent to a player. Each card is a game that waits, and its picture a member of the set.

use std::collections::HashSet;

use super::{Member, Set, SetKind};
use crate::{
    Belongings, PictureId, PlayerId, Result, SetId, Store, Tx,
    columns::{Moment, Queries, Words},
    ids,
    rows::{MemberRow, Row, SetRow},
};

/// Whether the picture `list` is still with the player of `sets`: as a gift, or kept in the album with its game.
pub(super) const IS_HELD: &str = "(
    EXISTS (SELECT 1 FROM gifts WHERE gifts.picture = list.id AND gifts.player = sets.player)
    OR list.in_album AND EXISTS (
        SELECT 1 FROM puzzles CROSS JOIN games ON puzzle = puzzles.id
        WHERE puzzles.picture = list.id AND +challenge NOT NULL AND +games.player = sets.player
    )
)";

/// What a card says of its set.
pub struct Part {
    /// The same on all of its cards.
    pub origin: String,
    pub name: String,
    pub sender: String,
    /// From 1.
    pub number: u8,
    pub parts: u8,
}

impl Store {
    /// The players who have received any of a set.
    pub fn recipients_of(&self, origin: &str) -> Result<Vec<PlayerId>> {
        self.database.list("SELECT player FROM sets WHERE origin = ? AND player NOT NULL", [origin])
    }
}

impl Belongings<'_> {
    /// Each received set, and each single card as a set of one, newest first.
    pub fn gifts(self) -> Result<Vec<Set>> {
        let mut gifts = self.received_sets()?;
        let singles = self.filled(SetRow::blank(SetId::SENT), &HashSet::new())?;
        gifts.extend(singles.into_iter().flat_map(|set| set.members).map(Set::of_one));
        gifts.sort_by_key(|set| -set.made_at);
        Ok(gifts)
    }

    /// The received set that has a picture, or else a set of that one.
    pub fn gift_with(self, picture: &PictureId) -> Result<Set> {
        if let Some(set) = self.received_with(picture)? {
            return Ok(set);
        }
        let query = "SELECT max(won_at) FROM wins WHERE picture = ? AND player = ?";
        Ok(Set::of_one(Member {
            picture: picture.clone(),
            number: 1,
            taken_on: None,
            came_at: self.database.first("SELECT added_at FROM pictures WHERE id = ?", [picture])?,
            sent_at: None,
            last_won_at: self.database.first(query, (picture, self.player))?,
        }))
    }

    pub fn received_with(self, picture: &PictureId) -> Result<Option<Set>> {
        let set =
            self.received_row_with(picture)?.map_or(Ok(None), |row| self.filled(row, &HashSet::new()))?;
        Ok(set.filter(|set| set.place_of(picture).is_some()))
    }

    /// The picture that the player has as this part.
    pub fn picture_of_part(self, part: &Part) -> Result<Option<PictureId>> {
        let row = self.received_row(Some(&Words(part.origin.clone())))?;
        let set = row.map_or(Ok(None), |row| self.filled(row, &HashSet::new()))?;
        let mut members = set.into_iter().flat_map(|set| set.members);
        Ok(members.find(|member| member.number == u32::from(part.number)).map(|member| member.picture))
    }

    /// Newest first.
    pub(super) fn received_sets(self) -> Result<Vec<Set>> {
        let rows = SetRow::select(self.database, "player = ? ORDER BY made_at DESC, id", [self.player])?;
        rows.into_iter().filter_map(|row| self.filled(row, &HashSet::new()).transpose()).collect()
    }

    pub(crate) fn received_row_with(self, picture: &PictureId) -> Result<Option<SetRow>> {
        let condition =
            "player = ? AND id IN (SELECT of_set FROM members WHERE picture = ?) ORDER BY made_at, id";
        Ok(SetRow::select(self.database, condition, (self.player, picture))?.pop())
    }

    fn received_row(self, origin: Option<&Words<64>>) -> Result<Option<SetRow>> {
        Ok(SetRow::select(self.database, "player = ? AND origin = ?", (self.player, origin))?.pop())
    }

    /// One that came and was deleted is not missing.
    pub(super) fn missing_parts(self, set: &SetRow) -> Result<Vec<u32>> {
        let Some(parts) = set.parts else { return Ok(Vec::new()) };
        let come: Vec<u32> = self.database.list("SELECT position FROM members WHERE of_set = ?", [set.id])?;
        Ok((1..=parts.into()).filter(|part| !come.contains(part)).collect())
    }
}

impl Set {
    fn of_one(member: Member) -> Self {
        Self {
            id: SetId::SENT,
            kind: SetKind::Sent,
            name: String::new(),
            sender: String::new(),
            missing: Vec::new(),
            made_at: member.came_at.unwrap_or_default(),
            members: vec![Member { number: 1, ..member }],
        }
    }
}

impl Tx<'_> {
    /// Puts a picture that was given to a player in its set, which begins with whichever part comes first.
    pub fn add_part(&mut self, player: PlayerId, part: Part, picture: PictureId) -> Result<()> {
        let (position, now) = (part.number.into(), Moment::now());
        let origin = Some(Words(part.origin));
        let of_set = match self.of(player).received_row(origin.as_ref())? {
            Some(set) => set.id,
            None => self.save_received(SetRow {
                name: Words(part.name),
                made_at: now,
                player: Some(player),
                sender: Words(part.sender),
                origin,
                parts: Some(part.parts),
                ..SetRow::blank(SetId(ids::unused(&self.database, "sets")?))
            })?,
        };
        self.changes.lists = true;
        self.database.run("DELETE FROM members WHERE of_set = ? AND position = ?", (of_set, position))?;
        MemberRow { of_set, picture, position, is_out: false, changed_at: now }.save(&self.database)
    }

    /// Returns its id. If its player has received the same set apart from this, the two become the earlier one, as
    /// they would on any device.
    pub(crate) fn save_received(&mut self, set: SetRow) -> Result<SetId> {
        let twin = set.player.map_or(Ok(None), |player| self.of(player).received_row(set.origin.as_ref()))?;
        if let Some(twin) = twin.as_ref().filter(|twin| twin.id <= set.id) {
            return Ok(twin.id);
        }
        set.add(&self.database)?;
        if let Some(twin) = twin {
            for table in ["members", "hands"] {
                let statement = format!("UPDATE OR REPLACE {table} SET of_set = ? WHERE of_set = ?");
                self.database.run(&statement, (set.id, twin.id))?;
            }
            self.database.run("DELETE FROM sets WHERE id = ?", [twin.id])?;
        }
        Ok(set.id)
    }
}
