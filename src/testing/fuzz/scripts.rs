//! The seeds of the `wire` target: the games of the test vectors, as each node meets them.

use super::NEXT;
use super::forger::identity;
use super::sample::{self, SAMPLES, Sample};
use super::victim::{LOBBY_ROLLS, role};
use super::wire::{event, intents};
use crate::protocol::log::{
    Act, Cause, Claim, Cursor, Entry, Item, MemberId, Members, PROTOCOL, Parting, Place, Statement,
    Step, codec,
};
use crate::protocol::table::lobby::{self, Consent, Offer, Party, Roster};
use crate::protocol::table::{Gossip, Status};
use crate::session::{GameTag, Message};
use crate::view::Intent;

type Pieces = Vec<Vec<u8>>;

/// How many entries a script plays. It is a round or two.
const STRETCH: usize = 4;

/// Most of a long game is like the rest, so only one place in so many starts a seed.
const STRIDE: usize = 7;

/// How much of a game of an older version is played before it is resumed.
const OLDER_ITEMS: usize = 4;

/// Each message and intent alone, each lobby, and stretches of each game with all its changes.
pub fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for (index, game) in (0..).zip(SAMPLES.iter()) {
        let mut add = |role: u8, items: usize, script: Pieces| {
            seeds.push([vec![index, role, items as u8], script.join(&NEXT[..])].concat());
        };
        if game.is_first_of_its_version {
            for message in sample::messages() {
                let piece = |kind| [vec![kind], message.clone()].concat();
                add(1, 0, vec![piece(event::MESSAGE), piece(event::SIGNED)]);
            }
            for intent in intents() {
                add(0, 4, vec![asked(&intent), vec![event::WAIT, 2]]);
            }
        }
        if game.log.genesis().terms().protocol < PROTOCOL {
            add(0, OLDER_ITEMS, upgrade(game));
            continue;
        }
        for member in [0, 1] {
            add(role::LOBBY | member, 0, lobby(game));
        }
        for (place, item) in game.items.iter().enumerate() {
            let journal = game.journal(0, place);
            let first = journal.log().since(0).len();
            let round = journal.log().cursor().round();
            let is_change = matches!(item, Item::Entry(entry) if entry.step.attendance().is_some());
            if is_change || *item == Item::Undo {
                for me in game.log.genesis().members().iter() {
                    add(me, place, play(game, me, first));
                    add(me, place, come_back(game, me, round));
                }
            } else if place % STRIDE == 0 || place + STRETCH == game.items.len() {
                let me = (place / STRIDE % 3) as u8;
                let entries = game.log.since(round).iter().take(STRETCH).cloned().collect();
                let page = signed(me + 1, gossip(Gossip::Page { round, entries }));
                add(me, place, play(game, me, first));
                add(if me == 0 { 0 } else { 3 }, place, vec![page]);
                add(0, place, silence(game, round));
            }
        }
    }
    seeds
}

/// What member `me` hears and chooses from entry `first` on.
fn play(game: &Sample, me: MemberId, first: usize) -> Pieces {
    let mut script = Vec::new();
    for (at, entry) in game.log.walk(0).skip(first).take(STRETCH) {
        script.extend(before_change(game, me, &at, entry));
        for statement in game.log.statements(&at, entry).unwrap() {
            script.push(match statement.claim {
                Claim::Act { choice, .. } if statement.signer == me => {
                    [vec![event::CHOOSE], codec::encode(&choice)].concat()
                }
                Claim::MarkedAct { .. } if statement.signer == me => {
                    asked(&Intent::Away { players: None })
                }
                _ => said(statement),
            });
        }
    }
    script
}

/// The causes of an entry. A change also takes the others' promises, which it does not hold.
fn before_change(game: &Sample, me: MemberId, at: &Cursor, entry: &Entry) -> Pieces {
    let mut script = Vec::new();
    for cause in &entry.causes {
        match *cause {
            Cause::Notice(Statement { signer, claim, .. }) if signer == me => match claim {
                Claim::Goodbye { parting: Parting::ForGood, .. } => {
                    script.push(asked(&Intent::Leave))
                }
                Claim::Resign { .. } => script.push(asked(&Intent::Resign { players: None })),
                _ => script.extend([asked(&Intent::Goodbye), vec![event::RESTART]]),
            },
            _ => script.push(signed(me + 1, gossip(Gossip::Cause(cause.clone())))),
        }
    }
    if let Step::Change { attendance, .. } = entry.step {
        let act = |entry: &Entry| match entry.step {
            Step::Act(choice) | Step::MarkedAct(choice) => {
                let by_stand_in = entry.step != Step::Act(choice);
                Some(Act { choice, by_stand_in, signature: entry.signatures[0] })
            }
            _ => None,
        };
        let acts: Vec<Act> = game.log.round(at.round()).iter().filter_map(act).collect();
        let claim =
            Claim::PromiseWith { attendance, latest: at.latest, acts: acts.try_into().unwrap() };
        let others = game.log.genesis().dealers(attendance) - Members::one(me);
        script.extend(
            others
                .iter()
                .map(|member| said(game.log.genesis().sign(member, identity(member), claim))),
        );
    }
    script
}

