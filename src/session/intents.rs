//! What a session does when its player asks for something. A refusal is an event, and changes nothing.

use super::gathering::{Gathering, Side, party_number};
use super::{Session, phase::Phase, playing::Playing};
use crate::failure::{ErrorCode, Failure};
use crate::view::{Event, Intent};

fn not_now(message: &str) -> Failure {
    Failure::new(ErrorCode::NotNow, message)
}

impl Session {
    pub(super) fn act_on(&mut self, intent: Intent) {
        if self.context.closing.is_none()
            && let Err(Failure { code, message }) = self.try_intent(intent)
        {
            self.context.events.push(Event::error(code, message));
        }
    }

    fn try_intent(&mut self, intent: Intent) -> Result<(), Failure> {
        match intent {
            Intent::Choose { prompt, choice } => self.running()?.choose(prompt, choice)?,
            Intent::Hint => {
                let game = self.running()?;
                if !game.genesis().terms().hints {
                    return Err(not_now(
                        "hints are off at this table; the opener can allow them at the next",
                    ));
                }
                game.presenter.add_hint();
            }
            Intent::Consent { consent } => self.first_lobby()?.set_consent(consent),
            Intent::Players { names } => {
                if !self.first_lobby()?.set_names(names) {
                    let message = "the table has no free seat; wait for the next game";
                    return Err(Failure::new(ErrorCode::TableFull, message));
                }
            }
            Intent::TurnAway { party } => {
                let Side::Host(host) = &mut self.first_lobby()?.side else {
                    return Err(not_now("only the opener can turn someone away"));
                };
                if let Some(guest) = host.guests().into_iter().find(|&it| party_number(it) == party)
                {
                    host.turn_away(guest);
                }
            }
            Intent::Chat { text, player } => {
                let speakers = self.phase.speakers();
                self.conversation.say(&text, player.unwrap_or(0), &speakers, &mut self.context)?;
            }
            Intent::GoOn => {
                if !self.running()?.go_on() {
                    return Err(not_now("nobody has kept the table waiting; play on"));
                }
            }
            Intent::Rematch => match &mut self.phase {
                Phase::Over(game, rematch) if rematch.is_possible(game, &self.context) => {
                    rematch.ask()
                }
                _ => {
                    return Err(not_now(
                        "a rematch needs a finished game and its players; start a new game",
                    ));
                }
            },
            Intent::Leave => self.leave(),
            Intent::Pause => self.context.closing = Some(Ok(())),
        }
        Ok(())
    }

    fn leave(&mut self) {
        self.phase = match std::mem::replace(&mut self.phase, Phase::Closed) {
            Phase::Mending(mending) => Phase::playing(mending.give_up(&self.context)),
            phase => phase,
        };
        if let Ok(game) = self.running() {
            game.table.leave();
        }
        self.context.closing = Some(Ok(()));
    }

    fn running(&mut self) -> Result<&mut Playing, Failure> {
        if let Some(why) = self.stall() {
            return Err(Failure::new(ErrorCode::Storage, why));
        }
        let why_not = match self.phase {
            Phase::Watching(_) => "only a player can do that",
            _ => "the game has not started; wait for it",
        };
        self.phase.game_mut().ok_or_else(|| not_now(why_not))
    }

    fn first_lobby(&mut self) -> Result<&mut Gathering, Failure> {
        match &mut self.phase {
            Phase::Gathering(gathering) => Ok(gathering),
            _ => Err(not_now("only a player in the lobby can do that")),
        }
    }
}
