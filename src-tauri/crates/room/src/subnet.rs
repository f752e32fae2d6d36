//! Which of this device's addresses a local room uses, and how far each may reach.

use std::net::{IpAddr, Ipv4Addr};

use crate::limits::MAX_ADDRESSES;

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

/// An address of one of this device's interfaces.
pub(crate) struct Address {
    pub interface: String,
    pub ip: IpAddr,
    pub prefix: u8,
}

fn without_mobile_data(addresses: &[Address]) -> impl Iterator<Item = &Address> {
    addresses.iter().filter(|address| {
        !address.ip.is_loopback() && !MOBILE_DATA.iter().any(|mobile| address.interface.contains(mobile))
    })
}

/// An IPv6-only network, one in 100.64/10, or a campus that hands out public addresses.
pub(crate) fn is_unsuitable(addresses: &[Address]) -> bool {
    // An interface has a link-local IPv6 address even when it leads nowhere.
    let is_assigned = |address: &Address| !matches!(address.ip, IpAddr::V6(ip) if ip.is_unicast_link_local());
    choose(addresses).is_empty() && without_mobile_data(addresses).any(is_assigned)
}

/// An address reaches its whole private block, since one Wi-Fi network may span several subnets.
/// Two in one block each keep to their own subnet, because iroh sends from the first that fits.
pub(crate) fn choose(addresses: &[Address]) -> Vec<Subnet> {
    let mut subnets: Vec<_> = without_mobile_data(addresses)
        .filter_map(|address| match address.ip {
            IpAddr::V4(ip) if is_local(ip) => Some((ip, address.prefix)),
            _ => None,
        })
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
