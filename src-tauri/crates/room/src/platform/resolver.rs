//! Looks names up as any other program on the device does.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use iroh::dns::{BoxIter, DnsError, Resolver, TxtRecordData};
use n0_future::boxed::BoxFuture;

type Lookup<T> = BoxFuture<Result<BoxIter<T>, DnsError>>;

/// Asks `getaddrinfo`. iroh's own resolver needs to read the system's settings, and would otherwise tell
/// public resolvers which relay a player uses.
#[derive(Debug)]
pub struct SystemResolver;

fn look_up<T: Send + 'static>(host: String, choose: fn(IpAddr) -> Option<T>) -> Lookup<T> {
    Box::pin(async move {
        let found = tokio::net::lookup_host((host, 0)).await.map_err(n0_error::AnyError::from_std)?;
        let addresses: Vec<T> = found.filter_map(|socket| choose(socket.ip())).collect();
        Ok(Box::new(addresses.into_iter()) as BoxIter<T>)
    })
}

impl Resolver for SystemResolver {
    fn lookup_ipv4(&self, host: String) -> Lookup<Ipv4Addr> {
        look_up(host, |address| if let IpAddr::V4(address) = address { Some(address) } else { None })
    }

    fn lookup_ipv6(&self, host: String) -> Lookup<Ipv6Addr> {
        look_up(host, |address| if let IpAddr::V6(address) = address { Some(address) } else { None })
    }

    /// These find players by their keys, which rooms never do.
    fn lookup_txt(&self, _host: String) -> Lookup<TxtRecordData> {
        Box::pin(async { Ok(Box::new(std::iter::empty()) as BoxIter<_>) })
    }

    fn clear_cache(&self) {}

    fn reset(&self) -> Box<dyn Resolver> {
        Box::new(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_name_is_found_where_the_system_finds_it() {
        let found: Vec<_> = SystemResolver.lookup_ipv4("localhost".into()).await.unwrap().collect();
        assert!(found.contains(&Ipv4Addr::LOCALHOST), "{found:?}");
    }
}
