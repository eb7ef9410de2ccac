//! Ordinary play: at each head exactly one thing can come next, so nobody has to lead.

use super::Table;
use crate::game::Choice;
use crate::limits::PAGE_ENTRIES;
use crate::log::{Cause, Claim, Entry, Item, Next, Signature, Statement, Step};

impl Table {
    /// The opener puts in the start, once the lobby has every member's signature.
    pub fn start(&mut self, signatures: Vec<Signature>) {
        if self.write_entry(Step::Start, signatures) {
            self.send_page(self.others(), 0);
        }
    }

    /// Takes every step that needs no decision.
    pub(super) fn settle(&mut self) {
        self.busy = false;
        if self.signer().is_none() {
            return;
        }
        while self.step_dropping() || self.step_playing() {
            if self.out.store.len() >= PAGE_ENTRIES {
                self.busy = true;
                return;
            }
        }
    }

    /// Signs a choice that is known to be legal.
    pub(super) fn act(&mut self, choice: Choice) -> bool {
        let act = self.say(self.cursor().act(choice));
        act.is_some_and(|act| self.write_entry(Step::Act(choice), vec![act.signature]))
    }

    /// Signs a claim and sends it to the other members, unless this node has said it already.
    pub(super) fn say(&mut self, claim: Claim) -> Option<Statement> {
        if let Some(said) = self.pool.get(self.member()?, claim) {
            return Some(said);
        }
        let statement = self.sign(claim)?;
        self.pool.insert(statement);
        self.send_statement(self.others(), statement);
        Some(statement)
    }

    fn write_entry(&mut self, step: Step, signatures: Vec<Signature>) -> bool {
        self.write(Item::Entry(Entry { step, signatures, causes: Vec::new() })).is_ok()
    }

    fn step_playing(&mut self) -> bool {
        if self.cursor().is_finished() || (self.is_frozen() && !planted!(RollsOnAfterPromise)) {
            return false;
        }
        let (cursor, stayers) = (*self.cursor(), self.stayers());
        let here = self.pool.over(cursor.head).filter(|it| stayers.contains(it.signer));
        let (legal, illegal): (Vec<Statement>, _) =
            here.partition(|it| cursor.allows(self.genesis(), it.signer, &it.claim));
        if illegal.into_iter().any(|it| self.adopt(Cause::illegal(self.log(), it))) {
            return true;
        }
        match cursor.next {
            Next::Act(_) if self.is_asked() => self.repeat_undone_act(),
            Next::Act(_) => {
                if planted!(RevealsBeforeAct) {
                    self.reveal_too_early();
                }
                let act = legal.into_iter().find_map(|it| match it.claim {
                    Claim::Act { choice, .. } => Some((choice, it.signature)),
                    _ => None,
                });
                act.is_some_and(|(choice, signature)| self.take_act(choice, signature))
            }
            Next::Bot(level) => cursor.bot_choice(level).is_some_and(|choice| {
                let step = Step::Bot(choice);
                self.write_checked(Entry { step, signatures: vec![], causes: vec![] }).is_ok()
            }),
            Next::Roll | Next::End => self.step_checkpoint(),
            Next::Start => self.step_start(),
            Next::Nothing => false,
        }
    }

    /// The opener can die after all have stored their keys and before it has stored their
    /// signatures. So each member repeats its own, and any of them can make the entry.
    fn step_start(&mut self) -> bool {
        self.say(Claim::Start);
        let signature = |member| Some(self.pool.get(member, Claim::Start)?.signature);
        let signatures: Option<Vec<_>> = self.genesis().members().iter().map(signature).collect();
        signatures.is_some_and(|signatures| self.write_entry(Step::Start, signatures))
    }

    fn take_act(&mut self, choice: Choice, signature: Signature) -> bool {
        if planted!(AnySeatMayAct) {
            let step = Step::Act(choice);
            return self
                .write_checked(Entry { step, signatures: vec![signature], causes: vec![] })
                .is_ok();
        }
        self.write_entry(Step::Act(choice), vec![signature])
    }

    /// Signs this node's share of the roll or of the End, and closes the round if all have.
    ///
    /// This is the only place where a link is revealed. The log ends in the act that asks for the
    /// roll, and the driver stores that act before it sends the link.
    fn step_checkpoint(&mut self) -> bool {
        let cursor = *self.cursor();
        let link = self.me.as_ref().and_then(|me| me.chain.link(cursor.next_link_index()));
        let own = match (cursor.next, link) {
            (Next::Roll, Some(link)) => cursor.reveal(link),
            _ => cursor.end(),
        };
        self.say(own);
        let share = |member| self.pool.find(member, |it| it.head() == Some(cursor.head));
        let everyone = (self.genesis().members() - cursor.dropped).iter();
        let Some(shares) = everyone.map(share).collect::<Option<Vec<_>>>() else { return false };
        let links = shares.iter().filter_map(|it| match it.claim {
            Claim::Link { link, .. } => Some(link),
            _ => None,
        });
        let step = if cursor.next == Next::Roll { Step::Roll(links.collect()) } else { Step::End };
        self.write_entry(step, shares.iter().map(|it| it.signature).collect())
    }

    /// After a cut, makes this node's undone acts again for as long as they are legal.
    fn repeat_undone_act(&mut self) -> bool {
        let state = self.cursor().state;
        let mut redo = std::mem::take(&mut self.redo).into_iter();
        match redo.next() {
            Some((seat, choice)) if seat == state.turn() && state.check(choice).is_ok() => {
                self.redo = redo.collect();
                self.act(choice)
            }
            _ => false,
        }
    }

    fn reveal_too_early(&mut self) {
        let Ok((ahead, _)) = self.cursor().after(self.genesis(), &Step::Act(Choice::Roll)) else {
            return;
        };
        if let Some(link) = self.me.as_ref().and_then(|me| me.chain.link(ahead.next_link_index())) {
            self.say(ahead.reveal(link));
        }
    }
}
