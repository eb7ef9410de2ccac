//! A log, put into the view's events. It tells each thing once.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::context::Context;
use crate::base::limits::TICK;
use crate::base::phrase::Phrase;
use crate::game::{Happening, Moment, Seat, State};
use crate::protocol::log::{Cursor, Decision, Log, MemberId, Members, Next, Owner, RevealedLink};
use crate::view::{
    Contributor, Event, EventKind, GameView, Hint, Prompt, RollCheck, Scene, ScenePlayer, Waiting,
};

/// A spectator that gets more steps than this at once is catching up, and need not see each.
const LIVE_MOMENTS: usize = 24;

/// What has been told of one game so far.
pub struct Presenter {
    record: PathBuf,
    me: Option<MemberId>,
    /// Whether what the log holds when it is first told happened before the player came.
    starts_in_the_past: bool,
    /// There is none until the order of play is drawn.
    scene: Option<Scene>,
    prompt: Option<Prompt>,
    check: Option<Arc<RollCheck>>,
    /// It never changes, and costs more to put into words than all the rest of a view.
    trust: Vec<Phrase>,
    /// The choices told since the last roll. Following the table may make them again.
    choices: Vec<(Seat, Happening)>,
    /// A choice that has been told, and is not in the log yet.
    foretold: Option<Moment>,
    /// The seats that a stand-in has been said to play.
    away: Vec<Seat>,
    asked: Option<PromptSubject>,
    departed: Members,
    ended: bool,
    /// The rolls thrown afresh that the player has been told of.
    redraws: u32,
}

/// What the open prompt is about. A forfeit can change the position while the decision stays open.
#[derive(Clone, Copy, PartialEq)]
struct PromptSubject {
    decision: Decision,
    state: State,
}

/// The game at its start, as the node of `me` sees it.
pub fn scene(log: &Log, record: &Path, me: Option<MemberId>) -> Option<Scene> {
    let genesis = log.genesis();
    let players = &genesis.terms().players;
    let is_mine = |player: usize| Some(players[player].owner) == me.map(Owner::Member);
    let seat = |&player: &u8| {
        let player = usize::from(player);
        let bot = match players[player].owner {
            Owner::Bot(level) => Some(level),
            Owner::Member(_) => None,
        };
        let local = is_mine(player).then(|| (0..player).filter(|&other| is_mine(other)).count());
        ScenePlayer { name: genesis.names()[player].clone(), bot, local }
    };
    let seats = log.cursor().order()?.iter().map(seat).collect();
    let scene =
        Scene::new(genesis.id().to_string(), record.to_owned(), genesis.terms().rules, seats);
    Some(scene.with_colours(log.cursor().colours().unwrap_or_default()))
}

/// "Ann, Ben and Cy".
pub fn names(log: &Log, members: Members) -> Phrase {
    let mut names: Vec<_> = log.genesis().names_on(members).iter().map(Phrase::verbatim).collect();
    if members.iter().any(|member| log.genesis().terms().names_of(member).is_empty()) {
        names.push(phrase!("table-computer"));
    }
    Phrase::List(names)
}

/// Whom the game needs next, as far as one who only follows it can tell.
pub fn needed(log: &Log) -> Members {
    match log.cursor().next {
        Next::Act(member) => Members::one(member),
        Next::Nothing => Members::NONE,
        _ => log.genesis().dealers(log.cursor().attendance),
    }
}

impl Presenter {
    pub fn new(record: &Path, me: Option<MemberId>, starts_in_the_past: bool) -> Self {
        Self {
            record: record.to_owned(),
            me,
            starts_in_the_past,
            scene: None,
            prompt: None,
            check: None,
            trust: Vec::new(),
            choices: Vec::new(),
            foretold: None,
            away: Vec::new(),
            asked: None,
            departed: Members::NONE,
            ended: false,
            redraws: 0,
        }
    }

    /// The screen shows something else, so the game must be told again from its start.
    pub fn restart(&mut self) {
        *self = Self::new(&self.record, self.me, true);
    }

    /// Those who have closed on purpose, as far as the player has been told.
    pub fn departed(&self) -> Members {
        self.departed
    }

    pub fn prompt(&self) -> Option<&Prompt> {
        self.prompt.as_ref()
    }

    /// No answer is taken until the next [`Self::ask`].
    pub fn close_prompt(&mut self) {
        self.prompt = None;
    }

    /// Tells a tentative choice, once.
    pub fn foretell(&mut self, moment: &Moment, context: &mut Context) {
        if self.foretold.is_none()
            && let Some(scene) = &mut self.scene
        {
            context.events.push(scene.show(moment));
            self.foretold = Some(moment.clone());
        }
    }

    pub fn take_back(&mut self) -> Option<Event> {
        self.close_prompt();
        let moment = self.foretold.take()?;
        Some(self.scene.as_mut()?.take_back(&moment))
    }

    pub fn add_hint(&mut self) {
        if let Some(prompt) = &mut self.prompt
            && let Some(scene) = &self.scene
        {
            prompt.hint = Hint::new(scene.state(), scene.names());
        }
    }

