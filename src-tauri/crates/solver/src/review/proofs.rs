//! The exact distances of a run of 4x4 boards, each a slide from the last.
//!
//! Every board has a lower and an upper bound. A board that is one move from another is no more than a move
//! nearer or further, so a search that tightens one board's bounds tightens its neighbours' too. The cheapest
//! search that is still open always goes next, and most boards are settled before their dearest one is due.

use std::{collections::HashMap, sync::atomic::AtomicBool};

use photoslide_puzzle::{Board, Moves, Slide};

use super::distances::{Distance, quick_solution};
use crate::{
    Budget,
    meter::Meter,
    proof::{Prover, Reach},
    task::Task,
};

/// Enough for a run of all but the very hardest boards, which no shuffle comes near.
const WORK: u64 = 100_000_000;
/// More than any 4x4 board needs.
const NO_SOLUTION_YET: u32 = 1000;

struct Bounds {
    task: Task,
    /// The lower bound before any search. A search costs more the further `least` is above it.
    guess: u32,
    least: u32,
    most: u32,
    /// Those that are one move away.
    neighbours: Vec<usize>,
}

/// Every board that the run passes through, in mid-slide too, and each only once.
#[derive(Default)]
struct Map {
    bounds: Vec<Bounds>,
    places: HashMap<Board, usize>,
}

/// `slides` begins with the one that leaves the first board.
pub fn prove(boards: &[Board], slides: &[Slide], threads: usize, cancel: &AtomicBool) -> Vec<Distance> {
    prove_within(WORK, boards, slides, threads, cancel)
}

fn prove_within(
    work: u64,
    boards: &[Board],
    slides: &[Slide],
    threads: usize,
    cancel: &AtomicBool,
) -> Vec<Distance> {
    let mut map = Map::default();
    let wanted: Vec<_> = boards.iter().map(|board| map.place_of(board)).collect();
    for (board, &slide) in boards.iter().zip(slides).take(boards.len() - 1) {
        map.add_slide(board.clone(), slide);
    }
    let (mut reach, mut meter) = (Reach::new(threads), Meter::new(Budget::Work(work), cancel));
    while let Some(place) = map.cheapest_open(&wanted) {
        let bounds = &mut map.bounds[place];
        match reach.is_solved_in(&bounds.task, bounds.least, &mut meter) {
            Some(true) => bounds.most = bounds.least,
            Some(false) => bounds.least += 2,
            None => break,
        }
        map.spread_from(place);
    }
    // Whatever the work did not reach gets an estimate.
    for (board, &place) in boards.iter().zip(&wanted) {
        let bounds = &mut map.bounds[place];
        if bounds.least < bounds.most {
            bounds.most = bounds.most.min(quick_solution(board, cancel).0);
            map.spread_from(place);
        }
    }
    let found = wanted.iter().map(|&place| &map.bounds[place]);
    found.map(|bounds| Distance { moves: Moves(bounds.most), exact: bounds.least == bounds.most }).collect()
}

impl Map {
    fn place_of(&mut self, board: &Board) -> usize {
        *self.places.entry(board.clone()).or_insert_with(|| {
            let task = Task::new(board);
            let guess = Prover::new(&task).lower_bound;
            let most = NO_SOLUTION_YET;
            self.bounds.push(Bounds { task, guess, least: guess, most, neighbours: Vec::new() });
            self.bounds.len() - 1
        })
    }

    fn add_slide(&mut self, mut board: Board, slide: Slide) {
        for _ in 0..slide.tiles {
            let before = self.place_of(&board);
            board.apply(Slide { tiles: 1, ..slide }).expect("a game's slides fit");
            let after = self.place_of(&board);
            self.bounds[before].neighbours.push(after);
            self.bounds[after].neighbours.push(before);
        }
    }

    /// Among equals the nearest goes first, since its solution also serves the boards above it.
    fn cheapest_open(&self, wanted: &[usize]) -> Option<usize> {
        let open = wanted.iter().copied().filter(|&place| self.bounds[place].least < self.bounds[place].most);
        open.min_by_key(|&place| {
            let Bounds { least, guess, .. } = self.bounds[place];
            (least - guess, least)
        })
    }

    fn spread_from(&mut self, place: usize) {
        let mut changed = vec![place];
        while let Some(place) = changed.pop() {
            let Bounds { least, most, .. } = self.bounds[place];
            for next in self.bounds[place].neighbours.clone() {
                let neighbour = &mut self.bounds[next];
                if neighbour.least + 1 < least || neighbour.most > most + 1 {
                    neighbour.least = neighbour.least.max(least.saturating_sub(1));
                    neighbour.most = neighbour.most.min(most + 1);
                    changed.push(next);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Korf's first random instance, whose published shortest solution has 57 moves, turned half round so
    /// that its gap belongs at the bottom right.
    const KORF_1: &str = "13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2";

    #[test]
    fn a_board_that_the_work_does_not_reach_gets_an_estimate_that_is_called_one() {
        let (boards, cancel) = ([KORF_1.parse().unwrap()], AtomicBool::new(false));
        for threads in [1, 3] {
            let [proven, hurried] =
                [WORK, 10].map(|work| prove_within(work, &boards, &[], threads, &cancel)[0]);
            assert_eq!(proven, Distance { moves: Moves(57), exact: true });
            assert!(!hurried.exact && (57..70).contains(&hurried.moves.0), "{hurried:?}");
        }
    }
}
