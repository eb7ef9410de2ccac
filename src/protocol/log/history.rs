//! A checked chain of entries.

use std::sync::Arc;

use super::{
    Cursor, Entry, Fault, Genesis, MemberId, Next, PROTOCOL, Signature, Statement, Step, cause,
    older, results,
};
use crate::game::{Happening, Moment};
use crate::protocol::dice::Link;

/// What has been checked already, so that no signature is checked twice on the path of a roll.
#[derive(Clone, Copy)]
pub enum Trust<'a> {
    Nothing,
    Statements(&'a [Statement]),
    /// The whole entry has passed [`Log::check`] at this place, or this node computed it.
    Entry,
}

/// The log is a row of rounds. Each is some acts and a checkpoint, perhaps with a change
/// between them. The entries of the open round are its tail, which can be undone.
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

    /// The cut or change in the open round, if it has one.
    pub fn open_change(&self) -> Option<&Entry> {
        self.tail().iter().find(|it| it.step.attendance().is_some())
    }

    /// The entries of a round, which may be the open one.
    pub fn round(&self, round: u32) -> &[Entry] {
        let rest = self.since(round);
        &rest[..rest.len() - self.since(round.saturating_add(1)).len()]
    }

    /// The links of which a round's roll was made, each with its member and its index.
    pub fn links_of(&self, round: u32) -> Vec<(MemberId, u32, Link)> {
        let last = self.walk(round).nth(self.round(round).len().saturating_sub(1));
        match (last, self.cursor_at(round + 1)) {
            (Some((before, Entry { step: Step::Roll(_), .. })), Some(after)) => {
                after.links_since(&self.genesis, &before)
            }
            _ => Vec::new(),
        }
    }

    pub fn ends_in_roll(&self, round: u32) -> bool {
        self.round(round).last().is_some_and(|entry| matches!(entry.step, Step::Roll(_)))
    }

    /// The statements that `entry` holds, if it comes at `at`.
    pub fn statements(&self, at: &Cursor, entry: &Entry) -> Result<Vec<Statement>, Fault> {
        let claims = at.claims(&self.genesis, &entry.step);
        if claims.len() != entry.signatures.len() {
            return Err(Fault::Count);
        }
        let may_lack = entry.step == Step::End && at.version(&self.genesis) == PROTOCOL;
        let signed = claims.into_iter().zip(&entry.signatures);
        Ok(signed
            .filter(|(_, signature)| !may_lack || **signature != Signature::MISSING)
            .map(|((signer, claim), &signature)| Statement { signer, claim, signature })
            .collect())
    }

    /// The statements that the entries of a round hold.
    pub fn statements_of(&self, round: u32) -> Vec<Statement> {
        let entries = self.walk(round).take(self.round(round).len());
        entries.flat_map(|(at, entry)| self.statements(&at, entry).unwrap_or_default()).collect()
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
        let known = match trust {
            Trust::Nothing => &[],
            Trust::Statements(known) => known,
            Trust::Entry => return at.after(&self.genesis, &entry.step),
        };
        let (after, happening) = at.after(&self.genesis, &entry.step)?;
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
        self.check_grounds(at, entry)?;
        Ok((after, happening))
    }

    /// Whether those who signed `entry` had the right to, for all the members.
    fn check_grounds(&self, at: &Cursor, entry: &Entry) -> Result<(), Fault> {
        let require = |holds: bool, fault| if holds { Ok(()) } else { Err(fault) };
        let causes = &entry.causes;
        match entry.step {
            Step::Change { attendance, ref given } => {
                require(cause::justify(causes, self, at.attendance, attendance), Fault::Cause)?;
                require(*given == self.given(attendance, causes), Fault::Count)?;
                let is_sound = self.is_sound(attendance, causes);
                require(is_sound, Fault::Unsound)
            }
            Step::Cut { attendance, .. } | Step::OlderChange { attendance, .. } => {
                require(older::justify(causes, self, at.attendance, attendance), Fault::Cause)
            }
            _ if !causes.is_empty() => Err(Fault::Cause),
            Step::End => {
                let signers = results::signers(&self.genesis, at, &entry.signatures);
                let is_enough = results::is_enough_to_end(&self.genesis, at.attendance, signers);
                require(is_enough, Fault::Unsound)
            }
            _ => Ok(()),
        }
    }

    /// Appends a valid entry, and says what it did on the board.
    pub fn push(&mut self, entry: Entry, trust: Trust) -> Result<Vec<Moment>, Fault> {
        let (after, happening) = self.check(&self.cursor, &entry, trust)?;
        let moments = self.tell(&self.cursor, &after, happening, &self.entries, &entry);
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

    /// Goes back to the start of a round.
    pub fn truncate(&mut self, round: u32) {
        self.rounds.truncate(round as usize + 1);
        self.cursor = self.checkpoint();
        self.rewind();
    }

    /// The whole game, as the log now stands. A side game begins with what led up to it.
    pub fn moments(&self) -> Vec<Moment> {
        let mut moments = self.genesis.opening();
        let mut before = self.rounds[0].1;
        for (at, entry) in self.entries.iter().enumerate() {
            let Ok((after, happening)) = before.after(&self.genesis, &entry.step) else { break };
            moments.extend(self.tell(&before, &after, happening, &self.entries[..at], entry));
            before = after;
        }
        moments
    }

    fn tell(
        &self,
        before: &Cursor,
        after: &Cursor,
        happening: Option<Happening>,
        earlier: &[Entry],
        entry: &Entry,
    ) -> Vec<Moment> {
        let moment = |happening, stand_in| Moment {
            happening,
            before: before.state,
            after: after.state,
            stand_in,
        };
        let played = happening.map(|it| moment(it, after.by_stand_in));
        let changes = self.comings_and_goings(before, after, earlier, entry);
        played.into_iter().chain(changes.into_iter().map(|it| moment(it, false))).collect()
    }
}
