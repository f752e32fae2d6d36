//! The order of the results, and the wins across rematches.

use std::time::Duration;

use crate::{
    ledger::{Ledger, Member},
    record::{Claim, Tally},
};

/// The finishers in this device's round, the winner first.
///
/// They go by their own times, so a slow download costs nobody a place. But whoever began after another
/// player had finished stays behind that player.
pub(crate) fn finishers(ledger: &Ledger) -> Vec<&Member> {
    let mut waiting: Vec<_> = ledger
        .members()
        .filter_map(|member| match &member.card.claim {
            Some(Claim::Finished { path, time }) if member.card.round == ledger.round() => {
                Some((member, *time, path.moves()))
            }
            _ => None,
        })
        .collect();
    waiting.sort_by_key(|&(member, time, moves)| (time, moves, member.seniority()));
    let began = |member: &Member| member.card.delay.unwrap_or(Duration::ZERO);
    let mut ranked = Vec::new();
    while let Some(first_finish) =
        waiting.iter().map(|&(member, time, _)| began(member).saturating_add(time)).min()
    {
        let next = waiting.iter().position(|&(member, ..)| began(member) <= first_finish).unwrap_or(0);
        ranked.push(waiting.remove(next).0);
    }
    ranked
}

/// With a win for whoever leads the present race.
pub(crate) fn tally_so_far(ledger: &Ledger) -> Tally {
    let mut tally = ledger.tally(ledger.round());
    if let Some(winner) = finishers(ledger).first() {
        let wins = tally.entry(winner.id()).or_default();
        *wins = wins.saturating_add(1);
    }
    tally
}
