//! Playing a set in order, at one difficulty.

use photoslide_puzzle::Status;
use photoslide_store::{Difficulty, GameId, Kept, Mode, PictureId, PlayerId, Puzzle, SetId, SetKind};

use crate::{
    Core, Fault, Reply,
    features::{album::framing, games},
    play::score::method_moves,
};

/// Takes a set in hand, and goes on with a picture's game or begins one. With no `picture` it is the next, or the
/// first again of a set that has been played through. It starts even on a damaged picture, so that none stops a set.
/// A gift is played on the board that it came with.
pub async fn play_set(
    core: &Core,
    player: PlayerId,
    set: SetId,
    picture: Option<PictureId>,
    difficulty: Option<Difficulty>,
) -> Reply<GameId> {
    let (set, hand, settings) = core.saves(|saves| {
        let mine = saves.of(player);
        let found = match set {
            SetId::SENT => picture.as_ref().map(|picture| mine.gift_with(picture)).transpose()?,
            _ => mine.set(set)?,
        };
        let set = found.ok_or(Fault::Missing)?;
        let hand = mine.hand(set.id)?;
        Ok((set, hand, mine.settings()?))
    })?;
    let chosen = picture.as_ref().or(set.next(hand.as_ref()));
    let (anew, picture) = (chosen.is_none(), chosen.unwrap_or(&set.members[0].picture));
    set.place_of(picture).ok_or(Fault::Missing)?;
    let usual = Difficulty { side: settings.side as u8, level: settings.level };
    let difficulty = difficulty.or(hand.map(|hand| hand.difficulty)).unwrap_or(usual);

    if matches!(set.kind, SetKind::Received | SetKind::Sent) {
        return core.play(player, |play| {
            play.begin(|tx| {
                let game = tx.of(player).games_of_gift(picture)?.into_iter().next();
                let game =
                    game.filter(|game| game.puzzle.mode.challenge().is_some()).ok_or(Fault::Missing)?;
                if set.kind == SetKind::Received {
                    tx.take_in_hand(player, &set, picture.clone(), usual, anew)?;
                }
                Ok(if game.status == Status::Playing { game.id } else { tx.add_attempt(player, &game)? })
            })
        });
    }

    let (size, crop) = framing::board_for(core, picture, difficulty.side).await?;
    let start = games::shuffle(core, player, size, difficulty.level)?;
    let puzzle = Puzzle {
        in_set: Some(set.id),
        method_moves: Some(method_moves(core, &start).await?),
        ..Puzzle::new(picture.clone(), crop, start, Mode::Free, Some(difficulty.level))
    };
    core.play(player, |play| {
        play.begin(|tx| {
            tx.take_in_hand(player, &set, picture.clone(), difficulty, anew)?;
            match tx.of(player).game_in_set(set.id, picture, difficulty)? {
                Some(game) => Ok(game.id),
                None => Ok(tx.add_game(player, &puzzle, Kept::OncePlayed)?),
            }
        })
    })
}
