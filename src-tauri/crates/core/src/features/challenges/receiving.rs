//! A card that came, from its picture to its game.

use photoslide_challenge::Challenge;
use photoslide_photo::Crop;
use photoslide_puzzle::{Level, Status};
use photoslide_store::{
    Belongings, ChallengeId, GameId, Kept, Message, Mode, Part, PictureId, PlayerId, Puzzle, ScoreToBeat,
    Store, Summary, Tx,
};

use crate::{Core, Fault, Reply, features::album::copies, ground::boundary::milliseconds, play::types::Size};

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
        let id = puzzle.mode.challenge().ok_or(Fault::Missing)?;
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
    let mode = if to_beat.is_some() { Mode::Challenge { id } } else { Mode::Gift { id } };
    let puzzle = Puzzle::new(picture, Crop::default(), board, mode, level);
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

/// What a gift's card says of its set.
pub fn part_of(challenge: &Challenge) -> Option<Part> {
    challenge.set.as_ref().filter(|_| challenge.to_beat.is_none()).map(|set| Part {
        origin: set.id.to_string(),
        name: set.name.clone(),
        sender: challenge.from.clone(),
        number: set.part,
        parts: set.parts,
    })
}

/// Makes a card the player's: its picture, a game that waits, and its place in its set. Returns the game, and whether
/// the card was new to them. A part that they have stays as it is, even if it comes again on another board.
pub fn take(
    tx: &mut Tx,
    player: PlayerId,
    id: ChallengeId,
    challenge: Challenge,
    jpeg: &[u8],
) -> Reply<(GameId, bool)> {
    let (mine, part) = (tx.of(player), part_of(&challenge));
    let known = match part.as_ref().map_or(Ok(None), |part| mine.picture_of_part(part))? {
        Some(picture) => mine.games_of_gift(&picture)?.into_iter().next(),
        None => None,
    };
    let is_whole = |game: &&Summary| mine.picture(&game.puzzle.picture).is_ok();
    if let Some(game) = known.as_ref().filter(is_whole) {
        return Ok((game.id, false));
    }
    let earlier = games_of(mine, &Mode::Challenge { id: id.clone() })?.into_iter().next();
    if let Some(game) = earlier.as_ref().filter(is_whole).filter(|_| part.is_none()) {
        return Ok((game.id, false));
    }
    let picture = copies::offer(tx, &id, jpeg)?;
    tx.give(&picture, player)?;
    part.map_or(Ok(()), |part| tx.add_part(player, part, picture.clone()))?;
    let puzzle = puzzle_of(id, challenge, picture);
    Ok((earlier.map_or_else(|| tx.add_game(player, &puzzle, Kept::AtOnce), |game| Ok(game.id))?, true))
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
        let id = puzzle.mode.challenge().ok_or(Fault::OutOfStep)?;
        copies::keep(tx, &id, &tx.of(player).picture(&puzzle.picture)?)
    })
}
