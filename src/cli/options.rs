//! The groups of flags that several commands share.

use std::{path::PathBuf, time::Duration};

use clap::{Args, ValueHint};

use super::values::{self, typed_path};
use super::{Common, Error};
use crate::base::limits::SHORTEST_ID;
use crate::base::phrase::Argument;
use crate::base::text::Name;
use crate::bot::Level;
use crate::client::{ChairKind, Draft};
use crate::game::{Game, RuleSets, Rules};
use crate::net::Pasted;
use crate::node::{self, Destination};
use crate::view::{Colour, ErrorCode, Failure};

/// A game and its house rules.
#[derive(Args)]
pub struct GameArgs {
    /// Ludo or Double Hog
    #[arg(ignore_case = true, value_parser = values::game())]
    pub game: Game,
    /// A preset or a saved set of house rules; `fairroll rules GAME` lists them [default: classic]
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// Change one house rule. Switches are `on` and `off`. It may be given many times
    #[arg(long, value_name = "NAME=VALUE", value_delimiter = ',')]
    rule: Vec<String>,
}

impl GameArgs {
    /// The settings are read only for a name that is no preset's.
    pub fn rules(&self, common: &Common) -> Result<Rules, Error> {
        let Some(name) = &self.preset else {
            return Ok(Rules::parse(self.game, None, &self.rule)?);
        };
        let mut sets = RuleSets::default();
        if sets.find(self.game, name).is_err() {
            sets = node::load_settings(&common.config())?.rule_sets;
        }
        Ok(sets.parse(self.game, name, &self.rule)?)
    }
}

/// A table to go to.
#[derive(Args)]
pub struct TableArgs {
    /// A table's name, an invite, ADDRESS:PORT, or a message that holds one [default: pick from the
    /// nearby tables]
    // A shell splits a name in curly quotes, or a message in none, into several arguments.
    table: Vec<String>,
}

impl TableArgs {
    pub fn destination(self, common: &Common) -> Destination {
        let typed = self.table.join(" ");
        let in_text = || Pasted::read(&typed).code.map(|code| code.to_string());
        let code = common.code.clone().or_else(in_text);
        Destination { table: (!self.table.is_empty()).then_some(typed), code }
    }
}

/// Who plays on this node.
#[derive(Args)]
pub struct PlayerArgs {
    /// The people who share this keyboard [default: you]
    #[arg(long = "players", value_name = "NAME,NAME", value_delimiter = ',', value_parser = person)]
    pub names: Vec<Name>,
}

fn person(typed: &str) -> Result<Name, String> {
    if typed.trim().starts_with("exec:") {
        return Err("give a program with --bots, as in --bots \"exec:python3 bot.py\"".to_owned());
    }
    Name::new(typed).map_err(|why| why.to_string())
}

/// What `play` and `host` both set for a new game.
#[derive(Args)]
pub struct SetupArgs {
    /// The time for each choice, after which a bot makes it
    #[arg(long, value_name = "SECONDS", value_parser = values::clock)]
    clock: Option<Duration>,
    /// Each bot's level, in place of --level
    #[arg(long, value_name = "LEVEL,LEVEL", value_delimiter = ',', ignore_case = true, value_parser = values::level())]
    levels: Vec<Level>,
    /// The colours of the people here, and then of the bots. In teams, opposite colours are partners
    #[arg(long, alias = "colors", value_name = "COLOUR,COLOUR", value_delimiter = ',', ignore_case = true, value_parser = values::colour())]
    colours: Vec<Option<Colour>>,
}

impl SetupArgs {
    /// Whether they say anything of one chair, which settles who plays.
    pub fn has_wishes(&self) -> bool {
        !self.colours.is_empty() || !self.levels.is_empty()
    }

    /// Writes these flags, `--level` and `--hints` into a draft whose chairs are settled.
    pub fn apply(self, draft: &mut Draft, common: &Common) -> Result<(), Error> {
        self.check(draft)?;
        draft.clock = self.clock;
        draft.level = common.level.unwrap_or_default();
        draft.hints = common.hints.unwrap_or(!draft.is_table());
        let bots = draft.chairs.iter_mut().filter(|chair| chair.kind == ChairKind::Bot);
        for (chair, level) in bots.zip(self.levels) {
            chair.level = Some(level);
        }
        let taken = draft.chairs.iter_mut().filter(|chair| chair.kind != ChairKind::Open);
        for (chair, colour) in taken.zip(self.colours) {
            chair.colour = colour;
        }
        let seats = draft.rules.check_seats(draft.chairs.len());
        Ok(seats.map_err(|why| Failure::new(ErrorCode::BadInput, why.to_phrase()))?)
    }

    fn check(&self, draft: &Draft) -> Result<(), Error> {
        let bots = draft.count(ChairKind::Bot);
        let chosen: Vec<_> = self.colours.iter().flatten().collect();
        let is_repeated = |at: usize| chosen[..at].contains(&chosen[at]);
        let mistake = if self.levels.len() > bots {
            say!("cli-too-many-levels")
        } else if self.colours.len() > draft.count(ChairKind::Person) + bots {
            say!("cli-too-many-colours")
        } else if (0..chosen.len()).any(is_repeated) {
            say!("cli-same-colour")
        } else {
            return Ok(());
        };
        Err(Error::Usage(mistake))
    }
}

impl PlayerArgs {
    pub fn count(&self) -> usize {
        self.names.len().max(1)
    }

    /// The name on each person's chair. A blank one stands for this computer's own player.
    pub fn chair_names(&self) -> Vec<String> {
        if self.names.is_empty() {
            return vec![String::new()];
        }
        self.names.iter().map(Name::to_string).collect()
    }
}

/// A game's file.
#[derive(Args)]
pub struct RecordArgs {
    /// A record's path, or the id of a saved game
    #[arg(value_hint = ValueHint::FilePath)]
    record: PathBuf,
}

impl RecordArgs {
    /// What is neither a file nor an id comes back as it is, to fail when it is opened.
    pub fn path(self, common: &Common) -> Result<PathBuf, Failure> {
        let path = typed_path(&self.record);
        let id = match path.to_str() {
            Some(id) if id.len() >= SHORTEST_ID && !path.exists() => id,
            _ => return Ok(path),
        };
        let mut games = node::saved_games(&common.config()).unwrap_or_default();
        games.retain(|game| game.handle == id || game.id.starts_with(&id.to_lowercase()));
        if games.iter().any(|game| game.id != games[0].id) {
            let message = phrase!("cli-ambiguous-id", id = id);
            return Err(Failure { code: ErrorCode::NoSuchGame, message });
        }
        // Of several copies of one game, the one that tells the most.
        let fullest = games.into_iter().max_by_key(|game| (game.counts, game.rolls, game.length));
        Ok(fullest.map_or(path, |game| game.record))
    }
}
