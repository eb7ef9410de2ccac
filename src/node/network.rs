//! The transport of a computer: its connections, its announcement, and its port on the router.

mod local;
mod reaching;

use std::time::Duration;
use std::{net::SocketAddr, sync::Arc};

use self::local::LocalNetwork;
use super::{Config, clock};
use crate::base::address::Address;
use crate::base::limits::{MEMBER_ADDRESSES, MESSAGES_PER_WRITE, RETURN_CHECK};
use crate::base::text::Name;
use crate::driver::Transport;
use crate::gateway::{GatewayLink, Refused, Room, Router, RouterOutput};
use crate::net::{
    Certificate, Code, Hub, HubEvent, Invite, Mapping, NetError, interfaces, map_port, random,
};
use crate::protocol::log::{Identity, Key, codec};
use crate::session::{Dialling, Input, Listing, Message, RelayState};
use crate::store::Folder;
use crate::view::Invitation;

pub struct Network {
    pub hub: Hub,
    /// Every message passes through it, either way.
    router: Router,
    local: LocalNetwork,
    key: Key,
    interface: Option<String>,
    /// The site that links lead to.
    site: Option<String>,
    pub code: Option<Code>,
    pub wants_mapping: bool,
    mapping: Option<Mapping>,
    /// The same for the browsers' port.
    browsers_mapping: Option<Mapping>,
    /// Where the table meets on a relay.
    pub room: Option<Room>,
    /// The room that a saved game had, which stays in its note while it goes on without one.
    pub saved_room: Option<Room>,
    relay_state: RelayState,
    /// How the latest call through the relay ended.
    greeting: Option<Result<Key, Refused>>,
    /// The `HOST:PORT` by which distant friends reach this node.
    pub public_host: Option<String>,
    /// Whether this node only takes a result to one member. Its key may be at a later table with
    /// the others, so it dials nobody, announces nothing and leaves the game's note alone.
    pub is_visit: bool,
    /// The peers that the hub keeps dialling.
    dialled: Vec<Key>,
    own_addresses: Vec<SocketAddr>,
    own_addresses_listed_at: Option<Duration>,
    /// Whether the session has sent anything since [`Self::let_messages_out`].
    has_sent: bool,
    /// Whether any peer has ever connected, which shows that this node can be reached.
    has_had_peers: bool,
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
            router: Router::new(identity.clone(), code.clone(), random()),
            local: LocalNetwork::new(identity.key(), config.interface.clone()),
            key: identity.key(),
            interface: config.interface.clone(),
            site: config.site.clone(),
            code,
            wants_mapping: false,
            mapping: None,
            browsers_mapping: None,
            room: None,
            saved_room: None,
            relay_state: RelayState::Fine,
            greeting: None,
            public_host: None,
            is_visit: false,
            dialled: Vec::new(),
            own_addresses: Vec::new(),
            own_addresses_listed_at: None,
            has_sent: false,
            has_had_peers: false,
        })
    }

    pub fn enter(&mut self, room: Room, now: Duration) {
        self.hub.keep_relay(room.relay.key, &room.relay.link.addresses);
        self.router.set_gateway(room.relay.key);
        self.router.set_room(room.name, now);
        self.room = Some(room);
    }

    /// The node that leads the lobby, to which a newcomer is sent on.
    pub fn set_entrance(&mut self, entrance: Key) {
        self.hub.set_entrance(entrance);
        self.router.set_entrance(entrance);
    }

    /// Lets browsers in, if there is a site for them. A table works without that.
    pub async fn open_gateway(&mut self, config: &Config, identity: &Identity, folder: &Folder) {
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
        if let (Some(_), Some(link)) = (&self.mapping, self.hub.link()) {
            let port = link.addresses[0].port();
            self.browsers_mapping = map_port(self.interface.as_deref(), port).await.ok();
        }
    }

    /// Asks the router to let distant friends in.
    pub async fn map_port(&mut self) -> Result<(), NetError> {
        self.wants_mapping = true;
        self.mapping = Some(map_port(self.interface.as_deref(), self.hub.port()).await?);
        Ok(())
    }

    /// When to call [`Self::take_inputs`] even if nothing has happened.
    pub fn deadline(&self) -> Option<Duration> {
        let listing = self.own_addresses_listed_at.map(|listed| listed + RETURN_CHECK);
        self.router.deadline().into_iter().chain(listing).min()
    }

    /// Waits until something happens, and keeps it for [`Self::take_inputs`]. Safe to cancel.
    pub async fn wait(&mut self) {
        tokio::select! {
            biased;
            event = self.hub.next() => self.route(event, clock::now()),
            located = self.local.next_sighting() => self.router.handle(located, clock::now()),
        }
    }

    /// Passes on what has come for other nodes, and returns what has come for the session.
    pub async fn take_inputs(&mut self, now: Duration) -> Vec<Input> {
        self.local.repeat_announcement(now);
        // Messages that are taken together share one write to the disk.
        for _ in 0..MESSAGES_PER_WRITE {
            let Some(event) = self.hub.try_next() else { break };
            self.route(event, now);
        }
        let outputs = self.router.poll(now);
        let passes_on = outputs.iter().any(|output| matches!(output, RouterOutput::PassOn { .. }));
        let mut inputs = self.carry_out(outputs);
        if passes_on {
            // That write blocks the thread, and a roll between two browsers must not wait for it.
            tokio::task::yield_now().await;
        }
        inputs.extend(self.changes(now));
        inputs
    }

    /// The hub only queues a message. This gives its tasks a turn, in which they send what is queued.
    pub async fn let_messages_out(&mut self) {
        if std::mem::take(&mut self.has_sent) {
            tokio::task::yield_now().await;
        }
    }

    /// What has changed about this machine since it was last asked.
    pub fn changes(&mut self, now: Duration) -> Vec<Input> {
        let mut inputs = Vec::new();
        if self.update_own_addresses(now) {
            inputs.push(Input::Located { node: self.key, addresses: opaque(&self.own_addresses) });
            // A computer that joins or leaves a network gains or loses an address.
            inputs.push(Input::Offline(interfaces::is_offline(self.interface.as_deref())));
        }
        inputs.extend(self.local.check_obstacle(self.is_silence_harmless()));
        inputs
    }

    /// Whether a network on which no other machine announces anything is no cause for a warning.
    fn is_silence_harmless(&self) -> bool {
        self.has_had_peers || self.is_distant()
    }

    pub async fn close(mut self, now: Duration) {
        self.router.say_goodbye();
        self.flush(now);
        let Self { hub, mapping, browsers_mapping, local, .. } = self;
        let withdrawal = tokio::task::spawn_blocking(move || drop(local));
        hub.close().await;
        for mapping in [mapping, browsers_mapping].into_iter().flatten() {
            mapping.remove().await;
        }
        let _ = withdrawal.await;
    }

    /// Whether the table is meant for friends beyond the local network.
    fn is_distant(&self) -> bool {
        self.mapping.is_some() || self.public_host.is_some() || self.room.is_some()
    }

    /// What a phone opens. It has one connection, so it goes where it can reach the most players.
    fn link(&self, via: Key) -> Option<String> {
        let site = self.site.as_ref()?;
        if let (Some(room), RelayState::Fine) = (&self.room, self.relay_state) {
            return Some(Invite::to_room(via, room.clone()).url(site));
        }
        let GatewayLink { certificate, addresses: own } = self.hub.link()?;
        let public = self.browsers_mapping.iter().flat_map(Mapping::addresses);
        // The best address at home comes first, since not every router lets its own network call it.
        let addresses = own.iter().take(1).copied().chain(public).chain(own.iter().copied());
        Some(GatewayLink::new(certificate, interfaces::distinct(addresses))?.url(site))
    }

    /// Returns whether they are new or have changed, as they do when Wi-Fi comes up.
    fn update_own_addresses(&mut self, now: Duration) -> bool {
        if self.own_addresses_listed_at.is_some_and(|listed| now < listed + RETURN_CHECK) {
            return false;
        }
        let is_first = self.own_addresses_listed_at.replace(now).is_none();
        let public = self.mapping.iter().flat_map(Mapping::addresses);
        let addresses = public.chain(self.hub.addresses()).take(MEMBER_ADDRESSES).collect();
        let before = std::mem::replace(&mut self.own_addresses, addresses);
        let has_moved = !is_first && before != self.own_addresses;
        if has_moved {
            self.hub.renew();
            self.local.renew();
        }
        is_first || has_moved
    }

    fn route(&mut self, event: HubEvent, now: Duration) {
        let input = match event {
            HubEvent::Message { peer, bytes } => return self.router.receive(peer, &bytes, now),
            HubEvent::Connected { peer, address } => {
                self.has_had_peers = true;
                Input::Connected { peer, address: address.map(Address::from) }
            }
            HubEvent::Disconnected { peer, on_purpose } => Input::Disconnected { peer, on_purpose },
            HubEvent::Refused { peer, why } if self.relay() == Some(peer) => {
                let state = match why {
                    NetError::Version { .. } => RelayState::OtherVersion,
                    NetError::WrongKey => RelayState::WrongKey,
                    _ => RelayState::TooMuch,
                };
                return self.router.hear_relay(state, now);
            }
            HubEvent::Refused { peer, why: NetError::Version { theirs } } => {
                Input::OtherVersion { peer, theirs }
            }
            HubEvent::Refused { .. } => return,
        };
        self.router.handle(input, now);
    }

    fn relay(&self) -> Option<Key> {
        self.room.as_ref().map(|room| room.relay.key)
    }

    fn carry_out(&mut self, outputs: Vec<RouterOutput>) -> Vec<Input> {
        let mut inputs = Vec::new();
        for output in outputs {
            match output {
                RouterOutput::Input(input) => {
                    if let Input::Relay(state) = input {
                        self.note_relay(state);
                    }
                    inputs.push(input);
                }
                RouterOutput::Greeted { outcome, .. } => self.greeting = Some(outcome),
                output => transmit(&self.hub, output),
            }
        }
        inputs
    }

    fn note_relay(&mut self, state: RelayState) {
        self.relay_state = state;
        if let (RelayState::Idle, Some(relay)) = (state, self.relay()) {
            self.hub.forget(relay);
        }
    }
}

