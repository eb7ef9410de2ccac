//! The rules of steps: what each step does to the cursor, and what is due after it. The evidence for
//! a step, which is its signatures and causes, is checked in `history.rs`.

use super::seating::Seating;
use super::shares::Indices;
use super::{
    Attendance, Cursor, Fault, Genesis, Mark, Members, Next, Owner, PROTOCOL, RevealedLink, Step,
    codec, older,
};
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
        let mut after = *self;
        after.at_checkpoint = step.is_checkpoint();
        if step.is_checkpoint() {
            after.latest = Mark { round: self.round() + 1, attendance: self.attendance };
        }
        let happening = after.apply(genesis, self, step)?;
        let hashed = if planted!(HeadOmitsStep) { Vec::new() } else { codec::encode(step) };
        after.head = Hash::of("fairroll entry", &[&self.head.0, &hashed]);
        Ok((after, happening))
    }

    /// Applies the step that was due at `before`, or a change. Any other step is out of place.
    fn apply(
        &mut self,
        genesis: &Genesis,
        before: &Self,
        step: &Step,
    ) -> Result<Option<Happening>, Fault> {
        let version = before.version(genesis);
        // A cut of version 1 needs no seal, and a round that has one can't hold a change as well.
        let is_round_unchanged = before.attendance == before.latest.attendance;
        match (step, before.next) {
            (&Step::Act(choice), Next::Act(_)) => return self.choose(genesis, choice, false),
            (&Step::MarkedAct(choice), Next::Act(_)) if version > 1 => {
                return self.choose(genesis, choice, true);
            }
            (&Step::Bot(choice), Next::Bot(_)) => {
                let owner = before.owner(genesis, before.state.turn());
                let stands_in = matches!(owner, Some(Owner::Member(_)));
                return self.choose(genesis, choice, stands_in);
            }
            (Step::Roll(links), Next::Roll) => return self.roll(genesis, before, links),
            (Step::Start, Next::Start) => self.next = self.due(genesis),
            (Step::Seal, Next::Seal) => self.seal_change(genesis, before.latest.attendance),
            (Step::End, Next::End) => self.next = Next::Nothing,
            // No change can come before the start, before another's seal or after the End.
            (_, Next::Start | Next::Seal | Next::Nothing) => return Err(Fault::OutOfPlace),
            (Step::Change { attendance, given }, _) if is_round_unchanged => {
                self.change(genesis, *attendance, given)?;
            }
            (Step::Cut { attendance, latest }, _) if version == 1 && before.at_checkpoint => {
                self.cut(genesis, *attendance, latest)?;
            }
            (Step::OlderChange { attendance, links }, _) if version == 2 => {
                self.older_change(genesis, *attendance, links)?;
            }
            _ => return Err(Fault::OutOfPlace),
        }
        Ok(None)
    }

    fn choose(
        &mut self,
        genesis: &Genesis,
        choice: Choice,
        by_stand_in: bool,
    ) -> Result<Option<Happening>, Fault> {
        let happening = self.state.play(choice)?;
        self.choices += 1;
        self.by_stand_in = by_stand_in;
        self.next = if choice == Choice::Roll { Next::Roll } else { self.due(genesis) };
        Ok(happening)
    }

    /// Makes the next roll from the dealers' `links`. Roll 0 shuffles the players into seats, and
    /// any other throws the dice.
    fn roll(
        &mut self,
        genesis: &Genesis,
        before: &Self,
        links: &[Link],
    ) -> Result<Option<Happening>, Fault> {
        let shares = self.take_links(genesis, before, links)?;
        let number = self.next_roll();
        let table_id = if planted!(DiceDependOnHead) { self.head } else { genesis.id() };
        let mut draw = Draw::new(table_id, number, &shares);
        self.entropy = draw.bot_entropy();
        let happening = if number == 0 {
            let order = draw.order(self.state.seats());
            self.seating = Some(Seating::new(order, &genesis.terms().colours));
            self.state.forfeit(&self.lost_seats(genesis));
            None
        } else {
            let dice = draw.dice(self.state.dice_count());
            Some(Happening::Rolled { number, dice, effect: self.state.roll(dice)? })
        };
        self.rolls = number;
        self.choices = 0;
        self.shares.kept = None;
        self.next = self.due(genesis);
        Ok(happening)
    }

    /// Checks each dealer's link against its chain, and returns the shares of the roll. Those can
    /// differ from `links`: a goodbye gives a share too, and a kept roll has its earlier ones.
    fn take_links(
        &mut self,
        genesis: &Genesis,
        before: &Self,
        links: &[Link],
    ) -> Result<Vec<Link>, Fault> {
        let dealers = genesis.dealers(self.attendance);
        if links.len() != dealers.len() as usize {
            return Err(Fault::Count);
        }
        for (member, &link) in dealers.iter().zip(links) {
            let index = before.link_index(genesis, member);
            self.shares.reveal(genesis, RevealedLink { member, index, link })?;
        }
        Ok(self.links_since(genesis, before).iter().map(|share| share.link).collect())
    }

    /// The step of a change. The numbers are those of "Changes" in `proto/log.md`.
    fn change(
        &mut self,
        genesis: &Genesis,
        attendance: Attendance,
        given: &[RevealedLink],
    ) -> Result<(), Fault> {
        if !self.attendance.is_before(attendance) || !genesis.admits(attendance) {
            return Err(Fault::OutOfPlace);
        }
        // 1. Take the shares of the roll that may be due, before any offset moves.
        let indices = self.indices(genesis);

        // 2. The links in the goodbyes become known.
        let parting = genesis.dealers(self.attendance) & attendance.absent();
        let without_goodbye = self.take_given(genesis, parting, given)?;

        // 3. The roll is kept if it lacks no share of a member that is absent from now on.
        let is_kept = self.next == Next::Roll
            && self.shares.owing(indices, attendance).is_empty()
            && !planted!(GoodbyeRedraws);

        if self.version(genesis) != PROTOCOL {
            self.upgrade_offsets(genesis, attendance);
        }

        // 4. A member that went without a goodbye may have seen the others' links for the next roll.
        let dealers = genesis.dealers(attendance);
        if !without_goodbye.is_empty() && !planted!(LinkReusedAfterCut) {
            self.shares.skip(dealers, 1);
        }

        // 5. A member that has come back must not use the links that its goodbye gave away. But a
        // sole dealer has nobody to keep a link from, and must not pick one by picking its stay.
        if dealers.len() > 1 || planted!(SoleDealerPicksStay) {
            self.shares.skip_earlier_stays(dealers, attendance);
        }
        self.open_change(attendance, is_kept.then_some(indices));
        Ok(())
    }

    /// Makes the `given` links known, each of a different one of the `parting` members. Returns the
    /// parting members who gave none.
    fn take_given(
        &mut self,
        genesis: &Genesis,
        parting: Members,
        given: &[RevealedLink],
    ) -> Result<Members, Fault> {
        let mut remaining = parting;
        for &revealed in given {
            let member = revealed.member;
            // The limit on the index also bounds the hashing that a made-up one could cause.
            if !remaining.contains(member) || revealed.index > self.goodbye_index(genesis, member) {
                return Err(Fault::Count);
            }
            self.shares.reveal(genesis, revealed)?;
            remaining = remaining - Members::one(member);
        }
        Ok(remaining)
    }

    /// At the change that brings an older game up to date, each chain goes on from where the older
    /// version had got to. So the dice stay as they would have been.
    fn upgrade_offsets(&mut self, genesis: &Genesis, attendance: Attendance) {
        let older_index = older::link_index(genesis.terms(), self, 0);
        let offset = older_index.saturating_sub(self.next_roll() + 1);
        self.shares.skip(genesis.members(), offset);
        self.shares.skip_earlier_stays(genesis.members(), attendance);
    }

    /// Makes `attendance` the log's, so that its seal is due. `kept` has the shares of the roll that
    /// was due, if that outlasts the change.
    pub(super) fn open_change(&mut self, attendance: Attendance, kept: Option<Indices>) {
        self.shares.kept = kept;
        self.interrupts_roll = self.next == Next::Roll;
        self.attendance = attendance;
        self.next = Next::Seal;
    }

    /// At the seal of a change from the attendance `earlier`, the lost seats forfeit. A decision to
    /// roll stands while its seat is still on turn, so that no change can take one back.
    fn seal_change(&mut self, genesis: &Genesis, earlier: Attendance) {
        let turn = self.state.turn();
        self.forfeit_lost_seats(genesis);
        self.next = self.due(genesis);
        if !self.interrupts_roll {
            return;
        }
        let is_resumed = self.next != Next::End && self.state.turn() == turn;
        if is_resumed {
            self.next = Next::Roll;
            if self.shares.kept.is_none() {
                self.redraws += 1;
            }
            return;
        }
        // Nobody will make a kept roll now. Its links may be known, so the next roll gets others,
        // unless a sole dealer held them all.
        let was_kept = self.shares.kept.take().is_some();
        if was_kept && genesis.dealers(earlier).len() > 1 {
            self.shares.skip(genesis.dealers(self.attendance), 1);
        }
    }

    /// Nobody forfeits once the End is due, so that no change can alter a result.
    fn forfeit_lost_seats(&mut self, genesis: &Genesis) {
        let mut forfeiting = self.lost_seats(genesis);
        forfeiting.retain(|&seat| self.state.is_playing(seat));
        let is_decided = self.state.is_over()
            || (self.version(genesis) == PROTOCOL && self.is_out_of_rolls(genesis));
        if !forfeiting.is_empty() && !is_decided {
            self.state.forfeit(&forfeiting);
        }
    }

    /// What comes next when no roll has been asked for: items 4 to 8 of "Entries" in `proto/log.md`.
    pub(super) fn due(&self, genesis: &Genesis) -> Next {
        if self.state.is_over() || self.is_out_of_rolls(genesis) {
            return Next::End;
        }
        let Some(on_turn) = self.owner(genesis, self.state.turn()) else {
            // The order of play is not drawn yet.
            return Next::Roll;
        };
        match on_turn {
            Owner::Member(member) if !self.absent().contains(member) => Next::Act(member),
            _ if self.waits_for_return(genesis) => Next::Return,
            Owner::Member(_) => Next::Bot(Level::Normal),
            Owner::Bot(level) => Next::Bot(level),
        }
    }

    fn is_out_of_rolls(&self, genesis: &Genesis) -> bool {
        match self.version(genesis) {
            PROTOCOL => self.rolls >= genesis.terms().last_roll(),
            _ => self.round() >= genesis.terms().max_rolls + 2,
        }
    }

    /// Whether everyone who still plays is absent, so that bots would finish the game by themselves.
    /// They do once a seat has taken a place: those who race for the other places must not be able to
    /// keep the winner waiting for ever.
    fn waits_for_return(&self, genesis: &Genesis) -> bool {
        let absent = self.absent();
        let is_won = || self.version(genesis) == PROTOCOL && !self.state.places().is_empty();
        self.has_seat_in_play(genesis, absent)
            && !self.has_seat_in_play(genesis, genesis.members() - absent)
            && !is_won()
    }
}
