//! What to print for each update, and what to do with each line. It does no I/O.
//!
//! A script may send its choices in advance, and yet one that is out of turn must be refused. So a
//! choice is held until it is known who chooses next: this node, or another.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use serde::Serialize;
use serde_json::json;

use super::Tagged;
use crate::base::limits::{HELD_LINES, HELD_OUTPUT_BYTES};
use crate::base::phrase::{Argument, Phrase};
use crate::base::words::Language;
use crate::client::{ChairKind, Draft, Edit, Notice, Refusal, TableFlow};
use crate::game::{Choice, RuleSets, Seat};
use crate::node::input::BadLine;
use crate::ui::turn::WhoChooses;
use crate::view::{Consent, ErrorCode, EventKind, Failure, Intent, Prompt, Stage, Update, View};

enum ScriptLine {
    Choice(Choice),
    Hint,
    /// Something that needs no turn.
    Table(Intent),
    /// `away`, `back` or `resign`, for one seat or for all of this node's.
    Seats(fn(Option<Vec<usize>>) -> Intent, Option<Seat>),
    /// The opener changes the game on offer.
    Change(Edit),
    /// The bots of the game on offer.
    Bots(usize),
    Bad(String),
}

impl ScriptLine {
    fn parse(line: &str) -> Self {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (word.to_lowercase().as_str(), rest.trim().to_lowercase().as_str()) {
            ("go", "on") => Self::Table(Intent::GoOn),
            ("start", "") => Self::Table(Intent::Consent { consent: Consent::StartNow }),
            ("leave", "") => Self::Table(Intent::Leave),
            ("pause", "") => Self::Table(Intent::Pause),
            ("away", "") => Self::Table(Intent::Away { players: None }),
            ("back", "") => Self::Table(Intent::Back { players: None }),
            ("resign", "") => Self::Seats(|players| Intent::Resign { players }, None),
            ("away", seat) => Self::for_seat(word, seat, |players| Intent::Away { players }),
            ("back", seat) => Self::for_seat(word, seat, |players| Intent::Back { players }),
            ("resign", seat) => Self::for_seat(word, seat, |players| Intent::Resign { players }),
            ("nudge", "") => Self::Table(Intent::Nudge),
            ("rematch", "") => Self::Table(Intent::Rematch),
            ("sit", "") => Self::Table(Intent::Sit { names: Vec::new() }),
            ("bots", count) => {
                count.parse().map_or_else(|_| Self::Bad("write `bots N`".to_owned()), Self::Bots)
            }
            ("preset", name) => Self::Change(Edit::Preset(name.to_owned())),
            ("rule", rule) => match rule.split_once('=') {
                Some((name, value)) => {
                    Self::Change(Edit::Rule(name.trim().to_owned(), value.trim().to_owned()))
                }
                None => Self::Bad("write `rule NAME=VALUE`".to_owned()),
            },
            ("hint", "") => Self::Hint,
            ("chat", "") => Self::Bad("there is nothing to say; write `chat TEXT`".to_owned()),
            ("chat", _) => Self::Table(Intent::Chat {
                text: rest.trim().to_owned(),
                speaker: Default::default(),
            }),
            _ => line.parse().map_or_else(|error| Self::Bad(format!("{error}")), Self::Choice),
        }
    }

    fn for_seat(word: &str, seat: &str, intent: fn(Option<Vec<usize>>) -> Intent) -> Self {
        let word = word.to_lowercase();
        match seat.parse() {
            Ok(seat) => Self::Seats(intent, Some(seat)),
            Err(_) => Self::Bad(format!("write `{word}`, or `{word} SEAT` with a seat's number")),
        }
    }

    fn needs_turn(&self) -> bool {
        matches!(self, Self::Choice(_) | Self::Hint)
    }
}

