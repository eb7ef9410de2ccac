//! Exact stories of goodbyes, returns and results.

use std::time::Duration;

use super::cabal::play_alone;
use super::fork;
use super::scripted::{GRACE, PATIENCE, ScriptedTable};
use super::stories::hog;
use super::witness::rolls;
use crate::base::limits::{FREE_RETURNS, QUIET};
use crate::base::planted::{ACTIVE, Bug};
use crate::bot::Level;
use crate::game::{Choice, Game, Rules};
use crate::protocol::log::{
    Absent, Cause, Claim, Item, Journal, Members, Next, Origin, Owner, Parting, Place, Statement,
    TablePolicy, Trust,
};
use crate::protocol::table::{Gossip, Return, Table};
use crate::session::Report;
use crate::store::Reading;

const MAX_ROLLS: u32 = 600;

pub fn table(absent: Absent, rules: Rules, members: u8) -> ScriptedTable {
    let policy = Some(TablePolicy::new(absent, None, GRACE));
    ScriptedTable::with(rules, members, 0, MAX_ROLLS, |terms| terms.policy = policy)
}

/// Three members, of whom `.1` is on turn and `.2` and `.3` are not.
fn three(goal: u16) -> (ScriptedTable, usize, usize, usize) {
    let script = table(Absent::StandIn, hog(goal), 3);
    let roller = script.asked().unwrap();
    (script, roller, (roller + 1) % 3, (roller + 2) % 3)
}

fn report(script: &ScriptedTable, node: usize) -> Report {
    let reading = Reading::new(&script.record(node)).unwrap();
    assert_eq!(reading.fault, None);
    Report::new(&reading.journal)
}

/// A member says goodbye while a roll waits for its link, and is back four rolls later.
pub fn a_goodbye_and_a_return() -> (ScriptedTable, usize) {
    let (mut script, _, leaver, third) = three(30);
    script.unplugged = vec![leaver];
    script.choose(Choice::Roll);
    script.unplugged.clear();
    script.part(leaver, Parting::PlayOn);
    script.play_until(|script| script.tables[third].cursor().rolls() >= 5);
    script.resume(leaver);
    script.wait(QUIET);
    let node = script.asked().unwrap();
    let choice = script.tables[node].cursor().state.choices()[0];
    script.tables[node].stand_in(choice).unwrap();
    script.settle();
    script.play_until(|_| false);
    (script, third)
}

/// Of three members, `.2` completes a roll that `.1` and `.3` never get, and stays unplugged.
fn a_roll_that_one_holds() -> (ScriptedTable, usize, usize, usize) {
    let (mut script, roller, absent, third) = three(30);
    script.unplugged = vec![absent];
    script.sent.clear();
    script.choose(Choice::Roll);
    for (from, gossip) in std::mem::take(&mut script.sent) {
        script.tables[absent].receive(script.genesis.key(from as u8), gossip, script.now);
    }
    script.settle();
    assert_eq!([absent, roller].map(|node| script.tables[node].cursor().rolls()), [1, 0]);
    (script, roller, absent, third)
}

/// A member completes a roll that the others never get, is cut, and follows their game back.
pub fn a_roll_undone_by_a_cut() -> (ScriptedTable, usize) {
    let (mut script, _, absent, _) = a_roll_that_one_holds();
    script.go_on();
    let record = script.record(absent);
    script.resume(absent);
    script.wait(QUIET);
    assert_eq!(script.tables[absent].returning(), Some(Return::Held));
    assert!(script.record(absent) == record, "nothing is undone before the player has answered");
    script.tables[absent].take_seat();
    script.wait(2 * QUIET);
    script.play_until(|_| false);
    (script, absent)
}

/// At a forfeit table, a member leaves for good.
pub fn a_forfeit() -> (ScriptedTable, usize) {
    let mut script = table(Absent::Forfeit, hog(20), 3);
    script.play_until(|script| script.tables[0].cursor().rolls() >= 2);
    script.part(0, Parting::ForGood);
    script.play_until(|_| false);
    (script, 1)
}

/// One of three resigns, and its node deals on.
pub fn a_resignation() -> (ScriptedTable, usize) {
    let (mut script, ..) = three(20);
    script.play_until(|script| script.tables[0].cursor().rolls() >= 2);
    script.tables[2].resign(vec![2]);
    script.settle();
    script.play_until(|_| false);
    (script, 2)
}

