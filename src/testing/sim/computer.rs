//! One simulated computer: a real session under the real driver, with a fake disk and network.

mod platform;

use std::{
    collections::BTreeMap, net::SocketAddr, ops::Range, path::Path, path::PathBuf, sync::Arc,
    time::Duration,
};

use self::platform::SimPlatform;
use super::browsers::GatewayLayer;
use super::disk::{SimDisk, SimDrive};
use super::meddling::Meddler;
use super::random::Random;
use super::setup::GRACE;
use super::verdict::{Verdict, require};
use super::witness::Consents;
use super::world::{SimEvent, Simulation};
use crate::base::failure::{ErrorCode, Failure};
use crate::bot::Level;
use crate::driver::{self, StepOutcome};
use crate::protocol::log::{Genesis, Identity, Journal, Key};
use crate::protocol::table::Secrets;
use crate::session::{Dialling, Input, Listing, Message, Options, Resumed, Session, Start, Write};
use crate::store::Record;
use crate::view::saved::{Note, SavedStatus};

/// A peer that is unheard for so long may have been out of reach.
const GAP: Duration = Duration::from_secs(2);

pub struct SimComputer {
    /// One that is not has its gossip rewritten by the cabal.
    pub is_honest: bool,
    pub address: SocketAddr,
    pub drive: SimDrive,
    /// The oldest first.
    pub games: Vec<SavedCopy>,
    pub process: Option<Process>,
    /// Whether a record has been damaged beyond a torn write.
    pub is_rotten: bool,
    /// For a browser, the computer whose link it holds.
    pub gateway: Option<usize>,
    /// For one that tampers with the envelopes that it passes on.
    pub meddler: Option<Meddler>,
    runs: u64,
}

/// The files of one game.
pub struct SavedCopy {
    pub path: PathBuf,
    pub genesis: Arc<Genesis>,
    /// A spectator has none.
    pub secrets: Option<Secrets>,
    pub disk: SimDisk,
    pub note: Option<Note>,
    record: Option<Record<SimDisk>>,
}

/// One run of the program.
pub struct Process {
    pub session: Session,
    /// An evening without browsers or a relay has none.
    pub gateway_layer: Option<GatewayLayer>,
    pub run: u64,
    pub key: Key,
    /// Since when it has run without a break.
    pub awake_since: Duration,
    pub is_asleep: bool,
    pub dialling: Dialling,
    pub listing: Option<Listing>,
    /// The record of the game on its screen.
    pub shown: Option<PathBuf>,
    /// Whether it dealt, with no change under way, when its player last gave an intent.
    pub was_playing: bool,
    pub has_failed_write: bool,
    /// By each peer's key.
    contacts: BTreeMap<Key, HeardSpan>,
    is_writing: bool,
    /// What came while it was asleep.
    inbox: Vec<Input>,
    /// The wake-up that counts. Earlier ones are stale.
    wake_at: Option<Duration>,
}

/// A time in which a peer's gossip has come with no pause.
#[derive(Clone, Copy)]
struct HeardSpan {
    first: Duration,
    last: Duration,
}

impl SimComputer {
    pub fn new(number: usize, is_honest: bool) -> Self {
        let address = SocketAddr::from(([192, 0, 2, number as u8 + 1], 4000));
        let drive = SimDrive::default();
        Self {
            is_honest,
            address,
            drive,
            games: Vec::new(),
            process: None,
            is_rotten: false,
            gateway: None,
            meddler: None,
            runs: 0,
        }
    }

    pub fn is_run(&self, run: u64) -> bool {
        self.process.as_ref().is_some_and(|process| process.run == run)
    }

    pub fn copy(&self, path: &Path) -> Option<&SavedCopy> {
        self.games.iter().find(|game| game.path == path)
    }

    /// Returns whether a write was torn.
    pub fn crash(&mut self, cuts_power: bool, random: &mut Random) -> bool {
        self.drive.survive();
        let mut torn = false;
        for game in &mut self.games {
            game.record = None;
            torn |= cuts_power && game.disk.bytes.borrow_mut().cut_power(random);
        }
        torn
    }

    fn write(&mut self, write: &Write) -> std::io::Result<()> {
        match write {
            Write::Create { record: path, genesis, secrets } => {
                let disk = SimDisk::on(&self.drive);
                let record = Some(Record::create(disk.clone(), genesis.clone())?);
                let path = path.clone();
                let genesis = genesis.clone();
                let secrets = secrets.as_deref().cloned();
                self.games.push(SavedCopy { path, genesis, secrets, disk, note: None, record });
                Ok(())
            }
            Write::Append { record, items } => {
                let game = self.games.iter_mut().find(|game| game.path == *record);
                game.and_then(|game| game.record.as_mut())
                    .expect("a session writes only to its open games")
                    .append(items)
            }
        }
    }
}

