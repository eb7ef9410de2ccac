//! Who has been heard from, and how far each says that it has got.

use std::time::Duration;

use super::Status;
use crate::base::limits::{MAX_MEMBERS, QUIET};
use crate::protocol::log::{MemberId, Members};

#[derive(Debug, Clone, Copy)]
struct Contact {
    /// When the member was last heard of, by any path.
    heard_at: Duration,
    /// The same, without the allowance that a node makes when it starts or wakes.
    truly_heard_at: Option<Duration>,
    /// When it last sent this node anything, while it is connected.
    direct_at: Option<Duration>,
    /// Since when it has been heard of without a break.
    steady_since: Option<Duration>,
    beat: u64,
    /// The rank of its latest checkpoint, by its last status on this connection.
    rank: Option<(u64, u32)>,
    is_short: bool,
}

#[derive(Debug, Clone)]
pub struct Presence {
    contacts: [Contact; MAX_MEMBERS],
    /// Those with whom this node has been out of touch since it last played.
    missed: Members,
    /// Whether a round has ended since then.
    has_played: bool,
    /// When the log last grew, or a member came into reach.
    stirred_at: Duration,
}

impl Presence {
    pub fn new(now: Duration) -> Self {
        let contact = Contact {
            heard_at: now,
            truly_heard_at: None,
            direct_at: None,
            steady_since: None,
            beat: 0,
            rank: None,
            is_short: false,
        };
        Self {
            contacts: [contact; MAX_MEMBERS],
            missed: Members::NONE,
            has_played: false,
            stirred_at: now,
        }
    }

    pub fn hear(&mut self, member: MemberId, now: Duration) {
        let contact = self.contact(member);
        let is_steady = now < contact.heard_at + QUIET;
        contact.steady_since = contact.steady_since.filter(|_| is_steady).or(Some(now));
        let contact = self.contact(member);
        contact.heard_at = now;
        contact.truly_heard_at = Some(now);
    }

    pub fn hear_directly(&mut self, member: MemberId, now: Duration) {
        self.hear(member, now);
        self.contact(member).direct_at = Some(now);
    }

    pub fn note_status(&mut self, member: MemberId, status: &Status, now: Duration) {
        if self.contacts.iter().all(|contact| contact.rank.is_none()) {
            self.stirred_at = now;
        }
        let contact = self.contact(member);
        contact.rank = Some(status.at.mark.rank());
        contact.is_short = status.is_short;
    }

    pub fn lose(&mut self, member: MemberId) {
        let contact = self.contact(member);
        contact.direct_at = None;
        contact.truly_heard_at = None;
        contact.rank = None;
        self.miss(Members::one(member));
    }

    /// The members who have sent this node something just now.
    pub fn direct(&self, now: Duration) -> Members {
        self.those(|contact| contact.direct_at.is_some_and(|at| now < at + QUIET))
    }

    /// The members who have been heard of just now, by any path.
    pub fn heard_of(&self, now: Duration) -> Members {
        self.those(|contact| contact.truly_heard_at.is_some_and(|at| now < at + QUIET))
    }

    pub fn unheard_for(&self, time: Duration, now: Duration) -> Members {
        self.those(|contact| now >= contact.heard_at + time)
    }

    /// Whether a member in reach has said that too few deal.
    pub fn is_called(&self, now: Duration) -> bool {
        !(self.those(|contact| contact.is_short) & self.direct(now)).is_empty()
    }

    /// Whether someone has said how far the game has got, and this node has got as far. One who says
    /// more and sends nothing is believed only for the time of `patience`.
    pub fn is_level(&self, rank: (u64, u32), now: Duration, patience: Duration) -> bool {
        let furthest = self.contacts.iter().filter_map(|contact| contact.rank).max();
        furthest.is_some_and(|furthest| furthest <= rank || now >= self.stirred_at + patience)
    }

    pub fn is_new_beat(&self, member: MemberId, beat: u64) -> bool {
        beat > self.contacts[usize::from(member)].beat
    }

    pub fn note_beat(&mut self, member: MemberId, beat: u64) {
        self.contact(member).beat = beat;
    }

    /// This node has not been running, and that time is nobody else's silence.
    pub fn wake(&mut self, members: Members, now: Duration) {
        for contact in &mut self.contacts {
            contact.heard_at = now;
            contact.rank = None;
        }
        self.miss(members);
    }

    pub fn miss(&mut self, members: Members) {
        if !members.is_empty() {
            members.iter().for_each(|member| self.contact(member).steady_since = None);
            self.missed |= members;
            self.has_played = false;
        }
    }

    pub fn missed(&self) -> Members {
        self.missed
    }

    /// Whether this node has heard any of `members` all along, so that their news can't be put down to
    /// an absence. After one, it hears what happened as soon as it is back in touch.
    pub fn has_kept_in_touch(&self, members: Members, now: Duration) -> bool {
        let steady =
            self.those(|contact| contact.steady_since.is_some_and(|since| now >= since + QUIET));
        !((members - self.missed) | (members & steady)).is_empty()
    }

    /// A round has ended. The first after an absence may be one that the others finished long ago.
    pub fn note_round(&mut self, is_dealing: bool, now: Duration) {
        self.stirred_at = now;
        if is_dealing && std::mem::replace(&mut self.has_played, true) {
            self.missed = Members::NONE;
        }
    }

    fn contact(&mut self, member: MemberId) -> &mut Contact {
        &mut self.contacts[usize::from(member)]
    }

    fn those(&self, test: impl Fn(&Contact) -> bool) -> Members {
        let contacts = (0..).zip(&self.contacts);
        contacts.filter(|(_, contact)| test(contact)).map(|(member, _)| member).collect()
    }
}

#[cfg(test)]
impl Presence {
    pub fn level(&mut self, now: Duration) {
        let contact = Contact {
            heard_at: now,
            truly_heard_at: None,
            direct_at: Some(now),
            ..Self::new(now).contacts[0]
        };
        self.contacts = [contact; MAX_MEMBERS];
        self.stirred_at = now;
        self.has_played &= !self.missed.is_empty();
    }

    pub fn has_played(&self) -> bool {
        self.has_played
    }
}