/// One of two closes, and asks the other to wait. After a while the other goes on.
pub fn a_pause_at_a_table_of_two() -> (ScriptedTable, usize) {
    let mut script = table(Absent::StandIn, hog(30), 2);
    script.play_until(|script| script.tables[0].cursor().rolls() >= 2);
    script.part(1, Parting::Wait);
    script.play_until(|_| false);
    script.wait(GRACE / 2);
    assert_eq!(script.tables[0].cursor().absent(), Members::NONE);
    script.go_on();
    script.play_until(|_| false);
    (script, 0)
}

/// One of two is gone from the winning choice on, and never signs the End.
pub fn an_end_that_half_sign() -> (ScriptedTable, usize) {
    let ludo = Rules::parse(Game::Ludo, Some("quick"), &["tokens=1"]).unwrap();
    let mut script = table(Absent::StandIn, ludo, 2);
    let (winner, choice) = play_to_the_winning_move(&mut script);
    script.unplugged = vec![1 - winner];
    script.choose(choice);
    script.wait(2 * QUIET);
    (script, winner)
}

/// Member 0 holds no seat.
pub fn a_board() -> (ScriptedTable, usize) {
    let mut script =
        ScriptedTable::with(hog(20), 3, 0, MAX_ROLLS, |terms| _ = terms.players.remove(0));
    script.play_until(|_| false);
    (script, 0)
}

/// Two of three are gone, and member 0 finishes with bots in their seats.
pub fn a_side_game() -> (ScriptedTable, usize) {
    let (mut game, ..) = three(30);
    game.play_until(|game| game.tables[0].cursor().rolls() >= 4);
    // A real one has a fresh chain. The vectors keep to one seed for each member.
    let mut script = ScriptedTable::with(hog(30), 1, 2, MAX_ROLLS, |terms| {
        terms.origin = Some(Origin::of(game.tables[0].log()));
        assert_eq!(terms.players[1].owner, Owner::Bot(Level::Normal));
    });
    script.play_until(|_| false);
    (script, 0)
}

/// A cheat signs a goodbye, deals on, and hands it out three rolls later.
fn an_old_goodbye() -> (ScriptedTable, usize) {
    let (mut script, _, cheat, third) = three(30);
    let me = script.secrets[cheat].clone();
    let log = script.tables[cheat].log();
    let claim = fork::goodbye(log, log.cursor().round(), &me, Parting::PlayOn).unwrap();
    let notice = Cause::Notice(script.genesis.sign(me.member, &me.identity, claim));
    script.play_until(|script| script.tables[0].cursor().rolls() == 3);
    script.tables[third].receive(me.identity.key(), Gossip::Cause(notice), script.now);
    script.wait(QUIET);
    script.play_until(|_| false);
    (script, third)
}

fn play_to_the_winning_move(script: &mut ScriptedTable) -> (usize, Choice) {
    script.play_until(|script| {
        let mut state = script.tables[0].cursor().state;
        state.play(state.choices()[0]).is_ok() && state.is_over()
    });
    (script.asked().unwrap(), script.tables[0].cursor().state.choices()[0])
}

#[test]
fn a_goodbye_needs_no_vote_and_leaves_the_waiting_roll_as_it_was() {
    let (mut undisturbed, roller, ..) = three(30);
    undisturbed.choose(Choice::Roll);
    let (script, node) = a_goodbye_and_a_return();
    let log = script.tables[node].log();
    let expected = undisturbed.tables[roller].log();
    assert_eq!(rolls(log)[&1], rolls(expected)[&1]);
    assert_eq!(log.links_of(3), expected.links_of(2));
    assert!(script.tables.iter().all(|table| table.cursor().head == log.cursor().head));

    let Report { counts, notes, .. } = report(&script, node);
    assert!(counts);
    for words in ["said goodbye after 0 rolls", "came back after", "A stand-in chose for"] {
        assert!(notes.iter().any(|note| note.contains(words)), "{words}: {notes:?}");
    }
}

#[test]
fn one_whose_roll_was_thrown_afresh_is_asked_before_taking_the_seat_again() {
    let (script, absent) = a_roll_undone_by_a_cut();
    assert!(script.tables.iter().all(|table| table.cursor().is_finished()));
    assert_eq!(script.tables[absent].cursor().head, script.tables[(absent + 1) % 3].cursor().head);
    let report = report(&script, absent);
    assert!(report.counts && report.notes[0].ends_with("was thrown afresh."), "{:?}", report.notes);
}

