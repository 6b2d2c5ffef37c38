//! Who a request comes from, as far as limits are concerned.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;
use ipnet::IpNet;

/// The other end of the connection.
#[derive(Clone, Copy)]
pub(crate) struct Peer(pub(crate) IpAddr);

/// An IPv4 address, or an IPv6 network of 64 bits, since one household has all of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Client(IpAddr);

impl From<Peer> for Client {
    fn from(Peer(address): Peer) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

impl Peer {
    pub(crate) fn is_among(self, proxies: &[IpNet]) -> bool {
        proxies.iter().any(|network| network.contains(&self.0.to_canonical()))
    }

    /// Each proxy appends the address that it heard from. Read from the right, the first address
    /// that is no trusted proxy is the client; anything before it is the client's own invention.
    pub(crate) fn client(mut self, headers: &HeaderMap, proxies: &[IpNet]) -> Client {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        while self.is_among(proxies)
            && let Some(address) = hops.next().and_then(read_address)
        {
            self = Self(address);
        }
        self.into()
    }
}

fn read_address(hop: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(hop).ok()?.trim();
    text.parse().or_else(|_| text.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_trusted_proxy_can_name_the_client() {
        let proxies = ["10.0.0.0/8".parse().unwrap()];
        for (peer, forwarded, client) in [
            ("192.0.2.1", "192.0.2.9", "192.0.2.1"),
            ("10.0.0.1", "192.0.2.9", "192.0.2.9"),
            ("::ffff:10.0.0.1", "192.0.2.9:4711", "192.0.2.9"),
            ("10.0.0.1", "192.0.2.66, 192.0.2.9, 10.0.0.2", "192.0.2.9"),
            ("10.0.0.1", "192.0.2.66, unknown", "10.0.0.1"),
            ("10.0.0.1", "2001:db8:0:1:2:3:4:5", "2001:db8:0:1::"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            let found = Peer(peer.parse().unwrap()).client(&headers, &proxies);
            assert_eq!(found, Client(client.parse().unwrap()), "{peer} forwarding {forwarded}");
        }
    }
}