/// Member `me` catches up from `round` to the change that seats it again, and takes part in that.
fn come_back(game: &Sample, me: MemberId, round: u32) -> Pieces {
    let seats_me = |(at, entry): &(Cursor, &Entry)| {
        let place = entry.step.attendance().map(|attendance| attendance.of(me));
        !at.attendance.of(me).is_dealing() && matches!(place, Some(Place::Dealing(_)))
    };
    let Some(first) = game.log.walk(0).position(|step| seats_me(&step)) else {
        return vec![vec![(me + 1) << 6 | event::PAGE, round as u8, u8::MAX]];
    };
    let from = round.saturating_sub(1);
    let known = game.log.since(0).len() - game.log.since(from).len();
    let others = game.log.genesis().members() - Members::one(me);
    let page = |sender: MemberId| {
        vec![sender << 6 | event::PAGE, from as u8, first.saturating_sub(known) as u8]
    };
    let mut script = vec![asked(&Intent::Goodbye), vec![event::RESTART]];
    script.extend(others.iter().map(page));
    script.extend([vec![event::WAIT, 4], asked(&Intent::Back { players: None })]);
    script.extend(others.iter().map(page));
    let status = Status::asking(&game.log.cursor_at(from).unwrap());
    script.extend(others.iter().map(|other| signed(other, gossip(Gossip::Status(status.clone())))));
    script.extend(play(game, me, first));
    script
}

/// Member 0 goes on without member 1, for which member 2 is ready too.
fn silence(game: &Sample, round: u32) -> Pieces {
    let genesis = game.log.genesis();
    let vote = said(genesis.sign(2, identity(2), Claim::Vote { round, member: 1, stay: 0 }));
    vec![vec![event::WAIT, 8], asked(&Intent::GoOn), vote, vec![event::RESTART]]
}

/// The others promise member 0 to go on with an older game under the present version.
fn upgrade(game: &Sample) -> Pieces {
    let log = game.journal(0, OLDER_ITEMS).log();
    let genesis = log.genesis();
    let latest = log.cursor().latest;
    let attendance = latest.attendance | genesis.upgrade();
    let promise = Claim::PromiseWith { attendance, latest, acts: Default::default() };
    let others = genesis.members() - Members::one(0);
    others.iter().map(|other| said(genesis.sign(other, identity(other), promise))).collect()
}

/// The opener's messages to a guest, and then a second guest's to the opener.
fn lobby(game: &Sample) -> Pieces {
    let mut terms = game.log.genesis().terms().clone();
    let names = vec![terms.players[0].name.clone()];
    let consent = Consent::StartNow;
    terms.max_rolls = LOBBY_ROLLS;
    for player in terms.players.iter_mut().take(terms.members.len()) {
        player.name = names[0].clone();
    }
    let party = |key| Party { key, names: names.clone(), consent };
    let parties = terms.members.iter().map(|member| party(member.key)).collect();
    let sit = lobby::Message::Sit { attempt: 0, names, consent, tip: terms.members[0].tip };
    let roster = Roster { attempt: 1, offer: Offer::rematch(&terms), parties, colours: Vec::new() };
    let signature = lobby::Message::Signed(identity(2).sign(b""));
    let opener = [lobby::Message::Roster(roster), lobby::Message::Propose(terms)];
    let all =
        [(2, sit)].into_iter().chain(opener.map(|message| (0, message))).chain([(2, signature)]);
    all.map(|(sender, message)| signed(sender, Message::Lobby(message))).collect()
}

fn signed(sender: MemberId, message: Message) -> Vec<u8> {
    [vec![sender << 6 | event::SIGNED], codec::encode(&message)].concat()
}

/// The forger puts in the tag of the victim's game.
fn gossip(gossip: Gossip) -> Message {
    Message::Gossip(GameTag::of(SAMPLES[0].log.genesis()), gossip)
}

fn said(statement: Statement) -> Vec<u8> {
    signed(statement.signer, gossip(Gossip::Statements(vec![statement])))
}

fn asked(intent: &Intent) -> Vec<u8> {
    vec![event::INTENT, intents().iter().position(|listed| listed == intent).unwrap() as u8]
}