#[derive(Default)]
pub struct Script {
    /// To print.
    pub output: Vec<u8>,
    /// To send to the node.
    pub intents: Vec<Intent>,
    /// How the run ends, once nothing follows `output`.
    pub result: Option<Result<(), Failure>>,
    /// Whether the run goes on after a game.
    pub stays: bool,
    /// What `preset NAME` takes besides the presets.
    pub rule_sets: RuleSets,
    view: Arc<View>,
    /// The game on offer as this script last changed it. A view may not show that yet.
    draft: Option<Draft>,
    held: VecDeque<ScriptLine>,
    /// The last prompt that was answered. A view may show it still.
    answered: Option<u64>,
    /// The places whose resignation no view shows yet. Later lines are meant for the game after it.
    resigning: Vec<usize>,
    /// Whether the script has given up its seats for good.
    has_left: bool,
    awaits_hint: bool,
    input_ended: bool,
    /// Why no `ask` can come, though the node stays open for `leave` or `go on`.
    dead_end: Option<Failure>,
}

impl Script {
    pub fn has_news(&self) -> bool {
        !self.output.is_empty() || self.result.is_some()
    }

    /// Whether the reader should wait, so that endless input takes no more than bounded memory.
    pub fn is_full(&self) -> bool {
        self.held.len() >= HELD_LINES || self.output.len() >= HELD_OUTPUT_BYTES
    }

    pub fn update(&mut self, update: Update) {
        for event in &update.events {
            self.print(&event.kind);
            match &event.kind {
                EventKind::End { .. } if !self.stays => _ = self.result.get_or_insert(Ok(())),
                EventKind::Start { .. } => (self.draft, self.resigning) = (None, Vec::new()),
                EventKind::Lobby { .. } => self.draft = None,
                EventKind::Error { code, message } => {
                    self.awaits_hint = false;
                    self.resigning.clear();
                    // A node that can't write takes no answer, and asks again when it can.
                    self.answered.take_if(|_| *code == ErrorCode::Storage);
                    if matches!(code, ErrorCode::Dropped | ErrorCode::BadRecord) {
                        self.dead_end = Some(Failure { code: *code, message: message.clone() });
                    }
                }
                _ => {}
            }
        }
        if let Stage::Closed { failure } = &update.view.stage {
            if let Some(Failure { code, message }) = failure
                && *failure != self.dead_end
            {
                self.refuse(*code, message.to_string());
            }
            let parting = self.view.game().and_then(Notice::on_closing);
            if failure.is_none() && !self.has_left && parting == Some(Notice::GameConceded) {
                self.print(&EventKind::Note { message: Notice::GameConceded.to_phrase() });
            }
            self.result.get_or_insert(failure.clone().map_or(Ok(()), Err));
        }
        self.view = update.view;
        self.advance();
    }

    pub fn line(&mut self, line: Result<String, BadLine>) {
        match line {
            Ok(line) if line.is_empty() => {}
            Ok(line) => self.held.push_back(ScriptLine::parse(&line)),
            Err(bad) => self.held.push_back(ScriptLine::Bad(Language::ENGLISH.say(bad))),
        }
        self.advance();
    }

    pub fn end_of_input(&mut self) {
        self.input_ended = true;
        self.advance();
    }

    fn print(&mut self, object: &impl Serialize) {
        // Only a path that is not Unicode has no JSON form.
        let line = serde_json::to_vec(object).unwrap_or_else(|error| {
            let message = format!("{error}; choose another --data-dir");
            json!(EventKind::Error { code: ErrorCode::Storage, message: Phrase::Verbatim(message) })
                .to_string()
                .into()
        });
        if self.result.is_none() {
            self.output.extend(line);
            self.output.push(b'\n');
        }
    }

    fn refuse(&mut self, code: ErrorCode, message: impl Into<String>) {
        self.print(&EventKind::Error { code, message: Phrase::Verbatim(message.into()) });
    }

