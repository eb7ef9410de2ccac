//! Seats that other programs play.
//!
//! To the session such a seat is a person's, and this node signs for it. [`Programs`] stands between
//! the session and the screen: it takes that seat's questions out of each update, and answers them.

mod process;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

pub use self::process::{Ask, CommandLine, Program, Start};
use super::{Intents, Plan, ProgramSeat};
use crate::base::phrase::Phrase;
use crate::base::text::Name;
use crate::game::Seat;
use crate::view::{ErrorCode, Event, EventKind, Failure, GameView, Intent, Stage, Update};

/// How long a program has for exiting by itself, once its input is closed.
const LAST_WORD: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct Programs(Vec<Seated>);

/// What a program's thread is given to do.
enum Job {
    Tell(Start),
    Answer { prompt: u64, ask: Ask, place: usize },
}

struct Seated {
    name: Name,
    bot: usize,
    intents: Intents,
    /// Dropping it ends the thread, and with that the program.
    jobs: Option<mpsc::Sender<Job>>,
    failures: mpsc::Receiver<Failure>,
    thread: Option<JoinHandle<()>>,
    is_dismissed: Arc<AtomicBool>,
    has_failed: bool,
    /// The seat's latest question, and whether the program has been given it.
    ask: Option<Ask>,
    is_asked: bool,
    /// What was last asked of the stand-in, until a view shows it.
    wanted_away: Option<bool>,
}

impl Programs {
    pub fn start(seats: &[ProgramSeat], intents: &Intents) -> Result<Self, Failure> {
        let mut programs = Vec::<Seated>::new();
        for seat in seats {
            let command: CommandLine = seat
                .command
                .parse()
                .map_err(|why| Failure::new(ErrorCode::BadInput, Phrase::verbatim(why)))?;
            let mut name = Name::lossy(command.name());
            if programs.iter().any(|earlier| earlier.name == name) {
                name = Name::lossy(&format!("{:.20} {}", name.as_str(), programs.len() + 1));
            }
            let program = Program::start(&command, seat.timeout, true)?;
            programs.push(Seated::new(program, name, seat.bot, intents.clone()));
        }
        Ok(Self(programs))
    }

    /// Puts each program in the place of the bot that has kept its chair.
    pub fn seat(&self, plan: &mut Plan) {
        let (Plan::Local(setup) | Plan::Host(setup, _)) = plan else { return };
        setup.colours.resize(setup.players.len() + setup.bots.len(), None);
        for (seated, program) in self.0.iter().enumerate() {
            let bot = program.bot - seated;
            let colour = setup.colours.remove(setup.players.len() + bot);
            setup.colours.insert(setup.players.len(), colour);
            setup.bots.remove(bot);
            setup.players.push(program.name.clone());
        }
    }

    /// Hands the programs their questions, and leaves in the update what is for the people.
    pub fn intercept(&mut self, update: &mut Update) {
        if self.0.is_empty() {
            return;
        }
        let Stage::Game(game) = &mut Arc::make_mut(&mut update.view).stage else { return };
        for seat in &mut game.seats {
            let is_named = self.0.iter().any(|program| program.name.as_str() == seat.name);
            seat.is_program = is_named && seat.local.is_some();
        }
        for program in &mut self.0 {
            program.follow(game, &mut update.events);
        }
        // A computer with only programs still has a say in a rematch, for which it needs a seat.
        if game.seats.iter().any(|seat| seat.local.is_some() && !seat.is_program) {
            for seat in game.seats.iter_mut().filter(|seat| seat.is_program) {
                seat.local = None;
            }
        }
    }
}

impl Seated {
    fn new(program: Program, name: Name, bot: usize, intents: Intents) -> Self {
        let (jobs, to_do) = mpsc::channel();
        let (failed, failures) = mpsc::channel();
        let is_dismissed = program.is_dismissed.clone();
        let answers = intents.clone();
        let thread = thread::spawn(move || play(program, &to_do, &answers, &failed));
        Self {
            name,
            bot,
            intents,
            jobs: Some(jobs),
            failures,
            thread: Some(thread),
            is_dismissed,
            has_failed: false,
            ask: None,
            is_asked: false,
            wanted_away: None,
        }
    }

