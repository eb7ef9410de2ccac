//! Version 3 of the wire, as `tests/samples/v3/wire.txt` holds it. That file is never changed.
//!
//! Neighbouring fields have different values, so that no two can change places unseen.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::net::SocketAddr;

use data_encoding::HEXLOWER;
use serde::Serialize;
use serde::de::{DeserializeOwned, IntoDeserializer, value};
use serde_json::json;

use super::super::greeting::Expected;
use super::*;
use crate::base::text::Name;
use crate::bot::Level;
use crate::game::Choice;
use crate::protocol::dice::{Hash, Link, Seeds};
use crate::protocol::log::{
    Absent, Act, Anchor, Attendance, Cause, Checkpoint, Claim, Entry, Item, Mark, Members, Parting,
    RevealedLink, Signature, Statement, Step, TablePolicy, Terms,
};
use crate::protocol::table::lobby::{self, Consent, Offer, Party, Rejection, Roster};
use crate::protocol::table::{Gossip, Status};
use crate::session::{Envelope, EnvelopeBody, RelayState};
use crate::store::Reading;

const HEAD: Hash = Hash([0xaa; 32]);
const LINK: Link = Link(Hash([0xbb; 32]));
const SIGNATURE: Signature = Signature([0xcc; 32], [0xdd; 32]);
const ANCHOR: Anchor = Anchor { round: 11, head: HEAD };
const MARK: Mark = Mark { round: 300, attendance: Attendance::UPGRADED };
const CHECKPOINT: Checkpoint = Checkpoint { mark: MARK, head: HEAD };
const STATEMENT: Statement =
    Statement { signer: 2, claim: Claim::Back { stay: 7 }, signature: SIGNATURE };

/// The name and the bytes of each value, as the sample has them on a line.
#[derive(Default)]
struct Lines(Vec<(String, String)>);

impl Lines {
    /// These are values of every variant of an enum.
    fn every<T>(&mut self, kind: &str, values: &[T])
    where
        T: Serialize + DeserializeOwned + PartialEq + Debug,
    {
        let mut tags = BTreeSet::new();
        for value in values {
            let bytes = codec::encode(value);
            assert_eq!(codec::decode::<T>(&bytes).as_ref(), Ok(value));
            let variant: String =
                format!("{value:?}").chars().take_while(char::is_ascii_alphabetic).collect();
            self.bytes(&format!("{kind}::{variant}"), &bytes);
            tags.insert(bytes[0]);
        }
        // Serde's complaint quotes the unknown variant, and then each that there is.
        let complaint: value::Error = T::deserialize("?".into_deserializer()).unwrap_err();
        let variants = complaint.to_string().matches('`').count() / 2 - 1;
        assert_eq!(tags.len(), variants, "{kind} has a variant with no sample: {complaint}");
    }

    fn bytes(&mut self, name: &str, bytes: &[u8]) {
        self.0.push((name.to_owned(), HEXLOWER.encode(bytes)));
    }

    fn word(&mut self, name: &str, word: impl ToString) {
        self.0.push((name.to_owned(), word.to_string()));
    }
}

/// A value whose fields are private.
fn made<T: DeserializeOwned>(fields: serde_json::Value) -> T {
    serde_json::from_value(fields).unwrap()
}

fn attendance() -> Attendance {
    Attendance::without(Members::one(2))
}

fn addresses() -> [SocketAddr; 2] {
    ["192.0.2.1:4000", "[2001:db8::1]:80"].map(|address| address.parse().unwrap())
}

fn terms() -> Terms {
    let record =
        include_bytes!("../../../tests/samples/v3/six/games/a1af2aeff079-674618f2.fairroll");
    Reading::new(record).unwrap().journal.log().genesis().terms().clone()
}

fn entry() -> Entry {
    Entry { step: Step::Seal, signatures: vec![SIGNATURE], causes: vec![Cause::Notice(STATEMENT)] }
}

