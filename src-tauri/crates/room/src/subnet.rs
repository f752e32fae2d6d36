//! Which of this device's addresses a local room uses, and how far each may reach.

use std::net::Ipv4Addr;

use netwatch::interfaces::{self, IpNet};

pub(crate) const MAX_ADDRESSES: usize = 8;
/// How iOS, Android's modem makers and Linux name mobile data. Carriers hand out private addresses
/// too, but their networks are not local.
const MOBILE_DATA: [&str; 5] = ["pdp_ip", "rmnet", "ccmni", "seth", "wwan"];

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

/// What to bind. It is empty for an internet room, which binds every interface.
pub(crate) async fn to_bind(loopback_only: bool, has_relay: bool) -> Vec<Subnet> {
    if loopback_only {
        return vec![(Ipv4Addr::LOCALHOST, 32)];
    }
    if has_relay {
        return Vec::new();
    }
    let state = interfaces::State::new().await;
    choose(state.interfaces.values().filter(|interface| interface.is_up()).flat_map(|interface| {
        interface.addrs().filter_map(|network| match network {
            IpNet::V4(network) => Some((interface.name(), (network.addr(), network.prefix_len()))),
            IpNet::V6 { .. } => None,
        })
    }))
}

/// An address reaches its whole private block, since one Wi-Fi network may span several subnets.
/// Two in one block each keep to their own subnet, because iroh sends from the first that fits.
pub(crate) fn choose<'a>(interfaces: impl Iterator<Item = (&'a str, Subnet)>) -> Vec<Subnet> {
    let mut subnets: Vec<_> = interfaces
        .filter(|(name, _)| !MOBILE_DATA.iter().any(|mobile| name.contains(mobile)))
        .filter_map(|(_, subnet)| (is_local(subnet.0) && !subnet.0.is_loopback()).then_some(subnet))
        .collect();
    // Home networks (192.168) come first, in case there are too many.
    subnets.sort_unstable_by(|first, second| second.cmp(first));
    subnets.dedup_by_key(|(address, _)| *address);
    let widen = |&(address, prefix): &Subnet| {
        let in_block = subnets.iter().filter(|(other, _)| other.octets()[0] == address.octets()[0]).count();
        local_block(address).map(|block| (address, if in_block == 1 { block } else { prefix.max(block) }))
    };
    subnets.iter().filter_map(widen).take(MAX_ADDRESSES).collect()
}
