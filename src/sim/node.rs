//! One simulated node: the real table and record, driven as the program drives them.

use std::time::Duration;

use super::disk::SimDisk;
use super::oracle::{Verdict, require};
use super::world::{Event, World};
use crate::game::{DropCause, Happening};
use crate::limits::TICK;
use crate::log::{Key, Members};
use crate::store::Record;
use crate::table::{Gossip, Memory, Output, Patience, Secrets, Table};

const GRACE: Duration = Duration::from_secs(3);

pub struct Node {
    pub key: Key,
    /// A spectator has none.
    pub secrets: Option<Secrets>,
    pub disk: SimDisk,
    pub running: Option<Running>,
    /// Whether it will never run again.
    pub gone: bool,
    /// Whether its record has been damaged beyond a torn write.
    pub rotten: bool,
    pub automatic: bool,
    /// The wake-up that counts. Earlier ones are stale.
    pub wake_at: Option<Duration>,
}

pub struct Running {
    pub table: Table,
    record: Record<SimDisk>,
    /// Output whose write failed.
    pub stalled: Option<Output>,
    /// When the player will have made up their mind.
    decides_at: Option<Duration>,
}

impl World<'_> {
    pub fn deliver(&mut self, from: usize, to: usize, gossip: Gossip) -> Verdict {
        let (key, now) = (self.nodes[from].key, self.now);
        let honest = self.honest_member(to).is_some();
        let Some(running) = self.nodes[to].running.as_mut().filter(|it| it.stalled.is_none())
        else {
            return Ok(());
        };
        let heeds = honest && *running.table.memory() == Memory::Whole && !running.table.has_left();
        let exposed =
            if heeds { self.oracle.exposed_by(&running.table, &gossip) } else { Members::NONE };
        if !honest {
            self.cabal.overhear(&gossip);
        }
        running.table.receive(key, gossip, now);
        self.step(to)?;
        let spared = self.table(to).map_or(Members::NONE, |table| table.stayers() & exposed);
        require!(
            Accountable,
            spared.is_empty(),
            "node {to} saw {spared:?} cheat, and kept no proof"
        );
        Ok(())
    }

    /// The player's part: choosing, and agreeing to go on.
    pub fn decide(&mut self, node: usize) {
        let agrees = self.would_go_on(node);
        let Some(running) = self.nodes[node].running.as_mut().filter(|it| it.stalled.is_none())
        else {
            return;
        };
        if agrees {
            running.table.go_on();
        }
        if running.decides_at.take_if(|at| *at <= self.now).is_some()
            && let Some(choice) = self.chance.pick(&running.table.cursor().state.choices())
        {
            let _ = running.table.choose(choice);
        }
    }

    /// Polls a node, and stores, sends and shows as the real driver does.
    pub fn step(&mut self, node: usize) -> Verdict {
        let Some(running) = &mut self.nodes[node].running else { return Ok(()) };
        let output = running.stalled.take().unwrap_or_else(|| running.table.poll(self.now));
        let writable = running.record.is_whole() || *running.table.memory() == Memory::Whole;
        let mended = !running.record.is_whole() && writable;
        if writable && !output.store.is_empty() && running.record.append(&output.store).is_err() {
            running.stalled = Some(output);
            if self.nodes[node].disk.0.borrow().fatal {
                self.count("crashes in a write");
                return self.crash(node);
            }
            self.count("writes that failed");
            self.wake(node, self.now + TICK);
            return Ok(());
        }
        if !running.table.is_asked() {
            running.decides_at = None;
        } else if running.decides_at.is_none() {
            let ponders = if self.chance.percent(3) { 8_000 } else { 900 };
            running.decides_at = Some(self.now + self.chance.millis(ponders));
        }
        let wake = [running.decides_at, running.table.deadline()].into_iter().flatten().min();
        wake.into_iter().for_each(|at| self.wake(node, at));
        if mended {
            self.count("records mended");
        }
        self.observe(node, &output, writable)?;
        for (keys, gossip) in output.send {
            for key in keys {
                let to = self.nodes.iter().position(|it| it.key == key).unwrap();
                self.send(node, to, gossip.clone());
            }
        }
        Ok(())
    }

    fn wake(&mut self, node: usize, at: Duration) {
        let at = at.max(self.now);
        if self.nodes[node].wake_at.is_none_or(|planned| at < planned) {
            self.nodes[node].wake_at = Some(at);
            self.after(at - self.now, Event::Wake(node));
        }
    }

    fn observe(&mut self, node: usize, output: &Output, stored: bool) -> Verdict {
        output.store.iter().for_each(|item| self.log(|_| format!("node {node} stores {item:?}")));
        if let Some(member) = self.honest_member(node) {
            if stored {
                self.oracle.stored(member, &output.store)?;
            }
            output.send.iter().try_for_each(|(_, gossip)| self.oracle.sent(member, gossip))?;
            let lost = self.table(node).is_some_and(|table| *table.memory() == Memory::Lost);
            require!(
                Durable,
                !lost || self.nodes[node].rotten,
                "node {node} met a statement of its own that it did not know"
            );
        } else if self.nodes[node].secrets.is_some() {
            return Ok(());
        }
        if output.store.windows(2).any(|pair| pair[0].is_checkpoint() && pair[1].name() == "a drop")
        {
            self.count("rounds taken in by a cut");
        }
        for moment in &output.show {
            self.oracle.shown(self.table(node).unwrap(), moment)?;
            match moment.happening {
                Happening::Rolled { .. } => self.count("rolls shown"),
                Happening::Dropped { cause: DropCause::Cheating, .. } => {
                    self.count("drops for cheating")
                }
                Happening::Dropped { cause: DropCause::Silence, .. } => {
                    self.count("drops for silence")
                }
                Happening::Dropped { cause: DropCause::Left, .. } => {
                    self.count("drops after leaving")
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn send(&mut self, from: usize, to: usize, gossip: Gossip) {
        let modified =
            self.nodes[from].running.as_ref().filter(|_| self.cabal.members.contains(from as u8));
        let (messages, trick) = match modified {
            Some(running) => self.cabal.rewrite(&running.table, to as u8, gossip, &mut self.chance),
            None => (vec![gossip], None),
        };
        trick.into_iter().for_each(|trick| self.count(trick.name()));
        for gossip in messages {
            let delays = self.weather.delays(from, to, &mut self.chance);
            if !matches!(gossip, Gossip::Status(_)) {
                self.log(|_| format!("{from} to {to}, after {delays:?}: {gossip:?}"));
            }
            for delay in delays {
                self.after(delay, Event::Deliver { from, to, gossip: gossip.clone() });
            }
        }
    }

    /// Starts a node from what its disk holds.
    pub fn restart(&mut self, node: usize) -> Verdict {
        let Node { secrets, disk, running: None, gone: false, rotten, automatic, .. } =
            &self.nodes[node]
        else {
            return Ok(());
        };
        let Ok(recovered) = Record::recover(disk.clone(), self.genesis.clone()) else {
            self.after(TICK, Event::Restart(node));
            return Ok(());
        };
        let recovered = recovered.unwrap();
        match self.honest_member(node) {
            Some(member) if *rotten => {
                self.oracle.replace_journal(member, recovered.journal.clone())?
            }
            Some(member) => self.oracle.restarted(member, &recovered.journal, &recovered.memory)?,
            None => {}
        }
        let patience = Patience { grace: GRACE, automatic: *automatic };
        let table =
            Table::new(recovered.journal, secrets.clone(), recovered.memory, patience, self.now);
        self.log(|_| {
            format!("node {node} starts at round {}, {:?}", table.cursor().round(), table.memory())
        });
        self.nodes[node].running =
            Some(Running { table, record: recovered.record, stalled: None, decides_at: None });
        self.nodes[node].wake_at = None;
        self.rewire()?;
        self.step(node)
    }

    /// Tells two nodes that their connection came or went.
    pub fn connect(&mut self, one: usize, other: usize, up: bool) {
        for (node, peer) in [(one, other), (other, one)] {
            let (key, now) = (self.nodes[peer].key, self.now);
            if let Some(Running { table, .. }) = &mut self.nodes[node].running {
                if up {
                    table.connected(key, now)
                } else {
                    table.disconnected(key)
                }
                self.wake(node, now);
            }
        }
    }
}
