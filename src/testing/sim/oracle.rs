//! Watches all that the members of one game store and sign, and checks the guarantees about that.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use super::verdict::{Verdict, require};
use crate::game::{Choice, Dice, State};
use crate::protocol::dice::{Draw, Hash, Link};
use crate::protocol::log::{
    Attendance, Cause, Claim, Cursor, Decision, Entry, Genesis, Item, Journal, Log, Mark, MemberId,
    Members, Next, Parting, Place, RevealedLink, Statement, Step, Trust, codec,
};
use crate::protocol::table::{Gossip, Memory, Secrets};
use crate::session::{GameTag, Message};

#[derive(Clone, Copy, PartialEq)]
struct StoredCheckpoint {
    head: Hash,
    state: State,
    rolls: u32,
}

/// A promise, with the choices that its node held then.
struct Promised {
    attendance: Attendance,
    latest: Mark,
    held: Vec<Step>,
}

/// A link that a member has given away.
#[derive(Clone, Copy)]
struct Revealed {
    index: u32,
    /// A goodbye gives its link for no roll in particular.
    roll: Option<Asked>,
}

/// A roll that a log asks for. It stays the same across a change that keeps it.
#[derive(Clone, Copy, PartialEq)]
struct Asked {
    decision: Decision,
    redraws: u32,
}

/// What one honest member has done, across all its restarts.
struct Past {
    /// What its disk should hold.
    journal: Journal,
    stored_at: Duration,
    memory: Memory,
    /// Each place in its stored log at which a roll was asked for.
    asked: BTreeMap<Hash, Asked>,
    revealed: Option<Revealed>,
    said: Vec<Statement>,
    checkpoints: Vec<StoredCheckpoint>,
    promises: Vec<Promised>,
    /// The links of the roll that it has been asked for, unless someone has been cut since.
    waiting_roll: Option<Vec<Link>>,
    /// The highest index of a link that its disk has asked for.
    highest_asked: u32,
    /// What it must not send yet.
    secrets: Vec<[u8; 32]>,
    /// Those who saw it close on purpose, unless it has started again.
    saw_it_quit: Members,
}

/// What a write did that needs a player's word.
#[derive(Default)]
pub struct WriteFindings {
    pub has_undone: bool,
    pub says_goodbye: bool,
    /// Whether it goes on without a member that asked the table to wait.
    pub ends_a_wait: bool,
    /// The changes in it that cut the node itself.
    pub cuts: Vec<Cut>,
}

pub struct Cut {
    pub sealers: Members,
    /// When its round began, or earlier.
    pub since: Duration,
}

pub struct Oracle {
    genesis: Arc<Genesis>,
    /// Of each member that has stored the game.
    secrets: BTreeMap<MemberId, Secrets>,
    honest: Members,
    pasts: Vec<Past>,
    /// When an honest member first stored each checkpoint, by its head.
    reached_at: BTreeMap<Hash, Duration>,
    /// Every choice that a cheat has signed.
    cheats_acts: Vec<Claim>,
    /// Whether anyone has promised to go on without a member that said no goodbye.
    has_cut: bool,
}

impl Oracle {
    pub fn new(genesis: &Arc<Genesis>) -> Verdict<Self> {
        if let [first, .., _] = genesis.terms().members[..] {
            let mut copied = genesis.terms().clone();
            copied.members[1].tip = first.tip;
            require!(Unbiased, Genesis::new(copied).is_err(), "a copied commitment was accepted");
        }
        let past = |_| Past {
            journal: Journal::new(genesis.clone()),
            stored_at: Duration::ZERO,
            memory: Memory::Whole,
            asked: BTreeMap::new(),
            revealed: None,
            said: Vec::new(),
            checkpoints: Vec::new(),
            promises: Vec::new(),
            waiting_roll: None,
            highest_asked: 0,
            secrets: Vec::new(),
            saw_it_quit: Members::NONE,
        };
        Ok(Self {
            genesis: genesis.clone(),
            secrets: BTreeMap::new(),
            honest: Members::NONE,
            pasts: genesis.members().iter().map(past).collect(),
            reached_at: BTreeMap::new(),
            cheats_acts: Vec::new(),
            has_cut: false,
        })
    }

    /// A member has stored its key for this game.
    pub fn seat(&mut self, secrets: Secrets, is_honest: bool) {
        let member = secrets.member;
        if is_honest {
            self.honest |= Members::one(member);
        }
        self.past_mut(member).secrets = secrets_after(&secrets, 0);
        self.secrets.insert(member, secrets);
    }

