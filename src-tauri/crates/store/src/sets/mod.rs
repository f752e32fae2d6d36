//! The album as sets: pictures in order. A picture may be in several, and every photo is in at least one.

mod arranging;
mod hands;

use std::collections::HashSet;

pub use hands::{Difficulty, Hand};
use photoslide_photo::is_true_day;
use photoslide_puzzle::Date;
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
    /// The players made it, and can change it. The others are worked out.
    Own,
    /// The photos that are in no other, newest first.
    Loose,
    /// What was sent to the player and is not in the album, newest first.
    Sent,
    BuiltIn,
}

impl SetId {
    pub const LOOSE: Self = Self(1);
    pub const SENT: Self = Self(2);
    pub const BUILT_IN: Self = Self(3);

    pub fn kind(self) -> SetKind {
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
    pub name: String,
    /// In milliseconds since 1970.
    pub made_at: i64,
    pub members: Vec<Member>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub picture: PictureId,
    pub taken_on: Option<Date>,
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
    /// The album's own in the players' order, then those that are worked out.
    pub fn sets(self) -> Result<Vec<Set>> {
        let (files, mut sets) = (self.store.file_ids()?, Vec::new());
        for row in SetRow::select(self.database, SETS_IN_ORDER, [])? {
            sets.extend(self.filled(row, &files)?);
        }
        for id in [SetId::LOOSE, SetId::SENT, SetId::BUILT_IN] {
            sets.extend(self.filled(SetRow::blank(id), &files)?);
        }
        Ok(sets)
    }

    /// `None` if it is gone or empty.
    pub fn set(self, id: SetId) -> Result<Option<Set>> {
        let row = match id.kind() {
            SetKind::Own => self.store.own_set(id)?,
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
        } else {
            let query = "SELECT 1 FROM gifts WHERE picture = ? AND player = ?";
            self.database.exists(query, (&picture.0, self.player))?.then_some(SetId::SENT)
        })
    }

    /// A photo whose file is away is left out. One that was sent is not, since it can only be deleted from here.
    fn filled(self, row: SetRow, files: &HashSet<PictureId>) -> Result<Option<Set>> {
        let kind = row.id.kind();
        let (list, key): (_, &dyn ToSql) = match kind {
            SetKind::Own => (
                &*format!(
                    "members CROSS JOIN pictures AS list ON id = picture WHERE in_album AND {MEMBERS_IN_ORDER}"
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
                "gifts CROSS JOIN pictures AS list ON id = picture WHERE player = ?1 ORDER BY added_at DESC",
                &self.player,
            ),
            SetKind::BuiltIn => {
                ("(SELECT value AS id, NULL AS taken_on FROM json_each(?1)) AS list", &Json(built_in::NAMES))
            }
        };
        let mut query = self.database.prepare_cached(&format!(
            "SELECT id, taken_on, (SELECT max(won_at) FROM wins WHERE wins.picture = list.id AND wins.player = ?2)
             FROM {list}"
        ))?;
        let (mut rows, mut members) = (query.query((key, self.player))?, Vec::new());
        while let Some(row) = rows.next()? {
            let (picture, day): (_, Option<Text<Date>>) = (row.get(0)?, row.get(1)?);
            if matches!(kind, SetKind::Sent | SetKind::BuiltIn) || files.contains(&picture) {
                members.push(Member {
                    picture,
                    taken_on: day.map(|day| day.0).filter(|&day| is_true_day(day)),
                    last_won_at: row.get(2)?,
                });
            }
        }
        Ok((!members.is_empty()).then_some(Set {
            id: row.id,
            name: row.name.0,
            made_at: row.made_at.0,
            members,
        }))
    }
}
