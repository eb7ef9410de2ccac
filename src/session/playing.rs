//! A game in which this node has a seat: its table, its record and its story, kept in step.

use std::{path::PathBuf, sync::Arc, time::Duration};

use super::present::Presenter;
use super::{Effect, Listing, Write, context::Context, report, stand_in::StandIn, waiting};
use crate::failure::{ErrorCode, Failure};
use crate::game::{Choice, Moment};
use crate::limits::{LINGER, NUDGE_AFTER, PAGE_ENTRIES};
use crate::log::{Genesis, Journal, Key, Members, Next, Terms};
use crate::phrase::Phrase;
use crate::saved::{Note, SavedStatus};
use crate::table::{Gossip, Output, Refusal, Secrets, Table};
use crate::view::{Event, EventKind, GameView, Waiting};

pub struct Playing {
    pub table: Table,
    pub presenter: Presenter,
    pub stand_in: StandIn,
    record: PathBuf,
    /// A damaged record that can't be mended is evidence, and stays as it is.
    is_writable: bool,
    /// Since when the game has been open in this session.
    opened_at: Duration,
    ended_at: Option<Duration>,
    /// Those whom the player chose to go on without, though they may have gone on first.
    leaving_behind: Members,
    /// What the player has been told of the overdue, and of a lost memory.
    told: (Members, bool),
    is_asked_about: bool,
    warning: Option<Phrase>,
    /// While this node is absent: the round in which its own part of the game ended.
    absent_since: Option<u32>,
    /// What the last note was made from.
    noted: Option<(SavedStatus, bool, u64)>,
}

impl Playing {
    /// A new game, which is stored before anything that follows is sent.
    pub fn begin(genesis: Arc<Genesis>, me: Secrets, context: &mut Context) -> Self {
        let record = context.create(&genesis, context.key, Some(me.clone()));
        Self::new(record, Journal::new(genesis), me, false, context)
    }

    pub fn resume(
        record: PathBuf,
        journal: Journal,
        me: Secrets,
        note: Option<&Note>,
        context: &Context,
    ) -> Self {
        let mut game = Self::new(record, journal, me, true, context);
        game.table.note_absence();
        game.stand_in.has_taken_over = true;
        if note.is_some_and(|it| it.status == SavedStatus::Dropped) {
            game.table.note_dropped();
        }
        game
    }

    fn new(
        record: PathBuf,
        journal: Journal,
        me: Secrets,
        resumed: bool,
        context: &Context,
    ) -> Self {
        let presenter = Presenter::new(&record, Some(me.member), resumed);
        let patience = context.patience(journal.log().genesis().terms());
        let mut table = Table::new(journal, me, patience, context.now);
        for peer in context.peers.connected() {
            table.connected(peer, context.now);
        }
        for peer in context.peers.spectators() {
            table.admit_spectator(peer);
        }
        Self {
            table,
            presenter,
            record,
            is_writable: true,
            opened_at: context.now,
            ended_at: None,
            leaving_behind: Members::NONE,
            told: (Members::NONE, false),
            is_asked_about: false,
            warning: None,
            absent_since: None,
            stand_in: StandIn::default(),
            noted: None,
        }
    }

    /// The record is damaged beyond repair.
    pub fn without_memory(mut self) -> Self {
        self.table.note_memory_lost();
        Self { is_writable: false, ..self }
    }

    pub fn genesis(&self) -> &Arc<Genesis> {
        self.table.genesis()
    }

    pub fn has_started(&self) -> bool {
        self.table.cursor().round() > 0
    }

    pub fn is_finished(&self) -> bool {
        self.table.cursor().is_finished()
    }

    /// Whether the members were all to sign its start long ago, and have not.
    pub fn will_never_start(&self, context: &Context) -> bool {
        let is_late = context.now >= self.opened_at + context.lobby_patience();
        is_late && !self.has_started() && !self.table.has_lost_memory()
    }

    /// Whether a peer may still need the End, and it is worth staying a little for that.
    pub fn lingers(&self, now: Duration) -> bool {
        self.table.is_needed() && self.ended_at.is_some_and(|at| now < at + LINGER)
    }

    /// The other stayers' keys.
    pub fn others(&self) -> Vec<Key> {
        self.genesis().keys(self.table.others())
    }

    /// Whom to dial. After an absence, those who were away then may be the ones who deal now.
    pub fn sought(&self) -> Vec<Key> {
        let table = &self.table;
        let is_lost = table.returning().is_some()
            || !table.missed().is_empty()
            || !table.awaited().silent.is_empty();
        self.genesis().keys(if is_lost { table.fellows() } else { table.others() })
    }

