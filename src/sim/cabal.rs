//! The modified nodes. Each runs a real table, and the cabal rewrites what it sends. They share
//! their keys and all that any of them has seen.

use std::sync::Arc;

use super::chance::Chance;
use crate::dice::{Hash, Link};
use crate::game::Choice;
use crate::log::{Cause, Claim, Genesis, Mark, MemberId, Members, Next, Statement, Step};
use crate::table::{Gossip, Secrets, Table};
use crate::text::Name;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trick {
    WrongLink,
    CopiedCommitment,
    EarlyReveal,
    WithheldReveal,
    TwoActs,
    IllegalMove,
    AnotherSeat,
    AnotherTable,
    FalsePromise,
    FalseAccusation,
    RefusedEnd,
    /// One of them leaves or is exposed in front of some members only, to force a cut.
    Sacrifice,
    /// They agree to every drop, and spring old agreements later.
    EagerReady,
    ForgedPage,
    Flood,
}

impl Trick {
    pub const ALL: [Self; 15] = {
        use Trick::*;
        [
            WrongLink,
            CopiedCommitment,
            EarlyReveal,
            WithheldReveal,
            TwoActs,
            IllegalMove,
            AnotherSeat,
            AnotherTable,
            FalsePromise,
            FalseAccusation,
            RefusedEnd,
            Sacrifice,
            EagerReady,
            ForgedPage,
            Flood,
        ]
    };

    pub fn name(self) -> &'static str {
        [
            "wrong links",
            "copied commitments",
            "early reveals",
            "withheld reveals",
            "second acts",
            "illegal moves",
            "acts for another seat",
            "replays from another table",
            "false promises",
            "false accusations",
            "refusals of the End",
            "sacrifices",
            "eager agreements",
            "forged pages",
            "floods",
        ][self as usize]
    }
}

pub struct Cabal {
    pub members: Members,
    pub tricks: Vec<Trick>,
    /// The chance of a trick with each message, in percent.
    pub boldness: usize,
    pub genesis: Arc<Genesis>,
    /// Of every member. Those of honest ones are used only to sign for another table.
    pub secrets: Vec<Secrets>,
    pub seen: Vec<Statement>,
    /// Whom it has chosen never to give its share of a round.
    pub starved: Vec<(u32, Members)>,
}

impl Cabal {
    pub fn overhear(&mut self, gossip: &Gossip) {
        if let Gossip::Statements(statements) = gossip {
            let new: Vec<_> = statements.iter().filter(|it| !self.seen.contains(it)).collect();
            self.seen.extend(new);
        }
    }

    /// What the modified node `me` sends `to`, in place of `gossip`, and the trick if it played one.
    pub fn rewrite(
        &mut self,
        table: &Table,
        to: MemberId,
        mut gossip: Gossip,
        chance: &mut Chance,
    ) -> (Vec<Gossip>, Option<Trick>) {
        self.overhear(&gossip);
        let trick = chance.pick(&self.tricks).filter(|_| !self.members.contains(to));
        // Two stories work only if each is kept up.
        let trick = trick.filter(|&it| it == Trick::TwoActs || chance.percent(self.boldness));
        let extra = trick.and_then(|trick| self.play(trick, table, to, &mut gossip, chance));
        let played = trick.filter(|_| extra.is_some());
        let starved = |round| self.starved.iter().any(|it| it.0 == round && it.1.contains(to));
        match &mut gossip {
            Gossip::Statements(statements) => statements.retain(|it| match it.claim {
                Claim::Link { round, .. } | Claim::End { round, .. } => !starved(round),
                _ => true,
            }),
            Gossip::Page { round, entries } if starved(*round) => entries.clear(),
            _ => {}
        }
        let mut all = extra.unwrap_or_default();
        all.insert(chance.below(all.len() + 1), gossip);
        (all, played)
    }

    fn sign(&self, signer: MemberId, claim: Claim) -> Statement {
        assert!(self.members.contains(signer));
        self.genesis.sign(signer, &self.secrets[usize::from(signer)].identity, claim)
    }