    fn past(&self, member: MemberId) -> &Past {
        &self.pasts[usize::from(member)]
    }

    fn past_mut(&mut self, member: MemberId) -> &mut Past {
        &mut self.pasts[usize::from(member)]
    }

    pub fn honest(&self) -> Members {
        self.honest
    }

    pub fn journal(&self, member: MemberId) -> &Journal {
        &self.past(member).journal
    }

    pub fn log(&self, member: MemberId) -> &Log {
        self.journal(member).log()
    }

    pub fn stored_at(&self, member: MemberId) -> Duration {
        self.past(member).stored_at
    }

    pub fn is_repairing(&self, member: MemberId) -> bool {
        matches!(self.past(member).memory, Memory::Damaged(_))
    }

    pub fn can_sign(&self, member: MemberId) -> bool {
        self.past(member).memory == Memory::Whole && self.journal(member).leave().is_none()
    }

    /// Whether the member's chain is long enough for another stay.
    pub fn can_return(&self, member: MemberId) -> bool {
        let stay = self.journal(member).promised().of(member).stay();
        stay < self.genesis.terms().last_stay()
    }

    /// How many choices a member has signed as its player's own.
    pub fn unmarked_acts(&self, member: MemberId) -> usize {
        self.past(member).said.iter().filter(|said| matches!(said.claim, Claim::Act { .. })).count()
    }

    /// A member has closed on purpose, in reach of `others`.
    pub fn note_quit(&mut self, member: MemberId, others: Members) {
        self.past_mut(member).saw_it_quit = others;
    }

    /// The members that closed on purpose in reach of this one.
    pub fn quitters(&self, member: MemberId) -> Members {
        self.honest.filter(|other| self.past(other).saw_it_quit.contains(member))
    }

    /// Whether two honest members still count each other at the table.
    fn together(&self, one: MemberId, other: MemberId) -> bool {
        let counts = |who: MemberId, whom: MemberId| {
            let own = self.journal(whom);
            let place = own.promised().of(whom);
            place.is_dealing()
                && own.log().cursor().latest.attendance.of(whom) == place
                && self.journal(who).promised().of(whom) == place
        };
        self.can_sign(one) && self.can_sign(other) && counts(one, other) && counts(other, one)
    }

    /// A node's write has returned.
    pub fn stored(
        &mut self,
        node: MemberId,
        items: &[Item],
        now: Duration,
    ) -> Verdict<WriteFindings> {
        let mut written = WriteFindings::default();
        let before = self.log(node).checkpoint();
        for item in items {
            match item {
                Item::Entry(entry) => {
                    self.check_entry(node, entry)?;
                    self.check_decided(node, &entry.step)?;
                    written.cuts.extend(self.cut_by(node, entry, now));
                }
                Item::Promise(promise, causes) => {
                    self.note_promise(node, promise, causes)?;
                    written.ends_a_wait |=
                        causes.iter().any(|cause| is_wait_of_another(cause, node));
                }
                Item::Notice(notice) => {
                    let is_new = self.journal(node).notice() != Some(*notice);
                    written.says_goodbye |= is_new && notice.claim.is_goodbye();
                    self.note_notice(node, notice);
                }
                Item::Undo => {
                    written.has_undone = true;
                    let past = self.past_mut(node);
                    past.checkpoints.truncate(past.journal.log().cursor().round() as usize - 1);
                    past.waiting_roll = None;
                }
                Item::Rewind | Item::Heard(_) | Item::Sealed(_) => {}
            }
            let applied = self.past_mut(node).journal.apply(item.clone(), Trust::Entry);
            require!(Legal, applied.is_ok(), "node {node} stored {item:?}: {applied:?}");
            let cursor = *self.log(node).cursor();
            self.check_dice(node, item, &cursor)?;
            self.note_asked(node, &cursor);
            self.note_checkpoint(node, self.log(node).checkpoint(), now)?;
        }
        if written.has_undone {
            self.check_undo(node, &before)?;
        }
        let past = self.past_mut(node);
        past.stored_at = now;
        past.memory = Memory::Whole;
        self.check_agreement(node)?;
        Ok(written)
    }

