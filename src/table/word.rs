//! What the others have said of going on without this node.

use super::ledger::Ledger;
use crate::limits::MAX_MEMBERS;
use crate::log::{Attendance, MemberId, Members};

#[derive(Default)]
pub struct Word {
    /// For each member, the attendance without this node that it has promised or sealed.
    said: [Attendance; MAX_MEMBERS],
    /// Whether an earlier run knew that the others had gone on, and this node has not since.
    pub was_dropped: bool,
}

impl Word {
    pub fn is_news(&self, member: MemberId, attendance: Attendance) -> bool {
        self.said.get(usize::from(member)).is_some_and(|&said| !attendance.is_within(said))
    }

    pub fn note(&mut self, members: Members, attendance: Attendance) {
        for member in members.iter() {
            self.said[usize::from(member)] = self.said[usize::from(member)] | attendance;
        }
    }

    /// Those whose word it is, unless this node has gone on without them too, or come back since.
    pub fn gone_on(&self, ledger: &Ledger) -> Members {
        (ledger.genesis().members() - Members::one(ledger.member())).filter(|member| {
            let said = self.said[usize::from(member)];
            ledger.is_dropped_by(said) && said.of(member).stay() >= ledger.next_stay_of(member)
        })
    }

    /// Everyone whom they have gone on without.
    pub fn dropped_with_me(&self, ledger: &Ledger) -> Members {
        let said = self.gone_on(ledger).iter().map(|member| self.said[usize::from(member)]);
        said.fold(Attendance::FULL, |all, it| all | it).absent()
    }
}
