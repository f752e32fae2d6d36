//! A newcomer's side of the handshake.

use std::{sync::Arc, time::Duration};

use iroh::{Endpoint, SecretKey};
use n0_future::time::timeout;
use web_time::Instant;

use crate::{
    Config, Invitation, RoomError, Ticket,
    channel::Channel,
    invitation::Body,
    ledger::Ledger,
    link::OpenLink,
    messages::{Answer, Update, Welcome},
    name::Name,
    network::{self, Network},
    record::Card,
    shared::Shared,
    state::State,
};

/// Leaves a second of the ten within which every failure is to be shown.
pub(crate) const PATIENCE: Duration = Duration::from_secs(9);

pub(crate) async fn join(
    config: Config,
    invitation: &Invitation,
    earlier: Option<&Ticket>,
) -> Result<(Arc<Shared>, OpenLink), RoomError> {
    let began = Instant::now();
    let name = Name::try_from(config.name.clone())?;
    let Body { secret, ref relay, .. } = invitation.0;
    let earlier = earlier
        .filter(|ticket| ticket.is_for(invitation))
        .and_then(|ticket| ticket.restore(name.clone()).ok());
    let key = earlier.as_ref().map_or_else(SecretKey::generate, |state| state.ledger.key.clone());
    let mut way_in = invitation.0.clone();
    if let Some(ledger) =
        earlier.as_ref().map(|state| &state.ledger).filter(|ledger| ledger.me.id() == way_in.inviter)
    {
        // The link is the one that this player gave out before leaving.
        let successor = ledger.others().next().ok_or(RoomError::Ended)?;
        way_in.inviter = successor.id();
        way_in.addresses.clone_from(&successor.card.addresses);
    }
    let network = Network::bind(&key, config.loopback_only, relay.as_slice(), &[]).await?;
    let knocking = knock(&network.endpoint, &way_in);
    let (channel, Welcome { membership, round }, update) =
        match timeout(PATIENCE.saturating_sub(began.elapsed()), knocking).await {
            Ok(Err(RoomError::Unreachable)) | Err(_) => {
                let is_relay_silent = relay.is_some() && !network.has_relay_connection();
                return Err(if is_relay_silent {
                    RoomError::RelayUnreachable
                } else {
                    RoomError::Unreachable
                });
            }
            Ok(answer) => answer?,
        };
    if membership.player() != key.public().into() || !membership.is_valid(&secret) || !round.photo.is_valid()
    {
        return Err(RoomError::BadInvitation);
    }
    let mut state = match earlier {
        Some(mut state) => {
            state.ledger.come_back(membership, round);
            state
        }
        None => State::new(Ledger::new(key, secret, Card::new(membership, name, round)), relay.clone()),
    };
    state.set_network(network);
    state.joined = Some(Instant::now());
    state.receive(channel.peer(), &update).map_err(|_| RoomError::BadInvitation)?;
    let shared = Shared::new(config, state);
    let (link, ()) = OpenLink::register(&shared, channel, |_| Ok(()))?;
    Ok((shared, link))
}

/// Asks the inviter, and then whomever an inviter who has left names.
async fn knock(endpoint: &Endpoint, invitation: &Body) -> Result<(Channel, Welcome, Update), RoomError> {
    let (mut inviter, mut addresses) = (invitation.inviter, invitation.addresses.clone());
    let mut asked = Vec::new();
    while !asked.contains(&inviter) {
        asked.push(inviter);
        let address = network::locate(inviter, invitation.relay.as_ref(), &addresses)
            .ok_or(RoomError::BadInvitation)?;
        let dialled = Channel::dial(endpoint, address, invitation.secret, Some(invitation.pass)).await;
        let mut channel = dialled.ok_or(RoomError::Unreachable)?;
        match channel.read().await? {
            Answer::Welcome(welcome) => {
                let update = channel.read().await?;
                return Ok((channel, welcome, update));
            }
            Answer::AskInstead(player, at) => {
                channel.connection.close(0u8.into(), b"");
                inviter = player;
                addresses = at;
            }
        }
    }
    Err(RoomError::Ended)
}