#[test]
fn a_returner_whose_roll_must_wait_for_a_dead_dealers_promise_is_not_called_silent() {
    let (mut script, stayer, returner, dead) = a_roll_that_one_holds();
    script.wait(GRACE + GRACE / 2);
    // The two cut the returner, but one of them dies before its seal is out.
    script.unplugged = vec![0, 1, 2];
    script.sent.clear();
    assert!(script.tables[stayer].go_on() && script.tables[dead].go_on());
    script.settle();
    let is_seal = |statement: &Statement| matches!(statement.claim, Claim::Seal { .. });
    while script.tables[stayer].cursor().next != Next::Seal {
        let (from, gossip) = script.sent.remove(0);
        if from != returner
            && !matches!(&gossip, Gossip::Statements(all) if all.iter().any(is_seal))
        {
            let to = if from == dead { stayer } else { dead };
            script.tables[to].receive(script.genesis.key(from as u8), gossip, script.now);
            script.settle();
        }
    }
    script.unplugged = vec![dead];
    script.resume(returner);
    script.wait(2 * GRACE);
    assert_eq!(script.tables[stayer].awaited().silent, Members::one(dead as u8));

    script.go_on();
    script.wait(QUIET);
    script.play_until(|_| false);
    assert!(report(&script, stayer).counts);
    assert_eq!(script.tables[stayer].cursor().head, script.tables[returner].cursor().head);
}

#[test]
fn no_way_of_stopping_keeps_a_result_from_counting() {
    for story in [a_forfeit, a_resignation, a_pause_at_a_table_of_two, an_end_that_half_sign] {
        let (script, node) = story();
        let report = report(&script, node);
        assert!(report.counts && report.winner.is_some(), "{report:?}");
    }
}

#[test]
fn the_board_follows_the_game_and_never_deals() {
    let (script, board) = a_board();
    let log = script.tables[board].log();
    assert!(log.counts());
    assert_eq!(log.end_signers(), Members::one(1) | Members::one(2));
    assert!(log.links_of(2).iter().map(|share| share.member).eq([1, 2]));
}

#[test]
fn a_side_game_goes_on_from_the_position_and_does_not_count() {
    let (script, node) = a_side_game();
    let report = report(&script, node);
    assert!(report.finished && report.side_game && !report.counts);
    assert_eq!(script.tables[node].log().cursor_at(0).unwrap().rolls(), 4);
}

#[test]
fn when_everyone_has_said_goodbye_the_table_waits_for_them_all() {
    let (mut script, ..) = three(30);
    script.unplugged = vec![0, 1, 2];
    for table in &mut script.tables {
        table.part(Parting::PlayOn);
    }
    script.settle();
    // Member 0 learns of every goodbye, as the other two might have.
    let mut goodbyes = script.sent.clone();
    goodbyes.retain(|(_, gossip)| matches!(gossip, Gossip::Cause(_)));
    script.resume(0);
    let round = script.tables[0].cursor().round();
    for (from, goodbye) in goodbyes {
        script.tables[0].receive(script.genesis.key(from as u8), goodbye, script.now);
    }
    script.go_on();
    assert_eq!(script.tables[0].cursor().round(), round);

    script.resume(2);
    script.resume(1);
    script.wait(2 * QUIET);
    script.play_until(|_| false);
    for table in &script.tables {
        assert!(table.log().counts() && table.cursor().absent().is_empty());
    }
}

#[test]
fn one_who_is_cut_again_and_again_must_be_let_back_in() {
    let (mut script, _, flaky, third) = three(500);
    for cuts in 1..=FREE_RETURNS + 1 {
        script.unplugged = vec![flaky];
        script.play_until(|_| false);
        script.go_on();
        script.resume(flaky);
        script.wait(2 * QUIET);
        let is_knocking = cuts > FREE_RETURNS;
        assert_eq!(script.tables[flaky].returning(), is_knocking.then_some(Return::Knocking));
        assert_eq!(script.tables[third].knocking().contains(flaky as u8), is_knocking);
    }
    script.tables[third].welcome();
    script.wait(QUIET);
    for table in &script.tables {
        assert!(table.cursor().absent().is_empty() && table.returning().is_none());
    }
}

