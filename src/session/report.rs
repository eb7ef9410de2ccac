//! What can be said of a checked record.

use std::path::Path;

use super::present;
use crate::failure::{ErrorCode, Failure};
use crate::game::{DropCause, Happening};
use crate::log::{Journal, Members};
use crate::text;
use crate::view::Replay;

/// Tells the game of a record, finished or not.
pub fn replay(journal: &Journal, record: &Path) -> Result<Replay, Failure> {
    let (log, cursor) = (journal.log(), journal.log().cursor());
    let Some(scene) = present::scene(log, record, None) else {
        let message = "that game has not begun, so there is nothing to show; resume it";
        return Err(Failure::new(ErrorCode::BadRecord, message));
    };
    Ok(Replay::new(scene, log.moments(), cursor.is_finished().then(|| cursor.head.to_string())))
}

/// What checking a record found.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The table's id.
    pub id: String,
    /// The hash of the whole log.
    pub head: String,
    /// Whether every member signed the end.
    pub finished: bool,
    /// How many times the dice were thrown.
    pub rolls: u32,
    /// The players' names, in the order of play.
    pub seats: Vec<String>,
    /// The winner's seat, in a finished game that has one.
    pub winner: Option<usize>,
    /// The winner's seat, and its partner's.
    pub winners: Vec<usize>,
    /// Whether the game is finished, and a player who did not win never signed the end.
    pub claim: bool,
    /// What a reader should know, a sentence each: every drop, each cheat, what is not proved.
    pub notes: Vec<String>,
}

impl Report {
    pub(crate) fn new(journal: &Journal) -> Self {
        let (genesis, cursor) = (journal.log().genesis(), journal.log().cursor());
        let order = cursor.order().unwrap_or_default().iter();
        let seats: Vec<String> =
            order.map(|&it| genesis.names()[usize::from(it)].clone()).collect();
        Self {
            id: genesis.id().to_string(),
            head: cursor.head.to_string(),
            finished: cursor.is_finished(),
            rolls: cursor.rolls(),
            winner: if cursor.is_finished() { cursor.state.winner() } else { None },
            winners: if cursor.is_finished() { cursor.state.winners() } else { Vec::new() },
            claim: journal.log().is_claim(),
            notes: notes(journal, &seats),
            seats,
        }
    }
}

fn notes(journal: &Journal, seats: &[String]) -> Vec<String> {
    let (log, genesis) = (journal.log(), journal.log().genesis());
    let (mut notes, mut rolls, mut silence) = (Vec::new(), 0, false);
    let moments = if log.cursor().dropped.is_empty() { Vec::new() } else { log.moments() };
    for moment in moments {
        match moment.happening {
            Happening::Rolled { number, .. } => rolls = number,
            Happening::Dropped { seats: gone, cause } => {
                let who = text::list(&gone.iter().map(|&seat| &seats[seat]).collect::<Vec<_>>());
                silence |= cause == DropCause::Silence;
                notes.push(match cause {
                    DropCause::Left => format!("{who} left after {rolls} rolls."),
                    DropCause::Silence => format!("The others went on without {who}, for silence, after {rolls} rolls."),
                    DropCause::Cheating => format!("{who} cheated after {rolls} rolls. The proof is in the record, and it holds."),
                });
            }
            _ => {}
        }
    }
    let names = |members| text::list(&genesis.names_on(members));
    let proofs = journal.causes().iter().filter(|cause| cause.kind() == DropCause::Cheating);
    let told = log.cursor().order().map_or(Members::NONE, |_| log.cursor().dropped);
    for cheat in proofs.map(|proof| proof.against() - told).filter(|it| !it.is_empty()) {
        notes.push(format!("{} cheated. The proof is in the record, and it holds.", names(cheat)));
    }
    if silence {
        let signers = names(genesis.members() - log.cursor().dropped);
        notes.push(format!(
            "After a drop for silence the result is a claim, signed by {signers} alone."
        ));
    }
    if let Some(notice) = journal.leave() {
        notes.push(format!(
            "{} left here, so this copy ends early.",
            names(Members::one(notice.signer))
        ));
    }
    if genesis.terms().bots().is_none() {
        notes.push(
            "Any bots are of another version, so their choices were only checked to be legal."
                .to_owned(),
        );
    }
    notes.extend(present::trust(log));
    notes
}
