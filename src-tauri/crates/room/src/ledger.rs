//! Every player's latest records, the rule that merges them, and what follows from them. No I/O.

use std::collections::BTreeMap;

use iroh::SecretKey;
use photoslide_puzzle::Moves;
use web_time::Instant;

use crate::{
    encoding::Violation,
    keys::{PlayerId, Secret},
    limits::{MAX_MEMBERS, MAX_PLAYERS, SILENCE},
    membership::Membership,
    record::{Card, Pulse, Record, Round, Signed},
};

/// Twice the seats, because a returning device may hear of arrivals before it hears of departures.
const MAX_REMAINING: usize = 2 * MAX_PLAYERS;
/// Keeps any player from using up the round numbers.
const MAX_ROUND_LEAP: u32 = 1000;
/// Far below that, so that a guest who claims to be ahead cannot shake off one who is away.
const MAX_SPLIT_ROUNDS: u32 = 10;

pub(crate) struct Member {
    pub card: Signed<Card>,
    pub pulse: Option<Signed<Pulse>>,
    heard: Option<Instant>,
}

impl Member {
    fn new(card: Signed<Card>) -> Self {
        Self { card, pulse: None, heard: None }
    }

    pub fn id(&self) -> PlayerId {
        self.card.author()
    }

    /// Moves made and tiles placed in `round`.
    pub fn progress(&self, round: &Round) -> (Moves, u8) {
        let pulse = self.pulse.as_ref().filter(|pulse| round.race.is_some() && pulse.race == round.race);
        pulse.map_or((Moves(0), 0), |pulse| (pulse.moves, pulse.placed.min(round.size.cells() as u8)))
    }
}

pub(crate) struct Ledger {
    pub key: SecretKey,
    pub secret: Secret,
    pub me: Member,
    others: BTreeMap<PlayerId, Member>,
    last_rank_given: u32,
}

impl Ledger {
    pub fn new(key: SecretKey, secret: Secret, card: Card) -> Self {
        let me = Member::new(Signed::new(card, &secret, &key));
        Self { key, secret, me, others: BTreeMap::new(), last_rank_given: 0 }
    }

    pub fn round(&self) -> Round {
        self.me.card.round
    }

    pub fn other(&self, id: PlayerId) -> Option<&Member> {
        self.others.get(&id)
    }

    pub fn others(&self) -> impl Iterator<Item = &Member> {
        self.others.values()
    }

    /// This player first.
    pub fn members(&self) -> impl Iterator<Item = &Member> {
        [&self.me].into_iter().chain(self.others())
    }

    /// Those who have not left, whether present or away.
    pub fn remaining(&self) -> impl Iterator<Item = &Member> {
        self.members().filter(|member| !member.card.has_left)
    }

    pub fn is_present(&self, member: &Member) -> bool {
        !member.card.has_left && (member.heard.is_some() || member.id() == self.me.id())
    }

    pub fn present_others(&self) -> impl Iterator<Item = &Member> {
        self.others().filter(|member| self.is_present(member))
    }

    /// The longest-present player who is here. A guest who hears nobody does not take over, because
    /// it is most likely that guest who has dropped out.
    pub fn host(&self) -> Option<&Member> {
        let is_alone = self.present_others().next().is_none();
        let candidates = self.remaining().filter(|member| is_alone || self.is_present(member));
        candidates.min_by_key(|member| member.card.membership.seniority())
    }

    pub fn is_host(&self) -> bool {
        self.host().is_some_and(|host| host.id() == self.me.id())
    }

    /// A later round that this device should move to: one that the host is in, or an earlier host,
    /// whose last word may arrive after they have gone.
    pub fn round_to_follow(&self) -> Option<Round> {
        let (mine, host) = (self.round(), self.host()?.card.membership.seniority());
        let hosts = self.others().filter(|member| member.card.membership.seniority() <= host);
        let rounds = hosts.map(|member| member.card.round).chain(self.stand_ins_round());
        rounds.filter(|round| *round > mine && round.number - mine.number <= MAX_ROUND_LEAP).max()
    }

    /// A host catches up with the player who stands in for them, but only if another player followed
    /// that one too, which honest players do just while the host is away.
    fn stand_ins_round(&self) -> Option<Round> {
        let round = self.present_others().min_by_key(|member| member.card.membership.seniority())?.card.round;
        let is_witnessed = self.others().filter(|member| member.card.round == round).count() > 1;
        (is_witnessed && self.is_host()).then_some(round)
    }

    /// The latest round that anyone here is in. It is ahead of the host's if both halves of a split
    /// room played on, and the host's next round must pass it to reunite them.
    pub fn furthest_round(&self) -> Round {
        let limit = self.round().number.saturating_add(MAX_SPLIT_ROUNDS);
        let rounds = self.present_others().map(|member| member.card.round);
        rounds.filter(|round| round.number <= limit).fold(self.round(), Round::max)
    }

