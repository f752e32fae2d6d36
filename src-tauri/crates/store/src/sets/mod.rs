//! The album as sets: pictures in order. A picture may be in several, and every photo is in at least one.

mod arranging;
mod hands;
mod received;

use std::collections::HashSet;

pub use hands::{Difficulty, Hand};
use photoslide_photo::is_true_day;
use photoslide_puzzle::Date;
use received::IS_HELD;
pub use received::Part;
use rusqlite::ToSql;
use serde::Serialize;

use crate::{
    Belongings, PictureId, Result, SetId, built_in,
    columns::{Json, Moment, Queries, Text},
    rows::{Row, SetRow},
};

/// The order of the album's own sets, and of a set's members.
const SETS_IN_ORDER: &str = "player IS NULL ORDER BY position, made_at DESC, id";
const MEMBERS_IN_ORDER: &str = "of_set = ?1 AND NOT is_out ORDER BY position, picture";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum SetKind {
    /// The players made it, and can change it.
    Own,
    /// It was sent to the player, who alone sees it. The rest are worked out.
    Received,
    /// The photos that are in no other, newest first.
    Loose,
    /// The single cards that were sent to the player and are not in the album, newest first.
    Sent,
    BuiltIn,
}

impl SetId {
    pub const LOOSE: Self = Self(1);
    pub const SENT: Self = Self(2);
    pub const BUILT_IN: Self = Self(3);

    /// One that was received has an id like those of the album's own.
    pub(crate) fn kind(self) -> SetKind {
        match self {
            Self::LOOSE => SetKind::Loose,
            Self::SENT => SetKind::Sent,
            Self::BUILT_IN => SetKind::BuiltIn,
            _ => SetKind::Own,
        }
    }
}

/// A set as one player finds it. It is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Set {
    pub id: SetId,
    pub kind: SetKind,
    pub name: String,
    /// Empty unless it was received from someone who gave their name.
    pub sender: String,
    /// The parts of a received set that have not come, from 1.
    pub missing: Vec<u32>,
    /// In milliseconds since 1970.
    pub made_at: i64,
    pub members: Vec<Member>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub picture: PictureId,
    /// From 1. In a received set it is the part.
    pub number: u32,
    pub taken_on: Option<Date>,
    /// When it came from someone. This and the next are in milliseconds since 1970.
    pub came_at: Option<i64>,
    /// When it last went to someone.
    pub sent_at: Option<i64>,
    last_won_at: Option<Moment>,
}

impl Member {
    pub fn is_solved(&self) -> bool {
        self.last_won_at.is_some()
    }
}

impl Set {
    /// From 0.
    pub fn place_of(&self, picture: &PictureId) -> Option<usize> {
        self.members.iter().position(|member| member.picture == *picture)
    }
}

