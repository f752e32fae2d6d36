//! A challenge that came, from its picture to its game.

use photoslide_challenge::Challenge;
use photoslide_photo::Crop;
use photoslide_puzzle::{Level, Status};
use photoslide_store::{
    Belongings, ChallengeId, GameId, Kept, Message, Mode, PictureId, PlayerId, Puzzle, ScoreToBeat, Store,
    Summary,
};

use crate::{
    Core, Fault, Reply,
    features::album::copies,
    ground::boundary::milliseconds,
    play::{score::method_moves, types::Size},
};

for_page! { Serialize:
    pub struct ChallengeView {
        id: ChallengeId,
        /// May be empty.
        from: String,
        size: Size,
        level: Option<Level>,
        to_beat: Option<ScoreToBeat>,
        /// Whether the game that was asked about has beaten that score.
        has_beaten: bool,
        has_note: bool,
        /// Set once the challenge has been won or given up.
        note: Option<String>,
        /// How its game stands, if it has one.
        status: Option<Status>,
        /// Whether its picture is in the album.
        kept: bool,
    }
}

impl ChallengeView {
    pub fn before_play(
        store: &Store,
        player: PlayerId,
        id: ChallengeId,
        challenge: Challenge,
    ) -> Reply<Self> {
        // The view tells nothing of the picture.
        Self::of(store, player, puzzle_of(id, challenge, PictureId(String::new())))
    }

    fn of(store: &Store, player: PlayerId, puzzle: Puzzle) -> Reply<Self> {
        let (mine, Message { from, note, to_beat }) = (store.of(player), puzzle.message);
        let games = games_of(mine, &puzzle.mode)?;
        let Mode::Challenge { id } = puzzle.mode else { return Err(Fault::Missing) };
        let mut has_ended = false;
        for game in &games {
            has_ended |=
                game.status != Status::Playing || game.is_from_later_board || mine.has_solved(game)?;
        }
        Ok(Self {
            kept: copies::is_kept(store, &id)?,
            id,
            from,
            size: puzzle.start.size().into(),
            level: puzzle.level,
            to_beat,
            has_beaten: false,
            has_note: !note.is_empty(),
            note: has_ended.then_some(note),
            status: games.first().map(|game| game.status),
        })
    }
}

fn puzzle_of(
    id: ChallengeId,
    Challenge { board, level, from, note, to_beat, .. }: Challenge,
    picture: PictureId,
) -> Puzzle {
    let to_beat = to_beat.map(|score| ScoreToBeat {
        moves: score.moves,
        time_ms: score.time_ms,
        assisted: score.assisted,
    });
    let puzzle = Puzzle::new(picture, Crop::default(), board, Mode::Challenge { id }, level);
    Puzzle { message: Message { from, note, to_beat }, ..puzzle }
}

/// A challenge has more than one game once it is played again. One that goes on comes first, and then a win.
fn games_of(mine: Belongings, mode: &Mode) -> Reply<Vec<Summary>> {
    let mut games = mine.games_in(mode)?;
    games.sort_by_key(|game| (game.status != Status::Playing, game.status != Status::Won));
    Ok(games)
}

/// Moves decide, and then time. A win with help beats none without, and one from part of the way beats none at all.
fn beats(game: &Summary, theirs: ScoreToBeat) -> bool {
    game.status == Status::Won
        && !game.is_from_later_board
        && (theirs.assisted || !game.assisted)
        && (game.moves.0, milliseconds(game.elapsed)) < (theirs.moves, theirs.time_ms)
}

/// Gives the player's game at this challenge, or begins it. Either way its picture is theirs from now on.
pub async fn start(
    core: &Core,
    player: PlayerId,
    id: ChallengeId,
    challenge: Challenge,
    jpeg: &[u8],
) -> Reply<GameId> {
    let method_moves = Some(method_moves(core, &challenge.board).await?);
    core.play(player, |play| {
        play.begin(|tx| {
            let earlier = games_of(tx.of(player), &Mode::Challenge { id: id.clone() })?.into_iter().next();
            if let Some(game) =
                earlier.as_ref().filter(|game| tx.of(player).picture(&game.puzzle.picture).is_ok())
            {
                return Ok(game.id);
            }
            let picture = copies::offer(tx, &id, jpeg)?;
            tx.give(&picture, player)?;
            let puzzle = Puzzle { method_moves, ..puzzle_of(id, challenge, picture) };
            Ok(earlier.map_or_else(|| tx.add_game(player, &puzzle, Kept::AtOnce), |game| Ok(game.id))?)
        })
    })
}

pub async fn challenge_of(core: &Core, player: PlayerId, game: GameId) -> Reply<ChallengeView> {
    core.saves(|saves| {
        let game = saves.of(player).summary(game)?;
        let has_beaten = game.puzzle.message.to_beat.is_some_and(|theirs| beats(&game, theirs));
        Ok(ChallengeView { has_beaten, ..ChallengeView::of(saves, player, game.puzzle)? })
    })
}

/// Moves the picture into the album, so that there is still only one of it.
pub async fn keep_challenge_photo(core: &Core, player: PlayerId, game: GameId) -> Reply<()> {
    core.transact(|tx| {
        let puzzle = tx.of(player).summary(game)?.puzzle;
        let Mode::Challenge { id } = &puzzle.mode else { return Err(Fault::OutOfStep) };
        copies::keep(tx, id, &tx.of(player).picture(&puzzle.picture)?)
    })
}
