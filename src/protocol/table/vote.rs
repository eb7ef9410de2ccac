//! The vote to go on without a member. It takes more than half, so that no lone cheat can make the
//! others promise anything.

use super::{causes::Causes, ledger::Ledger};
use crate::protocol::log::{Attendance, Cause, Claim, MemberId, Members, Place, Statement};

/// Votes against each of `unwanted`, and takes up any vote that has carried. Returns whether one has.
/// `consent` is whom the player has agreed to go on without.
pub fn vote_against(
    ledger: &mut Ledger,
    causes: &mut Causes,
    unwanted: Members,
    consent: Members,
) -> bool {
    let round = ledger.cursor().round();
    // All are taken up together, since the promise that follows starts the wait afresh.
    let mut has_any_carried = false;
    for member in unwanted.iter() {
        let Place::Dealing(stay) = ledger.promised().of(member) else { continue };
        ledger.say(Claim::Vote { round, member, stay });
        // The member's own goodbye is the better cause: it keeps a waiting roll, and is no cut. The
        // votes then only end the wait for it.
        if causes.paused(ledger).contains(member) {
            continue;
        }
        let votes = pooled(ledger, member);
        // Every dealer that stays must seal the cut, and does so only once its player has agreed. If a
        // majority went ahead, one whose player was still thinking would seem silent to them.
        let staying = ledger.genesis().dealers(causes.outcome(ledger)) - consent;
        let all_agree = staying.is_subset(voters(ledger, member)) || planted!(OneVoteCarries);
        let has_carried = all_agree && is_majority(ledger, ledger.promised(), &votes);
        has_any_carried |= has_carried && causes.adopt(ledger, Cause::Votes(votes));
    }
    has_any_carried
}

/// Whether the voters are more than half of the members that are not gone under `attendance`. Any
/// voter but the board counts as a member, even if it has gone since. So a vote that carried at one
/// node also carries at every node that has heard more.
pub fn is_majority(ledger: &Ledger, attendance: Attendance, votes: &[Statement]) -> bool {
    let genesis = ledger.genesis();
    let signers: Members = votes.iter().map(|vote| vote.signer).collect();
    let board = genesis.first_attendance().out();
    let voters = signers - board;
    let electorate = genesis.electorate(attendance) | voters;
    2 * voters.len() > electorate.len() || planted!(OneVoteCarries)
}

/// Those who would go on without `member` now.
pub fn voters(ledger: &Ledger, member: MemberId) -> Members {
    pooled(ledger, member).iter().map(|vote| vote.signer).collect()
}

/// Whether a vote is of this round or the last. An older one may have been saved up.
pub fn is_recent(ledger: &Ledger, vote: &Statement) -> bool {
    vote.claim.round().is_some_and(|round| round.saturating_add(1) >= ledger.cursor().round())
}

/// The votes that have carried against `member`, if any have.
pub fn carried(causes: &Causes, member: MemberId) -> &[Statement] {
    let is_against = |vote: &Statement| vote.claim.vote().is_some_and(|(whom, _)| whom == member);
    let votes = causes.all().iter().find_map(|cause| match cause {
        Cause::Votes(votes) if votes.iter().any(is_against) => Some(votes.as_slice()),
        _ => None,
    });
    votes.unwrap_or_default()
}

/// The pool's votes against a member in its present stay, one from each voter.
fn pooled(ledger: &Ledger, member: MemberId) -> Vec<Statement> {
    let promised = ledger.promised();
    let stay = promised.of(member).stay();
    let is_against_it = |claim: &Claim| claim.vote() == Some((member, stay));
    let voters = ledger.genesis().electorate(promised) - Members::one(member);
    voters.iter().filter_map(|voter| ledger.pool.find(voter, is_against_it)).collect()
}
