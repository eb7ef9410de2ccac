//! Exact stories of version 2: goodbyes, returns, and the holes of version 1.

use std::time::Duration;

use super::cabal::play_alone;
use super::scripted::{GRACE, PATIENCE, Script};
use super::stories::hog;
use crate::game::{Choice, Game, Happening, Rules};
use crate::limits::{FREE_RETURNS, QUIET};
use crate::log::{Absent, Cause, Claim, Customs, Item, Journal, Members, Next, Place, Trust};
use crate::planted::{ACTIVE, Bug};
use crate::session::Report;
use crate::store::Reading;
use crate::table::{Gossip, Return, Table};

pub fn table(absent: Absent, rules: Rules, members: u8) -> Script {
    Script::with_customs(Some(Customs::new(absent, None, GRACE)), rules, members, 0, 600)
}

/// Three members, of whom `.1` is on turn and `.2` and `.3` are not.
fn three(goal: u16) -> (Script, usize, usize, usize) {
    let script = table(Absent::StandIn, hog(goal), 3);
    let roller = script.asked().unwrap();
    (script, roller, (roller + 1) % 3, (roller + 2) % 3)
}

fn dice(table: &Table) -> Vec<Vec<u8>> {
    let rolled =
        |it| if let Happening::Rolled { dice, .. } = it { Some(dice.to_vec()) } else { None };
    table.log().moments().into_iter().filter_map(|it| rolled(it.happening)).collect()
}

fn report(script: &Script, node: usize) -> Report {
    let reading = Reading::new(&script.record(node)).unwrap();
    assert_eq!(reading.fault, None);
    Report::new(&reading.journal)
}

pub fn goodbye(script: &mut Script, node: usize) {
    script.tables[node].say_goodbye();
    script.settle();
    script.unplugged.push(node);
}

/// Everyone in reach waits out the grace time, and goes on.
pub fn vote(script: &mut Script) {
    script.wait(GRACE + GRACE / 2);
    for node in (0..script.tables.len()).filter(|it| !script.unplugged.contains(it)) {
        script.tables[node].go_on();
    }
    script.settle();
}

/// A member says goodbye while a roll waits for its link, and is back four rolls later.
pub fn a_goodbye_and_a_return() -> (Script, usize) {
    let (mut script, _, leaver, third) = three(30);
    script.unplugged = vec![leaver];
    script.choose(Choice::Roll);
    script.unplugged.clear();
    goodbye(&mut script, leaver);
    script.play_until(|it| it.tables[third].cursor().rolls() >= 5);
    script.resume(leaver);
    let (node, choice) =
        (script.asked().unwrap(), script.tables[third].cursor().state.choices()[0]);
    script.tables[node].stand_in(choice).unwrap();
    script.settle();
    script.play_until(|_| false);
    (script, third)
}

/// A member completes a roll that the others never get, is cut, and follows their game back.
pub fn a_roll_undone_by_a_cut() -> (Script, usize) {
    let (mut script, roller, absent, _) = three(30);
    script.unplugged = vec![absent];
    script.sent.clear();
    script.choose(Choice::Roll);
    for (from, gossip) in std::mem::take(&mut script.sent) {
        script.tables[absent].receive(script.genesis.key(from as u8), gossip, script.now);
    }
    script.settle();
    assert_eq!([absent, roller].map(|it| script.tables[it].cursor().rolls()), [1, 0]);
    vote(&mut script);
    script.resume(absent);
    assert_eq!(script.tables[absent].returning(), Some(Return::Held));
    script.tables[absent].take_seat();
    script.settle();
    script.play_until(|_| false);
    (script, absent)
}

/// At a forfeit table, a member leaves for good.
pub fn a_forfeit() -> (Script, usize) {
    let mut script = table(Absent::Forfeit, hog(20), 3);
    script.play_until(|it| it.tables[0].cursor().rolls() >= 2);
    script.tables[0].leave();
    script.settle();
    script.play_until(|_| false);
    (script, 1)
}

#[test]
fn a_goodbye_needs_no_vote_and_leaves_the_waiting_roll_as_it_was() {
    let (mut undisturbed, roller, ..) = three(30);
    undisturbed.choose(Choice::Roll);
    let (script, node) = a_goodbye_and_a_return();
    assert_eq!(dice(&script.tables[node])[0], dice(&undisturbed.tables[roller])[0]);
    assert_eq!(script.tables[node].log().links_of(3), undisturbed.tables[roller].log().links_of(2));
    assert_eq!(script.now, undisturbed.now);
    assert!(script.tables.iter().all(|it| it.cursor().head == script.tables[node].cursor().head));

    let report = report(&script, node);
    assert!(report.finished && !report.claim);
    for words in
        ["said goodbye after 0 rolls", "came back after", "A stand-in chose for", "Rolls 2 to "]
    {
        assert!(report.notes.iter().any(|it| it.contains(words)), "{words}: {:?}", report.notes);
    }
}

