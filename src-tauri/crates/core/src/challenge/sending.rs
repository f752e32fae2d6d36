//! Making a challenge or a result card, and handing it to another app.

use std::sync::Arc;

use photoslide_challenge::{Challenge, Language, Score, Win};
use photoslide_photo::Crop;
use photoslide_puzzle::{Board, Status};
use photoslide_store::{GameId, Summary};

use super::{
    cache::CardId,
    tasks::{Card, DrawCard},
};
use crate::{
    Core, Fault, Reply, album,
    boundary::milliseconds,
    games::{score::stars, types::Setup},
    photos,
};

for_page! { Deserialize:
    /// What a challenge is made from.
    pub enum Subject {
        /// The seed keeps the board the same while the sender writes their note.
        Shuffle { setup: Setup, seed: u32 },
        /// A game's first board, with its score if it is won.
        Game(GameId),
    }
}

/// Returns the id of the card. `language` is a tag, such as `ko`, and `site` is where its code leads if not
/// to the app.
pub async fn make_challenge(
    core: &Core,
    puzzle: Subject,
    from: String,
    note: String,
    language: String,
    site: Option<String>,
) -> Reply<CardId> {
    let (from, note) = (from.trim().to_owned(), note.trim().to_owned());
    match puzzle {
        Subject::Shuffle { setup, seed } => {
            let board = Board::shuffled_at(setup.size.checked()?, setup.level, seed.into());
            let challenge = Challenge { board, level: Some(setup.level), from, note, to_beat: None };
            let jpeg = photos::cropped_jpeg(core, &setup, &Arc::default()).await?;
            draw(core, Card::Challenge { challenge, site }, jpeg, Crop::default(), &language).await
        }
        Subject::Game(game) => {
            let summary = core.saves(|saves| Ok(saves.store.summary(game)?))?;
            let (to_beat, puzzle) = (score(&summary), summary.puzzle);
            let challenge = Challenge { board: puzzle.start, level: puzzle.level, from, note, to_beat };
            let jpeg = album::whole(core, &puzzle.picture).await?;
            draw(core, Card::Challenge { challenge, site }, jpeg, puzzle.crop, &language).await
        }
    }
}

/// Returns the id of the card for a game that is won.
pub async fn make_result_card(core: &Core, game: GameId, language: String) -> Reply<CardId> {
    let (summary, challenge) =
        core.saves(|saves| Ok((saves.store.summary(game)?, saves.store.details::<Challenge>(game)?)))?;
    let win = Win {
        size: summary.puzzle.start.size(),
        stars: stars(&summary),
        score: score(&summary).ok_or(Fault::OutOfStep)?,
        to_beat: challenge.and_then(|challenge| challenge.to_beat),
    };
    let jpeg = album::whole(core, &summary.puzzle.picture).await?;
    draw(core, Card::Result(win), jpeg, summary.puzzle.crop, &language).await
}

/// Gives `false` if the player is known to have cancelled.
pub async fn share_card(core: &Core, card: CardId) -> Reply<bool> {
    let jpeg = core.challenges.card(card).ok_or(Fault::Missing)?;
    core.device.share_picture(jpeg, file_name(card)).await
}

pub async fn save_card(core: &Core, card: CardId) -> Reply<bool> {
    let jpeg = core.challenges.card(card).ok_or(Fault::Missing)?;
    core.device.save_picture(jpeg, file_name(card)).await
}

/// Each card has its own, so that saving one does not replace another.
fn file_name(card: CardId) -> String {
    format!("photoslide-{:08x}.jpg", card.0)
}

fn score(game: &Summary) -> Option<Score> {
    let score = Score { moves: game.moves.0, time_ms: milliseconds(game.elapsed), assisted: game.assisted };
    (game.status == Status::Won).then_some(score)
}

async fn draw(core: &Core, card: Card, jpeg: Vec<u8>, crop: Crop, language: &str) -> Reply<CardId> {
    let language =
        if language.split('-').next() == Some("ko") { Language::Korean } else { Language::English };
    let drawn = core.run(DrawCard { card, jpeg: jpeg.into(), crop, language }, &Arc::default()).await?;
    Ok(core.challenges.add_card(drawn.into_vec()))
}
