//! A game in which this node has a seat: its table, its record and its story, kept in step.

use std::{path::PathBuf, sync::Arc, time::Duration};

use super::present::{self, Presenter, names};
use super::stand_in::{StandIn, is_here_at};
use super::tentative::TentativeChoice;
use super::{Effect, Listing, Write, context::Context, report, waiting};
use crate::base::failure::{ErrorCode, Failure};
use crate::base::limits::{LINGER, NUDGE_AFTER, PAGE_ENTRIES, TICK};
use crate::base::phrase::Phrase;
use crate::game::{Choice, Moment};
use crate::protocol::log::{Genesis, Journal, Key, Members, Next, Parting, Terms};
use crate::protocol::table::{Gossip, Output, Refusal, Secrets, Standing, Table};
use crate::view::saved::{Note, SavedStatus};
use crate::view::{Event, EventKind, GameView, Prompt, Waiting};

pub struct Playing {
    pub table: Table,
    pub presenter: Presenter,
    pub stand_in: StandIn,
    tentative: Option<TentativeChoice>,
    record: PathBuf,
    /// Since when the game has been open in this session.
    opened_at: Duration,
    ended_at: Option<Duration>,
    announced: Announced,
    /// Whether a peer has spoken of this game since it last answered. An earlier game runs only then.
    is_asked_about: bool,
    /// What [`Self::closing_concedes`] said before the goodbye, which the last view must still say.
    has_conceded: bool,
    /// The round that the log had reached when it was last shown.
    shown_round: u32,
    /// While this node is absent: the round in which its own part of the game ended.
    absent_since: Option<u32>,
    noted: Option<NoteBasis>,
}

/// What a game's note was made from. It is written again when this changes.
#[derive(Clone, Copy, PartialEq, Eq)]
struct NoteBasis {
    status: SavedStatus,
    /// The count of changes to the members' addresses.
    moves: u64,
}

/// What the player has been told of the table, so that each thing is said once.
#[derive(Default)]
struct Announced {
    /// The question that is open: whether to go on, or to take the seat.
    question: Option<EventKind>,
    warning: Option<Phrase>,
    is_dropped: bool,
}

impl Playing {
    /// A new game, which is stored before anything that follows is sent.
    pub fn begin(genesis: Arc<Genesis>, me: Secrets, context: &mut Context) -> Self {
        let record = context.create(&genesis, Some(me.clone()));
        Self::new(record, Journal::new(genesis), me, false, context)
    }

