//! The inputs from which each target starts, made of `proto/vectors.json`.

use std::sync::LazyLock;

use data_encoding::HEXLOWER;
use serde_json::Value;

use super::forger::{Forger, identity};
pub use super::gateway::{
    envelopes_seeds as envelopes, greeting_seeds as greeting, link_seeds as link,
};
use super::victim::{LOBBY_ROLLS, role};
use super::{NEXT, event, mend};
use crate::log::{
    Attendance, Claim, Item, Journal, Log, MemberId, Members, Statement, Trust, codec,
};
use crate::net::{Announcement, Invite};
use crate::session::Message;
use crate::store::{Reading, frames, frames::Frame};
use crate::table::Gossip;
use crate::table::lobby::{self, Consent, Offer, Party, Roster};

pub(super) const RECORD_HEADER: &[u8] = b"FAIRROLL\x01\0";

static VECTORS: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../proto/vectors.json")).unwrap());

pub(super) static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    VECTORS["records"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| Sample::new(unhex(&it["file"])))
        .collect()
});

fn unhex(text: &Value) -> Vec<u8> {
    HEXLOWER.decode(text.as_str().unwrap().as_bytes()).unwrap()
}

/// A record of the test vectors.
pub(super) struct Sample {
    file: Vec<u8>,
    pub log: Log,
    pub forger: Forger,
}

impl Sample {
    fn new(file: Vec<u8>) -> Self {
        let log = Reading::new(&file).unwrap().journal.log().clone();
        Self { forger: Forger::new(log.genesis().terms()), file, log }
    }

    /// The journal after so many entries.
    pub fn journal(&self, entries: usize) -> Journal {
        let mut journal = Journal::new(self.log.genesis().clone());
        for entry in self.log.since(0).iter().take(entries) {
            journal.apply(Item::Entry(entry.clone()), Trust::Entry).unwrap();
        }
        journal
    }

    fn payloads(&self) -> Vec<&[u8]> {
        let (mut payloads, mut at) = (Vec::new(), RECORD_HEADER.len());
        while let Frame::Whole { payload, next } = frames::read(&self.file, at) {
            payloads.push(payload);
            at = next;
        }
        payloads
    }

    /// What member `me` hears and chooses from entry `first` on, for a round or two.
    fn play(&self, me: MemberId, first: usize) -> Vec<Vec<u8>> {
        let mut script = Vec::new();
        for (at, entry) in self.log.walk(0).skip(first).take(4) {
            let causes = entry.causes.iter().cloned().map(Gossip::Cause);
            script.extend(causes.map(|cause| signed(me + 1, Message::Gossip(cause))));
            for it in self.log.statements(&at, entry).unwrap() {
                script.push(match it.claim {
                    Claim::Act { choice, .. } if it.signer == me => {
                        [vec![event::CHOOSE], codec::encode(&choice)].concat()
                    }
                    _ => said(it),
                });
            }
        }
        script
    }

    /// Member 0 goes on without member 1, for which member 2 is ready too.
    fn silence(&self, round: u32) -> Vec<Vec<u8>> {
        let claim = Claim::Ready { round, attendance: Attendance::without(Members::one(1)) };
        let ready = said(self.log.genesis().sign(2, identity(2), claim));
        vec![vec![event::WAIT, 20], vec![event::GO_ON], ready, vec![event::RESTART]]
    }

    /// The opener's messages to a guest, and then a second guest's to the opener.
    fn lobby(&self) -> Vec<Vec<u8>> {
        let mut terms = self.log.genesis().terms().clone();
        let (names, consent) = (vec![terms.players[0].name.clone()], Consent::StartNow);
        terms.max_rolls = LOBBY_ROLLS;
        for player in terms.players.iter_mut().take(terms.members.len()) {
            player.name = names[0].clone();
        }
        let party = |key| Party { key, names: names.clone(), consent };
        let parties = terms.members.iter().map(|member| party(member.key)).collect();
        let sit = lobby::Message::Sit { attempt: 0, names, consent, tip: terms.members[0].tip };
        let roster =
            Roster { attempt: 1, offer: Offer::rematch(&terms), parties, colours: Vec::new() };
        let signature = lobby::Message::Signed(identity(2).sign(b""));
        let opener = [roster.message(), lobby::Message::Propose(terms)];
        let all = [(2, sit)].into_iter().chain(opener.map(|it| (0, it))).chain([(2, signature)]);
        all.map(|(sender, message)| signed(sender, Message::Lobby(message))).collect()
    }
}

