//! Noticing that announcements don't get out or don't get in.
//!
//! The mDNS library reports neither. So this sends a query from a socket of its own, and sees whether
//! the system takes it, whether it comes back, and whether any other machine is ever heard.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddrV4, UdpSocket};
use std::time::{Duration, Instant};

use socket2::{Domain, Socket, Type};

use super::interfaces::{self, Interface, InterfaceKind};

const GROUP: SocketAddrV4 = SocketAddrV4::new(Ipv4Addr::new(224, 0, 0, 251), mdns_sd::MDNS_PORT);
/// The question "which services are there?" (RFC 6763, section 9). Most printers, televisions and
/// phones answer it, so a network that passes announcements is seldom silent.
const QUESTION: &[u8] =
    b"\0\0\0\0\0\x01\0\0\0\0\0\0\x09_services\x07_dns-sd\x04_udp\x05local\0\0\x0c\0\x01";
/// A query with no question in it. It is what gets repeated, since nobody answers it.
const EMPTY_QUERY: &[u8] = &[0; 12];
const LOOK_EVERY: Duration = Duration::from_secs(1);
/// Long enough to tell a friend that the table is open, and for them to look for it.
const SILENCE: Duration = Duration::from_secs(25);
/// Bounds the time that one look takes on a busy network.
const PACKETS_AT_ONCE: usize = 256;

/// Why this machine and its neighbours may not see each other's tables.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Obstacle {
    NoNetwork,
    /// The system does not list its interfaces, and mDNS sends only on those that it has listed.
    Unlisted,
    /// The VPN with this interface is the only network.
    OnlyVpn(String),
    /// Another program holds mDNS's port, and does not share it.
    PortHeld,
    /// The system refuses to send. macOS does so once its permission has been denied.
    SendsRefused,
    /// This machine's own query did not come back, so its firewall drops them.
    Firewall,
    /// No other machine has been heard for a long while. It is only a suspicion, but it is all that
    /// shows of Windows' firewall, which lets a machine hear itself, and of Wi-Fi that parts guests.
    Silence,
}

/// Keeps testing whether mDNS works on the best network.
#[derive(Default)]
pub struct Lookout {
    looked_at: Option<Instant>,
    found: Option<Obstacle>,
    trial: Option<Trial>,
}

/// The test of one network.
struct Trial {
    own: Ipv4Addr,
    began: Instant,
    /// Closed once another machine has been heard.
    socket: Option<UdpSocket>,
    sent: bool,
    echoed: bool,
}

impl Lookout {
    /// Never waits, and asks the system at most once a second.
    pub fn obstacle(&mut self, only: Option<&str>) -> Option<Obstacle> {
        // The library does not try the port again, so it makes no difference if it comes free.
        let is_final = self.found == Some(Obstacle::PortHeld);
        let is_due = self.looked_at.is_none_or(|then| then.elapsed() >= LOOK_EVERY);
        if is_due && !is_final {
            let now = Instant::now();
            self.found = self.look(only);
            self.looked_at = Some(now);
        }
        self.found.clone()
    }

    fn look(&mut self, only: Option<&str>) -> Option<Obstacle> {
        if self.looked_at.is_none() && port_is_held() {
            return Some(Obstacle::PortHeld);
        }
        if interfaces::are_unlisted() {
            return Some(Obstacle::Unlisted);
        }
        let own = interfaces::usable(only);
        let ip = match network_to_try(&own, only.is_some()) {
            Ok(Some(ip)) => ip,
            untried => {
                self.trial = None;
                return untried.err();
            }
        };
        if self.trial.as_ref().is_none_or(|trial| trial.own != ip) {
            self.trial = Trial::start(ip).ok();
        }
        self.trial.as_mut()?.step(&own)
    }
}

/// The address to send from. There is nothing to try on loopback, or on a network with IPv6 alone.
fn network_to_try(own: &[Interface], was_named: bool) -> Result<Option<Ipv4Addr>, Obstacle> {
    let best = own.first().ok_or(Obstacle::NoNetwork)?;
    match (best.kind, best.ip()) {
        (InterfaceKind::Lan, IpAddr::V4(ip)) => Ok(Some(ip)),
        (InterfaceKind::Vpn, _) => Err(Obstacle::OnlyVpn(best.name.clone())),
        (InterfaceKind::Virtual | InterfaceKind::Loopback, _) if !was_named => {
            Err(Obstacle::NoNetwork)
        }
        _ => Ok(None),
    }
}