    /// G3: an entry holds the signature of each member that had to sign it.
    fn check_entry(&self, node: MemberId, entry: &Entry) -> Verdict {
        let log = self.log(node);
        let statements = log.statements(log.cursor(), entry);
        let is_signed =
            statements.is_ok_and(|all| all.iter().all(|one| self.genesis.verifies(one)));
        require!(Legal, is_signed, "node {node} stored an entry that lacks a signature");
        Ok(())
    }

    /// G4: a node undoes a checkpoint only for a log that has heard of more comings and goings.
    fn check_undo(&self, node: MemberId, before: &Cursor) -> Verdict {
        let after = self.log(node).cursor();
        require!(
            Agreed,
            !after.attendance.is_within(before.attendance) || after.is_finished(),
            "node {node} undid checkpoint {} for a log that is no further on",
            before.round()
        );
        Ok(())
    }

    /// The cut of the node itself that `entry` seals, if there is one.
    fn cut_by(&self, node: MemberId, entry: &Entry, now: Duration) -> Option<Cut> {
        let log = self.log(node);
        let cursor = self.log(node).cursor();
        let was = cursor.latest.attendance.of(node);
        let is_cut = was.is_dealing() && matches!(cursor.attendance.of(node), Place::Silent(_));
        if entry.step != Step::Seal || !is_cut {
            return None;
        }
        // Rounds that only cheats had stored may be much older than this write.
        let reached_at = |round| self.reached_at.get(&log.cursor_at(round)?.head).copied();
        let mut times = (1..=cursor.round()).rev().filter_map(reached_at);
        let since = times.find(|&time| time < now).unwrap_or(now);
        Some(Cut { sealers: self.genesis.dealers(cursor.attendance), since })
    }

    /// G5: no proof can be built against an honest member.
    fn note_promise(&mut self, node: MemberId, promise: &Statement, causes: &[Cause]) -> Verdict {
        let proofs = causes.iter().filter(|cause| cause.is_proof());
        let accused = proofs.flat_map(|proof| proof.effect(&self.genesis).out().iter());
        let framed = accused.collect::<Members>() & self.honest;
        require!(Accountable, framed.is_empty(), "node {node} has a proof against {framed:?}");
        // A record repeats a promise after each checkpoint.
        let (attendance, latest) = promise.claim.promise().unwrap();
        if self.journal(node).promise() == Some(*promise)
            || latest != self.log(node).cursor().latest
        {
            return Ok(());
        }
        let steps = self.log(node).tail().iter().map(|entry| entry.step.clone());
        let held = steps.take_while(|step| step.attendance().is_none()).collect();
        self.past_mut(node).promises.push(Promised { attendance, latest, held });
        Ok(())
    }

    /// A modified node has sent these, or has them on its disk.
    pub fn note_cheats_acts(&mut self, claims: impl IntoIterator<Item = Claim>) {
        for claim in claims.into_iter().filter(|claim| claim.choice().is_some()) {
            if !self.cheats_acts.contains(&claim) {
                self.cheats_acts.push(claim);
            }
        }
    }

    fn has_two_acts_in(&self, round: u32) -> bool {
        let acts = self.cheats_acts.iter().filter(|act| act.round() == Some(round));
        acts.clone().any(|one| acts.clone().any(|other| one.head() == other.head() && one != other))
    }

    /// G10: a change comes after every choice that an honest stayer held when it promised it, unless
    /// someone has signed two choices at one place of that round.
    fn check_decided(&self, node: MemberId, step: &Step) -> Verdict {
        let &Step::Change { attendance, .. } = step else { return Ok(()) };
        let log = self.log(node);
        let latest = log.cursor().latest;
        let tail: Vec<Step> = log.tail().iter().map(|entry| entry.step.clone()).collect();
        for member in (self.honest - attendance.absent()).iter() {
            let is_undone = |promise: &Promised| {
                promise.attendance == attendance
                    && promise.latest == latest
                    && !tail.starts_with(&promise.held)
            };
            require!(
                Decided,
                !self.past(member).promises.iter().any(is_undone)
                    || self.has_two_acts_in(latest.round),
                "node {node} undid a choice that node {member} held"
            );
        }
        Ok(())
    }

    /// A goodbye gives away a link.
    fn note_notice(&mut self, node: MemberId, notice: &Statement) {
        if let Claim::Goodbye { at, .. } = notice.claim
            && let Some(then) = self.log(node).cursor_at(at.mark.round)
            && then.head == at.head
        {
            self.allow_link(node, then.goodbye_index(&self.genesis, node));
        }
    }

