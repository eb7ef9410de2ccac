//! Watches all that the honest nodes store, send and show, and checks the guarantees of one game.

use std::{cmp::Ordering, collections::BTreeMap, fmt, sync::Arc};

use crate::dice::{Draw, Hash, Link};
use crate::game::{Choice, Dice, Happening, State};
use crate::log::{
    Attendance, Cause, Claim, Cursor, Genesis, Identity, Item, Journal, Mark, Member, MemberId,
    Members, Next, Owner, Place, Statement, Step, Trust, codec,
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
    FreeToGo,
    NotFramed,
    Decided,
    PlainRecord,
    /// A gateway can end a tunnel, and change nothing else about it.
    Authentic,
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
    /// Those that it gave up to follow the table. A damaged record passes through them again.
    undone: Vec<(Hash, State)>,
    /// Whether only the start of its record can be read, so that it can sign nothing but a leave.
    has_forgotten: bool,
    promised: Attendance,
    /// Its promises, each with the choices that it held then.
    held: Vec<(Attendance, Mark, Vec<Step>)>,
    /// The links of the roll that it has been asked for, unless someone has been cut since.
    waiting_roll: Option<Vec<Link>>,
    first_promise: Option<Members>,
    is_mending: bool,
    /// The highest index of a link that its disk has asked for, and the secrets that come after it.
    unasked: (u32, Vec<[u8; 32]>),
}

impl Past {
    /// Whether `head` may stand where the member's checkpoint `held` does.
    fn allows(&self, held: &(Hash, State), head: &(Hash, State)) -> bool {
        held == head || ((self.is_mending || self.has_forgotten) && self.undone.contains(head))
    }

    /// A member that goes or comes back is bound by none of its earlier promises.
    fn bind(&mut self, member: MemberId, promised: Attendance) {
        match promised.of(member).cmp(&self.promised.of(member)) {
            Ordering::Greater => self.promised = promised,
            Ordering::Equal => self.promised = self.promised | promised,
            Ordering::Less => {}
        }
    }
}

pub struct Oracle {
    genesis: Arc<Genesis>,
    /// Of each member that has stored the game.
    secrets: BTreeMap<MemberId, Secrets>,
    honest: Members,
    pasts: Vec<Past>,
    /// Whether anyone has promised to go on without a member that said no goodbye.
    has_cut: bool,
}

impl Oracle {
    pub fn new(genesis: &Arc<Genesis>) -> Self {
        let past = |_| Past {
            journal: Journal::new(genesis.clone()),
            asked: Vec::new(),
            revealed: None,
            said: Vec::new(),
            checkpoints: Vec::new(),
            undone: Vec::new(),
            has_forgotten: false,
            promised: Attendance::FULL,
            held: Vec::new(),
            waiting_roll: None,
            first_promise: None,
            is_mending: false,
            unasked: (0, Vec::new()),
        };
        let pasts = genesis.members().iter().map(past).collect();
        Self {
            genesis: genesis.clone(),
            secrets: BTreeMap::new(),
            honest: Members::NONE,
            pasts,
            has_cut: false,
        }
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
        self.pasts[usize::from(member)].promised.absent()
    }

    /// How many choices a member has signed as its player's own.
    pub fn unmarked_acts(&self, member: MemberId) -> usize {
        self.pasts[usize::from(member)]
            .said
            .iter()
            .filter(|it| matches!(it, Claim::Act { .. }))
            .count()
    }

    pub fn first_promise(&self, member: MemberId) -> Option<Members> {
        self.pasts[usize::from(member)].first_promise
    }

    pub fn is_mending(&self, member: MemberId) -> bool {
        self.pasts[usize::from(member)].is_mending
    }

    /// Whether two honest members still count each other at the table.
    pub fn together(&self, one: MemberId, other: MemberId) -> bool {
        let counts = |who: MemberId, whom: MemberId| {
            let own = &self.pasts[usize::from(whom)];
            let place = own.promised.of(whom);
            let is_seated =
                own.is_mending || own.journal.log().cursor().latest.attendance.of(whom) == place;
            place.is_dealing()
                && is_seated
                && self.pasts[usize::from(who)].promised.of(whom) == place
        };
        counts(one, other) && counts(other, one)
    }

