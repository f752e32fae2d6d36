//! What the one writer holds: the store, the games on screen, and the player's time in a room.

use std::sync::Arc;

use photoslide_puzzle::Attempt;
use photoslide_store::{GameId, InUse, SavedGame, Store};
use web_time::Instant;

use crate::{
    Clock, Fault, Reply, Storage,
    games::snapshot::Standing,
    history::daily,
    live::Publisher,
    log::Log,
    room::{saved::SavedRoom, session::RoomSession},
};

/// The named value that holds the ids of the games on screen, for the next launch.
const SHOWN: &str = "shown games";

pub struct Saves {
    pub store: Store,
    pub room: Option<RoomSession>,
    /// To tell the player at the next launch of the page.
    pub notices: Vec<Fault>,
    /// The highest that the page has sent.
    visit: u32,
    shown: Vec<GameId>,
    is_visible: bool,
    /// Games that were handed to the page, which has yet to show them.
    awaited: Vec<GameId>,
    /// The shown games, with what is not saved of them: a running clock, and the plan that hints follow.
    loaded: Vec<SavedGame>,
    live: Publisher,
    clock: Arc<dyn Clock>,
    log: Log,
}

/// The part of the [`Saves`] that outlasts their files being closed.
#[derive(Default)]
pub struct Unsaved {
    room: Option<RoomSession>,
    notices: Vec<Fault>,
    visit: u32,
    is_visible: bool,
    awaited: Vec<GameId>,
}

impl Saves {
    pub fn open(
        storage: &dyn Storage,
        live: Publisher,
        clock: Arc<dyn Clock>,
        log: Log,
        unsaved: &mut Unsaved,
    ) -> Reply<Self> {
        let (store, notice) = storage.open()?;
        if let Some(notice) = &notice {
            log.fault("opening the saves", notice);
        }
        let shown = store.value(SHOWN)?.unwrap_or_default();
        let Unsaved { room, mut notices, visit, is_visible, awaited } = std::mem::take(unsaved);
        notices.extend(notice);
        let saves = Self {
            store,
            room,
            notices,
            visit,
            shown,
            is_visible,
            awaited,
            loaded: Vec::new(),
            live,
            clock,
            log,
        };
        saves.publish_players();
        Ok(saves)
    }

    pub fn close(mut self) -> Unsaved {
        self.save_clocks();
        let Self { room, notices, visit, is_visible, awaited, .. } = self;
        Unsaved { room, notices, visit, is_visible, awaited }
    }

    pub fn visit(&self) -> u32 {
        self.visit
    }

    pub fn is_visible(&self) -> bool {
        self.is_visible
    }

    /// Lets go of what an earlier page left unfinished, and returns the games that it showed.
    pub fn begin_page(&mut self) -> Vec<GameId> {
        self.awaited.clear();
        self.log.tolerate("dropping an interrupted restore", self.store.drop_staged_pictures());
        self.log.tolerate("moving dailies", daily::replace_deleted_pictures(&mut self.store));
        self.delete_unused();
        self.shown.iter().copied().filter(|&id| self.store.summary(id).is_ok()).collect()
    }

    /// Keeps a game, even an untouched one, until the page has shown it.
    pub fn hold(&mut self, id: GameId) {
        self.awaited.push(id);
    }

    /// Follows the page, unless a later visit has overtaken this one. Returns the games that left the screen.
    /// It works on a full disk too.
    pub fn show(&mut self, games: Vec<GameId>, is_visible: bool, visit: u32) -> Vec<GameId> {
        if visit < self.visit {
            return Vec::new();
        }
        self.visit = visit;
        self.awaited.retain(|id| !games.contains(id));
        let mut left = std::mem::replace(&mut self.shown, games);
        self.set_visible(is_visible);
        if left != self.shown {
            self.log.tolerate("noting the games on screen", self.store.set_value(SHOWN, &self.shown));
        }
        self.delete_unused();
        left.retain(|id| !self.shown.contains(id));
        left
    }

    /// Runs the clocks of the games on screen, or stops them, and stops those of any others.
    pub fn set_visible(&mut self, is_visible: bool) {
        self.is_visible = is_visible;
        let ids = self.loaded.iter().map(|game| game.id).chain(self.shown.clone()).collect::<Vec<_>>();
        for id in ids {
            let is_attended = self.is_attended(id);
            let following = self.with_game(id, |game, store, now| {
                let stops = game.attempt.is_clock_running() && !is_attended;
                attend(game, is_attended, now);
                if stops {
                    store.save_game(game, now)?;
                }
                Ok(())
            });
            self.log.tolerate("following the screen", following);
        }
        if !is_visible {
            self.log.tolerate("checkpoint", self.store.checkpoint());
        }
    }

    /// If this fails, only the time since the last slide is at stake.
    pub fn save_clocks(&mut self) {
        let now = self.clock.now();
        for game in self.loaded.iter().filter(|game| game.attempt.is_clock_running()) {
            self.log.tolerate("saving the clock", self.store.save_game(game, now));
        }
    }

    /// How the games on screen stand.
    pub fn standings(&mut self) -> Vec<Standing> {
        self.shown.clone().into_iter().filter_map(|id| self.standing(id).ok()).collect()
    }

    fn standing(&mut self, id: GameId) -> Reply<Standing> {
        self.with_game(id, |game, store, now| Standing::of(game, store, now))
    }

    /// A copy of a game.
    pub fn game(&mut self, id: GameId) -> Reply<SavedGame> {
        self.with_game(id, |game, _, _| Ok(game.clone()))
    }

