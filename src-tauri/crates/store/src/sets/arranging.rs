//! Making and changing the album's own sets. Any other set, and any picture that is not the album's, is missing here.

use super::{MEMBERS_IN_ORDER, SETS_IN_ORDER, received::IS_HELD};
use crate::{
    PictureId, Result, SetId, Store, StoreError, Tx,
    columns::{Moment, Queries, Words},
    ids,
    rows::{MemberRow, Row, SetRow},
};

/// Photos that are added together get their day's number times this as a position, and then count on within the day.
const PLACES_IN_A_DAY: u32 = 1024;
/// After the year 9999.
const NO_DAY: u32 = 3_000_000;

impl SetRow {
    pub(super) fn blank(id: SetId) -> Self {
        let never = Moment::default();
        Self {
            id,
            name: Words::default(),
            named_at: never,
            position: 0,
            moved_at: never,
            made_at: never,
            player: None,
            sender: Words::default(),
            origin: None,
            parts: None,
        }
    }
}

impl Store {
    fn own_set(&self, id: SetId) -> Result<Option<SetRow>> {
        Ok(SetRow::select(&self.database, "id = ? AND player IS NULL", [id.0])?.pop())
    }

    /// Its pictures in order, with those whose files are away. A set that is gone has none.
    pub fn pictures_of(&self, set: SetId) -> Result<Vec<PictureId>> {
        self.database.list(&format!("SELECT picture FROM members WHERE {MEMBERS_IN_ORDER}"), [set.0])
    }
}

