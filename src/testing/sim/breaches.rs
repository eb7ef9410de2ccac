//! Stories in which a modified node, or plain bad luck, tries to dodge, split or forge a result.

use std::time::Duration;

use super::room::{GRACE, Gag, Room, Setting, SoloLog, dice, winner};
use crate::base::limits::FREE_RETURNS;
use crate::game::Choice;
use crate::protocol::dice::{Hash, Link};
use crate::protocol::log::{
    Absent, Act, Acts, Attendance, Cause, Claim, Fault, MemberId, Members, Next, Parting, Place,
};
use crate::protocol::table::{Gossip, Return, Standing};
use crate::session::Message;
use crate::view::{EventKind, Intent};

const YES: Intent = Intent::Back { players: None };

/// A vote against a member in this stay, which only `cheat` has signed.
fn lone_vote(room: &Room, cheat: usize, member: usize, stay: u32) -> Cause {
    let round = room.cursor(cheat).round();
    Cause::Votes(vec![room.sign(cheat, Claim::Vote { round, member: member as MemberId, stay })])
}

/// The cheat goes back to the start of `round`, makes a change that must not be valid, plays the game
/// out alone, and tells every other node all about it.
fn play_alone(room: &mut Room, cheat: usize, round: u32, causes: Vec<Cause>) {
    let mut fork = SoloLog::new(room.log(cheat), round, &room.secrets[cheat]);
    assert_eq!(fork.change(causes.clone()), Err(Fault::Unsound));
    fork.finish();
    room.sessions[cheat] = None;
    for node in (0..room.sessions.len()).filter(|&node| node != cheat) {
        for cause in &causes {
            room.forge(cheat, node, Gossip::Cause(cause.clone()));
        }
        room.forge(cheat, node, fork.page(round));
    }
}

fn has_claim(message: &Message, test: fn(&Claim) -> bool) -> bool {
    match message {
        Message::Gossip(_, Gossip::Statements(all)) => all.iter().any(|word| test(&word.claim)),
        message => matches!(message, Message::Gossip(_, Gossip::Page { .. })),
    }
}

/// Whether each `end` that a player was shown counted.
fn ends(room: &Room, node: usize) -> Vec<bool> {
    let counts = |kind: &EventKind| match *kind {
        EventKind::End { counts, .. } => Some(counts),
        _ => None,
    };
    room.told[node].iter().filter_map(|event| counts(&event.kind)).collect()
}

/// Two have played to a win, and the loser keeps its share of the End back. Gives winner and loser.
fn a_sore_loser() -> (Room, usize, usize) {
    let mut rehearsal = Room::new(Setting::new(2, 30));
    rehearsal.play_on();
    let honest = winner(rehearsal.log(0)).unwrap();
    let cheat = 1 - honest;
    let mut room = Room::new(Setting::new(2, 30));
    let covers = |message: &Message| has_claim(message, |claim| matches!(claim, Claim::End { .. }));
    room.gag = Some(Gag { node: cheat, covers });
    room.play_on();
    // Its last link may have travelled with its End, so it sends that again alone.
    let at = room.cursor(honest);
    if at.next == Next::Roll {
        let index = at.link_index(&room.genesis, cheat as MemberId);
        room.say(cheat, honest, at.reveal(room.secrets[cheat].chain.link(index).unwrap()));
    }
    assert_eq!((room.cursor(honest).next, winner(room.log(honest))), (Next::End, Some(honest)));
    (room, honest, cheat)
}

#[test]
fn a_loser_can_not_cut_the_connected_winner_and_lead_it_to_another_ending() {
    let (mut room, honest, cheat) = a_sore_loser();
    let seen = dice(room.log(honest));
    let vote = lone_vote(&room, cheat, honest, 0);
    let round = room.cursor(honest).round() - 1;
    play_alone(&mut room, cheat, round, vec![vote]);
    room.wait(4);

    assert_eq!(dice(room.log(honest)), seen);
    assert_eq!(winner(room.log(honest)), Some(honest));
    assert!(room.report(honest).counts);
}

