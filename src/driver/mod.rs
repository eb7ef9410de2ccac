//! Carries out a session's effects. A computer, a browser, the simulator and the fuzz targets all
//! run a session through [`step`], and differ only in their [`Platform`] and its [`Transport`].

mod updates;

use std::{path::Path, time::Duration};

pub use self::updates::UpdateFilter;
use crate::base::address::Address;
use crate::base::failure::Failure;
use crate::base::text::Name;
use crate::protocol::log::Key;
use crate::session::{Dialling, Effect, Input, Listing, Message, Session, Write};
use crate::view::saved::Note;
use crate::view::{Event, Invitation};

/// The place where a session runs: its storage, its screen and its way to other nodes.
pub trait Platform {
    /// `None` before the session has begun, or once the program has died. No effect is then
    /// carried out.
    fn session(&mut self) -> Option<&mut Session>;

    /// A game on one machine has none.
    fn transport(&mut self) -> Option<&mut dyn Transport>;

    /// Returns the outcome once the write would survive a power cut. Storage that answers later
    /// returns `None`, and gives the session an [`Input::Stored`] when it knows.
    fn store(&mut self, write: Write) -> Option<Result<(), Failure>>;

    /// Replaces a game's note. A power cut may lose it.
    fn save_note(&mut self, _record: &Path, _note: Note) {}

    /// The session will not write to this game again.
    fn release(&mut self, _record: &Path, _delete: bool) {}

    /// Shows these events with [`Session::view`], which may have changed even if there are none.
    fn show(&mut self, events: Vec<Event>);
}

/// Carries messages between nodes, which it knows by their keys. It may leave out what it has no
/// means to do: a browser, for one, can't announce a table.
pub trait Transport {
    /// The message may wait until the next [`Self::flush`].
    fn send(&mut self, to: &[Key], message: Message);

    fn hang_up(&mut self, _peer: Key) {}

    /// Replaces the peers that it keeps connected.
    fn dial(&mut self, _dialling: Dialling) {}

    /// Replaces what the local network is told.
    fn announce(&mut self, _listing: Option<Listing>) {}

    /// How a friend gets to the table through the node `via`, which has been seen at `addresses`.
    fn invite(&mut self, table: &Name, _via: Key, _addresses: &[Address]) -> Invitation {
        Invitation { name: table.to_string(), ..Invitation::default() }
    }

    /// Sends all that waits, and returns the inputs that it has for the session.
    fn flush(&mut self, _now: Duration) -> Vec<Input> {
        Vec::new()
    }
}

/// What the session needs after a step.
pub enum StepOutcome {
    /// Another step at once, with these inputs.
    Again(Vec<Input>),
    /// Nothing, until an input comes or its deadline passes.
    Idle,
    /// Nothing more. The platform says goodbye to its peers, and lets go of its files.
    Closed(Result<(), Failure>),
}

/// Gives the session these inputs, polls it once, and carries out its effects in order.
pub fn step(platform: &mut impl Platform, inputs: Vec<Input>, now: Duration) -> StepOutcome {
    let Some(session) = platform.session() else { return StepOutcome::Idle };
    for input in inputs {
        session.handle(input, now);
    }
    let mut answers = Vec::new();
    for effect in session.poll(now) {
        match (effect, platform.transport()) {
            (Effect::Store(write), _) => answers.extend(platform.store(write).map(Input::Stored)),
            (Effect::Note { record, note }, _) => platform.save_note(&record, note),
            (Effect::Release { record, delete }, _) => platform.release(&record, delete),
            (Effect::Show(events), _) => platform.show(events),
            (Effect::Close(outcome), _) => return StepOutcome::Closed(outcome),
            (Effect::Send { to, message }, Some(transport)) => transport.send(&to, message),
            (Effect::HangUp(peer), Some(transport)) => transport.hang_up(peer),
            (Effect::Dial(dialling), Some(transport)) => transport.dial(dialling),
            (Effect::Announce(listing), Some(transport)) => transport.announce(listing),
            (Effect::Invite { table, via, addresses }, Some(transport)) => {
                answers.push(Input::Invitation(transport.invite(&table, via, &addresses)));
            }
            (_, None) => {}
        }
        if platform.session().is_none() {
            return StepOutcome::Idle;
        }
    }
    if let Some(transport) = platform.transport() {
        answers.extend(transport.flush(now));
    }
    if answers.is_empty() { StepOutcome::Idle } else { StepOutcome::Again(answers) }
}

/// Takes steps until the session is idle. Returns how it ended, if it has.
#[cfg(any(test, fuzzing, target_family = "wasm"))]
pub fn settle(
    platform: &mut impl Platform,
    mut inputs: Vec<Input>,
    now: Duration,
) -> Option<Result<(), Failure>> {
    loop {
        match step(platform, inputs, now) {
            StepOutcome::Again(answers) => inputs = answers,
            StepOutcome::Idle => return None,
            StepOutcome::Closed(outcome) => return Some(outcome),
        }
    }
}
