//! Checks what every computer's records and standings say when the evening is over.

use std::collections::BTreeMap;

use super::fork::ForgedLog;
use super::plots::deal_alone_anywhere;
use super::search::proofs;
use super::verdict::{Verdict, require};
use super::witness::{SeenEnd, rolls};
use super::world::Simulation;
use crate::game::{Happening, Position};
use crate::protocol::dice::Hash;
use crate::protocol::log::{Journal, Log, Members, Origin};
use crate::session::Report;
use crate::view::{self, Scorecard};

impl Simulation<'_> {
    pub fn judge_records(&mut self) -> Verdict {
        let mut games = BTreeMap::<Hash, Vec<Journal>>::new();
        for at in (0..self.computers.len()).filter(|&at| !self.computers[at].is_rotten) {
            for copy in self.computers[at].games.iter().filter(|copy| !copy.disk.may_be_torn()) {
                let journal = self.read_back(at, copy)?;
                if self.computers[at].is_honest {
                    self.judge_standings(at, &journal)?;
                }
                games.entry(copy.genesis.id()).or_default().push(journal);
            }
        }
        for (id, cabal) in &self.cabals {
            judge_choice_of_dice(cabal.forks())?;
            let valid = cabal.forks().iter().flatten().filter(|fork| fork.is_valid);
            games.entry(*id).or_default().extend(valid.map(|fork| fork.journal.clone()));
        }
        for (id, journals) in games.iter().filter(|(_, journals)| !journals.is_empty()) {
            let Some(oracle) = self.oracles.get(id) else { continue };
            let honest = oracle.honest();
            for journal in journals {
                judge_report(journal, honest)?;
            }
            if self.random.percent(10) {
                let keys = self.cabals[id].all_keys();
                let forks = deal_alone_anywhere(journals[0].log(), keys, &mut self.random);
                judge_choice_of_dice(forks.as_slice())?;
            }
            if judge_one_result(journals, honest)? {
                self.count("games with two results, and a proof");
            }
        }
        Ok(())
    }

    /// G12 and G14: the standings have the result that the player was shown, and every result.
    fn judge_standings(&self, at: usize, journal: &Journal) -> Verdict {
        let log = journal.log();
        let cursor = log.cursor();
        let is_side_game = log.genesis().terms().is_side_game();
        // Only a finished game is reviewed, which takes a while.
        let counts =
            cursor.is_finished() && Scorecard::new(log, &[], false).ending == view::Ending::Counts;
        require!(OneGame, !(counts && is_side_game), "{at} counts a side game");
        require!(
            NoWayOut,
            counts || is_side_game || !cursor.is_finished(),
            "{at} has finished a game that does not count"
        );
        let seen = self.witnesses[at].games.get(&log.genesis().id());
        if let Some(shown) = seen.and_then(|seen| seen.ending.as_ref()) {
            let report = Report::new(journal);
            let stored =
                SeenEnd { winner: report.winner, counts: report.counts, head: report.head };
            require!(Agreed, *shown == stored, "{at} was shown {shown:?}, and holds {stored:?}");
        }
        Ok(())
    }
}

/// What a game came to. Two logs may seal different changes after it.
#[derive(PartialEq)]
struct GameResult {
    rolls: u32,
    position: Position,
}

impl GameResult {
    fn of(log: &Log) -> Self {
        Self { rolls: log.cursor().rolls(), position: log.cursor().state.position() }
    }
}

/// G12. Returns whether there were two results.
fn judge_one_result(journals: &[Journal], honest: Members) -> Verdict<bool> {
    let mut results: Vec<&Log> = Vec::new();
    for log in journals.iter().map(Journal::log).filter(|log| log.counts()) {
        if results.iter().any(|other| other.cursor().head == log.cursor().head) {
            continue;
        }
        for other in results.iter().filter(|other| GameResult::of(other) != GameResult::of(log)) {
            let exposed = exposed_by([log, other]);
            require!(OneGame, !exposed.is_empty(), "two results count, and prove nothing");
            require!(OneGame, (exposed & honest).is_empty(), "two results accuse {exposed:?}");
        }
        results.push(log);
    }
    Ok(results.iter().any(|log| GameResult::of(log) != GameResult::of(results[0])))
}