    pub fn admit(&mut self, newcomer: PlayerId) -> Option<Membership> {
        let ranks = self.members().map(|member| member.card.membership.rank());
        self.last_rank_given = ranks.fold(self.last_rank_given, u32::max).saturating_add(1);
        self.me.card.membership.admit(&self.secret, &self.key, newcomer, self.last_rank_given)
    }

    pub fn edit_card(&mut self, edit: impl FnOnce(&mut Card)) {
        let mut card = Card::clone(&self.me.card);
        edit(&mut card);
        if card != *self.me.card {
            card.sequence = card.sequence.saturating_add(1);
            self.me.card = Signed::new(card, &self.secret, &self.key);
        }
    }

    pub fn enter(&mut self, round: Round) {
        self.edit_card(|card| {
            card.has_photo &= card.round.photo == round.photo;
            (card.round, card.claim) = (round, None);
        });
    }

    pub fn report(&mut self, progress: (Moves, u8)) {
        self.pulse_after(self.me.pulse.as_ref().map_or(0, |pulse| pulse.sequence), progress);
    }

    /// Repeats this player's progress as a sign of life, and notes who has fallen silent.
    pub fn beat(&mut self, now: Instant) {
        self.report(self.me.progress(&self.round()));
        for member in self.others.values_mut() {
            member.heard.take_if(|heard| now.duration_since(*heard) > SILENCE);
        }
    }

    pub fn set_heard(&mut self, id: PlayerId, heard: Option<Instant>) {
        if let Some(member) = self.others.get_mut(&id) {
            member.heard = heard;
        }
    }

    /// Honest devices pass on only what they have checked, so a bad record convicts its sender.
    pub fn merge_card(&mut self, card: &Signed<Card>) -> Result<(), Violation> {
        let is_mine = card.author() == self.me.id();
        let is_news = match self.other(card.author()) {
            _ if is_mine => card.version() >= self.me.card.version() && *card != self.me.card,
            Some(member) => card.version() > member.card.version(),
            None => true,
        };
        if !is_news {
            return Ok(());
        }
        if !card.is_valid(&self.secret, self.me.card.membership.founder()) {
            return Err(Violation);
        }
        if is_mine {
            self.recover(card);
        } else if let Some(member) = self.others.get_mut(&card.author()) {
            member.card = card.clone();
        } else if self.make_space_for(card) {
            self.others.insert(card.author(), Member::new(card.clone()));
        }
        Ok(())
    }

    /// `heard` is `None` for the last pulse of a player whom the sender no longer hears.
    pub fn merge_pulse(&mut self, pulse: &Signed<Pulse>, heard: Option<Instant>) -> Result<(), Violation> {
        let is_mine = pulse.player == self.me.id();
        let member = if is_mine { Some(&mut self.me) } else { self.others.get_mut(&pulse.player) };
        let Some(member) = member else { return Ok(()) };
        if member.pulse.as_ref().is_some_and(|known| known.sequence >= pulse.sequence) {
            return Ok(());
        }
        if !pulse.is_authentic(&self.secret) {
            return Err(Violation);
        }
        if is_mine {
            // It is from before this app was killed: outnumber it, and keep whichever got further.
            let earlier = (pulse.race == self.round().race).then_some((pulse.moves, pulse.placed));
            self.pulse_after(
                pulse.sequence,
                self.me.progress(&self.round()).max(earlier.unwrap_or_default()),
            );
        } else {
            member.pulse = Some(pulse.clone());
            member.heard = heard.or(member.heard);
        }
        Ok(())
    }

    fn pulse_after(&mut self, sequence: u64, (moves, placed): (Moves, u8)) {
        let sequence = sequence.saturating_add(1);
        let pulse = Pulse { player: self.me.id(), sequence, race: self.round().race, moves, placed };
        self.me.pulse = Some(Signed::new(pulse, &self.secret, &self.key));
    }

    /// Takes back what this player said after their ticket was saved.
    fn recover(&mut self, earlier: &Card) {
        self.enter(earlier.round);
        self.edit_card(|card| {
            card.sequence = card.sequence.max(earlier.sequence).saturating_add(1);
            (card.claim, card.has_left) = (earlier.claim.clone(), earlier.has_left);
        });
    }

    /// Forgets whoever left in the earliest round, if the ledger is full.
    fn make_space_for(&mut self, card: &Card) -> bool {
        if !card.has_left && self.remaining().count() >= MAX_REMAINING {
            return false;
        }
        if self.members().count() < MAX_MEMBERS {
            return true;
        }
        let departed = self.others().filter(|member| member.card.has_left);
        let oldest = departed.min_by_key(|member| (member.card.round, member.card.claim.is_some()));
        !card.has_left && oldest.map(Member::id).and_then(|id| self.others.remove(&id)).is_some()
    }
}
