//! A node's sockets: its connections, its announcement, and its port on the router.

use std::time::{Duration, SystemTime};
use std::{net::SocketAddr, sync::Arc};

use super::Config;
use crate::base::limits::{MEMBER_ADDRESSES, MESSAGES_PER_WRITE, SEEK_AGAIN, TICK};
use crate::base::phrase::{Argument, Phrase};
use crate::base::text::Name;
use crate::gateway::{GatewayLink, Router, RouterOutput};
use crate::net::{
    Announcement, Browser, Certificate, Change, Code, Discovery, Hub, HubEvent, Invite, Mapping,
    NetError, Obstacle, interfaces, map_port, random,
};
use crate::protocol::log::{Identity, Key, PROTOCOL, codec};
use crate::session::{Dialling, Input, Listing, Message};
use crate::store::Folder;
use crate::view::Invitation;

pub struct Network {
    pub hub: Hub,
    /// Every message passes through it, either way.
    pub router: Router,
    /// The site that links lead to.
    site: Option<String>,
    pub code: Option<Code>,
    pub wants_mapping: bool,
    mapping: Option<Mapping>,
    /// The `HOST:PORT` by which distant friends reach this node.
    pub public_host: Option<String>,
    key: Key,
    interface: Option<String>,
    /// Started when it is first needed. A table works without it.
    discovery: Option<Result<Discovery, NetError>>,
    browser: Option<Browser>,
    /// Whether a lobby is announced, and what keeps others from seeing it.
    has_lobby: bool,
    obstacle: Option<Phrase>,
    /// Whether the announcement seeks the members of a game, and when it was last repeated.
    is_seeking: bool,
    repeated_at: Duration,
    /// The peers that the hub keeps dialling.
    kept: Vec<Key>,
    /// This node's addresses, and when they were last listed.
    own: (Vec<SocketAddr>, Option<Duration>),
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
            router: Router::new(identity.clone(), random()),
            site: config.site.clone(),
            code,
            wants_mapping: false,
            mapping: None,
            public_host: None,
            key: identity.key(),
            interface: config.interface.clone(),
            discovery: None,
            browser: None,
            has_lobby: false,
            obstacle: None,
            is_seeking: false,
            repeated_at: Duration::ZERO,
            kept: Vec::new(),
            own: (Vec::new(), None),
        })
    }

    /// Lets browsers in, if there is a site for them. A table works without that.
    pub fn open_gateway(&mut self, config: &Config, identity: &Identity, folder: &Folder) {
        if self.site.is_none() {
            return;
        }
        let Some((certificate, _)) = certificate(folder) else { return };
        // A resumed game keeps its port, and so its link.
        let next = self.hub.port().wrapping_add(1);
        let mut open = |port| self.hub.open_gateway(identity, &certificate, port);
        let _ = match config.gateway_port {
            Some(port) => open(port),
            None => open(next).or_else(|_| open(0)),
        };
    }

    /// Asks the router to let distant friends in.
    pub async fn map_port(&mut self) -> Result<(), NetError> {
        self.wants_mapping = true;
        self.mapping = Some(map_port(self.interface.as_deref(), self.hub.port()).await?);
        Ok(())
    }

    /// Safe to cancel. Not all news is of use to a session, and the rest is for [`Self::sort`].
    pub async fn next(&mut self) -> Option<Input> {
        let nearby = async {
            match &mut self.browser {
                Some(browser) => browser.next().await,
                None => std::future::pending().await,
            }
        };
        tokio::select! {
            biased;
            event = self.hub.next() => input(event),
            change = nearby => match change {
                // A node hears its own announcement too.
                Change::Seen(seen) if seen.announcement.key != self.key => {
                    Some(Input::Located { node: seen.announcement.key, addresses: seen.addresses })
                }
                _ => None,
            },
        }
    }

    /// What has changed about this machine since it was last asked.
    pub fn changes(&mut self, now: Duration) -> Vec<Input> {
        let moved = self.moved(now);
        // Addresses come and go with the network.
        let offline = moved.is_some().then(|| interfaces::is_offline(self.interface.as_deref()));
        moved.into_iter().chain(offline.map(Input::Offline)).chain(self.hidden()).collect()
    }

    /// A courier asks for nothing, so it must be told more than once.
    pub fn repeat_announcement(&mut self, now: Duration) {
        if !self.is_seeking {
            self.repeated_at = now;
        } else if now >= self.repeated_at + SEEK_AGAIN
            && let Some(Ok(discovery)) = &mut self.discovery
        {
            self.repeated_at = now;
            discovery.repeat();
        }
    }

    fn hidden(&mut self) -> Option<Input> {
        // Silence is only a suspicion, and says nothing once a friend has come or if they are far away.
        let is_silence_harmless = self.hub.has_peers() || self.is_distant();
        let obstacle = match &mut self.discovery {
            _ if !self.has_lobby => return None,
            Some(Ok(discovery)) => discovery
                .obstacle()
                .filter(|it| *it != Obstacle::Silence || !is_silence_harmless)
                .map(|it| it.to_phrase()),
            Some(Err(NetError::DiscoveryPortHeld)) => Some(Obstacle::PortHeld.to_phrase()),
            Some(Err(why)) => Some(why.to_phrase()),
            None => None,
        };
        let before = std::mem::replace(&mut self.obstacle, obstacle);
        (before != self.obstacle).then(|| Input::Hidden(self.obstacle.clone()))
    }

    fn is_distant(&self) -> bool {
        self.mapping.is_some() || self.public_host.is_some()
    }

    /// This node's addresses, if they have changed, as they do when Wi-Fi comes up.
    fn moved(&mut self, now: Duration) -> Option<Input> {
        if self.own.1.is_some_and(|listed| now < listed + 2 * TICK) {
            return None;
        }
        let public = self.mapping.iter().flat_map(Mapping::addresses);
        let addresses: Vec<_> = public.chain(self.hub.addresses()).take(MEMBER_ADDRESSES).collect();
        let (before, listed) = std::mem::replace(&mut self.own, (addresses.clone(), Some(now)));
        (before != addresses || listed.is_none())
            .then_some(Input::Located { node: self.key, addresses })
    }

    /// Passes on what is for other nodes, and returns what is for the session.
    pub async fn sort(&mut self, news: Option<Input>, now: Duration) -> Vec<Input> {
        // What else has come in shares this step's write to the disk.
        let more = std::iter::from_fn(|| self.hub.try_next()).take(MESSAGES_PER_WRITE);
        let news: Vec<Input> = news.into_iter().chain(more.filter_map(input)).collect();
        for input in news {
            self.router.handle(input, now);
        }
        let outputs = self.router.poll(now);
        let passes_on = outputs.iter().any(|it| matches!(it, RouterOutput::PassOn { .. }));
        let inputs = self.carry_out(outputs);
        if passes_on {
            // That write blocks the thread, and a roll between two browsers must not wait for it.
            tokio::task::yield_now().await;
        }
        inputs
    }

    /// Sends what the relay has been given. Returns what it has for the session.
    pub fn flush(&mut self, now: Duration) -> Vec<Input> {
        let outputs = self.router.poll(now);
        self.carry_out(outputs)
    }

    fn carry_out(&self, outputs: Vec<RouterOutput>) -> Vec<Input> {
        let encode = |message: &Message| Arc::<[u8]>::from(codec::encode(message));
        let mut inputs = Vec::new();
        for output in outputs {
            match output {
                RouterOutput::Send { to, message } => {
                    let bytes = encode(&message);
                    for peer in to {
                        self.hub.send(peer, bytes.clone());
                    }
                }
                RouterOutput::PassOn { to, message } => self.hub.pass_on(to, encode(&message)),
                RouterOutput::HangUp(peer) => self.hub.disconnect(peer),
                RouterOutput::Input(input) => inputs.push(input),
            }
        }
        inputs
    }

    pub fn dial(&mut self, dialling: Dialling) {
        self.router.dial(&dialling);
        let Dialling { peers, seated, search } = dialling;
        self.hub.set_members(&seated);
        let wanted: Vec<Key> = peers.iter().map(|(peer, _)| *peer).collect();
        for &peer in self.kept.iter().filter(|peer| !wanted.contains(peer)) {
            self.hub.forget(peer);
        }
        for (peer, addresses) in &peers {
            self.hub.keep(*peer, addresses);
        }
        self.kept = wanted;
        if !search {
            self.browser = None;
        } else if self.browser.is_none() {
            self.browser = self.discovery().map(Discovery::browse);
        }
    }

    pub fn announce(&mut self, listing: Option<Listing>) {
        self.is_seeking = listing.as_ref().is_some_and(|listing| listing.seeking.is_some());
        self.has_lobby = listing.as_ref().is_some_and(|it| !it.started);
        let Some(Listing { table, game, seats, taken, started, room, seeking }) = listing else {
            if let Some(Ok(discovery)) = &mut self.discovery {
                discovery.withdraw();
            }
            return;
        };
        let (key, port, private) = (self.key, self.hub.port(), self.code.is_some());
        let game = game.name().to_owned();
        if let Some(discovery) = self.discovery() {
            discovery.announce(&Announcement {
                protocol: PROTOCOL,
                table,
                game,
                seats,
                taken,
                private,
                started,
                key,
                room,
                port,
                seeking,
            });
        }
    }

    fn discovery(&mut self) -> Option<&mut Discovery> {
        let start = || {
            let discovery = Discovery::start(self.interface.as_deref());
            discovery.inspect(|discovery| self.hub.answer_knocks(discovery))
        };
        self.discovery.get_or_insert_with(start).as_mut().ok()
    }

    /// How a friend gets to the table through the node `via`.
    pub fn invitation(&self, name: &Name, via: Key, addresses: Vec<SocketAddr>) -> Invitation {
        let invite = Invite::new(via, addresses, self.public_host.clone()).to_string();
        let table =
            if self.is_distant() || self.obstacle.is_some() { None } else { shell_word(name) };
        let code = self.code.as_ref().map(Code::to_string);
        let flag = code.as_ref().map(|code| format!(" --code {code}")).unwrap_or_default();
        let command = format!("fairroll join {}{flag}", table.as_ref().unwrap_or(&invite));
        Invitation {
            name: name.to_string(),
            port: self.hub.port(),
            invite,
            code,
            command,
            link: self.hub.link().zip(self.site.as_ref()).map(|(link, site)| link.url(site)),
        }
    }

    pub async fn close(mut self, now: Duration) {
        self.router.say_goodbye();
        self.flush(now);
        let Self { hub, mapping, discovery, browser, .. } = self;
        let goodbye = tokio::task::spawn_blocking(move || drop((browser, discovery)));
        hub.close().await;
        if let Some(mapping) = mapping {
            mapping.remove().await;
        }
        let _ = goodbye.await;
    }
}

