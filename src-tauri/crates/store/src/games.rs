//! Adding, reading and saving one player's attempt at a puzzle.

use photoslide_puzzle::{Attempt, Board, Game, Status};
use rusqlite::{Connection, named_params};
use serde::{Serialize, de::DeserializeOwned};
use web_time::Instant;

use crate::{
    GameId, Mode, PlayerId, Puzzle, Result, Store, StoreError, Summary, ids, progress, puzzles, results,
    slides,
    summary::status_name,
    timestamp,
    values::{from_json, to_json},
};

/// A game with its slides.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub id: GameId,
    pub puzzle: Puzzle,
    pub attempt: Attempt,
    /// Counts its actions, so that one that was meant for an older board can be refused.
    pub sequence: u32,
    /// Whether the log ended early, at a damaged slide.
    pub slides_lost: bool,
}

/// From when a new game is kept. Until then it lasts only while it is in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    /// The player chose it.
    AtOnce,
    /// From its first slide, or for a race, from its end.
    OncePlayed,
}

impl Store {
    /// Adds a puzzle with its first game.
    pub fn add_game(&mut self, puzzle: &Puzzle, kept: Kept) -> Result<GameId> {
        self.add_game_for(self.player, puzzle, kept, None::<&()>)
    }

    /// `details` are what only the puzzle's mode has. They are deleted with it.
    pub fn add_game_for(
        &mut self,
        player: PlayerId,
        puzzle: &Puzzle,
        kept: Kept,
        details: Option<&impl Serialize>,
    ) -> Result<GameId> {
        let transaction = self.database.transaction()?;
        let game = insert(&transaction, puzzles::insert(&transaction, puzzle, details)?, player, kept)?;
        transaction.commit()?;
        Ok(game)
    }

    /// Adds another attempt at the puzzle of `game`.
    pub fn add_attempt(&mut self, game: GameId) -> Result<GameId> {
        let query = "SELECT puzzle, player FROM games WHERE id = ?";
        let (puzzle, player) =
            self.database.query_row(query, [game], |row| Ok((row.get(0)?, row.get(1)?)))?;
        insert(&self.database, puzzle, player, Kept::OncePlayed)
    }

    /// The games of this mode that no history lists: everyone's unfinished ones, and all of a guest's.
    pub fn loose_games_in(&self, mode: &Mode) -> Result<Vec<GameId>> {
        let mut query = self.database.prepare(
            "SELECT games.id FROM games JOIN puzzles ON puzzles.id = puzzle
             WHERE mode = ? AND (status = 'playing' OR player = ?)",
        )?;
        let ids = query.query_map((to_json(mode)?, PlayerId::GUEST), |row| row.get(0))?;
        Ok(ids.collect::<rusqlite::Result<_>>()?)
    }

    /// If a slide's row is damaged, this is the game as it stood before that slide.
    pub fn game(&self, id: GameId) -> Result<SavedGame> {
        let summary = self.summary(id)?;
        let start = summary.puzzle.start.clone();
        let log = slides::read(&self.database, id, &start)?;
        let game = Game::resume(start, &log, summary.played as usize).map_err(|_| StoreError::Damaged)?;
        Ok(SavedGame {
            id,
            slides_lost: game.moves() != summary.moves,
            attempt: Attempt::resume(game, summary.elapsed, summary.status, summary.assisted),
            puzzle: summary.puzzle,
            sequence: summary.sequence,
        })
    }

