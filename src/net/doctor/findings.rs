//! From what was seen to a verdict. It is a pure function, and `net/phrases.rs` has the words.

use std::net::IpAddr;

use serde::Serialize;

use crate::net::Obstacle;
use crate::net::interfaces::{self, Interface, InterfaceKind};

/// `who` is the other machine, and `vpn` the name of a VPN's interface.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Finding {
    Clear {
        who: IpAddr,
    },
    Version {
        who: IpAddr,
        theirs: u16,
    },
    AnswersThroughVpn {
        who: IpAddr,
        vpn: String,
    },
    MulticastBlocked {
        who: IpAddr,
    },
    AnswersFromAfar {
        who: IpAddr,
    },
    /// This machine reaches the other doctor, which can't reach it.
    BlockedHere {
        who: IpAddr,
    },
    /// The other doctor reaches this machine, which can't reach it.
    BlockedThere {
        who: IpAddr,
    },
    LostInVpn {
        who: IpAddr,
        vpn: String,
    },
    NotListening {
        who: IpAddr,
    },
    SilentFromAfar {
        who: IpAddr,
    },
    SilentBesideVpn {
        who: IpAddr,
        vpn: String,
    },
    NoAnswer {
        who: IpAddr,
    },
    UdpBlocked {
        who: IpAddr,
    },
    Obstacle(Obstacle),
    /// mDNS could not start, for a reason that the library gives in its own words.
    NoDiscovery(String),
    /// With the command to run on the other machine.
    NobodySeen {
        command: String,
    },
    VpnIsOn {
        vpn: String,
    },
}

/// The stable name of each kind of finding.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Diagnosis {
    /// Nothing is wrong.
    None,
    NoInterface,
    MulticastBlocked,
    UdpBlocked,
    InboundBlocked,
    SendsRefused,
    DifferentSubnets,
    Vpn,
    Version,
    /// The machine is there, and the program is not.
    NotListening,
    /// There is no sign of the machine that was named.
    NoAnswer,
    /// No machine was named, and none appeared.
    NobodySeen,
}

impl Finding {
    pub fn cause(&self) -> Diagnosis {
        use Finding::*;
        match self {
            Clear { .. } => Diagnosis::None,
            Version { .. } => Diagnosis::Version,
            AnswersThroughVpn { .. } | LostInVpn { .. } => Diagnosis::Vpn,
            SilentBesideVpn { .. } | VpnIsOn { .. } => Diagnosis::Vpn,
            MulticastBlocked { .. } | NoDiscovery(_) => Diagnosis::MulticastBlocked,
            AnswersFromAfar { .. } | SilentFromAfar { .. } => Diagnosis::DifferentSubnets,
            BlockedHere { .. } | BlockedThere { .. } => Diagnosis::InboundBlocked,
            NotListening { .. } => Diagnosis::NotListening,
            NoAnswer { .. } => Diagnosis::NoAnswer,
            UdpBlocked { .. } => Diagnosis::UdpBlocked,
            NobodySeen { .. } => Diagnosis::NobodySeen,
            Obstacle(obstacle) => cause_of(obstacle),
        }
    }
}

fn cause_of(obstacle: &Obstacle) -> Diagnosis {
    match obstacle {
        Obstacle::NoNetwork => Diagnosis::NoInterface,
        Obstacle::OnlyVpn(_) => Diagnosis::Vpn,
        Obstacle::Unlisted | Obstacle::PortHeld => Diagnosis::MulticastBlocked,
        Obstacle::SendsRefused => Diagnosis::SendsRefused,
        Obstacle::Firewall => Diagnosis::InboundBlocked,
        Obstacle::Silence => Diagnosis::NobodySeen,
    }
}

/// How far a connection got, the least first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reachability {
    Silent,
    OnlyTcp,
    PortClosed,
    OtherVersion(u16),
    Answers,
}

/// What is known of one other machine.
#[derive(Debug, Clone)]
pub struct Evidence {
    /// The best of its addresses first. There is at least one.
    pub addresses: Vec<IpAddr>,
    /// The address from which this machine's packets to it leave.
    pub source: Option<IpAddr>,
    pub reach: Reachability,
    /// Whether its announcement got here.
    pub announced: bool,
    /// Whether it is a doctor that was asked to connect to this one.
    pub asked_to_call: bool,
    /// Whether it connected to this doctor.
    pub called: bool,
}

