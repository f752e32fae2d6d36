//! The album's sets, and where a player is in them.

use photoslide_puzzle::Status;
use photoslide_store::{Belongings, Difficulty, GameId, PictureId, PlayerId, Set, SetId, SetKind, Summary};

use super::secrets::is_veiled;
use crate::{Core, Reply};

for_page! { Serialize:
    pub struct SetView {
        id: SetId,
        kind: SetKind,
        /// Empty until a player names it.
        name: String,
        /// Empty unless it was received from someone who gave their name.
        sender: String,
        /// The parts of a received set that have not come, from 1. They count in the total.
        missing: Vec<u32>,
        /// How many of its pictures have gone to someone.
        sent: usize,
        /// The earliest and the latest day on which its photos were taken, if any tells.
        first_day: Option<String>,
        last_day: Option<String>,
        /// Milliseconds since 1970, or 0 for a set that is worked out.
        made_at: f64,
        /// Its first picture that is no secret.
        cover: Option<PictureId>,
        solved: usize,
        total: usize,
    }

    pub struct SetPicture {
        id: PictureId,
        /// From 1. In a received set it is the part.
        number: u32,
        /// False for a picture that is built in or was sent.
        own: bool,
        solved: bool,
        /// That of a picture that was sent is its note, once it is no secret. This and the sender may be empty.
        caption: String,
        sender: String,
        taken_on: Option<String>,
        /// When it came from someone. This and the next are in milliseconds since 1970.
        came_at: Option<f64>,
        /// When it last went to someone.
        sent_at: Option<f64>,
        /// The picture is still a secret.
        veiled: bool,
        /// For a picture that was sent, the game to open: a win, if it has one.
        game: Option<GameId>,
    }

    pub struct SetContents {
        set: SetView,
        pictures: Vec<SetPicture>,
        /// What the player last played it at.
        difficulty: Option<Difficulty>,
        /// Null once it has been played through.
        next: Option<PictureId>,
    }

    /// Where a game stands in its set.
    pub struct SetPlace {
        set: SetView,
        /// From 1.
        number: u32,
        /// Null if all of it that has come is solved with this win.
        next: Option<PictureId>,
    }

    /// The set that the player goes on with.
    pub struct SetInHand {
        set: SetView,
        /// The picture that comes next, and its place from 1.
        picture: PictureId,
        number: usize,
        difficulty: Difficulty,
        /// Its unfinished game, if it has one.
        game: Option<GameId>,
        /// Whether nothing else has been played since.
        is_latest: bool,
    }
}

pub async fn sets(core: &Core, player: PlayerId) -> Reply<Vec<SetView>> {
    core.read(player, |mine| mine.sets()?.iter().map(|set| SetView::of(mine, set)).collect::<Reply<_>>())
}

/// Gives `None` for a set that is gone.
pub async fn read_set(core: &Core, player: PlayerId, set: SetId) -> Reply<Option<SetContents>> {
    core.saves(|saves| {
        let (mine, mut pictures) = (saves.of(player), Vec::new());
        let (Some(set), hand) = (mine.set(set)?, mine.hand(set)?) else { return Ok(None) };
        for member in &set.members {
            let (game, veiled) = gift(mine, &set, &member.picture)?;
            pictures.push(SetPicture {
                id: member.picture.clone(),
                number: member.number,
                own: matches!(set.kind, SetKind::Own | SetKind::Loose),
                solved: member.is_solved(),
                caption: match &game {
                    Some(_) if veiled => String::new(),
                    Some(game) => game.puzzle.message.note.clone(),
                    None => saves.caption(&member.picture)?,
                },
                sender: saves.sender(&member.picture)?,
                taken_on: member.taken_on.map(|day| day.to_string()),
                came_at: member.came_at.map(|at| at as f64),
                sent_at: member.sent_at.map(|at| at as f64),
                veiled,
                game: game.map(|game| game.id),
            });
        }
        let next = set.next(hand.as_ref()).filter(|_| set.id != SetId::SENT).cloned();
        let difficulty = hand.map(|hand| hand.difficulty).filter(|_| set.kind != SetKind::Received);
        Ok(Some(SetContents { set: SetView::of(mine, &set)?, pictures, difficulty, next }))
    })
}

pub async fn set_with(core: &Core, player: PlayerId, picture: PictureId) -> Reply<Option<SetId>> {
    core.read(player, |mine| mine.set_with(&picture))
}

/// For a picture that was sent, its game and whether it is still a secret.
fn gift(mine: Belongings, set: &Set, picture: &PictureId) -> Reply<(Option<Summary>, bool)> {
    let was_sent = matches!(set.kind, SetKind::Received | SetKind::Sent);
    let games = if was_sent { mine.games_of_gift(picture)? } else { Vec::new() };
    let is_its_win = |game: &&Summary| game.status == Status::Won && game.puzzle.mode.challenge().is_some();
    let Some(game) = games.iter().find(is_its_win).or(games.first()) else { return Ok((None, false)) };
    Ok((Some(game.clone()), is_veiled(game, mine)?))
}

impl SetView {
    pub fn of(mine: Belongings, set: &Set) -> Reply<Self> {
        let (days, mut cover) = (set.members.iter().filter_map(|member| member.taken_on), None);
        for member in &set.members {
            if let (_, false) = gift(mine, set, &member.picture)? {
                cover = Some(member.picture.clone());
                break;
            }
        }
        Ok(Self {
            id: set.id,
            kind: set.kind,
            name: set.name.clone(),
            sender: set.sender.clone(),
            missing: set.missing.clone(),
            sent: set.members.iter().filter(|member| member.sent_at.is_some()).count(),
            first_day: days.clone().min().map(|day| day.to_string()),
            last_day: days.max().map(|day| day.to_string()),
            made_at: set.made_at as f64,
            cover,
            solved: set.members.iter().filter(|member| member.is_solved()).count(),
            total: set.members.len() + set.missing.len(),
        })
    }
}

impl SetPlace {
    /// `None` unless the game was begun or came in a set that still has its picture.
    pub fn of(mine: Belongings, game: &Summary) -> Reply<Option<Self>> {
        let picture = &game.puzzle.picture;
        let set = match game.puzzle.in_set {
            Some(set) => mine.set(set)?,
            None if game.puzzle.mode.is_gift() => mine.received_with(picture)?,
            None => None,
        };
        let Some(set) = set else { return Ok(None) };
        let (Some(place), hand) = (set.place_of(picture), mine.hand(set.id)?) else { return Ok(None) };
        let next = set.after(picture, hand.as_ref());
        Ok(Some(Self {
            set: SetView::of(mine, &set)?,
            number: set.members[place].number,
            next: next.cloned(),
        }))
    }
}

impl SetInHand {
    /// `latest` is the game that the player played last.
    pub fn of(mine: Belongings, latest: Option<&Summary>) -> Reply<Option<Self>> {
        let Some(hand) = mine.latest_hand()? else { return Ok(None) };
        let Some(set) = mine.set(hand.set)? else { return Ok(None) };
        let Some(picture) = set.next(Some(&hand)) else { return Ok(None) };
        Ok(Some(Self {
            set: SetView::of(mine, &set)?,
            picture: picture.clone(),
            number: set.place_of(picture).unwrap_or_default() + 1,
            difficulty: hand.difficulty,
            game: mine.game_in_set(set.id, picture, hand.difficulty)?.map(|game| game.id),
            is_latest: latest
                .is_none_or(|game| game.puzzle.in_set == Some(set.id) || game.played_at < hand.taken_at),
        }))
    }
}
