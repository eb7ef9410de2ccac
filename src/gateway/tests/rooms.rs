use std::net::IpAddr;

use super::*;
use crate::base::limits::{OPENING_TIMEOUT, RELAY, Rate, RelayLimits};
use crate::session::{Envelope, EnvelopeBody};

const SECOND: Duration = Duration::from_secs(1);
const SMALL: RelayLimits = RelayLimits {
    rooms: 3,
    rooms_each: 2,
    room_members: 3,
    connections: 7,
    connections_each: 4,
    ..RELAY
};

fn address(number: u8) -> IpAddr {
    [192, 0, 2, number].into()
}

/// What the relay does, as "1: Fine" or "2 hung up".
fn done(rooms: &mut Rooms) -> String {
    let number = |peer| (0..=u8::MAX).find(|&number| key(number) == peer).unwrap();
    let line = |output| match output {
        RouterOutput::Send { to, message: Message::Room(state) } => {
            format!("{}: {state:?}", number(to[0]))
        }
        RouterOutput::Send { to, message: Message::Lost(lost) } => {
            format!("{}: lost {}", number(to[0]), number(lost))
        }
        RouterOutput::PassOn { to, .. } => format!("{}: envelope", number(to)),
        RouterOutput::HangUp(peer) => format!("{} hung up", number(peer)),
        other => panic!("{other:?}"),
    };
    rooms.take_output().into_iter().map(line).collect::<Vec<_>>().join(", ")
}

fn enter(rooms: &mut Rooms, peer: u8, from: u8, room: u8) -> String {
    rooms.connected(key(peer), address(from), START);
    rooms.receive(key(peer), &codec::encode(&Message::Enter(key(room))), START);
    done(rooms)
}

fn post(rooms: &mut Rooms, sender: u8, [from, to]: [u8; 2], now: Duration) -> String {
    let envelope =
        Envelope { from: key(from), to: key(to), body: EnvelopeBody::Call(vec![0; 900]) };
    rooms.receive(key(sender), &codec::encode(&Message::Envelope(envelope)), now);
    done(rooms)
}

#[test]
fn an_envelope_reaches_a_member_of_its_senders_room_and_nobody_else() {
    let mut rooms = Rooms::new(SMALL);
    for (peer, room) in [(1, 1), (2, 1), (3, 3)] {
        assert_eq!(enter(&mut rooms, peer, peer, room), format!("{peer}: Fine"));
    }
    assert_eq!(post(&mut rooms, 1, [1, 2], START), "2: envelope");
    // One who is in another room can't be told from one who is nowhere.
    assert_eq!(post(&mut rooms, 1, [1, 3], START), "1: lost 3");
    assert_eq!(post(&mut rooms, 1, [1, 9], START), "1: lost 9");
    assert_eq!(post(&mut rooms, 3, [1, 2], START), "");
    assert_eq!(post(&mut rooms, 1, [1, 1], START), "");

    assert_eq!(enter(&mut rooms, 2, 2, 3), "1: lost 2, 2: Fine");
    rooms.connected(key(4), address(4), START);
    assert_eq!(post(&mut rooms, 4, [4, 1], START), "4 hung up");
    for nonsense in [&b"\xff"[..], &codec::encode(&Message::Enter(key(9)))] {
        enter(&mut rooms, 5, 5, 1);
        rooms.receive(key(5), nonsense, START);
        assert_eq!(done(&mut rooms), "5 hung up");
    }
    let RelayCounts { rooms: open, connections, envelopes, .. } = rooms.counts();
    assert_eq!((open, connections, envelopes), (2, 3, 1));
}

#[test]
fn rooms_and_connections_are_limited_in_all_and_for_each_address() {
    let mut rooms = Rooms::new(SMALL);
    for (peer, from, room, answer) in [
        (1, 1, 1, "Fine"),
        (2, 1, 2, "Fine"),
        (3, 1, 3, "TooMuch"),
        (3, 1, 1, "Fine"),
        (4, 1, 1, "Fine"),
        (5, 1, 2, "TooMuch"),
        (5, 2, 1, "Full"),
        (5, 2, 3, "Fine"),
        (6, 2, 4, "Full"),
        (6, 2, 2, "Fine"),
        (7, 2, 2, "Fine"),
        (8, 3, 3, "Full"),
    ] {
        let end = if answer == "Fine" { String::new() } else { format!(", {peer} hung up") };
        assert_eq!(enter(&mut rooms, peer, from, room), format!("{peer}: {answer}{end}"));
    }
    rooms.disconnected(key(5));
    assert_eq!(enter(&mut rooms, 8, 3, 4), "8: Fine");
    for peer in 1..=8 {
        rooms.disconnected(key(peer));
    }
    assert_eq!(rooms.counts(), RelayCounts { refusals: 5, ..RelayCounts::default() });
}

#[test]
fn one_address_cannot_fill_a_room() {
    let mut rooms = Rooms::new(RELAY);
    let is_let_in = |peer: &u8| enter(&mut rooms, *peer, 1, 0).ends_with("Fine");
    assert_eq!((1..100).filter(is_let_in).count(), RELAY.room_members_each);
    assert_eq!(enter(&mut rooms, 0, 2, 0), "0: Fine");
}

#[test]
fn an_address_that_sends_too_much_is_refused_and_the_others_go_on() {
    let per_second = |burst| Rate { burst, every: SECOND };
    let mut rooms = Rooms::new(RelayLimits {
        traffic: per_second(30),
        traffic_each: per_second(20),
        assured_traffic: per_second(4),
        ..SMALL
    });
    for peer in 1..=3 {
        enter(&mut rooms, peer, peer, 1);
    }
    let flood = |rooms: &mut Rooms, sender| {
        let mut answers = std::iter::repeat_with(|| post(rooms, sender, [sender, 3], START));
        answers.by_ref().enumerate().find(|(_, answer)| answer != "3: envelope").unwrap()
    };
    assert_eq!(flood(&mut rooms, 1), (10, "1: TooMuch, 3: lost 1, 1 hung up".to_owned()));
    rooms.tick(START);
    assert_eq!(enter(&mut rooms, 1, 1, 1), "1: TooMuch, 1 hung up");
    assert_eq!(flood(&mut rooms, 2), (6, "2: Full, 3: lost 2, 2 hung up".to_owned()));
    assert_eq!(enter(&mut rooms, 4, 4, 1), "4: Fine");
    assert_eq!(post(&mut rooms, 3, [3, 4], START), "4: envelope");
}

#[test]
fn a_connection_that_is_idle_is_sent_away() {
    let mut rooms = Rooms::new(SMALL);
    rooms.connected(key(9), address(9), START);
    for peer in 1..=3 {
        enter(&mut rooms, peer, peer, 1);
    }
    rooms.tick(START + OPENING_TIMEOUT);
    assert_eq!(done(&mut rooms), "9 hung up");
    let late = START + RELAY.idle;
    post(&mut rooms, 1, [1, 2], late - SECOND);
    post(&mut rooms, 3, [3, 9], late - SECOND);
    rooms.tick(late);
    assert_eq!(done(&mut rooms), "3: Idle, 3 hung up");
}