#[test]
fn one_cheat_can_not_lead_three_honest_members_into_its_own_game_by_way_of_a_returner() {
    for while_one_returns in [false, true] {
        let mut room = Room::new(Setting::new(4, 50));
        room.play_until(|room| room.cursor(1).rolls() >= 3);
        if while_one_returns {
            room.close(3, Intent::Goodbye);
            room.gag = Gag::all(0);
            room.resume(3);
            room.wait(4);
            assert_eq!(room.table(3).returning(), Some(Return::Sitting));
        }
        let stay = |member| u32::from(member == 3 && while_one_returns);
        let votes = (1..4).map(|member| lone_vote(&room, 0, member, stay(member))).collect();
        let round = room.cursor(1).round();
        play_alone(&mut room, 0, round, votes);
        room.wait(10);
        assert!((1..4).all(|node| room.cursor(node).round() == round));

        room.play_on();
        room.go_on(&[1, 2, 3]);
        room.play_on();
        for node in 1..4 {
            assert_eq!(room.cursor(node).head, room.cursor(1).head);
            assert_eq!(room.cursor(node).absent(), Members::one(0));
            assert!(room.report(node).counts);
        }
    }
}

#[test]
fn a_returner_takes_no_vote_of_one_and_shuts_no_honest_dealer_out() {
    let cheat = 0;
    let victim = 1;
    let returner = 2;
    let mut room = Room::new(Setting::new(3, 50));
    room.play_until(|room| room.cursor(victim).rolls() >= 3);
    room.close(returner, Intent::Goodbye);
    room.gag = Gag::all(cheat);
    room.resume(returner);
    room.wait(4);
    let vote = lone_vote(&room, cheat, victim, room.genesis.terms().last_stay());
    room.forge(cheat, returner, Gossip::Cause(vote.clone()));
    room.forge(returner, cheat, Gossip::Cause(vote));
    room.gag = None;
    room.wait(10);

    assert_eq!(
        room.cursor(returner).latest.attendance,
        Attendance::FULL.with(2, Place::Dealing(1))
    );
    assert_eq!(room.table(victim).standing(), Standing::Dealing);
}

#[test]
fn a_goodbye_does_not_let_the_last_dealer_erase_a_roll_that_was_shown() {
    let honest = 0;
    let cheat = 1;
    let mut room = Room::new(Setting::new(2, 50));
    room.play_until(|room| {
        room.asked() == Some(honest) && dice(room.log(honest)).last() > Some(&3)
    });
    let seen = dice(room.log(honest));
    let round = room.cursor(honest).round() - 1;
    room.gag = Gag::all(cheat);
    room.close(honest, Intent::Goodbye);
    let goodbye = Cause::Notice(room.disks[honest].notice().unwrap());
    room.resume(honest);
    play_alone(&mut room, cheat, round, vec![goodbye]);
    room.wait(4);

    assert_eq!(dice(room.log(honest)), seen);
}

#[test]
fn the_last_dealer_gets_the_same_dice_whatever_it_does_with_a_goodbye() {
    let honest = 0;
    let cheat = 1;
    let mut room = Room::new(Setting::new(2, 100));
    room.play_until(|room| room.asked() == Some(cheat) && room.cursor(cheat).rolls() > 2);
    let before = room.log(cheat).clone();
    room.close(honest, Intent::Goodbye);
    let goodbye = Cause::Notice(room.disks[honest].notice().unwrap());
    let play = |asks_first: bool| {
        let mut fork = SoloLog::new(&before, before.cursor().round(), &room.secrets[cheat]);
        while asks_first
            && fork.log.cursor().next != Next::Roll
            && fork.log.cursor().next != Next::Act(0)
        {
            fork.step();
        }
        assert_eq!(fork.change(vec![goodbye.clone()]), Ok(()));
        fork
    };
    let mut early = play(false);
    let mut late = play(true);
    assert_ne!(early.log.cursor().head, late.log.cursor().head);
    // Nor can it move on to other links by saying that it is back.
    let back = Cause::Notice(room.sign(cheat, Claim::Back { stay: 1 }));
    assert_eq!(play(false).change(vec![back]), Err(Fault::Unsound));

    early.finish();
    late.finish();
    assert_eq!(dice(&early.log), dice(&late.log));
}

