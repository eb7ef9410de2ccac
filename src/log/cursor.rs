//! Where a log stands, and what may come next. Signatures are checked elsewhere.

use super::shares::{Indices, Shares};
use super::{Attendance, Claim, Fault, Genesis, Mark, MemberId, Members, Owner, Step, codec};
use crate::bot::{Level, Revision};
use crate::dice::{Draw, Hash, Link};
use crate::game::{Choice, Happening, Seat, State};
use crate::limits::MAX_SEATS;

/// The one thing that can come next, unless a cut or a change does.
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
    /// Whether the last entry is a checkpoint, which is the only place for a cut.
    at_checkpoint: bool,
    /// Whether the latest change came while a roll was due.
    interrupts_roll: bool,
    /// The player in each seat, once the order is drawn.
    order: Option<[u8; MAX_SEATS]>,
    /// The colour of each seat, if any player chose one.
    colours: Option<[u8; MAX_SEATS]>,
    shares: Shares,
    rolls: u32,
    /// The choices since the latest roll.
    choices: u32,
    entropy: u64,
    /// The revision that the terms name, if this program has it.
    bots: Option<Revision>,
}

impl Cursor {
    pub fn new(genesis: &Genesis) -> Self {
        let terms = genesis.terms();
        Self {
            head: genesis.id(),
            next: Next::Start,
            latest: Mark { round: 0, attendance: Attendance::FULL },
            attendance: Attendance::FULL,
            state: State::new(terms.rules, terms.players.len()),
            by_stand_in: false,
            at_checkpoint: false,
            interrupts_roll: false,
            order: None,
            colours: None,
            shares: Shares::new(genesis),
            choices: 0,
            rolls: 0,
            entropy: 0,
            bots: terms.bots(),
        }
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

    /// Whether the change that the log ends in throws away a roll that had been asked for.
    pub fn redraws(&self) -> bool {
        self.interrupts_roll && self.shares.kept.is_none()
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

    /// Which link of its chain a dealer reveals in the open round. In version 1 each member dropped
    /// skips one, and in version 2 a change has a round of its own. Either way the roll after it
    /// uses links that nobody has seen.
    pub fn link_index(&self, genesis: &Genesis, member: MemberId) -> u32 {
        let terms = genesis.terms();
        match terms.protocol {
            1 if planted!(LinkReusedAfterCut) => self.round(),
            1 => self.round() + self.absent().len(),
            _ => terms.link_index(self.round(), self.attendance.of(member).stay()),
        }
    }

    /// The links of which the roll that is due will be made.
    pub fn indices(&self, genesis: &Genesis) -> Indices {
        let dealers = genesis.dealers(self.attendance);
        let index = |at| dealers.contains(at as u8).then(|| self.link_index(genesis, at as u8));
        self.shares.kept.unwrap_or_else(|| std::array::from_fn(index))
    }

    /// Each member's link in the roll from `before` to here, with its index.
    pub fn links_since(&self, genesis: &Genesis, before: &Self) -> Vec<(MemberId, u32, Link)> {
        self.shares.links(genesis, before.indices(genesis))
    }

    /// Whose links a change to `attendance` must hold, if it keeps a roll that is due.
    pub fn owing(&self, genesis: &Genesis, attendance: Attendance) -> Option<Members> {
        if self.next != Next::Roll || planted!(GoodbyeRedraws) {
            return None;
        }
        self.shares.owing(self.indices(genesis), attendance)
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
            (Step::Start, _) => dealers.map(|member| (member, Claim::Start)).collect(),
            (&Step::Act(choice), Next::Act(member)) => vec![(member, self.act(choice))],
            (&Step::MarkedAct(choice), Next::Act(member)) => {
                vec![(member, self.marked_act(choice, true))]
            }
            (Step::Act(_) | Step::MarkedAct(_) | Step::Bot(_) | Step::Change { .. }, _) => {
                Vec::new()
            }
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
        let is_first_version = genesis.terms().protocol == 1;
        after.at_checkpoint = step.is_checkpoint();
        if after.at_checkpoint {
            after.latest = Mark { round: self.round() + 1, attendance: self.attendance };
        }
        match (step, self.next) {
            (Step::Start, Next::Start) => after.next = Next::Roll,
            (&Step::Act(choice), Next::Act(_)) => {
                happening = after.choose(genesis, choice, false)?
            }
            (&Step::MarkedAct(choice), Next::Act(_)) if !is_first_version => {
                happening = after.choose(genesis, choice, true)?;
            }
            (&Step::Bot(choice), Next::Bot(_)) => {
                let stands_in =
                    matches!(self.owner(genesis, self.state.turn()), Some(Owner::Member(_)));
                happening = after.choose(genesis, choice, stands_in)?;
            }
            (Step::Roll(links), Next::Roll) => happening = after.roll(genesis, self, links)?,
            (Step::Seal, Next::Seal) => after.settle_change(genesis),
            (Step::End, Next::End) => after.next = Next::Nothing,
            (_, Next::Start | Next::Seal | Next::Nothing) => return Err(Fault::OutOfPlace),
            (Step::Cut { attendance, latest }, _) if is_first_version && self.at_checkpoint => {
                after.cut(genesis, *attendance, latest)?;
            }
            (Step::Change { attendance, links }, _) if !is_first_version => {
                after.change(genesis, *attendance, links)?;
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
        let number = self.rolls + u32::from(self.order.is_some());
        let salt = if planted!(DiceDependOnHead) { self.head } else { genesis.id() };
        let mut draw = Draw::new(salt, number, &mixed);
        self.entropy = draw.bot_entropy();
        let happening = if number == 0 {
            let (order, colours) = seat(draw.order(self.state.seats()), &genesis.terms().colours);
            (self.order, self.colours) = (Some(order), colours);
            self.state.forfeit(&self.seats_of(genesis, self.attendance.out()));
            None
        } else {
            let dice = draw.dice(self.state.dice_count());
            Some(Happening::Rolled { number, dice, effect: self.state.roll(dice)? })
        };
        (self.rolls, self.choices, self.shares.kept) = (number, 0, None);
        self.next = self.due(genesis);
        Ok(happening)
    }

    fn cut(
        &mut self,
        genesis: &Genesis,
        attendance: Attendance,
        latest: &[Mark],
    ) -> Result<(), Fault> {
        if latest.len() != genesis.dealers(attendance).len() as usize {
            return Err(Fault::Count);
        }
        let counts = |mark: &Mark| {
            mark.attendance.is_before(attendance) && mark.rank() <= self.latest.rank()
        };
        let leads_here = latest.contains(&self.latest) && latest.iter().all(counts);
        if !genesis.admits(attendance) || !(leads_here || planted!(CutIgnoresLaterRoll)) {
            return Err(Fault::Promises);
        }
        self.attendance = attendance;
        if self.order.is_some() {
            self.state.forfeit(&self.seats_of(genesis, attendance.out()));
            self.next = self.due(genesis);
        }
        Ok(())
    }

    fn change(
        &mut self,
        genesis: &Genesis,
        attendance: Attendance,
        links: &[Link],
    ) -> Result<(), Fault> {
        if !self.attendance.is_before(attendance) || !genesis.admits(attendance) {
            return Err(Fault::OutOfPlace);
        }
        let (owing, indices) = (self.owing(genesis, attendance), self.indices(genesis));
        if links.len() != owing.map_or(0, Members::len) as usize {
            return Err(Fault::Count);
        }
        for (member, &link) in owing.unwrap_or_default().iter().zip(links) {
            self.shares.reveal(genesis, member, indices[usize::from(member)].unwrap_or(0), link)?;
        }
        self.shares.kept = owing.map(|_| indices);
        self.interrupts_roll = self.next == Next::Roll;
        (self.attendance, self.next) = (attendance, Next::Seal);
        Ok(())
    }

    /// A win stands, and so does a decision to roll while its seat is still in the game.
    fn settle_change(&mut self, genesis: &Genesis) {
        let turn = self.state.turn();
        let mut forfeiting = self.seats_of(genesis, self.attendance.out());
        forfeiting.retain(|&seat| self.state.is_playing(seat));
        if !forfeiting.is_empty() && !self.state.is_over() {
            self.state.forfeit(&forfeiting);
        }
        self.next = self.due(genesis);
        if self.interrupts_roll && self.next != Next::End && self.state.turn() == turn {
            self.next = Next::Roll;
        } else {
            self.shares.kept = None;
        }
    }

    /// What comes next when no roll has been asked for. Each round uses up a link, so a change
    /// counts as a roll towards the most that a game can have.
    fn due(&self, genesis: &Genesis) -> Next {
        let has_player = |members| {
            self.seats_of(genesis, members).into_iter().any(|it| self.state.is_playing(it))
        };
        let absent = self.absent();
        match self.owner(genesis, self.state.turn()) {
            _ if self.state.is_over() || self.round() >= genesis.terms().max_rolls + 2 => Next::End,
            None => Next::Roll,
            Some(Owner::Member(member)) if !absent.contains(member) => Next::Act(member),
            _ if has_player(absent) && !has_player(genesis.members() - absent) => Next::Return,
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
