//! Taking in a backup. Merging the same one twice changes nothing, nothing newer is lost, nothing changes its owner,
//! and two devices that have taken in each other's agree.
//!
//! Pictures' files come first, and count for nothing until one transaction has added all the rows.

mod games;
mod people;
mod sets;

use std::collections::{HashMap, HashSet};

pub use people::{Answer, Person};

use crate::{
    MatchId, PictureId, PlayerId, Result, Staged, Store, StoreError, Tx,
    columns::Queries,
    rows::{GiftRow, HelpRow, MatchRow, PictureRow, RoundRow, Row, SeatRow, SettingRow, SittingRow, WinRow},
};

/// What was new.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    pub games: u32,
    /// Those of the album.
    pub photos: u32,
    /// Pictures that the backup names, and that neither it nor the device has a file for.
    pub missing_pictures: u32,
    /// The names of those who were added.
    pub players: Vec<String>,
}

impl Store {
    /// Writes a picture's file ahead of [`Tx::merge`]. It mends a known picture that is missing or damaged.
    pub fn stage_picture(&mut self, id: &PictureId, jpeg: &[u8]) -> Result<()> {
        let origin = id.origin().ok_or(StoreError::Unsound)?;
        if self.has_picture(id)? {
            if self
                .picture_file(id)
                .is_ok_and(|present| present == jpeg || PictureId::of(jpeg, origin) != *id)
            {
                return Ok(());
            }
        } else {
            self.expect_pictures(std::slice::from_ref(id))?;
        }
        self.files.write(&id.0, jpeg)
    }

    /// Notes the files that are to be staged. Noting all at once spares a sync for each.
    pub fn expect_pictures(&mut self, ids: &[PictureId]) -> Result<()> {
        let noting = self.transact(|tx| {
            for id in ids {
                if !tx.has_picture(id)? {
                    tx.database.run("INSERT OR IGNORE INTO staged_files VALUES (?)", [id])?;
                    tx.database.run("DELETE FROM discarded_files WHERE id = ?", [id])?;
                }
            }
            Ok(())
        });
        noting.map(drop)
    }

    /// Removes the files that a merge left over, or that one failed on or was interrupted at.
    pub fn drop_staged_pictures(&mut self) -> Result<()> {
        if !self.database.exists("SELECT 1 FROM staged_files", [])? {
            return Ok(());
        }
        let unused = "SELECT id FROM staged_files WHERE id NOT IN (SELECT id FROM pictures)";
        // The files go first, since a full disk has no space for the rows to change.
        for id in self.database.list::<PictureId>(unused, [])? {
            self.files.remove(&id.0)?;
        }
        let dropping = self.transact(|tx| {
            tx.has_erased = true;
            tx.database.run(&format!("INSERT OR IGNORE INTO discarded_files {unused}"), [])?;
            tx.database.run("DELETE FROM staged_files", [])
        });
        dropping.map(drop)
    }
}

struct Merge<'a, 'b> {
    tx: &'a mut Tx<'b>,
    from: &'a rusqlite::Connection,
    /// Who the backup's players are on this device. Those who are left out are not among them.
    players: HashMap<PlayerId, PlayerId>,
    /// The backup's pictures for which this device has a better copy.
    copies: HashMap<PictureId, PictureId>,
    /// Those that the album did not have.
    new_photos: HashSet<PictureId>,
}

impl Tx<'_> {
    /// `answers` say who those are whom [`Store::people_in`] must ask about.
    pub fn merge(&mut self, backup: &Staged, answers: &HashMap<PlayerId, Answer>) -> Result<Merged> {
        let mut merge = Merge {
            tx: self,
            from: &backup.database,
            players: HashMap::new(),
            copies: HashMap::new(),
            new_photos: HashSet::new(),
        };
        let players = merge.add_people(backup, answers)?;
        let missing_pictures = merge.add_pictures()?;
        let photos = merge.new_photos.len() as u32;
        merge.add_sets(backup.has_guessed_sets)?;
        merge.add_rounds()?;
        let games = merge.add_games()?;
        merge.add_belongings()?;
        self.reopen_matches()?;
        self.settle_rounds()?;
        self.drop_gifts_without_games()?;
        (self.changes.players, self.changes.lists) = (true, true);
        let mut merged = Merged { games: 0, photos, missing_pictures, players };
        for id in games {
            merged.games += u32::from(
                self.database.exists("SELECT 1 FROM games WHERE id = ? AND player IS NOT NULL", [id])?,
            );
        }
        Ok(merged)
    }

    /// A match that was ended on one device, and played on later on another, goes on.
    fn reopen_matches(&mut self) -> Result<()> {
        for MatchRow { id, ended_at, .. } in MatchRow::select(&self.database, "ended_at IS NOT NULL", [])? {
            if self.last_played(id)? > ended_at {
                self.database.run("UPDATE matches SET ended_at = NULL WHERE id = ?", [id])?;
            }
        }
        Ok(())
    }
}

impl Merge<'_, '_> {
    fn player(&self, theirs: Option<PlayerId>) -> Option<PlayerId> {
        self.players.get(&theirs?).copied()
    }

    fn picture(&self, theirs: PictureId) -> PictureId {
        self.copies.get(&theirs).cloned().unwrap_or(theirs)
    }

