//! Shows the oracles and the witnesses what each computer stores, sends and shows.

use std::time::Duration;

use super::cabal::Cheats;
use super::computer::SavedCopy;
use super::oracle::Oracle;
use super::verdict::{Verdict, require};
use super::witness::HowStopped;
use super::world::Simulation;
use crate::base::failure::{ErrorCode, Failure};
use crate::game::{DropCause, Game};
use crate::protocol::dice::Hash;
use crate::protocol::log::{Item, MemberId, Members, Origin};
use crate::protocol::table::Memory;
use crate::session::{Message, Resumed, Write};
use crate::view::saved::SavedStatus;
use crate::view::{Event, EventKind};

/// What an honest member must have done once it has taken in a message.
pub struct RequiredResponse {
    game: Hash,
    member: MemberId,
    exposed: Option<MemberId>,
    leaver: Option<MemberId>,
}

impl Simulation<'_> {
    /// The files of the game on a computer's screen.
    pub fn shown_copy(&self, at: usize) -> Option<&SavedCopy> {
        let computer = &self.computers[at];
        computer.copy(computer.process.as_ref()?.shown.as_ref()?)
    }

    /// Whether an honest member deals, with no change under way.
    pub fn is_playing(&self, at: usize) -> bool {
        let copy = self.shown_copy(at).filter(|_| self.computers[at].is_honest);
        copy.is_some_and(|copy| {
            let member = copy.secrets.as_ref().map(|secrets| secrets.member);
            member.is_some_and(|member| self.oracles[&copy.genesis.id()].is_playing(member))
        })
    }

    pub fn judge_stored(&mut self, at: usize, write: &Write) -> Verdict {
        let is_honest = self.computers[at].is_honest;
        if let Write::Create { record, .. } = write {
            let copies = self.computers[at].games.iter().filter(|copy| copy.path == *record);
            require!(Durable, copies.count() == 1, "{at} writes over its own record");
        }
        match write {
            Write::Create { genesis, secrets: Some(secrets), .. } => {
                let id = genesis.id();
                if let std::collections::btree_map::Entry::Vacant(slot) = self.oracles.entry(id) {
                    slot.insert(Oracle::new(genesis)?);
                    self.cabals.insert(id, Cheats::new(genesis));
                }
                self.oracles.get_mut(&id).unwrap().seat((**secrets).clone(), is_honest);
                self.cabals.get_mut(&id).unwrap().seat((**secrets).clone(), is_honest);
                if is_honest && genesis.terms().is_side_game() {
                    self.judge_side_game(at)?;
                }
            }
            Write::Create { .. } => {}
            Write::Append { record, items } => {
                for item in items {
                    self.log(|_| format!("{at} stores {item:?}"));
                }
                let copy = self.computers[at].copy(record).unwrap();
                if let (true, Some(secrets)) = (is_honest, &copy.secrets) {
                    self.judge_appended(at, copy.genesis.id(), secrets.member, items)?;
                }
            }
        }
        Ok(())
    }

    fn judge_appended(&mut self, at: usize, id: Hash, member: MemberId, items: &[Item]) -> Verdict {
        let oracle = self.oracles.get_mut(&id).unwrap();
        let was_repairing = oracle.is_repairing(member);
        let written = oracle.stored(member, items, self.now)?;
        if written.says_goodbye && !was_repairing {
            self.judge_goodbye(at, self.oracles[&id].journal(member), member)?;
        }
        if written.ends_a_wait && !was_repairing {
            self.judge_wait_ended(at, id)?;
        }
        if !(was_repairing || written.has_undone || !written.cuts.is_empty()) {
            return Ok(());
        }
        let log = self.oracles[&id].log(member).clone();
        for cut in written.cuts {
            self.judge_cut_followed(at, log.genesis(), cut.sealers, cut.since)?;
        }
        if was_repairing {
            self.count("records mended");
        } else if written.has_undone {
            self.count("rounds undone");
        }
        self.judge_rolls_kept(at, &log, member)
    }

    pub fn judge_restart(&mut self, at: usize, resumed: &Resumed) -> Verdict {
        let Resumed { journal, memory, secrets, .. } = resumed;
        let computer = &self.computers[at];
        if !computer.is_honest {
            return Ok(());
        }
        let oracle = self.oracles.get_mut(&journal.log().genesis().id()).unwrap();
        if !computer.is_rotten {
            oracle.check_restart(secrets.member, journal, memory)?;
        }
        oracle.restarted(secrets.member, journal, memory, self.now)?;
        match (memory, resumed.damage.is_some()) {
            (Memory::Whole, false) => self.judge_rolls_kept(at, journal.log(), secrets.member),
            // The player is told that the record goes on from its good part.
            (Memory::Whole, true) => {
                self.witnesses[at].games.remove(&journal.log().genesis().id());
                Ok(())
            }
            _ => Ok(()),
        }
    }

    pub fn judge_sent(&mut self, at: usize, message: &Message) -> Verdict {
        let computer = &self.computers[at];
        if !computer.is_honest {
            return Ok(());
        }
        for copy in computer.games.iter().rev().filter(|copy| copy.secrets.is_some()).take(3) {
            let id = copy.genesis.id();
            let member = copy.secrets.as_ref().unwrap().member;
            let oracle = self.oracles.get_mut(&id).unwrap();
            oracle.sent(member, message)?;
            let chosen = self.witnesses[at].games.get(&id).map_or(0, |seen| seen.choices);
            require!(
                PlainRecord,
                self.people[at].is_script || oracle.unmarked_acts(member) <= chosen,
                "{at} passed a stand-in's choice off as its player's"
            );
        }
        Ok(())
    }

    pub fn duty(&self, at: usize, message: &Message) -> Option<RequiredResponse> {
        let computer = &self.computers[at];
        if !computer.is_honest
            || !computer.process.as_ref().is_some_and(|process| process.is_idle(self.now))
        {
            return None;
        }
        let copy = self.shown_copy(at)?;
        let game = copy.genesis.id();
        let member = copy.secrets.as_ref()?.member;
        let oracle =
            Some(&self.oracles[&game]).filter(|oracle| oracle.is_about_this_game(message))?;
        let exposed = oracle.exposed_by(member, message);
        Some(RequiredResponse { game, member, exposed, leaver: oracle.leaver_in(member, message) })
    }

    /// G5 and G8: a node acts on a proof or a goodbye at once, unless its disk fails.
    pub fn judge_duty(&self, at: usize, duty: &RequiredResponse) -> Verdict {
        let process = self.computers[at].process.as_ref();
        if process.is_none_or(|process| process.has_failed_write) {
            return Ok(());
        }
        let journal = self.oracles[&duty.game].journal(duty.member);
        let promised = journal.promised();
        let spared = duty.exposed.filter(|&cheat| !promised.out().contains(cheat));
        require!(Accountable, spared.is_none(), "{at} saw {spared:?} cheat, and kept no proof");
        let awaited = duty.leaver.filter(|&leaver| {
            promised.of(leaver).is_dealing() && self.oracles[&duty.game].is_playing(duty.member)
        });
        require!(FreeToGo, awaited.is_none(), "{at} waits for {awaited:?}, which said goodbye");
        Ok(())
    }

    pub fn judge_shown(&mut self, at: usize, event: &Event) -> Verdict {
        self.witness_question(at, event);
        let computer = &mut self.computers[at];
        if let EventKind::Start { record, .. } = &event.kind {
            computer.process.as_mut().unwrap().shown = Some(record.clone());
        }
        let Some(copy) = self.shown_copy(at).filter(|_| self.computers[at].is_honest) else {
            return Ok(());
        };
        let genesis = copy.genesis.clone();
        let Some(member) = copy.secrets.as_ref().map(|secrets| secrets.member) else {
            if let EventKind::End { .. } = event.kind {
                self.count("games watched to the end");
            }
            return Ok(());
        };
        let oracle = &self.oracles[&genesis.id()];
        let opening = genesis.terms().origin.as_ref().map_or(0, Origin::rolls);
        let notable = match &event.kind {
            &EventKind::Roll { number, dice, .. } if number > opening => {
                oracle.shown(member, number, dice)?;
                Some("rolls shown")
            }
            _ if event.past => None,
            EventKind::Dropped { cause, .. } => Some(match cause {
                DropCause::Cheating => "drops for cheating",
                DropCause::Silence => "drops for silence",
                DropCause::Left => "drops after leaving",
                DropCause::Resigned => "resignations",
            }),
            EventKind::Away { .. } => Some("seats handed to a stand-in"),
            EventKind::Back { .. } => Some("seats taken back"),
            EventKind::Hurry { .. } => Some("warnings of the clock"),
            EventKind::End { winner, .. } => {
                let absent = oracle.log(member).cursor().absent();
                let is_ludo = genesis.terms().rules.game() == Game::Ludo;
                if genesis.terms().is_side_game() {
                    Some("side games finished")
                } else if (absent & genesis.seated()).contains(0) {
                    Some("games finished without the opener")
                } else {
                    (is_ludo && winner.is_some() && absent.is_empty()).then_some("Ludo won")
                }
            }
            _ => None,
        };
        if let Some(what) = notable {
            self.count(what);
        }
        self.witness_event(at, &genesis, event)
    }

    pub fn judge_closed(&mut self, at: usize, outcome: &Result<(), Failure>) -> Verdict {
        let computer = &self.computers[at];
        let key = computer.process.as_ref().unwrap().key;
        let has_seat = |copy: &&SavedCopy| {
            copy.secrets.as_ref().is_some_and(|secrets| secrets.identity.key() == key)
        };
        let is_closed = outcome.as_ref().is_err_and(|why| why.code == ErrorCode::TableClosed);
        let latest = computer.games.iter().rfind(has_seat);
        let is_kept = latest.is_some_and(|copy| copy.status() == SavedStatus::Unfinished);
        require!(Told, !(is_closed && is_kept), "{at} keeps a game that will never start");
        let is_spoilt = outcome.as_ref().is_err_and(|why| why.code == ErrorCode::BadRecord);
        let is_sound = computer.is_honest && !computer.is_rotten;
        require!(Durable, !(is_spoilt && is_sound), "{at} closes with {outcome:?}");
        self.note_quit(at);
        Ok(())
    }

    /// For G14: an honest member closes on purpose, while it plays with every other dealer.
    fn note_quit(&mut self, at: usize) -> Option<()> {
        let copy = self.shown_copy(at).filter(|_| self.computers[at].is_honest)?;
        let genesis = copy.genesis.clone();
        let member = copy.secrets.as_ref()?.member;
        let process = self.computers[at].process.as_ref()?;
        let cursor = self.oracles[&genesis.id()].log(member).cursor();
        let others = genesis.dealers(cursor.attendance) - Members::one(member);
        let is_in_reach = |other: MemberId| {
            let holder = self.runner_of(genesis.key(other));
            holder.is_some_and(|holder| self.connected_for(at, holder).is_some())
        };
        let has_quit =
            matches!(self.witnesses[at].consents.stopped?, HowStopped::Paused | HowStopped::Went)
                && process.was_playing
                && self.oracles[&genesis.id()].can_return(member)
                && self.has_settled(at, Duration::ZERO)
                && others.iter().all(is_in_reach);
        has_quit.then(|| self.oracles.get_mut(&genesis.id()).unwrap().note_quit(member, others))
    }
}
