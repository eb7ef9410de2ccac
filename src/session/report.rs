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
    let log = journal.log();
    let cursor = log.cursor();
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
        let genesis = journal.log().genesis();
        let cursor = journal.log().cursor();
        let order = cursor.order().unwrap_or_default().iter();
        let seats: Vec<String> =
            order.map(|&player| genesis.names()[usize::from(player)].clone()).collect();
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
    let log = journal.log();
    [comings_and_goings(log, seats), who_dealt(log), caveats(journal), present::trust(log)].concat()
}

/// Who went and came back after which roll, and where a stand-in played.
fn comings_and_goings(log: &Log, seats: &[String]) -> Vec<Phrase> {
    let mut notes = Vec::new();
    let mut rolls = 0;
    // The rolls thrown afresh that no note has mentioned yet.
    let mut redraws = log.cursor().redraws();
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
    for (name, rolls) in seats.iter().zip(&stood_in) {
        if !rolls.is_empty() {
            notes.push(phrase!("report-stand-in", name, rolls = ranges(rolls)));
        }
    }
    notes
}

/// Which keys dealt each stretch of the game.
fn who_dealt(log: &Log) -> Vec<Phrase> {
    let genesis = log.genesis();
    if genesis.terms().protocol == 1 || genesis.members().len() == 1 {
        return Vec::new();
    }
    let with_key = |member| {
        let who = present::names(log, Members::one(member));
        phrase!("report-key", who, key = format!("{:?}", genesis.key(member)))
    };
    let note = |Stretch { dealers, first, last }| {
        let dealers: Vec<Phrase> = dealers.iter().map(with_key).collect();
        if first == last {
            phrase!("report-dealt-one", first, dealers)
        } else {
            phrase!("report-dealt", first, last, dealers)
        }
    };
    stretches(log, 0).into_iter().map(note).collect()
}

/// What the record shows beside its log, and what it does not prove.
fn caveats(journal: &Journal) -> Vec<Phrase> {
    let log = journal.log();
    let genesis = log.genesis();
    let names = |members| present::names(log, members);
    let mut notes = Vec::new();
    // A cheat that the log has put out is in the story already, once there are seats to tell of.
    let told = log.cursor().order().map_or(Members::NONE, |_| log.cursor().attendance.out());
    for proof in journal.causes().iter().filter(|cause| cause.is_proof()) {
        let cheats = proof.effect(genesis).out() - told;
        if !cheats.is_empty() {
            notes.push(phrase!("report-cheated", who = names(cheats)));
        }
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
    notes
}

/// Whether every member dealt throughout, and no stand-in chose. Such a game need not be told again.
fn is_uneventful(log: &Log) -> bool {
    let is_event = |step: &Step| step.attendance().is_some() || matches!(step, Step::MarkedAct(_));
    !log.since(0).iter().any(|entry| is_event(&entry.step))
}

/// A run of rolls with the same dealers.
struct Stretch {
    dealers: Members,
    /// The numbers of its first and its last roll.
    first: u32,
    last: u32,
}

/// The stretches of the log, from a round on.
fn stretches(log: &Log, from: u32) -> Vec<Stretch> {
    let mut stretches: Vec<Stretch> = Vec::new();
    for round in from..log.cursor().round() {
        let Some(before) = log.cursor_at(round) else { break };
        let Some(after) = log.cursor_at(round + 1) else { break };
        let roll = after.rolls();
        if roll == before.rolls() {
            continue;
        }
        // Just after a change, a roll can have the links of those who dealt before it.
        let is_after_change = (round.saturating_sub(2)..round).any(|last| !log.ends_in_roll(last));
        let dealers = if is_after_change {
            log.links_of(round).iter().map(|share| share.member).collect()
        } else {
            log.genesis().dealers(after.attendance)
        };
        match stretches.last_mut() {
            Some(stretch) if stretch.dealers == dealers => stretch.last = roll,
            _ => stretches.push(Stretch { dealers, first: roll, last: roll }),
        }
    }
    stretches
}

/// What a player who has come back should know of the rolls from a round on.
pub fn meanwhile(log: &Log, round: u32, me: MemberId) -> Option<Phrase> {
    let mut missed = stretches(log, round);
    missed.retain(|stretch| !stretch.dealers.contains(me));
    let first = missed.first()?.first;
    let last = missed.last()?.last;
    let dealers = missed.iter().fold(Members::NONE, |all, stretch| all | stretch.dealers);
    let dealers = present::names(log, dealers);
    Some(if first == last {
        phrase!("report-meanwhile-one", number = first, dealers)
    } else {
        phrase!("report-meanwhile", first, last, dealers)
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
