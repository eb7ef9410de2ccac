//! The greeting, the main menu and the rules.

use super::console::{Flow, Stop, item};
use super::{Plain, words};
use crate::game::{Game, Rules};
use crate::node;
use crate::ui::language::{say, sentence};
use crate::ui::plain::answer::typed;
use crate::view::RulesView;

/// Where a menu's item leads.
pub(super) type MenuAction = fn(&mut Plain) -> Flow;

impl Plain {
    pub(super) fn menu(&mut self) -> Flow {
        self.console.say(say!("plain-menu-welcome"))?;
        self.console.say(say!("plain-menu-games-about"))?;
        let saved = node::saved_games(&self.config).unwrap_or_default();
        if let Some(game) = saved.iter().find(|game| game.is_waiting()) {
            self.console.say(say!("plain-menu-resumable", game = words::saved_game(game)))?;
        }
        loop {
            let items = vec![
                item::<MenuAction>(
                    typed!("plain-typed-play"),
                    say!("term-menu-play"),
                    Self::choose_game,
                ),
                item(typed!("plain-typed-nearby-tables"), say!("term-menu-nearby"), |plain| {
                    plain.nearby(false, None)
                }),
                item(typed!("plain-typed-resume"), say!("term-menu-resume"), Self::saved_games),
                item(typed!("plain-typed-rules-see"), say!("term-menu-rules"), Self::rules),
                item(typed!("plain-typed-exit"), say!("term-menu-exit"), |_| Err(Stop::Exit)),
                // Last, so that the numbers which scripts pipe in stay as they are.
                item(typed!("plain-typed-practise"), say!("term-menu-practise"), Self::practise),
            ];
            match self.console.menu(say!("plain-menu-ask"), items)?(self) {
                Err(Stop::Failed(failure)) => self.console.say(sentence(failure))?,
                other => other?,
            }
        }
    }

    fn rules(&mut self) -> Flow {
        let Some(game) = self.which_game(&say!("plain-rules-ask-game"), Game::Ludo)? else {
            return Ok(());
        };
        self.tell_rules(&RulesView::new(Rules::classic(game)))?;
        self.console.say(say!("plain-rules-presets"))?;
        let presets = game.presets().iter().skip(1);
        self.console.say_all(
            presets.map(|preset| format!("  {}: {}", say(preset.label), say(preset.about))),
        )?;
        let items = vec![
            item(
                typed!("plain-typed-play-yes"),
                say!("term-menu-play-game", game = game.title()),
                Ok(true),
            ),
            item(typed!("plain-typed-exit-no"), say!("term-menu-exit"), Err(Stop::Exit)),
            item(typed!("plain-typed-back"), say!("plain-rules-back"), Ok(false)),
        ];
        if self.console.menu(say!("plain-menu-play-or-exit"), items)?? {
            self.quick(Rules::classic(game))
        } else {
            Ok(())
        }
    }

    pub(super) fn tell_rules(&self, rules: &RulesView) -> Flow {
        self.console.say(say!("plain-rules-title", title = rules.title))?;
        self.console.say_all(rules.lines.iter().map(|line| format!("  {}", say(line))))
    }

    pub(super) fn which_game(&mut self, title: &str, usual: Game) -> Flow<Option<Game>> {
        let items = vec![
            item(typed!("plain-typed-ludo"), Game::Ludo.title(), Some(Game::Ludo)),
            item(typed!("plain-typed-double-hog"), Game::Hog.title(), Some(Game::Hog)),
            item(typed!("plain-typed-back"), say!("plain-ask-back"), None),
        ];
        let usual = Game::ALL.iter().position(|&game| game == usual).unwrap_or(0);
        self.console.menu_from(title, items, usual)
    }
}
