//! The greeting, the main menu, the rules and the saved games.

use super::console::{Flow, Stop, item};
use super::{Plain, record, words};
use crate::game::{Game, Rules};
use crate::limits::LISTED_GAMES;
use crate::node::{self, Plan};
use crate::view::{RulesView, SavedGame, SavedStatus};

/// Where a menu's item leads.
pub(super) type Screen = fn(&mut Plain) -> Flow;

const GREETING: &str = "\
Welcome to Fairroll: games with friends, with dice that nobody can cheat.
In Ludo you race four tokens round the board. In Double Hog you roll two dice to reach 100.";

impl Plain {
    pub(super) fn menu(&mut self) -> Flow {
        self.console.say(GREETING)?;
        let saved = node::saved_games(&self.config).unwrap_or_default();
        if let Some(game) = saved.iter().find(|game| game.status == SavedStatus::Unfinished) {
            self.console.say(format_args!("You can resume {}.", words::saved_game(game)))?;
        }
        loop {
            let items = vec![
                item::<Screen>("play", "Play", Self::choose_game),
                item("nearby tables,tables,join", "Nearby tables", |it| it.nearby(false, None)),
                item("resume,saved games", "Resume", Self::resume),
                item("rules,see the rules,help,?", "Rules", Self::rules),
                item("exit", "Exit", |_| Err(Stop::Exit)),
            ];
            match self.console.menu("What would you like to do?", items)?(self) {
                Err(Stop::Failed(failure)) => self.console.say(words::sentence(failure))?,
                other => other?,
            }
        }
    }

    fn rules(&mut self) -> Flow {
        let Some(game) = self.which_game("The rules of which game?")? else { return Ok(()) };
        self.tell_rules(&RulesView::new(Rules::classic(game)))?;
        self.console.say("Other ways to play it, under \"Your own game\":")?;
        let presets = game.presets().iter().skip(1);
        self.console.say_all(presets.map(|it| format!("  {}: {}", it.name, it.about)))?;
        let items = vec![
            item("play,yes", format_args!("Play {}", game.title()), Ok(true)),
            item("exit,no", "Exit", Err(Stop::Exit)),
            item("back,menu", "Back to the menu", Ok(false)),
        ];
        if self.console.menu("Play a game, or exit?", items)?? { self.quick(game) } else { Ok(()) }
    }

    pub(super) fn tell_rules(&self, rules: &RulesView) -> Flow {
        self.console.say(format_args!("The rules of {}:", rules.title))?;
        self.console.say_all(rules.lines.iter().map(|line| format!("  {line}")))
    }

    pub(super) fn which_game(&mut self, title: &str) -> Flow<Option<Game>> {
        let items = vec![
            item("ludo", Game::Ludo.title(), Some(Game::Ludo)),
            item("double hog,hog", Game::Hog.title(), Some(Game::Hog)),
            item("back,menu", "Back", None),
        ];
        self.console.menu(title, items)
    }

    /// Unfinished games to go on with, then the others to look back at.
    fn resume(&mut self) -> Flow {
        let saved = node::saved_games(&self.config)?;
        if saved.is_empty() {
            return self.console.say("No games are saved yet.");
        }
        let (unfinished, over): (Vec<_>, Vec<_>) =
            saved.iter().partition(|game| game.status == SavedStatus::Unfinished);
        let latest = [unfinished, over].map(|games| games.into_iter().take(LISTED_GAMES));
        let games =
            latest.into_iter().flatten().map(|it| item("", words::saved_game(it), Some(it)));
        let items: Vec<_> = games.chain([item("back,menu", "Back", None)]).collect();
        let title = if items.len() > saved.len() {
            "Which game?"
        } else {
            "Which game? These are the latest; `fairroll games` lists them all."
        };
        match self.console.menu(title, items)? {
            Some(game) if game.status == SavedStatus::Unfinished => {
                self.play(Plan::Resume(Some(game.handle.clone())))
            }
            Some(game) => self.look_back(game),
            None => Ok(()),
        }
    }

    fn look_back(&mut self, game: &SavedGame) -> Flow {
        let items = vec![
            item("review", "Review: luck and mistakes", Some(true)),
            item("replay", "Replay, step by step", Some(false)),
            item("back,menu", "Back", None),
        ];
        match self.console.menu("That game is over.", items)? {
            Some(true) => record::review(&self.console, &node::open_replay(&game.record)?),
            Some(false) => {
                record::step_through(&mut self.console, &node::open_replay(&game.record)?)
            }
            None => Ok(()),
        }
    }
}
