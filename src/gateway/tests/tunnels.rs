use std::net::SocketAddr;

use super::*;
use crate::base::address::Address;
use crate::base::limits::{IDLE_TIMEOUT, KEEP_ALIVE, MAX_STRANGERS, OPENING_TIMEOUT};
use crate::base::limits::{STRANGER_ALLOWANCE, STRANGERS_ENVELOPES};
use crate::session::{Envelope, Letter, LetterBody};

/// Nodes 1 and 2, each connected with node 0 alone. All three have seats.
struct Triangle {
    routers: Vec<Router>,
    now: Duration,
    /// What node 0 has passed on.
    carried: Vec<(usize, Message)>,
    /// Whether it keeps that to itself.
    withholds: bool,
    heard: [Vec<String>; 3],
}

fn numbered(number: u32) -> Message {
    Message::Addresses(vec![address(number)])
}

/// Its port is the number.
fn address(number: u32) -> (Key, Vec<Address>) {
    (key(1), vec![SocketAddr::from(([192, 0, 2, 1], number as u16)).into()])
}

fn seats(numbers: &[u8]) -> Dialling {
    Dialling { seated: numbers.iter().map(|&number| key(number)).collect(), ..Dialling::default() }
}

impl Triangle {
    fn new() -> Self {
        let mut routers: Vec<_> =
            (0..3).map(|number| Router::new(identity(number), [number; 32])).collect();
        for (at, peer) in [(0, 1), (0, 2), (1, 0), (2, 0)] {
            routers[at].dial(&seats(&[0, 1, 2]));
            routers[at].handle(Input::Connected { peer: key(peer), address: None }, START);
            routers[at].poll(START);
        }
        Self {
            routers,
            now: START,
            carried: Vec::new(),
            withholds: false,
            heard: Default::default(),
        }
    }

    fn with_tunnel() -> Self {
        let mut nodes = Self::new();
        nodes.routers[1].call(key(2), key(0), START);
        assert_eq!(nodes.settle(), ["connected", "connected"]);
        nodes
    }

    /// Returns what the sessions of nodes 1 and 2 have been told.
    fn settle(&mut self) -> [String; 2] {
        while let Some(at) =
            (0..3).find(|&at| self.routers[at].deadline().is_some_and(|due| due <= self.now))
        {
            for output in self.routers[at].poll(self.now) {
                self.carry_out(at, output);
            }
        }
        [1, 2].map(|at| std::mem::take(&mut self.heard[at]).join(" "))
    }

    fn carry_out(&mut self, at: usize, output: RouterOutput) {
        let place = |peer| (0..3).position(|number| key(number) == peer);
        match output {
            RouterOutput::Send { to, message } => {
                for to in to.into_iter().filter_map(place) {
                    self.give(at, to, message.clone());
                }
            }
            RouterOutput::PassOn { to, message } => {
                self.carried.push((place(to).unwrap(), message.clone()));
                if !self.withholds {
                    self.give(at, place(to).unwrap(), message);
                }
            }
            RouterOutput::HangUp(_) => {}
            RouterOutput::Input(input) => self.heard[at].push(match input {
                Input::Connected { .. } => "connected".to_owned(),
                Input::Disconnected { on_purpose: true, .. } => "left".to_owned(),
                Input::Disconnected { .. } => "lost".to_owned(),
                Input::Message { message: Message::Addresses(all), .. } => {
                    let (_, addresses) = &all[0];
                    SocketAddr::from(addresses[0]).port().to_string()
                }
                other => format!("{other:?}"),
            }),
        }
    }

    fn give(&mut self, from: usize, to: usize, message: Message) {
        self.routers[to].handle(Input::Message { peer: key(from as u8), message }, self.now);
    }

    /// The envelopes of these messages from node 1, which node 2 does not get.
    fn intercept<const N: usize>(&mut self, numbers: [u32; N]) -> [Envelope; N] {
        numbers.map(|number| {
            self.withholds = true;
            self.routers[1].send(&[key(2)], numbered(number));
            self.settle();
            self.withholds = false;
            let Some((2, Message::Envelope(envelope))) = self.carried.pop() else { panic!() };
            *envelope
        })
    }

