//! Who has been heard from, and how far each says that it has got.

use std::time::Duration;

use super::Status;
use crate::base::limits::{MAX_MEMBERS, QUIET};
use crate::protocol::log::{MemberId, Members, Rank};

#[derive(Debug, Clone, Copy)]
struct Contact {
    /// When the member was last heard of, by any path. A node that starts or wakes sets this to
    /// now, since it is too early to miss anyone.
    heard_at: Duration,
    /// The same without that allowance, and forgotten when the connection is lost.
    truly_heard_at: Option<Duration>,
    /// When it last sent this node anything, while it is connected.
    direct_at: Option<Duration>,
    /// Since when it has been heard of without a break.
    steady_since: Option<Duration>,
    /// The beat of its latest `Here`.
    beat: u64,
    /// The rank of its latest checkpoint, by its last status on this connection.
    rank: Option<Rank>,
    /// Whether that status said that too few deal.
    is_short: bool,
    /// Whether its connection is new and has brought no status yet. What an older one brings may have
    /// been held up for long.
    is_new: bool,
    /// Whether it has said, since this node's last absence, that it counts on this node to deal.
    counts_on_me: bool,
}

#[derive(Debug, Clone)]
pub struct Presence {
    contacts: [Contact; MAX_MEMBERS],
    /// Those with whom this node has been out of touch since it last played.
    missed: Members,
    /// Whether a round has ended since then.
    has_played: bool,
    /// When the log last grew, or the first status came after a time with none.
    last_news_at: Duration,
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
            is_new: false,
            counts_on_me: false,
        };
        Self {
            contacts: [contact; MAX_MEMBERS],
            missed: Members::NONE,
            has_played: false,
            last_news_at: now,
        }
    }

    /// Something of the member's has come, by any path.
    pub fn hear(&mut self, member: MemberId, now: Duration) {
        let contact = self.contact(member);
        let had_break = now >= contact.heard_at + QUIET;
        if had_break || contact.steady_since.is_none() {
            contact.steady_since = Some(now);
        }
        contact.heard_at = now;
        contact.truly_heard_at = Some(now);
    }

    pub fn hear_directly(&mut self, member: MemberId, now: Duration) {
        self.hear(member, now);
        self.contact(member).direct_at = Some(now);
    }

    pub fn connect(&mut self, member: MemberId, now: Duration) {
        self.hear_directly(member, now);
        self.contact(member).is_new = true;
    }

    pub fn note_status(&mut self, member: MemberId, status: &Status, me: MemberId, now: Duration) {
        if self.contacts.iter().all(|contact| contact.rank.is_none()) {
            self.last_news_at = now;
        }
        let contact = self.contact(member);
        contact.rank = Some(status.at.mark.rank());
        contact.is_short = status.is_short;
        contact.counts_on_me |= contact.is_new && status.promised.of(me).is_dealing();
        contact.is_new = false;
    }

    /// The connection to a member has closed.
    pub fn lose(&mut self, member: MemberId) {
        let contact = self.contact(member);
        contact.direct_at = None;
        contact.truly_heard_at = None;
        contact.rank = None;
        self.miss(Members::one(member));
    }

    /// The members who have sent this node something just now.
    pub fn direct(&self, now: Duration) -> Members {
        self.members_where(|contact| contact.direct_at.is_some_and(|at| now < at + QUIET))
    }

    /// The members who have been heard of just now, by any path.
    pub fn heard_of(&self, now: Duration) -> Members {
        self.members_where(|contact| contact.truly_heard_at.is_some_and(|at| now < at + QUIET))
    }

    pub fn unheard_for(&self, time: Duration, now: Duration) -> Members {
        self.members_where(|contact| now >= contact.heard_at + time)
    }

    /// The members in reach who have said that too few deal.
    pub fn short(&self, now: Duration) -> Members {
        self.members_where(|contact| contact.is_short) & self.direct(now)
    }

    /// Whether someone has said how far the game has got, and this node, at `rank`, has got as far.
    /// One who claims more and sends nothing is believed only for a few seconds.
    pub fn has_caught_up(&self, rank: Rank, now: Duration) -> bool {
        let furthest = self.contacts.iter().filter_map(|contact| contact.rank).max();
        furthest.is_some_and(|furthest| furthest <= rank || now >= self.last_news_at + QUIET)
    }

    pub fn is_new_beat(&self, member: MemberId, beat: u64) -> bool {
        beat > self.contacts[usize::from(member)].beat
    }

    pub fn note_beat(&mut self, member: MemberId, beat: u64) {
        self.contact(member).beat = beat;
    }

    /// This node has not been running. That time is nobody else's silence, but it has been out of
    /// touch with `members`.
    pub fn wake(&mut self, members: Members, now: Duration) {
        for contact in &mut self.contacts {
            contact.heard_at = now;
            contact.rank = None;
        }
        self.miss(members);
    }

    /// This node is out of touch with these members.
    pub fn miss(&mut self, members: Members) {
        for member in members.iter() {
            let contact = self.contact(member);
            contact.steady_since = None;
            contact.is_new = false;
            contact.counts_on_me = false;
            self.has_played = false;
        }
        self.missed |= members;
    }

    /// Those with whom this node has been out of touch since it last played.
    pub fn missed(&self) -> Members {
        self.missed
    }

    /// Whether this node has heard any of `members` without a break, since it last played, since they
    /// said that they count on it, or for a few seconds. What they did then can't be put down to an
    /// absence: after one, a node hears what happened as soon as it is back in touch.
    pub fn has_kept_in_touch(&self, members: Members, now: Duration) -> bool {
        let never_missed = members - self.missed;
        let steady = self.members_where(|contact| {
            contact.counts_on_me || contact.steady_since.is_some_and(|since| now >= since + QUIET)
        });
        !never_missed.is_empty() || !(members & steady).is_empty()
    }

    /// A round has ended. The first after an absence may be one that the others finished long ago, so
    /// only the second shows that this node is in touch again.
    pub fn note_round(&mut self, is_dealing: bool, now: Duration) {
        self.last_news_at = now;
        if is_dealing {
            if self.has_played {
                self.missed = Members::NONE;
            }
            self.has_played = true;
        }
    }

    fn contact(&mut self, member: MemberId) -> &mut Contact {
        &mut self.contacts[usize::from(member)]
    }

    fn members_where(&self, test: impl Fn(&Contact) -> bool) -> Members {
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
        self.last_news_at = now;
        self.has_played &= !self.missed.is_empty();
    }

    pub fn has_played(&self) -> bool {
        self.has_played
    }
}
