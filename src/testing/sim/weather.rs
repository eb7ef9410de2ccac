//! What goes wrong in a schedule, and how it heals.

use std::{collections::BTreeSet, time::Duration};

use super::random::Random;
use super::verdict::Verdict;
use super::world::{SimEvent, Simulation};
use crate::session::Input;
use crate::store::frames::{self, Frame};
use crate::view::Intent;
use crate::view::saved::SavedStatus;

/// The state of the network. Chances are in percent.
pub struct Weather {
    loss: usize,
    duplicates: usize,
    longest_delay_ms: usize,
    /// Time between faults, at most.
    calm_ms: usize,
    /// The chance that a player goes on at once when that is offered.
    pub impatience: usize,
    /// The chance that a player says goodbye just as a message of the game comes in.
    restlessness: usize,
    /// Sender and receiver. Both ways cuts the connection, and one way loses its gossip.
    blocked: BTreeSet<(usize, usize)>,
    /// Pairs whose connection is to an address that one of them no longer has.
    pub stranded: BTreeSet<(usize, usize)>,
    pub has_struck: bool,
    pub healed_at: Option<Duration>,
}

impl Weather {
    pub fn new(random: &mut Random) -> Self {
        Self {
            loss: random.one_of([0, 0, 5, 15, 30]),
            duplicates: random.one_of([0, 10]),
            longest_delay_ms: random.one_of([5, 100, 100, 1500]),
            calm_ms: random.one_of([1_500, 5_000, 20_000]),
            impatience: random.one_of([0, 30, 100]),
            restlessness: random.one_of([0, 0, 1, 4]),
            blocked: BTreeSet::new(),
            stranded: BTreeSet::new(),
            has_struck: false,
            healed_at: None,
        }
    }

    pub fn is_blocked(&self, from: usize, to: usize) -> bool {
        self.blocked.contains(&(from, to))
    }

    pub fn is_cut(&self, one: usize, other: usize) -> bool {
        let both_ways = self.is_blocked(one, other) && self.is_blocked(other, one);
        both_ways || self.stranded.contains(&(one.min(other), one.max(other)))
    }

    pub fn delay(&self, random: &mut Random) -> Duration {
        random.millis(self.longest_delay_ms)
    }

    /// When each copy of a message arrives, if any does.
    pub fn gossip_delays(&self, from: usize, to: usize, random: &mut Random) -> Vec<Duration> {
        let lost = self.is_blocked(from, to) || random.percent(self.loss);
        let copies = if lost { 0 } else { 1 + usize::from(random.percent(self.duplicates)) };
        (0..copies).map(|_| self.delay(random)).collect()
    }
}

