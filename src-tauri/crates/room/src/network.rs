//! Sockets and relays: what a room may contact, and an iroh endpoint that can contact nothing else.

use std::{
    fmt::{self, Display, Formatter},
    net::{Ipv4Addr, SocketAddr, SocketAddrV4},
};

use iroh::{
    Endpoint, EndpointAddr, NetReportConfig, RelayConfig, RelayMode, RelayUrl, SecretKey, TransportAddr,
    Watcher,
    endpoint::{BindOpts, QuicTransportConfig, presets},
};
use netwatch::interfaces::{self, IpNet};
use serde::{Deserialize, Serialize};

use crate::{RoomError, seat::PlayerId, wire::ALPN};

pub(crate) const MAX_ADDRESSES: usize = 8;
const MAX_RELAY_BYTES: usize = 200;
/// The link's own stream and one photo, each twice because a closed stream is freed late.
const MAX_STREAMS: u8 = 4;

/// The address of the one relay that all of a room's players use.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Relay(RelayUrl);

impl Relay {
    pub fn public() -> Vec<Self> {
        RelayMode::Default.relay_map().urls::<Vec<_>>().into_iter().map(Self).collect()
    }

    fn config(&self) -> RelayConfig {
        match self.0.scheme() {
            "https" => self.0.clone().into(),
            // Without TLS a relay has no address discovery port to ask.
            _ => RelayConfig::new(self.0.clone(), None),
        }
    }
}

impl TryFrom<String> for Relay {
    type Error = RoomError;

    fn try_from(text: String) -> Result<Self, RoomError> {
        let url: RelayUrl = text.trim().parse().map_err(|_| RoomError::BadRelay)?;
        // Guests are shown the address, and a user name or a path could disguise its host.
        let is_plain = matches!(url.scheme(), "http" | "https")
            && url.as_str() == format!("{}/", url.origin().ascii_serialization())
            && url.as_str().len() <= MAX_RELAY_BYTES;
        if is_plain { Ok(Self(url)) } else { Err(RoomError::BadRelay) }
    }
}

impl From<Relay> for String {
    fn from(relay: Relay) -> Self {
        relay.to_string()
    }
}

impl Display for Relay {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.as_str().trim_end_matches('/'))
    }
}

/// The prefix length of the private, link-local or loopback block that holds `address`.
fn local_block(address: Ipv4Addr) -> Option<u8> {
    match address.octets() {
        [10 | 127, ..] => Some(8),
        [172, 16..=31, ..] => Some(12),
        [192, 168, ..] | [169, 254, ..] => Some(16),
        _ => None,
    }
}

pub(crate) fn is_local(address: Ipv4Addr) -> bool {
    local_block(address).is_some()
}

/// One of this device's addresses, and the prefix length of the addresses it may send to.
pub(crate) type Subnet = (Ipv4Addr, u8);

/// An address reaches its whole private block, since one Wi-Fi network may span several subnets.
/// Two in one block, as Wi-Fi and mobile data often are, each keep to their own subnet.
pub(crate) fn local_subnets(mut interfaces: Vec<Subnet>) -> Vec<Subnet> {
    interfaces.retain(|&(address, _)| is_local(address) && !address.is_loopback());
    // Home networks and hotspots (192.168) come first, in case there are too many.
    interfaces.sort_unstable_by(|first, second| second.cmp(first));
    interfaces.dedup_by_key(|(address, _)| *address);
    let widen = |&(address, prefix): &Subnet| {
        let in_block =
            interfaces.iter().filter(|(other, _)| other.octets()[0] == address.octets()[0]).count();
        local_block(address).map(|block| (address, if in_block == 1 { block } else { prefix.max(block) }))
    };
    interfaces.iter().filter_map(widen).take(MAX_ADDRESSES).collect()
}

/// What to bind. It is empty for an internet room, which binds every interface.
pub(crate) async fn subnets(loopback_only: bool, has_relay: bool) -> Vec<Subnet> {
    if loopback_only {
        return vec![(Ipv4Addr::LOCALHOST, 32)];
    }
    if has_relay {
        return Vec::new();
    }
    let state = interfaces::State::new().await;
    let networks = state.interfaces.values().filter(|interface| interface.is_up()).flat_map(|up| up.addrs());
    let version_4 = networks.filter_map(|network| match network {
        IpNet::V4(network) => Some((network.addr(), network.prefix_len())),
        IpNet::V6 { .. } => None,
    });
    local_subnets(version_4.collect())
}

