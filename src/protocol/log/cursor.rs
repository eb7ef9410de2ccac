//! Where a log stands, and what may come next. Signatures are checked elsewhere.

use super::shares::{Indices, Shares};
use super::{
    Attendance, Checkpoint, Claim, Fault, Genesis, Given, Mark, MemberId, Members, Owner, PROTOCOL,
    Step, codec, older,
};
use crate::base::limits::MAX_SEATS;
use crate::bot::{Level, Revision};
use crate::game::{Choice, Happening, Seat, State};
use crate::protocol::dice::{Draw, Hash, Link};

/// The one thing that can come next, unless a change does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Start,
    Act(MemberId),
    Bot(Level),
    Roll,
    Seal,
    /// Every person who is still in the game is absent, so the bots wait for one to come back.
    Return,
    End,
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
    at_checkpoint: bool,
    /// Whether the latest change came while a roll was due.
    interrupts_roll: bool,
    /// The player in each seat, once the order is drawn.
    order: Option<[u8; MAX_SEATS]>,
    /// The colour of each seat, if any player chose one.
    colours: Option<[u8; MAX_SEATS]>,
    pub(super) shares: Shares,
    rolls: u32,
    /// How many rolls a change has thrown afresh.
    redraws: u32,
    /// The choices since the latest roll.
    choices: u32,
    entropy: u64,
    /// The revision that the terms name, if this program has it.
    bots: Option<Revision>,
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
            order: None,
            colours: None,
            shares: Shares::new(genesis),
            choices: 0,
            rolls: 0,
            redraws: 0,
            entropy: 0,
            bots: terms.bots(),
        };
        if let Some(origin) = terms.origin.as_ref().filter(|origin| !origin.order.is_empty()) {
            cursor
                .seat(std::array::from_fn(|at| origin.order.get(at).map_or(0, |&id| id)), genesis);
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
    pub fn decision(&self) -> (u32, u32, Seat) {
        (self.rolls, self.choices, self.state.turn())
    }

    /// The members who do not deal.
    pub fn absent(&self) -> Members {
        self.attendance.absent()
    }

    /// The colour of each seat, if any player chose one.
    pub fn colours(&self) -> Option<&[u8]> {
        Some(&self.colours.as_ref()?[..self.state.seats()])
    }

    /// How many rolls that had been asked for a change has thrown afresh.
    pub fn redraws(&self) -> u32 {
        self.redraws
    }

    pub fn is_finished(&self) -> bool {
        self.next == Next::Nothing
    }

    /// The player in each seat, once the order is drawn.
    pub fn order(&self) -> Option<&[u8]> {
        Some(&self.order.as_ref()?[..self.state.seats()])
    }

    /// The seats that these members hold. There are none before the order is drawn.
    pub fn seats_of(&self, genesis: &Genesis, members: Members) -> Vec<Seat> {
        let held = |&seat: &Seat| matches!(self.owner(genesis, seat), Some(Owner::Member(it)) if members.contains(it));
        (0..self.state.seats()).filter(held).collect()
    }

    pub fn owner(&self, genesis: &Genesis, seat: Seat) -> Option<Owner> {
        Some(genesis.terms().players[usize::from(self.order()?[seat])].owner)
    }

    /// The seats that the attendance takes out of the game.
    pub(super) fn lost_seats(&self, genesis: &Genesis) -> Vec<Seat> {
        self.seats_lost_under(genesis, self.attendance)
    }

    pub(super) fn seats_lost_under(&self, genesis: &Genesis, attendance: Attendance) -> Vec<Seat> {
        let has_stand_ins = genesis.terms().has_stand_ins();
        let gone = if has_stand_ins { attendance.out() } else { attendance.absent() };
        let held_by_the_gone = self.seats_of(genesis, gone);
        let seats = self.order().unwrap_or_default().iter().enumerate();
        let lost = seats
            .filter(|&(seat, &id)| attendance.has_resigned(id) || held_by_the_gone.contains(&seat));
        lost.map(|(seat, _)| seat).collect()
    }

    /// The number of the next roll. Roll 0 draws the order of play.
    fn next_roll(&self) -> u32 {
        self.rolls + u32::from(self.order.is_some())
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

    /// The links of which the next roll will be made: the dealers', and any that a goodbye gave.
    pub fn indices(&self, genesis: &Genesis) -> Indices {
        let counts_given = self.version(genesis) == PROTOCOL && !planted!(GoodbyeLinkUnused);
        let share = |at: usize| {
            let member = at as MemberId;
            let index = self.link_index(genesis, member);
            let deals = self.attendance.of(member).is_dealing();
            let has_share = deals || (counts_given && self.shares.is_known(member, index));
            (genesis.members().contains(member) && has_share).then_some(index)
        };
        self.shares.kept.unwrap_or_else(|| std::array::from_fn(share))
    }

    /// Each member's link in the roll from `before` to here, with its index.
    pub fn links_since(&self, genesis: &Genesis, before: &Self) -> Vec<(MemberId, u32, Link)> {
        self.shares.links(genesis, before.indices(genesis))
    }

    /// Whether `link` is at `index` of the member's chain.
    pub fn fits(&self, genesis: &Genesis, member: MemberId, index: u32, link: Link) -> bool {
        self.shares.fits(genesis, member, index, link)
    }

    /// What a bot of this level chooses here, unless this program lacks the game's revision.
    pub fn bot_choice(&self, level: Level) -> Option<Choice> {
        self.choice_of(self.bots?, level)
    }

    pub fn choice_of(&self, revision: Revision, level: Level) -> Option<Choice> {
        revision.choose(level, &self.state, self.entropy)
    }

    pub fn act(&self, choice: Choice) -> Claim {
        Claim::Act { round: self.round(), head: self.head, choice }
    }

    pub fn marked_act(&self, choice: Choice, by_stand_in: bool) -> Claim {
        let (round, head) = (self.round(), self.head);
        if by_stand_in { Claim::MarkedAct { round, head, choice } } else { self.act(choice) }
    }

    pub fn reveal(&self, link: Link) -> Claim {
        Claim::Link { round: self.round(), attendance: self.attendance, head: self.head, link }
    }

    pub fn seal(&self) -> Claim {
        Claim::Seal { round: self.round(), attendance: self.attendance, head: self.head }
    }

    pub fn end(&self) -> Claim {
        Claim::End { round: self.round(), attendance: self.attendance, head: self.head }
    }

    /// Whether `signer` may sign `claim` over this head. If it did and may not, that is cheating.
    pub fn allows(&self, genesis: &Genesis, signer: MemberId, claim: &Claim) -> bool {
        let deals = genesis.dealers(self.attendance).contains(signer);
        match (*claim, self.next) {
            (_, Next::Act(member)) if let Some((choice, marked)) = claim.choice() => {
                let own_turn = member == signer || planted!(AnySeatMayAct);
                own_turn
                    && *claim == self.marked_act(choice, marked)
                    && self.state.check(choice).is_ok()
            }
            (Claim::Link { link, .. }, Next::Roll) => {
                deals
                    && *claim == self.reveal(link)
                    && self.fits(genesis, signer, self.link_index(genesis, signer), link)
            }
            (_, Next::Seal) => deals && *claim == self.seal(),
            (_, Next::End) => deals && *claim == self.end(),
            _ => false,
        }
    }

    /// Who must sign what for `step` to come next, in member order.
    pub fn claims(&self, genesis: &Genesis, step: &Step) -> Vec<(MemberId, Claim)> {
        let dealers = genesis.dealers(self.attendance).iter();
        match (step, self.next) {
            (Step::Start, _) => {
                genesis.members().iter().map(|member| (member, Claim::Start)).collect()
            }
            (&Step::Act(choice), Next::Act(member)) => vec![(member, self.act(choice))],
            (&Step::MarkedAct(choice), Next::Act(member)) => {
                vec![(member, self.marked_act(choice, true))]
            }
            (Step::Act(_) | Step::MarkedAct(_) | Step::Bot(_), _) => Vec::new(),
            (Step::OlderChange { .. } | Step::Change { .. }, _) => Vec::new(),
            (Step::Roll(links), _) => {
                dealers.zip(links.iter().map(|&it| self.reveal(it))).collect()
            }
            (&Step::Cut { attendance, ref latest }, _) => {
                let promises = latest.iter().map(|&latest| Claim::Promise { attendance, latest });
                genesis.dealers(attendance).iter().zip(promises).collect()
            }
            (Step::Seal, _) => dealers.map(|member| (member, self.seal())).collect(),
            (Step::End, _) => dealers.map(|member| (member, self.end())).collect(),
        }
    }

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

    fn seat(&mut self, drawn: [u8; MAX_SEATS], genesis: &Genesis) {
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

/// The player and the colour of each seat. Those who chose none take the free colours in the order
/// of the draw. Play goes clockwise from the first player drawn, so opposite colours are partners.
fn seat(
    mut order: [u8; MAX_SEATS],
    chosen: &[Option<u8>],
) -> ([u8; MAX_SEATS], Option<[u8; MAX_SEATS]>) {
    if chosen.is_empty() {
        return (order, None);
    }
    let mut free = (0..MAX_SEATS as u8).filter(|&colour| !chosen.contains(&Some(colour)));
    let (mut colour_of, players) = ([0; MAX_SEATS], &mut order[..chosen.len()]);
    for player in players.iter().map(|&it| usize::from(it)) {
        colour_of[player] = chosen[player].or_else(|| free.next()).unwrap_or(0);
    }
    let first = colour_of[usize::from(players[0])];
    players.sort_by_key(|&it| {
        (colour_of[usize::from(it)] + MAX_SEATS as u8 - first) % MAX_SEATS as u8
    });
    (order, Some(order.map(|player| colour_of[usize::from(player)])))
}
