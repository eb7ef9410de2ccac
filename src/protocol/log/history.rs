//! The [`Log`]: a chain of entries, each of which [`Log::check`] has passed.

use std::sync::Arc;

use super::{
    Cursor, Entry, Fault, Genesis, Next, PROTOCOL, RevealedLink, Signature, Statement, Step, cause,
    older, results,
};
use crate::game::{Happening, Moment};

/// What has been checked already, so that no signature is checked twice on the path of a roll.
#[derive(Clone, Copy)]
pub enum Trust<'a> {
    Nothing,
    /// These statements are known to be validly signed.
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
    /// One for each round, up to and with the open one.
    rounds: Vec<RoundStart>,
    cursor: Cursor,
}

#[derive(Debug, Clone, Copy)]
struct RoundStart {
    /// The index of the round's first entry.
    entry: usize,
    /// The cursor before that entry.
    cursor: Cursor,
}

impl Log {
    pub fn new(genesis: Arc<Genesis>) -> Self {
        let cursor = Cursor::new(&genesis);
        Self { genesis, entries: Vec::new(), rounds: vec![RoundStart { entry: 0, cursor }], cursor }
    }

    pub fn genesis(&self) -> &Arc<Genesis> {
        &self.genesis
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    /// The cursor at the start of a round, if the log has reached it.
    pub fn cursor_at(&self, round: u32) -> Option<Cursor> {
        self.rounds.get(round as usize).map(|start| start.cursor)
    }

    /// The cursor at the latest checkpoint.
    pub fn checkpoint(&self) -> Cursor {
        self.rounds[self.rounds.len() - 1].cursor
    }

    /// The entries from the start of a round on.
    pub fn since(&self, round: u32) -> &[Entry] {
        self.rounds.get(round as usize).map_or(&[], |start| &self.entries[start.entry..])
    }

    /// The entries of the open round.
    pub fn tail(&self) -> &[Entry] {
        self.since(self.cursor.round())
    }

    /// The cut or change in the open round, if it has one.
    pub fn open_change(&self) -> Option<&Entry> {
        self.tail().iter().find(|entry| entry.step.attendance().is_some())
    }

    /// The entries of a round, which may be the open one.
    pub fn round(&self, round: u32) -> &[Entry] {
        let entries = self.since(round);
        let later = self.since(round.saturating_add(1));
        &entries[..entries.len() - later.len()]
    }

    /// The shares of the roll that ends a round, each with its member and its index. There are none
    /// if the round ends otherwise.
    pub fn links_of(&self, round: u32) -> Vec<RevealedLink> {
        let last = self.walk(round).take(self.round(round).len()).last();
        let Some((before, Entry { step: Step::Roll(_), .. })) = last else { return Vec::new() };
        let Some(after) = self.cursor_at(round + 1) else { return Vec::new() };
        after.links_since(&self.genesis, &before)
    }

    pub fn ends_in_roll(&self, round: u32) -> bool {
        self.round(round).last().is_some_and(|entry| matches!(entry.step, Step::Roll(_)))
    }

    /// The statements that `entry` holds, if it comes at `at`. Their signatures are not checked.
    pub fn statements(&self, at: &Cursor, entry: &Entry) -> Result<Vec<Statement>, Fault> {
        let claims = at.claims(&self.genesis, &entry.step);
        if claims.len() != entry.signatures.len() {
            return Err(Fault::Count);
        }
        let may_lack_some = entry.step == Step::End && at.version(&self.genesis) == PROTOCOL;
        let mut statements = Vec::new();
        for ((signer, claim), &signature) in claims.into_iter().zip(&entry.signatures) {
            let is_left_out = may_lack_some && signature == Signature::MISSING;
            if !is_left_out {
                statements.push(Statement { signer, claim, signature });
            }
        }
        Ok(statements)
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
            *cursor = before.after(&self.genesis, &entry.step).ok().map(|(after, _)| after);
            Some((before, entry))
        })
    }

    /// Checks everything about `entry` coming at `at`, which is in the open round or a rival of it:
    /// first the rules of steps, and then the evidence.
    pub fn check(
        &self,
        at: &Cursor,
        entry: &Entry,
        trust: Trust,
    ) -> Result<(Cursor, Option<Happening>), Fault> {
        let outcome = at.after(&self.genesis, &entry.step)?;
        let verified = match trust {
            Trust::Nothing => &[],
            Trust::Statements(verified) => verified,
            Trust::Entry => return Ok(outcome),
        };
        for statement in self.statements(at, entry)? {
            if !verified.contains(&statement) && !self.genesis.verifies(&statement) {
                return Err(Fault::Signature(statement.signer));
            }
        }
        check_bot_choice(at, &entry.step)?;
        self.check_grounds(at, entry)?;
        Ok(outcome)
    }

    /// Checks that a change or an End, which bind members who did not sign them, have the grounds to.
    fn check_grounds(&self, at: &Cursor, entry: &Entry) -> Result<(), Fault> {
        let require = |holds: bool, fault| if holds { Ok(()) } else { Err(fault) };
        let causes = &entry.causes;
        match entry.step {
            Step::Change { attendance, ref given } => {
                require(cause::justify(causes, self, at.attendance, attendance), Fault::Cause)?;
                require(*given == self.given(attendance, causes), Fault::Count)?;
                require(self.is_sound(attendance, causes), Fault::Unsound)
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
        let moments = self.moments_of(&self.cursor, &after, happening, &self.entries, &entry);
        self.cursor = after;
        if entry.step.is_checkpoint() {
            self.rounds.push(RoundStart { entry: self.entries.len() + 1, cursor: after });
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
        let mut before = self.rounds[0].cursor;
        for (index, entry) in self.entries.iter().enumerate() {
            let Ok((after, happening)) = before.after(&self.genesis, &entry.step) else { break };
            moments.extend(self.moments_of(
                &before,
                &after,
                happening,
                &self.entries[..index],
                entry,
            ));
            before = after;
        }
        moments
    }

    /// What `entry` did on the board, which is its `happening` and then any change of seats.
    fn moments_of(
        &self,
        before: &Cursor,
        after: &Cursor,
        happening: Option<Happening>,
        earlier: &[Entry],
        entry: &Entry,
    ) -> Vec<Moment> {
        let moment = |happening| Moment::new(happening, before.state, after.state);
        let mut moments = Vec::new();
        if let Some(played) = happening {
            moments.push(Moment { stand_in: after.by_stand_in, ..moment(played) });
        }
        moments.extend(self.seat_changes(before, after, earlier, entry).into_iter().map(moment));
        moments
    }
}

/// A bot's choice must be the one that its revision makes. If this program lacks that revision, it
/// is enough that the choice is legal.
fn check_bot_choice(at: &Cursor, step: &Step) -> Result<(), Fault> {
    let (&Step::Bot(choice), Next::Bot(level)) = (step, at.next) else { return Ok(()) };
    match at.bot_choice(level) {
        Some(expected) if expected != choice => Err(Fault::Bot(expected)),
        _ => Ok(()),
    }
}
