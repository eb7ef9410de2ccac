//! The link that leads a phone to a table.

use std::net::{IpAddr, SocketAddr};

use data_encoding::BASE64URL_NOPAD;

use crate::base::address::is_unicast;
use crate::base::limits::LINK_ADDRESSES;

/// Where a gateway is. It stands in a URL's fragment, which a browser does not send to the site.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GatewayLink {
    /// The SHA-256 of the gateway's certificate.
    pub certificate: [u8; 32],
    /// The best first.
    pub addresses: Vec<SocketAddr>,
}

impl GatewayLink {
    /// Takes a whole URL or its fragment, with or without the `#`. Other fields are ignored.
    #[cfg(any(target_family = "wasm", test, fuzzing))]
    pub fn parse(text: &str) -> Option<Self> {
        let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment);
        let mut field =
            fragment.trim().split('&').find_map(|field| field.strip_prefix("t="))?.to_owned();
        // Some scanners and chat programs escape these.
        for (escaped, plain) in [("%2C", ","), ("%3A", ":"), ("%5B", "["), ("%5D", "]")] {
            field = field.replace(escaped, plain).replace(&escaped.to_lowercase(), plain);
        }
        let (hash, addresses) = field.split_once(',')?;
        let certificate = BASE64URL_NOPAD.decode(hash.as_bytes()).ok()?.try_into().ok()?;
        let addresses =
            addresses.split(',').map(|address| address.parse().ok()).collect::<Option<_>>()?;
        Self::new(certificate, addresses)
    }

    /// Keeps the first few addresses that a browser can dial. `None` if there is none.
    pub fn new(certificate: [u8; 32], addresses: Vec<SocketAddr>) -> Option<Self> {
        let addresses: Vec<_> = dialable(&addresses).collect();
        (!addresses.is_empty()).then_some(Self { certificate, addresses })
    }

    pub fn url(&self, site: &str) -> String {
        let site = site.split_once('#').map_or(site, |(site, _)| site);
        let addresses: String =
            dialable(&self.addresses).map(|address| format!(",{address}")).collect();
        format!("{site}#t={}{addresses}", BASE64URL_NOPAD.encode(&self.certificate))
    }
}

/// A page can't name the interface that a link-local IPv6 address needs.
fn dialable(addresses: &[SocketAddr]) -> impl Iterator<Item = SocketAddr> {
    let plain = addresses
        .iter()
        .map(|address| SocketAddr::new(address.ip().to_canonical(), address.port()));
    let is_dialable = |address: &SocketAddr| {
        let is_link_local = matches!(address.ip(), IpAddr::V6(ip) if ip.is_unicast_link_local());
        is_unicast(address) && !is_link_local
    };
    plain.filter(is_dialable).take(LINK_ADDRESSES)
}
