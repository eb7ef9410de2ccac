//! Store before send: whatever follows a write waits here until the write has succeeded.

use std::time::Duration;

use super::{Effect, Message, Write};
use crate::base::failure::Failure;
use crate::base::limits::TICK;

#[derive(Default)]
pub struct Outbox {
    ready: Vec<Effect>,
    writing: Option<Writing>,
    /// Whether `ready` holds effects that waited for a write.
    has_backlog: bool,
}

struct Writing {
    write: Write,
    /// The effects that depend on it.
    held: Vec<Effect>,
    /// Why its last try failed.
    failure: Option<Failure>,
    retry_at: Option<Duration>,
}

impl Outbox {
    pub fn push(&mut self, effect: Effect) {
        self.ready.push(effect);
    }

    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    /// Whether the last step's effects have all gone out, so that the next step may be taken.
    pub fn is_clear(&self) -> bool {
        self.writing.is_none() && !self.has_backlog
    }

    /// Whether effects are waiting that nothing holds back.
    pub fn is_due(&self) -> bool {
        self.has_backlog || !self.ready.is_empty()
    }

    /// Why nothing can be stored for now.
    pub fn failure(&self) -> Option<&Failure> {
        self.writing.as_ref()?.failure.as_ref()
    }

    pub fn is_creating(&self) -> bool {
        matches!(self.writing, Some(Writing { write: Write::Create { .. }, .. }))
    }

    pub fn retry_at(&self) -> Option<Duration> {
        self.writing.as_ref()?.retry_at
    }

    /// Takes the outcome of the write. Success frees what was held, and a failure is tried again.
    pub fn stored(&mut self, outcome: Result<(), Failure>, now: Duration) {
        let Some(mut writing) = self.writing.take() else { return };
        match outcome {
            Ok(()) => {
                writing.held.append(&mut self.ready);
                self.ready = writing.held;
                self.has_backlog = true;
            }
            Err(failure) => {
                writing.failure = Some(failure);
                writing.retry_at = Some(now + TICK);
                self.writing = Some(writing);
            }
        }
    }

    /// The effects that may be carried out now. If one is a write, it is the last.
    pub fn release(&mut self, now: Duration) -> Vec<Effect> {
        let mut effects = std::mem::take(&mut self.ready);
        self.has_backlog = false;
        if let Some(writing) = &mut self.writing {
            writing.held.extend(effects.extract_if(.., |effect| follows_from_a_record(effect)));
            if writing.retry_at.take_if(|at| now >= *at).is_some() {
                effects.push(Effect::Store(writing.write.clone()));
            }
            return effects;
        }
        let first_write = effects.iter().enumerate().find_map(|(at, effect)| match effect {
            Effect::Store(write) => Some((at, write.clone())),
            _ => None,
        });
        if let Some((at, write)) = first_write {
            let held = effects.split_off(at + 1);
            self.writing = Some(Writing { write, held, failure: None, retry_at: None });
        }
        effects
    }
}

/// A session takes no step during a write, but its player is still heard, and may leave a side game.
/// What that stores or says must keep its turn. A second write would have its answer taken for the
/// first one's. Chat and the screen need not wait, and must not while the disk is full.
fn follows_from_a_record(effect: &Effect) -> bool {
    matches!(
        effect,
        Effect::Store(_)
            | Effect::Note { .. }
            | Effect::Release { .. }
            | Effect::Send { message: Message::Gossip(..), .. }
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_is_asked_for_during_another_waits_its_turn() {
        let append = |name: &str| Write::Append { record: name.into(), items: Vec::new() };
        let writes = |effects: &[Effect], name: &str| matches!(effects, [Effect::Store(Write::Append { record, .. })] if record == name);
        let now = Duration::ZERO;
        let mut outbox = Outbox::default();
        outbox.push(Effect::Store(append("first")));
        assert!(writes(&outbox.release(now), "first"));
        outbox.push(Effect::Store(append("second")));
        outbox.push(Effect::Show(Vec::new()));
        assert!(matches!(outbox.release(now)[..], [Effect::Show(_)]));
        outbox.stored(Ok(()), now);
        assert!(writes(&outbox.release(now), "second"));
    }
}
