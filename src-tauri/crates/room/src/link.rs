//! The exchange with one peer. Each side sends what the other lacks, worked out afresh for every
//! frame, so nothing queues up behind a slow peer and nothing is lost with a connection.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use iroh::endpoint::{RecvStream, SendStream};
use n0_future::time::sleep;
use web_time::Instant;

use crate::{
    RoomError,
    channel::{self, Channel},
    encoding::{self, Violation},
    keys::PlayerId,
    knowledge::Knowledge,
    limits::{MAX_FRAME_BYTES, MAX_PLAYERS},
    messages::Update,
    shared::Shared,
    signed::Record,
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

/// A link's place in the state, given up when this is dropped.
pub(crate) struct OpenLink {
    shared: Arc<Shared>,
    pub channel: Channel,
}

impl OpenLink {
    /// Adds the link if `condition` succeeds, in the same step. Otherwise the peer is told why not.
    pub fn register<T>(
        shared: &Arc<Shared>,
        channel: Channel,
        condition: impl FnOnce(&mut State) -> Result<T, RoomError>,
    ) -> Result<(Self, T), RoomError> {
        let (peer, connection) = (channel.peer(), channel.connection.clone());
        let granted = shared.change(|state| {
            if state.ledger.is_removed(peer) {
                return Err(RoomError::Removed);
            }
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
        });
        let granted = granted.inspect_err(|&reason| channel::refuse(&channel.connection, reason))?;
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
            _ = speak(shared, peer, send, &knowledge) => {}
            _ = transfer::serve(shared, peer, connection) => {}
        }
    }
}

impl Drop for OpenLink {
    fn drop(&mut self) {
        let (peer, connection) = (self.channel.peer(), &self.channel.connection);
        let is_removed = channel::refusal(connection) == Some(RoomError::Removed);
        connection.close(0u8.into(), b"");
        self.shared.change(|state| {
            if is_removed {
                state.hear_of_removal(peer);
            }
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
            lock(knowledge).learn(&state.ledger, &update);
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
    peer: PlayerId,
    stream: &mut SendStream,
    knowledge: &Mutex<Knowledge>,
) -> Result<(), Violation> {
    loop {
        let next = |state: &State| {
            let update =
                lock(knowledge).next_update(&state.ledger, peer, state.links.keys().copied().collect())?;
            Some(Update { race_clock: state.start.map(|start| start.race_clock()), ..update })
        };
        let update = shared.until(next).await;
        channel::write(stream, &update).await?;
        sleep(SEND_PAUSE).await;
    }
}

fn lock(knowledge: &Mutex<Knowledge>) -> MutexGuard<'_, Knowledge> {
    knowledge.lock().unwrap_or_else(PoisonError::into_inner)
}
