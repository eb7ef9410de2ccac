//! Which interface is likeliest to reach a friend. It is a pure function of what the system reports.
//!
//! No system says what an interface is for. So this goes by the default route, by the names that tools
//! give their interfaces, and by the addresses that they take.

use std::net::{IpAddr, Ipv4Addr};

/// What an interface leads to, the likeliest to reach a friend first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum InterfaceKind {
    Lan,
    Vpn,
    /// A bridge to containers or virtual machines, or a link that the system keeps for itself.
    Virtual,
    Loopback,
}

/// One address of an interface that is up, as the system lists it.
#[derive(Debug, Clone)]
pub struct Reported {
    pub name: String,
    pub index: Option<u32>,
    pub ip: IpAddr,
    /// How many leading bits of the address name its subnet.
    pub prefix: u8,
    pub point_to_point: bool,
}

impl Reported {
    /// An address that the system tells nothing more about is taken to be on a home's network.
    pub fn assumed(ip: IpAddr) -> Self {
        let prefix = if ip.is_ipv4() { 24 } else { 64 };
        Self { name: "default".to_owned(), index: None, ip, prefix, point_to_point: false }
    }
}

/// One address of an interface, and what the interface is for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Interface {
    pub name: String,
    pub index: Option<u32>,
    pub kind: InterfaceKind,
    /// Whether packets for the internet leave by this interface.
    pub is_default: bool,
    ip: IpAddr,
    prefix: u8,
}

/// How the names of such interfaces begin, in lower case.
const VPN_NAMES: &str = "tun tap utun wg ppp ipsec tailscale zt zerotier feth nordlynx mullvad \
                         wireguard hamachi ham0 cloudflarewarp";
const BRIDGE_NAMES: &str = "docker br- virbr veth vmnet vboxnet virtualbox vmware vmenet vnic \
                            bridge1 lxc lxd incusbr podman cni flannel cali";
/// AirDrop and its kin on a Mac, and Windows' tunnels for IPv6.
const SYSTEM_NAMES: &str = "awdl llw anpi ap1 teredo isatap";
/// Where VirtualBox puts its host. On Windows the adapter is called just "Ethernet 2".
const VIRTUALBOX_HOST: Ipv4Addr = Ipv4Addr::new(192, 168, 56, 1);

/// Best first. `default_source` is the address from which packets for the internet would leave.
pub fn rank(reported: &[Reported], default_source: Option<IpAddr>) -> Vec<Interface> {
    let judge = |own: &Reported| {
        let addresses: Vec<&Reported> =
            reported.iter().filter(|address| address.name == own.name).collect();
        let is_default = addresses.iter().any(|address| Some(address.ip) == default_source);
        let Reported { name, index, ip, prefix, .. } = own.clone();
        Interface { kind: kind(own, &addresses, is_default), name, index, is_default, ip, prefix }
    };
    let mut ranked: Vec<Interface> = reported.iter().map(judge).collect();
    // Each part of the key counts against an address, and an earlier part counts for more.
    ranked.sort_by_key(|own| {
        let hosts_the_network = is_first(own.ip, own.prefix);
        (own.kind, own.is_link_local(), own.ip.is_ipv6(), !own.is_default, hosts_the_network)
    });
    ranked
}