/// The members whom two logs prove to have cheated.
fn exposed_by(logs: [&Log; 2]) -> Members {
    proofs::proved_cheats(logs[0], logs[1]) | dropped_cheats(logs[0]) | dropped_cheats(logs[1])
}

fn dropped_cheats(log: &Log) -> Members {
    let causes = log.since(0).iter().flat_map(|entry| &entry.causes);
    let proofs = causes.filter(|cause| cause.is_proof());
    proofs.fold(Members::NONE, |all, proof| all | proof.effect(log.genesis()).out())
}

/// G15: the logs that a sole dealer can write from one place all have the same dice.
fn judge_choice_of_dice(rows: &[Vec<ForgedLog>]) -> Verdict {
    for forks in rows {
        let mut known = BTreeMap::new();
        let valid = forks.iter().filter(|fork| fork.is_valid);
        for (number, dice) in valid.map(ForgedLog::log).flat_map(rolls) {
            let first = *known.entry(number).or_insert(dice);
            require!(NoChosenDice, first == dice, "roll {number} may be {first:?} or {dice:?}");
        }
    }
    Ok(())
}

/// G5 and G11: `verify` accuses no honest member, and leaves out nothing that a reader should know.
fn judge_report(journal: &Journal, honest: Members) -> Verdict {
    let log = journal.log();
    let report = Report::new(journal);
    let genesis = log.genesis();
    let notes = &report.notes;
    let says = |name: &String, words: &str| {
        notes.iter().any(|note| note.contains(name) && note.contains(words))
    };
    let accused = genesis.names_on(honest).into_iter().find(|name| says(name, "cheated"));
    require!(Accountable, accused.is_none(), "verify calls {accused:?} a cheat: {notes:?}");
    if log.cursor().order().is_none() {
        return Ok(());
    }
    // One who has a place already takes nothing from the game by going.
    let cursor = log.cursor();
    let is_placed = |member| {
        let seats = cursor.seats_of(genesis, Members::one(member));
        seats.iter().all(|seat| cursor.state.places().contains(seat))
    };
    let absent = cursor.latest.attendance.absent().filter(|member| !is_placed(member));
    let absent = genesis.names_on(absent);
    let unnamed = absent.into_iter().find(|name| !says(name, " roll") && !says(name, "not signed"));
    require!(Accountable, unnamed.is_none(), "verify omits that {unnamed:?} went: {notes:?}");
    for moment in log.moments() {
        let name = &report.seats[moment.before.turn()];
        let is_told = !moment.stand_in || says(name, "A stand-in chose");
        require!(PlainRecord, is_told, "verify omits a stand-in: {notes:?}");
        if let Happening::Back { seats } = &moment.happening {
            let is_told = says(&report.seats[seats[0]], "came back");
            require!(PlainRecord, is_told, "verify omits a return: {notes:?}");
        }
    }
    let redraws = log.cursor().redraws() > 0;
    let is_told = notes.iter().any(|note| note.contains("afresh"));
    require!(PlainRecord, !redraws || is_told, "verify omits a roll thrown afresh: {notes:?}");
    let opening = genesis.terms().origin.as_ref().map_or(0, Origin::rolls);
    let has_dealers = genesis.members().len() > 1 && report.rolls > opening;
    let last = ["were", "was"].map(|verb| format!(" {} {verb} dealt by", report.rolls));
    let is_told = notes.iter().any(|note| last.iter().any(|words| note.contains(words)));
    require!(PlainRecord, !has_dealers || is_told, "verify omits who dealt: {notes:?}");
    Ok(())
}
