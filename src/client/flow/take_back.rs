//! How long a screen's player has for taking a choice back.

use std::time::Duration;

use super::TableFlow;
use crate::client::{Refusal, Tempo, beat};
use crate::game::Choice;
use crate::view::Intent;

impl TableFlow {
    /// The milliseconds for which an answer to the open prompt stays tentative, at the normal pace.
    /// That is as long as this screen takes to act it out. Another computer begins to do so only
    /// once it is signed, so where there is one it is the walk alone.
    pub fn moment_millis(&self, choice: Choice) -> u32 {
        let offers = self.prompt().map_or(&[][..], |prompt| &prompt.offers);
        let offer = offers.iter().find(|offer| offer.choice == choice);
        let landing = offer.and_then(|offer| offer.landing.as_ref());
        let seats = self.view.game().map_or(&[][..], |game| &game.seats);
        if seats.iter().any(|seat| seat.local.is_none() && !seat.is_computer()) {
            beat::walk_millis(landing)
        } else {
            beat::choice_millis(landing)
        }
    }

    /// A person's answer to the open prompt, to [`Self::send`]. They have `least` for taking it back.
    pub fn tentative_answer(
        &self,
        choice: Choice,
        tempo: Tempo,
        least: Duration,
    ) -> Result<Intent, Refusal> {
        let millis = tempo.time(self.moment_millis(choice)).max(least).as_millis() as u32;
        Ok(Intent::Try { prompt: self.asked()?.id, choice, millis })
    }

    /// What takes this screen's latest choice back, to [`Self::send`].
    pub fn take_back(&self) -> Result<Intent, Refusal> {
        let game = self.game()?;
        let own = game.tentative.filter(|made| self.viewer.plays(game.seats[made.seat].local));
        own.map(|made| Intent::TakeBack { prompt: made.prompt }).ok_or(Refusal::TooLate)
    }
}
