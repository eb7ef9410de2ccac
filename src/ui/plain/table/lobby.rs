//! A table that has not started.

use super::TableDialogue;
use crate::base::phrase::Phrase;
use crate::base::text::Name;
use crate::client::{Action, Draft, Refusal};
use crate::ui::language::say;
use crate::ui::plain::answer::{self, Answer};
use crate::ui::plain::console::Flow;
use crate::ui::plain::describe;
use crate::ui::plain::policy::ask_colour;
use crate::ui::policy;
use crate::view::{Consent, Intent, LobbyPlayer, LobbyView, Stage, View};

pub(super) fn players(lobby: &LobbyView) -> String {
    let player = |player: &LobbyPlayer| match (player.bot, player.consent) {
        (Some(level), _) => {
            say!("plain-lobby-bot", name = policy::player(player), level = level.label())
        }
        (None, Consent::Looking) => {
            say!("plain-lobby-reading", name = policy::player(player))
        }
        (None, Consent::Accepted) => say(policy::player(player)),
        (None, Consent::StartNow) => {
            say!("plain-lobby-would-start", name = policy::player(player))
        }
    };
    let players: Vec<_> = lobby.players.iter().map(player).collect();
    say!(
        "plain-lobby-seats",
        taken = players.len(),
        seats = lobby.seats,
        players = Phrase::list(&players)
    )
}

impl TableDialogue<'_> {
    pub(super) fn tell_lobby(&mut self, lobby: &LobbyView, before: &View) -> Flow {
        let earlier = if let Stage::Lobby(earlier) = &before.stage { Some(earlier) } else { None };
        let is_new = earlier.is_none_or(|earlier| {
            (&earlier.rules, &earlier.policy, earlier.hints)
                != (&lobby.rules, &lobby.policy, lobby.hints)
        });
        if is_new {
            self.say(say!("plain-lobby-title", name = lobby.name))?;
            self.tell_terms(lobby)?;
        }
        if lobby.opener && (earlier.is_none() || before.invitation != self.flow.view().invitation) {
            self.plain
                .console
                .say_all(self.flow.view().invitation.iter().flat_map(describe::invitation))?;
        }
        if earlier.is_none_or(|earlier| earlier.players != lobby.players) {
            self.say(players(lobby))?;
        }
        if is_new || earlier.is_some_and(|earlier| earlier.consent != lobby.consent) {
            self.ask_again()?;
        }
        Ok(())
    }

    pub(super) fn tell_terms(&self, lobby: &LobbyView) -> Flow {
        self.plain.tell_rules(&lobby.rules)?;
        let hints = if lobby.hints {
            phrase!("term-table-hints-on")
        } else {
            phrase!("plain-lobby-hints-off")
        };
        self.plain.console.say_all(
            [&hints].into_iter().chain(&lobby.policy).map(|line| format!("  {}", say(line))),
        )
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
            Answer::Rules => self.tell_terms(lobby),
            Answer::Yes | Answer::Wait => self.ask_again(),
            _ => self.refuse(say!("plain-game-refused", refusal = Refusal::NotStarted)),
        }
    }

    pub(super) fn consent(&mut self, consent: Consent) -> Flow {
        self.send(Intent::Consent { consent }).map(drop)
    }

    /// The lobby of the next game, if the action may be done now.
    fn lobby_for(&self, action: Action) -> Result<LobbyView, Refusal> {
        self.flow.check(action)?;
        self.flow.next_lobby().cloned()
    }

    pub(super) fn sit(&mut self) -> Flow {
        if let Err(refusal) = self.flow.check(Action::Sit) {
            return self.refuse(refusal);
        }
        let names = vec![self.plain.player()?];
        self.send(Intent::Sit { names }).map(drop)
    }

    pub(super) fn change_game(&mut self) -> Flow {
        let draft = match self.lobby_for(Action::ChangeGame) {
            Ok(lobby) => Draft::of_lobby(&lobby),
            Err(refusal) => return self.refuse(refusal),
        };
        match self.plain.ask_change(draft, self.flow.view().invitation.is_some())? {
            Some(draft) => self.send(Intent::Change(draft.next_game())).map(drop),
            None => self.ask_again(),
        }
    }

    pub(super) fn choose_colours(&mut self) -> Flow {
        let lobby = match self.lobby_for(Action::Colour) {
            Ok(lobby) => lobby,
            Err(refusal) => return self.refuse(refusal),
        };
        for player in self.flow.colourable() {
            let LobbyPlayer { name, colour: usual, .. } = &lobby.players[player];
            let colour = ask_colour(&mut self.plain.console, name, lobby.game.rules, *usual)?;
            if colour != *usual {
                self.send(Intent::Colour { player, colour })?;
            }
        }
        Ok(())
    }

    pub(super) fn add_player(&mut self, typed: &str) -> Flow {
        let names = self.lobby_for(Action::AddPlayer).and_then(|lobby| {
            let here = lobby.players.iter().filter(|player| player.local.is_some());
            Ok(here.map(|player| Name::lossy(&player.name)).chain([Name::new(typed)?]).collect())
        });
        match names {
            Ok(names) => self.send(Intent::Players { names }).map(drop),
            Err(refusal) => self.refuse(refusal),
        }
    }

    pub(super) fn turn_away(&mut self, who: &str) -> Flow {
        if let Err(refusal) = self.flow.check(Action::TurnAway) {
            return self.refuse(refusal);
        }
        match self
            .flow
            .turnable()
            .into_iter()
            .find(|player| answer::tidy(&player.name) == who)
            .and_then(|player| player.party)
        {
            Some(party) => self.send(Intent::TurnAway { party }).map(drop),
            None => self.refuse(say!("plain-lobby-unknown-name")),
        }
    }
}