fn claims() -> Vec<Claim> {
    let round = 9;
    let stay = 4;
    let head = HEAD;
    let link = LINK;
    let attendance = attendance();
    let act = Act { choice: Choice::Move(3), by_stand_in: true, signature: SIGNATURE };
    let acts = vec![act].try_into().unwrap();
    vec![
        Claim::Start,
        Claim::Act { round, head, choice: Choice::Roll },
        Claim::Link { round, attendance, head, link },
        Claim::End { round, attendance, head },
        Claim::Leave,
        Claim::Ready { round, attendance },
        Claim::Promise { attendance, latest: MARK },
        Claim::Here { beat: 70_000 },
        Claim::MarkedAct { round, head, choice: Choice::Hold },
        Claim::Seal { round, attendance, head },
        Claim::LeaveAt(ANCHOR),
        Claim::PromiseWith { attendance, latest: MARK, acts },
        Claim::Away { stay, at: ANCHOR, link },
        Claim::Back { stay },
        Claim::Availability { beat: 8, stay, resting: 2, nudge: Some((5, 6)), is_aside: true },
        Claim::Goodbye { stay, at: CHECKPOINT, link, parting: Parting::Wait },
        Claim::Resign { player: 5 },
        Claim::Vote { round, member: 1, stay },
    ]
}

fn the_log(lines: &mut Lines) {
    let attendance = attendance();
    lines.every("Claim", &claims());
    lines.every("Parting", &[Parting::PlayOn, Parting::Wait, Parting::ForGood]);
    lines.every("Absent", &[Absent::StandIn, Absent::Forfeit]);
    lines.every("Level", &Level::ALL);
    let given = vec![RevealedLink { member: 1, index: 6, link: LINK }];
    let steps = [
        Step::Start,
        Step::Act(Choice::Move(2)),
        Step::Bot(Choice::Hold),
        Step::Roll(vec![LINK]),
        Step::Cut { attendance, latest: vec![MARK] },
        Step::End,
        Step::MarkedAct(Choice::Roll),
        Step::OlderChange { attendance, links: vec![LINK] },
        Step::Seal,
        Step::Change { attendance, given },
    ];
    lines.every("Step", &steps);
    let causes = [
        Cause::Notice(STATEMENT),
        Cause::Silence { round: 9, attendance, signatures: vec![SIGNATURE] },
        Cause::TwoStories(Box::new([STATEMENT, Statement { signer: 3, ..STATEMENT }])),
        Cause::Illegal { from: 9, path: vec![Step::End], statement: STATEMENT },
        Cause::Votes(vec![STATEMENT]),
    ];
    lines.every("Cause", &causes);
    let items = [
        Item::Entry(entry()),
        Item::Rewind,
        Item::Promise(STATEMENT, entry().causes),
        Item::Notice(STATEMENT),
        Item::Undo,
        Item::Heard(STATEMENT),
        Item::Sealed(attendance),
    ];
    lines.every("Item", &items);
}

fn the_lobby(lines: &mut Lines) {
    lines.every("Consent", &[Consent::Looking, Consent::Accepted, Consent::StartNow]);
    let rejections = [
        Rejection::Full,
        Rejection::Started,
        Rejection::TurnedAway,
        Rejection::Closed,
        Rejection::TooMany { free: 1 },
    ];
    lines.every("Rejection", &rejections);
    let names = vec![Name::lossy("Zoë")];
    let offer = Offer {
        name: Name::lossy("Kitchen"),
        rules: terms().rules,
        hints: true,
        seats: 6,
        bots: vec![Level::Expert],
        bot_revision: 3,
        policy: TablePolicy::new(Absent::Forfeit, Some(START / 10), START),
    };
    let parties = vec![Party { key: key(1), names: names.clone(), consent: Consent::Accepted }];
    let messages = [
        lobby::Message::Sit { attempt: 5, names, consent: Consent::StartNow, tip: LINK },
        lobby::Message::Roster(Roster { attempt: 5, offer, parties, colours: vec![None, Some(4)] }),
        lobby::Message::Propose(terms()),
        lobby::Message::Signed(SIGNATURE),
        lobby::Message::Rejected(Rejection::Closed),
        lobby::Message::Colour { player: 2, colour: Some(3) },
    ];
    lines.every("Lobby", &messages);
}