    fn deliver(&mut self, envelope: &Envelope) -> [String; 2] {
        self.give(0, 2, Message::Envelope(envelope.clone().into()));
        self.settle()
    }

    fn wait(&mut self, time: Duration) -> [String; 2] {
        self.now += time;
        self.settle()
    }
}

fn call_from(stranger: &Identity) -> Message {
    let from = stranger.key();
    let to = key(2);
    let letter = Letter { from, to, nonce: [1; 16], echo: [0; 16], seq: 0, body: LetterBody::Call };
    Message::Envelope(letter.sign(stranger).into())
}

#[test]
fn a_tunnel_carries_messages_both_ways_and_a_goodbye() {
    let mut nodes = Triangle::with_tunnel();
    nodes.routers[1].send(&[key(0), key(2)], numbered(1));
    nodes.routers[2].send(&[key(1)], numbered(2));
    assert_eq!(nodes.settle(), ["2", "1"]);
    assert_eq!(nodes.heard[0], ["1"]);
    nodes.routers[1].say_goodbye();
    assert_eq!(nodes.settle(), ["lost", "left"]);
}

#[test]
fn two_nodes_that_call_at_once_get_one_tunnel() {
    let mut nodes = Triangle::new();
    nodes.routers[1].call(key(2), key(0), START);
    nodes.routers[2].call(key(1), key(0), START);
    assert_eq!(nodes.settle(), ["connected", "connected"]);
    nodes.routers[1].send(&[key(2)], numbered(1));
    assert_eq!(nodes.settle(), ["", "1"]);
}

#[test]
fn an_altered_or_forged_envelope_is_ignored() {
    let mut nodes = Triangle::with_tunnel();
    let [real] = nodes.intercept([1]);
    let other = LetterBody::Message(codec::encode(&numbered(2)));
    for letter in [
        Letter { body: other, ..real.letter.clone() },
        Letter { body: LetterBody::Bye, ..real.letter.clone() },
        Letter { seq: 5, ..real.letter.clone() },
    ] {
        assert_eq!(nodes.deliver(&letter.clone().sign(&identity(0))), ["", ""]);
        assert_eq!(nodes.deliver(&Envelope { letter, ..real }), ["", ""]);
    }
    assert_eq!(nodes.deliver(&real), ["", "1"]);
}

#[test]
fn a_forged_handshake_opens_nothing() {
    let mut nodes = Triangle::new();
    let letter = Letter {
        from: key(1),
        to: key(2),
        nonce: [1; 16],
        echo: [0; 16],
        seq: 0,
        body: LetterBody::Call,
    };
    nodes.deliver(&letter.clone().sign(&identity(0)));
    assert_eq!(nodes.carried, []);
    nodes.deliver(&letter.clone().sign(&identity(1)));
    let Some((1, Message::Envelope(hello))) = nodes.carried.pop() else { panic!() };
    let letter = Letter { echo: hello.letter.nonce, body: LetterBody::Hello, ..letter };
    assert_eq!(nodes.deliver(&letter.clone().sign(&identity(0))), ["", ""]);
    // Nor does a true one that was held back.
    nodes.now += OPENING_TIMEOUT;
    assert_eq!(nodes.deliver(&letter.sign(&identity(1))), ["", ""]);
}

#[test]
fn nothing_that_is_replayed_counts_in_its_own_tunnel_or_a_later_one() {
    let mut nodes = Triangle::with_tunnel();
    let replay = |nodes: &mut Triangle| {
        for (to, message) in nodes.carried.clone() {
            nodes.give(0, to, message);
        }
        nodes.settle()
    };
    nodes.routers[1].send(&[key(2)], numbered(1));
    assert_eq!(nodes.settle(), ["", "1"]);
    assert_eq!(replay(&mut nodes), ["", ""]);
    nodes.routers[1].hang_up(key(2));
    nodes.settle();
    assert_eq!(replay(&mut nodes), ["", ""]);
    nodes.routers[1].call(key(2), key(0), START);
    assert_eq!(nodes.settle(), ["connected", "connected"]);
    assert_eq!(replay(&mut nodes), ["", ""]);
    nodes.routers[1].send(&[key(2)], numbered(2));
    assert_eq!(nodes.settle(), ["", "2"]);
}

