//! The protocol of one game, as state machines with no I/O. Messages, choices and the time go in.
//! An [`Output`] comes out: what to store, then what to send and to show.
//!
//! Read [`Table`] first: it is a member's side of the game. A [`Follower`] is a spectator's side,
//! and a [`Repair`] rebuilds a damaged record. `proto/table.md` says why their rules keep the
//! guarantees.

mod absence;
mod audience;
mod branch;
mod causes;
mod change;
pub mod chat;
mod follower;
mod following;
mod gossip;
mod ledger;
pub mod lobby;
mod play;
mod pool;
mod presence;
#[cfg(test)]
mod probe;
mod receive;
mod repair;
mod rounds;
mod vote;
mod waiting;

use std::{sync::Arc, time::Duration};

pub use self::follower::Follower;
pub use self::gossip::{Gossip, Status};
pub use self::repair::Repair;
use self::{
    audience::Audience, causes::Causes, ledger::Ledger, ledger::Progress, presence::Presence,
    waiting::Wait,
};
use crate::base::limits::{PAGE_ENTRIES, QUIET, TICK};
use crate::base::phrase::{Argument, Phrase};
use crate::game::{Choice, Illegal, Moment};
use crate::protocol::dice::Chain;
use crate::protocol::log::{
    Claim, Cursor, Genesis, Identity, Item, Journal, Key, Log, MemberId, Members, Next, Parting,
    Place, Signature, Step,
};

/// What makes a node a member: its number, its key and its chain.
#[derive(Clone)]
pub struct Secrets {
    pub member: MemberId,
    pub identity: Identity,
    pub chain: Chain,
}

/// How a node treats silence.
#[derive(Debug, Clone, Copy)]
pub struct Patience {
    pub grace: Duration,
    /// Whether a bot plays for it. It then goes on without the silent, and follows the table, unasked.
    pub automatic: bool,
    /// Whether a person is there to let others back in. Without one it does that by itself.
    pub has_player: bool,
}

/// Nothing in `send` or `show` may leave the node until `store` is on disk, as one write.
#[derive(Debug, Clone, Default)]
pub struct Output {
    pub store: Vec<Item>,
    pub send: Vec<(Vec<Key>, Gossip)>,
    pub show: Vec<Moment>,
    /// Whether a checkpoint was undone, so that the game must be told again from its start.
    pub afresh: bool,
}

/// Whether a member's journal holds all that it has signed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Memory {
    Whole,
    /// The record is damaged up to these items, which begin with a checkpoint. A [`Repair`] can
    /// fetch the log that leads to them.
    Damaged(Vec<Item>),
    /// Anything that the member signed now might contradict what it has forgotten.
    Lost,
}

/// Why a choice was refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_phrase())]
pub enum Refusal {
    NotAsked,
    Illegal(#[from] Illegal),
}

impl Argument for Refusal {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::NotAsked => phrase!("illegal-not-asked"),
            Self::Illegal(why) => why.to_phrase(),
        }
    }
}

/// The part that a member has in the game just now. It decides what the node does next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// Each checkpoint needs its signature.
    Dealing,
    /// It has been absent, and is on its way back.
    Returning(Return),
    /// It follows the log and signs nothing: it is the board, has gone, or has no seat in play.
    Watching,
    /// Its journal lacks something that it has signed, so anything more might contradict that.
    Forgetful,
}

/// How far a node has got back to a table that plays on without it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Return {
    /// It is catching up with the log.
    Fetching,
    /// The game has gone in a way that its player should know of. It waits for [`Table::take_seat`].
    Held,
    /// It waits for a player at the table to let it in.
    Knocking,
    /// The change that seats it is under way.
    Sitting,
}