    pub fn deadline(&self, context: &Context) -> Option<Duration> {
        if self.is_asked() && self.stand_in.is_due(&self.table, context) {
            return Some(context.now);
        }
        self.table.deadline().into_iter().chain(self.stand_in.clock.deadline(context.now)).min()
    }

    fn is_asked(&self) -> bool {
        self.table.is_asked() && !self.table.is_dropped()
    }

    /// Runs the table, and stores, sends and shows what comes of it, in that order.
    pub fn step(&mut self, context: &mut Context) {
        let round = self.table.cursor().round();
        let show = self.step_unseen(context);
        let (table, log) = (&self.table, self.table.log());
        let was_absent = self.absent_since.is_some() || table.returning().is_some();
        self.presenter.tell(log, show, was_absent, context);
        self.presenter.tell_away(&self.stand_in.moods.away(log), context);
        self.presenter.tell_departures(log, table.others(), context);
        if table.returning().is_some() {
            self.absent_since.get_or_insert(round);
        } else if let Some(since) = self.absent_since.take() {
            context.events.extend(report::meanwhile(log, since, table.member()).map(Event::note));
        }

        let overdue = if table.is_out() { Members::NONE } else { table.awaited().overdue };
        let is_here = self.stand_in.is_player_here(table, context);
        let stays_open = is_here && table.is_changing() && overdue.is_empty();
        self.presenter.ask(log, is_here && self.is_asked(), stays_open, context);
        if let Some(name) = self.presenter.asked_name() {
            self.stand_in.hurry(table, name, context);
        }
        let warning = waiting::warning(table);
        if std::mem::replace(&mut self.warning, warning) != self.warning {
            context.events.extend(self.warning.clone().map(Event::note));
        }
        let told = std::mem::replace(&mut self.told, (overdue, self.table.has_lost_memory()));
        if told.0 != overdue
            && !overdue.is_empty()
            && let Some(waiting) = self.overdue()
        {
            if self.table.is_left_behind() && context.options.scripted {
                context.events.push(Event::note(Phrase::sentence(&waiting.text)));
            }
            context.events.push(Event::new(
                EventKind::Waiting { seats: waiting.seats, counts: waiting.counts },
                waiting.text,
            ));
        }
        if !told.1 && self.told.1 {
            context.report(&lost_memory());
        }
    }

    /// The same for a game that is not on the screen. Returns what was not shown.
    pub fn step_unseen(&mut self, context: &mut Context) -> Vec<Moment> {
        let mut output = self.table.poll(context.now);
        self.stand_in.follow(&mut self.table, context);
        while self.is_asked()
            && output.store.len() < PAGE_ENTRIES
            && self.stand_in.play(&mut self.table, context)
        {
            let more = self.table.poll(context.now);
            output.store.extend(more.store);
            output.send.extend(more.send);
            output.show.extend(more.show);
            self.stand_in.follow(&mut self.table, context);
        }
        if output.afresh {
            self.presenter.restart();
        }
        self.note_own_copy(context);
        let Output { store: items, send, show, .. } = output;
        if self.is_writable && !items.is_empty() {
            context
                .outbox
                .push(Effect::Store(Write::Append { record: self.record.clone(), items }));
        }
        context.send_gossip(send);
        if self.is_finished() {
            self.ended_at.get_or_insert(context.now);
        }

        self.update_note(context);
        show
    }

    /// The record can't say that a game is an own copy, so the note must, before the cut is stored.
    fn note_own_copy(&mut self, context: &mut Context) {
        if self.leaving_behind.is_subset(self.table.others()) {
            if !self.table.is_left_behind() {
                self.leaving_behind = Members::NONE;
            }
        } else if !std::mem::replace(&mut self.presenter.own_copy, true) {
            self.save_note(SavedStatus::Unfinished, context);
        }
    }

    fn update_note(&mut self, context: &mut Context) {
        let status = if self.is_finished() {
            SavedStatus::Finished
        } else if self.table.has_left() {
            SavedStatus::Left
        } else if self.table.is_out() {
            SavedStatus::Dropped
        } else {
            SavedStatus::Unfinished
        };
        let basis = Some((status, self.presenter.own_copy, context.peers.moves()));
        if std::mem::replace(&mut self.noted, basis) != basis {
            self.save_note(status, context);
        }
    }

    fn save_note(&self, status: SavedStatus, context: &mut Context) {
        let mut note = Note::new(self.table.log(), status);
        if context.is_networked {
            let members = self.genesis().terms().members.iter();
            note.addresses = members.map(|it| context.peers.addresses_of(it.key)).collect();
        }
        context.outbox.push(Effect::Note { record: self.record.clone(), note });
    }

