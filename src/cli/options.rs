//! The flags that several commands share.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::{env, ffi::OsString, time::Duration};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};

use super::Error;
use crate::base::limits::{LONGEST_CLOCK, LONGEST_WAIT, MAX_SEATS, MIN_SEATS, SHORTEST_ID};
use crate::base::text::Name;
use crate::base::words::Language;
use crate::bot::Level;
use crate::game::{Game, RuleSets, Rules};
use crate::net::Pasted;
use crate::node::{self, Config, Destination, Setup};
use crate::store::{Pace, Settings, Site};
use crate::ui::{self, Launch, Start};
use crate::view::{Absent, Colour, ErrorCode, Failure};

/// The flags that may stand before or after any command.
#[derive(Args)]
#[command(next_help_heading = "Common options", about = None, long_about = None)]
pub struct Common {
    /// Your name. It is remembered, if none has been yet
    #[arg(long, global = true)]
    pub name: Option<Name>,
    /// The language to read in, such as en, es, hi or ur [default: the setting, or the system's]
    #[arg(long, global = true, value_name = "TAG")]
    pub lang: Option<Language>,
    /// How well the bots play [default: normal]
    #[arg(long, global = true, ignore_case = true, value_parser = level())]
    pub level: Option<Level>,
    /// Let a bot make this node's choices, and accept the table
    #[arg(long, global = true)]
    pub auto: bool,
    /// Whether players may ask for hints [default: on, in a game on this machine alone]
    #[arg(long, global = true, value_name = "on|off", ignore_case = true)]
    #[arg(value_parser = switch(), hide_possible_values = true)]
    pub hints: Option<bool>,
    /// How fast the game is acted out, for this run [default: the setting]
    #[arg(long, global = true, ignore_case = true, value_parser = pace())]
    pace: Option<Pace>,
    /// The words of a private table
    #[arg(long, global = true)]
    pub code: Option<String>,
    /// How long the table waits for a silent player before it offers to go on [default: the
    /// table's, which is 30 unless its opener gave this]
    #[arg(long, global = true, value_name = "SECONDS", value_parser = grace)]
    pub grace: Option<Duration>,
    /// The only network interface to use
    #[arg(long, global = true, value_name = "NAME")]
    pub interface: Option<String>,
    /// The port to listen on [default: any free one]
    #[arg(long, global = true, value_name = "N")]
    pub port: Option<u16>,
    /// Where phones take their page from, so that each is a player of its own. It is remembered,
    /// until `--site off`
    #[arg(long, global = true, value_name = "URL", value_parser = site)]
    site: Option<SiteFlag>,
    /// Where keys, settings and games are kept [default: the platform's data folder]
    #[arg(long, global = true, value_name = "DIR", env = "FAIRROLL_DATA_DIR")]
    #[arg(hide_env_values = true, value_hint = ValueHint::DirPath)]
    data_dir: Option<OsString>,
    /// Lines of text with no cursor movement, as for a screen reader
    #[arg(long, global = true)]
    pub plain: bool,
    /// One JSON object a line, for scripts
    #[arg(long, global = true)]
    pub json: bool,
    /// With --json: stay at the table after a game, for the next
    #[arg(long, global = true, requires = "json")]
    pub stay: bool,
}

impl Common {
    pub fn config(&self) -> Config {
        let config = Config {
            site: None,
            gateway_port: None,
            data_dir: self.data_dir.as_ref().filter(|dir| !dir.is_empty()).map(typed_path),
            interface: self.interface.clone(),
            port: self.port,
            grace: self.grace,
            name: self.name.clone(),
            auto: self.auto.then(|| self.level.unwrap_or_default()),
            accept: self.is_scripted(),
            pace: self.pace,
            has_courier: true,
            ..Config::default()
        };
        // Settings that can't be read are reported by whatever needs them next.
        let saved = node::load_settings(&config).unwrap_or_default();
        let site = self.site.clone().map_or(saved.site, |flag| flag.0).map(|it| it.to_string());
        Config { site, ..config }
    }

    /// The flag's, the setting's or the system's. JSON is always in English.
    pub fn language(&self) -> Language {
        if self.json {
            return Language::ENGLISH;
        }
        let saved = node::load_settings(&self.config()).unwrap_or_default().lang;
        self.lang.or(saved).unwrap_or_else(system_language)
    }

    pub fn names_a_site(&self) -> bool {
        matches!(self.site, Some(SiteFlag(Some(_))))
    }

    /// Whether nobody is there to answer a question.
    pub fn is_scripted(&self) -> bool {
        self.auto || self.json
    }

