//! Acts out events one beat at a time. The node has long since moved on, and never waits for it.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::game::Seat;
use crate::game::ludo::Progress;
use crate::limits::STORY_LINES;
use crate::store::Pace;
use crate::ui::tui::draw::{self, Livery};
use crate::view::{Board, Event, EventKind, Picture, SeatView, TokenRef};

/// The faces that tumbling dice show. They are for the eye alone.
const TUMBLE: [[u8; 2]; 5] = [[3, 5], [5, 2], [2, 6], [4, 3], [1, 4]];
const CONFETTI_FRAMES: u16 = 24;

/// How long something that takes `millis` at the normal pace takes at this one.
pub fn at_pace(pace: Pace, millis: u64) -> Duration {
    Duration::from_millis(match pace {
        Pace::Slow => millis * 9 / 5,
        Pace::Normal => millis,
        Pace::Fast => millis * 2 / 5,
        Pace::Instant => 0,
    })
}

/// A line of the game's story.
#[derive(Debug, Clone)]
pub struct Told {
    pub seat: Option<Seat>,
    pub text: String,
}

impl Told {
    pub fn lines(&self, seats: &[SeatView], style: Style, width: u16) -> Vec<Line<'static>> {
        let livery = self.seat.and_then(|seat| seats.get(seat)).map(|it| Livery::of(it.colour));
        let lead = Span::styled("▎", livery.map_or(style, |it| Style::new().fg(it.strong)));
        let line = |words| Line::from(vec![lead.clone(), Span::styled(words, style)]);
        draw::wrap(&self.text, width.saturating_sub(1)).into_iter().map(line).collect()
    }
}

/// The game as far as it has been acted out.
#[derive(Debug, Clone)]
pub struct Shown {
    pub picture: Picture,
    /// Whose turn is being acted out, which the picture may already have passed on.
    pub turn: Option<Seat>,
    /// Who threw last, and the faces.
    pub dice: Option<(Seat, Vec<u8>)>,
    pub tumbling: bool,
    /// The token that walks, which is drawn over any that it passes.
    pub mover: Option<TokenRef>,
    /// Whether that token is capturing at this instant.
    pub striking: bool,
    pub confetti: Option<u16>,
    pub story: VecDeque<Told>,
}

impl Shown {
    /// The latest line of the story, unless the dice are in the air.
    pub fn headline(&self) -> Option<&Told> {
        self.story.back().filter(|_| !self.tumbling)
    }

    pub fn earlier(&self) -> impl DoubleEndedIterator<Item = &Told> {
        self.story.iter().take(self.story.len() - usize::from(self.headline().is_some()))
    }

    fn apply(&mut self, beat: Beat) {
        (self.tumbling, self.striking, self.confetti) = (false, false, None);
        match beat {
            Beat::Tumble(seat, faces) => {
                (self.turn, self.dice, self.tumbling) = (Some(seat), Some((seat, faces)), true);
            }
            Beat::Place(token, progress) => {
                if let Board::Ludo { tokens, .. } = &mut self.picture.board
                    && let Some(row) = tokens.get_mut(token.seat)
                    && let Some(place) = row.get_mut(usize::from(token.token))
                {
                    (*place, self.mover) = (progress, Some(token));
                }
            }
            Beat::Strike(lit) => self.striking = lit,
            Beat::Confetti(frame) => self.confetti = Some(frame).filter(|&it| it < CONFETTI_FRAMES),
            Beat::Tell(event) => self.tell(*event),
        }
    }

    fn tell(&mut self, event: Event) {
        let seat = match event.kind {
            EventKind::Roll { seat, dice, .. } => {
                self.dice = Some((seat, dice.to_vec()));
                Some(seat)
            }
            EventKind::Move { seat, .. } | EventKind::Hold { seat } => Some(seat),
            _ => None,
        };
        self.mover = None;
        if let Some(picture) = event.picture {
            self.turn = seat.or(picture.turn);
            self.picture = picture;
        }
        if event.repeated {
            return;
        }
        if self.story.len() == STORY_LINES {
            self.story.pop_front();
        }
        self.story.push_back(Told { seat, text: event.text });
    }
}

