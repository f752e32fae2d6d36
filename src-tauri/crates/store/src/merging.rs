//! Taking in rows from elsewhere. Merging the same rows twice changes nothing, and nothing newer is lost.
//!
//! Pictures' files come first, and count for nothing until one transaction has added all the rows.

use std::{
    cmp::Ordering,
    collections::{HashMap, HashSet},
};

use photoslide_puzzle::Path;
use rusqlite::Connection;

use crate::{
    GameId, Origin, PictureId, PlayerId, Result, Store, StoreError, framing, ids,
    puzzles::MOVED,
    rows::{GameRow, PlayerRow, ResultRow, Rows, WholeGame},
    slides,
};

/// What was new.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    pub games: u32,
    /// Those of the album.
    pub pictures: u32,
}

impl Store {
    /// Writes a picture's file ahead of [`Self::merge`]. It mends a known picture that is missing or damaged.
    pub fn stage_picture(&mut self, id: &PictureId, jpeg: &[u8]) -> Result<()> {
        let name = id.file_name()?;
        if self.has_picture(id)? {
            let is_right = || PictureId::from_hash(&blake3::hash(jpeg).to_hex(), Origin::of(id)) == *id;
            if self.picture(id).is_ok_and(|present| present == jpeg || !is_right()) {
                return Ok(());
            }
        } else {
            let transaction = self.database.transaction()?;
            transaction.execute("INSERT OR IGNORE INTO staged_files VALUES (?)", [id])?;
            transaction.execute("DELETE FROM discarded_files WHERE id = ?", [id])?;
            transaction.commit()?;
        }
        self.files.write(name, jpeg)
    }

    /// Removes the files of a merge that failed or was interrupted.
    pub fn drop_staged_pictures(&mut self) -> Result<()> {
        if self.picture_ids("SELECT id FROM staged_files", [])?.is_empty() {
            return Ok(());
        }
        // The files go first, since a full disk has no space for the rows to change.
        for id in
            self.picture_ids("SELECT id FROM staged_files WHERE id NOT IN (SELECT id FROM pictures)", [])?
        {
            self.files.remove(id.file_name()?)?;
        }
        let transaction = self.database.transaction()?;
        transaction.execute_batch(
            "INSERT OR IGNORE INTO discarded_files SELECT id FROM staged_files WHERE id NOT IN (SELECT id FROM pictures);
             DELETE FROM staged_files;",
        )?;
        transaction.commit()?;
        self.remove_discarded_files()
    }

    /// Merges all of the parts or none. They must be sound, with pictures before the games that are on them.
    pub fn merge<E: From<StoreError>>(
        &mut self,
        parts: impl IntoIterator<Item = std::result::Result<Rows, E>>,
    ) -> std::result::Result<Merged, E> {
        let files = self.files.ids()?.into_iter().collect();
        let transaction = self.database.transaction().map_err(StoreError::from)?;
        let mut merge = Merge {
            database: &transaction,
            files,
            merged: Merged::default(),
            results: HashMap::new(),
            players: HashMap::new(),
        };
        for rows in parts {
            merge.add(rows?)?;
        }
        let merged = merge.merged;
        transaction.commit().map_err(StoreError::from)?;
        Ok(merged)
    }
}

struct Merge<'a> {
    database: &'a Connection,
    files: HashSet<String>,
    merged: Merged,
    /// The results that were added, by their games.
    results: HashMap<GameId, i64>,
    /// Who the rows' players are on this device.
    players: HashMap<PlayerId, PlayerId>,
}

