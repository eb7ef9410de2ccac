//! What a session does when its player asks for something. A refusal is an event, and changes nothing.

use super::gathering::{Gathering, Side, party_number};
use super::{Session, context::Context, phase::Phase, playing::Playing};
use crate::base::failure::{ErrorCode, Failure};
use crate::base::limits::MAX_SEATS;
use crate::base::phrase::Phrase;
use crate::base::text::Name;
use crate::protocol::log::Parting;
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
            Intent::Chat { text, speaker } => {
                let speakers = self.phase.speakers();
                self.conversation.say(&text, speaker, &speakers, &mut self.context)?;
            }
            Intent::GoOn => self.go_on()?,
            Intent::Rematch => match &mut self.phase {
                Phase::Over(game, rematch) if rematch.is_possible(game, &self.context) => {
                    rematch.ask()
                }
                _ => {
                    return Err(not_now(phrase!("intent-no-rematch")));
                }
            },
            Intent::Resign { players } => {
                let table = &mut self.running()?.table;
                let own = table.own_players().into_iter().enumerate();
                let is_meant =
                    |place| players.as_ref().is_none_or(|places| places.contains(&place));
                table.resign(own.filter(|(place, _)| is_meant(*place)).map(|(_, id)| id).collect());
            }
            Intent::Leave => self.close(|_, _| Parting::ForGood),
            Intent::Pause => self.close(|game, context| game.parting(false, context)),
            Intent::Goodbye => self.close(|game, context| game.parting(true, context)),
            Intent::Hide => {
                // With one other left, a glance at another app could cost the whole game.
                let plays_on = |game: &Playing| {
                    game.genesis().terms().has_stand_ins() && game.table.present().len() > 1
                };
                let game = self.phase.game_mut();
                if let Some(game) = game.filter(|game| !game.is_finished() && plays_on(game)) {
                    game.table.note_hidden();
                    self.close(|_, _| Parting::PlayOn);
                }
            }
            Intent::Away { players } => {
                self.context.resting.extend(players.unwrap_or_else(|| (0..MAX_SEATS).collect()))
            }
            Intent::Back { players } => {
                self.context
                    .resting
                    .retain(|place| players.as_ref().is_some_and(|it| !it.contains(place)));
                // A phone that wakes ends its own rest, and that is not the player's word.
                if players.is_none() {
                    self.take_seat();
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

    fn go_on(&mut self) -> Result<(), Failure> {
        self.running()?;
        let Some(game) = self.phase.game_mut() else { return Ok(()) };
        if game.table.awaited().is_short {
            self.side_games.propose(game, &mut self.context);
        } else if !game.table.go_on() {
            return Err(not_now(phrase!("intent-nobody-late")));
        }
        Ok(())
    }

    /// Says yes to the offer of a seat, if there is one.
    fn take_seat(&mut self) {
        let Some(game) = self.side_games.take_seat() else {
            self.phase.game_mut().into_iter().for_each(|game| game.table.take_seat());
            return;
        };
        self.side_games.give_up(&mut self.context);
        if let Some(lobby) = self.phase.gathering_mut() {
            lobby.abandon(&mut self.context);
        }
        if let Phase::Playing(side_game, _) | Phase::Over(side_game, _) =
            std::mem::replace(&mut self.phase, Phase::playing(game))
        {
            side_game.quit(&mut self.context);
        }
    }

    fn close(&mut self, parting: impl Fn(&Playing, &Context) -> Parting) {
        if let Some(game) = self.phase.game_mut() {
            game.part(parting(game, &self.context));
        }
        self.side_games.close(&mut self.context);
        self.context.closing = Some(Ok(()));
    }

    /// Answers one who asked for a seat too early, once there is an answer.
    pub(super) fn sit_if_asked(&mut self) {
        let Phase::Watching(watching) = &mut self.phase else { return };
        let is_open = watching.open_lobby(&self.context).is_some();
        if let Some(names) =
            watching.early_sitters.take().or(watching.reserved.take_if(|_| is_open))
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
            if watching.game.is_some() || !self.earlier.is_empty() {
                MAX_SEATS
            } else {
                roster.offer.seats.into()
            },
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
        self.phase.gathering_mut().ok_or_else(|| not_now(phrase!("intent-lobby-only")))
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
