//! Plays beats in time. The node has long since moved on, and never waits for it.

use std::{collections::VecDeque, time::Duration};

use super::{Banner, Beat, BeatKind, StoryLine};
use crate::base::limits::STORY_LINES;
use crate::game::Seat;
use crate::game::ludo::YARD;
use crate::view::Picture;

/// Beats in the queue at which the pace doubles: two rounds of a full table.
pub const HURRY_BEATS: usize = 32;
/// Beats in the queue beyond which they take no time, so that a slow screen never falls far behind.
pub const CATCH_UP_BEATS: usize = 120;
/// How long a forced move is shown before it plays itself, at the normal pace.
pub const FORCED_MILLIS: u32 = 700;

/// How long things take, in hundredths of their time at the normal pace.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tempo(pub u32);

impl Tempo {
    pub const INSTANT: Self = Self(0);

    pub fn time(self, millis: u32) -> Duration {
        Duration::from_millis(u64::from(millis * self.0 / 100))
    }
}

/// Dice that a seat has thrown.
#[derive(Debug, Clone)]
pub struct Throw {
    pub seat: Seat,
    pub faces: Vec<u8>,
}

/// The game as far as it has been acted out.
#[derive(Debug, Clone)]
pub struct Shown {
    pub picture: Picture,
    /// Whose turn is being acted out, which the picture may already have passed on.
    pub turn: Option<Seat>,
    /// The latest throw.
    pub dice: Option<Throw>,
    /// It stays until the next beat, so the last one of a game stays for good.
    pub banner: Option<Banner>,
    pub story: VecDeque<StoryLine>,
}

impl Shown {
    fn new(picture: Picture) -> Self {
        Self { turn: picture.turn, picture, dice: None, banner: None, story: VecDeque::new() }
    }

    fn apply(&mut self, act: &BeatKind) {
        self.banner = None;
        match act {
            BeatKind::Begin { picture } => *self = Self::new(picture.clone()),
            BeatKind::Throw { seat, faces } => {
                self.turn = Some(*seat);
                self.dice = Some(Throw { seat: *seat, faces: faces.clone() });
            }
            BeatKind::Walk { mover, from, path } => {
                self.picture.board.put(*mover, *path.last().unwrap_or(from));
            }
            BeatKind::SendBack { victims } => {
                for &(victim, _) in victims {
                    self.picture.board.put(victim, YARD);
                }
            }
            BeatKind::Strike { .. } | BeatKind::Arrive { .. } => {}
            BeatKind::Tell { told, picture, repeated, .. } => {
                self.turn = told.seat.or(picture.turn);
                self.picture = picture.clone();
                if !repeated {
                    self.story.push_back(told.clone());
                    self.story.drain(..self.story.len().saturating_sub(STORY_LINES));
                }
            }
            BeatKind::Cheer { banner } => self.banner = Some(banner.clone()),
        }
    }
}

/// The beat that is being acted out.
pub struct RunningBeat {
    pub kind: BeatKind,
    pub began: Duration,
    pub ends: Duration,
}

pub struct Playback {
    pub shown: Shown,
    queue: VecDeque<Beat>,
    latest: Option<RunningBeat>,
    /// When the last beat in the queue must have begun, if the player is short of time.
    due: Option<Duration>,
}

impl Playback {
    pub fn new(picture: Picture) -> Self {
        Self { shown: Shown::new(picture), queue: VecDeque::new(), latest: None, due: None }
    }

    pub fn queue(&mut self, beat: Beat) {
        if matches!(beat.act, BeatKind::Begin { .. }) {
            self.queue.clear();
            self.latest = None;
        }
        self.queue.push_back(beat);
    }

    /// Ends the running beat, and hurries those in the queue so that all is shown `within` this time.
    pub fn catch_up(&mut self, within: Duration, now: Duration) {
        if !self.is_done() {
            self.latest = None;
            self.due = Some(now + within);
        }
    }

    /// The most that a beat which has just left the queue may take: its share of the time until `due`.
    fn allowance(&self, millis: u32, now: Duration) -> Duration {
        let Some(due) = self.due else { return Duration::MAX };
        let later: u32 = self.queue.iter().rev().skip(1).map(|beat| beat.millis).sum();
        due.saturating_sub(now) * millis / (millis + later).max(1)
    }

    /// Whether all has been shown. The last beat holds up the next, but never a prompt.
    pub fn is_done(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn current(&self) -> Option<&RunningBeat> {
        self.latest.as_ref()
    }

    /// Plays the beats that are due.
    pub fn advance(&mut self, now: Duration, tempo: Tempo) {
        self.latest.take_if(|latest| latest.ends <= now);
        while self.latest.is_none()
            && let Some(Beat { act, millis }) = self.queue.pop_front()
        {
            self.shown.apply(&act);
            let time = match self.queue.len() {
                ..=HURRY_BEATS => tempo.time(millis),
                behind if behind <= CATCH_UP_BEATS => tempo.time(millis / 2),
                _ => Duration::ZERO,
            };
            self.due.take_if(|_| self.queue.is_empty());
            let time = time.min(self.allowance(millis, now));
            if !time.is_zero() {
                self.latest = Some(RunningBeat { kind: act, began: now, ends: now + time });
            }
        }
    }

    /// Goes to the end of what is queued. What comes next starts at once.
    pub fn skip(&mut self) {
        self.latest = None;
        self.advance(Duration::ZERO, Tempo::INSTANT);
    }
}
