//! Making a challenge or a result card, and handing it to another app.

use std::sync::Arc;

use photoslide_challenge::{Challenge, Language, Score, Win};
use photoslide_puzzle::{Board, Status};
use photoslide_store::Summary;

use super::{
    receiving::SavedChallenge,
    tasks::{Card, DrawCard},
};
use crate::{
    Core, Fault, Reply,
    boundary::milliseconds,
    games::{
        mode::Mode,
        score::stars,
        types::{Crop, Setup},
    },
    library, photos,
};

for_page! { Deserialize:
    /// What a challenge is made from.
    pub enum Puzzle {
        /// The seed keeps the board the same while the sender writes their note.
        Shuffle { setup: Setup, seed: u32 },
        /// A game's first board, with its score if it is won.
        Game(u32),
    }
}

/// Returns the id of the card. `language` is a tag, such as `ko`.
pub async fn make_challenge(
    core: &Core,
    puzzle: Puzzle,
    from: String,
    note: String,
    language: String,
) -> Reply<u32> {
    let (from, note) = (from.trim().to_owned(), note.trim().to_owned());
    match puzzle {
        Puzzle::Shuffle { setup, seed } => {
            let board = Board::shuffled_at(setup.size.checked()?, setup.level(), seed.into());
            let challenge = Challenge { board, level: Some(setup.level()), from, note, to_beat: None };
            let jpeg = photos::framed(core, &setup, &Arc::default()).await?;
            draw(core, Card::Challenge(challenge), jpeg, Crop::default(), &language).await
        }
        Puzzle::Game(game) => {
            let (saved, summary) = core.saves(|saves| Ok((saves.game(game)?, saves.store.summary(game)?)))?;
            let board = saved.attempt.game().start().clone();
            let challenge = Challenge { board, level: summary.level, from, note, to_beat: score(&summary) };
            let jpeg = library::whole(core, &saved.picture).await?;
            draw(core, Card::Challenge(challenge), jpeg, saved.crop, &language).await
        }
    }
}

/// Returns the id of the card for a game that is won.
pub async fn make_result_card(core: &Core, game: u32, language: String) -> Reply<u32> {
    let (saved, win) = core.saves(|saves| {
        let summary = saves.store.summary(game)?;
        let to_beat = SavedChallenge::load(&saves.store, &Mode::of(&summary))?
            .and_then(|saved| saved.challenge.to_beat);
        let score = score(&summary).ok_or(Fault::OutOfStep)?;
        Ok((saves.game(game)?, Win { size: summary.size, stars: stars(&summary), score, to_beat }))
    })?;
    let jpeg = library::whole(core, &saved.picture).await?;
    draw(core, Card::Result(win), jpeg, saved.crop, &language).await
}

/// Gives `false` if the player is known to have cancelled.
pub async fn share_card(core: &Core, card: u32) -> Reply<bool> {
    let jpeg = core.challenges.card(card).ok_or(Fault::Missing)?;
    core.device.share_picture(jpeg, file_name(card)).await
}

pub async fn save_card(core: &Core, card: u32) -> Reply<bool> {
    let jpeg = core.challenges.card(card).ok_or(Fault::Missing)?;
    core.device.save_picture(jpeg, file_name(card)).await
}

/// Each card has its own, so that saving one does not replace another.
fn file_name(card: u32) -> String {
    format!("photoslide-{card:08x}.jpg")
}

fn score(game: &Summary<Mode>) -> Option<Score> {
    let score = Score { moves: game.moves.0, time_ms: milliseconds(game.elapsed), assisted: game.assisted };
    (game.status == Status::Won).then_some(score)
}

async fn draw(core: &Core, card: Card, jpeg: Vec<u8>, crop: Crop, language: &str) -> Reply<u32> {
    let language =
        if language.split('-').next() == Some("ko") { Language::Korean } else { Language::English };
    let drawn = core.run(DrawCard { card, jpeg: jpeg.into(), crop, language }, &Arc::default()).await?;
    Ok(core.challenges.add_card(drawn.into_vec()))
}