    /// Messages to add, if the trick can be played now.
    fn play(
        &mut self,
        trick: Trick,
        table: &Table,
        to: MemberId,
        gossip: &mut Gossip,
        chance: &mut Chance,
    ) -> Option<Vec<Gossip>> {
        let (me, cursor) = (table.member()?, *table.cursor());
        let any_choice =
            chance.one_of([Choice::Roll, Choice::Hold, Choice::Move(0), Choice::Move(1)]);
        let own_link = self.secrets[usize::from(me)].chain.link(cursor.next_link_index())?;
        let claims = match trick {
            Trick::WrongLink | Trick::CopiedCommitment => {
                let copied = self.seen.iter().rev().find_map(|it| match it.claim {
                    Claim::Link { link, .. } if it.signer != me => Some(link),
                    _ => None,
                });
                let wrong =
                    if trick == Trick::WrongLink { Link(Hash(chance.bytes())) } else { copied? };
                let Claim::Link { round, dropped, head, .. } = take_own(gossip, me, is_link)?
                else {
                    return None;
                };
                vec![Claim::Link { round, dropped, head, link: wrong }]
            }
            Trick::EarlyReveal => vec![cursor.reveal(own_link)],
            Trick::WithheldReveal | Trick::RefusedEnd => {
                let test = if trick == Trick::RefusedEnd { is_end } else { is_link };
                let round = take_own(gossip, me, test)?.round()?;
                self.starved.push((round, Members::one(to) | chance.subset(table.others())));
                Vec::new()
            }
            Trick::TwoActs if to % 2 == 1 => return None,
            Trick::TwoActs => self.second_story(table, to, gossip, own_link)?,
            Trick::IllegalMove => {
                let Claim::Act { round, head, .. } = take_own(gossip, me, is_act)? else {
                    return None;
                };
                vec![Claim::Act { round, head, choice: Choice::Move(7) }]
            }
            Trick::AnotherSeat if chance.percent(50) => vec![cursor.act(any_choice)],
            Trick::AnotherSeat => {
                let forged = self.sign(me, cursor.act(any_choice));
                let signer = chance.pick(&table.others().iter().collect::<Vec<_>>())?;
                return Some(vec![Gossip::Statements(vec![Statement { signer, ..forged }])]);
            }
            Trick::AnotherTable => {
                let elsewhere = crate::log::Terms {
                    name: Name::lossy("Elsewhere"),
                    ..self.genesis.terms().clone()
                };
                let (elsewhere, victim) =
                    (Genesis::new(elsewhere).ok()?, chance.pick(&self.secrets)?);
                let replay = |claim| elsewhere.sign(victim.member, &victim.identity, claim);
                let act = Gossip::Statements(vec![replay(cursor.act(any_choice))]);
                return Some(vec![act, Gossip::Cause(Cause::Left(replay(Claim::Leave)))]);
            }
            Trick::FalsePromise => {
                let is_promise = |it: &Claim| matches!(it, Claim::Promise { .. });
                let (dropped, latest) = match take_own(gossip, me, is_promise) {
                    Some(Claim::Promise { dropped, latest }) => (dropped, latest),
                    _ => {
                        (chance.percent(10).then(|| chance.subset(table.others()))?, cursor.latest)
                    }
                };
                let round = (latest.round + chance.below(4) as u32).saturating_sub(2);
                let named =
                    if chance.percent(70) { latest.dropped } else { chance.subset(dropped) };
                vec![Claim::Promise { dropped, latest: Mark { round, dropped: named } }]
            }
            Trick::FalseAccusation => {
                return Some(vec![Gossip::Cause(self.accuse(table, chance)?)]);
            }
            Trick::Sacrifice => {
                let victim = chance.pick(&self.members.iter().collect::<Vec<_>>())?;
                let cause = Cause::Left(self.sign(victim, Claim::Leave));
                return chance.percent(30).then(|| vec![Gossip::Cause(cause)]);
            }
            Trick::EagerReady => return self.agree(chance),
            Trick::ForgedPage => {
                let round = cursor.round().saturating_sub(1);
                let mut entries = table.log().since(round).to_vec();
                let at = chance.below(entries.len());
                match &mut entries.get_mut(at)?.step {
                    Step::Roll(links) => links[0] = Link(Hash(chance.bytes())),
                    step => *step = Step::Act(any_choice),
                }
                return Some(vec![Gossip::Page { round, entries }]);
            }
            Trick::Flood => {
                let junk = |head| Claim::Act {
                    round: cursor.round(),
                    head: Hash(head),
                    choice: any_choice,
                };
                (0..chance.percent(15).then_some(32)?).map(|_| junk(chance.bytes())).collect()
            }
        };
        Some(vec![Gossip::Statements(
            claims.into_iter().map(|claim| self.sign(me, claim)).collect(),
        )])
    }

