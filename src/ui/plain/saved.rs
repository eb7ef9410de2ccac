//! The saved games: to go on with, to look back at, to search, to count and to delete.

use super::console::{Flow, item};
use super::menu::MenuAction;
use super::{Plain, record, words};
use crate::base::limits::LISTED_GAMES;
use crate::node::{self, Plan};
use crate::store::games::proof;
use crate::ui::language;
use crate::ui::plain::answer::typed;
use crate::ui::standings;
use crate::view::{self, SavedGame, SavedStatus};

enum Pick<'a> {
    Game(&'a SavedGame),
    Other(MenuAction),
}

type GameAction = fn(&mut Plain, &SavedGame) -> Flow;

impl Plain {
    pub(super) fn saved_games(&mut self) -> Flow {
        let saved = node::saved_games(&self.config)?;
        if saved.is_empty() {
            return self.console.say(say!("plain-saved-empty"));
        }
        self.pick_among(&saved)
    }

    /// Unfinished games to go on with, then the others to look back at.
    fn pick_among(&mut self, games: &[SavedGame]) -> Flow {
        let (unfinished, over): (Vec<_>, Vec<_>) =
            games.iter().partition(|game| game.status == SavedStatus::Unfinished);
        let latest = [unfinished, over].map(|games| games.into_iter().take(LISTED_GAMES));
        let listed = latest.into_iter().flatten();
        let mut items: Vec<_> = listed
            .map(|game| item(String::new(), words::saved_game(game), Pick::Game(game)))
            .collect();
        let title = if items.len() == games.len() {
            say!("plain-saved-ask")
        } else {
            say!("plain-saved-ask-latest")
        };
        items.extend([
            item(typed!("plain-typed-back"), say!("plain-ask-back"), Pick::Other(|_| Ok(()))),
            item(
                typed!("plain-typed-search"),
                say!("term-saved-search"),
                Pick::Other(Self::search),
            ),
            item(
                typed!("plain-typed-standings"),
                say!("plain-saved-standings"),
                Pick::Other(Self::standings),
            ),
        ]);
        match self.console.menu(title, items)? {
            Pick::Game(game) if game.status == SavedStatus::Unfinished => {
                self.play(Plan::Resume(Some(game.handle.clone())))
            }
            Pick::Game(game) => self.look_back(game),
            Pick::Other(screen) => screen(self),
        }
    }

    fn search(&mut self) -> Flow {
        let question = say!("term-saved-search-about");
        let words = self.console.ask(question, |line| Ok(line.to_owned()))?;
        let mut games = node::saved_games(&self.config)?;
        view::search(&mut games, &words, language::current());
        if games.is_empty() {
            return self.console.say(say!("plain-saved-no-match"));
        }
        self.pick_among(&games)
    }

    fn standings(&mut self) -> Flow {
        self.console.say_all(standings::text(&node::standings(&self.config)?).lines())
    }

    fn look_back(&mut self, game: &SavedGame) -> Flow {
        let items = vec![
            item::<GameAction>(
                typed!("plain-typed-review"),
                say!("plain-saved-review"),
                |plain, game| record::review(&mut plain.console, &node::open_replay(&game.record)?),
            ),
            item(typed!("plain-typed-replay"), say!("plain-saved-replay"), |plain, game| {
                record::step_through(&mut plain.console, &node::open_replay(&game.record)?)
            }),
            item(typed!("plain-typed-back"), say!("plain-ask-back"), |_, _| Ok(())),
            item(typed!("plain-typed-check"), say!("plain-saved-check"), |plain, game| {
                plain.console.say_all(proof::check(&game.record)?)
            }),
            item(typed!("plain-typed-delete"), say!("term-saved-delete"), Self::delete),
        ];
        self.console.menu(say!("plain-saved-finished"), items)?(self, game)
    }

    fn delete(&mut self, game: &SavedGame) -> Flow {
        if !self.console.confirm(&say!("plain-saved-ask-delete"), false)? {
            return Ok(());
        }
        node::delete_game(&self.config, &game.handle, false)?;
        self.console.say(say!("plain-saved-deleted"))
    }
}