    /// The name from `--name`, or else the saved one. It saves the first name ever given, and `--site`.
    pub fn player(&self) -> Result<Option<Name>, Failure> {
        let config = self.config();
        let saved = node::load_settings(&config)?;
        let settings = Settings {
            name: saved.name.clone().or(self.name.clone()),
            site: self.site.clone().map_or(saved.site.clone(), |flag| flag.0),
            ..saved.clone()
        };
        if settings != saved {
            node::save_settings(&config, &settings)?;
        }
        Ok(self.name.clone().or(settings.name))
    }

    /// Runs the interface that the flags and the terminal call for.
    pub fn launch(&self, start: Start) -> Result<(), Error> {
        let plays = !matches!(start, Start::Replay(_) | Start::Review(_));
        let name = if plays { self.player()? } else { None };
        let launch = Launch { config: self.config(), name, start };
        if matches!(launch.start, Start::Menu | Start::Pick { .. }) {
            node::start_courier(&launch.config);
        }
        if self.json {
            let Start::Session(plan) = launch.start else {
                return Err(Error::Usage(
                    "--json needs a command, such as `fairroll play ludo --json`".to_owned(),
                ));
            };
            ui::json::run(&launch.config, launch.name, plan, self.stay).map_err(Error::printed)
        } else if self.plain || !has_full_terminal() {
            Ok(ui::plain::run(launch)?)
        } else {
            Ok(ui::tui::run(launch)?)
        }
    }
}

/// A site, or `off`.
#[derive(Clone)]
struct SiteFlag(Option<Site>);

fn site(typed: &str) -> Result<SiteFlag, &'static str> {
    let is_off = ["off", "none"].iter().any(|word| typed.trim().eq_ignore_ascii_case(word));
    Ok(SiteFlag(if is_off { None } else { Some(typed.parse()?) }))
}

/// A path as a shell would have passed it on. No shell expands the `~` in `--data-dir=~/games` or in
/// a quoted variable, and Windows' own shell leaves single quotes in place. A path that exists as it
/// was typed is left alone, so that whatever is stored there still opens.
fn typed_path(typed: impl AsRef<Path>) -> PathBuf {
    let mut path = typed.as_ref();
    if path.exists() {
        return path.to_owned();
    }
    if let Some(text) = path.to_str()
        && let Some(inside) = text.strip_prefix(['"', '\'', '“', '‘'])
        && let Some(inside) = inside.strip_suffix(['"', '\'', '”', '’'])
    {
        path = Path::new(inside);
    }
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

/// The `C` locale asks for no translation, whatever comes after it.
fn system_language() -> Language {
    Language::best(sys_locale::get_locales().take_while(|tag| tag != "C" && tag != "POSIX"))
}

fn has_full_terminal() -> bool {
    let dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !dumb
}

/// A game and its house rules.
#[derive(Args)]
pub struct GameArgs {
    /// Ludo or Double Hog
    #[arg(ignore_case = true, value_parser = game())]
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
pub struct Table {
    /// A table's name, an invite, ADDRESS:PORT, or a message that holds one [default: pick from the
    /// nearby tables]
    // A shell splits a name in curly quotes, or a message in none, into several arguments.
    table: Vec<String>,
}

impl Table {
    pub fn destination(self, common: &Common) -> Destination {
        let typed = self.table.join(" ");
        let in_text = || Pasted::read(&typed).code.map(|code| code.to_string());
        let code = common.code.clone().or_else(in_text);
        Destination { table: (!self.table.is_empty()).then_some(typed), code }
    }
}

/// Who plays on this node.
#[derive(Args)]
pub struct Players {
    /// The people who share this keyboard [default: you]
    #[arg(long = "players", value_name = "NAME,NAME", value_delimiter = ',')]
    pub names: Vec<Name>,
}

/// What `play` and `host` both set for a new game.
#[derive(Args)]
pub struct InterfaceArgs {
    /// The time for each choice, after which a bot makes it
    #[arg(long, value_name = "SECONDS", value_parser = clock)]
    clock: Option<Duration>,
    /// Each bot's level, in place of --level
    #[arg(long, value_name = "LEVEL,LEVEL", value_delimiter = ',', ignore_case = true, value_parser = level())]
    levels: Vec<Level>,
    /// The colours of the people here, and then of the bots. In teams, red and yellow are partners
    #[arg(long, alias = "colors", value_name = "COLOUR,COLOUR", value_delimiter = ',', ignore_case = true, value_parser = colour())]
    colours: Vec<Option<Colour>>,
}

impl InterfaceArgs {
    pub fn has_wishes(&self) -> bool {
        !self.colours.is_empty() || !self.levels.is_empty()
    }

    /// `people` play here, even if their names are not known yet.
    pub fn apply(self, mut setup: Setup, people: usize) -> Result<Setup, Error> {
        let usage = |message| Err(Error::Usage(message));
        if self.levels.len() > setup.bots.len() {
            return usage(say!("term-too-many-levels"));
        }
        if self.colours.len() > people + setup.bots.len() {
            return usage(say!("term-too-many-colours"));
        }
        if (1..self.colours.len())
            .any(|at| self.colours[at].is_some() && self.colours[..at].contains(&self.colours[at]))
        {
            return usage(say!("term-same-colour"));
        }
        setup.bots[..self.levels.len()].copy_from_slice(&self.levels);
        Ok(Setup { clock: self.clock, colours: self.colours, ..setup })
    }
}

impl Players {
    pub fn count(&self) -> usize {
        self.names.len().max(1)
    }

    /// A game for these people. `hints` holds unless `--hints` says otherwise.
    pub fn setup(self, rules: Rules, bots: u8, hints: bool, common: &Common) -> Setup {
        let bots = vec![common.level.unwrap_or_default(); bots.into()];
        Setup::new(rules, self.names, bots, common.hints.unwrap_or(hints))
    }
}

/// A game's file.
#[derive(Args)]
pub struct Record {
    /// A record's path, or the id of a saved game
    #[arg(value_hint = ValueHint::FilePath)]
    record: PathBuf,
}

impl Record {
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
            let message = phrase!("term-several-games", id = id);
            return Err(Failure { code: ErrorCode::NoSuchGame, message });
        }
        // Of several copies of one game, the one that tells the most.
        let fullest = games.into_iter().max_by_key(|game| (game.counts, game.rolls, game.length));
        Ok(fullest.map_or(path, |game| game.record))
    }
}