enum Beat {
    Tumble(Seat, Vec<u8>),
    Place(TokenRef, Progress),
    Strike(bool),
    Confetti(u16),
    Tell(Box<Event>),
}

/// An event's beats, each with the milliseconds that it lasts at the normal pace.
fn choreograph(event: Event, picture: &Picture) -> Vec<(Beat, u64)> {
    let mut beats = Vec::new();
    let rest = match &event.kind {
        _ if event.past => 0,
        EventKind::Roll { seat, dice, .. } => {
            let tumble = |faces: [u8; 2]| (Beat::Tumble(*seat, faces[..dice.len()].to_vec()), 60);
            beats.extend(TUMBLE.map(tumble));
            if matches!(picture.board, Board::Hog { .. }) { 1100 } else { 650 }
        }
        EventKind::Move { owner, token, path, captured, .. } => {
            let mover = TokenRef { seat: *owner, token: *token };
            beats.extend(path.iter().map(|&step| (Beat::Place(mover, step), 110)));
            if !captured.is_empty() {
                beats.extend([true, false, true, false, true].map(|lit| (Beat::Strike(lit), 120)));
            }
            for &victim in captured {
                let way_back = (0..progress(picture, victim)).rev().step_by(2);
                beats.extend(way_back.map(|step| (Beat::Place(victim, step), 25)));
            }
            if captured.is_empty() { 450 } else { 1200 }
        }
        EventKind::End { winner: Some(_), .. } => {
            let confetti = (0..=CONFETTI_FRAMES).map(|frame| (Beat::Confetti(frame), 60));
            return [(Beat::Tell(Box::new(event)), 0)].into_iter().chain(confetti).collect();
        }
        EventKind::Hold { .. } => 900,
        _ => 1600,
    };
    beats.push((Beat::Tell(Box::new(event)), rest));
    beats
}

fn progress(picture: &Picture, token: TokenRef) -> Progress {
    let Board::Ludo { tokens, .. } = &picture.board else { return 0 };
    tokens.get(token.seat).and_then(|row| row.get(usize::from(token.token))).copied().unwrap_or(0)
}

pub struct Playback {
    pub shown: Shown,
    events: VecDeque<Event>,
    beats: VecDeque<(Beat, u64)>,
    /// The next beat waits until then. The last one has nothing to wait for, so a prompt doesn't.
    rest_until: Option<Instant>,
}

impl Playback {
    pub fn new(picture: Picture) -> Self {
        let shown = Shown {
            turn: picture.turn,
            picture,
            dice: None,
            tumbling: false,
            mover: None,
            striking: false,
            confetti: None,
            story: VecDeque::new(),
        };
        Self { shown, events: VecDeque::new(), beats: VecDeque::new(), rest_until: None }
    }

    pub fn queue(&mut self, event: Event) {
        self.events.push_back(event);
    }

    pub fn is_done(&self) -> bool {
        self.events.is_empty() && self.beats.is_empty()
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.rest_until.filter(|_| !self.is_done())
    }

    /// When the latest beat has had its time.
    pub fn rests_until(&self) -> Option<Instant> {
        self.rest_until
    }

    /// Plays the beats that are due.
    pub fn advance(&mut self, now: Instant, pace: Pace) {
        while self.rest_until.is_none_or(|until| until <= now) {
            if let Some((beat, millis)) = self.beats.pop_front() {
                self.shown.apply(beat);
                self.rest_until = Some(now + at_pace(pace, millis));
            } else if let Some(event) = self.events.pop_front() {
                self.beats = choreograph(event, &self.shown.picture).into();
            } else {
                break;
            }
        }
    }

    /// Goes to the end of what is queued. What comes next starts at once.
    pub fn skip(&mut self, now: Instant) {
        self.rest_until = None;
        self.advance(now, Pace::Instant);
    }
}
