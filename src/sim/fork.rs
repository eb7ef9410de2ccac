//! A log that one modified node writes alone, with whatever the checker lets through.

use crate::bot::Level;
use crate::game::Choice;
use crate::log::{
    Attendance, Cause, Claim, Entry, Item, Journal, Log, Members, Next, Place, Statement, Step,
    Trust,
};
use crate::table::Secrets;

/// Enough for a short game to end.
const MOST_STEPS: usize = 120;

#[derive(Clone)]
pub struct Fork {
    pub journal: Journal,
    me: Secrets,
}

impl Fork {
    /// Goes back to the start of `round`.
    pub fn new(log: &Log, round: u32, me: &Secrets) -> Self {
        let mut journal = Journal::new(log.genesis().clone());
        for entry in (0..round).flat_map(|earlier| log.round(earlier)) {
            journal.apply(Item::Entry(entry.clone()), Trust::Entry).unwrap();
        }
        Self { journal, me: me.clone() }
    }

    pub fn log(&self) -> &Log {
        self.journal.log()
    }

    pub fn sign(&self, claim: Claim) -> Statement {
        self.log().genesis().sign(self.me.member, &self.me.identity, claim)
    }

    fn push(&mut self, step: Step, causes: Vec<Cause>) -> Option<()> {
        let claims = self.log().cursor().claims(self.log().genesis(), &step);
        let signatures = claims.into_iter().map(|(_, claim)| self.sign(claim).signature).collect();
        let entry = Entry { step, signatures, causes };
        self.journal.apply(Item::Entry(entry), Trust::Nothing).ok().map(|_| ())
    }

    /// Makes and seals a change, if the checker allows it.
    pub fn change(&mut self, causes: Vec<Cause>) -> Option<()> {
        let effects = causes.iter().map(|cause| cause.effect(self.log().genesis()));
        let attendance = effects.fold(self.log().cursor().attendance, |all, one| all | one);
        self.push(Step::Change { attendance, links: Vec::new() }, causes)?;
        self.push(Step::Seal, Vec::new())
    }

    /// A vote that only this node has signed, against `members` in a stay `ahead` of their own.
    pub fn lone_vote(&self, members: Members, ahead: u32) -> Cause {
        let (round, is) = (self.log().cursor().round(), self.log().cursor().attendance);
        let silence = |all: Attendance, member| {
            all.with(member, Place::Silent(is.of(member).stay() + ahead))
        };
        let attendance = members.iter().fold(is, silence);
        let signatures = vec![self.sign(Claim::Ready { round, attendance }).signature];
        Cause::Silence { round, attendance, signatures }
    }

    /// Says that it is back, though it never went.
    pub fn return_falsely(&mut self) -> Option<()> {
        let stay = self.log().cursor().attendance.of(self.me.member).stay() + 1;
        self.change(vec![Cause::Notice(self.sign(Claim::Back { stay }))])
    }

    /// Takes the next step, if that needs nobody else.
    pub fn step(&mut self) -> Option<()> {
        let at = *self.log().cursor();
        let step = match at.next {
            Next::Act(_) => Step::Act(at.bot_choice(Level::Normal).unwrap_or(Choice::Roll)),
            Next::Bot(level) => Step::Bot(at.bot_choice(level)?),
            Next::Roll => {
                let index = at.link_index(self.log().genesis(), self.me.member);
                Step::Roll(vec![self.me.chain.link(index)?])
            }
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
