//! The wait while a saved game is checked, weighed or counted.

use std::path::PathBuf;

use ratatui::layout::Rect;

use super::course::CourseScreen;
use super::reader::{Reader, bullets};
use super::replay::ReplayScreen;
use super::review::ReviewScreen;
use super::standings;
use crate::ui::tui::draw::{self, BOLD, Canvas};
use crate::ui::tui::keys::{Keys, ScreenCommand};
use crate::ui::tui::screen::{
    AppChange, AppContext, Loaded, News, NodeRequest, Screen, ScreenKind, Source, Ticket,
};

/// Stands in for another screen until that is ready.
pub struct Wait {
    ticket: Ticket,
    doing: String,
}

impl Wait {
    pub fn replay(source: Source, context: &mut AppContext) {
        Self::open(say!("tui-wait-replay"), |ticket| NodeRequest::Replay(ticket, source), context);
    }

    pub fn check(record: PathBuf, context: &mut AppContext) {
        let doing = say!("page-proof-busy");
        Self::open(doing, |ticket| NodeRequest::Check(ticket, record), context);
    }

    pub fn standings(context: &mut AppContext) {
        let doing = say!("tui-wait-standings");
        Self::open(doing, NodeRequest::Standings, context);
    }

    pub fn practise(context: &mut AppContext) {
        Self::open(say!("term-course-loading"), NodeRequest::Practise, context);
    }

    pub fn review(source: Source, context: &mut AppContext) {
        Self::open(say!("tui-wait-review"), |ticket| NodeRequest::Review(ticket, source), context);
    }

    fn open(doing: String, request: impl FnOnce(Ticket) -> NodeRequest, context: &mut AppContext) {
        let ticket = context.ticket();
        context.request(request(ticket));
        context.open(Self { ticket, doing });
    }
}

impl Screen for Wait {
    fn keys(&self, _: &AppContext) -> Keys {
        Keys::default().back(say!("tui-key-cancel"))
    }

    fn act(&mut self, command: ScreenCommand, context: &mut AppContext) {
        if command == ScreenCommand::Back {
            context.back();
        }
    }

    fn hear(&mut self, news: &News, context: &mut AppContext) {
        let News::Loaded(ticket, opened) = news else { return };
        if *ticket != self.ticket {
            return;
        }
        context.push(AppChange::Close(ScreenKind::Wait));
        match opened {
            Ok(Loaded::Replay(replay)) => context.open(ReplayScreen::new((**replay).clone())),
            Ok(Loaded::Review(review, seats)) => context.open(ReviewScreen::new(review, seats)),
            Ok(Loaded::Proof(sentences)) => {
                let sentences = sentences.clone();
                context.open(Reader::new(say!("tui-saved-proof-title"), move |width| {
                    bullets(&sentences, width)
                }));
            }
            Ok(Loaded::Practice(round)) => context.open(CourseScreen::new(round.clone())),
            Ok(Loaded::Standings(counted)) => context.open(standings::page(counted)),
            Err(failure) => context.push(AppChange::Fail(failure.clone())),
        }
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Wait
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &AppContext) {
        canvas.centred_prose(
            &mut draw::centre(area, area.width, draw::wrap(&self.doing, area.width).len() as u16),
            &self.doing,
            BOLD,
        );
    }
}