    /// Returns how many pictures are missing.
    fn add_pictures(&mut self) -> Result<u32> {
        let (files, mut missing) = (self.tx.file_ids()?, 0);
        for theirs in PictureRow::select(self.from, "true ORDER BY rowid", [])? {
            let database = &self.tx.database;
            let twin =
                PictureRow::select(database, "source = ? AND id != ?", (&theirs.source, &theirs.id))?.pop();
            if let Some(mut ours) = PictureRow::find(database, &theirs.id)? {
                ours.learn_from(&theirs);
                ours.save(database)?;
            } else if files.contains(&theirs.id) {
                theirs.add(database)?;
                if theirs.in_album && twin.as_ref().is_none_or(|twin| !twin.in_album) {
                    self.new_photos.insert(theirs.id.clone());
                }
            } else {
                missing += u32::from(twin.is_none());
                self.copies.extend(twin.map(|twin| (theirs.id, twin.id)));
                continue;
            }
            if let Some(twin) = twin {
                self.unite([theirs, twin])?;
            }
        }
        Ok(missing)
    }

    /// Two copies of one photo become the one that every device would choose: the album's, or else the larger file.
    fn unite(&mut self, mut copies: [PictureRow; 2]) -> Result<()> {
        let bytes = |id: &PictureId| self.tx.picture_file(id).map_or(0, |jpeg| jpeg.len());
        let rank = |copy: &PictureRow| (copy.in_album, bytes(&copy.id), copy.id.clone());
        if rank(&copies[0]) > rank(&copies[1]) {
            copies.reverse();
        }
        let [lesser, better] = copies;
        self.tx.replace_picture(&lesser.id, &better.id)?;
        self.copies.insert(lesser.id, better.id);
        Ok(())
    }

    /// A round is as the device has it that last changed it.
    fn add_rounds(&mut self) -> Result<()> {
        let database = &self.tx.database;
        for theirs in MatchRow::select(self.from, "true", [])? {
            MatchRow { starter: self.player(theirs.starter), ..theirs }.add_or(
                database,
                "UPDATE SET starter = coalesce(starter, excluded.starter), ended_at = excluded.ended_at
                 WHERE excluded.ended_at > coalesce(ended_at, -1)",
            )?;
        }
        for theirs in RoundRow::select(self.from, "true", [])? {
            let ours = RoundRow::find(database, theirs.id)?;
            let series: Option<MatchId> = ours.as_ref().and_then(|ours| ours.series).or(theirs.series);
            let our_seats = self.tx.seats(theirs.id)?;
            let mut their_seats = SeatRow::select(self.from, "round = ?", [theirs.id])?;
            their_seats.iter_mut().for_each(|seat| seat.player = self.player(seat.player));
            let (round, seats, others) = match ours.filter(|ours| ours.changed_at >= theirs.changed_at) {
                Some(ours) => (ours, &our_seats, &their_seats),
                None => (theirs, &their_seats, &our_seats),
            };
            RoundRow { series: series.filter(|_| round.race.is_none()), ..round }.save(database)?;
            database.run("DELETE FROM seats WHERE round = ?", [round.id])?;
            for seat in seats {
                let sitter = |seats: &[SeatRow]| seats.iter().find(|other| other.seat == seat.seat)?.player;
                SeatRow { player: sitter(&our_seats).or(seat.player).or(sitter(others)), ..seat.clone() }
                    .add(database)?;
            }
        }
        Ok(())
    }

    fn add_belongings(&mut self) -> Result<()> {
        for (theirs, player) in self.players.clone() {
            let database = &self.tx.database;
            for setting in SettingRow::select(self.from, "player = ?", [theirs])? {
                SettingRow { player, ..setting }.keep_if_later(database)?;
            }
            for win in WinRow::select(self.from, "player = ?", [theirs])? {
                let (picture, conflict) = (win.picture.map(|id| self.picture(id)), WIN_THAT_IS_HERE);
                WinRow { player, picture, ..win }.add_or(database, conflict)?;
            }
            for help in HelpRow::select(self.from, "player = ?", [theirs])? {
                HelpRow { player, ..help }.add(database)?;
            }
            for sitting in SittingRow::select(self.from, "player = ?", [theirs])? {
                SittingRow { player, ..sitting }.add(database)?;
            }
            for gift in GiftRow::select(self.from, "player = ?", [theirs])? {
                let picture = self.picture(gift.picture);
                if self.tx.has_picture(&picture)? {
                    self.tx.give(&picture, player)?;
                }
            }
        }
        Ok(())
    }
}

/// A step's win from before schema 5 held its fewest moves so far. A race's may have moved to the album's copy.
const WIN_THAT_IS_HERE: &str = "UPDATE SET moves = min(moves, excluded.moves),
        picture = iif(picture IS NULL OR picture GLOB 'r*[0-9]*', excluded.picture, picture)
    WHERE player = excluded.player";

impl SettingRow {
    fn keep_if_later(&self, database: &rusqlite::Connection) -> Result<()> {
        let conflict = "UPDATE SET json = excluded.json, changed_at = excluded.changed_at WHERE excluded.changed_at > changed_at";
        self.add_or(database, conflict).map(drop)
    }
}
