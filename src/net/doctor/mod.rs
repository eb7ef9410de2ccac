//! Why two machines can't see each other.
//!
//! A doctor announces itself, answers connections, and tries to reach each doctor and table that
//! it sees or is told of. Only with the other end running can it tell one fault from another.

mod findings;
mod probe;

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use serde::Serialize;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use super::discovery::Service;
use super::interfaces::{self, Kind};
use super::{Announcement, Change, Discovery, Hub, HubEvent, NetError, Sighting, Target};
use crate::log::{Identity, Key, PROTOCOL};
pub use findings::{Cause, Finding};
use findings::{Evidence, Reach};

/// Where a doctor listens if it can, so that the other needs only an IP address.
const PORT: u16 = 47_474;
/// From the first sign of another machine: time for three mDNS queries, and for it to try us.
const LINGER: Duration = Duration::from_secs(5);
/// A hall full of tables tells no more than a few of them do.
const MAX_PEERS: usize = 8;

/// One of this machine's addresses.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct OwnAddress {
    pub interface: String,
    pub address: IpAddr,
    pub kind: Kind,
}

pub struct Doctor {
    interface: Option<String>,
    key: Key,
    hub: Hub,
}

/// Another machine, and all that is known of it.
struct Peer {
    target: Target,
    evidence: Evidence,
}

impl Doctor {
    pub fn start(interface: Option<&str>, port: Option<u16>) -> Result<Self, NetError> {
        let identity = Identity::from_secret(&super::random());
        let hub = match Hub::bind(&identity, interface, port.or(Some(PORT))) {
            Err(NetError::PortInUse(_)) if port.is_none() => Hub::bind(&identity, interface, None),
            bound => bound,
        }?;
        Ok(Self { interface: interface.map(str::to_owned), key: identity.key(), hub })
    }

    /// Best first. Loopback is left out, unless it is the interface that was asked for.
    pub fn addresses(&self) -> Vec<OwnAddress> {
        let usable = interfaces::usable(self.interface.as_deref()).into_iter();
        let told = usable.filter(|it| self.interface.is_some() || !it.is_loopback());
        told.map(|it| OwnAddress {
            address: it.ip(),
            kind: interfaces::kind(&it),
            interface: it.name,
        })
        .collect()
    }

    /// What to run on the other machine to examine the way to this one.
    pub fn command(&self) -> Option<String> {
        let ip = self.addresses().first()?.address;
        Some(match self.hub.port() {
            PORT => format!("fairroll doctor {ip}"),
            port => format!("fairroll doctor {}", SocketAddr::new(ip, port)),
        })
    }

    /// `other` is a doctor's IP address, or a table's invite or address. Without it, this waits at
    /// most `wait` for any doctor or table to appear.
    pub async fn examine(
        mut self,
        other: Option<&str>,
        wait: Duration,
    ) -> Result<Vec<Finding>, NetError> {
        let given = match other {
            Some(typed) => Some(self.target_of(typed).await?),
            None => None,
        };
        let own = self.addresses();
        if own.iter().all(|it| it.kind == Kind::Virtual) {
            return Ok(vec![findings::no_interface()]);
        }
        let (peers, mdns_failure) = self.gather(given, wait).await;
        let mut found: Vec<_> = peers.iter().map(|peer| peer.evidence.judge(&own)).collect();
        found.sort_by(|a, b| a.message.cmp(&b.message));
        found.dedup();
        found.extend(mdns_failure.as_ref().map(findings::no_mdns));
        if peers.is_empty() {
            found.extend(findings::nobody(&own, &self.command().unwrap_or_default()));
        }
        self.hub.close().await;
        Ok(found)
    }

    async fn target_of(&self, typed: &str) -> Result<Target, NetError> {
        let typed = match typed.trim().parse::<IpAddr>() {
            Ok(ip) => SocketAddr::new(ip, PORT).to_string(),
            Err(_) => typed.to_owned(),
        };
        super::locate(self.interface.as_deref(), Some(&typed), true).await
    }

    /// That a table on this machine can be reached says nothing of the network.
    fn is_here(&self, target: &Target) -> bool {
        let own = self.addresses();
        let lan = |ip| own.iter().any(|it| it.address == ip && it.kind != Kind::Loopback);
        let on_loopback = own.iter().all(|it| it.kind == Kind::Loopback);
        !on_loopback && target.addresses.iter().all(|it| it.ip().is_loopback() || lan(it.ip()))
    }

