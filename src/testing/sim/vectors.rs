//! The test vectors of `proto/`. Those of versions 1 and 2 are frozen, and are only read.
//!
//! `FAIRROLL_VECTORS=proto/vectors-3.json cargo test --lib sim::vectors` writes the present ones.

use data_encoding::HEXLOWER;
use serde::Serialize;
use serde_json::{Value, json};

use super::scripted::{GRACE, ScriptedTable};
use super::witness::rolls;
use super::{comings, stories};
use crate::game::{Game, Rules};
use crate::protocol::log::{Absent, Claim, Identity, Log, Members, TablePolicy, Terms, codec};
use crate::protocol::table::lobby::{self, Consent, Offer, Party, Rejection, Roster};
use crate::protocol::table::{Gossip, Status, chat::Chat};
use crate::session::{GameTag, Message};
use crate::store::Reading;

fn hex(value: &impl Serialize) -> String {
    HEXLOWER.encode(&codec::encode(value))
}

fn unhex(text: &Value) -> Vec<u8> {
    HEXLOWER.decode(text.as_str().unwrap().as_bytes()).unwrap()
}

fn read(file: &[u8]) -> Log {
    let reading = Reading::new(file).unwrap();
    assert_eq!(reading.fault, None);
    reading.journal.log().clone()
}

fn record(about: &str, file: &[u8]) -> Value {
    let log = read(file);
    let cursor = log.cursor();
    json!({
        "about": about,
        "file": HEXLOWER.encode(file),
        "id": log.genesis().id().to_string(),
        "order": cursor.order(),
        "dice": rolls(&log).values().map(|dice| dice.to_vec()).collect::<Vec<_>>(),
        "dropped": cursor.absent().iter().collect::<Vec<_>>(),
        "head": cursor.head.to_string(),
        "winner": cursor.state.winner(),
    })
}

/// Member `n` has the secret key `[n + 1; 32]` and the seed `[n + 101; 32]`.
fn members(terms: &Terms) -> Value {
    let member = |number: u8| {
        let identity = Identity::from_secret(&[number + 1; 32]);
        let seed = [number + 101; 32];
        let chain = Terms::chain(terms.protocol, terms.max_rolls, identity.key(), seed);
        let links: Vec<_> = (0..3).map(|index| hex(&chain.link(index).unwrap())).collect();
        json!({
            "secret": hex(&identity.secret()),
            "key": hex(&identity.key()),
            "seed": hex(&seed),
            "links": links,
        })
    };
    (0..terms.members.len() as u8).map(member).collect()
}

fn entries(log: &Log) -> Value {
    let entries = log.walk(0).map(|(at, entry)| {
        let statements = log.statements(&at, entry).unwrap().into_iter().map(|statement| {
            json!({
                "signer": statement.signer,
                "signed_bytes": HEXLOWER.encode(&log.genesis().signed_bytes(&statement.claim)),
                "signature": hex(&statement.signature),
            })
        });
        json!({
            "head_before": at.head.to_string(),
            "step": hex(&entry.step),
            "statements": statements.collect::<Vec<_>>(),
        })
    });
    entries.collect()
}

fn messages(script: &ScriptedTable) -> Value {
    let terms = script.genesis.terms();
    let me = &script.secrets[0];
    let log = script.tables[0].log();
    let names = vec![terms.players[0].name.clone()];
    let party = Party { key: me.identity.key(), names: names.clone(), consent: Consent::Accepted };
    let start = log.statements(&log.cursor_at(0).unwrap(), &log.since(0)[0]).unwrap()[0];
    let status = Status {
        direct: Members::one(1),
        held: vec![start.fingerprint()],
        ..Status::asking(&log.cursor_at(3).unwrap())
    };
    let gossip = |gossip| hex(&Message::Gossip(GameTag::of(&script.genesis), gossip));
    let availability =
        Claim::Availability { beat: 7, stay: 0, resting: 1, nudge: Some((3, 1)), is_aside: false };
    let availability = script.genesis.sign(0, &me.identity, availability);
    let addresses = ["192.0.2.1:4000", "[2001:db8::1]:80"]
        .map(|address| address.parse::<std::net::SocketAddr>().unwrap().into())
        .to_vec();
    let sit =
        lobby::Message::Sit { attempt: 0, names, consent: Consent::StartNow, tip: me.chain.tip() };
    let roster = Roster {
        attempt: 1,
        offer: Offer::rematch(terms),
        parties: vec![party],
        colours: Vec::new(),
    };
    json!({
        "Status": gossip(Gossip::Status(status)),
        "Statements": gossip(Gossip::Statements(vec![start])),
        "Page": gossip(Gossip::Page { round: 0, entries: log.since(0)[..1].to_vec() }),
        "Sit": hex(&Message::Lobby(sit)),
        "Roster": hex(&Message::Lobby(lobby::Message::Roster(roster))),
        "Propose": hex(&Message::Lobby(lobby::Message::Propose(terms.clone()))),
        "Signed": hex(&Message::Lobby(lobby::Message::Signed(start.signature))),
        "Rejected": hex(&Message::Lobby(lobby::Message::Rejected(Rejection::TurnedAway))),
        "Chat": hex(&Message::Chat(Chat::default().say(&me.identity, 0, "Good game", script.now).unwrap())),
        "Watch": hex(&Message::Watch),
        "Terms": hex(&Message::Terms(terms.clone())),
        "Addresses": hex(&Message::Addresses(vec![(me.identity.key(), addresses)])),
        "Mood": hex(&Message::Availability(Box::new(availability))),
        "Colour": hex(&Message::Lobby(lobby::Message::Colour { player: 0, colour: Some(3) })),
        "Reserve": hex(&Message::Reserve),
    })
}