impl Trial {
    fn start(own: Ipv4Addr) -> io::Result<Self> {
        let socket = shared_socket()?;
        socket.set_multicast_if_v4(&own)?;
        socket.set_multicast_ttl_v4(255)?;
        socket.join_multicast_v4(GROUP.ip(), &own)?;
        socket.set_nonblocking(true)?;
        let socket = Some(socket.into());
        Ok(Self { own, began: Instant::now(), socket, sent: false, echoed: false })
    }

    fn step(&mut self, own: &[Interface]) -> Option<Obstacle> {
        let socket = self.socket.as_ref()?;
        let mut packet = [0; 9_000];
        let mut heard_another = false;
        for _ in 0..PACKETS_AT_ONCE {
            let Ok((_, from)) = socket.recv_from(&mut packet) else { break };
            if own.iter().any(|interface| interface.ip() == from.ip()) {
                self.echoed |= from.ip() == self.own;
            } else {
                heard_another = true;
            }
        }
        let was_awaited = self.sent;
        if !(self.sent && self.echoed) {
            match socket.send_to(if self.sent { EMPTY_QUERY } else { QUESTION }, GROUP) {
                Ok(_) => self.sent = true,
                Err(error) if error.kind() == ErrorKind::WouldBlock => return None,
                Err(_) => return Some(Obstacle::SendsRefused),
            }
        }
        if heard_another {
            self.socket = None;
            None
        } else if was_awaited && !self.echoed {
            Some(Obstacle::Firewall)
        } else {
            (self.began.elapsed() >= SILENCE).then_some(Obstacle::Silence)
        }
    }
}

pub fn port_is_held() -> bool {
    // Windows says "access denied" of a port that is held exclusively.
    let held = [ErrorKind::AddrInUse, ErrorKind::PermissionDenied];
    shared_socket().is_err_and(|error| held.contains(&error.kind()))
}

/// A socket that shares the port as mDNS programs do.
fn shared_socket() -> io::Result<Socket> {
    let socket = Socket::new(Domain::IPV4, Type::DGRAM, None)?;
    socket.set_reuse_address(true)?;
    #[cfg(unix)]
    socket.set_reuse_port(true)?;
    // Bound to the group, it takes no packet that is meant for another program. Windows can't do that.
    let ip = if cfg!(windows) { Ipv4Addr::UNSPECIFIED } else { *GROUP.ip() };
    socket.bind(&SocketAddrV4::new(ip, GROUP.port()).into())?;
    Ok(socket)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::interfaces::samples::*;

    #[test]
    fn the_home_network_is_tried_or_its_lack_is_named() {
        let home = Ok(Some(Ipv4Addr::new(192, 168, 1, 20)));
        for (machine, was_named, expected) in [
            (WINDOWS_WITH_HYPER_V, false, home.clone()),
            (MAC_WITH_A_VPN, false, home),
            (MAC_WITH_WI_FI_OFF, false, Err(Obstacle::NoNetwork)),
            ("ppp0 | 10.8.0.2/32 p2p", false, Err(Obstacle::OnlyVpn("ppp0".to_owned()))),
            ("lo | 127.0.0.1/8", true, Ok(None)),
            ("", true, Err(Obstacle::NoNetwork)),
        ] {
            assert_eq!(network_to_try(&ranked(machine), was_named), expected, "{machine}");
        }
    }

    #[test]
    fn hearing_only_oneself_becomes_a_suspicion_until_another_is_heard() {
        let mut trial = Trial::start(Ipv4Addr::LOCALHOST).unwrap();
        let own = ranked("lo | 127.0.0.1/8");
        assert_eq!(trial.step(&own), None);
        let deadline = Instant::now() + Duration::from_secs(60);
        while !trial.echoed {
            assert!(Instant::now() < deadline);
            trial.step(&own);
        }
        trial.began -= SILENCE;
        assert_eq!(trial.step(&own), Some(Obstacle::Silence));

        // To a machine with other addresses, the same packet is a neighbour's.
        trial.socket.as_ref().unwrap().send_to(EMPTY_QUERY, GROUP).unwrap();
        while trial.step(&[]).is_some() {
            assert!(Instant::now() < deadline);
        }
        assert_eq!(trial.step(&own), None);
    }
}
