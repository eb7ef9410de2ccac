//! One instant of a beat. A terminal moves things a cell at a time, so each beat is a few frames.

use std::{collections::VecDeque, time::Duration};

use crate::client::{Banner, BeatKind, Playback, RunningBeat, Shown, StoryLine, Throw};
use crate::game::Seat;
use crate::game::ludo::YARD;
use crate::view::{Picture, TokenRef};

/// The faces that tumbling dice show. They are for the eye alone.
const TUMBLE: [[u8; 2]; 7] = [[3, 5], [5, 2], [2, 6], [4, 3], [1, 4], [6, 2], [2, 5]];

pub struct AnimationFrame<'a> {
    pub picture: Picture,
    pub turn: Option<Seat>,
    pub dice: Option<Throw>,
    /// The token that walks, which is drawn over any that it passes.
    pub mover: Option<TokenRef>,
    /// Whether that token is capturing at this instant.
    pub striking: bool,
    pub banner: Option<&'a Banner>,
    pub confetti: Option<u16>,
    story: &'a VecDeque<StoryLine>,
    tumbling: bool,
}

fn frames(act: &BeatKind) -> u32 {
    match act {
        BeatKind::Throw { .. } => TUMBLE.len() as u32,
        BeatKind::Walk { path, .. } => path.len().max(1) as u32,
        BeatKind::Strike { .. } => 5,
        BeatKind::SendBack { .. } | BeatKind::Cheer { .. } => 24,
        BeatKind::Begin { .. } | BeatKind::Arrive { .. } | BeatKind::Tell { .. } => 1,
    }
}

/// The beat that is being acted out, its frame at this instant, and when that frame ends.
fn locate(playback: &Playback, now: Duration) -> Option<(&BeatKind, u32, Duration)> {
    let &RunningBeat { kind: ref act, began, ends } = playback.current()?;
    let end_of = |frame: u32| began + (ends - began) * (frame + 1) / frames(act);
    let frame = (0..frames(act)).find(|&frame| now < end_of(frame)).unwrap_or(frames(act) - 1);
    Some((act, frame, end_of(frame)))
}

/// When the screen next changes. A last line of the story changes nothing by ending.
pub fn next_frame(playback: &Playback, now: Duration) -> Option<Duration> {
    let (act, _, until) = locate(playback, now)?;
    (!playback.is_done() || frames(act) > 1).then_some(until)
}

impl<'a> AnimationFrame<'a> {
    pub fn new(playback: &'a Playback, now: Duration) -> Self {
        let Shown { picture, turn, dice, banner, story } = &playback.shown;
        let mut frame = Self {
            picture: picture.clone(),
            turn: *turn,
            dice: dice.clone(),
            mover: None,
            striking: false,
            banner: banner.as_ref(),
            confetti: None,
            story,
            tumbling: false,
        };
        if let Some((act, number, _)) = locate(playback, now) {
            frame.pose(act, number as usize);
        }
        frame
    }

    fn pose(&mut self, act: &BeatKind, number: usize) {
        match act {
            BeatKind::Throw { seat, faces } => {
                self.dice =
                    Some(Throw { seat: *seat, faces: TUMBLE[number][..faces.len()].to_vec() });
                self.tumbling = true;
            }
            BeatKind::Walk { mover, from, path } => {
                self.picture.board.put(*mover, *path.get(number).unwrap_or(from));
                self.mover = Some(*mover);
            }
            BeatKind::Strike { mover } => {
                self.mover = Some(*mover);
                self.striking = number.is_multiple_of(2);
            }
            BeatKind::SendBack { victims } => {
                let all = frames(act) as usize;
                for &(victim, from) in victims {
                    let back = |way| (usize::from(way) * (all - 1 - number) / all) as i8;
                    let way = self.picture.board.shape().and_then(|shape| shape.ring_offset(from));
                    self.picture.board.put(victim, way.map_or(YARD, back));
                    self.mover = Some(victim);
                }
            }
            BeatKind::Cheer { .. } => self.confetti = Some(number as u16),
            BeatKind::Begin { .. } | BeatKind::Arrive { .. } | BeatKind::Tell { .. } => {}
        }
    }

    /// The latest line of the story, unless the dice are in the air.
    pub fn headline(&self) -> Option<&StoryLine> {
        if self.tumbling { None } else { self.story.back() }
    }

    pub fn earlier(&self) -> impl DoubleEndedIterator<Item = &StoryLine> {
        self.story.iter().take(self.story.len() - usize::from(self.headline().is_some()))
    }
}
