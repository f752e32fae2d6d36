//! A backup's sets. A name, a set's place, each picture's place and each hand is as it was last changed.

use std::collections::HashMap;

use super::Merge;
use crate::{
    Result, SetId, SetKind,
    columns::Queries,
    rows::{HandRow, MemberRow, Row, SetRow},
};

/// The rest of each comparison only settles a tie, alike on every device.
const LATER_MEMBER: &str =
    "UPDATE SET (position, is_out, changed_at) = (excluded.position, excluded.is_out, excluded.changed_at)
    WHERE (excluded.changed_at, excluded.is_out, excluded.position) > (changed_at, is_out, position)";
const EARLIER_PART: &str = "UPDATE SET changed_at = min(changed_at, excluded.changed_at)";
const LATER_HAND: &str = "UPDATE SET (side, level, picture, since, taken_at)
        = (excluded.side, excluded.level, excluded.picture, excluded.since, excluded.taken_at)
    WHERE (excluded.taken_at, excluded.picture) > (taken_at, picture)";

impl Merge<'_, '_> {
    /// The sets of a backup from before there were any `are_guessed`, and so place only photos that are new here.
    pub(super) fn add_sets(&mut self, are_guessed: bool) -> Result<()> {
        for theirs in SetRow::select(self.from, "player IS NULL", [])? {
            let database = &self.tx.database;
            let (mut id, mut members) = (theirs.id, Vec::new());
            for member in MemberRow::select(self.from, "of_set = ? ORDER BY position DESC", [id])? {
                let picture = self.picture(member.picture);
                if are_guessed && !self.new_photos.contains(&picture) {
                    let holder =
                        "SELECT of_set FROM members WHERE picture = ? AND NOT is_out ORDER BY changed_at";
                    id = database.first(holder, [picture])?.unwrap_or(id);
                } else if self.tx.has_picture(&picture)? {
                    members.push(MemberRow { picture, ..member });
                }
            }
            let set = match SetRow::find(database, id)? {
                Some(ours) if ours.player.is_none() => ours.with_later_of(theirs),
                None if !members.is_empty() => theirs,
                _ => continue,
            };
            set.save(database)?;
            for member in members {
                MemberRow { of_set: id, ..member }.add_or(database, LATER_MEMBER)?;
            }
        }
        let received = self.add_received_sets()?;
        self.add_hands(&received)
    }

    /// Returns the id that each has here.
    fn add_received_sets(&mut self) -> Result<HashMap<SetId, SetId>> {
        let mut ids = HashMap::new();
        for theirs in SetRow::select(self.from, "player NOT NULL ORDER BY id", [])? {
            let (id, player) = (theirs.id, self.player(theirs.player));
            if player.is_none()
                || SetRow::find(&self.tx.database, id)?.is_some_and(|ours| ours.player != player)
            {
                continue;
            }
            let of_set = self.tx.save_received(SetRow { player, ..theirs })?;
            for member in MemberRow::select(self.from, "of_set = ?", [id])? {
                MemberRow { of_set, picture: self.picture(member.picture), ..member }
                    .add_or(&self.tx.database, EARLIER_PART)?;
            }
            ids.insert(id, of_set);
        }
        Ok(ids)
    }

    fn add_hands(&mut self, received: &HashMap<SetId, SetId>) -> Result<()> {
        let database = &self.tx.database;
        let is_here = |set: SetId| {
            Ok::<_, crate::StoreError>(set.kind() != SetKind::Own || SetRow::find(database, set)?.is_some())
        };
        for theirs in HandRow::select(self.from, "true", [])? {
            let of_set = received.get(&theirs.of_set).copied().unwrap_or(theirs.of_set);
            if let Some(player) = self.player(Some(theirs.player))
                && is_here(of_set)?
            {
                HandRow { player, of_set, picture: self.picture(theirs.picture), ..theirs }
                    .add_or(database, LATER_HAND)?;
            }
        }
        Ok(())
    }
}

impl SetRow {
    fn with_later_of(mut self, other: Self) -> Self {
        if (other.named_at, &other.name.0) > (self.named_at, &self.name.0) {
            (self.name, self.named_at) = (other.name, other.named_at);
        }
        if (other.moved_at, other.position) > (self.moved_at, self.position) {
            (self.position, self.moved_at) = (other.position, other.moved_at);
        }
        self
    }
}
