//! Exact stories of the protocol, each of which the schedules tell only by chance.

use std::time::Duration;

use super::cabal::play_alone;
use super::scripted::{GRACE, PATIENCE, ScriptedTable};
use crate::base::limits::{LONG_WAIT_GRACES, PENDING_STATEMENTS, TICK};
use crate::base::planted::{ACTIVE, Bug};
use crate::game::{Choice, DropCause, Game, Happening, Rules};
use crate::protocol::dice::{Hash, Link};
use crate::protocol::log::{Cause, Claim, Item, Key, Log, Members, Parting, Step};
use crate::protocol::table::{Follower, Gossip, Refusal, Repair, Standing, Status, Table};
use crate::store::Reading;

pub fn hog(goal: u16) -> Rules {
    Rules::parse(Game::Hog, Some("pig"), &[format!("goal={goal}")]).unwrap()
}

fn links_sent(script: &ScriptedTable, node: usize, round: u32) -> usize {
    let batches = script.sent.iter().filter_map(|(from, gossip)| match gossip {
        Gossip::Statements(batch) if *from == node => Some(batch),
        _ => None,
    });
    let is_link = |claim| matches!(claim, Claim::Link { round: linked, .. } if linked == round);
    batches
        .flatten()
        .filter(|statement| usize::from(statement.signer) == node && is_link(statement.claim))
        .count()
}

fn drops(table: &Table) -> Vec<DropCause> {
    let cause = |happening| match happening {
        Happening::Dropped { cause, .. } => Some(cause),
        Happening::Away { said_goodbye: false, .. } => Some(DropCause::Silence),
        _ => None,
    };
    table.log().moments().into_iter().filter_map(|moment| cause(moment.happening)).collect()
}

/// Three members, of whom `.1` is on turn and `.2` and `.3` are not.
pub fn three() -> (ScriptedTable, usize, usize, usize) {
    let script = ScriptedTable::new(hog(20), 3, 0, 100);
    let roller = script.asked().unwrap();
    (script, roller, (roller + 1) % 3, (roller + 2) % 3)
}

pub fn a_wrong_link() -> (ScriptedTable, usize) {
    let (mut script, roller, cheat, _) = three();
    script.unplugged = vec![cheat];
    script.choose(Choice::Roll);
    script.forge(cheat, roller, script.tables[roller].cursor().reveal(Link(Hash([7; 32]))));
    script.play_until(|_| false);
    (script, cheat)
}

pub fn two_acts() -> (ScriptedTable, usize) {
    let (mut script, ..) = three();
    script.play_until(|script| script.tables[0].cursor().state.choices().len() == 2);
    let cheat = script.asked().unwrap();
    let at = *script.tables[cheat].cursor();
    script.unplugged = vec![cheat];
    script.forge(cheat, (cheat + 1) % 3, at.act(Choice::Roll));
    script.forge(cheat, (cheat + 2) % 3, at.act(Choice::Hold));
    script.wait(Duration::from_secs(2));
    script.play_until(|_| false);
    (script, cheat)
}

pub fn silence() -> (ScriptedTable, usize) {
    let (mut script, roller, absent, third) = three();
    script.unplugged = vec![absent];
    script.choose(Choice::Roll);
    script.wait(GRACE - Duration::from_secs(1));
    assert!(!script.tables[roller].go_on(), "going on is not offered before the grace time");
    script.wait(GRACE);
    assert!(script.tables[roller].go_on());
    script.wait(GRACE);
    assert_eq!(script.tables[roller].dealers().len(), 3, "one player's word drops nobody");
    assert!(script.tables[third].go_on());
    script.settle();
    assert!(script.tables[third].cursor().rolls() > 0, "the decision to roll stands");
    script.play_until(|_| false);
    (script, absent)
}

pub fn leaving() -> (ScriptedTable, usize) {
    let rules = Rules::parse(Game::Ludo, Some("quick"), &["blockades=on"]).unwrap();
    let mut script = ScriptedTable::new(rules, 3, 1, 12);
    script.play_until(|script| script.tables[0].cursor().rolls() >= 4);
    script.part(0, Parting::ForGood);
    script.play_until(|_| false);
    (script, 0)
}

#[test]
fn the_others_finish_without_a_member_and_the_record_says_why() {
    use DropCause::*;
    for ((script, gone), cause) in [
        (a_wrong_link(), Cheating),
        (two_acts(), Cheating),
        (silence(), Silence),
        (leaving(), Left),
    ] {
        let [one, other] = [1, 2].map(|step| (gone + step) % 3);
        assert_eq!(drops(&script.tables[one]), [cause]);
        assert_eq!(script.tables[one].cursor().absent(), Members::one(gone as u8));
        assert!(script.tables[one].log().counts());
        assert_eq!(script.tables[one].cursor().head, script.tables[other].cursor().head);
        assert_eq!(Reading::new(&script.record(other)).unwrap().fault, None);
    }
}

