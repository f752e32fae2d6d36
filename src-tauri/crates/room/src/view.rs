//! A room as a screen shows it.

use std::time::Duration;

use data_encoding::HEXLOWER;
use photoslide_puzzle::{Board, Level, Moves, Size};
use web_time::SystemTime;

use crate::{
    Invitation, RoomError,
    invitation::Body,
    ledger::{Ledger, Member},
    limits::MAX_PLAYERS,
    network::Relay,
    ranking,
    record::{Claim, Round},
    state::State,
};

/// A shorter delay is not worth a mention.
const LATE: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq)]
pub struct RoomState {
    /// Starts at 1 and rises, not always by one. It falls only after a rematch that nobody else heard of.
    pub round: u32,
    pub size: Size,
    pub level: Level,
    /// BLAKE3, in hexadecimal.
    pub photo_hash: String,
    pub has_photo: bool,
    pub phase: Phase,
    /// When this player's own clock starts or started, once they have the race's photo. It is in the future
    /// during the countdown. Leaving and coming back does not move it.
    pub began: Option<SystemTime>,
    /// Finishers by rank, then those still playing in order of arrival, then those who gave up.
    /// A player who has left stays only while their result does.
    pub players: Vec<Player>,
    /// This player has a result, and none of the other players is known to have heard of it.
    pub is_result_unheard: bool,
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
    Race { board: Board },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub id: String,
    pub name: String,
    /// Under [`MAX_PLAYERS`], and the same on every device.
    pub colour: u8,
    /// How many players who came earlier have the same name.
    pub namesakes: usize,
    pub is_me: bool,
    pub is_host: bool,
    pub present: bool,
    pub has_left: bool,
    /// Whether this device may [`Room::remove`](crate::Room::remove) them now.
    pub is_removable: bool,
    pub has_photo: bool,
    pub moves: Moves,
    pub placed: u8,
    /// As they last reported it.
    pub board: Option<Board>,
    pub late_by: Option<Duration>,
    pub outcome: Option<Outcome>,
    /// Across rematches. The present race counts for whoever leads it.
    pub wins: u32,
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
        let shuffle = state.shuffle.as_ref().map(|(_, board)| board);
        let is_online = state.network.is_some() && state.ended.is_none();
        let is_alone = ledger.remaining().count() == 1;
        Self {
            round: round.number,
            size: round.size,
            level: round.level,
            photo_hash: HEXLOWER.encode(&round.photo.hash),
            has_photo: state.photo.is_some(),
            phase: shuffle.cloned().map_or(Phase::Lobby, |board| Phase::Race { board }),
            began: state
                .start
                .zip(ledger.me.card.delay)
                .and_then(|(start, delay)| start.time_of_day_after(delay)),
            players: players(ledger, shuffle),
            is_result_unheard: ledger.me.card.claim.is_some()
                && !is_alone
                && state.heard_result != round.race,
            connected: is_online && (is_alone || ledger.present_others().next().is_some()),
            invitation: (is_online && state.photo.is_some()).then(|| invitation(state)),
            relay: state.relay.as_ref().map(Relay::to_string),
            ended: state.ended,
        }
    }
}

fn invitation(state: &State) -> Invitation {
    let Ledger { me, secret, .. } = &state.ledger;
    let (addresses, pass) = (me.card.addresses.clone(), state.ledger.pass());
    Invitation(Body { inviter: me.id(), secret: *secret, relay: state.relay.clone(), addresses, pass })
}

fn players(ledger: &Ledger, shuffle: Option<&Board>) -> Vec<Player> {
    let (round, host, me) = (ledger.round(), ledger.host().map(Member::id), &ledger.me);
    let (finishers, tally) = (ranking::finishers(ledger), ranking::tally_so_far(ledger));
    let mut members: Vec<_> = ledger.members().collect();
    members.sort_by_key(|member| member.seniority());
    let mut listed: Vec<(usize, Player)> = Vec::new();
    for member in members {
        let (id, card, outcome) = (member.id(), &member.card, outcome(member, round));
        if card.has_left && id != me.id() && outcome.is_none() {
            continue;
        }
        let earlier = listed.iter().map(|(_, player)| player);
        let progress = member.progress(&round);
        let (moves, board) = match outcome {
            Some(Outcome::Finished { moves, .. }) => (moves, Some(Board::solved(round.size))),
            _ if progress.moves == Moves(0) && progress.tiles.is_empty() => (Moves(0), shuffle.cloned()),
            _ => (progress.moves, Board::new(round.size, &progress.tiles).ok()),
        };
        let player = Player {
            id: id.to_string(),
            name: card.name.as_str().to_owned(),
            colour: colour(member, earlier.clone()),
            namesakes: earlier.filter(|other| other.name == card.name.as_str()).count(),
            is_me: id == me.id(),
            is_host: host == Some(id),
            present: ledger.is_present(member),
            has_left: card.has_left,
            is_removable: host == Some(me.id()) && member.seniority() > me.seniority(),
            has_photo: card.has_photo && card.round.photo == round.photo,
            moves,
            placed: board.as_ref().map_or(progress.placed.min(round.size.cells() as u8), Board::placed),
            board,
            late_by: card.delay.filter(|&delay| card.round == round && delay >= LATE),
            outcome,
            wins: tally.get(&id).copied().unwrap_or(0),
        };
        let place = finishers.iter().position(|finisher| finisher.id() == id);
        let after_finishers = finishers.len() + usize::from(outcome.is_some());
        listed.push((place.unwrap_or(after_finishers), player));
    }
    listed.sort_by_key(|(place, _)| *place);
    listed.into_iter().map(|(_, player)| player).collect()
}

fn outcome(member: &Member, round: Round) -> Option<Outcome> {
    member.card.claim.as_ref().filter(|_| member.card.round == round).map(|claim| match claim {
        Claim::Finished { path, time } => Outcome::Finished { time: *time, moves: path.moves() },
        Claim::GaveUp => Outcome::GaveUp,
    })
}

/// A colour follows the rank, so it stays when others leave. Two inviters can give the same rank.
fn colour<'a>(member: &Member, earlier: impl Iterator<Item = &'a Player> + Clone) -> u8 {
    let preferred = member.card.membership.rank() as usize % MAX_PLAYERS;
    let mut colours = (0..MAX_PLAYERS).map(|step| ((preferred + step) % MAX_PLAYERS) as u8);
    colours.find(|&colour| earlier.clone().all(|other| other.colour != colour)).unwrap_or(preferred as u8)
}
