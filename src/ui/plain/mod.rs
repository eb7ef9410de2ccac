//! The line-based interface, for screen readers, pipes and simple terminals. Every question is a
//! whole line, and the answers may all be given in advance.

mod answer;
mod coach;
mod console;
mod describe;
mod menu;
mod nearby;
mod policy;
mod record;
mod saved;
mod setup;
mod table;
pub mod words;

use self::answer::Answer;
use self::console::{Console, Flow, Stop};
use super::{FirstStep, Launch};
use crate::base::text::Name;
use crate::node::{self, Config};
use crate::store::Settings;
use crate::ui::language::sentence;
use crate::view::Failure;

struct Plain {
    console: Console,
    config: Config,
    name: Option<Name>,
}

/// Runs until the player exits, or the input ends.
pub fn run(Launch { config, name, start }: Launch) -> Result<(), Failure> {
    let mut plain = Plain { console: Console::new(), config, name };
    let result = match start {
        FirstStep::Menu => plain.menu(),
        FirstStep::Session(plan) => plain.play(plan),
        FirstStep::AskPlayers(draft) => plain.introduce(draft),
        FirstStep::Pick { watch, code } => plain.nearby(watch, code),
        FirstStep::Replay(replay) if plain.console.is_conversation() => {
            record::step_through(&mut plain.console, &replay)
        }
        FirstStep::Replay(replay) => record::tell(&plain.console, &replay),
        FirstStep::Review(replay) => record::review(&mut plain.console, &replay),
        FirstStep::Practise => plain.practise(),
    };
    match result {
        Ok(()) | Err(Stop::Exit) => Ok(()),
        Err(Stop::Failed(failure)) => Err(failure),
    }
}

impl Plain {
    /// The player's name. It is asked for once, and saved.
    fn player(&mut self) -> Flow<Name> {
        if let Some(name) = &self.name {
            return Ok(name.clone());
        }
        let unnamed = super::unnamed();
        if self.config.auto.is_some() {
            return Ok(unnamed);
        }
        loop {
            self.console.say(say!("plain-ask-name", name = unnamed.as_str()))?;
            let Some(line) = self.console.next_line()? else { return Ok(unnamed) };
            // Whoever pipes in a game's answers can't know that this question comes first.
            if !self.console.is_typed() && Answer::parse(&line) != Answer::Other {
                self.console.put_back(line);
                return Ok(unnamed);
            }
            match if line.is_empty() { Ok(unnamed.clone()) } else { Name::new(&line) } {
                Ok(name) => return self.remember(name),
                Err(error) => self.console.refuse(sentence(error))?,
            }
        }
    }

    /// A game does not stop for settings that can't be read.
    fn settings(&self) -> Settings {
        node::load_settings(&self.config).unwrap_or_default()
    }

    /// Calls back a player who may have looked away.
    fn ring(&self) -> Flow {
        if self.console.is_conversation() && self.settings().bell {
            self.console.say("\x07")
        } else {
            Ok(())
        }
    }

    fn remember(&mut self, name: Name) -> Flow<Name> {
        node::change_settings(&self.config, |settings| settings.rename(name.clone()))?;
        Ok(self.name.insert(name).clone())
    }
}
