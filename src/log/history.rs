//! A checked chain of entries.

use std::sync::Arc;

use super::{Cursor, Entry, Fault, Genesis, Members, Next, Statement, Step, cause};
use crate::game::{Happening, Moment};

/// What has been checked already, so that no signature is checked twice on the path of a roll.
#[derive(Clone, Copy)]
pub enum Trust<'a> {
    Nothing,
    Statements(&'a [Statement]),
    /// The whole entry has passed [`Log::check`] at this place, or this node computed it.
    Entry,
}

/// The log is a row of rounds. Each is a cut or none, some acts, and a checkpoint. The entries of
/// the open round are its tail, which a cut can undo.
#[derive(Debug, Clone)]
pub struct Log {
    genesis: Arc<Genesis>,
    entries: Vec<Entry>,
    /// For each round up to the open one: the index of its first entry, and the cursor before that.
    rounds: Vec<(usize, Cursor)>,
    cursor: Cursor,
}

impl Log {
    pub fn new(genesis: Arc<Genesis>) -> Self {
        let cursor = Cursor::new(&genesis);
        Self { genesis, entries: Vec::new(), rounds: vec![(0, cursor)], cursor }
    }

    pub fn genesis(&self) -> &Arc<Genesis> {
        &self.genesis
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    /// The cursor at the start of a round, if the log has reached it.
    pub fn cursor_at(&self, round: u32) -> Option<Cursor> {
        self.rounds.get(round as usize).map(|it| it.1)
    }

    /// The cursor at the latest checkpoint.
    pub fn checkpoint(&self) -> Cursor {
        self.rounds[self.rounds.len() - 1].1
    }

    /// The entries from the start of a round on.
    pub fn since(&self, round: u32) -> &[Entry] {
        self.rounds.get(round as usize).map_or(&[], |it| &self.entries[it.0..])
    }

    pub fn tail(&self) -> &[Entry] {
        self.since(self.cursor.round())
    }

    /// The statements that `entry` holds, if it comes at `at`.
    pub fn statements(&self, at: &Cursor, entry: &Entry) -> Result<Vec<Statement>, Fault> {
        let claims = at.claims(&self.genesis, &entry.step);
        if claims.len() != entry.signatures.len() {
            return Err(Fault::Count);
        }
        let signed = claims.into_iter().zip(&entry.signatures);
        Ok(signed
            .map(|((signer, claim), &signature)| Statement { signer, claim, signature })
            .collect())
    }

    /// Each entry from the start of a round on, with the cursor before it.
    pub fn walk(&self, round: u32) -> impl Iterator<Item = (Cursor, &Entry)> {
        self.since(round).iter().scan(self.cursor_at(round), |cursor, entry| {
            let before = cursor.take()?;
            *cursor = before.after(&self.genesis, &entry.step).ok().map(|it| it.0);
            Some((before, entry))
        })
    }

    /// Checks everything about `entry` coming at `at`, which is in the open round or a rival of it.
    pub fn check(
        &self,
        at: &Cursor,
        entry: &Entry,
        trust: Trust,
    ) -> Result<(Cursor, Option<Happening>), Fault> {
        let (after, happening) = at.after(&self.genesis, &entry.step)?;
        let known = match trust {
            Trust::Nothing => &[],
            Trust::Statements(known) => known,
            Trust::Entry => return Ok((after, happening)),
        };
        for statement in self.statements(at, entry)? {
            if !known.contains(&statement) && !self.genesis.verifies(&statement) {
                return Err(Fault::Signature(statement.signer));
            }
        }
        // The choice of a bot of an unknown revision can only be checked for being legal.
        if let (&Step::Bot(choice), Next::Bot(level)) = (&entry.step, at.next)
            && let Some(expected) = at.bot_choice(level).filter(|&it| it != choice)
        {
            return Err(Fault::Bot(expected));
        }
        let justified = match entry.step {
            Step::Cut { dropped, .. } => cause::justify(&entry.causes, self, at.dropped, dropped),
            _ => entry.causes.is_empty(),
        };
        if justified { Ok((after, happening)) } else { Err(Fault::Cause) }
    }

    /// Appends a valid entry, and says what it did on the board.
    pub fn push(&mut self, entry: Entry, trust: Trust) -> Result<Vec<Moment>, Fault> {
        let (after, happening) = self.check(&self.cursor, &entry, trust)?;
        let moments = self.tell(&self.cursor, &after, happening, self.entries.last(), &entry);
        self.cursor = after;
        if entry.step.is_checkpoint() {
            self.rounds.push((self.entries.len() + 1, after));
        }
        self.entries.push(entry);
        Ok(moments)
    }

    /// Undoes the tail.
    pub fn rewind(&mut self) {
        self.entries.truncate(self.entries.len() - self.tail().len());
        self.cursor = self.checkpoint();
    }

    /// The whole game, as the log now stands.
    pub fn moments(&self) -> Vec<Moment> {
        let (mut moments, mut before, mut previous) = (Vec::new(), self.rounds[0].1, None);
        for entry in &self.entries {
            let Ok((after, happening)) = before.after(&self.genesis, &entry.step) else { break };
            moments.extend(self.tell(&before, &after, happening, previous, entry));
            (before, previous) = (after, Some(entry));
        }
        moments
    }

    fn tell(
        &self,
        before: &Cursor,
        after: &Cursor,
        happening: Option<Happening>,
        previous: Option<&Entry>,
        entry: &Entry,
    ) -> Vec<Moment> {
        // A cut before the order is drawn can name seats only once there are any.
        let (cut, gone) = match (before.order(), after.order()) {
            (Some(_), _) => (Some(entry), after.dropped - before.dropped),
            (None, Some(_)) => (previous, after.dropped),
            (None, None) => (None, Members::NONE),
        };
        let drops = cause::by_kind(cut.map_or(&[], |cut| &cut.causes), gone).into_iter();
        let drops = drops.map(|(cause, members)| Happening::Dropped {
            seats: after.seats_of(&self.genesis, members),
            cause,
        });
        let moment = |happening| Moment { happening, before: before.state, after: after.state };
        happening.into_iter().chain(drops).map(moment).collect()
    }
}
