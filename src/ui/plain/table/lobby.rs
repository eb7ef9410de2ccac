//! A table that has not started.

use super::Table;
use crate::text;
use crate::ui::plain::answer::{self, Answer};
use crate::ui::plain::console::Flow;
use crate::ui::plain::describe;
use crate::view::{Consent, Intent, LobbyPlayer, LobbyView, Stage, View};

fn players(lobby: &LobbyView) -> String {
    let player = |it: &LobbyPlayer| match (it.bot, it.consent) {
        (Some(level), _) => format!("{} ({} bot)", it.name, level.name()),
        (None, Consent::Looking) => format!("{} (reading the rules)", it.name),
        (None, Consent::Accepted) => it.name.clone(),
        (None, Consent::StartNow) => format!("{} (would start now)", it.name),
    };
    let players: Vec<_> = lobby.players.iter().map(player).collect();
    format!("{} of {} seats are taken: {}.", players.len(), lobby.seats, text::list(&players))
}

impl Table<'_> {
    pub(super) fn must_accept(&self) -> bool {
        let looking = |lobby: &LobbyView| lobby.consent == Some(Consent::Looking);
        !self.accepted && matches!(&self.view.stage, Stage::Lobby(lobby) if looking(lobby))
    }

    pub(super) fn tell_lobby(&mut self, lobby: &LobbyView, before: &View) -> Flow {
        let earlier = if let Stage::Lobby(earlier) = &before.stage { Some(earlier) } else { None };
        let is_new = earlier.is_none_or(|it| it.rules != lobby.rules);
        if is_new {
            self.say(format_args!("You are at the table \"{}\".", lobby.name))?;
            self.plain.tell_rules(&lobby.rules)?;
            self.say(format_args!("  Hints are {}.", if lobby.hints { "allowed" } else { "off" }))?;
        }
        if lobby.opener && (earlier.is_none() || before.invitation != self.view.invitation) {
            self.plain
                .console
                .say_all(self.view.invitation.iter().flat_map(describe::invitation))?;
        }
        if earlier.is_none_or(|it| it.players != lobby.players) {
            self.say(players(lobby))?;
        }
        if is_new || earlier.is_some_and(|it| it.consent != lobby.consent) {
            self.accepted = false;
            self.ask_again()?;
        }
        Ok(())
    }

    pub(super) fn lobby_question(&self, lobby: &LobbyView) -> &'static str {
        match lobby.consent {
            _ if self.must_accept() => "Do you accept these rules? (yes or no; Enter for yes)",
            None => "You are watching. The game has not started yet.",
            Some(_) if lobby.players.len() == lobby.seats => {
                "The game starts when all have accepted."
            }
            Some(Consent::StartNow) => "The game starts when two or more are here and all agree.",
            Some(_) => {
                "The game starts when the table is full. Type start to begin sooner, or help."
            }
        }
    }

    pub(super) fn act_in_lobby(&mut self, answer: Answer, lobby: &LobbyView) -> Flow {
        match answer {
            Answer::Yes | Answer::Blank if self.must_accept() => self.consent(Consent::Accepted),
            Answer::Start if lobby.consent.is_some() => self.consent(Consent::StartNow),
            Answer::No if self.must_accept() => self.pause(),
            Answer::Leave => self.pause(),
            Answer::Board => self.say(players(lobby))?,
            Answer::Rules => self.plain.tell_rules(&lobby.rules)?,
            Answer::TurnAway(who) => return self.turn_away(&who, lobby),
            Answer::Yes | Answer::Wait => return self.ask_again(),
            _ => return self.refuse("The game has not started. Type help to see what you can do."),
        }
        Ok(())
    }

    fn consent(&mut self, consent: Consent) {
        self.accepted = true;
        self.session.send(Intent::Consent { consent });
    }

    fn turn_away(&mut self, who: &str, lobby: &LobbyView) -> Flow {
        let mut guests = lobby.players.iter().filter(|player| player.local.is_none());
        match guests.find(|it| answer::tidy(&it.name) == who).and_then(|it| it.party) {
            _ if !lobby.opener => self.refuse("Only whoever opened the table can do that."),
            Some(party) => {
                self.session.send(Intent::TurnAway { party });
                Ok(())
            }
            None => self.refuse("Nobody of that name has joined."),
        }
    }
}
