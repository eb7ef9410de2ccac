//! The interface for scripts: one JSON object a line out, one choice a line in.
//!
//! The reader and the node each drive the [`Script`] themselves, so a line reaches the node in one
//! hop, and an event reaches the writer in one. Only the writer ever waits for standard output.

mod script;

use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError, mpsc};
use std::{convert::Infallible, io, mem, thread};

use serde::Serialize;

use self::script::Script;
use super::{out, signals};
use crate::base::limits::LAST_OUTPUT;
use crate::base::text::Name;
use crate::node::{Config, Intents, Node, Plan, input};
use crate::view::Failure;

/// An object with an `event` field before its own.
#[derive(Serialize)]
pub struct Tagged<T> {
    pub event: &'static str,
    #[serde(flatten)]
    pub fields: T,
}

enum RunEnd {
    Printed(Result<(), Failure>),
    Signalled,
}

/// Runs one session to its end, or to that of its first game unless it `stays`. A failure has been
/// printed as an `error` event.
pub fn run(
    config: &Config,
    name: Option<Name>,
    mut plan: Plan,
    stays: bool,
) -> Result<(), Failure> {
    let Ok(()) =
        super::seat_player(&mut plan, || Ok::<_, Infallible>(name.unwrap_or_else(super::unnamed)));
    let shared = Arc::new(Shared::default());
    shared.lock().stays = stays;
    shared.lock().rule_sets = crate::node::load_settings(config).unwrap_or_default().rule_sets;
    let (finish, finished) = mpsc::channel();
    signals::on_stop({
        let finish = finish.clone();
        move || drop(finish.send(RunEnd::Signalled))
    });
    let session = Node::start(config, plan, {
        let shared = shared.clone();
        move |update| shared.drive(|script| script.update(update))
    });
    shared.intents.get_or_init(|| session.intents());
    if config.auto.is_none() || stays {
        let shared = shared.clone();
        thread::spawn(move || shared.read());
    }
    thread::spawn(move || finish.send(RunEnd::Printed(shared.write())));

    let first = finished.recv();
    drop(session);
    match first {
        Ok(RunEnd::Printed(result)) => result,
        _ => match finished.recv_timeout(LAST_OUTPUT) {
            Ok(RunEnd::Printed(result)) => result,
            _ => Ok(()),
        },
    }
}

#[derive(Default)]
struct Shared {
    script: Mutex<Script>,
    /// Set before the first line is read, and only lines cause intents.
    intents: OnceLock<Intents>,
    printable: Condvar,
    room: Condvar,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Script> {
        self.script.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait(&self, on: &Condvar, busy: fn(&mut Script) -> bool) -> MutexGuard<'_, Script> {
        on.wait_while(self.lock(), busy).unwrap_or_else(PoisonError::into_inner)
    }

    fn drive(&self, step: impl FnOnce(&mut Script)) {
        let mut script = self.lock();
        step(&mut script);
        if let Some(intents) = self.intents.get() {
            for intent in script.intents.drain(..) {
                intents.send(intent);
            }
        }
        let printable = script.has_news();
        drop(script);
        if printable {
            self.printable.notify_one();
        }
        self.room.notify_one();
    }

    fn read(&self) {
        for line in input::lines(io::stdin().lock()) {
            self.drive(|script| script.line(line));
            drop(self.wait(&self.room, |script| script.is_full()));
        }
        self.drive(Script::end_of_input);
    }

    fn write(&self) -> Result<(), Failure> {
        loop {
            let mut script = self.wait(&self.printable, |script| !script.has_news());
            let output = mem::take(&mut script.output);
            let result = script.result.clone();
            drop(script);
            if let Err(error) = out::bytes(&output) {
                return error.failure().map_or(Ok(()), Err);
            }
            self.room.notify_one();
            if let Some(result) = result {
                return result;
            }
        }
    }
}
