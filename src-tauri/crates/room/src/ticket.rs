use std::fmt::{self, Debug, Formatter};

use data_encoding::BASE64;
use iroh::{SecretKey, Signature};
use serde::{Deserialize, Serialize};

use crate::{
    Invitation, RoomError,
    encoding::{self, VERSION},
    keys::Secret,
    ledger::{Ledger, Member, PastRace},
    name::Name,
    network::Relay,
    record::{Card, Race},
    signed::{Envelope, Record, Signed},
    start::Start,
    state::State,
    version_1,
};

/// All that a player needs to come back after a killed app. It holds their private key.
///
/// It changes with the players, the round and the results, but not with live progress.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    version: u8,
    /// Opaque, so that any version can load a ticket far enough to see that it is another's.
    contents: String,
}

/// Followed, from version 2, by a [`Tail`].
#[derive(Serialize, Deserialize)]
struct Contents<C> {
    key: [u8; 32],
    secret: Secret,
    relay: Option<Relay>,
    mine: C,
    others: Vec<C>,
    start: Option<(Race, i64)>,
}

#[derive(Default, Serialize, Deserialize)]
struct Tail {
    past_races: Vec<PastRace>,
    #[serde(deserialize_with = "encoding::added")]
    heard_result: Option<Race>,
}

impl Ticket {
    /// Whether `invitation` leads to this ticket's room, through whichever player.
    pub fn is_for(&self, invitation: &Invitation) -> bool {
        self.open().is_some_and(|(contents, _)| contents.secret == invitation.0.secret)
    }

    pub fn is_for_same_room_as(&self, other: &Self) -> bool {
        self.open().zip(other.open()).is_some_and(|((mine, _), (other, _))| mine.secret == other.secret)
    }

    /// Whether the room goes through a relay.
    pub fn is_over_internet(&self) -> bool {
        self.open().is_some_and(|(contents, _)| contents.relay.is_some())
    }

    /// The same ticket without the player's name, which they give again when they come back.
    #[must_use]
    pub fn without_name(&self) -> Self {
        let nameless = Name::try_from("?".to_owned()).and_then(|name| self.restore(name));
        nameless.map_or_else(|_| self.clone(), |state| Self::of(&state))
    }

    pub(crate) fn of(state: &State) -> Self {
        let ledger = &state.ledger;
        // A player who has left keeps their own identity and result, and one player to ask for the way back.
        let successor = state.successor().map(Member::id);
        let others =
            ledger.others().filter(|member| !ledger.me.card.has_left || Some(member.id()) == successor);
        let contents = Contents {
            key: ledger.key.to_bytes(),
            secret: ledger.secret,
            relay: state.relay.clone(),
            mine: ledger.me.card.clone(),
            others: others.map(|member| member.card.clone()).collect(),
            start: state.start.map(|start| (start.race, start.unix_milliseconds)),
        };
        let tail = Tail { past_races: ledger.past_races.clone(), heard_result: state.heard_result };
        Self { version: VERSION, contents: BASE64.encode(&encoding::encode(&(contents, tail))) }
    }

    pub(crate) fn restore(&self, name: Name) -> Result<State, RoomError> {
        if !(version_1::VERSION..=VERSION).contains(&self.version) {
            return Err(RoomError::OtherVersion);
        }
        self.read(name).ok_or(RoomError::BadInvitation)
    }

    fn open(&self) -> Option<(Contents<Signed<Card>>, Tail)> {
        let bytes = BASE64.decode(self.contents.as_bytes()).ok()?;
        if self.version != version_1::VERSION {
            return encoding::decode(&bytes).ok();
        }
        let Contents { key, secret, relay, mine, others, start } = encoding::decode(&bytes).ok()?;
        // The old bytes are kept, so the other players' signatures still hold.
        let reopen = |(card, signature): (version_1::Card, Signature)| {
            Signed::open(Envelope { version: version_1::VERSION, bytes: encoding::encode(&card), signature })
                .ok()
        };
        let (mine, others) = (reopen(mine)?, others.into_iter().map(reopen).collect::<Option<_>>()?);
        Some((Contents { key, secret, relay, mine, others, start }, Tail::default()))
    }

    fn read(&self, name: Name) -> Option<State> {
        let (Contents { key, secret, relay, mine, others, start }, tail) = self.open()?;
        let key = SecretKey::from_bytes(&key);
        if mine.author() != key.public().into() || !mine.is_valid(&secret, mine.membership.founder()) {
            return None;
        }
        let mut ledger = Ledger::new(key, secret, Card::clone(&mine));
        ledger.past_races = tail.past_races;
        ledger.edit_card(|card| card.name = name);
        others.iter().try_for_each(|card| ledger.merge_card(card)).ok()?;
        let mut state = State::new(ledger, relay);
        state.heard_result = tail.heard_result;
        state.start = start.map(|(race, unix_milliseconds)| Start::restored(race, unix_milliseconds));
        Some(state)
    }
}

impl Debug for Ticket {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ticket").field("version", &self.version).finish_non_exhaustive()
    }
}
