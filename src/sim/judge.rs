//! Shows the oracles what each computer does, and checks what a session owes its player.

use std::time::Duration;

use super::cabal::Cabal;
use super::computer::{Process, SavedCopy};
use super::oracle::{Oracle, Verdict, require};
use super::setup::GRACE;
use super::world::World;
use crate::failure::{ErrorCode, Failure};
use crate::game::DropCause;
use crate::limits::{FREE_RETURNS, IDLE_TIMEOUT, QUIET};
use crate::log::{Cause, Claim, Genesis, Item, Journal, Key, MemberId, Members, Next, Place};
use crate::session::{Message, Report, Resumed, Write};
use crate::table::{Gossip, Return, Table};
use crate::view::{Event, EventKind, View};

/// After this long, dead connections have been replaced and timers from the storm have run out.
const SETTLING: Duration = IDLE_TIMEOUT.saturating_add(GRACE);

impl World<'_> {
    fn table(&self, at: usize) -> Option<&Table> {
        self.computers[at].process.as_ref()?.session.table()
    }

    /// The computer that holds a member's key.
    fn holder(&self, genesis: &Genesis, member: MemberId) -> Option<usize> {
        let key = genesis.key(member);
        let has_key =
            |game: &SavedCopy| game.secrets.as_ref().is_some_and(|it| it.identity.key() == key);
        self.computers.iter().position(|it| it.games.iter().any(has_key))
    }

    pub fn judge_stored(&mut self, at: usize, write: &Write) -> Verdict {
        let computer = &self.computers[at];
        let is_honest = computer.is_honest;
        match write {
            Write::Create { genesis, secrets: Some(secrets), .. } => {
                let oracle =
                    self.oracles.entry(genesis.id()).or_insert_with(|| Oracle::new(genesis));
                oracle.seat((**secrets).clone(), is_honest)?;
                let cabal = self.cabals.entry(genesis.id()).or_insert_with(|| Cabal::new(genesis));
                cabal.seat((**secrets).clone(), is_honest);
            }
            Write::Create { .. } => {}
            Write::Append { record, items } => {
                let game = computer.copy(record).unwrap();
                let (id, member) = (game.genesis.id(), game.secrets.as_ref().map(|it| it.member));
                for item in items {
                    self.log(|_| format!("{at} stores {item:?}"));
                }
                if let (true, Some(member)) = (is_honest, member) {
                    let oracle = self.oracles.get_mut(&id).unwrap();
                    let is_mending = oracle.is_mending(member);
                    oracle.stored(member, items)?;
                    if is_mending {
                        self.count("records mended");
                    } else if items.contains(&Item::Undo) {
                        self.count("rounds undone by a return");
                    } else if items
                        .windows(2)
                        .any(|it| it[0].is_checkpoint() && it[1].name() == "a drop")
                    {
                        self.count("rounds taken in by a cut");
                    }
                }
            }
        }
        Ok(())
    }

    pub fn judge_restart(&mut self, at: usize, resumed: &Resumed) -> Verdict {
        let Resumed { journal, memory, secrets, .. } = resumed;
        let (computer, oracle) =
            (&self.computers[at], self.oracles.get_mut(&journal.log().genesis().id()).unwrap());
        match (computer.is_honest, computer.is_rotten) {
            (true, true) => oracle.replace_journal(secrets.member, journal.clone(), memory),
            (true, false) => oracle.restarted(secrets.member, journal, memory),
            (false, _) => Ok(()),
        }
    }

    pub fn judge_sent(&mut self, at: usize, message: &Message) -> Verdict {
        let computer = &self.computers[at];
        if !computer.is_honest {
            return Ok(());
        }
        let lost = self.table(at).is_some_and(Table::has_lost_memory);
        require!(
            Durable,
            !lost || computer.is_rotten,
            "{at} met a statement of its own that it did not know"
        );
        for game in computer.games.iter().rev().filter(|it| it.secrets.is_some()).take(2) {
            let member = game.secrets.as_ref().unwrap().member;
            let oracle = self.oracles.get_mut(&game.genesis.id()).unwrap();
            oracle.sent(member, message)?;
            let chosen =
                self.people[at].choices.get(&game.genesis.id().to_string()).copied().unwrap_or(0);
            let is_exempt = self.people[at].is_script || self.evening.protocol == 1;
            require!(
                PlainRecord,
                is_exempt || oracle.unmarked_acts(member) <= chosen,
                "{at} passed a stand-in's choice off as its player's"
            );
        }
        Ok(())
    }

    /// G5: the members that an honest node must no longer count, once it has taken in `message`.
    pub fn exposed_by(&self, at: usize, message: &Message) -> Members {
        let computer = &self.computers[at];
        let is_calm = self.weather.healed_at.is_some()
            && computer.process.as_ref().is_some_and(Process::is_idle);
        match (self.table(at), message) {
            (Some(table), Message::Gossip(gossip)) if computer.is_honest && is_calm => self
                .oracles
                .get(&table.genesis().id())
                .map_or(Members::NONE, |it| it.exposed_by(table, gossip)),
            _ => Members::NONE,
        }
    }

    /// G8: the honest member whose goodbye this is, if it is news to an honest dealer.
    pub fn leaver_in(&self, at: usize, message: &Message) -> Members {
        let is_idle = self.computers[at].process.as_ref().is_some_and(Process::is_idle);
        let (Some(table), Message::Gossip(Gossip::Cause(Cause::Notice(notice)))) =
            (self.table(at), message)
        else {
            return Members::NONE;
        };
        let is_current = matches!(notice.claim, Claim::Away { stay, .. } if table.cursor().attendance.of(notice.signer) == Place::Dealing(stay));
        let deals = table.returning().is_none()
            && !table.is_changing()
            && !table.has_lost_memory()
            && !table.has_left()
            && !matches!(table.cursor().next, Next::Start | Next::Nothing);
        let counts = self.computers[at].is_honest
            && is_idle
            && deals
            && is_current
            && table.genesis().terms().has_stand_ins()
            && table.genesis().verifies(notice);
        if counts {
            table.others()
                & self.oracles[&table.genesis().id()].honest()
                & Members::one(notice.signer)
        } else {
            Members::NONE
        }
    }

    pub fn judge_leaver(&self, at: usize, leaver: Members) -> Verdict {
        // It may be back already.
        let is_back = |table: &Table| table.is_changing() && leaver.is_subset(table.stayers());
        let awaited = self
            .table(at)
            .filter(|it| !is_back(it))
            .map_or(Members::NONE, |it| it.awaited().needed & leaver);
        require!(
            FreeToGo,
            awaited.is_empty(),
            "{at} waits for {awaited:?}, which has said goodbye"
        );
        Ok(())
    }

    /// G8: a node is soon back in its seat, once every dealer is in reach and all are honest.
    fn judge_return(&self, at: usize, table: &Table) -> Verdict {
        let (genesis, wait) = (table.genesis(), 2 * GRACE);
        let is_stuck = matches!(table.returning(), Some(Return::Fetching | Return::Sitting))
            && self.has_settled(at, wait);
        if !is_stuck
            || self.oracles[&genesis.id()].honest() != genesis.members()
            || self.computers.iter().any(|it| it.is_rotten)
        {
            return Ok(());
        }
        let reached = |member| {
            let holder = self.holder(genesis, member).filter(|&it| {
                self.has_settled(it, wait) && self.connected_for(at, it) >= Some(wait)
            })?;
            let is_same_game = |it: &&Table| {
                it.genesis().id() == genesis.id()
                    && it.log().common_round(table.log()) + 1 >= table.cursor().round()
            };
            self.table(holder).filter(is_same_game).filter(|it| {
                it.returning().is_none() && !it.has_left() && !it.cursor().is_finished()
            })
        };
        let me = Members::one(table.member());
        let is_welcome = |dealer: &Table| {
            let is_steady =
                |it| reached(it).is_some_and(|other: &Table| other.stayers() == dealer.stayers());
            (dealer.stayers() - me).iter().all(is_steady)
                && dealer.fellows().contains(table.member())
                && dealer.awaited().overdue.is_subset(me)
                && dealer.log().silences(table.member()) <= FREE_RETURNS
                && table.stayers().is_subset(dealer.stayers() | me)
        };
        let is_owed = table.fellows().iter().filter_map(reached).any(is_welcome);
        let since = self.people[at].news_at;
        require!(
            FreeToGo,
            !is_owed || self.now < since + wait,
            "{at} is not let back: {:?}",
            table.returning()
        );
        Ok(())
    }

    pub fn judge_exposed(&self, at: usize, exposed: Members) -> Verdict {
        let spared = self.table(at).map_or(Members::NONE, |table| table.stayers() & exposed);
        require!(Accountable, spared.is_empty(), "{at} saw {spared:?} cheat, and kept no proof");
        Ok(())
    }

    pub fn judge_shown(&mut self, at: usize, event: &Event) -> Verdict {
        let computer = &mut self.computers[at];
        let process = computer.process.as_mut().unwrap();
        if let EventKind::Start { record, .. } = &event.kind {
            process.shown = Some(record.clone());
        }
        let computer = &self.computers[at];
        let process = computer.process.as_ref().unwrap();
        let Some(game) = process.shown.as_ref().and_then(|it| computer.copy(it)) else {
            return Ok(());
        };
        let (true, Some(oracle)) = (computer.is_honest, self.oracles.get(&game.genesis.id()))
        else {
            return Ok(());
        };
        let member = game.secrets.as_ref().map(|it| it.member);
        match (&event.kind, member) {
            (&EventKind::Roll { number, dice, .. }, Some(member)) => {
                oracle.shown(member, number, dice)?;
                self.count("rolls shown");
            }
            (EventKind::Dropped { cause, .. }, Some(_)) if !event.past => self.count(match cause {
                DropCause::Cheating => "drops for cheating",
                DropCause::Silence => "drops for silence",
                DropCause::Resigned => "resignations",
                DropCause::Left => "drops after leaving",
            }),
            (EventKind::Away { .. }, Some(_)) if !event.past => {
                self.count("seats handed to a stand-in")
            }
            (EventKind::Back { .. }, Some(_)) if !event.past => self.count("seats taken back"),
            (EventKind::Hurry { .. }, Some(_)) => self.count("warnings of the clock"),
            (EventKind::End { winner, .. }, Some(member)) => {
                let stayers = game.genesis.members() - oracle.promised(member);
                let was_left_behind = process.dropped_before.iter().any(|&key| {
                    game.genesis.member_with(key).is_some_and(|it| !stayers.contains(it))
                });
                let is_own_copy = was_left_behind
                    && !game.genesis.terms().has_stand_ins()
                    && 2 * stayers.len() <= game.genesis.members().len()
                    && stayers.len() == 1
                    && oracle.first_promise(member) == Some(oracle.promised(member));
                require!(
                    Told,
                    !is_own_copy || winner.is_none(),
                    "{at} played alone after it was dropped, and was shown a winner"
                );
                let is_ludo = game.genesis.terms().rules.game() == crate::game::Game::Ludo;
                let has_opener = stayers.contains(0);
                for (happened, what) in [
                    (is_own_copy, "own copies finished"),
                    (
                        is_ludo && winner.is_some() && stayers == game.genesis.members(),
                        "whole games of Ludo won",
                    ),
                    (!has_opener, "games finished without the opener"),
                ] {
                    if happened {
                        self.count(what);
                    }
                }
            }
            (EventKind::End { .. }, None) => {
                let (journal, plays) = (self.read_back(at, game)?, self.people[at].plays);
                self.judge_watched(at, &journal)?;
                self.count(if plays {
                    "results shown to a dropped player"
                } else {
                    "games watched to the end"
                });
            }
            _ => {}
        }
        Ok(())
    }

    /// A spectator that reaches an honest member is not shown a game that only cheats have played.
    fn judge_watched(&self, at: usize, journal: &Journal) -> Verdict {
        let (genesis, dropped) = (journal.log().genesis(), journal.log().cursor().absent());
        let honest = self.oracles[&genesis.id()].honest();
        let objectors = (honest & dropped).filter(|member| {
            let holder = self.holder(genesis, member);
            let is_playing = |it: usize| {
                self.table(it)
                    .is_some_and(|it| it.genesis().id() == genesis.id() && !it.is_dropped())
            };
            holder.is_some_and(|it| is_playing(it) && self.connected_for(at, it) > Some(QUIET))
        });
        let is_captured =
            honest.is_subset(dropped) && 2 * objectors.len() > genesis.members().len();
        require!(
            Told,
            self.weather.has_struck || !is_captured,
            "{at} was shown the end of a cheat's own game"
        );
        Ok(())
    }

    pub fn judge_closed(&self, at: usize, outcome: &Result<(), Failure>) -> Verdict {
        let computer = &self.computers[at];
        let key = computer.process.as_ref().unwrap().key;
        let has_seat =
            |game: &SavedCopy| game.secrets.as_ref().is_some_and(|it| it.identity.key() == key);
        let is_closed = outcome.as_ref().is_err_and(|it| it.code == ErrorCode::TableClosed);
        let dead = computer
            .games
            .iter()
            .rfind(|it| has_seat(it))
            .filter(|it| it.status() != crate::saved::SavedStatus::Finished);
        require!(Told, !is_closed || dead.is_none(), "{at} keeps a game that will never start");
        Ok(())
    }

    /// The members who have promised, on their disks, to go on without the node of this key.
    pub fn droppers_of(&self, key: Key) -> Vec<Key> {
        let latest = self
            .computers
            .iter()
            .flat_map(|it| &it.games)
            .rfind(|it| it.secrets.as_ref().is_some_and(|it| it.identity.key() == key));
        let Some(game) = latest else { return Vec::new() };
        let (oracle, me) =
            (&self.oracles[&game.genesis.id()], game.secrets.as_ref().unwrap().member);
        // Where each has dropped the other, the table has split, and neither side was left behind.
        let stayers = oracle.honest() - oracle.promised(me);
        game.genesis.keys(stayers.filter(|it| oracle.promised(it).contains(me)))
    }

    /// Whether a computer has run undisturbed since the faults healed, for at least `time`.
    fn has_settled(&self, at: usize, time: Duration) -> bool {
        let healed = self
            .weather
            .healed_at
            .map(|it| if self.weather.has_struck { it + SETTLING } else { it });
        let process = self.computers[at].process.as_ref();
        process.is_some_and(|it| !it.is_asleep && self.now >= it.awake_since + time)
            && healed.is_some_and(|it| self.now >= it)
    }

    pub fn judge_screen(&self, at: usize, view: &View) -> Verdict {
        let Some(table) = self.table(at) else { return Ok(()) };
        if !self.computers[at].is_honest
            || !self.has_settled(at, GRACE - GRACE / 5)
            || table.cursor().is_finished()
        {
            return Ok(());
        }
        self.judge_return(at, table)?;
        let overdue = table.awaited().overdue;
        if !overdue.is_empty() && !table.is_dropped() && table.returning().is_none() {
            let framed = overdue & self.company(at, table);
            require!(
                NotFramed,
                framed.is_empty(),
                "{at} calls the honest {framed:?} overdue: {:?}",
                table.awaited()
            );
        }
        self.judge_dropped(at, table, view)
    }

    /// The honest players that a node counts, that count it, and that it has reached through honest
    /// nodes for a grace time. One that is frozen, or mends its record, is among them.
    fn company(&self, at: usize, table: &Table) -> Members {
        let (genesis, me) = (table.genesis(), table.member());
        let oracle = &self.oracles[&genesis.id()];
        let mut reached = vec![(me, at)];
        for _ in genesis.members().iter() {
            for member in oracle.honest().iter() {
                let Some(holder) = self.holder(genesis, member) else { continue };
                let runs_it = self.computers[holder]
                    .process
                    .as_ref()
                    .is_some_and(|it| it.key == genesis.key(member) && it.has_played(genesis.id()));
                let can_play = self.table(holder).is_none_or(|it| {
                    !it.has_left()
                        && !it.has_lost_memory()
                        && !it.is_dropped()
                        && it.returning().is_none()
                });
                let is_linked = |&(via, from): &(MemberId, usize)| {
                    oracle.together(via, member) && self.connected_for(from, holder) >= Some(GRACE)
                };
                if runs_it
                    && can_play
                    && self.has_settled(holder, GRACE)
                    && oracle.together(me, member)
                    && !reached.contains(&(member, holder))
                    && reached.iter().any(is_linked)
                {
                    reached.push((member, holder));
                }
            }
        }
        reached.into_iter().map(|it| it.0).collect()
    }

    /// One who resumes after being dropped is told so by anyone of that table, and shown their game.
    fn judge_dropped(&self, at: usize, table: &Table, view: &View) -> Verdict {
        let (genesis, process) = (table.genesis(), self.computers[at].process.as_ref().unwrap());
        if process.dropped_before.is_empty()
            || genesis.terms().has_stand_ins()
            || self.oracles[&genesis.id()].honest() != genesis.members()
            || self.computers[at].is_rotten
        {
            return Ok(());
        }
        for member in
            table.others().iter().filter(|&it| process.dropped_before.contains(&genesis.key(it)))
        {
            let Some(holder) = self.holder(genesis, member) else { continue };
            let is_able =
                self.table(holder).is_some_and(|it| !it.has_left() && !it.has_lost_memory());
            let has_that_game = self.computers[holder]
                .process
                .as_ref()
                .is_some_and(|it| it.key == genesis.key(member) && it.has_played(genesis.id()));
            if is_able
                && has_that_game
                && self.has_settled(holder, GRACE)
                && self.connected_for(at, holder) >= Some(GRACE - GRACE / 5)
            {
                let is_told = view
                    .notice
                    .as_ref()
                    .is_some_and(|it| it.to_string().contains("went on without you"));
                require!(
                    Told,
                    is_told,
                    "{at} is not told that {holder} went on: {:?}",
                    view.notice
                );
                let is_shown =
                    view.game().is_none_or(|game| game.prompt.is_none() && game.spectating);
                require!(
                    Told,
                    is_shown || self.people[at].is_script,
                    "{at} is not shown the game that went on"
                );
            }
        }
        Ok(())
    }

    /// What `verify` says of the honest records, and of each game that a cheat played alone.
    pub fn judge_records(&mut self) -> Verdict {
        for at in self.honest().filter(|&it| !self.computers[it].is_rotten) {
            for game in &self.computers[at].games {
                let is_torn = game.disk.may_be_torn();
                if let (false, Some(oracle)) = (is_torn, self.oracles.get(&game.genesis.id())) {
                    let journal = self.read_back(at, game)?;
                    oracle.check_report(&journal, &Report::new(&journal))?;
                }
            }
        }
        for (id, cabal) in &self.cabals {
            if let Some(fork) = cabal.fork() {
                self.oracles[id].check_report(fork, &Report::new(fork))?;
            }
        }
        Ok(())
    }

    /// The cabal learns whatever a modified node is sent.
    pub fn overhear(&mut self, at: usize, message: &Message) {
        if let (false, Message::Gossip(gossip)) = (self.computers[at].is_honest, message)
            && let Some(id) = self.table(at).map(|it| it.genesis().id())
            && let Some(cabal) = self.cabals.get_mut(&id)
        {
            cabal.overhear(gossip);
        }
    }

    /// What really goes out when a node sends `message`.
    pub fn tamper(&mut self, from: usize, to: usize, message: Message) -> Vec<Message> {
        let table = self.computers[from].process.as_ref().and_then(|it| it.session.table());
        let (false, Some(table), Message::Gossip(gossip)) =
            (self.computers[from].is_honest, table, &message)
        else {
            return vec![message];
        };
        let id = table.genesis().id();
        let is_of_another_game = matches!(gossip, Gossip::Status(status) if status.table != id);
        let Some(cabal) =
            self.cabals.get_mut(&id).filter(|it| it.is_ready() && !is_of_another_game)
        else {
            return vec![message];
        };
        let receiver =
            self.computers[to].process.as_ref().and_then(|it| table.genesis().member_with(it.key));
        let trick = self.chance.pick(&self.tricks).unwrap();
        let (all, played) = cabal.rewrite(
            table,
            receiver,
            gossip.clone(),
            (trick, self.boldness),
            &mut self.chance,
        );
        if played {
            self.count(trick.name());
        }
        all.into_iter().map(Message::Gossip).collect()
    }
}
