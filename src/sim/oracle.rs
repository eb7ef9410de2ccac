//! Watches all that the honest nodes store, send and show, and checks the guarantees of one game.

use std::{collections::BTreeMap, fmt, sync::Arc};

use crate::dice::{Draw, Hash};
use crate::game::{Dice, DropCause, State};
use crate::log::{
    Claim, Cursor, Genesis, Identity, Item, Journal, Member, MemberId, Members, Next, Owner,
    Statement, Step, Trust, codec,
};
use crate::session::{Message, Report};
use crate::table::{Gossip, Memory, Secrets, Table};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guarantee {
    Unpredictable,
    Unbiased,
    Legal,
    Agreed,
    Accountable,
    NoHost,
    Durable,
    NotFramed,
    /// No guarantee of the protocol: a player is told the truth about their table.
    Told,
}

#[derive(Debug)]
pub struct Violation {
    pub broken: Guarantee,
    pub how: String,
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is broken: {}", self.broken, self.how)
    }
}

pub type Verdict<T = ()> = Result<T, Violation>;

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
    first_promise: Option<Members>,
    is_mending: bool,
    /// The highest index of a link that its disk has asked for, and the secrets that come after it.
    unasked: (u32, Vec<[u8; 32]>),
}

pub struct Oracle {
    genesis: Arc<Genesis>,
    /// Of each member that has stored the game.
    secrets: BTreeMap<MemberId, Secrets>,
    honest: Members,
    pasts: Vec<Past>,
}

impl Oracle {
    pub fn new(genesis: &Arc<Genesis>) -> Self {
        let past = |_| Past {
            journal: Journal::new(genesis.clone()),
            asked: Vec::new(),
            revealed: None,
            said: Vec::new(),
            checkpoints: Vec::new(),
            promised: Members::NONE,
            first_promise: None,
            is_mending: false,
            unasked: (0, Vec::new()),
        };
        let pasts = genesis.members().iter().map(past).collect();
        Self { genesis: genesis.clone(), secrets: BTreeMap::new(), honest: Members::NONE, pasts }
    }

    /// A member has stored its key for this game.
    pub fn seat(&mut self, secrets: Secrets, is_honest: bool) -> Verdict {
        let member = secrets.member;
        if is_honest {
            self.honest |= Members::one(member);
        }
        self.pasts[usize::from(member)].unasked.1 = secrets_after(&secrets, 0);
        self.secrets.insert(member, secrets);
        let mut copied = self.genesis.terms().clone();
        copied
            .members
            .push(Member { key: Identity::from_secret(&[1; 32]).key(), ..copied.members[0] });
        copied.players[0].owner = Owner::Member(copied.members.len() as u8 - 1);
        copied.players.push(self.genesis.terms().players[0].clone());
        require!(
            Unbiased,
            member > 0 || Genesis::new(copied).is_err(),
            "a copied commitment was accepted"
        );
        Ok(())
    }

    pub fn honest(&self) -> Members {
        self.honest
    }

    /// Everyone whom an honest member has promised to drop.
    pub fn promised(&self, member: MemberId) -> Members {
        self.pasts[usize::from(member)].promised
    }

    pub fn first_promise(&self, member: MemberId) -> Option<Members> {
        self.pasts[usize::from(member)].first_promise
    }

    pub fn is_mending(&self, member: MemberId) -> bool {
        self.pasts[usize::from(member)].is_mending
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
        if !past.promised.is_empty() {
            past.first_promise.get_or_insert(past.promised);
        }
        past.is_mending = false;
        self.check_agreement(node)
    }

    /// G3: an entry holds the signature of each member that had to sign it.
    fn check_entry(&self, node: MemberId, statements: Option<Vec<Statement>>) -> Verdict {
        let signed = statements.is_some_and(|all| all.iter().all(|it| self.genesis.verifies(it)));
        require!(Legal, signed, "node {node} stored an entry that the right members did not sign");
        Ok(())
    }

    fn note_asked(&mut self, node: MemberId, cursor: &Cursor) {
        let (past, index) = (&mut self.pasts[usize::from(node)], cursor.next_link_index());
        if cursor.next == Next::Roll {
            past.asked.push(cursor.head);
            if index > past.unasked.0 {
                past.unasked = (index, secrets_after(&self.secrets[&node], index));
            }
        }
    }

