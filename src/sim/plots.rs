//! The tricks for which a modified node rewrites its own record, and then runs the honest program.

use std::time::Duration;

use super::cabal::Trick;
use super::disk::SimDisk;
use super::fork::Fork;
use super::setup::GRACE;
use super::verdict::Verdict;
use super::world::{Event, World};
use crate::log::{Cause, Claim, Item, Journal, Log, Members};
use crate::store::{Reading, Record};
use crate::table::Secrets;

/// Enough false returns to outlast every timer.
const MOST_PLOTS: usize = 16;

impl World<'_> {
    pub fn plot(&mut self, at: usize, earlier: usize) -> Verdict {
        let trick = self.chance.pick(&self.tricks).unwrap();
        let is_hatched = self.hatch(at, trick).is_some();
        if is_hatched {
            self.count(trick.name());
            self.weather.has_struck = true;
        }
        if earlier + usize::from(is_hatched) < MOST_PLOTS {
            let pause = GRACE / 2 + self.chance.millis(1_500);
            self.after(pause, Event::Plot(at, earlier + usize::from(is_hatched)));
        }
        Ok(())
    }

    fn hatch(&mut self, at: usize, trick: Trick) -> Option<()> {
        if !matches!(trick, Trick::Stall | Trick::LaterStay | Trick::SoleDealer) {
            return None;
        }
        let copy = self.shown_copy(at)?;
        let me = copy.secrets.clone()?;
        let journal = Reading::new(&copy.disk.platter.borrow().cache).ok()?.journal;
        let (log, cursor) = (journal.log(), journal.log().cursor());
        if cursor.order().is_none() || cursor.is_finished() {
            return None;
        }
        let items = match trick {
            Trick::Stall => false_return(&journal, &me)?,
            Trick::LaterStay => {
                let ahead = self.chance.below(3) as u32;
                self.fork(log, &me, |fork, others| vec![fork.lone_vote(others, ahead)])?
            }
            _ => {
                let goodbyes = self.cabals[&log.genesis().id()].goodbyes();
                self.fork(log, &me, |_, others| {
                    let last = |member| goodbyes.iter().rfind(|notice| notice.signer == member);
                    others.iter().filter_map(last).copied().map(Cause::Notice).collect()
                })?
            }
        };
        self.restart_from(at, &items)
    }

    /// Goes back a little, leaves itself the only dealer, and tries for other dice.
    fn fork(
        &mut self,
        log: &Log,
        me: &Secrets,
        causes: impl Fn(&Fork, Members) -> Vec<Cause>,
    ) -> Option<Vec<Item>> {
        let genesis = log.genesis();
        let round = log.cursor().round().saturating_sub(self.chance.below(3) as u32).max(2);
        let mut plain = Fork::new(log, round, me);
        let others = genesis.dealers(plain.log().cursor().attendance) - Members::one(me.member);
        if !others.is_empty() {
            plain.change(causes(&plain, others))?;
        }
        let mut devious = plain.clone();
        plain.play_on();
        for _ in 0..8 {
            devious.return_falsely();
            devious.step();
            devious.step();
        }
        let kept = self.chance.one_of([&plain, &devious]).journal.clone();
        let acts = kept.log().walk(round).flat_map(|(at, entry)| at.claims(genesis, &entry.step));
        self.oracles.get_mut(&genesis.id())?.note_cheats_acts(acts.map(|(_, claim)| claim));
        self.cabals.get_mut(&genesis.id())?.note_forks(vec![plain.journal, devious.journal]);
        Some(entries(kept.log()))
    }

    fn restart_from(&mut self, at: usize, items: &[Item]) -> Option<()> {
        let copy = self.shown_copy(at)?;
        let disk = SimDisk::default();
        Record::create(disk.clone(), copy.genesis.clone()).ok()?.append(items).ok()?;
        copy.disk.platter.swap(&disk.platter);
        self.computers[at].process = None;
        self.computers[at].crash(false, &mut self.chance);
        self.after(Duration::ZERO, Event::Launch(at));
        Some(())
    }
}

fn entries(log: &Log) -> Vec<Item> {
    log.since(0).iter().cloned().map(Item::Entry).collect()
}

/// Its own record, with a notice that it is back.
fn false_return(journal: &Journal, me: &Secrets) -> Option<Vec<Item>> {
    let log = journal.log();
    let stay = journal.promised().of(me.member).stay() + 1;
    let notice = Item::Notice(log.genesis().sign(me.member, &me.identity, Claim::Back { stay }));
    journal.clone().apply(notice.clone(), crate::log::Trust::Nothing).ok()?;
    Some([entries(log), vec![notice]].concat())
}
