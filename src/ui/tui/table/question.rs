//! A prompt on the screen: its keys, and the token whose move is previewed.

use std::time::Duration;

use crossterm::event::KeyCode::{self, Char};

use crate::client::{Action, FORCED_MILLIS};
use crate::game::Choice;
use crate::ui::tui::keys::{ENTER, Keys, ScreenCommand};
use crate::ui::tui::screen::AppContext;
use crate::view::Prompt;

pub struct OpenPrompt {
    pub id: u64,
    pub selected: usize,
    pub plays_itself: Option<Duration>,
    has_hint: bool,
}

impl OpenPrompt {
    pub fn new(prompt: &Prompt, context: &AppContext) -> Self {
        let mut wait = context.tempo().time(FORCED_MILLIS);
        // A roll that nobody asked for must not cut short the time for taking a move back.
        if context.flow.view().game().is_some_and(|game| game.tentative.is_some()) {
            wait = wait.max(context.settings.take_back_time());
        }
        let soon = context.now + wait;
        Self {
            id: prompt.id,
            selected: movable(prompt).next().unwrap_or(0),
            plays_itself: unasked(context).map(|_| soon),
            has_hint: false,
        }
    }

    /// `prompt` is the same one, to which a hint may have been added.
    pub fn tick(&mut self, prompt: &Prompt, context: &mut AppContext) {
        if let Some(hint) = &prompt.hint
            && !std::mem::replace(&mut self.has_hint, true)
            && let Choice::Move(token) = hint.best
        {
            self.selected = token.into();
        }
        if self.plays_itself.take_if(|at| *at <= context.now).is_some()
            && let Some(choice) = unasked(context)
        {
            choose(choice, context);
        }
    }

    /// Moves the selection as `command` says.
    pub fn point(&mut self, prompt: &Prompt, command: ScreenCommand) {
        let mut tokens: Vec<_> = movable(prompt).collect();
        match command {
            ScreenCommand::Point(token) if tokens.contains(&token) => self.selected = token,
            ScreenCommand::Up | ScreenCommand::Down => {
                if command == ScreenCommand::Up {
                    tokens.reverse();
                }
                let mut round =
                    tokens.iter().chain(&tokens).skip_while(|&&token| token != self.selected);
                self.selected = round.nth(1).copied().unwrap_or(self.selected);
            }
            _ => {}
        }
    }
}

fn unasked(context: &AppContext) -> Option<Choice> {
    if context.settings.auto_roll { context.flow.forced_or_roll() } else { context.flow.forced() }
}

/// Returns whether the choice was made. If not, the player is told why.
pub fn choose(choice: Choice, context: &mut AppContext) -> bool {
    let least = context.settings.take_back_time();
    let answer = context.flow.tentative_answer(choice, context.tempo(), least);
    let answer = context.unless_refused(answer);
    answer.is_some_and(|intent| context.send(intent))
}

pub fn keys(context: &AppContext) -> Keys {
    let offers = |choice| context.flow.is_offered(Action::Choose(choice));
    let moves = context.flow.prompt().is_some_and(|prompt| movable(prompt).next().is_some());
    let rolls = if offers(Choice::Roll) { [ENTER, &[Char('r')]].concat() } else { vec![Char('r')] };
    let digit = |keys: Keys, (token, digit)| {
        keys.letter(digit, ScreenCommand::Pick(token), say!("tui-key-move-token"))
    };
    let keys = Keys::default()
        .on(&rolls, ScreenCommand::Choose(Choice::Roll), say!("tui-key-roll"))
        .offered(offers(Choice::Roll))
        .letter('h', ScreenCommand::Choose(Choice::Hold), say!("tui-key-hold"))
        .offered(offers(Choice::Hold))
        .when(moves, |keys| {
            keys.on(
                &[KeyCode::Up, KeyCode::Left, KeyCode::BackTab],
                ScreenCommand::Up,
                say!("tui-key-choose"),
            )
            .on(
                &[KeyCode::Down, KeyCode::Right, KeyCode::Tab],
                ScreenCommand::Down,
                say!("tui-key-choose"),
            )
            .confirm(say!("tui-key-move"))
        });
    let keys = ('1'..='4').enumerate().fold(keys, digit).unhinted().offered(moves);
    keys.letter('i', ScreenCommand::Hint, say!("tui-key-hint"))
        .offered(context.flow.is_offered(Action::Hint))
}

fn movable(prompt: &Prompt) -> impl Iterator<Item = usize> {
    prompt
        .offers
        .iter()
        .filter_map(|offer| offer.landing.as_ref())
        .map(|landing| landing.token.into())
}