/// `addresses` are all those of the interface that `own` belongs to.
fn kind(own: &Reported, addresses: &[&Reported], is_default: bool) -> InterfaceKind {
    let name = own.name.to_lowercase();
    let begins = |names: &str| names.split(' ').any(|start| name.starts_with(start));
    if addresses.iter().any(|address| address.ip.is_loopback()) {
        return InterfaceKind::Loopback;
    }
    if begins(SYSTEM_NAMES) {
        return InterfaceKind::Virtual;
    }
    // A rented server has an address with no neighbours too, on `eth0` or `ens4`.
    let is_wired = begins("eth en");
    let has_vpn_address = addresses.iter().any(|address| match address.ip {
        // Hamachi and Radmin borrow these two blocks.
        IpAddr::V4(ip) if address.prefix == 8 => matches!(ip.octets()[0], 25 | 26),
        // WireGuard on Windows is called whatever its owner called the tunnel.
        IpAddr::V4(ip) => address.prefix == 32 && ip.is_private() && !is_wired,
        IpAddr::V6(_) => false,
    });
    if own.point_to_point || begins(VPN_NAMES) || name.contains("vpn") || has_vpn_address {
        // Every Mac keeps a few tunnels for itself, with link-local addresses alone.
        let is_idle = addresses.iter().all(|address| is_link_local(address.ip));
        return if is_idle { InterfaceKind::Virtual } else { InterfaceKind::Vpn };
    }
    // Hyper-V moves the real network to an adapter called "vEthernet". On a switch that leads only to
    // virtual machines, the host has the first address.
    let is_outside_switch = begins("vethernet br-")
        && addresses.iter().any(|address| {
            address.ip.is_ipv4()
                && !is_link_local(address.ip)
                && !is_first(address.ip, address.prefix)
        });
    let is_bridge =
        begins(BRIDGE_NAMES) || addresses.iter().any(|address| address.ip == VIRTUALBOX_HOST);
    if is_bridge && !is_default && !is_outside_switch {
        InterfaceKind::Virtual
    } else {
        InterfaceKind::Lan
    }
}

/// The addresses worth telling to someone else. Loopback and idle links count only if they are all
/// there is.
pub fn worth_telling(mut ranked: Vec<Interface>) -> Vec<Interface> {
    if ranked.iter().any(Interface::leads_anywhere) {
        ranked.retain(Interface::leads_anywhere);
    }
    ranked
}

/// The names of the IPv4 interfaces that come after the best `room`. Loopback is never among them.
pub fn surplus(ranked: &[Interface], room: usize) -> Vec<&str> {
    let mut names = Vec::new();
    for own in ranked.iter().filter(|own| own.ip.is_ipv4() && !own.is_loopback()) {
        if !names.contains(&own.name.as_str()) {
            names.push(own.name.as_str());
        }
    }
    names.split_off(room.min(names.len()))
}

impl Interface {
    pub fn ip(&self) -> IpAddr {
        self.ip
    }

    pub fn is_loopback(&self) -> bool {
        self.kind == InterfaceKind::Loopback
    }

    pub fn is_link_local(&self) -> bool {
        is_link_local(self.ip)
    }

    /// Loopback does not, nor does a container's cable or an idle tunnel.
    pub fn leads_anywhere(&self) -> bool {
        !(self.is_loopback() || (self.kind == InterfaceKind::Virtual && self.is_link_local()))
    }

    /// The first address of an IPv4 subnet, where nearly every home has its router.
    pub fn first_neighbour(&self) -> Option<Ipv4Addr> {
        first_of(self.ip, self.prefix)
    }
}

/// Whether `ip` is in the subnet of this address.
pub fn on_link(interface: &Interface, ip: IpAddr) -> bool {
    let shared_bits = match (interface.ip, ip) {
        (IpAddr::V4(own), IpAddr::V4(ip)) => (own.to_bits() ^ ip.to_bits()).leading_zeros(),
        (IpAddr::V6(own), IpAddr::V6(ip)) => (own.to_bits() ^ ip.to_bits()).leading_zeros(),
        _ => return false,
    };
    shared_bits >= interface.prefix.into()
}

pub fn is_link_local(ip: IpAddr) -> bool {
    match ip {
        IpAddr::V4(ip) => ip.is_link_local(),
        IpAddr::V6(ip) => ip.is_unicast_link_local(),
    }
}

fn first_of(ip: IpAddr, prefix: u8) -> Option<Ipv4Addr> {
    let IpAddr::V4(ip) = ip else { return None };
    let host_bits = u32::MAX.checked_shr(prefix.into())?;
    Some(Ipv4Addr::from_bits(ip.to_bits() & !host_bits | 1))
}

/// A machine gives itself the first address on a network of its own making.
fn is_first(ip: IpAddr, prefix: u8) -> bool {
    first_of(ip, prefix).is_some_and(|first| first == ip)
}