    /// Saves a game after one action, hint, restart or pause, so at most its newest slide is unsaved.
    /// The slide that wins a solo game also records the result. A game that has ended stays as it is.
    pub fn save_game(&mut self, saved: &SavedGame, now: Instant) -> Result<()> {
        let (id, attempt, game) = (saved.id, &saved.attempt, saved.attempt.game());
        let (status, played) = (attempt.status(), game.played().len() as i64);
        let (elapsed_ms, in_room) =
            (attempt.elapsed(now).as_millis() as i64, saved.puzzle.mode.rules().in_room);
        let transaction = self.database.transaction()?;
        let (had_ended, played_before, player): (bool, i64, PlayerId) = transaction
            .prepare_cached("SELECT status != 'playing', played, player FROM games WHERE id = ?")?
            .query_row([id], |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)))?;
        if had_ended {
            return Ok(());
        }
        transaction
            .prepare_cached(
                "UPDATE games SET kept = kept OR :kept, sequence = :sequence, played = :played, moves = :moves,
                     elapsed_ms = :elapsed_ms, status = :status, assisted = :assisted, played_at = :now,
                     ended_at = iif(:status = 'playing', NULL, :now)
                 WHERE id = :id",
            )?
            .execute(named_params! {
                ":kept": status != Status::Playing || played > 0 && !in_room,
                ":sequence": saved.sequence,
                ":played": played,
                ":moves": game.moves().0,
                ":elapsed_ms": elapsed_ms,
                ":status": status_name(status),
                ":assisted": attempt.is_assisted(),
                ":now": timestamp(),
                ":id": id,
            })?;
        slides::write(&transaction, id, game, elapsed_ms, played > played_before)?;
        if played > played_before {
            progress::record_sitting(&transaction, player)?;
        }
        match (status, &saved.puzzle.mode) {
            (Status::Won, &Mode::Journey { step }) => progress::record_step(&transaction, id, step)?,
            (Status::Won, mode) if mode.rules().is_recorded() => {
                results::record(&transaction, id, game.start().size())?
            }
            (Status::GaveUp, _) => insert_help(&transaction, player, game.start())?,
            _ => {}
        }
        Ok(transaction.commit()?)
    }

    /// Notes that the player has seen a hint or a way through this start board. That is never forgotten.
    pub fn add_help(&mut self, start: &Board) -> Result<()> {
        insert_help(&self.database, self.player, start)
    }

    /// Notes that help was seen in this game, for it and for its start board.
    pub fn add_help_in(&mut self, game: &Summary) -> Result<()> {
        let transaction = self.database.transaction()?;
        insert_help(&transaction, game.player, &game.puzzle.start)?;
        transaction
            .execute("UPDATE games SET assisted = 1 WHERE id = ? AND status = 'playing'", [game.id])?;
        Ok(transaction.commit()?)
    }

    pub fn has_help(&self, start: &Board) -> Result<bool> {
        Ok(self
            .database
            .prepare_cached("SELECT 1 FROM help WHERE player = ? AND start = ?")?
            .exists((self.player, start.to_string()))?)
    }

    /// The solution that was shown for a game and the place in it, if they can be read as a `T`.
    pub fn bookmark<T: DeserializeOwned>(&self, game: GameId) -> Result<Option<T>> {
        let query = "SELECT bookmark FROM games WHERE id = ?";
        Ok(from_json(self.database.query_row(query, [game], |row| row.get(0))?))
    }

    pub fn set_bookmark(&mut self, game: GameId, bookmark: &impl Serialize) -> Result<()> {
        self.database.execute("UPDATE games SET bookmark = ? WHERE id = ?", (to_json(bookmark)?, game))?;
        Ok(())
    }
}

fn insert(database: &Connection, puzzle: i64, player: PlayerId, kept: Kept) -> Result<GameId> {
    let id = GameId(ids::unused(database, "games")?);
    let query = "INSERT INTO games (id, puzzle, player, kept, played_at) VALUES (?, ?, ?, ?, ?)";
    database.execute(query, (id, puzzle, player, kept == Kept::AtOnce, timestamp()))?;
    Ok(id)
}

fn insert_help(database: &Connection, player: PlayerId, start: &Board) -> Result<()> {
    database.execute("INSERT OR IGNORE INTO help VALUES (?, ?)", (player, start.to_string()))?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use photoslide_puzzle::Action;

    use super::*;
    use crate::PictureId;

    #[test]
    fn a_full_disk_is_named_and_loses_no_saved_slide() {
        let folder = tempfile::tempdir().unwrap();
        let (mut store, _) = Store::open(folder.path()).unwrap();
        let (picture, start) = (PictureId("reef".into()), "5 6 8/3 0 4/7 2 1".parse().unwrap());
        let puzzle = Puzzle { picture, crop: Default::default(), start, mode: Mode::Free, level: None };
        let id = store.add_game(&puzzle, Kept::AtOnce).unwrap();
        let mut saved = store.game(id).unwrap();
        store.database.pragma_update(None, "max_page_count", 1).unwrap();

        let refusal = (0..10_000).find_map(|count| {
            assert!(saved.attempt.act(Action::Slide([3, 4][count % 2]), Instant::now()));
            store.save_game(&saved, Instant::now()).err().map(|error| (count, error))
        });

        let (count, error) = refusal.unwrap();
        assert!(matches!(error, StoreError::Full), "{error}");
        assert_eq!(store.game(id).unwrap().attempt.game().played().len(), count);
    }
}