impl Tx<'_> {
    /// It comes first in the album, and must be given a picture in the same transaction.
    pub fn add_set(&mut self) -> Result<SetId> {
        let first: Option<i32> = self.database.first("SELECT min(position) FROM sets", [])?;
        let (position, id) =
            (first.unwrap_or(0).saturating_sub(1), SetId(ids::unused(&self.database, "sets")?));
        SetRow { position, made_at: Moment::now(), ..SetRow::blank(id) }.add(&self.database).map(|_| id)
    }

    pub fn rename_set(&mut self, set: SetId, name: String) -> Result<()> {
        let row = self.set_to_change(set)?;
        self.has_erased |= !row.name.0.is_empty();
        SetRow { name: Words(name), named_at: Moment::after(row.named_at), ..row }.save(&self.database)
    }

    /// At its end. Those that are in it stay where they are.
    pub fn add_to_set(&mut self, set: SetId, pictures: &[PictureId]) -> Result<()> {
        self.set_to_change(set)?;
        let last: Option<u32> =
            self.database.first("SELECT max(position) FROM members WHERE of_set = ?", [set])?;
        for (picture, count) in pictures.iter().zip(1..) {
            self.admit(set, picture, last.unwrap_or(0).saturating_add(count))?;
        }
        Ok(())
    }

    /// After the photos that were taken on the same day or before. One with no day goes last.
    pub fn add_to_set_by_day(&mut self, set: SetId, picture: &PictureId) -> Result<()> {
        self.set_to_change(set)?;
        let day = self.taken_on(picture)?.map_or(NO_DAY, |day| day.days_since_1970().max(0) as u32);
        let count = (self.pictures_of(set)?.len() as u32).min(PLACES_IN_A_DAY - 1);
        self.admit(set, picture, day * PLACES_IN_A_DAY + count)
    }

    /// A set that is left empty goes.
    pub fn remove_from_set(&mut self, set: SetId, pictures: &[PictureId]) -> Result<()> {
        self.set_to_change(set)?;
        for picture in pictures {
            if let Some(row) = self.member(set, picture)? {
                self.save_member(MemberRow { is_out: true, ..row })?;
            }
        }
        self.drop_empty_sets()
    }

    /// With no `before`, to its end.
    pub fn move_in_set(
        &mut self,
        set: SetId,
        pictures: &[PictureId],
        before: Option<&PictureId>,
    ) -> Result<()> {
        self.set_to_change(set)?;
        let rows = MemberRow::select(&self.database, MEMBERS_IN_ORDER, [set])?;
        let place = |picture: &PictureId| {
            rows.iter().position(|row| row.picture == *picture).ok_or(StoreError::Missing)
        };
        let moved: Vec<_> = pictures.iter().map(place).collect::<Result<_>>()?;
        let order = reordered(rows.len(), &moved, before.map(place).transpose()?);
        order
            .into_iter()
            .zip(0..)
            .try_for_each(|(at, position)| self.save_member(MemberRow { position, ..rows[at].clone() }))
    }

    /// With no `before`, after all the others.
    pub fn move_sets(&mut self, sets: &[SetId], before: Option<SetId>) -> Result<()> {
        let rows = SetRow::select(&self.database, SETS_IN_ORDER, [])?;
        let place = |id| rows.iter().position(|row| row.id == id).ok_or(StoreError::Missing);
        let moved: Vec<_> = sets.iter().copied().map(place).collect::<Result<_>>()?;
        for (at, position) in
            reordered(rows.len(), &moved, before.map(place).transpose()?).into_iter().zip(0..)
        {
            SetRow { position, moved_at: Moment::after(rows[at].moved_at), ..rows[at].clone() }
                .save(&self.database)?;
        }
        self.changes.lists = true;
        Ok(())
    }

    /// Its photos stay in the album.
    pub fn dissolve_set(&mut self, set: SetId) -> Result<()> {
        self.set_to_change(set)?;
        self.database.run("DELETE FROM members WHERE of_set = ?", [set])?;
        self.drop_empty_sets()
    }

    pub(crate) fn drop_empty_sets(&mut self) -> Result<()> {
        let statement = format!(
            "DELETE FROM sets WHERE NOT EXISTS (
                SELECT 1 FROM members CROSS JOIN pictures AS list ON list.id = picture
                WHERE of_set = sets.id AND NOT is_out AND (sets.player IS NULL OR {IS_HELD})
            ) RETURNING id"
        );
        for set in self.database.list::<SetId>(&statement, [])? {
            self.database.run("DELETE FROM hands WHERE of_set = ?", [set])?;
            self.note_deletion();
        }
        Ok(())
    }

    fn set_to_change(&mut self, set: SetId) -> Result<SetRow> {
        self.changes.lists = true;
        self.own_set(set)?.ok_or(StoreError::Missing)
    }

    fn member(&self, set: SetId, picture: &PictureId) -> Result<Option<MemberRow>> {
        Ok(MemberRow::select(&self.database, "of_set = ? AND picture = ?", (set, &picture.0))?.pop())
    }

    fn admit(&mut self, of_set: SetId, picture: &PictureId, position: u32) -> Result<()> {
        if !self.is_in_album(picture)? {
            return Err(StoreError::Missing);
        }
        let changed_at = match self.member(of_set, picture)? {
            Some(row) if !row.is_out => return Ok(()),
            row => row.map(|row| row.changed_at).unwrap_or_default(),
        };
        self.save_member(MemberRow { of_set, picture: picture.clone(), position, is_out: false, changed_at })
    }

    fn save_member(&mut self, row: MemberRow) -> Result<()> {
        MemberRow { changed_at: Moment::after(row.changed_at), ..row }.save(&self.database)
    }
}

/// The places `0..count` once those that are `moved` stand, in that order, in front of the place `before`.
fn reordered(count: usize, moved: &[usize], before: Option<usize>) -> Vec<usize> {
    let (before, mut order, mut is_moved) = (before.unwrap_or(count), Vec::new(), vec![false; count]);
    order.extend(moved.iter().filter(|&&at| !std::mem::replace(&mut is_moved[at], true)));
    let staying = |places: std::ops::Range<usize>| places.filter(|&at| !is_moved[at]);
    staying(0..before).chain(order).chain(staying(before..count)).collect()
}
