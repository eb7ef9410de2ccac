//! Gathering the evidence: who is announced, who answers, and who can connect to this machine.

use std::collections::{HashMap, HashSet};
use std::net::SocketAddr;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{Instant, interval, sleep_until};

use super::Doctor;
use super::findings::{Evidence, Finding, Reachability};
use super::probe::{self, Probed};
use crate::net::discovery::Service;
use crate::net::{
    Announcement, Discovery, HubEvent, NetError, Obstacle, ScanEvent, Sighting, Target, interfaces,
};
use crate::protocol::log::Key;

/// From the latest sign of another machine: time for three mDNS queries, and for it to try this one.
const LINGER: Duration = Duration::from_secs(6);
/// A hall full of tables tells no more than a few of them do.
const MAX_PEERS: usize = 8;
/// A doctor says this to whoever connects. Another doctor answers with the same, and the port that it
/// listens on.
const GREETING: &[u8] = b"fairroll doctor";

/// Another machine.
struct Peer {
    target: Target,
    reach: Reachability,
}

pub struct Survey<'a> {
    doctor: &'a mut Doctor,
    /// Whether a machine was named, so that those which are merely announced don't count.
    focused: bool,
    peers: Vec<Peer>,
    /// Each result comes with its index in `peers`.
    probes: JoinSet<(usize, Probed)>,
    sightings: HashMap<Key, Sighting>,
    /// Who connected to the listener, and from where.
    callers: HashMap<Key, SocketAddr>,
    asked_to_call: HashSet<Key>,
    deadline: Instant,
}

impl<'a> Survey<'a> {
    /// Returns what is known of each other machine, and what stands in the way of mDNS on this one.
    pub async fn run(
        doctor: &'a mut Doctor,
        given: Option<Target>,
        wait: Duration,
    ) -> (Vec<Evidence>, Option<Finding>) {
        let mut discoveries = discoveries(doctor);
        let mut scanners =
            discoveries.as_mut().ok().map(|both| both.each_mut().map(Discovery::browse));
        let mut survey = Self {
            doctor,
            focused: given.is_some(),
            peers: Vec::new(),
            probes: JoinSet::new(),
            sightings: HashMap::new(),
            callers: HashMap::new(),
            asked_to_call: HashSet::new(),
            deadline: Instant::now() + wait,
        };
        if let Some(target) = given {
            survey.add(target);
        }
        let mut ticks = interval(Duration::from_millis(250));
        let mut obstacle = None;
        loop {
            let change = async {
                let Some([doctors, tables]) = &mut scanners else {
                    return std::future::pending().await;
                };
                tokio::select! {
                    change = doctors.next() => change,
                    change = tables.next() => change,
                }
            };
            tokio::select! {
                change = change => survey.on_change(change),
                event = survey.doctor.listener.next() => survey.on_listener(event),
                event = survey.doctor.dialler.next() => survey.on_dialler(event),
                Some(Ok((number, Probed { key, reach }))) = survey.probes.join_next() => {
                    let peer = &mut survey.peers[number];
                    peer.target.key = peer.target.key.or(key);
                    peer.reach = peer.reach.max(reach);
                }
                _ = ticks.tick() => {
                    obstacle = discoveries.as_mut().ok().and_then(|[doctors, _]| doctors.obstacle());
                }
                () = sleep_until(survey.deadline), if survey.probes.is_empty() => break,
            }
        }
        let mdns = match discoveries {
            Ok(_) => obstacle.map(Finding::Obstacle),
            Err(NetError::DiscoveryPortHeld) => Some(Finding::Obstacle(Obstacle::PortHeld)),
            Err(NetError::Discovery(why)) => Some(Finding::NoDiscovery(why)),
            Err(_) => Some(Finding::Obstacle(Obstacle::NoNetwork)),
        };
        if survey.focused {
            // The others were tried only because they asked for it.
            survey.peers.truncate(1);
        }
        (survey.peers.iter().map(|peer| survey.evidence(peer)).collect(), mdns)
    }

