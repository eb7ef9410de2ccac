//! The targets for what passes through a gateway: at the node that it is for, and at a relay.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::{NEXT, forger::identity, pieces};
use crate::base::limits::{RELAY, Rate, RelayLimits};
use crate::gateway::{Rooms, Router, RouterOutput};
use crate::protocol::log::{Key, codec};
use crate::session::{Dialling, Envelope, EnvelopeBody, Input, Message};

const NOW: Duration = Duration::from_secs(1000);

/// In the first byte of a piece. Its two high bits name the peer, and the low four count seconds.
const RECONNECT: u8 = 0x10;

fn key(number: u8) -> Key {
    identity(number).key()
}

/// A node that has seats with nodes 0 to 2, and a connection with node 1.
fn router(number: u8) -> Router {
    let mut router = Router::new(identity(number).clone(), None, [number; 32]);
    router.dial(&Dialling { seated: [0, 1, 2].map(key).into(), ..Dialling::default() });
    router.handle(Input::Connected { peer: key(1), address: None }, NOW);
    router
}

/// Messages to a router. Whatever they are, its session hears only of peers that are connected.
pub fn envelopes(bytes: &[u8]) {
    heard(bytes);
}

/// Returns how many messages reach the session.
pub(super) fn heard(bytes: &[u8]) -> usize {
    let mut router = router(0);
    let mut now = NOW;
    let mut heard = 0;
    let mut direct = BTreeSet::from([key(1)]);
    let mut connected = BTreeSet::new();
    for (&first, rest) in pieces(bytes).into_iter().filter_map(<[u8]>::split_first) {
        let peer = key((first >> 6).max(1));
        now += Duration::from_secs((first % 16).into());
        if first & RECONNECT != 0 && direct.remove(&peer) {
            router.handle(Input::Disconnected { peer, on_purpose: false }, now);
        } else if first & RECONNECT != 0 {
            direct.insert(peer);
            router.handle(Input::Connected { peer, address: None }, now);
        } else if direct.contains(&peer) {
            router.receive(peer, rest, now);
        }
        for output in router.poll(now) {
            match output {
                RouterOutput::Input(Input::Connected { peer, .. }) => _ = connected.insert(peer),
                RouterOutput::Input(Input::Disconnected { peer, .. }) => {
                    assert!(connected.remove(&peer))
                }
                RouterOutput::Input(Input::Message { peer, message }) => {
                    assert!(connected.contains(&peer) && message.is_for_a_session());
                    heard += 1;
                }
                _ => {}
            }
        }
        assert!(!connected.contains(&key(0)));
        assert!(router.deadline().is_none_or(|due| due > now), "it would never rest");
    }
    heard
}

/// A whole tunnel from a member, and one from a stranger.
pub fn envelopes_seeds() -> Vec<Vec<u8>> {
    let tunnel = |sender| {
        let mut ends = [router(sender), router(0)];
        ends[0].dial(&Dialling { seated: vec![key(0)], ..Dialling::default() });
        ends[0].set_gateway(key(1));
        let mut script = Vec::new();
        for turn in 0..7 {
            match turn {
                4 => ends[0].send(&[key(0)], Message::Watch),
                6 => ends[0].say_goodbye(),
                _ => {}
            }
            for output in ends[turn % 2].poll(NOW) {
                let RouterOutput::Send { message, .. } = output else { continue };
                let bytes = codec::encode(&message);
                ends[1 - turn % 2].receive(key(1), &bytes, NOW);
                script.extend((turn % 2 == 0).then_some(bytes));
            }
        }
        script.push(codec::encode(&Message::Lost(key(sender))));
        script.iter().map(|bytes| [&[0], &bytes[..]].concat()).collect::<Vec<_>>().join(&NEXT[..])
    };
    vec![tunnel(2), tunnel(3)]
}

/// Messages to a relay with small limits. It passes on only between the members of a room, and
/// keeps nothing once all have gone.
pub fn relay(bytes: &[u8]) {
    passed(bytes);
}

/// Returns how many envelopes pass.
pub(super) fn passed(bytes: &[u8]) -> u64 {
    let mut rooms = Rooms::new(RelayLimits {
        rooms: 2,
        rooms_each: 1,
        room_members: 3,
        connections: 3,
        connections_each: 2,
        traffic_each: Rate { burst: 8, every: Duration::from_secs(1) },
        idle: Duration::from_secs(30),
        ..RELAY
    });
    let mut now = NOW;
    let mut entered = BTreeMap::new();
    for (&first, rest) in pieces(bytes).into_iter().filter_map(<[u8]>::split_first) {
        let peer = key(first >> 6);
        now += Duration::from_secs((first % 16).into());
        if first & RECONNECT != 0 {
            rooms.connected(peer, [192, 0, 2, first >> 5 & 1].into(), now);
            entered.remove(&peer);
        }
        if let Ok(Message::Enter(room)) = codec::decode(rest) {
            entered.entry(peer).or_insert(room);
        }
        rooms.receive(peer, rest, now);
        rooms.tick(now);
        for output in rooms.take_output() {
            if let RouterOutput::PassOn { to, message } = output {
                assert_eq!(entered[&to], entered[&peer]);
                assert_eq!(codec::encode(&message), rest);
            }
        }
    }
    (0..4).for_each(|number| rooms.disconnected(key(number)));
    let counts = rooms.counts();
    assert_eq!((counts.rooms, counts.connections), (0, 0));
    counts.envelopes
}

/// Two who meet in a room.
pub fn relay_seeds() -> Vec<Vec<u8>> {
    let enter = codec::encode(&Message::Enter(key(0)));
    let body = EnvelopeBody::Sealed { seq: 0, bytes: vec![7; 20] };
    let envelope = codec::encode(&Message::Envelope(Envelope { from: key(0), to: key(1), body }));
    let script = [(RECONNECT, &enter), (RECONNECT | 0x40, &enter), (1, &envelope)];
    vec![script.map(|(first, rest)| [&[first], &rest[..]].concat()).join(&NEXT[..])]
}