pub(crate) fn check_relays(loopback_only: bool, relays: &[Relay]) -> Result<(), RoomError> {
    let is_allowed = |relay: &Relay| !loopback_only || relay.0.host_str() == Some("127.0.0.1");
    if relays.iter().all(is_allowed) { Ok(()) } else { Err(RoomError::BadRelay) }
}

#[derive(Clone)]
pub(crate) struct Network {
    pub endpoint: Endpoint,
    pub subnets: Vec<Subnet>,
}

impl Network {
    /// Takes the ports of `earlier` addresses again if they are free, so that invitations and the
    /// other players' records stay good.
    pub async fn bind(
        key: &SecretKey,
        loopback_only: bool,
        relays: &[Relay],
        earlier: &[SocketAddrV4],
    ) -> Result<Self, RoomError> {
        check_relays(loopback_only, relays)?;
        let subnets = subnets(loopback_only, !relays.is_empty()).await;
        if subnets.is_empty() && relays.is_empty() {
            return Err(RoomError::NoNetwork);
        }
        let endpoint = match bind_endpoint(key, &subnets, relays, earlier).await {
            Some(endpoint) => endpoint,
            None => bind_endpoint(key, &subnets, relays, &[]).await.ok_or(RoomError::NoNetwork)?,
        };
        Ok(Self { endpoint, subnets })
    }

    pub fn addresses(&self) -> Vec<SocketAddrV4> {
        let sockets = self.endpoint.bound_sockets().into_iter();
        let local = sockets.filter_map(|socket| match socket {
            SocketAddr::V4(socket) => is_local(*socket.ip()).then_some(socket),
            SocketAddr::V6(_) => None,
        });
        local.collect()
    }

    pub fn has_relay_connection(&self) -> bool {
        self.endpoint.home_relay_status().get().iter().any(|status| status.is_connected())
    }

    /// Waits for the nearest of `relays` to answer, and forgets the others.
    pub async fn settle_on_relay(&self, relays: &[Relay]) -> Option<Relay> {
        self.endpoint.online().await;
        let nearest = Relay(self.endpoint.addr().relay_urls().next()?.clone());
        for relay in relays.iter().filter(|&relay| *relay != nearest) {
            self.endpoint.remove_relay(&relay.0).await;
        }
        Some(nearest)
    }
}

/// Where to dial a player. Addresses that are not local are dropped, whoever supplied them.
pub(crate) fn locate(
    id: PlayerId,
    relay: Option<&Relay>,
    addresses: &[SocketAddrV4],
) -> Option<EndpointAddr> {
    let local = addresses.iter().filter(|address| is_local(*address.ip()));
    let direct = local.map(|&address| TransportAddr::Ip(address.into()));
    let relayed = relay.map(|relay| TransportAddr::Relay(relay.0.clone()));
    Some(EndpointAddr::from_parts(id.key()?, direct.chain(relayed)))
}

async fn bind_endpoint(
    key: &SecretKey,
    subnets: &[Subnet],
    relays: &[Relay],
    earlier: &[SocketAddrV4],
) -> Option<Endpoint> {
    let transport = QuicTransportConfig::builder()
        .max_concurrent_bidi_streams(MAX_STREAMS.into())
        .max_concurrent_uni_streams(0u8.into())
        .datagram_receive_buffer_size(None);
    let mut probes = NetReportConfig::default();
    probes.captive_portal_check = false;
    let mut builder = Endpoint::builder(presets::Minimal)
        .secret_key(key.clone())
        .alpns(vec![ALPN.to_vec()])
        .transport_config(transport.build())
        .net_report_config(probes)
        .relay_mode(match relays {
            [] => RelayMode::Disabled,
            _ => RelayMode::Custom(relays.iter().map(Relay::config).collect()),
        });
    if !subnets.is_empty() {
        builder = builder.clear_ip_transports();
    }
    // iroh probes whatever addresses a peer advertises, and that cannot be switched off. With no
    // default route among its sockets it drops every probe that would leave these subnets.
    for &(address, prefix) in subnets {
        let port = earlier.iter().find(|socket| *socket.ip() == address).map_or(0, SocketAddrV4::port);
        let options = BindOpts::default().set_prefix_len(prefix).set_is_default_route(false);
        builder = builder.bind_addr_with_opts(SocketAddrV4::new(address, port), options).ok()?;
    }
    builder.bind().await.ok()
}