/// All that a doctor saw.
pub struct Observations {
    /// Best first.
    pub own: Vec<Interface>,
    pub peers: Vec<Evidence>,
    /// What stands in the way of mDNS on this machine.
    pub mdns: Option<Finding>,
    /// What to run on the other machine.
    pub command: String,
}

impl Observations {
    pub fn verdict(self) -> Vec<Finding> {
        let mut found = Vec::new();
        for finding in self.peers.iter().map(|peer| peer.judge(&self.own)) {
            if !found.contains(&finding) {
                found.push(finding);
            }
        }
        let reached = self.peers.iter().any(|peer| peer.reach == Reachability::Answers);
        let is_clear = reached && found.iter().all(|finding| finding.cause() == Diagnosis::None);
        match self.mdns {
            // This is why nobody answered, so the others are not to blame.
            Some(refused @ Finding::Obstacle(Obstacle::SendsRefused)) if !reached => {
                return vec![refused];
            }
            // The other findings say as much, and more exactly.
            Some(Finding::Obstacle(Obstacle::OnlyVpn(_) | Obstacle::Silence)) => {}
            Some(_) if is_clear => {}
            Some(here) => {
                // The network is not what keeps the announcements out.
                found.retain(|finding| !matches!(finding, Finding::MulticastBlocked { .. }));
                if found.iter().all(|finding| finding.cause() != here.cause()) {
                    found.push(here);
                }
            }
            None => {}
        }
        if self.peers.is_empty() {
            found.push(Finding::NobodySeen { command: self.command });
            found.extend(any_vpn(&self.own).map(|vpn| Finding::VpnIsOn { vpn }));
        }
        found
    }
}

fn any_vpn(own: &[Interface]) -> Option<String> {
    own.iter()
        .find(|interface| interface.kind == InterfaceKind::Vpn)
        .map(|interface| interface.name.clone())
}

impl Evidence {
    fn judge(&self, own: &[Interface]) -> Finding {
        let who = self.addresses[0];
        let on_link = self.is_on_link(own);
        let leaves_by = own.iter().find(|interface| Some(interface.ip()) == self.source);
        let through_vpn = leaves_by
            .filter(|interface| interface.kind == InterfaceKind::Vpn)
            .map(|interface| interface.name.clone());
        match (self.reach, through_vpn) {
            (Reachability::OtherVersion(theirs), _) => Finding::Version { who, theirs },
            (Reachability::Answers, None) if on_link && self.asked_to_call && !self.called => {
                Finding::BlockedHere { who }
            }
            (Reachability::Answers, _) if self.announced => Finding::Clear { who },
            (Reachability::Answers, Some(vpn)) => Finding::AnswersThroughVpn { who, vpn },
            (Reachability::Answers, None) if on_link => Finding::MulticastBlocked { who },
            (Reachability::Answers, None) => Finding::AnswersFromAfar { who },
            (_, Some(vpn)) => Finding::LostInVpn { who, vpn },
            (_, None) if on_link && self.called => Finding::BlockedThere { who },
            (Reachability::PortClosed, None) if !self.announced => Finding::NotListening { who },
            (Reachability::Silent, None) if !on_link => Finding::SilentFromAfar { who },
            (Reachability::Silent, None) if let Some(vpn) = any_vpn(own) => {
                Finding::SilentBesideVpn { who, vpn }
            }
            (Reachability::Silent, None) if !self.announced => Finding::NoAnswer { who },
            _ => Finding::UdpBlocked { who },
        }
    }