/// Carries out an output that is for the transport.
pub fn transmit(hub: &Hub, output: RouterOutput) {
    let encode = |message: &Message| Arc::<[u8]>::from(codec::encode(message));
    match output {
        RouterOutput::Send { to, message } => {
            let bytes = encode(&message);
            for peer in to {
                hub.send(peer, bytes.clone());
            }
        }
        RouterOutput::PassOn { to, message } => hub.pass_on(to, encode(&message)),
        RouterOutput::HangUp(peer) => hub.disconnect(peer),
        RouterOutput::Greeted { .. } | RouterOutput::Input(_) => {}
    }
}

impl Transport for Network {
    fn send(&mut self, to: &[Key], message: Message) {
        self.has_sent = true;
        self.router.send(to, message);
    }

    fn hang_up(&mut self, peer: Key) {
        self.router.hang_up(peer);
    }

    fn dial(&mut self, dialling: Dialling) {
        if self.is_visit {
            return;
        }
        self.router.dial(&dialling);
        let Dialling { peers, seated, search } = dialling;
        self.hub.set_members(&seated);
        let wanted: Vec<Key> = peers.iter().map(|(peer, _)| *peer).collect();
        for &peer in self.dialled.iter().filter(|peer| !wanted.contains(peer)) {
            self.hub.forget(peer);
        }
        for (peer, addresses) in &peers {
            self.hub.keep(*peer, &sockets(addresses));
        }
        self.dialled = wanted;
        self.local.set_searching(search, &self.hub);
    }

