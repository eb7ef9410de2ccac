//! The nodes, the wires between them and the clock.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use super::cabal::{Cabal, Trick};
use super::oracle::{Oracle, Verdict, Violation, require};
use super::{Tally, chance::Chance, disk::SimDisk, faults::Weather, setup};
use crate::dice::Hash;
use crate::game::{DropCause, Happening};
use crate::limits::TICK;
use crate::log::{Claim, Genesis, Identity, Item, Journal, Key, MemberId, Members, TermsError};
use crate::store::Record;
use crate::table::{Gossip, Memory, Output, Patience, Secrets, Table};

/// How long a healed table may take to finish.
const HEALING: Duration = Duration::from_secs(600);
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
    automatic: bool,
    /// The wake-up that counts. Earlier ones are stale.
    wake_at: Option<Duration>,
}

pub struct Running {
    pub table: Table,
    record: Record<SimDisk>,
    /// Output whose write failed.
    stalled: Option<Output>,
    /// When the player will have made up their mind.
    decides_at: Option<Duration>,
}

pub enum Event {
    Deliver { from: usize, to: usize, gossip: Gossip },
    Wake(usize),
    Restart(usize),
    Fault,
    Heal,
}

pub struct World<'a> {
    pub now: Duration,
    pub chance: Chance,
    pub genesis: Arc<Genesis>,
    /// The members in order, and then perhaps a spectator.
    pub nodes: Vec<Node>,
    pub honest: Members,
    pub weather: Weather,
    pub oracle: Oracle,
    cabal: Cabal,
    queue: BTreeMap<(Duration, u64), Event>,
    queued: u64,
    trace: bool,
    tally: &'a mut Tally,
}

/// Plays one schedule. Returns a digest of how it went.
pub fn play(
    seed: u64,
    trace: bool,
    tally: &mut Tally,
) -> Result<(Duration, u64, Vec<Hash>), Violation> {
    let mut world = World::new(seed, trace, tally);
    world.begin()?;
    while !world.is_over() {
        let Some(((at, _), event)) = world.queue.pop_first() else { break };
        world.now = at;
        world.handle(event)?;
        if world.weather.healed_at.is_some_and(|healed| world.now > healed + HEALING) {
            break;
        }
    }
    world.judge()?;
    world.count("schedules");
    let heads = world.nodes.iter().flat_map(|it| &it.running).map(|it| it.table.cursor().head);
    Ok((world.now, world.queued, heads.collect()))
}

impl<'a> World<'a> {
    fn new(seed: u64, trace: bool, tally: &'a mut Tally) -> Self {
        let mut chance = Chance::new(seed);
        let (genesis, secrets) = setup::table(&mut chance);
        let surely_honest = Members::one(chance.below(secrets.len()) as u8);
        let modified = if chance.percent(60) {
            chance.subset(genesis.members() - surely_honest)
        } else {
            Members::NONE
        };
        let honest = genesis.members() - modified;
        let spectator = chance.percent(20).then_some(None);
        let nodes = secrets.iter().cloned().map(Some).chain(spectator).map(|secrets| Node {
            key: secrets
                .as_ref()
                .map_or_else(|| Identity::from_secret(&[0; 32]).key(), |it| it.identity.key()),
            secrets,
            disk: SimDisk::default(),
            running: None,
            gone: false,
            rotten: false,
            automatic: chance.percent(25),
            wake_at: None,
        });
        let nodes = nodes.collect();
        let cabal = Cabal {
            members: modified,
            tricks: (0..=chance.below(3)).map(|_| chance.one_of(Trick::ALL)).collect(),
            boldness: chance.one_of([5, 15, 50]),
            genesis: genesis.clone(),
            secrets: secrets.clone(),
            seen: Vec::new(),
            signed: Vec::new(),
            starved: Vec::new(),
        };
        let (oracle, weather) =
            (Oracle::new(&genesis, &secrets, honest), Weather::new(&mut chance));
        let (now, queue) = (Duration::from_secs(1000), BTreeMap::new());
        Self {
            now,
            chance,
            genesis,
            nodes,
            honest,
            weather,
            oracle,
            cabal,
            queue,
            queued: 0,
            trace,
            tally,
        }
    }

