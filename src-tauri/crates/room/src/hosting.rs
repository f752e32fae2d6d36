//! Who the host is, and which round a device belongs in. No I/O.
//!
//! Three rules bring a room back into one round after any freeze or split. A guest follows the host. The
//! host follows a later round that two players are in, as happens when one stood in for them. And a guest
//! who is ahead all alone, because nobody heard their rematch, steps back. So one guest's word moves nobody.

use std::time::Duration;

use web_time::Instant;

use crate::{
    ledger::{Ledger, Member},
    record::{Race, Round},
    results::Count,
};

/// Keeps any player from using up the round numbers.
const MAX_ROUND_LEAP: u32 = 1000;
/// Far below that, so that a guest who claims to be ahead cannot shake off one who is away.
const MAX_SPLIT_ROUNDS: u32 = 10;
/// Time for the cards of others in the same round to arrive.
pub(crate) const STEP_BACK_DELAY: Duration = Duration::from_secs(3);

impl Ledger {
    /// The longest-present player who is here. A guest who hears nobody does not take over, because
    /// it is most likely that guest who has dropped out.
    pub fn host(&self) -> Option<&Member> {
        let is_alone = self.present_others().next().is_none();
        let candidates = self.remaining().filter(|member| is_alone || self.is_present(member));
        candidates.min_by_key(|member| member.seniority())
    }

    pub fn is_host(&self) -> bool {
        self.host().is_some_and(|host| host.id() == self.me.id())
    }

    pub fn keep_in_step(&mut self, now: Instant) {
        if let Some(round) = self.round_to_follow() {
            self.enter(round);
        }
        let Some(round) = self.round_to_step_back_to() else {
            self.stranded_since = None;
            return;
        };
        if now.duration_since(*self.stranded_since.get_or_insert(now)) >= STEP_BACK_DELAY {
            self.enter(round);
            self.stranded_since = None;
        }
    }

    /// An earlier host counts as well as the present one, since their last word may arrive after they have gone.
    pub fn round_to_follow(&self) -> Option<Round> {
        let (mine, host, is_host) = (self.round(), self.host()?.seniority(), self.is_host());
        let is_within_reach = |round: Round| round > mine && round.number - mine.number <= MAX_ROUND_LEAP;
        let leaders = self.others().filter(|member| is_within_reach(member.card.round)).filter(|member| {
            member.seniority() <= host || (is_host && self.others_in(member.card.round) > 1)
        });
        leaders.map(|member| member.card.round).max()
    }

    fn round_to_step_back_to(&self) -> Option<Round> {
        let host = self.host().filter(|host| self.is_present(host))?;
        let is_stranded = host.card.round < self.round() && self.others_in(self.round()) == 0;
        is_stranded.then_some(host.card.round)
    }

    fn others_in(&self, round: Round) -> usize {
        self.others().filter(|member| member.card.round == round).count()
    }

    /// The latest round that anyone here is in. The host's next round passes it.
    pub fn furthest_round(&self) -> Round {
        let limit = self.round().number.saturating_add(MAX_SPLIT_ROUNDS);
        let rounds = self.present_others().map(|member| member.card.round);
        rounds.filter(|round| round.number <= limit).fold(self.round(), Round::max)
    }

    pub fn start_race(&mut self, seed: u64) {
        let (round, furthest) = (self.round(), self.furthest_round());
        if round.race.is_none() {
            let number = furthest.number.saturating_add((furthest > round).into());
            let race = Race { starter_rank: self.me.card.membership.rank(), seed };
            self.enter(Round { number, race: Some(race), ..round });
        }
    }

    /// Counts a win for the leader, and opens a lobby with the photo, size and level of `next`.
    pub fn open_lobby(&mut self, next: Round) {
        let (race, finishes) = (self.round().race, self.finishers());
        let tally = self.tally_with(finishes.first());
        self.enter(Round { number: self.furthest_round().number.saturating_add(1), race: None, ..next });
        self.edit_card(|card| {
            card.tally = tally;
            if let Some(race) = race {
                card.results.add_count(Count { race, finishes });
            }
        });
    }
}