impl Belongings<'_> {
    /// The album's own in the players' order, then those that were received, then those that are worked out.
    pub fn sets(self) -> Result<Vec<Set>> {
        let (files, mut sets) = (self.store.file_ids()?, Vec::new());
        for row in SetRow::select(self.database, SETS_IN_ORDER, [])? {
            sets.extend(self.filled(row, &files)?);
        }
        sets.extend(self.received_sets()?);
        for id in [SetId::LOOSE, SetId::SENT, SetId::BUILT_IN] {
            sets.extend(self.filled(SetRow::blank(id), &files)?);
        }
        Ok(sets)
    }

    /// `None` if it is gone or empty.
    pub fn set(self, id: SetId) -> Result<Option<Set>> {
        let row = match id.kind() {
            SetKind::Own => SetRow::find(self.database, id)?
                .filter(|row| row.player.is_none_or(|owner| owner == self.player)),
            _ => Some(SetRow::blank(id)),
        };
        row.map_or(Ok(None), |row| self.filled(row, &self.store.file_ids()?))
    }

    /// The first of the sets that have it.
    pub fn set_with(self, picture: &PictureId) -> Result<Option<SetId>> {
        let query = format!(
            "SELECT id FROM sets WHERE id IN (SELECT of_set FROM members WHERE picture = ? AND NOT is_out) AND {SETS_IN_ORDER}"
        );
        Ok(if picture.is_built_in() {
            Some(SetId::BUILT_IN)
        } else if self.store.is_in_album(picture)? {
            self.database.first(&query, [picture])?.or(Some(SetId::LOOSE))
        } else if let Some(row) = self.received_row_with(picture)? {
            Some(row.id)
        } else {
            let query = "SELECT 1 FROM gifts WHERE picture = ? AND player = ?";
            self.database.exists(query, (&picture.0, self.player))?.then_some(SetId::SENT)
        })
    }

    /// A photo whose file is away is left out. One that was sent is not, since it can only be deleted from here.
    fn filled(self, row: SetRow, files: &HashSet<PictureId>) -> Result<Option<Set>> {
        let kind = if row.player.is_some() { SetKind::Received } else { row.id.kind() };
        let (list, key): (_, &dyn ToSql) = match kind {
            SetKind::Own => (
                &*format!(
                    "members CROSS JOIN pictures AS list ON id = picture WHERE in_album AND {MEMBERS_IN_ORDER}"
                ),
                &row.id,
            ),
            SetKind::Received => (
                &*format!(
                    "members CROSS JOIN sets ON sets.id = of_set CROSS JOIN pictures AS list ON list.id = picture
                     WHERE of_set = ?1 AND {IS_HELD} ORDER BY members.position, picture"
                ),
                &row.id,
            ),
            SetKind::Loose => (
                "pictures AS list WHERE in_album AND NOT EXISTS (
                    SELECT 1 FROM members CROSS JOIN sets ON sets.id = of_set
                    WHERE picture = list.id AND NOT is_out AND player IS NULL
                ) ORDER BY added_at DESC, rowid DESC",
                &row.id,
            ),
            SetKind::Sent => (
                "gifts CROSS JOIN pictures AS list ON id = picture WHERE player = ?1 AND NOT EXISTS (
                    SELECT 1 FROM members CROSS JOIN sets ON sets.id = of_set
                    WHERE members.picture = list.id AND sets.player = ?1
                ) ORDER BY added_at DESC, id",
                &self.player,
            ),
            SetKind::BuiltIn => {
                ("(SELECT value AS id, NULL AS taken_on, NULL AS sent_at FROM json_each(?1)) AS list", &Json(built_in::NAMES))
            }
        };
        let number_and_coming = match kind {
            SetKind::Received => "members.position, changed_at",
            SetKind::Sent => "NULL, added_at",
            _ => "NULL, NULL",
        };
        let mut query = self.database.prepare_cached(&format!(
            "SELECT list.id, taken_on, {number_and_coming}, sent_at,
                 (SELECT max(won_at) FROM wins WHERE wins.picture = list.id AND wins.player = ?2)
             FROM {list}"
        ))?;
        let (mut rows, mut members) = (query.query((key, self.player))?, Vec::new());
        while let Some(row) = rows.next()? {
            let (picture, day): (_, Option<Text<Date>>) = (row.get(0)?, row.get(1)?);
            if !matches!(kind, SetKind::Own | SetKind::Loose) || files.contains(&picture) {
                members.push(Member {
                    picture,
                    number: row.get::<_, Option<u32>>(2)?.unwrap_or(members.len() as u32 + 1),
                    taken_on: day.map(|day| day.0).filter(|&day| is_true_day(day)),
                    came_at: row.get(3)?,
                    sent_at: row.get(4)?,
                    last_won_at: row.get(5)?,
                });
            }
        }
        Ok((!members.is_empty()).then_some(Set {
            id: row.id,
            kind,
            missing: self.missing_parts(&row)?,
            name: row.name.0,
            sender: row.sender.0,
            made_at: row.made_at.0,
            members,
        }))
    }
}
