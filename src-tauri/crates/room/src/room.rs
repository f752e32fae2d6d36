use std::{sync::Arc, time::Duration};

use iroh::SecretKey;
use n0_future::time::timeout;
use photoslide_puzzle::{Moves, Path, Size};
use tokio::sync::watch;
use web_time::Instant;

use crate::{
    Config, Invitation, Reach, RoomError, RoomState, Ticket,
    channel::Channel,
    invitation::Body,
    keys::Secret,
    ledger::Ledger,
    link::OpenLink,
    membership::Membership,
    mesh,
    messages::Welcome,
    name::Name,
    network::{self, Network, Relay},
    record::{Card, Claim, PhotoId, Race, Round},
    shared::Shared,
    state::State,
};

/// Leaves a second of the ten within which every failure is to be shown.
const PATIENCE: Duration = Duration::from_secs(9);
const GOODBYE_TIMEOUT: Duration = Duration::from_secs(2);

/// One player's place in a room. It runs on the tokio runtime, or in the browser's worker, that made it.
///
/// Dropping it without [`Room::leave`] is like a killed app: the seat is kept for the [`Ticket`].
pub struct Room {
    shared: Arc<Shared>,
}

impl Room {
    /// Opens a room. `photo` is sent as it is, so it must be cropped and free of metadata already.
    pub async fn host(config: Config, reach: Reach, photo: Vec<u8>, size: Size) -> Result<Self, RoomError> {
        let began = Instant::now();
        let (name, photo_id) = (Name::try_from(config.name.clone())?, PhotoId::of(&photo)?);
        let relays = match reach {
            Reach::Local => Vec::new(),
            Reach::Internet { relay: Some(relay) } => vec![relay.try_into()?],
            Reach::Internet { relay: None } => Relay::public(),
        };
        let key = SecretKey::generate();
        let network = Network::bind(&key, config.loopback_only, &relays, &[]).await?;
        let relay = if relays.is_empty() {
            None
        } else {
            let nearest =
                timeout(PATIENCE.saturating_sub(began.elapsed()), network.settle_on_relay(&relays)).await;
            Some(nearest.ok().flatten().ok_or(RoomError::RelayUnreachable)?)
        };
        let round = Round { number: 1, race: None, photo: photo_id, size };
        let card = Card::new(Membership::founding(key.public().into()), name, round);
        let mut state = State::new(Ledger::new(key, Secret::generate(), card), relay);
        state.set_network(network);
        state.photo = Some((photo_id, photo.into()));
        Ok(Self::run(Shared::new(config, state), None))
    }

    /// Takes a seat, or fails within ten seconds. The photo follows in the background.
    ///
    /// The player is announced only after the last await, so dropping the future leaves no trace.
    pub async fn join(config: Config, invitation: &Invitation) -> Result<Self, RoomError> {
        let began = Instant::now();
        let name = Name::try_from(config.name.clone())?;
        let Body { inviter, secret, relay, addresses } = invitation.0.clone();
        let address = network::locate(inviter, relay.as_ref(), &addresses).ok_or(RoomError::BadInvitation)?;
        let key = SecretKey::generate();
        let network = Network::bind(&key, config.loopback_only, relay.as_slice(), &[]).await?;
        let knock = async {
            let dialled = Channel::dial(&network.endpoint, address, secret, true).await;
            let mut channel = dialled.ok_or(RoomError::Unreachable)?;
            Ok((channel.read_welcome().await?, channel))
        };
        let answer = timeout(PATIENCE.saturating_sub(began.elapsed()), knock)
            .await
            .unwrap_or(Err(RoomError::Unreachable));
        let ((Welcome { membership, round }, update), channel) = answer.map_err(|error| match error {
            RoomError::Unreachable if relay.is_some() && !network.has_relay_connection() => {
                RoomError::RelayUnreachable
            }
            error => error,
        })?;
        if membership.player() != key.public().into()
            || !membership.is_valid(&secret)
            || !round.photo.is_valid()
        {
            return Err(RoomError::BadInvitation);
        }
        let mut state = State::new(Ledger::new(key, secret, Card::new(membership, name, round)), relay);
        state.set_network(network);
        state.joined = Some(Instant::now());
        state.receive(inviter, &update).map_err(|_| RoomError::BadInvitation)?;
        let shared = Shared::new(config, state);
        let (link, ()) = OpenLink::register(&shared, channel, |_| Ok(()))?;
        Ok(Self::run(shared, Some(link)))
    }

