//! What a change means for the seats.

use super::{Attendance, Cause, Cursor, Entry, Log, MemberId, Members, Owner, Place, Step, older};
use crate::game::{DropCause, Happening, Seat};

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
        let genesis = self.genesis();
        let (was, entries) = match (before.order(), after.order(), &entry.step) {
            (None, Some(_), _) => (genesis.first_attendance(), earlier),
            (Some(_), _, Step::Cut { .. }) => (before.attendance, std::slice::from_ref(entry)),
            (Some(_), _, Step::Seal) => (before.latest.attendance, &earlier[earlier.len() - 1..]),
            _ => return Vec::new(),
        };
        let is = after.attendance;
        let mut lost = after.lost_seats(genesis);
        let lost_before = after.seats_lost_under(genesis, was);
        lost.retain(|seat| !lost_before.contains(seat));
        let is_in_game = |seat: &Seat| !after.state.has_forfeited(*seat);
        if genesis.is_current(is) {
            lost.retain(|seat| !is_in_game(seat) && !before.state.has_forfeited(*seat));
        }
        let manner = |seat: Seat| match after.owner(genesis, seat)? {
            Owner::Member(_) if is.has_resigned(after.order()?[seat]) => Some(DropCause::Resigned),
            Owner::Member(member) => self.manner(member, is, entries, before.round()),
            Owner::Bot(_) => None,
        };
        let mut gone = after.seats_of(genesis, is.absent() - is.out() - was.absent());
        gone.retain(is_in_game);
        let mut back = after.seats_of(genesis, was.absent() - is.absent());
        back.retain(is_in_game);

        let mut happenings = Vec::new();
        for cause in [DropCause::Cheating, DropCause::Resigned, DropCause::Left, DropCause::Silence]
        {
            let with_cause = |seats: &[Seat]| {
                let seats = seats.iter().copied().filter(|&seat| manner(seat) == Some(cause));
                Some(seats.collect::<Vec<_>>()).filter(|seats| !seats.is_empty())
            };
            happenings.extend(with_cause(&lost).map(|seats| Happening::Dropped { seats, cause }));
            if let Some(seats) = with_cause(&gone) {
                let said_goodbye = cause == DropCause::Left;
                let redrawn = after.redraws() > before.redraws() && !said_goodbye;
                happenings.push(Happening::Away { seats, said_goodbye, redrawn });
            }
        }
        if !back.is_empty() {
            happenings.push(Happening::Back { seats: back });
        }
        happenings
    }

    /// How a member came to its place in `attendance`, by the gravest of the causes in `entries`.
    fn manner(
        &self,
        member: MemberId,
        attendance: Attendance,
        entries: &[Entry],
        round: u32,
    ) -> Option<DropCause> {
        let is_about_it =
            |cause: &&Cause| cause.effect(self.genesis()).of(member) == attendance.of(member);
        let manner = |cause: &Cause| match cause {
            Cause::Notice(notice) if notice.claim.is_goodbye() && !self.is_said_here(notice) => {
                DropCause::Silence
            }
            _ => older::manner(cause, self, round),
        };
        entries.iter().flat_map(|entry| &entry.causes).filter(is_about_it).map(manner).min()
    }

    /// Whether the others have put a member out of the game: its seats are forfeit, and not by its
    /// own choice.
    pub fn has_dropped(&self, member: MemberId) -> bool {
        let (genesis, cursor) = (self.genesis(), self.cursor());
        let attendance = cursor.latest.attendance;
        let order = cursor.order().unwrap_or_default();
        let is_dropped = |&seat: &Seat| {
            cursor.state.has_forfeited(seat) && !attendance.has_resigned(order[seat])
        };
        !matches!(attendance.of(member), Place::Dealing(_) | Place::Left)
            && cursor.seats_of(genesis, Members::one(member)).iter().any(is_dropped)
    }

    /// How often the others have gone on without a member that was dealing.
    pub fn silences(&self, member: MemberId) -> usize {
        let place = |round| Some(self.cursor_at(round)?.attendance.of(member));
        let places: Vec<Place> = (0..=self.cursor().round()).filter_map(place).collect();
        let is_cut = |pair: &&[Place]| pair[0].is_dealing() && matches!(pair[1], Place::Silent(_));
        places.windows(2).filter(is_cut).count()
    }
}
