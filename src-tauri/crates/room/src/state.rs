//! One device's whole knowledge of a room.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use iroh::endpoint::Connection;
use web_time::{Instant, SystemTime, UNIX_EPOCH};

use crate::{
    RoomError,
    encoding::Violation,
    keys::PlayerId,
    ledger::Ledger,
    limits::{MAX_MEMBERS, MAX_PLAYERS},
    messages::Update,
    network::{Network, Relay},
    record::{PhotoId, Race},
};

const COUNTDOWN_MILLISECONDS: i64 = 3000;
/// How long a newcomer may still find that someone else was given the last seat at the same moment.
const PROBATION: Duration = Duration::from_secs(10);

/// When a race starts or started, by this device's clocks.
#[derive(Clone, Copy)]
pub(crate) struct Start {
    pub race: Race,
    pub at: Instant,
    /// An `Instant` means nothing after a restart, so the ticket keeps this.
    pub unix_milliseconds: i64,
}

impl Start {
    fn new(race: Race, elapsed_milliseconds: i64) -> Self {
        let elapsed = elapsed_milliseconds.max(-COUNTDOWN_MILLISECONDS);
        let (now, distance) = (Instant::now(), Duration::from_millis(elapsed.unsigned_abs()));
        let at = if elapsed < 0 { now + distance } else { now.checked_sub(distance).unwrap_or(now) };
        Self { race, at, unix_milliseconds: unix_milliseconds().saturating_sub(elapsed) }
    }

    pub fn restored(race: Race, started: i64) -> Self {
        Self { unix_milliseconds: started, ..Self::new(race, unix_milliseconds().saturating_sub(started)) }
    }

    pub fn race_clock(&self) -> (Race, i64) {
        let now = Instant::now();
        let (since, until) = (now.duration_since(self.at), self.at.duration_since(now));
        (self.race, since.as_millis() as i64 - until.as_millis() as i64)
    }
}

fn unix_milliseconds() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as i64)
}

/// A live connection to a peer who has the secret.
pub(crate) struct Link {
    pub connection: Connection,
    /// Whether the lower id dialled it, which both ends agree on.
    pub is_preferred: bool,
    pub opened: Instant,
}

pub(crate) struct State {
    pub ledger: Ledger,
    pub relay: Option<Relay>,
    pub network: Option<Network>,
    pub links: BTreeMap<PlayerId, Link>,
    /// Always the current round's.
    pub photo: Option<(PhotoId, Arc<[u8]>)>,
    pub start: Option<Start>,
    /// A peer's start, kept because it can arrive before this device has cause to enter that race.
    reported_start: Option<Start>,
    pub joined: Option<Instant>,
    pub ended: Option<RoomError>,
    pub is_dropped: bool,
}

impl State {
    pub fn new(ledger: Ledger, relay: Option<Relay>) -> Self {
        Self {
            ledger,
            relay,
            network: None,
            links: BTreeMap::new(),
            photo: None,
            start: None,
            reported_start: None,
            joined: None,
            ended: None,
            is_dropped: false,
        }
    }

    pub fn set_network(&mut self, network: Network) {
        // In an internet room the relay finds each player, and iroh takes it from there.
        if self.relay.is_none() {
            self.ledger.edit_card(|card| card.addresses = network.addresses());
        }
        self.network = Some(network);
    }

    /// Counts newcomers who have been let in and have not sent their card yet.
    pub fn is_full(&self) -> bool {
        let arriving = self.links.keys().filter(|&&id| self.ledger.other(id).is_none());
        self.ledger.remaining().count() + arriving.count() >= MAX_PLAYERS
    }

    pub fn end(&mut self, reason: RoomError) {
        self.ended.get_or_insert(reason);
        self.ledger.edit_card(|card| card.has_left = true);
    }

    pub fn receive(&mut self, sender: PlayerId, update: &Update) -> Result<(), Violation> {
        let counts = [update.cards.len(), update.pulses.len(), update.links.as_ref().map_or(0, Vec::len)];
        if counts.iter().any(|&count| count > MAX_MEMBERS) {
            return Err(Violation);
        }
        let now = Instant::now();
        update.cards.iter().try_for_each(|card| self.ledger.merge_card(card))?;
        // Nobody watches a room without being listed in it.
        self.ledger.other(sender).ok_or(Violation)?;
        self.ledger.set_heard(sender, Some(now));
        for (pulse, is_live) in &update.pulses {
            self.ledger.merge_pulse(pulse, is_live.then_some(now))?;
        }
        if let Some((race, elapsed)) =
            update.race_clock.filter(|&(race, _)| Some(race) != self.started_race())
        {
            self.reported_start = Some(Start::new(race, elapsed));
        }
        Ok(())
    }

    fn started_race(&self) -> Option<Race> {
        self.start.map(|start| start.race)
    }

    /// Draws the consequences of any change.
    pub fn settle(&mut self) {
        if self.ledger.me.card.has_left {
            self.ended.get_or_insert(RoomError::Ended);
        } else if self.is_one_too_many() {
            self.end(RoomError::Full);
        } else if let Some(round) = self.ledger.round_to_follow() {
            self.ledger.enter(round);
        }
        let round = self.ledger.round();
        if self.started_race() != round.race {
            let reported = self.reported_start.filter(|start| Some(start.race) == round.race);
            self.start = reported.or(round.race.map(|race| Start::new(race, -COUNTDOWN_MILLISECONDS)));
        }
        self.photo.take_if(|(id, _)| *id != round.photo || self.ended.is_some());
        if self.ended.is_none() && self.ledger.me.card.has_photo != self.photo.is_some() {
            self.ledger.edit_card(|card| card.has_photo = self.photo.is_some());
        }
    }

    fn is_one_too_many(&self) -> bool {
        let mine = self.ledger.me.card.membership.seniority();
        self.joined.is_some_and(|joined| joined.elapsed() < PROBATION)
            && self.ledger.remaining().filter(|member| member.card.membership.seniority() < mine).count()
                >= MAX_PLAYERS
    }
}