fn first_game() -> ScriptedTable {
    let rules = Rules::parse(Game::Hog, None, &["goal=20"]).unwrap();
    let mut script = ScriptedTable::with(rules, 2, 1, 300, |terms| {
        terms.policy = Some(TablePolicy::new(Absent::StandIn, Some(GRACE / 2), GRACE));
        terms.score = terms.player_ids().into_iter().zip([2, 1]).collect();
    });
    script.play_until(|_| false);
    script
}

fn records() -> Value {
    // These stories name the one who went, and another's record is taken.
    let stayer = |(script, gone): (ScriptedTable, usize)| (script, (gone + 1) % 3);
    let games = [
        ("Double Hog: two members and a bot", (first_game(), 0)),
        (
            "A goodbye while a roll waits, a return, and a marked choice",
            comings::a_goodbye_and_a_return(),
        ),
        (
            "A cut for silence, as the one who comes back writes it",
            comings::a_roll_undone_by_a_cut(),
        ),
        ("A goodbye for good at a forfeit table", comings::a_forfeit()),
        ("A drop for a link that was not committed to", stayer(stories::a_wrong_link())),
        ("A drop for two acts over one head", stayer(stories::two_acts())),
        ("Ludo: the opener leaves, and the game runs out of rolls", stayer(stories::leaving())),
        ("A resignation, after which the node deals on", comings::a_resignation()),
        ("A goodbye that asks a table of two to wait", comings::a_pause_at_a_table_of_two()),
        ("Ludo: an End that one of two has signed", comings::an_end_that_half_sign()),
        ("A board that holds no seat, as it writes the game", comings::a_board()),
        ("A side game", comings::a_side_game()),
    ];
    let described = games.into_iter().map(|(about, (script, node))| {
        let mut record = record(about, &script.record(node));
        record["counts"] = script.tables[node].log().counts().into();
        record
    });
    described.collect()
}

#[test]
fn the_code_makes_the_published_vectors() {
    let script = first_game();
    let made = json!({
        "about": "Bytes are in hex. The members, terms, entries and messages are those of the first record.",
        "members": members(script.genesis.terms()),
        "terms": hex(script.genesis.terms()),
        "entries": entries(script.tables[0].log()),
        "messages": messages(&script),
        "records": records(),
    });
    if let Ok(path) = std::env::var("FAIRROLL_VECTORS") {
        std::fs::write(path, format!("{made:#}\n")).unwrap();
    }
    let published = concat!(env!("CARGO_MANIFEST_DIR"), "/proto/vectors-3.json");
    let published: Value = serde_json::from_slice(&std::fs::read(published).unwrap()).unwrap();
    for (part, made) in made.as_object().unwrap() {
        assert!(*made == published[part], "the {part} differ");
    }
}

#[test]
fn the_code_reads_the_vectors_of_versions_1_and_2() {
    for json in
        [include_str!("../../../proto/vectors.json"), include_str!("../../../proto/vectors-2.json")]
    {
        let published: Value = serde_json::from_str(json).unwrap();
        for game in published["records"].as_array().unwrap() {
            assert_eq!(record(game["about"].as_str().unwrap(), &unhex(&game["file"])), *game);
        }
        let log = read(&unhex(&published["records"][0]["file"]));
        assert_eq!(members(log.genesis().terms()), published["members"]);
        assert_eq!(hex(log.genesis().terms()), published["terms"]);
        assert_eq!(entries(&log), published["entries"]);
    }
}
