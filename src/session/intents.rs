//! What a session does when its player asks for something. A refusal is an event, and changes nothing.

use super::gathering::{Gathering, Side, party_number};
use super::{Session, phase::Phase, playing::Playing};
use crate::failure::{ErrorCode, Failure};
use crate::limits::MAX_SEATS;
use crate::phrase::Phrase;
use crate::table::Return;
use crate::text::Name;
use crate::view::{Event, Intent};

fn not_now(message: Phrase) -> Failure {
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
                    return Err(not_now(phrase!("intent-hints-off")));
                }
                game.presenter.add_hint();
            }
            Intent::Consent { consent } => self.first_lobby()?.set_consent(consent),
            Intent::Players { names } => {
                if !self.lobby()?.set_names(names) {
                    let message = phrase!("intent-no-seat");
                    return Err(Failure::new(ErrorCode::TableFull, message));
                }
            }
            Intent::TurnAway { party } => {
                let Side::Host(host) = &mut self.lobby()?.side else {
                    return Err(not_now(phrase!("intent-opener-only")));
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
                    return Err(not_now(phrase!("intent-nobody-late")));
                }
            }
            Intent::Rematch => match &mut self.phase {
                Phase::Over(game, rematch) if rematch.is_possible(game, &self.context) => {
                    rematch.ask()
                }
                _ => {
                    return Err(not_now(phrase!("intent-no-rematch")));
                }
            },
            Intent::Leave | Intent::Resign { .. } => self.leave(),
            Intent::Pause => self.close(false),
            Intent::Goodbye | Intent::Hide => self.close(true),
            Intent::Away { players } => {
                self.context.resting.extend(players.unwrap_or_else(|| (0..MAX_SEATS).collect()))
            }
            Intent::Back { players } => {
                self.context
                    .resting
                    .retain(|place| players.as_ref().is_some_and(|it| !it.contains(place)));
                if let Some(game) = self.phase.game_mut() {
                    game.table.take_seat();
                }
            }
            Intent::Nudge => {
                let game = self.phase.game_mut().filter(|it| it.can_nudge(&self.context));
                let game = game.ok_or_else(|| not_now(phrase!("intent-too-soon")))?;
                game.stand_in.nudge(&game.table);
            }
            Intent::LetIn => self.running()?.table.welcome(),
            Intent::Sit { names } => self.sit(names)?,
            Intent::Change(game) => self.lobby()?.set_game(game)?,
            Intent::Colour { player, colour } => {
                if !self
                    .phase
                    .gathering_mut()
                    .is_some_and(|it| it.set_colour(player, colour, &self.context))
                {
                    return Err(not_now(phrase!("intent-colour")));
                }
            }
        }
        Ok(())
    }

    /// The table need not wait for a node whose players are all away, or that is not back yet.
    fn close(&mut self, says_goodbye: bool) {
        if let Some(game) = self.phase.game_mut() {
            let players = game.genesis().terms().names_of(game.table.member()).len();
            let is_away = players > 0 && (0..players).all(|it| self.context.resting.contains(&it));
            if says_goodbye || is_away || game.table.returning() == Some(Return::Sitting) {
                game.table.say_goodbye();
            }
        }
        self.context.closing = Some(Ok(()));
    }

    /// Answers one who asked for a seat a moment too early, once there is an answer.
    pub(super) fn sit_if_asked(&mut self) {
        if let Phase::Watching(watching) = &mut self.phase
            && let Some(names) = watching.early_sitters.take()
        {
            self.act_on(Intent::Sit { names });
        }
    }

    /// A spectator takes a free seat.
    fn sit(&mut self, mut names: Vec<Name>) -> Result<(), Failure> {
        let Phase::Watching(watching) = &mut self.phase else {
            return Err(not_now(phrase!("intent-seated")));
        };
        if names.is_empty() {
            names.push(self.context.options.name.clone());
        }
        if watching.awaits_lobby(&self.context) {
            watching.early_sitters = Some(names);
            return Ok(());
        }
        let roster = watching
            .open_lobby(&self.context)
            .ok_or_else(|| not_now(phrase!("intent-between-games")))?;
        let (opener, seats) = (
            roster.parties[0].key,
            if watching.game.is_some() { MAX_SEATS } else { roster.offer.seats.into() },
        );
        if roster.taken() + names.len() > seats {
            return Err(Failure::new(ErrorCode::TableFull, phrase!("intent-no-seat-for-watcher")));
        }
        if let Some(game) = watching.game.take() {
            game.release(&mut self.context);
        }
        let mut gathering = Gathering::join(opener, names, &mut self.context);
        gathering.connected(opener);
        self.phase = Phase::Gathering(gathering);
        Ok(())
    }

    /// The first lobby, or the one between two games.
    fn lobby(&mut self) -> Result<&mut Gathering, Failure> {
        let is_open = self.phase.roster().is_some() || self.context.options.protocol > 1;
        self.phase
            .gathering_mut()
            .filter(|_| is_open)
            .ok_or_else(|| not_now(phrase!("intent-lobby-only")))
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
            Phase::Watching(_) => phrase!("intent-players-only"),
            _ => phrase!("intent-not-started"),
        };
        self.phase.game_mut().ok_or_else(|| not_now(why_not))
    }

    fn first_lobby(&mut self) -> Result<&mut Gathering, Failure> {
        match &mut self.phase {
            Phase::Gathering(gathering) => Ok(gathering),
            _ => Err(not_now(phrase!("intent-lobby-only"))),
        }
    }
}
