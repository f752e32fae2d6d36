//! A challenge that came, from its picture to its game.

use std::sync::Arc;

use photoslide_challenge::Challenge;
use photoslide_puzzle as puzzle;
use photoslide_store::{Keeping, Store, Summary};
use serde::{Deserialize, Serialize};

use super::tasks::Restore;
use crate::{
    Core, Fault, Reply,
    games::{
        self,
        mode::Mode,
        open_game::Beginning,
        snapshot::Snapshot,
        types::{Crop, Level, Size, Status},
    },
    library,
};

for_page! { Serialize:
    pub struct ChallengeView {
        id: String,
        /// May be empty.
        from: String,
        size: Size,
        level: Option<Level>,
        to_beat: Option<ScoreToBeat>,
        has_note: bool,
        /// Set once the challenge has been won.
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

/// What is saved beside a challenge's games, as the named value `challenge ID`.
#[derive(Serialize, Deserialize)]
pub struct SavedChallenge {
    pub challenge: Challenge,
    /// The album's copy of its picture.
    kept: Option<String>,
}

impl SavedChallenge {
    pub fn load(store: &Store, mode: &Mode) -> Reply<Option<Self>> {
        let Mode::Challenge { id } = mode else { return Ok(None) };
        Ok(store.value(&Self::name(id))?)
    }

    fn of_game(store: &Store, game: u32) -> Reply<(String, Self)> {
        let mode = Mode::of(&store.summary(game)?);
        match (Self::load(store, &mode)?, mode) {
            (Some(saved), Mode::Challenge { id }) => Ok((id, saved)),
            _ => Err(Fault::Missing),
        }
    }

    fn save(&self, store: &mut Store, id: &str) -> Reply<()> {
        Ok(store.set_value(&Self::name(id), self)?)
    }

    fn name(id: &str) -> String {
        format!("challenge {id}")
    }

    fn view(&self, store: &Store, id: &str) -> Reply<ChallengeView> {
        let Challenge { board, level, from, note, to_beat } = &self.challenge;
        let games = games_of(store, id)?;
        let is_won = games.iter().any(|game| game.status == puzzle::Status::Won);
        Ok(ChallengeView {
            id: id.to_owned(),
            from: from.clone(),
            size: board.size().into(),
            level: level.map(Level::from),
            to_beat: to_beat.map(|score| ScoreToBeat {
                moves: score.moves,
                time_ms: score.time_ms,
                assisted: score.assisted,
            }),
            has_note: !note.is_empty(),
            note: is_won.then(|| note.clone()),
            status: games.first().map(|game| game.status.into()),
            kept: self.kept.as_ref().map_or(Ok(false), |picture| store.has_picture(picture))?,
        })
    }
}

/// A challenge has more than one game once it is played again. The one to go on with comes first.
fn games_of(store: &Store, id: &str) -> Reply<Vec<Summary<Mode>>> {
    let mut games = store.games_in(&Mode::Challenge { id: id.to_owned() })?;
    games.sort_by_key(|game| game.status != puzzle::Status::Playing);
    Ok(games)
}

/// Reads a file as a challenge, and holds it for [`start_challenge`].
pub async fn restore(core: &Core, file: Vec<u8>) -> Reply<Option<ChallengeView>> {
    let Some(restored) = core.run(Restore(file.into()), &Arc::default()).await? else { return Ok(None) };
    let unsaved = SavedChallenge { challenge: restored.challenge.clone(), kept: None };
    let view = core.saves(|saves| unsaved.view(&saves.store, &restored.id))?;
    *core.challenges.restored.lock() = Some(Arc::new(restored));
    Ok(Some(view))
}

/// Opens the game of the challenge that last arrived, or begins it.
pub async fn start_challenge(core: &Core, id: String) -> Reply<Snapshot> {
    let restored = core.challenges.restored.lock().clone();
    let restored = restored.filter(|restored| restored.id == id).ok_or(Fault::PickLost)?;
    if let Some(game) = core.saves(|saves| games_of(&saves.store, &id))?.first() {
        return games::open_game(core, game.id).await;
    }
    let (challenge, mode) = (restored.challenge.clone(), Mode::Challenge { id: id.clone() });
    let (board, level) = (challenge.board.clone(), challenge.level);
    let picture = core.saves(|saves| {
        if SavedChallenge::load(&saves.store, &mode)?.is_none() {
            SavedChallenge { challenge, kept: None }.save(&mut saves.store, &id)?;
        }
        Ok(saves.store.put_picture(&restored.jpeg, Keeping::WithGames)?)
    })?;
    games::start(core, Beginning { picture, crop: Crop::default(), board, mode, level, assisted: false })
        .await
}

pub async fn challenge_of(core: &Core, game: u32) -> Reply<ChallengeView> {
    core.saves(|saves| {
        let (id, saved) = SavedChallenge::of_game(&saves.store, game)?;
        saved.view(&saves.store, &id)
    })
}

/// Puts a copy of the picture in the album, so that deleting it there leaves the challenge whole.
pub async fn keep_challenge_photo(core: &Core, game: u32) -> Reply<()> {
    let picture = core.saves(|saves| saves.game(game))?.picture;
    let jpeg = library::whole(core, &picture).await?;
    core.saves(|saves| {
        let (id, mut saved) = SavedChallenge::of_game(&saves.store, game)?;
        saved.kept = Some(saves.store.put_picture(&jpeg, Keeping::InLibrary)?);
        saved.save(&mut saves.store, &id)
    })
}
