//! The modified nodes. Each runs a real table, and the cabal rewrites what it sends. They share
//! their keys and all that any of them has seen.

use std::sync::Arc;

use super::fork::{self, ForgedLog};
use super::random::Random;
use crate::base::text::Name;
use crate::game::{Choice, Happening};
use crate::protocol::dice::{Hash, Link};
use crate::protocol::log::{
    Act, Acts, Attendance, Cause, Claim, Genesis, Mark, MemberId, Members, Next, Parting, Place,
    Statement, Step,
};
use crate::protocol::table::{Gossip, Secrets, Table};
use crate::session::GameTag;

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
    /// One of them cuts all the others for silence, plays on alone, and hands out that log.
    SoloFork,
    /// One of them proves its own guilt to some members, from a place that others have not reached.
    Confession,
    /// One of them says goodbye to some members, in this round or an old one, and plays on.
    FalseGoodbye,
    /// One of them comes back without having gone.
    FalseReturn,
    /// One of them keeps its link until it has seen the roll, and for good if that has a 1.
    SoreRoller,
    /// They never choose, and seal one false return after another.
    Stall,
    /// They cut the others by their own votes, perhaps in a stay that they have not begun.
    LaterStay,
    /// One of them uses the others' goodbyes, however old, and tries for other dice.
    SoleDealer,
}

impl Trick {
    pub const ALL: [Self; 23] = {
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
            SoloFork,
            Confession,
            FalseGoodbye,
            FalseReturn,
            SoreRoller,
            Stall,
            LaterStay,
            SoleDealer,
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
            "games played alone",
            "confessions",
            "false goodbyes",
            "false returns",
            "looks at the dice",
            "stalls",
            "forks by a lone vote",
            "forks by old goodbyes",
        ][self as usize]
    }
}

/// What the modified nodes know of one game.
pub struct Cheats {
    members: Members,
    genesis: Arc<Genesis>,
    /// Of every member. Those of honest ones are used only to sign for another table.
    secrets: Vec<Secrets>,
    seen: Vec<Statement>,
    /// Whom it has chosen never to give its share of a round.
    starved: Vec<(u32, Members)>,
    /// Each row has the logs that they could write alone on one set of causes.
    forks: Vec<Vec<ForgedLog>>,
}

impl Cheats {
    pub fn new(genesis: &Arc<Genesis>) -> Self {
        let members = Members::NONE;
        let genesis = genesis.clone();
        Self {
            members,
            genesis,
            secrets: Vec::new(),
            seen: Vec::new(),
            starved: Vec::new(),
            forks: Vec::new(),
        }
    }

    pub fn seat(&mut self, secrets: Secrets, is_honest: bool) {
        if !is_honest {
            self.members |= Members::one(secrets.member);
        }
        self.secrets.push(secrets);
        self.secrets.sort_by_key(|secrets| secrets.member);
    }

    /// Whether every member has signed the start.
    pub fn is_ready(&self) -> bool {
        self.secrets.len() == self.genesis.terms().members.len()
    }

    pub fn tag(&self) -> GameTag {
        GameTag::of(&self.genesis)
    }

    /// Those of every member, honest or not.
    pub fn all_keys(&self) -> &[Secrets] {
        &self.secrets
    }

    pub fn keys(&self) -> Vec<Secrets> {
        let own = self.secrets.iter().filter(|secrets| self.members.contains(secrets.member));
        own.cloned().collect()
    }

    pub fn forks(&self) -> &[Vec<ForgedLog>] {
        &self.forks
    }

    pub fn note_forks(&mut self, forks: Vec<ForgedLog>) {
        self.forks.push(forks);
    }

    /// Every goodbye that it has seen, the latest last.
    pub fn goodbyes(&self) -> Vec<Statement> {
        self.seen.iter().filter(|one| one.claim.is_goodbye()).copied().collect()
    }

    pub fn overhear(&mut self, gossip: &Gossip) {
        let statements = match gossip {
            Gossip::Statements(statements) => &statements[..],
            Gossip::Cause(Cause::Notice(notice)) => std::slice::from_ref(notice),
            _ => &[],
        };
        let new: Vec<_> = statements.iter().filter(|one| !self.seen.contains(one)).collect();
        self.seen.extend(new);
    }

