//! Turns the steps of a game into events and views.

use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;

use super::hint::share;
use super::review::{self, Highlights, WeighedChoice};
use super::{
    Colour, DiceReport, Event, EventKind, GameOutcome, GameView, Picture, Prompt, Review,
    RulesView, SeatView, StartSeat, TokenRef, story,
};
use crate::base::phrase::Phrase;
use crate::base::progress::Stage;
use crate::bot::{self, Level};
use crate::game::{Happening, Moment, Rules, Seat, State, ludo};

/// One game, as far as it has been told.
#[derive(Debug, Clone)]
pub struct Scene {
    id: String,
    record: PathBuf,
    rules: Arc<RulesView>,
    seats: Vec<SeatView>,
    names: Vec<String>,
    state: State,
    dice: Arc<DiceReport>,
    highlights: Highlights,
    /// The seats whose players were last said to be away.
    away: Vec<Seat>,
    /// Whether the result counts, once there is one.
    counts: bool,
}

/// Who sits in one seat.
pub struct ScenePlayer {
    /// No other seat has it.
    pub name: String,
    pub bot: Option<Level>,
    /// Its place in this node's list, if it plays here.
    pub local: Option<usize>,
}

impl Scene {
    /// `players` are in the order of play.
    pub fn new(id: String, record: PathBuf, rules: Rules, players: Vec<ScenePlayer>) -> Self {
        let state = State::new(rules, players.len());
        let names = players.iter().map(|player| player.name.clone()).collect();
        let seat = |(seat, ScenePlayer { name, bot, local })| SeatView {
            name,
            colour: Colour::of(&state, seat),
            bot,
            local,
            present: true,
            away: false,
            wins: 0,
            is_program: false,
        };
        let seats = players.into_iter().enumerate().map(seat).collect();
        let dice = DiceReport::new(&state);
        Self {
            id,
            record,
            rules: Arc::new(RulesView::new(rules)),
            seats,
            names,
            state,
            dice: Arc::new(dice),
            highlights: Highlights::default(),
            away: Vec::new(),
            counts: true,
        }
    }

    pub fn with_counts(self, counts: bool) -> Self {
        Self { counts, ..self }
    }

    /// Gives the seats the colours that were chosen or drawn, in place of those of their arms.
    pub fn with_colours(mut self, colours: &[u8]) -> Self {
        for (seat, &colour) in self.seats.iter_mut().zip(colours) {
            seat.colour = Colour::ALL[usize::from(colour)];
        }
        self
    }

