//! The flags that every command takes, and how they choose and start an interface.

use std::io::{self, IsTerminal};
use std::{env, ffi::OsString, time::Duration};

use clap::{Args, ValueHint};

use super::Error;
use super::values::{self, UnlessOff, typed_path};
use crate::base::limits::NAME_BYTES;
use crate::base::phrase::Phrase;
use crate::base::text::{self, Name};
use crate::base::words::Language;
use crate::bot::Level;
use crate::client::{Draft, plans};
use crate::gateway::Relay;
use crate::node::{self, Config, ProgramSeat};
use crate::store::{Pace, Settings, Site};
use crate::ui::{self, FirstStep, Launch, out};
use crate::view::Failure;

/// The flags that may stand before or after any command.
#[derive(Args, Clone)]
#[command(next_help_heading = "Common options", about = None, long_about = None)]
pub struct Common {
    /// Your name. It is remembered, if none has been yet
    #[arg(long, global = true)]
    pub name: Option<Name>,
    /// The language to read in, such as en, es, hi or ur [default: the setting, or the system's]
    #[arg(long, global = true, value_name = "TAG")]
    pub lang: Option<Language>,
    /// How well the bots play [default: normal]
    #[arg(long, global = true, ignore_case = true, value_parser = values::level())]
    pub level: Option<Level>,
    /// Let a bot make this node's choices, and accept the table
    #[arg(long, global = true)]
    pub auto: bool,
    /// Whether players may ask for hints [default: on, in a game on this machine alone]
    #[arg(long, global = true, value_name = "on|off", ignore_case = true)]
    #[arg(value_parser = values::switch(), hide_possible_values = true)]
    pub hints: Option<bool>,
    /// How fast the game is acted out, for this run [default: the setting]
    #[arg(long, global = true, ignore_case = true, value_parser = values::pace())]
    pace: Option<Pace>,
    /// The words of a private table
    #[arg(long, global = true)]
    pub code: Option<String>,
    /// How long the table waits for a silent player before it offers to go on [default: the
    /// table's, which is 30 unless its opener gave this]
    #[arg(long, global = true, value_name = "SECONDS", value_parser = values::grace)]
    pub grace: Option<Duration>,
    /// The only network interface to use
    #[arg(long, global = true, value_name = "NAME")]
    pub interface: Option<String>,
    /// The port to listen on [default: any free one, and 7467 for a relay]
    #[arg(long, global = true, value_name = "N")]
    pub port: Option<u16>,
    /// Where phones take their page from, so that each is a player of its own. It is remembered,
    /// until `--site off`
    #[arg(long, global = true, value_name = "URL")]
    site: Option<UnlessOff<Site>>,
    /// A relay, through which friends in any home reach the tables opened here. It is remembered,
    /// until `--relay off`
    #[arg(long, global = true, value_name = "WORD")]
    relay: Option<UnlessOff<Relay>>,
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
    /// Whether the command is `resume`.
    #[arg(skip)]
    pub is_resuming: bool,
    /// The seats that `--bots` gives to other programs.
    #[arg(skip)]
    pub programs: Vec<ProgramSeat>,
}

impl Common {
    pub fn config(&self) -> Config {
        let config = Config {
            data_dir: self.data_dir.as_ref().filter(|dir| !dir.is_empty()).map(typed_path),
            interface: self.interface.clone(),
            port: self.port,
            grace: self.grace,
            name: self.name.clone(),
            auto: self.auto.then(|| self.level.unwrap_or_default()),
            accept: self.is_scripted(),
            pace: self.pace,
            has_courier: true,
            programs: self.programs.clone(),
            ..Config::default()
        };
        // Settings that can't be read are reported by whatever needs them next.
        let mut settings = node::load_settings(&config).unwrap_or_default();
        self.apply_remembered(&mut settings);
        Config {
            site: settings.site.map(|site| site.to_string()),
            relay: settings.relay,
            moves_saved_games: self.is_resuming && self.relay.is_some(),
            ..config
        }
    }

    /// Writes the flags that are remembered into the settings.
    fn apply_remembered(&self, settings: &mut Settings) {
        if let Some(UnlessOff(site)) = &self.site {
            settings.site.clone_from(site);
        }
        if let Some(UnlessOff(relay)) = &self.relay {
            settings.relay.clone_from(relay);
        }
    }

    /// The flag's, the setting's or the system's. JSON is always in English.
    pub fn language(&self) -> Language {
        if self.json {
            return Language::ENGLISH;
        }
        self.lang.or_else(|| self.saved_language()).unwrap_or_else(system_language)
    }

    /// A language that this version lacks is reported, and stops nothing.
    fn saved_language(&self) -> Option<Language> {
        let tag = node::load_settings(&self.config()).ok()?.lang?;
        let report = |why: &String| {
            let written = Phrase::Verbatim(format!("\"{}\"", text::clean(&tag, NAME_BYTES)));
            out::complain(phrase!("cli-bad-language", written, why));
        };
        tag.parse().inspect_err(report).ok()
    }

    pub fn names_a_site(&self) -> bool {
        matches!(self.site, Some(UnlessOff(Some(_))))
    }

    /// Whether nobody is there to answer a question.
    pub fn is_scripted(&self) -> bool {
        self.auto || self.json
    }

    /// The name from `--name`, or else the saved one. It saves the first name ever given, and
    /// the flags that are remembered.
    pub fn player(&self) -> Result<Option<Name>, Failure> {
        let config = Config { name: None, ..self.config() };
        let saved = node::load_settings(&config)?;
        let first_name = self.name.clone().filter(|_| saved.name.is_none());
        let mut wanted = saved.clone();
        self.apply_remembered(&mut wanted);
        // With nothing to save, the data folder need not be writable.
        if first_name.is_some() || wanted != saved {
            node::change_settings(&config, |settings| {
                if let Some(name) = first_name {
                    settings.rename(name);
                }
                self.apply_remembered(settings);
            })?;
        }
        Ok(self.name.clone().or(saved.name))
    }

    /// Starts a new game. It becomes "the same as last time", unless it is a script's or has a program.
    pub fn start(&self, draft: &Draft) -> Result<(), Error> {
        let plan = plans::of_draft(draft).map_err(Failure::from)?;
        // A first name is saved first, because that renames the first player of the last game.
        self.player()?;
        if !self.is_scripted() && self.programs.is_empty() {
            node::change_settings(&self.config(), |settings| {
                draft.remember_in(&mut settings.last)
            })?;
        }
        self.launch(FirstStep::Session(plan))
    }

    /// Runs the interface that the flags and the terminal call for.
    pub fn launch(&self, start: FirstStep) -> Result<(), Error> {
        let plays = !matches!(start, FirstStep::Replay(_) | FirstStep::Review(_));
        let name = if plays { self.player()? } else { None };
        let launch = Launch { config: self.config(), name, start };
        if matches!(launch.start, FirstStep::Menu | FirstStep::Pick { .. }) {
            node::start_courier(&launch.config);
        }
        if self.json {
            let FirstStep::Session(plan) = launch.start else {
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

/// The `C` locale asks for no translation, whatever comes after it.
fn system_language() -> Language {
    Language::best(sys_locale::get_locales().take_while(|tag| tag != "C" && tag != "POSIX"))
}

fn has_full_terminal() -> bool {
    let dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !dumb
}
