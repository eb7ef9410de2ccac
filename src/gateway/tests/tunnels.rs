use std::net::SocketAddr;

use super::*;
use crate::base::address::Address;
use crate::base::limits::{
    CALL_PAUSE, GUESSES_IN_ALL, HANDSHAKE_STEP, IDLE_TIMEOUT, KEEP_ALIVE, MAX_STRANGERS,
    MESSAGE_BYTES, QUIET, STRANGER_ALLOWANCE,
};
use crate::session::{Envelope, EnvelopeBody, RelayState};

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

/// A node that is connected with node 0.
fn router(number: u8, code: Option<&str>) -> Router {
    let mut router = Router::new(identity(number), code.and_then(Code::read), [number; 32]);
    router.handle(Input::Connected { peer: key(0), address: None }, START);
    router.poll(START);
    router
}

/// One that calls node 2 through node 0, and has no seat.
fn newcomer(mut router: Router) -> Router {
    router.set_gateway(key(0));
    router.dial(&Dialling { peers: vec![(key(2), Vec::new())], ..Dialling::default() });
    router
}

impl Triangle {
    fn new() -> Self {
        let mut gateway = Router::new(identity(0), None, [0; 32]);
        for peer in [1, 2] {
            gateway.handle(Input::Connected { peer: key(peer), address: None }, START);
        }
        gateway.poll(START);
        let mut routers = vec![gateway, router(1, None), router(2, None)];
        for router in &mut routers {
            router.dial(&seats(&[0, 1, 2]));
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
        nodes.routers[1].set_gateway(key(0));
        assert_eq!(nodes.settle(), ["connected", "connected"]);
        nodes
    }

    /// Node 2 has a private table, at which node 1 has no seat.
    fn private() -> Self {
        let mut nodes = Self::new();
        nodes.routers[2] = router(2, Some("otter-lamp"));
        nodes.routers[2].dial(&seats(&[0, 2]));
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
            RouterOutput::Greeted { outcome: Err(why), .. } => {
                self.heard[at].push(format!("{why:?}"))
            }
            RouterOutput::HangUp(_) | RouterOutput::Greeted { .. } => {}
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
            envelope
        })
    }

    fn deliver(&mut self, envelope: &Envelope) -> [String; 2] {
        self.give(0, 2, Message::Envelope(envelope.clone()));
        self.settle()
    }

    fn wait(&mut self, time: Duration) -> [String; 2] {
        self.now += time;
        self.settle()
    }

    /// Node 1 starts afresh, and calls with these words.
    fn guess(&mut self, code: Option<&str>) -> [String; 2] {
        self.routers[1] = newcomer(router(1, code));
        self.settle()
    }
}

fn call_from(stranger: u8) -> Message {
    let Some(RouterOutput::Send { message, .. }) =
        newcomer(router(stranger, None)).poll(START).pop()
    else {
        panic!("a newcomer calls");
    };
    message
}

#[test]
fn a_tunnel_carries_messages_both_ways_and_a_goodbye() {
    let mut nodes = Triangle::with_tunnel();
    nodes.routers[1].send(&[key(0), key(2)], numbered(1));
    nodes.routers[2].send(&[key(1)], numbered(2));
    assert_eq!(nodes.settle(), ["2", "1"]);
    assert_eq!(nodes.heard[0], ["1"]);
    nodes.routers[1].send(&[key(2)], numbered(3));
    nodes.routers[1].say_goodbye();
    assert_eq!(nodes.settle(), ["lost", "3 left"]);
}

#[test]
fn a_gateway_sees_nothing_of_a_message_and_a_long_one_comes_in_pieces() {
    let mut nodes = Triangle::with_tunnel();
    let message = Message::Addresses(vec![address(9); MESSAGE_BYTES / 50]);
    nodes.routers[1].send(&[key(2)], message);
    assert_eq!(nodes.settle(), ["", "9"]);
    let secret = codec::encode(&address(9).1);
    for bytes in nodes.carried.iter().map(|(_, message)| codec::encode(message)) {
        assert!(bytes.len() <= STRANGER_ALLOWANCE.message_bytes);
        assert!(!bytes.windows(secret.len()).any(|window| window == secret));
    }
}

#[test]
fn two_nodes_that_call_at_once_get_one_tunnel() {
    let mut nodes = Triangle::new();
    nodes.routers[1].set_gateway(key(0));
    nodes.routers[2].set_gateway(key(0));
    for at in [1, 2] {
        for output in nodes.routers[at].poll(START) {
            nodes.carry_out(at, output);
        }
    }
    assert_eq!(nodes.settle(), ["connected", "connected"]);
    nodes.routers[1].send(&[key(2)], numbered(1));
    assert_eq!(nodes.settle(), ["", "1"]);
}