    /// What a modified node sends in place of `gossip`, and whether it played the trick. `to` is none
    /// for a spectator, and `boldness` is the chance of a trick in percent.
    pub fn rewrite(
        &mut self,
        table: &Table,
        to: Option<MemberId>,
        mut gossip: Gossip,
        (trick, boldness): (Trick, usize),
        random: &mut Random,
    ) -> (Vec<Gossip>, bool) {
        self.overhear(&gossip);
        if trick == Trick::SoloFork
            && matches!(gossip, Gossip::Page { .. })
            && table.cursor().round() > 2
        {
            if self.forks.is_empty() {
                let round = 2 + random.below(table.cursor().round() as usize - 1) as u32;
                let me = &self.secrets[usize::from(table.member())];
                self.forks.push(vec![play_alone(table, round, me)]);
            }
            let entries = self.forks[0][0].log().since(0).to_vec();
            return (vec![Gossip::Page { round: 0, entries }], true);
        }
        let Some(to) = to.filter(|&member| !self.members.contains(member)) else {
            return (vec![gossip], false);
        };
        // These work only if they are kept up.
        let is_bold = matches!(trick, Trick::TwoActs | Trick::SoreRoller | Trick::RefusedEnd)
            || random.percent(boldness);
        let extra = if is_bold { self.play(trick, table, to, &mut gossip, random) } else { None };
        let played = extra.is_some();
        let starved = |round| {
            self.starved
                .iter()
                .any(|(starved_in, members)| *starved_in == round && members.contains(to))
        };
        match &mut gossip {
            Gossip::Statements(statements) => {
                statements.retain(|statement| match statement.claim {
                    Claim::Link { round, .. }
                    | Claim::Seal { round, .. }
                    | Claim::End { round, .. } => !starved(round),
                    _ => true,
                })
            }
            Gossip::Page { round, entries } if starved(*round) => entries.clear(),
            _ => {}
        }
        let mut all = extra.unwrap_or_default();
        all.insert(random.below(all.len() + 1), gossip);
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
        random: &mut Random,
    ) -> Option<Vec<Gossip>> {
        let me = table.member();
        let cursor = *table.cursor();
        let any_choice =
            random.one_of([Choice::Roll, Choice::Hold, Choice::Move(0), Choice::Move(1)]);
        let own_link =
            self.secrets[usize::from(me)].chain.link(cursor.link_index(&self.genesis, me))?;
        let stay = cursor.attendance.of(me).stay();
        let leave = |secrets| fork::goodbye(table.log(), cursor.round(), secrets, Parting::ForGood);
        let claims = match trick {
            Trick::WrongLink | Trick::CopiedCommitment => {
                let copied = self.seen.iter().rev().find_map(|statement| match statement.claim {
                    Claim::Link { link, .. } if statement.signer != me => Some(link),
                    _ => None,
                });
                let wrong =
                    if trick == Trick::WrongLink { Link(Hash(random.bytes())) } else { copied? };
                let Claim::Link { round, attendance, head, .. } = take_own(gossip, me, is_link)?
                else {
                    return None;
                };
                vec![Claim::Link { round, attendance, head, link: wrong }]
            }
            Trick::EarlyReveal => vec![cursor.reveal(own_link)],
            Trick::WithheldReveal | Trick::RefusedEnd => {
                let test = if trick == Trick::RefusedEnd { is_end } else { is_link };
                let round = take_own(gossip, me, test)?.round()?;
                self.starved.push((round, Members::one(to) | random.subset(table.others())));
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
            Trick::AnotherSeat if random.percent(50) => vec![cursor.act(any_choice)],
            Trick::AnotherSeat => {
                let forged = self.sign(me, cursor.act(any_choice));
                let signer = random.pick(&table.others().iter().collect::<Vec<_>>())?;
                return Some(vec![Gossip::Statements(vec![Statement { signer, ..forged }])]);
            }
            Trick::AnotherTable => {
                let elsewhere = crate::protocol::log::Terms {
                    name: Name::lossy("Elsewhere"),
                    ..self.genesis.terms().clone()
                };
                let elsewhere = Genesis::new(elsewhere).ok()?;
                let victim = random.pick(&self.secrets)?;
                let replay = |claim| elsewhere.sign(victim.member, &victim.identity, claim);
                let act = Gossip::Statements(vec![replay(cursor.act(any_choice))]);
                return Some(vec![act, Gossip::Cause(Cause::Notice(replay(leave(&victim)?)))]);
            }
            Trick::FalsePromise => {
                let (attendance, latest) = match take_own(gossip, me, |claim| {
                    claim.promise().is_some()
                }) {
                    Some(promise) => promise.promise()?,
                    None => (
                        without(table, random.percent(10).then(|| random.subset(table.others()))?),
                        cursor.latest,
                    ),
                };
                let round = (latest.round + random.below(4) as u32).saturating_sub(2);
                let named = if random.percent(70) {
                    latest.attendance
                } else {
                    without(table, random.subset(attendance.absent()))
                };
                let latest = Mark { round, attendance: named };
                // It hides the choices that it holds, or shows one that nobody else has seen.
                let signature = self.sign(me, table.log().checkpoint().act(any_choice)).signature;
                let act = Act { choice: any_choice, by_stand_in: false, signature };
                let acts =
                    Acts::try_from(Vec::from_iter(random.percent(50).then_some(act))).ok()?;
                vec![Claim::PromiseWith { attendance, latest, acts }]
            }
            Trick::FalseGoodbye => {
                let round = cursor.round().saturating_sub(random.one_of([0, 0, 1, 2, 3]));
                let parting = random.one_of([Parting::PlayOn, Parting::PlayOn, Parting::Wait]);
                let secrets = &self.secrets[usize::from(me)];
                let notice = self.sign(me, fork::goodbye(table.log(), round, secrets, parting)?);
                return random.percent(20).then(|| vec![Gossip::Cause(Cause::Notice(notice))]);
            }
            Trick::FalseReturn => {
                let notice = self.sign(me, Claim::Back { stay: stay + 1 });
                return random.percent(10).then(|| vec![Gossip::Cause(Cause::Notice(notice))]);
            }
            Trick::FalseAccusation => {
                return Some(vec![Gossip::Cause(self.accuse(table, random)?)]);
            }
            Trick::Sacrifice => {
                let victim = random.pick(&self.members.iter().collect::<Vec<_>>())?;
                let notice = leave(&self.secrets[usize::from(victim)])?;
                let cause = Cause::Notice(self.sign(victim, notice));
                return random.percent(30).then(|| vec![Gossip::Cause(cause)]);
            }
            Trick::SoloFork | Trick::Stall => return None,
            Trick::LaterStay | Trick::SoleDealer => {
                let log = random.pick(&self.forks.last()?.iter().collect::<Vec<_>>())?.log();
                let round = fork::common_round(log, table.log());
                let page = || vec![Gossip::Page { round, entries: log.since(round).to_vec() }];
                return random.percent(20).then(page);
            }
            Trick::SoreRoller => {
                let has_seen_it = cursor.next != Next::Roll;
                let moments = table.log().moments();
                let is_bad = moments.iter().rev().find_map(|moment| match moment.happening {
                    Happening::Rolled { dice, .. } => Some(dice.contains(&1)),
                    _ => None,
                });
                if !has_seen_it {
                    take_own(gossip, me, is_link)?;
                } else if is_bad? {
                    self.starved.push((cursor.round() - 1, table.others()));
                }
                Vec::new()
            }
            Trick::Confession => {
                let statement = self.sign(me, cursor.act(Choice::Move(7)));
                let path = table.log().tail().iter().map(|entry| entry.step.clone()).collect();
                let proof = Cause::Illegal { from: cursor.round(), path, statement };
                return random.percent(30).then(|| vec![Gossip::Cause(proof)]);
            }
            Trick::EagerReady => return self.agree(random),
            Trick::ForgedPage => {
                let round = cursor.round().saturating_sub(1);
                let mut entries = table.log().since(round).to_vec();
                let at = random.below(entries.len());
                match &mut entries.get_mut(at)?.step {
                    Step::Roll(links) => links[0] = Link(Hash(random.bytes())),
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
                (0..random.percent(15).then_some(32)?).map(|_| junk(random.bytes())).collect()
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
        let me = table.member();
        let cursor = table.cursor();
        let other_act = table.log().walk(cursor.round()).find_map(|(at, entry)| {
            let other = at
                .state
                .choices()
                .iter()
                .copied()
                .find(|&choice| entry.step != Step::Act(choice))?;
            (at.next == Next::Act(me)).then(|| at.act(other))
        });
        let other_act = other_act.and_then(|other| take_own(gossip, me, is_act).and(Some(other)));
        let other_link = self.seen.iter().rev().find_map(|statement| match statement.claim {
            Claim::Link { round, attendance, head, .. }
                if statement.signer == to && round == cursor.round() =>
            {
                (head != cursor.head).then_some(Claim::Link { round, attendance, head, link })
            }
            _ => None,
        });
        let claims: Vec<Claim> = other_act.into_iter().chain(other_link).collect();
        (!claims.is_empty()).then_some(claims)
    }

    /// A cause against an honest member, built from what it really signed.
    fn accuse(&self, table: &Table, random: &mut Random) -> Option<Cause> {
        let honest: Vec<_> = self
            .seen
            .iter()
            .filter(|statement| !self.members.contains(statement.signer))
            .copied()
            .collect();
        let one = random.pick(&honest[honest.len().saturating_sub(8)..])?;
        Some(match random.below(4) {
            0 => Cause::TwoStories(Box::new([
                one,
                random.pick(&honest).filter(|other| other.signer == one.signer)?,
            ])),
            1 => {
                let Cause::Illegal { from, mut path, .. } = Cause::illegal(table.log(), one) else {
                    return None;
                };
                path.truncate(random.below(path.len() + 1));
                Cause::Illegal { from, path, statement: one }
            }
            2 => Cause::Notice(one),
            _ => {
                let cursor = table.cursor();
                let stay = cursor.attendance.of(one.signer).stay() + random.below(2) as u32;
                let vote = Claim::Vote { round: cursor.round(), member: one.signer, stay };
                Cause::Votes(vec![self.sign(table.member(), vote); 1 + random.below(2)])
            }
        })
    }

    /// Joins a vote that an honest member has cast, however long ago.
    fn agree(&self, random: &mut Random) -> Option<Vec<Gossip>> {
        let votes = self.seen.iter().filter(|seen| seen.claim.vote().is_some());
        let claim = random.pick(&votes.clone().collect::<Vec<_>>())?.claim;
        let (against, _) = claim.vote()?;
        let vote_of = |voter| match self.members.contains(voter) {
            true => Some(self.sign(voter, claim)),
            false => {
                let mut alike = votes.clone().filter(|vote| vote.claim.vote() == claim.vote());
                alike.rfind(|vote| vote.signer == voter).copied()
            }
        };
        let voters = self.genesis.members() - Members::one(against);
        Some(vec![Gossip::Cause(Cause::Votes(voters.iter().filter_map(vote_of).collect()))])
    }
}

/// The log that a member gets by cutting all the others at the start of `round`, and playing on.
pub fn play_alone(table: &Table, round: u32, me: &Secrets) -> ForgedLog {
    let mut fork = ForgedLog::new(table.log(), round, std::slice::from_ref(me));
    fork.change(fork.votes(0));
    fork.play_on();
    fork
}

/// The table's attendance after a vote against these members.
fn without(table: &Table, members: Members) -> Attendance {
    let is = table.cursor().attendance;
    members.iter().fold(is, |all, member| all.with(member, Place::Silent(is.of(member).stay())))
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
    let at =
        statements.iter().position(|statement| statement.signer == me && test(&statement.claim))?;
    Some(statements.remove(at).claim)
}