    fn note_place(&mut self, node: MemberId, cursor: &Cursor) -> Verdict {
        self.note_asked(node, cursor);
        let past = &mut self.pasts[usize::from(node)];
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
        stayers.filter_map(|it| self.secrets[&it].chain.link(roll + 1 + dropped.len())).collect()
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
    pub fn sent(&mut self, node: MemberId, message: &Message) -> Verdict {
        let (past, chain) = (&mut self.pasts[usize::from(node)], &self.secrets[&node].chain);
        let bytes = codec::encode(message);
        let leaks = bytes
            .array_windows()
            .any(|window| past.unasked.1.iter().any(|it| it[0] == window[0] && it == window));
        require!(Unpredictable, !leaks, "node {node} gave away a secret in {message:?}");
        let Message::Gossip(Gossip::Statements(statements)) = message else { return Ok(()) };
        for statement in statements.iter().filter(|it| it.signer == node) {
            let claim = statement.claim;
            // A node that has had a rematch signs for two games with one key.
            if past.said.contains(&claim)
                || matches!(claim, Claim::Here { .. })
                || !self.genesis.verifies(statement)
            {
                continue;
            }
            if let Claim::Link { head, link, .. } = claim {
                require!(
                    Unpredictable,
                    past.asked.contains(&head),
                    "node {node} revealed before the act was on its disk"
                );
                let index = (0..=past.unasked.0)
                    .rfind(|&index| chain.link(index) == Some(link))
                    .unwrap_or(0);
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
    pub fn shown(&self, node: MemberId, number: u32, dice: Dice) -> Verdict {
        let log = self.pasts[usize::from(node)].journal.log();
        let dropped = log.cursor_at(number + 2).map(|after| after.dropped);
        require!(
            Durable,
            dropped.is_some(),
            "node {node} showed roll {number} before it was stored"
        );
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
        self.replace_journal(node, journal.clone(), false)
    }

    /// A node begins again from `journal`.
    pub fn replace_journal(
        &mut self,
        node: MemberId,
        journal: Journal,
        is_mending: bool,
    ) -> Verdict {
        let round = journal.log().cursor().round();
        let places: Vec<Cursor> =
            journal.log().walk(0).map(|(at, _)| at).chain([*journal.log().cursor()]).collect();
        for place in &places {
            self.note_asked(node, place);
        }
        let past = &mut self.pasts[usize::from(node)];
        past.is_mending = is_mending;
        if self.genesis.members().len() == 1 {
            // Nobody else holds the rolls that a damaged record has lost.
            past.checkpoints.truncate(round as usize);
            past.said.clear();
            past.revealed = None;
        }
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
        let playing = table.stayers() == self.genesis.members() - cursor.dropped
            && cursor.round() > 0
            && !table.has_lost_memory()
            && !table.has_left()
            && !cursor.is_finished();
        let (true, Some(first)) = (playing, statements.first()) else {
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

    /// What `verify` says of a record: who was dropped, that no honest member cheated, and that a
    /// result after a drop for silence is only a claim.
    pub fn check_report(&self, journal: &Journal, report: &Report) -> Verdict {
        let (cursor, notes) = (journal.log().cursor(), &report.notes);
        let says =
            |name: &String, word| notes.iter().any(|it| it.contains(name) && it.contains(word));
        let accused =
            self.genesis.names_on(self.honest).into_iter().find(|name| says(name, "cheated"));
        require!(Accountable, accused.is_none(), "verify calls {accused:?} a cheat: {notes:?}");
        if cursor.order().is_none() {
            return Ok(());
        }
        let unnamed =
            self.genesis.names_on(cursor.dropped).into_iter().find(|name| !says(name, " rolls."));
        require!(Accountable, unnamed.is_none(), "verify omits the drop of {unnamed:?}: {notes:?}");
        let causes = || journal.log().since(0).iter().flat_map(|entry| &entry.causes);
        let proven = causes().filter(|it| it.kind() != DropCause::Silence);
        let unproven = proven.fold(cursor.dropped, |set, cause| set - cause.against());
        let is_claim = notes.iter().any(|it| it.contains("claim"));
        require!(
            Accountable,
            unproven.is_empty() || is_claim,
            "verify takes a claim as proof: {notes:?}"
        );
        require!(
            Agreed,
            report.finished == cursor.is_finished() && (report.finished || report.winner.is_none()),
            "verify says {report:?}"
        );
        Ok(())
    }
}

/// What a node must not send while link `index` is the last that a roll has asked for.
fn secrets_after(secrets: &Secrets, index: u32) -> Vec<[u8; 32]> {
    let links = (index + 1..index + 4).filter_map(|it| secrets.chain.link(it)).map(|link| link.0.0);
    links.chain([secrets.chain.seed(), secrets.identity.secret()]).collect()
}