    /// Another legal choice in place of the node's own, or a link for whatever `to` has made of it.
    fn second_story(
        &self,
        table: &Table,
        to: MemberId,
        gossip: &mut Gossip,
        link: Link,
    ) -> Option<Vec<Claim>> {
        let (me, cursor) = (table.member()?, table.cursor());
        let other_act = table.log().walk(cursor.round()).find_map(|(at, entry)| {
            let other =
                at.state.choices().iter().copied().find(|&it| entry.step != Step::Act(it))?;
            (at.next == Next::Act(me)).then(|| at.act(other))
        });
        let other_act = other_act.filter(|_| take_own(gossip, me, is_act).is_some());
        let other_link = self.seen.iter().rev().find_map(|it| match it.claim {
            Claim::Link { round, dropped, head, .. }
                if it.signer == to && round == cursor.round() =>
            {
                (head != cursor.head).then_some(Claim::Link { round, dropped, head, link })
            }
            _ => None,
        });
        let claims: Vec<Claim> = other_act.into_iter().chain(other_link).collect();
        (!claims.is_empty()).then_some(claims)
    }

    /// A cause against an honest member, built from what it really signed.
    fn accuse(&self, table: &Table, chance: &mut Chance) -> Option<Cause> {
        let honest: Vec<_> =
            self.seen.iter().filter(|it| !self.members.contains(it.signer)).copied().collect();
        let one = chance.pick(&honest[honest.len().saturating_sub(8)..])?;
        Some(match chance.below(4) {
            0 => Cause::TwoStories(Box::new([
                one,
                chance.pick(&honest).filter(|it| it.signer == one.signer)?,
            ])),
            1 => {
                let Cause::Illegal { from, mut path, .. } = Cause::illegal(table.log(), one) else {
                    return None;
                };
                path.truncate(chance.below(path.len() + 1));
                Cause::Illegal { from, path, statement: one }
            }
            2 => Cause::Left(one),
            _ => {
                let (round, dropped) = (table.cursor().round(), Members::one(one.signer));
                let own = self.sign(table.member()?, Claim::Ready { round, dropped }).signature;
                Cause::Silence {
                    round,
                    dropped,
                    signatures: vec![own; table.others().len() as usize],
                }
            }
        })
    }

    /// Joins a drop that an honest member was ready for, however long ago.
    fn agree(&self, chance: &mut Chance) -> Option<Vec<Gossip>> {
        let readies =
            self.seen.iter().map(|it| it.claim).filter(|it| matches!(it, Claim::Ready { .. }));
        let claim = chance.pick(&readies.collect::<Vec<_>>())?;
        let Claim::Ready { round, dropped } = claim else { return None };
        let stayers = self.genesis.members() - dropped;
        let word = |member| match self.members.contains(member) {
            true => Some(self.sign(member, claim).signature),
            false => Some(
                self.seen.iter().find(|it| (it.signer, it.claim) == (member, claim))?.signature,
            ),
        };
        let signatures = stayers.iter().map(word).collect::<Option<_>>()?;
        Some(vec![Gossip::Cause(Cause::Silence { round, dropped, signatures })])
    }
}

fn is_act(claim: &Claim) -> bool {
    matches!(claim, Claim::Act { .. })
}

fn is_link(claim: &Claim) -> bool {
    matches!(claim, Claim::Link { .. })
}

fn is_end(claim: &Claim) -> bool {
    matches!(claim, Claim::End { .. })
}

/// Takes one of the node's own statements out of a message.
fn take_own(gossip: &mut Gossip, me: MemberId, test: fn(&Claim) -> bool) -> Option<Claim> {
    let Gossip::Statements(statements) = gossip else { return None };
    let at = statements.iter().position(|it| it.signer == me && test(&it.claim))?;
    Some(statements.remove(at).claim)
}