#[test]
fn one_whose_roll_was_thrown_afresh_is_asked_before_taking_the_seat_again() {
    let (script, absent) = a_roll_undone_by_a_cut();
    assert!(script.tables.iter().all(|it| it.cursor().is_finished()));
    assert_eq!(
        script.tables[absent].log().since(0),
        script.tables[(absent + 1) % 3].log().since(0)
    );
    let report = report(&script, absent);
    assert!(!report.claim && report.notes[0].ends_with("was thrown afresh."), "{:?}", report.notes);
}

fn everyone_goes_and_one_comes_back() -> (Script, u32) {
    let (mut script, ..) = three(30);
    script.unplugged = vec![0, 1, 2];
    for table in &mut script.tables {
        table.say_goodbye();
    }
    script.settle();
    // Member 0 learns of every goodbye, as the other two might have.
    let goodbyes = script
        .sent
        .iter()
        .filter(|it| matches!(it.1, Gossip::Cause(_)))
        .cloned()
        .collect::<Vec<_>>();
    script.unplugged = vec![1, 2];
    script.resume(0);
    let round = script.tables[0].cursor().round();
    let page = Gossip::Page { round: 0, entries: script.tables[1].log().since(0).to_vec() };
    script.tables[0].receive(script.genesis.key(1), page, script.now);
    script.wait(2 * QUIET);
    for (from, goodbye) in goodbyes {
        script.tables[0].receive(script.genesis.key(from as u8), goodbye, script.now);
    }
    script.wait(2 * QUIET);
    let played = script.tables[0].cursor().round() - round;
    (script, played)
}

#[test]
fn when_everyone_has_said_goodbye_the_table_waits_for_them_all() {
    let (mut script, played) = everyone_goes_and_one_comes_back();
    assert_eq!(played, 0);
    script.resume(2);
    script.resume(1);
    script.wait(2 * QUIET);
    script.play_until(|_| false);
    assert!(
        script.tables.iter().all(|it| it.cursor().is_finished() && it.cursor().absent().is_empty())
    );

    ACTIVE.set(Some(Bug::ReturnsWithoutTheLastDealer));
    assert_ne!(everyone_goes_and_one_comes_back().1, 0);
}

#[test]
fn a_last_dealer_that_goes_in_the_middle_of_a_return_comes_back_to_the_same_game() {
    let mut script = table(Absent::StandIn, hog(500), 2);
    goodbye(&mut script, 1);
    script.resume(1);
    let round = script.tables[0].cursor().round();
    // The dealer had signed the seal of that return, and said goodbye before it saw the other's.
    let (entries, mut journal) =
        (script.tables[0].log().since(0), Journal::new(script.genesis.clone()));
    for entry in &entries[..entries.len() - 1] {
        journal.apply(Item::Entry(entry.clone()), Trust::Entry).unwrap();
    }
    let mut dealer = Table::new(journal, script.secrets[0].clone(), PATIENCE, script.now);
    assert_eq!(dealer.cursor().next, Next::Seal);
    dealer.say_goodbye();
    dealer.take_seat();
    dealer.poll(script.now + GRACE);
    assert_eq!((dealer.cursor().round(), dealer.others()), (round - 1, Members::one(1)));
}

#[test]
fn one_who_is_cut_again_and_again_must_be_let_back_in() {
    let (mut script, _, flaky, third) = three(500);
    for cuts in 1..=FREE_RETURNS + 1 {
        script.unplugged = vec![flaky];
        script.play_until(|_| false);
        vote(&mut script);
        script.resume(flaky);
        script.wait(QUIET);
        let is_knocking = cuts > FREE_RETURNS;
        assert_eq!(script.tables[flaky].returning(), is_knocking.then_some(Return::Knocking));
        assert_eq!(script.tables[third].knocking().contains(flaky as u8), is_knocking);
    }
    script.tables[third].welcome();
    script.wait(QUIET);
    assert!(
        script.tables.iter().all(|it| it.cursor().absent().is_empty() && it.returning().is_none())
    );
}

#[test]
fn a_returner_does_not_follow_a_game_that_one_member_played_alone() {
    let mut script = table(Absent::StandIn, hog(500), 4);
    goodbye(&mut script, 3);
    let fork = play_alone(script.tables[0].log(), 3, &script.secrets[0]);
    script.unplugged = vec![0, 1, 2];
    script.resume(3);
    let page = Gossip::Page { round: 0, entries: fork.log().since(0).to_vec() };
    script.tables[3].receive(script.genesis.key(0), page, script.now);
    script.settle();
    script.unplugged.clear();
    script.wait(2 * QUIET);
    assert_eq!(script.tables[3].cursor().attendance.of(3), Place::Dealing(1));
    assert_eq!(script.tables[3].cursor().head, script.tables[1].cursor().head);
}