fn the_messages(lines: &mut Lines) {
    let status = Status {
        at: CHECKPOINT,
        promised: attendance(),
        direct: Members::one(1),
        finished: Members::one(3),
        is_short: true,
        held: vec![[0xee; 8]],
    };
    let gossip = [
        Gossip::Status(status),
        Gossip::Statements(vec![STATEMENT]),
        Gossip::Cause(Cause::Notice(STATEMENT)),
        Gossip::Page { round: 9, entries: vec![entry()] },
    ];
    lines.every("Gossip", &gossip);
    let bodies = [
        EnvelopeBody::Call(vec![1, 2]),
        EnvelopeBody::Answer(vec![3, 4]),
        EnvelopeBody::Sealed { seq: 300, bytes: vec![5, 6] },
    ];
    lines.every("EnvelopeBody", &bodies);
    let states = [
        RelayState::Fine,
        RelayState::Full,
        RelayState::TooMuch,
        RelayState::Idle,
        RelayState::Silent,
        RelayState::OtherVersion,
        RelayState::WrongKey,
    ];
    lines.every("RelayState", &states);
    let tag = made(json!([1, 2, 3, 4]));
    let chat = json!({ "node": key(1), "number": 7, "player": 2, "text": "Good game" });
    let side_game =
        json!({ "company": Members::one(1), "plays": 40, "date": 1_800_000_000, "tip": LINK });
    let messages = [
        Message::Gossip(tag, gossip[1].clone()),
        Message::Lobby(lobby::Message::Signed(SIGNATURE)),
        Message::Chat(made(json!({ "body": chat, "signature": SIGNATURE }))),
        Message::Watch,
        Message::Terms(terms()),
        Message::Addresses(vec![(key(1), addresses().map(Into::into).to_vec())]),
        Message::Availability(Box::new(STATEMENT)),
        Message::Reserve,
        Message::Envelope(Envelope { from: key(1), to: key(2), body: bodies[0].clone() }),
        Message::Lost(key(1)),
        Message::SideGame(tag, made(side_game)),
        Message::Enter(key(1)),
        Message::Room(RelayState::Idle),
    ];
    lines.every("Message", &messages);
    lines.bytes("frame", &frame(b"abc"));
}

/// At a private table. The vectors of `proto/gateway.md` have a public one's, and a tunnel's.
fn the_greeting(lines: &mut Lines) {
    let code = Code::read("otter-lamp");
    let code = code.as_ref();
    let (mut dialler, hello) = DiallerGreeting::new(key(1), &mut Seeds::new([1; 32]));
    let (listener, challenge) =
        ListenerGreeting::new(&hello, &identity(0), CERTIFICATE, key(2), code, [2; 32]).unwrap();
    let challenge = codec::encode(&challenge);
    let anyone = Expected { keys: None, is_vouched_for: false };
    let answer = dialler.answer(&challenge, CERTIFICATE, &identity(1), code, anyone).unwrap();
    let welcome = listener.judge(&answer, STRANGER).unwrap();
    lines.bytes("hello", &hello);
    lines.bytes("challenge", &challenge);
    lines.bytes("answer", &answer);
    lines.bytes("welcome", &codec::encode(&welcome));
    lines.bytes("refusal", &codec::encode(&ListenerReply::Refused(Refused::Full)));
    let refusals = [
        Refused::Version { theirs: 3 },
        Refused::NeedsCode,
        Refused::WrongCode,
        Refused::TooManyGuesses,
        Refused::Full,
        Refused::Broken,
        Refused::NotPrivate,
        Refused::OtherTable,
    ];
    lines.every("Refused", &refusals);
}

fn the_invitations(lines: &mut Lines) {
    let link = GatewayLink::new(CERTIFICATE, addresses().to_vec()).unwrap();
    let url = link.url("https://games.example/");
    assert_eq!(GatewayLink::parse(&url).as_ref(), Some(&link));
    lines.word("link", url);
    let relay = Relay { key: key(0), link };
    assert_eq!(relay.to_string().parse().as_ref(), Ok(&relay));
    lines.word("relay", &relay);
    for invite in [
        Invite::new(key(1), addresses(), Some("home.example:4000".into())),
        Invite::to_room(key(1), Room { relay: relay.clone(), name: key(1) }),
        Invite::to_room(key(1), Room { relay, name: key(2) }),
    ] {
        assert_eq!(Invite::find(&invite.to_string()).as_ref(), Some(&invite));
        lines.word("invite", invite);
    }
}

#[test]
fn every_kind_of_message_has_the_bytes_of_version_3() {
    let mut lines = Lines::default();
    for part in [the_log, the_lobby, the_messages, the_greeting, the_invitations] {
        part(&mut lines);
    }
    let sample = include_str!("../../../tests/samples/v3/wire.txt");
    assert_eq!(sample.lines().count(), lines.0.len());
    // The names are for the reader, and the code may change its own.
    for (line, (name, made)) in sample.lines().zip(&lines.0) {
        assert_eq!(line.split_once(' ').unwrap().1, made, "{name}");
    }
}
