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
    keys::PlayerId,
    link::OpenLink,
    messages::{Hello, Welcome},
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

    async fn greet(&self, connection: Connection) -> Result<OpenLink, RoomError> {
        let _place = self.strangers.try_acquire().map_err(|_| RoomError::Unreachable)?;
        let (send, mut receive) = connection.accept_bi().await.map_err(|_| RoomError::Unreachable)?;
        let frame =
            channel::read_frame(&mut receive, MAX_HELLO_BYTES).await.map_err(|_| RoomError::Unreachable)?;
        if frame.first() != Some(&VERSION) {
            return Err(RoomError::OtherVersion);
        }
        let hello: Hello = encoding::decode(&frame).map_err(|_| RoomError::BadInvitation)?;
        if self.shared.read(|state| state.ledger.secret != hello.secret) {
            return Err(RoomError::BadInvitation);
        }
        let channel = Channel { connection, send, receive };
        let peer = channel.peer();
        // The seat is given and taken under one lock, so two newcomers cannot both get the last one.
        let (mut link, welcome) = OpenLink::register(&self.shared, channel, |state| {
            hello.is_newcomer.then(|| welcome(state, peer)).transpose()
        })?;
        if let Some(welcome) = welcome {
            channel::write(&mut link.channel.send, &welcome).await.map_err(|_| RoomError::Unreachable)?;
        }
        Ok(link)
    }
}

fn welcome(state: &mut State, newcomer: PlayerId) -> Result<Welcome, RoomError> {
    if state.ended.is_some() {
        return Err(RoomError::Ended);
    }
    if state.is_full() {
        return Err(RoomError::Full);
    }
    Ok(Welcome {
        membership: state.ledger.admit(newcomer).ok_or(RoomError::Full)?,
        round: state.ledger.round(),
    })
}

impl ProtocolHandler for Greeter {
    async fn on_accepting(&self, accepting: Accepting) -> Result<Connection, AcceptError> {
        let _place = self.strangers.try_acquire().map_err(AcceptError::from_err)?;
        Ok(timeout(STEP_TIMEOUT, accepting).await.map_err(AcceptError::from_err)??)
    }

    async fn accept(&self, connection: Connection) -> Result<(), AcceptError> {
        match timeout(STEP_TIMEOUT, self.greet(connection.clone())).await {
            Ok(Ok(link)) => link.run().await,
            Ok(Err(reason)) => channel::refuse(&connection, reason),
            Err(_) => channel::refuse(&connection, RoomError::Unreachable),
        }
        Ok(())
    }
}

impl std::fmt::Debug for Greeter {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Greeter").finish_non_exhaustive()
    }
}
