//! Real ledgers and real updates over a pretend network, through thousands of freezes, splits and returns.

use std::time::Instant;

use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{
    merging::{admit, players},
    support::seconds,
};
use crate::{
    knowledge::Knowledge,
    ledger::Ledger,
    limits::SILENCE,
    record::{Claim, Race},
};

const ROOMS: u64 = 150;
const HEALINGS_PER_ROOM: usize = 4;
const UPSETS_PER_HEALING: usize = 6;
const SECONDS_TO_CONVERGE: usize = 15;

struct Phone {
    ledger: Ledger,
    is_frozen: bool,
    /// Phones reach each other only on the same side of a split.
    side: u8,
    /// For each peer, when it was last heard and what it is known to have.
    links: Vec<Option<(Instant, Knowledge)>>,
    gave_up_in: Vec<Race>,
}

struct Simulation {
    phones: Vec<Phone>,
    now: Instant,
    random: StdRng,
}

impl Simulation {
    fn new(seed: u64) -> Self {
        let mut random = StdRng::seed_from_u64(seed);
        let count = if seed.is_multiple_of(75) { 16 } else { random.random_range(2..=5) };
        let mut ledgers = Vec::from(players::<1>());
        while ledgers.len() < count {
            let guest = admit(&mut ledgers[0]);
            ledgers.push(guest);
        }
        let phone = |ledger| Phone {
            ledger,
            is_frozen: false,
            side: 0,
            links: (0..count).map(|_| None).collect(),
            gave_up_in: Vec::new(),
        };
        let mut simulation =
            Self { phones: ledgers.into_iter().map(phone).collect(), now: Instant::now(), random };
        simulation.run_second(1.0);
        simulation
    }

    /// Each message gets through within the second with the given chance.
    fn run_second(&mut self, chance: f64) {
        self.now += seconds(1);
        let (count, now) = (self.phones.len(), self.now);
        let ids: Vec<_> = self.phones.iter().map(|phone| phone.ledger.me.id()).collect();
        for (from, to) in (0..count).flat_map(|from| (0..count).map(move |to| (from, to))) {
            let Ok([speaker, listener]) = self.phones.get_disjoint_mut([from, to]) else { continue };
            if listener.is_frozen {
                continue;
            }
            if speaker.is_frozen || speaker.side != listener.side || !self.random.random_bool(chance) {
                if listener.links[from].take_if(|(heard, _)| now - *heard > SILENCE).is_some() {
                    listener.ledger.set_heard(ids[from], None);
                    listener.ledger.keep_in_step(now);
                }
                continue;
            }
            if speaker.links[to].is_none() || listener.links[from].is_none() {
                speaker.links[to] = Some((now, Knowledge::default()));
                listener.links[from] = Some((now, Knowledge::default()));
            }
            let linked =
                (0..count).filter(|&peer| speaker.links[peer].is_some()).map(|peer| ids[peer]).collect();
            let (_, knowledge) = speaker.links[to].as_mut().unwrap();
            let update = knowledge.next_update(&speaker.ledger, ids[to], linked);
            let (heard, knowledge) = listener.links[from].as_mut().unwrap();
            if let Some(update) = update {
                // Signatures have their own tests, and checking them here would take minutes.
                update.cards.iter().for_each(|card| listener.ledger.merge_valid_card(card));
                knowledge.learn(&listener.ledger, &update);
            }
            *heard = now;
            listener.ledger.set_heard(ids[from], Some(now));
            if !listener.ledger.me.card.has_left {
                listener.ledger.keep_in_step(now);
            }
        }
    }

    fn upset(&mut self) {
        let is_split = self.random.random_bool(0.5);
        for phone in &mut self.phones {
            phone.is_frozen = self.random.random_bool(0.3);
            if is_split {
                phone.side = self.random.random_range(0..2);
            }
        }
        for _ in 0..self.random.random_range(1..10) {
            self.run_second(0.7);
            self.play();
        }
    }

    fn play(&mut self) {
        for Phone { ledger, gave_up_in, .. } in
            self.phones.iter_mut().filter(|phone| !phone.is_frozen && !phone.ledger.me.card.has_left)
        {
            match (self.random.random_range(0..300), ledger.round().race) {
                (0..40, None) if ledger.is_host() => ledger.start_race(self.random.random()),
                (0..25, Some(_)) if ledger.is_host() => ledger.open_lobby(ledger.round()),
                (40..50, Some(race)) => {
                    ledger.edit_card(|card| card.claim = Some(Claim::GaveUp));
                    gave_up_in.push(race);
                }
                (50, _) => ledger.edit_card(|card| card.has_left = true),
                _ => {}
            }
        }
    }

    fn remaining(&self) -> impl Iterator<Item = &Phone> {
        self.phones.iter().filter(|phone| !phone.ledger.me.card.has_left)
    }

    fn is_in_one_round(&self) -> bool {
        let rounds = || self.remaining().map(|phone| phone.ledger.round());
        rounds().min() == rounds().max()
    }
}

#[test]
fn a_room_comes_back_to_one_round_by_itself_after_any_freezes_and_splits() {
    let (mut times_apart, mut steps_back) = (0, 0);
    for seed in 0..ROOMS {
        let mut room = Simulation::new(seed);
        for _ in 0..HEALINGS_PER_ROOM {
            (0..UPSETS_PER_HEALING).for_each(|_| room.upset());
            times_apart += usize::from(!room.is_in_one_round());
            for phone in &mut room.phones {
                phone.is_frozen = false;
                phone.side = 0;
            }
            (0..SECONDS_TO_CONVERGE).for_each(|second| room.run_second(if second < 5 { 0.5 } else { 1.0 }));

            assert!(room.is_in_one_round(), "seed {seed}");
            let hosts = room.remaining().filter(|phone| phone.ledger.is_host()).count();
            assert_eq!(hosts, room.remaining().count().min(1), "seed {seed}");
            for Phone { ledger, gave_up_in, .. } in room.remaining() {
                let gave_up = ledger.round().race.is_some_and(|race| gave_up_in.contains(&race));
                assert_eq!(ledger.me.card.claim.is_some(), gave_up, "seed {seed}");
            }
        }
        steps_back += room.phones.iter().map(|phone| phone.ledger.me.card.generation).sum::<u32>();
    }
    println!("apart {times_apart} times, {steps_back} steps back");
    assert!(times_apart > 100 && steps_back > 10, "the upsets are too mild to show anything");
}
