//! Where a log stands. `steps.rs` moves a cursor on, and `signing.rs` says what is signed at it.

use super::seating::Seating;
use super::shares::{Indices, Shares};
use super::{
    Attendance, Checkpoint, Genesis, Mark, MemberId, Members, Owner, PROTOCOL, RevealedLink, older,
};
use crate::bot::{Level, Revision};
use crate::game::{Choice, Seat, State};
use crate::protocol::dice::{Hash, Link};

/// The one thing that can come next, unless a change does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Start,
    /// The choice of this dealer, whose seat is on turn.
    Act(MemberId),
    /// The choice of a table bot, or of an absent member's stand-in.
    Bot(Level),
    Roll,
    Seal,
    /// Every person who is still in the game is absent, so the bots wait for one to come back.
    Return,
    End,
    /// The game is finished.
    Nothing,
}

/// All that a log's past means for its future. Its size does not grow with the log.
#[derive(Debug, Clone, Copy)]
pub struct Cursor {
    pub head: Hash,
    pub next: Next,
    /// The latest checkpoint. Its `round` is also the round that is open.
    pub latest: Mark,
    pub attendance: Attendance,
    pub state: State,
    /// Whether a stand-in made the latest choice.
    pub by_stand_in: bool,
    /// Whether the last entry is a checkpoint, which is the only place for a cut of version 1.
    pub(super) at_checkpoint: bool,
    /// Whether the latest change came while a roll was due.
    pub(super) interrupts_roll: bool,
    /// `None` until roll 0 has drawn the order of play.
    pub(super) seating: Option<Seating>,
    pub(super) shares: Shares,
    pub(super) rolls: u32,
    /// How many rolls a change has thrown afresh.
    pub(super) redraws: u32,
    /// The choices since the latest roll.
    pub(super) choices: u32,
    /// What bots toss as their coin until the next roll.
    pub(super) entropy: u64,
    /// The revision that the terms name, if this program has it.
    bots: Option<Revision>,
}

/// Names one choice of a game. A later decision compares as greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Decision {
    pub rolls: u32,
    /// The choices made since the last roll.
    pub choices: u32,
    pub seat: Seat,
}

impl Cursor {
    pub fn new(genesis: &Genesis) -> Self {
        let terms = genesis.terms();
        let attendance = genesis.first_attendance();
        let mut cursor = Self {
            head: genesis.id(),
            next: Next::Start,
            latest: Mark { round: 0, attendance },
            attendance,
            state: State::new(terms.rules, terms.players.len()),
            by_stand_in: false,
            at_checkpoint: false,
            interrupts_roll: false,
            seating: None,
            shares: Shares::new(genesis),
            choices: 0,
            rolls: 0,
            redraws: 0,
            entropy: 0,
            bots: terms.bots(),
        };
        if let Some(origin) = terms.origin.as_ref().filter(|origin| !origin.order.is_empty()) {
            // A side game takes over the seats and the position of the game that it left.
            let order = std::array::from_fn(|seat| origin.order.get(seat).copied().unwrap_or(0));
            cursor.seating = Some(Seating::new(order, &terms.colours));
            cursor.state = genesis.opening().last().map_or(cursor.state, |last| last.after);
            cursor.rolls = origin.rolls();
        }
        cursor
    }

    /// The version whose rules hold here.
    pub fn version(&self, genesis: &Genesis) -> u16 {
        if self.attendance.is_upgraded() { PROTOCOL } else { genesis.terms().protocol }
    }

    /// The name of the checkpoint that this cursor stands just after.
    pub fn checkpoint_name(&self) -> Checkpoint {
        Checkpoint { mark: self.latest, head: self.head }
    }

    pub fn round(&self) -> u32 {
        self.latest.round
    }

    /// How often the dice have been thrown. The draw of the order does not count.
    pub fn rolls(&self) -> u32 {
        self.rolls
    }

    /// Names the decision that is open. Unlike the head, it stays the same across a change.
    pub fn decision(&self) -> Decision {
        Decision { rolls: self.rolls, choices: self.choices, seat: self.state.turn() }
    }

    /// The members who do not deal.
    pub fn absent(&self) -> Members {
        self.attendance.absent()
    }

    /// The colour of each seat, if any player chose one.
    pub fn colours(&self) -> Option<&[u8]> {
        Some(&self.seating.as_ref()?.colours.as_ref()?[..self.state.seats()])
    }

    /// How often a change has come while a roll was due, and had it thrown afresh.
    pub fn redraws(&self) -> u32 {
        self.redraws
    }