fn signed(sender: MemberId, message: Message) -> Vec<u8> {
    [vec![sender << 6 | event::SIGNED], codec::encode(&message)].concat()
}

fn said(statement: Statement) -> Vec<u8> {
    signed(statement.signer, Message::Gossip(Gossip::Statements(vec![statement])))
}

/// Each message of the vectors, and each stretch of each game as members and spectators meet it.
pub fn wire() -> Vec<Vec<u8>> {
    let input =
        |start: [u8; 3], script: Vec<Vec<u8>>| [start.into(), script.join(&NEXT[..])].concat();
    let mut seeds = Vec::new();
    for message in VECTORS["messages"].as_object().unwrap().values() {
        let piece = |kind| [vec![kind], unhex(message)].concat();
        seeds.push(input([0, 1, 0], vec![piece(event::MESSAGE), piece(event::SIGNED)]));
    }
    for (index, game) in (0..).zip(SAMPLES.iter()) {
        seeds.extend([0, 1].map(|member| input([index, role::LOBBY | member, 0], game.lobby())));
        for (first, (at, _)) in (0..).zip(game.log.walk(0)).step_by(2) {
            let (me, round) = (first / 2 % 3, at.round());
            let entries = game.log.since(round).iter().take(4).cloned().collect();
            let page = signed(me + 1, Message::Gossip(Gossip::Page { round, entries }));
            seeds.push(input([index, me, first], game.play(me, first.into())));
            seeds.push(input([index, if me == 0 { 0 } else { 3 }, first], vec![page]));
            seeds.push(input([index, 0, first], game.silence(round)));
        }
    }
    seeds
}

/// Each record of the vectors, for each kind of mending.
pub fn record() -> Vec<Vec<u8>> {
    let inputs = |(index, game): (u8, &Sample)| {
        let payloads = game.payloads().join(&NEXT[..]);
        [(mend::NOTHING, &game.file), (mend::CHECKSUMS, &payloads), (mend::SIGNATURES, &payloads)]
            .map(|(mode, rest)| [&[index, mode], &rest[..]].concat())
    };
    (0..).zip(SAMPLES.iter()).flat_map(inputs).collect()
}

/// An invite as text and as a body, and a code.
pub fn invite() -> Vec<Vec<u8>> {
    let Ok(Message::Addresses(known)) = codec::decode(&unhex(&VECTORS["messages"]["Addresses"]))
    else {
        panic!("the vectors have a list of addresses");
    };
    let (key, addresses) = known[0].clone();
    let text = Invite::new(key, addresses, Some("ann.example:4001".to_owned())).to_string();
    let bytes = data_encoding::BASE32_NOPAD.decode(text[3..].to_uppercase().as_bytes()).unwrap();
    let body = bytes[..bytes.len() - 4].to_vec();
    vec![format!("fairroll join {text}").into(), body, "Otter-lamp İzmir 李明".into()]
}

/// The announcement of each game of the vectors.
pub fn announcement() -> Vec<Vec<u8>> {
    let input = |game: &Sample| {
        let (terms, key) = (game.log.genesis().terms(), identity(0).key());
        let announcement = Announcement {
            protocol: terms.protocol,
            table: terms.players[1].name.clone(),
            game: terms.rules.game().to_string(),
            seats: terms.players.len() as u8,
            taken: 1,
            private: false,
            started: false,
            key,
            room: key,
            port: 9,
        };
        let entries = announcement.properties().map(|(name, value)| format!("{name}={value}"));
        entries.map(String::into_bytes).join(&NEXT[..])
    };
    SAMPLES.iter().map(input).collect()
}
