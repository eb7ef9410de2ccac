//! The tricks for which a modified node rewrites its own record, and then runs the honest program.

use std::time::Duration;

use super::cabal::Trick;
use super::disk::SimDisk;
use super::fork::{self, ForgedLog};
use super::random::Random;
use super::setup::GRACE;
use super::verdict::Verdict;
use super::world::{SimEvent, Simulation};
use crate::protocol::log::{Cause, Claim, Item, Journal, Log, Parting, Statement, Trust};
use crate::protocol::table::Secrets;
use crate::store::{Reading, Record};

/// Enough false returns to outlast every timer.
const MOST_PLOTS: usize = 20;
/// How many steps a sole dealer takes with a false return before each.
const DEVIOUS_STEPS: usize = 6;

impl Simulation<'_> {
    /// `earlier` is how many plots this node has hatched.
    pub fn plot(&mut self, at: usize, earlier: usize) -> Verdict {
        let trick = self.random.pick(&self.tricks).unwrap();
        let is_hatched = self.hatch(at, trick).is_some();
        if is_hatched {
            self.count(trick.name());
            self.weather.has_struck = true;
        }
        let hatched = earlier + usize::from(is_hatched);
        if hatched < MOST_PLOTS {
            let pause = GRACE / 2 + self.random.millis(1_500);
            self.after(pause, SimEvent::Plot(at, hatched));
        }
        Ok(())
    }

    fn hatch(&mut self, at: usize, trick: Trick) -> Option<()> {
        if !matches!(trick, Trick::Stall | Trick::LaterStay | Trick::SoleDealer) {
            return None;
        }
        let copy = self.shown_copy(at)?;
        let me = copy.secrets.clone()?;
        let journal = Reading::new(&copy.disk.bytes.borrow().cache).ok()?.journal;
        let log = journal.log();
        if log.cursor().order().is_none() || log.cursor().is_finished() {
            return None;
        }
        let cabal = &self.cabals[&log.genesis().id()];
        let forks = match trick {
            Trick::Stall => return self.return_falsely(at, journal, &me),
            Trick::LaterStay => {
                let round = log.cursor().round().saturating_sub(self.random.below(3) as u32);
                let mut fork = ForgedLog::new(log, round.max(1), &cabal.keys());
                fork.change(fork.votes(self.random.below(3) as u32))?;
                fork.play_on();
                vec![fork]
            }
            _ => deal_alone(log, &me, &self.random.pick(&cabal.goodbyes())?, &cabal.goodbyes()),
        };
        let kept = self.random.pick(&forks)?;
        self.note_forks(forks);
        if !kept.is_valid || self.random.percent(50) {
            return Some(());
        }
        let entries: Vec<Item> = kept.log().since(0).iter().cloned().map(Item::Entry).collect();
        let disk = SimDisk::default();
        Record::create(disk.clone(), log.genesis().clone()).ok()?.append(&entries).ok()?;
        self.shown_copy(at)?.disk.bytes.swap(&disk.bytes);
        self.restart(at);
        Some(())
    }

    fn note_forks(&mut self, forks: Vec<ForgedLog>) {
        let genesis = forks[0].log().genesis().clone();
        let entries = forks.iter().flat_map(|fork| fork.log().walk(0));
        let claims = entries.flat_map(|(at, entry)| at.claims(&genesis, &entry.step));
        let oracle = self.oracles.get_mut(&genesis.id()).unwrap();
        oracle.note_cheats_acts(claims.map(|(_, claim)| claim));
        self.cabals.get_mut(&genesis.id()).unwrap().note_forks(forks);
    }

    /// Its record says that it is back, so the honest program promises that and seals it.
    fn return_falsely(&mut self, at: usize, mut journal: Journal, me: &Secrets) -> Option<()> {
        let genesis = journal.log().genesis().clone();
        let stay = journal.promised().of(me.member).stay() + 1;
        let notice = Item::Notice(genesis.sign(me.member, &me.identity, Claim::Back { stay }));
        journal.apply(notice.clone(), Trust::Nothing).ok()?;
        let disk = self.shown_copy(at)?.disk.clone();
        self.restart(at);
        Record::recover(disk, genesis).ok()?.ok()?.record.append(&[notice]).ok()
    }

    fn restart(&mut self, at: usize) {
        self.computers[at].process = None;
        self.computers[at].crash(false, &mut self.random);
        self.after(Duration::ZERO, SimEvent::Launch(at));
    }
}

/// The logs that any one dealer could write, if all the others had said goodbye in some round.
pub fn deal_alone_anywhere(
    log: &Log,
    all: &[Secrets],
    random: &mut Random,
) -> Option<Vec<ForgedLog>> {
    let round = 1 + random.below(log.cursor().round().checked_sub(2)? as usize + 1) as u32;
    let dealers = log.genesis().dealers(log.cursor_at(round)?.attendance);
    let dealers: Vec<&Secrets> = all.iter().filter(|one| dealers.contains(one.member)).collect();
    let me = random.pick(&dealers)?;
    let parting = random.one_of([Parting::PlayOn, Parting::ForGood]);
    let goodbye_of = |other: &&Secrets| {
        let claim = fork::goodbye(log, round, other, parting)?;
        Some(log.genesis().sign(other.member, &other.identity, claim))
    };
    let others = dealers.iter().filter(|other| other.member != me.member);
    let goodbyes: Vec<Statement> = others.map(goodbye_of).collect::<Option<_>>()?;
    Some(deal_alone(log, me, goodbyes.first()?, &goodbyes))
}

/// The logs that one dealer can write from the others' goodbyes, of which `first` is one. They differ
/// in where the change is put, and in false returns after it.
fn deal_alone(
    log: &Log,
    me: &Secrets,
    first: &Statement,
    goodbyes: &[Statement],
) -> Vec<ForgedLog> {
    let Claim::Goodbye { at, .. } = first.claim else { return Vec::new() };
    let start =
        |round: u32| ForgedLog::new(log, round.min(log.cursor().round()), std::slice::from_ref(me));
    let here = start(at.mark.round);
    let goodbye_of = |member| {
        let stay = here.log().cursor().attendance.of(member).stay();
        let is_its_own = |goodbye: &&Statement| {
            matches!(goodbye.claim, Claim::Goodbye { stay: said, .. } if said <= stay)
                && goodbye.signer == member
        };
        goodbyes.iter().rfind(is_its_own).copied().map(Cause::Notice)
    };
    let Some(causes) = here.others().iter().map(goodbye_of).collect::<Option<Vec<_>>>() else {
        return Vec::new();
    };
    let mut after_choosing = here.clone();
    after_choosing.step();
    let mut forks = Vec::new();
    for mut plain in [here, after_choosing, start(at.mark.round.saturating_sub(1).max(1))] {
        if plain.change(causes.clone()).is_none() {
            continue;
        }
        let mut devious = plain.clone();
        for _ in 0..DEVIOUS_STEPS {
            devious.return_falsely();
            devious.step();
        }
        plain.play_on();
        forks.extend([plain, devious]);
    }
    forks
}
