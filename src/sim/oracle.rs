//! Watches all that the honest nodes store, send and show, and checks the seven guarantees.

use std::{fmt, sync::Arc};

use crate::dice::{Draw, Hash};
use crate::game::{DropCause, Happening, Moment, State};
use crate::log::{
    Claim, Cursor, Genesis, Item, Journal, MemberId, Members, Next, Statement, Step, Trust,
};
use crate::store::Reading;
use crate::table::{Gossip, Memory, Secrets, Table};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guarantee {
    Unpredictable = 1,
    Unbiased,
    Legal,
    Agreed,
    Accountable,
    NoHost,
    Durable,
}

#[derive(Debug)]
pub struct Violation {
    pub broken: Guarantee,
    pub how: String,
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "G{} ({:?}) is broken: {}", self.broken as u8, self.broken, self.how)
    }
}

pub type Verdict = Result<(), Violation>;

macro_rules! require {
    ($broken:ident, $holds:expr, $($how:tt)+) => {
        if !$holds {
            let broken = $crate::sim::oracle::Guarantee::$broken;
            return Err($crate::sim::oracle::Violation { broken, how: format!($($how)+) });
        }
    };
}
pub(super) use require;

/// What one honest member has done, across all its restarts.
struct Past {
    /// What its disk should hold.
    journal: Journal,
    /// Each place in its stored log at which a roll was asked for.
    asked: Vec<Hash>,
    /// The place and the index of the last link that it revealed.
    revealed: Option<(Hash, u32)>,
    said: Vec<Claim>,
    /// The head and the game after each of its checkpoints.
    checkpoints: Vec<(Hash, State)>,
    promised: Members,
}

pub struct Oracle {
    genesis: Arc<Genesis>,
    secrets: Vec<Secrets>,
    honest: Members,
    pasts: Vec<Past>,
}

impl Oracle {
    pub fn new(genesis: &Arc<Genesis>, secrets: &[Secrets], honest: Members) -> Self {
        let past = |_| Past {
            journal: Journal::new(genesis.clone()),
            asked: Vec::new(),
            revealed: None,
            said: Vec::new(),
            checkpoints: Vec::new(),
            promised: Members::NONE,
        };
        let pasts = secrets.iter().map(past).collect();
        Self { genesis: genesis.clone(), secrets: secrets.to_vec(), honest, pasts }
    }

    /// Whether two honest members still count each other at the table.
    pub fn together(&self, one: MemberId, other: MemberId) -> bool {
        let counts = |who: MemberId, whom| !self.pasts[usize::from(who)].promised.contains(whom);
        counts(one, other) && counts(other, one)
    }

    /// A node's write has returned.
    pub fn stored(&mut self, node: MemberId, items: &[Item]) -> Verdict {
        for item in items {
            let journal = &self.pasts[usize::from(node)].journal;
            match item {
                Item::Entry(entry) => self.check_entry(
                    node,
                    journal.log().statements(journal.log().cursor(), entry).ok(),
                )?,
                Item::Promise(_, causes) => {
                    let proofs = causes.iter().filter(|it| it.kind() == DropCause::Cheating);
                    let framed =
                        proofs.fold(Members::NONE, |set, it| set | it.against()) & self.honest;
                    require!(
                        Accountable,
                        framed.is_empty(),
                        "node {node} took a proof against honest {framed:?}"
                    );
                }
                Item::Rewind | Item::Leave(_) => {}
            }
            let journal = &mut self.pasts[usize::from(node)].journal;
            let applied = journal.apply(item.clone(), Trust::Entry);
            require!(Legal, applied.is_ok(), "node {node} stored {item:?}: {applied:?}");
            let cursor = *journal.log().cursor();
            self.note_place(node, &cursor)?;
            self.check_dice(node, item, &cursor)?;
        }
        let past = &mut self.pasts[usize::from(node)];
        past.promised |= past.journal.promised();
        self.check_agreement(node)
    }