impl Process {
    /// Whether it has heard from a peer throughout this time.
    pub fn has_heard(&self, peer: Key, time: Range<Duration>) -> bool {
        let contact = self.contacts.get(&peer);
        contact.is_some_and(|contact| contact.first <= time.start && time.end < contact.last + GAP)
    }

    fn hear(&mut self, peer: Key, now: Duration) {
        let contact = self.contacts.entry(peer).or_insert(HeardSpan { first: now, last: now });
        if now >= contact.last + GAP || contact.first < self.awake_since {
            contact.first = now;
        }
        contact.last = now;
    }

    /// Whether it acts on a message at once.
    pub fn is_idle(&self, now: Duration) -> bool {
        !self.is_asleep && !self.is_writing && self.session.deadline().is_none_or(|due| due > now)
    }
}

impl SavedCopy {
    pub fn status(&self) -> SavedStatus {
        self.note.as_ref().map_or(SavedStatus::Unfinished, |note| note.status)
    }
}

impl Simulation<'_> {
    /// Starts the program.
    pub fn boot(&mut self, at: usize, identity: Identity, start: Start) -> Verdict {
        let key = identity.key();
        let is_script = self.people[at].is_script;
        let is_browser = self.computers[at].gateway.is_some();
        let wire = || GatewayLayer::new(&identity, &start, is_browser, self.random.bytes());
        let mut gateway_layer = self.scenario.has_browsers.then(wire);
        if self.relay.is_some() {
            gateway_layer = Some(GatewayLayer::for_relay(&identity, self.random.bytes(), self.now));
        }
        let options = Options {
            identity,
            folder: PathBuf::new(),
            name: super::setup::name(at),
            grace: Some(GRACE),
            auto: is_script.then_some(Level::Random),
            scripted: is_script,
            max_rolls: self.scenario.max_rolls,
        };
        let session = Session::new(options, start, self.random.bytes(), self.now).unwrap();
        self.witnesses[at].consents = Consents::default();
        let computer = &mut self.computers[at];
        computer.runs += 1;
        let run = computer.runs;
        let address = computer.address;
        computer.process = Some(Process {
            session,
            gateway_layer,
            run,
            key,
            awake_since: self.now,
            is_asleep: false,
            dialling: Dialling::default(),
            listing: None,
            shown: None,
            was_playing: false,
            has_failed_write: false,
            contacts: BTreeMap::new(),
            is_writing: false,
            inbox: Vec::new(),
            wake_at: None,
        });
        self.after(Duration::ZERO, SimEvent::Look { at, run });
        if is_browser {
            return self.step(at, Vec::new());
        }
        self.tell(at, Input::Located { node: key, addresses: vec![address.into()] })
    }

    /// The computer that runs with this key.
    pub fn runner_of(&self, key: Key) -> Option<usize> {
        let has_key = |process: &Process| process.key == key;
        self.computers.iter().position(|computer| computer.process.as_ref().is_some_and(has_key))
    }

    /// Reads a saved game back, unless the disk fails.
    pub fn reopen(&mut self, at: usize, game: usize) -> Verdict<Option<Resumed>> {
        let saved = &mut self.computers[at].games[game];
        let Ok(recovered) = Record::recover(saved.disk.clone(), saved.genesis.clone()) else {
            return Ok(None);
        };
        let recovered = recovered.unwrap();
        saved.record = Some(recovered.record);
        let resumed = Resumed {
            origin: None,
            record: saved.path.clone(),
            secrets: saved.secrets.clone().unwrap(),
            journal: recovered.journal,
            memory: recovered.memory,
            damage: recovered.damage.map(|fault| fault.cause()),
            note: saved.note.clone(),
            other_games: Vec::new(),
        };
        self.log(|_| format!("{at} resumes at round {}", resumed.journal.log().cursor().round()));
        self.judge_restart(at, &resumed)?;
        Ok(Some(resumed))
    }

    /// Gives a session an input, and carries out what follows.
    pub fn tell(&mut self, at: usize, input: Input) -> Verdict {
        let Some(process) = &mut self.computers[at].process else { return Ok(()) };
        if process.is_asleep {
            process.inbox.push(input);
            return Ok(());
        }
        self.step(at, vec![input])
    }

    pub fn receive(&mut self, at: usize, peer: Key, message: Message) -> Verdict {
        let duty = self.duty(at, &message);
        self.overhear(at, &message);
        if let (Some(process), Message::Gossip(..)) = (&mut self.computers[at].process, &message) {
            process.hear(peer, self.now);
        }
        self.tell(at, Input::Message { peer, message })?;
        if let Some(duty) = duty {
            self.judge_duty(at, &duty)?;
        }
        self.fidget(at)
    }

    pub fn rouse(&mut self, at: usize) -> Verdict {
        let Some(process) = self.computers[at].process.as_mut().filter(|process| process.is_asleep)
        else {
            return Ok(());
        };
        process.is_asleep = false;
        process.awake_since = self.now;
        process.wake_at = None;
        let inputs = std::mem::take(&mut process.inbox);
        self.step(at, inputs)
    }

    pub fn wake(&mut self, at: usize, run: u64) -> Verdict {
        match &mut self.computers[at].process {
            Some(process)
                if process.run == run
                    && process.wake_at == Some(self.now)
                    && !process.is_asleep =>
            {
                process.wake_at = None;
                self.drain(at)?;
                self.step(at, Vec::new())
            }
            _ => Ok(()),
        }
    }

    pub fn stored(&mut self, at: usize, run: u64, outcome: Result<(), Failure>) -> Verdict {
        let Some(process) =
            self.computers[at].process.as_mut().filter(|process| process.run == run)
        else {
            return Ok(());
        };
        process.is_writing = outcome.is_err();
        self.tell(at, Input::Stored(outcome))
    }

    /// Takes one step of the driver. Any further step is an event of its own, so that a fault can
    /// come between the two.
    fn step(&mut self, at: usize, inputs: Vec<Input>) -> Verdict {
        let now = self.now;
        let mut platform = SimPlatform { world: self, at, verdict: Ok(()) };
        let next = driver::step(&mut platform, inputs, now);
        platform.verdict?;
        let Some(process) = &mut self.computers[at].process else { return Ok(()) };
        match next {
            StepOutcome::Closed(outcome) => return self.shut_down(at, outcome),
            StepOutcome::Again(answers) => {
                for answer in answers {
                    process.session.handle(answer, now);
                }
            }
            StepOutcome::Idle => {}
        }
        let layer_deadline = process.gateway_layer.as_ref().and_then(GatewayLayer::deadline);
        let deadline = process.session.deadline().into_iter().chain(layer_deadline).min();
        if let Some(due) = deadline.map(|deadline| deadline.max(now))
            && process.wake_at.is_none_or(|planned| due < planned)
        {
            self.plan_wake(at, due);
        }
        Ok(())
    }

    fn plan_wake(&mut self, at: usize, due: Duration) {
        let process = self.computers[at].process.as_mut().unwrap();
        process.wake_at = Some(due);
        let run = process.run;
        self.after(due - self.now, SimEvent::Wake { at, run });
    }

    fn shut_down(&mut self, at: usize, outcome: Result<(), Failure>) -> Verdict {
        self.log(|_| format!("{at} closes: {outcome:?}"));
        self.judge_closed(at, &outcome)?;
        self.say_goodbye(at)?;
        self.hang_up_on_all(at);
        self.computers[at].process = None;
        self.computers[at].crash(false, &mut self.random);
        self.closed(at, outcome);
        Ok(())
    }

    fn store(&mut self, at: usize, write: &Write) -> Verdict {
        let computer = &mut self.computers[at];
        let process = computer.process.as_mut().unwrap();
        process.is_writing = true;
        let outcome = computer.write(write);
        let run = computer.runs;
        computer.process.as_mut().unwrap().has_failed_write = outcome.is_err();
        if outcome.is_ok() {
            self.judge_stored(at, write)?;
        } else if computer.drive.is_fatal() {
            self.count("crashes in a write");
            self.crash(at);
            return Ok(());
        } else {
            self.count("writes that failed");
        }
        // Inputs can come between a write and its answer, as they do in a browser.
        let is_slow = self.weather.healed_at.is_none() && self.random.percent(20);
        let delay = self.random.millis(if is_slow { 300 } else { 0 });
        let outcome = outcome.map_err(|error| Failure::new(ErrorCode::Storage, error.to_string()));
        self.after(delay, SimEvent::Stored { at, run, outcome });
        Ok(())
    }

    fn send(&mut self, from: usize, peer: Key, message: Message) {
        if self.gateway_layer(from).is_some() {
            return self.send_by_layer(from, peer, message);
        }
        let Some(to) = self.peer_of(from, peer) else { return };
        for message in self.tamper_aloud(from, to, message) {
            self.transmit(from, to, Some(message));
        }
    }

    /// What really goes out, with a line in the trace.
    pub fn tamper_aloud(&mut self, from: usize, to: usize, message: Message) -> Vec<Message> {
        let messages = self.tamper(from, to, message);
        for message in &messages {
            if !matches!(message, Message::Gossip(_, crate::protocol::table::Gossip::Status(_))) {
                self.log(|_| format!("{from} to {to}: {message:?}"));
            }
        }
        messages
    }

    /// G3 and G5: anyone can check a record offline, with every proof in it.
    pub fn read_back(&self, at: usize, game: &SavedCopy) -> Verdict<Journal> {
        let reading = crate::store::Reading::new(&game.disk.bytes.borrow().cache);
        let fault = reading.as_ref().map(|reading| reading.fault.clone());
        require!(Accountable, fault == Ok(None), "{at}'s record reads as {fault:?}");
        Ok(reading.unwrap().journal)
    }
}
