//! The rules of steps: what each step does to the cursor, and what is due after it.

use super::seating::seat;
use super::shares::Indices;
use super::{
    Attendance, Cursor, Fault, Genesis, Given, Mark, Members, Next, Owner, PROTOCOL, Step, codec,
    older,
};
use crate::base::limits::MAX_SEATS;
use crate::bot::Level;
use crate::game::{Choice, Happening};
use crate::protocol::dice::{Draw, Hash, Link};

impl Cursor {
    /// The cursor after `step`, and what the step did on the board.
    pub fn after(
        &self,
        genesis: &Genesis,
        step: &Step,
    ) -> Result<(Self, Option<Happening>), Fault> {
        let (mut after, mut happening) = (*self, None);
        let version = self.version(genesis);
        after.at_checkpoint = step.is_checkpoint();
        if after.at_checkpoint {
            after.latest = Mark { round: self.round() + 1, attendance: self.attendance };
        }
        match (step, self.next) {
            (Step::Start, Next::Start) => after.next = after.due(genesis),
            (&Step::Act(choice), Next::Act(_)) => {
                happening = after.choose(genesis, choice, false)?
            }
            (&Step::MarkedAct(choice), Next::Act(_)) if version > 1 => {
                happening = after.choose(genesis, choice, true)?;
            }
            (&Step::Bot(choice), Next::Bot(_)) => {
                let stands_in =
                    matches!(self.owner(genesis, self.state.turn()), Some(Owner::Member(_)));
                happening = after.choose(genesis, choice, stands_in)?;
            }
            (Step::Roll(links), Next::Roll) => happening = after.roll(genesis, self, links)?,
            (Step::Seal, Next::Seal) => after.settle_change(genesis, self.latest.attendance),
            (Step::End, Next::End) => after.next = Next::Nothing,
            (_, Next::Start | Next::Seal | Next::Nothing) => return Err(Fault::OutOfPlace),
            (Step::Cut { attendance, latest }, _) if version == 1 && self.at_checkpoint => {
                after.cut(genesis, *attendance, latest)?;
            }
            (Step::OlderChange { attendance, links }, _) if version == 2 => {
                after.older_change(genesis, *attendance, links)?;
            }
            // A cut of version 1 in the tail has changed the attendance already.
            (Step::Change { attendance, given }, _)
                if self.attendance == self.latest.attendance =>
            {
                after.change(genesis, *attendance, given)?;
            }
            _ => return Err(Fault::OutOfPlace),
        }
        let covered = if planted!(HeadOmitsStep) { Vec::new() } else { codec::encode(step) };
        after.head = Hash::of("fairroll entry", &[&self.head.0, &covered]);
        Ok((after, happening))
    }

    fn choose(
        &mut self,
        genesis: &Genesis,
        choice: Choice,
        by_stand_in: bool,
    ) -> Result<Option<Happening>, Fault> {
        let happening = self.state.play(choice)?;
        (self.choices, self.by_stand_in) = (self.choices + 1, by_stand_in);
        self.next = if choice == Choice::Roll { Next::Roll } else { self.due(genesis) };
        Ok(happening)
    }

    fn roll(
        &mut self,
        genesis: &Genesis,
        before: &Self,
        links: &[Link],
    ) -> Result<Option<Happening>, Fault> {
        let dealers = genesis.dealers(self.attendance);
        if links.len() != dealers.len() as usize {
            return Err(Fault::Count);
        }
        for (member, &link) in dealers.iter().zip(links) {
            self.shares.reveal(genesis, member, before.link_index(genesis, member), link)?;
        }
        let mixed: Vec<Link> =
            self.links_since(genesis, before).into_iter().map(|it| it.2).collect();
        let number = self.next_roll();
        let salt = if planted!(DiceDependOnHead) { self.head } else { genesis.id() };
        let mut draw = Draw::new(salt, number, &mixed);
        self.entropy = draw.bot_entropy();
        let happening = if number == 0 {
            self.seat(draw.order(self.state.seats()), genesis);
            self.state.forfeit(&self.lost_seats(genesis));
            None
        } else {
            let dice = draw.dice(self.state.dice_count());
            Some(Happening::Rolled { number, dice, effect: self.state.roll(dice)? })
        };
        (self.rolls, self.choices, self.shares.kept) = (number, 0, None);
        self.next = self.due(genesis);
        Ok(happening)
    }

