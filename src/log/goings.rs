//! What a cut or a change means for the seats.

use super::{Attendance, Cursor, Entry, Log, MemberId, Members, Place, Step};
use crate::game::{DropCause, Happening};

impl Log {
    /// What `entry` does to the seats by changing who deals. A change counts once it is sealed, and
    /// one before the order is drawn can name seats only once there are any.
    pub(super) fn comings_and_goings(
        &self,
        before: &Cursor,
        after: &Cursor,
        earlier: &[Entry],
        entry: &Entry,
    ) -> Vec<Happening> {
        let (was, entries) = match (before.order(), after.order(), &entry.step) {
            (None, Some(_), _) => (Attendance::FULL, earlier),
            (Some(_), _, Step::Cut { .. }) => (before.attendance, std::slice::from_ref(entry)),
            (Some(_), _, Step::Seal) => (before.latest.attendance, &earlier[earlier.len() - 1..]),
            _ => return Vec::new(),
        };
        let (genesis, is) = (self.genesis(), after.attendance);
        let gravest = |member: MemberId| {
            let causes = entries.iter().flat_map(|it| &it.causes);
            let causes = causes.filter(|it| it.effect(genesis).of(member) == is.of(member));
            causes.map(|it| it.kind(self, before.round())).min()
        };
        let seats = |members| Some(after.seats_of(genesis, members)).filter(|it| !it.is_empty());
        let mut happenings = Vec::new();
        for cause in [DropCause::Cheating, DropCause::Left, DropCause::Silence] {
            let with_cause = |members: Members| members.filter(|it| gravest(it) == Some(cause));
            if let Some(seats) = seats(with_cause(is.out() - was.out())) {
                happenings.push(Happening::Dropped { seats, cause });
            }
            let gone = is.absent() - is.out() - was.absent();
            if let Some(seats) = seats(with_cause(gone)) {
                let said_goodbye = cause == DropCause::Left;
                let redrawn = entry.step == Step::Seal && before.redraws() && !said_goodbye;
                happenings.push(Happening::Away { seats, said_goodbye, redrawn });
            }
        }
        happenings.extend(seats(was.absent() - is.absent()).map(|seats| Happening::Back { seats }));
        happenings
    }

    /// How often the others have gone on without a member that was dealing.
    pub fn silences(&self, member: MemberId) -> usize {
        let places = (0..=self.cursor().round())
            .filter_map(|it| Some(self.cursor_at(it)?.attendance.of(member)));
        let places: Vec<Place> = places.collect();
        places
            .windows(2)
            .filter(|it| it[0].is_dealing() && matches!(it[1], Place::Silent(_)))
            .count()
    }
}
