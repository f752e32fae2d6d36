use std::fmt::{self, Debug, Formatter};

use data_encoding::BASE64;
use iroh::SecretKey;
use serde::{Deserialize, Serialize};

use crate::{
    RoomError,
    encoding::{self, VERSION},
    keys::Secret,
    ledger::Ledger,
    name::Name,
    network::Relay,
    record::{Card, Race, Record, Signed},
    state::{Start, State},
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

#[derive(Serialize, Deserialize)]
struct Contents {
    key: [u8; 32],
    secret: Secret,
    relay: Option<Relay>,
    mine: Signed<Card>,
    others: Vec<Signed<Card>>,
    start: Option<(Race, i64)>,
}

impl Ticket {
    pub(crate) fn of(state: &State) -> Self {
        let contents = Contents {
            key: state.ledger.key.to_bytes(),
            secret: state.ledger.secret,
            relay: state.relay.clone(),
            mine: state.ledger.me.card.clone(),
            others: state.ledger.others().map(|member| member.card.clone()).collect(),
            start: state.start.map(|start| (start.race, start.unix_milliseconds)),
        };
        Self { version: VERSION, contents: BASE64.encode(&encoding::encode(&contents)) }
    }

    pub(crate) fn restore(&self, name: Name) -> Result<State, RoomError> {
        if self.version != VERSION {
            return Err(RoomError::OtherVersion);
        }
        self.read(name).ok_or(RoomError::BadInvitation)
    }

    fn read(&self, name: Name) -> Option<State> {
        let Contents { key, secret, relay, mine, others, start } =
            encoding::decode(&BASE64.decode(self.contents.as_bytes()).ok()?).ok()?;
        let key = SecretKey::from_bytes(&key);
        if mine.author() != key.public().into() || !mine.is_valid(&secret, mine.membership.founder()) {
            return None;
        }
        let mut ledger = Ledger::new(key, secret, Card::clone(&mine));
        ledger.edit_card(|card| card.name = name);
        others.iter().try_for_each(|card| ledger.merge_card(card)).ok()?;
        let mut state = State::new(ledger, relay);
        state.start = start.map(|(race, unix_milliseconds)| Start::restored(race, unix_milliseconds));
        Some(state)
    }
}

impl Debug for Ticket {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ticket").field("version", &self.version).finish_non_exhaustive()
    }
}
