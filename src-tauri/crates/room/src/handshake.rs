//! From a QUIC connection to a link. Nothing is sent to a peer until it has shown the secret.

use std::{sync::Arc, time::Duration};

use iroh::{
    Endpoint, EndpointAddr,
    endpoint::{Accepting, Connection, RecvStream, SendStream},
    protocol::{AcceptError, ProtocolHandler},
};
use tokio::{sync::Semaphore, time::timeout};

use crate::{
    RoomError,
    link::OpenLink,
    seat::{PlayerId, Secret},
    state::{Shared, State},
    wire::{self, ALPN, Hello, MAX_FRAME_BYTES, MAX_HELLO_BYTES, Update, VERSION, Violation, Welcome},
};

const STEP_TIMEOUT: Duration = Duration::from_secs(9);
/// Bounds the memory that strangers can take, while a whole room can still arrive at once.
const MAX_STRANGERS: usize = 64;

/// A connection and the stream that carries its messages.
pub(crate) struct Channel {
    pub connection: Connection,
    pub send: SendStream,
    pub receive: RecvStream,
}

impl Channel {
    pub fn peer(&self) -> PlayerId {
        self.connection.remote_id().into()
    }

    /// TLS has proved that the peer owns the key in `address` before the secret is sent.
    pub async fn dial(
        endpoint: &Endpoint,
        address: EndpointAddr,
        secret: Secret,
        wants_seat: bool,
    ) -> Option<Self> {
        let connection = endpoint.connect(address, ALPN).await.ok()?;
        let (mut send, receive) = connection.open_bi().await.ok()?;
        wire::write(&mut send, &Hello { version: VERSION, secret, wants_seat }).await.ok()?;
        Some(Self { connection, send, receive })
    }

    /// A newcomer's seat and first sight of the room, or why there is none.
    pub async fn read_welcome(&mut self) -> Result<(Welcome, Update), RoomError> {
        let frames = async {
            let welcome = wire::decode(&wire::read_frame(&mut self.receive, MAX_FRAME_BYTES).await?)?;
            Ok((welcome, wire::decode(&wire::read_frame(&mut self.receive, MAX_FRAME_BYTES).await?)?))
        };
        frames.await.map_err(|Violation| wire::refusal(&self.connection).unwrap_or(RoomError::Unreachable))
    }
}

/// Answers those who dial this device.
pub(crate) struct Door {
    shared: Arc<Shared>,
    strangers: Semaphore,
}

impl Door {
    pub fn new(shared: Arc<Shared>) -> Self {
        Self { shared, strangers: Semaphore::new(MAX_STRANGERS) }
    }

    async fn greet(&self, connection: Connection) -> Result<OpenLink, RoomError> {
        let _place = self.strangers.try_acquire().map_err(|_| RoomError::Unreachable)?;
        let (send, mut receive) = connection.accept_bi().await.map_err(|_| RoomError::Unreachable)?;
        let frame =
            wire::read_frame(&mut receive, MAX_HELLO_BYTES).await.map_err(|_| RoomError::Unreachable)?;
        if frame.first() != Some(&VERSION) {
            return Err(RoomError::OtherVersion);
        }
        let hello: Hello = wire::decode(&frame).map_err(|_| RoomError::BadInvitation)?;
        if self.shared.read(|state| state.ledger.secret != hello.secret) {
            return Err(RoomError::BadInvitation);
        }
        let channel = Channel { connection, send, receive };
        let peer = channel.peer();
        // The seat is given and taken under one lock, so two newcomers cannot both get the last one.
        let (mut link, welcome) = OpenLink::register(&self.shared, channel, |state| {
            hello.wants_seat.then(|| welcome(state, peer)).transpose()
        })?;
        if let Some(welcome) = welcome {
            wire::write(&mut link.channel.send, &welcome).await.map_err(|_| RoomError::Unreachable)?;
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
    Ok(Welcome { seat: state.ledger.admit(newcomer).ok_or(RoomError::Full)?, round: state.ledger.round() })
}

impl ProtocolHandler for Door {
    async fn on_accepting(&self, accepting: Accepting) -> Result<Connection, AcceptError> {
        let _place = self.strangers.try_acquire().map_err(AcceptError::from_err)?;
        Ok(timeout(STEP_TIMEOUT, accepting).await.map_err(AcceptError::from_err)??)
    }

    async fn accept(&self, connection: Connection) -> Result<(), AcceptError> {
        match timeout(STEP_TIMEOUT, self.greet(connection.clone())).await {
            Ok(Ok(link)) => link.run().await,
            Ok(Err(reason)) => wire::refuse(&connection, reason),
            Err(_) => wire::refuse(&connection, RoomError::Unreachable),
        }
        Ok(())
    }
}

impl std::fmt::Debug for Door {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Door").finish_non_exhaustive()
    }
}
