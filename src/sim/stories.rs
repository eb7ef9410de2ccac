//! Exact stories of the protocol and the record, each of which the schedules tell only by chance.

use std::time::Duration;

use super::scripted::{GRACE, Script};
use crate::dice::{Hash, Link};
use crate::game::{Choice, DropCause, Game, Rules};
use crate::limits::{LONG_WAIT_GRACES, MAX_SPECTATORS, PENDING_STATEMENTS};
use crate::log::{Cause, Claim, Item, Key, Members, Step, codec};
use crate::store::frames::{self, Frame};
use crate::store::{Reading, Record, RecordError};
use crate::table::{Gossip, Memory, Patience, Refusal, Status, Table};

pub fn hog(goal: u16) -> Rules {
    Rules::parse(Game::Hog, Some("pig"), &[format!("goal={goal}")]).unwrap()
}

fn links_sent(script: &Script, node: usize, round: u32) -> usize {
    let batches = script.sent.iter().filter_map(|(from, gossip)| match gossip {
        Gossip::Statements(batch) if *from == node => Some(batch),
        _ => None,
    });
    let is_link = |claim| matches!(claim, Claim::Link { round: it, .. } if it == round);
    batches.flatten().filter(|it| usize::from(it.signer) == node && is_link(it.claim)).count()
}

fn drops(table: &Table) -> Vec<(DropCause, Members)> {
    let causes = table.log().since(0).iter().flat_map(|entry| &entry.causes);
    causes.map(|cause| (cause.kind(), cause.against())).collect()
}

/// Three members, of whom `.1` is on turn and `.2` and `.3` are not.
fn three() -> (Script, usize, usize, usize) {
    let script = Script::new(hog(20), 3, 0, 100);
    let roller = script.asked().unwrap();
    (script, roller, (roller + 1) % 3, (roller + 2) % 3)
}

pub fn a_wrong_link() -> (Script, usize) {
    let (mut script, roller, cheat, _) = three();
    script.unplugged = vec![cheat];
    script.choose(Choice::Roll);
    script.forge(cheat, roller, script.tables[roller].cursor().reveal(Link(Hash([7; 32]))));
    script.play_until(|_| false);
    (script, cheat)
}

pub fn two_acts() -> (Script, usize) {
    let (mut script, ..) = three();
    script.play_until(|it| it.tables[0].cursor().state.choices().len() == 2);
    let cheat = script.asked().unwrap();
    let at = *script.tables[cheat].cursor();
    script.unplugged = vec![cheat];
    script.forge(cheat, (cheat + 1) % 3, at.act(Choice::Roll));
    script.forge(cheat, (cheat + 2) % 3, at.act(Choice::Hold));
    script.wait(Duration::from_secs(2));
    script.play_until(|_| false);
    (script, cheat)
}

pub fn silence() -> (Script, usize) {
    let (mut script, roller, absent, third) = three();
    script.unplugged = vec![absent];
    script.choose(Choice::Roll);
    script.wait(GRACE - Duration::from_secs(1));
    assert!(!script.tables[roller].go_on(), "going on is not offered before the grace time");
    script.wait(GRACE);
    assert!(script.tables[roller].go_on());
    script.wait(GRACE);
    assert_eq!(script.tables[roller].stayers().len(), 3, "one player's word drops nobody");
    assert!(script.tables[third].go_on());
    script.settle();
    assert_eq!(script.tables[third].cursor().rolls(), 1, "the undone act is made again unasked");
    script.play_until(|_| false);
    (script, absent)
}

pub fn leaving() -> (Script, usize) {
    let rules = Rules::parse(Game::Ludo, Some("quick"), &["blockades=on"]).unwrap();
    let mut script = Script::new(rules, 3, 1, 12);
    script.play_until(|it| it.tables[0].cursor().rolls() >= 4);
    script.tables[0].leave();
    script.settle();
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
        assert_eq!(drops(&script.tables[one]), [(cause, Members::one(gone as u8))]);
        assert!(script.tables[one].cursor().is_finished());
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
    let link = script.secrets[roller].chain.link(ahead.next_link_index()).unwrap();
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
    script.wait(GRACE);
    let awaited = script.tables[other].awaited();
    assert_eq!((awaited.silent, awaited.overdue), (Members::NONE, Members::one(thinker as u8)));
}

