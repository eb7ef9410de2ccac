//! The wait while a saved game is checked, weighed or counted.

use std::path::PathBuf;

use ratatui::layout::Rect;

use super::reader::{Reader, bullets};
use super::replay::ReplayScreen;
use super::review::Verdict;
use super::standings;
use crate::ui::tui::draw::{self, BOLD, Canvas};
use crate::ui::tui::keys::{Command, Keys};
use crate::ui::tui::screen::{
    Change, Context, Kind, News, Opened, Request, Screen, Source, Ticket,
};

/// Stands in for another screen until that is ready.
pub struct Wait {
    ticket: Ticket,
    doing: String,
}

impl Wait {
    pub fn replay(source: Source, context: &mut Context) {
        Self::open(
            say!("term-checking-the-games-record"),
            |ticket| Request::Replay(ticket, source),
            context,
        );
    }

    pub fn check(record: PathBuf, context: &mut Context) {
        let doing = say!("term-checking-every-signature-roll");
        Self::open(doing, |ticket| Request::Check(ticket, record), context);
    }

    pub fn standings(context: &mut Context) {
        let doing = say!("term-counting-the-games-the-first");
        Self::open(doing, Request::Standings, context);
    }

    pub fn review(source: Source, context: &mut Context) {
        Self::open(
            say!("term-weighing-every-roll-and-move"),
            |ticket| Request::Review(ticket, source),
            context,
        );
    }

    fn open(doing: String, request: impl FnOnce(Ticket) -> Request, context: &mut Context) {
        let ticket = context.ticket();
        context.request(request(ticket));
        context.open(Self { ticket, doing });
    }
}

impl Screen for Wait {
    fn keys(&self, _: &Context) -> Keys {
        Keys::default().back(say!("term-key-cancel"))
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
            Ok(Opened::Replay(replay)) => context.open(ReplayScreen::new((**replay).clone())),
            Ok(Opened::Review(review, seats)) => context.open(Verdict::new(review, seats)),
            Ok(Opened::Proof(sentences)) => {
                let sentences = sentences.clone();
                context.open(Reader::new(say!("term-the-whole-game"), move |width| {
                    bullets(&sentences, width)
                }));
            }
            Ok(Opened::Standings(counted)) => context.open(standings::page(counted)),
            Err(failure) => context.push(Change::Fail(failure.clone())),
        }
    }

    fn kind(&self) -> Kind {
        Kind::Wait
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        canvas.centred_prose(
            &mut draw::centre(area, area.width, draw::wrap(&self.doing, area.width).len() as u16),
            &self.doing,
            BOLD,
        );
    }
}
