//! Evenings with browsers. Every session then sits behind a real router, and a browser's behind a real
//! uplink, with one connection.

use std::{collections::VecDeque, time::Duration};

use super::meddling::{Meddler, Passed};
use super::relay::{RELAY_KEY, ROOM, WORDS};
use super::verdict::Verdict;
use super::world::Simulation;
use crate::gateway::{
    Admission, Code, ListenerGreeting, Router, RouterOutput, Uplink, UplinkEvent, frame,
};
use crate::protocol::log::{Identity, Key, codec};
use crate::session::{Dialling, Input, Message, Start};
use crate::view::Intent;

/// A seed with this bit has browsers. The others draw nothing for them, and so keep their stories.
pub const FIRST_SEED: u64 = 1 << 32;

/// What stands between a session and the network.
pub struct GatewayLayer {
    end: RouterOrUplink,
    /// Whether it lets browsers in.
    is_gateway: bool,
    /// The node that leads its lobby.
    pub entrance: Key,
    identity: Identity,
    /// What the session has yet to be told.
    inputs: VecDeque<Input>,
}

enum RouterOrUplink {
    Node(Box<Router>),
    Browser(Box<Uplink>),
}

impl GatewayLayer {
    pub fn new(identity: &Identity, start: &Start, is_browser: bool, entropy: [u8; 32]) -> Self {
        let (entrance, members) = match start {
            Start::Join { opener, .. } | Start::Watch { opener } => (*opener, None),
            Start::Resume(resumed) => {
                let genesis = resumed.origin.as_ref().unwrap_or(resumed).journal.log().genesis();
                (identity.key(), Some(genesis.keys(genesis.members())))
            }
            Start::Local(_) | Start::Host { .. } => (identity.key(), None),
        };
        let end = if is_browser {
            RouterOrUplink::Browser(Uplink::new(identity.clone(), None, members, entropy).into())
        } else {
            RouterOrUplink::Node(Router::new(identity.clone(), None, entropy).into())
        };
        let is_gateway = !is_browser && !matches!(start, Start::Watch { .. });
        Self { end, is_gateway, entrance, identity: identity.clone(), inputs: VecDeque::new() }
    }

    pub fn for_relay(identity: &Identity, entropy: [u8; 32], now: Duration) -> Self {
        let mut router = Router::new(identity.clone(), Code::read(WORDS), entropy);
        router.set_gateway(RELAY_KEY);
        router.set_room(ROOM, now);
        let end = RouterOrUplink::Node(router.into());
        let identity = identity.clone();
        Self { end, is_gateway: false, entrance: identity.key(), identity, inputs: VecDeque::new() }
    }

    pub fn dial(&mut self, dialling: &Dialling) {
        match &mut self.end {
            RouterOrUplink::Node(router) => router.dial(dialling),
            RouterOrUplink::Browser(uplink) => uplink.dial(dialling.clone()),
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        match &self.end {
            _ if !self.inputs.is_empty() => Some(Duration::ZERO),
            RouterOrUplink::Node(router) => router.deadline(),
            RouterOrUplink::Browser(uplink) => uplink.deadline(),
        }
    }

    fn poll(&mut self, now: Duration) -> Vec<RouterOutput> {
        let uplink = match &mut self.end {
            RouterOrUplink::Node(router) => return router.poll(now),
            RouterOrUplink::Browser(uplink) => uplink,
        };
        let mut outputs = Vec::new();
        for event in uplink.poll(now) {
            match event {
                UplinkEvent::Write(bytes) => outputs.extend(unframe(&bytes).map(|message| {
                    RouterOutput::Send { to: Vec::new(), message: codec::decode(message).unwrap() }
                })),
                UplinkEvent::Input(input) => outputs.push(RouterOutput::Input(input)),
                UplinkEvent::Admitted { .. } => {}
                other => panic!("the greeting is over, and then comes {other:?}"),
            }
        }
        outputs
    }
}

fn unframe(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (length, rest) = bytes.split_first_chunk()?;
        let message;
        (message, bytes) = rest.split_at(u32::from_be_bytes(*length) as usize);
        Some(message)
    })
}

