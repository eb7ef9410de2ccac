//! Where a log stands, and what may come next. Signatures are checked elsewhere.

use super::{Claim, Fault, Genesis, Mark, MemberId, Members, Owner, Step, codec};
use crate::bot::{Level, Revision};
use crate::dice::{Draw, Hash, Link};
use crate::game::{Choice, Happening, Seat, State};
use crate::limits::MAX_SEATS;

/// The one thing that can come next, unless a cut does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Start,
    Act(MemberId),
    Bot(Level),
    Roll,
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
    pub dropped: Members,
    pub state: State,
    /// Whether the last entry is a checkpoint, which is the only place for a cut.
    at_checkpoint: bool,
    /// The player in each seat, once the order is drawn.
    order: Option<[u8; MAX_SEATS]>,
    /// The last link of each member that was used, and the index that they all have.
    links: [Link; MAX_SEATS],
    link_index: u32,
    rolls: u32,
    entropy: u64,
    /// The revision that the terms name, if this program has it.
    bots: Option<Revision>,
}

impl Cursor {
    pub fn new(genesis: &Genesis) -> Self {
        let terms = genesis.terms();
        let tip = |member: usize| terms.members[member.min(terms.members.len() - 1)].tip;
        Self {
            head: genesis.id(),
            next: Next::Start,
            latest: Mark { round: 0, dropped: Members::NONE },
            dropped: Members::NONE,
            state: State::new(terms.rules, terms.players.len()),
            at_checkpoint: false,
            order: None,
            links: std::array::from_fn(tip),
            link_index: 0,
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

    fn owner(&self, genesis: &Genesis, seat: Seat) -> Option<Owner> {
        Some(genesis.terms().players[usize::from(self.order()?[seat])].owner)
    }

    /// Which link of each chain the open round uses. It skips one for each member dropped, so the
    /// roll after a cut uses links that nobody has seen.
    pub fn next_link_index(&self) -> u32 {
        self.round() + if planted!(LinkReusedAfterCut) { 0 } else { self.dropped.len() }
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

    pub fn reveal(&self, link: Link) -> Claim {
        Claim::Link { round: self.round(), dropped: self.dropped, head: self.head, link }
    }

    pub fn end(&self) -> Claim {
        Claim::End { round: self.round(), dropped: self.dropped, head: self.head }
    }

    /// Whether `signer` may sign `claim` over this head. If it did and may not, that is cheating.
    pub fn allows(&self, genesis: &Genesis, signer: MemberId, claim: &Claim) -> bool {
        let seated = (genesis.members() - self.dropped).contains(signer);
        match (*claim, self.next) {
            (Claim::Act { choice, .. }, Next::Act(member)) => {
                let own_turn = member == signer || planted!(AnySeatMayAct);
                own_turn && *claim == self.act(choice) && self.state.check(choice).is_ok()
            }
            (Claim::Link { link, .. }, Next::Roll) => {
                seated && *claim == self.reveal(link) && self.fits(genesis, signer, link)
            }
            (Claim::End { .. }, Next::End) => seated && *claim == self.end(),
            _ => false,
        }
    }

    fn fits(&self, genesis: &Genesis, member: MemberId, link: Link) -> bool {
        let earlier = link.back(&genesis.key(member).0, self.next_link_index(), self.link_index);
        earlier == self.links[usize::from(member)] || planted!(LinkNotChecked)
    }

    /// Who must sign what for `step` to come next, in member order.
    pub fn claims(&self, genesis: &Genesis, step: &Step) -> Vec<(MemberId, Claim)> {
        let stayers = (genesis.members() - self.dropped).iter();
        match (step, self.next) {
            (Step::Start, _) => stayers.map(|member| (member, Claim::Start)).collect(),
            (&Step::Act(choice), Next::Act(member)) => vec![(member, self.act(choice))],
            (Step::Act(_) | Step::Bot(_), _) => Vec::new(),
            (Step::Roll(links), _) => {
                stayers.zip(links.iter().map(|&it| self.reveal(it))).collect()
            }
            (&Step::Cut { dropped, ref latest }, _) => {
                let promises = latest.iter().map(|&latest| Claim::Promise { dropped, latest });
                (genesis.members() - dropped).iter().zip(promises).collect()
            }
            (Step::End, _) => stayers.map(|member| (member, self.end())).collect(),
        }
    }

    /// The cursor after `step`, and what the step did on the board.
    pub fn after(
        &self,
        genesis: &Genesis,
        step: &Step,
    ) -> Result<(Self, Option<Happening>), Fault> {
        let (mut after, mut happening) = (*self, None);
        match (step, self.next) {
            (Step::Start, Next::Start) => after.next = Next::Roll,
            (&Step::Act(choice), Next::Act(_)) | (&Step::Bot(choice), Next::Bot(_)) => {
                happening = after.state.play(choice)?;
                after.next = if choice == Choice::Roll { Next::Roll } else { after.due(genesis) };
            }
            (Step::Roll(links), Next::Roll) => happening = after.roll(genesis, links)?,
            (Step::Cut { dropped, latest }, _) if self.at_checkpoint && !self.is_finished() => {
                after.cut(genesis, *dropped, latest)?;
            }
            (Step::End, Next::End) => after.next = Next::Nothing,
            _ => return Err(Fault::OutOfPlace),
        }
        let covered = if planted!(HeadOmitsStep) { Vec::new() } else { codec::encode(step) };
        after.head = Hash::of("fairroll entry", &[&self.head.0, &covered]);
        after.at_checkpoint = step.is_checkpoint();
        if after.at_checkpoint {
            after.latest = Mark { round: self.round() + 1, dropped: self.dropped };
        }
        Ok((after, happening))
    }

    fn roll(&mut self, genesis: &Genesis, links: &[Link]) -> Result<Option<Happening>, Fault> {
        let stayers = genesis.members() - self.dropped;
        if links.len() != stayers.len() as usize {
            return Err(Fault::Count);
        }
        for (member, &link) in stayers.iter().zip(links) {
            if !self.fits(genesis, member, link) {
                return Err(Fault::Link(member));
            }
            self.links[usize::from(member)] = link;
        }
        self.link_index = self.next_link_index();
        let number = self.round() - 1;
        let salt = if planted!(DiceDependOnHead) { self.head } else { genesis.id() };
        let mut draw = Draw::new(salt, number, links);
        self.entropy = draw.bot_entropy();
        let happening = if number == 0 {
            self.order = Some(draw.order(self.state.seats()));
            self.state.forfeit(&self.seats_of(genesis, self.dropped));
            None
        } else {
            let dice = draw.dice(self.state.dice_count());
            Some(Happening::Rolled { number, dice, effect: self.state.roll(dice)? })
        };
        self.rolls = number;
        self.next = self.due(genesis);
        Ok(happening)
    }

    fn cut(&mut self, genesis: &Genesis, dropped: Members, latest: &[Mark]) -> Result<(), Fault> {
        if latest.len() != (genesis.members() - dropped).len() as usize {
            return Err(Fault::Count);
        }
        let counts = |mark: &Mark| {
            mark.dropped.is_proper_subset(dropped) && mark.rank() <= self.latest.rank()
        };
        let leads_here = latest.contains(&self.latest) && latest.iter().all(counts);
        if !dropped.is_proper_subset(genesis.members())
            || !(leads_here || planted!(CutIgnoresLaterRoll))
        {
            return Err(Fault::Promises);
        }
        self.dropped = dropped;
        if self.order.is_some() {
            self.state.forfeit(&self.seats_of(genesis, dropped));
            self.next = self.due(genesis);
        }
        Ok(())
    }

    /// What comes next when no roll has been asked for.
    fn due(&self, genesis: &Genesis) -> Next {
        match self.owner(genesis, self.state.turn()) {
            _ if self.state.is_over() || self.rolls == genesis.terms().max_rolls => Next::End,
            Some(Owner::Member(member)) => Next::Act(member),
            Some(Owner::Bot(level)) => Next::Bot(level),
            None => Next::Roll,
        }
    }
}