    /// G3: an entry holds the signature of each member that had to sign it.
    fn check_entry(&self, node: MemberId, statements: Option<Vec<Statement>>) -> Verdict {
        let signed = statements.is_some_and(|all| all.iter().all(|it| self.genesis.verifies(it)));
        require!(Legal, signed, "node {node} stored an entry that the right members did not sign");
        Ok(())
    }

    fn note_place(&mut self, node: MemberId, cursor: &Cursor) -> Verdict {
        let past = &mut self.pasts[usize::from(node)];
        if cursor.next == Next::Roll {
            past.asked.push(cursor.head);
        }
        let (round, latest) = (cursor.round() as usize, past.journal.log().checkpoint());
        let head = (latest.head, latest.state);
        if round > past.checkpoints.len() {
            past.checkpoints.push(head);
        }
        require!(
            Agreed,
            round == 0 || past.checkpoints[round - 1] == head,
            "node {node} undid checkpoint {round}"
        );
        Ok(())
    }

    /// G2: a roll is made of the links that the members committed to.
    fn check_dice(&self, node: MemberId, item: &Item, after: &Cursor) -> Verdict {
        if let Item::Entry(entry) = item
            && let Step::Roll(links) = &entry.step
        {
            let committed = self.committed_links(after.round() - 2, after.dropped);
            let only_offset = planted!(LinkReusedAfterCut);
            require!(
                Unbiased,
                *links == committed || only_offset,
                "node {node} took links that were not committed to"
            );
        }
        Ok(())
    }

    fn committed_links(&self, roll: u32, dropped: Members) -> Vec<crate::dice::Link> {
        let stayers = (self.genesis.members() - dropped).iter();
        stayers
            .filter_map(|it| self.secrets[usize::from(it)].chain.link(roll + 1 + dropped.len()))
            .collect()
    }

    /// G4.
    fn check_agreement(&self, node: MemberId) -> Verdict {
        let own = &self.pasts[usize::from(node)].checkpoints;
        for other in self.honest.iter().filter(|&other| self.together(node, other)) {
            let same =
                own.iter().zip(&self.pasts[usize::from(other)].checkpoints).all(|(a, b)| a == b);
            require!(Agreed, same, "nodes {node} and {other} hold different games");
        }
        Ok(())
    }

    /// G1 and G5: what an honest node says in its own name.
    pub fn sent(&mut self, node: MemberId, gossip: &Gossip) -> Verdict {
        let Gossip::Statements(statements) = gossip else { return Ok(()) };
        let (past, chain) =
            (&mut self.pasts[usize::from(node)], &self.secrets[usize::from(node)].chain);
        for &Statement { claim, .. } in statements.iter().filter(|it| it.signer == node) {
            if past.said.contains(&claim) || matches!(claim, Claim::Here { .. }) {
                continue;
            }
            if let Claim::Link { head, link, .. } = claim {
                require!(
                    Unpredictable,
                    past.asked.contains(&head),
                    "node {node} revealed before the act was on its disk"
                );
                let index =
                    (0..).find(|&index| chain.link(index).is_none_or(|it| it == link)).unwrap();
                let known = past.revealed.is_some_and(|(at, last)| index <= last && at != head);
                require!(
                    Unpredictable,
                    !known,
                    "node {node} used link {index}, which was known already"
                );
                past.revealed = Some((head, index));
            }
            if let Claim::Promise { dropped, .. } = claim {
                past.promised |= dropped;
            }
            let earlier = past.said.iter().find(|earlier| earlier.contradicts(&claim));
            require!(
                Accountable,
                earlier.is_none(),
                "node {node} signed {claim:?} after {earlier:?}"
            );
            past.said.push(claim);
        }
        Ok(())
    }