    fn note_asked(&mut self, node: MemberId, cursor: &Cursor) {
        if cursor.next == Next::Roll && cursor.attendance.of(node).is_dealing() {
            let asked = Asked { decision: cursor.decision(), redraws: cursor.redraws() };
            self.past_mut(node).asked.insert(cursor.head, asked);
            self.allow_link(node, cursor.link_index(&self.genesis, node));
        }
    }

    fn allow_link(&mut self, node: MemberId, index: u32) {
        if index > self.past(node).highest_asked {
            self.past_mut(node).secrets = secrets_after(&self.secrets[&node], index);
            self.past_mut(node).highest_asked = index;
        }
    }

    /// G4: a checkpoint stays where it is, unless it is undone.
    fn note_checkpoint(&mut self, node: MemberId, at: Cursor, now: Duration) -> Verdict {
        let Some(place) = (at.round() as usize).checked_sub(1) else { return Ok(()) };
        self.reached_at.entry(at.head).or_insert(now);
        let checkpoint = StoredCheckpoint { head: at.head, state: at.state, rolls: at.rolls() };
        let checkpoints = &mut self.past_mut(node).checkpoints;
        if place == checkpoints.len() {
            checkpoints.push(checkpoint);
        }
        require!(Agreed, checkpoints[place] == checkpoint, "node {node} undid checkpoint {place}");
        Ok(())
    }

    /// G2: a roll is made of the links that the members committed to. G8: goodbyes and returns leave
    /// it as it was when it was asked for.
    fn check_dice(&mut self, node: MemberId, item: &Item, after: &Cursor) -> Verdict {
        let Item::Entry(entry) = item else { return Ok(()) };
        let mut waiting = self.past_mut(node).waiting_roll.take();
        match &entry.step {
            Step::Roll(links) => {
                let mixed = self.log(node).links_of(after.round() - 1);
                let is_committed = |&RevealedLink { member, index, link }| {
                    self.secrets[&member].chain.link(index) == Some(link)
                };
                let is_whole = mixed.iter().all(is_committed) && !links.is_empty();
                require!(Unbiased, is_whole, "node {node} took links that were not committed to");
                let mixed: Vec<Link> = mixed.into_iter().map(|share| share.link).collect();
                let is_kept = waiting.take().is_none_or(|asked| asked == mixed);
                require!(FreeToGo, is_kept, "node {node} redrew a roll with no vote");
            }
            Step::Act(Choice::Roll) | Step::MarkedAct(Choice::Roll) | Step::Bot(Choice::Roll) => {
                waiting = Some(self.links_due(after));
            }
            step if let Some(attendance) = step.attendance() => {
                let newly_cut = cut(attendance) & attendance.beyond(after.latest.attendance);
                waiting.take_if(|_| !newly_cut.is_empty());
            }
            _ => {}
        }
        self.past_mut(node).waiting_roll = waiting;
        Ok(())
    }

    fn links_due(&self, at: &Cursor) -> Vec<Link> {
        let indices = (0..).zip(at.indices(&self.genesis));
        indices
            .filter_map(|(member, index)| self.secrets.get(&member)?.chain.link(index?))
            .collect()
    }

    /// G4, and G8: goodbyes and returns alone never make two games.
    fn check_agreement(&mut self, node: MemberId) -> Verdict {
        self.has_cut |= !(cut(self.journal(node).promised()) & self.genesis.seated()).is_empty();
        let own = &self.past(node).checkpoints;
        if !self.has_cut && self.honest == self.genesis.members() {
            for other in &self.pasts {
                let last = own.len().min(other.checkpoints.len()).checked_sub(2);
                let is_alike = last.is_none_or(|at| own[at] == other.checkpoints[at]);
                require!(FreeToGo, is_alike, "node {node} is in another game, with no vote");
            }
        }
        for other in self.honest.iter().filter(|&other| self.together(node, other)) {
            let mut pairs = own.iter().zip(&self.past(other).checkpoints);
            let [ours, theirs] = [node, other].map(|member| self.log(member).cursor());
            let is_alike = match pairs.find(|(one, two)| one != two) {
                None => true,
                // Half of the members may sign the End while the rest seal a change that keeps it.
                Some((one, two)) if ours.is_finished() || theirs.is_finished() => {
                    one.state == two.state && one.rolls == two.rolls && ours.state == theirs.state
                }
                Some(_) => false,
            };
            require!(Agreed, is_alike, "nodes {node} and {other} hold different games");
        }
        Ok(())
    }

