//! This machine's interfaces and addresses.

mod ranking;
#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV6};

use if_addrs::IfAddr;
use socket2::{Domain, Socket, Type};

use super::NetError;
pub use crate::base::address::{distinct, is_unicast};
pub use ranking::{Interface, InterfaceKind, is_link_local, on_link, surplus};
use ranking::{Reported, rank, worth_telling};

/// Addresses kept for documentation. No network has them, so only a default route leads there.
const FAR_AWAY: [IpAddr; 2] = [
    IpAddr::V4(Ipv4Addr::new(192, 0, 2, 1)),
    IpAddr::V6(Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, 1)),
];

/// One entry for each address that is up, on `only` or on any interface, best first. Where
/// they [`are_unlisted`], only the address of the default route is known.
pub fn usable(only: Option<&str>) -> Vec<Interface> {
    let default_source = FAR_AWAY.iter().find_map(|&ip| source_for(SocketAddr::new(ip, 9), None));
    let Ok(mut listed) = if_addrs::get_if_addrs() else {
        let assumed = default_source.filter(|_| only.is_none()).map(Reported::assumed);
        return rank(assumed.as_slice(), default_source);
    };
    listed.retain(|interface| {
        interface.is_oper_up() && only.is_none_or(|name| name == interface.name)
    });
    let report = |interface: if_addrs::Interface| Reported {
        ip: interface.ip(),
        prefix: match &interface.addr {
            IfAddr::V4(address) => address.prefixlen,
            IfAddr::V6(address) => address.prefixlen,
        },
        point_to_point: interface.is_p2p(),
        index: interface.index,
        name: interface.name,
    };
    rank(&Vec::from_iter(listed.into_iter().map(report)), default_source)
}

/// Whether the system refuses to list its interfaces, as Android does. Sockets work all the same.
pub fn are_unlisted() -> bool {
    if_addrs::get_if_addrs().is_err()
}

/// Whether no other machine can be reached. An interface that the player named is taken for the
/// network that they want, if it is up.
pub fn is_offline(only: Option<&str>) -> bool {
    let leads_out = |own: &Interface| {
        only.is_some() || matches!(own.kind, InterfaceKind::Lan | InterfaceKind::Vpn)
    };
    !usable(only).iter().any(leads_out) && !are_unlisted()
}

/// Where others may reach a socket on `port`, best first.
pub fn own_addresses(only: Option<&str>, port: u16) -> Vec<SocketAddr> {
    worth_telling(usable(only))
        .iter()
        .map(|interface| SocketAddr::new(interface.ip(), port))
        .collect()
}

/// The own address from which packets to `address` would leave. It sends none.
pub fn source_for(address: SocketAddr, only: Option<&str>) -> Option<IpAddr> {
    let socket = socket_towards(Type::DGRAM, address, only).ok()?;
    socket.connect(&address.into()).ok()?;
    Some(socket.local_addr().ok()?.as_socket()?.ip())
}

/// A socket that does not block, of the family of `to`.
pub fn socket_towards(kind: Type, to: SocketAddr, only: Option<&str>) -> io::Result<Socket> {
    let socket = Socket::new(Domain::for_address(to), kind, None)?;
    socket.set_nonblocking(true)?;
    if let Some(name) = only {
        let own = confine(&socket, name, to.is_ipv6())?;
        socket.bind(&SocketAddr::new(own, 0).into())?;
    }
    Ok(socket)
}

/// Refuses a name that is no interface. One that is down passes, since it may come up later.
pub fn check(only: Option<&str>) -> Result<(), NetError> {
    let Some(name) = only else { return Ok(()) };
    let all = if_addrs::get_if_addrs().unwrap_or_default();
    let mut known: Vec<String> = all.into_iter().map(|interface| interface.name).collect();
    known.sort();
    known.dedup();
    let takes_a_socket = || {
        let socket = Socket::new(Domain::IPV4, Type::DGRAM, None);
        socket.and_then(|socket| confine(&socket, name, false)).is_ok()
    };
    // Linux cuts a longer name short, and reads an empty one as "any interface".
    if known.iter().any(|listed| listed == name)
        || ((1..16).contains(&name.len()) && takes_a_socket())
    {
        return Ok(());
    }
    Err(NetError::UnknownInterface { name: name.to_owned(), known })
}

/// Keeps a socket's packets on one interface. Returns the address that it must then be bound to.
#[cfg(any(target_os = "linux", target_os = "android"))]
pub fn confine(socket: &Socket, name: &str, ipv6: bool) -> io::Result<IpAddr> {
    socket.bind_device(Some(name.as_bytes()))?;
    Ok(wildcard(ipv6))
}

#[cfg(target_vendor = "apple")]
pub fn confine(socket: &Socket, name: &str, ipv6: bool) -> io::Result<IpAddr> {
    let index =
        usable(Some(name)).iter().find_map(|interface| std::num::NonZeroU32::new(interface.index?));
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
    match usable(Some(name)).first() {
        Some(best) if best.ip().is_ipv6() == ipv6 => Ok(best.ip()),
        _ => Err(io::ErrorKind::AddrNotAvailable.into()),
    }
}

pub fn wildcard(ipv6: bool) -> IpAddr {
    if ipv6 { Ipv6Addr::UNSPECIFIED.into() } else { Ipv4Addr::UNSPECIFIED.into() }
}

/// An IPv4 address as itself, where a dual-stack socket reports it in IPv6 form.
pub fn canonical(address: SocketAddr) -> SocketAddr {
    match address.ip().to_canonical() {
        ip @ IpAddr::V4(_) => SocketAddr::new(ip, address.port()),
        IpAddr::V6(_) => address,
    }
}

/// The addresses to dial for these hints. A scope id means nothing on another machine, so a
/// link-local address without one of ours is tried on each interface.
pub fn dialable(hints: &[SocketAddr], only: Option<&str>) -> Vec<SocketAddr> {
    let scopes = std::cell::LazyCell::new(|| {
        let links = usable(only)
            .into_iter()
            .filter(|interface| interface.is_link_local() && interface.ip().is_ipv6());
        links.filter_map(|interface| interface.index).collect::<Vec<u32>>()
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

/// Whether the internet routes it.
pub fn is_public(ip: IpAddr) -> bool {
    match ip {
        IpAddr::V4(ip) => {
            let carrier_nat = matches!(ip.octets(), [100, 64..128, ..]);
            let local = ip.is_private() || ip.is_loopback() || ip.is_link_local();
            !(local || carrier_nat || ip.is_unspecified())
        }
        IpAddr::V6(ip) => ip.segments()[0] & 0xe000 == 0x2000,
    }
}
