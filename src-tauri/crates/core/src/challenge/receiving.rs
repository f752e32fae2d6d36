//! A challenge that came, from its picture to its game. What its code said is kept as its puzzle's details.

use std::sync::Arc;

use photoslide_challenge::Challenge;
use photoslide_photo::Crop;
use photoslide_puzzle::{Level, Status};
use photoslide_store::{ChallengeId, GameId, Kept, Mode, Puzzle, Store, Summary};

use super::tasks::Restore;
use crate::{
    Control, Core, Fault, Reply,
    album::copies,
    arrival,
    games::{self, snapshot::Snapshot, types::Size},
};

for_page! { Serialize:
    pub struct ChallengeView {
        id: ChallengeId,
        /// May be empty.
        from: String,
        size: Size,
        level: Option<Level>,
        to_beat: Option<ScoreToBeat>,
        has_note: bool,
        /// Set once the challenge has been won or given up.
        note: Option<String>,
        /// How its game stands, if it has one.
        status: Option<Status>,
        /// Whether its picture is in the album.
        kept: bool,
    }

    pub struct ScoreToBeat {
        moves: u32,
        time_ms: u32,
        assisted: bool,
    }
}

impl ChallengeView {
    fn of(id: ChallengeId, challenge: Challenge, store: &Store) -> Reply<Self> {
        let Challenge { board, level, from, note, to_beat } = challenge;
        let games = games_of(store, &id)?;
        let has_ended = games.iter().any(|game| game.status != Status::Playing);
        Ok(Self {
            kept: copies::is_kept(store, &id)?,
            id,
            from,
            size: board.size().into(),
            level,
            to_beat: to_beat.map(|score| ScoreToBeat {
                moves: score.moves,
                time_ms: score.time_ms,
                assisted: score.assisted,
            }),
            has_note: !note.is_empty(),
            note: has_ended.then_some(note),
            status: games.first().map(|game| game.status),
        })
    }
}

/// A challenge has more than one game once it is played again. One that goes on comes first, and then a win.
fn games_of(store: &Store, id: &ChallengeId) -> Reply<Vec<Summary>> {
    let mut games = store.games_in(&Mode::Challenge { id: id.clone() })?;
    games.sort_by_key(|game| (game.status != Status::Playing, game.status != Status::Won));
    Ok(games)
}

/// Reads a file as a challenge, and holds it for [`start_challenge`]. If its photo is saved already, this
/// copy may take its place.
pub async fn restore(core: &Core, file: Vec<u8>, control: &Arc<Control>) -> Reply<Option<ChallengeView>> {
    let Some(restored) = core.run(Restore(file.into()), control).await? else { return Ok(None) };
    let view = core.saves(|saves| {
        if copies::is_saved(&saves.store, &restored.id)? {
            // On a full disk the copy that is saved can still be played.
            let offering = saves.rearrange(|store| copies::offer(store, &restored.id, &restored.jpeg));
            core.log.tolerate("sharpening a challenge", offering);
        }
        ChallengeView::of(restored.id.clone(), restored.challenge.clone(), &saves.store)
    })?;
    *core.challenges.restored.lock() = Some(Arc::new(restored));
    Ok(Some(view))
}

/// Whether a file is a challenge that can be played.
pub async fn is_challenge(core: &Core, file: Vec<u8>, control: &Arc<Control>) -> bool {
    matches!(core.run(Restore(file.into()), control).await, Ok(Some(_)))
}

/// Gives the game of the challenge that last arrived, or begins it.
pub async fn start_challenge(core: &Core, id: ChallengeId) -> Reply<Snapshot> {
    let restored = core.challenges.restored.lock().clone();
    let restored = restored.filter(|restored| restored.id == id).ok_or(Fault::PickLost)?;
    games::begin(core, |store| {
        core.log.tolerate("forgetting a link", arrival::link::forget(store));
        let earlier = games_of(store, &id)?.into_iter().next();
        if let Some(game) = earlier.as_ref().filter(|game| store.picture(&game.puzzle.picture).is_ok()) {
            return Ok(game.id);
        }
        let picture = copies::offer(store, &id, &restored.jpeg)?;
        if let Some(game) = earlier {
            return Ok(game.id);
        }
        let Challenge { board: start, level, .. } = restored.challenge.clone();
        let puzzle = Puzzle { picture, crop: Crop::default(), start, mode: Mode::Challenge { id }, level };
        Ok(store.add_game_for(store.player(), &puzzle, Kept::AtOnce, Some(&restored.challenge))?)
    })
    .await
}

pub async fn challenge_of(core: &Core, game: GameId) -> Reply<ChallengeView> {
    core.saves(|saves| match (saves.store.summary(game)?.puzzle.mode, saves.store.details(game)?) {
        (Mode::Challenge { id }, Some(challenge)) => ChallengeView::of(id, challenge, &saves.store),
        _ => Err(Fault::Missing),
    })
}

/// Moves the picture into the album, so that there is still only one of it.
pub async fn keep_challenge_photo(core: &Core, game: GameId) -> Reply<()> {
    core.saves(|saves| {
        saves.rearrange(|store| {
            let puzzle = store.summary(game)?.puzzle;
            let Mode::Challenge { id } = &puzzle.mode else { return Err(Fault::OutOfStep) };
            copies::keep(store, id, &puzzle.picture)
        })
    })
}