#[test]
fn no_link_is_sent_before_the_act_is_in_the_log() {
    let (mut script, roller, other, third) = three();
    // The roller's link alone, over the head that its act would make, draws nothing out.
    let ahead =
        script.tables[roller].cursor().after(&script.genesis, &Step::Act(Choice::Roll)).unwrap().0;
    let link = script.secrets[roller].chain.link(ahead.link_index(&script.genesis, 0)).unwrap();
    script.forge(roller, other, ahead.reveal(link));
    script.wait(Duration::from_secs(5));
    assert_eq!([other, third].map(|node| links_sent(&script, node, 2)), [0, 0]);

    script.choose(Choice::Roll);
    assert_eq!([other, third].map(|node| links_sent(&script, node, 2)), [1, 1]);
    assert_eq!(script.tables[other].cursor().rolls(), 1);
}

#[test]
fn a_refused_choice_changes_nothing() {
    let (mut script, roller, other, _) = three();
    let head = script.tables[roller].cursor().head;
    assert_eq!(script.tables[other].choose(Choice::Roll), Err(Refusal::NotAsked));
    assert!(matches!(script.tables[roller].choose(Choice::Hold), Err(Refusal::Illegal(_))));
    script.settle();
    assert!(script.tables.iter().all(|table| table.cursor().head == head));
}

#[test]
fn thinking_is_not_silence() {
    let (mut script, thinker, other, _) = three();
    script.wait(GRACE * (LONG_WAIT_GRACES - 1));
    assert_eq!(script.tables[other].awaited().overdue, Members::NONE);
    script.wait(GRACE + TICK);
    let awaited = script.tables[other].awaited();
    assert_eq!((awaited.silent, awaited.overdue), (Members::NONE, Members::one(thinker as u8)));
}

#[test]
fn old_agreement_to_go_on_can_not_be_sprung_later() {
    let (mut script, roller, absent, third) = three();
    let round = script.tables[roller].cursor().round();
    let vote = Claim::Vote { round, member: absent as u8, stay: 0 };
    let voters = script.secrets.iter().filter(|me| usize::from(me.member) != absent);
    let votes = voters.map(|me| script.genesis.sign(me.member, &me.identity, vote));
    let cause = Cause::Votes(votes.collect());
    assert!(cause.holds(script.tables[roller].log()));
    script.play_until(|script| script.tables[0].cursor().rolls() == 2);
    let from = script.genesis.key(third as u8);
    script.tables[roller].receive(from, Gossip::Cause(cause), script.now);
    script.wait(GRACE / 2);
    script.tables[absent].take_seat();
    script.wait(GRACE / 2);
    assert_eq!(script.tables[roller].log().silences(absent as u8), 0);
    assert!(script.asked().is_some());
}

#[test]
fn a_flood_of_statements_is_bounded_and_the_game_goes_on() {
    let (mut script, roller, other, _) = three();
    for junk in 0..200 {
        script.forge(
            roller,
            other,
            Claim::Act { round: 2, head: Hash([junk; 32]), choice: Choice::Roll },
        );
    }
    script.wait(Duration::from_secs(1));
    let held = script.sent.iter().filter_map(|(_, gossip)| match gossip {
        Gossip::Status(status) => Some(status.held.len()),
        _ => None,
    });
    assert_eq!(held.max(), Some(PENDING_STATEMENTS));
    script.unplugged = vec![roller];
    script.forge(roller, other, script.tables[other].cursor().act(Choice::Roll));
    assert_eq!(links_sent(&script, other, 2), 1);
}

#[test]
fn a_spectator_can_not_make_a_member_repeat_itself() {
    let (mut script, ..) = three();
    let admitted = Key([8; 32]);
    let stranger = Key([9; 32]);
    script.tables[0].admit_spectator(admitted);
    let mut served = Vec::new();
    for _ in 0..10 {
        for spectator in [admitted, stranger] {
            let status = Status::asking(&script.tables[0].log().cursor_at(0).unwrap());
            script.tables[0].receive(spectator, Gossip::Status(status), script.now);
        }
        served.extend(script.tables[0].poll(script.now).send.into_iter().flat_map(|(to, _)| to));
    }
    assert_eq!(served, [admitted]);
}

#[test]
fn a_spectator_that_follows_another_member_is_still_handed_the_end() {
    let (mut script, ..) = three();
    script.tables[0].admit_spectator(Key([9; 32]));
    let pages = |script: &ScriptedTable| {
        let sent = script.sent.iter().map(|(_, gossip)| gossip.clone());
        sent.filter(|gossip| matches!(gossip, Gossip::Page { .. })).collect::<Vec<_>>()
    };
    script.sent.clear();
    script.choose(Choice::Roll);
    assert_eq!(pages(&script), []);

    script.play_until(|_| false);
    let mut spectator = Follower::new(script.genesis.clone(), script.now);
    for page in pages(&script) {
        spectator.receive(script.genesis.key(0), &page, script.now);
    }
    spectator.poll(script.now);
    assert!(spectator.log().cursor().is_finished());
}