/// One member's side of a game. [`Self::step`] is the whole machine. `receive.rs` and `following.rs`
/// take in a peer's messages, `absence.rs` has the node's own going and coming back, and `waiting.rs`
/// says whom it waits for.
#[cfg_attr(test, derive(Clone))]
pub struct Table {
    ledger: Ledger,
    causes: Causes,
    presence: Presence,
    wait: Wait,
    audience: Audience,
    patience: Patience,
    /// The goodbye that the player has asked for, until it is signed or given up.
    parting: Option<Parting>,
    /// Whether the node is closing, and so does not come back after a goodbye.
    is_closing: bool,
    /// Whether it closes only because its page is hidden, which is no deliberate act.
    is_hidden: bool,
    /// Whether it waits for its player's word before it follows the table.
    is_held: bool,
    /// Whether the player has given that word, since the node last dealt.
    has_word: bool,
    is_forgetful: bool,
    /// The members said to hold the End.
    finished: Members,
    /// Where the ledger stood when the other parts were last told.
    noted: Progress,
    now: Duration,
    next_tick: Duration,
    /// Whether bots have more to play than one output should hold.
    is_busy: bool,
}

impl Table {
    /// Goes on from `journal`, which is empty for a new game. `now` is the time since any fixed
    /// instant, the same one after a restart.
    pub fn new(journal: Journal, me: Secrets, patience: Patience, now: Duration) -> Self {
        let ledger = Ledger::new(journal, me);
        let has_end = ledger.cursor().is_finished();
        Self {
            causes: Causes::new(&ledger, now),
            presence: Presence::new(now),
            wait: Wait::new(ledger.cursor(), now),
            audience: Audience::default(),
            patience,
            parting: None,
            is_closing: false,
            is_hidden: false,
            is_held: false,
            has_word: false,
            is_forgetful: false,
            finished: if has_end { Members::one(ledger.member()) } else { Members::NONE },
            noted: ledger.progress(),
            now,
            next_tick: now + TICK,
            is_busy: false,
            ledger,
        }
    }

    /// This node has not been running, so the others may have gone on without it.
    pub fn note_absence(&mut self) {
        self.presence.wake(self.fellows(), self.now);
        self.wait.restart(self.now);
    }

    /// Every player is away, so nobody keeps anyone waiting.
    pub fn note_rest(&mut self) {
        self.wait.restart(self.now);
    }

    pub fn log(&self) -> &Log {
        self.ledger.log()
    }

    pub fn cursor(&self) -> &Cursor {
        self.ledger.cursor()
    }

    pub fn genesis(&self) -> &Arc<Genesis> {
        self.ledger.genesis()
    }

    pub fn member(&self) -> MemberId {
        self.ledger.member()
    }

    pub fn standing(&self) -> Standing {
        let place = self.place();
        if self.is_forgetful {
            Standing::Forgetful
        } else if self.cursor().is_finished() {
            Standing::Watching
        } else if self.is_held {
            Standing::Returning(Return::Held)
        } else if place.is_dealing() && place == self.cursor().latest.attendance.of(self.member()) {
            Standing::Dealing
        } else {
            self.standing_when_absent()
        }
    }

    /// How far this node has got back to the table, if it is on its way.
    pub fn returning(&self) -> Option<Return> {
        match self.standing() {
            Standing::Returning(stage) => Some(stage),
            _ => None,
        }
    }

    pub fn has_left(&self) -> bool {
        self.ledger.journal().leave().is_some()
    }

    /// Whether any of this node's seats has turns to come.
    pub fn has_seat_in_play(&self) -> bool {
        let cursor = self.cursor();
        let own = cursor.seats_of(self.genesis(), Members::one(self.member()));
        let is_undrawn = cursor.order().is_none() && !self.own_players().is_empty();
        is_undrawn || own.into_iter().any(|seat| cursor.state.is_playing(seat))
    }

    /// The members who deal, or will once the change that is under way is made.
    pub fn dealers(&self) -> Members {
        self.ledger.dealers()
    }

    /// The dealers, less this node.
    pub fn others(&self) -> Members {
        self.ledger.others()
    }

    /// The other dealers, and the absent members who may come back.
    pub fn fellows(&self) -> Members {
        self.ledger.fellows()
    }

    /// Whether this node deals, and a change is under way. That leaves the open decision as it is.
    pub fn is_changing(&self) -> bool {
        self.ledger.promised() != self.cursor().latest.attendance
            && self.standing() == Standing::Dealing
    }

