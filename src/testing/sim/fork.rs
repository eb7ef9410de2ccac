//! A log that the modified nodes write alone. They skip the checks, so it need not be valid.

use crate::bot::Level;
use crate::game::Choice;
use crate::protocol::log::{
    Cause, Claim, Entry, Item, Journal, Log, MemberId, Members, Next, Parting, Statement, Step,
    Trust,
};
use crate::protocol::table::Secrets;

/// Enough for a short game to end.
const MOST_STEPS: usize = 120;

#[derive(Clone)]
pub struct ForgedLog {
    pub journal: Journal,
    /// Whether every entry so far would pass a reader's checks.
    pub is_valid: bool,
    writers: Vec<Secrets>,
}

impl ForgedLog {
    /// Goes back to the start of `round`.
    pub fn new(log: &Log, round: u32, writers: &[Secrets]) -> Self {
        let mut journal = Journal::new(log.genesis().clone());
        for entry in (0..round).flat_map(|earlier| log.round(earlier)) {
            journal.apply(Item::Entry(entry.clone()), Trust::Entry).unwrap();
        }
        Self { journal, is_valid: true, writers: writers.to_vec() }
    }

    pub fn log(&self) -> &Log {
        self.journal.log()
    }

    fn writer(&self, member: MemberId) -> Option<&Secrets> {
        self.writers.iter().find(|writer| writer.member == member)
    }

    fn sign(&self, member: MemberId, claim: Claim) -> Option<Statement> {
        Some(self.log().genesis().sign(member, &self.writer(member)?.identity, claim))
    }

    pub fn dealers(&self) -> Members {
        self.log().genesis().dealers(self.log().cursor().attendance)
    }

    /// The dealers whose keys the writers lack.
    pub fn others(&self) -> Members {
        self.dealers().filter(|member| self.writer(member).is_none())
    }

    fn push(&mut self, step: Step, causes: Vec<Cause>) -> Option<()> {
        let log = self.log();
        let claims = log.cursor().claims(log.genesis(), &step).into_iter();
        let signed = claims.map(|(member, claim)| Some(self.sign(member, claim)?.signature));
        let entry = Entry { step, signatures: signed.collect::<Option<_>>()?, causes };
        let is_valid = log.check(log.cursor(), &entry, Trust::Nothing).is_ok();
        self.journal.apply(Item::Entry(entry), Trust::Entry).ok()?;
        self.is_valid &= is_valid;
        Some(())
    }

    /// Makes and seals a change.
    pub fn change(&mut self, causes: Vec<Cause>) -> Option<()> {
        let effects = causes.iter().map(|cause| cause.effect(self.log().genesis()));
        let attendance = effects.fold(self.log().cursor().attendance, |all, one| all | one);
        let given = self.log().given(attendance, &causes);
        self.push(Step::Change { attendance, given }, causes)?;
        self.push(Step::Seal, Vec::new())
    }

    /// The writers' votes against every other dealer, in a stay that is `ahead` of its own.
    pub fn votes(&self, ahead: u32) -> Vec<Cause> {
        let cursor = self.log().cursor();
        let against = |member| {
            let stay = cursor.attendance.of(member).stay() + ahead;
            let vote = Claim::Vote { round: cursor.round(), member, stay };
            let voters = self.writers.iter();
            Cause::Votes(voters.filter_map(|voter| self.sign(voter.member, vote)).collect())
        };
        self.others().iter().map(against).collect()
    }

    /// A dealer says that it is back, though it never went. One that would not be valid is left out.
    pub fn return_falsely(&mut self) -> Option<()> {
        let member = self.dealers().iter().next()?;
        let stay = self.log().cursor().attendance.of(member).stay() + 1;
        let mut trial = self.clone();
        trial.change(vec![Cause::Notice(self.sign(member, Claim::Back { stay })?)])?;
        (trial.is_valid || !self.is_valid).then(|| *self = trial)
    }

    /// Takes the next step, if that needs nobody else.
    pub fn step(&mut self) -> Option<()> {
        let at = *self.log().cursor();
        let link =
            |member| self.writer(member)?.chain.link(at.link_index(self.log().genesis(), member));
        let step = match at.next {
            Next::Act(_) => Step::Act(at.bot_choice(Level::Normal).unwrap_or(Choice::Roll)),
            Next::Bot(level) => Step::Bot(at.bot_choice(level)?),
            Next::Roll => Step::Roll(self.dealers().iter().map(link).collect::<Option<_>>()?),
            Next::End => Step::End,
            _ => return None,
        };
        self.push(step, Vec::new())
    }

    pub fn play_on(&mut self) {
        for _ in 0..MOST_STEPS {
            if self.step().is_none() {
                return;
            }
        }
    }
}

/// The goodbye that a member could have said at the start of `round`.
pub fn goodbye(log: &Log, round: u32, me: &Secrets, parting: Parting) -> Option<Claim> {
    let then = log.cursor_at(round)?;
    let link = me.chain.link(then.goodbye_index(log.genesis(), me.member))?;
    let stay = then.attendance.of(me.member).stay();
    Some(Claim::Goodbye { stay, at: then.checkpoint_name(), link, parting })
}

/// The last round that two logs of one game begin alike.
pub fn common_round(one: &Log, other: &Log) -> u32 {
    let head = |log: &Log, round| log.cursor_at(round).map(|at| at.head);
    let mut rounds = 0..=one.cursor().round().min(other.cursor().round());
    rounds.rfind(|&round| head(one, round) == head(other, round)).unwrap_or(0)
}