    fn discoveries(&self) -> Result<[Discovery; 2], NetError> {
        let interface = self.interface.as_deref();
        let mut doctors = Discovery::of(Service::Doctors, interface)?;
        doctors.announce(&Announcement::bare(self.key, self.hub.port()));
        self.hub.answer_knocks(&doctors);
        Ok([doctors, Discovery::start(interface)?])
    }

    async fn gather(
        &mut self,
        given: Option<Target>,
        wait: Duration,
    ) -> (Vec<Peer>, Option<NetError>) {
        let mut discoveries = self.discoveries();
        let mut browsers =
            discoveries.as_mut().ok().map(|both| both.each_mut().map(|it| it.browse()));
        let focused = given.is_some();
        let mut peers: Vec<Peer> = given.into_iter().map(Peer::new).collect();
        let mut sightings = HashMap::new();
        let (mut probes, mut probed) = (JoinSet::new(), 0);
        let mut deadline = Instant::now() + wait;
        loop {
            for (number, peer) in peers.iter().enumerate().skip(probed) {
                let dial = self.hub.connect(peer.target.clone());
                let probe = probe::run(dial, peer.target.addresses.clone(), self.interface.clone());
                probes.spawn(async move { (number, probe.await) });
                deadline = if number == 0 { Instant::now() + LINGER } else { deadline };
            }
            probed = peers.len();
            let change = async {
                let Some([doctors, tables]) = &mut browsers else {
                    return std::future::pending().await;
                };
                tokio::select! { it = doctors.next() => it, it = tables.next() => it }
            };
            let newcomer = tokio::select! {
                change = change => match change {
                    Change::Seen(seen) if seen.announcement.key != self.key => {
                        sightings.insert(seen.announcement.key, seen.clone());
                        Some(seen.target())
                    }
                    _ => None,
                },
                event = self.hub.next() => match event {
                    HubEvent::Connected { peer, address } => {
                        Some(Target { key: Some(peer), addresses: vec![address] })
                    }
                    _ => None,
                },
                Some(Ok((number, (key, reach)))) = probes.join_next() => {
                    let peer: &mut Peer = &mut peers[number];
                    peer.target.key = peer.target.key.or(key);
                    peer.evidence.reach = reach;
                    None
                }
                () = sleep_until(deadline), if probes.is_empty() => break,
            };
            if let Some(target) = newcomer.filter(|_| !focused && peers.len() < MAX_PEERS)
                && !self.is_here(&target)
                && !peers.iter().any(|peer| peer.target.key == target.key)
            {
                peers.push(Peer::new(target));
            }
        }
        for peer in &mut peers {
            peer.conclude(sightings.values(), self.interface.as_deref());
        }
        (peers, discoveries.err())
    }
}

impl Peer {
    fn new(target: Target) -> Self {
        let address = target.addresses.first().map(SocketAddr::ip);
        let evidence = Evidence {
            who: address.map_or("the other machine".to_owned(), |ip| ip.to_string()),
            announced: false,
            on_link: false,
            through_vpn: None,
            reach: Reach::Silent,
        };
        Self { target, evidence }
    }

    /// Adds what mDNS and the routing table say.
    fn conclude<'a>(&mut self, mut seen: impl Iterator<Item = &'a Sighting>, only: Option<&str>) {
        let (target, evidence) = (&self.target, &mut self.evidence);
        let sighting = seen.find(|it| match target.key {
            Some(key) => it.announcement.key == key,
            None => it.addresses.iter().any(|address| target.addresses.contains(address)),
        });
        if let Some(sighting) = sighting {
            evidence.announced = true;
            if sighting.protocol != PROTOCOL {
                evidence.reach = Reach::OtherVersion(sighting.protocol);
            }
        }
        // Every machine has a link-local address, so it says nothing of which network it is on.
        let link_local =
            |it: &SocketAddr| matches!(it.ip(), IpAddr::V6(ip) if ip.is_unicast_link_local());
        let mut addresses = target.addresses.clone();
        if !addresses.iter().all(link_local) {
            addresses.retain(|it| !link_local(it));
        }
        let own = interfaces::usable(only);
        let mut lans = own.iter().filter(|it| interfaces::kind(it) != Kind::Vpn);
        evidence.on_link =
            lans.any(|own| addresses.iter().any(|it| interfaces::on_link(own, it.ip())));
        evidence.through_vpn = addresses.first().and_then(|&address| {
            let source = probe::source_for(address, only)?;
            let leaves_by = own.iter().find(|it| it.ip() == source)?;
            (interfaces::kind(leaves_by) == Kind::Vpn).then(|| leaves_by.name.clone())
        });
    }
}
