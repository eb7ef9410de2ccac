//! The computers, the people at them and the clock.

use std::{collections::BTreeMap, time::Duration};

use super::cabal::{Cheats, Trick};
use super::computer::SimComputer;
use super::network::{Packet, SimNetwork};
use super::oracle::Oracle;
use super::person::SimPerson;
use super::post::TunnelCheck;
use super::relay::{self, RelayPacket, SimRelay};
use super::verdict::{Verdict, Violation, require};
use super::witness::Witness;
use super::{Tally, random::Random, setup::Scenario, weather::Weather};
use crate::base::failure::Failure;
use crate::protocol::dice::Hash;
use crate::protocol::log::memo::Memo;

/// How long a healed table may take to send everyone home.
const HEALING: Duration = Duration::from_secs(900);
/// Events in one instant.
const MOST_AT_ONCE: usize = 5_000;
const PULSE: Duration = Duration::from_millis(500);

#[allow(clippy::large_enum_variant, reason = "most are packets")]
pub enum SimEvent {
    Deliver(Packet),
    Relayed(RelayPacket),
    /// The session is due to be polled. A `run` is one start of the program on the computer `at`.
    Wake {
        at: usize,
        run: u64,
    },
    /// The disk answers a write.
    Stored {
        at: usize,
        run: u64,
        outcome: Result<(), Failure>,
    },
    /// The person looks at their screen.
    Look {
        at: usize,
        run: u64,
    },
    /// The person starts the program, for the first time or again.
    Launch(usize),
    /// The computer wakes from sleep.
    Rouse(usize),
    /// Connections open and time out, and mDNS answers.
    Pulse,
    Fault,
    /// A modified node may rewrite its record, as it has so many times before.
    Plot(usize, usize),
    Heal,
    Quit(usize),
}

pub struct Simulation<'a> {
    pub now: Duration,
    pub random: Random,
    pub scenario: Scenario,
    /// The opener's is first.
    pub computers: Vec<SimComputer>,
    pub people: Vec<SimPerson>,
    pub witnesses: Vec<Witness>,
    pub network: SimNetwork,
    pub relay: Option<SimRelay>,
    pub weather: Weather,
    pub post: TunnelCheck,
    /// One for each game, by its id.
    pub oracles: BTreeMap<Hash, Oracle>,
    pub cabals: BTreeMap<Hash, Cheats>,
    pub tricks: Vec<Trick>,
    /// The chance of a trick with each message, in percent.
    pub boldness: usize,
    queue: BTreeMap<(Duration, u64), SimEvent>,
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
    Memo::default().during(|| {
        let mut world = Simulation::new(seed, trace, tally);
        if seed & relay::FIRST_SEED != 0 {
            world.open_relay();
        }
        world.run()?;
        world.count("schedules");
        Ok((world.now, world.queued, world.oracles.into_keys().collect()))
    })
}

impl<'a> Simulation<'a> {
    fn new(seed: u64, trace: bool, tally: &'a mut Tally) -> Self {
        let mut random = Random::new(seed);
        let scenario = Scenario::new(seed, &mut random);
        let surely_honest = random.below(scenario.players);
        let has_cheats = random.percent(50);
        let mut computers = Vec::new();
        let mut people = Vec::new();
        for number in 0..scenario.players + scenario.spectators {
            let plays = number < scenario.players;
            let cheats = has_cheats && plays && number != surely_honest && random.percent(50);
            computers.push(SimComputer::new(number, !cheats));
            people.push(SimPerson::new(plays, &scenario, &mut random));
        }
        Self {
            now: Duration::from_secs(1000),
            scenario,
            witnesses: people.iter().map(|_| Witness::default()).collect(),
            computers,
            people,
            network: SimNetwork::default(),
            relay: None,
            weather: Weather::new(&mut random),
            post: TunnelCheck::default(),
            oracles: BTreeMap::new(),
            cabals: BTreeMap::new(),
            tricks: (0..=random.below(3)).map(|_| random.one_of(Trick::ALL)).collect(),
            boldness: random.one_of([5, 15, 50]),
            random,
            queue: BTreeMap::new(),
            queued: 0,
            trace,
            tally,
        }
    }