    /// A node's write has returned.
    pub fn stored(&mut self, node: MemberId, items: &[Item]) -> Verdict {
        for item in items {
            let journal = &self.pasts[usize::from(node)].journal;
            match item {
                Item::Entry(entry) => {
                    self.check_entry(
                        node,
                        journal.log().statements(journal.log().cursor(), entry).ok(),
                    )?;
                    self.check_decided(node, &entry.step)?;
                }
                Item::Promise(promise, causes) => {
                    let proofs = causes.iter().filter(|it| it.is_proof());
                    let framed = proofs
                        .fold(Members::NONE, |set, it| set | it.effect(&self.genesis).out())
                        & self.honest;
                    let steps = journal
                        .log()
                        .tail()
                        .iter()
                        .map(|it| it.step.clone())
                        .take_while(|it| it.attendance().is_none());
                    let held =
                        promise.claim.promise().map(|(to, latest)| (to, latest, steps.collect()));
                    self.pasts[usize::from(node)].held.extend(held);
                    require!(
                        Accountable,
                        framed.is_empty(),
                        "node {node} took a proof against honest {framed:?}"
                    );
                }
                Item::Notice(notice) => self.note_notice(node, notice),
                Item::Undo => {
                    let past = &mut self.pasts[usize::from(node)];
                    let latest = past.journal.log().checkpoint();
                    let (kept, head) = (latest.round() as usize - 1, (latest.head, latest.state));
                    if past.checkpoints[kept] == head {
                        past.undone.extend(past.checkpoints.drain(kept..).take(1));
                    }
                    past.waiting_roll = None;
                }
                Item::Rewind => {}
            }
            let journal = &mut self.pasts[usize::from(node)].journal;
            let applied = journal.apply(item.clone(), Trust::Entry);
            require!(Legal, applied.is_ok(), "node {node} stored {item:?}: {applied:?}");
            let cursor = *journal.log().cursor();
            self.check_dice(node, item, &cursor)?;
            self.note_place(node, &cursor)?;
        }
        let past = &mut self.pasts[usize::from(node)];
        // One that follows the table past a change of its own is no longer bound to it.
        if past.journal.promise().is_none()
            && items.iter().any(|it| matches!(it, Item::Rewind | Item::Undo))
        {
            past.promised = past.journal.promised();
        }
        past.bind(node, past.journal.promised());
        self.has_cut |=
            !past.promised.filter(|_, it| matches!(it, Place::Silent(_) | Place::Out)).is_empty();
        if !past.promised.absent().is_empty() {
            past.first_promise.get_or_insert(past.promised.absent());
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

    /// G10: a change comes after every choice that an honest stayer held when it promised it.
    fn check_decided(&self, node: MemberId, step: &Step) -> Verdict {
        let (&Step::Change { attendance, .. }, log) =
            (step, self.pasts[usize::from(node)].journal.log())
        else {
            return Ok(());
        };
        let (latest, tail) =
            (log.cursor().latest, log.tail().iter().map(|it| it.step.clone()).collect::<Vec<_>>());
        let may_have_lied = !(attendance.out() - latest.attendance.out() - self.honest).is_empty();
        for member in (self.honest - attendance.absent()).iter().filter(|_| !may_have_lied) {
            let mut held = self.pasts[usize::from(member)]
                .held
                .iter()
                .filter(|it| (it.0, it.1) == (attendance, latest));
            require!(
                Decided,
                held.all(|it| tail.starts_with(&it.2)),
                "node {node} undid a choice that node {member} held"
            );
        }
        Ok(())
    }

    /// A goodbye gives away the link of the next round.
    fn note_notice(&mut self, node: MemberId, notice: &Statement) {
        let (Claim::Away { stay, at, .. }, past) =
            (notice.claim, &mut self.pasts[usize::from(node)])
        else {
            return;
        };
        let index = self.genesis.terms().link_index(at.round + 1, stay);
        if index > past.unasked.0 {
            past.unasked = (index, secrets_after(&self.secrets[&node], index));
        }
        past.waiting_roll = None;
    }

    fn note_asked(&mut self, node: MemberId, cursor: &Cursor) {
        let (past, index) =
            (&mut self.pasts[usize::from(node)], cursor.link_index(&self.genesis, node));
        if cursor.next == Next::Roll && cursor.attendance.of(node).is_dealing() {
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
            round == 0 || past.allows(&past.checkpoints[round - 1], &head),
            "node {node} undid checkpoint {round}"
        );
        Ok(())
    }

    /// G2: a roll is made of the links that the members committed to. G8: goodbyes and returns leave
    /// it as it was when it was asked for.
    fn check_dice(&mut self, node: MemberId, item: &Item, after: &Cursor) -> Verdict {
        let Item::Entry(entry) = item else { return Ok(()) };
        let mut waiting = self.pasts[usize::from(node)].waiting_roll.take();
        let log = self.pasts[usize::from(node)].journal.log();
        match &entry.step {
            Step::Roll(links) => {
                let committed = self.committed_links(after.round() - 1, after.attendance);
                let only_offset = planted!(LinkReusedAfterCut) || planted!(LinkReusedAfterReturn);
                require!(
                    Unbiased,
                    *links == committed || only_offset,
                    "node {node} took links that were not committed to"
                );
                let mixed: Vec<Link> =
                    log.links_of(after.round() - 1).iter().map(|it| it.2).collect();
                require!(
                    FreeToGo,
                    waiting.take().is_none_or(|it| it == mixed) || only_offset,
                    "node {node} redrew a roll with no vote"
                );
            }
            Step::Act(Choice::Roll) | Step::MarkedAct(Choice::Roll) | Step::Bot(Choice::Roll) => {
                waiting = Some(self.committed_links(after.round(), after.attendance));
            }
            step if let Some(attendance) = step.attendance() => {
                let moved = attendance.beyond(after.latest.attendance).iter();
                let is_cut = moved
                    .map(|it| attendance.of(it))
                    .any(|it| matches!(it, Place::Silent(_) | Place::Out));
                waiting.take_if(|_| is_cut);
            }
            _ => {}
        }
        self.pasts[usize::from(node)].waiting_roll = waiting;
        Ok(())
    }

    /// What each dealer must reveal in a round.
    fn committed_links(&self, round: u32, attendance: Attendance) -> Vec<Link> {
        let index = |member| match self.genesis.terms().protocol {
            1 => round + attendance.absent().len(),
            _ => round + 2 * attendance.of(member).stay(),
        };
        self.genesis
            .dealers(attendance)
            .iter()
            .filter_map(|it| self.secrets[&it].chain.link(index(it)))
            .collect()
    }

    /// G4.
    fn check_agreement(&self, node: MemberId) -> Verdict {
        let own = &self.pasts[usize::from(node)].checkpoints;
        // G8: goodbyes and returns alone never make two games.
        for other in
            self.pasts.iter().filter(|_| !self.has_cut && self.honest == self.genesis.members())
        {
            let last = own.len().min(other.checkpoints.len()).checked_sub(2);
            require!(
                FreeToGo,
                last.is_none_or(|at| own[at] == other.checkpoints[at]),
                "node {node} is in another game, with no vote"
            );
        }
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
        let statements = match message {
            Message::Gossip(Gossip::Statements(statements)) => &statements[..],
            Message::Gossip(Gossip::Cause(Cause::Notice(notice))) => std::slice::from_ref(notice),
            _ => return Ok(()),
        };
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
            if let Claim::Away { stay, at, .. } = claim {
                past.revealed =
                    Some((at.head, self.genesis.terms().link_index(at.round + 1, stay)));
            }
            if let Some((promised, _)) = claim.promise() {
                past.bind(node, promised);
            }
            let earlier = past.said.iter().find(|earlier| earlier.contradicts(&claim, node));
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
        let round = (2..=log.cursor().round())
            .find(|&it| log.cursor_at(it).is_some_and(|it| it.rolls() == number));
        require!(Durable, round.is_some(), "node {node} showed roll {number} before it was stored");
        let committed = |(member, index, _)| self.secrets[&member].chain.link(index);
        let links: Option<Vec<_>> =
            round.and_then(|it| log.links_of(it - 1).into_iter().map(committed).collect());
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
            past.promised.is_within(journal.promised())
                || journal.promised().of(node) > past.promised.of(node),
            "node {node} forgot a promise"
        );
        let (was, is) = (past.journal.log(), journal.log());
        let kept = is.since(0).starts_with(was.since(0));
        let cut_since = was.cursor().latest.attendance.is_before(journal.promised())
            && is.cursor().round() >= was.cursor().round();
        require!(Durable, kept || cut_since, "node {node} lost entries that it had stored");
        self.replace_journal(node, journal.clone(), memory)
    }

    /// A node begins again from `journal`.
    pub fn replace_journal(
        &mut self,
        node: MemberId,
        journal: Journal,
        memory: &Memory,
    ) -> Verdict {
        let round = journal.log().cursor().round();
        let places: Vec<Cursor> =
            journal.log().walk(0).map(|(at, _)| at).chain([*journal.log().cursor()]).collect();
        for place in &places {
            self.note_asked(node, place);
        }
        let past = &mut self.pasts[usize::from(node)];
        (past.is_mending, past.waiting_roll) = (matches!(memory, Memory::Damaged(_)), None);
        past.has_forgotten = *memory == Memory::Lost;
        self.has_cut |= !journal
            .promised()
            .filter(|_, it| matches!(it, Place::Silent(_) | Place::Out))
            .is_empty();
        if let Some(notice) = journal.notice() {
            self.note_notice(node, &notice);
        }
        let past = &mut self.pasts[usize::from(node)];
        // Its last write may have followed the table past a checkpoint of its own.
        if self.genesis.terms().has_stand_ins()
            && !past
                .undone
                .contains(&(journal.log().checkpoint().head, journal.log().checkpoint().state))
            && journal.log().common_round(past.journal.log())
                < past.journal.log().cursor().round().min(round)
        {
            past.undone.extend(past.checkpoints.pop());
        }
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
            heads.iter().zip(&past.checkpoints).all(|(head, held)| past.allows(held, head)),
            "node {node} undid a roll"
        );
        past.checkpoints.extend(heads.iter().skip(past.checkpoints.len()));
        past.bind(node, journal.promised());
        past.journal = journal;
        self.check_agreement(node)
    }

