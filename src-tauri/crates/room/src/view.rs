//! A room as a screen shows it.

use std::time::Duration;

use data_encoding::HEXLOWER;
use photoslide_puzzle::{Board, Moves, Size};
use web_time::Instant;

use crate::{
    Invitation, RoomError,
    invitation::Body,
    ledger::{Ledger, Member},
    network::Relay,
    record::Claim,
    state::State,
};

#[derive(Clone, Debug, PartialEq)]
pub struct RoomState {
    /// Starts at 1 and only rises, not always by one.
    pub round: u32,
    pub size: Size,
    /// BLAKE3, in hexadecimal.
    pub photo_hash: String,
    pub has_photo: bool,
    pub phase: Phase,
    /// Finishers by time, then those still playing in order of arrival, then those who gave up.
    /// A player who has left stays only while their result does.
    pub players: Vec<Player>,
    /// False while this device has no network, or hears none of the other players.
    pub connected: bool,
    /// This device's own, once it has the photo.
    pub invitation: Option<Invitation>,
    pub relay: Option<String>,
    /// Why this player is out of the room for good.
    pub ended: Option<RoomError>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Lobby,
    /// `starts_at` is in the future during the countdown and in the past for a latecomer.
    Race {
        board: Board,
        starts_at: Instant,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub id: String,
    pub name: String,
    pub is_me: bool,
    pub is_host: bool,
    pub present: bool,
    pub has_photo: bool,
    pub moves: Moves,
    pub placed: u8,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The moves are counted from slides that this device has replayed. The time is the player's word.
    Finished {
        time: Duration,
        moves: Moves,
    },
    GaveUp,
}

impl RoomState {
    pub(crate) fn of(state: &State) -> Self {
        let (ledger, round) = (&state.ledger, state.ledger.round());
        let race = round.board().zip(state.start);
        let is_online = state.network.is_some() && state.ended.is_none();
        Self {
            round: round.number,
            size: round.size,
            photo_hash: HEXLOWER.encode(&round.photo.hash),
            has_photo: state.photo.is_some(),
            phase: race.map_or(Phase::Lobby, |(board, start)| Phase::Race { board, starts_at: start.at }),
            players: players(ledger),
            connected: is_online
                && (ledger.remaining().count() == 1 || ledger.present_others().next().is_some()),
            invitation: (is_online && state.photo.is_some()).then(|| invitation(state)),
            relay: state.relay.as_ref().map(Relay::to_string),
            ended: state.ended,
        }
    }
}

fn invitation(state: &State) -> Invitation {
    let Ledger { me, secret, .. } = &state.ledger;
    let addresses = me.card.addresses.clone();
    Invitation(Body { inviter: me.id(), secret: *secret, relay: state.relay.clone(), addresses })
}

fn players(ledger: &Ledger) -> Vec<Player> {
    let host = ledger.host().map(Member::id);
    let mut members: Vec<_> = ledger.members().collect();
    members.sort_by_key(|member| member.card.membership.seniority());
    let mut players: Vec<_> =
        members.into_iter().filter_map(|member| player(ledger, member, host == Some(member.id()))).collect();
    players.sort_by_key(|player| match player.outcome {
        Some(Outcome::Finished { time, moves }) => (0, Some((time, moves))),
        None => (1, None),
        Some(Outcome::GaveUp) => (2, None),
    });
    players
}

fn player(ledger: &Ledger, member: &Member, is_host: bool) -> Option<Player> {
    let (card, round) = (&member.card, ledger.round());
    let outcome = card.claim.as_ref().filter(|_| card.round == round).map(|claim| match claim {
        Claim::Finished { path, time } => Outcome::Finished { time: *time, moves: path.moves() },
        Claim::GaveUp => Outcome::GaveUp,
    });
    let (moves, placed) = match outcome {
        Some(Outcome::Finished { moves, .. }) => (moves, round.size.cells() as u8 - 1),
        _ => member.progress(&round),
    };
    let is_me = member.id() == ledger.me.id();
    (is_me || !card.has_left || outcome.is_some()).then(|| Player {
        id: member.id().to_string(),
        name: card.name.as_str().to_owned(),
        is_me,
        is_host,
        present: ledger.is_present(member),
        has_photo: card.has_photo && card.round.photo == round.photo,
        moves,
        placed,
        outcome,
    })
}