#[test]
fn an_altered_envelope_is_ignored() {
    let mut nodes = Triangle::with_tunnel();
    let [real] = nodes.intercept([1]);
    let EnvelopeBody::Sealed { seq, bytes } = real.body.clone() else { panic!() };
    let mut forgeries =
        vec![(seq + 1, bytes.clone()), (u64::MAX, bytes.clone()), (seq, Vec::new())];
    for at in 0..bytes.len() {
        let mut altered = bytes.clone();
        altered[at] ^= 1;
        forgeries.push((seq, altered));
    }
    for (seq, bytes) in forgeries {
        let body = EnvelopeBody::Sealed { seq, bytes };
        assert_eq!(nodes.deliver(&Envelope { body, ..real }), ["", ""]);
    }
    assert_eq!(nodes.deliver(&real), ["", "1"]);
}

#[test]
fn nobody_opens_a_tunnel_in_anothers_name_at_either_end() {
    for at in [1, 2] {
        let mut nodes = Triangle::new();
        nodes.routers[at] = Router::impostor(key(at as u8), [9; 32]);
        nodes.routers[at].handle(Input::Connected { peer: key(0), address: None }, START);
        nodes.routers[at].poll(START);
        nodes.routers[at].dial(&seats(&[0, 1, 2]));
        nodes.routers[1].set_gateway(key(0));
        assert_eq!(nodes.settle()[2 - at], "");
        assert!(nodes.carried.len() >= 3, "the handshake got as far as the greeting");
    }
}

#[test]
fn a_stranger_proves_the_words_to_each_player_and_guesses_are_few() {
    let mut nodes = Triangle::private();
    assert_eq!(nodes.guess(None), ["NeedsCode", ""]);
    assert_eq!(nodes.wait(HANDSHAKE_STEP), ["", ""], "it does not keep asking");
    assert_eq!(nodes.guess(Some("Otter Lamp")), ["connected", "connected"]);

    let mut nodes = Triangle::private();
    for _ in 0..GUESSES_IN_ALL.burst {
        assert_eq!(nodes.guess(Some("otter-lamb")), ["WrongCode", ""]);
    }
    assert_eq!(nodes.guess(Some("otter-lamp")), ["TooManyGuesses", ""]);
    nodes.routers[2].dial(&seats(&[0, 1, 2]));
    assert_eq!(nodes.guess(None), ["connected", "connected"]);

    assert_eq!(Triangle::new().guess(Some("otter-lamp")), ["NotPrivate", ""]);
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
    assert_eq!(nodes.wait(CALL_PAUSE), ["connected", "connected"]);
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
    nodes.withholds = false;
    assert_eq!(nodes.wait(CALL_PAUSE), ["connected", "connected"]);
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
    assert_eq!(nodes.settle(), ["", "connected"]);
    assert_eq!(nodes.guess(None), ["", ""]);
}

#[test]
fn a_stranger_neither_passes_on_nor_reaches_another_stranger() {
    for (at, seated) in [(2, &[1, 2][..]), (0, &[0])] {
        let mut nodes = Triangle::new();
        nodes.routers[at].dial(&seats(seated));
        assert_eq!(nodes.guess(None), ["", ""]);
    }
    let mut nodes = Triangle::new();
    nodes.give(1, 0, call_from(7));
    nodes.settle();
    assert_eq!(nodes.carried, [], "an envelope makes one hop");
}

#[test]
fn strangers_share_a_bounded_room_and_rate_that_members_do_not_need() {
    let answers = |nodes: &mut Triangle, callers: std::ops::Range<u8>| {
        for caller in callers {
            nodes.give(0, 2, call_from(caller));
        }
        // Each answer is followed by a challenge.
        nodes.routers[2].poll(nodes.now).len() / 2
    };
    let mut nodes = Triangle::new();
    assert_eq!(answers(&mut nodes, 10..130), MAX_STRANGERS);
    assert_eq!(answers(&mut nodes, 1..2), 1);
    nodes.now += HANDSHAKE_STEP;
    nodes.routers[2].poll(nodes.now);
    assert!((1..MAX_STRANGERS).contains(&answers(&mut nodes, 130..250)));

    let mut nodes = Triangle::with_tunnel();
    let long = vec![address(1); STRANGER_ALLOWANCE.message_bytes / 32];
    for (seated, heard) in [(&[0, 1][..], "1"), (&[0], "lost")] {
        nodes.routers[2].dial(&seats(seated));
        nodes.routers[1].send(&[key(2)], Message::Addresses(long.clone()));
        assert_eq!(nodes.settle(), ["", heard]);
    }
}

#[test]
fn a_relay_is_no_peer_and_cannot_come_to_watch() {
    let mut nodes = Triangle::new();
    nodes.routers[2].dial(&seats(&[2]));
    nodes.routers[2].set_gateway(key(0));
    nodes.routers[2].set_room(key(2), START);
    nodes.give(0, 2, Message::Room(RelayState::Fine));
    nodes.give(0, 2, numbered(1));
    nodes.routers[2].send(&[key(0)], numbered(2));
    assert_eq!(nodes.settle(), ["", "Relay(Fine)"]);
    assert!(nodes.heard[0].is_empty());
    assert_eq!(nodes.guess(None), ["Full", ""], "a table with no words lets no stranger in by it");

    nodes.routers[2].handle(Input::Disconnected { peer: key(0), on_purpose: true }, START);
    assert_eq!(nodes.settle(), ["", ""]);
    assert_eq!(nodes.wait(QUIET), ["", "Relay(Silent)"]);
}