    pub fn resume(record: PathBuf, journal: Journal, me: Secrets, context: &Context) -> Self {
        let mut game = Self::new(record, journal, me, true, context);
        game.table.note_absence();
        game.stand_in.has_taken_over = true;
        game.stand_in.availabilities.is_stale = true;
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
            shown_round: table.cursor().round(),
            table,
            presenter,
            record,
            opened_at: context.now,
            ended_at: None,
            announced: Announced::default(),
            is_asked_about: false,
            has_conceded: false,
            absent_since: None,
            stand_in: StandIn::default(),
            tentative: None,
            noted: None,
        }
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
        is_late && !self.has_started()
    }

    /// Whether the game has been open for `time`, and its order of play is still not drawn. Until
    /// that is, there is no board to show.
    pub fn is_undrawn_after(&self, time: Duration, context: &Context) -> bool {
        self.table.cursor().order().is_none() && context.now >= self.opened_at + time
    }

    /// Whether a peer may still need the End, and it is worth staying a little for that.
    pub fn lingers(&self, now: Duration) -> bool {
        self.table.is_needed() && self.ended_at.is_some_and(|at| now < at + LINGER)
    }

    pub fn member_keys(&self) -> Vec<Key> {
        self.genesis().keys(self.genesis().members())
    }

    /// The other dealers' keys.
    pub fn others(&self) -> Vec<Key> {
        self.genesis().keys(self.table.others())
    }

    /// Whom to dial. After an absence, those who were away then may be the ones who deal now. The
    /// board is dialled too, since it may be the only way to another member.
    pub fn sought(&self) -> Vec<Key> {
        let table = &self.table;
        let is_lost = table.standing() != Standing::Dealing
            || !table.missed().is_empty()
            || !table.awaited().silent.is_empty();
        self.genesis().keys(if is_lost { table.fellows() | self.board() } else { table.others() })
    }

    /// The other member that holds no seat, if there is one.
    pub fn board(&self) -> Members {
        self.genesis().members() - self.genesis().seated() - Members::one(self.table.member())
    }

    pub fn deadline(&self, context: &Context) -> Option<Duration> {
        if self.table.is_asked() && self.stand_in.is_due(&self.table, context) {
            return Some(context.now);
        }
        let moment_ends = self.tentative.as_ref().map(|tentative| tentative.until);
        let moment_ends =
            moment_ends.filter(|&until| until > context.now || self.must_sign(context));
        let clock = self.stand_in.clock.deadline(context.now);
        [self.table.deadline(), clock, moment_ends].into_iter().flatten().min()
    }

    /// Runs the table, and stores, sends and shows what comes of it, in that order.
    pub fn step(&mut self, context: &mut Context) {
        let was_finished = self.ended_at.is_some();
        let show = self.step_unseen(context);
        let round = std::mem::replace(&mut self.shown_round, self.table.cursor().round());
        // A game that was finished without this node comes all at once, with no return to wait for.
        if !was_finished
            && self.is_finished()
            && self.table.cursor().absent().contains(self.table.member())
        {
            self.absent_since.get_or_insert(round);
        }
        let table = &self.table;
        let log = table.log();
        let was_absent = self.absent_since.is_some() || table.returning().is_some();
        self.presenter.tell(log, show, was_absent, context);
        self.presenter.tell_away(&self.stand_in.availabilities.away(log), context);
        self.presenter.tell_departures(log, table.others(), context);
        if table.returning().is_some() {
            self.absent_since.get_or_insert(round);
        } else if let Some(since) = self.absent_since.take() {
            context.events.extend(report::meanwhile(log, since, table.member()).map(Event::note));
        }

        let overdue = self.overdue();
        let is_here = self.stand_in.is_player_here(table, context);
        let stays_open = is_here && table.is_changing() && overdue.is_none();
        if let Some(tentative) = &self.tentative {
            self.presenter.foretell(&tentative.moment, context);
            let is_asked = self.asks_here_after(tentative, context);
            self.presenter.ask(&tentative.after, is_asked, false, context);
        } else {
            self.presenter.ask(log.cursor(), is_here && table.is_asked(), stays_open, context);
            if let Some(name) = self.presenter.asked_name() {
                self.stand_in.hurry(table, name, context);
            }
        }
        let held = waiting::returning(table).filter(|waiting| waiting.offers_seat);
        self.tell_question(overdue.or(held), context);
        self.tell_trouble(context);
    }

    fn tell_question(&mut self, question: Option<Waiting>, context: &mut Context) {
        let event = question.map(|Waiting { seats, counts, offers_seat, text, .. }| {
            Event::new(EventKind::Waiting { seats, counts, offers_seat }, text)
        });
        let question = event.as_ref().map(|event| event.kind.clone());
        if question != self.announced.question {
            self.announced.question = question;
            context.events.extend(event);
        }
    }

    fn tell_trouble(&mut self, context: &mut Context) {
        let aside = self.stand_in.availabilities.aside() & self.table.in_touch();
        let warning = waiting::warning(&self.table, aside);
        if warning != self.announced.warning {
            context.events.extend(warning.clone().map(Event::note));
            self.announced.warning = warning;
        }
        let dropped = self.dropped();
        let was_told = std::mem::replace(&mut self.announced.is_dropped, dropped.is_some());
        if !was_told && let Some(message) = dropped {
            context.report(&Failure::new(ErrorCode::Dropped, message));
        }
        if self.table.standing() == Standing::Forgetful {
            context.fail(Failure::new(ErrorCode::BadRecord, phrase!("damage-old-copy")));
        }
    }

    /// That the game goes on with no way back for this node's players, if it does.
    fn dropped(&self) -> Option<Phrase> {
        let table = &self.table;
        let log = table.log();
        let is_dropped = log.has_dropped(table.member()) || table.is_spent();
        (is_dropped && !self.is_finished() && !table.has_left())
            .then(|| phrase!("alone-dropped", who = names(log, table.others())))
    }

    /// Runs the table and this node's bots, and stores and sends what comes of it. Returns what
    /// there is to show. [`Self::step`] shows that, and a game that is not on the screen drops it.
    pub fn step_unseen(&mut self, context: &mut Context) -> Vec<Moment> {
        let mut output = self.table.poll(context.now);
        self.stand_in.follow(&mut self.table, context);
        // The stand-in's loop makes the choice, and polls the table for what follows from it.
        if self.must_sign(context)
            && let Some(TentativeChoice { before, choice, .. }) = self.tentative.take()
        {
            self.stand_in.hold(before.decision(), choice);
        }
        while self.table.is_asked()
            && output.store.len() < PAGE_ENTRIES
            && self.stand_in.play(&mut self.table, context)
        {
            let more = self.table.poll(context.now);
            output.store.extend(more.store);
            output.send.extend(more.send);
            output.show.extend(more.show);
            self.stand_in.follow(&mut self.table, context);
        }
        self.carry_out(output, context)
    }

    /// Runs the table while this node's players are in a side game. It deals, and chooses nothing.
    pub fn step_aside(&mut self, context: &mut Context) {
        let output = self.table.poll(context.now);
        self.stand_in.availabilities.is_aside = true;
        self.stand_in.availabilities.step(self.table.log(), self.table.member(), None, context);
        self.carry_out(output, context);
    }

    /// The game is on the screen again, after a side game.
    pub fn show_again(&mut self) {
        self.stand_in.availabilities.is_aside = false;
        self.presenter.restart();
        self.announced = Announced::default();
    }

    /// Leaves a side game for good.
    pub fn quit(mut self, context: &mut Context) {
        self.table.part(Parting::ForGood);
        self.step_aside(context);
        self.release(context);
    }

    /// Queues the write and then the sends, which the outbox holds until the write has succeeded.
    /// Returns what there is to show.
    fn carry_out(&mut self, output: Output, context: &mut Context) -> Vec<Moment> {
        let Output { store: items, send, show, afresh } = output;
        if afresh {
            self.presenter.restart();
        }
        if !items.is_empty() {
            let record = self.record.clone();
            context.outbox.push(Effect::Store(Write::Append { record, items }));
        }
        context.send_gossip(self.genesis(), send);
        if self.is_finished() {
            self.ended_at.get_or_insert(context.now);
        }
        self.update_note(context);
        show
    }

    fn update_note(&mut self, context: &mut Context) {
        let status = if self.is_finished() {
            SavedStatus::Finished
        } else if self.table.has_left() {
            SavedStatus::Left
        } else if self.table.log().has_dropped(self.table.member()) {
            SavedStatus::Dropped
        } else {
            SavedStatus::Unfinished
        };
        let basis = Some(NoteBasis { status, moves: context.peers.moves() });
        if basis != self.noted {
            self.noted = basis;
            self.save_note(status, context);
        }
    }

    fn save_note(&self, status: SavedStatus, context: &mut Context) {
        let mut note = Note::new(self.table.log(), status);
        if context.is_networked {
            let members = self.member_keys().into_iter();
            note.addresses = members.map(|key| context.peers.addresses_of(key)).collect();
        }
        context.outbox.push(Effect::Note { record: self.record.clone(), note });
    }

    /// Closes the game's record.
    pub fn release(&self, context: &mut Context) {
        context.outbox.push(Effect::Release { record: self.record.clone(), delete: false });
    }

    /// Deletes the record of a game that never started.
    pub fn discard(&self, context: &mut Context) {
        context.outbox.push(Effect::Release { record: self.record.clone(), delete: true });
    }

    pub fn receive(&mut self, peer: Key, gossip: Gossip, now: Duration) {
        self.table.receive(peer, gossip, now);
        self.is_asked_about = true;
    }

    /// For an earlier game, which only answers those who ask about it.
    pub fn answer(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.is_asked_about) {
            let answers = self.table.poll(context.now).send;
            context.send_gossip(self.genesis(), answers);
        }
    }

    /// Makes the player's choice, or with a `time` for taking it back only shows it. An answer to an
    /// old prompt is ignored, so a key pressed twice can't make two choices.
    pub fn choose(
        &mut self,
        prompt: u64,
        choice: Choice,
        time: Option<Duration>,
        now: Duration,
    ) -> Result<(), Failure> {
        let Some(open) = self.presenter.prompt().filter(|open| open.id == prompt) else {
            return Ok(());
        };
        let asked = self.tentative.as_ref().map_or(self.table.cursor(), |earlier| &earlier.after);
        asked.state.check(choice).map_err(|why| illegal_choice(why.into(), open))?;
        let time = time.filter(|_| !open.forced && self.table.is_asked());
        let open = open.clone();
        if !self.confirm() {
            return Ok(());
        }
        self.tentative =
            time.and_then(|time| TentativeChoice::new(self.table.log(), prompt, choice, time, now));
        self.stand_in.note_choice(&self.table, choice);
        if self.tentative.is_some() {
            self.presenter.close_prompt();
        // Nobody may act during a change. `StandIn` makes the choice once that is over.
        } else if !self.table.is_changing() {
            self.table.choose(choice).map_err(|why| illegal_choice(why, &open))?;
        }
        Ok(())
    }

    /// Signs the tentative choice, if there is one. Returns false if that must wait for a change.
    pub fn confirm(&mut self) -> bool {
        let Some(TentativeChoice { before, choice, .. }) = self.tentative.take() else {
            return true;
        };
        let is_signed =
            self.table.cursor().head == before.head && self.table.choose(choice).is_ok();
        if !is_signed {
            self.stand_in.hold(before.decision(), choice);
        }
        is_signed
    }

    /// Forgets the tentative answer to this prompt. Returns what to tell, unless it is too late.
    pub fn take_back(&mut self, prompt: u64) -> Result<Option<Event>, Failure> {
        let taken = self.tentative.take_if(|tentative| tentative.prompt == prompt);
        taken.ok_or_else(|| Failure::new(ErrorCode::NotNow, phrase!("refusal-too-late")))?;
        Ok(self.presenter.take_back())
    }

    /// Whether the choice after a tentative one is for a person on this node too.
    fn asks_here_after(&self, tentative: &TentativeChoice, context: &Context) -> bool {
        tentative.after.next == Next::Act(self.table.member())
            && is_here_at(&self.table, &tentative.after, context)
    }

    /// Whether there is a tentative choice that can wait no longer.
    fn must_sign(&self, context: &Context) -> bool {
        let Some(tentative) = &self.tentative else { return false };
        let has_clock = self.genesis().terms().policy().clock().is_some();
        let holds_up_nobody =
            !context.is_networked && !has_clock && self.asks_here_after(tentative, context);
        let is_overtaken =
            !self.table.is_asked() || self.table.cursor().head != tentative.before.head;
        is_overtaken
            || self.stand_in.is_due(&self.table, context)
            || (context.now >= tentative.until && !holds_up_nobody)
    }

    /// How this node stops dealing when it closes. The table need not wait if the player has said so,
    /// if every player here is away, or if none of them is still in the game.
    pub fn parting(&self, plays_on: bool, context: &Context) -> Parting {
        let mut players = 0..self.table.own_players().len();
        let is_away = plays_on || players.all(|place| context.stepped_away.contains(&place));
        let has_stand_in = is_away && self.genesis().terms().has_stand_ins();
        if has_stand_in || !self.table.has_seat_in_play() { Parting::PlayOn } else { Parting::Wait }
    }

    /// Stops dealing, because the session is closing.
    pub fn part(&mut self, parting: Parting) {
        self.has_conceded = self.closing_concedes();
        self.table.part(parting);
    }

    /// Whether the others may finish this game without this node once it has closed, and it count.
    pub fn closing_concedes(&self) -> bool {
        let table = &self.table;
        let is_spared = self.has_conceded || table.can_be_spared() || table.returning().is_some();
        is_spared && table.has_seat_in_play() && !self.genesis().terms().is_side_game()
    }

    /// The offer to go on, if anyone is overdue.
    pub fn overdue(&self) -> Option<Waiting> {
        waiting::overdue(&self.table, self.presenter.departed())
    }

    /// Whether another's player has thought for so long that this one may ask them to get on.
    pub fn can_nudge(&self, context: &Context) -> bool {
        let table = &self.table;
        matches!(table.cursor().next, Next::Act(member) if table.present().contains(member))
            && self.stand_in.clock.waited(context.now) >= NUDGE_AFTER
            && !self.stand_in.has_nudged(table)
    }

    pub fn view(&self, context: &Context) -> Option<GameView> {
        let table = &self.table;
        let log = table.log();
        let absent = table.others() - table.present();
        let needed = match table.standing() {
            Standing::Watching => present::needed(log),
            _ => table.awaited().needed,
        };
        let mut view = self.presenter.view(log, absent)?;
        view.tentative = self.tentative.as_ref().map(|tentative| tentative.view(context.now));
        let timer = self.stand_in.clock.timer(context.now);
        view.timer = timer.filter(|timer| timer.limit.is_some() || self.tentative.is_none());
        view.deserted = self.stand_in.availabilities.is_deserted(log)
            && view.outcome.is_none()
            && table.returning().is_none();
        view.can_nudge = self.can_nudge(context);
        view.dropped = log.has_dropped(table.member());
        view.closing_concedes = self.closing_concedes();
        view.knocking = !table.knocking().is_empty();
        view.waiting = self
            .overdue()
            .or_else(|| waiting::returning(table))
            .or_else(|| self.presenter.waiting(log, needed, needed & absent, view.deserted));
        if let Some(text) = waiting::lost_gateway(table, context).filter(|_| !self.is_finished()) {
            let waiting =
                view.waiting.get_or_insert_with(|| Waiting::new(Vec::new(), text.clone()));
            if !waiting.offers_seat {
                waiting.text = text;
            }
        }
        Some(view)
    }

    /// What the player should do about a game that can't go on as it is.
    pub fn notice(&self, context: &Context) -> Option<Phrase> {
        // A reload takes a moment to connect, and that is no news.
        if let Some(lost) = waiting::lost_gateway(&self.table, context)
            && context.peers.alone_for(context.now) >= TICK * 2
        {
            let advice = phrase!("site-scan-again");
            return Some(Phrase::Paragraph(vec![Phrase::Sentence(lost.into()), advice]));
        }
        if self.is_finished() || self.table.others().is_empty() || !context.is_unreachable() {
            let is_stuck =
                !self.is_finished() && self.is_undrawn_after(context.lobby_patience(), context);
            let stuck = is_stuck.then(|| phrase!("alone-not-begun"));
            return self.dropped().or(stuck).or(self.announced.warning.clone());
        }
        let mut notice = vec![phrase!("alone-unreachable")];
        if !self.table.missed().is_empty() {
            notice.push(phrase!("alone-may-have-finished"));
        }
        notice.push(match context.peers.addresses_of(context.key).first() {
            _ if context.gateway.is_some() || context.relay.is_some() => {
                phrase!("alone-wait-or-leave")
            }
            Some(here) if context.admits_phones => {
                phrase!("alone-phones-here", here = here.to_string())
            }
            Some(here) => phrase!("alone-resume-here", here = here.to_string()),
            None => phrase!("alone-doctor"),
        });
        Some(Phrase::Paragraph(notice))
    }

    /// The first dealer announces a game, and so does the board. So does any member that has lost
    /// another, so that the game can be found again whoever is still there.
    pub fn listing(&self, context: &Context) -> Option<Listing> {
        let is_first = self.table.dealers().iter().next() == Some(self.table.member())
            || self.table.own_players().is_empty();
        (is_first || context.peers.is_searching()).then(|| listing(self.genesis().terms()))
    }
}

/// How a game that has begun is announced.
pub fn listing(Terms { name, rules, players, members, .. }: &Terms) -> Listing {
    let seats = players.len() as u8;
    Listing {
        table: name.clone(),
        game: rules.game(),
        seats,
        taken: seats,
        started: true,
        room: members[0].key,
        seeking: None,
    }
}

/// Says why a choice was refused, and which ones are legal.
fn illegal_choice(why: Refusal, prompt: &Prompt) -> Failure {
    let choices = prompt.offers.iter().map(|offer| Phrase::Verbatim(format!("`{}`", offer.choice)));
    let either = choices.reduce(|first, second| phrase!("list-or", first, second));
    let legal = either.unwrap_or(Phrase::List(Vec::new()));
    Failure::new(ErrorCode::IllegalChoice, phrase!("intent-illegal", why, legal))
}
