//! The saved games.

use ratatui::layout::Rect;

use super::{Ask, Choose, Wait};
use crate::client::sentence;
use crate::node::Plan;
use crate::ui::tui::draw::{self, Canvas, MUTED, Selection, WARNING};
use crate::ui::tui::keys::{Command, Keys};
use crate::ui::tui::screen::{Context, News, Request, Screen, Source};
use crate::ui::tui::table;
use crate::view::{Failure, SavedGame, SavedStatus};

pub fn resume(game: &SavedGame, context: &mut Context) {
    table::sit(Plan::Resume(Some(game.handle.clone())), context);
}

#[derive(Default)]
pub struct Saved {
    /// The unfinished ones first. None until they have been read.
    games: Option<Result<Vec<SavedGame>, Failure>>,
    /// The words that every game in the list has.
    search: String,
    now: u64,
    cursor: Selection,
}

impl Saved {
    fn games(&self) -> &[SavedGame] {
        self.games.as_ref().and_then(|games| games.as_deref().ok()).unwrap_or_default()
    }

    fn row(&self, game: &SavedGame, width: u16) -> String {
        let company = draw::fit(&game.company().to_string(), width.saturating_sub(49));
        let (result, when) = (draw::fit(&game.result.to_string(), 18), game.age(self.now));
        format!("{:<10} {company} {result} {when}", game.game.title())
    }

    fn confirm_deleting(&self, game: &SavedGame) -> Choose {
        let about = match game.status {
            SavedStatus::Unfinished => "It is unfinished, and your seat is lost for good.",
            _ => "It leaves the standings too. This can't be undone.",
        };
        let handle = game.handle.clone();
        Choose::new("Delete this game?", &sentence(game.describe(self.now)))
            .option("Keep it", "", |_| {})
            .option("Delete it", about, move |it| it.request(Request::Delete(handle.clone())))
    }
}

fn ask_for_words() -> Ask<String> {
    let question = ("Search", "Type names, rules or a result, such as: ludo ann won");
    Ask::words(question, |search, context| context.open(Saved { search, ..Saved::default() }))
}

impl Screen for Saved {
    fn keys(&self, _: &Context) -> Keys {
        let Some(game) = self.games().get(self.cursor.at) else {
            return Keys::default().back("back");
        };
        Keys::default()
            .up_down("choose")
            .unhinted()
            .pages("page")
            .confirm(if game.status == SavedStatus::Unfinished { "resume" } else { "replay" })
            .letter('v', Command::Review, "luck?")
            .letter('/', Command::Search, "search")
            .letter('d', Command::Delete, "delete")
            .letter('w', Command::Standings, "standings")
            .letter('c', Command::Check, "check")
            .letter('p', Command::Replay, "replay so far")
            .unhinted()
            .back("back")
    }

    fn act(&mut self, command: Command, context: &mut Context) {
        if command == Command::Back {
            return context.back();
        }
        let taken = self.cursor.follow(command, self.games().len()).is_some();
        let Some(game) = self.games().get(self.cursor.at) else { return };
        let record = Source::File(game.record.clone());
        match command {
            _ if taken && game.status == SavedStatus::Unfinished => resume(game, context),
            _ if taken || command == Command::Replay => Wait::replay(record, context),
            Command::Review => Wait::review(record, context),
            Command::Check => Wait::check(game.record.clone(), context),
            Command::Standings => Wait::standings(context),
            Command::Search => context.open(ask_for_words()),
            Command::Delete => context.open(self.confirm_deleting(game)),
            _ => {}
        }
    }

    fn shown(&mut self, context: &mut Context) {
        context.request(Request::ListGames);
    }

    fn hear(&mut self, news: &News, _: &mut Context) {
        if let News::Saved { games, now } = news {
            let mut games = games.clone();
            if let Ok(games) = &mut games {
                games.retain(|game| game.matches(&self.search));
                games.sort_by_key(|game| game.status != SavedStatus::Unfinished);
            }
            (self.games, self.now) = (Some(games), *now);
            self.cursor.at = self.cursor.at.min(self.games().len().saturating_sub(1));
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (title, if_none) = if self.search.is_empty() {
            let if_none = "No game yet. Every game is saved as it is played, and appears here.";
            ("Saved games".to_owned(), if_none)
        } else {
            let words = draw::fit(&self.search, 30);
            (format!("Saved games with: {}", words.trim_end()), "No game has all of those words.")
        };
        let mut body = canvas.page(area, &title);
        match &self.games {
            Some(Err(failure)) => canvas.prose(&mut body, &sentence(&failure.message), WARNING),
            Some(Ok(games)) if games.is_empty() => {
                canvas.centred_prose(&mut draw::centre(body, body.width, 2), if_none, MUTED);
            }
            _ => {}
        }
        let mut foot = draw::take_bottom(&mut body, 3);
        for number in self.cursor.window(self.games().len(), body.height) {
            let label = self.row(&self.games()[number], body.width);
            canvas.item(draw::take(&mut body, 1), number, &label, number == self.cursor.at);
        }
        if let Some(game) = self.games().get(self.cursor.at) {
            draw::take(&mut foot, 1);
            canvas.prose(&mut foot, &sentence(game.describe(self.now)), MUTED);
        }
    }
}