impl Simulation<'_> {
    /// One fault, and the next is planned.
    pub fn strike(&mut self) -> Verdict {
        if self.weather.healed_at.is_some() {
            return Ok(());
        }
        self.weather.has_struck = true;
        let calm = self.random.millis(self.weather.calm_ms);
        self.after(calm, SimEvent::Fault);
        let all = self.computers.len();
        let at = self.random.below(all);
        let other = self.random.below(all);
        let computer = &self.computers[at];
        if computer.gateway.is_some() && computer.process.is_some() && self.random.percent(50) {
            return self.strike_browser(at);
        }
        let kind = self.random.below(53);
        self.log(|_| format!("fault {kind} on {at} (and {other})"));
        match kind {
            0..3 => self.crash(at),
            3 => {
                self.crash(at);
                self.crash(other);
            }
            4..10 => {
                let successes = self.random.below(5);
                let failures = 1 + self.random.below(3);
                self.computers[at].drive.fail(successes, failures, kind < 8);
            }
            10..12 => _ = self.weather.blocked.insert((at, other)),
            12..14 => self.weather.blocked.extend([(at, other), (other, at)]),
            14..16 => {
                let side: Vec<bool> = (0..all).map(|_| self.random.percent(50)).collect();
                let pairs = (0..all).flat_map(|from| (0..all).map(move |to| (from, to)));
                self.weather.blocked = pairs.filter(|&(from, to)| side[from] != side[to]).collect();
            }
            16..20 => self.weather.blocked.clear(),
            20..23 => self.doze(at),
            23 => self.renumber(at)?,
            24..26 => self.intend(at, Intent::Pause)?,
            26 if self.random.percent(60) => self.intend(at, Intent::Leave)?,
            28..41 => {
                self.people[at].is_in_a_hurry = self.random.percent(60);
                self.intend(at, Intent::Goodbye)?;
                if kind == 40 {
                    for other in 0..all {
                        self.intend(other, Intent::Goodbye)?;
                    }
                }
            }
            41..44 => self.intend(at, Intent::Away { players: None })?,
            44..46 => {
                self.people[at].is_in_a_hurry = self.random.percent(60);
                self.intend(at, Intent::Pause)?;
            }
            46..48 => self.intend(at, Intent::Hide)?,
            // It hears everyone, and nobody hears it.
            50.. => self.weather.blocked.extend((0..all).map(|to| (at, to))),
            48..50 => {
                let players = self.random.one_of([None, Some(vec![0]), Some(vec![1])]);
                self.intend(at, Intent::Resign { players })?;
            }
            _ => self.rot(at),
        }
        Ok(())
    }

    /// Goodbyes that race against rolls, votes and each other.
    pub fn fidget(&mut self, at: usize) -> Verdict {
        let may_go = self
            .shown_copy(at)
            .is_some_and(|copy| copy.secrets.is_some() && copy.status() == SavedStatus::Unfinished);
        if !may_go
            || self.weather.healed_at.is_some()
            || !self.random.percent(self.weather.restlessness)
        {
            return Ok(());
        }
        self.weather.has_struck = true;
        self.people[at].is_in_a_hurry = true;
        self.count("goodbyes in mid-round");
        let intent = self.random.one_of([Intent::Goodbye, Intent::Goodbye, Intent::Pause]);
        self.intend(at, intent)
    }

    /// A player has had enough, and will not be back.
    pub fn quit(&mut self, at: usize) -> Verdict {
        if self.is_playing(at) {
            self.people[at].is_leaving = true;
            self.count("players who quit");
            let intent = self.random.one_of([Intent::Pause, Intent::Pause, Intent::Leave]);
            self.intend(at, intent)?;
        }
        Ok(())
    }

    /// The process dies, and with it perhaps the power.
    pub fn crash(&mut self, at: usize) {
        if self.computers[at].process.take().is_none() {
            return;
        }
        self.log(|_| format!("{at} is killed"));
        let cuts_power = self.random.percent(60);
        if self.computers[at].crash(cuts_power, &mut self.random) {
            self.count("torn writes");
        }
        self.come_back_later(at);
    }

    pub fn doze(&mut self, at: usize) {
        let Some(process) = &mut self.computers[at].process else { return };
        if !std::mem::replace(&mut process.is_asleep, true) {
            let nap = self.random.one_of([3_000, 12_000, 30_000]);
            let nap = self.random.millis(nap);
            self.after(nap, SimEvent::Rouse(at));
            self.count("naps");
        }
    }

    fn renumber(&mut self, at: usize) -> Verdict {
        let computer = &mut self.computers[at];
        computer.address.set_port(computer.address.port() + 1);
        let located = computer.process.as_ref().map(|process| Input::Located {
            node: process.key,
            addresses: vec![computer.address.into()],
        });
        self.strand(at);
        located.map_or(Ok(()), |located| self.tell(at, located))
    }

    /// Flips a bit in what a member stored before its last write. Only one member's disk rots, since
    /// somebody must still hold the log.
    fn rot(&mut self, at: usize) {
        if !self.computers[at].is_honest || self.computers.iter().any(|computer| computer.is_rotten)
        {
            return;
        }
        self.crash(at);
        let computer = &mut self.computers[at];
        let Some(saved) = computer.games.iter().rfind(|game| game.secrets.is_some()) else {
            return;
        };
        let mut disk = saved.disk.bytes.borrow_mut();
        let first = 10;
        let mut last = 10;
        let mut next_frame = 10;
        while let Frame::Whole { next, .. } = frames::read(&disk.synced, next_frame) {
            last = next_frame;
            next_frame = next;
        }
        if last > first {
            let spot = first + self.random.below(last - first);
            disk.cache[spot] ^= 1;
            disk.synced[spot] ^= 1;
            computer.is_rotten = true;
        }
    }

    /// The network and the disks recover. The modified nodes go on as before, and one player may
    /// be gone for good, or one link stay blocked.
    pub fn heal(&mut self) -> Verdict {
        self.log(|_| "the faults heal".to_owned());
        let weather = &mut self.weather;
        weather.longest_delay_ms = 20;
        weather.healed_at = Some(self.now);
        weather.blocked.clear();
        for computer in &self.computers {
            computer.drive.repair();
        }
        let honest: Vec<usize> = self.honest().filter(|&at| self.people[at].plays).collect();
        let one = self.random.pick(&honest).unwrap();
        let other = self.random.pick(&honest).unwrap();
        if self.random.percent(20) {
            let patience = self.random.millis(25_000);
            self.after(patience, SimEvent::Quit(other));
        }
        if !self.weather.has_struck {
            return Ok(());
        }
        if self.random.percent(20) {
            self.crash(one);
            self.people[one].is_home = true;
        } else if honest.len() > 2 && one != other && self.random.percent(50) {
            self.weather.blocked.extend([(one, other), (other, one)]);
            self.count("links that stayed blocked");
        }
        Ok(())
    }
}
