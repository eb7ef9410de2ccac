//! What each typed line does.

use super::{Awaited, Table};
use crate::game::Choice;
use crate::node;
use crate::ui::plain::answer::Answer;
use crate::ui::plain::console::{Flow, Stop, item};
use crate::ui::plain::{describe, record};
use crate::ui::turn::Turn;
use crate::view::{GameView, Intent, Prompt, Stage};

impl Table<'_> {
    pub(super) fn act(&mut self, answer: Answer, turn: Turn) -> Flow {
        let view = self.view.clone();
        let is_playing = view.game().is_some_and(GameView::can_resume);
        match (answer, &view.stage) {
            (Answer::Exit | Answer::Menu, _) if is_playing && view.invitation.is_some() => {
                return self.pause_or_leave();
            }
            (Answer::Exit, _) => return Err(Stop::Exit),
            (Answer::Pause | Answer::Menu, _) => self.pause(),
            (Answer::Help, _) => {
                self.plain.console.say_all(self.help().iter().map(|line| format!("  {line}")))?;
                self.ask_again()?;
            }
            (Answer::Chat(text), _) if view.invitation.is_some() => {
                self.session.send(Intent::Chat { text, player: None });
            }
            (Answer::Invite, _) if view.invitation.is_some() => {
                self.plain
                    .console
                    .say_all(view.invitation.iter().flat_map(describe::invitation))?;
            }
            (answer, Stage::Lobby(lobby)) => return self.act_in_lobby(answer, lobby),
            (answer, Stage::Game(game)) => return self.act_in_game(answer, game, turn),
            (Answer::Leave, _) => return self.leave(),
            _ => return self.refuse("The table is not ready yet. Type exit to give up."),
        }
        Ok(())
    }

    fn act_in_game(&mut self, answer: Answer, game: &GameView, turn: Turn) -> Flow {
        let console = &self.plain.console;
        match (answer, turn) {
            (Answer::Board, _) => self.say(describe::position(&game.picture, &game.seats))?,
            (Answer::Rigged, _) => console.say_all(describe::fairness(game))?,
            (Answer::Rules, _) => self.plain.tell_rules(&game.rules)?,
            (answer, _) if self.over => return self.act_after_game(answer, game),
            (Answer::Leave, _) => {
                let question = "Leave for good? You lose the game, and can't come back to it.";
                if !game.can_resume() || self.plain.console.confirm(question, false)? {
                    return self.leave();
                }
            }
            (Answer::GoOn, _) => {
                self.session.send(Intent::GoOn);
                return Ok(());
            }
            (Answer::Wait, _) if game.waiting.is_some() => self.say("Waiting.")?,
            (Answer::Hint, Turn::Ours(_)) if game.hints => {
                self.awaits = Some(Awaited::Hint);
                self.session.send(Intent::Hint);
                return Ok(());
            }
            (Answer::Hint, _) if !game.hints => return self.refuse("Hints are off at this table."),
            (answer, Turn::Ours(prompt)) => return self.answer(answer, prompt),
            _ if game.spectating => return self.refuse("You are watching. Type help for more."),
            _ => return self.refuse("It is not your turn. Type help to see what you can do."),
        }
        self.ask_again()
    }

    fn answer(&mut self, answer: Answer, prompt: &Prompt) -> Flow {
        let is_offered = |choice| prompt.offers.iter().any(|offer| offer.choice == choice);
        let choice = match answer {
            Answer::Choose(choice) => choice,
            Answer::Blank | Answer::Yes if prompt.offers.len() == 1 => prompt.offers[0].choice,
            Answer::Blank => return self.refuse("There is more than one choice."),
            _ => return self.refuse("That is not one of the choices. Type help to see them all."),
        };
        if is_offered(choice) {
            self.plain.console.accept();
            self.choose(prompt, choice);
            return Ok(());
        }
        let stuck = prompt.stuck.iter().find(|it| choice == Choice::Move(it.token));
        match stuck {
            Some(it) => self.refuse(&format!("Token {} can't move: {}.", it.token + 1, it.why)),
            None if prompt.offers.len() == 1 => self.refuse("You must roll first."),
            None => self.refuse("That is not one of the choices."),
        }
    }

    fn act_after_game(&mut self, answer: Answer, game: &GameView) -> Flow {
        let can_rematch = game.outcome.as_ref().is_some_and(|it| it.can_rematch);
        match answer {
            Answer::Rematch | Answer::Yes if can_rematch => {
                self.wants_rematch = true;
                self.session.send(Intent::Rematch);
                return self.ask_again();
            }
            Answer::No | Answer::Leave => return Err(Stop::Exit),
            Answer::Review => {
                record::review(&self.plain.console, &node::open_replay(&game.record)?)?
            }
            Answer::Replay => {
                record::step_through(&mut self.plain.console, &node::open_replay(&game.record)?)?;
            }
            // A pipe can't know how many answers a game takes, so some are left over.
            _ if answer.needs_turn() && !self.plain.console.is_typed() => {
                return self.plain.console.pass_over();
            }
            _ => return self.refuse("The game is over."),
        }
        self.ask_again()
    }

    pub(super) fn choose(&mut self, prompt: &Prompt, choice: Choice) {
        self.answered = Some(prompt.id);
        self.session.send(Intent::Choose { prompt: prompt.id, choice });
    }

    pub(super) fn pause(&mut self) {
        self.awaits = Some(Awaited::Pause);
        self.session.send(Intent::Pause);
    }

    fn leave(&mut self) -> Flow {
        self.awaits = Some(Awaited::Leave);
        self.session.send(Intent::Leave);
        Ok(())
    }

    fn pause_or_leave(&mut self) -> Flow {
        let pause = |table: &mut Self| {
            table.pause();
            Ok(())
        };
        let items = vec![
            item::<fn(&mut Self) -> Flow>("pause", "Pause: the game waits for you", pause),
            item("leave", "Leave for good: the others play on without you", Self::leave),
            item("stay,back", "Stay", |table| table.ask_again()),
        ];
        self.plain.console.menu("Pause, or leave for good?", items)?(self)
    }

    pub(super) fn refuse(&mut self, why: &str) -> Flow {
        self.plain.console.refuse(why)?;
        self.ask_again()
    }

    /// Puts the open question, if there is one.
    pub(super) fn ask_again(&self) -> Flow {
        let question = match (&self.view.stage, Turn::of(&self.view, self.answered)) {
            _ if self.plain.config.auto.is_some() => return Ok(()),
            (Stage::Lobby(lobby), _) => self.lobby_question(lobby),
            (_, Turn::Ours(prompt)) => &describe::question(prompt),
            (Stage::Game(_), _) if self.wants_rematch && self.view.invitation.is_some() => {
                "Waiting for the others to agree. Type exit to stop waiting."
            }
            (Stage::Game(game), _) if self.over && !self.wants_rematch => match &game.outcome {
                Some(outcome) if outcome.can_rematch => {
                    "Another game, or exit? (again, exit, review, replay or menu)"
                }
                _ => "What now? (exit, review, replay or menu)",
            },
            _ => return Ok(()),
        };
        self.say(question)
    }

    fn help(&self) -> Vec<&'static str> {
        let (game, has_invitation) = (self.view.game(), self.view.invitation.is_some());
        let playing = game.filter(|game| game.can_resume());
        let lobby = if let Stage::Lobby(lobby) = &self.view.stage { Some(lobby) } else { None };
        let can_go_on = game.and_then(|it| it.waiting.as_ref()).is_some_and(|it| it.can_go_on);
        let lines = [
            (playing.is_some(), "roll, hold or a token's number: make your choice"),
            (playing.is_some_and(|game| game.hints), "hint: the best choice, and why"),
            (game.is_some(), "board: where everyone stands"),
            (game.is_some(), "rigged: was that rigged? How the last roll was checked"),
            (lobby.is_some(), "who: who is at the table"),
            (lobby.is_some_and(|it| it.consent.is_some()), "start: begin with those present"),
            (lobby.is_some_and(|it| it.opener), "turn away NAME: send someone away"),
            (true, "rules: the rules in force"),
            (has_invitation, "say TEXT: chat with the table"),
            (has_invitation, "invite: how a friend gets here"),
            (can_go_on, "go on: play on without those who are absent"),
            (playing.is_some(), "pause: stop for now, with the game saved"),
            (playing.is_some(), "leave: give up your seat for good"),
            (self.over, "again, review or replay: another game, or a look back at this one"),
            (true, "exit"),
        ];
        lines.into_iter().filter_map(|(applies, line)| applies.then_some(line)).collect()
    }
}
