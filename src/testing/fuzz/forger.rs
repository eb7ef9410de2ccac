//! Makes what no fuzzer can guess: heads, links and signatures. It holds every member's secrets.

use crate::protocol::dice::{Chain, Hash, Link};
use crate::protocol::log::{
    Act, Acts, Cause, Checkpoint, Claim, Cursor, Entry, Genesis, Identity, Item, Log, MemberId,
    Next, Signature, Statement, Step, Terms, codec,
};
use crate::protocol::table::{Gossip, Secrets, chat::Line};

static IDENTITIES: std::sync::LazyLock<[Identity; 4]> =
    std::sync::LazyLock::new(|| [1, 2, 3, 4].map(|byte| Identity::from_secret(&[byte; 32])));

/// The key of this member in every game of the test vectors.
pub fn identity(member: MemberId) -> &'static Identity {
    &IDENTITIES[usize::from(member % 4)]
}

/// Whether to put in the right value. The fuzzer keeps a wrong one by starting it with a zero.
fn is_blank(hash: Hash) -> bool {
    hash.0[0] != 0
}

pub struct Forger {
    chains: [Chain; 4],
}

impl Forger {
    pub fn new(terms: &Terms) -> Self {
        let chain = |member| {
            Terms::chain(
                terms.protocol,
                terms.max_rolls,
                identity(member).key(),
                [member + 101; 32],
            )
        };
        Self { chains: [0, 1, 2, 3].map(chain) }
    }

    pub fn secrets(&self, member: MemberId) -> Secrets {
        let chain = self.chains[usize::from(member)].clone();
        Secrets { member, identity: identity(member).clone(), chain }
    }

    pub fn gossip(&self, log: &Log, gossip: &mut Gossip) {
        match gossip {
            Gossip::Status(status) => name(log, &mut status.at),
            Gossip::Statements(statements) => {
                // An act and the link that follows from it travel together.
                let mut at = *log.cursor();
                for statement in statements {
                    self.statement(log, &at, statement);
                    if let Some((choice, by_stand_in)) = statement.claim.choice() {
                        let step = Step::act(choice, by_stand_in);
                        at = at.after(log.genesis(), &step).map_or(at, |(cursor, ..)| cursor);
                    }
                }
            }
            Gossip::Cause(cause) => self.cause(log, cause),
            Gossip::Page { round, entries } => {
                let start = log.cursor_at(*round);
                entries.iter_mut().fold(start, |at, entry| self.entry(log, &at?, entry));
            }
        }
    }

    pub fn item(&self, log: &Log, item: &mut Item) {
        match item {
            Item::Entry(entry) => _ = self.entry(log, log.cursor(), entry),
            Item::Rewind | Item::Undo | Item::Sealed(_) => {}
            Item::Promise(promise, causes) => {
                self.statement(log, log.cursor(), promise);
                for cause in causes {
                    self.cause(log, cause);
                }
            }
            Item::Notice(notice) | Item::Heard(notice) => self.statement(log, log.cursor(), notice),
        }
    }

    /// A line's fields are private, so it is signed in its encoding, which ends in the signature.
    pub fn chat(line: &mut Line, speaker: MemberId) {
        line.body.node = identity(speaker).key();
        let body = codec::encode(&line.body);
        let signature = identity(speaker).sign(&[b"fairroll chat\0\x01\0", &body[..]].concat());
        *line = codec::decode(&[body, codec::encode(&signature)].concat()).unwrap();
    }

    fn entry(&self, log: &Log, at: &Cursor, entry: &mut Entry) -> Option<Cursor> {
        let genesis = log.genesis();
        self.links(genesis, at, &mut entry.step);
        let claims = at.claims(genesis, &entry.step).into_iter();
        let signed = claims.enumerate().map(|(place, (signer, claim))| {
            let is_left_out = entry.signatures.get(place) == Some(&Signature::MISSING);
            if is_left_out { Signature::MISSING } else { sign(genesis, signer, claim) }
        });
        entry.signatures = signed.collect();
        for cause in &mut entry.causes {
            self.cause(log, cause);
        }
        Some(at.after(genesis, &entry.step).ok()?.0)
    }

