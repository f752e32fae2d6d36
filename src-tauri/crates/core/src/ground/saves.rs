//! The one writer: the store, with word to the page of what each transaction changed.

use std::ops::Deref;

use photoslide_store::{Player, SavedArrival, Store, Tx};
use serde::Deserialize;

use super::{
    fault::{Fault, Reply},
    live::Publisher,
};

/// What the page is told of the saves at any moment, even while they are closed.
#[derive(Clone, Default)]
pub struct Overview {
    pub players: Vec<Player>,
    /// It is set once the saves have been open.
    pub current: Option<Player>,
    pub arrivals: Vec<SavedArrival<Tagged>>,
}

/// What the player has yet to be told of the saves.
#[derive(Clone, Default)]
pub struct Notices(pub Vec<Fault>);

#[derive(Clone, Deserialize)]
pub struct Tagged {
    pub kind: String,
    /// Those of one group are shown as one.
    pub group: Option<String>,
}

pub struct Saves {
    store: Store,
    live: Publisher,
}

impl Saves {
    pub fn new(store: Store, live: Publisher) -> Reply<Self> {
        let saves = Self { store, live };
        saves.publish_overview()?;
        Ok(saves)
    }

    /// A command does all its writing in one of these.
    pub fn transact<T>(&mut self, work: impl FnOnce(&mut Tx) -> Reply<T>) -> Reply<T> {
        let (outcome, changes) = self.store.transact(work)?;
        if changes.players || changes.arrivals {
            self.publish_overview()?;
        }
        if changes.lists {
            self.live.count(|versions| versions.changes += 1);
        }
        Ok(outcome)
    }

    /// For work on the store's files, which changes nothing that a player sees.
    pub fn upkeep(&mut self) -> &mut Store {
        &mut self.store
    }

    fn publish_overview(&self) -> Reply<()> {
        let (players, current, arrivals) = (self.players()?, Some(self.current_player()?), self.arrivals()?);
        self.live.publish(|overview| *overview = Overview { players, current, arrivals });
        Ok(())
    }
}

impl Deref for Saves {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.store
    }
}