    /// The other dealers who have been heard of just now, or whom it is too early to miss.
    pub fn present(&self) -> Members {
        self.others() - self.presence.unheard_for(QUIET, self.now)
    }

    /// The other dealers who are connected, and have sent something just now.
    pub fn in_touch(&self) -> Members {
        self.others() & self.presence.direct(self.now)
    }

    /// The other dealers with whom this node has been out of touch since it last played.
    pub fn missed(&self) -> Members {
        self.presence.missed() & self.others()
    }

    /// Whether one of this node's seats must choose.
    pub fn is_asked(&self) -> bool {
        self.cursor().next == Next::Act(self.member())
            && !self.ledger.is_frozen()
            && self.standing() == Standing::Dealing
    }

    /// Whether a dealer or a spectator may still need the End from this node.
    pub fn is_needed(&self) -> bool {
        let awaiting = (self.others() | self.ledger.connected()) - self.finished;
        self.cursor().is_finished()
            && (!awaiting.is_empty() || self.audience.is_catching_up(self.now))
    }

    /// Whether any member may not know how the game ended.
    pub fn is_missed(&self) -> bool {
        !self.genesis().members().is_subset(self.finished)
    }

    /// When [`Self::poll`] has work to do even if nothing comes in.
    pub fn deadline(&self) -> Option<Duration> {
        if self.is_busy {
            return Some(self.now);
        }
        let tick = (!self.ledger.everyone().is_empty()).then_some(self.next_tick);
        tick.into_iter().chain(self.audience.deadline(self.log())).min()
    }

    /// The opener puts in the start, once the lobby has every member's signature.
    pub fn start(&mut self, signatures: Vec<Signature>) {
        if self.ledger.write_entry(Step::Start, signatures) {
            self.ledger.send_page(self.ledger.everyone(), 0);
        }
    }

    /// Makes the choice of the seat on turn.
    pub fn choose(&mut self, choice: Choice) -> Result<(), Refusal> {
        self.act(choice, false)
    }

    /// The same for a choice of this node's stand-in.
    pub fn stand_in(&mut self, choice: Choice) -> Result<(), Refusal> {
        self.act(choice, !planted!(StandInNotMarked))
    }

    /// Does all that can be done at `now`, and hands over the result.
    pub fn poll(&mut self, now: Duration) -> Output {
        self.set_time(now);
        self.settle();
        if now >= self.next_tick {
            self.tick();
        }
        let mut output = self.ledger.take_output();
        output.send.extend(self.audience.poll(self.ledger.log(), now));
        output
    }

    fn act(&mut self, choice: Choice, by_stand_in: bool) -> Result<(), Refusal> {
        if !self.is_asked() {
            return Err(Refusal::NotAsked);
        }
        self.cursor().state.check(choice)?;
        play::act(&mut self.ledger, choice, by_stand_in);
        Ok(())
    }

    /// This node's own place, by all that it has promised or heard.
    fn place(&self) -> Place {
        self.causes.outcome(&self.ledger).of(self.member())
    }

    /// A tick that is very late means that this node was asleep.
    fn set_time(&mut self, now: Duration) {
        self.now = now;
        if now >= self.next_tick + QUIET {
            self.next_tick = now;
            self.note_absence();
        }
    }

    /// Takes every step that needs no decision.
    fn settle(&mut self) {
        loop {
            self.note_writes();
            self.is_busy = self.ledger.unstored() >= PAGE_ENTRIES;
            if self.is_busy || !self.step() {
                return;
            }
        }
    }

    /// Takes the next step, if there is one.
    fn step(&mut self) -> bool {
        let consent = self.wait.consent();
        match self.standing() {
            Standing::Forgetful => false,
            _ if self.say_goodbye() => true,
            _ if self.cursor().next == Next::Nothing => false,
            _ if self.cursor().next == Next::Start => play::start(&mut self.ledger),
            _ if self.causes.review(&self.ledger, consent, self.now) => true,
            Standing::Returning(Return::Held) => false,
            Standing::Returning(Return::Fetching) => self.come_back(),
            Standing::Watching => play::advance(&mut self.ledger, &mut self.causes),
            Standing::Dealing | Standing::Returning(Return::Knocking | Return::Sitting) => {
                self.deal(consent)
            }
        }
    }