pub fn game() -> impl TypedValueParser<Value = Game> {
    PossibleValuesParser::new(Game::ALL.map(Game::name)).try_map(|name| name.parse::<Game>())
}

pub fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(|it| PossibleValue::new(it.name()))).map(|name| {
        let found = Level::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(&name));
        found.unwrap_or_default()
    })
}

fn pace() -> impl TypedValueParser<Value = Pace> {
    PossibleValuesParser::new(Pace::ALL.map(Pace::name)).map(|name| {
        Pace::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(&name)).unwrap_or_default()
    })
}

fn switch() -> impl TypedValueParser<Value = bool> {
    PossibleValuesParser::new(["on", "off"]).map(|word| word.eq_ignore_ascii_case("on"))
}

pub fn seats(typed: &str) -> Result<usize, String> {
    let seats = typed.trim().parse().ok().filter(|it| (MIN_SEATS..=MAX_SEATS).contains(it));
    seats.ok_or_else(|| format!("a table has {MIN_SEATS} to {MAX_SEATS} seats"))
}

pub fn seconds(typed: &str) -> Result<Duration, String> {
    let time = typed.trim().parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    time.filter(|&time| time <= LONGEST_WAIT)
        .ok_or_else(|| format!("give a number of seconds, up to {}", LONGEST_WAIT.as_secs()))
}

fn grace(typed: &str) -> Result<Duration, String> {
    let time = seconds(typed)?;
    if time.is_zero() { Err("give more than 0 seconds".to_owned()) } else { Ok(time) }
}

fn clock(typed: &str) -> Result<Duration, String> {
    let time = grace(typed).ok().filter(|&time| time <= LONGEST_CLOCK);
    time.ok_or_else(|| format!("give more than 0 seconds, and up to {}", LONGEST_CLOCK.as_secs()))
}

fn colour() -> impl TypedValueParser<Value = Option<Colour>> {
    const NAMES: [&str; 5] = ["red", "green", "yellow", "blue", "any"];
    let colour = |typed: String| {
        Colour::ALL.into_iter().zip(NAMES).find(|it| it.1.eq_ignore_ascii_case(&typed))
    };
    PossibleValuesParser::new(NAMES).map(move |typed| colour(typed).map(|it| it.0))
}

pub fn absent() -> impl TypedValueParser<Value = Absent> {
    PossibleValuesParser::new(["stand-in", "forfeit"]).map(|word| {
        if word.eq_ignore_ascii_case("forfeit") { Absent::Forfeit } else { Absent::StandIn }
    })
}
