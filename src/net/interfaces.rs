//! This machine's interfaces and addresses.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV6};

use if_addrs::{IfAddr, Interface};
use socket2::{Domain, Socket, Type};

use super::NetError;

/// What an interface leads to, the likeliest to reach a friend first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Lan,
    Vpn,
    /// A bridge to containers or virtual machines.
    Virtual,
    Loopback,
}

/// No system says what an interface is for, so this goes by the names that the tools give them.
pub fn kind(interface: &Interface) -> Kind {
    const VPN: [&str; 9] =
        ["tun", "tap", "utun", "wg", "ppp", "tailscale", "zt", "nordlynx", "vpn"];
    const VIRTUAL: [&str; 9] =
        ["docker", "br-", "virbr", "veth", "vmnet", "vboxnet", "lxc", "lxd", "podman"];
    let name = interface.name.to_lowercase();
    let named = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix));
    if interface.is_loopback() {
        Kind::Loopback
    } else if interface.is_p2p() || named(&VPN) {
        Kind::Vpn
    } else if named(&VIRTUAL) {
        Kind::Virtual
    } else {
        Kind::Lan
    }
}

/// One entry for each address that is up, on `only` or on any interface, best first.
pub fn usable(only: Option<&str>) -> Vec<Interface> {
    let mut found = if_addrs::get_if_addrs().unwrap_or_default();
    found.retain(|it| it.is_oper_up() && only.is_none_or(|name| name == it.name));
    found.sort_by_key(|it| (kind(it), it.is_link_local(), it.ip().is_ipv6()));
    found
}

/// Where others may reach a socket on `port`, best first. Loopback counts only if it is all there is.
pub fn own_addresses(only: Option<&str>, port: u16) -> Vec<SocketAddr> {
    let mut found = usable(only);
    if found.iter().any(|it| !it.is_loopback()) {
        found.retain(|it| !it.is_loopback());
    }
    found.iter().map(|it| SocketAddr::new(it.ip(), port)).collect()
}

/// Refuses a name that is no interface. One that is down passes, since it may come up later.
pub fn check(only: Option<&str>) -> Result<(), NetError> {
    let Some(name) = only else { return Ok(()) };
    let all = if_addrs::get_if_addrs().unwrap_or_default();
    let mut known: Vec<String> = all.into_iter().map(|it| it.name).collect();
    known.sort();
    known.dedup();
    let takes_a_socket = || {
        let socket = Socket::new(Domain::IPV4, Type::DGRAM, None);
        socket.and_then(|socket| confine(&socket, name, false)).is_ok()
    };
    // Linux cuts a longer name short, and reads an empty one as "any interface".
    if known.iter().any(|it| it == name) || ((1..16).contains(&name.len()) && takes_a_socket()) {
        return Ok(());
    }
    Err(NetError::UnknownInterface { name: name.to_owned(), known: known.join(", ") })
}

/// Keeps a socket's packets on one interface. Returns the address that it must then be bound to.
#[cfg(any(target_os = "linux", target_os = "android"))]
pub fn confine(socket: &Socket, name: &str, ipv6: bool) -> io::Result<IpAddr> {
    socket.bind_device(Some(name.as_bytes()))?;
    Ok(wildcard(ipv6))
}

#[cfg(target_vendor = "apple")]
pub fn confine(socket: &Socket, name: &str, ipv6: bool) -> io::Result<IpAddr> {
    let index = usable(Some(name)).iter().find_map(|it| std::num::NonZeroU32::new(it.index?));
    let index = Some(index.ok_or(io::ErrorKind::NetworkDown)?);
    if ipv6 {
        socket.bind_device_by_index_v6(index)?;
    } else {
        socket.bind_device_by_index_v4(index)?;
    }
    Ok(wildcard(ipv6))
}

/// Windows sends by the interface that owns the bound address, so there one family must do.
#[cfg(not(any(target_os = "linux", target_os = "android", target_vendor = "apple")))]
pub fn confine(_socket: &Socket, name: &str, ipv6: bool) -> io::Result<IpAddr> {
    let best = usable(Some(name)).first().map(Interface::ip);
    Ok(best.filter(|ip| ip.is_ipv6() == ipv6).ok_or(io::ErrorKind::AddrNotAvailable)?)
}

pub fn wildcard(ipv6: bool) -> IpAddr {
    if ipv6 { Ipv6Addr::UNSPECIFIED.into() } else { Ipv4Addr::UNSPECIFIED.into() }
}

/// Whether `ip` is in the subnet of this address.
pub fn on_link(interface: &Interface, ip: IpAddr) -> bool {
    match (&interface.addr, ip) {
        (IfAddr::V4(own), IpAddr::V4(ip)) => own.ip & own.netmask == ip & own.netmask,
        (IfAddr::V6(own), IpAddr::V6(ip)) => own.ip & own.netmask == ip & own.netmask,
        _ => false,
    }
}

/// An IPv4 address as itself, where a dual-stack socket reports it in IPv6 form.
pub fn canonical(address: SocketAddr) -> SocketAddr {
    match address.ip().to_canonical() {
        ip @ IpAddr::V4(_) => SocketAddr::new(ip, address.port()),
        IpAddr::V6(_) => address,
    }
}

/// Whether an address names one socket on one machine.
pub fn is_unicast(address: &SocketAddr) -> bool {
    let ip = address.ip().to_canonical();
    address.port() != 0 && !ip.is_unspecified() && !ip.is_multicast() && ip != Ipv4Addr::BROADCAST
}

/// The addresses to dial for these hints. A scope id means nothing on another machine, so a
/// link-local address without one of ours is tried on each interface.
pub fn dialable(hints: &[SocketAddr], only: Option<&str>) -> Vec<SocketAddr> {
    let scopes = std::cell::LazyCell::new(|| {
        let links = usable(only).into_iter().filter(|it| it.is_link_local() && it.ip().is_ipv6());
        links.filter_map(|it| it.index).collect::<Vec<u32>>()
    });
    let mut addresses = Vec::new();
    for hint in hints.iter().copied().filter(is_unicast).map(canonical) {
        match hint {
            SocketAddr::V6(v6)
                if v6.ip().is_unicast_link_local() && !scopes.contains(&v6.scope_id()) =>
            {
                let scoped = |&scope| SocketAddrV6::new(*v6.ip(), v6.port(), 0, scope);
                addresses.extend(scopes.iter().map(scoped).map(SocketAddr::V6));
            }
            _ => addresses.push(hint),
        }
    }
    distinct(addresses)
}

/// The first of each, in order.
pub fn distinct(addresses: impl IntoIterator<Item = SocketAddr>) -> Vec<SocketAddr> {
    let mut seen = std::collections::HashSet::new();
    addresses.into_iter().filter(|&address| seen.insert(address)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_of_one_machine_are_dialled() {
        let hints = [
            "224.0.0.251:5353",
            "0.0.0.0:9",
            "255.255.255.255:9",
            "127.0.0.1:0",
            "[::ffff:127.0.0.1]:9",
            "127.0.0.1:9",
        ];
        let hints = hints.map(|hint| hint.parse().unwrap());
        assert_eq!(dialable(&hints, None), [hints[5]]);
    }

    #[test]
    fn an_unknown_interface_is_refused() {
        for name in ["no-such-if", ""] {
            assert!(matches!(check(Some(name)), Err(NetError::UnknownInterface { .. })));
        }
    }
}