    /// Runs `work` on a game as it stands now. Nothing is saved unless `work` does so.
    pub fn with_game<T>(
        &mut self,
        id: GameId,
        work: impl FnOnce(&mut SavedGame, &mut Store, Instant) -> Reply<T>,
    ) -> Reply<T> {
        let now = self.clock.now();
        let mut game = match self.loaded.iter().position(|game| game.id == id) {
            Some(index) => self.loaded.swap_remove(index),
            None => {
                let mut game = self.store.game(id)?;
                attend(&mut game, self.is_attended(id), now);
                game
            }
        };
        if let Some(time) = self.room.as_ref().and_then(|room| room.race_time(id, &*self.clock)) {
            game.attempt.catch_up(time, now);
        }
        let outcome = work(&mut game, &mut self.store, now);
        if self.shown.contains(&id) {
            self.loaded.push(game);
        }
        outcome
    }

    /// Changes a game and saves it. `change` must leave the game alone if it fails. If saving fails, the game
    /// goes back to what is saved.
    pub fn change(
        &mut self,
        id: GameId,
        change: impl FnOnce(&mut SavedGame, Instant) -> Reply<()>,
    ) -> Reply<Standing> {
        let (is_attended, mut is_unsaved) = (self.is_attended(id), false);
        let reporter = self.room.as_ref().and_then(|room| room.reporter(id));
        let standing = self.with_game(id, |game, store, now| {
            change(game, now)?;
            attend(game, is_attended, now);
            store.save_game(game, now).inspect_err(|_| is_unsaved = true)?;
            if let Some(reporter) = reporter {
                reporter.report(game, now);
            }
            Standing::of(game, store, now)
        });
        if is_unsaved {
            self.loaded.retain(|game| game.id != id);
        }
        standing
    }

    /// Like [`Self::change`] for what moves tiles: it must be the next action that is expected, and in a race
    /// the countdown must be over.
    pub fn advance(
        &mut self,
        id: GameId,
        sequence: u32,
        step: impl FnOnce(&mut Attempt, Instant) -> bool,
    ) -> Reply<Standing> {
        let is_early = self.room.as_ref().is_some_and(|room| room.is_counting_down(id, &*self.clock));
        self.change(id, |game, now| {
            if sequence != game.sequence || is_early || !step(&mut game.attempt, now) {
                return Err(Fault::OutOfStep);
            }
            game.sequence += 1;
            Ok(())
        })
    }

    /// Notes that the player has seen a hint or a way through a game's start board.
    pub fn add_help(&mut self, id: GameId) -> Reply<Standing> {
        self.store.add_help_in(&self.store.summary(id)?)?;
        for game in &mut self.loaded {
            if self.store.summary(game.id)?.assisted {
                game.attempt.mark_assisted();
            }
        }
        self.standing(id)
    }

    /// Runs something that deletes, moves or brings back games, pictures or players, and tells the page and the room.
    pub fn rearrange<T>(&mut self, work: impl FnOnce(&mut Store) -> Reply<T>) -> Reply<T> {
        self.save_clocks();
        let outcome = work(&mut self.store);
        self.loaded.clear();
        self.log.tolerate("moving dailies", daily::replace_deleted_pictures(&mut self.store));
        self.delete_unused();
        self.set_visible(self.is_visible);
        self.log.tolerate("checkpoint", self.store.checkpoint());
        self.publish_players();
        self.live.publish(|live| live.changes += 1);
        if let Some(room) = &self.room {
            room.stale.notify_one();
        }
        outcome
    }

    fn publish_players(&self) {
        if let Some(players) = self.log.tolerate("reading the players", self.store.players()) {
            self.live.publish(|live| (live.players, live.player) = (players, Some(self.store.player())));
        }
    }

    /// Brings the store and the page up to date with the room.
    pub fn follow_room(&mut self) {
        let room = self.room.as_mut().map(|session| session.follow(&mut self.store, &*self.clock));
        self.live.publish(|live| live.room = room);
        self.delete_unused();
    }

    /// Deletes what nothing needs, and tells the page which of its games have gone, now or earlier.
    fn delete_unused(&mut self) {
        let deleting = self.in_use().and_then(|in_use| Ok(self.store.delete_unused(&in_use)?));
        let has_deleted = self.log.tolerate("deleting what is unused", deleting) == Some(true);
        let mut gone = self.shown.clone();
        gone.retain(|&id| matches!(self.store.has_game(id), Ok(false)));
        self.loaded.retain(|game| !gone.contains(&game.id));
        if has_deleted || gone != self.live.current().gone {
            self.live.publish(|live| {
                live.gone = gone;
                live.changes += u32::from(has_deleted);
            });
        }
    }

    pub fn in_use(&self) -> Reply<InUse> {
        let mut in_use = match &self.room {
            Some(session) => session.saved().in_use(),
            None => SavedRoom::in_use_in(&self.store)?.unwrap_or_default(),
        };
        in_use.games.extend(self.shown.iter().chain(&self.awaited));
        Ok(in_use)
    }

    fn is_attended(&self, id: GameId) -> bool {
        self.is_visible && self.shown.contains(&id)
    }
}

/// A race's clock is the room's, and runs wherever the player is.
fn attend(game: &mut SavedGame, is_attended: bool, now: Instant) {
    if !game.puzzle.mode.rules().in_room {
        game.attempt.set_attended(is_attended, now);
    }
}