    fn on_change(&mut self, change: ScanEvent) {
        let ScanEvent::Seen(seen) = change else { return };
        if seen.announcement.key == self.doctor.key {
            return;
        }
        let target = seen.target();
        self.sightings.insert(seen.announcement.key, seen);
        if !self.recognise(&target) && !self.focused && !self.doctor.is_here(&target) {
            self.add(target);
        }
    }

    fn on_listener(&mut self, event: HubEvent) {
        match event {
            HubEvent::Connected { peer, address } => {
                self.callers.extend(address.map(|address| (peer, address)));
                self.doctor.listener.send(peer, GREETING.into());
            }
            HubEvent::Message { peer, bytes } => {
                let port = bytes.strip_prefix(GREETING).and_then(|port| port.try_into().ok());
                let (Some(port), Some(&(mut address))) = (port, self.callers.get(&peer)) else {
                    return;
                };
                address.set_port(u16::from_be_bytes(port));
                let target = Target { key: Some(peer), addresses: vec![address] };
                if !self.recognise(&target) {
                    self.add(target);
                }
            }
            HubEvent::Disconnected { .. } | HubEvent::Refused { .. } => {}
        }
    }

    fn on_dialler(&mut self, event: HubEvent) {
        if let HubEvent::Message { peer, bytes } = event
            && bytes == GREETING
            && self.asked_to_call.insert(peer)
        {
            let port = self.doctor.listener.port().to_be_bytes();
            self.doctor.dialler.send(peer, [GREETING, &port].concat().into());
            self.deadline = Instant::now() + LINGER;
        }
    }

    /// Whether this is a machine that is being tried already. One that was known by its address alone
    /// is tried again, since only with its key can this doctor knock.
    fn recognise(&mut self, target: &Target) -> bool {
        if self.peers.iter().any(|peer| peer.target.key == target.key) {
            return true;
        }
        let is_same = |peer: &Peer| {
            peer.target.key.is_none()
                && peer.target.addresses.iter().any(|address| target.addresses.contains(address))
        };
        let Some(number) = self.peers.iter().position(is_same) else { return false };
        self.peers[number].target.key = target.key;
        if self.peers[number].reach != Reachability::Answers {
            self.probe(number);
        }
        true
    }

    fn add(&mut self, target: Target) {
        if self.peers.len() < MAX_PEERS && !target.addresses.is_empty() {
            self.peers.push(Peer { target, reach: Reachability::Silent });
            self.probe(self.peers.len() - 1);
            self.deadline = Instant::now() + LINGER;
        }
    }

    fn probe(&mut self, number: usize) {
        let target = &self.peers[number].target;
        let dial = self.doctor.dialler.connect(target.clone());
        let probe = probe::run(dial, target.addresses.clone(), self.doctor.interface.clone());
        self.probes.spawn(async move { (number, probe.await) });
    }

    fn evidence(&self, Peer { target, reach }: &Peer) -> Evidence {
        let sighting = target.key.and_then(|key| self.sightings.get(&key));
        Evidence {
            addresses: target.addresses.iter().map(SocketAddr::ip).collect(),
            source: interfaces::source_for(target.addresses[0], self.doctor.interface.as_deref()),
            reach: match sighting {
                Some(seen) if let Some(theirs) = seen.announcement.other_version() => {
                    Reachability::OtherVersion(theirs)
                }
                _ => *reach,
            },
            announced: sighting.is_some(),
            asked_to_call: target.key.is_some_and(|key| self.asked_to_call.contains(&key)),
            called: target.key.is_some_and(|key| self.callers.contains_key(&key)),
        }
    }
}

/// One for doctors, which announces this one, and one for tables.
fn discoveries(doctor: &Doctor) -> Result<[Discovery; 2], NetError> {
    let interface = doctor.interface.as_deref();
    let mut doctors = Discovery::of(Service::Doctors, interface)?;
    doctors.announce(&Announcement::bare(doctor.key, doctor.listener.port()));
    doctor.listener.answer_knocks(&doctors);
    Ok([doctors, Discovery::start(interface)?])
}
