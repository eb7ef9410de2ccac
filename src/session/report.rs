//! What can be said of a checked record.

use std::path::Path;

use super::present;
use crate::failure::{ErrorCode, Failure};
use crate::game::{DropCause, Happening};
use crate::log::{Journal, Log, MemberId, Members, Step};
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
    let moments = if is_uneventful(log) { Vec::new() } else { log.moments() };
    let who =
        |gone: &[usize]| text::list(&gone.iter().map(|&seat| &seats[seat]).collect::<Vec<_>>());
    let mut stood_in = vec![Vec::new(); seats.len()];
    for moment in moments {
        if moment.stand_in {
            let is_roll = matches!(moment.happening, Happening::Rolled { .. });
            stood_in[moment.before.turn()].push(rolls + u32::from(is_roll));
        }
        match moment.happening {
            Happening::Rolled { number, .. } => rolls = number,
            Happening::Dropped { seats: gone, cause } => {
                let who = who(&gone);
silence |= cause == DropCause::Silence;
                notes.push(match cause {
                    DropCause::Left => format!("{who} left after {rolls} rolls."),
                    DropCause::Silence => format!("The others went on without {who}, for silence, after {rolls} rolls."),
                    DropCause::Cheating => format!("{who} cheated after {rolls} rolls. The proof is in the record, and it holds."),
                });
            }
Happening::Away { seats: gone, said_goodbye, redrawn } => notes.push(match (who(&gone), said_goodbye, redrawn) {
                (who, true, _) => format!("{who} said goodbye after {rolls} rolls."),
                (who, _, false) => format!("The others went on without {who}, for silence, after {rolls} rolls."),
                (who, _, true) => format!("The others went on without {who}, for silence, after {rolls} rolls. The roll that was waiting was thrown afresh."),
            }),
            Happening::Back { seats: back } => notes.push(format!("{} came back after {rolls} rolls.", who(&back))),
            _ => {}
        }
    }
    for (name, rolls) in seats.iter().zip(&stood_in).filter(|it| !it.1.is_empty()) {
        notes.push(format!("A stand-in chose for {name} at these rolls: {}.", ranges(rolls)));
    }
    let names = |members| present::names(log, members);
    for (dealers, first, last) in stretches(log, 0)
        .into_iter()
        .filter(|_| genesis.terms().protocol > 1 && genesis.members().len() > 1)
    {
        let keys: Vec<_> = dealers
            .iter()
            .map(|it| format!("{} (key {:?})", names(Members::one(it)), genesis.key(it)))
            .collect();
        notes.push(format!("Rolls {first} to {last} were dealt by {}.", text::list(&keys)));
    }
    let proofs = journal.causes().iter().filter(|cause| cause.is_proof());
    let told = log.cursor().order().map_or(Members::NONE, |_| log.cursor().attendance.out());
    for cheat in proofs.map(|proof| proof.effect(genesis).out() - told).filter(|it| !it.is_empty())
    {
        notes.push(format!("{} cheated. The proof is in the record, and it holds.", names(cheat)));
    }
    let signers = names(genesis.dealers(log.cursor().attendance));
    if log.cursor().is_finished() && !log.cursor().absent().is_empty() {
        let absent = names(log.cursor().absent());
        notes.push(format!("The end was not signed by {absent}. Against them the result is a claim, made by {signers}."));
    } else if silence {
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

/// Whether every member dealt throughout, and no stand-in chose. Such a game need not be told again.
fn is_uneventful(log: &Log) -> bool {
    log.since(0)
        .iter()
        .all(|it| it.step.attendance().is_none() && !matches!(it.step, Step::MarkedAct(_)))
}

/// Each run of rolls with the same dealers from a round on, with its first and its last roll.
fn stretches(log: &Log, from: u32) -> Vec<(Members, u32, u32)> {
    let mut stretches: Vec<(Members, u32, u32)> = Vec::new();
    for round in from..log.cursor().round() {
        let (Some(before), Some(after)) = (log.cursor_at(round), log.cursor_at(round + 1)) else {
            break;
        };
        if before.rolls() == after.rolls() {
            continue;
        }
        // A roll that a change has kept is made of the earlier dealers' links.
        let is_after_change = log.round(round - 1).last().is_some_and(|it| it.step == Step::Seal);
        let dealers = match is_after_change {
            true => log.links_of(round).iter().map(|it| it.0).collect(),
            false => log.genesis().dealers(after.attendance),
        };
        match stretches.last_mut() {
            Some((same, _, last)) if *same == dealers => *last = after.rolls(),
            _ => stretches.push((dealers, after.rolls(), after.rolls())),
        }
    }
    stretches
}

/// What a player who has come back should know of the rolls from a round on.
pub fn meanwhile(log: &Log, round: u32, me: MemberId) -> Option<String> {
    let missed: Vec<_> =
        stretches(log, round).into_iter().filter(|it| !it.0.contains(me)).collect();
    let dealers = present::names(log, missed.iter().fold(Members::NONE, |all, it| all | it.0));
    let (first, last) = (missed.first()?.1, missed.last()?.2);
    Some(format!(
        "Rolls {first} to {last} were thrown while you were away, by {dealers}. This computer has checked them."
    ))
}

/// "3-5, 9" for rising numbers.
fn ranges(numbers: &[u32]) -> String {
    let runs = numbers.chunk_by(|a, b| *b <= a + 1).map(|run| match (run[0], run[run.len() - 1]) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}-{last}"),
    });
    runs.collect::<Vec<_>>().join(", ")
}
