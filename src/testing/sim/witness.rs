//! What each player was shown and asked, and what they answered. It lasts across restarts, as a
//! person's memory does, and it holds nothing that was not on their screen.

use std::{collections::BTreeMap, time::Duration};

use super::verdict::{Verdict, require};
use super::world::Simulation;
use crate::game::{Dice, Happening, Seat};
use crate::protocol::dice::Hash;
use crate::protocol::log::{Genesis, Journal, Log, MemberId, Members};
use crate::session::Input;
use crate::view::{Event, EventKind, Intent};

#[derive(Default)]
pub struct Witness {
    /// By the game's id.
    pub games: BTreeMap<Hash, SeenGame>,
    pub consents: Consents,
    /// When the game on the screen last moved, or the screen last offered a way on.
    pub moved_at: Duration,
    /// When the screen last asked the player for their word.
    pub asked_at: Duration,
    /// Whether the last question was about a side game.
    was_told_too_few: bool,
}

/// What a player has seen of one game.
#[derive(Default)]
pub struct SeenGame {
    /// By their numbers.
    rolls: BTreeMap<u32, Dice>,
    pub ending: Option<SeenEnd>,
    /// How many choices they have made.
    pub choices: usize,
    /// Whether they have ever chosen to go on without someone.
    has_gone_on: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SeenEnd {
    pub winner: Option<Seat>,
    pub counts: bool,
    pub head: String,
}

/// What a player has agreed to in this run of the program. Each lapses when the game moves on.
#[derive(Default, Clone, Copy)]
pub struct Consents {
    /// They took a seat that was offered.
    takes_seat: bool,
    /// They chose to go on, when told that it would not count.
    plays_aside: bool,
    pub stopped: Option<HowStopped>,
}

/// How a player has stopped playing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HowStopped {
    /// They closed the program, and the table should wait.
    Paused,
    /// They let the table play on.
    Went,
    Hid,
}

/// The rolls of a log, by their numbers.
pub fn rolls(log: &Log) -> BTreeMap<u32, Dice> {
    let rolled = |happening| match happening {
        Happening::Rolled { number, dice, .. } => Some((number, dice)),
        _ => None,
    };
    log.moments().into_iter().filter_map(|moment| rolled(moment.happening)).collect()
}

