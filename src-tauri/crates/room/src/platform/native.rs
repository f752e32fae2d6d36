use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4, UdpSocket};

use iroh::{
    Endpoint,
    dns::DnsResolver,
    endpoint::{BindOpts, Builder},
};
use netwatch::interfaces::{self, IpNet};

use super::resolver::SystemResolver;
use crate::subnet::{self, Address, Subnet};

const DISCARD_PORT: u16 = 9;

async fn interfaces() -> Vec<Address> {
    let state = interfaces::State::new().await;
    let mut addresses = Vec::new();
    for interface in state.interfaces.values().filter(|interface| interface.is_up()) {
        for network in interface.addrs() {
            let (ip, prefix) = match network {
                IpNet::V4(net) => (net.addr().into(), net.prefix_len()),
                IpNet::V6 { net, .. } => (net.addr().into(), net.prefix_len()),
            };
            addresses.push(Address { interface: interface.name().to_owned(), ip, prefix });
        }
    }
    addresses
}

/// It is empty for an internet room, which binds every interface.
pub(crate) async fn subnets_to_bind(loopback_only: bool, has_relay: bool) -> Vec<Subnet> {
    if loopback_only {
        return vec![(Ipv4Addr::LOCALHOST, 32)];
    }
    if has_relay {
        return Vec::new();
    }
    subnet::choose(&interfaces().await)
}

/// Whether the device is on a Wi-Fi or wired network that has no private IPv4 addresses. A room over the
/// internet would work there.
pub(crate) async fn is_on_unsuitable_network() -> bool {
    subnet::is_unsuitable(&interfaces().await)
}

pub(crate) async fn bind(
    mut builder: Builder,
    subnets: &[Subnet],
    earlier: &[SocketAddrV4],
) -> Option<Endpoint> {
    if cfg!(target_os = "ios") {
        raise_local_network_prompt(subnets);
    }
    // Apple's DNS settings are behind a private call, which `stand-ins/system-configuration` leaves out.
    if cfg!(target_vendor = "apple") {
        builder = builder.dns_resolver(DnsResolver::custom(SystemResolver));
    }
    if !subnets.is_empty() {
        builder = builder.clear_ip_transports();
    }
    // iroh probes whatever addresses a peer advertises, and that cannot be switched off. With no
    // default route among its sockets it drops every probe that would leave these subnets.
    for &(address, prefix) in subnets {
        let port = earlier.iter().find(|socket| *socket.ip() == address).map_or(0, SocketAddrV4::port);
        let options = BindOpts::default().set_prefix_len(prefix).set_is_default_route(false);
        // One odd interface must not cost the others, but a port that is taken calls for a new one.
        let options = options.set_is_required(port != 0);
        builder = builder.bind_addr_with_opts(SocketAddrV4::new(address, port), options).ok()?;
    }
    builder.bind().await.ok().filter(|endpoint| !endpoint.bound_sockets().is_empty())
}

/// iOS has no call that asks for the local network. It asks when an app first addresses that network, which
/// a lone host would do only in answer to a guest. Connecting a UDP socket counts, and sends nothing
/// (Apple's Local Network Privacy FAQ, and TN3179).
fn raise_local_network_prompt(subnets: &[Subnet]) {
    for &(address, _) in subnets.iter().filter(|(address, _)| !address.is_loopback()) {
        // The other address of a pair is in the same subnet, however small that is.
        let neighbour = Ipv4Addr::from_bits(address.to_bits() ^ 1);
        // If this fails, the prompt still comes with the first guest.
        let _ = UdpSocket::bind((address, 0)).and_then(|socket| socket.connect((neighbour, DISCARD_PORT)));
    }
}

pub(crate) fn sockets(endpoint: &Endpoint) -> Vec<SocketAddr> {
    endpoint.bound_sockets()
}

/// `None` if `work` panics.
pub(crate) async fn run_blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    tokio::task::spawn_blocking(work).await.ok()
}
