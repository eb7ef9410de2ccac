//! What goes wrong in a schedule, how it heals, and what may be expected afterwards.

use std::{collections::BTreeSet, time::Duration};

use super::chance::Chance;
use super::oracle::Verdict;
use super::world::{Event, World};
use crate::log::Members;
use crate::store::frames::{self, Frame};
use crate::table::Memory;

/// The state of the network. Chances are in percent.
pub struct Weather {
    loss: usize,
    duplicates: usize,
    longest_delay_ms: usize,
    /// Time between faults, at most.
    calm_ms: usize,
    /// The chance that a player goes on without whoever is overdue, honest or not.
    impatience: usize,
    /// Sender and receiver.
    blocked: BTreeSet<(usize, usize)>,
    /// The pairs that believe they are connected.
    connections: BTreeSet<(usize, usize)>,
    /// A link that does not heal, between two members that a third can join.
    pub stays_blocked: Option<(usize, usize)>,
    pub healed_at: Option<Duration>,
}

impl Weather {
    pub fn new(chance: &mut Chance) -> Self {
        Self {
            loss: chance.one_of([0, 0, 5, 15, 30]),
            duplicates: chance.one_of([0, 10]),
            longest_delay_ms: chance.one_of([5, 100, 100, 1500]),
            calm_ms: chance.one_of([1_500, 5_000, 20_000]),
            impatience: chance.one_of([0, 20, 100]),
            blocked: BTreeSet::new(),
            connections: BTreeSet::new(),
            stays_blocked: None,
            healed_at: None,
        }
    }

    /// When each copy of a message arrives, if any does.
    pub fn delays(&self, from: usize, to: usize, chance: &mut Chance) -> Vec<Duration> {
        let lost = self.blocked.contains(&(from, to)) || chance.percent(self.loss);
        let copies = if lost { 0 } else { 1 + usize::from(chance.percent(self.duplicates)) };
        (0..copies).map(|_| chance.millis(self.longest_delay_ms)).collect()
    }
}