#[test]
fn a_gap_ends_the_tunnel_and_a_new_one_follows() {
    let mut nodes = Triangle::with_tunnel();
    let [first, second] = nodes.intercept([1, 2]);
    assert_eq!(nodes.deliver(&second), ["connected", "lost connected"]);
    assert_eq!(nodes.deliver(&first), ["", ""]);

    // The loss of the last envelope shows at the next beat.
    nodes.intercept([3]);
    assert_eq!(nodes.wait(KEEP_ALIVE), ["connected", "lost connected"]);
}

#[test]
fn a_quiet_tunnel_lasts_and_a_silenced_one_does_not() {
    let mut nodes = Triangle::with_tunnel();
    for _ in 0..10 {
        assert_eq!(nodes.wait(KEEP_ALIVE), ["", ""]);
    }
    nodes.withholds = true;
    assert_eq!(nodes.wait(IDLE_TIMEOUT), ["lost", "lost"]);
}

#[test]
fn only_its_own_gateway_can_say_that_a_peer_is_lost() {
    let mut nodes = Triangle::with_tunnel();
    nodes.give(7, 2, Message::Lost(key(1)));
    assert_eq!(nodes.settle(), ["", ""]);
    nodes.routers[0].handle(Input::Disconnected { peer: key(1), on_purpose: true }, START);
    assert_eq!(nodes.settle(), ["", "lost"]);
    nodes.routers[1].handle(Input::Disconnected { peer: key(0), on_purpose: true }, START);
    assert_eq!(nodes.settle(), ["lost left", ""]);
}

#[test]
fn a_connection_takes_the_place_of_a_tunnel() {
    let mut nodes = Triangle::with_tunnel();
    nodes.routers[2].handle(Input::Connected { peer: key(1), address: None }, START);
    nodes.routers[1].send(&[key(2)], numbered(1));
    nodes.routers[1].call(key(2), key(0), START);
    assert_eq!(nodes.settle(), ["", "connected"]);
}

#[test]
fn a_stranger_neither_relays_nor_reaches_another_stranger() {
    for (at, seated) in [(2, &[1, 2][..]), (0, &[0])] {
        let mut nodes = Triangle::new();
        nodes.routers[at].dial(&seats(seated));
        nodes.routers[1].call(key(2), key(0), START);
        assert_eq!(nodes.settle(), ["", ""]);
    }
    let mut nodes = Triangle::new();
    nodes.give(1, 0, call_from(&identity(7)));
    nodes.settle();
    assert_eq!(nodes.carried, [], "an envelope makes one hop");
}

#[test]
fn strangers_share_a_bounded_room_and_rate_that_members_do_not_need() {
    let answers = |nodes: &mut Triangle, calls: Vec<Message>| {
        for call in calls {
            nodes.give(0, 2, call);
        }
        nodes.routers[2].poll(nodes.now).len()
    };
    let mut nodes = Triangle::new();
    let many = (10..=255).map(|number| call_from(&identity(number))).collect();
    assert_eq!(answers(&mut nodes, many), MAX_STRANGERS);
    let burst = STRANGERS_ENVELOPES.burst as usize;
    assert_eq!(answers(&mut nodes, vec![call_from(&identity(10)); burst]), burst - MAX_STRANGERS);
    assert_eq!(answers(&mut nodes, vec![call_from(&identity(1))]), 1);
    nodes.wait(OPENING_TIMEOUT);
    nodes.routers[2].poll(nodes.now);
    assert_eq!(answers(&mut nodes, vec![call_from(&identity(255))]), 1);

    let mut nodes = Triangle::with_tunnel();
    let long = vec![address(1); STRANGER_ALLOWANCE.message_bytes / 32];
    for (seated, heard) in [(&[0, 1][..], "1"), (&[0], "")] {
        nodes.routers[2].dial(&seats(seated));
        nodes.routers[1].send(&[key(2)], Message::Addresses(long.clone()));
        assert_eq!(nodes.settle(), ["", heard]);
    }
}