    fn run(&mut self) -> Verdict {
        if self.scenario.has_browsers {
            self.hand_out_browsers();
        }
        self.log(|world| {
            let honest: Vec<_> =
                world.computers.iter().map(|computer| computer.is_honest).collect();
            let browsers: Vec<_> =
                world.computers.iter().map(|computer| computer.gateway.is_some()).collect();
            format!(
                "{:?}, honest {honest:?}, browsers {browsers:?}, {:?}",
                world.scenario.setup, world.tricks
            )
        });
        for number in 0..self.computers.len() {
            let latest = if self.people[number].plays { 2_000 } else { 12_000 };
            let arrival = self.random.millis(if number == 0 { 0 } else { latest });
            self.after(arrival, SimEvent::Launch(number));
            if !self.computers[number].is_honest {
                let delay = self.random.millis(15_000);
                self.after(delay, SimEvent::Plot(number, 0));
            }
        }
        let stormy = self.random.one_of([0, 8_000, 25_000, 25_000, 50_000]);
        let first_fault = self.random.millis(6_000);
        let stormy = self.random.millis(stormy);
        self.after(stormy, SimEvent::Heal);
        self.after(first_fault, SimEvent::Fault);
        self.after(PULSE, SimEvent::Pulse);
        let mut at_once = 0;
        while let Some(stuck) = self.honest().find(|&at| !self.people[at].is_home) {
            let ((at, _), event) = self.queue.pop_first().expect("the pulse never stops");
            at_once = if at == self.now { at_once + 1 } else { 0 };
            require!(NeverStalled, at_once < MOST_AT_ONCE, "a node spins, and time stands still");
            self.now = at;
            let is_late = self.weather.healed_at.is_some_and(|healed| at > healed + HEALING);
            require!(NoHost, !is_late, "{stuck} is stuck: {}", self.describe(stuck));
            self.handle(event)?;
        }
        self.judge_records()
    }

    fn handle(&mut self, event: SimEvent) -> Verdict {
        match event {
            SimEvent::Deliver(packet) => self.deliver(packet),
            SimEvent::Relayed(packet) => self.deliver_relayed(packet),
            SimEvent::Wake { at, run } => self.wake(at, run),
            SimEvent::Stored { at, run, outcome } => self.stored(at, run, outcome),
            SimEvent::Look { at, run } => self.look(at, run),
            SimEvent::Launch(at) => self.launch(at),
            SimEvent::Rouse(at) => self.rouse(at),
            SimEvent::Pulse => {
                self.after(PULSE, SimEvent::Pulse);
                self.tend_relay()?;
                self.pulse()
            }
            SimEvent::Fault => self.strike(),
            SimEvent::Plot(at, earlier) => self.plot(at, earlier),
            SimEvent::Quit(at) => self.quit(at),
            SimEvent::Heal => self.heal(),
        }
    }

    pub fn honest(&self) -> impl Iterator<Item = usize> + use<> {
        let honest: u32 = self
            .computers
            .iter()
            .rev()
            .fold(0, |set, computer| set << 1 | u32::from(computer.is_honest));
        (0..self.computers.len()).filter(move |at| honest >> at & 1 == 1)
    }

    pub fn after(&mut self, delay: Duration, event: SimEvent) {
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

    fn describe(&mut self, at: usize) -> String {
        let Some(process) = &mut self.computers[at].process else {
            return "not running".to_owned();
        };
        let view = process.session.view();
        let game = view.game().map(|game| {
            (
                &game.waiting,
                game.outcome.as_ref().map(|outcome| (outcome.can_rematch, outcome.rematch_asked)),
            )
        });
        format!("{game:?}, {:?}", view.notice)
    }
}
