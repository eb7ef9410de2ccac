//! The nodes, the wires between them and the clock.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use super::cabal::{Cabal, Trick};
use super::node::{Node, Running};
use super::oracle::{Oracle, Verdict, Violation, require};
use super::{Tally, chance::Chance, disk::SimDisk, faults::Weather, memo, setup};
use crate::dice::Hash;
use crate::log::{Claim, Genesis, Identity, MemberId, Members};
use crate::store::Record;
use crate::table::{Gossip, Secrets, Table};

/// How long a healed table may take to finish.
const HEALING: Duration = Duration::from_secs(600);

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
    pub cabal: Cabal,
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
    memo::forget();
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
        require!(Unbiased, Genesis::new(copied).is_err(), "a copied commitment was accepted");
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