impl World<'_> {
    /// One fault, and the next is planned.
    pub fn strike(&mut self) -> Verdict {
        if self.weather.healed_at.is_some() {
            return Ok(());
        }
        let calm = self.chance.millis(self.weather.calm_ms);
        self.after(calm, Event::Fault);
        let all = self.nodes.len();
        let (node, other) = (self.chance.below(all), self.chance.below(all));
        let kind = self.chance.below(20);
        self.log(|_| format!("fault {kind} on node {node} (and {other})"));
        match kind {
            0..3 => self.crash(node)?,
            3..9 => {
                let mut disk = self.nodes[node].disk.0.borrow_mut();
                disk.fails = Some((self.chance.below(5), 1 + self.chance.below(3)));
                disk.fatal = kind < 7;
            }
            9..11 => drop(self.weather.blocked.insert((node, other))),
            11..13 => self.weather.blocked.extend([(node, other), (other, node)]),
            13..15 => {
                let side: Vec<bool> = (0..all).map(|_| self.chance.percent(50)).collect();
                let pairs = (0..all).flat_map(|from| (0..all).map(move |to| (from, to)));
                self.weather.blocked = pairs.filter(|&(from, to)| side[from] != side[to]).collect();
            }
            15..18 => self.weather.blocked.clear(),
            18 if self.chance.percent(50) => {
                self.nodes[node].running.iter_mut().for_each(|it| it.table.leave());
                self.step(node)?;
            }
            _ => self.rot(node)?,
        }
        self.rewire()
    }

    /// The process dies, and with it perhaps the power.
    pub fn crash(&mut self, node: usize) -> Verdict {
        self.nodes[node].running = None;
        let disk = self.nodes[node].disk.clone();
        disk.0.borrow_mut().fatal = false;
        if self.chance.percent(60) && disk.0.borrow_mut().cut_power(&mut self.chance) {
            self.count("torn writes");
        }
        let down = self.chance.one_of([50, 2_000, 8_000]);
        let down = self.chance.millis(down);
        self.after(down, Event::Restart(node));
        self.rewire()
    }

    /// Flips a bit in what a member stored before its last write. Only one member's disk rots, since
    /// somebody must still hold the log.
    fn rot(&mut self, node: usize) -> Verdict {
        if self.honest_member(node).is_none() || self.nodes.iter().any(|it| it.rotten) {
            return Ok(());
        }
        self.crash(node)?;
        let disk = self.nodes[node].disk.clone();
        let mut disk = disk.0.borrow_mut();
        let (first, mut last, mut at) = (10, 10, 10);
        while let Frame::Whole { next, .. } = frames::read(&disk.synced, at) {
            (last, at) = (at, next);
        }
        if last > first {
            let spot = first + self.chance.below(last - first);
            disk.cache[spot] ^= 1;
            disk.synced[spot] ^= 1;
            self.nodes[node].rotten = true;
        }
        Ok(())
    }

    /// Connections follow the network: a link that is cut both ways closes.
    pub fn rewire(&mut self) -> Verdict {
        for one in 0..self.nodes.len() {
            for other in 0..one {
                let cut =
                    [(one, other), (other, one)].iter().all(|it| self.weather.blocked.contains(it));
                let up = !cut && self.table(one).is_some() && self.table(other).is_some();
                let connections = &mut self.weather.connections;
                if if up {
                    connections.insert((one, other))
                } else {
                    connections.remove(&(one, other))
                } {
                    self.connect(one, other, up);
                }
            }
        }
        Ok(())
    }

    /// The network and the disks recover. The modified nodes go on as before, and one member may
    /// be gone for good, or one link stay blocked.
    pub fn heal(&mut self) -> Verdict {
        self.log(|_| "the faults heal".to_owned());
        let weather = &mut self.weather;
        (weather.loss, weather.longest_delay_ms, weather.healed_at) = (0, 20, Some(self.now));
        weather.blocked.clear();
        self.nodes.iter().for_each(|node| node.disk.0.borrow_mut().fails = None);
        let honest: Vec<usize> = self.honest.iter().map(usize::from).collect();
        let (one, other) = (self.chance.pick(&honest).unwrap(), self.chance.pick(&honest).unwrap());
        if self.chance.percent(20) {
            self.nodes[one].gone = true;
            self.crash(one)?;
        } else if honest.len() > 2 && one != other && self.chance.percent(50) {
            self.weather.stays_blocked = Some((one, other));
            self.weather.blocked.extend([(one, other), (other, one)]);
        }
        self.log(|world| format!("gone: {:?}", world.nodes.iter().position(|it| it.gone)));
        self.rewire()
    }

    /// Whether an honest member is still in the game, and able to sign.
    fn is_playing(&self, node: usize) -> bool {
        let able =
            |table: &crate::table::Table| !table.has_left() && *table.memory() == Memory::Whole;
        let restarting = !self.nodes[node].gone && !self.nodes[node].rotten;
        self.honest_member(node).is_some() && self.table(node).map_or(restarting, able)
    }

    /// The honest players that `node` counts, that count it, and that it can reach through them.
    fn company(&self, node: usize) -> Members {
        let mut reached = Members::one(node as u8);
        for _ in 0..self.nodes.len() {
            reached |= self.honest.filter(|other| {
                let linked = |via: u8| {
                    self.oracle.together(via, other)
                        && !self.weather.blocked.contains(&(via.into(), other.into()))
                };
                self.is_playing(other.into())
                    && self.oracle.together(node as u8, other)
                    && reached.iter().any(linked)
            });
        }
        reached
    }

    /// Once the faults have healed, a player never gives up on good company. The game must end all
    /// the same.
    pub fn would_go_on(&mut self, node: usize) -> bool {
        let Some(overdue) =
            self.table(node).map(|it| it.awaited().overdue).filter(|it| !it.is_empty())
        else {
            return false;
        };
        match self.weather.healed_at {
            Some(_) if self.honest_member(node).is_some() => {
                (overdue & self.company(node)).is_empty()
            }
            _ => self.chance.percent(self.weather.impatience),
        }
    }

    /// G6 holds for every honest player. A spectator must follow a table that nobody tampers with.
    pub fn must_finish(&self, node: usize) -> bool {
        if self.nodes[node].secrets.is_some() {
            return self.is_playing(node);
        }
        let members = self.genesis.members();
        self.honest == members
            && self.is_playing(0)
            && members.iter().all(|it| self.company(it.into()) == members)
    }
}
