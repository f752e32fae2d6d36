//! Evening out two players, by starting the slower one part of the way from the shuffle to the picture.

use photoslide_puzzle::{Board, Direction, Level, Slide, Status};
use photoslide_solver::coach;
use photoslide_store::{PlayerId, Store};
use serde::{Deserialize, Serialize};

use crate::{Control, Lane, Reply, work::Task};

/// A player's pace is judged on the wins among this many of their latest games.
const RECENT_GAMES: usize = 20;
/// What a child who has won nothing yet is taken to need, beside an adult.
const CHILD_SLOWNESS: f64 = 4.0;
const FEWEST_MOVES_LEFT: usize = 2;

for_page! { Serialize, Deserialize:
    #[derive(Copy, PartialEq)]
    pub enum HeadStart {
        None,
        Small,
        Medium,
        Large,
    }
}

impl HeadStart {
    /// The share of the way that is left to go.
    fn share(self) -> f64 {
        match self {
            Self::None => 1.0,
            Self::Small => 0.7,
            Self::Medium => 0.45,
            Self::Large => 0.2,
        }
    }

    /// The one that comes nearest to a dead heat, for a player who takes `slowness` times as long as the other.
    fn for_slowness(slowness: f64) -> Self {
        let miss = |head_start: &Self| (head_start.share() * slowness).ln().abs();
        let all = [Self::None, Self::Small, Self::Medium, Self::Large];
        all.into_iter().min_by(|one, other| miss(one).total_cmp(&miss(other))).unwrap_or(Self::None)
    }
}

/// At most one of the two gets a head start.
pub fn suggest(store: &mut Store, players: [PlayerId; 2]) -> Reply<[HeadStart; 2]> {
    let slowness = match (pace(store, players[0])?, pace(store, players[1])?) {
        (Some(first), Some(second)) => first / second,
        _ => {
            let all = store.players()?;
            let is_child = |id| all.iter().any(|player| player.id == id && player.is_child);
            let [first, second] = players.map(|id| if is_child(id) { CHILD_SLOWNESS } else { 1.0 });
            first / second
        }
    };
    Ok([slowness, slowness.recip()].map(HeadStart::for_slowness))
}

/// The median of the seconds that a player took for each move of the taught method, which compares across
/// sizes and head starts. Guests have none, since they are not one person.
fn pace(store: &mut Store, player: PlayerId) -> Reply<Option<f64>> {
    if player == PlayerId::GUEST {
        return Ok(None);
    }
    let games = store.as_player(player, |store| store.history(None, RECENT_GAMES))?;
    let mut paces: Vec<_> = (games.iter().filter(|game| game.status == Status::Won))
        .filter_map(|game| Some(game.elapsed.as_secs_f64() / f64::from(game.method_moves?.0)))
        .filter(|pace| pace.is_normal())
        .collect();
    paces.sort_by(f64::total_cmp);
    Ok(paces.get(paces.len() / 2).copied())
}

/// Finds the board that a head start begins on.
#[derive(Serialize, Deserialize)]
pub struct Advance {
    pub shuffle: Board,
    pub level: Level,
    pub head_start: HeadStart,
}

impl Task for Advance {
    type Output = Board;

    fn lane(&self) -> Lane {
        Lane::Quick
    }

    /// Half of a shortest solution leaves a board that is as hard for a person as the whole. So this follows the
    /// taught method, which leaves finished rows. On a gentle shuffle that would be a detour.
    fn run(self, _: &Control) -> Reply<Board> {
        let Self { shuffle, level, head_start } = self;
        let direct = (level == Level::Gentle).then(|| straight_back(&shuffle)).flatten();
        let way = direct.unwrap_or_else(|| by_the_method(&shuffle));
        let left = ((way.len() as f64 * head_start.share()).round() as usize).max(FEWEST_MOVES_LEFT);
        let mut from_there = way.into_iter().take(left).rev();
        Ok(from_there.find(|board| board.distance() < shuffle.distance()).unwrap_or(shuffle))
    }
}

/// The boards on a way that brings a tile nearer home with every move, from the last before the picture back to `board`.
fn straight_back(board: &Board) -> Option<Vec<Board>> {
    if board.is_solved() {
        return Some(Vec::new());
    }
    let mut way = Direction::ALL.into_iter().find_map(|direction| {
        let next = moved(board, direction).filter(|next| next.distance() < board.distance())?;
        straight_back(&next)
    })?;
    way.push(board.clone());
    Some(way)
}

/// The boards on the taught method's way, from the last before the picture back to `board`.
fn by_the_method(board: &Board) -> Vec<Board> {
    let steps = coach::steps(board);
    let slides = steps.iter().flat_map(|step| step.path.slides());
    let mut moves = slides.flat_map(|slide| (0..slide.tiles).map(|_| slide.direction));
    let boards = std::iter::successors(Some(board.clone()), |board| moved(board, moves.next()?));
    let mut way: Vec<_> = boards.take_while(|board| !board.is_solved()).collect();
    way.reverse();
    way
}

fn moved(board: &Board, direction: Direction) -> Option<Board> {
    let mut next = board.clone();
    next.apply(Slide { direction, tiles: 1 }).ok().map(|()| next)
}
