//! The saved games.

use std::{ops::Range, sync::Arc};

use ratatui::layout::Rect;

use super::wait::draw_wait;
use super::{Ask, Choose, Wait};
use crate::base::progress::Progress;
use crate::node::Plan;
use crate::ui::language;
use crate::ui::language::{say, sentence};
use crate::ui::tui::draw::{self, Canvas, MUTED, Selection, WARNING};
use crate::ui::tui::keys::{Keys, ScreenCommand};
use crate::ui::tui::screen::{AppContext, News, NodeRequest, Screen, Source};
use crate::ui::tui::table;
use crate::view::{self, Failure, SavedGame, SavedStatus};

pub fn resume_latest(context: &mut AppContext) {
    table::sit(Plan::Resume(None), context);
}

fn resume(game: &SavedGame, context: &mut AppContext) {
    table::sit(Plan::Resume(Some(game.handle.clone())), context);
}

#[derive(Default)]
pub struct Saved {
    /// The unfinished ones first. None until they have been read.
    games: Option<Result<Vec<Arc<SavedGame>>, Failure>>,
    progress: Option<Progress>,
    /// The words that every game in the list has.
    search: String,
    now: u64,
    cursor: Selection,
}

impl Saved {
    fn games(&self) -> &[Arc<SavedGame>] {
        self.games.as_ref().and_then(|games| games.as_deref().ok()).unwrap_or_default()
    }

    /// The row of each game in `shown`. The players get the room that the other columns leave.
    fn rows(&self, shown: Range<usize>, width: u16) -> Vec<String> {
        let cells = |game: &Arc<SavedGame>| {
            [&game.game.title(), &game.company, &game.result, &game.age(self.now)].map(say)
        };
        let cells: Vec<_> = self.games()[shown].iter().map(cells).collect();
        let widest = |column: usize| draw::widest(cells.iter().map(|row| &row[column]));
        let game = widest(0).max(10);
        let result = widest(2).clamp(18, 24);
        let widths = [game, width.saturating_sub(6 + game + result + widest(3).max(15)), result];
        let row = |[first @ .., age]: &[String; 4]| {
            let first = first.iter().zip(widths).map(|(cell, width)| draw::fit(cell, width) + " ");
            first.collect::<String>() + age
        };
        cells.iter().map(row).collect()
    }

    fn confirm_deleting(&self, game: &SavedGame) -> Choose {
        let about = match game.status {
            SavedStatus::Unfinished => say!("page-saved-delete-unfinished"),
            _ => say!("tui-saved-delete-finished"),
        };
        let handle = game.handle.clone();
        Choose::new(say!("tui-saved-delete-title"), &sentence(game.describe(self.now)))
            .option(say!("tui-saved-delete-cancel"), String::new(), |_| {})
            .option(say!("term-saved-delete"), about, move |context| {
                context.request(NodeRequest::Delete(handle.clone()))
            })
    }
}

fn ask_for_words() -> Ask<String> {
    let title = say!("term-saved-search");
    let about = say!("term-saved-search-about");
    Ask::words(title, about, |search, context| context.open(Saved { search, ..Saved::default() }))
}

impl Screen for Saved {
    fn keys(&self, _: &AppContext) -> Keys {
        let Some(game) = self.games().get(self.cursor.at) else {
            return Keys::default().back(say!("tui-key-back"));
        };
        Keys::default()
            .up_down(say!("tui-key-choose"))
            .unhinted()
            .pages(say!("tui-key-page"))
            .confirm(if game.status == SavedStatus::Unfinished {
                say!("tui-key-resume")
            } else {
                say!("tui-key-replay")
            })
            .letter('v', ScreenCommand::Review, say!("tui-key-review-from-saved"))
            .letter('/', ScreenCommand::Search, say!("tui-key-search"))
            .letter('d', ScreenCommand::Delete, say!("tui-key-delete"))
            .letter('w', ScreenCommand::Standings, say!("tui-key-standings"))
            .letter('c', ScreenCommand::Check, say!("tui-key-check"))
            .letter('p', ScreenCommand::Replay, say!("tui-key-replay-unfinished"))
            .unhinted()
            .back(say!("tui-key-back"))
    }

    fn act(&mut self, command: ScreenCommand, context: &mut AppContext) {
        if command == ScreenCommand::Back {
            return context.back();
        }
        let taken = self.cursor.follow(command, self.games().len()).is_some();
        let Some(game) = self.games().get(self.cursor.at) else { return };
        let record = Source::File(game.record.clone());
        match command {
            _ if taken && game.status == SavedStatus::Unfinished => resume(game, context),
            _ if taken || command == ScreenCommand::Replay => Wait::replay(record, context),
            ScreenCommand::Review => Wait::review(record, context),
            ScreenCommand::Check => Wait::check(game.record.clone(), context),
            ScreenCommand::Standings => Wait::standings(context),
            ScreenCommand::Search => context.open(ask_for_words()),
            ScreenCommand::Delete => context.open(self.confirm_deleting(game)),
            _ => {}
        }
    }

    fn shown(&mut self, context: &mut AppContext) {
        context.request(NodeRequest::ListGames);
    }

    fn hear(&mut self, news: &News, _: &mut AppContext) {
        if let News::Progress(None, progress) = news {
            self.progress = Some(*progress);
        }
        if let News::Saved { games, now } = news {
            let mut games = games.clone();
            if let Ok(games) = &mut games {
                view::search(games, &self.search, language::current());
                games.sort_by_key(|game| game.status != SavedStatus::Unfinished);
            }
            self.games = Some(games);
            self.now = *now;
            self.cursor.at = self.cursor.at.min(self.games().len().saturating_sub(1));
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &AppContext) {
        let (title, if_none) = if self.search.is_empty() {
            let if_none = say!("tui-saved-empty");
            (say!("tui-saved-title"), if_none)
        } else {
            let words = draw::fit(&self.search, 30);
            (say!("tui-saved-search-title", words = words.trim_end()), say!("page-saved-no-match"))
        };
        let mut body = canvas.page(area, &title);
        match &self.games {
            Some(Err(failure)) => canvas.prose(&mut body, sentence(&failure.message), WARNING),
            Some(Ok(games)) if games.is_empty() => {
                canvas.centred_prose(&mut draw::centre(body, body.width, 2), if_none, MUTED);
            }
            Some(Ok(_)) => {}
            None => draw_wait(canvas, body, &say!("progress-listing"), self.progress),
        }
        let mut foot = draw::take_bottom(&mut body, 3);
        let shown = self.cursor.window(self.games().len(), body.height);
        for (number, label) in shown.clone().zip(self.rows(shown, body.width)) {
            canvas.item(draw::take(&mut body, 1), number, &label, number == self.cursor.at);
        }
        if let Some(game) = self.games().get(self.cursor.at) {
            draw::take(&mut foot, 1);
            canvas.prose(&mut foot, sentence(game.describe(self.now)), MUTED);
        }
    }
}
