//! What can be said of a checked record.

use std::path::Path;

use super::present;
use crate::base::failure::{ErrorCode, Failure};
use crate::base::phrase::Phrase;
use crate::game::{DropCause, Happening};
use crate::protocol::log::{Journal, Log, MemberId, Members, Step};

use crate::view::Replay;

/// Tells the game of a record, finished or not.
pub fn replay(journal: &Journal, record: &Path) -> Result<Replay, Failure> {
    let (log, cursor) = (journal.log(), journal.log().cursor());
    let Some(scene) = present::scene(log, record, None) else {
        let message = phrase!("report-not-begun");
        return Err(Failure::new(ErrorCode::BadRecord, message));
    };
    let head = cursor.is_finished().then(|| cursor.head.to_string());
    let mut replay = Replay::new(scene.with_counts(log.counts()), log.moments(), head);
    replay.side_game = log.genesis().terms().is_side_game();
    Ok(replay)
}

/// What checking a record found.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The table's id.
    pub id: String,
    /// The hash of the whole log.
    pub head: String,
    /// Whether the game has ended, and enough members have signed that it has.
    pub finished: bool,
    /// How many times the dice were thrown.
    pub rolls: u32,
    /// The players' names, in the order of play.
    pub seats: Vec<String>,
    /// The winner's seat, in a finished game that has one.
    pub winner: Option<usize>,
    /// The winner's seat, and its partner's.
    pub winners: Vec<usize>,
    /// Whether this is the game's result, and so belongs in the standings.
    pub counts: bool,
    /// Whether too few went on with another game's position, so that it counts for nobody.
    pub side_game: bool,
    /// Whether an older version let too few finish the game, so that it does not count.
    pub claim: bool,
    /// What a reader should know, a sentence each: every drop, each cheat, what is not proved.
    pub notes: Vec<String>,
    /// The same notes, for a reader of any language.
    pub(crate) phrases: Vec<Phrase>,
}

impl Report {
    pub(crate) fn new(journal: &Journal) -> Self {
        let (genesis, cursor) = (journal.log().genesis(), journal.log().cursor());
        let order = cursor.order().unwrap_or_default().iter();
        let seats: Vec<String> =
            order.map(|&it| genesis.names()[usize::from(it)].clone()).collect();
        let phrases = notes(journal, &seats);

        Self {
            id: genesis.id().to_string(),
            head: cursor.head.to_string(),
            finished: cursor.is_finished(),
            rolls: cursor.rolls(),
            winner: if cursor.is_finished() { cursor.state.winner() } else { None },
            winners: if cursor.is_finished() { cursor.state.winners() } else { Vec::new() },
            counts: journal.log().counts(),
            side_game: genesis.terms().is_side_game(),
            claim: cursor.is_finished()
                && !journal.log().counts()
                && !genesis.terms().is_side_game(),
            notes: phrases.iter().map(ToString::to_string).collect(),
            phrases,
            seats,
        }
    }

    /// Puts a note before the others.
    pub(crate) fn warn(&mut self, note: Phrase) {
        self.notes.insert(0, note.to_string());
        self.phrases.insert(0, note);
    }
}

fn notes(journal: &Journal, seats: &[String]) -> Vec<Phrase> {
    let (log, genesis) = (journal.log(), journal.log().genesis());
    let (mut notes, mut rolls, mut redraws) = (Vec::new(), 0, log.cursor().redraws());
    let moments = if is_uneventful(log) { Vec::new() } else { log.moments() };
    let who = |gone: &[usize]| Phrase::list(gone.iter().map(|&seat| &seats[seat]));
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
                notes.push(match cause {
                    DropCause::Resigned => phrase!("report-resigned", who, rolls),
                    DropCause::Left => phrase!("report-left", who, rolls),
                    DropCause::Silence => phrase!("report-silence", who, rolls),
                    DropCause::Cheating => phrase!("report-cheated-after", who, rolls),
                });
            }
            Happening::Away { seats: gone, said_goodbye, redrawn } => {
                redraws = redraws.saturating_sub(redrawn.into());
                notes.push(match (who(&gone), said_goodbye, redrawn) {
                    (who, true, _) => phrase!("report-goodbye", who, rolls),
                    (who, _, false) => phrase!("report-silence", who, rolls),
                    (who, _, true) => phrase!("report-redrawn", who, rolls),
                })
            }
            Happening::Back { seats: back } => {
                notes.push(phrase!("report-back", who = who(&back), rolls))
            }
            _ => {}
        }
    }
    if redraws > 0 {
        notes.push(phrase!("report-redraws", redraws));
    }
    for (name, rolls) in seats.iter().zip(&stood_in).filter(|it| !it.1.is_empty()) {
        notes.push(phrase!("report-stand-in", name, rolls = ranges(rolls)));
    }
    let names = |members| present::names(log, members);
    for (dealers, first, last) in stretches(log, 0)
        .into_iter()
        .filter(|_| genesis.terms().protocol > 1 && genesis.members().len() > 1)
    {
        let keys: Vec<_> = dealers
            .iter()
            .map(|it| {
                phrase!(
                    "report-key",
                    who = names(Members::one(it)),
                    key = format!("{:?}", genesis.key(it))
                )
            })
            .collect();
        notes.push(phrase!("report-dealt", first, last, dealers = keys));
    }
    let proofs = journal.causes().iter().filter(|cause| cause.is_proof());
    let told = log.cursor().order().map_or(Members::NONE, |_| log.cursor().attendance.out());
    for cheat in proofs.map(|proof| proof.effect(genesis).out() - told).filter(|it| !it.is_empty())
    {
        notes.push(phrase!("report-cheated", who = names(cheat)));
    }
    let unsigned = genesis.seated() - log.end_signers();
    if log.cursor().is_finished() && !unsigned.is_empty() {
        notes.push(phrase!("report-unsigned", absent = names(unsigned)));
    }
    if let Some(notice) = journal.leave() {
        notes.push(phrase!("report-left-here", who = names(Members::one(notice.signer))));
    }
    if genesis.terms().bots().is_none() {
        notes.push(phrase!("report-other-bots"));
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
        // Just after a change, a roll can have the links of those who dealt before it.
        let is_after_change = (round.saturating_sub(2)..round).any(|last| !log.ends_in_roll(last));
        let dealers = match is_after_change {
            true => log.links_of(round).iter().map(|share| share.0).collect(),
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
pub fn meanwhile(log: &Log, round: u32, me: MemberId) -> Option<Phrase> {
    let missed: Vec<_> =
        stretches(log, round).into_iter().filter(|it| !it.0.contains(me)).collect();
    let dealers = present::names(log, missed.iter().fold(Members::NONE, |all, it| all | it.0));
    let (first, last) = (missed.first()?.1, missed.last()?.2);
    Some(match first == last {
        true => phrase!("report-meanwhile-one", number = first, dealers),
        false => phrase!("report-meanwhile", first, last, dealers),
    })
}

/// "3-5, 9" for rising numbers.
fn ranges(numbers: &[u32]) -> String {
    let runs = numbers.chunk_by(|a, b| *b <= a + 1).map(|run| match (run[0], run[run.len() - 1]) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}-{last}"),
    });
    runs.collect::<Vec<_>>().join(", ")
}
