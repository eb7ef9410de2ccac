//! A node's connections: whom it dials, what it announces, and how others are told to reach it.

use std::collections::{BTreeMap, BTreeSet};
use std::{net::SocketAddr, sync::Arc, time::Duration};

use super::{Config, wire::Message};
use crate::limits::{MEMBER_ADDRESSES, QUIET, TICK};
use crate::log::{Identity, Key, codec};
use crate::net::{
    Announcement, Browser, Change, Code, Discovery, Hub, HubEvent, Invite, Mapping, NetError,
    map_port,
};
use crate::text::Name;
use crate::view::Invitation;

/// Something that the network has to tell.
pub enum News {
    Hub(HubEvent),
    Nearby(Change),
}

pub struct Network {
    pub hub: Hub,
    pub code: Option<Code>,
    pub wants_mapping: bool,
    mapping: Option<Mapping>,
    /// The `HOST:PORT` by which distant friends reach this node.
    pub public_host: Option<String>,
    pub connected: BTreeSet<Key>,
    /// The connected peers that have asked to watch.
    pub spectators: BTreeSet<Key>,
    key: Key,
    interface: Option<String>,
    /// Started when it is first needed. A table works without it.
    discovery: Option<Option<Discovery>>,
    browser: Option<Browser>,
    /// Where peers have been seen, the latest first.
    addresses: BTreeMap<Key, Vec<SocketAddr>>,
    /// The peers that the hub keeps dialling, and since when one of them has been out of reach.
    sought: Vec<Key>,
    missing_since: Option<Duration>,
}

impl Network {
    /// `last_port` is used if it is free and the player named none.
    pub fn bind(
        config: &Config,
        identity: &Identity,
        code: Option<Code>,
        last_port: Option<u16>,
    ) -> Result<Self, NetError> {
        let bind = |port| Hub::bind(identity, config.interface.as_deref(), port);
        let hub = match config.port {
            Some(port) => bind(Some(port))?,
            None => bind(last_port).or_else(|_| bind(None))?,
        };
        hub.set_code(code.clone());
        Ok(Self {
            hub,
            code,
            wants_mapping: false,
            mapping: None,
            public_host: None,
            connected: BTreeSet::new(),
            spectators: BTreeSet::new(),
            key: identity.key(),
            interface: config.interface.clone(),
            discovery: None,
            browser: None,
            addresses: BTreeMap::new(),
            sought: Vec::new(),
            missing_since: None,
        })
    }

    /// Asks the router to let distant friends in.
    pub async fn map_port(&mut self) -> Result<(), NetError> {
        self.wants_mapping = true;
        self.mapping = Some(map_port(self.interface.as_deref(), self.hub.port()).await?);
        Ok(())
    }

    pub async fn next(&mut self) -> News {
        let nearby = async {
            match &mut self.browser {
                Some(browser) => browser.next().await,
                None => std::future::pending().await,
            }
        };
        tokio::select! {
            biased;
            event = self.hub.next() => News::Hub(event),
            change = nearby => News::Nearby(change),
        }
    }

    pub fn send(&self, to: impl IntoIterator<Item = Key>, message: &Message) {
        let bytes: Arc<[u8]> = codec::encode(message).into();
        to.into_iter().for_each(|peer| self.hub.send(peer, bytes.clone()));
    }

    /// Notes where a peer may be. Returns whether any of it is new.
    pub fn learn(&mut self, peer: Key, seen: &[SocketAddr]) -> bool {
        let seen = &seen[..seen.len().min(MEMBER_ADDRESSES)];
        let known = self.addresses.entry(peer).or_default();
        let news = seen.iter().any(|address| !known.contains(address));
        known.retain(|address| !seen.contains(address));
        known.splice(..0, seen.iter().copied());
        known.truncate(MEMBER_ADDRESSES);
        if news && self.sought.contains(&peer) {
            self.hub.keep(peer, seen);
        }
        news
    }

    /// Forgets where a peer was, unless it is one that this node keeps dialling.
    pub fn unlearn(&mut self, peer: Key) {
        if !self.sought.contains(&peer) {
            self.addresses.remove(&peer);
        }
    }