    /// Acts on every held line whose time has come.
    fn advance(&mut self) {
        let view = self.view.clone();
        while self.result.is_none() {
            let turn = self.turn(&view);
            if self.awaits_hint
                && let WhoChooses::Ours(prompt) = turn
            {
                let Some(fields) = &prompt.hint else { return };
                self.print(&Tagged { event: "hint", fields });
            }
            self.awaits_hint = false;
            match (self.next_line(turn), turn) {
                (Some(ScriptLine::Bad(message)), _) => self.refuse(ErrorCode::BadInput, message),
                (Some(ScriptLine::Table(intent)), _) => {
                    self.has_left |= intent == Intent::Leave;
                    self.intents.push(intent);
                }
                (Some(ScriptLine::Seats(intent, seat)), _) => self.change_seats(intent, seat),
                (Some(ScriptLine::Change(edit)), _) => self.change(|draft| draft.edit(edit)),
                (Some(ScriptLine::Bots(count)), _) => self.change(|draft| {
                    draft.set_count(ChairKind::Bot, count);
                    if draft.count(ChairKind::Bot) == count {
                        Ok(())
                    } else {
                        Err(Refusal::NoFreeSeat)
                    }
                }),
                (Some(ScriptLine::Choice(choice)), WhoChooses::Ours(prompt)) => {
                    self.choose(prompt, choice)
                }
                (Some(ScriptLine::Hint), WhoChooses::Ours(_)) => {
                    self.awaits_hint = true;
                    self.intents.push(Intent::Hint);
                }
                (Some(_), _) => self.refuse(
                    ErrorCode::NotYourTurn,
                    "none of this node's seats is on turn; wait for an `ask` event",
                ),
                (None, WhoChooses::Ours(_)) if self.input_ended => {
                    return self.intents.push(Intent::Pause);
                }
                (None, _)
                    if self.input_ended
                        && view.game().is_some_and(|game| {
                            game.deserted
                                || game.offers_seat()
                                || game
                                    .outcome
                                    .as_ref()
                                    .is_some_and(|outcome| !outcome.rematch_asked)
                        })
                        && self.intents.is_empty() =>
                {
                    return self.intents.push(Intent::Pause);
                }
                (None, WhoChooses::Stalled | WhoChooses::Theirs)
                    if self.input_ended && view.notice.is_some() =>
                {
                    self.result = self.dead_end.clone().map(Err);
                    return;
                }
                (None, _) => return,
            }
        }
    }

