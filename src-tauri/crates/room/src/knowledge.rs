//! What to tell a peer next. No I/O.

use std::collections::BTreeMap;

use crate::{
    keys::PlayerId,
    ledger::Ledger,
    limits::MAX_CARD_BYTES,
    messages::Update,
    record::{CardVersion, Race},
    signed::Record,
};

/// What the peer is known to have.
#[derive(Default)]
pub(crate) struct Knowledge {
    cards: BTreeMap<PlayerId, CardVersion>,
    pulses: BTreeMap<PlayerId, u64>,
    its_links: Vec<PlayerId>,
    my_links: Vec<PlayerId>,
    heard_result: Option<Race>,
}

impl Knowledge {
    pub fn learn(&mut self, ledger: &Ledger, update: &Update) {
        // This player's own records are always sent, because the peer takes them as a greeting.
        for card in update.cards.iter().filter(|card| card.author() != ledger.me.id()) {
            let known = self.cards.entry(card.author()).or_insert(card.version());
            *known = card.version().max(*known);
        }
        for (pulse, _) in update.pulses.iter().filter(|(pulse, _)| pulse.player != ledger.me.id()) {
            let known = self.pulses.entry(pulse.player).or_default();
            *known = pulse.sequence.max(*known);
        }
        if let Some(links) = &update.links {
            self.its_links.clone_from(links);
        }
        let is_kept = |id: &PlayerId| ledger.other(*id).is_some() || *id == ledger.me.id();
        self.cards.retain(|id, _| is_kept(id));
        self.pulses.retain(|id, _| is_kept(id));
    }

    /// Another player's records are passed on only if the peer has no link to that player.
    pub fn next_update(&mut self, ledger: &Ledger, peer: PlayerId, links: Vec<PlayerId>) -> Option<Update> {
        let (mut update, mut card_bytes) = (Update::default(), 0);
        for member in ledger.members() {
            let id = member.id();
            if id != ledger.me.id() && self.its_links.contains(&id) {
                continue;
            }
            if self.cards.get(&id) < Some(&member.card.version()) {
                card_bytes += member.card.encoded_length();
                if card_bytes > MAX_CARD_BYTES {
                    break;
                }
                self.cards.insert(id, member.card.version());
                update.cards.push(member.card.clone());
            }
            if let Some(pulse) =
                member.pulse.as_ref().filter(|pulse| self.pulses.get(&id) < Some(&pulse.sequence))
            {
                self.pulses.insert(id, pulse.sequence);
                update.pulses.push((pulse.clone(), ledger.is_present(member)));
            }
        }
        if links != self.my_links {
            self.my_links.clone_from(&links);
            update.links = Some(links);
        }
        let result =
            ledger.other(peer).filter(|peer| peer.card.claim.is_some()).and_then(|peer| peer.card.round.race);
        if result != self.heard_result {
            self.heard_result = result;
            update.heard_result = result;
        }
        let has_records = !update.cards.is_empty() || !update.pulses.is_empty();
        (has_records || update.links.is_some() || update.heard_result.is_some()).then_some(update)
    }
}