#[test]
fn a_node_restored_from_an_old_copy_stops_signing() {
    let (mut script, roller, ..) = three();
    let old = Reading::new(&script.record(roller)).unwrap().journal;
    script.choose(Choice::Roll);
    script.tables[roller] = Table::new(old, script.secrets[roller].clone(), PATIENCE, script.now);
    for peer in 0..3 {
        script.tables[roller].connected(script.genesis.key(peer), script.now);
    }
    script.wait(Duration::from_secs(2));
    let table = &script.tables[roller];
    assert!(table.standing() == Standing::Forgetful && !table.is_asked());
}

/// Of four members, a cheat lets one honest node finish a roll, and then proves its own guilt to it
/// from the new round. Another is frozen a round behind. Returns whom that one finds silent.
fn a_confession_from_a_round_ahead() -> Members {
    let mut script = ScriptedTable::new(hog(50), 4, 0, 1000);
    let roller = script.asked().unwrap();
    let [ahead, behind, cheat] = [1, 2, 3].map(|step| (roller + step) % 4);
    let genesis = script.genesis.clone();
    let now = script.now;
    let me = script.secrets[cheat].clone();
    let sign = |claim| genesis.sign(me.member, &me.identity, claim);
    script.unplugged = vec![cheat];
    script.choose(Choice::Roll);
    script.tables[roller].part(Parting::ForGood);
    let mut sent = script.tables[roller].poll(now).send.into_iter().map(|(_, gossip)| gossip);
    let notice = sent.find(|gossip| matches!(gossip, Gossip::Cause(_))).unwrap();
    script.unplugged = vec![cheat, roller];

    let at = *script.tables[ahead].cursor();
    let link = sign(at.reveal(me.chain.link(at.link_index(&genesis, 0)).unwrap()));
    script.tables[ahead].receive(me.identity.key(), Gossip::Statements(vec![link]), now);
    let statement = sign(script.tables[ahead].cursor().act(Choice::Move(7)));
    let proof = Cause::Illegal { from: at.round() + 1, path: Vec::new(), statement };
    script.tables[ahead].receive(me.identity.key(), Gossip::Cause(proof), now);
    script.tables[behind].receive(genesis.key(roller as u8), notice, now);
    script.tables[behind].poll(now);
    script.wait(GRACE + GRACE / 2);
    script.tables[behind].awaited().silent & Members::one(ahead as u8)
}

#[test]
fn a_proof_that_moves_one_honest_member_can_be_checked_by_one_a_round_behind() {
    assert_eq!(a_confession_from_a_round_ahead(), Members::NONE);
    ACTIVE.set(Some(Bug::ProofNotRebased));
    assert_ne!(a_confession_from_a_round_ahead(), Members::NONE);
}

/// A game of four rolls, member 0's whole log after it has cut the others at round 2, and the true one.
fn a_game_played_alone() -> (ScriptedTable, Gossip, Gossip) {
    let mut script = ScriptedTable::new(hog(100), 3, 0, 100);
    script.play_until(|script| script.tables[0].cursor().rolls() == 4);
    let fork = play_alone(&script.tables[0], 2, &script.secrets[0]);
    assert!(fork.log().cursor().rolls() > 4);
    let page = |log: &Log| Gossip::Page { round: 0, entries: log.since(0).to_vec() };
    let fake = page(fork.log());
    let real = page(script.tables[2].log());
    (script, fake, real)
}

/// Whether a spectator that hears the cheat first comes to hold the true game, and nothing else.
fn a_spectator_holds_out() -> bool {
    let (script, fake, real) = a_game_played_alone();
    let mut spectator = Follower::new(script.genesis.clone(), script.now);
    spectator.receive(script.genesis.key(0), &fake, script.now);
    let round = spectator.log().cursor().round();
    spectator.receive(script.genesis.key(2), &real, script.now);
    round == 2 && spectator.log().cursor().head == script.tables[2].cursor().head
}

#[test]
fn a_spectator_takes_no_change_that_is_not_sound() {
    assert!(a_spectator_holds_out());
    ACTIVE.set(Some(Bug::AnyChangeIsValid));
    assert!(!a_spectator_holds_out());
}

#[test]
fn a_damaged_record_is_not_mended_along_a_cut_that_drops_its_owner() {
    let (script, fake, real) = a_game_played_alone();
    let log = script.tables[1].log();
    let intact = log.since(4).iter().skip_while(|entry| !entry.step.is_checkpoint());
    let intact = intact.cloned().map(Item::Entry).collect();
    let mut repair = Repair::new(script.genesis.clone(), intact, script.now);
    let [cheat, honest] = [0, 2].map(|member| script.genesis.key(member));
    repair.connected(cheat);
    repair.connected(honest);
    repair.receive(cheat, &fake);
    assert_eq!(repair.take_mended(), None);
    repair.receive(honest, &real);
    assert_eq!(repair.take_mended(), Some(log.since(0).iter().cloned().map(Item::Entry).collect()));
}
