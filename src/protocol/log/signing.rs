//! What each member must sign for the step that is due, and what it may not.

use super::{Claim, Cursor, Genesis, MemberId, Members, Next, Step};
use crate::game::Choice;
use crate::protocol::dice::Link;

impl Cursor {
    pub fn act(&self, choice: Choice) -> Claim {
        Claim::Act { round: self.round(), head: self.head, choice }
    }

    /// An act, with the mark if the member's stand-in made the choice.
    pub fn marked_act(&self, choice: Choice, by_stand_in: bool) -> Claim {
        if by_stand_in {
            Claim::MarkedAct { round: self.round(), head: self.head, choice }
        } else {
            self.act(choice)
        }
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

    /// Whether `claim` is exactly what the step that is due asks of `signer`, with a legal choice or
    /// a link that fits. To sign anything else over this head is cheating.
    pub fn allows(&self, genesis: &Genesis, signer: MemberId, claim: &Claim) -> bool {
        let deals = genesis.dealers(self.attendance).contains(signer);
        match self.next {
            Next::Act(on_turn) => {
                let Some((choice, by_stand_in)) = claim.choice() else { return false };
                let is_own_turn = on_turn == signer || planted!(AnySeatMayAct);
                is_own_turn
                    && *claim == self.marked_act(choice, by_stand_in)
                    && self.state.check(choice).is_ok()
            }
            Next::Roll => {
                let Claim::Link { link, .. } = *claim else { return false };
                deals
                    && *claim == self.reveal(link)
                    && self.fits(genesis, signer, self.link_index(genesis, signer), link)
            }
            Next::Seal => deals && *claim == self.seal(),
            Next::End => deals && *claim == self.end(),
            Next::Start | Next::Bot(_) | Next::Return | Next::Nothing => false,
        }
    }

    /// Who must sign what for `step` to come next, in member order.
    pub fn claims(&self, genesis: &Genesis, step: &Step) -> Vec<(MemberId, Claim)> {
        let dealers = genesis.dealers(self.attendance);
        let on_turn = match self.next {
            Next::Act(member) => Members::one(member),
            _ => Members::NONE,
        };
        let each_signs =
            |signers: Members, claim| signers.iter().map(|signer| (signer, claim)).collect();
        match *step {
            Step::Start => each_signs(genesis.members(), Claim::Start),
            Step::Act(choice) => each_signs(on_turn, self.act(choice)),
            Step::MarkedAct(choice) => each_signs(on_turn, self.marked_act(choice, true)),
            Step::Roll(ref links) => {
                let reveals = links.iter().map(|&link| self.reveal(link));
                dealers.iter().zip(reveals).collect()
            }
            Step::Seal => each_signs(dealers, self.seal()),
            Step::End => each_signs(dealers, self.end()),
            Step::Bot(_) | Step::Change { .. } | Step::OlderChange { .. } => Vec::new(),
            Step::Cut { attendance, ref latest } => {
                let promises = latest.iter().map(|&latest| Claim::Promise { attendance, latest });
                genesis.dealers(attendance).iter().zip(promises).collect()
            }
        }
    }
}
