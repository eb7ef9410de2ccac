//! Stories that need five members or more, because there the table can go on without two.

use super::room::{GRACE, Gag, Room, Setting};
use crate::base::limits::{MAX_ROLLS, MAX_SEATS, MESSAGE_BYTES, PAGE_ENTRIES, RECORD_BYTES};
use crate::protocol::log::{Claim, MemberId, Members, codec};
use crate::protocol::table::{Gossip, Status};
use crate::session::Message;
use crate::view::Intent;

/// Long enough for a member that does not join a vote to become overdue.
const LONG_WAIT: u64 = 8 * GRACE + 2;

/// A table at which `member` has been asked to choose.
fn waiting_for(members: usize, member: usize) -> Room {
    let mut room = Room::new(Setting::new(members, 100));
    room.play_until(|room| room.asked() == Some(member));
    assert_eq!(room.asked(), Some(member));
    room
}

#[test]
fn a_member_that_falsely_says_short_does_not_keep_a_paused_table_waiting() {
    let honest = [0, 1, 2];
    let cheat = 3;
    let paused = 4;
    let mut room = waiting_for(5, paused);
    room.close(paused, Intent::Pause);
    let is_status = |message: &Message| matches!(message, Message::Gossip(_, Gossip::Status(_)));
    room.gag = Some(Gag { node: cheat, covers: is_status });
    let lie_for = |room: &mut Room, seconds: u64| {
        for _ in 0..seconds {
            let status = Status { is_short: true, ..room.table(cheat).status() };
            for node in honest {
                room.forge(cheat, node, Gossip::Status(status.clone()));
            }
            room.wait(1);
        }
    };
    lie_for(&mut room, GRACE + 1);
    for node in honest {
        room.intend(node, Intent::GoOn);
    }
    lie_for(&mut room, LONG_WAIT);
    assert!(room.view(0).waiting.is_some_and(|offer| offer.can_go_on && offer.counts));
    room.intend(0, Intent::GoOn);
    room.play_on();
    assert!(honest.iter().all(|&node| room.report(node).counts));
}

#[test]
fn members_that_each_vote_against_another_of_the_silent_do_not_stall_the_table() {
    let honest = [0, 1];
    let cheats_and_whom = [(2, 4), (3, 5)];
    let mut room = waiting_for(6, 4);
    for (_, silent) in cheats_and_whom {
        room.crash(silent);
    }
    room.go_on(&honest);
    for (cheat, silent) in cheats_and_whom {
        let round = room.cursor(cheat).round();
        for node in honest {
            room.say(cheat, node, Claim::Vote { round, member: silent as MemberId, stay: 0 });
        }
    }
    room.wait(LONG_WAIT);
    for node in honest {
        // Without one of the two as well, too few are left. So the way on is a side game.
        assert!(room.view(node).waiting.is_some_and(|offer| offer.can_go_on && !offer.counts));
    }
}

#[test]
fn a_majority_waits_for_the_last_player_to_agree_and_does_not_call_it_silent() {
    let mut room = waiting_for(5, 4);
    room.crash(4);
    room.go_on(&[0, 1, 2]);
    room.wait(GRACE + 1);
    assert_eq!(room.table(0).awaited().overdue, Members::one(4));
    room.intend(3, Intent::GoOn);
    assert_eq!(room.cursor(0).absent(), Members::one(4));
}

#[test]
fn six_members_and_a_board_go_on_without_two_and_their_rolls_fit_the_limits() {
    let mut room = Room::new(Setting { seatless: 1, ..Setting::new(MAX_SEATS + 1, 50) });
    room.play_until(|room| room.cursor(1).rolls() >= 3);
    let entries = room.log(1).since(0);
    let largest = entries.iter().map(|entry| codec::encode(entry).len()).max().unwrap();
    assert!(largest * PAGE_ENTRIES < MESSAGE_BYTES * 2 / 3, "{largest}");
    // The acts and frames that go with a roll are together smaller than it is.
    assert!(2 * largest as u64 * u64::from(MAX_ROLLS) < RECORD_BYTES, "{largest}");

    room.crash(5);
    room.crash(6);
    room.play_on();
    room.go_on(&[1, 2, 3, 4]);
    room.play_on();
    assert_eq!(room.cursor(1).absent(), Members::from_iter([0, 5, 6]));
    assert!((0..5).all(|node| room.report(node).counts));
}
