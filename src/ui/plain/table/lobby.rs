//! A table that has not started.

use super::TableDialogue;
use crate::client::{Action, Refusal};
use crate::phrase::Phrase;
use crate::text::Name;
use crate::ui::plain::answer::{self, Answer};
use crate::ui::plain::console::Flow;
use crate::ui::plain::describe;
use crate::view::{Consent, Intent, LobbyPlayer, LobbyView, Stage, View};

fn players(lobby: &LobbyView) -> String {
    let player = |it: &LobbyPlayer| match (it.bot, it.consent) {
        (Some(level), _) => say!("term-lobby-bot", name = &it.name, level = level.label()),
        (None, Consent::Looking) => say!("term-name-reading-the-rules", name = it.name),
        (None, Consent::Accepted) => it.name.clone(),
        (None, Consent::StartNow) => say!("term-name-would-start-now", name = it.name),
    };
    let players: Vec<_> = lobby.players.iter().map(player).collect();
    say!(
        "term-seats-taken",
        taken = players.len(),
        seats = lobby.seats,
        players = Phrase::list(&players)
    )
}

impl TableDialogue<'_> {
    pub(super) fn tell_lobby(&mut self, lobby: &LobbyView, before: &View) -> Flow {
        let earlier = if let Stage::Lobby(earlier) = &before.stage { Some(earlier) } else { None };
        let is_new = earlier.is_none_or(|it| it.rules != lobby.rules);
        if is_new {
            self.say(say!("term-you-are-at-the-table", name = lobby.name))?;
            self.plain.tell_rules(&lobby.rules)?;
            let hints = if lobby.hints {
                say!("term-hints-are-allowed")
            } else {
                say!("term-hints-are-off")
            };
            self.say(format!("  {hints}"))?;
        }
        if lobby.opener && (earlier.is_none() || before.invitation != self.flow.view().invitation) {
            self.plain
                .console
                .say_all(self.flow.view().invitation.iter().flat_map(describe::invitation))?;
        }
        if earlier.is_none_or(|it| it.players != lobby.players) {
            self.say(players(lobby))?;
        }
        if is_new || earlier.is_some_and(|it| it.consent != lobby.consent) {
            self.ask_again()?;
        }
        Ok(())
    }

    pub(super) fn act_in_lobby(&mut self, answer: Answer, lobby: &LobbyView) -> Flow {
        let must_accept = self.flow.is_offered(Action::Accept);
        match answer {
            Answer::Yes | Answer::Blank if must_accept => self.consent(Consent::Accepted),
            Answer::Wait if self.flow.is_offered(Action::WaitForMore) => {
                self.consent(Consent::Accepted)
            }
            Answer::No if must_accept => self.pause(),
            Answer::Leave => self.pause(),
            Answer::Board => self.say(players(lobby)),
            Answer::Rules => self.plain.tell_rules(&lobby.rules),
            Answer::Yes | Answer::Wait => self.ask_again(),
            _ => self.refuse(say!("term-type-help", refusal = Refusal::NotStarted)),
        }
    }

    pub(super) fn consent(&mut self, consent: Consent) -> Flow {
        self.send(Intent::Consent { consent }).map(drop)
    }

    /// Everyone in the lobby, if the action may be done now.
    fn players_for(&self, action: Action) -> Result<Vec<LobbyPlayer>, Refusal> {
        self.flow.check(action)?;
        match &self.flow.view().stage {
            Stage::Lobby(lobby) => Ok(lobby.players.clone()),
            _ => Ok(Vec::new()),
        }
    }

    pub(super) fn add_player(&mut self, typed: &str) -> Flow {
        let names = self.players_for(Action::AddPlayer).and_then(|players| {
            let here = players.iter().filter(|it| it.local.is_some());
            Ok(here.map(|it| Name::lossy(&it.name)).chain([Name::new(typed)?]).collect())
        });
        match names {
            Ok(names) => self.send(Intent::Players { names }).map(drop),
            Err(refusal) => self.refuse(refusal),
        }
    }

    pub(super) fn turn_away(&mut self, who: &str) -> Flow {
        let players = match self.players_for(Action::TurnAway) {
            Ok(players) => players,
            Err(refusal) => return self.refuse(refusal),
        };
        let mut joiners = players.iter().filter(|player| player.local.is_none());
        match joiners.find(|it| answer::tidy(&it.name) == who).and_then(|it| it.party) {
            Some(party) => self.send(Intent::TurnAway { party }).map(drop),
            None => self.refuse(say!("term-nobody-of-that-name")),
        }
    }
}
