//! Sockets and relays: what a room may contact, and an iroh endpoint that can contact nothing else.

use std::{
    fmt::{self, Display, Formatter},
    net::{SocketAddr, SocketAddrV4},
};

use iroh::{
    Endpoint, EndpointAddr, NetReportConfig, RelayConfig, RelayMode, RelayUrl, SecretKey, TransportAddr,
    Watcher,
    endpoint::{QuicTransportConfig, presets},
};
use serde::{Deserialize, Serialize};

use crate::{
    RoomError,
    channel::ALPN,
    keys::PlayerId,
    platform,
    subnet::{Subnet, is_local},
};

const MAX_RELAY_BYTES: usize = 200;
/// The link's own stream and one photo, each twice because a closed stream is freed late.
const MAX_STREAMS: u8 = 4;

/// The address of the one relay that all of a room's players use.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Relay(RelayUrl);

impl Relay {
    pub fn public() -> Vec<Self> {
        RelayMode::Default.relay_map().urls::<Vec<_>>().into_iter().map(Self::at).collect()
    }

    /// iroh ends its relays' names in a dot, which WebKit refuses. Both spellings reach the same relay.
    fn at(url: RelayUrl) -> Self {
        let mut plain = (*url).clone();
        match url.domain().map(|domain| plain.set_host(Some(domain.trim_end_matches('.')))) {
            Some(Ok(())) => Self(plain.into()),
            _ => Self(url),
        }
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
        if is_plain { Ok(Self::at(url)) } else { Err(RoomError::BadRelay) }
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
        let subnets = platform::subnets_to_bind(loopback_only, !relays.is_empty()).await;
        if subnets.is_empty() && relays.is_empty() {
            let is_unsuitable = platform::is_on_unsuitable_network().await;
            return Err(if is_unsuitable { RoomError::UnsuitableNetwork } else { RoomError::NoNetwork });
        }
        for ports in [earlier, &[]] {
            if let Some(endpoint) = bind_endpoint(key, &subnets, relays, ports).await {
                return Ok(Self { endpoint, subnets });
            }
        }
        Err(RoomError::NoNetwork)
    }

    pub fn addresses(&self) -> Vec<SocketAddrV4> {
        let sockets = platform::sockets(&self.endpoint).into_iter();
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
    let builder = Endpoint::builder(presets::Minimal)
        .secret_key(key.clone())
        .alpns(vec![ALPN.to_vec()])
        .transport_config(transport.build())
        .net_report_config(probes)
        .relay_mode(match relays {
            [] => RelayMode::Disabled,
            _ => RelayMode::Custom(relays.iter().map(Relay::config).collect()),
        });
    platform::bind(builder, subnets, earlier).await
}
