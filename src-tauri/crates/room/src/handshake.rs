//! From a QUIC connection to a link. Nothing is sent to a peer until it has shown the secret.

use std::{sync::Arc, time::Duration};

use iroh::{
    endpoint::{Accepting, Connection},
    protocol::{AcceptError, ProtocolHandler},
};
use n0_future::time::timeout;
use tokio::sync::Semaphore;

use crate::{
    RoomError,
    channel::{self, Channel, MAX_HELLO_BYTES},
    encoding::{self, VERSION},
    keys::{Pass, PlayerId},
    link::OpenLink,
    messages::{Answer, Hello, Welcome},
    shared::Shared,
    state::State,
};

const STEP_TIMEOUT: Duration = Duration::from_secs(9);
/// Bounds the memory that strangers can take, while a whole room can still arrive at once.
const MAX_STRANGERS: usize = 64;

/// Answers those who dial this device.
pub(crate) struct Greeter {
    shared: Arc<Shared>,
    strangers: Semaphore,
}

impl Greeter {
    pub fn new(shared: Arc<Shared>) -> Self {
        Self { shared, strangers: Semaphore::new(MAX_STRANGERS) }
    }

    /// `None` if the peer is refused, is sent on or goes away.
    async fn greet(&self, connection: Connection) -> Option<OpenLink> {
        let _permit = self.strangers.try_acquire().ok()?;
        let (send, mut receive) = connection.accept_bi().await.ok()?;
        let frame = channel::read_frame(&mut receive, MAX_HELLO_BYTES).await.ok()?;
        let hello = self.check(&frame).inspect_err(|&reason| channel::refuse(&connection, reason)).ok()?;
        let mut channel = Channel { connection, send, receive };
        let peer = channel.peer();
        if let Some(answer) = self.shared.read(|state| forward(state, peer, hello.pass?)) {
            channel::write(&mut channel.send, &answer).await.ok()?;
            channel.connection.closed().await;
            return None;
        }
        // Admitting and linking are under one lock, so two newcomers cannot both be the sixteenth.
        let admit = |state: &mut State| hello.pass.map(|pass| welcome(state, peer, pass)).transpose();
        let (mut link, welcome) = OpenLink::register(&self.shared, channel, admit).ok()?;
        if let Some(welcome) = welcome {
            channel::write(&mut link.channel.send, &Answer::Welcome(welcome)).await.ok()?;
        }
        Some(link)
    }

    fn check(&self, frame: &[u8]) -> Result<Hello, RoomError> {
        if frame.first() != Some(&VERSION) {
            return Err(RoomError::OtherVersion);
        }
        let hello: Hello = encoding::decode(frame).map_err(|_| RoomError::BadInvitation)?;
        let knows_secret = self.shared.read(|state| state.ledger.secret == hello.secret);
        if knows_secret { Ok(hello) } else { Err(RoomError::BadInvitation) }
    }
}

/// A player who has left sends their guests on.
fn forward(state: &State, newcomer: PlayerId, pass: Pass) -> Option<Answer> {
    if state.ended.is_none() || state.was_removed() || pass != state.ledger.pass() {
        return None;
    }
    let successor = state.successor().filter(|member| member.id() != newcomer)?;
    Some(Answer::AskInstead(successor.id(), successor.card.addresses.clone()))
}

fn welcome(state: &mut State, newcomer: PlayerId, pass: Pass) -> Result<Welcome, RoomError> {
    if state.was_removed() || pass != state.ledger.pass() {
        return Err(RoomError::InvitationReplaced);
    }
    if state.ended.is_some() {
        return Err(RoomError::Ended);
    }
    // The news that a returning player had left may never have got here.
    let is_counted = state.ledger.other(newcomer).is_some_and(|member| !member.card.has_left);
    if state.is_full() && !is_counted {
        return Err(RoomError::Full);
    }
    Ok(Welcome {
        membership: state.ledger.admit(newcomer).ok_or(RoomError::Full)?,
        round: state.ledger.round(),
    })
}

impl ProtocolHandler for Greeter {
    async fn on_accepting(&self, accepting: Accepting) -> Result<Connection, AcceptError> {
        let _permit = self.strangers.try_acquire().map_err(AcceptError::from_err)?;
        Ok(timeout(STEP_TIMEOUT, accepting).await.map_err(AcceptError::from_err)??)
    }

    async fn accept(&self, connection: Connection) -> Result<(), AcceptError> {
        match timeout(STEP_TIMEOUT, self.greet(connection.clone())).await {
            Ok(Some(link)) => link.run().await,
            Ok(None) | Err(_) => connection.close(0u8.into(), b""),
        }
        Ok(())
    }
}

impl std::fmt::Debug for Greeter {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Greeter").finish_non_exhaustive()
    }
}
