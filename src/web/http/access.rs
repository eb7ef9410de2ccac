//! The way in for guests: listeners beyond loopback, and the addresses that lead to them.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};

use super::{
    listen::{self, Listening},
    router::RouterConfig,
};
use crate::net::interfaces::{self, Interface};
use crate::view::{ErrorCode, Failure};

/// An address at which guests can open the page.
pub struct GuestPage {
    /// The proxy or the network that it leads through, for the owner to choose by.
    pub label: String,
    pub url: String,
}

pub struct GuestAccess {
    site: RouterConfig,
    port: u16,
    /// Whether guests are served on the LAN, besides through a proxy.
    lan: bool,
    interface: Option<String>,
    listeners: HashMap<IpAddr, Listening>,
}

impl GuestAccess {
    pub fn new(site: RouterConfig, port: u16, lan: bool, interface: Option<String>) -> Self {
        Self { site, port, lan, interface, listeners: HashMap::new() }
    }

    /// Returns the pages, the most likely to work first. Called again, it follows a
    /// network that has changed.
    pub fn open(&mut self) -> Result<Vec<GuestPage>, Failure> {
        let addresses = if self.lan { lan_addresses(self.interface.as_deref())? } else { vec![] };
        self.listeners.retain(|ip, _| addresses.iter().any(|interface| interface.ip() == *ip));
        let mut pages = Vec::new();
        if let Some(proxy) = &self.site.public {
            pages.push(GuestPage { label: proxy.host().to_owned(), url: proxy.page() });
        }
        let mut why = if interfaces::are_unlisted() {
            phrase!("http-unlisted")
        } else {
            phrase!("http-no-network")
        };
        for interface in addresses {
            let ip = interface.ip();
            let address = SocketAddr::new(ip, self.port);
            match self.listen(ip) {
                Ok(()) => pages.push(GuestPage {
                    label: format!("{}, {ip}", interface.name),
                    url: format!("http://{address}/"),
                }),
                Err(cause) => {
                    why = phrase!(
                        "http-cannot-serve-guests",
                        address = address.to_string(),
                        cause = cause.to_string()
                    )
                }
            }
        }
        if pages.is_empty() {
            return Err(Failure::new(ErrorCode::Network, why));
        }
        Ok(pages)
    }

    fn listen(&mut self, ip: IpAddr) -> std::io::Result<()> {
        // Loopback is served from the start.
        if !ip.is_loopback() && !self.listeners.contains_key(&ip) {
            let listener = listen::bind(ip, self.port)?;
            self.listeners.insert(ip, listen::serve(listener, self.site.clone())?);
        }
        Ok(())
    }

    /// Goes back to loopback alone.
    pub fn close(&mut self) {
        self.listeners.clear();
    }
}

/// One address of each interface, the likeliest to reach a phone first.
fn lan_addresses(only: Option<&str>) -> Result<Vec<Interface>, Failure> {
    interfaces::check(only)?;
    let mut found: Vec<Interface> = Vec::new();
    for interface in interfaces::usable(only) {
        let ip = interface.ip();
        // No browser takes the scope id that an IPv6 link-local address needs.
        let is_useless = (ip.is_ipv6() && interface.is_link_local())
            || (ip.is_loopback() && only.is_none())
            || found.iter().any(|earlier| earlier.name == interface.name);
        if !is_useless {
            found.push(interface);
        }
    }
    Ok(found)
}
