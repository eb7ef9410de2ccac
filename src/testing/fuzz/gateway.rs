//! The targets for what browsers and gateways read: links, greetings and envelopes.

use std::{collections::BTreeSet, sync::LazyLock, time::Duration};

use super::{NEXT, forger::identity, pieces};
use crate::gateway::{
    Admission, Code, GatewayGreeting, GatewayLink, GatewayReply, Router, RouterOutput, Uplink,
    UplinkEvent, frame,
};
use crate::protocol::log::codec;
use crate::session::{Dialling, Input, Letter, LetterBody, Message};

const CERTIFICATE: [u8; 32] = [9; 32];
const WORDS: &str = "otter-lamp";
const NOW: Duration = Duration::from_secs(1000);

/// What a phone scans or is sent.
pub fn link(bytes: &[u8]) {
    if let Some(link) = GatewayLink::parse(&String::from_utf8_lossy(bytes)) {
        assert_eq!(GatewayLink::parse(&link.url("https://ann.example/")), Some(link));
    }
}

/// A link as it is made, and as a scanner may escape it.
pub fn link_seeds() -> Vec<Vec<u8>> {
    let addresses =
        ["192.168.1.20:4001", "[2001:db8::1]:4001"].map(|address| address.parse().unwrap());
    let url = GatewayLink { certificate: CERTIFICATE, addresses: addresses.into() }.url("");
    vec![format!("{url}&guest=a").into(), url.replace(',', "%2C").into()]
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

fn challenge(hello: &[u8]) -> Option<(GatewayGreeting, GatewayReply)> {
    let me = identity(0);
    let code = Code::read(WORDS);
    GatewayGreeting::new(hello, me, CERTIFICATE, me.key(), code.as_ref(), [2; 32]).ok()
}

fn welcome(greeting: GatewayGreeting, answer: &[u8]) -> Option<GatewayReply> {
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

/// In the first byte of a piece. Its two high bits name the peer, and the low four count seconds.
const SIGNED: u8 = 0x20;
const RECONNECT: u8 = 0x10;

/// Node 0, which has seats with nodes 1 and 2, and a connection with node 1.
fn router() -> Router {
    let mut router = Router::new(identity(0).clone(), [0; 32]);
    router.dial(&Dialling {
        seated: [0, 1, 2].map(|number| identity(number).key()).into(),
        ..Dialling::default()
    });
    router.handle(Input::Connected { peer: identity(1).key(), address: None }, NOW);
    router
}

/// Messages to a router. Whatever they are, its session hears only of peers that are connected.
pub fn envelopes(bytes: &[u8]) {
    heard(bytes);
}

/// Returns how many messages reach the session.
pub(super) fn heard(bytes: &[u8]) -> usize {
    let mut router = router();
    let mut now = NOW;
    let mut heard = 0;
    let mut direct = BTreeSet::from([identity(1).key()]);
    let mut connected = BTreeSet::new();
    for (&first, rest) in pieces(bytes).into_iter().filter_map(<[u8]>::split_first) {
        let peer = identity((first >> 6).max(1)).key();
        now += Duration::from_secs((first % 16).into());
        if first & RECONNECT != 0 && direct.remove(&peer) {
            router.handle(Input::Disconnected { peer, on_purpose: false }, now);
        } else if first & RECONNECT != 0 {
            direct.insert(peer);
            router.handle(Input::Connected { peer, address: None }, now);
        } else if let (true, Ok(mut message)) = (direct.contains(&peer), codec::decode(rest)) {
            if let (true, Message::Envelope(envelope)) = (first & SIGNED != 0, &mut message)
                && let Some(sender) =
                    (0..4).map(identity).find(|sender| sender.key() == envelope.letter.from)
            {
                **envelope = envelope.letter.clone().sign(sender);
            }
            router.handle(Input::Message { peer, message }, now);
        }
        for output in router.poll(now) {
            match output {
                RouterOutput::Input(Input::Connected { peer, .. }) => _ = connected.insert(peer),
                RouterOutput::Input(Input::Disconnected { peer, .. }) => {
                    assert!(connected.remove(&peer))
                }
                RouterOutput::Input(Input::Message { peer, message }) => {
                    assert!(connected.contains(&peer));
                    assert!(!matches!(message, Message::Envelope(_) | Message::Lost(_)));
                    heard += 1;
                }
                _ => {}
            }
        }
        assert!(!connected.contains(&identity(0).key()));
        assert!(router.deadline().is_none_or(|due| due > now), "it would never rest");
    }
    heard
}

/// A whole tunnel from a member, and one from a stranger.
pub fn envelopes_seeds() -> Vec<Vec<u8>> {
    let tunnel = |sender| {
        let from = identity(sender).key();
        let to = identity(0).key();
        let call =
            Letter { from, to, nonce: [1; 16], echo: [0; 16], seq: 0, body: LetterBody::Call };
        let seal = |letter: Letter| Message::Envelope(letter.sign(identity(sender)).into());
        let mut router = router();
        router.handle(Input::Message { peer: identity(1).key(), message: seal(call.clone()) }, NOW);
        let Some(RouterOutput::Send { message: Message::Envelope(hello), .. }) =
            router.poll(NOW).pop()
        else {
            panic!("a call is answered");
        };
        let bodies = [
            LetterBody::Hello,
            LetterBody::Message(codec::encode(&Message::Watch)),
            LetterBody::Beat,
            LetterBody::Bye,
        ];
        let echo = hello.letter.nonce;
        let rest = (0..).zip(bodies).map(|(seq, body)| Letter { echo, seq, body, ..call.clone() });
        let messages =
            [call.clone()].into_iter().chain(rest).map(seal).chain([Message::Lost(from)]);
        let script: Vec<_> =
            messages.map(|message| [vec![SIGNED], codec::encode(&message)].concat()).collect();
        script.join(&NEXT[..])
    };
    vec![tunnel(2), tunnel(3)]
}
