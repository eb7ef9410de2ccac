//! A move or a hold that its player may still take back. Until it is signed, it is in no record and
//! no message, and no roll can follow it.

use std::time::Duration;

use crate::base::limits::LONGEST_TAKE_BACK;
use crate::game::{Choice, Moment};
use crate::protocol::log::{Cursor, Log, Step};
use crate::view::Tentative;

pub struct TentativeChoice {
    /// The prompt that it answers.
    pub prompt: u64,
    pub choice: Choice,
    /// The log as it is.
    pub before: Cursor,
    /// The log as it will be once the choice is signed.
    pub after: Cursor,
    pub moment: Moment,
    /// When the player's moment for taking it back ends.
    pub until: Duration,
}

impl TentativeChoice {
    /// There is none for a choice that nobody could want back, such as a winning move, or that nobody
    /// may have back, which is a roll.
    pub fn new(
        log: &Log,
        prompt: u64,
        choice: Choice,
        time: Duration,
        now: Duration,
    ) -> Option<Self> {
        let before = *log.cursor();
        let (after, happening) = before.after(log.genesis(), &Step::Act(choice)).ok()?;
        let moment = Moment::new(happening?, before.state, after.state);
        let earns_a_place = after.state.places().len() > before.state.places().len();
        let until = now + time.min(LONGEST_TAKE_BACK);
        (!earns_a_place).then_some(Self { prompt, choice, before, after, moment, until })
    }

    pub fn view(&self, now: Duration) -> Tentative {
        Tentative {
            prompt: self.prompt,
            seat: self.before.state.turn(),
            awaits_next: now >= self.until,
        }
    }
}
