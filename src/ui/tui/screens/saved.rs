//! The saved games, and the wait while one is checked.

use ratatui::layout::Rect;

use super::replay::ReplayScreen;
use super::review::Verdict;
use crate::client::sentence;
use crate::node::Plan;
use crate::text;
use crate::ui::tui::draw::{self, BOLD, Canvas, MUTED, Selection, WARNING};
use crate::ui::tui::keys::{Command, Keys};
use crate::ui::tui::screen::{
    Change, Context, Kind, News, Opened, Request, Screen, Source, Ticket,
};
use crate::ui::tui::table;
use crate::view::{Failure, SavedGame, SavedStatus};

pub fn resume(game: &SavedGame, context: &mut Context) {
    table::sit(Plan::Resume(Some(game.handle.clone())), context);
}

#[derive(Default)]
pub struct Saved {
    /// The unfinished ones first. None until they have been read.
    games: Option<Result<Vec<SavedGame>, Failure>>,
    now: u64,
    cursor: Selection,
}

impl Saved {
    fn games(&self) -> &[SavedGame] {
        self.games.as_ref().and_then(|games| games.as_deref().ok()).unwrap_or_default()
    }

    fn describe(&self, game: &SavedGame, width: u16) -> String {
        let status = match (game.status, &game.winner) {
            (SavedStatus::Unfinished, _) => "unfinished".to_owned(),
            (SavedStatus::Finished, Some(winner)) => format!("{winner} won"),
            (SavedStatus::Finished, None) => "no winner".to_owned(),
            (SavedStatus::Left, _) => "you left".to_owned(),
            (SavedStatus::Dropped, _) => "seat lost".to_owned(),
            (SavedStatus::Watched, _) => "watched".to_owned(),
        };
        let players = draw::fit(&text::list(&game.players), width.saturating_sub(45));
        let (status, when) = (draw::fit(&status, 14), draw::ago(game.played, self.now));
        format!("{:<10} {players} {status} {when}", game.game.title())
    }
}

impl Screen for Saved {
    fn keys(&self, _: &Context) -> Keys {
        let Some(game) = self.games().get(self.cursor.at) else {
            return Keys::default().back("back");
        };
        Keys::default()
            .up_down("choose")
            .pages("page")
            .confirm(if game.status == SavedStatus::Unfinished { "resume" } else { "look back" })
            .letter('p', Command::Replay, "replay")
            .letter('v', Command::Review, "luck or skill?")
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
                games.sort_by_key(|game| game.status != SavedStatus::Unfinished);
            }
            (self.games, self.now) = (Some(games), *now);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let mut body = canvas.page(area, "Saved games");
        match &self.games {
            Some(Err(failure)) => canvas.prose(&mut body, &sentence(&failure.message), WARNING),
            Some(Ok(games)) if games.is_empty() => {
                let words = "No game yet. Every game is saved as it is played, and appears here.";
                canvas.centred_prose(&mut draw::centre(body, body.width, 2), words, MUTED);
            }
            _ => {}
        }
        for number in self.cursor.window(self.games().len(), body.height) {
            let label = self.describe(&self.games()[number], body.width);
            canvas.item(draw::take(&mut body, 1), number, &label, number == self.cursor.at);
        }
    }
}

/// Stands in for a replay or a review until it is ready.
pub struct Wait {
    ticket: Ticket,
    doing: &'static str,
}

impl Wait {
    pub fn replay(source: Source, context: &mut Context) {
        let ticket = context.ticket();
        context.request(Request::Replay(ticket, source));
        context.open(Self { ticket, doing: "Checking the game's record…" });
    }

    pub fn review(source: Source, context: &mut Context) {
        let ticket = context.ticket();
        context.request(Request::Review(ticket, source));
        context.open(Self { ticket, doing: "Weighing every roll and move…" });
    }
}

impl Screen for Wait {
    fn keys(&self, _: &Context) -> Keys {
        Keys::default().back("cancel")
    }

    fn act(&mut self, command: Command, context: &mut Context) {
        if command == Command::Back {
            context.back();
        }
    }

    fn hear(&mut self, news: &News, context: &mut Context) {
        let News::Opened(ticket, opened) = news else { return };
        if *ticket != self.ticket {
            return;
        }
        context.push(Change::Close(Kind::Wait));
        match opened {
            Ok(Opened::Replay(replay)) => context.open(ReplayScreen::new(replay.clone())),
            Ok(Opened::Review(review, seats)) => context.open(Verdict::new(review, seats)),
            Err(failure) => context.push(Change::Fail(failure.clone())),
        }
    }

    fn kind(&self) -> Kind {
        Kind::Wait
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        canvas.centred_prose(&mut draw::centre(area, area.width, 1), self.doing, BOLD);
    }
}
