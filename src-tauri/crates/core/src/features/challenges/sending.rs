//! Making a challenge or the film of a win, and handing it to another app.

use std::sync::Arc;

use data_encoding::BASE64;
use photoslide_challenge::{Award, Challenge, Score, Win};
use photoslide_photo::Crop;
use photoslide_puzzle::{Board, Status, plain};
use photoslide_store::{GameId, PlayerId, Summary};
use serde_bytes::ByteBuf;

use super::{
    cards::{CardId, Cards},
    tasks::{DrawCard, ShootFilm},
};
use crate::{
    BoxFuture, Core, Fault, Outgoing, Reply,
    features::{
        album::{cache::Cut, pictures},
        photos,
    },
    ground::{boundary::milliseconds, command::commands, work::Performer},
    play::{
        score::{StarLimits, method_moves},
        types::Setup,
    },
};

commands! {
    make_challenge[player](puzzle: Subject, from: String, note: String, caption: Option<String>, site: Option<String>) -> CardId;
    make_film[player](game: GameId, caption: Option<String>) -> CardId;
    share_cards[player](cards: Vec<CardId>, text: Option<String>) -> bool;
    save_cards[player](cards: Vec<CardId>) -> bool;
}

pub const TASKS: &[Performer] = &[Performer::of::<DrawCard>(), Performer::of::<ShootFilm>()];

for_page! { Deserialize:
    /// What a challenge is made from.
    pub enum Subject {
        /// The seed keeps the board the same while the sender writes their note.
        Shuffle { setup: Setup, seed: u32 },
        /// A game's first board, with its score if it is won.
        Game(GameId),
        /// A game's first board, with no score.
        Gift(GameId),
    }
}

/// `caption` is a PNG in base 64, and `site` is where the code leads if not to the app.
async fn make_challenge(
    core: &Core,
    player: PlayerId,
    puzzle: Subject,
    from: String,
    note: String,
    caption: Option<String>,
    site: Option<String>,
) -> Reply<CardId> {
    let (from, note, caption) = (plain(&from), plain(&note), decoded(caption)?);
    let has_score = matches!(puzzle, Subject::Game(_));
    let (challenge, jpeg, crop, picture) = match puzzle {
        Subject::Shuffle { setup, seed } => {
            let board = Board::shuffled_at(setup.size.checked()?, setup.level, seed.into());
            let challenge =
                Challenge { board, level: Some(setup.level), from, note, to_beat: None, set: None };
            (
                challenge,
                photos::cropped_jpeg(core, player, &setup, &Arc::default()).await?,
                Crop::default(),
                setup.picture,
            )
        }
        Subject::Game(game) | Subject::Gift(game) => {
            let summary = core.read(player, |mine| mine.summary(game))?;
            let (to_beat, puzzle) = (score(&summary).filter(|_| has_score), summary.puzzle);
            let challenge =
                Challenge { board: puzzle.start, level: puzzle.level, from, note, to_beat, set: None };
            (challenge, pictures::whole(core, player, &puzzle.picture).await?, puzzle.crop, puzzle.picture)
        }
    };
    let photo = Cut { jpeg: jpeg.into(), crop, size: challenge.board.size() };
    let jpeg = core.run(DrawCard { challenge, photo, caption, site }, &Arc::default()).await?;
    Ok(core.part::<Cards>().add(player, jpeg.into_vec(), Some(picture)))
}

/// The game must be won. That of a gift is its answer, and ends in a heart. Its picture may be gone, as a race's is once its room has closed.
async fn make_film(core: &Core, player: PlayerId, game: GameId, caption: Option<String>) -> Reply<CardId> {
    let (summary, attempt) =
        core.play(player, |play| Ok((play.mine().summary(game)?, play.game(game)?.attempt)))?;
    if summary.status != Status::Won {
        return Err(Fault::OutOfStep);
    }
    let start = summary.puzzle.start.clone();
    let stars = |limits: StarLimits| Award::Stars(limits.stars(summary.moves, summary.assisted));
    let award = match StarLimits::of(&summary) {
        Some(limits) => stars(limits),
        None if summary.puzzle.mode.is_gift() => Award::Heart,
        None => stars(StarLimits::for_method(method_moves(core, &start).await?)),
    };
    let photo = match pictures::whole(core, player, &summary.puzzle.picture).await {
        Ok(jpeg) => Some(Cut { jpeg: jpeg.into(), crop: summary.puzzle.crop, size: start.size() }),
        Err(Fault::Missing | Fault::PictureMissing) => None,
        Err(fault) => return Err(fault),
    };
    let win = Win { taps: start.taps(attempt.game().played()), start, award };
    let gif = core.run(ShootFilm { win, photo, caption: decoded(caption)? }, &Arc::default()).await?;
    Ok(core.part::<Cards>().add(player, gif.into_vec(), None))
}

/// `text` goes with them where it can. Gives `false` if the player is known to have cancelled.
async fn share_cards(core: &Core, player: PlayerId, cards: Vec<CardId>, text: Option<String>) -> Reply<bool> {
    hand_over(core, player, &cards, |files| core.device.share_pictures(files, text)).await
}

async fn save_cards(core: &Core, player: PlayerId, cards: Vec<CardId>) -> Reply<bool> {
    hand_over(core, player, &cards, |files| core.device.save_pictures(files)).await
}

async fn hand_over(
    core: &Core,
    player: PlayerId,
    ids: &[CardId],
    send: impl FnOnce(Vec<Outgoing>) -> BoxFuture<Reply<bool>>,
) -> Reply<bool> {
    let cards: Option<Vec<_>> = ids.iter().map(|&id| core.part::<Cards>().get(player, id)).collect();
    let cards = cards.filter(|cards| !cards.is_empty()).ok_or(Fault::Missing)?;
    let (files, pictures): (_, Vec<_>) = cards.into_iter().map(|card| (card.file, card.picture)).unzip();
    let is_sent = send(files).await?;
    if is_sent {
        let noting = core.transact(|tx| Ok(pictures.iter().flatten().try_for_each(|id| tx.set_sent(id))?));
        core.log.tolerate("noting what was sent", noting);
    }
    Ok(is_sent)
}

fn score(game: &Summary) -> Option<Score> {
    let score = Score { moves: game.moves.0, time_ms: milliseconds(game.elapsed), assisted: game.assisted };
    (game.status == Status::Won).then_some(score)
}

pub fn decoded(caption: Option<String>) -> Reply<Option<ByteBuf>> {
    let png = caption.map(|caption| BASE64.decode(caption.as_bytes())).transpose();
    Ok(png.map_err(|_| Fault::NotAPicture)?.map(ByteBuf::from))
}