    /// Tells the log's latest `moments`, or the whole game if nothing has been told yet.
    pub fn tell(
        &mut self,
        log: &Log,
        mut moments: Vec<Moment>,
        was_absent: bool,
        context: &mut Context,
    ) {
        let first = context.events.len();
        // Screens jump over events that are past, and play the others back one by one.
        let mut past = false;
        let is_first = self.scene.is_none();
        if is_first {
            let Some(scene) = scene(log, &self.record, self.me) else { return };
            context.events.push(scene.start());
            self.scene = Some(scene);
            self.trust = trust(log);
            moments = log.moments();
            past = self.starts_in_the_past || log.genesis().terms().is_side_game();
        }
        past |= (was_absent || self.me.is_none()) && moments.len() > LIVE_MOMENTS;
        let mut rolled = None;
        for moment in moments {
            if let Happening::Rolled { number, dice, .. } = moment.happening {
                rolled = Some((number, dice));
            }
            let foretold = self.foretold.take();
            let is_news = foretold.as_ref() != Some(&moment);
            // Something has come between, so the choice is acted out again when it is made.
            if is_news && let Some(Moment { before, happening, .. }) = foretold {
                self.choices.push((before.turn(), happening));
            }
            context.events.extend(self.tell_moment(moment).filter(|_| is_news));
        }
        // A member with no seat in play can cost a roll too, and the story has no line for its going.
        let has_untold_redraw = log.cursor().redraws() > self.redraws;
        self.redraws = log.cursor().redraws();
        if has_untold_redraw && !is_first {
            context.events.push(Event::note(phrase!("story-redrawn")));
        }
        for event in &mut context.events[first..] {
            event.past = past;
        }
        if let Some((number, dice)) = rolled {
            self.check = Some(Arc::new(RollCheck::new(number, dice, self.contributors(log))));
        }
        if log.cursor().is_finished() && !self.ended {
            self.ended = true;
            self.tell_end(log, context);
        }
    }

    fn tell_moment(&mut self, moment: Moment) -> Option<Event> {
        let mut repeated = false;
        match &moment.happening {
            Happening::Rolled { .. } => self.choices.clear(),
            Happening::Dropped { seats, .. } => self.away.retain(|seat| !seats.contains(seat)),
            Happening::Away { seats, said_goodbye, redrawn } => {
                self.redraws += u32::from(*redrawn);
                let is_known = seats.iter().all(|seat| self.away.contains(seat));
                self.away.retain(|seat| !seats.contains(seat));
                self.away.extend(seats.iter());
                if is_known && *said_goodbye {
                    return None;
                }
            }
            Happening::Back { seats } => self.away.retain(|seat| !seats.contains(seat)),
            choice => {
                let choice = (moment.before.turn(), choice.clone());
                repeated = self.choices.contains(&choice);
                self.choices.push(choice);
            }
        }
        Some(Event { repeated, ..self.scene.as_mut()?.tell(&moment) })
    }

    /// Says who has stepped away or come back, as far as the log has not.
    pub fn tell_away(&mut self, away: &[Seat], context: &mut Context) {
        let Some(scene) = self.scene.as_ref().filter(|_| !self.ended) else { return };
        let state = *scene.state();
        let gone: Vec<Seat> =
            away.iter().copied().filter(|seat| !self.away.contains(seat)).collect();
        let back: Vec<Seat> =
            self.away.iter().copied().filter(|seat| !away.contains(seat)).collect();
        if !gone.is_empty() {
            let happening = Happening::Away { seats: gone, said_goodbye: true, redrawn: false };
            context.events.extend(self.tell_moment(Moment::new(happening, state, state)));
        }
        if !back.is_empty() {
            let happening = Happening::Back { seats: back };
            context.events.extend(self.tell_moment(Moment::new(happening, state, state)));
        }
    }

    pub fn asked_name(&self) -> Option<&str> {
        Some(&self.scene.as_ref()?.names()[self.prompt.as_ref()?.seat])
    }

    fn tell_end(&mut self, log: &Log, context: &mut Context) {
        self.scene = self.scene.take().map(|scene| scene.with_counts(log.counts()));
        if let Some(scene) = &self.scene {
            context.events.push(scene.end(log.cursor().head.to_string()));
        }
    }

    /// Opens a prompt if a person on this node must choose, and closes it if not. One that
    /// `stays_open` outlasts a change, so that another's coming or going costs the player no key.
    pub fn ask(
        &mut self,
        cursor: &Cursor,
        is_asked: bool,
        stays_open: bool,
        context: &mut Context,
    ) {
        let Some(scene) = &self.scene else { return };
        let asked = PromptSubject { decision: cursor.decision(), state: cursor.state };
        let is_unchanged = self.asked.replace(asked) == Some(asked);
        if is_unchanged && self.prompt.is_some() && (is_asked || stays_open) {
            return;
        }
        // The head names the moment of the choice. 48 bits of it fit a JavaScript number.
        let id = is_asked.then(|| u64::from_le_bytes(cursor.head.prefix()) >> 16);
        if id == self.prompt.as_ref().map(|prompt| prompt.id) {
            return;
        }
        self.prompt = id.map(|id| scene.prompt(id));
        let Some(prompt) = &self.prompt else { return };
        let question = EventKind::Ask {
            seat: prompt.seat,
            choices: prompt.offers.iter().map(|offer| offer.choice).collect(),
            state: scene.state().position(),
            dice: self.check.as_ref().map_or(Vec::new(), |check| check.dice.to_vec()),
        };
        context.events.push(Event::new(question, prompt.text.clone()));
    }