    pub(super) fn seat(&mut self, drawn: [u8; MAX_SEATS], genesis: &Genesis) {
        let (order, colours) = seat(drawn, &genesis.terms().colours);
        self.order = Some(order);
        self.colours = colours;
    }

    fn change(
        &mut self,
        genesis: &Genesis,
        attendance: Attendance,
        given: &[Given],
    ) -> Result<(), Fault> {
        if !self.attendance.is_before(attendance) || !genesis.admits(attendance) {
            return Err(Fault::OutOfPlace);
        }
        let indices = self.indices(genesis);
        let parting = genesis.dealers(self.attendance) & attendance.absent();
        let mut forced = parting;
        for &Given { member, index, link } in given {
            // This also bounds the hashing that a made-up index could cause.
            if !forced.contains(member) || index > self.goodbye_index(genesis, member) {
                return Err(Fault::Count);
            }
            self.shares.reveal(genesis, member, index, link)?;
            forced = forced - Members::one(member);
        }
        let is_kept = self.next == Next::Roll
            && self.shares.owing(indices, attendance).is_empty()
            && !planted!(GoodbyeRedraws);
        let dealers = genesis.dealers(attendance);
        if self.version(genesis) != PROTOCOL {
            // Each chain goes on from where the older version had got to, so the dice stay as they were.
            let used = older::link_index(genesis.terms(), self, 0);
            self.shares.skip(genesis.members(), used.saturating_sub(self.next_roll() + 1));
            self.shares.seat(genesis.members(), attendance);
        }
        // One who went without a word may have seen the others' links for the next roll.
        if !forced.is_empty() && !planted!(LinkReusedAfterCut) {
            self.shares.skip(dealers, 1);
        }
        // A sole dealer has nobody to keep a link from, and must not pick one by picking its stay.
        if dealers.len() > 1 || planted!(SoleDealerPicksStay) {
            self.shares.seat(dealers, attendance);
        }
        self.open_change(attendance, is_kept.then_some(indices));
        Ok(())
    }

    /// `kept` has the shares of the roll that was due, if it outlasts the change.
    pub(super) fn open_change(&mut self, attendance: Attendance, kept: Option<Indices>) {
        self.shares.kept = kept;
        self.interrupts_roll = self.next == Next::Roll;
        self.attendance = attendance;
        self.next = Next::Seal;
    }

    /// A win stands, and so does a decision to roll while its seat is still in the game.
    fn settle_change(&mut self, genesis: &Genesis, was: Attendance) {
        let turn = self.state.turn();
        let mut forfeiting = self.lost_seats(genesis);
        forfeiting.retain(|&seat| self.state.is_playing(seat));
        let is_spent = self.version(genesis) == PROTOCOL && self.due(genesis) == Next::End;
        if !forfeiting.is_empty() && !self.state.is_over() && !is_spent {
            self.state.forfeit(&forfeiting);
        }
        self.next = self.due(genesis);
        if !self.interrupts_roll {
            return;
        }
        if self.next != Next::End && self.state.turn() == turn {
            self.next = Next::Roll;
            self.redraws += u32::from(self.shares.kept.is_none());
        } else if self.shares.kept.take().is_some() && genesis.dealers(was).len() > 1 {
            // The links of the roll that nobody will make may be known, so the next gets others.
            self.shares.skip(genesis.dealers(self.attendance), 1);
        }
    }

    /// What comes next when no roll has been asked for.
    pub(super) fn due(&self, genesis: &Genesis) -> Next {
        let is_spent = match self.version(genesis) {
            PROTOCOL => self.rolls >= genesis.terms().last_roll(),
            _ => self.round() >= genesis.terms().max_rolls + 2,
        };
        let has_player = |members| {
            self.seats_of(genesis, members).into_iter().any(|it| self.state.is_playing(it))
        };
        let absent = self.absent();
        // Those who still race for a place must not be able to keep the winner waiting for ever.
        let is_won = !absent.is_empty()
            && self.version(genesis) == PROTOCOL
            && !self.state.places().is_empty();
        match self.owner(genesis, self.state.turn()) {
            _ if self.state.is_over() || is_spent => Next::End,
            None => Next::Roll,
            Some(Owner::Member(member)) if !absent.contains(member) => Next::Act(member),
            _ if has_player(absent) && !has_player(genesis.members() - absent) && !is_won => {
                Next::Return
            }
            Some(Owner::Member(_)) => Next::Bot(Level::Normal),
            Some(Owner::Bot(level)) => Next::Bot(level),
        }
    }
}
