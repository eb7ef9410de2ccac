//! The saved games: to go on with, to look back at, to search, to count and to delete.

use super::console::{Flow, item};
use super::menu::Screen;
use super::{Plain, record, words};
use crate::base::limits::LISTED_GAMES;
use crate::node::{self, Plan};
use crate::store::games::proof;
use crate::ui::language;
use crate::ui::plain::answer::typed;
use crate::ui::standings;
use crate::view::{SavedGame, SavedStatus};

enum Pick<'a> {
    Game(&'a SavedGame),
    Other(Screen),
}

type GameAction = fn(&mut Plain, &SavedGame) -> Flow;

impl Plain {
    pub(super) fn saved_games(&mut self) -> Flow {
        let saved = node::saved_games(&self.config)?;
        if saved.is_empty() {
            return self.console.say(say!("term-no-games-are-saved-yet"));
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
            say!("term-which-game")
        } else {
            say!("term-which-game-these-are")
        };
        items.extend([
            item(typed!("term-typed-back"), say!("term-back"), Pick::Other(|_| Ok(()))),
            item(typed!("term-typed-search"), say!("term-search"), Pick::Other(Self::search)),
            item(
                typed!("term-typed-standings"),
                say!("term-standings-who-wins-most"),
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
        let question = say!("term-type-names-rules-or-a-result");
        let words = self.console.ask(question, |line| Ok(line.to_owned()))?;
        let mut games = node::saved_games(&self.config)?;
        games.retain(|game| game.matches(&words, language::current()));
        if games.is_empty() {
            return self.console.say(say!("term-no-saved-game-has-all"));
        }
        self.pick_among(&games)
    }

    fn standings(&mut self) -> Flow {
        self.console.say(say!("term-counting-the-finished-games"))?;
        self.console.say_all(standings::text(&node::standings(&self.config, |_, _| {})?).lines())
    }

    fn look_back(&mut self, game: &SavedGame) -> Flow {
        let items = vec![
            item::<GameAction>(
                typed!("term-typed-review"),
                say!("term-review-luck-and-mistakes"),
                |plain, game| record::review(&plain.console, &node::open_replay(&game.record)?),
            ),
            item(typed!("term-typed-replay"), say!("term-replay-step-by-step"), |plain, game| {
                record::step_through(&mut plain.console, &node::open_replay(&game.record)?)
            }),
            item(typed!("term-typed-back"), say!("term-back"), |_, _| Ok(())),
            item(
                typed!("term-typed-check"),
                say!("term-check-every-roll-and-move"),
                |plain, game| plain.console.say_all(proof::check(&game.record)?),
            ),
            item(typed!("term-typed-delete"), say!("term-delete-it"), Self::delete),
        ];
        self.console.menu(say!("term-that-game-is-over"), items)?(self, game)
    }

    fn delete(&mut self, game: &SavedGame) -> Flow {
        if !self.console.confirm(&say!("term-delete-it-for-good"), false)? {
            return Ok(());
        }
        node::delete_game(&self.config, &game.handle, false)?;
        self.console.say(say!("term-deleted"))
    }
}