    /// `delete` is for a game that never started.
    pub fn release(&self, delete: bool, context: &mut Context) {
        context.outbox.push(Effect::Release { record: self.record.clone(), delete });
    }

    /// Whether a player of this finished game may not know how it ended.
    pub fn is_missed_by_someone(&self) -> bool {
        self.table.is_needed() || self.table.stayers() != self.genesis().members()
    }

    pub fn hear_status(&mut self, peer: Key, status: Gossip, now: Duration) {
        self.table.receive(peer, status, now);
        self.is_asked_about = true;
    }

    /// For an earlier game, which only answers those who ask about it.
    pub fn answer(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.is_asked_about) {
            context.send_gossip(self.table.poll(context.now).send);
        }
    }

    pub fn choose(&mut self, prompt: u64, choice: Choice) -> Result<(), Failure> {
        let Some(open) = self.presenter.prompt().filter(|open| open.id == prompt) else {
            return Ok(());
        };
        let outcome = match self.table.is_changing() {
            true => self.table.cursor().state.check(choice).map_err(Refusal::from),
            false => self.table.choose(choice),
        };
        outcome.map(|()| self.stand_in.note_choice(&self.table, choice)).map_err(|why| {
            let legal = open.offers.iter().map(|it| Phrase::Verbatim(format!("`{}`", it.choice)));
            let legal = legal
                .reduce(|first, second| phrase!("list-or", first, second))
                .unwrap_or(Phrase::List(Vec::new()));
            Failure::new(ErrorCode::IllegalChoice, phrase!("intent-illegal", why, legal))
        })
    }

    /// Returns whether anyone is overdue.
    pub fn go_on(&mut self) -> bool {
        if self.table.is_left_behind() {
            self.leaving_behind |= self.table.awaited().overdue;
        }
        self.table.go_on()
    }

    /// The offer to go on, if anyone is overdue.
    pub fn overdue(&self) -> Option<Waiting> {
        waiting::overdue(&self.table)
    }

    /// Whether another's player has thought for so long that this one may ask them to get on.
    pub fn can_nudge(&self, context: &Context) -> bool {
        let table = &self.table;
        self.genesis().terms().protocol > 1
            && matches!(table.cursor().next, Next::Act(member) if table.present().contains(member))
            && self.stand_in.clock.waited(context.now) >= NUDGE_AFTER
            && !self.stand_in.has_nudged(table)
    }

    pub fn view(&self, context: &Context) -> Option<GameView> {
        let (table, log) = (&self.table, self.table.log());
        let (absent, needed) = (table.others() - table.present(), table.awaited().needed);
        let mut view = self.presenter.view(log, absent, context)?;
        view.timer = self.stand_in.clock.timer(context.now);
        view.deserted = self.stand_in.moods.is_deserted(log)
            && view.outcome.is_none()
            && table.returning().is_none();
        view.can_nudge = self.can_nudge(context);
        view.knocking = !table.knocking().is_empty();
        view.waiting = self
            .overdue()
            .or_else(|| waiting::returning(table))
            .or_else(|| self.presenter.waiting(log, needed, needed & absent, view.deserted));
        Some(view)
    }

    /// What the player should do about a game that can't go on as it is.
    pub fn notice(&self, context: &Context) -> Option<Phrase> {
        if self.table.has_lost_memory() {
            return Some(lost_memory().message);
        }
        if self.is_finished() || self.table.others().is_empty() || !context.is_unreachable() {
            return self.warning.clone();
        }
        let mut notice = vec![phrase!("alone-unreachable")];
        if !self.table.missed().is_empty() {
            notice.push(phrase!("alone-may-have-finished"));
        }
        notice.push(match context.peers.addresses_of(context.key).first() {
            Some(here) => phrase!("alone-resume-here", here = here.to_string()),
            None => phrase!("alone-doctor"),
        });
        Some(Phrase::Paragraph(notice))
    }

    /// The first stayer announces a game. So does any member that has lost another, so that it can
    /// be found again whoever is still there.
    pub fn listing(&self, context: &Context) -> Option<Listing> {
        let is_first = self.table.stayers().iter().next() == Some(self.table.member());
        (is_first || context.peers.is_searching()).then(|| listing(self.genesis().terms()))
    }
}

pub fn listing(Terms { name, rules, players, members, .. }: &Terms) -> Listing {
    let (seats, room) = (players.len() as u8, members[0].key);
    Listing { table: name.clone(), game: rules.game(), seats, taken: seats, started: true, room }
}

pub fn lost_memory() -> Failure {
    let message = phrase!("damage-lost-memory");
    Failure::new(ErrorCode::BadRecord, message)
}
