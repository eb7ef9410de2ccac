//! What each typed line does.

use super::{AwaitedReply, TableDialogue};
use crate::base::phrase::Argument;
use crate::client::{Action, Refusal, ScreenStatus, Tempo, WayOut};
use crate::game::Choice;
use crate::node;
use crate::store::games::proof;
use crate::ui::language::say;
use crate::ui::plain::answer::Answer;
use crate::ui::plain::console::{Flow, Stop};
use crate::ui::plain::{describe, record};
use crate::view::{Consent, GameView, Intent, Stage};

impl TableDialogue<'_> {
    pub(super) fn act(&mut self, answer: Answer) -> Flow {
        let view = self.flow.view().clone();
        let others_wait = self.flow.way_out() == WayOut::PauseOrLeave && view.invitation.is_some();
        match (answer, &view.stage) {
            (Answer::Exit | Answer::Menu, _) if others_wait => self.ask_how_to_leave(),
            (Answer::Goodbye, Stage::Game(game)) if others_wait && game.stand_ins => self.goodbye(),
            (Answer::Exit, _) => Err(Stop::Exit),
            (Answer::Pause | Answer::Goodbye | Answer::Menu, _) => self.pause(),
            (Answer::Help, _) => {
                self.plain.console.say_all(self.help().iter().map(|line| format!("  {line}")))?;
                self.ask_again()
            }
            (Answer::Invite, _) if view.invitation.is_some() => {
                self.plain.console.say_all(view.invitation.iter().flat_map(describe::invitation))
            }
            // A pipe can't know how many answers a game takes, so some are left over.
            (answer, _)
                if answer.needs_turn() && self.is_over() && !self.plain.console.is_typed() =>
            {
                self.plain.console.pass_over()
            }
            (Answer::Choose(choice), _) => self.choose(choice),
            (Answer::Hint, _) => {
                if self.send(Intent::Hint)? {
                    self.awaits = Some(AwaitedReply::Hint);
                }
                Ok(())
            }
            (Answer::TakeBack, _) => match self.flow.take_back() {
                Ok(intent) => self.send(intent).map(drop),
                Err(refusal) => self.refuse(refusal),
            },
            (Answer::Chat(text), _) => {
                self.send(Intent::Chat { text, speaker: Default::default() }).map(drop)
            }
            (Answer::Start, _) => self.consent(Consent::StartNow),
            (Answer::Add(name), _) => self.add_player(&name),
            (Answer::TurnAway(who), _) => self.turn_away(&who),
            (Answer::GoOn, _) => self.send(Intent::GoOn).map(drop),
            (Answer::Away(who), _) => self.step_away(who.as_deref()),
            (Answer::Back(who), _) => self.come_back(who.as_deref()),
            (Answer::Resign(who), _) => self.resign(who.as_deref()),
            (Answer::Nudge, _) => self.send(Intent::Nudge).map(drop),
            (Answer::LetIn, _) => self.send(Intent::LetIn).map(drop),
            (Answer::Sit, _) => self.sit(),
            (Answer::Change, _) => self.change_game(),
            (Answer::Colour, _) => self.choose_colours(),
            (Answer::Rematch, _) => self.rematch(),
            (Answer::Review, _) => self.look_back(Action::Review),
            (Answer::Replay, _) => self.look_back(Action::Replay),
            (answer, Stage::Lobby(lobby)) => self.act_in_lobby(answer, lobby),
            (answer, Stage::Game(game)) => self.act_in_game(answer, game),
            (Answer::Leave, _) => self.leave(),
            _ => self.refuse(Refusal::NotReady),
        }
    }

    fn act_in_game(&mut self, answer: Answer, game: &GameView) -> Flow {
        let offers = self.flow.prompt().map_or(&[][..], |prompt| &prompt.offers);
        match (answer, offers) {
            (Answer::Board, _) => {
                self.plain
                    .console
                    .say_all(game.side_game.then(|| phrase!("page-game-side-game")))?;
                self.say(describe::position(&game.picture, &game.seats))?;
                let away = game.seats.iter().filter(|seat| seat.away);
                self.plain
                    .console
                    .say_all(away.map(|seat| phrase!("story-away", who = seat.name)))?;
                self.plain.console.say_all(self.flow.next_lobby().map(super::lobby::players))?;
            }
            (Answer::Rules, _) if let Ok(next) = self.flow.next_lobby() => self.tell_terms(next)?,
            (Answer::Rigged, _) => {
                self.plain.console.say_all(describe::fairness(game))?;
                if self.is_over() {
                    self.plain.console.say_all(proof::check(&game.record)?)?;
                }
            }
            (Answer::Rules, _) => self.plain.tell_rules(&game.rules)?,
            (Answer::Yes, _) if self.is_over() => return self.rematch(),
            (Answer::No | Answer::Leave, _) if self.is_over() => return Err(Stop::Exit),
            (Answer::Leave, _) => return self.confirm_leaving(),
            (Answer::Wait, _) if game.waiting.is_some() => self.say(say!("plain-game-waiting"))?,
            (Answer::Blank | Answer::Yes, [only]) => return self.choose(only.choice),
            (Answer::Blank, [_, _, ..]) => return self.refuse(say!("plain-game-choice-needed")),
            _ => {
                // Any choice would be refused for the same reason, or else this is not one.
                let refusal = self.flow.answer(Choice::Roll).err().unwrap_or(Refusal::NotAChoice);
                return self.refuse(say!("plain-game-refused", refusal = refusal));
            }
        }
        self.ask_again()
    }

    pub(super) fn choose(&mut self, choice: Choice) -> Flow {
        // Lines take no time to act out, and a pipe never changes its mind.
        let answer = if self.plain.console.is_typed() {
            self.flow.tentative_answer(choice, Tempo::INSTANT, self.take_back_time)
        } else {
            self.flow.answer(choice)
        };
        match answer {
            Ok(intent) => self.send(intent).map(drop),
            Err(refusal) => self.refuse(refusal),
        }
    }

    fn rematch(&mut self) -> Flow {
        if self.send(Intent::Rematch)? && self.flow.view().invitation.is_some() {
            self.ask_again()?;
        }
        self.said.status = self.flow.status();
        Ok(())
    }

    fn look_back(&mut self, action: Action) -> Flow {
        if let Err(refusal) = self.flow.check(action) {
            return self.refuse(refusal);
        }
        if let Some(game) = self.flow.view().game() {
            let replay = node::open_replay(&game.record)?;
            match action {
                Action::Review => record::review(&mut self.plain.console, &replay)?,
                _ => record::step_through(&mut self.plain.console, &replay)?,
            }
        }
        self.ask_again()
    }

    pub(super) fn has_stand_ins(&self) -> bool {
        self.flow.view().game().is_some_and(|game| game.stand_ins)
    }

    pub(super) fn refuse(&mut self, why: impl Argument) -> Flow {
        self.plain.console.refuse(why)?;
        self.ask_again()
    }

    /// Puts the open question, if there is one, with what to type.
    pub(super) fn ask_again(&self) -> Flow {
        if self.plain.config.auto.is_some() {
            return Ok(());
        }
        if let Some(prompt) = self.flow.prompt() {
            return self.say(describe::question(prompt));
        }
        self.flow.status().map_or(Ok(()), |status| self.say_status(status))
    }

    pub(super) fn say_status(&self, status: ScreenStatus) -> Flow {
        let words = match status {
            ScreenStatus::Watching => return Ok(()),
            ScreenStatus::Away { .. } => say!("plain-prompt-come-back"),
            _ if self.flow.is_offered(Action::Sit) => say!("plain-prompt-sit"),
            ScreenStatus::AcceptRules => say!("plain-prompt-accept"),
            ScreenStatus::EmptySeats(_) => say!("plain-prompt-start"),
            ScreenStatus::AnotherGame | ScreenStatus::RematchWantedBy(_) => {
                say!("plain-prompt-rematch")
            }
            ScreenStatus::WaitingForRematch => say!("plain-prompt-rematch-waiting"),
            ScreenStatus::SomeAway(_) => say!("plain-prompt-back-name"),
            ScreenStatus::GameOver | ScreenStatus::PlayersRematch => say!("plain-prompt-over"),
            _ => return self.say(status),
        };
        self.say(format!("{} {words}", say(&status)))
    }

    fn help(&self) -> Vec<String> {
        let view = self.flow.view();
        let in_game = view.game().is_some();
        let playing = self.flow.way_out() == WayOut::PauseOrLeave;
        let is_shared = self.flow.playing_seats().len() > 1;
        let offers = self.flow.offers().into_iter().filter_map(|action| match action {
            Action::Accept => Some(say!("plain-help-accept")),
            Action::StartNow => Some(say!("plain-help-start")),
            Action::WaitForMore => Some(say!("plain-help-wait")),
            Action::AddPlayer => Some(say!("plain-help-add")),
            Action::TurnAway => Some(say!("plain-help-turn-away")),
            Action::Hint => Some(say!("plain-help-hint")),
            Action::TakeBack => Some(say!("plain-help-take-back")),
            Action::GoOn if view.game().is_some_and(GameView::goes_on_aside) => {
                Some(say!("plain-help-side-game"))
            }
            Action::GoOn => Some(say!("plain-help-go-on")),
            Action::Rematch => Some(say!("plain-help-rematch")),
            Action::Review => Some(say!("plain-help-review")),
            Action::Replay => Some(say!("plain-help-replay")),
            Action::Chat => Some(say!("plain-help-chat")),
            Action::Away if is_shared => Some(say!("plain-help-away-name")),
            Action::Away => Some(say!("plain-help-away")),
            Action::Back if is_shared => Some(say!("plain-help-back-name")),
            Action::Resign if is_shared => Some(say!("plain-help-resign-name")),
            Action::Resign => Some(say!("plain-help-resign")),
            Action::TakeSeat => Some(say!("plain-help-take-seat")),
            Action::Nudge => Some(say!("plain-help-nudge")),
            Action::LetIn => Some(say!("plain-help-let-in")),
            Action::Sit => Some(say!("plain-help-sit")),
            Action::ChangeGame => Some(say!("plain-help-change")),
            Action::Colour => Some(say!("plain-help-colour")),
            Action::Back | Action::Exit | Action::Choose(_) => None,
        });
        let others = [
            (playing, say!("plain-help-choose")),
            (in_game, say!("plain-help-board")),
            (in_game, say!("plain-help-fairness")),
            (matches!(view.stage, Stage::Lobby(_)), say!("plain-help-who")),
            (true, say!("plain-help-rules")),
            (view.invitation.is_some(), say!("plain-help-invite")),
            (playing && self.has_stand_ins(), say!("plain-help-goodbye")),
            (playing, say!("plain-help-pause")),
            (playing, say!("plain-help-leave")),
            (true, say!("term-menu-exit-key")),
        ];
        offers
            .chain(others.into_iter().filter_map(|(applies, line)| applies.then_some(line)))
            .collect()
    }
}