    /// The next step of a node that deals, or is about to.
    fn deal(&mut self, consent: Members) -> bool {
        let is_free = !self.ledger.is_frozen() || planted!(RollsOnAfterPromise);
        // A result comes before any change, or a sore loser could put one in its way.
        if self.cursor().next == Next::End {
            if is_free {
                play::sign_share(&mut self.ledger);
            }
            let has_waited = self.wait.waited(self.now) >= QUIET;
            if play::advance(&mut self.ledger, &mut self.causes)
                || (has_waited && play::end_without_some(&mut self.ledger))
            {
                return true;
            }
            if is_free && !has_waited {
                return false;
            }
        }
        if self.causes.expose(&self.ledger)
            || change::promise(&mut self.ledger, &self.causes)
            || change::write(&mut self.ledger, &mut self.causes, consent)
            || self.vote(consent)
        {
            return true;
        }
        is_free && {
            play::sign_share(&mut self.ledger);
            play::advance(&mut self.ledger, &mut self.causes)
        }
    }

    /// Votes against those whom the player has agreed to go on without, while they are overdue.
    fn vote(&mut self, consent: Members) -> bool {
        if consent.is_empty() {
            return false;
        }
        let (unwanted, pooled) = (consent & self.awaited().overdue, self.ledger.pool.all().len());
        // Its own vote may be the last that a waiting goodbye needs.
        vote::step(&mut self.ledger, &mut self.causes, unwanted)
            || self.ledger.pool.all().len() > pooled
    }

    /// Tells the other parts what the ledger has written since they were last told.
    fn note_writes(&mut self) {
        let before = std::mem::replace(&mut self.noted, self.ledger.progress());
        if before == self.noted {
            return;
        }
        self.wait.note_progress(self.ledger.cursor(), self.now);
        if before.promised != self.noted.promised {
            self.send_status(self.ledger.everyone());
        }
        if before.latest == self.noted.latest {
            return;
        }
        self.causes.prune(&self.ledger);
        let is_dealing = self.standing() == Standing::Dealing;
        let last_round = self.noted.latest.round - 1;
        self.has_word &= !is_dealing;
        self.presence.note_round(is_dealing, self.now);
        // Those who don't deal can follow a roll by its statements, and a change only by its entries.
        let is_change = before.latest.attendance != self.noted.latest.attendance;
        if (is_dealing && is_change) || self.cursor().is_finished() {
            self.ledger.send_page(self.ledger.everyone() - self.others(), last_round);
        }
        if self.cursor().is_finished() {
            self.finished |= Members::one(self.member());
            self.send_status(self.ledger.everyone());
            self.audience.note_end(self.noted.latest.round, self.now);
        }
    }

    /// Once a second: asks for what is missing, and lets those out of direct reach hear of this node.
    fn tick(&mut self) {
        self.next_tick = self.now + TICK;
        self.presence.miss(self.others() - self.present());
        self.count_wait();
        self.send_status(self.ledger.everyone());
        if matches!(self.standing(), Standing::Watching | Standing::Forgetful) {
            return;
        }
        let in_touch = self.presence.direct(self.now) & self.ledger.heard_directly_by();
        if !self.others().is_subset(in_touch) && !self.ledger.connected().is_empty() {
            let here = self.ledger.sign(Claim::Here { beat: self.now.as_millis() as u64 });
            self.ledger.send_statement(self.ledger.everyone(), here);
        }
        if self.patience.automatic {
            self.go_on_unasked();
        }
        self.settle();
    }

    /// What this node holds.
    pub fn status(&self) -> Status {
        Status {
            promised: self.ledger.promised(),
            direct: self.presence.direct(self.now),
            finished: self.finished,
            is_short: self.awaited().is_short,
            held: self.ledger.pool.fingerprints(),
            ..Status::asking(&self.log().checkpoint())
        }
    }

    fn send_status(&mut self, to: Members) {
        self.ledger.send(to, Gossip::Status(self.status()));
    }
}