/// The link that the next table will have, if its port is fixed. Phones can scan it before then.
pub fn gateway_link(config: &Config) -> Option<String> {
    let (site, port) = (config.site.as_ref()?, config.gateway_port?);
    let (certificate, is_saved) = certificate(&Folder::new(config.data_dir.as_deref()).ok()?)?;
    let addresses = interfaces::own_addresses(config.interface.as_deref(), port);
    // Unless it is saved, that table will make another certificate.
    is_saved.then_some(GatewayLink::new(certificate.hash(), addresses)?.url(site))
}

/// The saved certificate or a new one, and whether it is saved now.
fn certificate(folder: &Folder) -> Option<(Certificate, bool)> {
    let now = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).ok()?;
    if let Some(saved) = folder.certificate(now) {
        return Some((saved, true));
    }
    let new = Certificate::new(now)?;
    let is_saved = folder.save_certificate(&new).is_ok();
    Some((new, is_saved))
}

/// Bytes that are no message are dropped.
fn input(event: HubEvent) -> Option<Input> {
    Some(match event {
        HubEvent::Connected { peer, address } => Input::Connected { peer, address },
        HubEvent::Message { peer, bytes } => {
            Input::Message { peer, message: codec::decode(&bytes).ok()? }
        }
        HubEvent::Disconnected { peer, on_purpose } => Input::Disconnected { peer, on_purpose },
        HubEvent::OtherVersion { peer, theirs } => Input::OtherVersion { peer, theirs },
    })
}

/// The name as it can be typed into any shell, if it can.
fn shell_word(name: &Name) -> Option<String> {
    let name = name.as_str();
    let plain = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
    if name.starts_with('-') {
        None
    } else if name.chars().all(plain) {
        Some(name.to_owned())
    } else {
        name.chars().all(|c| plain(c) || c == ' ' || c == '\'').then(|| format!("\"{name}\""))
    }
}

#[cfg(test)]
mod browsers;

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
