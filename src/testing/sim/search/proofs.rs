//! What two records of one game prove.

use crate::protocol::log::{Cause, Log, Mark, Members, Statement};

/// The members against whom two records, side by side, are a proof.
pub fn proved_cheats(one: &Log, other: &Log) -> Members {
    let signed = |log: &Log| -> Vec<Statement> {
        let in_causes =
            log.since(0).iter().flat_map(|entry| &entry.causes).flat_map(|cause| match cause {
                Cause::Notice(notice) => vec![*notice],
                Cause::TwoStories(both) => both.to_vec(),
                _ => Vec::new(),
            });
        (0..log.cursor().round())
            .flat_map(|round| log.statements_of(round))
            .chain(in_causes)
            .collect()
    };
    let all = [signed(one), signed(other)].concat();
    let is_proved =
        |word: &Statement| all.iter().any(|also| one.genesis().contradiction(word, also));
    let storytellers: Members =
        all.iter().copied().filter(is_proved).map(|word| word.signer).collect();
    storytellers | backsliders(one, other) | backsliders(other, one)
}

/// Those who sealed a change in `sealed`, though they had signed on from a later checkpoint of `signed`
/// than the one that it is built on. They can't have done that after the seal, since promises only rise.
fn backsliders(signed: &Log, sealed: &Log) -> Members {
    let rounds = |log: &Log| {
        let bounds = |round| Some((log.cursor_at(round)?.latest, log.cursor_at(round + 1)?.latest));
        (1..log.cursor().round()).filter_map(bounds).collect::<Vec<(Mark, Mark)>>()
    };
    let signers = |log: &Log, round| -> Members {
        let shares =
            log.statements_of(round).into_iter().filter(|word| word.claim.dealer_claim().is_some());
        shares.map(|word| word.signer).collect()
    };
    let mut proved = Members::NONE;
    for (held, reached) in rounds(signed) {
        for (base, change) in rounds(sealed) {
            if base.rank() < held.rank() && reached.attendance.is_before(change.attendance) {
                proved |= signers(signed, held.round) & signers(sealed, base.round);
            }
        }
    }
    proved
}