impl Merge<'_> {
    fn add(&mut self, mut rows: Rows) -> Result<()> {
        let database = self.database;
        for player in &rows.players {
            self.players.insert(player.id, self.recognise(player, &rows)?);
        }
        rows.hand_over(&self.players);
        for player in &rows.players {
            // What was chosen on this device stands.
            player.insert(
                database,
                "UPDATE SET name = excluded.name, colour = excluded.colour, is_child = excluded.is_child WHERE name = ''",
            )?;
            player.insert(
                database,
                "UPDATE SET settings = iif(json_valid(settings), json_patch(excluded.settings, settings), excluded.settings)
                 WHERE excluded.settings IS NOT NULL AND settings IS NOT excluded.settings",
            )?;
        }
        for mut picture in rows.pictures.into_iter().filter(|picture| self.files.contains(&picture.id.0)) {
            let origin = Origin::of(&picture.id);
            picture.origin = origin.name().to_owned();
            self.merged.pictures += u32::from(picture.insert(database, "NOTHING")? && origin == Origin::Own);
            framing::merge(database, &picture)?;
            database.prepare_cached("DELETE FROM staged_files WHERE id = ?")?.execute([&picture.id])?;
        }
        for result in &rows.results {
            if result.insert(database, "NOTHING")? {
                self.results.extend(result.game.map(|game| (game, result.id)));
            }
        }
        for help in &rows.help {
            help.insert(database, "NOTHING")?;
        }
        for step in &rows.steps {
            step.insert(database, "UPDATE SET moves = min(moves, excluded.moves)")?;
        }
        for sitting in &rows.sittings {
            sitting.insert(database, "NOTHING")?;
        }
        rows.games.into_iter().try_for_each(|game| self.add_game(game))
    }

    /// Two players are one if they share a name, or an id. But every device's first player has the same id, so
    /// those are one only if they share a win, or if either has no name.
    fn recognise(&self, player: &PlayerRow, rows: &Rows) -> Result<PlayerId> {
        let here = PlayerRow::select(self.database, "true ORDER BY id", [])?;
        let (is_first, is_taken) =
            (player.id == PlayerId::FIRST, here.iter().any(|other| other.id == player.id));
        if is_taken && !is_first {
            return Ok(player.id);
        }
        for result in rows.results.iter().filter(|result| result.player == player.id) {
            if let Some(same) = ResultRow::select(self.database, "id = ?", [result.id])?.pop() {
                return Ok(same.player);
            }
        }
        let is_same = |other: &&PlayerRow| {
            other.name == player.name || is_first && (other.name.is_empty() || player.name.is_empty())
        };
        let stranger = if is_taken { PlayerId(ids::hashed(player.name.as_bytes())) } else { player.id };
        Ok(here.iter().find(is_same).map_or(stranger, |other| other.id))
    }

    fn add_game(&mut self, WholeGame { puzzle, mut game, slides, times }: WholeGame) -> Result<()> {
        let (database, result) = (self.database, self.results.get(&game.id));
        let start = puzzle.start.parse().map_err(|_| StoreError::Damaged)?;
        // A puzzle takes the album's picture in place of one that was deleted, sent, or only a stand-in.
        puzzle.insert(
            database,
            &format!(
                "UPDATE SET picture = excluded.picture, crop = excluded.crop, details = excluded.details
                 WHERE excluded.picture IN (SELECT id FROM pictures WHERE origin = 'own')
                     AND (details IS '{MOVED}' OR picture NOT IN (SELECT id FROM pictures WHERE origin = 'own'))"
            ),
        )?;
        if self.has_same(&game)? {
            return Ok(());
        }
        while let Some(present) = GameRow::select(database, "id = ?", [game.id])?.pop() {
            let present_slides = slides::read(database, present.id, &start)?;
            if leads_to((&game, &slides), (&present, &present_slides)) {
                return Ok(());
            }
            if leads_to((&present, &present_slides), (&game, &slides)) {
                database.prepare_cached("DELETE FROM slides WHERE game = ?")?.execute([game.id])?;
                break;
            }
            // It went two ways, on two devices, and both are kept.
            game.id = ids::branch(game.id);
            if let Some(result) = result {
                database.execute("UPDATE results SET game = ? WHERE id = ?", (game.id, result))?;
            }
        }
        game.insert(
            database,
            "UPDATE SET kept = excluded.kept, sequence = excluded.sequence, played = excluded.played,
                 moves = excluded.moves, elapsed_ms = excluded.elapsed_ms, status = excluded.status,
                 assisted = excluded.assisted, played_at = excluded.played_at, ended_at = excluded.ended_at,
                 bookmark = excluded.bookmark",
        )?;
        let mut insert = database.prepare_cached("INSERT INTO slides VALUES (?, ?, ?, ?)")?;
        for ((slide, time), position) in slides.slides().iter().zip(times).zip(0..) {
            insert.execute((game.id, position, slide.to_string(), time))?;
        }
        self.merged.games += 1;
        Ok(())
    }

    /// Whether the game is here just as it is, perhaps as a branch under another id.
    fn has_same(&self, game: &GameRow) -> Result<bool> {
        let mut same = self.database.prepare_cached(
            "SELECT 1 FROM games WHERE puzzle = ? AND played_at = ? AND sequence = ? AND status = ?
                 AND ended_at IS ? AND (id = ? OR sequence > 0 OR ended_at IS NOT NULL)",
        )?;
        Ok(same.exists((game.puzzle, game.played_at, game.sequence, &game.status, game.ended_at, game.id))?)
    }
}

/// Whether `later` is `earlier` played on, so that nothing is lost with `earlier`. Either it holds all of
/// the earlier slides, or it has had more actions since, among which were an undo or a restart.
fn leads_to((earlier, first): (&GameRow, &Path), (later, second): (&GameRow, &Path)) -> bool {
    let holds_slides = second.slides().starts_with(first.slides());
    let is_newer = later.played_at >= earlier.played_at;
    earlier.ended_at.is_none()
        && earlier.puzzle == later.puzzle
        && match later.sequence.cmp(&earlier.sequence) {
            Ordering::Less => false,
            Ordering::Equal => holds_slides && (is_newer || later.ended_at.is_some()),
            Ordering::Greater => holds_slides || is_newer,
        }
}
