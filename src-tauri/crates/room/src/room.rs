use std::{sync::Arc, time::Duration};

use iroh::SecretKey;
use n0_future::time::timeout;
use photoslide_puzzle::{Board, Level, Moves, Path, Size};
use tokio::sync::watch;
use web_time::Instant;

use crate::{
    Config, Invitation, Reach, RoomError, RoomState, Ticket,
    joining::{self, PATIENCE},
    keys::Secret,
    ledger::{Ledger, Member},
    limits::MAX_LABEL_BYTES,
    link::OpenLink,
    membership::Membership,
    mesh,
    name::Name,
    network::{self, Network, Relay},
    record::{Card, Claim, PhotoId, Progress, Round},
    shared::Shared,
    state::State,
};

const GOODBYE_TIMEOUT: Duration = Duration::from_secs(2);

/// One player's place in a room. It runs on the tokio runtime, or in the browser's worker, that made it.
///
/// Dropping it without [`Room::leave`] is like a killed app: the place is kept for the [`Ticket`].
pub struct Room {
    shared: Arc<Shared>,
}

impl Room {
    /// Opens a room. `photo` is sent as it is, so it must be cropped and free of metadata already.
    pub async fn host(
        config: Config,
        reach: Reach,
        photo: Vec<u8>,
        size: Size,
        level: Level,
    ) -> Result<Self, RoomError> {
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
        let round = Round { number: 1, race: None, photo: photo_id, size, level };
        let card = Card::new(Membership::founding(key.public().into()), name, round);
        let mut state = State::new(Ledger::new(key, Secret::generate(), card), relay);
        state.set_network(network);
        state.photo = Some((photo_id, photo.into()));
        Ok(Self::run(Shared::new(config, state), None))
    }

    /// Joins, or fails within ten seconds. The photo follows in the background.
    ///
    /// With the ticket from an `earlier` visit to this room, which must have been closed, the player is the
    /// same one as before, with the same clock and result.
    ///
    /// The player is announced only after the last await, so dropping the future leaves no trace.
    pub async fn join(
        config: Config,
        invitation: &Invitation,
        earlier: Option<&Ticket>,
    ) -> Result<Self, RoomError> {
        let (shared, link) = joining::join(config, invitation, earlier).await?;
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

    /// The room as this device sees it.
    ///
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
        self.as_host(|state| state.ledger.start_race(rand::random()))
    }

    /// Takes everyone to the next round's lobby, with the same photo, size and level or new ones.
    pub fn rematch(&self, new: Option<(Vec<u8>, Size, Level)>) -> Result<(), RoomError> {
        let new = match new {
            Some((photo, size, level)) => Some((PhotoId::of(&photo)?, photo, size, level)),
            None => None,
        };
        self.as_host(|state| {
            let mut round = state.ledger.round();
            if let Some((id, photo, size, level)) = new {
                round = Round { photo: id, size, level, ..round };
                state.photo = Some((id, photo.into()));
            }
            state.ledger.open_lobby(round);
        })
    }

    /// Shuts out the player with this id, who must have come after this one. Every invitation is replaced.
    /// Returns whether the player is out.
    pub fn remove(&self, player: &str) -> Result<bool, RoomError> {
        self.as_host(|State { ledger, .. }| {
            let id = ledger.others().map(Member::id).find(|id| id.to_string() == player);
            id.is_none_or(|id| ledger.remove(id))
        })
    }

    /// Stops every invitation that was sent so far from working. Returns `false` if that can be done no more.
    pub fn replace_invitations(&self) -> Result<bool, RoomError> {
        self.as_host(|state| state.ledger.replace_invitations())
    }

    /// Tells the others something about the present photo, in up to 160 bytes. A longer label is not sent.
    pub fn label_photo(&self, label: String) {
        if label.len() <= MAX_LABEL_BYTES {
            self.shared.change(|State { ledger, .. }| {
                ledger.edit_card(|card| card.photo_label = Some((card.round.photo, label)));
            });
        }
    }

    /// Shows the others this player's board and count of moves. Only the latest report is ever sent.
    pub fn report(&self, round: u32, moves: Moves, board: &Board) {
        self.while_racing(round, |ledger| ledger.report(Progress::new(moves, board)));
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

    /// Gives up the place, and waits up to two seconds for the others to hear of it. The device stays online for
    /// two more minutes, to tell players who were away and to send invited guests on.
    pub async fn leave(&self) {
        self.shared.change(|state| state.end(RoomError::Ended));
        let heard = self.shared.until(|state| state.links.is_empty().then_some(()));
        // Whoever has not answered by then hears it from the others.
        let _ = timeout(GOODBYE_TIMEOUT, heard).await;
    }

    /// Gives up the place in a room where nobody is left to tell.
    pub fn end_in_silence(&self) {
        self.shared.change(|state| state.end(RoomError::Silent));
    }

    /// Goes offline now, even after [`Room::leave`], and returns when the sockets are closed.
    pub async fn close(&self) {
        self.shared.change(|state| state.is_closing = true);
        self.shared.until(|state| state.is_shut_down.then_some(())).await;
    }

    fn as_host<T>(&self, act: impl FnOnce(&mut State) -> T) -> Result<T, RoomError> {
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
