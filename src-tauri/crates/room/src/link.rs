//! The exchange with one peer. Each side sends what the other lacks, worked out afresh for every
//! frame, so nothing queues up behind a slow peer and nothing is lost with a connection.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use iroh::endpoint::{RecvStream, SendStream};
use n0_future::time::sleep;
use web_time::Instant;

use crate::{
    RoomError,
    channel::{self, Channel, MAX_FRAME_BYTES},
    encoding::{self, Violation},
    keys::PlayerId,
    limits::MAX_PLAYERS,
    messages::Update,
    record::{CardVersion, Record},
    shared::Shared,
    state::{Link, State},
    transfer,
};

const MAX_LINKS: usize = 2 * MAX_PLAYERS;
/// Changes within this time share a frame.
const SEND_PAUSE: Duration = Duration::from_millis(25);
/// Reading slowly bounds the work a peer can cause, and QUIC's flow control holds back the rest.
/// Unlike a quota, it never punishes the burst that follows a stall.
const READ_PAUSE: Duration = Duration::from_millis(10);
const READ_PAUSE_PER_BYTE: Duration = Duration::from_micros(4);
/// Two connections this close together were dialled from both ends at once.
const CROSSING: Duration = Duration::from_secs(3);
/// Leaves space in a frame for the pulses and the list of links.
pub(crate) const MAX_CARD_BYTES: usize = MAX_FRAME_BYTES - (16 << 10);

/// A link's place in the state, given up when this is dropped.
pub(crate) struct OpenLink {
    shared: Arc<Shared>,
    pub channel: Channel,
}

impl OpenLink {
    /// Adds the link if `condition` succeeds, in the same step.
    pub fn register<T>(
        shared: &Arc<Shared>,
        channel: Channel,
        condition: impl FnOnce(&mut State) -> Result<T, RoomError>,
    ) -> Result<(Self, T), RoomError> {
        let (peer, connection) = (channel.peer(), channel.connection.clone());
        let granted = shared.change(|state| {
            let granted = condition(state)?;
            let is_preferred = connection.side().is_client() == (state.ledger.me.id() < peer);
            let is_refused = match state.links.get(&peer) {
                Some(old) => old.is_preferred && !is_preferred && old.opened.elapsed() < CROSSING,
                None => state.links.len() >= MAX_LINKS,
            };
            if is_refused {
                return Err(RoomError::Unreachable);
            }
            if let Some(old) =
                state.links.insert(peer, Link { connection, is_preferred, opened: Instant::now() })
            {
                old.connection.close(0u8.into(), b"");
            }
            Ok(granted)
        })?;
        Ok((Self { shared: shared.clone(), channel }, granted))
    }

    pub async fn run(mut self) {
        let (shared, peer) = (&*self.shared, self.channel.peer());
        let Channel { connection, send, receive } = &mut self.channel;
        let knowledge = Mutex::new(Knowledge::default());
        // Progress goes ahead of a photo on the same connection.
        let _ = send.set_priority(1);
        tokio::select! {
            _ = listen(shared, peer, receive, &knowledge) => {}
            _ = speak(shared, send, &knowledge) => {}
            _ = transfer::serve(shared, peer, connection) => {}
        }
    }
}

impl Drop for OpenLink {
    fn drop(&mut self) {
        let (peer, connection) = (self.channel.peer(), &self.channel.connection);
        connection.close(0u8.into(), b"");
        self.shared.change(|state| {
            if state
                .links
                .get(&peer)
                .is_some_and(|link| link.connection.stable_id() == connection.stable_id())
            {
                state.links.remove(&peer);
                state.ledger.set_heard(peer, None);
            }
        });
    }
}

async fn listen(
    shared: &Shared,
    peer: PlayerId,
    stream: &mut RecvStream,
    knowledge: &Mutex<Knowledge>,
) -> Result<(), Violation> {
    loop {
        let frame = channel::read_frame(stream, MAX_FRAME_BYTES).await?;
        let update: Update = encoding::decode(&frame)?;
        shared.change(|state| {
            state.receive(peer, &update)?;
            lock(knowledge).learn(state, &update);
            Ok(())
        })?;
        // Hanging up tells a leaving player that they were heard.
        if update.cards.iter().any(|card| card.author() == peer && card.has_left) {
            return Ok(());
        }
        sleep(READ_PAUSE + READ_PAUSE_PER_BYTE * frame.len() as u32).await;
    }
}

async fn speak(
    shared: &Shared,
    stream: &mut SendStream,
    knowledge: &Mutex<Knowledge>,
) -> Result<(), Violation> {
    loop {
        let update = shared.until(|state| lock(knowledge).next_update(state)).await;
        channel::write(stream, &update).await?;
        sleep(SEND_PAUSE).await;
    }
}

fn lock(knowledge: &Mutex<Knowledge>) -> MutexGuard<'_, Knowledge> {
    knowledge.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What the peer is known to have.
#[derive(Default)]
struct Knowledge {
    cards: BTreeMap<PlayerId, CardVersion>,
    pulses: BTreeMap<PlayerId, u64>,
    its_links: Vec<PlayerId>,
    my_links: Vec<PlayerId>,
}

impl Knowledge {
    fn learn(&mut self, state: &State, update: &Update) {
        // This player's own records are always sent, because the peer takes them as a greeting.
        for card in update.cards.iter().filter(|card| card.author() != state.ledger.me.id()) {
            let known = self.cards.entry(card.author()).or_insert(card.version());
            *known = card.version().max(*known);
        }
        for (pulse, _) in update.pulses.iter().filter(|(pulse, _)| pulse.player != state.ledger.me.id()) {
            let known = self.pulses.entry(pulse.player).or_default();
            *known = pulse.sequence.max(*known);
        }
        if let Some(links) = &update.links {
            self.its_links.clone_from(links);
        }
        let is_kept = |id: &PlayerId| state.ledger.other(*id).is_some() || *id == state.ledger.me.id();
        self.cards.retain(|id, _| is_kept(id));
        self.pulses.retain(|id, _| is_kept(id));
    }

    /// Another player's records are passed on only if the peer has no link to that player.
    fn next_update(&mut self, state: &State) -> Option<Update> {
        let (ledger, mut update, mut card_bytes) = (&state.ledger, Update::default(), 0);
        for member in ledger.members() {
            let id = member.id();
            if id != ledger.me.id() && self.its_links.contains(&id) {
                continue;
            }
            if self.cards.get(&id) < Some(&member.card.version()) {
                card_bytes += encoding::encode(&member.card).len();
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
        if !state.links.keys().eq(&self.my_links) {
            self.my_links = state.links.keys().copied().collect();
            update.links = Some(self.my_links.clone());
        }
        if !update.cards.is_empty() {
            update.race_clock = state.start.map(|start| start.race_clock());
        }
        (!update.cards.is_empty() || !update.pulses.is_empty() || update.links.is_some()).then_some(update)
    }
}
