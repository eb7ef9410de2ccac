//! What a change of who deals means for the seats, as the players are told it.

use super::{Attendance, Cause, Cursor, Entry, Log, MemberId, Members, Place, Step, older};
use crate::game::{DropCause, Happening, Seat};

/// The order in which the reasons for going are told.
const GRAVEST_FIRST: [DropCause; 4] =
    [DropCause::Cheating, DropCause::Resigned, DropCause::Left, DropCause::Silence];

impl Log {
    /// What `entry` does to the seats by changing who deals. A change is told once it is sealed. Those
    /// before the order is drawn are told with roll 0, since there are no seats to name until then.
    pub(super) fn seat_changes(
        &self,
        before: &Cursor,
        after: &Cursor,
        earlier: &[Entry],
        entry: &Entry,
    ) -> Vec<Happening> {
        let (from, entries) = match (before.order(), after.order(), &entry.step) {
            (None, Some(_), _) => (self.genesis().first_attendance(), earlier),
            (Some(_), _, Step::Cut { .. }) => (before.attendance, std::slice::from_ref(entry)),
            (Some(_), _, Step::Seal) => (before.latest.attendance, &earlier[earlier.len() - 1..]),
            _ => return Vec::new(),
        };
        SeatChange { log: self, before, after, from, entries }.happenings()
    }

    /// Whether the others have put a member out of the game: its seats are forfeit, and not by its
    /// own choice.
    pub fn has_dropped(&self, member: MemberId) -> bool {
        let cursor = self.cursor();
        let attendance = cursor.latest.attendance;
        if matches!(attendance.of(member), Place::Dealing(_) | Place::Left) {
            return false;
        }
        let order = cursor.order().unwrap_or_default();
        let is_dropped = |&seat: &Seat| {
            cursor.state.has_forfeited(seat) && !attendance.has_resigned(order[seat])
        };
        cursor.seats_of(self.genesis(), Members::one(member)).iter().any(is_dropped)
    }

    /// How often the others have gone on without a member that was dealing.
    pub fn silences(&self, member: MemberId) -> usize {
        let place_at = |round| Some(self.cursor_at(round)?.attendance.of(member));
        let is_cut_in = |&round: &u32| {
            matches!(place_at(round), Some(Place::Dealing(_)))
                && matches!(place_at(round + 1), Some(Place::Silent(_)))
        };
        (0..self.cursor().round()).filter(is_cut_in).count()
    }
}

/// An entry at which the seats feel a change of attendance.
struct SeatChange<'a> {
    log: &'a Log,
    before: &'a Cursor,
    after: &'a Cursor,
    /// The attendance that the players were last told of.
    from: Attendance,
    /// The entries that hold the causes.
    entries: &'a [Entry],
}

impl SeatChange<'_> {
    fn happenings(&self) -> Vec<Happening> {
        let to = self.after.attendance;
        let lost = self.newly_lost();
        let away = self.seats_in_game(to.absent() - to.out() - self.from.absent());
        let back = self.seats_in_game(self.from.absent() - to.absent());

        let mut happenings = Vec::new();
        for cause in GRAVEST_FIRST {
            if let Some(seats) = self.gone_by(cause, &lost) {
                happenings.push(Happening::Dropped { seats, cause });
            }
            if let Some(seats) = self.gone_by(cause, &away) {
                let said_goodbye = cause == DropCause::Left;
                let redrawn = self.after.redraws() > self.before.redraws() && !said_goodbye;
                happenings.push(Happening::Away { seats, said_goodbye, redrawn });
            }
        }
        if !back.is_empty() {
            happenings.push(Happening::Back { seats: back });
        }
        happenings
    }

    fn newly_lost(&self) -> Vec<Seat> {
        let genesis = self.log.genesis();
        let lost_before = self.after.seats_lost_under(genesis, self.from);
        let mut lost = self.after.lost_seats(genesis);
        lost.retain(|seat| !lost_before.contains(seat));
        // A lost seat that had finished already keeps its place, and then there is nothing to tell.
        if genesis.is_current(self.after.attendance) {
            lost.retain(|&seat| {
                self.after.state.has_forfeited(seat) && !self.before.state.has_forfeited(seat)
            });
        }
        lost
    }

    /// The seats of these members that are not forfeit.
    fn seats_in_game(&self, members: Members) -> Vec<Seat> {
        let mut seats = self.after.seats_of(self.log.genesis(), members);
        seats.retain(|&seat| !self.after.state.has_forfeited(seat));
        seats
    }

    /// Those of `seats` that went for this reason, if any did.
    fn gone_by(&self, cause: DropCause, seats: &[Seat]) -> Option<Vec<Seat>> {
        let mut seats = seats.to_vec();
        seats.retain(|&seat| self.why_gone(seat) == Some(cause));
        (!seats.is_empty()).then_some(seats)
    }

    /// Its player's resignation, or else the gravest of the causes that gave its member its place.
    fn why_gone(&self, seat: Seat) -> Option<DropCause> {
        let genesis = self.log.genesis();
        let to = self.after.attendance;
        let member = self.after.owner(genesis, seat)?.member()?;
        if to.has_resigned(self.after.order()?[seat]) {
            return Some(DropCause::Resigned);
        }
        let causes = self.entries.iter().flat_map(|entry| &entry.causes);
        let about_member = causes.filter(|cause| cause.effect(genesis).of(member) == to.of(member));
        about_member.map(|cause| self.drop_cause(cause)).min()
    }

    /// A goodbye that was said in another log is not the member's own word here.
    fn drop_cause(&self, cause: &Cause) -> DropCause {
        match cause {
            Cause::Notice(notice)
                if notice.claim.is_goodbye() && !self.log.is_said_here(notice) =>
            {
                DropCause::Silence
            }
            _ => older::drop_cause(cause, self.log, self.before.round()),
        }
    }
}
