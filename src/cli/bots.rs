//! What `--bots` takes: levels and programs, or how many.

use std::{fmt, str::FromStr, time::Duration};

use super::{Common, Error, values};
use crate::bot::Level;
use crate::client::{ChairKind, Draft};
use crate::node::{ProgramSeat, programs::CommandLine};

/// One entry of `--bots`.
#[derive(Debug, Clone)]
pub enum Bot {
    BuiltIn(Level),
    Program(CommandLine),
}

impl FromStr for Bot {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let typed = typed.trim();
        if let Some(command) = typed.strip_prefix("exec:") {
            return command.parse().map(Self::Program);
        }
        let level = Level::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(typed));
        level.map(Self::BuiltIn).ok_or("give random, easy, normal, expert or exec:COMMAND")
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(level) => f.write_str(level.name()),
            Self::Program(command) => command.fmt(f),
        }
    }
}

/// A number of bots, or each by itself.
#[derive(Debug, Clone)]
pub enum Bots {
    Count(u8),
    Listed(Vec<Bot>),
}

impl FromStr for Bots {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        if typed.contains(char::is_alphabetic) {
            return typed.split(',').map(str::parse).collect::<Result<_, _>>().map(Self::Listed);
        }
        typed
            .trim()
            .parse()
            .map(Self::Count)
            .map_err(|_| "give a number of bots, or a level or exec:COMMAND for each")
    }
}

/// The bots of `play` and `host`, and the programs of `resume`.
#[derive(clap::Args)]
pub struct BotArgs {
    /// How many bots play, or for each a level or exec:COMMAND, which is a program of your own
    #[arg(long, value_name = "N|BOT,BOT")]
    bots: Option<Bots>,
    /// How long a program has for each answer, before a bot takes its seat
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = values::seconds)]
    timeout: Duration,
}

impl BotArgs {
    pub fn count(&self) -> Option<usize> {
        Some(match self.bots.as_ref()? {
            Bots::Count(count) => usize::from(*count),
            Bots::Listed(bots) => bots.len(),
        })
    }

    fn listed(&self) -> &[Bot] {
        if let Some(Bots::Listed(bots)) = &self.bots { bots } else { &[] }
    }

    /// Gives the bots of a draft the levels that were listed.
    pub fn apply(&self, draft: &mut Draft) {
        let chairs = draft.chairs.iter_mut().filter(|chair| chair.kind == ChairKind::Bot);
        for (chair, bot) in chairs.zip(self.listed()) {
            if let Bot::BuiltIn(level) = bot {
                chair.level = Some(*level);
            }
        }
    }

    /// The same flags, with the programs that were listed.
    pub fn with_programs(&self, common: &Common) -> Result<Common, Error> {
        let mut common = common.clone();
        for (bot, listed) in self.listed().iter().enumerate() {
            if let Bot::Program(command) = listed {
                let command = command.typed().to_owned();
                common.programs.push(ProgramSeat { bot, command, timeout: self.timeout });
            }
        }
        if common.auto && !common.programs.is_empty() {
            return Err(Error::Usage(say!("cli-auto-with-program")));
        }
        Ok(common)
    }
}
