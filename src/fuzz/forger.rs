//! Makes what no fuzzer can guess: heads, links and signatures. It holds every member's secrets.

use crate::dice::{Chain, Hash, Link};
use crate::log::{
    Cause, Claim, Cursor, Entry, Genesis, Identity, Item, Log, MemberId, Signature, Statement,
    Step, Terms, codec,
};
use crate::table::{Gossip, Secrets, chat::Line};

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
            Gossip::Status(status) => status.table = log.genesis().id(),
            Gossip::Statements(statements) => {
                // An act and the link that follows from it travel together.
                let mut at = *log.cursor();
                for statement in statements {
                    self.statement(log.genesis(), &at, statement);
                    if let Claim::Act { choice, .. } = statement.claim {
                        at = at.after(log.genesis(), &Step::Act(choice)).map_or(at, |it| it.0);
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
            Item::Rewind | Item::Undo => {}
            Item::Promise(promise, causes) => {
                self.statement(log.genesis(), log.cursor(), promise);
                for cause in causes {
                    self.cause(log, cause);
                }
            }
            Item::Notice(notice) => self.statement(log.genesis(), log.cursor(), notice),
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
        entry.signatures = claims.map(|(signer, claim)| sign(genesis, signer, claim)).collect();
        for cause in &mut entry.causes {
            self.cause(log, cause);
        }
        Some(at.after(genesis, &entry.step).ok()?.0)
    }

    fn cause(&self, log: &Log, cause: &mut Cause) {
        let (genesis, mut at) = (log.genesis(), *log.cursor());
        match cause {
            Cause::Notice(notice) => self.statement(genesis, &at, notice),
            &mut Cause::Silence { round, attendance, ref mut signatures } => {
                let ready = |signer| sign(genesis, signer, Claim::Ready { round, attendance });
                *signatures = genesis.dealers(attendance).iter().map(ready).collect();
            }
            Cause::TwoStories(both) => {
                for statement in both.iter_mut() {
                    self.statement(genesis, &at, statement);
                }
            }
            Cause::Illegal { from, path, statement } => {
                at = log.cursor_at(*from).unwrap_or(at);
                for step in path {
                    self.links(genesis, &at, step);
                    at = at.after(genesis, step).map_or(at, |it| it.0);
                }
                self.statement(genesis, &at, statement);
            }
        }
    }

    fn statement(&self, genesis: &Genesis, at: &Cursor, statement: &mut Statement) {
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
        if let Claim::Link { link, .. } = claim {
            self.link(genesis, at, *signer, link);
        }
        *signature = sign(genesis, *signer, *claim);
    }

    fn links(&self, genesis: &Genesis, at: &Cursor, step: &mut Step) {
        if let Step::Roll(links) = step {
            let stayers = genesis.dealers(at.attendance).iter();
            for (member, link) in stayers.zip(links) {
                self.link(genesis, at, member, link);
            }
        }
    }

    fn link(&self, genesis: &Genesis, at: &Cursor, member: MemberId, link: &mut Link) {
        let committed =
            self.chains[usize::from(member % 4)].link(at.link_index(genesis, member % 4));
        if is_blank(link.0) {
            *link = committed.unwrap_or(*link);
        }
    }
}

pub fn sign(genesis: &Genesis, signer: MemberId, claim: Claim) -> Signature {
    genesis.sign(signer, identity(signer), claim).signature
}
