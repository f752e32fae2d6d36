//! A backup's sets. A name, a set's place, each picture's place and each hand is as it was last changed.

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
const LATER_HAND: &str = "UPDATE SET (side, level, picture, since, taken_at)
        = (excluded.side, excluded.level, excluded.picture, excluded.since, excluded.taken_at)
    WHERE (excluded.taken_at, excluded.picture) > (taken_at, picture)";

impl Merge<'_, '_> {
    /// The sets of a backup from before there were any `are_guessed`, and so place only photos that are new here.
    pub(super) fn add_sets(&mut self, are_guessed: bool) -> Result<()> {
        for theirs in SetRow::select(self.from, "true", [])? {
            let (database, player) = (&self.tx.database, self.player(theirs.player));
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
                _ if player.is_some() != theirs.player.is_some() => continue,
                Some(ours) if ours.player == player => ours.with_later_of(theirs),
                None if !members.is_empty() => SetRow { player, ..theirs },
                _ => continue,
            };
            set.save(database)?;
            for member in members {
                MemberRow { of_set: id, ..member }.add_or(database, LATER_MEMBER)?;
            }
        }
        self.add_hands()
    }

    fn add_hands(&mut self) -> Result<()> {
        let database = &self.tx.database;
        let is_here = |set: SetId| {
            Ok::<_, crate::StoreError>(set.kind() != SetKind::Own || SetRow::find(database, set)?.is_some())
        };
        for theirs in HandRow::select(self.from, "true", [])? {
            if let Some(player) = self.player(Some(theirs.player))
                && is_here(theirs.of_set)?
            {
                HandRow { player, picture: self.picture(theirs.picture), ..theirs }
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