    fn announce(&mut self, listing: Option<Listing>) {
        if !self.is_visit {
            self.local.announce(listing, self.code.is_some(), &self.hub);
        }
    }

    fn invite(&mut self, table: &Name, via: Key, addresses: &[Address]) -> Invitation {
        self.set_entrance(via);
        let invite = Invite::new(via, sockets(addresses), self.public_host.clone());
        let invite = Invite { room: self.room.clone(), ..invite }.to_string();
        let is_found_by_name = !self.is_distant() && !self.local.is_hidden();
        let name = shell_word(table).filter(|_| is_found_by_name);
        let code = self.code.as_ref().map(Code::to_string);
        let flag = code.as_ref().map(|code| format!(" --code {code}")).unwrap_or_default();
        let command = format!("fairroll join {}{flag}", name.as_ref().unwrap_or(&invite));
        Invitation {
            name: table.to_string(),
            port: self.hub.port(),
            invite,
            code,
            command,
            link: self.link(via),
            is_distant: self.is_distant(),
        }
    }

    fn flush(&mut self, now: Duration) -> Vec<Input> {
        let outputs = self.router.poll(now);
        self.carry_out(outputs)
    }
}

/// Socket addresses, as a session carries them.
pub fn opaque(sockets: &[SocketAddr]) -> Vec<Address> {
    sockets.iter().copied().map(Address::from).collect()
}

fn sockets(addresses: &[Address]) -> Vec<SocketAddr> {
    addresses.iter().copied().map(SocketAddr::from).collect()
}

/// The link that the next table will have, if its port is fixed. Phones can scan it before then.
pub fn gateway_link(config: &Config) -> Option<String> {
    let site = config.site.as_ref()?;
    let port = config.gateway_port?;
    let (certificate, is_saved) = certificate(&Folder::new(config.data_dir.as_deref()).ok()?)?;
    let addresses = interfaces::own_addresses(config.interface.as_deref(), port);
    // Unless it is saved, that table will make another certificate.
    is_saved.then_some(GatewayLink::new(certificate.hash(), addresses)?.url(site))
}

/// The saved certificate or a new one, and whether it is saved now.
fn certificate(folder: &Folder) -> Option<(Certificate, bool)> {
    if let Some(encoded) = folder.certificate()
        && let Some(saved) = Certificate::decode(&encoded)
    {
        return Some((saved, true));
    }
    let new = Certificate::new()?;
    let is_saved = folder.save_certificate(&new.encode()).is_ok();
    Some((new, is_saved))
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
mod relayed;

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn no_firewall_is_suspected_once_a_peer_has_been_and_gone() {
        let identity = Identity::from_secret(&[1; 32]);
        let mut network = Network::bind(&Config::default(), &identity, None, None).unwrap();
        assert!(!network.is_silence_harmless());
        let peer = Identity::from_secret(&[2; 32]).key();
        network.route(HubEvent::Connected { peer, address: None }, Duration::ZERO);
        network.route(HubEvent::Disconnected { peer, on_purpose: true }, Duration::ZERO);
        assert!(network.is_silence_harmless());
    }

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