    pub fn is_finished(&self) -> bool {
        self.next == Next::Nothing
    }

    /// The player in each seat, once the order is drawn.
    pub fn order(&self) -> Option<&[u8]> {
        Some(&self.seating.as_ref()?.order[..self.state.seats()])
    }

    /// The seats that these members hold. There are none before the order is drawn.
    pub fn seats_of(&self, genesis: &Genesis, members: Members) -> Vec<Seat> {
        let is_theirs = |&seat: &Seat| {
            let holder = self.owner(genesis, seat).and_then(Owner::member);
            holder.is_some_and(|member| members.contains(member))
        };
        (0..self.state.seats()).filter(is_theirs).collect()
    }

    /// Whether any of these members holds a seat that has turns to come.
    pub fn has_seat_in_play(&self, genesis: &Genesis, members: Members) -> bool {
        self.seats_of(genesis, members).into_iter().any(|seat| self.state.is_playing(seat))
    }

    /// Who makes a seat's choices, once the order is drawn.
    pub fn owner(&self, genesis: &Genesis, seat: Seat) -> Option<Owner> {
        let player = self.order()?[seat];
        Some(genesis.terms().players[usize::from(player)].owner)
    }

    /// The seats that the attendance takes out of the game.
    pub(super) fn lost_seats(&self, genesis: &Genesis) -> Vec<Seat> {
        self.seats_lost_under(genesis, self.attendance)
    }

    /// A seat is lost if its player has resigned, or its member is gone, or is absent from a table
    /// that has no stand-ins.
    pub(super) fn seats_lost_under(&self, genesis: &Genesis, attendance: Attendance) -> Vec<Seat> {
        let Some(order) = self.order() else { return Vec::new() };
        let has_stand_ins = genesis.terms().has_stand_ins();
        let forfeiting = if has_stand_ins { attendance.out() } else { attendance.absent() };
        let their_seats = self.seats_of(genesis, forfeiting);
        let is_lost =
            |seat: &Seat| attendance.has_resigned(order[*seat]) || their_seats.contains(seat);
        (0..order.len()).filter(is_lost).collect()
    }

    /// The number of the next roll. Roll 0 draws the order of play.
    pub(super) fn next_roll(&self) -> u32 {
        self.rolls + u32::from(self.seating.is_some())
    }

    /// Which link of its chain a dealer reveals in the open round.
    pub fn link_index(&self, genesis: &Genesis, member: MemberId) -> u32 {
        match self.version(genesis) {
            PROTOCOL if planted!(DiceFollowRounds) => self.shares.index(member, self.round() - 1),
            PROTOCOL => self.shares.index(member, self.next_roll()),
            _ => older::link_index(genesis.terms(), self, self.attendance.of(member).stay()),
        }
    }

    /// Which link a goodbye gives away, if this is its signer's latest checkpoint.
    pub fn goodbye_index(&self, genesis: &Genesis, member: MemberId) -> u32 {
        self.link_index(genesis, member) + 1
    }

    /// Where the shares of the next roll are: at the index of each dealer, and of each absent member
    /// whose goodbye made its link there known. A roll that a change has kept has its earlier shares.
    pub fn indices(&self, genesis: &Genesis) -> Indices {
        if let Some(kept) = self.shares.kept {
            return kept;
        }
        let uses_goodbyes = self.version(genesis) == PROTOCOL && !planted!(GoodbyeLinkUnused);
        let mut indices = Indices::default();
        for member in genesis.members().iter() {
            let index = self.link_index(genesis, member);
            let deals = self.attendance.of(member).is_dealing();
            if deals || (uses_goodbyes && self.shares.is_known(member, index)) {
                indices[usize::from(member)] = Some(index);
            }
        }
        indices
    }

    /// The shares of the roll that led from `before` to here.
    pub(super) fn links_since(&self, genesis: &Genesis, before: &Self) -> Vec<RevealedLink> {
        self.shares.links(genesis, before.indices(genesis))
    }

    /// Whether `link` is at `index` of the member's chain.
    pub fn fits(&self, genesis: &Genesis, member: MemberId, index: u32, link: Link) -> bool {
        self.shares.fits(genesis, RevealedLink { member, index, link })
    }

    /// What a bot of this level chooses here, unless this program lacks the game's revision.
    pub fn bot_choice(&self, level: Level) -> Option<Choice> {
        self.choice_of(self.bots?, level)
    }

    pub fn choice_of(&self, revision: Revision, level: Level) -> Option<Choice> {
        revision.choose(level, &self.state, self.entropy)
    }
}