impl Simulation<'_> {
    /// The person gives an intent. What it means depends on what their screen says.
    pub fn intend(&mut self, at: usize, intent: Intent) -> Verdict {
        let is_playing = self.is_playing(at);
        let playing = self.computers[at].games.last().map(|copy| copy.genesis.id());
        let playing = self.shown_copy(at).map(|copy| copy.genesis.id()).or(playing);
        let Some(process) = &mut self.computers[at].process else { return Ok(()) };
        process.was_playing = is_playing && process.is_idle(self.now);
        let view = process.session.view();
        let waiting = view.game().and_then(|game| game.waiting.as_ref());
        let witness = &mut self.witnesses[at];
        let consents = &mut witness.consents;
        match (&intent, waiting) {
            (Intent::Choose { .. }, _) => {
                if let Some(game) = playing {
                    witness.games.entry(game).or_default().choices += 1;
                }
            }
            (Intent::Back { .. }, Some(waiting)) => consents.takes_seat |= waiting.offers_seat,
            // Before the order of play is drawn, the question comes as an event alone.
            (Intent::GoOn, _) => {
                consents.plays_aside |=
                    waiting.map_or(witness.was_told_too_few, |offer| !offer.counts);
                if let Some(game) = playing {
                    witness.games.entry(game).or_default().has_gone_on = true;
                }
            }
            (Intent::Pause, _) => consents.stopped = Some(HowStopped::Paused),
            (Intent::Goodbye | Intent::Leave, _) => consents.stopped = Some(HowStopped::Went),
            (Intent::Hide, _) => consents.stopped = consents.stopped.or(Some(HowStopped::Hid)),
            _ => {}
        }
        self.log(|_| format!("{at} intends {intent:?}"));
        self.tell(at, Input::Intent(intent))
    }

    /// Starting the program with `--auto` is a word given in advance.
    fn takes_seat(&self, at: usize) -> bool {
        self.witnesses[at].consents.takes_seat || self.people[at].is_script
    }

    pub fn witness_question(&mut self, at: usize, event: &Event) {
        if let EventKind::Waiting { counts, .. } = event.kind {
            self.witnesses[at].was_told_too_few = !counts;
        }
    }

    /// G13: a roll is shown again only as it was.
    pub fn witness_event(&mut self, at: usize, genesis: &Genesis, event: &Event) -> Verdict {
        let witness = &mut self.witnesses[at];
        let seen = witness.games.entry(genesis.id()).or_default();
        match &event.kind {
            &EventKind::Roll { number, dice, .. } => {
                let before = seen.rolls.insert(number, dice);
                require!(
                    NotLedAstray,
                    before.is_none_or(|before| before == dice),
                    "{at} was shown roll {number} as {before:?}, and now as {dice:?}"
                );
                if !event.past {
                    witness.consents.plays_aside = false;
                    // The seat that is offered is one in the game, and never in a side game.
                    witness.consents.takes_seat &= genesis.terms().is_side_game();
                }
            }
            EventKind::End { winner, counts, head, .. } => {
                let ending = SeenEnd { winner: *winner, counts: *counts, head: head.clone() };
                let before = seen.ending.replace(ending);
                require!(
                    OneGame,
                    before.as_ref().is_none_or(|before| before.winner == *winner),
                    "{at} was shown the end as {before:?}, and now with the winner {winner:?}"
                );
            }
            EventKind::Start { .. } => witness.asked_at = self.now,
            EventKind::Move { .. }
            | EventKind::Hold { .. }
            | EventKind::Dropped { .. }
            | EventKind::Waiting { .. } => {}
            _ => return Ok(()),
        }
        witness.moved_at = self.now;
        Ok(())
    }

    /// G13: `log` has replaced rounds of the node's own.
    pub fn judge_rolls_kept(&mut self, at: usize, log: &Log, member: MemberId) -> Verdict {
        // The board has no player to ask.
        let may_give_up = self.takes_seat(at) || !log.genesis().seated().contains(member);
        let seen = self.witnesses[at].games.entry(log.genesis().id()).or_default();
        let kept = rolls(log);
        let lost = seen.rolls.iter().find(|&(number, dice)| kept.get(number) != Some(dice));
        let Some((&number, _)) = lost else { return Ok(()) };
        require!(NotLedAstray, may_give_up, "{at} gave up roll {number}, and did not ask");
        seen.rolls.split_off(&number);
        self.count("rolls given up at a player's word");
        Ok(())
    }

    /// G13: the node has stored a seal by which `sealers` cut it.
    pub fn judge_cut_followed(
        &mut self,
        at: usize,
        genesis: &Genesis,
        sealers: Members,
        since: Duration,
    ) -> Verdict {
        let Some(process) = &self.computers[at].process else { return Ok(()) };
        let is_heard = |member: MemberId| process.has_heard(genesis.key(member), since..self.now);
        if !sealers.iter().all(is_heard) {
            return Ok(());
        }
        require!(
            NotLedAstray,
            self.takes_seat(at),
            "{at} heard {sealers:?} throughout, followed their cut of it, and did not ask"
        );
        self.count("cuts followed at a player's word");
        Ok(())
    }

    /// G13.
    pub fn judge_side_game(&mut self, at: usize) -> Verdict {
        let has_consent = self.witnesses[at].consents.plays_aside;
        require!(NotLedAstray, has_consent, "{at} entered a side game, and did not ask");
        self.count("seats in a side game");
        Ok(())
    }

    /// G15: at an honest table, one who has asked it to wait is left behind only at a player's word.
    pub fn judge_wait_ended(&mut self, at: usize, game: Hash) -> Verdict {
        let may_have_gone_on = |other: usize| {
            let seen = self.witnesses[other].games.get(&game);
            seen.is_some_and(|seen| seen.has_gone_on)
                || self.people[other].is_script
                || !self.computers[other].is_honest
        };
        let has_consent = (0..self.computers.len()).any(may_have_gone_on);
        require!(NoChosenDice, has_consent, "{at} did not wait, and nobody was asked");
        self.count("tables that went on after a pause");
        Ok(())
    }

    /// G15: a goodbye may leave one node to deal alone, so it takes a deliberate act.
    pub fn judge_goodbye(&self, at: usize, journal: &Journal, member: MemberId) -> Verdict {
        let log = journal.log();
        let others = log.genesis().dealers(journal.promised()) - Members::one(member);
        let consents = self.witnesses[at].consents;
        let is_deliberate = match consents.stopped {
            Some(HowStopped::Paused | HowStopped::Went) => true,
            _ if log.genesis().terms().is_side_game()
                && (consents.takes_seat || consents.plays_aside) =>
            {
                true
            }
            Some(HowStopped::Hid) => others.len() >= 2,
            None => false,
        };
        require!(NoChosenDice, is_deliberate, "{at} left the dice to {others:?}, and did not ask");
        Ok(())
    }
}
