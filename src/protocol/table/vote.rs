//! The vote to go on without a member. It takes more than half, so that no lone cheat can make the
//! others promise anything.

use super::{causes::Causes, ledger::Ledger};
use crate::protocol::log::{Attendance, Cause, Claim, MemberId, Members, Place, Statement};

/// Votes against each of `unwanted`, and takes up any vote that has carried. Returns whether one has.
pub fn step(ledger: &mut Ledger, causes: &mut Causes, unwanted: Members) -> bool {
    let round = ledger.cursor().round();
    for member in unwanted.iter() {
        if let Place::Dealing(stay) = ledger.promised().of(member) {
            ledger.say(Claim::Vote { round, member, stay });
            let votes = cast(ledger, member);
            // Its own goodbye is the better cause: that keeps a waiting roll, and is no silence.
            let has_paused = causes.waits(ledger).any(|goodbye| goodbye.signer == member);
            if is_majority(ledger.promised(), ledger, &votes)
                && !has_paused
                && causes.adopt(ledger, Cause::Votes(votes))
            {
                return true;
            }
        }
    }
    false
}

/// A voter counts as a member even if it has gone for good since. So a vote that carried at one node
/// carries at every node that has heard more.
pub fn is_majority(attendance: Attendance, ledger: &Ledger, votes: &[Statement]) -> bool {
    let signers: Members = votes.iter().map(|vote| vote.signer).collect();
    let voters = signers - ledger.genesis().first_attendance().out();
    let electorate = (ledger.genesis().members() - attendance.out()) | voters;
    2 * voters.len() > electorate.len() || planted!(OneVoteCarries)
}

/// Those who would go on without `member` now.
pub fn voters(ledger: &Ledger, member: MemberId) -> Members {
    cast(ledger, member).iter().map(|vote| vote.signer).collect()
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
fn cast(ledger: &Ledger, member: MemberId) -> Vec<Statement> {
    let against = Some((member, ledger.promised().of(member).stay()));
    let voters = ledger.genesis().members() - ledger.promised().out() - Members::one(member);
    let vote_of = |voter| ledger.pool.find(voter, |claim| claim.vote() == against);
    voters.iter().filter_map(vote_of).collect()
}
