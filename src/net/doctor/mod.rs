//! Why two machines can't see each other.
//!
//! A doctor announces itself, answers connections, and tries to reach each doctor and table that
//! it sees or is told of. Only with the other end running can it tell one fault from another.

mod findings;
mod probe;
mod survey;

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use serde::Serialize;

use super::interfaces::{self, Interface, InterfaceKind};
use super::pasted::{Pasted, PastedTarget};
use super::{Hub, NetError, Obstacle, Target};
use crate::base::limits::NAME_BYTES;
use crate::base::text;
use crate::protocol::log::{Identity, Key};
use findings::Observations;
pub use findings::{Diagnosis, Finding};
use survey::Survey;

/// Where a doctor listens if it can, so that the other needs only an IP address.
const PORT: u16 = 47_474;

/// One of this machine's addresses.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct OwnAddress {
    pub interface: String,
    pub address: IpAddr,
    pub kind: InterfaceKind,
}

pub struct Doctor {
    interface: Option<String>,
    key: Key,
    /// Stands for a table. It never dials, since a firewall lets in whatever looks like a reply.
    listener: Hub,
    /// Stands for someone who joins.
    dialler: Hub,
}

impl Doctor {
    pub fn start(interface: Option<&str>, port: Option<u16>) -> Result<Self, NetError> {
        let identity = Identity::from_secret(&super::random());
        let bind = |port| Hub::bind(&identity, interface, port);
        let listener = match bind(port.or(Some(PORT))) {
            // Windows refuses a port that it has reserved with another error than "in use".
            Err(_) if port.is_none() => bind(None),
            bound => bound,
        }?;
        let dialler = bind(None)?;
        Ok(Self { interface: interface.map(str::to_owned), key: identity.key(), listener, dialler })
    }

    /// Best first. Loopback and idle links are left out, unless that interface was asked for.
    pub fn addresses(&self) -> Vec<OwnAddress> {
        let mut own = interfaces::usable(self.interface.as_deref());
        own.retain(|interface| self.interface.is_some() || interface.leads_anywhere());
        let told = |interface: Interface| OwnAddress {
            address: interface.ip(),
            kind: interface.kind,
            interface: interface.name,
        };
        own.into_iter().map(told).collect()
    }

    /// What to run on the other machine to examine the way to this one.
    pub fn command(&self) -> Option<String> {
        let ip = self.addresses().first()?.address;
        Some(match self.listener.port() {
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
        if self
            .addresses()
            .iter()
            .all(|own| own.kind == InterfaceKind::Virtual && self.interface.is_none())
        {
            let obstacle =
                if interfaces::are_unlisted() { Obstacle::Unlisted } else { Obstacle::NoNetwork };
            return Ok(vec![Finding::Obstacle(obstacle)]);
        }
        let (peers, mdns) = Survey::run(&mut self, given, wait).await;
        let own = interfaces::usable(self.interface.as_deref());
        let command = self.command().unwrap_or_default();
        tokio::join!(self.listener.close(), self.dialler.close());
        Ok(Observations { own, peers, mdns, command }.verdict())
    }

    async fn target_of(&self, typed: &str) -> Result<Target, NetError> {
        let target = match Pasted::read(typed).place? {
            PastedTarget::Machine(ip) => {
                Target { key: None, addresses: vec![SocketAddr::new(ip, PORT)] }
            }
            _ => super::locate(self.interface.as_deref(), Some(typed), true).await?,
        };
        if target.addresses.iter().any(interfaces::is_unicast) {
            Ok(target)
        } else {
            Err(NetError::BadAddress(text::clean(typed, NAME_BYTES)))
        }
    }

    /// Whether the target is on this machine. Reaching it would say nothing about the network.
    fn is_here(&self, target: &Target) -> bool {
        let own = interfaces::usable(self.interface.as_deref());
        let is_own =
            |ip: IpAddr| ip.is_loopback() || own.iter().any(|interface| interface.ip() == ip);
        let on_loopback = own.iter().all(Interface::is_loopback);
        !on_loopback && target.addresses.iter().all(|address| is_own(address.ip()))
    }
}