#[test]
fn old_agreement_to_go_on_can_not_be_sprung_later() {
    let (mut script, roller, absent, third) = three();
    let (round, dropped) = (script.tables[roller].cursor().round(), Members::one(absent as u8));
    let stayers =
        (script.genesis.members() - dropped).iter().map(|it| &script.secrets[usize::from(it)]);
    let ready = stayers.map(|it| {
        script.genesis.sign(it.member, &it.identity, Claim::Ready { round, dropped }).signature
    });
    let cause = Cause::Silence { round, dropped, signatures: ready.collect() };
    assert!(cause.holds(script.tables[roller].log()));
    script.choose(Choice::Roll);
    script.tables[roller].receive(
        script.genesis.key(third as u8),
        Gossip::Cause(cause),
        script.now,
    );
    script.settle();
    assert_eq!(script.tables[roller].stayers().len(), 3);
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
fn spectators_are_limited_and_can_not_make_a_member_repeat_itself() {
    let (mut script, ..) = three();
    let (table, none) = (script.genesis.id(), Members::NONE);
    let status =
        Status { table, round: 0, promised: none, direct: none, finished: none, held: vec![] };
    let mut served = 0;
    for _ in 0..10 {
        for spectator in 0..200 {
            script.tables[0].receive(
                Key([spectator; 32]),
                Gossip::Status(status.clone()),
                script.now,
            );
        }
        served += script.tables[0].poll(script.now).send.iter().map(|it| it.0.len()).sum::<usize>();
    }
    assert_eq!(served, MAX_SPECTATORS);
}

#[test]
fn a_node_restored_from_an_old_copy_stops_signing() {
    let (mut script, roller, ..) = three();
    let old = Reading::new(&script.record(roller)).unwrap().journal;
    script.choose(Choice::Roll);
    let (me, patience) =
        (script.secrets[roller].clone(), Patience { grace: GRACE, automatic: false });
    script.tables[roller] = Table::new(old, Some(me), Memory::Whole, patience, script.now);
    (0..3).for_each(|peer| script.tables[roller].connected(script.genesis.key(peer), script.now));
    script.play_until(|_| true);
    script.wait(Duration::from_secs(2));
    let table = &script.tables[roller];
    assert_eq!((table.memory(), table.is_asked()), (&Memory::Lost, false));
}

fn finished() -> Script {
    let mut script = Script::new(hog(20), 2, 1, 3);
    script.play_until(|_| false);
    script
}

fn reads_as_finished(file: &[u8]) -> bool {
    Reading::new(file).is_ok_and(|it| it.fault.is_none() && it.journal.log().cursor().is_finished())
}

/// The offset and the payload of each frame.
fn frames_of(file: &[u8]) -> Vec<(usize, &[u8])> {
    let next = |&at: &usize| {
        if let Frame::Whole { next, .. } = frames::read(file, at) { Some(next) } else { None }
    };
    let offsets: Vec<usize> = std::iter::successors(Some(10), next).collect();
    offsets.windows(2).map(|pair| (pair[0], &file[pair[0] + 8..pair[1] - 4])).collect()
}

#[test]
fn no_changed_byte_and_no_shorter_file_reads_as_finished() {
    let file = finished().record(0);
    assert!(reads_as_finished(&file));
    for at in 0..file.len() {
        let mut changed = file.clone();
        changed[at] ^= 1 << (at % 8);
        assert!(!reads_as_finished(&changed), "byte {at}");
    }
    for length in (frames_of(&file)[1].0..file.len()).step_by(7) {
        let cut = Reading::new(&file[..length]).unwrap();
        assert!(
            cut.fault.is_none() && !cut.journal.log().cursor().is_finished(),
            "length {length}"
        );
    }
}

#[test]
fn a_forger_who_mends_the_checksums_is_caught_too() {
    let file = finished().record(0);
    for (offset, payload) in frames_of(&file) {
        for at in 0..payload.len() {
            let mut changed = payload.to_vec();
            changed[at] ^= 1 << (at % 8);
            let frame = frames::wrap(offset as u64, &changed);
            let forged = [&file[..offset], &frame, &file[offset + frame.len()..]].concat();
            assert!(!reads_as_finished(&forged), "byte {at} of the frame at {offset}");
        }
    }
}

#[test]
fn the_first_bad_entry_is_named() {
    let script = finished();
    let mut items: Vec<Item> =
        script.tables[0].log().since(0).iter().cloned().map(Item::Entry).collect();
    let Item::Entry(order) = &mut items[1] else { unreachable!() };
    order.signatures.swap(0, 1);
    let file = script.record(0);
    let start = frames_of(&file)[1].0;
    let forged = [&file[..start], &frames::wrap(start as u64, &codec::encode(&items))].concat();
    let Some(RecordError::Entry { entry, what, why }) = Reading::new(&forged).unwrap().fault else {
        panic!()
    };
    assert_eq!(
        (entry, &*what, &*why),
        (2, "a roll, after 0 rolls", "the signature of member 0 does not match")
    );
}

#[test]
fn a_record_holds_no_secret() {
    let script = finished();
    let (file, me) = (script.record(0), &script.secrets[0]);
    let unused = me.chain.link(script.tables[0].cursor().rolls() + 2).unwrap();
    let holds = |secret: [u8; 32]| file.windows(32).any(|it| it == secret);
    assert!(holds(me.chain.link(1).unwrap().0.0));
    assert!(![me.identity.secret(), me.chain.seed(), unused.0.0].into_iter().any(holds));
}

#[test]
fn damage_is_mended_only_if_a_checkpoint_follows_it() {
    let (mut script, ..) = three();
    script.play_until(|it| it.tables[0].cursor().rolls() == 2);
    let (node, absent) = (script.asked().unwrap(), (script.asked().unwrap() + 1) % 3);
    script.unplugged = vec![absent];
    script.choose(Choice::Roll);
    let file = script.record(node);
    let frames = frames_of(&file);
    let memory = |spoilt: usize| {
        let disk = super::disk::SimDisk::default();
        disk.0.borrow_mut().cache = file.clone();
        disk.0.borrow_mut().cache[frames[spoilt].0 + 9] ^= 1;
        let recovered = Record::recover(disk.clone(), script.genesis.clone()).unwrap().unwrap();
        (recovered.memory, recovered.damage.is_some(), disk.0.borrow().cache.len() == file.len())
    };
    assert!(matches!(memory(0), (Memory::Mending(_), true, true)));
    assert!(matches!(memory(2), (Memory::Mending(_), true, true)));
    assert_eq!(memory(frames.len() - 2), (Memory::Lost, true, true));
    assert_eq!(memory(frames.len() - 1), (Memory::Whole, false, false));
}