    /// G2: the dice on the screen are those that the commitments fix.
    pub fn shown(&self, table: &Table, moment: &Moment) -> Verdict {
        let Happening::Rolled { number, dice, .. } = moment.happening else { return Ok(()) };
        let dropped = table.log().cursor_at(number + 2).map(|after| after.dropped);
        let links = dropped.map(|dropped| self.committed_links(number, dropped));
        let fixed =
            links.map(|links| Draw::new(self.genesis.id(), number, &links).dice(dice.len()));
        require!(
            Unbiased,
            fixed == Some(dice),
            "roll {number} showed {dice:?}, and was fixed as {fixed:?}"
        );
        Ok(())
    }

    /// G7: a node is back with all that it had stored. It may have one more write, which it never
    /// acted on.
    pub fn restarted(&mut self, node: MemberId, journal: &Journal, memory: &Memory) -> Verdict {
        let past = &self.pasts[usize::from(node)];
        require!(
            Durable,
            *memory == Memory::Whole,
            "node {node} can't use its record after a crash"
        );
        require!(
            Durable,
            past.promised.is_subset(journal.promised()),
            "node {node} forgot a promise"
        );
        let (was, is) = (past.journal.log(), journal.log());
        let kept = is.since(0).starts_with(was.since(0));
        let cut_since = was.cursor().dropped.is_proper_subset(journal.promised())
            && is.cursor().round() >= was.cursor().round();
        require!(Durable, kept || cut_since, "node {node} lost entries that it had stored");
        self.replace_journal(node, journal.clone())
    }

    /// A node begins again from `journal`.
    pub fn replace_journal(&mut self, node: MemberId, journal: Journal) -> Verdict {
        let round = journal.log().cursor().round();
        let places: Vec<Cursor> =
            journal.log().walk(0).map(|(at, _)| at).chain([*journal.log().cursor()]).collect();
        let past = &mut self.pasts[usize::from(node)];
        past.asked.extend(places.iter().filter(|at| at.next == Next::Roll).map(|at| at.head));
        let heads = (1..=round)
            .filter_map(|round| journal.log().cursor_at(round))
            .map(|at| (at.head, at.state));
        let heads: Vec<_> = heads.collect();
        require!(
            Agreed,
            heads.iter().zip(&past.checkpoints).all(|(a, b)| a == b),
            "node {node} undid a roll"
        );
        past.checkpoints.extend(heads.iter().skip(past.checkpoints.len()));
        past.promised |= journal.promised();
        past.journal = journal;
        self.check_agreement(node)
    }

    /// G5: the members that a node must no longer count, once it has taken in `gossip`.
    pub fn exposed_by(&self, table: &Table, gossip: &Gossip) -> Members {
        let (Gossip::Statements(statements), cursor) = (gossip, table.cursor()) else {
            return Members::NONE;
        };
        let playing =
            table.stayers() == self.genesis.members() - cursor.dropped && cursor.round() > 0;
        let Some(first) = statements.first().filter(|_| playing && !cursor.is_finished()) else {
            return Members::NONE;
        };
        let tail = || {
            table
                .log()
                .walk(cursor.round())
                .flat_map(|(at, it)| table.log().statements(&at, it))
                .flatten()
        };
        let illegal = first.claim.head() == Some(cursor.head)
            && first.claim.round() == Some(cursor.round())
            && !cursor.allows(&self.genesis, first.signer, &first.claim);
        let two_stories =
            || tail().any(|it| it.signer == first.signer && it.claim.contradicts(&first.claim));
        let guilty = !self.honest.contains(first.signer)
            && (illegal || two_stories())
            && self.genesis.verifies(first);
        if guilty { Members::one(first.signer) } else { Members::NONE }
    }

    /// G3 and G5: anyone can check the record offline, with every proof in it.
    pub fn check_record(&self, node: usize, file: &[u8], table: &Table) -> Verdict {
        let reading = Reading::new(file).map(|it| (it.fault, it.journal.log().cursor().head));
        require!(
            Accountable,
            reading == Ok((None, table.cursor().head)),
            "node {node}'s record reads as {reading:?}"
        );
        Ok(())
    }
}