    /// G1 and G5: what an honest node says in its own name.
    pub fn sent(&mut self, node: MemberId, message: &Message) -> Verdict {
        let secrets = &self.past(node).secrets;
        let is_secret = |bytes: &[u8; 32]| {
            secrets.iter().any(|secret| secret[0] == bytes[0] && secret == bytes)
        };
        let leaks = codec::encode(message).array_windows().any(is_secret);
        require!(Unpredictable, !leaks, "node {node} gave away a secret in {message:?}");
        if !self.is_about_this_game(message) {
            return Ok(());
        }
        for statement in statements_in(message).iter().filter(|one| one.signer == node) {
            let is_new = !self.past(node).said.contains(statement)
                && !matches!(statement.claim, Claim::Here { .. });
            if is_new {
                self.check_signed(statement)?;
            }
        }
        Ok(())
    }

    fn check_signed(&mut self, statement: &Statement) -> Verdict {
        let Statement { signer: node, claim, .. } = *statement;
        let past = &mut self.pasts[usize::from(node)];
        let chain = &self.secrets[&node].chain;
        let mut indices = 0..=past.highest_asked;
        let mut index_of = |link| indices.rfind(|&at| chain.link(at) == Some(link)).unwrap_or(0);
        if let Claim::Link { head, link, attendance, .. } = claim {
            let roll = past.asked.get(&head).copied();
            require!(
                Unpredictable,
                roll.is_some(),
                "node {node} revealed before it stored the act"
            );
            let index = index_of(link);
            // The limit of G1: nothing moves a sole dealer's links, not even its return.
            let is_alone = self.genesis.dealers(attendance).len() == 1;
            let last = past.revealed.filter(|last| last.roll.is_some() || !is_alone);
            let is_known = last.is_some_and(|last| {
                index < last.index || (index == last.index && last.roll != roll)
            });
            require!(Unpredictable, !is_known, "node {node} used link {index}, which was known");
            past.revealed = Some(Revealed { index, roll });
        }
        if let Claim::Goodbye { link, .. } = claim {
            past.revealed = Some(Revealed { index: index_of(link), roll: None });
        }
        let earlier = past.said.iter().find(|said| self.genesis.contradiction(said, statement));
        require!(Accountable, earlier.is_none(), "node {node} signed {claim:?} after {earlier:?}");
        past.said.push(*statement);
        Ok(())
    }

    pub fn is_about_this_game(&self, message: &Message) -> bool {
        matches!(message, Message::Gossip(tag, _) if *tag == GameTag::of(&self.genesis))
    }

    /// G2: the dice on the screen are those that the commitments fix.
    pub fn shown(&self, node: MemberId, number: u32, dice: Dice) -> Verdict {
        let log = self.log(node);
        let has_it = |round: &u32| log.cursor_at(*round).is_some_and(|at| at.rolls() == number);
        let round = (2..=log.cursor().round()).find(has_it);
        require!(Durable, round.is_some(), "node {node} showed roll {number} before it was stored");
        let committed =
            |RevealedLink { member, index, .. }| self.secrets[&member].chain.link(index);
        let links: Option<Vec<_>> =
            round.and_then(|round| log.links_of(round - 1).into_iter().map(committed).collect());
        let fixed =
            links.map(|links| Draw::new(self.genesis.id(), number, &links).dice(dice.len()));
        require!(Unbiased, fixed == Some(dice), "roll {number} is {dice:?}, and not {fixed:?}");
        Ok(())
    }

    /// G7: a node is back with all that it had stored. It may have one more write, which it never
    /// acted on.
    pub fn check_restart(&self, node: MemberId, journal: &Journal, memory: &Memory) -> Verdict {
        let stored = self.journal(node);
        require!(Durable, *memory == Memory::Whole, "node {node} can't use its record");
        let is_bound = self.past(node).said.iter().all(|said| {
            said.claim.promise().is_none_or(|(promised, _)| promised.is_within(journal.promised()))
        });
        require!(Durable, is_bound, "node {node} forgot a promise");
        let was = stored.log();
        let is = journal.log();
        let is_kept = is.since(0).starts_with(was.since(0));
        let has_moved_on = was.cursor().latest.attendance.is_before(journal.promised())
            && is.cursor().round() >= was.cursor().round();
        require!(Durable, is_kept || has_moved_on, "node {node} lost entries that it had stored");
        Ok(())
    }