impl Simulation<'_> {
    /// The opener's computer is none, since a browser can't open a table to others.
    pub fn hand_out_browsers(&mut self) {
        let surely = 1 + self.random.below(self.scenario.players - 1);
        for (at, computer) in self.computers.iter_mut().enumerate() {
            if at == surely || (at > 0 && self.random.percent(50)) {
                computer.gateway = Some(0);
            } else {
                computer.meddler = self.random.percent(50).then(Meddler::default);
            }
        }
    }

    pub fn gateway_layer(&mut self, at: usize) -> Option<&mut GatewayLayer> {
        self.computers[at].process.as_mut()?.gateway_layer.as_mut()
    }

    /// A browser's person scans the code of a node that `fits`, more often than not the `usual` one.
    pub fn scan(
        &mut self,
        at: usize,
        usual: usize,
        fits: impl Fn(&GatewayLayer, Key) -> bool,
    ) -> usize {
        let shows_code = |&node: &usize| {
            let process = self.computers[node].process.as_ref();
            process.is_some_and(|process| {
                process.gateway_layer.as_ref().is_some_and(|gateway_layer| {
                    gateway_layer.is_gateway && fits(gateway_layer, process.key)
                })
            })
        };
        let others: Vec<usize> = (0..self.computers.len()).filter(shows_code).collect();
        let is_usual = others.is_empty() || (others.contains(&usual) && self.random.percent(60));
        let gateway = if is_usual { usual } else { self.random.pick(&others).unwrap() };
        self.computers[at].gateway = Some(gateway);
        gateway
    }

    /// A browser dials its gateway once it knows that it has no connection.
    pub fn dial_gateway(&mut self, browser: usize, gateway: usize) -> Verdict {
        let is_due = self.computers[browser].gateway == Some(gateway)
            && self.gateway_layer(gateway).is_some_and(|gateway_layer| gateway_layer.is_gateway)
            && self.can_reach(browser, gateway);
        if !is_due || self.greet(browser, gateway).is_none() {
            return Ok(());
        }
        if gateway > 0 {
            self.count("browsers behind a guest");
        }
        self.connect(browser, gateway)
    }

    /// The whole greeting, in an instant.
    fn greet(&mut self, browser: usize, gateway: usize) -> Option<()> {
        let now = self.now;
        let certificate = [gateway as u8; 32];
        let GatewayLayer { identity, entrance, .. } = self.gateway_layer(gateway)?;
        let identity = identity.clone();
        let entrance = *entrance;
        let entropy = self.random.bytes();
        let RouterOrUplink::Browser(uplink) = &mut self.gateway_layer(browser)?.end else {
            return None;
        };
        if uplink.gateway().is_some() {
            return None;
        }
        let said = |uplink: &mut Uplink| match uplink.poll(now).pop()? {
            UplinkEvent::Write(bytes) => unframe(&bytes).next().map(Vec::from),
            _ => None,
        };
        uplink.opened(certificate, now);
        let (greeting, challenge) =
            ListenerGreeting::new(&said(uplink)?, &identity, certificate, entrance, None, entropy)
                .unwrap();
        uplink.receive(&frame(&codec::encode(&challenge)), now);
        let admission = Admission { is_member: false, may_guess: true, has_room: true };
        let welcome = greeting.judge(&said(uplink)?, admission).unwrap();
        uplink.receive(&frame(&codec::encode(&welcome)), now);
        Some(())
    }

    /// News from the network, which a session gets by way of its gateway layer, if it has any.
    pub fn arrive(&mut self, at: usize, input: Input) -> Verdict {
        let now = self.now;
        match (self.gateway_layer(at).map(|gateway_layer| &mut gateway_layer.end), input) {
            (None, input) => return self.hand_over(at, input),
            (Some(RouterOrUplink::Node(router)), input) => router.handle(input, now),
            (Some(RouterOrUplink::Browser(uplink)), Input::Message { message, .. }) => {
                uplink.receive(&frame(&codec::encode(&message)), now);
            }
            (Some(RouterOrUplink::Browser(uplink)), Input::Disconnected { on_purpose, .. }) => {
                uplink.closed(on_purpose);
            }
            (Some(RouterOrUplink::Browser(_)), _) => {}
        }
        self.drain(at)
    }

    fn hand_over(&mut self, at: usize, input: Input) -> Verdict {
        match input {
            Input::Message { peer, message } => self.receive(at, peer, message),
            input => self.tell(at, input),
        }
    }

    /// Tells a session all that its gateway layer has for it.
    pub fn drain(&mut self, at: usize) -> Verdict {
        if self.computers[at].process.as_ref().is_none_or(|process| process.is_asleep) {
            return Ok(());
        }
        self.flush(at)?;
        while let Some(input) =
            self.gateway_layer(at).and_then(|gateway_layer| gateway_layer.inputs.pop_front())
        {
            self.hand_over(at, input)?;
        }
        Ok(())
    }

    /// Carries out what the gateway layer asks of the network.
    pub fn flush(&mut self, at: usize) -> Verdict {
        let now = self.now;
        for output in
            self.gateway_layer(at).map(|gateway_layer| gateway_layer.poll(now)).unwrap_or_default()
        {
            match (output, self.computers[at].gateway) {
                (RouterOutput::Input(input), _) => {
                    self.judge_tunnelled(at, &input)?;
                    self.gateway_layer(at).unwrap().inputs.push_back(input);
                }
                (RouterOutput::Send { message, .. }, Some(gateway)) => {
                    self.transmit(at, gateway, Some(message));
                }
                (RouterOutput::Send { to, message }, None) => {
                    for peer in to {
                        if peer == RELAY_KEY {
                            self.post_relayed(at, true, message.clone());
                        } else {
                            self.transmit_to(at, peer, Some(message.clone()));
                        }
                    }
                }
                (RouterOutput::PassOn { to, message }, _) => {
                    let mut meddler = self.computers[at].meddler.take();
                    for Passed { to, message } in self.meddle(meddler.as_mut(), to, message) {
                        self.transmit_to(at, to, Some(message));
                    }
                    self.computers[at].meddler = meddler;
                }
                (RouterOutput::Greeted { .. }, _) => {}
                (RouterOutput::HangUp(peer), _) => self.transmit_to(at, peer, None),
            }
        }
        Ok(())
    }

    pub fn send_by_layer(&mut self, from: usize, peer: Key, message: Message) {
        let messages = match self.runner_of(peer) {
            Some(to) => self.tamper_aloud(from, to, message),
            None => vec![message],
        };
        for message in messages {
            self.note_posted(from, peer, Some(&message));
            match &mut self.gateway_layer(from).unwrap().end {
                RouterOrUplink::Node(router) => router.send(&[peer], message),
                RouterOrUplink::Browser(uplink) => uplink.send(&[peer], message),
            }
        }
    }

    pub fn hang_up_by_layer(&mut self, from: usize, peer: Key) {
        self.note_posted(from, peer, None);
        match &mut self.gateway_layer(from).unwrap().end {
            RouterOrUplink::Node(router) => router.hang_up(peer),
            RouterOrUplink::Browser(uplink) => uplink.hang_up(peer),
        }
    }

    /// A program that closes ends its tunnels first.
    pub fn say_goodbye(&mut self, at: usize) -> Verdict {
        match self.gateway_layer(at).map(|gateway_layer| &mut gateway_layer.end) {
            Some(RouterOrUplink::Node(router)) => router.say_goodbye(),
            Some(RouterOrUplink::Browser(uplink)) => uplink.say_goodbye(),
            None => return Ok(()),
        }
        self.note_goodbye(at);
        self.flush(at)
    }

    /// What happens to a page, and to no terminal.
    pub fn strike_browser(&mut self, at: usize) -> Verdict {
        let kind = self.random.below(4);
        self.people[at].is_in_a_hurry = kind < 3;
        self.count(["pages hidden", "pages hidden", "pages reloaded", "browsers killed"][kind]);
        if kind < 2 {
            self.intend(at, Intent::Hide)?;
            // A page that stays open is frozen a moment later.
            self.doze(at);
            return Ok(());
        }
        self.crash(at);
        Ok(())
    }
}