#[test]
fn an_empty_first_answer_does_not_skip_the_question_about_a_roll_thrown_afresh() {
    for answers_with_nothing in [false, true] {
        let mut room = Room::new(Setting::new(3, 50));
        room.play_until(|room| room.cursor(0).rolls() >= 2);
        let roller = room.asked().unwrap();
        let [honest, other] = [1, 2].map(|step| (roller + step) % 3);
        room.gag = Gag::all(honest);
        room.choose(roller, Choice::Roll);
        let seen = dice(room.log(honest));
        assert_eq!(seen.len(), dice(room.log(roller)).len() + 1);
        room.crash(honest);
        room.go_on(&[roller, other]);

        room.resume(honest);
        if answers_with_nothing {
            let round = room.cursor(honest).round() - 1;
            room.forge(roller, honest, Gossip::Page { round, entries: Vec::new() });
        }
        room.gag = None;
        room.wait(10);
        assert!(room.view(honest).waiting.unwrap().offers_seat);
        assert_eq!(dice(room.log(honest)), seen);

        room.intend(honest, YES);
        assert_eq!(room.table(honest).standing(), Standing::Dealing);
        assert!(room.report(honest).notes[0].contains("thrown afresh"));
    }
}

#[test]
fn a_laptop_with_no_seat_has_no_hand_in_any_roll() {
    let setting = Setting { absent: Absent::Forfeit, seatless: 1, ..Setting::new(3, 30) };
    let mut rehearsal = Room::new(setting);
    rehearsal.play_on();
    assert_eq!(rehearsal.cursor(0).head, rehearsal.cursor(1).head, "it follows the game");
    for leaves in [true, false] {
        let mut room = Room::new(setting);
        room.play_until(|room| room.cursor(0).rolls() == 2);
        room.gag = Gag::all(0);
        let at = room.log(1).checkpoint();
        let link = Link(Hash([7; 32]));
        if leaves {
            let at = at.checkpoint_name();
            let parting = Parting::ForGood;
            room.give_notice(0, 1, Claim::Goodbye { stay: 0, at, link, parting });
        } else {
            room.say(0, 1, at.reveal(link));
        }
        room.crash(0);
        room.play_on();

        assert_eq!(room.cursor(1).head, rehearsal.cursor(1).head);
        assert!(room.report(1).counts);
    }
}

#[test]
fn false_returns_do_not_put_off_the_offer_to_go_on() {
    let clock = 10;
    let mut room =
        Room::new(Setting { clock: Some(Duration::from_secs(clock)), ..Setting::new(2, 30) });
    let cheat = room.asked().unwrap();
    let honest = 1 - cheat;
    room.sessions[cheat] = None;
    for stay in 1..=2 {
        room.wait(25);
        let at = room.cursor(honest);
        let attendance = at.attendance.with(cheat as MemberId, Place::Dealing(stay));
        let acts = Acts::default();
        room.give_notice(cheat, honest, Claim::Back { stay });
        room.say(cheat, honest, Claim::PromiseWith { attendance, latest: at.latest, acts });
        room.say(cheat, honest, room.cursor(honest).seal());
        assert_eq!(room.cursor(honest).latest.attendance, attendance);
        let is_offered = room.view(honest).waiting.unwrap().can_go_on;
        assert_eq!(is_offered, u64::from(stay) * 25 >= clock + GRACE);
    }
}