    /// A node begins again from `journal`.
    pub fn restarted(
        &mut self,
        node: MemberId,
        journal: &Journal,
        memory: &Memory,
        now: Duration,
    ) -> Verdict {
        let log = journal.log();
        for place in log.walk(0).map(|(at, _)| at).chain([*log.cursor()]) {
            self.note_asked(node, &place);
        }
        let is_alone = self.genesis.members().len() == 1;
        let past = self.past_mut(node);
        if is_alone {
            // Nobody else holds what a damaged record has lost.
            past.said.clear();
            past.revealed = None;
        }
        past.checkpoints.clear();
        past.waiting_roll = None;
        past.saw_it_quit = Members::NONE;
        past.memory = memory.clone();
        past.journal = journal.clone();
        if let Some(notice) = journal.notice() {
            self.note_notice(node, &notice);
        }
        for round in 1..=log.cursor().round() {
            self.note_checkpoint(node, log.cursor_at(round).unwrap(), now)?;
        }
        self.check_agreement(node)
    }

    /// Whether the node deals, with no change under way.
    pub fn is_playing(&self, node: MemberId) -> bool {
        let cursor = self.log(node).cursor();
        self.can_sign(node)
            && self.journal(node).promised() == cursor.latest.attendance
            && cursor.attendance.of(node).is_dealing()
            && !matches!(cursor.next, Next::Start | Next::End | Next::Nothing)
    }

    /// G5: the cheat that a node must no longer count, once it has taken in `message`.
    pub fn exposed_by(&self, node: MemberId, message: &Message) -> Option<MemberId> {
        let log = self.log(node);
        let cursor = self.log(node).cursor();
        let first = statements_in(message).first().filter(|_| self.is_playing(node))?;
        let cheats = self.genesis.dealers(cursor.attendance) - self.honest;
        let is_illegal = first.claim.head() == Some(cursor.head)
            && first.claim.round() == Some(cursor.round())
            && !cursor.allows(&self.genesis, first.signer, &first.claim);
        let is_contradicted = || {
            let tail = log.walk(cursor.round()).flat_map(|(at, entry)| log.statements(&at, entry));
            let mut own = tail.flatten().filter(|held| held.signer == first.signer);
            own.any(|held| self.genesis.contradiction(&held, first))
        };
        let is_guilty = cheats.contains(first.signer)
            && (is_illegal || is_contradicted())
            && self.genesis.verifies(first);
        is_guilty.then_some(first.signer)
    }

    /// G8: the honest member whose goodbye `message` is, if the node has yet to act on it.
    pub fn leaver_in(&self, node: MemberId, message: &Message) -> Option<MemberId> {
        let notice = statements_in(message).first().filter(|_| self.is_playing(node))?;
        let Claim::Goodbye { stay, at, parting, .. } = notice.claim else { return None };
        let checkpoint = self.log(node).checkpoint();
        let is_news = checkpoint.attendance.of(notice.signer) == Place::Dealing(stay)
            && checkpoint.head == at.head
            && parting != Parting::Wait
            && !self.journal(notice.signer).promised().of(notice.signer).is_dealing()
            && (self.honest - Members::one(node)).contains(notice.signer)
            && self.genesis.verifies(notice);
        is_news.then_some(notice.signer)
    }
}

fn is_wait_of_another(cause: &Cause, node: MemberId) -> bool {
    let Cause::Notice(notice) = cause else { return false };
    matches!(notice.claim, Claim::Goodbye { parting: Parting::Wait, .. }) && notice.signer != node
}

/// The members who are absent without a goodbye.
fn cut(attendance: Attendance) -> Members {
    attendance.filter(|_, place| matches!(place, Place::Silent(_) | Place::Out))
}

pub fn statements_in(message: &Message) -> &[Statement] {
    match message {
        Message::Gossip(_, Gossip::Statements(statements)) => statements,
        Message::Gossip(_, Gossip::Cause(Cause::Notice(notice))) => std::slice::from_ref(notice),
        _ => &[],
    }
}

/// What a node must not send while link `index` is the last that a roll has asked for.
fn secrets_after(secrets: &Secrets, index: u32) -> Vec<[u8; 32]> {
    let links = (index + 1..index + 4).filter_map(|later| secrets.chain.link(later));
    links.map(|link| link.0.0).chain([secrets.chain.seed(), secrets.identity.secret()]).collect()
}