    pub fn addresses_of(&self, peer: Key) -> Vec<SocketAddr> {
        if peer != self.key {
            return self.addresses.get(&peer).cloned().unwrap_or_default();
        }
        let public = self.mapping.iter().flat_map(Mapping::addresses);
        public.chain(self.hub.addresses()).take(MEMBER_ADDRESSES).collect()
    }

    /// Keeps dialling exactly these peers. While one stays out of reach, it is looked for by mDNS,
    /// unless `any_will_do` and another is connected.
    pub fn seek(&mut self, peers: Vec<Key>, any_will_do: bool, now: Duration) {
        for &peer in self.sought.iter().filter(|peer| !peers.contains(peer)) {
            self.hub.forget(peer);
        }
        for &peer in peers.iter().filter(|peer| !self.sought.contains(peer)) {
            self.hub.keep(peer, &self.addresses_of(peer));
        }
        self.sought = peers;
        let reached = self.sought.iter().filter(|peer| self.connected.contains(peer)).count();
        if reached == self.sought.len() || (any_will_do && reached > 0) {
            (self.missing_since, self.browser) = (None, None);
            return;
        }
        // Every table nearby answers a query, so first give dialling and the other members a chance.
        let patience = if reached == 0 { TICK / 2 } else { QUIET };
        if now >= *self.missing_since.get_or_insert(now) + patience && !self.is_searching() {
            self.browser = self.discovery().map(Discovery::browse);
        }
    }

    /// Whether this node is looking for a peer by mDNS.
    pub fn is_searching(&self) -> bool {
        self.browser.is_some()
    }

    /// Since when a peer that this node keeps dialling has been out of reach.
    pub fn missing_since(&self) -> Option<Duration> {
        self.missing_since
    }

    pub fn announce(&mut self, table: Option<&Announcement>) {
        match table {
            Some(table) => self.discovery().into_iter().for_each(|it| it.announce(table)),
            None => self.discovery.iter_mut().flatten().for_each(Discovery::withdraw),
        }
    }

    fn discovery(&mut self) -> Option<&mut Discovery> {
        let start = || {
            let discovery = Discovery::start(self.interface.as_deref()).ok();
            discovery.inspect(|discovery| self.hub.answer_knocks(discovery))
        };
        self.discovery.get_or_insert_with(start).as_mut()
    }

    /// How a friend gets to the table through the node `via`.
    pub fn invitation(&self, name: &Name, via: Key) -> Invitation {
        let invite = Invite::new(via, self.addresses_of(via), self.public_host.clone()).to_string();
        let distant = self.mapping.is_some() || self.public_host.is_some();
        let table = shell_word(name).filter(|_| !distant).unwrap_or_else(|| invite.clone());
        let code = self.code.as_ref().map(Code::to_string);
        let flag = code.as_ref().map(|code| format!(" --code {code}")).unwrap_or_default();
        let command = format!("fairroll join {table}{flag}");
        Invitation { name: name.to_string(), port: self.hub.port(), invite, code, command }
    }

    pub async fn close(self) {
        let Self { hub, mapping, discovery, browser, .. } = self;
        let goodbye = tokio::task::spawn_blocking(move || drop((browser, discovery)));
        hub.close().await;
        if let Some(mapping) = mapping {
            mapping.remove().await;
        }
        let _ = goodbye.await;
    }
}

/// The name as it can be typed into any shell, if it can.
fn shell_word(name: &Name) -> Option<String> {
    let name = name.as_str();
    let plain = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
    match () {
        () if name.starts_with('-') => None,
        () if name.chars().all(plain) => Some(name.to_owned()),
        () => {
            name.chars().all(|c| plain(c) || c == ' ' || c == '\'').then(|| format!("\"{name}\""))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_goes_into_the_command_only_if_no_shell_can_misread_it() {
        let word = |name| shell_word(&Name::lossy(name));
        assert_eq!(word("kitchen").as_deref(), Some("kitchen"));
        assert_eq!(word("Zoë's table").as_deref(), Some("\"Zoë's table\""));
        for name in ["$(reboot)", "a\"b", "`x`", "--help", "a;b", "hi!", "%PATH%"] {
            assert_eq!(word(name), None, "{name}");
        }
    }
}
