//! The test vectors of `proto/`. Those of version 1 are frozen: if their test fails, the code has left
//! the spec.

use data_encoding::HEXLOWER;
use serde::Serialize;
use serde_json::{Value, json};

use super::scripted::{GRACE, Script};
use super::{comings, stories};
use crate::game::Happening;
use crate::log::{Absent, Claim, Customs, Log, Members, codec};
use crate::session::Message;
use crate::table::lobby::{self, Consent, Offer, Party, Rejection, Roster};
use crate::table::{Gossip, Status, chat::Chat};

fn hex(value: &impl Serialize) -> String {
    HEXLOWER.encode(&codec::encode(value))
}

fn dice(log: &Log) -> Vec<Vec<u8>> {
    let rolled = |happening| match happening {
        Happening::Rolled { dice, .. } => Some(dice.to_vec()),
        _ => None,
    };
    log.moments().into_iter().filter_map(|moment| rolled(moment.happening)).collect()
}

fn record(about: &str, script: &Script, node: usize) -> Value {
    let (log, cursor) = (script.tables[node].log(), script.tables[node].cursor());
    json!({
        "about": about,
        "file": HEXLOWER.encode(&script.record(node)),
        "id": script.genesis.id().to_string(),
        "order": cursor.order(),
        "dice": dice(log),
        "dropped": cursor.absent().iter().collect::<Vec<_>>(),
        "head": cursor.head.to_string(),
        "winner": cursor.state.winner(),
    })
}

fn messages(script: &Script) -> Value {
    let (terms, me, log) = (script.genesis.terms(), &script.secrets[0], script.tables[0].log());
    let names = vec![terms.players[0].name.clone()];
    let party = Party { key: me.identity.key(), names: names.clone(), consent: Consent::Accepted };
    let start = log.statements(&log.cursor_at(0).unwrap(), &log.since(0)[0]).unwrap()[0];
    let (table, held, none) = (script.genesis.id(), vec![start.fingerprint()], Members::NONE);
    let status = Status {
        table,
        round: 300,
        promised: crate::log::Attendance::FULL,
        direct: Members::one(1),
        finished: none,
        held,
    };
    let addresses = ["192.0.2.1:4000", "[2001:db8::1]:80"].map(|it| it.parse().unwrap()).to_vec();
    let sit =
        lobby::Message::Sit { attempt: 0, names, consent: Consent::StartNow, tip: me.chain.tip() };
    let roster = Roster {
        attempt: 1,
        offer: Offer::rematch(terms),
        parties: vec![party],
        colours: Vec::new(),
    };
    json!({
        "Status": hex(&Message::Gossip(Gossip::Status(status))),
        "Statements": hex(&Message::Gossip(Gossip::Statements(vec![start]))),
        "Page": hex(&Message::Gossip(Gossip::Page { round: 0, entries: log.since(0)[..1].to_vec() })),
        "Sit": hex(&Message::Lobby(sit)),
        "Roster": hex(&Message::Lobby(roster.message())),
        "Propose": hex(&Message::Lobby(lobby::Message::Propose(terms.clone()))),
        "Signed": hex(&Message::Lobby(lobby::Message::Signed(start.signature))),
        "Rejected": hex(&Message::Lobby(lobby::Message::Rejected(Rejection::TurnedAway))),
        "Chat": hex(&Message::Chat(Chat::default().say(&me.identity, 0, "Good game", script.now).unwrap())),
        "Watch": hex(&Message::Watch),
        "Terms": hex(&Message::Terms(terms.clone())),
        "Addresses": hex(&Message::Addresses(vec![(me.identity.key(), addresses)])),
    })
}

fn first_game(customs: Option<Customs>) -> Script {
    let rules = crate::game::Rules::parse(crate::game::Game::Hog, None, &["goal=20"]).unwrap();
    let mut script = Script::with_customs(customs, rules, 2, 1, 300);
    script.play_until(|_| false);
    script
}

/// With customs they are those of version 2. `others` are more records, each with its writer.
fn vectors(customs: Option<Customs>, others: Vec<(&str, (Script, usize))>) -> Value {
    let script = first_game(customs);
    let (log, genesis) = (script.tables[0].log(), &script.genesis);
    let members = script.secrets.iter().map(|it| {
        let links: Vec<_> = (0..3).map(|index| hex(&it.chain.link(index).unwrap())).collect();
        json!({ "secret": hex(&it.identity.secret()), "key": hex(&it.identity.key()), "seed": hex(&it.chain.seed()), "links": links })
    });
    let entries = log.walk(0).map(|(at, entry)| {
        let statements = log.statements(&at, entry).unwrap().into_iter().map(|it| {
            let signed = HEXLOWER.encode(&genesis.signed_bytes(&it.claim));
            json!({ "signer": it.signer, "signed_bytes": signed, "signature": hex(&it.signature) })
        });
        json!({ "head_before": at.head.to_string(), "step": hex(&entry.step), "statements": statements.collect::<Vec<_>>() })
    });
    let drops = others.iter().map(|(about, (script, node))| record(about, script, *node));
    json!({
        "about": "Bytes are in hex. The members, terms, entries and messages are those of the first record.",
        "members": members.collect::<Vec<_>>(),
        "terms": hex(genesis.terms()),
        "entries": entries.collect::<Vec<_>>(),
        "messages": messages(&script),
        "records": std::iter::once(record("Double Hog: two members and a bot", &script, 0)).chain(drops).collect::<Vec<_>>(),
    })
}

#[test]
fn the_code_makes_the_published_vectors() {
    let published: Value = serde_json::from_str(include_str!("../../proto/vectors.json")).unwrap();
    let drops = [
        ("A drop for a link that was not committed to", stories::a_wrong_link()),
        ("A drop for two acts over one head", stories::two_acts()),
        ("A drop for silence", stories::silence()),
        ("Ludo: the opener leaves, and the game runs out of rolls", stories::leaving()),
    ];
    let drops = drops.map(|(about, (script, gone))| (about, (script, (gone + 1) % 3)));
    for (part, made) in vectors(None, drops.into()).as_object().unwrap() {
        assert_eq!(*made, published[part], "{part}");
    }
}

#[test]
fn the_code_makes_the_published_vectors_of_version_2() {
    let customs = Customs::new(Absent::StandIn, Some(GRACE / 2), GRACE);
    let others = vec![
        (
            "A goodbye while a roll waits, a return, and a marked choice",
            comings::a_goodbye_and_a_return(),
        ),
        (
            "A cut for silence, as the one who comes back writes it",
            comings::a_roll_undone_by_a_cut(),
        ),
        ("A leave notice at a forfeit table", comings::a_forfeit()),
        ("An old goodbye, which proves two stories", comings::an_old_goodbye()),
    ];
    let script = first_game(Some(customs));
    let me = &script.secrets[0];
    let mood = script.genesis.sign(
        0,
        &me.identity,
        Claim::Mood { beat: 7, stay: 0, resting: 1, nudge: Some((3, 1)) },
    );
    let score =
        Message::Score(script.genesis.terms().player_ids().into_iter().zip([2, 1]).collect());
    let colour = Message::Lobby(lobby::Message::Colour { player: 0, colour: Some(3) });
    let mut made = vectors(Some(customs), others);
    for (name, message) in
        [("Mood", Message::Mood(Box::new(mood))), ("Score", score), ("Colour", colour)]
    {
        made["messages"][name] = hex(&message).into();
    }
    let published = include_str!("../../proto/vectors-2.json");
    assert_eq!(made, serde_json::from_str::<Value>(published).unwrap());
}