    fn cause(&self, log: &Log, cause: &mut Cause) {
        let genesis = log.genesis();
        let mut at = *log.cursor();
        match cause {
            Cause::Notice(notice) => self.statement(log, &at, notice),
            &mut Cause::Silence { round, attendance, ref mut signatures } => {
                let ready = |signer| sign(genesis, signer, Claim::Ready { round, attendance });
                *signatures = genesis.dealers(attendance).iter().map(ready).collect();
            }
            Cause::Votes(votes) => {
                for vote in votes {
                    self.statement(log, &at, vote);
                }
            }
            Cause::TwoStories(both) => {
                for statement in both.iter_mut() {
                    self.statement(log, &at, statement);
                }
            }
            Cause::Illegal { from, path, statement } => {
                at = log.cursor_at(*from).unwrap_or(at);
                for step in path {
                    self.links(genesis, &at, step);
                    at = at.after(genesis, step).map_or(at, |(cursor, ..)| cursor);
                }
                self.statement(log, &at, statement);
            }
        }
    }

    pub fn statement(&self, log: &Log, at: &Cursor, statement: &mut Statement) {
        let genesis = log.genesis();
        let Statement { signer, claim, signature } = statement;
        if let Claim::Act { head, .. }
        | Claim::MarkedAct { head, .. }
        | Claim::Seal { head, .. }
        | Claim::Link { head, .. }
        | Claim::End { head, .. } = claim
            && is_blank(*head)
        {
            *head = at.head;
        }
        if let Claim::LeaveAt(anchor) | Claim::Away { at: anchor, .. } = claim
            && is_blank(anchor.head)
            && let Some(before) = log.cursor_at(anchor.round.saturating_sub(1))
        {
            anchor.head = before.head;
        }
        match claim {
            Claim::Link { link, .. } => {
                self.link(*signer, at.link_index(genesis, *signer % 4), link);
            }
            Claim::Goodbye { at, link, .. } => {
                name(log, at);
                if let Some(then) = log.cursor_at(at.mark.round) {
                    self.link(*signer, then.goodbye_index(genesis, *signer % 4), link);
                }
            }
            Claim::PromiseWith { latest, acts, .. } => {
                let mut listed = Vec::from(*acts);
                sign_acts(log, latest.round, &mut listed);
                *acts = Acts::try_from(listed).unwrap();
            }
            _ => {}
        }
        *signature = sign(genesis, *signer, *claim);
    }

    fn links(&self, genesis: &Genesis, at: &Cursor, step: &mut Step) {
        match step {
            Step::Roll(links) => {
                for (member, link) in genesis.dealers(at.attendance).iter().zip(links) {
                    self.link(member, at.link_index(genesis, member), link);
                }
            }
            Step::Change { given, .. } => {
                for given in given {
                    self.link(given.member, given.index, &mut given.link);
                }
            }
            _ => {}
        }
    }

    fn link(&self, member: MemberId, index: u32, link: &mut Link) {
        if is_blank(link.0) {
            *link = self.chains[usize::from(member % 4)].link(index).unwrap_or(*link);
        }
    }
}

/// Gives a checkpoint the head that the log has in its round.
fn name(log: &Log, checkpoint: &mut Checkpoint) {
    if let Some(then) = log.cursor_at(checkpoint.mark.round).filter(|_| is_blank(checkpoint.head)) {
        checkpoint.head = then.head;
    }
}

/// Signs the choices that a promise carries, as far as they can follow the start of `round`.
fn sign_acts(log: &Log, round: u32, acts: &mut [Act]) -> Option<()> {
    let genesis = log.genesis();
    let mut at = log.cursor_at(round)?;
    for act in acts {
        while let Next::Bot(level) = at.next {
            at = at.after(genesis, &Step::Bot(at.bot_choice(level)?)).ok()?.0;
        }
        let step = Step::act(act.choice, act.by_stand_in);
        let (signer, claim) = at.claims(genesis, &step).pop()?;
        act.signature = sign(genesis, signer, claim);
        at = at.after(genesis, &step).ok()?.0;
    }
    Some(())
}

pub fn sign(genesis: &Genesis, signer: MemberId, claim: Claim) -> Signature {
    genesis.sign(signer, identity(signer), claim).signature
}
