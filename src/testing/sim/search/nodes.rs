//! One node's part in the search: its states, each kept once, and the steps between them. Each step is
//! run on the real [`Table`] once, and looked up ever after.

use std::collections::HashMap;
use std::time::Duration;

use crate::base::planted::{ACTIVE, Bug};
use crate::game::{Choice, Happening, Moment};
use crate::protocol::dice::{Hash, Link};
use crate::protocol::log::{Cause, Item, Journal, Log, Members, Parting, Place, Trust};
use crate::protocol::table::{Gossip, Patience, Secrets, Standing, Table};

/// Time stands still, and with no grace whoever is needed can be voted on at any moment.
const NOW: Duration = Duration::from_secs(1000);
const PATIENCE: Patience = Patience { grace: Duration::ZERO, automatic: false, has_player: false };

pub type NodeId = u32;

/// What arrives of an answer. All else that a node sends is lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Part {
    Whole,
    AllButTheLog,
    OnlyNotices,
}

impl Part {
    fn has(self, gossip: &Gossip) -> bool {
        match self {
            Self::Whole => true,
            Self::AllButTheLog => !matches!(gossip, Gossip::Page { .. }),
            Self::OnlyNotices => matches!(gossip, Gossip::Cause(Cause::Notice(_))),
        }
    }
}

/// What can happen to one node.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum NodeStep {
    /// It asks the node in this state what it lacks, and gets a part of the answer.
    Hear(NodeId, Part),
    Roll,
    /// The short waits run out.
    Expire,
    TakeSeat,
    GoOn,
    /// The same, once the member on turn is overdue too.
    GoOnWithoutThinker,
    Resign,
    SayGoodbye,
    Pause,
    Leave,
    Restart,
}

#[derive(Clone)]
pub struct SearchNode {
    pub table: Table,
    journal: Journal,
    secrets: Secrets,
    pub is_cheat: bool,
    pub is_closed: bool,
    /// What its player knows: whether they have said yes since they last dealt, and whether the
    /// program has ever been restarted.
    has_said_yes: bool,
    has_restarted: bool,
    /// How the game went, if its record holds a result that a verifier would take.
    pub result: Option<Hash>,
    /// The stay of a dealer against which a third member has voted.
    pub open_vote: Option<u32>,
}

pub struct SearchNodes {
    /// The weaker rule that every node follows, if any.
    rule: Option<Bug>,
    states: Vec<SearchNode>,
    ids: HashMap<(Hash, [bool; 3]), NodeId>,
    steps: HashMap<(NodeId, NodeStep), NodeId>,
}

impl SearchNodes {
    pub fn new(rule: Option<Bug>) -> Self {
        Self { rule, states: Vec::new(), ids: HashMap::new(), steps: HashMap::new() }
    }

    pub fn get(&self, id: NodeId) -> &SearchNode {
        &self.states[id as usize]
    }

    pub fn start(&mut self, journal: Journal, secrets: Secrets, is_cheat: bool) -> NodeId {
        let table = open(&journal, &secrets);
        let mut node = SearchNode {
            table,
            journal,
            secrets,
            is_cheat,
            is_closed: false,
            has_said_yes: false,
            has_restarted: false,
            result: None,
            open_vote: None,
        };
        node.store();
        self.keep(node)
    }

    /// The state after a step, or how the step breaks G13.
    pub fn after(&mut self, id: NodeId, step: NodeStep) -> Result<NodeId, &'static str> {
        if let Some(&known) = self.steps.get(&(id, step)) {
            return Ok(known);
        }
        let mut node = self.get(id).clone();
        ACTIVE.set(if node.is_cheat { Some(Bug::Lawless) } else { self.rule });
        if let NodeStep::Hear(other, part) = step {
            let other = self.get(other);
            for gossip in other.table.answer(&node.table).into_iter().filter(|sent| part.has(sent))
            {
                node.table.receive(other.secrets.identity.key(), gossip, NOW);
            }
        }
        node.take(step);
        node.store();
        ACTIVE.set(self.rule);
        node.check_against(self.get(id))?;
        let has_moved = node.table.cursor().latest != self.get(id).table.cursor().latest;
        node.has_said_yes &= !(has_moved && node.table.standing() == Standing::Dealing);
        let after = self.keep(node);
        self.steps.insert((id, step), after);
        Ok(after)
    }

    fn keep(&mut self, mut node: SearchNode) -> NodeId {
        let flags = [node.is_closed, node.has_said_yes, node.has_restarted];
        *self.ids.entry((node.table.digest(), flags)).or_insert_with(|| {
            node.result = result(node.table.log());
            node.open_vote = node.find_open_vote();
            self.states.push(node);
            self.states.len() as NodeId - 1
        })
    }
}

