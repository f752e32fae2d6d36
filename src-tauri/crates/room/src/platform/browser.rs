use std::net::{SocketAddr, SocketAddrV4};

use iroh::{Endpoint, endpoint::Builder};

use crate::subnet::{self, Subnet};

/// A page cannot see the device's interfaces.
fn interfaces() -> Vec<subnet::Address> {
    Vec::new()
}

pub(crate) async fn subnets_to_bind(_loopback_only: bool, _has_relay: bool) -> Vec<Subnet> {
    subnet::choose(&interfaces())
}

pub(crate) async fn is_on_unsuitable_network() -> bool {
    subnet::is_unsuitable(&interfaces())
}

pub(crate) async fn bind(
    builder: Builder,
    _subnets: &[Subnet],
    _earlier: &[SocketAddrV4],
) -> Option<Endpoint> {
    builder.bind().await.ok()
}

pub(crate) fn sockets(_endpoint: &Endpoint) -> Vec<SocketAddr> {
    Vec::new()
}

pub(crate) async fn run_blocking<T>(work: impl FnOnce() -> T) -> Option<T> {
    Some(work())
}
