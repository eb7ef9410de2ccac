//! Stories in which one modified node, or a restart, would crash, exhaust or stall the honest nodes.

use super::room::{GRACE, Gag, Room, Setting};
use crate::base::limits::PENDING_STATEMENTS;
use crate::game::Choice;
use crate::protocol::dice::{Hash, Link};
use crate::protocol::log::{
    Acts, Attendance, Checkpoint, Claim, Cursor, Entry, Log, MemberId, Members, Parting, Place,
    Step, Trust,
};
use crate::protocol::table::Gossip;
use crate::session::Message;
use crate::view::Intent;

/// Three members, of whom the first is on turn. The last is modified, and sends only what it is told to.
fn two_and_a_cheat() -> (Room, [usize; 3]) {
    let mut room = Room::new(Setting::new(3, 30));
    let first = room.asked().unwrap();
    let nodes = [0, 1, 2].map(|step| (first + step) % 3);
    room.sessions[nodes[2]] = None;
    (room, nodes)
}

/// A goodbye at this checkpoint, which asks the table to wait.
fn pause(room: &Room, node: usize, at: &Cursor, stay: u32) -> Claim {
    let index = at.goodbye_index(&room.genesis, node as MemberId);
    let link = room.secrets[node].chain.link(index).unwrap();
    Claim::Goodbye { stay, at: at.checkpoint_name(), link, parting: Parting::Wait }
}

/// A goodbye that is of no use, since no log has its checkpoint's head.
fn empty_goodbye(at: &Cursor, stay: u32) -> Claim {
    let head = Hash([7; 32]);
    let at = Checkpoint { mark: at.latest, head };
    Claim::Goodbye { stay, at, link: Link(head), parting: Parting::PlayOn }
}

/// A node's promise at `at` to be back in this stay.
fn promise(node: usize, at: &Cursor, stay: u32) -> Claim {
    let attendance = at.attendance.with(node as MemberId, Place::Dealing(stay));
    Claim::PromiseWith { attendance, latest: at.latest, acts: Acts::default() }
}

/// A node's log with the roll that is due, as one who holds every link can make it.
fn with_roll(room: &Room, node: usize) -> Log {
    let mut log = room.log(node).clone();
    let at = room.cursor(node);
    let link = |member: MemberId| {
        room.secrets[usize::from(member)].chain.link(at.link_index(&room.genesis, member)).unwrap()
    };
    let step = Step::Roll(room.genesis.members().iter().map(link).collect());
    let claims = at.claims(&room.genesis, &step).into_iter();
    let signatures = claims.map(|(member, claim)| room.sign(member.into(), claim).signature);
    log.push(Entry::new(step, signatures.collect()), Trust::Nothing).unwrap();
    log
}

/// The honest two miss nobody but the cheat, and finish without it.
fn only_the_cheat_is_missed(room: &mut Room, [one, other, cheat]: [usize; 3]) {
    room.wait(2);
    room.play_on();
    room.wait(GRACE + 1);
    for node in [one, other] {
        assert_eq!(room.table(node).awaited().silent, Members::one(cheat as MemberId));
    }
    room.go_on(&[one, other]);
    room.play_on();
    assert!(room.report(one).counts && room.report(other).counts);
}

#[test]
fn a_page_of_the_last_round_that_can_be_named_crashes_nobody() {
    let mut room = Room::new(Setting::new(2, 30));
    let entries = room.log(0).since(0).to_vec();
    room.forge(0, 1, Gossip::Page { round: u32::MAX, entries });
    room.play_on();
    assert!(room.report(1).counts);
}

#[test]
fn an_absent_member_can_fill_only_its_own_share_of_the_pool() {
    let mut room = Room::new(Setting::new(3, 30));
    room.close(0, Intent::Goodbye);
    let at = room.cursor(1);
    for stay in 0..2 * PENDING_STATEMENTS as u32 {
        let attendance = Attendance::FULL.with(0, Place::Dealing(stay));
        room.say(0, 1, Claim::End { round: at.round(), attendance, head: at.head });
    }
    assert!(room.table(1).status().held.len() <= PENDING_STATEMENTS + 2);
}