    /// A resignation that is on its way counts as an answer, until the table is held up.
    fn turn<'a>(&mut self, view: &'a View) -> WhoChooses<'a> {
        let turn = WhoChooses::of(view, self.answered);
        let Some(game) = view.game() else { return turn };
        let is_in_play = |place| {
            let seat = game.seats.iter().position(|seat| seat.local == Some(place));
            seat.is_some_and(|seat| game.is_in_play(seat))
        };
        self.resigning.retain(|&place| is_in_play(place));
        if self.resigning.is_empty() {
            turn
        } else if view.notice.is_some() || game.seats.iter().any(|seat| !seat.present && !seat.away)
        {
            WhoChooses::Stalled
        } else {
            WhoChooses::Answered
        }
    }

    /// The rules of every screen, for the table as it is now.
    fn flow(&self) -> TableFlow {
        let mut flow = TableFlow::default();
        flow.hear(&Update { events: Vec::new(), view: self.view.clone() });
        flow
    }

    fn change_seats(&mut self, intent: fn(Option<Vec<usize>>) -> Intent, seat: Option<Seat>) {
        let players = match (seat, self.view.game()) {
            (Some(seat), Some(game)) => match game.seats.get(seat).map(|player| player.local) {
                Some(Some(place)) => Some(vec![place]),
                Some(None) => {
                    let message = format!("seat {seat} is not this node's; see `mine` in `start`");
                    return self.refuse(ErrorCode::NotNow, message);
                }
                None => {
                    let last = game.seats.len() - 1;
                    let message = format!("there is no seat {seat}; give one from 0 to {last}");
                    return self.refuse(ErrorCode::BadInput, message);
                }
            },
            _ => None,
        };
        let intent = intent(players);
        match self.flow().send(intent.clone(), Duration::ZERO) {
            Ok(Some(Intent::Resign { players })) => {
                self.resigning.extend(players.iter().flatten());
                self.intents.push(Intent::Resign { players });
            }
            // The view may not show an earlier line yet, so one that seems to change nothing may.
            Ok(_) => self.intents.push(intent),
            Err(refusal) => self.refuse(refusal.code(), refusal.to_string()),
        }
    }

    fn next_line(&mut self, turn: WhoChooses) -> Option<ScriptLine> {
        let first = self.held.front()?;
        let is_due = match turn {
            WhoChooses::Ours(_) | WhoChooses::Theirs => true,
            WhoChooses::Starting => matches!(first, ScriptLine::Table(Intent::Pause)),
            WhoChooses::Answered => false,
            WhoChooses::Unknown => !first.needs_turn(),
            // The line that gets the table going may be behind a choice that waits for it to.
            WhoChooses::Stalled => {
                let at = self.held.iter().position(|line| !line.needs_turn())?;
                return self.held.remove(at);
            }
        };
        self.held.pop_front_if(|_| is_due)
    }

    fn change(&mut self, edit: impl FnOnce(&mut Draft) -> Result<(), Refusal>) {
        let changed = self.on_offer().and_then(|mut draft| {
            draft.offer_sets(&self.rule_sets);
            edit(&mut draft).map(|()| draft)
        });
        match changed {
            Ok(draft) => self.intents.push(Intent::Change(self.draft.insert(draft).next_game())),
            Err(refusal) => self.refuse(refusal.code(), refusal.to_string()),
        }
    }

    fn on_offer(&self) -> Result<Draft, Refusal> {
        if let Some(draft) = &self.draft {
            return Ok(draft.clone());
        }
        self.flow().next_lobby().map(Draft::of_lobby)
    }

    fn choose(&mut self, prompt: &Prompt, choice: Choice) {
        if prompt.offers.iter().any(|offer| offer.choice == choice) {
            self.answered = Some(prompt.id);
            return self.intents.push(Intent::Choose { prompt: prompt.id, choice });
        }
        let legal: Vec<_> =
            prompt.offers.iter().map(|offer| format!("`{}`", offer.choice)).collect();
        let message = format!("`{choice}` is not legal now; choose from {}", Phrase::list(&legal));
        self.refuse(ErrorCode::IllegalChoice, message);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Game, Rules};
    use crate::view::{Scene, ScenePlayer};

    /// Seat 0 is on turn. `mine` says whether it is this node's, and `prompt` whether it is asked.
    fn game(mine: bool, prompt: Option<u64>) -> Update {
        let seat = |name: &str, local: bool| ScenePlayer {
            name: name.to_owned(),
            bot: None,
            local: local.then_some(0),
        };
        let players = vec![seat("Ann", mine), seat("Ben", !mine)];
        let scene = Scene::new(String::new(), "".into(), Rules::classic(Game::Hog), players);
        let mut game = scene.view();
        game.prompt = prompt.map(|id| scene.prompt(id));
        let view = View { stage: Stage::Game(Box::new(game)), ..View::default() };
        Update { events: Vec::new(), view: Arc::new(view) }
    }

    fn script(lines: &[&str]) -> Script {
        let mut script = Script::default();
        for &line in lines {
            script.line(Ok(line.to_owned()));
        }
        script
    }

    fn roll(prompt: u64) -> Intent {
        Intent::Choose { prompt, choice: Choice::Roll }
    }

    #[test]
    fn each_early_choice_answers_a_prompt_of_its_own() {
        let mut script = script(&["roll", "ROLL"]);
        script.end_of_input();
        for prompt in [None, Some(1), Some(1), None] {
            script.update(game(true, prompt));
        }
        assert_eq!(script.intents, [roll(1)]);
        script.update(game(true, Some(2)));
        script.update(game(true, Some(3)));
        assert_eq!(script.intents, [roll(1), roll(2), Intent::Pause]);
        assert!(script.output.is_empty());
    }

    #[test]
    fn a_held_choice_is_refused_when_another_node_must_choose() {
        let mut script = script(&["roll"]);
        script.update(game(false, None));
        script.update(game(true, Some(1)));
        assert!(String::from_utf8_lossy(&script.output).contains("not_your_turn"));
        assert_eq!(script.intents, []);
    }

    #[test]
    fn a_held_choice_does_not_block_the_way_out_of_a_stalled_table() {
        let mut script = script(&["roll", "go  on"]);
        let mut update = game(true, None);
        script.update(update.clone());
        assert_eq!(script.intents, []);
        Arc::make_mut(&mut update.view).notice = Some("The disk is full.".into());
        script.update(update);
        assert_eq!(script.intents, [Intent::GoOn]);
    }
}