#[test]
fn a_loser_can_not_keep_a_loss_out_of_the_standings() {
    let (mut room, honest, cheat) = a_sore_loser();
    room.crash(cheat);
    room.wait(4);
    assert!(room.report(honest).counts && winner(room.log(honest)) == Some(honest));

    // With no modified program: one of four leaves, and the other three play it out.
    let mut room = Room::new(Setting { absent: Absent::Forfeit, ..Setting::new(4, 20) });
    room.play_until(|room| room.cursor(1).rolls() >= 3);
    room.close(0, Intent::Leave);
    room.play_on();
    assert!(room.report(1).counts && room.report(1).notes[0].contains("Ann left"));

    // One of two closes the program, and the other is asked before the game goes on.
    let mut room = Room::new(Setting { absent: Absent::Forfeit, ..Setting::new(2, 20) });
    assert!(room.view(0).closing_concedes);
    room.close(0, Intent::Pause);
    room.crash(1);
    room.resume(1);
    room.play_on();
    room.wait(GRACE + 1);
    assert!(room.view(1).waiting.unwrap().counts && room.cursor(1).absent().is_empty());
    room.intend(1, Intent::GoOn);
    assert!(room.report(1).counts && winner(room.log(1)) == Some(1));
}

#[test]
fn a_game_that_both_finish_together_counts_for_both_though_one_had_begun_a_side_game() {
    let mut room = Room::new(Setting::new(2, 30));
    room.play_until(|room| room.cursor(0).rolls() >= 2);
    room.crash(0);
    room.crash(1);
    room.resume(0);
    room.play_on();
    room.go_on(&[0]);
    assert!(room.view(0).side_game);
    room.resume(1);
    room.wait(4);
    assert!(room.view(0).waiting.unwrap().offers_seat && room.has_told(1, "side game"));
    room.intend(0, YES);
    room.play_on();

    assert_eq!(room.cursor(0).head, room.cursor(1).head);
    assert_eq!((ends(&room, 0), ends(&room, 1)), (vec![true], vec![true]));
}

#[test]
fn two_who_both_go_on_alone_are_told_so_and_the_game_has_one_result() {
    let mut room = Room::new(Setting::new(2, 30));
    room.play_until(|room| room.cursor(0).rolls() >= 2);
    room.is_split = true;
    room.choose(room.asked().unwrap(), Choice::Roll);
    room.wait(GRACE + 1);
    for node in 0..2 {
        assert!(!room.view(node).waiting.unwrap().counts);
        room.intend(node, Intent::GoOn);
    }
    room.play_on();
    room.is_split = false;
    room.wait(4);

    for node in 0..2 {
        assert_eq!(ends(&room, node), [false]);
        assert!(!room.report(node).finished && room.view(node).waiting.unwrap().offers_seat);
        room.intend(node, YES);
    }
    room.play_on();
    assert!(room.report(0).counts && room.report(1).counts);
    assert_eq!(room.cursor(0).head, room.cursor(1).head);
}

#[test]
fn two_of_four_play_one_side_game_together_and_the_games_next_links_stay_secret() {
    let mut room = Room::new(Setting::new(4, 50));
    room.play_until(|room| room.cursor(0).rolls() >= 5);
    room.crash(2);
    room.crash(3);
    room.play_on();
    let position = room.cursor(0).state;
    let head = room.cursor(0).head;
    room.go_on(&[0]);
    room.wait(1);
    assert!(room.view(0).waiting.unwrap().agreed && room.has_told(1, "Ann would finish"));
    room.intend(1, Intent::GoOn);
    room.wait(2);

    let side = room.table(0).genesis().clone();
    assert_eq!(side.id(), room.table(1).genesis().id());
    assert_eq!(room.table(0).log().cursor_at(0).unwrap().state, position);
    let is_fresh = |member: &_| !room.genesis.terms().members.contains(member);
    assert!(side.terms().members.len() == 2 && side.terms().members.iter().all(is_fresh));
    room.play_on();
    assert_eq!((ends(&room, 0), ends(&room, 1)), (vec![false], vec![false]));
    assert_eq!(room.cursor(0).head, head);
}

