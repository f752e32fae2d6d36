//! Chooses the technique that a board calls for, and works out its moves.

use photoslide_puzzle::{Board, Path};

use super::{
    Kind, Step,
    route::{Position, Router},
};
use crate::{
    Goal,
    area::{Area, find, is_home},
};

/// The next step toward a goal that is not yet reached.
pub fn next(board: &Board, area: Area, goal: Goal) -> Step {
    let mut router = Router::new(area);
    let mut line = area.cells(goal);
    let inward = match goal {
        Goal::Row(_) => area.size.columns(),
        Goal::Column(_) => 1,
        Goal::Finish => return last_corner(board, &router, &line),
    };
    // In the last two rows it is the lower tile that people park, in the upper one's place.
    if inward == 1 && line.len() == 2 {
        line.reverse();
    }
    let (singles, &[inner, corner]) = line.split_last_chunk().expect("an area is at least 2x2");
    for &home in singles {
        if !is_home(board, home) {
            let path = path(board, &router.carry(board.gap(), find(board, home), home));
            return Step { kind: Kind::Bring, goal, tile: tile_of(home), cell: home, path };
        }
        router.lock(home);
    }
    LastTwo { board, goal, inner, corner, inward }.next(router)
}

fn last_corner(board: &Board, router: &Router, homes: &[usize]) -> Step {
    // Two tiles and the gap fix the third.
    let (homes, last) = ([homes[0], homes[1]], board.size().cells() - 1);
    let start = Position { gap: board.gap(), tiles: homes.map(|home| find(board, home)) };
    let route = router.route(start, |_| true, |at| at.tiles == homes && at.gap == last);
    // The step is named for the tile that goes home last.
    let cell = route[route.len() - 2].gap;
    let path = path(board, &route);
    Step { kind: Kind::Corner, goal: Goal::Finish, tile: tile_of(cell), cell, path }
}

/// The end of a line. Its last tile but one belongs in `inner`, and its last in `corner`. Adding `inward`
/// to a cell gives its neighbour in the next line.
struct LastTwo<'a> {
    board: &'a Board,
    goal: Goal,
    inner: usize,
    corner: usize,
    inward: usize,
}

impl LastTwo<'_> {
    fn next(&self, mut router: Router) -> Step {
        let Self { board, inner, corner, .. } = *self;
        let beside = corner + self.inward;
        let start = Position { gap: board.gap(), tiles: [find(board, inner), find(board, corner)] };
        let is_half_turned = |at: Position<2>| at.tiles == [inner, beside] && at.gap == corner;
        if start.tiles == [corner, beside] || is_half_turned(start) {
            let is_turning = |at: Position<2>| {
                at.tiles == [corner, beside] || at.tiles == [inner, corner] || is_half_turned(at)
            };
            let route = router.route(start, is_turning, |at| at.tiles == [inner, corner]);
            self.step(Kind::Turn, &route, corner)
        } else if self.is_parked(start) {
            router.lock(corner);
            self.step(Kind::Beside, &router.carry(start.gap, start.tiles[1], beside), beside)
        } else {
            self.park(&router, start)
        }
    }

    /// With the corner filled, `inner` is a dead end. The last tile is trapped if it is in there, or if the
    /// gap is and can only get out by pulling that tile in.
    fn is_parked(&self, at: Position<2>) -> bool {
        let [first, last] = at.tiles;
        let is_trapped = last == self.inner || (at.gap == self.inner && last == self.inner + self.inward);
        first == self.corner && !is_trapped
    }

    /// Freeing a trapped tile takes the parked one out of the corner again. If the coach then simply said
    /// to park it, the two steps would undo each other for ever. So both are one route, the shortest that
    /// parks without trapping. Its first part is called freeing, for as long as it moves the last tile and
    /// is longer than parking without a thought for that tile.
    ///
    /// A search over both tiles is slow on a large board, so it starts once the first is in the 2x3 cells
    /// by the corner, and keeps it there.
    fn park(&self, router: &Router, start: Position<2>) -> Step {
        let is_near = |cell: usize| {
            (0..3).any(|depth| [self.inner, self.corner].iter().any(|end| cell == end + depth * self.inward))
        };
        let careless = |at: Position<2>| router.carry(at.gap, at.tiles[0], self.corner);
        let mut approach = vec![start];
        let mut at = start;
        for next in &careless(start)[1..] {
            if !is_near(at.tiles[0]) {
                at = at.after(next.gap);
                approach.push(at);
            }
        }
        let safe = router.route(at, |at| is_near(at.tiles[0]), |at| self.is_parked(at));
        let freed = (1..safe.len()).rfind(|&index| {
            let (before, after) = (safe[index - 1], safe[index]);
            before.tiles[1] != after.tiles[1] && safe[index - 1..].len() > careless(before).len()
        });
        match freed {
            None => self.step(Kind::Park, &[&approach[..], &safe[1..]].concat(), self.corner),
            Some(_) if approach.len() > 1 => self.step(Kind::Near, &approach, at.tiles[0]),
            Some(index) => self.step(Kind::Free, &safe[..=index], safe[index].tiles[1]),
        }
    }

    fn step<const N: usize>(&self, kind: Kind, route: &[Position<N>], cell: usize) -> Step {
        let tile = match kind {
            Kind::Park | Kind::Near => tile_of(self.inner),
            _ => tile_of(self.corner),
        };
        Step { kind, goal: self.goal, tile, cell, path: path(self.board, route) }
    }
}

fn tile_of(home: usize) -> u8 {
    home as u8 + 1
}

fn path<const N: usize>(board: &Board, route: &[Position<N>]) -> Path {
    let mut board = board.clone();
    route[1..].iter().filter_map(|at| board.slide_from(at.gap)).collect()
}
