//! One session, from the lobby to the last rematch: tells each update, and reads each line when
//! its time has come.

mod act;
mod leaving;
mod lobby;
mod tell;

use std::time::{Duration, Instant};

use super::Plain;
use super::answer::Answer;
use super::console::{Flow, Polled, Stop};
use crate::base::phrase::Argument;
use crate::client::{
    Action, Notice, Refusal, ScreenStatus, TableFlow, WayOut, plans, turn::WhoChooses,
};
use crate::node::{Node, Plan};
use crate::ui;
use crate::ui::language::sentence;
use crate::view::{Intent, Stage};

struct TableDialogue<'a> {
    plain: &'a mut Plain,
    session: Node,
    flow: TableFlow,
    started: Instant,
    said: tell::Said,
    /// The setting that rolls for the player.
    rolls_itself: bool,
    /// The setting for taking a choice back.
    take_back_time: Duration,
    /// What the node has been asked for. No line is read until it comes.
    awaits: Option<AwaitedReply>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum AwaitedReply {
    Hint,
    /// That the stand-in has more or fewer seats than this.
    Away(usize),
    /// That the node has taken the seat that it was offered.
    Seat,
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
            match plans::missing_code(&mut plan, failure.code) {
                Some(code) if can_ask => {
                    self.console.say(sentence(&failure))?;
                    *code = Some(self.ask_code()?.ok_or(failure)?);
                }
                _ => return Err(failure.into()),
            }
        }
    }

    fn sit(&mut self, plan: Plan) -> Flow {
        let (deliver, updates) = self.console.channel();
        let mut table = TableDialogue {
            session: Node::start(&self.config, plan, deliver),
            rolls_itself: self.settings().auto_roll,
            take_back_time: self.settings().take_back_time(),
            plain: self,
            flow: TableFlow::default(),
            started: Instant::now(),
            said: tell::Said::default(),
            awaits: None,
        };
        let mut run = || loop {
            for mut update in updates.try_iter() {
                if let Stage::Closed { failure } = update.view.stage.clone() {
                    // The last events belong to the table as it was.
                    update.view = table.flow.view().clone();
                    table.tell_events(&update)?;
                    return failure.map_or(Ok(()), |failure| Err(failure.into()));
                }
                table.tell(&update)?;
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

impl TableDialogue<'_> {
    fn say(&self, text: impl Argument) -> Flow {
        self.plain.console.say(text)
    }

    /// Returns whether the intent was sent. If it is refused, the player is told why.
    fn send(&mut self, intent: Intent) -> Flow<bool> {
        match self.flow.send(intent, self.started.elapsed()) {
            Ok(Some(intent)) => {
                self.plain.console.accept();
                self.session.send(intent);
                Ok(true)
            }
            Ok(None) => self.plain.console.pass_over().map(|()| false),
            Err(refusal) => self.refuse(refusal).map(|()| false),
        }
    }

    fn is_over(&self) -> bool {
        self.flow.view().game().is_some_and(|game| game.outcome.is_some())
    }

    /// Acts on the next line, and says whether there was one whose time had come.
    fn read(&mut self) -> Flow<bool> {
        if self.plain.config.auto.is_some() {
            return if self.is_over() { Err(Stop::Exit) } else { Ok(false) };
        }
        let settled = match self.flow.turn() {
            _ if self.is_over() => self.flow.status() != Some(ScreenStatus::WaitingForRematch),
            _ if self.flow.is_resigning() => self.flow.status() == Some(ScreenStatus::Resigning),
            WhoChooses::Ours(_) | WhoChooses::Theirs | WhoChooses::Stalled => true,
            WhoChooses::Starting | WhoChooses::Answered | WhoChooses::Unknown => false,
        };
        let is_on = self.flow.way_out() == WayOut::PauseOrLeave;
        let asked =
            self.is_over() || self.flow.prompt().is_some() || self.flow.is_offered(Action::Accept);
        // A person gets an answer at once. A piped line waits for the question that it is meant for.
        let is_typed = self.plain.console.is_typed();
        let is_spectator = self.flow.is_spectator();
        let is_away = self.flow.resting_places().is_some();
        let away = self.count_away();
        let offers_seat = self.flow.is_offered(Action::TakeSeat);
        self.awaits.take_if(|awaited| match *awaited {
            AwaitedReply::Away(before) => before != away || !is_on,
            AwaitedReply::Seat => !offers_seat,
            _ => false,
        });
        if self.awaits.is_some() || !(settled || is_typed || is_away) {
            return Ok(false);
        }
        match self.plain.console.poll()? {
            // Nothing is wanted of a spectator, so one with no input goes on watching.
            Polled::Ended if is_typed || asked || !is_spectator => Err(Stop::Exit),
            Polled::Ended | Polled::Nothing => Ok(false),
            Polled::Line(line) => {
                let answer = Answer::parse(&line);
                if let Some(back) = self.flow.come_back().filter(|_| !answer.is_about_seats()) {
                    return self.change_seats(back).map(|()| true);
                }
                let is_early = match answer {
                    Answer::Blank if !asked && self.flow.is_offered(Action::TakeBack) => {
                        return self.send(Intent::Confirm).map(|_| true);
                    }
                    Answer::Start => !is_typed && self.is_short_of_players(),
                    _ => !asked && answer.needs_turn() && !(is_typed && settled),
                };
                if is_early && !is_spectator {
                    self.plain.console.put_back(line);
                    return Ok(false);
                }
                self.act(answer).map(|()| true)
            }
        }
    }

    fn is_short_of_players(&self) -> bool {
        matches!(self.flow.check(Action::StartNow), Err(Refusal::TooFewToStart { .. }))
    }

    fn farewell(&self) -> Flow {
        match (self.flow.view().game().and_then(Notice::on_closing), self.awaits) {
            (Some(_), Some(AwaitedReply::Leave)) => self.say(Notice::LeftForGood),
            (Some(notice), _) => self.say(notice),
            (None, _) => Ok(()),
        }
    }
}