impl SearchNode {
    fn take(&mut self, step: NodeStep) {
        let table = &mut self.table;
        match step {
            NodeStep::Hear(..) => {}
            NodeStep::Roll => _ = table.choose(Choice::Roll),
            NodeStep::Expire => table.expire(),
            NodeStep::TakeSeat => {
                self.has_said_yes = true;
                table.take_seat();
            }
            NodeStep::GoOn => _ = table.go_on(),
            NodeStep::GoOnWithoutThinker => {
                table.tire();
                table.go_on();
            }
            NodeStep::Resign => table.resign(table.own_players()),
            NodeStep::SayGoodbye => table.part(Parting::PlayOn),
            NodeStep::Pause => table.part(Parting::Wait),
            NodeStep::Leave => table.part(Parting::ForGood),
            NodeStep::Restart => {
                *table = open(&self.journal, &self.secrets);
                table.note_absence();
                self.has_restarted = true;
            }
        }
        let closes = matches!(step, NodeStep::SayGoodbye | NodeStep::Pause | NodeStep::Leave);
        self.is_closed = closes || (self.is_closed && step != NodeStep::Restart);
    }

    fn find_open_vote(&self) -> Option<u32> {
        let table = &self.table;
        let others =
            |member| table.voters_against(Members::one(member)) - Members::one(table.member());
        let voted = table.others().iter().find(|&member| !others(member).is_empty())?;
        Some(table.status().promised.of(voted).stay())
    }

    fn store(&mut self) {
        for item in self.table.poll(NOW).store {
            self.journal.apply(item, Trust::Entry).unwrap();
        }
        self.table.level();
    }

    /// G13, for the step that led here from `before`.
    fn check_against(&self, before: &Self) -> Result<(), &'static str> {
        let was = before.table.log();
        let is = self.table.log();
        let place = |log: &Log| log.cursor().latest.attendance.of(self.secrets.member);
        let is_cut = place(was).is_dealing() && matches!(place(is), Place::Silent(_));
        if self.is_cheat || self.has_said_yes {
            Ok(())
        } else if !rolls(is).starts_with(&rolls(was)) {
            Err("G13: a node gave up a roll that it had shown, unasked")
        } else if is_cut && !self.has_restarted {
            Err(
                "G13: a node followed a cut of itself that was made while it was connected, unasked",
            )
        } else {
            Ok(())
        }
    }
}

fn open(journal: &Journal, secrets: &Secrets) -> Table {
    let mut table = Table::new(journal.clone(), secrets.clone(), PATIENCE, NOW);
    for member in &journal.log().genesis().terms().members {
        table.connected(member.key, NOW);
    }
    table
}

/// The links of each roll.
fn rolls(log: &Log) -> Vec<Vec<Link>> {
    let rounds = (0..log.cursor().round()).filter(|&round| log.ends_in_roll(round));
    rounds.map(|round| log.links_of(round).into_iter().map(|share| share.link).collect()).collect()
}

/// Two results are the same only if every link, every choice and who made it are.
fn result(log: &Log) -> Option<Hash> {
    if !log.counts() {
        return None;
    }
    let mut checked = Journal::new(log.genesis().clone());
    for entry in log.since(0) {
        checked.apply(Item::Entry(entry.clone()), Trust::Nothing).ok()?;
    }
    let is_play = |moment: &Moment| {
        !matches!(moment.happening, Happening::Away { .. } | Happening::Back { .. })
    };
    let plays: Vec<Moment> = log.moments().into_iter().filter(is_play).collect();
    Some(Hash::of("result", &[format!("{:?} {plays:?}", rolls(log)).as_bytes()]))
}
