//! What the home screen lists.

use std::collections::HashSet;

use photoslide_puzzle::Level;
use photoslide_store::{GameId, Mode, PictureId, Store};

use super::{built_in, choice};
use crate::{
    Reply,
    games::{snapshot::is_veiled, types::Size},
    journey::NextStep,
};

for_page! { Serialize:
    pub struct Unfinished {
        id: GameId,
        picture: PictureId,
        picture_missing: bool,
        /// The picture is still a secret.
        veiled: bool,
        size: Size,
        mode: Mode,
        level: Option<Level>,
        moves: u32,
        placed: u8,
    }

    pub struct AlbumEntry {
        pub id: PictureId,
        /// False for a built-in picture.
        pub own: bool,
        pub solved: bool,
    }

    /// A picture that came from someone else and is not in the album.
    pub struct SentPicture {
        id: PictureId,
        veiled: bool,
    }

    pub struct Home {
        /// Last played first.
        unfinished: Vec<Unfinished>,
        /// The player's own pictures, newest first, then the built-in ones.
        album: Vec<AlbumEntry>,
        sent: Vec<SentPicture>,
        /// Whether the first of the unfinished games is the last that was played at all.
        is_in_mid_game: bool,
        next: NextStep,
    }
}

/// The player's own pictures, newest first, then the built-in ones.
pub fn entries(store: &Store) -> Reply<Vec<AlbumEntry>> {
    let ids = store.album()?.into_iter().map(|id| (id, true)).chain(built_in().map(|id| (id, false)));
    ids.map(|(id, own)| Ok(AlbumEntry { solved: store.is_picture_solved(&id)?, own, id })).collect()
}

impl Home {
    /// The room's picture is left out, since it goes with the room.
    pub fn read(store: &Store, in_room: Option<PictureId>) -> Reply<Self> {
        let album = entries(store)?;
        let in_album: HashSet<_> = album.iter().map(|entry| &entry.id).collect();
        let mut unfinished = Vec::new();
        let (mut games, ended) = (store.unfinished_games()?, store.history(None, 1)?);
        games.retain(|game| !game.puzzle.mode.rules().in_match);
        let is_in_mid_game =
            games.first().map(|game| game.played_at) > ended.first().and_then(|game| game.ended_at);
        for summary in games {
            let (saved, veiled) = (store.game(summary.id)?, is_veiled(&summary, store)?);
            let (puzzle, game) = (saved.puzzle, saved.attempt.game());
            unfinished.push(Unfinished {
                id: saved.id,
                picture_missing: !in_album.contains(&puzzle.picture)
                    && store.picture(&puzzle.picture).is_err(),
                picture: puzzle.picture,
                veiled,
                size: puzzle.start.size().into(),
                mode: puzzle.mode,
                level: puzzle.level,
                moves: game.moves().0,
                placed: game.board().placed(),
            });
        }
        let mut sent = Vec::new();
        for (id, game) in store.sent_pictures()?.into_iter().filter(|(id, _)| Some(id) != in_room.as_ref()) {
            let veiled = store.summary(game).map_or(Ok(false), |game| is_veiled(&game, store))?;
            sent.push(SentPicture { id, veiled });
        }
        let next = NextStep::read(store, choice::next(store, &album, Vec::new(), 0)?)?;
        Ok(Self { unfinished, is_in_mid_game, next, album, sent })
    }
}