#[test]
fn a_member_that_is_absent_already_can_not_ask_the_table_to_wait() {
    let mut room = Room::new(Setting::new(3, 30));
    room.close(0, Intent::Goodbye);
    room.give_notice(0, 1, pause(&room, 0, &room.log(1).checkpoint(), 1));
    room.wait(2);
    room.intend(1, Intent::Resign { players: None });
    room.go_on(&[1, 2]);
    room.play_on();
    assert!(room.report(2).counts);
}

#[test]
fn an_empty_goodbye_does_not_keep_a_dealer_from_joining_what_another_has_promised() {
    let (mut room, nodes @ [one, other, cheat]) = two_and_a_cheat();
    room.give_notice(cheat, one, empty_goodbye(&room.log(one).checkpoint(), 5));
    room.give_notice(cheat, other, Claim::Back { stay: 1 });
    only_the_cheat_is_missed(&mut room, nodes);
}

#[test]
fn a_later_promise_with_no_cause_does_not_hide_the_one_that_a_change_needs() {
    let (mut room, nodes @ [one, other, cheat]) = two_and_a_cheat();
    let at = room.cursor(one);
    room.give_notice(cheat, one, Claim::Back { stay: 1 });
    room.say(cheat, other, promise(cheat, &at, 2));
    room.say(cheat, one, promise(cheat, &at, 1));
    room.say(cheat, one, room.cursor(one).seal());
    only_the_cheat_is_missed(&mut room, nodes);
}

/// The empty goodbye keeps the dealer who seals from ever holding the true one.
#[test]
fn a_goodbye_that_crosses_the_last_promise_does_not_keep_one_dealer_from_sealing() {
    let (mut room, nodes @ [one, other, cheat]) = two_and_a_cheat();
    let at = room.cursor(one);
    room.give_notice(cheat, one, Claim::Back { stay: 1 });
    room.give_notice(cheat, one, pause(&room, cheat, &at, 1));
    room.give_notice(cheat, other, empty_goodbye(&at, 2));
    room.say(cheat, other, promise(cheat, &at, 1));
    only_the_cheat_is_missed(&mut room, nodes);
}

/// The cheat completes a roll alone, and has the others promise at the checkpoint before it. It then
/// sends them the roll between two goodbyes, and promises there too.
fn lure_past_the_promises(goodbyes: fn(&Room, usize, &Cursor) -> [Claim; 2]) {
    let (mut room, nodes @ [one, other, cheat]) = two_and_a_cheat();
    room.choose(one, Choice::Roll);
    let at = room.cursor(one);
    let ahead = with_roll(&room, one);
    room.give_notice(cheat, one, Claim::Back { stay: 1 });
    let [before, after] = goodbyes(&room, cheat, ahead.cursor());
    for node in [one, other] {
        room.give_notice(cheat, node, before);
        let entries = ahead.since(at.round()).to_vec();
        room.forge(cheat, node, Gossip::Page { round: at.round(), entries });
    }
    for node in [one, other] {
        room.give_notice(cheat, node, after);
        room.say(cheat, node, promise(cheat, &at, 1));
    }
    only_the_cheat_is_missed(&mut room, nodes);
}

#[test]
fn an_empty_goodbye_lures_nobody_past_the_checkpoint_that_all_have_promised_at() {
    lure_past_the_promises(|_, _, at| [empty_goodbye(at, 1); 2]);
}

#[test]
fn an_empty_goodbye_does_not_take_back_a_true_one() {
    lure_past_the_promises(|room, cheat, at| [pause(room, cheat, at, 1), empty_goodbye(at, 2)]);
}

#[test]
fn a_side_game_starts_though_one_of_its_company_had_to_propose_it_afresh() {
    let mut room = Room::new(Setting::new(4, 50));
    room.crash(2);
    room.crash(3);
    room.play_on();
    room.gag = Some(Gag { node: 1, covers: |message| matches!(message, Message::SideGame(..)) });
    room.go_on(&[0, 1]);
    room.crash(0);
    room.gag = None;
    room.resume(0);
    room.go_on(&[0]);
    room.wait(10);

    assert!(room.view(0).side_game);
    assert_eq!(room.table(0).genesis().id(), room.table(1).genesis().id());
}