    fn is_on_link(&self, own: &[Interface]) -> bool {
        // Every machine has an IPv6 link-local address, so it says nothing of which network it is on.
        let says_nothing = |ip: &IpAddr| ip.is_ipv6() && interfaces::is_link_local(*ip);
        let mut addresses = self.addresses.clone();
        if !addresses.iter().all(says_nothing) {
            addresses.retain(|ip| !says_nothing(ip));
        }
        let mut lans = own.iter().filter(|interface| interface.kind != InterfaceKind::Vpn);
        lans.any(|own| addresses.iter().any(|&ip| interfaces::on_link(own, ip)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::interfaces::samples::*;

    /// A machine at 192.168.1.30, unless `facts` says that it is `afar`.
    fn peer(reach: Reachability, facts: &str) -> Evidence {
        let subnet = if facts.contains("afar") { 5 } else { 1 };
        let source = if facts.contains("tunnel") { [10, 8, 0, 2] } else { [192, 168, 1, 20] };
        Evidence {
            addresses: vec![[192, 168, subnet, 30].into(), "fe80::30".parse().unwrap()],
            source: Some(source.into()),
            reach,
            announced: facts.contains("announced"),
            asked_to_call: facts.contains("asked"),
            called: facts.contains("called"),
        }
    }

    fn causes(machine: &str, peer: Option<Evidence>, mdns: Option<Obstacle>) -> Vec<Diagnosis> {
        let peers = Vec::from_iter(peer);
        let mdns = mdns.map(Finding::Obstacle);
        let seen = Observations { own: ranked(machine), peers, mdns, command: String::new() };
        seen.verdict().iter().map(Finding::cause).collect()
    }

    #[test]
    fn each_kind_of_evidence_has_its_cause_on_each_system() {
        for (reach, facts, cause) in [
            (Reachability::Answers, "announced", Diagnosis::None),
            (Reachability::Answers, "announced asked called", Diagnosis::None),
            (Reachability::Answers, "announced asked", Diagnosis::InboundBlocked),
            (Reachability::Answers, "asked", Diagnosis::InboundBlocked),
            (Reachability::Answers, "asked called", Diagnosis::MulticastBlocked),
            (Reachability::Answers, "asked afar", Diagnosis::DifferentSubnets),
            (Reachability::OtherVersion(9), "announced", Diagnosis::Version),
            (Reachability::PortClosed, "", Diagnosis::NotListening),
            (Reachability::PortClosed, "announced", Diagnosis::UdpBlocked),
            (Reachability::OnlyTcp, "afar", Diagnosis::UdpBlocked),
            (Reachability::Silent, "announced", Diagnosis::UdpBlocked),
            (Reachability::Silent, "called", Diagnosis::InboundBlocked),
            (Reachability::Silent, "announced afar", Diagnosis::DifferentSubnets),
            (Reachability::Silent, "", Diagnosis::NoAnswer),
        ] {
            for machine in [WINDOWS_WITH_HYPER_V, MAC, "eth0 | 192.168.1.20/24"] {
                let found = causes(machine, Some(peer(reach, facts)), None);
                assert_eq!(found, [cause], "{reach:?}, {facts}, on {machine}");
            }
        }
    }

    #[test]
    fn a_vpn_is_blamed_only_where_there_is_one() {
        assert_eq!(causes(MAC, None, Some(Obstacle::Silence)), [Diagnosis::NobodySeen]);
        assert_eq!(causes(MAC_WITH_A_VPN, None, None), [Diagnosis::NobodySeen, Diagnosis::Vpn]);
        for (reach, facts, cause) in [
            (Reachability::Answers, "announced", Diagnosis::None),
            (Reachability::Answers, "tunnel afar", Diagnosis::Vpn),
            (Reachability::Silent, "tunnel announced", Diagnosis::Vpn),
            (Reachability::Silent, "", Diagnosis::Vpn),
        ] {
            assert_eq!(causes(MAC_WITH_A_VPN, Some(peer(reach, facts)), None), [cause], "{facts}");
        }
    }

    #[test]
    fn a_fault_of_this_machine_is_not_blamed_on_the_network() {
        for (reach, facts, obstacle, cause) in [
            (Reachability::Silent, "", Obstacle::SendsRefused, Diagnosis::SendsRefused),
            (Reachability::Answers, "", Obstacle::Firewall, Diagnosis::InboundBlocked),
            (Reachability::Answers, "asked", Obstacle::Firewall, Diagnosis::InboundBlocked),
            (Reachability::Answers, "", Obstacle::PortHeld, Diagnosis::MulticastBlocked),
            (Reachability::Answers, "announced", Obstacle::PortHeld, Diagnosis::None),
        ] {
            assert_eq!(causes(MAC, Some(peer(reach, facts)), Some(obstacle)), [cause], "{facts}");
        }
    }
}
