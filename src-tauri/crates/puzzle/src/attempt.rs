use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::{Board, Game, Plan, clock::Clock};

/// Something a player does to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// Slides the line between this cell and the gap.
    Slide(usize),
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Status {
    Playing,
    Won,
    GaveUp,
}

/// A player's go at one shuffle: the game with its clock, its ending and the help that was taken.
#[derive(Clone, Debug)]
pub struct Attempt {
    game: Game,
    clock: Clock,
    status: Status,
    assisted: bool,
    plan: Option<Plan>,
}

impl Attempt {
    pub fn new(start: Board) -> Self {
        Self::resume(Game::new(start), Duration::ZERO, Status::Playing, false)
    }

    /// A saved attempt, with its clock stopped. One that had ended stays so, even if slides are missing from it.
    pub fn resume(game: Game, elapsed: Duration, status: Status, assisted: bool) -> Self {
        Self { game, clock: Clock::stopped_at(elapsed), status, assisted, plan: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn status(&self) -> Status {
        match self.status {
            Status::Playing if self.game.board().is_solved() => Status::Won,
            status => status,
        }
    }

    /// Whether a hint or the solution of this shuffle has ever been shown.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub fn elapsed(&self, now: Instant) -> Duration {
        self.clock.elapsed(now)
    }

    pub fn is_clock_running(&self) -> bool {
        self.clock.is_running()
    }

    /// Returns `false`, with nothing changed, if the action is not possible.
    #[must_use]
    pub fn act(&mut self, action: Action, now: Instant) -> bool {
        let slide = match action {
            _ if self.status() != Status::Playing => None,
            Action::Slide(cell) => self.game.slide_from(cell),
            Action::Undo => self.game.undo(),
            Action::Redo => self.game.redo(),
        };
        let Some(slide) = slide else { return false };
        if let Some(plan) = &mut self.plan {
            plan.follow(slide);
        }
        self.set_attended(true, now);
        true
    }

    /// The clock runs from the first slide to the end, and only while the player is there.
    pub fn set_attended(&mut self, attended: bool, now: Instant) {
        let begun = !(self.game.played().is_empty() && self.game.undone().is_empty());
        if attended && begun && self.status() == Status::Playing {
            self.clock.start(now);
        } else {
            self.clock.stop(now);
        }
    }

    /// Runs the clock on from at least `elapsed`, for a race, whose time passes while the player is away.
    /// Zero means that the countdown is still on.
    pub fn catch_up(&mut self, elapsed: Duration, now: Instant) {
        if self.status() == Status::Playing && !elapsed.is_zero() {
            self.clock = Clock::stopped_at(elapsed.max(self.elapsed(now)));
            self.clock.start(now);
        }
    }

    /// Ends the attempt without a win, unless it is won already.
    pub fn give_up(&mut self, now: Instant) {
        if self.status() == Status::Playing {
            (self.status, self.assisted) = (Status::GaveUp, true);
            self.clock.stop(now);
        }
    }

    /// Goes back to the same shuffle. What a player has seen of its solution cannot be unseen.
    pub fn restart(&mut self) {
        *self = Self { assisted: self.assisted, ..Self::new(self.game.start().clone()) };
    }

    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    /// Offers a plan that was made for an earlier or the present state of this game.
    pub fn offer(&mut self, made_for: &Game, mut plan: Plan) {
        let (then, now) = (made_for.played(), self.game.played());
        let shared = then.iter().zip(now).take_while(|(a, b)| a == b).count();
        then[shared..].iter().rev().for_each(|slide| plan.follow(slide.inverse()));
        now[shared..].iter().for_each(|&slide| plan.follow(slide));
        match &mut self.plan {
            Some(kept) => kept.offer(plan),
            None => self.plan = Some(plan),
        }
    }

    /// Notes that the player has seen help. An attempt that has ended stays as it was.
    pub fn mark_assisted(&mut self) {
        self.assisted |= self.status() == Status::Playing;
    }
}
