//! A room as a screen shows it.

use std::time::Duration;

use data_encoding::HEXLOWER;
use photoslide_puzzle::{Board, Level, Moves, Size};
use web_time::{Instant, SystemTime};

use crate::{
    Invitation, RoomError,
    invitation::Body,
    ledger::{Ledger, Member},
    limits::MAX_PLAYERS,
    network::Relay,
    ranking,
    record::Claim,
    state::State,
};

/// A shorter delay is not worth a mention.
const LATE: Duration = Duration::from_secs(2);

/// The [`RoomState`], and what makes a contest of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contest {
    pub room: RoomState,
    pub level: Level,
    /// One for each of the room's players, in the same order.
    pub contestants: Vec<Contestant>,
    /// When this player's own clock starts or started. Leaving and coming back does not move it.
    pub began: Option<SystemTime>,
    /// This player has a result, and none of the other players is known to have heard of it.
    pub is_result_unheard: bool,
    pub was_removed: bool,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contestant {
    /// Under [`MAX_PLAYERS`], and the same on every device.
    pub colour: u8,
    /// How many players who came earlier have the same name.
    pub namesakes: usize,
    pub late_by: Option<Duration>,
    /// The present race counts for whoever leads it.
    pub wins: u32,
    /// As last shown with [`Room::show_board`](crate::Room::show_board).
    pub board: Option<Board>,
    pub has_left: bool,
    /// Whether this device may [`Room::remove`](crate::Room::remove) them now.
    pub is_removable: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoomState {
    /// Starts at 1 and rises, not always by one. It falls only after a rematch that nobody else heard of.
    pub round: u32,
    pub size: Size,
    /// BLAKE3, in hexadecimal.
    pub photo_hash: String,
    pub has_photo: bool,
    pub phase: Phase,
    /// Finishers by rank, then those still playing in order of arrival, then those who gave up.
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

impl Contest {
    pub(crate) fn of(state: &State) -> Self {
        let (ledger, round) = (&state.ledger, state.ledger.round());
        let shuffle = state.shuffle.as_ref().map(|(_, board)| board);
        let (players, contestants) = players(ledger, shuffle).into_iter().unzip();
        let is_online = state.network.is_some() && state.ended.is_none();
        let is_alone = ledger.remaining().count() == 1;
        let race = shuffle.cloned().zip(state.start);
        let room = RoomState {
            round: round.number,
            size: round.size,
            photo_hash: HEXLOWER.encode(&round.photo.hash),
            has_photo: state.photo.is_some(),
            phase: race.map_or(Phase::Lobby, |(board, start)| Phase::Race { board, starts_at: start.at }),
            players,
            connected: is_online && (is_alone || ledger.present_others().next().is_some()),
            invitation: (is_online && state.photo.is_some()).then(|| invitation(state)),
            relay: state.relay.as_ref().map(Relay::to_string),
            ended: state.ended,
        };
        Self {
            room,
            level: round.level,
            contestants,
            began: state
                .start
                .zip(ledger.me.card.delay)
                .and_then(|(start, delay)| start.time_of_day_after(delay)),
            is_result_unheard: ledger.me.card.claim.is_some()
                && !is_alone
                && state.heard_result != round.race,
            was_removed: state.was_removed,
        }
    }
}

fn invitation(state: &State) -> Invitation {
    let Ledger { me, secret, .. } = &state.ledger;
    let (addresses, pass) = (me.card.addresses.clone(), state.ledger.pass());
    Invitation(Body { inviter: me.id(), secret: *secret, relay: state.relay.clone(), addresses, pass })
}

fn players(ledger: &Ledger, shuffle: Option<&Board>) -> Vec<(Player, Contestant)> {
    let (round, host) = (ledger.round(), ledger.host().map(Member::id));
    let (finishers, tally) = (ranking::finishers(ledger), ranking::tally_so_far(ledger));
    let mut members: Vec<_> = ledger.members().collect();
    members.sort_by_key(|member| member.seniority());
    let mut listed: Vec<(usize, Player, Contestant)> = Vec::new();
    for member in members {
        let (id, card) = (member.id(), &member.card);
        let (player, board) = player(ledger, member, shuffle, host == Some(id));
        if card.has_left && !player.is_me && player.outcome.is_none() {
            continue;
        }
        // A colour follows the rank, so it stays when others leave. Two inviters can give the same rank.
        let preferred = card.membership.rank() as usize % MAX_PLAYERS;
        let mut colours = (0..MAX_PLAYERS).map(|step| ((preferred + step) % MAX_PLAYERS) as u8);
        let free = colours.find(|&colour| listed.iter().all(|(.., other)| other.colour != colour));
        let contestant = Contestant {
            colour: free.unwrap_or(preferred as u8),
            namesakes: listed.iter().filter(|(_, other, _)| other.name == player.name).count(),
            late_by: card.delay.filter(|&delay| card.round == round && delay >= LATE),
            wins: tally.get(&id).copied().unwrap_or(0),
            board,
            has_left: card.has_left,
            is_removable: host == Some(ledger.me.id()) && member.seniority() > ledger.me.seniority(),
        };
        let place = finishers.iter().position(|finisher| finisher.id() == id);
        let after_finishers = finishers.len() + usize::from(player.outcome.is_some());
        listed.push((place.unwrap_or(after_finishers), player, contestant));
    }
    listed.sort_by_key(|(place, ..)| *place);
    listed.into_iter().map(|(_, player, contestant)| (player, contestant)).collect()
}

fn player(
    ledger: &Ledger,
    member: &Member,
    shuffle: Option<&Board>,
    is_host: bool,
) -> (Player, Option<Board>) {
    let (card, round) = (&member.card, ledger.round());
    let outcome = card.claim.as_ref().filter(|_| card.round == round).map(|claim| match claim {
        Claim::Finished { path, time } => Outcome::Finished { time: *time, moves: path.moves() },
        Claim::GaveUp => Outcome::GaveUp,
    });
    let progress = member.progress(&round);
    let board = match outcome {
        Some(Outcome::Finished { .. }) => Some(Board::solved(round.size)),
        _ if progress.moves == Moves(0) && progress.tiles.is_empty() => shuffle.cloned(),
        _ => Board::new(round.size, &progress.tiles).ok(),
    };
    let player = Player {
        id: member.id().to_string(),
        name: card.name.as_str().to_owned(),
        is_me: member.id() == ledger.me.id(),
        is_host,
        present: ledger.is_present(member),
        has_photo: card.has_photo && card.round.photo == round.photo,
        moves: match outcome {
            Some(Outcome::Finished { moves, .. }) => moves,
            _ => progress.moves,
        },
        placed: board.as_ref().map_or(progress.placed.min(round.size.cells() as u8), Board::placed),
        outcome,
    };
    (player, board)
}
