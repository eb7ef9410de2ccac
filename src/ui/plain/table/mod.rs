//! One session, from the lobby to the last rematch: tells each update, and reads each line when
//! its time has come.

mod act;
mod lobby;
mod tell;

use std::sync::Arc;

use super::answer::Answer;
use super::console::{Flow, Input, Stop};
use super::{Plain, words};
use crate::node::{Plan, Session};
use crate::ui::{self, turn::Turn};
use crate::view::{ErrorCode, Stage, View};

struct Table<'a> {
    plain: &'a mut Plain,
    session: Session,
    view: Arc<View>,
    told: tell::Told,
    /// The last prompt that was answered. A view may show it still.
    answered: Option<u64>,
    /// What the node has been asked for. No line is read until it comes.
    awaits: Option<Awaited>,
    accepted: bool,
    /// Whether the game's `end` has come.
    over: bool,
    wants_rematch: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Awaited {
    Hint,
    Pause,
    Leave,
}

impl Plain {
    /// Returns when the player is done with the table, and would go back to the menu.
    pub(super) fn play(&mut self, mut plan: Plan) -> Flow {
        ui::seat_player(&mut plan, || self.player())?;
        loop {
            let failure = match self.sit(plan.clone()) {
                Err(Stop::Failed(failure)) => failure,
                other => return other,
            };
            let can_ask = self.console.is_typed() && self.config.auto.is_none();
            match (&mut plan, failure.code) {
                (
                    Plan::Join(to, _) | Plan::Watch(to),
                    ErrorCode::NeedsCode | ErrorCode::WrongCode,
                ) if can_ask => {
                    self.console.say(words::sentence(&failure))?;
                    to.code = Some(self.ask_code()?.ok_or(failure)?);
                }
                _ => return Err(failure.into()),
            }
        }
    }

    fn sit(&mut self, plan: Plan) -> Flow {
        let (deliver, updates) = self.console.channel();
        let mut table = Table {
            session: Session::start(&self.config, plan, deliver),

            plain: self,
            view: Arc::default(),
            told: tell::Told::default(),
            answered: None,
            awaits: None,
            accepted: false,
            over: false,
            wants_rematch: false,
        };
        let mut run = || loop {
            for update in updates.try_iter() {
                if let Stage::Closed { failure } = &update.view.stage {
                    table.tell_events(&update)?;
                    return failure.clone().map_or(Ok(()), |failure| Err(failure.into()));
                }
                table.tell(update)?;
            }
            if !table.read()? {
                table.plain.console.wait()?;
            }
        };
        let result = run();
        if !matches!(result, Err(Stop::Failed(_))) {
            table.farewell()?;
        }
        result
    }
}

impl Table<'_> {
    fn say(&self, text: impl std::fmt::Display) -> Flow {
        self.plain.console.say(text)
    }

    /// Acts on the next line, and says whether there was one whose time had come.
    fn read(&mut self) -> Flow<bool> {
        if self.plain.config.auto.is_some() {
            return if self.over { Err(Stop::Exit) } else { Ok(false) };
        }
        let view = self.view.clone();
        let turn = Turn::of(&view, self.answered);
        let settled = match turn {
            _ if self.over => !self.wants_rematch,
            Turn::Ours(_) | Turn::Theirs | Turn::Stalled => true,
            Turn::Starting | Turn::Answered | Turn::Unknown => false,
        };
        let asked = self.over || matches!(turn, Turn::Ours(_)) || self.must_accept();
        // A person gets an answer at once. A piped line waits for the question that it is meant for.
        let is_typed = self.plain.console.is_typed();
        if self.awaits.is_some() || !(settled || is_typed) {
            return Ok(false);
        }
        match self.plain.console.poll()? {
            // Nothing is wanted of a spectator, so one with no input goes on watching.
            Input::Ended if is_typed || asked || !self.is_spectator() => Err(Stop::Exit),
            Input::Ended | Input::Nothing => Ok(false),
            Input::Line(line) => {
                let answer = Answer::parse(&line);
                let is_early = !asked && answer.needs_turn() && !(is_typed && settled);
                if is_early && !self.is_spectator() {
                    self.plain.console.put_back(line);
                    return Ok(false);
                }
                self.act(answer, turn).map(|()| true)
            }
        }
    }

    fn is_spectator(&self) -> bool {
        match &self.view.stage {
            Stage::Lobby(lobby) => lobby.consent.is_none(),
            Stage::Game(game) => game.spectating,
            _ => false,
        }
    }

    fn farewell(&self) -> Flow {
        match self.view.game().filter(|game| game.can_resume()) {
            None => Ok(()),
            Some(_) if self.awaits == Some(Awaited::Leave) => {
                self.say("You have left the game for good.")
            }
            Some(_) => self.say("The game is saved. Go back to it with: fairroll resume"),
        }
    }
}
