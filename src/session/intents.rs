//! What a session does when its player asks for something. A refusal is an event, and changes nothing.

use std::time::Duration;

use super::gathering::{Gathering, LobbySide};
use super::lobby_view::party_number;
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

fn game_of(phase: &mut Phase) -> Result<&mut Playing, Failure> {
    match phase {
        Phase::Playing(game, _) | Phase::Over(game, _) => Ok(game),
        Phase::Watching(_) => Err(not_now(phrase!("intent-players-only"))),
        _ => Err(not_now(phrase!("intent-not-started"))),
    }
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
        if intent.confirms()
            && let Some(game) = self.phase.game_mut()
        {
            game.confirm();
        }
        let now = self.context.now;
        match intent {
            Intent::Choose { prompt, choice } => {
                self.running()?.choose(prompt, choice, None, now)?
            }
            Intent::Try { prompt, choice, millis } => {
                let time = Duration::from_millis(millis.into());
                self.running()?.choose(prompt, choice, Some(time), now)?;
            }
            Intent::TakeBack { prompt } => {
                let told = self.running()?.take_back(prompt)?;
                self.context.events.extend(told);
            }
            Intent::Confirm => {}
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
            Intent::TurnAway { party } => self.turn_away(party)?,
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
            Intent::Resign { players } => self.resign(players)?,
            Intent::Leave => self.close(|_, _| Parting::ForGood),
            Intent::Pause => self.close(|game, context| game.parting(false, context)),
            Intent::Goodbye => self.close(|game, context| game.parting(true, context)),
            Intent::Hide => self.hide(),
            Intent::Away { players: Some(places) } => self.context.stepped_away.extend(places),
            Intent::Away { players: None } => self.context.stepped_away.extend(0..MAX_SEATS),
            // This is also how a phone says that it has woken, so it answers no offer of a seat.
            Intent::Back { players: Some(places) } => {
                self.context.stepped_away.retain(|place| !places.contains(place));
            }
            Intent::Back { players: None } => {
                self.context.stepped_away.clear();
                self.take_seat();
            }
            Intent::Nudge => {
                let game = self.phase.game_mut().filter(|game| game.can_nudge(&self.context));
                let game = game.ok_or_else(|| not_now(phrase!("intent-too-soon")))?;
                game.stand_in.nudge(&game.table);
            }
            Intent::LetIn => self.running()?.table.welcome(),
            Intent::Sit { names } => self.sit(names)?,
            Intent::Change(game) => self.lobby()?.set_game(game)?,
            Intent::Colour { player, colour } => {
                let lobby = self.phase.gathering_mut();
                if !lobby.is_some_and(|lobby| lobby.set_colour(player, colour, &self.context)) {
                    return Err(not_now(phrase!("intent-colour")));
                }
            }
        }
        Ok(())
    }

    fn turn_away(&mut self, party: u32) -> Result<(), Failure> {
        let LobbySide::Host(host) = &mut self.lobby()?.side else {
            return Err(not_now(phrase!("intent-opener-only")));
        };
        if let Some(guest) = host.guests().into_iter().find(|&key| party_number(key) == party) {
            host.turn_away(guest);
        }
        Ok(())
    }

    /// `places` are in this node's list of players. With none given, all of them resign.
    fn resign(&mut self, places: Option<Vec<usize>>) -> Result<(), Failure> {
        let table = &mut self.running()?.table;
        let is_meant = |place| places.as_ref().is_none_or(|places| places.contains(&place));
        let own = table.own_players().into_iter().enumerate();
        let players = own.filter(|&(place, _)| is_meant(place)).map(|(_, player)| player);
        table.resign(players.collect());
        Ok(())
    }

    /// The page has gone out of sight, and its browser may freeze it. The seat goes to the stand-in
    /// only if two others are left to deal. A sole dealer can foresee the dice, and a glance at
    /// another app is no decision to trust one.
    fn hide(&mut self) {
        let Some(game) = self.phase.game_mut() else { return };
        let has_stand_ins = game.genesis().terms().has_stand_ins();
        if has_stand_ins && !game.is_finished() && game.table.present().len() > 1 {
            game.table.note_hidden();
            self.close(|_, _| Parting::PlayOn);
        }
    }

    /// Goes on without those who are overdue: in this game if enough are here, or else in a side game.
    fn go_on(&mut self) -> Result<(), Failure> {
        self.check_disk()?;
        let game = game_of(&mut self.phase)?;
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
            if let Some(game) = self.phase.game_mut() {
                game.table.take_seat();
            }
            return;
        };
        self.side_games.give_up(&mut self.context);
        if let Some(lobby) = self.phase.gathering_mut() {
            lobby.abandon(&mut self.context);
        }
        let before = std::mem::replace(&mut self.phase, Phase::playing(game));
        if let Phase::Playing(side_game, _) | Phase::Over(side_game, _) = before {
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
        let opener = roster.parties[0].key;
        // A lobby between two games grows with those who sit down.
        let is_between_games = watching.game.is_some() || !self.earlier.is_empty();
        let seats = if is_between_games { MAX_SEATS } else { roster.offer.seats.into() };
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

    /// The game in which this node has a seat, unless the disk has paused it.
    fn running(&mut self) -> Result<&mut Playing, Failure> {
        self.check_disk()?;
        game_of(&mut self.phase)
    }

    fn check_disk(&self) -> Result<(), Failure> {
        match self.stall() {
            Some(why) => Err(Failure::new(ErrorCode::Storage, why)),
            None => Ok(()),
        }
    }

    fn first_lobby(&mut self) -> Result<&mut Gathering, Failure> {
        match &mut self.phase {
            Phase::Gathering(gathering) => Ok(gathering),
            _ => Err(not_now(phrase!("intent-lobby-only"))),
        }
    }
}