    fn follow(&mut self, game: &mut GameView, events: &mut Vec<Event>) {
        let own =
            game.seats.iter().position(|seat| seat.is_program && seat.name == self.name.as_str());
        let Some((seat, place)) = own.and_then(|seat| Some((seat, game.seats[seat].local?))) else {
            if events.iter().any(|event| matches!(event.kind, EventKind::Start { .. })) {
                events.push(Event::note(phrase!("node-program-no-seat", name = self.name)));
            }
            return;
        };
        events.retain_mut(|event| !self.takes(event, game, seat));
        if let Ok(Failure { code, message }) = self.failures.try_recv() {
            self.has_failed = true;
            let message = Phrase::paragraph([message, phrase!("node-program-replaced")]);
            // With a picture it stays in the story.
            events
                .push(Event { picture: Some(game.picture.clone()), ..Event::error(code, message) });
        }
        self.follow_people(game, seat, place);
        let Some(prompt) = game.prompt.take_if(|prompt| prompt.seat == seat) else { return };
        // An answer would end the time in which a person can take their move back.
        let may_answer = game.tentative.is_none_or(|made| made.awaits_next);
        if let Some(ask) = self.ask.clone().filter(|_| may_answer && !self.is_asked) {
            self.is_asked = true;
            self.give(Job::Answer { prompt: prompt.id, ask, place });
        }
    }

    /// Whether the event is for this program alone.
    fn takes(&mut self, event: &mut Event, game: &GameView, own: Seat) -> bool {
        match &mut event.kind {
            EventKind::Start { seats, .. } => {
                let names = seats.iter().map(|seat| seat.name.clone());
                self.give(Job::Tell(Start::new(&game.rules, names, own)));
                if let Some(seat) = seats.get_mut(own) {
                    seat.mine = false;
                }
            }
            EventKind::Ask { seat, choices, state, dice } if *seat == own => {
                let ask = Ask {
                    seat: own,
                    choices: choices.clone(),
                    state: state.clone(),
                    dice: dice.clone(),
                };
                self.ask = Some(ask);
                self.is_asked = false;
                return true;
            }
            // A node that can't write takes no answer.
            EventKind::Error { code: ErrorCode::Storage, .. } => self.is_asked = false,
            _ => {}
        }
        false
    }

    /// The stand-in plays for a program that has failed. And a game waits while every person is away,
    /// for which the programs must count as away too.
    fn follow_people(&mut self, game: &GameView, own: Seat, place: usize) {
        let seats = game.seats.iter().enumerate();
        let mut people = seats
            .filter(|&(seat, player)| !player.is_computer() && game.is_in_play(seat))
            .peekable();
        let is_deserted = people.peek().is_some() && people.all(|(_, player)| player.away);
        let is_away = self.has_failed || is_deserted;
        if game.seats[own].away == is_away || !game.is_in_play(own) {
            self.wanted_away = None;
        } else if self.wanted_away.replace(is_away) != Some(is_away) {
            let players = Some(vec![place]);
            self.intents.send(if is_away {
                Intent::Away { players }
            } else {
                Intent::Back { players }
            });
        }
    }

    fn give(&self, job: Job) {
        if let Some(jobs) = &self.jobs {
            // A program that has failed takes no more.
            let _ = jobs.send(job);
        }
    }
}

impl Drop for Seated {
    fn drop(&mut self) {
        self.jobs = None;
        // The thread holds the other end until the program has exited.
        let _ = self.failures.recv_timeout(LAST_WORD);
        self.is_dismissed.store(true, Ordering::Relaxed);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

/// A program's thread, which ends with its first failure.
fn play(
    mut program: Program,
    jobs: &mpsc::Receiver<Job>,
    intents: &Intents,
    failed: &mpsc::Sender<Failure>,
) {
    for job in jobs {
        match job {
            Job::Tell(start) => program.tell(&start),
            Job::Answer { prompt, ask, place } => match program.choose(&ask) {
                Ok(choice) => intents.send(Intent::Choose { prompt, choice }),
                Err(Failure { code, message }) => {
                    let sentences = [Some(Phrase::sentence(message)), program.complaint()];
                    let _ = failed
                        .send(Failure::new(code, Phrase::paragraph(sentences.iter().flatten())));
                    return intents.send(Intent::Away { players: Some(vec![place]) });
                }
            },
        }
    }
    program.wait();
}
