//! A prompt on the screen, from when it opens until it is answered.

use std::time::Instant;

use crossterm::event::KeyCode::{self, Char};

use crate::game::Choice;
use crate::ui::tui::keys::{Command, ENTER, Keys};
use crate::ui::tui::screen::Context;
use crate::ui::tui::stage::at_pace;
use crate::view::{Intent, Prompt};

/// How long a forced move is shown before it plays itself, at the normal pace.
const FORCED_MILLIS: u64 = 800;

pub struct Question {
    pub prompt: Prompt,
    /// The token whose move is previewed.
    pub selected: usize,
    pub plays_itself: Option<Instant>,
    pub answered: bool,
}

impl Question {
    pub fn new(prompt: &Prompt, context: &Context) -> Self {
        let beat = context.now + at_pace(context.settings.pace, FORCED_MILLIS);
        let (selected, plays_itself) = (movable(prompt).next(), prompt.forced.then_some(beat));
        let selected = selected.unwrap_or(0);
        Self { prompt: prompt.clone(), selected, plays_itself, answered: false }
    }

    /// `prompt` is the same one, to which a hint may have been added.
    pub fn tick(&mut self, prompt: &Prompt, context: &mut Context) {
        if self.prompt.hint != prompt.hint {
            self.prompt.hint.clone_from(&prompt.hint);
            if let Some(Choice::Move(token)) = prompt.hint.as_ref().map(|hint| hint.best) {
                self.selected = token.into();
            }
        }
        if self.plays_itself.take_if(|at| *at <= context.now).is_some() && !self.answered {
            self.act(Command::Confirm, context);
        }
    }

    fn offers(&self, choice: Choice) -> bool {
        self.prompt.offers.iter().any(|offer| offer.choice == choice)
    }

    pub fn keys(&self, hints: bool) -> Keys {
        let (roll, hold) = (Command::Choose(Choice::Roll), Command::Choose(Choice::Hold));
        let digit = |keys: Keys, (token, digit)| {
            keys.letter(digit, Command::Pick(token), "move that token").unhinted()
        };
        let moves = |keys: Keys| {
            let keys = keys
                .on(&[KeyCode::Up, KeyCode::Left, KeyCode::BackTab], Command::Up, "choose")
                .on(&[KeyCode::Down, KeyCode::Right, KeyCode::Tab], Command::Down, "choose");
            ('1'..='4').enumerate().fold(keys.confirm("move"), digit)
        };
        Keys::default()
            .when(self.offers(Choice::Roll), |it| {
                it.on(&[ENTER, &[Char('r')]].concat(), roll, "roll")
            })
            .when(self.offers(Choice::Hold), |keys| keys.letter('h', hold, "hold"))
            .when(movable(&self.prompt).next().is_some(), moves)
            .when(hints && self.prompt.offers.len() > 1, |it| it.letter('i', Command::Hint, "hint"))
    }

    pub fn act(&mut self, command: Command, context: &mut Context) {
        let mut tokens: Vec<_> = movable(&self.prompt).collect();
        match command {
            Command::Choose(choice) => self.choose(choice, context),
            Command::Pick(token) => self.choose(Choice::Move(token as u8), context),
            Command::Confirm => self.choose(Choice::Move(self.selected as u8), context),
            Command::Point(token) if tokens.contains(&token) => self.selected = token,
            Command::Up | Command::Down => {
                if command == Command::Up {
                    tokens.reverse();
                }
                let mut round = tokens.iter().chain(&tokens).skip_while(|&&it| it != self.selected);
                self.selected = round.nth(1).copied().unwrap_or(self.selected);
            }
            Command::Hint => context.send(Intent::Hint),
            _ => {}
        }
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) {
        let stuck = self.prompt.stuck.iter().find(|it| Choice::Move(it.token) == choice);
        if let Some(stuck) = stuck {
            context.flash(format!("Token {} can't move: {}.", stuck.token + 1, stuck.why));
        } else if self.offers(choice) {
            context.send(Intent::Choose { prompt: self.prompt.id, choice });
            self.answered = true;
        }
    }
}

fn movable(prompt: &Prompt) -> impl Iterator<Item = usize> {
    prompt.offers.iter().filter_map(|offer| offer.landing.as_ref()).map(|it| it.token.into())
}