    /// G5: the members that a node must no longer count, once it has taken in `gossip`.
    pub fn exposed_by(&self, table: &Table, gossip: &Gossip) -> Members {
        let (Gossip::Statements(statements), cursor) = (gossip, table.cursor()) else {
            return Members::NONE;
        };
        let playing = table.stayers() == self.genesis.dealers(cursor.attendance)
            && !table.is_changing()
            && table.returning().is_none()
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
        let two_stories = || {
            tail().any(|it| {
                it.signer == first.signer && it.claim.contradicts(&first.claim, it.signer)
            })
        };
        let guilty = (table.stayers() - self.honest).contains(first.signer)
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
        let unnamed = self
            .genesis
            .names_on(cursor.latest.attendance.absent())
            .into_iter()
            .find(|name| !says(name, " rolls."));
        require!(Accountable, unnamed.is_none(), "verify omits the drop of {unnamed:?}: {notes:?}");
        let is_claim = notes.iter().any(|it| it.contains("claim"));
        require!(
            PlainRecord,
            !report.finished || cursor.absent().is_empty() || is_claim,
            "verify takes a claim as proof: {notes:?}"
        );
        for moment in journal.log().moments() {
            let name = &report.seats[moment.before.turn()];
            require!(
                PlainRecord,
                !moment.stand_in || says(name, "A stand-in chose"),
                "verify omits a stand-in: {notes:?}"
            );
            if let Happening::Back { seats } = &moment.happening {
                require!(
                    PlainRecord,
                    says(&report.seats[seats[0]], "came back"),
                    "verify omits a return: {notes:?}"
                );
            }
        }
        let has_dealers = self.genesis.terms().protocol > 1
            && self.genesis.members().len() > 1
            && report.rolls > 0;
        let last = format!("to {} were dealt by", report.rolls);
        require!(
            PlainRecord,
            !has_dealers || notes.iter().any(|it| it.contains(&last)),
            "verify omits who dealt: {notes:?}"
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
