//! The greeting, the main menu and the rules.

use super::console::{Flow, Stop, item};
use super::{Plain, words};
use crate::game::{Game, Rules};
use crate::node;
use crate::ui::language::{say, sentence};
use crate::ui::plain::answer::typed;
use crate::view::RulesView;

/// Where a menu's item leads.
pub(super) type Screen = fn(&mut Plain) -> Flow;

impl Plain {
    pub(super) fn menu(&mut self) -> Flow {
        self.console.say(say!("term-plain-welcome"))?;
        self.console.say(say!("term-in-ludo-you-race"))?;
        let saved = node::saved_games(&self.config).unwrap_or_default();
        if let Some(game) = saved.iter().find(|game| game.is_waiting()) {
            self.console.say(say!("term-you-can-resume-game", game = words::saved_game(game)))?;
        }
        loop {
            let items = vec![
                item::<Screen>(
                    typed!("term-typed-play"),
                    say!("term-menu-play"),
                    Self::choose_game,
                ),
                item(typed!("term-typed-nearby-tables"), say!("term-nearby-tables"), |plain| {
                    plain.nearby(false, None)
                }),
                item(typed!("term-typed-resume"), say!("term-resume"), Self::saved_games),
                item(typed!("term-typed-rules-see"), say!("term-rules"), Self::rules),
                item(typed!("term-typed-exit"), say!("term-exit"), |_| Err(Stop::Exit)),
            ];
            match self.console.menu(say!("term-what-would-you-like"), items)?(self) {
                Err(Stop::Failed(failure)) => self.console.say(sentence(failure))?,
                other => other?,
            }
        }
    }

    fn rules(&mut self) -> Flow {
        let Some(game) = self.which_game(&say!("term-the-rules-of-which"), Game::Ludo)? else {
            return Ok(());
        };
        self.tell_rules(&RulesView::new(Rules::classic(game)))?;
        self.console.say(say!("term-other-ways-to-play"))?;
        let presets = game.presets().iter().skip(1);
        self.console.say_all(
            presets.map(|preset| format!("  {}: {}", say(preset.label), say(preset.about))),
        )?;
        let items = vec![
            item(
                typed!("term-typed-play-yes"),
                say!("term-play-game", game = game.title()),
                Ok(true),
            ),
            item(typed!("term-typed-exit-no"), say!("term-exit"), Err(Stop::Exit)),
            item(typed!("term-typed-back"), say!("term-back-to-the-menu"), Ok(false)),
        ];
        if self.console.menu(say!("term-play-a-game-or-exit"), items)?? {
            self.quick(game)
        } else {
            Ok(())
        }
    }

    pub(super) fn tell_rules(&self, rules: &RulesView) -> Flow {
        self.console.say(say!("term-the-rules-of-title", title = rules.title))?;
        self.console.say_all(rules.lines.iter().map(|line| format!("  {}", say(line))))
    }

    pub(super) fn which_game(&mut self, title: &str, usual: Game) -> Flow<Option<Game>> {
        let items = vec![
            item(typed!("term-typed-ludo"), Game::Ludo.title(), Some(Game::Ludo)),
            item(typed!("term-typed-double-hog"), Game::Hog.title(), Some(Game::Hog)),
            item(typed!("term-typed-back"), say!("term-back"), None),
        ];
        let usual = Game::ALL.iter().position(|&game| game == usual).unwrap_or(0);
        self.console.menu_from(title, items, usual)
    }
}