pub fn an_old_goodbye() -> (Script, usize) {
    let (mut script, _, cheat, third) = three(30);
    let (at, terms) = (script.tables[cheat].log().anchor(), script.genesis.terms());
    let me = script.secrets[cheat].clone();
    let link = me.chain.link(terms.link_index(at.round + 1, 0)).unwrap();
    let notice = script.genesis.sign(me.member, &me.identity, Claim::Away { stay: 0, at, link });
    script.play_until(|it| it.tables[0].cursor().rolls() == 3);
    script.unplugged = vec![cheat];
    script.tables[third].receive(
        me.identity.key(),
        Gossip::Cause(Cause::Notice(notice)),
        script.now,
    );
    script.settle();
    script.play_until(|_| false);
    (script, third)
}

#[test]
fn an_old_goodbye_is_proof_of_cheating() {
    let (script, third) = an_old_goodbye();
    assert_eq!(script.tables[third].cursor().attendance.out(), Members::one((third as u8 + 2) % 3));
    assert!(report(&script, third).notes[0].contains("cheated"));
}

#[test]
fn nobody_signs_a_leave_notice_when_the_end_is_due() {
    for script in [Script::new(hog(20), 2, 0, 1000), table(Absent::Forfeit, hog(20), 2)] {
        let mut script = script;
        script.play_until(|_| false);
        let (entries, mut journal) =
            (script.tables[0].log().since(0), Journal::new(script.genesis.clone()));
        for entry in &entries[..entries.len() - 1] {
            journal.apply(Item::Entry(entry.clone()), Trust::Entry).unwrap();
        }
        let mut table = Table::new(journal, script.secrets[0].clone(), PATIENCE, script.now);
        assert_eq!(table.cursor().next, Next::End);
        table.leave();
        assert!(!table.has_left());
    }
}

#[test]
fn a_leave_notice_that_is_used_before_its_place_shows_as_silence() {
    let mut script = table(Absent::Forfeit, hog(500), 2);
    script.play_until(|it| it.tables[0].cursor().rolls() == 3);
    let early = Reading::new(&script.record(1)).unwrap().journal;
    script.play_until(|it| it.tables[0].cursor().rolls() == 20);
    script.tables[0].leave();
    script.settle();
    assert!(report(&script, 1).notes[0].contains("Ann left after"));

    let (_, notice) =
        script.sent.iter().find(|it| matches!(it.1, Gossip::Cause(_))).unwrap().clone();
    let mut forged = early.clone();
    let mut forger = Table::new(early, script.secrets[1].clone(), PATIENCE, script.now);
    forger.receive(script.genesis.key(0), notice, script.now);
    for item in forger.poll(script.now).store {
        forged.apply(item, Trust::Nothing).unwrap();
    }
    let report = Report::new(&forged);
    assert!(report.finished && report.claim);
    assert!(report.notes[0].contains("went on without Ann, for silence"), "{:?}", report.notes);
}

#[test]
fn a_winning_move_stands_though_its_player_goes_while_another_sleeps() {
    for absent in [Absent::StandIn, Absent::Forfeit] {
        let mut script =
            table(absent, Rules::parse(Game::Ludo, Some("quick"), &["tokens=1"]).unwrap(), 3);
        script.play_until(|it| {
            let mut state = it.tables[0].cursor().state;
            state.play(state.choices()[0]).is_ok() && state.is_over()
        });
        let (mover, state) = (script.asked().unwrap(), script.tables[0].cursor().state);
        script.unplugged = vec![(mover + 2) % 3];
        script.choose(state.choices()[0]);
        script.unplugged.push(mover);
        for _ in 0..8 {
            vote(&mut script);
        }
        assert_eq!(report(&script, (mover + 1) % 3).winner, Some(state.turn()));
    }
}

#[test]
fn a_decision_to_roll_stands_though_someone_else_leaves() {
    let (mut script, ..) = three(500);
    script.play_until(|it| it.tables[0].cursor().state.choices().len() == 2);
    let (cheat, at) = (script.asked().unwrap(), *script.tables[0].cursor());
    let [leaver, stayer] = [1, 2].map(|step| (cheat + step) % 3);
    // It asks to roll and sees the links, and its own table is kept from knowing so.
    script.unplugged = vec![cheat];
    script.forge(cheat, stayer, at.act(Choice::Roll));
    script.unplugged.clear();
    script.tables[leaver].leave();
    script.settle();
    script.wait(Duration::from_secs(2));
    assert_eq!(script.tables[stayer].cursor().rolls(), at.rolls() + 1);
}
