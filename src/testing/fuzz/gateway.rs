//! The targets for what browsers and gateways read first: links and greetings.

use std::{sync::LazyLock, time::Duration};

use super::{NEXT, forger::identity, pieces};
use crate::gateway::{
    Admission, Code, GatewayLink, Invite, ListenerGreeting, ListenerReply, Relay, Room, Uplink,
    UplinkEvent, frame, word,
};
use crate::protocol::log::codec;
use crate::session::Message;

const CERTIFICATE: [u8; 32] = [9; 32];
const WORDS: &str = "otter-lamp";
const NOW: Duration = Duration::from_secs(1000);

/// What a phone scans or is sent.
pub fn link(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    if let Some(link) = GatewayLink::parse(&text) {
        assert_eq!(GatewayLink::parse(&link.url("https://ann.example/")), Some(link));
    }
    // No mutation finds a checksum, so the bytes are also tried as the body of each kind of word.
    for text in [text.into_owned(), word::write("relay1", bytes), word::write("fr1", bytes)] {
        if let Ok(relay) = text.parse::<Relay>() {
            assert_eq!(relay.to_string().parse(), Ok(relay));
        }
        if let Some(invite) = Invite::find(&text) {
            assert_eq!(Invite::find(&invite.url("https://ann.example/")), Some(invite));
        }
    }
}

/// A link as it is made, and as a scanner may escape it.
pub fn link_seeds() -> Vec<Vec<u8>> {
    let addresses =
        ["192.168.1.20:4001", "[2001:db8::1]:4001"].map(|address| address.parse().unwrap());
    let link = GatewayLink { certificate: CERTIFICATE, addresses: addresses.into() };
    let url = link.url("");
    let relay = Relay { key: identity(0).key(), link };
    let room = Room { relay: relay.clone(), name: identity(1).key() };
    let invite = Invite::to_room(identity(2).key(), room).url("");
    let mut seeds = vec![format!("{url}&guest=a").into(), url.replace(',', "%2C").into()];
    for (prefix, text) in [("relay1", relay.to_string()), ("fr1", invite)] {
        seeds.extend(word::find_all(prefix, &text).into_iter().map(|found| found.body));
        seeds.push(text.into());
    }
    seeds
}

/// A true greeting at a private table: the browser's two messages, and the gateway's stream.
static GREETING: LazyLock<([Vec<u8>; 2], Vec<u8>)> = LazyLock::new(|| {
    let said = |uplink: &mut Uplink| match uplink.poll(NOW).pop() {
        Some(UplinkEvent::Write(bytes)) => bytes[4..].to_vec(),
        other => panic!("{other:?}"),
    };
    let mut uplink = browser();
    let hello = said(&mut uplink);
    let (greeting, challenge) = challenge(&hello).unwrap();
    let challenge = frame(&codec::encode(&challenge));
    uplink.receive(&challenge, NOW);
    let answer = said(&mut uplink);
    let welcome = frame(&codec::encode(&welcome(greeting, &answer).unwrap()));
    ([hello, answer], [challenge, welcome].concat())
});

fn browser() -> Uplink {
    let mut uplink = Uplink::new(identity(1).clone(), Some(WORDS), None, [1; 32]);
    uplink.opened(CERTIFICATE, NOW);
    uplink
}

fn challenge(hello: &[u8]) -> Option<(ListenerGreeting, ListenerReply)> {
    let me = identity(0);
    let code = Code::read(WORDS);
    ListenerGreeting::new(hello, me, CERTIFICATE, me.key(), code.as_ref(), [2; 32]).ok()
}

fn welcome(greeting: ListenerGreeting, answer: &[u8]) -> Option<ListenerReply> {
    greeting.judge(answer, Admission { is_member: false, may_guess: true, has_room: true }).ok()
}

/// The pieces go to a gateway as a browser's messages, and to a browser as a gateway's stream.
/// Neither may take any greeting but the true one.
pub fn greeting(bytes: &[u8]) {
    let pieces = pieces(bytes);
    let (messages, stream) = &*GREETING;
    if let [hello, answer] = pieces[..]
        && challenge(hello).and_then(|(greeting, _)| welcome(greeting, answer)).is_some()
    {
        assert_eq!(*messages, [hello, answer]);
    }
    let mut uplink = browser();
    for piece in &pieces {
        uplink.receive(piece, NOW);
    }
    if uplink.poll(NOW).iter().any(|event| matches!(event, UplinkEvent::Admitted { .. })) {
        assert!(pieces.concat().starts_with(stream));
    }
}

/// Each end's half of the true greeting.
pub fn greeting_seeds() -> Vec<Vec<u8>> {
    let (messages, stream) = &*GREETING;
    let more = frame(&codec::encode(&Message::Lost(identity(2).key())));
    vec![messages.join(&NEXT[..]), [&stream[..], NEXT, &more].concat()]
}