#[test]
fn two_promises_and_one_restart_do_not_make_two_honest_members_find_each_other_silent() {
    let mut room = Room::new(Setting::new(3, 30));
    let cheat = room.asked().unwrap();
    let [one, other] = [1, 2].map(|step| (cheat + step) % 3);
    room.sessions[cheat] = None;
    let at = room.cursor(one);
    let attendance = at.attendance.with(cheat as MemberId, Place::Dealing(1));
    let signature = room.sign(cheat, at.act(Choice::Roll)).signature;
    let act = Act { choice: Choice::Roll, by_stand_in: false, signature };
    room.give_notice(cheat, one, Claim::Back { stay: 1 });
    for (to, acts) in [(one, vec![act]), (other, vec![])] {
        let acts = Acts::try_from(acts).unwrap();
        room.say(cheat, to, Claim::PromiseWith { attendance, latest: at.latest, acts });
    }
    assert_ne!(room.cursor(one).head, room.cursor(other).head);
    room.crash(one);
    room.resume(one);
    room.wait(2 * GRACE);

    for node in [one, other] {
        assert!(room.table(node).awaited().silent.is_empty());
        assert_eq!(room.cursor(node).latest.attendance.of(cheat as MemberId), Place::Out);
    }
}

#[test]
fn one_who_is_cut_again_and_again_needs_a_welcome_even_if_it_slips_in_before_the_seal() {
    let cheat = 0;
    let slow = 1;
    let quick = 2;
    let mut room = Room::new(Setting::new(3, 500));
    for cuts in 1..=FREE_RETURNS + 3 {
        room.crash(cheat);
        room.play_on();
        // One dealer's seal takes a moment longer to reach the other.
        let covers =
            |message: &Message| has_claim(message, |claim| matches!(claim, Claim::Seal { .. }));
        room.gag = Some(Gag { node: quick, covers });
        let stay = room.cursor(slow).attendance.of(cheat as MemberId).stay() + 1;
        room.go_on(&[slow, quick]);
        room.give_notice(cheat, slow, Claim::Back { stay });
        room.wait(4);
        room.gag = None;
        room.resume(cheat);
        room.wait(2);
        // The cheat's node knows nothing of that notice, so the cut takes it by surprise, and it asks.
        room.intend(cheat, Intent::Back { players: None });
        room.wait(3);

        assert_eq!(room.log(quick).silences(cheat as MemberId), cuts);
        let is_in = room.cursor(quick).latest.attendance.absent().is_empty();
        assert_eq!(is_in, cuts <= FREE_RETURNS, "after {cuts} cuts");
        assert_eq!(room.view(quick).knocking, !is_in);
        room.intend(quick, Intent::LetIn);
        room.wait(2);
        assert_eq!(room.table(cheat).standing(), Standing::Dealing);
    }
}

#[test]
fn one_of_three_resigns_and_deals_on_while_the_others_play() {
    let mut room = Room::new(Setting::new(3, 30));
    room.play_until(|room| room.cursor(0).rolls() >= 2);
    let resigner = (room.asked().unwrap() + 1) % 3;
    room.intend(resigner, Intent::Resign { players: None });
    assert!((0..3).all(|node| room.has_told(node, "resigned")));
    room.play_on();

    assert_eq!(room.log(resigner).end_signers(), room.genesis.members());
    assert!(room.report(resigner).counts && winner(room.log(0)) != Some(resigner));
}

#[test]
fn one_of_three_who_closes_is_recorded_as_having_said_goodbye_and_costs_no_roll() {
    let mut room = Room::new(Setting::new(3, 30));
    let roller = room.asked().unwrap();
    let [closer, other] = [1, 2].map(|step| (roller + step) % 3);
    room.close(closer, Intent::Pause);
    room.choose(roller, Choice::Roll);
    room.go_on(&[roller, other]);

    assert_eq!(room.cursor(other).latest.attendance.of(closer as MemberId), Place::Away(0));
    assert!(room.cursor(other).rolls() > 0 && room.cursor(other).redraws() == 0);
}