    fn begin(&mut self) -> Verdict {
        self.log(|world| {
            format!(
                "{:?}, honest {:?}, tricks {:?}",
                world.genesis.terms(),
                world.honest,
                world.cabal.tricks
            )
        });
        let mut copied = self.genesis.terms().clone();
        copied.members[1].tip = copied.members[0].tip;
        require!(
            Unbiased,
            Genesis::new(copied).err() == Some(TermsError::Repeat),
            "a copied commitment was accepted"
        );
        for node in 0..self.nodes.len() {
            Record::create(self.nodes[node].disk.clone(), self.genesis.clone()).unwrap();
        }
        let accept =
            |it: &Secrets| self.genesis.sign(it.member, &it.identity, Claim::Start).signature;
        let signatures = self.cabal.secrets.iter().map(accept).collect();
        (0..self.nodes.len()).try_for_each(|node| self.restart(node))?;
        self.nodes[0].running.as_mut().unwrap().table.start(signatures);
        self.step(0)?;
        // An opener that never hands out the start has not opened a table, so each node gets it.
        let entries = self.table(0).unwrap().log().since(0).to_vec();
        for to in 1..self.genesis.members().len() as usize {
            self.deliver(0, to, Gossip::Page { round: 0, entries: entries.clone() })?;
        }
        self.after(Duration::ZERO, Event::Fault);
        let stormy = self.chance.millis(25_000);
        self.after(stormy, Event::Heal);
        Ok(())
    }

    pub fn after(&mut self, delay: Duration, event: Event) {
        self.queued += 1;
        self.queue.insert((self.now + delay, self.queued), event);
    }

    pub fn count(&mut self, what: &'static str) {
        *self.tally.entry(what).or_default() += 1;
        self.log(|_| format!("one more of: {what}"));
    }

    pub fn log(&self, line: impl FnOnce(&Self) -> String) {
        if self.trace {
            println!("{:9.3} {}", self.now.as_secs_f64(), line(self));
        }
    }

    pub fn table(&self, node: usize) -> Option<&Table> {
        self.nodes[node].running.as_ref().map(|it| &it.table)
    }

    /// The node's number, if it is an honest member.
    pub fn honest_member(&self, node: usize) -> Option<MemberId> {
        Some(self.nodes[node].secrets.as_ref()?.member).filter(|&it| self.honest.contains(it))
    }

    fn handle(&mut self, event: Event) -> Verdict {
        match event {
            Event::Deliver { from, to, gossip } => self.deliver(from, to, gossip),
            Event::Wake(node) if self.nodes[node].wake_at == Some(self.now) => {
                self.nodes[node].wake_at = None;
                self.decide(node);
                self.step(node)
            }
            Event::Wake(_) => Ok(()),
            Event::Restart(node) => self.restart(node),
            Event::Fault => self.strike(),
            Event::Heal => self.heal(),
        }
    }

    fn deliver(&mut self, from: usize, to: usize, gossip: Gossip) -> Verdict {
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
    fn decide(&mut self, node: usize) {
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

    /// Whether a node has nothing left to do.
    fn is_done(&self, node: usize) -> bool {
        let finished = |it: &Running| it.stalled.is_none() && it.table.cursor().is_finished();
        !self.must_finish(node) || self.nodes[node].running.as_ref().is_some_and(finished)
    }

    fn is_over(&self) -> bool {
        self.weather.healed_at.is_some() && (0..self.nodes.len()).all(|node| self.is_done(node))
    }

    /// G6, and the records.
    fn judge(&mut self) -> Verdict {
        for node in 0..self.nodes.len() {
            let state = self
                .table(node)
                .map(|it| (it.cursor().round(), it.cursor().next, it.stayers(), it.awaited()));
            require!(NoHost, self.is_done(node), "node {node} never finished: {state:?}");
        }
        let finishers: Vec<usize> =
            (0..self.nodes.len()).filter(|&node| self.must_finish(node)).collect();
        // The checks of one record are those of the next, and they are most of a schedule's cost.
        if let Some(node) = self.chance.pick(&finishers) {
            self.oracle.check_record(
                node,
                &self.nodes[node].disk.0.borrow().cache,
                self.table(node).unwrap(),
            )?;
        }
        let blocked =
            self.weather.stays_blocked.is_some_and(|(a, b)| self.oracle.together(a as u8, b as u8));
        let watched = finishers.iter().any(|&node| self.nodes[node].secrets.is_none());
        let outcomes = [
            (blocked, "games finished with a link blocked"),
            (self.nodes[0].gone && !finishers.is_empty(), "games finished without the opener"),
            (watched, "games watched to the end"),
        ];
        outcomes.into_iter().filter(|it| it.0).for_each(|it| self.count(it.1));
        Ok(())
    }
}
