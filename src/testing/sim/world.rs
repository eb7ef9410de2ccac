//! The computers, the people at them and the clock.

use std::{collections::BTreeMap, time::Duration};

use super::cabal::{Cabal, Trick};
use super::computer::Computer;
use super::network::{Network, Packet};
use super::oracle::Oracle;
use super::person::Person;
use super::post::Post;
use super::verdict::{Verdict, Violation, require};
use super::witness::Witness;
use super::{Tally, browsers, chance::Chance, setup::Evening, weather::Weather};
use crate::base::failure::Failure;
use crate::protocol::dice::Hash;
use crate::protocol::log::memo::Memo;

/// How long a healed table may take to send everyone home.
const HEALING: Duration = Duration::from_secs(900);
/// Events in one instant.
const MOST_AT_ONCE: usize = 5_000;
const PULSE: Duration = Duration::from_millis(500);

#[allow(clippy::large_enum_variant, reason = "most are packets")]
pub enum Event {
    Deliver(Packet),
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

pub struct World<'a> {
    pub now: Duration,
    pub chance: Chance,
    pub evening: Evening,
    /// The opener's is first.
    pub computers: Vec<Computer>,
    pub people: Vec<Person>,
    pub witnesses: Vec<Witness>,
    pub network: Network,
    pub weather: Weather,
    pub post: Post,
    /// One for each game, by its id.
    pub oracles: BTreeMap<Hash, Oracle>,
    pub cabals: BTreeMap<Hash, Cabal>,
    pub tricks: Vec<Trick>,
    /// The chance of a trick with each message, in percent.
    pub boldness: usize,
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
    Memo::default().during(|| {
        let mut world = World::new(seed, trace, tally);
        world.run()?;
        world.count("schedules");
        Ok((world.now, world.queued, world.oracles.into_keys().collect()))
    })
}

impl<'a> World<'a> {
    fn new(seed: u64, trace: bool, tally: &'a mut Tally) -> Self {
        let mut chance = Chance::new(seed);
        let evening = Evening::new(seed >= browsers::FIRST_SEED, &mut chance);
        let surely_honest = chance.below(evening.players);
        let has_cheats = chance.percent(50);
        let mut computers = Vec::new();
        let mut people = Vec::new();
        for number in 0..evening.players + evening.spectators {
            let plays = number < evening.players;
            let cheats = has_cheats && plays && number != surely_honest && chance.percent(50);
            computers.push(Computer::new(number, !cheats));
            people.push(Person::new(plays, &evening, &mut chance));
        }
        Self {
            now: Duration::from_secs(1000),
            evening,
            witnesses: people.iter().map(|_| Witness::default()).collect(),
            computers,
            people,
            network: Network::default(),
            weather: Weather::new(&mut chance),
            post: Post::default(),
            oracles: BTreeMap::new(),
            cabals: BTreeMap::new(),
            tricks: (0..=chance.below(3)).map(|_| chance.one_of(Trick::ALL)).collect(),
            boldness: chance.one_of([5, 15, 50]),
            chance,
            queue: BTreeMap::new(),
            queued: 0,
            trace,
            tally,
        }
    }

    fn run(&mut self) -> Verdict {
        if self.evening.has_browsers {
            self.hand_out_browsers();
        }
        self.log(|world| {
            let honest: Vec<_> =
                world.computers.iter().map(|computer| computer.is_honest).collect();
            let browsers: Vec<_> =
                world.computers.iter().map(|computer| computer.gateway.is_some()).collect();
            format!(
                "{:?}, honest {honest:?}, browsers {browsers:?}, {:?}",
                world.evening.setup, world.tricks
            )
        });
        for number in 0..self.computers.len() {
            let latest = if self.people[number].plays { 2_000 } else { 12_000 };
            let arrival = self.chance.millis(if number == 0 { 0 } else { latest });
            self.after(arrival, Event::Launch(number));
            if !self.computers[number].is_honest {
                let delay = self.chance.millis(15_000);
                self.after(delay, Event::Plot(number, 0));
            }
        }
        let stormy = self.chance.one_of([0, 8_000, 25_000, 25_000, 50_000]);
        let first_fault = self.chance.millis(6_000);
        let stormy = self.chance.millis(stormy);
        self.after(stormy, Event::Heal);
        self.after(first_fault, Event::Fault);
        self.after(PULSE, Event::Pulse);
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

    fn handle(&mut self, event: Event) -> Verdict {
        match event {
            Event::Deliver(packet) => self.deliver(packet),
            Event::Wake { at, run } => self.wake(at, run),
            Event::Stored { at, run, outcome } => self.stored(at, run, outcome),
            Event::Look { at, run } => self.look(at, run),
            Event::Launch(at) => self.launch(at),
            Event::Rouse(at) => self.rouse(at),
            Event::Pulse => {
                self.after(PULSE, Event::Pulse);
                self.pulse()
            }
            Event::Fault => self.strike(),
            Event::Plot(at, earlier) => self.plot(at, earlier),
            Event::Quit(at) => self.quit(at),
            Event::Heal => self.heal(),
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
