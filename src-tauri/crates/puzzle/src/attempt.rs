use std::time::Duration;

use web_time::Instant;

use crate::{Board, Game, Plan, clock::Clock};

/// Something a player does to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Slides the line between this cell and the gap.
    Slide(usize),
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    gave_up: bool,
    assisted: bool,
    plan: Option<Plan>,
}

impl Attempt {
    pub fn new(start: Board) -> Self {
        Self::resume(Game::new(start), Duration::ZERO, false, false)
    }

    /// A saved attempt, with its clock stopped.
    pub fn resume(game: Game, elapsed: Duration, gave_up: bool, assisted: bool) -> Self {
        Self { game, clock: Clock::stopped_at(elapsed), gave_up, assisted, plan: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn status(&self) -> Status {
        match (self.gave_up, self.game.board().is_solved()) {
            (true, _) => Status::GaveUp,
            (false, true) => Status::Won,
            (false, false) => Status::Playing,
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
            (self.gave_up, self.assisted) = (true, true);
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

    /// Notes that the player has seen help.
    pub fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// Shows the plan to the player, which makes the shuffle an assisted one.
    pub fn take_hint(&mut self) -> Option<&Plan> {
        let plan = self.plan.as_ref().filter(|_| self.status() == Status::Playing)?;
        self.assisted = true;
        Some(plan)
    }
}