    /// By seat.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    fn event(&self, kind: EventKind, text: Phrase) -> Event {
        Event { picture: Some(Picture::new(&self.state)), ..Event::new(kind, text) }
    }

    pub fn start(&self) -> Event {
        let seat = |player: &SeatView| StartSeat {
            name: player.name.clone(),
            mine: player.local.is_some(),
        };
        let kind = EventKind::Start {
            id: self.id.clone(),
            game: self.rules.game,
            rules: self.rules.options.clone(),
            seats: self.seats.iter().map(seat).collect(),
            record: self.record.clone(),
        };
        self.event(kind, story::opening(&self.state, &self.names))
    }

    pub fn tell(&mut self, moment: &Moment) -> Event {
        Arc::make_mut(&mut self.dice).count(moment);
        self.highlights.watch(moment);
        self.show(moment)
    }

    /// Undoes a step that was only shown.
    pub fn take_back(&mut self, moment: &Moment) -> Event {
        self.state = moment.before;
        let seat = self.state.turn();
        let text = phrase!("story-taken-back", name = self.names[seat]);
        self.event(EventKind::TakenBack { seat }, text)
    }

    /// Tells a step, and counts it towards nothing, since it may yet be taken back.
    pub fn show(&mut self, moment: &Moment) -> Event {
        self.state = moment.after;
        let seat = moment.before.turn();
        let stand_in = moment.stand_in;
        let kind = match &moment.happening {
            &Happening::Rolled { number, dice, .. } => {
                EventKind::Roll { number, seat, dice, stand_in }
            }
            Happening::Moved(made) => {
                let ludo::Move { owner, token, from, to, .. } = *made;
                let path = made.path().collect();
                let captured = TokenRef::captured_by(made);
                EventKind::Move { seat, owner, token, from, to, path, captured, stand_in }
            }
            Happening::Held { .. } => EventKind::Hold { seat, stand_in },
            Happening::Away { seats, .. } => EventKind::Away { seats: seats.clone() },
            Happening::Back { seats } => EventKind::Back { seats: seats.clone() },
            Happening::Dropped { seats, cause } => {
                let state = self.state.position();
                EventKind::Dropped { seats: seats.clone(), cause: *cause, state }
            }
        };
        match &kind {
            EventKind::Away { seats } => self.away.extend(seats),
            EventKind::Back { seats } => self.away.retain(|seat| !seats.contains(seat)),
            _ => {}
        }
        let is_goodbye =
            matches!(moment.happening, Happening::Away { said_goodbye: true, redrawn: false, .. });
        let text = match is_goodbye.then(|| self.awaited()).flatten() {
            Some(people) => story::all_away(&people, &self.names),
            None => story::moment(moment, &self.names),
        };
        self.event(kind, text)
    }

    /// The people in play, if the game stops because all of them are away. Once someone has won, it
    /// is played out.
    fn awaited(&self) -> Option<Vec<Seat>> {
        let is_person =
            |&seat: &Seat| self.seats[seat].bot.is_none() && self.state.is_playing(seat);
        let people: Vec<_> = (0..self.seats.len()).filter(is_person).collect();
        let is_deserted = !people.is_empty() && people.iter().all(|seat| self.away.contains(seat));
        (is_deserted && self.state.places().is_empty()).then_some(people)
    }

    pub fn end(&self, head: String) -> Event {
        let winner = self.state.winner();
        let winners = self.state.winners();
        let state = self.state.position();
        let kind = EventKind::End { winner, winners, counts: self.counts, state, head };
        self.event(kind, story::ending(&self.state, &self.names))
    }

    pub fn prompt(&self, id: u64) -> Prompt {
        Prompt::new(id, &self.state, &self.names)
    }

    pub fn outcome(&self) -> GameOutcome {
        GameOutcome {
            winner: self.state.winner(),
            winners: self.state.winners(),
            counts: self.counts,
            text: story::ending(&self.state, &self.names),
            finale: self.highlights.clone().finale(&self.state, &self.names),
            can_rematch: false,
            rematch: Vec::new(),
            rematch_asked: false,
            next: None,
            next_changes: Vec::new(),
        }
    }

    /// The view of the game alone. The node adds what it knows of the table.
    pub fn view(&self) -> GameView {
        GameView {
            id: self.id.clone(),
            record: self.record.clone(),
            rules: self.rules.clone(),
            seats: self.seats.clone(),
            picture: Picture::new(&self.state),
            prompt: None,
            tentative: None,
            waiting: None,
            outcome: None,
            hints: false,
            spectating: false,
            dropped: false,
            side_game: false,
            closing_concedes: false,
            check: None,
            dice: self.dice.clone(),
            trust: Vec::new(),
            timer: None,
            stand_ins: false,
            deserted: false,
            can_nudge: false,
            knocking: false,
        }
    }
}

/// A checked record, ready to step through.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Replay {
    pub rules: RulesView,
    pub seats: Vec<SeatView>,
    /// From `start` on, each with its picture. The last is `end` if the game is finished.
    pub events: Vec<Event>,
    pub side_game: bool,
    #[serde(skip)]
    start: State,
    #[serde(skip)]
    moments: Vec<Moment>,
}

impl Replay {
    /// `head` is the log's hash, if the game is finished.
    pub fn new(mut scene: Scene, moments: Vec<Moment>, head: Option<String>) -> Self {
        let start = scene.state;
        let mut events = vec![scene.start()];
        events.extend(moments.iter().map(|moment| scene.tell(moment)));
        events.extend(head.map(|head| scene.end(head)));
        Self {
            rules: Arc::unwrap_or_clone(scene.rules),
            seats: scene.seats,
            events,
            side_game: false,
            start,
            moments,
        }
    }

    /// Weighs every roll and choice, which can take seconds.
    pub fn review(&self) -> Review {
        Review { side_game: self.side_game, ..Review::new(&self.moments, &self.names()) }
    }

    /// The mistakes of some seats, the costliest first.
    pub(super) fn slips(&self, is_wanted: &dyn Fn(Seat) -> bool) -> Vec<WeighedChoice> {
        let mut stage = Stage::new(review::WEIGHING, self.moments.len());
        let reach = &mut |done| stage.reach(done);
        review::slips(review::decisions(&self.moments, &self.names(), is_wanted, reach))
    }

    /// Each seat's chance of winning after the event of this number, from 0 to 1.
    pub fn chances(&self, event: usize) -> Vec<f64> {
        let latest = self.moments.iter().take(event).next_back();
        let state = latest.map_or(&self.start, |moment| &moment.after);
        bot::chances(state).map(share)[..self.seats.len()].to_vec()
    }

    fn names(&self) -> Vec<String> {
        self.seats.iter().map(|seat| seat.name.clone()).collect()
    }
}