    /// Comes back as the same player, at once, and reconnects in the background. A `photo` that is
    /// missing or not the round's is fetched again.
    pub async fn rejoin(config: Config, ticket: Ticket, photo: Option<Vec<u8>>) -> Result<Self, RoomError> {
        let mut state = ticket.restore(config.name.clone().try_into()?)?;
        network::check_relays(config.loopback_only, state.relay.as_slice())?;
        if state.ledger.me.card.has_left {
            return Err(RoomError::Ended);
        }
        state.photo = photo.and_then(|photo| Some((PhotoId::of(&photo).ok()?, photo.into())));
        Ok(Self::run(Shared::new(config, state), None))
    }

    fn run(shared: Arc<Shared>, first_link: Option<OpenLink>) -> Self {
        n0_future::task::spawn(mesh::run(shared.clone(), first_link));
        Self { shared }
    }

    /// Clone what is borrowed from the receiver before calling this room: its methods write to it.
    pub fn state(&self) -> watch::Receiver<RoomState> {
        self.shared.view.subscribe()
    }

    pub fn ticket(&self) -> Ticket {
        self.shared.read(Ticket::of)
    }

    /// The current round's photo, once it is held.
    pub fn photo(&self) -> Option<Arc<[u8]>> {
        self.shared.read(|state| state.photo.as_ref().map(|(_, photo)| photo.clone()))
    }

    /// Shuffles and starts the countdown. It does nothing in a race, so a double tap is harmless.
    pub fn start(&self) -> Result<(), RoomError> {
        self.as_host(|State { ledger, .. }| {
            let (round, furthest) = (ledger.round(), ledger.furthest_round());
            if round.race.is_none() {
                let number = furthest.number.saturating_add((furthest > round).into());
                let race = Race { starter_rank: ledger.me.card.membership.rank(), seed: rand::random() };
                ledger.enter(Round { number, race: Some(race), ..round });
            }
        })
    }

    /// Takes everyone to the next round's lobby, with the same photo and size or new ones.
    pub fn rematch(&self, new: Option<(Vec<u8>, Size)>) -> Result<(), RoomError> {
        let new = new.map(|(photo, size)| Ok((PhotoId::of(&photo)?, photo, size))).transpose()?;
        self.as_host(|state| {
            let number = state.ledger.furthest_round().number.saturating_add(1);
            let mut round = Round { number, race: None, ..state.ledger.round() };
            if let Some((id, photo, size)) = new {
                (round.photo, round.size) = (id, size);
                state.photo = Some((id, photo.into()));
            }
            state.ledger.enter(round);
        })
    }

    /// Shows the others how far this player is. Only the latest report is ever sent.
    pub fn report(&self, round: u32, moves: Moves, placed: u8) {
        self.while_racing(round, |ledger| ledger.report((moves, placed)));
    }

    /// Records a result, unless `path` does not solve the round's board. The first outcome stands.
    pub fn finish(&self, round: u32, path: Path, time: Duration) {
        self.claim(round, Claim::Finished { path, time });
    }

    pub fn give_up(&self, round: u32) {
        self.claim(round, Claim::GaveUp);
    }

    /// Call it when the app resumes or the device changes network.
    pub async fn network_changed(&self) {
        self.shared.network_changed.notify_one();
        if let Some(network) = self.shared.read(|state| state.network.clone()) {
            network.endpoint.network_change().await;
        }
    }

    /// Gives up the seat for good, and waits up to two seconds for the others to hear of it.
    pub async fn leave(&self) {
        self.shared.change(|state| state.end(RoomError::Ended));
        let heard = self.shared.until(|state| state.links.is_empty().then_some(()));
        // Whoever has not answered by then hears it from the others.
        let _ = timeout(GOODBYE_TIMEOUT, heard).await;
    }

    fn as_host(&self, act: impl FnOnce(&mut State)) -> Result<(), RoomError> {
        self.shared.change(|state| match state.ended {
            Some(_) => Err(RoomError::Ended),
            None => state.ledger.is_host().then(|| act(state)).ok_or(RoomError::NotHost),
        })
    }

    fn while_racing(&self, round: u32, act: impl FnOnce(&mut Ledger)) {
        self.shared.change(|State { ledger, .. }| {
            let card = &ledger.me.card;
            if card.round.number == round
                && card.round.race.is_some()
                && card.claim.is_none()
                && !card.has_left
            {
                act(ledger);
            }
        });
    }

    fn claim(&self, round: u32, claim: Claim) {
        self.while_racing(round, |ledger| {
            if claim.holds_in(&ledger.round()) {
                ledger.edit_card(|card| card.claim = Some(claim));
            }
        });
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.shared.change(|state| state.is_dropped = true);
    }
}
