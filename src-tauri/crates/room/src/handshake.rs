//! From a QUIC connection to a link. Nothing is sent to a peer until it has shown the secret.

use std::{sync::Arc, time::Duration};

use iroh::{
    endpoint::{Accepting, Connection},
    protocol::{AcceptError, ProtocolHandler},
};
use n0_future::time::timeout;
use tokio::sync::Semaphore;

use crate::{
    JoinError, RoomError,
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

    async fn greet(&self, connection: Connection) -> Result<OpenLink, JoinError> {
        let _permit = self.strangers.try_acquire().map_err(|_| RoomError::Unreachable)?;
        let (send, mut receive) = connection.accept_bi().await.map_err(|_| RoomError::Unreachable)?;
        let frame =
            channel::read_frame(&mut receive, MAX_HELLO_BYTES).await.map_err(|_| RoomError::Unreachable)?;
        if frame.first() != Some(&VERSION) {
            return Err(RoomError::OtherVersion.into());
        }
        let hello: Hello = encoding::decode(&frame).map_err(|_| RoomError::BadInvitation)?;
        if self.shared.read(|state| state.ledger.secret != hello.secret) {
            return Err(RoomError::BadInvitation.into());
        }
        let mut channel = Channel { connection, send, receive };
        let peer = channel.peer();
        if let Some(answer) = self.shared.read(|state| forward(state, peer, hello.pass?)) {
            channel::write(&mut channel.send, &answer).await.map_err(|_| RoomError::Unreachable)?;
            channel.connection.closed().await;
            return Err(RoomError::Ended.into());
        }
        // Admitting and linking are under one lock, so two newcomers cannot both be the sixteenth.
        let (mut link, welcome) = OpenLink::register(&self.shared, channel, |state| {
            hello.pass.map(|pass| welcome(state, peer, pass)).transpose()
        })?;
        if let Some(welcome) = welcome {
            let answer = Answer::Welcome(welcome);
            channel::write(&mut link.channel.send, &answer).await.map_err(|_| RoomError::Unreachable)?;
        }
        Ok(link)
    }
}

/// A player who has left sends their guests on.
fn forward(state: &State, newcomer: PlayerId, pass: Pass) -> Option<Answer> {
    if state.ended.is_none() || state.was_removed || pass != state.ledger.pass() {
        return None;
    }
    let successor = state.successor().filter(|member| member.id() != newcomer)?;
    Some(Answer::AskInstead(successor.id(), successor.card.addresses.clone()))
}

fn welcome(state: &mut State, newcomer: PlayerId, pass: Pass) -> Result<Welcome, JoinError> {
    if state.was_removed || pass != state.ledger.pass() {
        return Err(JoinError::Replaced);
    }
    if state.ended.is_some() {
        return Err(RoomError::Ended.into());
    }
    // The news that a returning player had left may never have got here.
    let is_counted = state.ledger.other(newcomer).is_some_and(|member| !member.card.has_left);
    if state.is_full() && !is_counted {
        return Err(RoomError::Full.into());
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
            Ok(Ok(link)) => link.run().await,
            Ok(Err(reason)) => channel::refuse(&connection, reason),
            Err(_) => channel::refuse(&connection, RoomError::Unreachable.into()),
        }
        Ok(())
    }
}

impl std::fmt::Debug for Greeter {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Greeter").finish_non_exhaustive()
    }
}
