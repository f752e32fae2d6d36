//! The task behind a room: it keeps a network, a link to every player, and a heartbeat.

use std::{collections::BTreeSet, net::SocketAddr, sync::Arc, time::Duration};

use iroh::{
    Endpoint,
    endpoint::{Incoming, IncomingAddr},
    protocol::{IncomingFilterOutcome, Router},
};
use n0_future::{
    task::JoinSet,
    time::{sleep, timeout},
};
use web_time::Instant;

use crate::{
    channel::{ALPN, Channel},
    handshake::Greeter,
    keys::PlayerId,
    ledger::Member,
    link::OpenLink,
    network::{self, Network},
    platform,
    shared::Shared,
    state::State,
    subnet, transfer,
};

const HEARTBEAT: Duration = Duration::from_millis(1500);
const DIAL_TIMEOUT: Duration = Duration::from_secs(6);
const REDIAL_PAUSE: Duration = Duration::from_secs(1);
/// A newcomer dials everyone, so the others wait this long rather than cross their calls.
const NEWCOMER_HEAD_START: Duration = Duration::from_secs(4);
const NETWORK_CHECK: Duration = Duration::from_secs(2);
/// How long a device that has left still says so to invited guests and to players who were away.
const FAREWELL: Duration = Duration::from_secs(120);

pub(crate) async fn run(shared: Arc<Shared>, first_link: Option<OpenLink>) {
    tokio::select! {
        () = stay_online(&shared, first_link) => {}
        () = transfer::keep_photo(&shared) => {}
        () = beat(&shared) => {}
        () = until_over(&shared) => {}
    }
    go_offline(&shared).await;
    shared.change(|state| state.is_shut_down = true);
}

async fn until_over(shared: &Shared) {
    let is_over = |state: &State| state.is_dropped || state.is_closing || state.ended.is_some();
    if shared.until(|state| is_over(state).then_some(state.ended.is_some())).await {
        let _ = timeout(FAREWELL, shared.until(|state| state.is_closing.then_some(()))).await;
    }
}

async fn beat(shared: &Shared) {
    loop {
        shared.change(|state| state.ledger.beat(Instant::now()));
        sleep(HEARTBEAT).await;
    }
}

/// A local room's sockets are tied to its addresses, so new addresses need a new endpoint.
async fn stay_online(shared: &Arc<Shared>, mut first_link: Option<OpenLink>) {
    loop {
        let network = bind(shared).await;
        let _router = listen(shared, &network.endpoint);
        tokio::select! {
            () = dial_everyone(shared, &network.endpoint, first_link.take()) => {}
            () = until_addresses_change(shared, &network) => {}
        }
        go_offline(shared).await;
    }
}

async fn bind(shared: &Shared) -> Network {
    loop {
        let (network, key, relay, card) = shared.read(|state| {
            (
                state.network.clone(),
                state.ledger.key.clone(),
                state.relay.clone(),
                state.ledger.me.card.clone(),
            )
        });
        if let Some(network) = network {
            return network;
        }
        match Network::bind(&key, shared.config.loopback_only, relay.as_slice(), &card.addresses).await {
            Ok(network) => shared.change(|state| state.set_network(network)),
            Err(_) => drop(timeout(NETWORK_CHECK, shared.network_changed.notified()).await),
        }
    }
}

async fn go_offline(shared: &Shared) {
    if let Some(network) = shared.change(|state| state.network.take()) {
        network.endpoint.close().await;
    }
}

async fn until_addresses_change(shared: &Shared, network: &Network) {
    loop {
        let was_told = timeout(NETWORK_CHECK, shared.network_changed.notified()).await.is_ok();
        // Live links show that the addresses still work.
        let (is_alone, has_relay) = shared.read(|state| (state.links.is_empty(), state.relay.is_some()));
        if (was_told || is_alone)
            && platform::subnets_to_bind(shared.config.loopback_only, has_relay).await != network.subnets
        {
            return;
        }
    }
}

fn listen(shared: &Arc<Shared>, endpoint: &Endpoint) -> Router {
    let has_relay = shared.read(|state| state.relay.is_some());
    let filter = move |incoming: &Incoming| match incoming.remote_addr() {
        _ if has_relay => IncomingFilterOutcome::Accept,
        IncomingAddr::Ip(SocketAddr::V4(from)) if subnet::is_local(*from.ip()) => {
            IncomingFilterOutcome::Accept
        }
        _ => IncomingFilterOutcome::Ignore,
    };
    Router::builder(endpoint.clone())
        .incoming_filter(Arc::new(filter))
        .accept(ALPN, Greeter::new(shared.clone()))
        .spawn()
}

async fn dial_everyone(shared: &Arc<Shared>, endpoint: &Endpoint, first_link: Option<OpenLink>) {
    let (mut tasks, mut tended) = (JoinSet::new(), BTreeSet::new());
    if let Some(link) = first_link {
        tasks.spawn(async {
            link.run().await;
            None
        });
    }
    // Nobody knows where a new endpoint is, so it dials every player it knows of without waiting.
    let known_at_first: BTreeSet<_> = shared.read(|state| state.ledger.others().map(Member::id).collect());
    loop {
        let untended = |state: &State| {
            let mut others = state.ledger.others().filter(|member| !member.card.has_left);
            let member = others.find(|member| !tended.contains(&member.id()))?;
            Some((member.id(), member.seniority() > state.ledger.me.seniority()))
        };
        tokio::select! {
            (id, is_junior) = shared.until(untended) => {
                tended.insert(id);
                let (shared, endpoint) = (shared.clone(), endpoint.clone());
                let waits = is_junior && !known_at_first.contains(&id);
                tasks.spawn(async move {
                    if waits {
                        sleep(NEWCOMER_HEAD_START).await;
                    }
                    keep_linked(&shared, &endpoint, id).await;
                    Some(id)
                });
            }
            Some(Ok(Some(id))) = tasks.join_next() => drop(tended.remove(&id)),
        }
    }
}

/// Dials a player whenever there is no link to them, until they leave.
async fn keep_linked(shared: &Arc<Shared>, endpoint: &Endpoint, id: PlayerId) {
    loop {
        let target = shared.until(|state| match state.ledger.other(id) {
            Some(member) if !member.card.has_left => (!state.links.contains_key(&id)
                && state.ended.is_none())
            .then(|| {
                Some((network::locate(id, state.relay.as_ref(), &member.card.addresses), state.ledger.secret))
            }),
            _ => Some(None),
        });
        let Some((address, secret)) = target.await else { return };
        let dial = async { Channel::dial(endpoint, address?, secret, None).await };
        if let Ok(Some(channel)) = timeout(DIAL_TIMEOUT, dial).await
            && let Ok((link, ())) = OpenLink::register(shared, channel, |_| Ok(()))
        {
            link.run().await;
        }
        sleep(REDIAL_PAUSE).await;
    }
}
