//! Asking the router to let distant friends in. Nothing else in the program contacts a router.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::{num::NonZeroU16, time::Duration};

use crab_nat::{InternetProtocol, PortMapping, PortMappingOptions, PortMappingType, TimeoutConfig};
use igd_next::aio::{Gateway, tokio::Tokio};
use igd_next::{AddPortError, PortMappingProtocol::UDP, SearchOptions};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tokio::time::timeout;

use super::NetError;
use super::error::RouterFault;
use super::interfaces::{self, Interface, InterfaceKind, is_public};
use crate::base::limits::{CLOSE_WAIT, LEASE_SECONDS};

const DESCRIPTION: &str = "fairroll";
const UPNP_SEARCH: Duration = Duration::from_secs(3);
/// A router on the same network answers at once or never.
const PMP_TIMEOUT: TimeoutConfig = TimeoutConfig {
    initial_timeout: Duration::from_millis(250),
    max_retries: 2,
    max_retry_timeout: None,
};

/// Public addresses of this node. A port on the router is renewed until it is removed; if the
/// program dies first, the router lets it lapse.
pub struct Mapping {
    addresses: Vec<SocketAddr>,
    renewal: Option<Renewal>,
}

struct Renewal {
    /// Dropping it tells the task to give the port back and end.
    stop: oneshot::Sender<()>,
    task: JoinHandle<()>,
}

impl Mapping {
    /// The public IPv4 address, if there is one, then the global IPv6 addresses.
    pub fn addresses(&self) -> Vec<SocketAddr> {
        self.addresses.clone()
    }

    pub async fn remove(self) {
        if let Some(Renewal { stop, task }) = self.renewal {
            drop(stop);
            let _ = timeout(CLOSE_WAIT, task).await;
        }
    }
}

/// Fails only if the node ends up with no public address of either family.
pub async fn map_port(interface: Option<&str>, port: u16) -> Result<Mapping, NetError> {
    interfaces::check(interface)?;
    let own = interfaces::usable(interface);
    let mut addresses = public_addresses(&own, port);
    if addresses.iter().any(SocketAddr::is_ipv4) {
        return Ok(Mapping { addresses, renewal: None });
    }
    match ask_router(&own, port).await {
        Ok(Grant { lease, outside }) => {
            addresses.insert(0, outside);
            let (stop, stopped) = oneshot::channel();
            let task = tokio::spawn(lease.hold(stopped));
            Ok(Mapping { addresses, renewal: Some(Renewal { stop, task }) })
        }
        Err(why) if addresses.is_empty() => Err(NetError::NoMapping(why)),
        Err(_) => Ok(Mapping { addresses, renewal: None }),
    }
}

/// Some VPNs hand out addresses that look public and that only their members reach. A tunnel that is
/// the way to the internet, as with a provider's modem, is another matter.
fn public_addresses(own: &[Interface], port: u16) -> Vec<SocketAddr> {
    let outward =
        own.iter().filter(|interface| interface.kind == InterfaceKind::Lan || interface.is_default);
    outward
        .filter(|interface| is_public(interface.ip()))
        .map(|interface| SocketAddr::new(interface.ip(), port))
        .collect()
}

async fn ask_router(own: &[Interface], port: u16) -> Result<Grant, RouterFault> {
    let routes = std::fs::read_to_string("/proc/net/route").ok();
    let (inside, router) = choose_router(own, routes.as_deref()).ok_or(RouterFault::NoRouter)?;
    let inside = SocketAddr::new(inside, port);
    let granted = match by_pmp(inside, router).await {
        None => by_upnp(inside).await,
        granted => granted,
    };
    let grant = granted.ok_or(RouterFault::Refused)?;
    if !is_public(grant.outside.ip()) {
        grant.lease.release().await;
        return Err(RouterFault::BehindAnother);
    }
    Ok(grant)
}

/// PCP, or NAT-PMP on a router that has only that.
async fn by_pmp(inside: SocketAddr, router: Ipv4Addr) -> Option<Grant> {
    let port = NonZeroU16::new(inside.port())?;
    let options = PortMappingOptions {
        external_port: Some(port),
        lifetime_seconds: Some(LEASE_SECONDS),
        timeout_config: Some(PMP_TIMEOUT),
    };
    let asked = PortMapping::new(router.into(), inside.ip(), InternetProtocol::Udp, port, options);
    let mapping = asked.await.ok()?;
    let ip = match mapping.mapping_type() {
        PortMappingType::Pcp { external_ip, .. } => external_ip.to_canonical(),
        PortMappingType::NatPmp => {
            crab_nat::natpmp::external_address(router.into(), Some(PMP_TIMEOUT)).await.ok()?.into()
        }
    };
    let outside = SocketAddr::new(ip, mapping.external_port().get());
    Some(Grant { lease: Lease::Pmp(mapping), outside })
}

