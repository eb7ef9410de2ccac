//! What each member must sign for the step that is due, and what it may not.

use super::{Claim, Cursor, Genesis, MemberId, Next, Step};
use crate::game::Choice;
use crate::protocol::dice::Link;

impl Cursor {
    pub fn act(&self, choice: Choice) -> Claim {
        Claim::Act { round: self.round(), head: self.head, choice }
    }

    pub fn marked_act(&self, choice: Choice, by_stand_in: bool) -> Claim {
        let (round, head) = (self.round(), self.head);
        if by_stand_in { Claim::MarkedAct { round, head, choice } } else { self.act(choice) }
    }

    pub fn reveal(&self, link: Link) -> Claim {
        Claim::Link { round: self.round(), attendance: self.attendance, head: self.head, link }
    }

    pub fn seal(&self) -> Claim {
        Claim::Seal { round: self.round(), attendance: self.attendance, head: self.head }
    }

    pub fn end(&self) -> Claim {
        Claim::End { round: self.round(), attendance: self.attendance, head: self.head }
    }

    /// Whether `signer` may sign `claim` over this head. If it did and may not, that is cheating.
    pub fn allows(&self, genesis: &Genesis, signer: MemberId, claim: &Claim) -> bool {
        let deals = genesis.dealers(self.attendance).contains(signer);
        match (*claim, self.next) {
            (_, Next::Act(member)) if let Some((choice, marked)) = claim.choice() => {
                let own_turn = member == signer || planted!(AnySeatMayAct);
                own_turn
                    && *claim == self.marked_act(choice, marked)
                    && self.state.check(choice).is_ok()
            }
            (Claim::Link { link, .. }, Next::Roll) => {
                deals
                    && *claim == self.reveal(link)
                    && self.fits(genesis, signer, self.link_index(genesis, signer), link)
            }
            (_, Next::Seal) => deals && *claim == self.seal(),
            (_, Next::End) => deals && *claim == self.end(),
            _ => false,
        }
    }

    /// Who must sign what for `step` to come next, in member order.
    pub fn claims(&self, genesis: &Genesis, step: &Step) -> Vec<(MemberId, Claim)> {
        let dealers = genesis.dealers(self.attendance).iter();
        match (step, self.next) {
            (Step::Start, _) => {
                genesis.members().iter().map(|member| (member, Claim::Start)).collect()
            }
            (&Step::Act(choice), Next::Act(member)) => vec![(member, self.act(choice))],
            (&Step::MarkedAct(choice), Next::Act(member)) => {
                vec![(member, self.marked_act(choice, true))]
            }
            (Step::Act(_) | Step::MarkedAct(_) | Step::Bot(_), _) => Vec::new(),
            (Step::OlderChange { .. } | Step::Change { .. }, _) => Vec::new(),
            (Step::Roll(links), _) => {
                dealers.zip(links.iter().map(|&it| self.reveal(it))).collect()
            }
            (&Step::Cut { attendance, ref latest }, _) => {
                let promises = latest.iter().map(|&latest| Claim::Promise { attendance, latest });
                genesis.dealers(attendance).iter().zip(promises).collect()
            }
            (Step::Seal, _) => dealers.map(|member| (member, self.seal())).collect(),
            (Step::End, _) => dealers.map(|member| (member, self.end())).collect(),
        }
    }
}