#[test]
fn a_returner_does_not_follow_a_game_that_one_member_played_alone() {
    let mut script = table(Absent::StandIn, hog(500), 4);
    script.part(3, Parting::PlayOn);
    let fork = play_alone(&script.tables[0], 3, &script.secrets[0]);
    assert!(fork.log().cursor().rolls() > 4);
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

#[test]
fn an_old_goodbye_changes_nothing() {
    let is_undisturbed = || {
        let (script, third) = an_old_goodbye();
        let log = script.tables[third].log();
        log.counts() && log.since(0).iter().all(|entry| entry.causes.is_empty())
    };
    assert!(is_undisturbed());
    ACTIVE.set(Some(Bug::StaleGoodbyeTaken));
    assert!(!is_undisturbed());
}

#[test]
fn nobody_says_goodbye_when_the_end_is_due() {
    let mut script = table(Absent::Forfeit, hog(20), 2);
    script.play_until(|_| false);
    let entries = script.tables[0].log().since(0);
    let mut journal = Journal::new(script.genesis.clone());
    for entry in &entries[..entries.len() - 1] {
        journal.apply(Item::Entry(entry.clone()), Trust::Entry).unwrap();
    }
    assert_eq!(journal.log().cursor().next, Next::End);
    let stored = || {
        let mut table =
            Table::new(journal.clone(), script.secrets[0].clone(), PATIENCE, script.now);
        table.part(Parting::ForGood);
        table.poll(script.now).store
    };
    assert_eq!(stored(), []);
    ACTIVE.set(Some(Bug::GoodbyeAfterResult));
    assert_ne!(stored(), []);
}

#[test]
fn a_goodbye_that_is_used_before_its_place_covers_nothing() {
    let mut script = table(Absent::Forfeit, hog(500), 2);
    script.play_until(|script| script.tables[0].cursor().rolls() == 20);
    let log = script.tables[1].log().clone();
    script.part(0, Parting::ForGood);
    assert!(report(&script, 1).notes[0].contains("Ann left after"));

    let notice = Reading::new(&script.record(0)).unwrap().journal.leave().unwrap();
    let is_valid_in = |round| {
        let mut fork = fork::ForgedLog::new(&log, round, &script.secrets[1..]);
        fork.change(vec![Cause::Notice(notice)]).unwrap();
        fork.is_valid
    };
    assert_eq!([5, log.cursor().round()].map(is_valid_in), [false, true]);
    ACTIVE.set(Some(Bug::GoodbyeHoldsAnywhere));
    assert!(is_valid_in(5));
}

#[test]
fn a_winning_move_stands_though_its_player_goes_while_another_sleeps() {
    for absent in [Absent::StandIn, Absent::Forfeit] {
        let ludo = Rules::parse(Game::Ludo, Some("quick"), &["tokens=1"]).unwrap();
        let mut script = table(absent, ludo, 3);
        let (mover, choice) = play_to_the_winning_move(&mut script);
        let seat = script.tables[0].cursor().state.turn();
        script.unplugged = vec![(mover + 2) % 3];
        script.choose(choice);
        script.unplugged.push(mover);
        script.go_on();
        let report = report(&script, (mover + 1) % 3);
        assert_eq!((report.winner, report.counts), (Some(seat), true));
    }
}

#[test]
fn a_decision_to_roll_stands_though_someone_else_leaves() {
    let (mut script, ..) = three(500);
    script.play_until(|script| script.tables[0].cursor().state.choices().len() == 2);
    let cheat = script.asked().unwrap();
    let at = *script.tables[0].cursor();
    let [leaver, stayer] = [1, 2].map(|step| (cheat + step) % 3);
    // It asks to roll and sees the links, and its own table is kept from knowing so.
    script.unplugged = vec![cheat];
    script.forge(cheat, stayer, at.act(Choice::Roll));
    script.tables[leaver].part(Parting::ForGood);
    script.settle();
    script.unplugged = vec![leaver, stayer];
    let notice = Reading::new(&script.record(leaver)).unwrap().journal.leave().unwrap();
    let from = script.genesis.key(leaver as u8);
    script.tables[cheat].receive(from, Gossip::Cause(Cause::Notice(notice)), script.now);
    script.settle();
    script.unplugged = vec![leaver];
    script.wait(Duration::from_secs(2));
    assert_eq!(script.tables[stayer].cursor().rolls(), at.rolls() + 1);
}