/// The library's blocking client would send these requests to the proxy in `http_proxy`.
async fn by_upnp(inside: SocketAddr) -> Option<Grant> {
    let mut options = SearchOptions::default();
    options.bind_addr = SocketAddr::new(inside.ip(), 0);
    options.timeout = Some(UPNP_SEARCH);
    options.single_search_timeout = Some(UPNP_SEARCH);
    let gateway = igd_next::aio::tokio::search_gateway(options).await.ok()?;
    let ip = gateway.get_external_ip().await.ok()?;
    let same_port = |seconds| gateway.add_port(UDP, inside.port(), inside, seconds, DESCRIPTION);
    let port = match same_port(LEASE_SECONDS).await {
        Ok(()) => inside.port(),
        Err(AddPortError::OnlyPermanentLeasesSupported) => {
            same_port(0).await.ok().map(|()| inside.port())?
        }
        Err(_) => gateway.add_any_port(UDP, inside, LEASE_SECONDS, DESCRIPTION).await.ok()?,
    };
    let lease = Lease::Upnp { gateway: Box::new(gateway), inside, port };
    Some(Grant { lease, outside: SocketAddr::new(ip, port) })
}

/// A port that the router has given.
struct Grant {
    lease: Lease,
    /// Where others reach it.
    outside: SocketAddr,
}

enum Lease {
    Pmp(PortMapping),
    Upnp { gateway: Box<Gateway<Tokio>>, inside: SocketAddr, port: u16 },
}

impl Lease {
    /// Renews three times in each lifetime, so one failure loses nothing.
    async fn hold(mut self, mut stopped: oneshot::Receiver<()>) {
        loop {
            let lifetime = match &self {
                Self::Pmp(mapping) => mapping.lifetime().clamp(30, LEASE_SECONDS),
                Self::Upnp { .. } => LEASE_SECONDS,
            };
            if timeout(Duration::from_secs((lifetime / 3).into()), &mut stopped).await.is_ok() {
                return self.release().await;
            }
            match &mut self {
                Self::Pmp(mapping) => drop(mapping.renew().await),
                Self::Upnp { gateway, inside, port } => {
                    drop(gateway.add_port(UDP, *port, *inside, lifetime, DESCRIPTION).await);
                }
            }
        }
    }

    async fn release(self) {
        match self {
            Self::Pmp(mapping) => drop(mapping.try_drop().await),
            Self::Upnp { gateway, port, .. } => {
                drop(gateway.remove_port(UDP, port).await);
            }
        }
    }
}

/// This machine's address on its best network that has a router, and the router's. Where there is no
/// Linux routing table to read, the router is taken to have the subnet's first address. If that is
/// wrong, UPnP still finds it.
fn choose_router(own: &[Interface], routes: Option<&str>) -> Option<(IpAddr, Ipv4Addr)> {
    own.iter().filter(|interface| interface.kind <= InterfaceKind::Vpn).find_map(|interface| {
        let router = match routes {
            Some(routes) => default_gateway(routes, &interface.name)?,
            None => interface.first_neighbour()?,
        };
        interfaces::on_link(interface, router.into()).then_some((interface.ip(), router))
    })
}

fn default_gateway(routes: &str, interface: &str) -> Option<Ipv4Addr> {
    routes.lines().find_map(|route| match route.split_whitespace().collect::<Vec<_>>()[..] {
        [name, "00000000", gateway, ..] if name == interface => {
            let gateway = u32::from_str_radix(gateway, 16).ok().filter(|&gateway| gateway != 0)?;
            Some(gateway.to_ne_bytes().into())
        }
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::interfaces::samples::*;

    #[test]
    fn the_router_of_the_home_network_is_asked() {
        let home = Some(([192, 168, 1, 20].into(), [192, 168, 1, 1].into()));
        for machine in [WINDOWS_WITH_VIRTUALBOX_AND_RADMIN, WINDOWS_IN_A_TUNNEL, MAC_WITH_A_VPN] {
            assert_eq!(choose_router(&ranked(machine), None), home, "{machine}");
        }
        assert_eq!(choose_router(&ranked("Ethernet 2 | 192.168.56.1/24"), None), None);
    }

    #[test]
    fn the_address_of_a_vpn_does_not_pass_as_public() {
        for (machine, public) in [
            (WINDOWS_WITH_VIRTUALBOX_AND_RADMIN, &["[2001:db8::20]:9"][..]),
            (RENTED_SERVER, &["203.0.113.7:9", "[2001:db8::7]:9"]),
            ("ppp0 | 203.0.113.8/32 p2p default", &["203.0.113.8:9"]),
        ] {
            let found = public_addresses(&ranked(machine), 9);
            assert_eq!(Vec::from_iter(found.iter().map(ToString::to_string)), public);
        }
    }

    #[test]
    fn only_addresses_that_the_internet_routes_are_public() {
        for ip in ["192.168.1.2", "100.64.0.1", "169.254.1.1", "0.0.0.0", "fd00::1", "fe80::1"] {
            assert!(!is_public(ip.parse().unwrap()), "{ip}");
        }
        for ip in ["203.0.113.7", "100.128.0.1", "2001:db8::1"] {
            assert!(is_public(ip.parse().unwrap()), "{ip}");
        }
    }

    #[test]
    fn the_router_is_the_default_gateway_of_the_interface() {
        let gateway = u32::from_ne_bytes([192, 168, 1, 254]);
        let routes = format!("wlan0\t0001A8C0\t00000000\t1\nwlan0\t00000000\t{gateway:08X}\t3\n");
        assert_eq!(default_gateway(&routes, "wlan0"), Some([192, 168, 1, 254].into()));
        assert_eq!(default_gateway(&routes, "eth0"), None);
    }
}