    /// Says who of `dealers` has paused the game, or gone home after it.
    pub fn tell_departures(&mut self, log: &Log, dealers: Members, context: &mut Context) {
        let over = log.cursor().is_finished();
        // One who leaves for good hangs up too, and a spectator learns only a little later why.
        let delay = if self.me.is_none() && !over { TICK } else { Duration::ZERO };
        let departed = dealers.filter(|member| {
            let departure = context.peers.departure(log.genesis().key(member));
            departure
                .is_some_and(|gone| (gone.on_purpose || over) && context.now >= gone.at + delay)
        });
        // A lost connection may be this node's own doing, as when it wakes from sleep.
        let news = (departed - self.departed)
            .filter(|member| context.peers.has_gone_on_purpose(log.genesis().key(member)));
        self.departed = departed;
        if !news.is_empty() && self.scene.is_some() {
            let who = names(log, news);
            let note =
                if over { phrase!("table-went-home", who) } else { phrase!("table-paused", who) };
            context.events.push(Event::note(note));
        }
    }

    /// Whom the game waits for, when nobody is overdue. Of those who are `needed`, some are `absent`.
    pub fn waiting(
        &self,
        log: &Log,
        needed: Members,
        absent: Members,
        is_deserted: bool,
    ) -> Option<Waiting> {
        let cursor = log.cursor();
        let genesis = log.genesis();
        let paused = needed & self.departed;
        let (seats, text) = if !paused.is_empty() {
            let text = phrase!("waiting-paused", who = names(log, paused));
            (cursor.seats_of(genesis, paused), text)
        } else if !absent.is_empty() {
            let text = phrase!("waiting-absent", who = names(log, absent));
            (cursor.seats_of(genesis, absent), text)
        } else if is_deserted {
            (self.away.clone(), phrase!("waiting-all-away"))
        } else if matches!(cursor.next, Next::Act(member) if needed == Members::one(member)) {
            let seat = cursor.state.turn();
            (vec![seat], phrase!("waiting-choice", name = self.scene.as_ref()?.names()[seat]))
        } else {
            // A link is on its way.
            return None;
        };
        Some(Waiting::new(seats, text))
    }

    /// The view as far as it is the same for a member and a spectator.
    pub fn view(&self, log: &Log, absent: Members) -> Option<GameView> {
        let scene = self.scene.as_ref()?;
        let terms = log.genesis().terms();
        let mut view = scene.view();
        let may_return = log.cursor().absent() - log.cursor().attendance.out();
        let absent = log.cursor().seats_of(log.genesis(), absent | self.departed | may_return);
        let ids = terms.player_ids();
        let order = log.cursor().order()?;
        let score = log.score();
        for (number, seat) in view.seats.iter_mut().enumerate() {
            seat.present = !absent.contains(&number);
            seat.away = self.away.contains(&number);
            let wins = score.iter().find(|(player, _)| *player == ids[usize::from(order[number])]);
            seat.wins = wins.map_or(0, |(_, wins)| *wins);
        }
        view.prompt.clone_from(&self.prompt);
        view.check.clone_from(&self.check);
        view.trust.clone_from(&self.trust);
        view.hints = terms.hints;
        view.stand_ins = terms.has_stand_ins() && log.genesis().seated().len() > 1;
        view.spectating = self.me.is_none();
        view.outcome = self.ended.then(|| scene.outcome());
        if self.ended {
            // A game that has run out of rolls is over, though its rules know nothing of that.
            view.picture.turn = None;
        }
        view.side_game = terms.is_side_game();
        Some(view)
    }

    /// Whose shares made the latest roll.
    fn contributors(&self, log: &Log) -> Vec<Contributor> {
        let Some(round) = (0..log.cursor().round()).rfind(|&round| log.ends_in_roll(round)) else {
            return Vec::new();
        };
        let contributor = |share: RevealedLink| Contributor {
            name: names(log, Members::one(share.member)),
            share: format!("{:.8}", share.link.0),
            mine: Some(share.member) == self.me,
        };
        log.links_of(round).into_iter().map(contributor).collect()
    }
}

/// What the protocol does not protect at this table.
pub fn trust(log: &Log) -> Vec<Phrase> {
    let genesis = log.genesis();
    let shared = genesis.members().iter().map(|member| genesis.names_on(Members::one(member)));
    let share = |names: Vec<String>| phrase!("trust-shared", names);
    let mut lines: Vec<_> = shared.filter(|names| names.len() > 1).map(share).collect();
    if genesis.dealers(genesis.first_attendance()).len() == 1 {
        lines.push(phrase!("trust-alone"));
    }
    lines
}
