//! The greeting, the main menu and the rules.

use super::console::{Flow, Stop, item};
use super::{Plain, words};
use crate::game::{Game, Rules};
use crate::node;
use crate::view::{RulesView, SavedStatus};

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
                item("resume,saved games", "Resume", Self::saved_games),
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
}
